package ai

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// path is the first few corners of a way round whatever lies between a pilot and its goal.
type path struct {
	Goal      fixed.Vec    `json:"goal,omitzero"`
	Corners   [8]fixed.Vec `json:"corners,omitzero"`
	Next      int          `json:"next,omitzero"`
	End       int          `json:"end,omitzero"` // the corners still to turn
	PlannedAt int32        `json:"planned_at,omitzero"`
	Round     bool         `json:"round,omitzero"` // it was planned by a pilot who was balked
}

// A path is kept for at least the first of these, and at most the second.
const replanAfter, replanBy = 1 * second, 8 * second

// toward returns the course to a goal, by way of the chart.
func (p *Pilot) toward(goal fixed.Vec, rate herc.Rate) course {
	way, chart, here := &p.path, p.field.chart, p.self.Position
	if p.thinking() {
		p.watchHeadway(goal)
		age, who := p.now()-way.PlannedAt, walker{p.build(), p.balked() && !p.pushing(), p.pushing()}
		// A way round is kept to its end, since the next search may as well go round the other side.
		committed := who.balked && way.Round && way.Next < way.End && p.pathLeadsTo(goal)
		switch {
		case committed && chart.straight(here, way.Corners[way.Next], who.build):
			if way.Next+1 < way.End && chart.straight(here, way.Corners[way.Next+1], who.build) {
				way.Next++
			}
		case chart.straight(here, goal, who.build) || p.fliesStraightTo(goal):
			way.Next, way.End = 0, 0
		case age > replanBy || age >= replanAfter && (way.Next == way.End || !p.pathLeadsTo(goal)):
			*way = path{Goal: goal, PlannedAt: p.now(), Round: who.balked}
			way.End = p.field.search.plan(here, goal, who, way.Corners[:])
		case way.Next+1 < way.End && chart.straight(here, way.Corners[way.Next+1], who.build):
			way.Next++
		}
	}
	if way.Next < way.End && p.distanceTo(way.Corners[way.Next]) < squareSize {
		way.Next++
	}
	if way.Next < way.End && p.pathLeadsTo(goal) {
		goal = way.Corners[way.Next]
	}
	return course{heading: p.bearingTo(goal), rate: rate, length: p.distanceTo(goal)}
}

// fliesStraightTo reports whether the pilot is in the air, and no scenery on the way to a goal stands as high.
func (p *Pilot) fliesStraightTo(goal fixed.Vec) bool {
	const step = 256
	here, altitude := p.self.Position, p.self.Altitude()
	direction := goal.Sub(here).Level().Unit()
	for along := fixed.Length(0); altitude > 0 && along < p.distanceTo(goal); along += step {
		if p.field.battle.Ground.SolidHeight(here.Add(direction.Times(along))) > altitude {
			return false
		}
	}
	return altitude > 0
}

func (p *Pilot) pathLeadsTo(goal fixed.Vec) bool {
	return apart(goal, p.path.Goal) < max(2*squareSize, p.distanceTo(goal)/3)
}

// walker is whom a path is for.
type walker struct {
	build   build
	balked  bool
	pushing bool
}

// search is the room that A* works in. It carries nothing from one search to the next.
type search struct {
	walker
	chart  *Chart
	visits []visit // by cell
	number uint32  // of this search; a visit with another is from an old one
	open   []lead  // a binary heap, the least estimate first
}

type visit struct {
	search uint32
	cost   int32
	from   cell
}

type lead struct {
	estimate int32
	at       cell
}

func newSearch(c *Chart) search {
	return search{chart: c, visits: make([]visit, len(c.squares)), open: make([]lead, 0, len(c.squares))}
}

// What it costs to enter a square. Clutter is costly but not forbidden, as there may be no other way.
const (
	straightCost, diagonalCost = 10, 14
	tightCost, clutterCost     = 12, 300
	balkedClutterCost          = 10 * clutterCost
)

// plan fills in the first corners of the way to a goal, or to the nearest ground that can be reached, and counts them.
func (s *search) plan(from, goal fixed.Vec, w walker, corners []fixed.Vec) (count int) {
	const furthestMiss = 20 * squareSize
	c := s.chart
	s.walker = w
	start, ok := c.nearest(from, 0, 2*squareSize)
	if !ok {
		return 0
	}
	end, ok := c.nearest(goal, c.squares[start].region, furthestMiss)
	// Searching backward leaves every square pointing toward the goal.
	if !ok || !s.run(end, start) {
		return 0
	}
	for at := start; at != end && count < len(corners); count++ {
		at = s.visits[at].from
		for at != end && c.straight(from, c.middle(s.visits[at].from), w.build) && !s.skirtsClutter(from, at) {
			at = s.visits[at].from
		}
		from = c.middle(at)
		corners[count] = from
	}
	return count
}

// skirtsClutter reports whether a short cut past a square would run through an obstacle that the path avoids.
func (s *search) skirtsClutter(from fixed.Vec, at cell) bool {
	c := s.chart
	next := c.middle(s.visits[at].from)
	return c.squares[at].clutter[s.build] == 0 && c.free(from, s.build) && c.squares[c.cellAt(from.Mix(next, fixed.One/2))].clutter[s.build] > 0
}

// run visits each square at most once, and reports whether it got from one to another.
func (s *search) run(from, to cell) bool {
	c := s.chart
	s.number++
	s.visits[from], s.open = visit{search: s.number, from: from}, append(s.open[:0], lead{at: from})
	steps := c.steps()
	for len(s.open) > 0 {
		best := s.pop()
		if best.at == to {
			return true
		}
		for i, step := range steps {
			next, cost := best.at+step, s.visits[best.at].cost+straightCost
			if i >= 4 {
				if c.squares[best.at+steps[i-4]].region == 0 || c.squares[best.at+steps[(i-3)%4]].region == 0 {
					continue
				}
				cost += diagonalCost - straightCost
			}
			square := c.squares[next]
			if square.tight {
				cost += tightCost
			}
			switch {
			case square.clutter[s.build] == 0 || s.pushing:
			case s.balked:
				cost += balkedClutterCost
			// Clutter round the start is mostly the searcher's own, and would have every square tried first.
			case s.guess(next, to) > 2*diagonalCost:
				cost += clutterCost
			}
			if v := &s.visits[next]; square.region != 0 && v.search != s.number {
				*v = visit{s.number, cost, best.at}
				s.push(lead{cost + s.guess(next, to), next})
			}
		}
	}
	return false
}

// guess overestimates the cost between two squares by a quarter, which finds a near-best way much sooner.
func (s *search) guess(a, b cell) int32 {
	n := s.chart.across
	x, y := int32(fixed.Abs(a%n-b%n)), int32(fixed.Abs(a/n-b/n))
	return (max(x, y)*straightCost + min(x, y)*(diagonalCost-straightCost)) * 5 / 4
}

// push and pop are written out because container/heap allocates for each element.
func (s *search) push(l lead) {
	s.open = append(s.open, l)
	for i := len(s.open) - 1; i > 0 && s.open[(i-1)/2].estimate > l.estimate; i = (i - 1) / 2 {
		s.open[i], s.open[(i-1)/2] = s.open[(i-1)/2], l
	}
}

func (s *search) pop() lead {
	best, last := s.open[0], len(s.open)-1
	s.open[0], s.open = s.open[last], s.open[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && s.open[child+1].estimate < s.open[child].estimate {
			child++
		}
		if s.open[i].estimate <= s.open[child].estimate {
			break
		}
		s.open[i], s.open[child] = s.open[child], s.open[i]
	}
	return best
}
