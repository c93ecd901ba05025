// Package proptest runs property tests from a fixed seed. Only tests import it.
package proptest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check checks a property over random cases, which are the same in every run unless -rapid.seed asks for others.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1994"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
