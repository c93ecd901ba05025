// Package state hashes and stores a battle's state by the names of its fields,
// so that neither depends on how the structs that hold it are laid out.
package state

import (
	"cmp"
	"reflect"
	"strings"
)

// Hasher returns a function that hashes a T without allocating.
//
// The hash is a sum with a term for each value that is not zero, made from the
// value and the JSON names that lead to it. So fields can be reordered, and a new
// field changes no hash until it is used. A field tagged `hash:"-"` is left out.
func Hasher[T any]() func(*T) uint64 {
	root := planFor(reflect.TypeFor[T]())
	return func(value *T) uint64 { return root.sum(reflect.ValueOf(value).Elem(), 0) }
}

// plan is how to hash one type.
type plan struct {
	kind    reflect.Kind
	fields  []field  // of a struct
	element *plan    // of an array or a slice
	keys    []uint64 // of a Keyed array, by index
}

type field struct {
	index int
	key   uint64 // 0 for an embedded struct, whose fields count as the outer one's
	*plan
}

func planFor(t reflect.Type) *plan {
	p := &plan{kind: t.Kind()}
	switch p.kind {
	case reflect.Struct:
		for f := range t.Fields() {
			name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			switch {
			case name == "-" || f.Tag.Get("hash") == "-":
			case name == "" && f.Anonymous:
				p.fields = append(p.fields, field{f.Index[0], 0, planFor(f.Type)})
			default:
				p.fields = append(p.fields, field{f.Index[0], hashText(cmp.Or(name, f.Name)), planFor(f.Type)})
			}
		}
	case reflect.Array, reflect.Slice:
		p.element = planFor(t.Elem())
		if keyed, ok := reflect.TypeAssert[Keyed](reflect.Zero(t)); ok {
			for _, key := range keyed.Keys() {
				p.keys = append(p.keys, hashText(key))
			}
		}
	default:
		if zero := reflect.Zero(t); !zero.CanInt() && !zero.CanUint() && p.kind != reflect.Bool && p.kind != reflect.String {
			panic("state: cannot hash a " + t.String())
		}
	}
	return p
}

func (p *plan) sum(v reflect.Value, path uint64) (sum uint64) {
	switch p.kind {
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return term(path, uint64(v.Int()))
	case reflect.Bool:
		if v.Bool() {
			return term(path, 1)
		}
		return 0
	case reflect.String:
		return term(path, hashText(v.String()))
	case reflect.Struct:
		for i := range p.fields {
			f := &p.fields[i]
			sum += f.sum(v.Field(f.index), extend(path, f.key))
		}
		return sum
	case reflect.Slice:
		return term(path, uint64(v.Len())) + p.sumElements(v, path)
	case reflect.Array:
		if v.IsZero() { // as most of a machine's are, and this is one comparison
			return 0
		}
		return p.sumElements(v, path)
	}
	return term(path, v.Uint())
}

func (p *plan) sumElements(v reflect.Value, path uint64) (sum uint64) {
	for i := range v.Len() {
		key := uint64(i + 1)
		if p.keys != nil {
			key = p.keys[i]
		}
		if element := v.Index(i); p.element.kind != reflect.Struct || !element.IsZero() {
			sum += p.element.sum(element, extend(path, key))
		}
	}
	return sum
}

// extend returns the path one name or index further in.
func extend(path, key uint64) uint64 {
	if key == 0 {
		return path
	}
	return (path ^ path>>29 + key) * 0x9e3779b97f4a7c15
}

// term returns what one value adds to the hash. It scrambles as SplitMix64 does.
func term(path, value uint64) uint64 {
	if value == 0 {
		return 0
	}
	z := path + value*0xd1342543de82ef95
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// hashText returns 0 for "".
func hashText(text string) (sum uint64) {
	for i := range len(text) {
		sum = extend(sum, uint64(text[i])+1)
	}
	return sum
}
