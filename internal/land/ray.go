package land

import (
	"slices"

	"scrapsiege/internal/fixed"
)

// blocks is a coarse grid of bounds on the ground round every eighth post. It lets a ray take long steps, and a flyer keep its height.
type blocks struct {
	across  int
	highest []int16 // within a block's width of each point of the grid
	rise    []int16 // likewise: the most that the ground rises from one post to the next, east and north together
}

const (
	blockPosts              = 8
	blockBits               = postBits + 3
	blockSize  fixed.Length = 1 << blockBits
)

func (f *Field) bound() {
	b := &f.blocks
	b.across = (f.across-1)/blockPosts + 2
	b.highest, b.rise = slices.Repeat([]int16{int16(max(f.water, -maxHeight))}, b.across*b.across), make([]int16, b.across*b.across)
	for row := range b.across - 1 {
		for column := range b.across - 1 {
			highest, rise := f.boundBlock(column*blockPosts, row*blockPosts)
			for _, i := range [...]int{0, 1, b.across, b.across + 1} {
				i += row*b.across + column
				b.highest[i], b.rise[i] = max(b.highest[i], int16(highest)), max(b.rise[i], int16(min(rise, maxHeight)))
			}
		}
	}
}

// boundBlock returns the bounds of one block, given its south-west post.
func (f *Field) boundBlock(west, south int) (highest, rise fixed.Length) {
	var eastward, northward fixed.Length
	highest = -maxHeight
	for y := south; y <= min(south+blockPosts, f.across-1); y++ {
		for x := west; x <= min(west+blockPosts, f.across-1); x++ {
			here := fixed.Length(f.heights[y*f.across+x])
			dx, dy := here-fixed.Length(f.heights[y*f.across+max(x-1, 0)]), here-fixed.Length(f.heights[max(y-1, 0)*f.across+x])
			highest, eastward, northward = max(highest, here), max(eastward, dx, -dx), max(northward, dy, -dy)
		}
	}
	return highest, eastward + northward
}

// inBlocks returns a point from the south-west corner of the field, held within it.
func (f *Field) inBlocks(p fixed.Vec) (x, y fixed.Length) {
	return max(0, min(p.X+f.reach, 2*f.reach)), max(0, min(p.Y+f.reach, 2*f.reach))
}

// Flyway returns the height from which a flyer keeps its altitude. It is never below the ground, and climbs before a cliff.
func (f *Field) Flyway(p fixed.Vec) fixed.Length {
	if f == nil {
		return 0
	}
	x, y := f.inBlocks(p)
	i := int(y>>blockBits)*f.blocks.across + int(x>>blockBits)
	between := func(from, to, at fixed.Length) fixed.Length {
		return from + fixed.Share(to-from, at%blockSize, blockSize)
	}
	row := func(i int) fixed.Length {
		return between(fixed.Length(f.blocks.highest[i]), fixed.Length(f.blocks.highest[i+1]), x)
	}
	return between(row(i), row(i+f.blocks.across), y)
}

// Raycast returns how much of a ray is left before the ground stops it. It may pass a crest that it only grazes.
func (f *Field) Raycast(origin, direction fixed.Vec, length fixed.Length) fixed.Length {
	if f == nil {
		if direction.Z < 0 && origin.Z+direction.Times(length).Z < 0 {
			return fixed.Share(max(origin.Z, 0), fixed.Unit, -direction.Z)
		}
		return length
	}
	const shortestStep = 128
	fall := fixed.Share(Spacing, max(-direction.Z, 0), fixed.Unit) // of the ray, in a post's spacing
	var last, lastGap fixed.Length
	for along := fixed.Length(0); ; {
		p := origin.Add(direction.Times(along))
		gap := p.Z - f.Elevation(p)
		switch {
		case gap < 0:
			return last + fixed.Share(along-last, lastGap, lastGap-gap)
		case along >= length:
			return length
		}
		// The nearest point of the grid bounds the ground for half a block each way.
		x, y := f.inBlocks(p)
		rise := fixed.Length(f.blocks.rise[int((y+blockSize/2)>>blockBits)*f.blocks.across+int((x+blockSize/2)>>blockBits)])
		step := max(shortestStep, min(fixed.Share(min(gap, maxHeight), Spacing, rise+fall+1), blockSize/2))
		last, lastGap, along = along, gap, min(along+step, length)
	}
}

// Clear reports whether the ground leaves the line between two points open.
func (f *Field) Clear(from, to fixed.Vec) bool {
	if f == nil {
		return true
	}
	line := to.Sub(from)
	length := line.Length()
	return f.Raycast(from, line.Unit(), length) == length
}
