package campaign

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"

	"scrapsiege/herc"
)

// stateFields is a State without its methods, so that storedState can encode it.
type stateFields State

// storedState is a State as a save holds it.
type storedState struct {
	stateFields
	// ChapterNumber, from 1, is for listing a save without the game's data. The war's place does not depend on it.
	ChapterNumber int      `json:"chapter_number"`
	Undo          []change `json:"undo,omitempty"`
	Redo          []change `json:"redo,omitempty"`
}

// MarshalJSON writes the state as docs/saves.md describes it.
func (s State) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedState{stateFields(s), s.Chapter + 1, changesFrom(s.Company, s.History.Undo), changesFrom(s.Company, s.History.Redo)})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *State) UnmarshalJSON(text []byte) error {
	var stored storedState
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	undo, badUndo := follow(stored.Company, stored.Undo)
	redo, badRedo := follow(stored.Company, stored.Redo)
	*s = State(stored.stateFields)
	s.Chapter, s.History = stored.ChapterNumber-1, History{undo, redo}
	return cmp.Or(badUndo, badRedo)
}

// storedMachine is a Machine as a save holds it. It lists only the parts that are damaged, so any other is whole.
type storedMachine struct {
	Chassis   string                    `json:"chassis"`
	Driver    string                    `json:"driver,omitempty"`
	Building  int32                     `json:"building,omitempty"`
	Armour    map[string]herc.Condition `json:"armour,omitempty"`
	Internals map[string]herc.Condition `json:"internals,omitempty"`
	Guns      []storedGun               `json:"guns,omitempty"`
	Equipment [herc.MaxStowage]string   `json:"equipment,omitzero"`
}

type storedGun struct {
	Mount string `json:"mount"`
	Gun
}

// partID is a section or an internal.
type partID interface {
	herc.Section | herc.Internal
	fmt.Stringer
}

func damagedParts[P partID](conditions []herc.Condition) map[string]herc.Condition {
	damaged := map[string]herc.Condition{}
	for part, condition := range conditions {
		if condition != herc.Perfect {
			damaged[P(part).String()] = condition
		}
	}
	return damaged
}

// restoreParts is the inverse of damagedParts. It passes over a part that the game no longer has.
func restoreParts[P partID](conditions []herc.Condition, damaged map[string]herc.Condition) {
	for part := range conditions {
		condition, listed := damaged[P(part).String()]
		if !listed {
			condition = herc.Perfect
		}
		conditions[part] = condition
	}
}

// MarshalJSON writes the machine with its parts and mounts by id.
func (m Machine) MarshalJSON() ([]byte, error) {
	stored := storedMachine{m.Chassis, m.Driver, m.Building, damagedParts[herc.Section](m.Armour[:]), damagedParts[herc.Internal](m.Internals[:]), nil, m.Equipment}
	for slot, gun := range m.Guns {
		if gun != (Gun{}) {
			stored.Guns = append(stored.Guns, storedGun{cmp.Or(m.Mounts[slot], strconv.Itoa(slot+1)), gun})
		}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what MarshalJSON wrote. The guns fill the first slots, until Open finds their mounts.
func (m *Machine) UnmarshalJSON(text []byte) (err error) {
	var stored storedMachine
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	*m, err = stored.machine()
	return err
}

func (s *storedMachine) machine() (Machine, error) {
	m := Machine{Chassis: s.Chassis, Driver: s.Driver, Building: s.Building, Equipment: s.Equipment}
	if len(s.Guns) > len(m.Guns) {
		return m, fmt.Errorf("a machine has %d guns; the most is %d", len(s.Guns), len(m.Guns))
	}
	restoreParts[herc.Section](m.Armour[:], s.Armour)
	restoreParts[herc.Internal](m.Internals[:], s.Internals)
	for slot, gun := range s.Guns {
		m.Mounts[slot], m.Guns[slot] = gun.Mount, gun.Gun
	}
	return m, nil
}
