package herc

import (
	"encoding/json"
	"slices"
	"strconv"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/state"
)

// The names under which a machine's parts are stored. Those that belong to a slot end in its number, from 1.
var (
	slotKeys     = numbered("")
	sectionKeys  = slices.Concat(sectionNames, numbered("weapon-"))
	internalKeys = slices.Concat(internalNames, numbered("weapon-"))
	boneKeys     = slices.Concat(boneNames, numbered("mount-"))
	legKeys      = []string{"left", "right", "rear-left", "rear-right"}
	halfKeys     = []string{"front", "rear"}
)

func numbered(prefix string) (keys []string) {
	for slot := range int(SlotCount) {
		keys = append(keys, prefix+strconv.Itoa(slot+1))
	}
	return keys
}

// MarshalJSON names any section, where data files can name only the body's.
func (s Section) MarshalJSON() ([]byte, error) { return marshalKey(s, sectionKeys) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *Section) UnmarshalJSON(text []byte) error {
	return unmarshalKey(s, "section", sectionKeys, text)
}

// Key returns the name under which any internal is stored, where data files can name only the body's.
func (i Internal) Key() string { return internalKeys[i] }

// MarshalJSON names any bone, where data files can name only the body's.
func (b Bone) MarshalJSON() ([]byte, error) { return marshalKey(b, boneKeys) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (b *Bone) UnmarshalJSON(text []byte) error { return unmarshalKey(b, "bone", boneKeys, text) }

func marshalKey[T ~uint8](part T, keys []string) ([]byte, error) {
	key, err := enum.Text(part, keys)
	return strconv.AppendQuote(nil, string(key)), err
}

func unmarshalKey[T ~uint8](part *T, kind string, keys []string, text []byte) error {
	var key string
	if err := json.Unmarshal(text, &key); err != nil {
		return err
	}
	return enum.Parse(part, kind, keys, []byte(key))
}

// BySection holds a value for each Section.
type BySection[T comparable] [SectionCount]T

// Keys names the elements.
func (BySection[T]) Keys() []string { return sectionKeys }

// MarshalJSON writes the elements by name.
func (a BySection[T]) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *BySection[T]) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}

// ByInternal holds a value for each Internal.
type ByInternal[T comparable] [InternalCount]T

// Keys names the elements.
func (ByInternal[T]) Keys() []string { return internalKeys }

// MarshalJSON writes the elements by name.
func (a ByInternal[T]) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *ByInternal[T]) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}

// BySlot holds a value for each Slot.
type BySlot[T comparable] [SlotCount]T

// Keys names the elements.
func (BySlot[T]) Keys() []string { return slotKeys }

// MarshalJSON writes the elements by name.
func (a BySlot[T]) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *BySlot[T]) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}

// ByLeg holds a value for each Leg.
type ByLeg[T comparable] [MaxLegs]T

// Keys names the elements.
func (ByLeg[T]) Keys() []string { return legKeys }

// MarshalJSON writes the elements by name.
func (a ByLeg[T]) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *ByLeg[T]) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}

// ByHalf holds a value for each Half of a shield.
type ByHalf[T comparable] [2]T

// Keys names the elements.
func (ByHalf[T]) Keys() []string { return halfKeys }

// MarshalJSON writes the elements by name.
func (a ByHalf[T]) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *ByHalf[T]) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}

// BySeeker holds a value for each Seeker.
type BySeeker[T comparable] [SeekerCount]T

// Keys names the elements.
func (BySeeker[T]) Keys() []string { return seekerNames }

// MarshalJSON writes the elements by name.
func (a BySeeker[T]) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *BySeeker[T]) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}
