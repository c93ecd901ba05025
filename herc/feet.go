package herc

import "scrapsiege/internal/fixed"

// Foot is where an ankle is in the world. Nothing moves a planted foot, so it cannot slide.
type Foot struct {
	At      fixed.Vec   `json:"at,omitzero"` // at its resting height, even in the air
	Heading fixed.Angle `json:"heading,omitzero"`
	Lift    fixed.Q10   `json:"lift,omitzero"` // share of the gait's full lift
	// Airborne is the animation time since it left the ground; 0 while planted.
	Airborne int32 `json:"airborne,omitzero"`
}

// pair returns which of the two alternating sets of feet a leg belongs to.
func (l Leg) pair() uint8 { return uint8(l^l>>1) & 1 }

// plantFeet stands every foot at its rest.
func (m *Machine) plantFeet() {
	body := fixed.Upright(m.Position, m.Heading)
	for leg := range m.Chassis.LegCount() {
		m.Feet[leg] = Foot{At: m.foothold(&body, leg), Heading: m.Heading}
	}
}

// pairDueToStep returns the pair that is in the air, or else the one that is
// further from where the present stage would put it down.
func (m *Machine) pairDueToStep() uint8 {
	if left, right := m.Feet[0].Airborne, m.Feet[1].Airborne; left != right {
		return choose(left > right)
	}
	var due fixed.Vec
	if m.Stage != standing {
		due.Y = m.Chassis.Gait.sequence(m.Stage).Steps[0]
	}
	var astray [2]fixed.Length
	for leg := range m.Chassis.LegCount() {
		astray[leg.pair()] += m.footOffset(leg).Sub(due).Length()
	}
	return choose(astray[0] >= astray[1])
}

func choose(left bool) uint8 {
	if left {
		return 0
	}
	return 1
}

// footOffset returns where a foot is from its rest, in the body's own space.
func (m *Machine) footOffset(leg Leg) fixed.Vec {
	body := fixed.Upright(m.Position, m.Heading)
	return body.Local(m.Feet[leg].At).Sub(m.Chassis.legs[leg].Ankle).Level()
}

// stanceAhead returns how far the pair that plays 'b' stands ahead of its rest.
// A diagonal pair's mean is taken, which a turn does not disturb.
func (m *Machine) stanceAhead() (ahead fixed.Length) {
	legs := m.Chassis.LegCount()
	for leg := range legs {
		if leg.pair() != m.LeadPair {
			ahead += m.footOffset(leg).Y / fixed.Length(legs/2)
		}
	}
	return ahead
}

// swingFeet moves each lifted foot its share of the way to where it will land.
// The aim is taken afresh each time, so a step survives a turn or a change of gait.
// slice is the animation time just played, and travel what is left of the keyframe's.
func (m *Machine) swingFeet(swings *[2]swing, slice int32, travel fixed.Length) {
	for leg := range m.Chassis.LegCount() {
		foot, swing := &m.Feet[leg], &swings[leg.pair()^m.LeadPair]
		if !swing.lifted {
			m.setDown(leg)
			continue
		}
		// A foot is set down turned into the bend, as the body will go on turning over it.
		const updatesAhead = 2
		heading := m.Heading + m.TurnRate()*updatesAhead
		ahead := fixed.Direction(m.Heading, 0).Times(travel + swing.travel + swing.reach)
		landing := fixed.Upright(m.Position.Add(ahead), heading)
		remaining := keyframeTime - m.Elapsed + swing.keyframes*keyframeTime
		share := fixed.Share(fixed.One, slice, slice+remaining)

		foot.At = m.land.Under(foot.At.Mix(m.foothold(&landing, leg), share)).Add(fixed.Vec{Z: m.Chassis.legs[leg].Ankle.Z})
		foot.Heading = fixed.Mix(foot.Heading, heading, share)
		foot.Airborne += slice
		arc := fixed.Angle(fixed.Share(2*int32(fixed.QuarterTurn)-1, foot.Airborne, foot.Airborne+remaining))
		foot.Lift = fixed.Share(fixed.One, arc.Sin(), fixed.Unit)
		if remaining == 0 {
			m.setDown(leg)
		}
	}
}

func (m *Machine) setDown(leg Leg) {
	if foot := &m.Feet[leg]; foot.Airborne > 0 {
		foot.Airborne, foot.Lift = 0, 0
		m.Footfalls |= 1 << leg
	}
}
