package ai

import (
	"scrapsiege/herc"
)

// Rating is a machine's worth in a fight.
type Rating int32

// vitals are the internals whose damage weakens a machine's rating and its pilot's nerve.
var vitals = [...]herc.Internal{herc.LeftLeg, herc.RightLeg, herc.Sensors, herc.Engine, herc.Hydraulics, herc.Gyroscope}

// Rate sums a machine's chassis, the armour that it has left and its weapons, less its bad internals.
// A weapon counts even once it is shot away, but not with under an eighth of its magazine.
func Rate(m *herc.Machine) Rating {
	const armourPerPoint, badWear, badPenalty = 100, 180, 150
	rating := Rating(m.Chassis.Value)
	for s := range herc.BodySections {
		if m.Present[s] && m.Armour[s] != herc.Destroyed {
			rating += Rating((m.Section(s).Armour - m.Armour[s]) / armourPerPoint)
		}
	}
	for slot := range herc.SlotCount {
		if weapon := m.Loadout[slot].Weapon; weapon != nil && m.Mounts[slot].Rounds*8 >= m.Loadout[slot].Rounds() {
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
	if m.Soundness() < lastLegs {
		total += 2
	}
	return total
}

// lastLegs is the Soundness below which a pilot knows that it is losing. The Tally's internals lie behind
// so much armour that it would otherwise be afraid only in its last second.
const lastLegs herc.Condition = 45

// mostFear is more than any pilot can feel.
const mostFear = 100

// fear sets the pilot's caution against the number and strength of its attackers: 1 more for each after
// the first, and 2 more if they outrate it, or 2 less if it outrates them.
func (p *Pilot) fear() int32 {
	const evenMatch, doubtMask = 400, 1000
	body, fear := p.field.bodyOf(p.self), caution(p.self.Machine)
	if fear == 0 || body.Attackers == 0 {
		return 0
	}
	fear += body.Attackers - 1
	switch gap := body.Menace + Rating(p.random.Draw()&doubtMask) - body.Rating - Rating(p.random.Draw()&doubtMask); {
	case gap >= evenMatch:
		fear += 2
	case gap <= -evenMatch:
		fear -= 2
	}
	return fear
}
