package replay

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"scrapsiege/internal/data/limits"
)

// The game's data is carried as JSON under the keys and names of its data files, with zeros left out.
// Those are a public format, so the types behind them can be renamed, reordered and added to.

// Limits on carried data. They follow from those on a mod: JSON takes up to twice the
// room of TOML, the built-in data comes on top, and a table may gain a level.
const (
	maxDataBytes  = 2*limits.ModBytes + 4<<20 // as text
	maxDataMemory = 8 * limits.ModBytes       // in lists, once read
	maxDataDepth  = 2 * limits.Depth
)

type object = map[string]any

// keyOf returns a field's key, or "" for one that data files do not give.
func keyOf(field reflect.StructField) string {
	key := cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name))
	if key == "-" || !field.IsExported() {
		return ""
	}
	return key
}

// isNamed reports whether data files give a type's values by name.
func isNamed(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

func marshal(s *setup) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // which could take six bytes for one
	err := encoder.Encode(treeOf(reflect.ValueOf(s)))
	return text.Bytes(), err
}

func treeOf(v reflect.Value) any {
	switch {
	case isNamed(v.Type()):
		return fmt.Sprint(v.Interface())
	case v.Kind() == reflect.Pointer:
		return treeOf(v.Elem())
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = treeOf(v.Index(i))
		}
		return list
	case v.Kind() == reflect.Struct:
		tree := object{}
		for field, value := range v.Fields() {
			if key := keyOf(field); key != "" && !value.IsZero() {
				tree[key] = treeOf(value)
			}
		}
		return tree
	}
	return v.Interface()
}

func unmarshal(text []byte, into *setup) error {
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&tree); err != nil {
		return errDamaged
	}
	return (&filler{room: maxDataMemory}).fill(reflect.ValueOf(into).Elem(), tree, 0)
}

// filler copies a tree of JSON into typed values, within a budget of memory.
type filler struct{ room int }

var errWrongKind = errors.New("it is the wrong kind of value")

func (f *filler) spend(t reflect.Type, count int) error {
	if f.room -= int(t.Size()) * count; f.room < 0 {
		return errors.New("there is too much of it")
	}
	return nil
}

func (f *filler) fill(v reflect.Value, tree any, depth int) error {
	if depth > maxDataDepth {
		return fmt.Errorf("it nests more than %d deep", maxDataDepth)
	}
	if v.Kind() == reflect.Pointer {
		if err := f.spend(v.Type().Elem(), 1); err != nil {
			return err
		}
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	switch tree := tree.(type) {
	case object:
		return f.fillFields(v, tree, depth)
	case []any:
		return f.fillList(v, tree, depth)
	case json.Number:
		return setNumber(v, string(tree))
	case string:
		if named, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
			return named.UnmarshalText([]byte(tree))
		}
	}
	if tree == nil || reflect.TypeOf(tree).Kind() != v.Kind() {
		return errWrongKind
	}
	v.Set(reflect.ValueOf(tree).Convert(v.Type())) // a string or a bool
	return nil
}

func setNumber(v reflect.Value, text string) error {
	switch {
	case isNamed(v.Type()):
	case v.CanInt():
		n, err := strconv.ParseInt(text, 10, v.Type().Bits())
		v.SetInt(n)
		return err
	case v.CanUint():
		n, err := strconv.ParseUint(text, 10, v.Type().Bits())
		v.SetUint(n)
		return err
	}
	return errWrongKind
}

func (f *filler) fillList(v reflect.Value, list []any, depth int) error {
	if v.Kind() == reflect.Slice {
		if err := f.spend(v.Type().Elem(), len(list)); err != nil {
			return err
		}
		v.Set(reflect.MakeSlice(v.Type(), len(list), len(list)))
	} else if v.Kind() != reflect.Array || v.Len() < len(list) {
		return errWrongKind
	}
	for i, item := range list {
		if err := f.fill(v.Index(i), item, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// fillFields passes over keys that it does not know. If one mattered, the hashes will tell.
func (f *filler) fillFields(v reflect.Value, tree object, depth int) error {
	if v.Kind() == reflect.Map {
		return f.fillMap(v, tree, depth)
	}
	if v.Kind() != reflect.Struct {
		return errWrongKind
	}
	for field, value := range v.Fields() {
		key := keyOf(field)
		if branch, given := tree[key]; given && key != "" {
			if err := f.fill(value, branch, depth+1); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
	}
	return nil
}

func (f *filler) fillMap(v reflect.Value, tree object, depth int) error {
	v.Set(reflect.MakeMap(v.Type()))
	keys := reflect.ValueOf(tree).MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
	for _, key := range keys {
		value := reflect.New(v.Type().Elem()).Elem()
		if err := f.fill(value, tree[key.String()], depth+1); err != nil {
			return err
		}
		v.SetMapIndex(key, value)
	}
	return nil
}
