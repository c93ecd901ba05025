package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// hud draws on the glass. Every mark has a dark edge, to show against sky and sand alike.
type hud struct {
	*instrument
	shocks   *shocks
	captions *captions
	f        *render.Frame
	ramp     render.Ramp
}

func (h hud) draw(f *render.Frame) {
	if h.now < hudUp || h.self.Down() {
		return
	}
	h.f, h.ramp = f, h.good()
	if h.view.Amplified {
		h.ramp = render.Yellow
	}
	h.tape()
	h.elevation()
	h.waypoint()
	if !h.sensors.out(targeting) {
		h.contacts()
	}
	h.reticle()
	h.hits()
}

var edgeInk = render.Steel.At(.08)

func (h hud) mark(x, y, width, height int, ink render.Ink) {
	// The edge does not cover another mark of the same ink.
	for j := y; j <= y+height; j++ {
		for i := x; i <= x+width; i++ {
			if image.Pt(i, j).In(render.Bounds()) && h.f.Pix[j][i] != ink {
				h.f.Pix[j][i] = edgeInk
			}
		}
	}
	h.f.Rect(x, y, width, height, ink)
}

// label writes text centred on x.
func (h hud) label(x, y int, text string, ink render.Ink) {
	h.f.Write(render.Pen{Font: h.Small, Ink: ink, Align: render.Centre, Edged: true}, x-60, y, 121, text)
}

// arrow draws a small triangle whose tip, at p, points along an axis.
func (h hud) arrow(p, toward image.Point, ink render.Ink) {
	triangle := func(tip image.Point, rows int, ink render.Ink) {
		for i := range rows {
			at := tip.Sub(toward.Mul(i))
			across := image.Pt(toward.Y*toward.Y, toward.X*toward.X).Mul(min(i, 3))
			h.f.Fill(image.Rectangle{at.Sub(across), at.Add(across).Add(image.Pt(1, 1))}, ink)
		}
	}
	triangle(p.Add(toward), 5, edgeInk)
	triangle(p, 3, ink)
}

const (
	tapeReach  = 48 // pixels either side of the middle
	tapeDegree = .8 // pixels
)

func degrees(a fixed.Angle) float32 { return 90 * ratio(a, fixed.QuarterTurn) }

// tape shows the heading of the torso. Under it runs the twist: a bar from the middle to where the legs point.
func (h hud) tape() {
	const middle, step = render.Width / 2, 7.5
	y, ink, dim := h.Layout.Tape, h.ramp.At(.86), h.ramp.At(.62)
	heading, reach := degrees(h.heading()), tapeReach*h.warmth(hudUp)
	for n := geom.Floor((heading-reach/tapeDegree)/step) + 1; float32(n)*step <= heading+reach/tapeDegree; n++ {
		x := middle + geom.Floor((float32(n)*step-heading)*tapeDegree+.5)
		if n%4 != 0 {
			h.mark(x, y+7, 1, 1, dim)
			continue
		}
		h.mark(x, y+6, 1, 3, ink)
		h.label(x, y, [...]string{"N", "3", "6", "E", "12", "15", "S", "21", "24", "W", "30", "33"}[(n/4%12+12)%12], ink)
	}
	legs := middle - geom.Floor(ratio(h.view.Twist, h.self.Chassis.Twist.Limit)*tapeReach+.5)
	if fixed.Abs(h.view.Twist) > h.self.Chassis.Twist.Limit*15/16 {
		ink = render.Fire.At(.7)
	}
	h.mark(min(legs, middle), y+12, max(legs-middle, middle-legs)+1, 1, dim)
	h.mark(middle, y+10, 1, 2, ink)
	h.mark(legs-2, y+12, 5, 1, ink)
	h.mark(legs-2, y+13, 2, 2, ink)
	h.mark(legs+1, y+13, 2, 2, ink)
}

// waypoint marks the next objective on the tape, and in the world when that is in view.
func (h hud) waypoint() {
	_, at, ok := h.sortie.Waypoint()
	if !ok {
		return
	}
	line, ink := at.Sub(h.self.Position).Level(), render.Khaki.At(1)
	off := degrees(line.Heading()-h.heading()) * tapeDegree
	tip := image.Pt(render.Width/2+int(geom.Clamp(off, -tapeReach-6, tapeReach+6)), h.Layout.Tape+7)
	switch {
	case off > tapeReach:
		h.arrow(tip, image.Pt(1, 0), ink)
	case off < -tapeReach:
		h.arrow(tip, image.Pt(-1, 0), ink)
	default:
		h.arrow(tip.Add(image.Pt(0, 1)), image.Pt(0, -1), ink)
	}
	const crowded = fixed.QuarterTurn / 9
	if target := h.target(); target != nil && !h.sensors.out(targeting) && fixed.Abs(target.Position.Sub(h.self.Position).Heading()-line.Heading()) < crowded {
		return // it would lie on the brackets
	}
	if p, visible := h.project(rig.Vec(at.Level()).Add(geom.Vec{Z: 5200})); visible {
		p.Y = max(p.Y-7, h.headroom()+9) // a far one would lie on the reticle, and a near one on the tape
		h.arrow(p, image.Pt(0, 1), ink)
		h.label(p.X, p.Y-9, numeral(line.Length().Metres())+"M", ink)
	}
}

