package terrain

import (
	"math"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
)

// Ridge is one range on the horizon, painted on the haze ramp.
type Ridge struct {
	Shape    string  `toml:"shape" refers:"lower"` // a key of crestShapes
	Height   float32 `toml:"height"`               // degrees
	Count    int     `toml:"count"`                // summits or buildings round the whole horizon
	Level    float32 `toml:"level"`                // of its crest
	Mist     float32 `toml:"mist"`                 // level at its foot
	Contrast float32 `toml:"contrast"`             // level that sunward faces gain and the others lose
	Snow     float32 `toml:"snow"`                 // level that its summits gain
}

func (r *Ridge) check(c *checker) {
	oneOf(c, "shape", r.Shape, crestShapes)
	c.within("height", r.Height, .2, 15)
	c.within("count", float32(r.Count), 2, 400)
	c.within("level", r.Level, 0, 1)
	c.within("mist", r.Mist, 0, 1)
	c.within("contrast", r.Contrast, 0, 1)
	c.within("snow", r.Snow, 0, 1)
}

const (
	ridgeColumns = 2048
	// ridgeRowsPerRise gives texels about as tall as they are wide.
	ridgeRowsPerRise = 300
)

// ridge is a baked Ridge.
type ridge struct {
	crest [ridgeColumns]float32 // rises
	face  *panorama
}

// crestShapes give a skyline's height at a bearing, as a share of the ridge's.
var crestShapes = map[string]func(bearing float32, count, seed int) float32{
	"peaks": peaks, "tables": tables, "hills": hills, "woods": woods, "towers": towers,
}

// massif swells and sinks a few times round the horizon, so that no two directions look alike.
func massif(bearing float32, seed int) float32 {
	return .4 + .6*geom.Smooth(.1, .75, loopNoise(bearing, 9, 0, seed+9))
}

// zigzag joins random heights, alternately high and low, with straight lines.
func zigzag(bearing float32, count, seed int) float32 {
	place := geom.Frac(bearing+(loopNoise(bearing, count, 0, seed+20)-.5)*.6/float32(count)) * float32(2*count)
	corner := func(i int) float32 { return .55*float32(i&1) + .45*noise.Hash(i%(2*count), 0, seed) }
	return geom.Mix(corner(int(place)), corner(int(place)+1), geom.Frac(place))
}

func peaks(bearing float32, count, seed int) float32 {
	return massif(bearing, seed) * (.08 + .75*zigzag(bearing, count, seed) + .13*zigzag(bearing, count*3+1, seed+1) + .04*zigzag(bearing, count*8+1, seed+2))
}

func tables(bearing float32, count, seed int) float32 {
	land := loopNoise(bearing, count*2, 0, seed)*.8 + loopNoise(bearing, count*7, 0, seed+1)*.2
	return massif(bearing, seed) * (.1 + .4*geom.Smooth(.3, .62, land) + .3*geom.Smooth(.56, .6, land) + .2*geom.Smooth(.7, .73, land))
}

func hills(bearing float32, count, seed int) float32 {
	return massif(bearing, seed) * (.15 + .67*loopNoise(bearing, count*2, 0, seed) + .18*loopNoise(bearing, count*5, 0, seed+1))
}

func woods(bearing float32, count, seed int) float32 {
	wooded := geom.Smooth(.3, .45, loopNoise(bearing, count*3, 0, seed+2))
	return .72*hills(bearing, count, seed) + wooded*(.08+.2*zigzag(bearing, 330, seed+3))
}

// lot returns which building stands at a bearing, and how far across it, from 0 to 1.
func lot(bearing float32, count, seed int) (building int, across float32) {
	place := geom.Frac(bearing+(loopNoise(bearing, count/2, 0, seed)-.5)*1.1/float32(count)) * float32(count)
	return int(place), geom.Frac(place)
}

