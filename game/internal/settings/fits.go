package settings

import (
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"

	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
)

// Fit is a build that the player has named. It holds ids and is never checked against the data,
// so one that needs a mod is still there when the mod comes back.
type Fit struct {
	Name      string   `json:"name"`
	Chassis   string   `json:"chassis"`             // that it was made on
	Weapons   []string `json:"weapons"`             // by slot, as a mission's file gives them
	Equipment []string `json:"equipment,omitempty"` // by place
}

// FitOf names a build.
func FitOf(name string, b herc.Build) Fit {
	weapons, equipment := b.Lists()
	return Fit{name, b.Chassis.ID, weapons, equipment}
}

// Fits is the player's, oldest first. A name tells one from another.
type Fits []Fit

const (
	// MaxFits is how many the player may keep.
	MaxFits = 40
	// MaxFitName is the most characters in a name.
	MaxFitName = 16
	// mostFitsRead is greater, since several copies of the game may each have added to the file.
	mostFitsRead = 10 * MaxFits
)

// ErrTooManyFits is the refusal of one more, as the player reads it.
var ErrTooManyFits = fmt.Errorf("%d fits are kept already; delete one first", MaxFits)

// Index returns the place of the fit with a name, or -1.
func (fits Fits) Index(name string) int {
	return slices.IndexFunc(fits, func(f Fit) bool { return f.Name == name })
}

// Keep adds a fit, or puts it in place of the one with its name.
func (fits *Fits) Keep(fit Fit) error {
	if err := (Fits{fit}).check(); err != nil {
		return err
	}
	switch i := fits.Index(fit.Name); {
	case i >= 0:
		(*fits)[i] = fit
	case len(*fits) >= MaxFits:
		return ErrTooManyFits
	default:
		*fits = append(*fits, fit)
	}
	return nil
}

// Delete forgets the fit with a name.
func (fits *Fits) Delete(name string) {
	*fits = slices.DeleteFunc(*fits, func(f Fit) bool { return f.Name == name })
}

func (fits Fits) check() error {
	var faults validate.List
	validate.Range(&faults, "their count", len(fits), 0, mostFitsRead)
	for _, fit := range fits[:min(len(fits), mostFitsRead)] {
		validate.Range(&faults, "the length of a name", utf8.RuneCountInString(fit.Name), 1, MaxFitName)
		validate.Range(&faults, "a count of weapons", len(fit.Weapons), 0, int(herc.SlotCount))
		validate.Range(&faults, "a count of equipment", len(fit.Equipment), 0, herc.MaxStowage)
	}
	return faults.Err()
}

// mergeFits makes the changes fit by fit, so that those which another copy of the game has kept or deleted stay so.
// It reports false if the values are not lists of fits.
func mergeFits(file, before, now *node) bool {
	var stored, earlier, chosen Fits
	if now.key != "fits" || json.Unmarshal(file.text(), &stored) != nil || json.Unmarshal(before.text(), &earlier) != nil ||
		json.Unmarshal(now.text(), &chosen) != nil {
		return false
	}
	merged := append(Fits{}, stored...)
	for _, fit := range earlier {
		if chosen.Index(fit.Name) < 0 {
			merged.Delete(fit.Name)
		}
	}
	for _, fit := range chosen {
		switch was, at := earlier.Index(fit.Name), merged.Index(fit.Name); {
		case was >= 0 && earlier[was].equal(fit):
		case at >= 0:
			merged[at] = fit
		default:
			merged = append(merged, fit)
		}
	}
	file.value, _ = json.Marshal(merged) // any strings can be written
	return true
}

func (f Fit) equal(g Fit) bool {
	return f.Name == g.Name && f.Chassis == g.Chassis && slices.Equal(f.Weapons, g.Weapons) && slices.Equal(f.Equipment, g.Equipment)
}
