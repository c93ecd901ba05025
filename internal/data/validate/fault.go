package validate

import (
	"errors"
	"fmt"
	"strings"
)

// Fault is one failed requirement, and what is known of where it lies.
type Fault struct {
	Cause  error
	Path   []string // the names that lead to it, outermost first
	Values []string // that it complains of, as fmt.Sprint gives them

	within string // the parts that the message names before its cause
}

func (f Fault) Error() string { return f.within + f.Cause.Error() }

func (f Fault) Unwrap() error { return f.Cause }

func (f Fault) under(name string) Fault {
	f.Path = append([]string{name}, f.Path...)
	return f
}

// Faults is one or more faults. As an error it reads as the first.
type Faults []Fault

func (f Faults) Error() string { return f[0].Error() }

func (f Faults) Unwrap() error { return f[0] }

// Split returns the faults in an error: those of a List, or else the error as one.
func Split(err error) Faults {
	switch err := err.(type) { //nolint:errorlint // unwrapping would lose the words of the wrapper
	case nil:
		return nil
	case Faults:
		return err
	}
	f := Fault{Cause: err}
	if unknown, ok := errors.AsType[Unknown](err); ok {
		f.Values = []string{unknown.Name}
	}
	return Faults{f}
}

// Unknown is a name that belongs to nothing.
type Unknown struct {
	Kind, Name string
	Choices    []string // if they are few and fixed
}

func (u Unknown) Error() string {
	text := fmt.Sprintf("no %s is called %.60q", u.Kind, u.Name)
	if len(u.Choices) > 0 {
		text += "; choose from " + strings.Join(u.Choices, ", ")
	}
	return text
}
