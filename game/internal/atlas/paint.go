package atlas

import (
	"image"

	"scrapsiege/assets"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/noise"
	"scrapsiege/render"
)

func (a *Atlas) paint(m *assets.Map) {
	a.inland = *newField(func(x, y int) float32 {
		u, v := float32(x), float32(y)
		d := distance(m.Shores, u, v, true)
		if !enclosed(m.Shores, u, v) {
			d = -d
		}
		return d + 9*grain(x, y, 8, 5) + .5
	})
	relief := newField(func(x, y int) float32 { return elevation(m, x, y) * geom.Smooth(-1, 6, a.inland[y][x]) })
	for y := range height {
		for x := range width {
			shade := a.water(x, y)
			if a.inland[y][x] > 0 {
				shade = a.land(m, relief, x, y)
			}
			a.picture[y][x] = dither.Ink(shade, x, y)
		}
	}
	a.paintCity(m)
	a.paintLines(m)
}

// elevation is the height of the land, in pixels.
func elevation(m *assets.Map, x, y int) float32 {
	const foothills, summit = 14, 11
	near := geom.Sat(1 - (distance(m.Ranges, float32(x), float32(y), false)+8*grain(x, y, 11, 6))/foothills)
	crests := 1 - 3.4*geom.Abs(grain(x, y, 10, 7))
	return 1 + 3.6*grain(x, y, 17, 8) + summit*near*near*(.35+.65*crests)
}

// water shades the sea by its depth, under a graticule and the shadow of the land.
func (a *Atlas) water(x, y int) render.Shade {
	const graticule = 30
	out := -a.inland[y][x]
	level := .2 + .42*geom.Exp(-out/5.5) + .12*grain(x, y, 22, 9)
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
func (a *Atlas) land(m *assets.Map, relief *field, x, y int) render.Shade {
	high := relief[y][x]
	light := geom.Clamp((relief.at(x+1, y)-relief.at(x-1, y)+relief.at(x, y+1)-relief.at(x, y-1))*.105, -.34, .34)
	ragged, speck := 20*grain(x, y, 12, 10), noise.Hash(x, y, 11)-.5
	desert := within(m.Deserts, x, y) + ragged + 5*speck
	ice := within(m.Ice, x, y) + ragged + 2*speck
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
	case a.inland[y][x] < 1.2:
		return sand.Shade(.72 + light)
	case ice > -6:
		return render.Cast.Shade(.6 + light + ice*-.01)
	case desert > -7:
		return render.Olive.Shade(.62 + light)
	case within(m.Forests, x, y)+ragged*1.3 > 0:
		// Staggered crowns, each lit on one corner.
		crown := [2][3]float32{{.14, .03, -.08}, {0, -.06, -.13}}[y%2][(x+y/2*2)%3]
		return grass.Shade(.36 + light*.7 + crown*(1+speck))
	case within(m.Farms, x, y)+ragged > 0:
		plot := noise.Hash((x+y/3)/5, (y-x/4+width)/4, 15)
		if plot > .7 {
			return render.Olive.Shade(.36 + .3*plot + light*.5)
		}
		return grass.Shade(.54 + .32*plot + light*.5)
	}
	return grass.Shade(.64 + light + .14*grain(x, y, 6, 16))
}

// paintCity lays blocks on a grid of streets, which burn toward the heart.
func (a *Atlas) paintCity(m *assets.Map) {
	const blockWidth, blockHeight = 5, 4
	for y := range height {
		for x := range width {
			i, j, u, v := x/blockWidth, y/blockHeight, x%blockWidth, y%blockHeight
			lot := noise.Hash(i, j, 17)
			depth := within(m.Cities, x-u+blockWidth/2, y-v+blockHeight/2) + 8*(lot-.5)
			if depth < 0 || a.inland[y][x] < 1 {
				continue
			}
			heat := within([]assets.Region{m.Heart}, x, y)/m.Heart[2] + .5*grain(x, y, 6, 18)
			ink := render.Steel.At(.36 + .16*noise.Hash(i, j, 19) - .2*geom.Sat(heat))
			switch street := u == 0 || v == 0; {
			case street && heat > 0:
				ink = render.Fire.At(.05 + .4*heat)
				a.embers = append(a.embers, image.Pt(x, y))
			case street && depth < 4:
				ink = a.picture[y][x].Shifted(-2)
			case street:
				ink = render.Steel.At(.22)
			case depth < 4 && (u > 2 || v > 2): // the suburbs have gardens
				continue
			case noise.Hash(x, y, 20) > .985:
				ink = render.Yellow.At(.7)
			case u == 1 || v == 1:
				ink = ink.Shifted(2)
			}
			a.picture[y][x] = ink
		}
	}
}

// paintLines draws the rivers, which widen as they go, and the roads over them.
func (a *Atlas) paintLines(m *assets.Map) {
	set := func(x, y int, ink render.Ink) {
		if x < width && y < height && a.inland[y][x] > 0 {
			a.picture[y][x] = ink
		}
	}
	for _, river := range m.Rivers {
		trace(river, 6, func(x, y int, along float32) {
			if along > .4 {
				set(x, y+1, sea.At(.5))
			}
			set(x, y, sea.At(.7))
		})
	}
	for _, road := range m.Roads {
		trace(road, 1.5, func(x, y int, _ float32) { set(x+1, y+1, sand.At(.28)) })
		trace(road, 1.5, func(x, y int, _ float32) { set(x, y, render.Khaki.At(.68)) })
	}
}
