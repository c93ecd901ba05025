package scene

import "scrapsiege/internal/geom"

// Forget drops all that the picture remembers of earlier updates, for when the battle has been wound back or on.
func (s *Scene) Forget() {
	const longAgo seconds = -1000 // so that what is already a wreck has burnt low
	s.traces = traces{}
	for i := range s.machines {
		m := &s.machines[i]
		clear(m.struck[:])
		m.crashed, m.escaped, m.rippled, m.grave = longAgo, 0, 0, geom.Vec{}
	}
}

// Bare reports whether sky or ground showed at a pixel of the last picture.
func (s *Scene) Bare(x, y int) bool { return s.stage.Bare(x, y) }
