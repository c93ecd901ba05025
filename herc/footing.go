package herc

import (
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Altitude returns how high a flyer is above the ground that it follows. It comes down with a collapse. Anything else has none.
func (m *Machine) Altitude() fixed.Length { return fixed.Scale(m.Chassis.Gait.Altitude, m.aloft()) }

// aloft returns the share of its height that a machine has not lost by collapsing.
func (m *Machine) aloft() fixed.Q10 { return fixed.One - m.Chassis.Collapse.at(m.Falling).Drop }

// followGround sets the height of the machine's position, from where it is on the map.
func (m *Machine) followGround() {
	m.Position = m.land.Under(m.Position)
	if m.Chassis.Gait.Altitude > 0 {
		m.Position.Z = fixed.Mix(m.Position.Z, m.land.Flyway(m.Position), m.aloft()) + m.Altitude()
	}
}

// climbingPace returns the share of its speed that a machine keeps on the slope ahead of it, or behind it in reverse.
// Going down gains nothing.
func (m *Machine) climbingPace(request Rate) fixed.Q10 {
	const reach, lossPerGrade = 1500, 870 // half of its speed is left on the steepest ground
	if m.land == nil || m.Chassis.Kind == Flyer {
		return fixed.One
	}
	grade := m.land.Grade(m.Position, fixed.Direction(m.Heading, 0), reach) * fixed.Q10(fixed.Sign(request))
	return fixed.One - fixed.Scale(max(0, min(grade, land.Steepest)), lossPerGrade)
}

// foothold returns where a leg's ankle rests for a body that stands in some frame.
func (m *Machine) foothold(body *fixed.Frame, leg Leg) fixed.Vec {
	ankle := m.Chassis.legs[leg].Ankle
	at := body.Point(ankle)
	at.Z = m.land.Elevation(at) + ankle.Z
	return at
}

// bodyTilt returns how far the ground tips a machine: a truck always, and anything else as it collapses.
func (m *Machine) bodyTilt() (pitch, roll fixed.Angle) {
	share := fixed.Share(fixed.One, m.Falling, m.Chassis.Collapse.duration())
	if m.Chassis.Kind == Truck {
		share = fixed.One
	}
	if share == 0 {
		return 0, 0
	}
	pitch, roll = m.land.Tilt(m.Position, m.Heading, max(m.Chassis.Radius, 1))
	return fixed.Scale(pitch, share), fixed.Scale(roll, share)
}

// Mimic makes the machine walk as another would from where it is, so that a move can be rehearsed. It is good for nothing else.
func (m *Machine) Mimic(other *Machine) {
	m.Chassis, m.land, m.Motion, m.LegState = other.Chassis, other.land, other.Motion, other.LegState
	m.Pace, m.Nimbleness = other.Pace, other.Nimbleness
}
