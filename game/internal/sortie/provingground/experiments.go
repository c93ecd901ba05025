package provingground

import (
	"fmt"
	"slices"

	"scrapsiege/herc"
)

// Experiment is something worth trying.
type Experiment struct {
	Name string
	// prepare sets up the first shot, and says how to go on from there.
	prepare func(g *Ground) (hint string)
}

// Experiments lists them. The first leaves the player to it.
var Experiments = []Experiment{
	{"Anything", func(*Ground) string {
		return "Pick a weapon and a part, and fire. Or let TRY set up one of four experiments."
	}},
	{"The gate", func(g *Ground) string {
		const shield, armour = 60, 360
		g.Charge(herc.Front, shield)
		g.aim(shield, armour, Target{Section: herc.LeftThigh})
		return fmt.Sprintf("Fire: a shield of %d stops it all. Now set the front shield to %d and fire again. How much does one point let in?", shield, shield-1)
	}},
	{"The scratch", func(g *Ground) string {
		g.Charge(herc.Front, 0)
		g.aim(1, herc.SpoiledAt-1, Target{Section: herc.LeftThigh})
		return fmt.Sprintf("Fire %d and watch the salvage. Repair, and fire %d. What does the last point cost?", herc.SpoiledAt-1, herc.SpoiledAt)
	}},
	{"Foot or thigh", func(g *Ground) string {
		a := g.Actor()
		g.Charge(herc.Front, 0)
		g.aim(1, max(a.Section(herc.LeftThigh).Armour, a.Section(herc.LeftFoot).Armour)+a.Capacity(herc.LeftLeg), Target{Section: herc.LeftFoot})
		return "Shoot the foot off. Repair, and aim at the thigh instead. Both ruin the leg: which leaves more to sell?"
	}},
	{"Engine memory", func(g *Ground) string {
		seventh := g.Actor().Capacity(herc.Engine) / 7
		g.aim(1, 4*seventh, Target{Inside: true, Internal: herc.Engine})
		return fmt.Sprintf("Fire %d at the engine, then %d, and watch the power. Repair, and fire all %d at once.", 4*seventh, 2*seventh, 6*seventh)
	}},
}

// aim loads a test round from the front, at a target if the machine has it.
func (g *Ground) aim(shield herc.Energy, armour herc.Damage, t Target) {
	g.LoadRound(shield, armour)
	g.From, g.Recharge = herc.Front, false
	if slices.Contains(g.Targets(), t) {
		g.Target = t
	}
}

// Try sets an experiment up on a new machine, and returns its hint.
func (g *Ground) Try(e Experiment, chassis *herc.Chassis) (hint string, err error) {
	if err := g.stand(chassis); err != nil {
		return "", err
	}
	return e.prepare(g), nil
}
