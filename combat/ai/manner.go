package ai

import (
	"cmp"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Temperament is how a wingmate bends the tactic of whatever they drive, as read from data.
type Temperament struct {
	Name string `toml:"name" json:"name"` // one word, for the player
	// Range and Leash are percentages of the usual distance from the foe, and from the leader. 0 means 100.
	Range int32 `toml:"range" json:"range"`
	Leash int32 `toml:"leash" json:"leash"`
	Nerve int32 `toml:"nerve" json:"nerve"` // added to the tactic's
	// Cover is the seconds that they hide for when they are hit through an empty shield.
	Cover   int32 `toml:"cover" json:"cover"`
	Flank   int32 `toml:"flank" json:"flank"`     // in place of the tactic's
	Screens bool  `toml:"screens" json:"screens"` // likewise
	Chases  bool  `toml:"chases" json:"chases"`   // they leave the leash after a machine that runs
}

// Check reports each figure that is impossible.
func (t *Temperament) Check() error {
	var faults validate.List
	validate.Range(&faults, "range", t.Range, 0, 300)
	validate.Range(&faults, "leash", t.Leash, 0, 300)
	validate.Range(&faults, "nerve", t.Nerve, -mostFear, mostFear)
	validate.Range(&faults, "cover", t.Cover, 0, 120)
	validate.Range(&faults, "flank", t.Flank, 0, 180)
	return faults.Err()
}

// manner is how one machine fights just now. It follows from its data, its orders and its damage, so it is not stored.
type manner struct {
	Tactic
	hold fixed.Length
	guns herc.Slots // those of its stage; none stands for all

	ordered     string // the id of the tactic that its orders name, if any
	temperament Temperament
	phase       int
	answers     bool // its orders let it leave its post when another comes for help
	stays       bool // the mission needs it, or its wreck, on the field
}

func (f *Field) mannerOf(a *combat.Actor) *manner { return &f.manners[a.ID-1] }

// adopt works an actor's manner out afresh.
func (f *Field) adopt(a *combat.Actor) {
	m, c := f.mannerOf(a), a.Chassis
	var phase herc.Phase
	if m.phase = a.Phase(); len(c.Phases) > 0 {
		phase = c.Phases[m.phase]
	}
	m.Tactic, m.hold, m.guns = Tactic{}, cmp.Or(phase.HoldRange, c.HoldRange), 0
	if tactic := f.tactics.Find(cmp.Or(phase.Tactic, m.ordered, c.Tactic, UsualTactic)); tactic != nil {
		m.Tactic = *tactic
	}
	for _, slot := range phase.Guns {
		m.guns = m.guns.With(slot)
	}
	if t := &m.temperament; *t != (Temperament{}) {
		m.hold, m.Flank, m.Screens = percentOf(m.hold, t.Range), t.Flank, t.Screens
		if m.Nerve > 0 {
			m.Nerve = max(m.Nerve+t.Nerve, 1)
		}
	}
}

func percentOf(length fixed.Length, percent int32) fixed.Length {
	return fixed.Share(length, cmp.Or(percent, 100), 100)
}

// SetTemperament gives the pilot one, for the whole battle.
func (p *Pilot) SetTemperament(t Temperament) {
	p.manner.temperament = t
	p.field.adopt(p.self)
}
