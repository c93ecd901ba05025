package replay

import (
	"reflect"
	"strings"
	"testing"
)

// Released files hold these keys, which are not those of the data files.
var releasedKeys = map[string]string{
	"Group.Orders": "orders", "NewOrders.Orders": "orders", "Trigger.Effects": "effects", "Lesson.Effects": "effects",
	"MountSpec.ID": "'id,omitempty'",
}

func TestCarriedDataHasTheKeysOfItsDataFiles(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var visit func(reflect.Type)
	visit = func(of reflect.Type) {
		if seen[of] {
			return
		}
		seen[of] = true
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			visit(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				got := strings.TrimSuffix(field.Tag.Get("json"), ",omitzero")
				want, released := releasedKeys[of.Name()+"."+field.Name]
				if !released {
					want, _, _ = strings.Cut(field.Tag.Get("toml"), ",")
				}
				ours := of.PkgPath() == reflect.TypeFor[setup]().PkgPath()
				if inlined := field.Anonymous && got == want; field.IsExported() && !inlined && (got == "" || got != want && !ours) {
					t.Errorf("%v.%s has the JSON key %q, want %q", of, field.Name, got, want)
				}
				if field.IsExported() && got != "-" {
					visit(field.Type)
				}
			}
		default:
		}
	}
	visit(reflect.TypeFor[setup]())
}
