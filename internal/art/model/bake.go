package model

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

// layOut fits a texture over a face, with its rows level where the face allows.
func layOut(face *render.Face, points []geom.Vec, texel float32) (skin *render.Skin, width, height int) {
	u := geom.Vec{Z: 1}.Cross(face.Normal)
	if u.Len() < .2 {
		u = face.Normal.Cross(geom.Vec{Y: -1})
	}
	u = u.Unit()
	v := u.Cross(face.Normal)
	first := points[face.Corners[0]]
	var lowU, lowV, highU, highV float32
	for _, i := range face.Corners {
		offset := points[i].Sub(first)
		lowU, highU = min(lowU, offset.Dot(u)), max(highU, offset.Dot(u))
		lowV, highV = min(lowV, offset.Dot(v)), max(highV, offset.Dot(v))
	}
	skin = &render.Skin{Origin: first.Add(u.Mul(lowU)).Add(v.Mul(lowV)), U: u, V: v, Texel: texel}
	skin.Middle = skin.Origin.Add(u.Mul((highU - lowU) / 2)).Add(v.Mul((highV - lowV) / 2))
	return skin, max(int((highU-lowU)/texel+.7), 1), max(int((highV-lowV)/texel+.7), 1)
}

// painter bakes the textures of one solid.
type painter struct {
	coat      *coat
	mirrored  bool           // so its lettering is reversed, to read the right way
	toLocal   geom.Transform // from the mesh's space to the solid's own
	low, high float32        // the solid's own Z
	seed      int
	plates    []int   // workspace of drawSeams
	blocks    []block // and of carve
}

func newPainter(c *coat, s setting, solid rings, seed int) *painter {
	p := &painter{coat: c, mirrored: s.mirrored, toLocal: s.place.Inverse(), seed: seed}
	p.low, p.high = solid[0][0].Z, solid[0][0].Z
	for _, ring := range solid {
		for _, point := range ring {
			p.low, p.high = min(p.low, point.Z), max(p.high, point.Z)
		}
	}
	return p
}

// bake fills a skin's levels. Paint is sampled once and then halved, but seams
// are drawn afresh on each level, so that they stay one texel wide until the
// plates are too small to show them.
func (p *painter) bake(skin *render.Skin, width, height int) {
	texture := render.Texture{Width: width, Height: height, Texels: make([]render.Texel, width*height)}
	grid := p.gridOf(skin, skin.Texel)
	p.blocks = p.blocks[:0]
	for y := range height {
		pageyield.Yield()
		for x := range width {
			at := grid.at(x, y)
			paint := p.coat.at(at, p.mirrored)
			texture.Texels[y*width+x], p.blocks = p.texel(paint, at), append(p.blocks, p.blockAt(paint, at))
		}
	}
	carve(texture, p.blocks)
	for size := skin.Texel; ; size *= 2 {
		skin.Levels = append(skin.Levels, texture)
		last := texture.Width == 1 && texture.Height == 1
		if !last {
			texture = halve(texture)
		}
		p.drawSeams(skin.Levels[len(skin.Levels)-1], p.gridOf(skin, size))
		if last {
			return
		}
	}
}

// grid places the centres of a texture's texels in the solid's own space.
type grid struct{ first, across, down geom.Vec }

func (p *painter) gridOf(skin *render.Skin, texel float32) grid {
	across, down := p.toLocal.Dir(skin.U.Mul(texel)), p.toLocal.Dir(skin.V.Mul(texel))
	return grid{p.toLocal.Point(skin.Origin).Add(across.Add(down).Mul(.5)), across, down}
}

func (g *grid) at(x, y int) geom.Vec {
	return g.first.Add(g.across.Mul(float32(x))).Add(g.down.Mul(float32(y)))
}

