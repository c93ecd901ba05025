// Package briefingmap is the briefing's map: a tour of a mission's ground, from
// where the squad starts to each objective that has a place.
package briefingmap

import (
	"image"
	"slices"
	"strconv"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/art/groundmap"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Map tours a sortie that has not begun. It shows friends and buildings, but no enemy that can move.
type Map struct {
	sortie  *mission.Sortie
	stops   []stop // the first takes in all the rest
	elapsed time.Duration
}

// stop is a view that the tour rests on.
type stop struct {
	at    geom.Vec
	span  float32 // game units across the map
	label string
	goal  int // index of the objective that it shows, or NoGoal
}

// NoGoal is the objective shown by a view that shows none.
const NoGoal = -1

const (
	stopTime  = 3500 * time.Millisecond
	closeSpan = 90_000
)

// New plans the tour.
func New(sortie *mission.Sortie) *Map {
	s := &Map{sortie: sortie, stops: []stop{{}}}
	s.visit(sortie.Player.Position, "Start", NoGoal)
	for i, goal := range sortie.Goals() {
		if goal.Placed && !goal.Bonus {
			s.visit(goal.At, strconv.Itoa(i+1), i)
		}
	}
	for _, group := range sortie.Mission.Groups {
		if group.Friendly && !group.Dormant && len(group.Route) > 0 {
			s.visit(group.Route[len(group.Route)-1].Vec(), "End", NoGoal)
		}
	}
	if exit := sortie.Mission.Extraction; exit != nil {
		s.visit(exit.At.Vec(), "Exit", NoGoal)
	}
	least, most := s.stops[1].at, s.stops[1].at
	for _, stop := range s.stops[1:] {
		least, most = geom.Vec{X: min(least.X, stop.at.X), Y: min(least.Y, stop.at.Y)}, geom.Vec{X: max(most.X, stop.at.X), Y: max(most.Y, stop.at.Y)}
	}
	s.stops[0] = stop{at: least.Mix(most, .5), span: max(most.X-least.X, most.Y-least.Y) + closeSpan, goal: NoGoal}
	return s
}

// visit adds a stop, unless its mark would lie on another's.
func (s *Map) visit(place fixed.Vec, label string, goal int) {
	const apart = 22_000
	at := rig.Vec(place.Level())
	if !slices.ContainsFunc(s.stops[1:], func(other stop) bool { return other.at.Sub(at).Len() < apart }) {
		s.stops = append(s.stops, stop{at, closeSpan, label, goal})
	}
}

// Play lets time pass.
func (s *Map) Play(elapsed time.Duration) { s.elapsed += elapsed }

// view is where the tour has got to. It rests at a stop, and then glides to the next.
func (s *Map) view() stop {
	n, along := int(s.elapsed/stopTime), geom.Smooth(.65, 1, float32(s.elapsed%stopTime)/float32(stopTime))
	from, to := s.stops[n%len(s.stops)], s.stops[(n+1)%len(s.stops)]
	view := stop{from.at.Mix(to.at, along), geom.Mix(from.span, to.span, along), from.label, from.goal}
	if along > .5 {
		view.label, view.goal = to.label, to.goal
	}
	return view
}

// chart places the world in an area.
type chart struct {
	stop
	f    *render.Frame
	area image.Rectangle
}

func (c chart) unitsPerPixel() float32 { return c.span / float32(c.area.Dx()) }

func (c chart) pixel(p geom.Vec) image.Point {
	p = p.Sub(c.at).Mul(1 / c.unitsPerPixel())
	return c.area.Min.Add(c.area.Max).Div(2).Add(image.Pt(geom.Floor(p.X), geom.Floor(-p.Y/render.Aspect)))
}

func (c chart) place(x, y int) fixed.Vec {
	p := image.Pt(x, y).Sub(c.area.Min.Add(c.area.Max).Div(2))
	return fixed.Vec{X: fixed.Length(c.at.X + float32(p.X)*c.unitsPerPixel()), Y: fixed.Length(c.at.Y - float32(p.Y)*c.unitsPerPixel()*render.Aspect)}
}

func (c chart) fill(r image.Rectangle, ink render.Ink) { c.f.Fill(r.Intersect(c.area), ink) }

func around(p image.Point, reach int) image.Rectangle {
	return render.Box(p.X, p.Y, 1, 1).Inset(-reach)
}

// Draw paints the map in an area, and returns the index of the objective that it is showing, or NoGoal.
func (s *Map) Draw(f *render.Frame, area image.Rectangle, ramp render.Ramp, font *render.Font) int {
	c, seconds := chart{s.view(), f, area}, float32(s.elapsed.Seconds())
	s.drawGround(c, ramp, area.Min.Y+int(seconds*45)%(area.Dy()+40))
	const dotSpacing = 3500
	for i := 2; i < len(s.stops); i++ {
		from, to := s.stops[i-1].at, s.stops[i].at
		for d := geom.Frac(seconds*2) * dotSpacing; d < to.Sub(from).Len(); d += dotSpacing {
			c.fill(around(c.pixel(from.Add(to.Sub(from).Unit().Mul(d))), 0), render.Yellow.At(.75))
		}
	}
	for _, a := range s.sortie.Actors {
		ink, reach := render.Cyan.At(.85), 1
		if a.Side == combat.Tally {
			ink = render.Red.At(.8)
		}
		if a.Chassis.Kind == herc.Structure {
			reach = 2
		}
		if stationary := a.Chassis.Gait.TopRate == 0; a.Able() && (a.Side == combat.Company || stationary) {
			c.fill(around(c.pixel(rig.Vec(a.Position)), reach), ink)
		}
	}
	for _, stop := range s.stops[1:] {
		ink := render.Yellow.At(.95)
		if stop.goal == NoGoal {
			ink = render.Cyan.At(.9)
		}
		p := c.pixel(stop.at)
		if !around(p, 12).In(area) {
			continue
		}
		reach := 5
		if stop.label == c.label {
			reach += int(seconds*10) % 6
		}
		f.Outline(around(p, reach), ink)
		c.tag(font, ink, image.Pt(p.X-font.Width(stop.label)/2, p.Y-11), stop.label)
	}
	c.drawScale(font, ramp.At(.8))
	return c.goal
}

// tag writes on a dark ground, which hides whatever mark or hill is there.
func (c chart) tag(font *render.Font, ink render.Ink, at image.Point, text string) {
	box := render.Box(at.X, at.Y, font.Width(text), font.Height())
	c.fill(box.Inset(-1), render.Steel.At(0))
	c.f.Write(render.Pen{Font: font, Ink: ink}, at.X, at.Y, box.Dx(), text)
}

// drawScale rules a round distance in the bottom left corner, so that the zoom can be followed.
func (c chart) drawScale(font *render.Font, ink render.Ink) {
	const shortest, margin = 14, 5 // pixels
	across, metres := max(fixed.Length(c.span).Metres(), 1), 100
	for metres*c.area.Dx() < shortest*across {
		metres *= 2
	}
	bar := render.Box(c.area.Min.X+margin, c.area.Max.Y-margin-2, metres*c.area.Dx()/across, 1)
	c.fill(bar.Inset(-1), render.Steel.At(0))
	c.fill(bar, ink)
	c.tag(font, ink, image.Pt(bar.Max.X+2, bar.Min.Y-2), strconv.Itoa(metres)+" m")
}

// drawGround draws the land and the scenery, brighter just behind a line that scans down it.
func (s *Map) drawGround(c chart, ramp render.Ramp, scan int) {
	m := groundmap.Map{
		Ground: s.sortie.Ground, Ramp: ramp, Grid: 20_000, Floor: .08, Line: .16,
		Places: func(x, y int) (here, above, left fixed.Vec) {
			here, behind := c.place(x, y), c.place(x-1, y-1)
			return here, fixed.Vec{X: here.X, Y: behind.Y}, fixed.Vec{X: behind.X, Y: here.Y}
		},
		Glow: func(y int) float32 {
			if y > scan {
				return 0
			}
			return .1 * geom.Sat(1-float32(scan-y)/18)
		},
	}
	m.Draw(c.f, c.area)
}
