package herc

import (
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Collapse is how a chassis goes down. Its feet stay where they were, and its legs fold.
type Collapse struct {
	Rate      Rate    `toml:"rate" json:"rate"`
	Keyframes []Slump `toml:"keyframes" json:"keyframes"` // the last is the wreck
	Impact    int32   `toml:"impact" json:"impact"`       // the keyframe, from 0, at whose end it hits the ground
}

// Slump is the pelvis at the end of one keyframe of a collapse.
type Slump struct {
	Drop  fixed.Q10    `toml:"drop" json:"drop"`   // share of its height lost
	Slide fixed.Length `toml:"slide" json:"slide"` // forward
	Pitch fixed.Angle  `toml:"pitch" json:"pitch"` // nose down
	Roll  fixed.Angle  `toml:"roll" json:"roll"`   // toward the worse leg
}

func (c *Collapse) check() error {
	var faults validate.List
	validate.Range(&faults, "rate", c.Rate, 10, maxRate)
	validate.Range(&faults, "its count of keyframes", len(c.Keyframes), 1, maxKeyframes)
	validate.Range(&faults, "impact", c.Impact, 0, int32(len(c.Keyframes))-1)
	for _, slump := range c.Keyframes {
		validate.Range(&faults, "drop", slump.Drop, -fixed.One, fixed.One)
		validate.Range(&faults, "slide", slump.Slide, -maxSize, maxSize)
	}
	return faults.Err()
}

func (c *Collapse) duration() int32 { return int32(len(c.Keyframes)) * keyframeTime }

// at returns the slump at a time into the collapse.
func (c *Collapse) at(time int32) Slump {
	keyframe := min(int(time/keyframeTime), len(c.Keyframes)-1)
	var from Slump
	if keyframe > 0 {
		from = c.Keyframes[keyframe-1]
	}
	to, t := c.Keyframes[keyframe], fixed.Share(fixed.One, time-int32(keyframe)*keyframeTime, keyframeTime)
	return Slump{fixed.Mix(from.Drop, to.Drop, t), fixed.Mix(from.Slide, to.Slide, t), fixed.Mix(from.Pitch, to.Pitch, t), fixed.Mix(from.Roll, to.Roll, t)}
}

// Fall plays the collapse for one update, and reports whether the machine hit the ground in it.
func (m *Machine) Fall() (impact bool) {
	c := &m.Chassis.Collapse
	if m.Falling == 0 {
		m.Speed, m.Steering, m.Stage, m.Twist.Rate, m.Elevation.Rate = 0, 0, standing, 0, 0
		for leg := range m.Chassis.LegCount() {
			m.setDown(leg)
		}
		m.FallsLeft = m.WorstLeg().isLeft()
	}
	m.Footfalls = 0
	before, impactAt := m.Falling, (c.Impact+1)*keyframeTime
	m.slumpTo(min(before+timePerUpdate(c.Rate), c.duration()))
	return before < impactAt && m.Falling >= impactAt
}

// slumpTo sets the time into the collapse. A flyer's position comes down with
// it, so that its shield and its bulk are not left in the air.
func (m *Machine) slumpTo(time int32) {
	m.Falling = time
	m.followGround()
}

// Fallen reports whether the collapse has played to its end.
func (m *Machine) Fallen() bool { return m.Falling == m.Chassis.Collapse.duration() }

// Grounded reports whether the collapse has reached its impact.
func (m *Machine) Grounded() bool { return m.Falling >= (m.Chassis.Collapse.Impact+1)*keyframeTime }

// LayDown makes the machine a wreck at once, with no impact.
func (m *Machine) LayDown() {
	m.Disabled = true
	m.slumpTo(m.Chassis.Collapse.duration())
	m.settlePose()
}
