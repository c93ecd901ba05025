package herc

import (
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// SetState puts the machine in a stored state, and poses it. It refuses a state
// that this chassis and loadout could not be in, and then changes nothing.
func (m *Machine) SetState(s *State) error {
	var faults validate.List
	m.checkBody(&faults, &s.Body)
	m.checkMotion(&faults, &s.Motion)
	validate.Range(&faults, "reserve", s.Reserve, 0, m.FullReserve())
	validate.Range(&faults, "shield balance", s.Shield.Balance, 0, fixed.One)
	for _, charge := range s.Shield.Charge {
		validate.Range(&faults, "shield charge", charge, 0, m.Chassis.Shield.Capacity)
	}
	for _, mount := range s.Mounts {
		validate.Range(&faults, "a weapon's charge", mount.Charge, 0, MaxCharge)
		validate.Range(&faults, "a weapon's setting", mount.Setting, 0, MaxCharge)
		validate.Range(&faults, "a weapon's rounds", mount.Rounds, 0, 2*maxMagazine)
	}
	for _, limp := range s.Limp {
		validate.Range(&faults, "limp", limp, 0, fixed.One)
	}
	if err := faults.Err(); err != nil {
		return err
	}
	m.State = *s
	m.placeBones()
	m.Prior = m.Pose
	return nil
}

func (m *Machine) checkBody(faults *validate.List, b *Body) {
	for s := range SectionCount {
		spec := &m.layout.sections[s]
		validate.Range(faults, "the damage to a section", b.Armour[s], Destroyed, max(spec.Armour, 0))
		if b.Present[s] && len(spec.Guards) == 0 {
			faults.That(false, "the machine has no %s", sectionKeys[s])
		}
	}
	for i := range InternalCount {
		validate.Range(faults, "the damage to an internal", b.Internals[i], Destroyed, m.Capacity(i))
	}
}

func (m *Machine) checkMotion(faults *validate.List, motion *Motion) {
	const longestStep = 1 << 30 // in animation time; it keeps sums from overflowing
	gait := &m.Chassis.Gait
	validate.Range(faults, "speed", motion.Speed, -maxRate, maxRate)
	validate.Range(faults, "steering", motion.Steering, -fixed.One, fixed.One)
	validate.Range(faults, "elapsed", motion.Elapsed, 0, keyframeTime-1)
	validate.Range(faults, "lead_pair", motion.LeadPair, 0, 1)
	validate.Range(faults, "falling", motion.Falling, 0, m.Chassis.Collapse.duration())
	if motion.Stage != standing && faults.That(gait.TopRate > 0, "the machine cannot move") {
		validate.Range(faults, "keyframe", int(motion.Keyframe), 0, len(gait.sequence(motion.Stage).Steps)-1)
	}
	for _, foot := range motion.Feet {
		validate.Range(faults, "a foot's time in the air", foot.Airborne, 0, longestStep)
		validate.Range(faults, "a foot's lift", foot.Lift, -fixed.One, fixed.One)
	}
}
