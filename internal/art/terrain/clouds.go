package terrain

import (
	"math"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

const (
	cloudDrift = 1.0 / 4000 // turns a second
	// maxEdgeRows bounds the thickness of a cloud's lit edge, which grows with the zoom.
	maxEdgeRows = 8
)

// cloudLayer holds the clouds' thickness, which is negative between them. They
// are cut out of it as they are drawn, so their outlines are sharp at any zoom.
type cloudLayer struct {
	thickness  *panorama
	edge, body int32 // levels
	sharpness  int32 // opacity gained for each unit of thickness
}

func newCloudLayer(c Clouds, foggy bool) *cloudLayer {
	layer := &cloudLayer{edge: int32(c.Edge * levelUnit), body: int32(c.Body * levelUnit), sharpness: 14}
	var thicknessPerDensity, thinsBelow float32 = 4, .17
	if foggy {
		layer.sharpness, thicknessPerDensity, thinsBelow = 3, 1.3, .26
	}
	var last, sin, cos float32 = 0, 0, 1
	layer.thickness = newPanorama(1024, 224, skyTop, func(bearing, rise float32) float32 {
		if bearing != last {
			last, sin, cos = bearing, geom.Sin(bearing*2*math.Pi), geom.Cos(bearing*2*math.Pi)
		}
		// A flat layer seen in perspective, but bent down to meet the horizon at a finite distance.
		distance := .7 / (rise + .1)
		across, along := distance*geom.Mix(2.6, 2.1, c.Streak), distance*geom.Mix(.6, 3.8, c.Streak)
		x, y := sin*across, cos*across
		density := noise.Value(x, y, along)*.55 + noise.Flat(x*2.1+along*1.7, y*2.1-along*1.2, 1)*.28 +
			noise.Flat(x*5.3-along*2.3, y*5.3+along*3.1, 2)*.17
		// Billows stand up from the layer, so perspective does not flatten them.
		density += (loopNoise(bearing, 230, rise*60, 3) - .5) * geom.Mix(.1, .025, c.Streak)
		return (density - geom.Mix(.72, .32, c.Cover) - .36*geom.Smooth(thinsBelow, .03, rise)) * thicknessPerDensity
	})
	return layer
}

func (c *cloudLayer) opacity(thickness int32) int32 {
	return max(0, min(thickness*c.sharpness, levelUnit))
}

// shade lays the clouds over a column of the sky's levels that starts at row 0.
func (c *cloudLayer) shade(levels []int32, line *sightline, focal, seconds float32) {
	var buffer [render.Height + maxEdgeRows]int32
	edgeRows := max(1, min(int(focal/160+.5), maxEdgeRows))
	thickness := buffer[:len(levels)+edgeRows]
	c.thickness.sample(thickness, line.bearing+seconds*cloudDrift, line.rise(0), line.drop)
	for y := range levels {
		if here := thickness[y]; here > 0 {
			body := c.body * min(here*3/2+levelUnit/6, levelUnit) >> levelBits
			// Where there is no cloud just below, this is a lower edge.
			level := c.edge + (body-c.edge)*c.opacity(thickness[y+edgeRows])>>levelBits
			levels[y] += level * c.opacity(here) >> levelBits
		}
	}
}

// clearAt returns the share of light that passes the clouds in one direction.
func (c *cloudLayer) clearAt(bearing, rise, seconds float32) float32 {
	var thickness [1]int32
	c.thickness.sample(thickness[:], bearing+seconds*cloudDrift, rise, 0)
	return 1 - float32(c.opacity(thickness[0]))/levelUnit
}
