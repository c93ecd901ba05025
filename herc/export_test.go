package herc

// Stage lets tests follow the gait.
type Stage = stage

// The stages.
const (
	Standing, Starting, Walking, Running = standing, starting, walking, running
	Stopping, Reversing, Turning         = stopping, reversing, turning
)
