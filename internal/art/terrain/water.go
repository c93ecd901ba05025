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
	grain    float32 // how much of the ground's texture shows in it, as wind on water or frost on ice
	rim      render.Ink
}

// newWaters mixes the colours of water and of ice from those of a time of day.
func newWaters(p *render.Palette, t *Time) (liquid, ice water) {
	deep := p[render.Sky.At(.12)].Mix(p[render.Ground.At(.1)], .45)
	pale := p[render.Sky.At(.45)].Mix(p[render.Rock.At(.7)], .6)
	return water{p.Tint(deep), .72, 1.6, 260, 4, render.Ground.At(t.Light.Ground - .2)},
		water{p.Tint(pale), .7, 0, 120, 22, render.Ground.At(t.Light.Ground + .3)}
}

// flood paints the water in a stretch of the row. The rows above are finished, so it can mirror them.
func (r *landRow) flood(left, right int) {
	const margin, rimDepth = 120, 45
	w, floor, out := r.water, r.Heights.Floor, &r.frame.Pix[r.y]
	below := (float32(r.y) + .5 - r.cam.Horizon) / r.cam.Focal
	cover := w.body * (.4 + .6*geom.Smooth(0, .3, below))
	for x := left; x < right; x++ {
		p := &r.rows.pixels[x]
		var depth float32
		if r.heightAt(x) < floor+margin {
			depth = floor - r.Heights.Bed(p.x, p.y)
		}
		if depth <= 0 {
			r.rows.mirrored[x] = r.y
			continue
		}
		wave := sway((p.x*.4+p.y)*(1.0/1900)+r.seconds*.35) + sway((p.x-p.y*.6)*(1.0/3100)-r.seconds*.22)
		wave *= geom.Smooth(900, 150, p.blur)
		grain := float32(int32(r.rows.sums[x]&0xffff)-int32((1+len(r.detail))*texelBias)) * (1.0 / 256)
		mirrored := r.frame.Pix[geom.Within(r.mirror(x)+int(wave*w.ripple*.6), max(r.y-1, 0))][geom.Within(x+int(wave*w.ripple), render.Width-1)]
		switch threshold := float32(faceDither[r.y&3][x&3]) * (1.0 / 256); {
		case depth < rimDepth*threshold:
			out[x] = w.rim
		case depth < w.shallows*threshold:
			out[x] = w.tint.Apply(out[x], cover*.7, x, r.y)
		default:
			out[x] = w.tint.Apply(mirrored, cover+wave*w.ripple*.03, x, r.y).Shifted(int(grain * w.grain))
		}
	}
}

// mirror returns the row that the water in a column reflects. A thing is mirrored about where the water's level
// would be at its own depth. Lower water reflects higher things, so each search goes on from the last.
func (r *landRow) mirror(x int) int {
	cam, row := r.cam, &r.rows.mirrored[x]
	rowsAtDepthOne := (cam.Eye.Z - r.Heights.Floor) * cam.Focal / render.Aspect
	for *row > 0 && 2*(cam.Horizon+rowsAtDepthOne/r.stage.Depth(x, *row))-float32(*row) < float32(r.y)+2 {
		*row--
	}
	return *row
}
