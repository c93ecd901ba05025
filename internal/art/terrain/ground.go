package terrain

import (
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// ground is the plane Z=0. It is drawn a row at a time, since a row of the screen keeps to one depth.
type ground struct {
	tiles []tile
	level float32
	sun   geom.Vec // level, of length 1
	glare float32  // level that far ground gains under the sun

	// The rest is for hills.
	relief, shadow float32             // how strongly slopes, and the land's own shadows, show; about 1
	levels         [depthSteps]int32   // of flat ground, by depthIndex
	hazes          [depthSteps]float32 // likewise
}

func newGround(sheets []Sheet, t *Time, light *render.Lighting) *ground {
	const usualShadow = 6 // palette entries
	g := &ground{
		level: t.Light.Ground, sun: toward(t.Sun.Bearing, 0), glare: t.Sun.Glow / 2,
		relief: t.Light.Relief, shadow: geom.Sat(float32(t.Light.Shadow) / usualShadow),
	}
	for i := range depthSteps {
		// A slope that faces the eye is not seen at a grazing angle, so hills gain less with distance than the plain does.
		g.levels[i], g.hazes[i] = int32((g.level+farLift*.7*geom.Smooth(nearDepth, farDepth, depthAt(i)))*levelUnit), light.LandHazeAt(depthAt(i))
	}
	for i := range sheets {
		g.tiles = append(g.tiles, sheets[i].bake(t, 1000*(i+1)))
	}
	return g
}

const (
	// Ground seen at a grazing angle shows only its lit crests, so it gains
	// farLift by farDepth. That also sets dark machines against a pale field.
	farLift             = .13
	nearDepth, farDepth = 8_000, 60_000
	// farthest stands in for the infinite depth of the horizon.
	farthest = 4e6
)

var rockDither = render.NewDither(.55)

// glareFor fills in the level that the sun adds to each column of the ground.
func (g *ground) glareFor(cam *render.Camera, glare *[render.Width]int32) {
	right, ahead := cam.Axes()
	for x := range glare {
		ray := ahead.Add(right.Mul((float32(x) + .5 - cam.CentreX) / cam.Focal)).Unit()
		glare[x] = int32(g.glare / (1 + 70*(1-ray.Dot(g.sun))) * levelUnit)
	}
}

func (g *ground) draw(f *render.Frame, cam *render.Camera, light *render.Lighting, top, bottom int) {
	right, ahead := cam.Axes()
	var glare [render.Width]int32
	g.glareFor(cam, &glare)
	for y := top; y < bottom; y++ {
		below := max(float32(y)+.5-cam.Horizon, .01)
		depth := min(cam.GroundDepth(cam.Horizon+below), farthest)
		across := right.Mul(depth / cam.Focal)
		s := strip{cam.Eye.Add(ahead.Mul(depth)).Add(across.Mul(.5 - cam.CentreX)), across, ahead, depth / max(below, 1)}
		var sums [render.Width]texel
		for i := range g.tiles {
			g.tiles[i].addRow(&sums, &s)
		}
		g.paint(&f.Pix[y], y, &sums, &glare, g.level+farLift*geom.Smooth(nearDepth, farDepth, depth))
		if haze := light.LandHazeAt(depth); haze > 0 {
			hazeRow(&f.Pix[y], y, light.Haze, haze)
		}
	}
}

// paint inks a row from the sums of its tiles' texels.
func (g *ground) paint(row *[render.Width]render.Ink, y int, sums *[render.Width]texel, glare *[render.Width]int32, level float32) {
	const levelsPerTexel = levelUnit / 256
	bias := int32(len(g.tiles) * texelBias)
	base := int32(level*levelUnit) - bias*levelsPerTexel
	var rockFrom [4]texel
	for i := range rockFrom {
		// Offset from the ink's own pattern, so that the two do not reinforce.
		rockFrom[i] = texel(bias) + texel(rockDither[(y+1)&3][i])*rockUnit>>8
	}
	soil, rock, dither := scaleOf(render.Ground), scaleOf(render.Rock), &backdropDither[y&3]
	for x, sum := range sums {
		ramp := soil
		if sum>>16 > rockFrom[x&3] {
			ramp = rock
		}
		row[x] = render.Ink((ramp.shade(base+int32(sum&0xffff)*levelsPerTexel+glare[x]) + dither[x&3]) >> 8)
	}
}

// hazeRow blends a whole row by one amount from 0 to 1.
func hazeRow(row *[render.Width]render.Ink, y int, haze *render.Blend, amount float32) {
	var tables [4]*[256]render.Ink
	for i := range tables {
		tables[i] = haze.Step((int(amount*(render.BlendSteps<<8)) + int(backdropDither[y&3][(i+1)&3])) >> 8)
	}
	for x, ink := range row {
		row[x] = tables[x&3][ink]
	}
}
