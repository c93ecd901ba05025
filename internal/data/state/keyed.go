package state

import "encoding/json"

// Keyed is an array with an element for each of some named things, such as a machine's sections.
type Keyed interface {
	// Keys returns the name of each element.
	Keys() []string
}

// MarshalKeyed writes the elements of a Keyed array as a JSON object, without those that are zero.
func MarshalKeyed[T comparable](keys []string, elements []T) ([]byte, error) {
	var zero T
	object := map[string]T{}
	for i, element := range elements {
		if element != zero {
			object[keys[i]] = element
		}
	}
	return json.Marshal(object)
}

// UnmarshalKeyed reads what MarshalKeyed wrote. An element that is not named is zero.
func UnmarshalKeyed[T any](keys []string, elements []T, text []byte) error {
	var object map[string]T
	err := json.Unmarshal(text, &object)
	for i := range elements {
		elements[i] = object[keys[i]]
	}
	return err
}
