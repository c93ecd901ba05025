// Package provingground is the proving ground: one machine, and a gun that never misses.
// Every consequence comes from the battle's own rules. docs/proving-ground.md is its manual.
package provingground

import (
	"fmt"
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/preview"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Ground is the machine under test, and the next shot at it.
type Ground struct {
	*preview.Preview
	// Recharge lets the shields mend as they do in battle. Without it they stay as they are left.
	Recharge bool

	Weapon  *herc.Weapon
	Payload herc.Payload
	From    herc.Half
	Target  Target

	// Last is what the last shot did.
	Last Result

	world     assets.World
	catalogue *assets.Catalogue
	site      preview.Site
}

// Target is a section or, if it is Inside, an internal, which is struck directly.
type Target struct {
	Inside   bool
	Section  herc.Section
	Internal herc.Internal
}

// Result is what a shot did.
type Result struct {
	Hit     *hitreport.Hit // nil if it struck an internal, or nothing
	Account []hitreport.Line
	Cost    herc.Salvage
}

// New stands a chassis on the ground, with the lightest of the weapons aimed at it.
func New(world assets.World, catalogue *assets.Catalogue, chassis *herc.Chassis) (*Ground, error) {
	g := &Ground{world: world, catalogue: catalogue, site: preview.SiteOf(catalogue.FirstMission())}
	g.Load(g.Weapons()[0])
	return g, g.stand(chassis)
}

// stand replaces the machine with an undamaged one of a chassis, going at the same pace.
func (g *Ground) stand(chassis *herc.Chassis) error {
	const intoTheLight = 200 // degrees
	spawn := combat.Spawn{Build: chassis.Stock(), Side: combat.Tally, Heading: fixed.Degrees(intoTheLight)}
	room, err := preview.New(g.world, g.catalogue.Rules, g.catalogue.FirstMission().Environment, g.site, spawn)
	if err != nil {
		return err
	}
	if g.Preview != nil {
		room.Walking, room.Running = g.Walking, g.Running
	}
	g.Preview, g.Last = room, Result{}
	if targets := g.Targets(); !slices.Contains(targets, g.Target) {
		g.Target = targets[0]
	}
	return nil
}

// Repair mends the machine, and leaves its shields as they are.
func (g *Ground) Repair() error {
	shield := g.Actor().Shield
	err := g.stand(g.Actor().Chassis)
	g.Actor().Shield = shield
	return err
}

// Play lets time pass.
func (g *Ground) Play(elapsed time.Duration) {
	shield, worth := g.Actor().Shield, g.Worth()
	g.Preview.Play(elapsed)
	if !g.Recharge {
		g.Actor().Shield = shield
	}
	if fall := worth - g.Worth(); fall > 0 {
		g.Last.Cost += fall
		g.Last.Account = append(g.Last.Account, hitreport.Line{Text: "Hitting the ground cost " + ui.FormatInt(fall) + " more.", Ink: ui.Warning})
	}
}

// Charge sets one half of the shield, taking from the other if the two would be more than the machine can hold.
func (g *Ground) Charge(half herc.Half, charge herc.Energy) {
	a := g.Actor()
	charges, capacity := &a.Shield.Charge, a.Chassis.Shield.Capacity
	charges[half] = max(0, min(charge, capacity))
	charges[1-half] = min(charges[1-half], capacity-charges[half])
}

// Weapons lists those that fire.
func (g *Ground) Weapons() []*herc.Weapon {
	return slices.DeleteFunc(g.catalogue.WeaponList(), func(w *herc.Weapon) bool { return w.Family == herc.ECM })
}

// Load chooses a weapon, and takes the payload of one barrel's first shot, as a new machine would fire it.
func (g *Ground) Load(w *herc.Weapon) {
	chassis := g.catalogue.Chassis[g.catalogue.FirstMission().Player.Chassis]
	gunner := herc.New(herc.Build{Chassis: chassis, Loadout: herc.Loadout{{Weapon: w}}}, fixed.Vec{}, 0, herc.MaxReserve)
	const patience = 2000 // updates, for it to charge and spin up
	var salvo herc.Salvo
	for i := 0; i < patience && salvo.Fired == 0; i++ {
		gunner.Power(0)
		salvo = gunner.Trigger(herc.Slots(0).With(0), false)
	}
	g.Weapon, g.Payload = w, w.PayloadAt(salvo.Power[0])
}

// testRound is the weapon of a shot whose payload has been set by hand.
var testRound = &herc.Weapon{Name: "Test round", Label: "TEST", Family: herc.Laser}

// MaxAmount is the most that a test round carries, to the shield or to the armour.
const MaxAmount = 99_999

// LoadRound chooses exactly what the next shot carries. It has no blast.
func (g *Ground) LoadRound(shield herc.Energy, armour herc.Damage) {
	g.Weapon, g.Payload = testRound, herc.Payload{Shield: max(0, min(shield, MaxAmount)), Armour: max(0, min(armour, MaxAmount))}
}

// Targets lists the sections that the machine was built with, and then its body's internals.
func (g *Ground) Targets() (targets []Target) {
	a := g.Actor()
	for s := range herc.SectionCount {
		if len(a.Section(s).Guards) > 0 {
			targets = append(targets, Target{Section: s})
		}
	}
	for i := range herc.BodyInternals {
		if a.Capacity(i) > 0 {
			targets = append(targets, Target{Inside: true, Internal: i})
		}
	}
	return targets
}

// TargetName returns what the Target is called.
func (g *Ground) TargetName() string {
	if g.Target.Inside {
		return hitreport.InternalName(g.Target.Internal)
	}
	return hitreport.SectionName(g.Actor().Machine, g.Target.Section)
}

// Worth returns what the machine would pay as a wreck.
func (g *Ground) Worth() herc.Salvage {
	if !g.Actor().Salvageable() {
		return 0
	}
	return combat.Payout(g.Actor().HullValue())
}

// Fire takes the shot.
func (g *Ground) Fire() {
	a, worth := g.Actor(), g.Worth()
	note := func(format string, args ...any) {
		g.Last = Result{Account: []hitreport.Line{{Text: fmt.Sprintf(format, args...), Ink: ui.Plain}}}
	}
	switch t := g.Target; {
	case t.Inside:
		a.HitInternal(t.Internal, g.Payload.Armour)
		note("%d went straight to the %s, past shield and armour.", g.Payload.Armour, g.TargetName())
	case !a.Present[t.Section]:
		note("The %s has gone already.", g.TargetName())
	default:
		const distance = 40_000
		line := fixed.Direction(a.Heading+fixed.Degrees(180*int32(g.From)), 0).Times(distance)
		shot := combat.Shot{Weapon: g.Weapon, Payload: g.Payload, Origin: a.Place(t.Section).Add(line)}
		for _, hit := range hitreport.Hits(0, g.Shoot(shot, t.Section)) {
			g.Last = Result{Hit: &hit, Account: hit.Account(a.Machine)}
		}
	}
	g.Last.Cost = worth - g.Worth()
	if g.Last.Cost > 0 {
		g.Last.Account = append(g.Last.Account, hitreport.Line{Text: "That cost " + ui.FormatInt(g.Last.Cost) + " of salvage.", Ink: ui.Money})
	}
}
