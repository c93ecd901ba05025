package terrain

import (
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// water is how a level surface of water or ice looks: a mirror of what stands beyond it, under a tint.
type water struct {
	tint     *render.Blend
	body     float32 // the tint's strength where the surface is seen from above; it is less at a grazing angle
	ripple   float32 // pixels that the reflection sways, close by
	shallows float32 // the depth to which the bed shows through
	grain    int     // how much of the ground's texture shows in it, as wind on water or frost on ice
	rim      render.Ink
}

// newWaters mixes the colours of water and of ice from those of a time of day.
func newWaters(p *render.Palette, t *Time) (liquid, ice water) {
	deep := p[render.Sky.At(.12)].Mix(p[render.Ground.At(.1)], .45)
	pale := p[render.Sky.At(.45)].Mix(p[render.Rock.At(.7)], .6)
	return water{p.Tint(deep), .72, 1.6, 260, 4, render.Ground.At(t.Light.Ground - .2)},
		water{p.Tint(pale), .7, 0, 120, 22, render.Ground.At(t.Light.Ground + .3)}
}

// shoreMargin is how far above the water a pixel may seem to be, and yet be in it.
const shoreMargin = 120

// flood paints the water in a patch. The rows above are finished, so it can mirror them.
func (r *landRow) flood(p *patch) {
	const rimDepth = 45
	w, out := r.water, &r.frame.Pix[r.y]
	cover := w.body * (.4 + .6*geom.Smooth(0, .3, (float32(r.y)+.5-r.cam.Horizon)/r.cam.Focal))
	sways := w.ripple * geom.Smooth(3000, 500, p.length) // ripples that are finer than a pixel would only sparkle
	for i := range p.count {
		x, at := p.left+i, p.placeAt(i)
		depth := r.Heights.Floor - r.Heights.Bed(at.X, at.Y)
		if depth <= 0 {
			continue
		}
		wave := sways * (sway((at.X*.4+at.Y)*(1.0/1900)+r.seconds*.35) + sway((at.X-at.Y*.6)*(1.0/3100)-r.seconds*.22))
		mirrored := r.frame.Pix[geom.Within(r.mirror(x)+int(wave*.6), max(r.y-1, 0))][geom.Within(x+int(wave), render.Width-1)]
		switch threshold := float32(shoreDither[r.y&3][x&3]) * (1.0 / 256); {
		case depth < rimDepth*threshold:
			out[x] = w.rim
		case depth < w.shallows*threshold:
			out[x] = w.tint.Apply(out[x], cover*.7, x, r.y)
		default:
			out[x] = w.tint.Apply(mirrored, cover+wave*.03, x, r.y).Shifted(int(int32(p.sums[i]&0xffff)-p.bias) * w.grain / 256)
		}
	}
}

// mirror returns the row that the water in a column reflects. A thing is mirrored about where the water's level
// would be at its own depth. Lower water reflects higher things, so each search goes on from the last.
func (r *landRow) mirror(x int) int {
	cam, row := r.cam, &r.rows.mirrored[x]
	if r.rows.flooded[x] != r.y-1 {
		*row = r.y // this is a far shore
	}
	r.rows.flooded[x] = r.y
	rowsAtDepthOne := (cam.Eye.Z - r.Heights.Floor) * cam.Focal / render.Aspect
	for *row > 0 && 2*(cam.Horizon+rowsAtDepthOne/r.stage.Depth(x, *row))-float32(*row) < float32(r.y)+2 {
		*row--
	}
	return *row
}

var shoreDither = render.NewDither(.4)
