package cockpit

import (
	"scrapsiege/render"
)

func (s surface) localMap() {
	scope, plot := s.scope(), plotter{s.instrument}
	plot.ground(s.f, &scope)
	plot.goals(s.f, &scope, false)
	plot.actors(s.f, &scope, 0)
	s.write(1, screenHeight-6, render.Right, numeral(radarRanges[s.switches.radarRange].Metres()), s.ramp.At(.85))
}
