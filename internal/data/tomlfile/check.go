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
	d.rewrite = true
	if len(d.problems) < maxProblems {
		d.problems = append(d.problems, Problem{n.line, fmt.Sprintf(format, args...)})
	}
}

// refuse reports a value that cannot be decoded.
func (d *Document) refuse(n *node, format string, args ...any) {
	n.spoiled, d.spoiled = true, true
	d.report(n, format, args...)
}

// expect refuses a node of any kind but one.
func (d *Document) expect(n *node, want kind) {
	if n.kind != want {
		d.refuseKind(n, want.String())
	}
}

func (d *Document) refuseKind(n *node, want string) {
	got := n.text
	switch n.kind {
	case table, list:
		got = n.kind.String()
	case quoted:
		got = fmt.Sprintf("%.40q", n.text)
	default:
	}
	d.refuse(n, "%s is %s; it must be %s", n.name(), got, want)
}

// check reports each slip within a node that is to be decoded as a type. The TOML library stops at its
// first, and lets some through: a number for a name, a list of the wrong length, NaN, and a field that has no tag.
func (d *Document) check(n *node, t reflect.Type) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch k := t.Kind(); {
	case isNamed(t):
		d.checkName(n, t)
	case k == reflect.Struct:
		d.checkStruct(n, t)
	case k == reflect.Map:
		d.checkMembers(n, table, t)
	case k == reflect.Array && n.kind == list && len(n.members) != t.Len():
		d.refuse(n, "%s has a list of %d where %d are needed", n.name(), len(n.members), t.Len())
	case k == reflect.Array || k == reflect.Slice:
		d.checkMembers(n, list, t)
	case k == reflect.String:
		d.expect(n, quoted)
	case k == reflect.Bool:
		d.expect(n, truth)
	default:
		d.checkNumber(n, t)
	}
}

// isNamed reports whether files give a type's values by name.
func isNamed(t reflect.Type) bool {
	return t.PkgPath() != "" && reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

func (d *Document) checkName(n *node, t reflect.Type) {
	if n.kind != quoted {
		d.refuseKind(n, "a name in quotes")
		return
	}
	named, _ := reflect.TypeAssert[encoding.TextUnmarshaler](reflect.New(t))
	if err := named.UnmarshalText([]byte(n.text)); err != nil {
		d.refuse(n, "%v", err)
	}
}

func (d *Document) checkMembers(n *node, want kind, t reflect.Type) {
	d.expect(n, want)
	if n.spoiled {
		return
	}
	for _, member := range n.members {
		d.check(member, t.Elem())
	}
}

func (d *Document) checkNumber(n *node, t reflect.Type) {
	zero, number := reflect.Zero(t), n.number()
	switch {
	case !zero.CanFloat() && n.kind != whole:
		d.refuseKind(n, whole.String())
	case n.kind != whole && n.kind != fraction:
		d.refuseKind(n, fraction.String())
	case math.IsNaN(number), math.Abs(number) > maxNumber,
		zero.CanInt() && t.OverflowInt(int64(number)),
		zero.CanUint() && (number < 0 || t.OverflowUint(uint64(number))):
		d.refuse(n, "%s is %s, which is out of range", n.name(), n.text)
	case zero.CanFloat() && strings.ContainsAny(n.text, "xob"):
		d.rewrite = true // the library reads a fraction only in decimal
	}
}

// checkStruct also gives each key its right spelling, or marks it unknown.
func (d *Document) checkStruct(n *node, t reflect.Type) {
	d.expect(n, table)
	if n.spoiled {
		return
	}
	fields := fieldsOf(t)
	for _, member := range n.members {
		key := strings.ToLower(member.key)
		if _, known := fields[key]; !known || key != member.key && n.named[key] != nil {
			key = d.unknownKey(member, fields)
		}
		if key == "" {
			member.unknown = true
			continue
		}
		member.key, n.named[key] = key, member
		d.check(member, fields[key].Type)
	}
}

// repaired returns a node as plain values without its slips, or nil if it has to be left out.
// A list is left out if any item is, since the later ones would change places.
func (n *node) repaired() any {
	switch {
	case n.spoiled || n.unknown:
		return nil
	case n.kind == table:
		members := map[string]any{}
		for _, member := range n.members {
			if value := member.repaired(); value != nil {
				members[member.key] = value
			}
		}
		return members
	case n.kind == list:
		items := make([]any, len(n.members))
		for i, member := range n.members {
			items[i] = member.repaired()
		}
		if slices.Contains(items, nil) {
			return nil
		}
		return items
	case n.kind == whole:
		return int64(n.number())
	case n.kind == fraction:
		return n.number()
	case n.kind == truth:
		return n.text == "true"
	}
	return n.text
}

// unknownKey reports a key, and returns the one that it was surely meant to be, if any.
func (d *Document) unknownKey(n *node, fields map[string]reflect.StructField) (meant string) {
	if len(d.problems) == maxProblems {
		return ""
	}
	unused := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(key string) bool { return n.parent.named[key] != nil })
	meant = enum.Nearest(n.key, unused)
	if meant != "" {
		d.report(n, "unknown key %s; did you mean %q?", quote(n.path()), meant)
	} else {
		d.report(n, "unknown key %s", quote(n.path()))
	}
	return meant
}

func quote(text string) string { return strconv.Quote(fmt.Sprintf("%.80s", text)) }

var knownFields sync.Map // of reflect.Type to what fieldsOf returns

// fieldsOf returns each field that a file may set, by its key.
func fieldsOf(t reflect.Type) map[string]reflect.StructField {
	known, _ := knownFields.Load(t)
	fields, ok := known.(map[string]reflect.StructField)
	if ok {
		return fields
	}
	fields = map[string]reflect.StructField{}
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "" && key != "-" {
			fields[key] = field
		}
	}
	knownFields.Store(t, fields)
	return fields
}
