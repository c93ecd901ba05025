package land

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// checker keeps the first fault found in a terrain, so that checks can be listed plainly.
type checker struct {
	place string // the table being checked, if any
	fault error
}

func (c *checker) require(ok bool, format string, args ...any) {
	if ok || c.fault != nil {
		return
	}
	c.fault = fmt.Errorf(format, args...)
	if c.place != "" {
		c.fault = fmt.Errorf("%s: %w", c.place, c.fault)
	}
}

// within also refuses NaN, which TOML can spell.
func (c *checker) within(key string, value, low, high float32) {
	c.require(value >= low && value <= high, "%s is %v; it must be %v to %v", key, value, low, high)
}

func (c *checker) count(what string, n, low, high int) {
	c.require(n >= low && n <= high, "there are %d %s; there must be %d to %d", n, what, low, high)
}

// word requires a name that can be joined into an environment's id with hyphens.
func (c *checker) word(key, name string) {
	ok := name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz") == ""
	c.require(ok, "%s is %q; it must be one word of the letters a to z", key, name)
}

func oneOf[T any](c *checker, key, name string, choices map[string]T) {
	_, ok := choices[name]
	c.require(ok, "%s is %q; it must be one of %v", key, name, slices.Sorted(maps.Keys(choices)))
}
