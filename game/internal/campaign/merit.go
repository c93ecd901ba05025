package campaign

import (
	"cmp"
	"iter"
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// task is what the judging autopilot reads from a briefing.
type task struct {
	enemies int64 // among whom the ammunition must be shared
	jammed  bool
}

func taskOf(m *mission.Mission) (t task) {
	for _, force := range m.Opposition() {
		t.enemies, t.jammed = t.enemies+int64(force.Count), t.jammed || force.Chassis.Jammer != nil
	}
	t.enemies = max(t.enemies, 1)
	return t
}

const (
	boutTime                = 200   // about the updates for which one enemy is under fire
	usualRange fixed.Length = 35000 // a gun that reaches less far is idle for part of that time
)

// merit estimates a build's worth for a task: the harm that it does in a bout, by the root of what it can take.
func (t task) merit(b herc.Build) int64 {
	effect := b.Effect()
	handling := 400 + effect.Speed + effect.Turn/2 + effect.Twist/2 + effect.Salvage*2
	return t.harm(b, &effect) * fixed.Sqrt(toughnessOf(b, &effect)) * int64(handling) / 400
}

// rankOf orders chassis. It adds weight to what a refit can do least about: toughness, and mounts enough to lose some.
func (t task) rankOf(c *herc.Chassis) int64 {
	b := c.Stock()
	effect := b.Effect()
	return t.merit(b) * fixed.Sqrt(toughnessOf(b, &effect)*int64(len(c.Mounts)))
}

// toughnessOf is the damage that a build can take from in front, counting its shield twice.
func toughnessOf(b herc.Build, effect *herc.Effect) int64 {
	toughness := int64(b.Chassis.Shield.Capacity) * int64(100+effect.Shield) / 50
	for _, section := range b.Chassis.Sections {
		switch section.ID {
		case herc.FrontCockpit, herc.Torso:
			toughness += int64(section.Armour) * int64(100+effect.HullArmour+(effect.Engine+min(effect.Sensors, 0))/5) / 100
		case herc.RightShin:
			toughness += int64(section.Armour) * int64(100+effect.LegArmour/2+effect.Actuators/2) / 100
		default:
		}
	}
	for _, e := range b.Stowage {
		if e != nil && e.Bulwark != nil {
			toughness += int64(e.Bulwark.Capacity)
		}
	}
	return toughness
}

// harm counts damage to a shield as worth a third of that to armour, since there is much less shield.
func (t task) harm(b herc.Build, effect *herc.Effect) (harm int64) {
	const intake, reactor, missileGap = 20, 13, 25 // in an update, after the shield's share; updates between missiles
	type draw struct{ perThousand, most int64 }    // the harm that energy buys through one gun, and how much it can take
	draws := make([]draw, 0, herc.SlotCount)
	energy := int64(reactor+effect.Generation)*boutTime + int64(herc.MaxReserve+effect.Reserve)*2/3
	missiles := int64(boutTime / missileGap)
	for _, f := range b.Loadout {
		w := f.Weapon
		if w == nil || w.Family == herc.ECM {
			continue
		}
		worth := func(p herc.Payload) int64 {
			return (int64(p.Armour) + int64(p.Shield)/3) * int64(w.Barrels) * int64(min(w.Range, usualRange)) / int64(usualRange)
		}
		if w.Family.UsesEnergy() {
			cost := min(w.Full, herc.MaxCharge)
			draws = append(draws, draw{worth(w.PayloadAt(max(w.Power, cost))) * 1000 / int64(cost), intake * boutTime})
			continue
		}
		shots := min(boutTime/(int64(w.Refire/fixed.Update)+1)*2/3, int64(f.Rounds()/w.Full)*2/3/t.enemies+1)
		if w.Family == herc.Missile {
			if shots = min(shots, missiles); t.jammed {
				shots /= 2
			}
			missiles -= shots
			shots = shots * 2 / 3 // half of a blast misses
		}
		harm += shots * worth(w.Payload)
	}
	slices.SortFunc(draws, func(a, b draw) int { return cmp.Compare(b.perThousand, a.perThousand) })
	for _, d := range draws {
		spent := max(min(d.most, energy), 0)
		harm, energy = harm+spent*d.perThousand/1000, energy-spent
	}
	return harm
}

// outfitter improves builds from the parts that can be had.
type outfitter struct {
	task
	weapons   []*herc.Weapon
	equipment []*herc.Equipment
	// price returns what it costs to turn one build into another, and false if that cannot be done.
	price func(from, to herc.Build) (herc.Salvage, bool)
}

// improve makes the best change that a budget allows, again and again, until none is worth making.
func (o *outfitter) improve(start herc.Build, budget herc.Salvage) herc.Build {
	const worthwhile = 103 // percent
	for best := start; ; {
		from, least := best, o.merit(best)*worthwhile/100
		for b := range o.changes(from) {
			if b.Excess() > 0 {
				continue
			}
			if merit := o.merit(b); merit > least {
				if price, possible := o.price(start, b); possible && price <= budget && b.Check() == nil {
					best, least = b, merit
				}
			}
		}
		if best == from {
			return best
		}
	}
}

// changes yields each build that has one part fitted, with or without one other gun taken off to make the weight.
func (o *outfitter) changes(from herc.Build) iter.Seq[herc.Build] {
	return func(yield func(herc.Build) bool) {
		mounts := len(from.Chassis.Mounts)
		for off := range mounts + 1 {
			base := from
			if off < mounts {
				base.Loadout[off] = herc.Fitting{}
			}
			if !o.eachAddition(base, yield) {
				return
			}
		}
	}
}

func (o *outfitter) eachAddition(base herc.Build, yield func(herc.Build) bool) bool {
	for slot := range herc.Slot(len(base.Chassis.Mounts)) {
		for _, w := range o.weapons {
			for _, fill := range herc.Fills[1:] {
				b := base
				b.Loadout[slot] = herc.Fitting{Weapon: w, Seeker: w.Seeker, Fill: fill}
				if (fill == 0 || w.Magazine > 0) && base.Chassis.Takes(slot, w) && !yield(b) {
					return false
				}
			}
		}
	}
	for place := range base.Chassis.Places() {
		for _, e := range o.equipment {
			b := base
			if b.Stowage[place] = e; !yield(b) {
				return false
			}
		}
	}
	return true
}
