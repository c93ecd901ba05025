package replay

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/validate"
)

// setup is all that a battle starts from. Its keys are those of the game's data files.
type setup struct {
	Seed           uint64            `json:"seed"`
	Difficulty     combat.Difficulty `json:"difficulty"`
	PlayerChassis  string            `json:"player_chassis"`
	Squad          []member          `json:"squad"`
	PoorVisibility bool              `json:"poor_visibility"`

	Rules     combat.Rules          `json:"rules"`
	Mission   mission.Mission       `json:"mission"`
	Weapons   shelf[herc.Weapon]    `json:"weapons"`
	Equipment shelf[herc.Equipment] `json:"equipment"`
	Chassis   shelf[herc.Chassis]   `json:"chassis"`
	Scenery   shelf[combat.Scenery] `json:"scenery"`
	Voices    []*mission.Voice      `json:"voices"`
	Tactics   shelf[ai.Tactic]      `json:"tactics"`
}

// uncarriedTactics are those of a file from before tactics were data. Only a mission that is resumed uses them.
var uncarriedTactics = ai.Tactics{
	{ID: "line", Nerve: 4, Crest: 16, DeadGround: true},
	{ID: "brawl", Move: ai.Brawl, DeadGround: true},
	{ID: "flank", Move: ai.Flank, Break: 6, Press: 5, Nerve: 4, DeadGround: true},
	{ID: "harry", Move: ai.Harry, Break: 6, Press: 2, Nerve: 4},
	{ID: "snipe", Nerve: 4, Crest: 16, DeadGround: true, Cover: 9},
	{ID: "ram", Move: ai.Ram, Break: 7},
}

// member is a mission.Member that refers to its machine and weapons by id. Its damage is in the first snapshot.
type member struct {
	Name      string                      `json:"name"`
	Chassis   string                      `json:"chassis"`
	Weapons   [herc.SlotCount]string      `json:"weapons"`
	Seekers   [herc.SlotCount]herc.Seeker `json:"seekers"`
	Fills     [herc.SlotCount]herc.Fill   `json:"fills"`
	Equipment []string                    `json:"equipment"`
	Skill     ai.Skill                    `json:"skill"`
	Knack     mission.Knack               `json:"knack,omitzero"`
}

// shelf is designs of one kind, in the order that they were first used.
type shelf[T any] []shelved[T]

type shelved[T any] struct {
	ID     string `json:"id"`
	Design *T     `json:"design"`
}

// maxShelf is the most designs of one kind: a mod's folder, and the built-in one.
const maxShelf = 2 * limits.FolderFiles

func (s shelf[T]) find(id string) *T {
	if i := slices.IndexFunc(s, func(item shelved[T]) bool { return item.ID == id }); i >= 0 {
		return s[i].Design
	}
	return nil
}

func (s *shelf[T]) add(id string, design *T) {
	if s.find(id) == nil {
		*s = append(*s, shelved[T]{id, design})
	}
}

// prepare passes each design to a function that may refuse it.
func (s shelf[T]) prepare(kind string, prepare func(id string, design *T) error) error {
	var faults validate.List
	validate.Range(&faults, "the count of "+kind, len(s), 0, maxShelf)
	for _, item := range s {
		faults.That(item.Design != nil, "%s %q is empty", kind, item.ID)
		if faults.Err() == nil {
			faults.Part(fmt.Sprintf("%s %q", kind, item.ID), prepare(item.ID, item.Design))
		}
	}
	return faults.Err()
}

func writeSetup(s *mission.Sortie) ([]byte, error) {
	parts := s.Mission.Parts()
	out := setup{
		Seed: s.Options.Seed, Difficulty: s.Difficulty, PoorVisibility: parts.PoorVisibility,
		Rules: *s.Rules, Mission: *s.Mission, Voices: parts.Voices,
	}
	if c := s.Options.Chassis; c != nil {
		out.PlayerChassis, parts.Builds = c.ID, append(parts.Builds, c.Stock())
	}
	for _, m := range s.Options.Squad {
		parts.Builds, out.Squad = append(parts.Builds, m.Build), append(out.Squad, memberOf(m))
	}
	for _, b := range parts.Builds {
		out.shelve(b)
		out.shelve(b.Chassis.Stock())
	}
	for _, t := range parts.Tactics {
		out.Tactics.add(t.ID, t)
	}
	for i, piece := range parts.Scenery {
		out.Scenery.add(s.Mission.Scenery[i].ID, piece)
	}
	return marshal(&out)
}

