package front

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"strings"
	"time"
)

// Code is all that makes a war but its difficulty. As text it is like "K7M2QX", or with options "K7M2QX-IL".
type Code struct {
	Seed    uint64
	Options Options
}

// Options is a set of changes to the rules.
type Options uint8

// The options.
const (
	Ironman Options = 1 << iota
	ScarceShells
	LightCompany
	Endless
)

// Has reports whether the set holds an option.
func (o Options) Has(option Options) bool { return o&option != 0 }

const (
	optionLetters = "ISLE"
	// digits has no letter that is taken for a figure, and no U, which keeps most words out.
	digits      = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	digitBits   = 5
	shortDigits = 6
)

// ShortSeed makes any number one that has a short code.
func ShortSeed(n uint64) uint64 {
	const spread = 0x9e3779b97f4a7c15
	return n * spread >> (64 - shortDigits*digitBits)
}

// OfTheDay returns the war that everyone has on a date, which is reckoned in UTC.
func OfTheDay(now time.Time) Code {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(now.UTC().Format(time.DateOnly))) // writing to a hash cannot fail
	return Code{Seed: ShortSeed(sum.Sum64())}
}

// String returns the code as it is shown and shared.
func (c Code) String() string {
	var text []byte
	for place := max((bits.Len64(c.Seed)+digitBits-1)/digitBits, shortDigits) - 1; place >= 0; place-- {
		text = append(text, digits[c.Seed>>(place*digitBits)%uint64(len(digits))])
	}
	if c.Options != 0 {
		text = append(text, '-')
	}
	for i := range optionLetters {
		if c.Options.Has(1 << i) {
			text = append(text, optionLetters[i])
		}
	}
	return string(text)
}

// MarshalText gives the same as String.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// UnmarshalText reads a code as people type it: in any case, with spaces, and with O for 0 and I or L for 1.
func (c *Code) UnmarshalText(text []byte) error {
	seed, options, _ := strings.Cut(strings.ToUpper(strings.Join(strings.Fields(string(text)), "")), "-")
	var read Code
	if seed == "" {
		return fmt.Errorf("%.30q is not a war's code, such as K7M2QX", text)
	}
	for _, letter := range lookalikes.Replace(seed) {
		digit := strings.IndexRune(digits, letter)
		if digit < 0 {
			return fmt.Errorf("%.30q is not a war's code: none has a %q", text, letter)
		}
		if bits.LeadingZeros64(read.Seed) < digitBits {
			return fmt.Errorf("%.30q is too long to be a war's code", text)
		}
		read.Seed = read.Seed<<digitBits | uint64(digit)
	}
	for _, letter := range options {
		option := strings.IndexRune(optionLetters, letter)
		if option < 0 {
			return fmt.Errorf("%.30q is not a war's code: only I, S, L and E may follow the dash", text)
		}
		read.Options |= 1 << option
	}
	*c = read
	return nil
}
