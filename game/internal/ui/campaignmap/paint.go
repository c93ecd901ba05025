package campaignmap

import (
	"image"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

func (a *Map) paint(m *storyart.Map) {
	a.inland = *newField(func(x, y int) float32 {
		u, v := float32(x), float32(y)
		d := nearest(m.Shores, geom.Path.EdgeDistance, u, v)
		if !enclosed(m.Shores, u, v) {
			d = -d
		}
		return d + 8*grain(x, y, 9, 5) + 4*grain(x, y, 3.5, 21) + 1
	})
	relief := newField(func(x, y int) float32 { return elevation(m, x, y) * geom.Smooth(-1, 6, a.inland[y][x]) })
	for y := range height {
		pageyield.Yield()
		for x := range width {
			shade := a.water(m, x, y)
			if a.inland[y][x] > 0 {
				shade = a.land(m, relief, x, y)
			}
			a.picture[y][x] = dither.Ink(shade, x, y)
		}
	}
	a.paintGround(m)
	a.paintLines(m)
	a.paintRuins(m)
	for y, row := range a.picture {
		for x, ink := range row {
			if ink.Ramp() == render.Fire {
				a.embers = append(a.embers, image.Pt(x, y))
			}
		}
	}
}

// elevation is the height of the land, in pixels.
func elevation(m *storyart.Map, x, y int) float32 {
	const foothills, summit = 14, 11
	near := geom.Sat(1 - (nearest(m.Ranges, geom.Path.Distance, float32(x), float32(y))+8*grain(x, y, 11, 6))/foothills)
	crests := 1 - 3.4*geom.Abs(grain(x, y, 11, 7))
	hills := geom.Mix(6, 2.8, geom.Smooth(-8, 4, max(within(m.Deserts, x, y), within(m.Ice, x, y))))
	return 1 + hills*grain(x, y, 15, 8) + summit*near*near*(.35+.65*crests)
}

// water shades the sea by its depth, under floes, a graticule and the shadow of the land.
func (a *Map) water(m *storyart.Map, x, y int) render.Shade {
	const graticule = 30
	out := -a.inland[y][x]
	if pack := (within(m.Ice, x, y)+14)/70 - out/45; out > 1.5 && noise.Flat(float32(x)/2.4, float32(y)/1.7, 22) > 1-min(pack, .34) {
		return snow.Shade(.3 + .6*pack)
	}
	level := .22 + .44*geom.Exp(-out/6.5) + .12*grain(x, y, 22, 9)
	switch {
	case a.inland.at(x-1, y-2) > 0:
		level -= .24
	case out < 1:
		level += .2
	case out > 4 && (x%graticule == 10 || y%(graticule*5/6) == 10):
		level += .07
	}
	return sea.Shade(level)
}

// land shades the ground by what covers it, lit from the top left.
func (a *Map) land(m *storyart.Map, relief *field, x, y int) render.Shade {
	high := relief[y][x]
	light := geom.Clamp((relief.at(x+1, y)-relief.at(x-1, y)+relief.at(x, y+1)-relief.at(x, y-1))*.105, -.26, .3)
	ragged, speck := 20*grain(x, y, 12, 10), noise.Hash(x, y, 11)-.5
	desert := within(m.Deserts, x, y) + ragged + 5*speck
	ice := within(m.Ice, x, y) + ragged + 2*speck + high*.7
	switch {
	case ice > 0 || high > 7.5+2*speck && desert < -12 && y < height/2:
		crevasse := geom.Smooth(.02, 0, geom.Abs(grain(x, y, 20, 12)))
		return snow.Shade(.66 + light*1.25 - .09*crevasse)
	case desert > 0:
		// A dune rises slowly, and drops sharply on its lee side.
		dune := geom.Frac(float32(x)/13+float32(y)/5.5+2.6*grain(x, y, 15, 13)) - .5
		return sand.Shade(.58 + light + .17*dune*geom.Smooth(-.12, .1, grain(x, y, 26, 14))*geom.Smooth(4, 2, high) - .08*geom.Smooth(7, 0, desert))
	case high > 4+2*speck:
		return render.Khaki.Shade(.42 + light*1.2)
	case a.inland[y][x] < .9:
		return sand.Shade(.62 + light)
	case ice > -6:
		return render.Cast.Shade(.6 + light + ice*-.01)
	case desert > -7:
		return render.Olive.Shade(.62 + light)
	case within(m.Forests, x, y)+ragged*1.3+9*grain(x, y, 4, 24) > 0:
		// Staggered crowns, each lit on one corner.
		crown := [2][3]float32{{.14, .03, -.08}, {0, -.06, -.13}}[y%2][(x+int(3*noise.Hash(x/9, y/2, 23)))%3]
		return grass.Shade(.4 + light*.9 + crown*(1+speck))
	case within(m.Farms, x, y)+ragged/2 > 0:
		plot := noise.Hash((x+y/3)/5, (y-x/4+width)/4, 15)
		if plot > .78 {
			return sand.Shade(.26 + .35*plot + light*.5)
		}
		return grass.Shade(.55 + .42*plot + light*.5)
	}
	return grass.Shade(.64 + light + .14*grain(x, y, 6, 16))
}

// paintLines draws the rivers, which widen as they go, and the roads over them.
func (a *Map) paintLines(m *storyart.Map) {
	for _, river := range m.Rivers {
		trace(river, 6, func(x, y int, along float32) {
			if along > .4 {
				a.set(x, y+1, sea.At(.5))
			}
			a.set(x, y, sea.At(.7))
		})
	}
	for _, road := range m.Roads {
		trace(road, 3, func(x, y int, _ float32) {
			ink := render.Khaki.At(.55)
			if under := a.picture[y][x]; under.Ramp() == sand || under.Ramp() == snow {
				ink = sand.At(.3)
			}
			a.set(x, y, ink)
		})
	}
}
