package tomlfile

import (
	"encoding"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"scrapsiege/internal/data/enum"
)

// maxNumber is the largest number, of either sign, that any key takes.
const maxNumber = 1_000_000_000

func (d *Document) report(n *node, format string, args ...any) {
	if len(d.problems) < maxProblems {
		d.problems = append(d.problems, Problem{n.line, fmt.Sprintf(format, args...)})
	}
}

// refuse reports a value that cannot be decoded.
func (d *Document) refuse(n *node, format string, args ...any) {
	n.spoiled, d.spoiled = true, true
	d.report(n, format, args...)
}

// expect requires a node to be of a kind.
func (d *Document) expect(n *node, want kind, description string) bool {
	if n.kind == want {
		return true
	}
	got := n.text
	switch n.kind {
	case table, list:
		got = n.kind.String()
	case quoted:
		got = fmt.Sprintf("%.40q", n.text)
	default:
	}
	d.refuse(n, "%s is %s; it must be %s", n.name(), got, description)
	return false
}

func (d *Document) decode(n *node, v reflect.Value) {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	if named, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); ok {
		if d.expect(n, quoted, "a name in quotes") {
			if err := named.UnmarshalText([]byte(n.text)); err != nil {
				d.refuse(n, "%v", err)
			}
		}
		return
	}
	is := func(want kind) bool { return d.expect(n, want, want.String()) }
	switch k := v.Kind(); {
	case k == reflect.Struct && is(table):
		d.decodeStruct(n, v)
	case k == reflect.Map && is(table):
		v.Set(reflect.MakeMap(v.Type()))
		for _, member := range n.members {
			value := reflect.New(v.Type().Elem()).Elem()
			d.decode(member, value)
			v.SetMapIndex(reflect.ValueOf(member.key), value)
		}
	case (k == reflect.Slice || k == reflect.Array) && is(list):
		d.decodeList(n, v)
	case k == reflect.String && is(quoted):
		v.SetString(n.text)
	case k == reflect.Bool && is(truth):
		v.SetBool(n.text == "true")
	case v.CanFloat() && (n.kind == whole || is(fraction)), (v.CanInt() || v.CanUint()) && is(whole):
		d.decodeNumber(n, v)
	}
}

func (d *Document) decodeList(n *node, v reflect.Value) {
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(n.members), len(n.members)))
	}
	if len(n.members) != v.Len() {
		d.refuse(n, "%s has a list of %d where %d are needed", n.name(), len(n.members), v.Len())
		return
	}
	for i, item := range n.members {
		d.decode(item, v.Index(i))
	}
}

func (d *Document) decodeNumber(n *node, v reflect.Value) {
	number := n.number()
	switch {
	case !(math.Abs(number) <= maxNumber): // which NaN fails too
	case v.CanFloat():
		v.SetFloat(number)
		return
	case v.CanInt() && !v.OverflowInt(int64(number)):
		v.SetInt(int64(number))
		return
	case v.CanUint() && number >= 0 && !v.OverflowUint(uint64(number)):
		v.SetUint(uint64(number))
		return
	}
	d.refuse(n, "%s is %s, which is out of range", n.name(), n.text)
}

func (d *Document) decodeStruct(n *node, v reflect.Value) {
	fields := fieldsOf(v.Type())
	for _, member := range n.members {
		key := strings.ToLower(member.key)
		if fields[key] == nil || key != member.key && n.named[key] != nil {
			if key = d.unknownKey(member, fields); key == "" {
				continue
			}
		}
		member.key, n.named[key] = key, member
		d.decode(member, v.FieldByIndex(fields[key]))
	}
}

// unknownKey reports a key, and returns the one that it was surely meant to be, if any.
func (d *Document) unknownKey(n *node, fields map[string][]int) (meant string) {
	if len(d.problems) == maxProblems {
		return ""
	}
	unused := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(key string) bool { return n.parent.named[key] != nil })
	if meant = enum.Nearest(n.key, unused); meant != "" {
		d.report(n, "unknown key %s; did you mean %q?", quote(n.path()), meant)
	} else {
		d.report(n, "unknown key %s", quote(n.path()))
	}
	return meant
}

func quote(text string) string { return strconv.Quote(fmt.Sprintf("%.80s", text)) }

var knownFields sync.Map // of reflect.Type to what fieldsOf returns

// fieldsOf returns the index of each field that a file may set, by its key.
func fieldsOf(t reflect.Type) map[string][]int {
	known, _ := knownFields.Load(t)
	fields, ok := known.(map[string][]int)
	if ok {
		return fields
	}
	fields = map[string][]int{}
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "" && key != "-" {
			fields[key] = field.Index
		}
	}
	knownFields.Store(t, fields)
	return fields
}
