package assets

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// checkNames refuses a number where a name belongs. The decoder would store
// it unchecked, without asking the type's UnmarshalText.
func checkNames[T any](text []byte) error {
	var document map[string]any
	if err := toml.Unmarshal(plainText(text), &document); err != nil {
		return err
	}
	return checkNamesIn("", document, reflect.TypeFor[T]())
}

func checkNamesIn(key string, value any, t reflect.Type) error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch value := value.(type) {
	case int64:
		if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
			return fmt.Errorf("%s is %d; it must be a name in quotes", key, value)
		}
	case []any:
		for _, item := range value {
			if err := checkNamesIn(key, item, memberType(t, "")); err != nil {
				return err
			}
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if err := checkNamesIn(name, value[name], memberType(t, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// memberType returns the type that a key of a table, or an item of a list, is decoded into.
func memberType(t reflect.Type, key string) reflect.Type {
	switch t.Kind() {
	case reflect.Slice, reflect.Array, reflect.Map:
		return t.Elem()
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			tag, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
			if field.IsExported() && (strings.EqualFold(tag, key) || tag == "" && strings.EqualFold(field.Name, key)) {
				return field.Type
			}
		}
	default:
	}
	return reflect.TypeFor[any]()
}
