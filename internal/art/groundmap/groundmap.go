// Package groundmap draws a battlefield from above, for the briefing and the
// cockpit: scenery over a grid, and hatching beyond the edge of the field.
package groundmap

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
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
	Lowest      fixed.Length // the height from which scenery is shown
	// Relief returns the level of scenery of some height, given the places next to it.
	Relief func(height fixed.Length, above, left fixed.Vec) float32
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
			switch height := m.Ground.SolidHeight(here); {
			case !m.Ground.Contains(here):
				level = hatching * float32((x+y)&3/3)
			case height >= m.Lowest:
				level = m.Relief(height, above, left)
			case !point(above).In(square) || !point(left).In(square):
				level = m.Line
			}
			row[m.Origin.X+x] = m.Ramp.At(level + glow)
		}
	}
}

func point(p fixed.Vec) image.Point { return image.Pt(int(p.X), int(p.Y)) }

// squareAt returns the square of the grid that holds a place.
func (m *Map) squareAt(p image.Point) image.Rectangle {
	first := image.Rect(0, 0, int(m.Grid), int(m.Grid))
	return first.Add(p.Sub(p.Mod(first)))
}
