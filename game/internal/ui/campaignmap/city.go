package campaignmap

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

// paintGround lays the ash that the city stands in.
func (a *Map) paintGround(m *storyart.Map) {
	for y := range height {
		pageyield.Yield()
		for x := range width {
			a.paintAsh(m, x, y)
		}
	}
}

// paintRuins gives each plot of the city a broken building, a crater or nothing, from the back to the front.
func (a *Map) paintRuins(m *storyart.Map) {
	const plotWidth, plotDepth = 7, 5
	for row := range height / plotDepth {
		for column := range width / plotWidth {
			x := column*plotWidth + row%2*plotWidth/2 + int(3*noise.Hash(column, row, 25))
			y := row*plotDepth + int(3*noise.Hash(column, row, 26))
			switch depth, lot := cityDepth(m, x, y), noise.Hash(column, row, 27); {
			case depth < 1 || a.inland.at(x+2, y) < 3:
			case lot < .12:
				a.paintCrater(x+2, y-1, heatAt(m, x, y))
			case lot < .36 || nearest(m.Roads, geom.Path.Distance, float32(x+2), float32(y-2)) < 3:
			default:
				a.paintRuin(x, y, geom.Sat(depth/20), heatAt(m, x, y))
			}
		}
	}
}

// cityDepth returns how many pixels a point is inside the city's ragged edge.
func cityDepth(m *storyart.Map, x, y int) float32 {
	return within(m.Cities, x, y) + 12*grain(x, y, 9, 17)
}

// heatAt is 1 in the middle of the heart, 0 at its edge, and negative beyond.
func heatAt(m *storyart.Map, x, y int) float32 {
	return within([]storyart.Region{m.Heart}, x, y)/m.Heart[2] + .5*grain(x, y, 6, 18)
}

func (a *Map) paintAsh(m *storyart.Map, x, y int) {
	depth, speck := cityDepth(m, x, y), noise.Hash(x, y, 19)
	switch {
	case a.inland[y][x] < 1 || depth < -4:
	case depth < 4*speck-2: // the country round it is scorched
		a.picture[y][x] = a.picture[y][x].Shifted(-2)
	case heatAt(m, x, y) > .15:
		a.picture[y][x] = render.Fire.At(.34 * heatAt(m, x, y) * (.5 + speck))
	case speck > .93: // rubble
		a.picture[y][x] = render.Steel.At(.52)
	default:
		a.picture[y][x] = dither.Ink(render.Steel.Shade(.33+.24*grain(x, y, 7, 20)), x, y)
	}
}

// set paints a pixel, if it is on the land.
func (a *Map) set(x, y int, ink render.Ink) {
	if x >= 0 && x < width && y >= 0 && y < height && a.inland[y][x] > 0 {
		a.picture[y][x] = ink
	}
}

// paintCrater digs one, whose far wall is in shadow. Those near the heart still glow.
func (a *Map) paintCrater(x, y int, heat float32) {
	for dy := -2; dy <= 2; dy++ {
		for dx := -4; dx <= 4; dx++ {
			switch out := geom.Hypot(float32(dx)/4, float32(dy)/2.4); {
			case out > 1:
			case out > .68 && dy >= 0:
				a.set(x+dx, y+dy, render.Steel.At(.56))
			case out < .6 && dy == 0 && heat > -.6:
				a.set(x+dx, y+dy, render.Fire.At(.25))
			default:
				a.set(x+dx, y+dy, render.Steel.At(.12))
			}
		}
	}
}

// paintRuin stands a building on a point, lit from the left, with its top broken off on a slant. It is taller downtown.
func (a *Map) paintRuin(left, foot int, downtown, heat float32) {
	chance := func(seed int) float32 { return noise.Hash(left, foot, seed) }
	front, side := 3+2*int(1.6*chance(28)), 2
	tall, slant := 3+(2+14*downtown)*chance(29)*chance(29)+3*downtown, 2.4*chance(30)-1.2
	wall := .58 + .24*chance(31) - .3*geom.Sat(heat+.3)
	for dx := range front + side {
		x := left + dx
		top := max(int(tall+slant*float32(dx-2)-2.5*noise.Hash(x, foot, 32)), 1)
		a.set(x+2, foot+1, render.Steel.At(.17))
		for up := range top {
			ink := render.Steel.At(wall)
			switch window := dx < front && dx%2 == 1 && up%2 == 1; {
			case dx >= front:
				ink = render.Steel.At(wall * .42)
			case up == top-1:
				ink = render.Steel.At(wall + .2)
			case window && noise.Hash(x, foot-up, 33) < max(heat+.55, .07):
				ink = render.Fire.At(.62)
			case window:
				ink = render.Steel.At(.1)
			}
			a.set(x, foot-up, ink)
		}
	}
}
