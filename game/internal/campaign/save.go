package campaign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"scrapsiege/combat"
	"scrapsiege/combat/replay"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/validate"
	"scrapsiege/saves"
)

// Format is that of a save.
var Format = saves.Format{Name: "scrapsiege-save", Version: 2, Respell: respellV1}

// Save is the content of a save file.
type Save struct {
	Label    string    `json:"label"` // the player's name for it; "" for an autosave
	SavedAt  time.Time `json:"saved_at"`
	Campaign *State    `json:"campaign"` // nil if it holds only a single mission
	// Suspended is a mission that was left unfinished, if any, as package replay wrote it.
	Suspended string `json:"suspended,omitempty"`
	// Checkpoint is that mission as it was at the last one that it passed, if any, in the same form.
	Checkpoint string `json:"checkpoint,omitempty"`
	// Groups is the fire groups of each gun in that mission, in the order of its own data.
	Groups [herc.SlotCount]herc.Triggers `json:"groups,omitzero"`
	// Behind marks a save from a copy of the game that another had already overtaken.
	Behind bool `json:"behind,omitempty"`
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

// parse is the one reader of saves. Nothing behind it knows that there are older versions.
func parse(content []byte, version int, unsealing error) (*Save, error) {
	if unsealing != nil {
		return nil, unsealing
	}
	s, err := read(content, version)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%q cannot be a %.30s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return nil, err
	}
	var faults validate.List
	validate.Range(&faults, "the length of its label", utf8.RuneCountInString(s.Label), 0, MaxName)
	faults.That(s.Campaign != nil || s.Suspended != "", "it holds neither a campaign nor a mission")
	validate.Range(&faults, "the length of its checkpoint", len(s.Checkpoint), 0, maxCheckpoint)
	s.dropStrayCheckpoint()
	if s.Campaign != nil {
		faults.Part("campaign", s.Campaign.check())
		s.noteLaunch()
	}
	return s, faults.Err()
}

// maxCheckpoint is the most bytes of one, which is more than a replay with all its history.
const maxCheckpoint = 4 * replay.MaxHistory

// dropStrayCheckpoint forgets one that is not an earlier moment of the suspended mission, or that an ironman could use.
func (s *Save) dropStrayCheckpoint() {
	if s.Checkpoint == "" {
		return
	}
	kept, err := replay.ReadHeader([]byte(s.Checkpoint))
	if now := s.suspendedHeader(); err != nil || kept.Mission != now.Mission || kept.Updates > now.Updates || s.Campaign != nil && s.Campaign.Ironman {
		s.Checkpoint = ""
	}
}

func read(content []byte, version int) (*Save, error) {
	if version == 1 {
		return readV1(content)
	}
	s := new(Save)
	return s, json.Unmarshal(content, s)
}

// noteLaunch remembers where a suspended mission set out from, before Open moves the war to fit today's plot.
func (s *Save) noteLaunch() {
	s.Campaign.Launched = cmp.Or(s.Campaign.Launched, s.Campaign.At)
	if s.Suspended == "" {
		s.Campaign.Launched = Place{}
	}
}

// check finds what is impossible whatever the game's data.
func (s *State) check() error {
	const mostResults = 10_000
	var faults validate.List
	validate.Range(&faults, "the length of the pilot's name", utf8.RuneCountInString(s.Pilot), 1, MaxName)
	validate.Range(&faults, "difficulty", s.Difficulty, combat.Easiest, combat.Hardest)
	validate.Range(&faults, "its count of chapters told", len(s.Told), 0, mostResults)
	validate.Range(&faults, "its count of mods", len(s.Mods), 0, limits.Mods)
	validate.Range(&faults, "its count of enemies met", len(s.Met), 0, mostResults)
	validate.Range(&faults, "its count of results", len(s.Results), 0, mostResults)
	faults.That(min(s.Chapter, s.Reached, s.Towns) >= 0 && (s.Towns > 0 || s.Ending != ""), "its place in the war is impossible")
	faults.Part("company", s.Company.check())
	if s.Front != nil {
		faults.Part("front", s.Front.Check())
	}
	validate.Range(&faults, "its count of steps to undo and redo", len(s.History.Undo)+len(s.History.Redo), 0, maxHistory)
	for _, company := range slices.Concat(s.History.Undo, s.History.Redo) {
		faults.Part("the bay's work", company.check())
	}
	return faults.Err()
}

// maxSavedStock leaves room beyond the rack for guns whose mounts have gone.
const maxSavedStock = 4 * maxStock

// maxSavedPerks leaves room for perks that went with a mod, and for those chosen in their place.
const maxSavedPerks = 16

func (c *Company) check() error {
	var faults validate.List
	validate.Range(&faults, "salvage", c.Salvage, 0, maxSalvage)
	validate.Range(&faults, "its count of bays", len(c.Bays), 1, campaignfile.Bays)
	validate.Range(&faults, "its count of guns in stock", len(c.Stock), 0, maxSavedStock)
	validate.Range(&faults, "its count of spare equipment", len(c.Spares), 0, maxSavedStock)
	validate.Range(&faults, "its count of crew", len(c.Crew), 0, 64)
	validate.Range(&faults, "lead", c.Lead, 0, len(c.Bays)-1)
	for bay, m := range c.Bays {
		for _, condition := range slices.Concat(m.Armour[:], m.Internals[:]) {
			validate.Range(&faults, "a condition", condition, 0, herc.Perfect)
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
		faults.That(w.Name != "" && min(w.Sorties, w.Kills, w.Practice, w.Wounded, w.Spared) >= 0, "a wingmate's record is impossible")
		validate.Range(&faults, "a wingmate's count of perks", len(w.Perks), 0, maxSavedPerks)
		faults.That(len(slices.Compact(slices.Sorted(slices.Values(w.Perks)))) == len(w.Perks), "a wingmate holds a perk twice")
		faults.That(w.Dead || w.Fell == Fall{}, "a wingmate has fallen, but is not dead")
	}
	return faults.Err()
}

func (g Gun) sound() bool {
	return g.Weapon != "" && g.Condition > 0 && g.Condition <= herc.Perfect && slices.Contains(herc.Fills[:], g.Fill)
}
