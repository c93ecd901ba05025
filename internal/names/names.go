// Package names turns the words in data files into enumerated values.
package names

import (
	"fmt"
	"slices"
	"strings"
)

// Parse sets *value to the index of text in words. kind says what is being named, for the error.
func Parse[T ~int8 | ~uint8](value *T, kind string, words []string, text []byte) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("no %s is called %q; choose from %s", kind, text, strings.Join(words, ", "))
	}
	*value = T(i)
	return nil
}
