package combat

import (
	"iter"
	"math/bits"

	"scrapsiege/internal/fixed"
)

// index finds the actors near a place, in their stored order, without visiting the rest.
//
// The map is cut into strips, north to south and east to west, and each strip
// keeps a bit for every actor in it. The actors in a box are those in one of its
// columns and one of its rows; and bits are read from the lowest, so nothing is sorted.
type index struct {
	groups []group
	places []fixed.Vec  // where each actor was filed
	widest fixed.Length // of any actor's shield or bulk
}

// group is the strips of groupSize actors who are next to each other in the stored order.
type group struct{ columns, rows strips }

// strips wrap round, so that every place has one; a far actor is at worst looked at needlessly.
type strips [stripCount]uint64

const (
	groupSize  = 64
	stripBits  = 12
	stripCount = 128
	// slack is more than rounding can put the end of the longest ray out by.
	slack fixed.Length = 128
)

func (s *strips) at(v fixed.Length) *uint64 { return &s[v>>stripBits&(stripCount-1)] }

// between returns the actors in the strips that reach from one coordinate to another, and a margin beyond each.
func (s *strips) between(a, b, margin fixed.Length) (actors uint64) {
	for strip := (min(a, b) - margin) >> stripBits; strip <= (max(a, b)+margin)>>stripBits; strip++ {
		actors |= s[strip&(stripCount-1)]
	}
	return actors
}

// add makes room for the actor that is last in the stored order, and files it.
func (x *index) add(a *Actor) {
	if len(x.places)%groupSize == 0 {
		x.groups = append(x.groups, group{})
	}
	x.places = append(x.places, a.Position)
	x.widest = max(x.widest, a.Chassis.Shield.Radius, a.Chassis.Radius)
	x.file(a)
}

// file records where an actor now is.
func (x *index) file(a *Actor) {
	i := a.ID - 1
	g, bit, was := &x.groups[i/groupSize], uint64(1)<<(i%groupSize), &x.places[i]
	*g.columns.at(was.X) &^= bit
	*g.rows.at(was.Y) &^= bit
	*was = a.Position
	*g.columns.at(was.X) |= bit
	*g.rows.at(was.Y) |= bit
}

// near yields, in stored order, every actor in the world whose shield or bulk
// comes within a distance of a line. It also yields some that do not.
func (b *Battle) near(from, to fixed.Vec, distance fixed.Length) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		margin := distance + b.index.widest + slack
		for i := range b.index.groups {
			g := &b.index.groups[i]
			for found := g.columns.between(from.X, to.X, margin) & g.rows.between(from.Y, to.Y, margin); found != 0; found &= found - 1 {
				if a := b.Actors[i*groupSize+bits.TrailingZeros64(found)]; !a.Dormant && !yield(a) {
					return
				}
			}
		}
	}
}
