package herc

import "scrapsiege/internal/fixed"

// Stage lets tests follow the gait.
type Stage = stage

// The stages.
const (
	Standing, Starting, Walking, Running = standing, starting, walking, running
	Stopping, Reversing, Turning         = stopping, reversing, turning
)

// Stage returns the sequence that is playing.
func (m *Motion) Stage() Stage { return m.stage }

// Airborne reports whether the foot has left the ground.
func (f *Foot) Airborne() bool { return f.airborne > 0 }

// Lift returns the share of the gait's full lift that the foot is at.
func (f *Foot) Lift() fixed.Q10 { return f.lift }

// Spin lets tests read and set how long an ELF has been spinning up.
func (m *Mount) Spin() *fixed.Countdown { return &m.spin }
