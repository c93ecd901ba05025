package herc

import "scrapsiege/internal/fixed"

// Pose is where every bone is in the world at one moment.
type Pose struct {
	Position fixed.Vec
	Heading  fixed.Angle
	Bones    [BoneCount]fixed.Frame
}

// Repose moves the bones to suit the machine's state, and keeps the old pose as Prior.
func (m *Machine) Repose() {
	m.Prior = m.Pose
	m.pose()
}

// settlePose poses the machine as if it had always stood so.
func (m *Machine) settlePose() {
	m.pose()
	m.Prior = m.Pose
}

// BoneAt returns a bone a fraction of the way from the prior pose to the present one.
func (m *Machine) BoneAt(b Bone, blend fixed.Q10) fixed.Frame {
	if m.Prior.Bones[b] == m.Pose.Bones[b] {
		return m.Pose.Bones[b]
	}
	return m.Prior.Bones[b].Mix(&m.Pose.Bones[b], blend)
}

func (m *Machine) pose() {
	for leg := range m.Chassis.LegCount() {
		m.Limp[leg] = m.limp(leg)
	}
	m.placeBones()
}

// placeBones works the pose out from the motion, the joints and the limp.
func (m *Machine) placeBones() {
	p, c := &m.Pose, m.Chassis
	p.Position, p.Heading = m.Position, m.Heading
	pelvis := m.pelvis()
	p.Bones[PelvisBone] = pelvis
	torso := pelvis.Yawed(m.Twist.Angle)
	torso.Origin = pelvis.Point(c.Waist)
	p.Bones[TorsoBone] = torso
	guns := torso.Pitched(m.Elevation.Angle)
	for slot := range c.Mounts {
		guns.Origin = torso.Point(c.Mounts[slot].At)
		p.Bones[Slot(slot).Bone()] = guns
	}
	for leg := range c.LegCount() {
		m.poseLeg(leg, &pelvis)
	}
}

// limp returns how much a leg is favoured: 0 unless it is the worst of an impaired set.
func (m *Machine) limp(leg Leg) fixed.Q10 {
	if m.LegState == Healthy || leg != m.WorstLeg() {
		return 0
	}
	return [...]fixed.Q10{Light: 550, Heavy: 850}[m.LegState]
}

// ankle returns where a leg's ankle is. A lame foot drags low.
func (m *Machine) ankle(leg Leg) fixed.Vec {
	foot := &m.Feet[leg]
	lift := fixed.Scale(fixed.Scale(m.Chassis.Gait.Lift, foot.Lift), fixed.One-m.Limp[leg])
	return foot.At.Add(fixed.Vec{Z: lift})
}

// pelvis rises and sways over the planted foot, lurches when that foot is lame,
// and never stands higher than every leg can reach.
func (m *Machine) pelvis() fixed.Frame {
	g := &m.Chassis.Gait
	height, pitch, roll := g.Height, -fixed.Share(g.Lean, m.Speed, max(g.TopRate, 1)), fixed.Angle(0)
	if m.Chassis.Kind == Flyer {
		roll = -fixed.Scale(g.Sway, m.Steering)
	}
	for leg := range m.Chassis.LegCount() {
		outward := fixed.Angle(1) // the roll that raises this leg's side
		if leg.isLeft() {
			outward = -1
		}
		if leg < 2 {
			height += fixed.Scale(g.Bob, m.Feet[leg].Lift)
			roll += outward * fixed.Scale(g.Sway, m.Feet[leg].Lift)
		}
		const lurch = 1500 // angle units, with all the weight on a useless leg
		burden := fixed.Scale(m.Feet[leg^1].Lift*3/4+fixed.One/4, m.Limp[leg])
		height -= fixed.Scale(g.Height/7, burden)
		roll -= outward * fixed.Scale[fixed.Angle](lurch, burden)
	}

	at := m.Position.Add(fixed.Vec{Z: height})
	if m.Falling > 0 {
		slump := m.Chassis.Collapse.at(m.Falling)
		at = at.Add(fixed.Direction(m.Heading, 0).Times(slump.Slide))
		at.Z += m.land.Elevation(at) - m.land.Elevation(m.Position)
		at.Z -= fixed.Scale(height, slump.Drop)
		pitch -= slump.Pitch
		if m.FallsLeft {
			slump.Roll = -slump.Roll
		}
		roll -= slump.Roll
	}
	groundPitch, groundRoll := m.bodyTilt()
	pelvis := fixed.Facing(at, m.Heading, pitch+groundPitch).Rolled(roll + groundRoll)
	pelvis.Origin.Z -= min(m.overreach(&pelvis), g.Height/2)
	return pelvis
}

// overreach returns how far a pelvis must sink for every leg to reach its foot.
func (m *Machine) overreach(pelvis *fixed.Frame) (most fixed.Length) {
	for leg, spec := range m.Chassis.legs {
		span := pelvis.Point(spec.Hip).Sub(m.ankle(Leg(leg)))
		reach := int64(spec.Thigh+spec.Shin) * 63 / 64 // a knee that locks straight would snap
		x, y := int64(span.X), int64(span.Y)
		most = max(most, span.Z-fixed.Length(fixed.Sqrt(reach*reach-x*x-y*y)))
	}
	return most
}

// poseLeg bends a leg between its hip and its foot. A thigh or shin runs down
// its bone's -Z, with +Y toward the front of the machine or, on a splayed leg, outward.
func (m *Machine) poseLeg(leg Leg, pelvis *fixed.Frame) {
	spec, foot := &m.Chassis.legs[leg], &m.Feet[leg]
	hip, ankle := pelvis.Point(spec.Hip), m.ankle(leg)
	down := ankle.Sub(hip).Unit()
	thigh, shin := int64(spec.Thigh), int64(spec.Shin)
	span := max(min(int64(ankle.Sub(hip).Length()), thigh+shin), 1)
	along := max(-thigh, min((thigh*thigh-shin*shin+span*span)/(2*span), thigh))

	// The knee points midway between the way the body faces and the way the foot does.
	facing := fixed.Upright(fixed.Vec{}, fixed.Mix(m.Heading, foot.Heading, fixed.One/2))
	across := down.Cross(facing.Point(spec.Bend)).Unit()
	knee := hip.Add(down.Times(fixed.Length(along))).Add(across.Cross(down).Times(fixed.Length(fixed.Sqrt(thigh*thigh - along*along))))
	if spec.Bend.Y < 0 && spec.Bend.Z < -spec.Bend.Y {
		across = fixed.Vec{}.Sub(across)
	}
	limb := func(from, to fixed.Vec) fixed.Frame {
		up := from.Sub(to).Unit()
		return fixed.Frame{Origin: from, X: across, Y: up.Cross(across), Z: up}
	}
	thighBone, shinBone, footBone := leg.Bones()
	m.Pose.Bones[thighBone], m.Pose.Bones[shinBone] = limb(hip, knee), limb(knee, ankle)
	const sole = 600 // from the ankle to the toe, about
	pitch, roll := m.land.Tilt(ankle, foot.Heading, sole)
	m.Pose.Bones[footBone] = fixed.Facing(ankle, foot.Heading, pitch-fixed.Scale(fixed.Scale(m.Chassis.Gait.Tip, foot.Lift), fixed.One-m.Limp[leg])).Rolled(roll)
}

// Lowered returns the pose moved down by some height, so that a machine on a hill can be shown on the plane.
func (p Pose) Lowered(by fixed.Length) Pose {
	p.Position.Z -= by
	for bone := range p.Bones {
		p.Bones[bone].Origin.Z -= by
	}
	return p
}
