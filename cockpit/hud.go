package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// hud draws the marks on the glass whose place is fixed by what they show; labels places the words. Every mark has a dark edge, to show against sky and sand alike.
type hud struct {
	*instrument
	shocks *shocks
	f      *render.Frame
	ramp   render.Ramp
}

// on returns the HUD ready to draw on a frame, and whether it is lit.
func (h hud) on(f *render.Frame) (ready hud, lit bool) {
	h.f, h.ramp = f, h.good()
	if h.view.Amplified {
		h.ramp = render.Yellow
	}
	return h, h.now >= hudUp && !h.self.Down()
}

func (h hud) draw() {
	h.tape()
	if !h.sensors.out(targeting) {
		h.contacts()
	}
	h.jaws()
	h.reticle()
	h.hits()
}

var (
	edgeInk     = render.Steel.At(.08)
	friendInk   = render.Cyan.At(.85)
	waypointInk = render.Khaki.At(1)
	stopInk     = render.Fire.At(.6)
)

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

// project returns a point's pixel, and whether that is on the glass.
func (h hud) project(p geom.Vec) (image.Point, bool) {
	spot, ahead := h.view.Camera.Project(p)
	if !ahead {
		return image.Point{}, false
	}
	at := image.Pt(geom.Floor(spot.X), geom.Floor(spot.Y))
	return at, at.In(image.Rect(12, 0, render.Width-12, h.Layout.Rows))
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

// friendUnderReticle returns one of the pilot's own side that the guns point at, if the sensors can tell.
func (h hud) friendUnderReticle() *combat.Actor {
	if under := h.underReticle(); under != nil && under.Side == h.self.Side {
		return under
	}
	return nil
}

func (h hud) underReticle() *combat.Actor {
	if under := h.sortie.Actor(h.view.Sighting.Mark.On); under != nil && under.Able() && !h.sensors.out(targeting) {
		return under
	}
	return nil
}

// reticleBox is the room that the reticle takes.
func reticleBox(middle image.Point) image.Rectangle {
	return render.Box(middle.X-13, middle.Y-9, 28, 20)
}

func (h hud) reticle() {
	p, ink := h.view.Reticle, h.ramp.At(.9)
	if h.friendUnderReticle() != nil {
		h.barredReticle()
		return
	}
	if h.underReticle() != nil {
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
	if stop := h.twistStop(); stop != 0 {
		h.mark(p.X+stop*17-max(-stop, 0), p.Y-8, 2, 17, stopInk)
	}
}

// barredReticle is a cross in place of the reticle, so that a friend is marked by shape as well as by colour.
func (h hud) barredReticle() {
	p := h.view.Reticle
	for i := -7; i <= 7; i++ {
		h.mark(p.X+i, p.Y+i, 2, 1, friendInk)
		h.mark(p.X+i, p.Y-i, 2, 1, friendInk)
	}
}

// overhead returns the pixel above an actor that stands and is known to be there, if that is in view.
func (h hud) overhead(a *combat.Actor) (image.Point, bool) {
	if a == h.self || a.ID == h.switches.Target || !a.Able() || !h.live(a) {
		return image.Point{}, false
	}
	return h.project(h.drawnCentre(a).Add(geom.Vec{Z: float32(a.Chassis.Shield.Radius)}))
}

// contacts brackets the target, and hangs a small mark over every other machine that the pilot knows of.
func (h hud) contacts() {
	for _, a := range h.sortie.Actors {
		switch p, visible := h.overhead(a); {
		case !visible:
		case a.Side != h.self.Side:
			h.arrow(p, image.Pt(0, 1), render.Red.At(.85))
		case a.Chassis.Kind != herc.Structure:
			h.chevron(p)
		}
	}
	if target := h.target(); target != nil && !target.Down() {
		h.brackets(target)
	}
}

// chevron marks a friend. It is open and points up, where an enemy's mark is solid and points down.
func (h hud) chevron(foot image.Point) {
	for i := -2; i <= 2; i++ {
		h.mark(foot.X+i, foot.Y-3+max(i, -i), 1, 2, friendInk)
	}
}
