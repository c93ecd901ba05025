// Package land is the shape of the ground: a height field in integers, made from a few
// readable shapes and a seed. docs/ground.md describes the shapes.
package land

import "scrapsiege/internal/fixed"

// Spacing is the distance between the posts at which a Field holds its heights.
const Spacing fixed.Length = 1 << postBits

const postBits = 10

// Limits on where a machine can walk.
const (
	// Steepest is the grade, as rise over run, past which ground is a wall: 30 degrees.
	Steepest fixed.Q10 = 590
	// sheer is the grade that is a wall however short it is.
	sheer fixed.Q10 = 920
	// WadingDepth is the deepest water that can be crossed.
	WadingDepth fixed.Length = 700
)

// Field is the height of the ground over a square map. Between its posts it is bilinear, and
// beyond its edge it keeps the edge's height. A nil Field is the flat plane Z=0.
type Field struct {
	reach   fixed.Length // from the middle to each edge; a multiple of Spacing
	across  int          // posts along a side
	heights []int16      // by row from the south-west
	roads   []uint8      // likewise: how much of a road each post is, from 0 to 255
	water   fixed.Length // its level, or noWater
	frozen  bool
	blocks  blocks
}

// maxHeight bounds the ground above and below Z=0.
const maxHeight fixed.Length = 30_000

const noWater = -2 * maxHeight

func newField(extent fixed.Length) *Field {
	posts := int((extent + Spacing - 1) >> postBits)
	across := 2*posts + 1
	return &Field{
		reach: fixed.Length(posts) * Spacing, across: across, water: noWater,
		heights: make([]int16, across*across), roads: make([]uint8, across*across),
	}
}

// Posts returns how many posts lie each way from the one at the middle of the map.
func (f *Field) Posts() int { return f.across / 2 }

// Post returns the height of the bed at a post, counted east and north from the middle, and how much of a road it is.
func (f *Field) Post(east, north int) (height fixed.Length, road uint8) {
	half := f.Posts()
	i := max(0, min(north+half, 2*half))*f.across + max(0, min(east+half, 2*half))
	return fixed.Length(f.heights[i]), f.roads[i]
}

// Water returns the level of the water or ice, and whether there is any.
func (f *Field) Water() (level fixed.Length, exists bool) {
	if f == nil {
		return 0, false
	}
	return f.water, f.water != noWater
}

// Frozen reports whether the water is ice, which bears any machine.
func (f *Field) Frozen() bool { return f != nil && f.frozen }

// bed returns the height of the ground under any water or ice.
func (f *Field) bed(p fixed.Vec) fixed.Length {
	const within = int64(Spacing - 1)
	x, y := int64(max(0, min(p.X+f.reach, 2*f.reach-1))), int64(max(0, min(p.Y+f.reach, 2*f.reach-1)))
	i := int(y>>postBits)*f.across + int(x>>postBits)
	south, north := f.heights[i:i+2], f.heights[i+f.across:i+f.across+2]
	low := int64(south[0])<<postBits + (int64(south[1])-int64(south[0]))*(x&within)
	high := int64(north[0])<<postBits + (int64(north[1])-int64(north[0]))*(x&within)
	return fixed.Length((low<<postBits + (high-low)*(y&within)) >> (2 * postBits))
}

// Elevation returns the height of what is stood on under a point: the ground, or ice.
func (f *Field) Elevation(p fixed.Vec) fixed.Length {
	switch {
	case f == nil:
		return 0
	case f.frozen:
		return max(f.bed(p), f.water)
	}
	return f.bed(p)
}

// Under returns the point of the ground that is under, or over, another.
func (f *Field) Under(p fixed.Vec) fixed.Vec {
	p.Z = f.Elevation(p)
	return p
}

// Above returns a point, raised if need be to some height over the ground and any water.
func (f *Field) Above(p fixed.Vec, least fixed.Length) fixed.Vec {
	if f != nil {
		least += max(f.bed(p), f.water)
	}
	p.Z = max(p.Z, least)
	return p
}

// Wet reports whether a point is over open water.
func (f *Field) Wet(p fixed.Vec) bool { return f != nil && !f.frozen && f.bed(p) < f.water }

// Grade returns the mean rise over run along a level direction, from some reach before a point to as far beyond it.
func (f *Field) Grade(p, direction fixed.Vec, reach fixed.Length) fixed.Q10 {
	if f == nil {
		return 0
	}
	step := direction.Times(reach)
	return fixed.Share(fixed.One, f.Elevation(p.Add(step))-f.Elevation(p.Sub(step)), 2*reach)
}

// Tilt returns the pitch and roll of something that lies on the ground at a point, and reaches so far each way.
func (f *Field) Tilt(p fixed.Vec, heading fixed.Angle, reach fixed.Length) (pitch, roll fixed.Angle) {
	if f == nil {
		return 0, 0
	}
	frame := fixed.Upright(p, heading)
	angle := func(direction fixed.Vec) fixed.Angle {
		return fixed.Atan2(fixed.Length(f.Grade(p, direction, reach)), fixed.Length(fixed.One))
	}
	return angle(frame.Y), angle(frame.X)
}

// surface returns Elevation at a post, counted from the south-west.
func (f *Field) surface(x, y int) fixed.Length {
	height := fixed.Length(f.heights[y*f.across+x])
	if f.frozen {
		return max(height, f.water)
	}
	return height
}

// post returns where a post is, counted from the south-west.
func (f *Field) post(x, y int) fixed.Vec {
	return fixed.Vec{X: fixed.Length(x)*Spacing - f.reach, Y: fixed.Length(y)*Spacing - f.reach}
}

// Barriers yields the middle of each square between four posts that is a wall, or too deep to wade.
func (f *Field) Barriers(yield func(middle fixed.Vec) bool) {
	if f == nil {
		return
	}
	for y := range f.across - 1 {
		for x := range f.across - 1 {
			// A short steep stretch can be stepped over, or every dune would be sown with snags.
			wall := f.steeper(x, y, 0, Steepest) && (f.steeper(x, y, 1, Steepest) || f.steeper(x, y, 0, sheer))
			deep := f.surface(x, y)+f.surface(x+1, y+1) < 2*(f.water-WadingDepth)
			if (wall || deep) && !yield(f.post(x, y).Add(fixed.Vec{X: Spacing / 2, Y: Spacing / 2})) {
				return
			}
		}
	}
}

// steeper reports whether the ground passes some grade, across a square and a margin of squares round it.
func (f *Field) steeper(x, y, margin int, grade fixed.Q10) bool {
	west, south, east, north := max(x-margin, 0), max(y-margin, 0), min(x+1+margin, f.across-1), min(y+1+margin, f.across-1)
	eastward := int64(f.surface(east, y) + f.surface(east, y+1) - f.surface(west, y) - f.surface(west, y+1))
	northward := int64(f.surface(x, north) + f.surface(x+1, north) - f.surface(x, south) - f.surface(x+1, south))
	limit := int64(fixed.Scale(2*Spacing, grade)) * int64(1+2*margin)
	return eastward*eastward+northward*northward > limit*limit
}
