package herc

import (
	"slices"

	"scrapsiege/internal/fixed"
)

// Motion is where a machine is, and how far through its gait.
type Motion struct {
	Position fixed.Vec   `json:"position,omitzero"`
	Heading  fixed.Angle `json:"heading,omitzero"`
	Speed    Rate        `json:"speed,omitzero"`
	Steering fixed.Q10   `json:"steering,omitzero"` // the share of the full turn being applied; positive is right
	Stage    stage       `json:"stage,omitzero"`
	Feet     ByLeg[Foot] `json:"feet,omitzero"`
	// Footfalls has bit n set if leg n landed in the last update.
	Footfalls uint8 `json:"footfalls,omitzero"`
	// Falling is the animation time since the collapse began.
	Falling int32 `json:"falling,omitzero"`

	Keyframe  uint8 `json:"keyframe,omitzero"`
	Elapsed   int32 `json:"elapsed,omitzero"`   // animation time into the keyframe
	Launching uint8 `json:"launching,omitzero"` // updates left at the launch rate
	LeadPair  uint8 `json:"lead_pair,omitzero"` // the pair of legs that plays the part of 'a'
	FallsLeft bool  `json:"falls_left,omitzero"`
}

// launchUpdates is how long a machine plays at its launch rate.
const launchUpdates = 2

// Steer changes speed and heading for one update. It moves nothing: Stride does.
func (m *Machine) Steer(request Rate, steer fixed.Q10) {
	g := &m.Chassis.Gait
	if g.TopRate == 0 {
		return
	}
	request = max(-g.ReverseRate, min(request, g.TopRate))
	request = fixed.Scale(request, [...]fixed.Q10{Healthy: fixed.One, Light: 750, Heavy: 400}[m.LegState])
	request = fixed.Scale(request, m.climbingPace(request))
	if held := m.Stage != standing && slices.Contains(g.sequence(m.Stage).Holds, int(m.Keyframe)); !held || request < m.Speed {
		m.Speed = fixed.Approach(m.Speed, request, g.Acceleration)
	}
	response := fixed.Share(fixed.One, g.Steering.Acceleration, max(g.Steering.Rate, 1))
	m.Steering = fixed.Approach(m.Steering, fixed.Limit(steer, fixed.One), response)
	if m.Stage == standing {
		m.begin(m.nextStage())
	}
	m.Heading += m.TurnRate()
}

// TurnRate returns the turn in one update. It follows the playback rate, since
// feet must step to turn: it grows up to a brisk walk, then narrows into a run.
func (m *Machine) TurnRate() fixed.Angle {
	g := &m.Chassis.Gait
	full, rate := g.Steering.Rate, m.playback()
	switch brisk := g.ExitRate; {
	case m.Stage == turning || m.Stage == stopping:
	case rate < brisk:
		full = fixed.Share(full, rate, brisk)
	case g.TopRate > brisk:
		full += fixed.Share(g.RunSteering-full, min(rate, g.TopRate)-brisk, g.TopRate-brisk)
	}
	return fixed.Scale(full, fixed.Scale(m.Steering, m.Nimbleness))
}

// playback returns the rate at which the current sequence plays.
func (m *Machine) playback() Rate {
	g := &m.Chassis.Gait
	switch {
	case m.Stage == standing:
		return 0
	case m.Stage == stopping || m.Stage == turning:
		return g.ShuffleRate
	case m.Launching > 0:
		return g.LaunchRate
	case m.Speed == 0 || (m.Speed < 0) != (m.Stage == reversing):
		return max(fixed.Abs(m.Speed), g.ExitRate)
	}
	return fixed.Abs(m.Speed)
}

// nextStage returns the stage that should follow this one at its next exit.
func (m *Machine) nextStage() stage {
	atRest := m.Stage == standing || m.Stage == stopping || m.Stage == turning
	switch {
	case m.Speed > 0 && m.Stage == standing:
		return starting
	case m.Speed != 0:
		return m.Chassis.Gait.stageFor(m.Speed)
	case m.Steering != 0 && (atRest || m.Chassis.LegCount() > 0):
		return turning
	case m.Stage == standing:
		return standing
	}
	return stopping
}

