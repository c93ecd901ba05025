package herc

import (
	"cmp"
	"fmt"

	"scrapsiege/internal/fixed"
)

// Mass is a weight in kilograms.
type Mass int32

// Tonne is a thousand kilograms.
const Tonne Mass = 1000

const maxMass = 200 * Tonne // of any one thing that is fitted

// String returns the mass in tonnes to one decimal, rounded up, so that what is over a limit never reads as on it.
func (m Mass) String() string {
	tenths := (m + 99) / 100
	return fmt.Sprintf("%d.%d t", tenths/10, tenths%10)
}

// Tonnes returns what the chassis weighs with its whole payload.
func (c *Chassis) Tonnes() int32 { return int32(c.Weight / weightPerTonne) }

// weightPerTonne converts a chassis's Weight.
const weightPerTonne = 20

// Fill is how much ammunition a weapon carries, as a percentage of its Magazine. The zero Fill is a whole one.
type Fill int32

// Fills lists those that a workshop loads, from least to most.
var Fills = [...]Fill{25, 50, 75, 0, 150, 200}

// Percent returns the fill with 100 for the zero value.
func (f Fill) Percent() int32 { return cmp.Or(int32(f), 100) }

// Rounds returns what the weapon sets out with: whole shots, and at least one if it has a magazine at all.
func (f Fitting) Rounds() Energy {
	w := f.Weapon
	if f.Fill == 0 || w.Magazine == 0 {
		return w.Magazine
	}
	return max(fixed.Share(w.Magazine, f.Fill, 100)/w.Full, 1) * w.Full
}

// Mass returns that of the weapon and its ammunition.
func (f Fitting) Mass() Mass {
	if f.Weapon == nil {
		return 0
	}
	return f.Weapon.Weight + fixed.Share(f.Weapon.Ammunition.Weight, f.Rounds(), max(f.Weapon.Magazine, 1))
}

// Load returns the mass of all that is fitted.
func (b Build) Load() (load Mass) {
	for _, f := range b.Loadout {
		load += f.Mass()
	}
	for _, e := range b.Stowage {
		if e != nil {
			load += e.Weight
		}
	}
	return load
}

// Excess returns how far the load is over the payload, or 0. A chassis with no payload is not weighed.
func (b Build) Excess() Mass {
	if b.Chassis.Payload == 0 {
		return 0
	}
	return max(b.Load()-b.Chassis.Payload, 0)
}

// Mass returns that of the whole machine.
func (b Build) Mass() Mass {
	return max(Mass(b.Chassis.Tonnes())*Tonne-b.Chassis.Payload, 0) + b.Load()
}

// agility returns how the load scales speed and turning: by nothing at the stock load, and by twice as much for what is over the payload.
func (b Build) agility() fixed.Q10 {
	const perPayload, slowest fixed.Q10 = 320, 560
	c := b.Chassis
	if c.Payload == 0 {
		return fixed.One
	}
	return max(fixed.One+fixed.Share(perPayload, c.Stock().Load()-b.Load()-b.Excess(), c.Payload), slowest)
}

// GuessWeights gives a weapon that has none a weight by its size, and its ammunition a weight and a price by the harm that it can do.
func (w *Weapon) GuessWeights() {
	const harmPerKilogram, harmPerSalvage = 40, 30
	if w.Weight == 0 {
		w.Weight = [...]Mass{700, 700, 1300, 2600, 6000}[w.Size]
		if w.Family == Cannon {
			w.Weight += 2 * Tonne // for its feed
		}
	}
	if w.Magazine > 0 && w.Ammunition == (Ammunition{}) {
		harm := int64(w.Magazine/w.Full) * int64(w.Barrels) * int64(w.Payload.Armour)
		w.Ammunition = Ammunition{Mass(min(harm/harmPerKilogram, int64(maxMass))), Salvage(min(harm/harmPerSalvage, maxPrice))}
	}
}

// GuessPayload gives a playable chassis that has none a payload of a tenth more than its stock load, and at least a fifth of its tonnage.
// Nor may its own guns overload one that has a payload, as they could once a mod had made them heavier.
func (c *Chassis) GuessPayload() {
	if stock := c.Stock().Load(); c.Playable && (c.Payload == 0 || c.Payload < stock) {
		c.Payload = max(stock+stock/10, Mass(c.Tonnes())*Tonne/5, Tonne)
	}
}
