package cockpit

import (
	"image"

	"scrapsiege/herc"
	"scrapsiege/render"
)

// figureParts is the small figure in the shield gauge, seen from behind. Each part shows the worst of some sections.
var figureParts = [...]struct {
	box      image.Rectangle // from the figure's middle
	sections []herc.Section
}{
	{render.Box(-2, -5, 4, 2), []herc.Section{herc.FrontCockpit, herc.RearCockpit}},
	{render.Box(-2, -2, 4, 3), []herc.Section{herc.Torso}},
	{render.Box(-5, -3, 2, 4), []herc.Section{herc.LeftBracket, herc.LeftShoulder}},
	{render.Box(3, -3, 2, 4), []herc.Section{herc.RightBracket, herc.RightShoulder}},
	{render.Box(-3, 2, 2, 3), []herc.Section{herc.LeftThigh, herc.LeftShin, herc.LeftFoot, herc.RearLeftThigh, herc.RearLeftShin, herc.RearLeftFoot}},
	{render.Box(1, 2, 2, 3), []herc.Section{herc.RightThigh, herc.RightShin, herc.RightFoot, herc.RearRightThigh, herc.RearRightShin, herc.RearRightFoot}},
}

// drawFigure shows the pilot's own damage. A critical part blinks. It goes grey when no screen could show the same.
func (g *gauges) drawFigure(f *render.Frame, middle image.Point) {
	blind := g.now < gaugesUp || g.sensors.out(0) && g.sensors.out(1)
	for _, part := range figureParts {
		worst := herc.Perfect
		for _, section := range part.sections {
			worst = min(worst, herc.ConditionOf(g.self.Grade(section)))
		}
		ink := g.healthInk(worst)
		switch {
		case blind:
			ink = render.Steel.At(.3)
		case bandOf(worst) == criticalBand && g.blink():
			ink = render.Red.At(.85)
		}
		f.Fill(part.box.Add(middle), ink)
	}
}
