package ai

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Rating is a machine's worth in a fight.
type Rating int32

// vitals are the internals whose damage weakens a machine's rating and its pilot's nerve.
var vitals = [...]herc.Internal{herc.LeftLeg, herc.RightLeg, herc.Sensors, herc.Engine, herc.Hydraulics, herc.Gyroscope}

// Rate sums a machine's chassis, the armour that it has left and its weapons, less its bad internals.
// A weapon with under an eighth of its magazine counts for nothing.
func Rate(m *herc.Machine) Rating {
	const armourPerPoint, badWear, badPenalty = 100, 180, 150
	rating := Rating(m.Chassis.Value)
	for s := range herc.BodySections {
		if m.Present[s] && m.Armour[s] != herc.Destroyed {
			rating += Rating((m.Section(s).Armour - m.Armour[s]) / armourPerPoint)
		}
	}
	for slot := range herc.SlotCount {
		if weapon := m.Loadout[slot].Weapon; m.Armed(slot) && m.Mounts[slot].Rounds*8 >= weapon.Magazine {
			rating += Rating(weapon.Rating)
		}
	}
	for _, i := range vitals {
		if m.Capacity(i) > 0 && m.Wear(i) > badWear {
			rating -= badPenalty
		}
	}
	return max(rating, 0)
}

// caution sums a penalty for each vital, which doubles past 60, 120 and 180 parts in 256 of damage.
func caution(m *herc.Machine) (total int32) {
	for _, i := range vitals {
		if m.Capacity(i) > 0 && m.Wear(i) > 60 {
			total += 1 << min((m.Wear(i)-1)/60-1, 2)
		}
	}
	return total
}

// nerve is the state of a pilot's will to fight.
type nerve struct {
	BackUntil   int32     `json:"back_until,omitzero"`   // it is falling back until this update
	SteadyUntil int32     `json:"steady_until,omitzero"` // and will not again before this one
	Refuge      fixed.Vec `json:"refuge,omitzero"`
	Sheltered   bool      `json:"sheltered,omitzero"` // there is a refuge to make for
}

// FallingBack reports whether the pilot has broken off the fight for now.
func (p *Pilot) FallingBack() bool { return p.now() < p.nerve.BackUntil }

// A retreat is short, so that a beaten enemy never has to be chased across the map.
const retreatTime, rallyTime = 8 * second, 40 * second

// weighRetreat sets the pilot's caution against the number and strength of its attackers.
func (p *Pilot) weighRetreat() {
	const evenMatch, doubt, breakingPoint = 400, 1000, 4
	body, tactic := p.field.bodyOf(p.self), p.self.Chassis.Tactic
	if p.orders.Steadfast || !p.foe.Pursued || body.Attackers == 0 || p.now() < p.nerve.SteadyUntil || tactic == herc.Brawl || tactic == herc.Ram {
		return
	}
	fear := caution(p.self.Machine)
	if fear == 0 {
		return
	}
	fear += body.Attackers - 1
	switch gap := body.Menace + fixed.Between[Rating](&p.random, 0, doubt) - body.Rating - fixed.Between[Rating](&p.random, 0, doubt); {
	case gap >= evenMatch:
		fear += 2
	case gap <= -evenMatch:
		fear -= 2
	}
	if fear >= breakingPoint {
		p.nerve = nerve{BackUntil: p.now() + retreatTime, SteadyUntil: p.now() + rallyTime}
		p.nerve.Refuge, p.nerve.Sheltered = p.findCover()
	}
}

// retreatingCourse makes for cover if there is any, and otherwise straight away from the foe.
func (p *Pilot) retreatingCourse() course {
	if p.FallingBack() && p.nerve.Sheltered {
		return p.hide(p.nerve.Refuge)
	}
	return course{heading: p.bearingTo(p.foe.At) + halfTurn, rate: p.self.Chassis.Gait.TopRate}
}

// hide makes for cover, and waits there facing the foe.
func (p *Pilot) hide(cover fixed.Vec) course {
	if distance := p.distanceTo(cover); distance < somewhere/2 || distance < closeEnough && !p.foe.Visible {
		return course{heading: p.bearingTo(p.foe.At)}
	}
	return p.toward(cover, p.self.Chassis.Gait.TopRate)
}

// findCover returns a place close by that land or scenery hides from the foe, and that is not much nearer to it.
func (p *Pilot) findCover() (fixed.Vec, bool) {
	const step, furthest, directions = 5000, 20_000, 12
	height := fixed.Vec{Z: p.self.Chassis.Shield.Height}
	if p.field.battle.Ground.Land != nil {
		height.Z = p.eyeHeight() // a crest hides from the feet up
	}
	for distance := fixed.Length(step); distance <= furthest; distance += step {
		for i := range int32(directions) {
			place := p.self.Position.Add(fixed.Direction(p.self.Heading+fixed.Degrees(i*360/directions), 0).Times(distance))
			if apart(place, p.foe.At) > p.distanceTo(p.foe.At)*3/4 && p.field.chart.free(place, p.build()) &&
				!p.field.battle.Ground.Clear(p.field.battle.Ground.Land.Under(place).Add(height), p.foe.At.Add(height)) {
				return place, true
			}
		}
	}
	return fixed.Vec{}, false
}