// begin starts a stage: a loop from the keyframe that suits the feet, and any other from its first.
func (m *Machine) begin(next stage) {
	m.Stage, m.Keyframe, m.Elapsed, m.Launching = next, 0, 0, 0
	if next == starting {
		m.Launching = launchUpdates
	}
	m.LeadPair = m.pairDueToStep()
	if m.Chassis.LegCount() > 0 && (next == walking || next == running || next == reversing) {
		m.Keyframe = uint8(m.Chassis.Gait.sequence(next).entry(m.stanceAhead()))
	}
}

// inTransition reports whether the machine is between two gaits: starting, stopping, or in the lead-in to a loop.
func (m *Machine) inTransition() bool {
	return m.Stage == starting || m.Stage == stopping || m.Stage != standing && int(m.Keyframe) < m.Chassis.Gait.sequence(m.Stage).LoopFrom
}

// Stride plays the gait for one update, and moves the machine by the travel of its keyframes.
func (m *Machine) Stride() {
	m.Footfalls = 0
	time := timePerUpdate(fixed.Scale(m.playback(), m.Pace))
	m.Launching -= min(m.Launching, 1)
	forward := fixed.Direction(m.Heading, 0)
	for time > 0 && m.Stage != standing {
		s := m.Chassis.Gait.sequence(m.Stage)
		step, slice := s.Steps[m.Keyframe], min(time, keyframeTime-m.Elapsed)
		before := fixed.Share(step, m.Elapsed, keyframeTime)
		m.Elapsed, time = m.Elapsed+slice, time-slice
		covered := fixed.Share(step, m.Elapsed, keyframeTime)
		m.Position = m.Position.Add(forward.Times(covered - before))
		m.swingFeet(&s.swings[m.Keyframe], slice, step-covered)
		if m.Elapsed == keyframeTime {
			m.finishKeyframe(s)
		}
	}
	m.followGround()
}

func (m *Machine) finishKeyframe(s *Sequence) {
	last := int(m.Keyframe) == len(s.Steps)-1
	next := m.nextStage()
	switch {
	case next != m.Stage && (last || slices.Contains(s.Exits, int(m.Keyframe))):
		m.begin(next)
	case last && m.Stage == stopping:
		m.begin(standing)
	default:
		m.Keyframe, m.Elapsed = uint8(s.after(int(m.Keyframe))), 0
	}
}

// Rebound undoes a stride that met an obstruction, and tries one the other way,
// no faster than the limit. Caught between two gaits, the machine halts instead.
// before is the motion after Steer, so the turn is kept.
func (m *Machine) Rebound(before *Motion, limit Rate) {
	m.Motion = *before
	backward := m.Stage == reversing
	if m.inTransition() || m.Stage == turning || !backward && m.Chassis.Gait.ReverseRate == 0 {
		m.Halt(before)
		return
	}
	m.Speed = max(min(fixed.Abs(m.Speed), limit), 1)
	if !backward {
		m.Speed = -m.Speed
	}
	m.begin(m.Chassis.Gait.stageFor(m.Speed))
	m.Stride()
}

// Halt undoes a stride, and brings the machine to a stop where it stood.
func (m *Machine) Halt(before *Motion) {
	m.Motion = *before
	m.Speed = 0
	if m.Stage != stopping {
		m.begin(stopping)
	}
	m.Stride()
	m.Position = before.Position
}

// Shift moves the whole machine over the ground, feet and all, as when it is shoved.
func (m *Machine) Shift(by fixed.Vec) {
	m.Position = m.Position.Add(by)
	m.followGround()
	for leg, spec := range m.Chassis.legs {
		m.Feet[leg].At = m.land.Under(m.Feet[leg].At.Add(by)).Add(fixed.Vec{Z: spec.Ankle.Z})
	}
	m.placeBones()
}
