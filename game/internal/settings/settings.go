// Package settings is the player's choices, and the file that keeps them.
package settings

import (
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/internal/data/validate"
)

// Settings is the whole file. A key that is missing keeps its default.
// The keys that the game knows are those that Default is written with, so no field may be omitempty.
type Settings struct {
	Version int `json:"version"`

	Difficulty  combat.Difficulty `json:"difficulty"`
	Sensitivity int               `json:"sensitivity"` // of the mouse, from 1 to MaxSensitivity
	InvertMouse bool              `json:"invert_mouse"`
	Assists     Assists           `json:"assists"`

	Volumes      Volumes `json:"volumes"`
	Fullscreen   bool    `json:"fullscreen"`
	SquarePixels bool    `json:"square_pixels"`
	cockpit.Preferences

	Bindings input.Bindings `json:"bindings"`

	Fits Fits `json:"fits"`
}

// Assists says which of combat.Assists are on.
type Assists struct {
	Targeting bool `json:"targeting"`
	Steering  bool `json:"steering"`
	Interlock bool `json:"interlock"`
	Swivel    bool `json:"swivel"`
}

// Volumes each run from 0 to MaxVolume.
type Volumes struct {
	Effects int `json:"effects"`
	Music   int `json:"music"`
	Radio   int `json:"radio"`
}

// The tops of the scales.
const (
	MaxSensitivity = 20
	MaxVolume      = 10
)

const (
	version  = 1
	fileName = "settings.json"
)

// Default returns the settings of a new player.
func Default() *Settings {
	return &Settings{
		Version: version, Difficulty: combat.Easiest, Sensitivity: 8,
		Assists: Assists{Targeting: true, Steering: true, Interlock: true, Swivel: true},
		Volumes: Volumes{Effects: 8, Music: 6, Radio: 8}, Bindings: input.DefaultBindings(), Fits: Fits{},
	}
}

func (s *Settings) check() error {
	var faults validate.List
	validate.Range(&faults, "version", s.Version, 1, version)
	validate.Range(&faults, "difficulty", s.Difficulty, combat.Easiest, combat.Hardest)
	validate.Range(&faults, "sensitivity", s.Sensitivity, 1, MaxSensitivity)
	for _, volume := range []int{s.Volumes.Effects, s.Volumes.Music, s.Volumes.Radio} {
		validate.Range(&faults, "a volume", volume, 0, MaxVolume)
	}
	faults.Part("bindings", s.Bindings.Check())
	faults.Part("fits", s.Fits.check())
	return faults.Err()
}
