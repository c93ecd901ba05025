package frontmap

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/front"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

var dither = render.NewDither(.55)

// painter is what is needed only while the land is painted.
type painter struct {
	*Map
	seed           int
	inland, relief [height][width]float32 // in pixels: from the shore, negative at sea; and above it
}

// grain is noise from -0.5 to 0.5, in features some pixels across.
func (p *painter) grain(x, y int, size float32, layer int) float32 {
	return noise.Fractal(float32(x)/size, float32(y)*render.Aspect/size, p.seed+layer) - .5
}

func (m *Map) paint(s *front.State) {
	const layers, looks = 32, 1009 // of noise for one map; and how many maps there are before it repeats
	p := &painter{Map: m, seed: int((s.Code.Seed+uint64(s.District))%looks) * layers}
	for y := range height {
		pageyield.Yield()
		for x := range width {
			p.survey(s, x, y)
		}
	}
	for y := range height {
		pageyield.Yield()
		for x := range width {
			m.picture[y][x] = dither.Ink(p.shade(x, y), x, y)
		}
	}
	p.paintRuins()
}

// survey finds a pixel's region and height. Each site has low ground round it, so the hills and the bays fall between them.
func (p *painter) survey(s *front.State, x, y int) {
	const wander, dryRound = 13, 9 // pixels
	id := s.RegionAt(int32(float32(x)+.5+wander*p.grain(x, y, 12, 0)), int32(float32(y)+.5+wander*p.grain(x, y, 12, 1)))
	at := p.sites[id].at
	out := geom.Hypot(float32(x)-float32(at[0]), float32(y)-float32(at[1]))
	edge := float32(min(x, y, width-1-x, height-1-y))
	inland := min(max(edge-2+13*p.grain(x, y, 13, 2)-6*geom.Smooth(9, 22, out), dryRound-out), 2*edge-1)
	if edge > 8 { // no lake cuts a border that the war counts on
		inland = max(inland, edge-8)
	}
	p.inland[y][x], p.region[y][x] = inland, uint8(id)
	if inland <= 0 {
		p.region[y][x] = atSea
		return
	}
	ranges := geom.Smooth(0, .2, p.grain(x, y, 42, 3)) * geom.Smooth(4, 13, out)
	crests := 1 - 3.4*geom.Abs(p.grain(x, y, 12, 4))
	p.relief[y][x] = (1 + 5*p.grain(x, y, 15, 5) + 8*ranges*(.3+.7*crests)) * geom.Smooth(-1, 5, inland)
}

// terrainAt frays the edges between terrains, which would otherwise follow the borders exactly.
func (p *painter) terrainAt(x, y int) string {
	const fray = 5 // pixels
	id := p.regionAt(x+int(fray*(noise.Hash(x, y, 6)-.5)), y+int(fray*(noise.Hash(x, y, 7)-.5)))
	if id == atSea {
		id = p.region[y][x]
	}
	return p.sites[id].terrain
}

// shade lights the ground from the top left. A mod's terrain is painted as the temperate is.
func (p *painter) shade(x, y int) render.Shade {
	if out := -p.inland[y][x]; out >= 0 {
		if p.regionAt(x-1, y-2) != atSea { // in the shadow of the land
			return sea.Shade(.1)
		}
		return sea.Shade(.12 + .26*geom.Exp(-out/3) + .08*p.grain(x, y, 9, 8))
	}
	at := func(x, y int) float32 { return p.relief[geom.Within(y, height-1)][geom.Within(x, width-1)] }
	high, light := at(x, y), geom.Clamp((at(x+1, y)-at(x-1, y)+at(x, y+1)-at(x, y-1))*.105, -.26, .3)
	speck := noise.Hash(x, y, 9) - .5
	switch p.terrainAt(x, y) {
	case "ice":
		crevasse := geom.Smooth(.02, 0, geom.Abs(p.grain(x, y, 20, 10)))
		return snow.Shade(.7 + light*1.25 - .13*crevasse)
	case "desert":
		// A dune rises slowly, and drops sharply on its lee side.
		dune := geom.Frac(float32(x)/11+float32(y)/5+2.6*p.grain(x, y, 15, 11)) - .5
		return sand.Shade(.66 + light + .18*dune*geom.Smooth(4, 2, high))
	case "city":
		return p.ash(x, y, light, speck)
	}
	return p.country(x, y, high, light, speck)
}

// country is woods, fields and bare hills, with streams between.
func (p *painter) country(x, y int, high, light, speck float32) render.Shade {
	switch cover := p.grain(x, y, 17, 12); {
	case high > 4.5+2*speck:
		return stone.Shade(.58 + light*1.2)
	case p.inland[y][x] < .9:
		return sand.Shade(.66 + light)
	case cover+.12*speck > .05:
		// Staggered crowns, each lit on one corner.
		crown := [2][3]float32{{.15, .03, -.08}, {0, -.06, -.13}}[y%2][(x+int(3*noise.Hash(x/9, y/2, 13)))%3]
		return grass.Shade(.48 + light*.9 + crown*(1+speck))
	case cover < -.07:
		plot := noise.Hash((x+y/3)/5, (y-x/4+width)/4, 14)
		if plot > .78 {
			return sand.Shade(.3 + .35*plot + light*.5)
		}
		return grass.Shade(.6 + .42*plot + light*.5)
	}
	return grass.Shade(.72 + light + .1*speck)
}

// A city is laid out in plots of this many pixels.
const plotWidth, plotDepth = 7, 6

// ash is the ground of a city, with its streets.
func (p *painter) ash(x, y int, light, speck float32) render.Shade {
	switch {
	case x%(2*plotWidth) == 0 || y%(2*plotDepth) == 1:
		return stone.Shade(.34)
	case speck > .44: // rubble
		return stone.Shade(.68)
	}
	return stone.Shade(.5 + light*.5 + .2*p.grain(x, y, 7, 15))
}

// paintRuins stands broken buildings on the city's plots, from the back to the front.
func (p *painter) paintRuins() {
	for foot := plotDepth - 1; foot < height; foot += plotDepth {
		for left := 1; left+plotWidth < width; left += plotWidth {
			if p.inland[foot][left+2] > 3 && p.sites[p.region[foot][left+2]].terrain == "city" && noise.Hash(left, foot, p.seed) > .3 {
				p.paintRuin(left+int(2*noise.Hash(left, foot, 16)), foot)
			}
		}
	}
}

func (p *painter) paintRuin(left, foot int) {
	const face, side = 3, 2 // pixels across
	chance := func(layer int) float32 { return noise.Hash(left, foot, p.seed+layer) }
	tall, slant, wall := 3+8*chance(17)*chance(18), 2*chance(19)-1, .6+.2*chance(20)
	for dx := range face + side {
		top := max(int(tall+slant*float32(dx-2)), 2)
		for up := range min(top, foot) {
			ink := stone.At(wall)
			switch window := dx == 1 && up%2 == 1; {
			case dx >= face:
				ink = stone.At(wall * .42)
			case up == top-1:
				ink = stone.At(wall + .18)
			case window && noise.Hash(left, foot-up, 21) < .15:
				ink = render.Fire.At(.6)
			case window:
				ink = stone.At(.16)
			}
			p.picture[foot-up][left+dx] = ink
		}
	}
}
