package land

import "scrapsiege/internal/fixed"

// share is a fraction in 65,536ths. Q10 is too coarse for heights: a tall hill would come out in steps.
type share int64

const (
	shareBits       = 16
	whole     share = 1 << shareBits
)

func ratio(part, of fixed.Length) share { return share(part) << shareBits / share(of) }

func (s share) of(l fixed.Length) fixed.Length { return fixed.Length(s * share(l) >> shareBits) }

func (s share) times(t share) share { return s * t >> shareBits }

func (s share) clamped() share { return max(0, min(s, whole)) }

// eased rises from 0 to whole, and is level at both ends and beyond them.
func (s share) eased() share {
	s = s.clamped()
	return s.times(s).times(3*whole - 2*s)
}

// noise is smooth gradient noise, the same on every machine.
type noise struct {
	seed    uint32
	perUnit int64 // of its largest features, in 2^32ths
	// cells is the square of each octave that was last asked for. Posts come in rows, so the next is mostly in the same.
	cells [4]cell
}

// cell is a square of the noise, with the gradient at each corner: south-west, south-east, north-west, north-east.
type cell struct {
	known       bool
	column, row uint32
	corners     [4]struct{ x, y share }
}

func newNoise(seed uint32, size fixed.Length) noise {
	return noise{seed: seed, perUnit: 1 << 32 / int64(size)}
}

// at returns up to four octaves of the noise, mostly within a half of whole either way.
func (n *noise) at(p fixed.Vec, octaves int) (sum share) {
	weights := [...]share{whole, whole * 4 / 9, whole / 6, whole / 12}
	x, y := share(int64(p.X)*n.perUnit>>shareBits), share(int64(p.Y)*n.perUnit>>shareBits)
	for octave := range octaves {
		// Each octave is turned as well as shrunk, so that no grid shows.
		x, y = (4*x+3*y)/5, (4*y-3*x)/5
		c := &n.cells[octave]
		if column, row := uint32(x>>shareBits), uint32(y>>shareBits); !c.known || c.column != column || c.row != row {
			c.move(column, row, n.seed+uint32(octave))
		}
		sum += c.at(x&(whole-1), y&(whole-1)).times(weights[octave])
		x, y = 2*x+whole/3, 2*y+whole/7
	}
	return sum
}

func (c *cell) move(column, row, seed uint32) {
	c.known, c.column, c.row = true, column, row
	for i := range uint32(len(c.corners)) {
		h := (column+i%2)*0x9e3779b1 ^ (row+i/2)*0x85ebca77 ^ seed*0xc2b2ae3d
		h = (h ^ h>>15) * 0x2c1b3c6d
		h = (h ^ h>>12) * 0x297a2d39
		c.corners[i].x, c.corners[i].y = share(int8(h>>24))*whole/96, share(int8(h>>16))*whole/96
	}
}

func (c *cell) at(u, v share) share {
	g, across, up := &c.corners, u.times(u).times(3*whole-2*u), v.times(v).times(3*whole-2*v)
	sw, se := g[0].x*u+g[0].y*v, g[1].x*(u-whole)+g[1].y*v
	nw, ne := g[2].x*u+g[2].y*(v-whole), g[3].x*(u-whole)+g[3].y*(v-whole)
	south, north := sw+(se-sw).times(across), nw+(ne-nw).times(across)
	return (south + (north - south).times(up)) >> shareBits
}
