package model

import (
	"slices"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// block says which piece of a surface a texel lies on. Those of cracked rock are numbered from firstJointed.
type block uint8

const (
	plainBlock block = iota
	sunkenBlock
	firstJointed
)

// blockAt finds the block at a point of the solid's own space. Rock lies in wavering beds, each split upright in its own places.
func (p *painter) blockAt(paint *Paint, at geom.Vec) block {
	switch {
	case paint.Sunken:
		return sunkenBlock
	case p.coat.Joints <= 0:
		return plainBlock
	}
	at = at.Mul(1 / p.coat.Joints)
	waver := noise.Flat((at.X+at.Y*.73)*1.3, (at.Z+(at.Y-at.X)*.41)*1.3, p.seed+2)
	bed := geom.Floor(at.Z + .45*geom.Sin(at.Z*1.7) + waver*.45)
	shift := noise.Hash(bed, p.seed, 3)*7 + waver*.5
	return firstJointed + block(noise.Hash(geom.Floor(at.X*.6+shift), geom.Floor(at.Y*.6-shift), bed)*250)
}

// carve lights the edges between a texture's blocks from above, and gives each jointed block a tone of its own.
func carve(t render.Texture, blocks []block) {
	if slices.Max(blocks) == plainBlock {
		return
	}
	for y := range t.Height {
		for x := range t.Width {
			i := y*t.Width + x
			here, above, below, right := blocks[i], blocks[max(y-1, 0)*t.Width+x], blocks[min(y+1, t.Height-1)*t.Width+x], blocks[i+min(1, t.Width-1-x)]
			share := edgeShare(here, above, below, right)
			if here >= firstJointed {
				share *= .9 + .2*float32(here)/255
			}
			if texel := &t.Texels[i]; !texel.Glows {
				texel.Tone = uint8(min(float32(texel.Tone)*share, 255))
			}
		}
	}
}

// edgeShare returns the share of its light that a texel keeps, given its neighbours' blocks.
func edgeShare(here, above, below, right block) float32 {
	switch {
	case here == sunkenBlock && (above != here || right != here):
		return .45 // in the shadow of the opening
	case here == sunkenBlock && below != here:
		return 1.5
	case here == sunkenBlock:
		return 1
	case above == sunkenBlock:
		return 1.35 // a sill
	case below != here:
		return .72
	case right != here:
		return .82
	case above != here:
		return 1.18
	}
	return 1
}
