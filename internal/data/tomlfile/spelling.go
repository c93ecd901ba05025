package tomlfile

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"scrapsiege/internal/data/enum"
)

// Vocabulary is the names that a file may refer to beyond its own, by kind.
type Vocabulary map[string]enum.Index

// lowerCase is the kind of name that is always defined in lower case, as the id of a file is.
const lowerCase = "lower"

// Respell rewrites each reference in a decoded value as the name that it refers to is spelt, so that
// no later look-up need think of letter case. What refers to nothing is left for validation to report.
//
// Tags mark the fields, which are strings, lists of strings, or tables whose keys are meant:
//
//	defines:"KIND"  a name that other fields of the file may refer to
//	refers:"KIND"   a reference to one of those, or to one in the vocabulary
//	refers:"lower"  a reference to something whose name is always in lower case
func Respell[T any](value *T, known Vocabulary) {
	own := Vocabulary{}
	eachTagged(reflect.ValueOf(value), func(f taggedField, v reflect.Value) {
		if f.defines == "" {
			return
		}
		if own[f.defines] == nil {
			own[f.defines] = enum.Index{}
			maps.Copy(own[f.defines], known[f.defines])
		}
		own[f.defines].Add(v.String())
	})
	eachTagged(reflect.ValueOf(value), func(f taggedField, v reflect.Value) {
		switch {
		case f.refers == "":
		case f.refers == lowerCase:
			rewrite(v, strings.ToLower)
		case own[f.refers] != nil:
			rewrite(v, own[f.refers].Spelling)
		default:
			rewrite(v, known[f.refers].Spelling)
		}
	})
}

// rewrite changes a string, each in a list, or each key of a table whose new spelling is not taken.
func rewrite(v reflect.Value, spelling func(string) string) {
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			rewrite(v.Index(i), spelling)
		}
	case reflect.Map:
		for _, key := range sortedKeys(v) {
			if right := reflect.ValueOf(spelling(key.String())); !v.MapIndex(right).IsValid() {
				v.SetMapIndex(right, v.MapIndex(key))
				v.SetMapIndex(key, reflect.Value{})
			}
		}
	default:
		v.SetString(spelling(v.String()))
	}
}

func sortedKeys(table reflect.Value) []reflect.Value {
	keys := table.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	return keys
}

// taggedField is a field that a file may set, and what its tags say of names.
type taggedField struct {
	index           []int
	defines, refers string
}

// eachTagged visits, within a value, each field that defines a name or refers to one.
func eachTagged(v reflect.Value, visit func(taggedField, reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer:
		eachTagged(v.Elem(), visit)
	case reflect.Slice:
		for i := range v.Len() {
			eachTagged(v.Index(i), visit)
		}
	case reflect.Map:
		for _, key := range sortedKeys(v) {
			member := reflect.New(v.Type().Elem()).Elem() // a copy, since a map's own cannot be changed in place
			member.Set(v.MapIndex(key))
			eachTagged(member, visit)
			v.SetMapIndex(key, member)
		}
	case reflect.Struct:
		for _, f := range taggedFieldsOf(v.Type()) {
			if f.defines != "" || f.refers != "" {
				visit(f, v.FieldByIndex(f.index))
			} else {
				eachTagged(v.FieldByIndex(f.index), visit)
			}
		}
	default:
	}
}

var knownTags sync.Map // of reflect.Type to what taggedFieldsOf returns

func taggedFieldsOf(t reflect.Type) []taggedField {
	known, _ := knownTags.Load(t)
	fields, ok := known.([]taggedField)
	if ok {
		return fields
	}
	for _, field := range fieldsOf(t) {
		fields = append(fields, taggedField{field.Index, field.Tag.Get("defines"), field.Tag.Get("refers")})
	}
	slices.SortFunc(fields, func(a, b taggedField) int { return slices.Compare(a.index, b.index) })
	knownTags.Store(t, fields)
	return fields
}
