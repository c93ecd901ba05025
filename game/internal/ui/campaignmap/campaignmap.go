// Package campaignmap draws the campaign map: a continent in shaded relief.
package campaignmap

import (
	"image"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// The map covers the left of the frame.
const width, height = 190, render.Height

// The map recolours the ramps that belong to an environment.
const (
	sea   = render.Sky
	snow  = render.Haze
	sand  = render.Ground
	grass = render.Rock
)

var dither = render.NewDither(.55)

// Map is the map, painted once, and the little that moves on it.
type Map struct {
	palette render.Palette
	picture [height][width]render.Ink
	inland  field // distance from the shore; negative at sea
	embers  []image.Point
}

// New paints the library's continent.
func New(m *storyart.Map, palette *render.Palette) *Map {
	a := &Map{palette: *palette}
	a.palette.SetRamp(sea, m.Sea)
	a.palette.SetRamp(snow, m.Snow)
	a.palette.SetRamp(sand, m.Sand)
	a.palette.SetRamp(grass, m.Grass)
	a.paint(m)
	return a
}

// Draw fills columns 0 to 189 of a frame, and sets its palette.
func (a *Map) Draw(f *render.Frame, seconds float32) {
	f.Palette = &a.palette
	for y := range height {
		copy(f.Pix[y][:], a.picture[y][:])
		for x := range width {
			// Lines of swell run in toward the shore.
			const swellReach, wavelength = 8, 4.5
			if out := -a.inland[y][x]; out > 1 && out < swellReach && geom.Frac(out/wavelength+seconds*.16) < .22 {
				f.Shift(x, y, int(5.5*(1-out/swellReach)*noise.Flat(float32(x)/7, float32(y)/6+seconds*.1, 1)+.6))
			}
		}
	}
	for _, p := range a.embers {
		f.Shift(p.X, p.Y, int(5*noise.Flat(float32(p.X+p.Y)/9, seconds*.8, 2))-2)
	}
}
