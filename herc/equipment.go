package herc

import (
	"cmp"
	"fmt"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Equipment is something other than a weapon that a workshop fits, as read from data.
type Equipment struct {
	ID       string `toml:"-" json:"-"`
	Name     string `toml:"name" json:"name"`
	Label    string `toml:"label" json:"label"` // short enough for the dashboard
	Benefit  string `toml:"benefit" json:"benefit"`
	Drawback string `toml:"drawback" json:"drawback"`
	Weight   Mass   `toml:"weight" json:"weight"`
	Supply   Supply `toml:"supply" json:"supply"`
	Effect   Effect `toml:"effect" json:"effect"`

	Bulwark *Bulwark `toml:"bulwark" json:"bulwark"`
	Jammer  *Jammer  `toml:"jammer" json:"jammer"`
}

// Percent is a change to a figure, in hundredths of it.
type Percent int32

// leastPercent is the most that equipment, all together, takes off a figure.
const leastPercent Percent = -90

func changed[T ~int16 | ~int32](figure T, by Percent) T {
	return fixed.Share(figure, 100+max(by, leastPercent), 100)
}

// Effect is what equipment changes. Those of several pieces add up.
type Effect struct {
	Reserve    Energy `toml:"reserve" json:"reserve"`       // added to what it holds
	Generation Energy `toml:"generation" json:"generation"` // added in each update

	Shield Percent `toml:"shield" json:"shield"`
	Speed  Percent `toml:"speed" json:"speed"`
	Turn   Percent `toml:"turn" json:"turn"`
	Twist  Percent `toml:"twist" json:"twist"` // of the torso's rate

	HullArmour Percent `toml:"hull_armour" json:"hull_armour"`
	LegArmour  Percent `toml:"leg_armour" json:"leg_armour"`
	// Of the damage that these internals can take.
	Actuators Percent `toml:"actuators" json:"actuators"`
	Engine    Percent `toml:"engine" json:"engine"`
	Sensors   Percent `toml:"sensors" json:"sensors"`

	Radar      Percent `toml:"radar" json:"radar"`         // of its reach
	LockTime   Percent `toml:"lock_time" json:"lock_time"` // of its missiles
	Salvage    Percent `toml:"salvage" json:"salvage"`     // of the hulls that the squad brings home
	Unjammable bool    `toml:"unjammable" json:"unjammable"`
}

// percents lists the fields of that type, in the order of percentKeys.
func (e *Effect) percents() [12]*Percent {
	return [...]*Percent{&e.Shield, &e.Speed, &e.Turn, &e.Twist, &e.HullArmour, &e.LegArmour, &e.Actuators, &e.Engine, &e.Sensors, &e.Radar, &e.LockTime, &e.Salvage}
}

var percentKeys = [...]string{"shield", "speed", "turn", "twist", "hull_armour", "leg_armour", "actuators", "engine", "sensors", "radar", "lock_time", "salvage"}

// RadarReach returns how far the machine's radar finds others, given the usual.
func (e *Effect) RadarReach(usual fixed.Length) fixed.Length { return changed(usual, e.Radar) }

// LockWait returns how long the machine takes over a lock, given the usual.
func (e *Effect) LockWait(usual fixed.Countdown) fixed.Countdown { return changed(usual, e.LockTime) }

// Check reports each figure that is impossible.
func (e *Equipment) Check() error {
	const mostPercent = 200
	var faults validate.List
	faults.At("name").That(e.Name != "", "it needs a name")
	faults.At("label").That(e.Label != "", "it needs a label")
	validate.Range(&faults, "weight", e.Weight, 0, maxMass)
	faults.Part("supply", e.Supply.check())
	effect := faults.At("effect")
	validate.Range(effect, "reserve", e.Effect.Reserve, 0, 2*MaxReserve)
	validate.Range(effect, "generation", e.Effect.Generation, -fullGeneration, 4*fullGeneration)
	for i, percent := range e.Effect.percents() {
		validate.Range(effect, percentKeys[i], *percent, leastPercent, mostPercent)
	}
	if e.Bulwark != nil {
		e.Bulwark.check(faults.At("bulwark"))
	}
	if e.Jammer != nil {
		e.Jammer.check(faults.At("jammer"))
	}
	return faults.Err()
}

// MaxStowage is the most equipment that a machine can carry.
const MaxStowage = 3

// Stowage is the equipment in each of a chassis's places for it. An empty place is nil.
type Stowage [MaxStowage]*Equipment

// Places returns how many pieces of equipment the chassis carries.
func (c *Chassis) Places() int {
	const usual = 2
	if len(c.Stowage) == 0 {
		return usual
	}
	return len(c.Stowage)
}

func (c *Chassis) checkStowage(faults *validate.List) {
	validate.Range(faults, "payload", c.Payload, 0, Mass(SlotCount)*4*maxMass)
	validate.Range(faults, "its count of stowage", len(c.Stowage), 0, MaxStowage)
	for i, at := range c.Stowage {
		checkPlace(faults, fmt.Sprint("stowage ", i+1), at)
	}
}

// Effect returns the sum of those of the build's equipment.
func (b Build) Effect() (sum Effect) {
	for _, e := range b.Stowage {
		if e == nil {
			continue
		}
		sum.Reserve, sum.Generation, sum.Unjammable = sum.Reserve+e.Effect.Reserve, sum.Generation+e.Effect.Generation, sum.Unjammable || e.Effect.Unjammable
		for i, percent := range sum.percents() {
			*percent += *e.Effect.percents()[i]
		}
	}
	return sum
}

// equipped returns the chassis as the build's equipment leaves it: itself if there is none, and otherwise a copy.
func (b Build) equipped() *Chassis {
	if b.Stowage == (Stowage{}) {
		return b.Chassis
	}
	c, effect := *b.Chassis, b.Effect()
	c.Shield.Capacity = changed(c.Shield.Capacity, effect.Shield)
	c.Twist.Rate = fixed.Angle(min(changed(int32(c.Twist.Rate), effect.Twist), int32(maxTurnRate)))
	for s := range BodySections {
		by := effect.HullArmour
		if s.IsLeg() {
			by = effect.LegArmour
		}
		toughen(&c.body.sections[s].Armour, by)
	}
	for leg := range c.LegCount() {
		toughen(&c.body.internals[leg.Actuator()].Capacity, effect.Actuators)
	}
	toughen(&c.body.internals[Engine].Capacity, effect.Engine)
	toughen(&c.body.internals[Sensors].Capacity, effect.Sensors)
	for _, e := range b.Stowage {
		if e != nil {
			c.Bulwark, c.Jammer = cmp.Or(e.Bulwark, c.Bulwark), cmp.Or(e.Jammer, c.Jammer)
		}
	}
	return &c
}

// toughen changes a capacity, but never makes a part vanish or appear.
func toughen(capacity *Damage, by Percent) {
	if *capacity > 0 {
		*capacity = max(changed(*capacity, by), 1)
	}
}
