package cli

import (
	"errors"
	"flag"
	"strconv"
)

// count is the value of a flag that cannot be negative.
type count int

// defineCount declares a flag for a count, whose default is the value that *into has.
func defineCount(flags *flag.FlagSet, into *int, name, usage string) {
	flags.Var((*count)(into), name, usage)
}

func (c *count) String() string { return strconv.Itoa(int(*c)) }

func (c *count) Set(text string) error {
	n, err := strconv.ParseInt(text, 0, strconv.IntSize)
	switch {
	case n < 0:
		return errors.New("it cannot be negative")
	case errors.Is(err, strconv.ErrRange):
		return errors.New("it is too large")
	case err != nil:
		return errors.New("it must be a whole number")
	}
	*c = count(n)
	return nil
}

// given reports whether the command line set a flag.
func given(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}
