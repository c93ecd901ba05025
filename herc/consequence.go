package herc

import (
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/fixed"
)

// Impairment is how badly the legs or the engine are hurt. It never improves in battle.
type Impairment uint8

// The degrees of impairment.
const (
	Healthy Impairment = iota
	Light
	Heavy
)

var impairmentNames = []string{"healthy", "light", "heavy"}

// MarshalText gives the degree's name.
func (i Impairment) MarshalText() ([]byte, error) { return []byte(impairmentNames[i]), nil }

// UnmarshalText reads a degree's name.
func (i *Impairment) UnmarshalText(text []byte) error {
	return enum.Parse(i, "degree of damage", impairmentNames, text)
}

func impairmentOf(wear fixed.Q8) Impairment {
	const lightAbove, heavyFrom = 128, 193
	switch {
	case wear >= heavyFrom:
		return Heavy
	case wear > lightAbove:
		return Light
	}
	return Healthy
}

// assess works out what the damage so far has done to the machine as a whole.
func (m *Machine) assess() {
	m.assessLegs()
	// The engine is judged only until its first serious injury, and keeps that verdict.
	if m.EngineState == Healthy {
		m.EngineState = impairmentOf(m.Wear(Engine))
	}
	if m.Internals[Pilot] == Destroyed || m.gutted(FrontCockpit) || m.gutted(RearCockpit) {
		m.Dead = true
	}
}

// gutted reports whether a section had internals and has lost them all.
func (m *Machine) gutted(s Section) bool {
	return len(m.layout.sections[s].Guards) > 0 && m.liveWeight(s) == 0
}

// assessLegs disables a machine that has lost half its actuators. Short of
// that, the worse side sets the penalty, a quadruped's side being the mean of two legs.
func (m *Machine) assessLegs() {
	legs := m.Chassis.LegCount()
	if legs == 0 {
		return
	}
	var lost Leg
	var sides [2]fixed.Q8
	for leg := range legs {
		sides[leg%2] += m.Wear(leg.Actuator())
		if m.Internals[leg.Actuator()] == Destroyed {
			lost++
		}
	}
	if lost >= legs/2 {
		m.Disabled = true
		return
	}
	m.LegState = max(m.LegState, impairmentOf(max(sides[0], sides[1])/fixed.Q8(legs/2)))
}

// WorstLeg returns the leg whose actuator is most worn.
func (m *Machine) WorstLeg() (worst Leg) {
	for leg := range m.Chassis.LegCount() {
		if m.Wear(leg.Actuator()) > m.Wear(worst.Actuator()) {
			worst = leg
		}
	}
	return worst
}

// Faults lists the internals that are hurt enough to show: in a limp, a weak engine, failing displays or a lost gun.
func (m *Machine) Faults() (faults []Internal) {
	for leg := range m.Chassis.LegCount() {
		if impairmentOf(m.Wear(leg.Actuator())) != Healthy {
			faults = append(faults, leg.Actuator())
		}
	}
	if ConditionOf(m.Wear(Sensors)).Band() > 0 {
		faults = append(faults, Sensors)
	}
	if m.EngineState != Healthy {
		faults = append(faults, Engine)
	}
	for slot := range SlotCount {
		if m.Loadout[slot].Weapon != nil && !m.Armed(slot) {
			faults = append(faults, slot.Internal())
		}
	}
	return faults
}
