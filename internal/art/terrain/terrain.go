package terrain

import (
	"fmt"
	"maps"
	"slices"

	"scrapsiege/render"
)

// Terrain is one terrain file. Levels run from 0 to 1 along a ramp, angles are
// in degrees and lengths in game units. docs/terrains.md describes every key.
type Terrain struct {
	Times   map[string]*Time `toml:"times"`
	Ridges  []Ridge          `toml:"ridge"` // farthest first
	Sheets  []Sheet          `toml:"sheet"`
	Cliff   *Cliff           `toml:"cliff"` // nil for the usual
	Props   []Prop           `toml:"scatter"`
	Weather Weather          `toml:"weather"`
}

// Time is a terrain's colours and light at one time of day.
type Time struct {
	Night bool `toml:"night"`
	Ramps struct {
		Sky    []render.Colour `toml:"sky"`
		Haze   []render.Colour `toml:"haze"`
		Ground []render.Colour `toml:"ground"`
		Rock   []render.Colour `toml:"rock"`
	} `toml:"ramps"`
	Sky    Sky    `toml:"sky"`
	Sun    Sun    `toml:"sun"`
	Clouds Clouds `toml:"clouds"`
	Light  Light  `toml:"light"`
	Air    Air    `toml:"air"`
}

// Sky is the gradient behind the clouds.
type Sky struct {
	Zenith  float32 `toml:"zenith"`  // level high up
	Horizon float32 `toml:"horizon"` // level at the horizon
	Aurora  float32 `toml:"aurora"`  // level that its curtains add
	Stars   int     `toml:"stars"`
}

// Sun is the sun or the moon.
type Sun struct {
	Bearing   float32 `toml:"bearing"` // clockwise from north
	Elevation float32 `toml:"elevation"`
	Radius    float32 `toml:"radius"`
	Glow      float32 `toml:"glow"`  // level that it adds to its side of the sky
	Halo      float32 `toml:"halo"`  // and close around its disc
	Spots     float32 `toml:"spots"` // level that a moon's seas take away
}

// Clouds is one layer of cloud.
type Clouds struct {
	Cover  float32 `toml:"cover"`  // share of the sky, roughly
	Streak float32 `toml:"streak"` // 0 for heaps, 1 for long bars
	Edge   float32 `toml:"edge"`   // level added along the lower edge
	Body   float32 `toml:"body"`   // level added to the thickest part
}

// Light is how the time of day falls on the ground and on meshes.
type Light struct {
	Ambient float32       `toml:"ambient"`
	Gain    float32       `toml:"gain"`
	Shadow  int           `toml:"shadow"` // palette entries that a shadow takes away
	Rim     render.Colour `toml:"rim"`    // added to the sunward outline of machines
	Ground  float32       `toml:"ground"` // level of flat ground
	Relief  float32       `toml:"relief"` // how strongly slopes in the ground show
}

// Air is the colours of what hangs in the air.
type Air struct {
	Haze render.Colour `toml:"haze"` // the distance, in clear weather
	Fog  render.Colour `toml:"fog"`  // and in poor visibility
	Mote render.Colour `toml:"mote"` // flakes, drops and drifting banks
}

// Limits on a terrain, which bound the time it takes to bake and to draw.
const (
	maxTimes  = 8
	maxRidges = 5
	maxSheets = 4
	maxLayers = 12
	maxProps  = 8
	maxStars  = 4000
)

// Check returns the faults of a terrain, or nil if it can be baked.
func (t *Terrain) Check() error {
	var c checker
	c.count("times", len(t.Times), 1, maxTimes)
	c.count("ridges", len(t.Ridges), 0, maxRidges)
	c.count("sheets", len(t.Sheets), 1, maxSheets)
	c.count("scatters", len(t.Props), 0, maxProps)
	for _, name := range t.TimeNames() {
		c.place = "times." + name
		c.word("its name", name)
		t.Times[name].check(&c)
	}
	for i := range t.Ridges {
		c.place = fmt.Sprint("ridge ", i+1)
		t.Ridges[i].check(&c)
	}
	for i := range t.Sheets {
		c.place = fmt.Sprint("sheet ", i+1)
		t.Sheets[i].check(&c)
	}
	for i := range t.Props {
		c.place = fmt.Sprint("scatter ", i+1)
		t.Props[i].check(&c)
	}
	if t.Cliff != nil {
		c.place = "cliff"
		t.Cliff.check(&c)
	}
	c.place = "weather"
	t.Weather.check(&c)
	return c.faults.Err()
}

// TimeNames lists the terrain's times of day in alphabetical order.
func (t *Terrain) TimeNames() []string { return slices.Sorted(maps.Keys(t.Times)) }

func (t *Time) check(c *checker) {
	const mostKeys = 12
	c.count("colours in ramps.sky", len(t.Ramps.Sky), 2, mostKeys)
	c.count("colours in ramps.haze", len(t.Ramps.Haze), 2, mostKeys)
	c.count("colours in ramps.ground", len(t.Ramps.Ground), 2, mostKeys)
	c.count("colours in ramps.rock", len(t.Ramps.Rock), 2, mostKeys)
	c.within("sky.zenith", t.Sky.Zenith, 0, 1)
	c.within("sky.horizon", t.Sky.Horizon, 0, 1)
	c.within("sky.aurora", t.Sky.Aurora, 0, 1)
	c.within("sky.stars", float32(t.Sky.Stars), 0, maxStars)
	c.within("sun.bearing", t.Sun.Bearing, 0, 360)
	c.within("sun.elevation", t.Sun.Elevation, 0, 45)
	c.within("sun.radius", t.Sun.Radius, .2, 8)
	c.within("sun.glow", t.Sun.Glow, 0, 1)
	c.within("sun.halo", t.Sun.Halo, 0, 1)
	c.within("sun.spots", t.Sun.Spots, 0, 1)
	c.within("clouds.cover", t.Clouds.Cover, 0, 1)
	c.within("clouds.streak", t.Clouds.Streak, 0, 1)
	c.within("clouds.edge", t.Clouds.Edge, -1, 1)
	c.within("clouds.body", t.Clouds.Body, -1, 1)
	c.within("light.ambient", t.Light.Ambient, 0, 1)
	c.within("light.gain", t.Light.Gain, 0, 1)
	c.within("light.shadow", float32(t.Light.Shadow), 0, 12)
	c.within("light.ground", t.Light.Ground, 0, 1)
	c.within("light.relief", t.Light.Relief, 0, 4)
}
