// Package terrain bakes a terrain file into an environment, and draws it: the sky,
// the horizon, the ground, the small props that lie on it, and the weather.
package terrain

import (
	"cmp"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Environment is a terrain at one time of day in one weather. Drawing neither
// changes it nor allocates.
type Environment struct {
	Palette  render.Palette
	Lighting render.Lighting
	Night    bool
	// DustColour is that of kicked-up ground, and Dust tints toward it.
	DustColour render.Colour
	Dust       *render.Blend

	sky         *sky
	ground      *ground
	rock        *rockFaces
	liquid, ice water
	props       []scattering
	weather     *weather // nil in clear weather
}

// Conditions picks one of a terrain's environments.
type Conditions struct {
	Time string // a key of Terrain.Times
	Poor bool   // the terrain's weather is blowing
}

// visibility is how haze grows with depth; see render.Lighting.
type visibility struct{ start, depth, most, looming float32 }

var (
	clearAir = visibility{start: 25_000, depth: 300_000, most: .9}
	poorAir  = visibility{start: 9_000, depth: 16_500, most: 1, looming: .42}
)

// Bake makes an environment from a terrain that has passed Check. It recolours
// four ramps of the base palette, and asks model for each prop that it scatters.
func (t *Terrain) Bake(when Conditions, base render.Palette, model func(id string) (model.Model, error)) (*Environment, error) {
	props, err := newScatterings(t.Props, model)
	if err != nil {
		return nil, err
	}
	time, air, ridges := *t.Times[when.Time], clearAir, t.Ridges
	if when.Poor {
		time, air, ridges = time.overcast(), poorAir, nil
	}
	e := &Environment{Palette: base, Night: time.Night, props: props}
	e.Palette.SetRamp(render.Sky, time.Ramps.Sky)
	e.Palette.SetRamp(render.Haze, time.Ramps.Haze)
	e.Palette.SetRamp(render.Ground, time.Ramps.Ground)
	e.Palette.SetRamp(render.Rock, time.Ramps.Rock)
	e.Lighting = time.lighting(&e.Palette, air)
	e.DustColour = e.Palette[render.Ground.At(time.Light.Ground+.2)].Mix(time.Air.Haze, .25)
	e.Dust = e.Palette.Tint(e.DustColour)
	e.sky = newSky(&time, ridges, when.Poor)
	e.ground = newGround(t.Sheets, &time, &e.Lighting)
	e.rock = newRockFaces(cmp.Or(t.Cliff, &usualCliff))
	e.liquid, e.ice = newWaters(&e.Palette, &time)
	if when.Poor {
		e.weather = newWeather(t.Weather, e.Palette.Tint(time.Air.Mote))
	}
	return e, nil
}

// Backdrop paints every pixel of the top rows with sky, horizon or ground.
func (e *Environment) Backdrop(f *render.Frame, cam *render.Camera, rows int, seconds float32) {
	rows = max(0, min(rows, render.Height))
	skyRows := min(rowBelow(cam.Horizon), rows)
	e.sky.draw(f, cam, skyRows, nil, seconds)
	e.ground.draw(f, cam, &e.Lighting, skyRows, rows)
}

// rowBelow returns the first row whose centre is below a height on the screen, or 0 if all are.
func rowBelow(y float32) int { return max(geom.Floor(y+.5), 0) }

func (t *Time) lighting(palette *render.Palette, air visibility) render.Lighting {
	// A true sunset would leave tops unlit and stretch shadows to the horizon.
	const lowestKey, lowestShadow, rimElevation = 22, 30, 12
	// With the key and the rim apart, one of them rakes a thing from whichever side it is seen.
	const keyAside = 55
	return render.Lighting{
		Key:     toward(t.Sun.Bearing-keyAside, max(t.Sun.Elevation*1.3, lowestKey)),
		Rim:     toward(t.Sun.Bearing, rimElevation),
		Shadow:  toward(t.Sun.Bearing, max(t.Sun.Elevation*1.6, lowestShadow)),
		Ambient: t.Light.Ambient, Gain: t.Light.Gain, ShadowSteps: t.Light.Shadow,
		RimGlow: palette.Glow(t.Light.Rim), Haze: palette.Tint(t.Air.Haze),
		HazeStart: air.start, HazeDepth: air.depth, HazeMost: air.most, Looming: air.looming,
	}
}

// toward returns the direction of a bearing and an elevation, in degrees.
func toward(bearing, elevation float32) geom.Vec {
	return geom.Identity().Yawed(geom.Radians(bearing)).Pitched(geom.Radians(elevation)).Y
}

// overcast returns the same time of day under the terrain's weather.
func (t Time) overcast() Time {
	fog, black := t.Air.Fog, render.Colour{R: 8, G: 8, B: 16}
	dulled := func(keys []render.Colour) (out []render.Colour) {
		for _, key := range keys {
			out = append(out, key.Mix(fog, .1+.3*key.Brightness()))
		}
		return out
	}
	sun := t.Ramps.Sky[len(t.Ramps.Sky)-1]
	// The middle of the sky's ramp is the fog itself, so that the horizon vanishes.
	t.Ramps.Sky = []render.Colour{fog.Mix(t.Ramps.Sky[0], .5).Mix(black, .45), fog, fog.Mix(t.Air.Mote, .5).Mix(sun, .65)}
	// With no ridges to paint, the haze ramp holds the steps by which the ground fades.
	soil := t.Ramps.Ground
	t.Ramps.Haze = []render.Colour{soil[len(soil)/3].Mix(fog, .35), soil[len(soil)/2].Mix(fog, .55), fog}
	t.Ramps.Ground, t.Ramps.Rock = dulled(t.Ramps.Ground), dulled(t.Ramps.Rock)
	t.Sky = Sky{Zenith: .2, Horizon: .5}
	t.Sun.Glow, t.Sun.Halo, t.Sun.Spots = .16, .16, 0
	t.Clouds = Clouds{Cover: 1, Streak: .4, Body: -.26}
	t.Light.Ambient, t.Light.Gain = t.Light.Ambient+.04, t.Light.Gain*.8
	t.Light.Shadow, t.Light.Relief = (t.Light.Shadow+1)/2, t.Light.Relief*.8
	t.Light.Rim, t.Air.Haze = t.Light.Rim.Mix(black, .6), fog
	return t
}
