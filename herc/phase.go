package herc

import (
	"fmt"
	"slices"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Phase is one stage of a set piece's fight. It tells the pilot how to fight, and changes no rule.
type Phase struct {
	// It begins once all the Lost sections are gone, or a cockpit or a leg is Below a condition.
	Lost  []Section `toml:"lost" json:"lost"`
	Below Condition `toml:"below" json:"below"`

	Tactic    string       `toml:"tactic" json:"tactic" refers:"lower"`
	HoldRange fixed.Length `toml:"hold_range" json:"hold_range"`
	Guns      []Slot       `toml:"guns" json:"guns"` // that it fires, while any is left
	Say       Saying       `toml:"say" json:"say"`   // as it begins
}

// Saying is a line for the radio.
type Saying struct {
	Who  string `toml:"who" json:"who"`
	Text string `toml:"text" json:"text"`
}

func (s Saying) isWhole() bool { return (s.Who == "") == (s.Text == "") }

// Phase returns the index of the last of the chassis's Phases to have begun, or 0 if it has none. Damage only grows, so it never goes back.
func (m *Machine) Phase() int {
	for i := len(m.Chassis.Phases) - 1; i > 0; i-- {
		p := &m.Chassis.Phases[i]
		if len(p.Lost) > 0 && !slices.ContainsFunc(p.Lost, func(s Section) bool { return m.Present[s] }) || m.Soundness() < p.Below {
			return i
		}
	}
	return 0
}

// Soundness returns the condition of the worst of the sections whose loss can bring the machine down: its cockpit and its legs.
func (m *Machine) Soundness() Condition {
	worst := max(m.Grade(FrontCockpit), m.Grade(RearCockpit))
	for leg := range m.Chassis.LegCount() {
		for _, s := range leg.Sections() {
			worst = max(worst, m.Grade(s))
		}
	}
	return ConditionOf(worst)
}

const maxPhases = 8

func (c *Chassis) checkPhases(faults *validate.List) {
	validate.Range(faults, "its count of stages", len(c.Phases), 0, maxPhases)
	for i, p := range c.Phases {
		at := faults.At(fmt.Sprint("stage ", i+1))
		at.That((i == 0) == (len(p.Lost) == 0 && p.Below == 0), "every stage but the first, and not the first, needs a lost or a below")
		c.checkHas(at, p.Lost)
		validate.Range(at, "below", p.Below, 0, Perfect)
		validate.Range(at, "hold_range", p.HoldRange, 0, maxRange)
		for _, slot := range p.Guns {
			at.That(int(slot) < len(c.Mounts), "it has no mount %d, counting from 0", int(slot))
		}
		at.That(p.Say.isWhole(), "a line needs a who and a text")
	}
}
