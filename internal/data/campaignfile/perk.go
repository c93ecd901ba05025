package campaignfile

import "scrapsiege/internal/data/validate"

// Perk is something that a wingmate may learn on promotion.
type Perk struct {
	ID     string `toml:"-"`
	Name   string `toml:"name"`
	Remark string `toml:"remark"` // how they came by it; the screens state its effects from the figures
	Gains
}

// Gains are the effects of one perk, or of several together.
type Gains struct {
	// In percent.
	Aim        int32 `toml:"aim"`        // off the wander of their aim
	Pause      int32 `toml:"pause"`      // off their pauses between bursts
	Mend       int32 `toml:"mend"`       // of a mission's damage to their machine, which they put right themselves
	Ammunition int32 `toml:"ammunition"` // of the price of what they fire, which comes back
	Salvage    int32 `toml:"salvage"`    // on top of the wrecks' pay, if they end the mission standing

	Heal  int32 `toml:"heal"`  // missions off the time that a wound takes
	Lives int32 `toml:"lives"` // more wrecks that they survive
	Teach int32 `toml:"teach"` // practice for each other wingmate on the same mission
}

// The most of a gain, from one perk or from all that a wingmate holds.
const mostPercent, mostCount = 75, 5

// Plus returns the effect of two perks together.
func (g Gains) Plus(more Gains) Gains {
	percent := func(a, b int32) int32 { return min(a+b, mostPercent) }
	count := func(a, b int32) int32 { return min(a+b, mostCount) }
	return Gains{
		Aim: percent(g.Aim, more.Aim), Pause: percent(g.Pause, more.Pause), Mend: percent(g.Mend, more.Mend),
		Ammunition: percent(g.Ammunition, more.Ammunition), Salvage: percent(g.Salvage, more.Salvage),
		Heal: count(g.Heal, more.Heal), Lives: count(g.Lives, more.Lives), Teach: count(g.Teach, more.Teach),
	}
}

// Check reports each figure that is impossible.
func (p *Perk) Check() error {
	var faults validate.List
	faults.That(p.Name != "", "it needs a name")
	faults.That(p.Gains != Gains{}, "it needs an effect")
	validate.Range(&faults, "aim", p.Aim, 0, mostPercent)
	validate.Range(&faults, "pause", p.Pause, 0, mostPercent)
	validate.Range(&faults, "mend", p.Mend, 0, mostPercent)
	validate.Range(&faults, "ammunition", p.Ammunition, 0, mostPercent)
	validate.Range(&faults, "salvage", p.Salvage, 0, mostPercent)
	validate.Range(&faults, "heal", p.Heal, 0, mostCount)
	validate.Range(&faults, "lives", p.Lives, 0, mostCount)
	validate.Range(&faults, "teach", p.Teach, 0, mostCount)
	return faults.Err()
}
