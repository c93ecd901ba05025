// Package check keeps validation flat: state each requirement in turn, then ask for the first that failed.
package check

import (
	"cmp"
	"fmt"
)

// List remembers the first failed requirement. The zero value has none.
type List struct{ err error }

// That requires a condition.
func (l *List) That(ok bool, format string, args ...any) {
	if !ok && l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

// Part records the fault, if any, of a named part of the whole.
func (l *List) Part(name string, err error) { l.That(err == nil, "%s: %w", name, err) }

// Err returns the first failure, or nil.
func (l *List) Err() error { return l.err }

// Range requires a named value to lie between low and high, both included.
func Range[T cmp.Ordered](l *List, name string, value, low, high T) {
	l.That(value >= low && value <= high, "%s is %v; it must be from %v to %v", name, value, low, high)
}
