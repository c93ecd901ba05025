package validate

import (
	"errors"
	"slices"
	"testing"
)

func TestAListKeepsEveryFaultAndReadsAsTheFirst(t *testing.T) {
	var part, whole List
	part.At("weapon").Finds(false, "weapon", "pike")
	Range(&part, "size", 9, 1, 4)
	Range(&part, "twin", 0, 9, 4) // the bad size has emptied its range
	whole.Part("mount 2", part.Err())
	faults := Split(whole.Err())
	if len(faults) != 2 || faults.Error() != `mount 2: no weapon is called "pike"` {
		t.Fatalf("got %q", []Fault(faults))
	}
	if f := faults[0]; !slices.Equal(f.Path, []string{"mount 2", "weapon"}) || !slices.Equal(f.Values, []string{"pike"}) {
		t.Errorf("got %#v", f)
	}
	if _, ok := errors.AsType[Unknown](whole.Err()); !ok {
		t.Error("the cause cannot be unwrapped")
	}
}

func TestAnEmptyRangeIsAFaultIfNothingExplainsIt(t *testing.T) {
	var l List
	if Range(&l, "x", 1, 2, 0) || l.Err() == nil {
		t.Error("it passed")
	}
}

func TestAListIsBounded(t *testing.T) {
	var l List
	for range 2 * maxFaults {
		l.That(false, "no")
	}
	if n := len(Split(l.Err())); n != maxFaults {
		t.Errorf("it kept %d", n)
	}
}
