// Package settings is the player's choices, and the file that keeps them.
package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/internal/check"
	"scrapsiege/internal/plain"
	"scrapsiege/saves"
)

// Settings is the whole file. A key that is missing keeps its default.
type Settings struct {
	Version int `json:"version"`

	Difficulty  combat.Difficulty `json:"difficulty"`
	Sensitivity int               `json:"sensitivity"` // of the mouse, from 1 to MaxSensitivity
	InvertMouse bool              `json:"invert_mouse"`

	Volumes      Volumes `json:"volumes"`
	Fullscreen   bool    `json:"fullscreen"`
	SquarePixels bool    `json:"square_pixels"`
	cockpit.Preferences

	Bindings input.Bindings `json:"bindings"`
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
		Volumes: Volumes{Effects: 8, Music: 6, Radio: 8}, Bindings: input.DefaultBindings(),
	}
}

// Parse reads a settings file.
func Parse(content []byte) (*Settings, error) {
	s := Default()
	err := json.Unmarshal(plain.Text(content), s)
	if s.Version > version {
		return nil, errors.New("a newer version of the game wrote it")
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%q cannot be a %s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return nil, err
	}
	var faults check.List
	check.Range(&faults, "version", s.Version, 1, version)
	check.Range(&faults, "difficulty", s.Difficulty, combat.Easiest, combat.Hardest)
	check.Range(&faults, "sensitivity", s.Sensitivity, 1, MaxSensitivity)
	for _, volume := range []int{s.Volumes.Effects, s.Volumes.Music, s.Volumes.Radio} {
		check.Range(&faults, "a volume", volume, 0, MaxVolume)
	}
	faults.Part("bindings", s.Bindings.Check())
	return s, faults.Err()
}

// File is the settings, and where they are kept.
type File struct {
	*Settings
	store saves.Store
	// sealed is why the file must not be written: it holds something that could not be read or kept aside.
	sealed error
}

// Load reads the settings. If that fails it gives the defaults all the same,
// with an error to show the player, and keeps a copy of what it found.
func Load(store saves.Store) (*File, error) {
	file := &File{Settings: Default(), store: store}
	content, err := store.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return file, nil
	}
	if err != nil {
		file.sealed = fmt.Errorf("%s cannot be read (%w), so changes will last only until you quit", fileName, err)
		return file, file.sealed
	}
	read, cause := Parse(content)
	if cause == nil {
		file.Settings = read
		return file, nil
	}
	aside, err := keepAside(store, content)
	if err != nil {
		file.sealed = fmt.Errorf("%s cannot be used (%w) or copied, so changes will last only until you quit", fileName, cause)
		return file, file.sealed
	}
	return file, errors.Join(fmt.Errorf("%s cannot be used (%w), so the defaults apply; it is kept as %s", fileName, cause, aside), file.Save())
}

// keepAside copies a damaged file to a name that no other has.
func keepAside(store saves.Store, content []byte) (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("settings-damaged-%d.json", n)
		if _, err := store.Read(name); errors.Is(err, fs.ErrNotExist) {
			return name, store.Write(name, content)
		} else if err != nil {
			return "", err
		}
	}
}

// Save writes the settings.
func (f *File) Save() error {
	if f.sealed != nil {
		return f.sealed
	}
	content, err := json.MarshalIndent(f.Settings, "", "  ")
	if err == nil {
		err = f.store.Write(fileName, append(content, '\n'))
	}
	if err != nil {
		return fmt.Errorf("%s cannot be saved (%w), so changes will last only until you quit", fileName, err)
	}
	return nil
}
