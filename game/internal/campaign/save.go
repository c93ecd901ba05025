package campaign

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/check"
	"scrapsiege/internal/plot"
	"scrapsiege/saves"
)

// Format is that of a save.
var Format = saves.Format{Name: "scrapsiege-save", Version: 1}

// Save is the content of a save file.
type Save struct {
	Label    string    `json:"label"` // the player's name for it; "" for an autosave
	SavedAt  time.Time `json:"saved_at"`
	Campaign *State    `json:"campaign"` // nil if it holds only a single mission
	// Suspended is the replay so far of a mission that was left unfinished, if any.
	Suspended string `json:"suspended,omitempty"`
}

// MaxName is the most characters in a pilot's name or a save's label.
const MaxName = 16

// Encode returns the save as a whole file.
func (s *Save) Encode() ([]byte, error) {
	content, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	return Format.Seal(content)
}

// Decode reads a whole file.
func Decode(file []byte) (*Save, error) { return parse(Format.Unseal(file)) }

func parse(content []byte, _ int, unsealing error) (*Save, error) {
	if unsealing != nil {
		return nil, unsealing
	}
	s := new(Save)
	err := json.Unmarshal(content, s)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%q cannot be a %.30s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return nil, err
	}
	var faults check.List
	check.Range(&faults, "the length of its label", utf8.RuneCountInString(s.Label), 0, MaxName)
	faults.That(s.Campaign != nil || s.Suspended != "", "it holds neither a campaign nor a mission")
	if s.Campaign != nil {
		faults.Part("campaign", s.Campaign.check())
	}
	return s, faults.Err()
}

// check finds what is impossible whatever the game's data.
func (s *State) check() error {
	const mostResults = 10_000
	var faults check.List
	check.Range(&faults, "the length of the pilot's name", utf8.RuneCountInString(s.Pilot), 1, MaxName)
	check.Range(&faults, "difficulty", s.Difficulty, combat.Easiest, combat.Hardest)
	check.Range(&faults, "its count of results", len(s.Results), 0, mostResults)
	faults.That(min(s.Chapter, s.Step, s.Told, s.Towns) >= 0 && (s.Towns > 0 || s.Ending != ""), "its place in the war is impossible")
	faults.Part("company", s.Company.check())
	faults.Part("returned", s.Returned.check())
	return faults.Err()
}

func (c *Company) check() error {
	var faults check.List
	check.Range(&faults, "salvage", c.Salvage, 0, maxSalvage)
	check.Range(&faults, "its count of bays", len(c.Bays), 1, plot.Bays)
	check.Range(&faults, "its count of guns in stock", len(c.Stock), 0, 4*maxStock)
	check.Range(&faults, "its count of crew", len(c.Crew), 0, 64)
	check.Range(&faults, "lead", c.Lead, 0, len(c.Bays)-1)
	for bay, m := range c.Bays {
		for _, condition := range slices.Concat(m.Armour[:], m.Internals[:]) {
			check.Range(&faults, "a condition", condition, 0, herc.Perfect)
		}
		for _, gun := range m.Guns {
			faults.That(gun == Gun{} || gun.sound(), "bay %d has an impossible gun", bay+1)
		}
		first := slices.IndexFunc(c.Bays, func(other Machine) bool { return other.Driver == m.Driver })
		faults.That(m.Driver == "" || c.Wingmate(m.Driver) != nil && first == bay && bay != c.Lead, "bay %d has an impossible driver", bay+1)
		faults.That(m.Building == 0 || m.Building > 0 && bay != c.Lead, "bay %d cannot be unfinished", bay+1)
	}
	for _, gun := range c.Stock {
		faults.That(gun.sound(), "an impossible gun is in stock")
	}
	for _, w := range c.Crew {
		faults.That(w.Name != "" && min(w.Sorties, w.Kills, w.Practice, w.Wounded) >= 0, "a wingmate's record is impossible")
	}
	return faults.Err()
}

func (g Gun) sound() bool { return g.Weapon != "" && g.Condition > 0 && g.Condition <= herc.Perfect }

// Open resumes a saved war. It fails if the game's data lacks something that the war needs.
func Open(lib *assets.Library, state State) (*Campaign, error) {
	c := &Campaign{lib: lib, State: state.Clone()}
	if lacking := c.lacking(); lacking != "" {
		if c.Mod != "" && c.Mod != lib.Mod {
			return nil, fmt.Errorf("it needs %s, from the mod %.40q; start the game with --data and that folder", lacking, c.Mod)
		}
		return nil, fmt.Errorf("it needs %s, which the game's data lacks", lacking)
	}
	c.Mod, c.Towns, c.Told = lib.Mod, min(c.Towns, len(lib.Plot.Towns)), min(c.Told, len(lib.Plot.Chapters))
	for _, company := range []*Company{&c.Company, &c.Returned} {
		// A chassis may have fewer mounts than it had.
		for bay := range company.Bays {
			m := &company.Bays[bay]
			for slot := len(lib.Chassis[m.Chassis].Mounts); slot < len(m.Guns); slot++ {
				if m.Guns[slot] != (Gun{}) {
					company.Stock, m.Guns[slot] = append(company.Stock, m.Guns[slot]), Gun{}
				}
			}
		}
		c.sortStock(company.Stock)
	}
	if !c.Over() {
		c.moveOn()
	}
	return c, nil
}

// lacking names the first thing that the war refers to and the library does not have.
func (c *Campaign) lacking() string {
	chapters := c.lib.Plot.Chapters
	guns := slices.Concat(c.Company.Stock, c.Returned.Stock)
	for _, m := range slices.Concat(c.Company.Bays, c.Returned.Bays) {
		if chassis := c.lib.Chassis[m.Chassis]; chassis == nil || !chassis.Playable {
			return fmt.Sprintf("the chassis %.40q", m.Chassis)
		}
		guns = append(guns, m.Guns[:]...)
	}
	for _, gun := range guns {
		if gun.Weapon != "" && c.lib.Weapons[gun.Weapon] == nil {
			return fmt.Sprintf("the weapon %.40q", gun.Weapon)
		}
	}
	switch {
	case c.Chapter >= len(chapters) || c.Step >= len(chapters[c.Chapter].Steps):
		return fmt.Sprintf("step %d of chapter %d", c.Step+1, c.Chapter+1)
	case c.Over() && c.lib.Plot.Ending(c.Ending) == nil:
		return fmt.Sprintf("the ending %.40q", c.Ending)
	}
	return ""
}
