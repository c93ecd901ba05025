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
	seed uint32
	size fixed.Length // of its largest features
}

// at returns some octaves of the noise, mostly within a half of whole either way.
func (n noise) at(p fixed.Vec, octaves int) (sum share) {
	x, y := ratio(p.X, n.size), ratio(p.Y, n.size)
	for octave := range octaves {
		// Each octave is turned as well as shrunk, so that no grid shows.
		x, y = (4*x+3*y)/5, (4*y-3*x)/5
		sum += gradient(x, y, n.seed+uint32(octave)) * 4 / (4 + 5*share(octave*octave))
		x, y = 2*x+whole/3, 2*y+whole/7
	}
	return sum
}

func gradient(x, y share, seed uint32) share {
	column, row, u, v := uint32(x>>shareBits), uint32(y>>shareBits), x&(whole-1), y&(whole-1)
	corner := func(east, north uint32) share {
		h := (column+east)*0x9e3779b1 ^ (row+north)*0x85ebca77 ^ seed*0xc2b2ae3d
		h = (h ^ h>>15) * 0x2c1b3c6d
		h = (h ^ h>>12) * 0x297a2d39
		return (share(int8(h>>24))*(u-share(east)*whole) + share(int8(h>>16))*(v-share(north)*whole)) / 96
	}
	across, sw, nw := u.eased(), corner(0, 0), corner(0, 1)
	south, north := sw+(corner(1, 0)-sw).times(across), nw+(corner(1, 1)-nw).times(across)
	return south + (north - south).times(v.eased())
}
