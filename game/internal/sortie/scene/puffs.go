package scene

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
)

// puff is a baked ball of smoke, seen from any side: a heap of lobes, lit from above.
type puff struct {
	texels [puffSize][puffSize]puffTexel
	// spans is where each row's smoke begins and ends, from -1 to 1.
	spans [puffSize]struct{ left, right float32 }
}

const puffSize = 64

type puffTexel struct {
	opacity uint8 // 0 outside the ball
	tone    tone
	heart   uint8 // how near the middle of the lobe that shows, which is what burns brightest
}

// tone is how well lit a spot of smoke is.
type tone uint8

const (
	shaded tone = iota
	halfLit
	lit
	toneCount
)

var puffs = func() (all [8]puff) {
	for i := range all {
		all[i].bake(i)
	}
	return all
}()

func puffFor(seed int) *puff { return &puffs[seed&(len(puffs)-1)] }

func (p *puff) bake(seed int) {
	type lobe struct {
		centre geom.Vec // X right, Y down, Z toward the viewer
		radius float32
	}
	lobes := [9]lobe{{radius: .62}}
	for i := 1; i < len(lobes); i++ {
		radius, angle := .26+.2*noise.Hash(seed, i, 0), (float32(i)+noise.Hash(seed, i, 1))*geom.Radians(135)
		out := (.93 - radius) * (.65 + .35*noise.Hash(seed, i, 2))
		lobes[i] = lobe{geom.Vec{X: geom.Cos(angle) * out, Y: geom.Sin(angle) * out, Z: .3 * noise.Hash(seed, i, 3)}, radius}
	}
	for y := range puffSize {
		for x := range puffSize {
			u, v := (float32(x)+.5)/(puffSize/2)-1, (float32(y)+.5)/(puffSize/2)-1
			rough := billow(float32(seed*13)+u*12, float32(seed*29)+v*12)
			// Torn edges keep the lobes from looking like bubbles.
			u, v = u+(billow(float32(seed*7)+u*22, v*22)-.5)*.2, v+(billow(u*22, float32(seed*17)+v*22+31)-.5)*.2
			var body, nearest, light, heart float32
			for _, l := range lobes {
				dx, dy := (u-l.centre.X)/l.radius, (v-l.centre.Y)/l.radius
				if inside := 1 - dx*dx - dy*dy; inside > 0 {
					body += inside
					if z := l.centre.Z + geom.Sqrt(inside)*l.radius; z > nearest {
						nearest, light, heart = z, dx*.4-dy*.6, inside
					}
				}
			}
			light += u*.2 - v*.3 + (rough-.5)*.7
			p.texels[y][x] = puffTexel{uint8(255 * geom.Sat((body-rough*.4)*2.4)), tone(geom.Clamp(1+light*2.1, 0, float32(lit))), uint8(255 * geom.Sat((.35+.65*heart)*(1.05-.8*(u*u+v*v))))}
			if span := &p.spans[y]; p.texels[y][x].opacity > 0 {
				if span.left == span.right {
					span.left = float32(x)/(puffSize/2) - 1
				}
				span.right = float32(x+1)/(puffSize/2) - 1
			}
		}
	}
}
