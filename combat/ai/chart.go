package ai

import (
	"iter"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// Chart is a coarse map of where a machine can walk.
type Chart struct {
	extent  fixed.Length
	across  cell
	squares []square
}

// cell is the index of a square of the chart.
type cell int32

type square struct {
	region  uint16               // squares that join have the same; 0 is scenery
	clutter [len(breadths)]int16 // by build: how many standing machines, buildings and wrecks are in the way here
	tight   bool                 // it borders scenery
}

// build is how much room a machine needs to get by, as an index of breadths.
type build uint8

const (
	slim build = iota
	broad
)

// breadths is the radius that each build is charted for.
var breadths = [...]fixed.Length{slim: 1500, broad: 3500}

func (p *Pilot) build() build {
	if p.self.Chassis.Radius > breadths[slim]+wideBerth {
		return broad
	}
	return slim
}

const (
	squareBits              = 11
	squareSize fixed.Length = 1 << squareBits
	// footing is the clear ground needed round the middle of a square.
	footing fixed.Length = 500
	// unsorted is the region of open ground that has not been flooded yet.
	unsorted = 1<<16 - 1
)

// NewChart surveys a ground.
func NewChart(g *combat.Ground) *Chart {
	// A ring of squares lies off the map, so every open square has eight neighbours.
	c := &Chart{extent: g.Extent() + squareSize}
	c.across = cell(2*c.extent>>squareBits) + 2
	c.squares = make([]square, c.across*c.across)
	for i := range cell(len(c.squares)) {
		if at := c.middle(i); g.Contains(at) && !g.BlocksNear(at, footing) {
			c.squares[i].region = unsorted
		}
	}
	var regions uint16
	for i := range c.squares {
		if c.squares[i].region == unsorted {
			regions = min(regions+1, unsorted-1)
			c.flood(cell(i), regions)
		}
	}
	return c
}

// steps returns the offsets of a square's neighbours: four straight, then four diagonal.
func (c *Chart) steps() [8]cell {
	n := c.across
	return [8]cell{1, n, -1, -n, n + 1, n - 1, -n - 1, -n + 1}
}

func (c *Chart) flood(first cell, region uint16) {
	c.squares[first].region = region
	for queue := []cell{first}; len(queue) > 0; queue = queue[1:] {
		for i, step := range c.steps() {
			switch next := &c.squares[queue[0]+step]; {
			case next.region == 0:
				c.squares[queue[0]].tight = true
			case next.region == unsorted && i < 4:
				next.region, queue = region, append(queue, queue[0]+step)
			}
		}
	}
}

func (c *Chart) cellAt(p fixed.Vec) cell {
	index := func(v fixed.Length) cell { return max(0, min(cell((v+c.extent)>>squareBits), c.across-1)) }
	return index(p.Y)*c.across + index(p.X)
}

func (c *Chart) middle(i cell) fixed.Vec {
	place := func(n cell) fixed.Length { return fixed.Length(n)*squareSize + squareSize/2 - c.extent }
	return fixed.Vec{X: place(i % c.across), Y: place(i / c.across)}
}

// nearest returns the open square nearest to a point and within reach of it, in one region or, given 0, in any.
func (c *Chart) nearest(p fixed.Vec, region uint16, reach fixed.Length) (best cell, ok bool) {
	for ring := fixed.Length(0); !ok && ring <= reach; ring += squareSize {
		least := 2*reach + squareSize
		for y := -ring; y <= ring; y += squareSize {
			stride := 2 * ring
			if fixed.Abs(y) == ring {
				stride = squareSize
			}
			for x := -ring; x <= ring; x += stride {
				i := c.cellAt(p.Add(fixed.Vec{X: x, Y: y}))
				if r := c.squares[i].region; r != 0 && (region == 0 || r == region) && apart(c.middle(i), p) < least {
					best, least, ok = i, apart(c.middle(i), p), true
				}
			}
		}
	}
	return best, ok
}

// Connects reports whether a machine at one point can walk to within a distance of another.
func (c *Chart) Connects(from, to fixed.Vec, within fixed.Length) bool {
	start, ok := c.nearest(from, 0, squareSize)
	if !ok {
		return false
	}
	end, ok := c.nearest(to, c.squares[start].region, max(within, squareSize))
	return ok && apart(c.middle(end), to) <= max(within, 2*squareSize)
}

// Reachable yields the middle of every square that a machine can walk to from a point.
func (c *Chart) Reachable(from fixed.Vec) iter.Seq[fixed.Vec] {
	return func(yield func(fixed.Vec) bool) {
		start, ok := c.nearest(from, 0, squareSize)
		for i := range c.squares {
			if ok && c.squares[i].region == c.squares[start].region && !yield(c.middle(cell(i))) {
				return
			}
		}
	}
}

// clutter adds an obstacle to the chart, or with -1 takes it off.
func (c *Chart) clutter(at fixed.Vec, radius fixed.Length, change int16) {
	for b, passerBy := range breadths {
		reach := radius + passerBy
		for y := -reach; y < reach+squareSize; y += squareSize {
			for x := -reach; x < reach+squareSize; x += squareSize {
				if i := c.cellAt(at.Add(fixed.Vec{X: x, Y: y})); apart(c.middle(i), at) < reach {
					c.squares[i].clutter[b] += change
				}
			}
		}
	}
}

// free reports whether a point is open ground with nothing standing near it.
func (c *Chart) free(p fixed.Vec, b build) bool {
	s := c.squares[c.cellAt(p)]
	return s.region != 0 && s.clutter[b] == 0
}

// straight reports whether there is room to walk a line. Near its ends only
// scenery counts, since whoever walks it and whatever it leads to are clutter too.
func (c *Chart) straight(from, to fixed.Vec, b build) bool {
	const stride, ends = squareSize / 2, 4
	count := apart(from, to)/stride + 1
	at, step := from, to.Sub(from).Share(1, count)
	for i := fixed.Length(1); i < count; i++ {
		at = at.Add(step)
		if s := c.squares[c.cellAt(at)]; s.region == 0 && i > 1 || (s.tight || s.clutter[b] > 0) && i > ends && i < count-ends {
			return false
		}
	}
	return true
}