func towers(bearing float32, count, seed int) float32 {
	building, across := lot(bearing, count, seed)
	chance := func(n int) float32 { return noise.Hash(building, n, seed) }
	rubble := .08 + .1*zigzag(bearing, count, seed)
	if across > .62+.5*chance(0) {
		return rubble
	}
	height := .22 + .78*chance(1)*chance(1)
	switch fate := chance(2); {
	case fate < .4: // sheared off in steps
		height *= 1 - .45*geom.Abs(float32(int(across*5))/5-chance(3)) - .08*noise.Hash(building, int(across*7), seed+1)
	case fate < .65 && geom.Abs(across-.35) > .17: // set back
		height *= .8
	}
	return max(rubble, height*massif(bearing, seed))
}

func (r *ridge) crestAt(bearing float32) float32 {
	place := bearing * ridgeColumns
	i := geom.Floor(place)
	return geom.Mix(r.crest[i&(ridgeColumns-1)], r.crest[(i+1)&(ridgeColumns-1)], place-float32(i))
}

func newRidge(spec *Ridge, sun Sun, index int) ridge {
	var r ridge
	seed, height := 100+index*37, geom.Radians(spec.Height)
	for i := range r.crest {
		bearing := float32(i) / ridgeColumns
		// The range dips under the sun, so that a low one is never hidden.
		gap := 1 - .5*geom.Smooth(.3, .03, geom.Abs(radiansBetween(bearing, sun.Bearing/360)))
		r.crest[i] = height * gap * crestShapes[spec.Shape](bearing, spec.Count, seed)
	}
	r.face = newPanorama(ridgeColumns, int(height*ridgeRowsPerRise)+2, height, func(bearing, rise float32) float32 {
		toSun := radiansBetween(bearing, sun.Bearing/360)
		// Seen toward the sun or away from it, neither flank is the sunward one.
		side := geom.Clamp(min(geom.Abs(toSun), math.Pi-geom.Abs(toSun))*5, 0, 1)
		if toSun < 0 {
			side = -side
		}
		level := spec.Level
		if spec.Shape == "towers" {
			level += spec.Contrast * facade(bearing, rise, side, spec.Count, seed)
		} else if below := r.crestAt(bearing) - rise; below > -.02 {
			flank := r.flank(bearing, rise, max(below, 0), seed)
			snowline := height * (.2 + .3*loopNoise(bearing, 150, rise*40, seed+5))
			level += spec.Contrast*flank*side + spec.Snow*geom.Smooth(-.012, .012, rise-snowline)
		}
		return geom.Mix(level, spec.Mist, geom.Smooth(height*.6, -height*.1, rise)) + sun.Glow*.5/(1+toSun*toSun*30)
	})
	return r
}

// flank returns 1 on slopes that look right and -1 on those that look left. The
// crest's own slopes are carried down the face, wandering as spurs and gullies do.
func (r *ridge) flank(bearing, rise, below float32, seed int) float32 {
	const turnsPerRadian = 1 / (2 * math.Pi)
	wander := (loopNoise(bearing, 70, rise*45, seed+3) - .5) * 2.4
	wander += (loopNoise(bearing, 310, rise*110, seed+4) - .5) * 1.1
	at, reach := bearing+wander*below*turnsPerRadian, (.003+below*.3)*turnsPerRadian
	slope := (r.crestAt(at-reach) - r.crestAt(at+reach)) * turnsPerRadian / (2 * reach)
	return geom.Clamp(slope*6, -1, 1)
}

// facade returns the light, from about -1 to 1, on a building's two walls and its empty windows.
func facade(bearing, rise, side float32, count, seed int) float32 {
	building, across := lot(bearing, count, seed)
	light := noise.Hash(building, 4, seed) - .5 - side*.7
	if across > .2+.3*noise.Hash(building, 5, seed) {
		light += side * 1.4
	}
	if floor := int(rise * ridgeRowsPerRise); floor%3 == 0 && noise.Hash(int(bearing*ridgeColumns/3), floor, seed) < .55 {
		light -= .9
	}
	return light
}
