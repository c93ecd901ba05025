package herc

import (
	"slices"

	"scrapsiege/internal/fixed"
)

// Motion is where a machine is, and how far through its gait.
type Motion struct {
	Position fixed.Vec
	Heading  fixed.Angle
	Speed    Rate
	steering fixed.Q10 // the share of the full turn being applied; positive is right
	stage    stage
	Feet     [MaxLegs]Foot
	// Footfalls has bit n set if leg n landed in the last update.
	Footfalls uint8
	// falling is the animation time since the collapse began.
	falling int32

	keyframe  uint8
	elapsed   int32 // animation time into the keyframe
	launching uint8 // updates left at the launch rate
	leadPair  uint8 // the pair of legs that plays the part of 'a'
	fallsLeft bool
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
	if held := m.stage != standing && slices.Contains(g.sequence(m.stage).Holds, int(m.keyframe)); !held || request < m.Speed {
		m.Speed = fixed.Approach(m.Speed, request, g.Acceleration)
	}
	response := fixed.Share(fixed.One, g.Steering.Acceleration, max(g.Steering.Rate, 1))
	m.steering = fixed.Approach(m.steering, fixed.Limit(steer, fixed.One), response)
	if m.stage == standing {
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
	case m.stage == turning || m.stage == stopping:
	case rate < brisk:
		full = fixed.Share(full, rate, brisk)
	case g.TopRate > brisk:
		full += fixed.Share(g.RunSteering-full, min(rate, g.TopRate)-brisk, g.TopRate-brisk)
	}
	return fixed.Scale(full, m.steering)
}

// playback returns the rate at which the current sequence plays.
func (m *Machine) playback() Rate {
	g := &m.Chassis.Gait
	switch {
	case m.stage == standing:
		return 0
	case m.stage == stopping || m.stage == turning:
		return g.ShuffleRate
	case m.launching > 0:
		return g.LaunchRate
	case m.Speed == 0 || (m.Speed < 0) != (m.stage == reversing):
		return max(fixed.Abs(m.Speed), g.ExitRate)
	}
	return fixed.Abs(m.Speed)
}

// nextStage returns the stage that should follow this one at its next exit.
func (m *Machine) nextStage() stage {
	atRest := m.stage == standing || m.stage == stopping || m.stage == turning
	switch {
	case m.Speed > 0 && m.stage == standing:
		return starting
	case m.Speed != 0:
		return m.Chassis.Gait.stageFor(m.Speed)
	case m.steering != 0 && (atRest || m.Chassis.LegCount() > 0):
		return turning
	case m.stage == standing:
		return standing
	}
	return stopping
}

// begin starts a stage: a loop from the keyframe that suits the feet, and any other from its first.
func (m *Machine) begin(next stage) {
	m.stage, m.keyframe, m.elapsed, m.launching = next, 0, 0, 0
	if next == starting {
		m.launching = launchUpdates
	}
	m.leadPair = m.pairDueToStep()
	if m.Chassis.LegCount() > 0 && (next == walking || next == running || next == reversing) {
		m.keyframe = uint8(m.Chassis.Gait.sequence(next).entry(m.stanceAhead()))
	}
}

// inTransition reports whether the machine is between two gaits: starting, stopping, or in the lead-in to a loop.
func (m *Machine) inTransition() bool {
	return m.stage == starting || m.stage == stopping || m.stage != standing && int(m.keyframe) < m.Chassis.Gait.sequence(m.stage).LoopFrom
}

// Stride plays the gait for one update, and moves the machine by the travel of its keyframes.
func (m *Machine) Stride() {
	m.Footfalls = 0
	time := timePerUpdate(m.playback())
	m.launching -= min(m.launching, 1)
	forward := fixed.Direction(m.Heading, 0)
	for time > 0 && m.stage != standing {
		s := m.Chassis.Gait.sequence(m.stage)
		step, slice := s.Steps[m.keyframe], min(time, keyframeTime-m.elapsed)
		before := fixed.Share(step, m.elapsed, keyframeTime)
		m.elapsed, time = m.elapsed+slice, time-slice
		covered := fixed.Share(step, m.elapsed, keyframeTime)
		m.Position = m.Position.Add(forward.Times(covered - before))
		m.swingFeet(&s.swings[m.keyframe], slice, step-covered)
		if m.elapsed == keyframeTime {
			m.finishKeyframe(s)
		}
	}
}

func (m *Machine) finishKeyframe(s *Sequence) {
	last := int(m.keyframe) == len(s.Steps)-1
	next := m.nextStage()
	switch {
	case next != m.stage && (last || slices.Contains(s.Exits, int(m.keyframe))):
		m.begin(next)
	case last && m.stage == stopping:
		m.begin(standing)
	default:
		m.keyframe, m.elapsed = uint8(s.after(int(m.keyframe))), 0
	}
}

// Rebound undoes a stride that met an obstruction, and tries one the other way,
// no faster than the limit. Caught between two gaits, the machine halts instead.
// before is the motion after Steer, so the turn is kept.
func (m *Machine) Rebound(before *Motion, limit Rate) {
	m.Motion = *before
	backward := m.stage == reversing
	if m.inTransition() || m.stage == turning || !backward && m.Chassis.Gait.ReverseRate == 0 {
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
	if m.stage != stopping {
		m.begin(stopping)
	}
	m.Stride()
	m.Position = before.Position
}