// project returns a point's pixel, and whether that is on the glass.
func (h hud) project(p geom.Vec) (image.Point, bool) {
	spot, ahead := h.view.Camera.Project(p)
	if !ahead {
		return image.Point{}, false
	}
	at := image.Pt(geom.Floor(spot.X), geom.Floor(spot.Y))
	return at, at.In(image.Rect(12, 0, render.Width-12, h.Layout.Rows))
}

func (h hud) reticle() {
	p, ink := h.view.Reticle, h.ramp.At(.9)
	under := h.sortie.Actor(h.view.Sighting.Mark.On)
	if under != nil && under.Able() && under.Side != h.self.Side && !h.sensors.out(targeting) {
		ink = render.Fire.At(.88)
	}
	gap := 6 + int(24*(1-h.warmth(hudUp)))
	for _, side := range [...]int{-1, 1} {
		h.mark(p.X+side*(gap+3)-3, p.Y, 7, 1, ink)
		h.mark(p.X+side*(gap+6), p.Y-2, 1, 5, ink)
		h.mark(p.X, p.Y+side*(gap+1)-2, 1, 4, ink)
		if h.shocks.scoredAt > 0 && h.now-h.shocks.scoredAt < 12 {
			h.f.Line(p.X+side*4, p.Y-3, p.X+side*6, p.Y-5, render.Fire.At(1))
			h.f.Line(p.X+side*4, p.Y+3, p.X+side*6, p.Y+5, render.Fire.At(1))
		}
	}
	h.f.Set(p.X, p.Y, ink)
	if h.view.Zoomed {
		h.label(p.X-ladderOffset, p.Y+ladderReach+5, "ZOOM", h.ramp.At(.75))
	}
	warnings := min(p.Y+30, h.footroom())
	if warnings < p.Y+17 { // there is no room under the reticle
		warnings = p.Y - 16
	}
	if h.view.Interlocked {
		h.label(p.X, warnings-7, "FRIEND IN LINE", render.Cyan.At(.9))
	}
	if h.threatened() && h.blink() {
		h.label(p.X, warnings, "MISSILE", render.Red.At(.9))
	}
}

const ladderOffset, ladderReach = 74, 16

// elevation is a ladder beside the reticle, with a pointer at the guns' angle.
func (h hud) elevation() {
	x, y := h.view.Reticle.X-ladderOffset, h.view.Reticle.Y
	for rung := -ladderReach; rung <= ladderReach; rung += 4 {
		width := 1
		if rung%ladderReach == 0 {
			width = 3
		}
		h.mark(x-width, y+rung, width, 1, h.ramp.At(.62))
	}
	raised := geom.Floor(ratio(h.view.Elevation, h.self.Chassis.Elevation.Limit)*ladderReach + .5)
	h.arrow(image.Pt(x+1, y-raised), image.Pt(-1, 0), h.ramp.At(.86))
}

// hits draws an arc round the reticle toward each recent attacker: up is ahead, and down behind.
func (h hud) hits() {
	const shown, radius = 3 * TicksPerSecond / 2, 30
	for i := len(h.shocks.hits) - 1; i >= 0; i-- {
		hit := &h.shocks.hits[i]
		if hit.at == 0 || h.now-hit.at >= shown {
			continue
		}
		ramp, thickness := render.Cyan, 1
		if hit.through {
			ramp, thickness = render.Red, 2
		}
		ink, bearing := ramp.At(.9-.35*ratio(h.now-hit.at, shown)), rig.Radians(hit.bearing-h.heading())
		for step := -8; step <= 8; step++ {
			angle := bearing + float32(step)/radius
			for r := range thickness + max(0, 2-step*step) {
				out := float32(radius + r)
				h.f.Set(h.view.Reticle.X+int(geom.Sin(angle)*out), h.view.Reticle.Y-int(geom.Cos(angle)*out/render.Aspect), ink)
			}
		}
	}
}

// drawnCentre returns the middle of an actor, as the picture shows it.
func (h hud) drawnCentre(a *combat.Actor) geom.Vec {
	return rig.Vec(a.Prior.Position.Mix(a.Pose.Position, h.view.Blend)).Add(geom.Vec{Z: float32(a.Chassis.Shield.Height)})
}

// contacts brackets the target, and hangs a small mark over every other machine that the pilot knows of.
func (h hud) contacts() {
	for _, a := range h.sortie.Actors {
		if a == h.self || a.ID == h.switches.Target || !a.Able() || !h.live(a) {
			continue
		}
		p, visible := h.project(h.drawnCentre(a).Add(geom.Vec{Z: float32(a.Chassis.Shield.Radius)}))
		switch {
		case !visible:
		case a.Side != h.self.Side:
			h.arrow(p, image.Pt(0, 1), render.Red.At(.85))
		case a.Name != "" && p.Y-6 >= h.headroom():
			h.label(p.X, p.Y-6, a.Name, render.Cyan.At(.8))
		case a.Chassis.Kind != herc.Structure:
			h.mark(p.X-1, p.Y-1, 3, 1, render.Cyan.At(.8))
		}
	}
	if target := h.target(); target != nil {
		h.brackets(target)
	}
}
