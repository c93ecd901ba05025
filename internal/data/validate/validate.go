// Package validate keeps validation flat: state each requirement in turn, then ask for those that failed.
//
// Name things as their file does, as in "shield radius", "trigger 2" or
// `group "raiders"`, counting from 1. The names that lead to a fault are then
// enough for package tomlfile to find its line.
package validate

import (
	"cmp"
	"fmt"
)

// maxFaults bounds a list, so that nonsense costs little to refuse.
const maxFaults = 200

// List gathers failed requirements. The zero value has none.
type List struct {
	faults Faults
	whole  *List  // of a list made by At
	key    string // likewise
}

// At returns the same list, for requirements on a key that their messages do not name.
func (l *List) At(key string) *List { return &List{whole: l, key: key} }

func (l *List) add(f Fault) {
	if l.whole != nil {
		l.whole.add(f.under(l.key))
	} else if len(l.faults) < maxFaults {
		l.faults = append(l.faults, f)
	}
}

// That requires a condition, and returns it. Any argument but a plain int is taken for a value in the file.
func (l *List) That(ok bool, format string, args ...any) bool {
	if ok {
		return true
	}
	f := Fault{Cause: fmt.Errorf(format, args...)}
	for _, arg := range args {
		if _, isCount := arg.(int); !isCount {
			f.Values = append(f.Values, fmt.Sprint(arg))
		}
	}
	l.add(f)
	return false
}

// Finds requires that a name belongs to something of a kind, and returns whether it does.
func (l *List) Finds(found bool, kind, name string) bool {
	return found || l.Add(Unknown{Kind: kind, Name: name})
}

// Add records the faults in an error, and reports whether there were none.
func (l *List) Add(err error) bool {
	for _, f := range Split(err) {
		l.add(f)
	}
	return err == nil
}

// Part records the faults of a named part of the whole, and reports whether there were none.
func (l *List) Part(name string, err error) bool {
	for _, f := range Split(err) {
		f.within = name + ": " + f.within
		l.add(f.under(name))
	}
	return err == nil
}

// Err returns the failures as Faults, or nil.
func (l *List) Err() error {
	switch {
	case l.whole != nil:
		return l.whole.Err()
	case len(l.faults) == 0:
		return nil
	}
	return l.faults
}

// Range requires a named value to lie between low and high, both included, and returns whether it does.
// It says nothing of a range that an earlier fault has left empty.
func Range[T cmp.Ordered](l *List, name string, value, low, high T) bool {
	if value >= low && value <= high {
		return true
	}
	if low <= high || l.Err() == nil {
		cause := fmt.Errorf("%s is %v; it must be from %v to %v", name, value, low, high)
		l.add(Fault{Cause: cause, Path: []string{name}, Values: []string{fmt.Sprint(value)}})
	}
	return false
}

// In returns the faults of a named part as those of the whole.
func In(name string, err error) error {
	var whole List
	whole.Part(name, err)
	return whole.Err()
}

// Join returns the faults of several errors as one.
func Join(errs ...error) error {
	var all List
	for _, err := range errs {
		all.Add(err)
	}
	return all.Err()
}
