// Package enum turns the words in data files into enumerated values, and guesses at misspelt ones.
package enum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"scrapsiege/internal/data/validate"
)

// Parse sets *value to the index of text in words, in any letter case. kind says what is being named, for the error.
func Parse[T ~int8 | ~uint8](value *T, kind string, words []string, text []byte) error {
	i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, string(text)) })
	if i < 0 {
		return validate.Unknown{Kind: kind, Name: string(text), Choices: words}
	}
	*value = T(i)
	return nil
}

// Text returns the word for a value, which is its index in words.
func Text[T ~uint8](value T, words []string) ([]byte, error) {
	if int(value) >= len(words) {
		return nil, fmt.Errorf("%d has no name", uint8(value))
	}
	return []byte(words[value]), nil
}

// Nearest returns the word that a slip was most likely meant to be, or "" if none is close.
func Nearest(slip string, words []string) (nearest string) {
	slip = strings.ToLower(slip)
	fewest := min(len(slip)/3, 2) + 1
	for _, word := range words {
		if len(slip) < len(word)+fewest {
			if n := edits(slip, word); n < fewest {
				nearest, fewest = word, n
			}
		}
	}
	return nearest
}

// edits counts the letters to add, drop or change to turn a into b. Two that only put the
// same letters in another order count as one, so that a swap is forgiven even in a short word.
func edits(a, b string) int {
	n := levenshtein.ComputeDistance(a, b)
	if n == 2 && slices.Equal(sortedLetters(a), sortedLetters(b)) {
		return 1
	}
	return n
}

func sortedLetters(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
