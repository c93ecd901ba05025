package combat

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"io"
)

// Hash is a fingerprint of a battle's state.
type Hash uint64

// MarshalText gives sixteen hexadecimal digits.
func (h Hash) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(h)), nil }

// Hash fingerprints all that can affect the rest of the battle. Smoke and the display stream cannot, and are left out.
func (b *Battle) Hash() Hash {
	sum := fnv.New64a()
	feed(sum, b.Updates)
	feed(sum, b.play)
	for _, a := range b.Actors {
		feed(sum, a.Status)
		feed(sum, a.State)
	}
	for i := range b.Projectiles {
		feed(sum, b.Projectiles[i].Flight)
	}
	for i := range b.Debris {
		feed(sum, b.Debris[i].Tumbler)
	}
	feed(sum, b.Explosions)
	for _, gun := range b.loose {
		feed(sum, gun.Condition)
		feed(sum, gun.From)
	}
	return Hash(sum.Sum64())
}

// feed writes every field of a value, so that a new field cannot be forgotten.
func feed[T any](sum io.Writer, state T) {
	if err := binary.Write(sum, binary.LittleEndian, state); err != nil {
		panic(err) // a field of no fixed size has been added to the state
	}
}