func (s *setup) shelve(b herc.Build) {
	s.Chassis.add(b.Chassis.ID, b.Chassis)
	for _, fitting := range b.Loadout {
		if w := fitting.Weapon; w != nil {
			s.Weapons.add(w.ID, w)
		}
	}
	for _, e := range b.Stowage {
		if e != nil {
			s.Equipment.add(e.ID, e)
		}
	}
}

func memberOf(m mission.Member) member {
	out := member{Name: m.Name, Chassis: m.Chassis.ID, Skill: m.Skill, Knack: m.Knack}
	for slot, fitting := range m.Loadout {
		if fitting.Weapon != nil {
			out.Weapons[slot], out.Seekers[slot], out.Fills[slot] = fitting.Weapon.ID, fitting.Seeker, fitting.Fill
		}
	}
	_, out.Equipment = m.Lists()
	return out
}

// readSetup puts the carried data through the checks that data files go through.
// Rules that it does not carry are taken from assumed, unless that is nil.
func (r *Replay) readSetup(text []byte, assumed *combat.Rules) error {
	in := new(setup)
	err := unmarshal(text, in)
	if assumed != nil {
		in.Rules.Complete(assumed)
	}
	in.Mission.ID = r.Header.Mission
	r.Mission, r.rules = &in.Mission, &in.Rules
	if err == nil {
		err = in.prepare()
	}
	if err == nil {
		r.options, err = in.options()
	}
	if err != nil {
		return fmt.Errorf("the data that it carries: %w", err)
	}
	return nil
}

func (s *setup) prepare() error {
	if err := s.Rules.Check(); err != nil {
		return fmt.Errorf("rules: %w", err)
	}
	if err := s.Weapons.prepare("weapon", func(id string, w *herc.Weapon) error { w.ID = id; return w.Check() }); err != nil {
		return err
	}
	if err := s.Equipment.prepare("equipment", func(id string, e *herc.Equipment) error { e.ID = id; return e.Check() }); err != nil {
		return err
	}
	if err := s.Chassis.prepare("chassis", func(id string, c *herc.Chassis) error { c.ID = id; return c.Prepare(s.Weapons.find) }); err != nil {
		return err
	}
	if err := s.Scenery.prepare("scenery", func(_ string, piece *combat.Scenery) error { return piece.Check() }); err != nil {
		return err
	}
	var tactics ai.Tactics
	if err := s.Tactics.prepare("tactic", func(id string, t *ai.Tactic) error { t.ID, tactics = id, append(tactics, t); return t.Check() }); err != nil {
		return err
	}
	if tactics == nil {
		tactics = uncarriedTactics
	}
	// A voice from before the game had some remark falls silent, which changes nothing in the battle.
	s.Voices = slices.DeleteFunc(s.Voices, func(v *mission.Voice) bool { return v == nil || v.Prepare() != nil })
	err := s.Mission.Prepare(mission.Catalogue{
		Chassis: s.Chassis.find, Weapon: s.Weapons.find, Equipment: s.Equipment.find, Scenery: s.Scenery.find, Voices: s.Voices, Tactics: tactics,
		PoorVisibility: func(string) (poor, exists bool) { return s.PoorVisibility, true },
	})
	if err != nil {
		return fmt.Errorf("mission: %w", err)
	}
	return nil
}

func (s *setup) options() (mission.Options, error) {
	var faults validate.List
	chassis := func(id string) *herc.Chassis {
		c := s.Chassis.find(id)
		faults.That(c != nil, "no chassis is called %q", id)
		return c
	}
	options := mission.Options{Seed: s.Seed, Difficulty: s.Difficulty}
	validate.Range(&faults, "the difficulty", s.Difficulty, combat.Easiest, combat.Hardest)
	if s.PlayerChassis != "" {
		options.Chassis = chassis(s.PlayerChassis)
	}
	for _, m := range s.Squad {
		member := mission.Member{Name: m.Name, Build: chassis(m.Chassis).Bare(), Skill: m.Skill, Knack: m.Knack}
		faults.Part("squad", m.Knack.Check())
		for slot, id := range m.Weapons {
			var err error
			member.Loadout[slot], err = herc.Fit(s.Weapons.find, id, &m.Seekers[slot])
			faults.Part("squad", err)
			faults.That(slices.Contains(herc.Fills[:], m.Fills[slot]), "a magazine cannot be loaded to %d percent", int(m.Fills[slot]))
			member.Loadout[slot].Fill = m.Fills[slot]
		}
		if member.Chassis != nil {
			var err error
			member.Build, err = member.ReadStowage(m.Equipment, s.Equipment.find)
			faults.Part("squad", err)
		}
		options.Squad = append(options.Squad, member)
	}
	return options, faults.Err()
}
