package lab

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// request is a JSON object whose fields are taken one by one. Every field is
// required. A bad one reads as zero, and the first fault is kept for finish.
type request struct {
	fields map[string]json.RawMessage // those not yet taken
	faults validate.List
}

func parse(text []byte) *request {
	var r request
	err := json.Unmarshal(text, &r.fields)
	r.faults.That(json.Valid(text), "it is not JSON: %w", err)
	r.faults.That(r.fields != nil, "it is not a JSON object")
	return &r
}

// finish returns the first fault, counting any field that was never taken.
func (r *request) finish() error {
	if left := slices.Sorted(maps.Keys(r.fields)); len(left) > 0 {
		r.faults.That(false, "unknown key %.40q", left[0])
	}
	return r.faults.Err()
}

func (r *request) has(key string) bool { return r.fields[key] != nil }

func (r *request) take(key string) json.RawMessage {
	r.faults.That(r.has(key), "%s is missing", key)
	defer delete(r.fields, key)
	return r.fields[key]
}

func (r *request) word(key string) (word string) {
	text := r.take(key)
	r.faults.That(json.Unmarshal(text, &word) == nil && text[0] == '"', "%s must be a string", key)
	return word
}

func (r *request) list(key string) (items []json.RawMessage) {
	r.faults.That(json.Unmarshal(r.take(key), &items) == nil && items != nil, "%s must be a list", key)
	return items
}

func (r *request) seed(key string) uint64 {
	seed, err := strconv.ParseUint(string(r.take(key)), 10, 64)
	r.faults.That(err == nil, "%s must be a whole number from 0 to %d", key, uint64(math.MaxUint64))
	return seed
}

// vector takes [x, y, z], with no part larger than most.
func (r *request) vector(key string, most fixed.Length) fixed.Vec {
	items := r.list(key)
	if len(items) != 3 {
		r.faults.That(false, "%s must be [x, y, z]", key)
		return fixed.Vec{}
	}
	part := func(i int) fixed.Length { return whole(r, fmt.Sprintf("%s[%d]", key, i), items[i], -most, most) }
	return fixed.Vec{X: part(0), Y: part(1), Z: part(2)}
}

type integer interface{ ~uint8 | ~int32 }

// number takes a whole number from low to high, both included.
func number[T integer](r *request, key string, low, high T) T {
	return whole(r, key, r.take(key), low, high)
}

func whole[T integer](r *request, name string, text json.RawMessage, low, high T) T {
	n, err := strconv.ParseInt(string(text), 10, 64)
	if err != nil || n < int64(low) || n > int64(high) {
		r.faults.That(false, "%s must be a whole number from %d to %d", name, low, high)
		return 0
	}
	return T(n)
}

// choice takes the id of one of the options.
func choice[T any](r *request, key string, options map[string]T) T {
	id := r.word(key)
	option, ok := options[strings.ToLower(id)]
	if !ok {
		r.faults.That(false, "no %s is called %.40q; choose from %s", key, id, strings.Join(slices.Sorted(maps.Keys(options)), ", "))
	}
	return option
}
