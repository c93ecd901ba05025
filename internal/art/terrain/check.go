package terrain

import (
	"maps"
	"slices"
	"strings"

	"scrapsiege/internal/data/validate"
)

// checker gathers the faults of a terrain, so that checks can be listed plainly.
type checker struct {
	place  string // the table being checked, if any
	faults validate.List
}

// note requires something of a key of the present table.
func (c *checker) note(key string, ok bool, format string, args ...any) {
	var fault validate.List
	fault.At(key).That(ok, format, args...)
	if c.place == "" {
		c.faults.Add(fault.Err())
	} else {
		c.faults.Part(c.place, fault.Err())
	}
}

// within also refuses NaN. It says nothing of a range that an earlier fault has left empty.
func (c *checker) within(key string, value, low, high float32) {
	c.note(key, value >= low && value <= high || low > high && c.faults.Err() != nil, "%s is %v; it must be %v to %v", key, value, low, high)
}

func (c *checker) count(what string, n, low, high int) {
	c.note(what, n >= low && n <= high, "there are %d %s; there must be %d to %d", n, what, low, high)
}

// word requires a name that can be joined into an environment's id with hyphens.
func (c *checker) word(key, name string) {
	ok := name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz") == ""
	c.note(key, ok, "%s is %q; it must be one word of the letters a to z", key, name)
}

func oneOf[T any](c *checker, key, name string, choices map[string]T) {
	_, ok := choices[name]
	c.note(key, ok, "%s is %q; it must be one of %v", key, name, slices.Sorted(maps.Keys(choices)))
}
