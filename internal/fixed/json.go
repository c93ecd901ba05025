package fixed

import (
	"encoding/json"
	"fmt"
)

// furthest bounds each part of a Vec that is read. It is twice as far as any shot
// can fly, and keeps the sums and differences of points from overflowing.
const furthest Length = 1 << 26

// MarshalJSON writes [x, y, z].
func (a Vec) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d,%d]", a.X, a.Y, a.Z), nil }

// UnmarshalJSON reads [x, y, z].
func (a *Vec) UnmarshalJSON(text []byte) error {
	var parts [3]Length
	if err := json.Unmarshal(text, &parts); err != nil {
		return err
	}
	*a = Vec{parts[0], parts[1], parts[2]}
	if max(Abs(a.X), Abs(a.Y), Abs(a.Z)) > furthest {
		return fmt.Errorf("the point %v is too far off the map", parts)
	}
	return nil
}