func (p *painter) texel(paint *Paint, at geom.Vec) render.Texel {
	tone := paint.Tone
	// Flat noise is half the cost of solid, and skewed like this it varies on every face.
	u, v := at.X+at.Y*.73, at.Z+(at.Y-at.X)*.41
	blotch := noise.Flat(u*1.5, v*1.5, p.seed)*.7 + noise.Flat(u*4.2, v*4.2, p.seed)*.3
	if paint.Sheen {
		height := geom.Sat((at.Z - p.low) / (p.high - p.low))
		tone *= .18 + .82*height*height
	}
	if paint.Grain > 0 {
		tone *= 1 + paint.Grain*(blotch-.5)*2
	}
	if p.coat.Panel > 0 && !paint.Glows {
		tone *= .94 + .12*noise.Hash(p.plate(at), p.seed, 0)
		rain := noise.Flat(u*2.9, at.Z*.6, p.seed+1)
		tone *= 1 - .26*geom.Smooth(.55, .9, rain)
	}
	return render.Texel{
		Ramp: paint.Ramp, Glows: paint.Glows,
		Tone: uint8(geom.Clamp(tone*render.ToneUnit, 0, 255)),
		Wear: uint8(geom.Sat((blotch-.5)*1.7+.5) * 255),
	}
}

// plate numbers the armour plates, which lie in courses like bricks.
func (p *painter) plate(at geom.Vec) int {
	course := geom.Floor(at.Z/p.coat.Panel + .37)
	return course*64 + geom.Floor(at.Y/p.coat.Panel/1.3+.45+float32(course&1)*.5)
}

func (p *painter) drawSeams(t render.Texture, g grid) {
	const leastForSeams, leastForBolts = 6, 11 // texels across a plate
	span := p.coat.Panel / g.across.Len()
	if span < leastForSeams {
		return
	}
	// Each texel is compared with the two rows above it, the one below, and the next column.
	const rowsAbove = 2
	pitch := t.Width + 1
	p.plates = p.plates[:0]
	for y := -rowsAbove; y <= t.Height; y++ {
		for x := range pitch {
			p.plates = append(p.plates, p.plate(g.at(x, y)))
		}
	}
	for y := range t.Height {
		for x := range t.Width {
			i := (y+rowsAbove)*pitch + x
			texel, plate := &t.Texels[y*t.Width+x], p.plates[i]
			var share float32
			switch {
			case texel.Glows:
				continue
			case plate != p.plates[i+pitch] || plate != p.plates[i+1]:
				share = .68
			case plate != p.plates[i-pitch]:
				share = 1.12
			case span > leastForBolts && x%4 == 1 && plate != p.plates[i-2*pitch]:
				share = .62
			default:
				continue
			}
			texel.Tone = uint8(min(float32(texel.Tone)*share, 255))
		}
	}
}

// halve makes each texel from four: it keeps the commonest ramp and averages
// within it, so that edges stay hard. Lamps win ties, and so outlast paint.
func halve(t render.Texture) render.Texture {
	half := render.Texture{Width: (t.Width + 1) / 2, Height: (t.Height + 1) / 2}
	half.Texels = make([]render.Texel, half.Width*half.Height)
	for y := range half.Height {
		upper, lower := t.Texels[2*y*t.Width:], t.Texels[min(2*y+1, t.Height-1)*t.Width:]
		for x := range half.Width {
			left, right := 2*x, min(2*x+1, t.Width-1)
			half.Texels[y*half.Width+x] = commonest(&[4]render.Texel{upper[left], upper[right], lower[left], lower[right]})
		}
	}
	return half
}

func commonest(four *[4]render.Texel) (best render.Texel) {
	most := 0
	for _, candidate := range four {
		var count, tone, wear uint16
		for i := range four {
			if other := &four[i]; other.Ramp == candidate.Ramp && other.Glows == candidate.Glows {
				count, tone, wear = count+1, tone+uint16(other.Tone), wear+uint16(other.Wear)
			}
		}
		if count == 4 {
			candidate.Tone, candidate.Wear = uint8(tone/4), uint8(wear/4)
			return candidate
		}
		votes := int(count) * 2
		if candidate.Glows {
			votes++
		}
		if votes > most {
			candidate.Tone, candidate.Wear = uint8(tone/count), uint8(wear/count)
			most, best = votes, candidate
		}
	}
	return best
}
