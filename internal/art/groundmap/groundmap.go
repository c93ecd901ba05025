// Package groundmap draws a battlefield from above, for the briefing and the
// cockpit: shaded hills with contours, water and scenery over a grid, and hatching beyond the edge of the field.
package groundmap

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Map is one view of the ground. Its levels are on Ramp, from 0 to 1.
type Map struct {
	Ground *combat.Ground
	// Origin is the pixel from which the hatching, and the arguments of Places and Glow, are counted.
	Origin image.Point
	// Places returns the place under a pixel, and those under two of its neighbours.
	Places func(x, y int) (here, above, left fixed.Vec)

	Ramp        render.Ramp
	Grid        fixed.Length // between lines
	Floor, Line float32      // the levels of open ground and of the grid
	// Glow, which may be nil, returns a level to add to a whole row.
	Glow func(y int) float32
}

// Draw fills an area, which must lie within the frame. It allocates nothing.
func (m *Map) Draw(f *render.Frame, area image.Rectangle) {
	const hatching = .14
	area = area.Sub(m.Origin)
	var square image.Rectangle // kept from pixel to pixel, because finding it takes two divisions
	for y := area.Min.Y; y < area.Max.Y; y++ {
		glow, row := float32(0), &f.Pix[m.Origin.Y+y]
		if m.Glow != nil {
			glow = m.Glow(y)
		}
		for x := area.Min.X; x < area.Max.X; x++ {
			here, above, left := m.Places(x, y)
			if !point(here).In(square) {
				square = m.squareAt(point(here))
			}
			level := m.Floor
			if !point(above).In(square) || !point(left).In(square) {
				level = m.Line
			}
			ramp := m.Ramp
			switch {
			case !m.Ground.Contains(here):
				level = hatching * float32((x+y)&3/3)
			case m.Ground.Land.Wet(here) && m.Ground.Passable(here, 0):
				ramp, level = render.Blue, .42
			case m.Ground.Land.Wet(here):
				ramp, level = render.Blue, .24
			case !m.Ground.Passable(here, 0):
				level = m.obstacle(here, above, left)
			case m.Ground.Land != nil:
				level += m.relief(here, above, left)
			}
			row[m.Origin.X+x] = ramp.At(level + glow)
		}
	}
}

// contour is the height between two contour lines: about enough to hide a machine's legs.
const contour fixed.Length = 2500

// relief returns the level that open land adds: more for high ground, for a slope that faces the top left, and on a contour.
func (m *Map) relief(here, above, left fixed.Vec) float32 {
	const perUnit, perGrade, line = .1 / 5000, .5, .1
	height, up, aside := m.Ground.Elevation(here), m.Ground.Elevation(above), m.Ground.Elevation(left)
	grade := float32(2*height-up-aside) / float32(max(above.Sub(here).Estimate(), 1))
	level := .08 + geom.Clamp(float32(height)*perUnit, -.06, .12) + geom.Clamp(grade*perGrade, -.12, .2)
	// Contours count from below any ground, and from between two of them, so that a plain at Z=0 is not speckled.
	band := func(h fixed.Length) fixed.Length { return (h + 16*contour + contour/2) / contour }
	if band(height) != band(up) || band(height) != band(aside) {
		level += line
	}
	return level
}

// obstacle returns the level of a cliff or of scenery. Both are bright, and brightest where they face the top left.
func (m *Map) obstacle(here, above, left fixed.Vec) float32 {
	top := func(p fixed.Vec) fixed.Length { return m.Ground.Elevation(p) + m.Ground.SolidHeight(p) }
	grade := float32(2*top(here)-top(above)-top(left)) / float32(max(above.Sub(here).Estimate(), 1))
	return .52 + geom.Clamp(grade*.08, -.08, .24)
}

func point(p fixed.Vec) image.Point { return image.Pt(int(p.X), int(p.Y)) }

// squareAt returns the square of the grid that holds a place.
func (m *Map) squareAt(p image.Point) image.Rectangle {
	first := image.Rect(0, 0, int(m.Grid), int(m.Grid))
	return first.Add(p.Sub(p.Mod(first)))
}
