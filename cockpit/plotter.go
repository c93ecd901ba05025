package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/art/groundmap"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// plotter marks the battlefield on a chart, for the radar and both maps.
type plotter struct{ *instrument }

// ground draws the land and the scenery.
func (pl plotter) ground(f *render.Frame, ch *chart) {
	origin, column, row := ch.axes()
	m := groundmap.Map{
		Ground: pl.sortie.Ground, Origin: ch.area.Min, Ramp: pl.good(), Grid: 40_000, Floor: .07, Line: .15,
		Places: func(x, y int) (here, above, left fixed.Vec) {
			at := origin.Add(column.Mul(float32(x))).Add(row.Mul(float32(y)))
			return onGround(at), onGround(at.Sub(row)), onGround(at.Sub(column))
		},
	}
	m.Draw(f, ch.area)
}

// goals marks each open objective that has a place with a diamond, and with its number if there is room.
func (pl plotter) goals(f *render.Frame, ch *chart, numbered bool) {
	inner, ink := ch.area.Inset(4), render.Khaki.At(1)
	for i, goal := range pl.sortie.Goals() {
		if !goal.Placed || goal.State != mission.Open {
			continue
		}
		p := ch.pixel(goal.At)
		p = image.Pt(max(inner.Min.X, min(p.X, inner.Max.X-1)), max(inner.Min.Y, min(p.Y, inner.Max.Y-1)))
		for _, side := range [...]int{-3, 3} {
			f.Line(p.X+side, p.Y, p.X, p.Y-3, ink)
			f.Line(p.X+side, p.Y, p.X, p.Y+3, ink)
		}
		if numbered {
			f.Write(render.Pen{Font: pl.Small, Ink: ink, Shadow: true}, p.X+5, p.Y-2, 8, numeral(i+1))
		}
	}
}

// actors marks the machines that the pilot knows of. Enemies are crosses and friends
// squares, so that they differ by more than colour. An enemy beyond the rim, if there is one, is held on it.
func (pl plotter) actors(f *render.Frame, ch *chart, rim float32) {
	middle := centre(ch.area)
	pl.shells(f, ch, rim)
	for _, a := range pl.sortie.Actors {
		contact, known := pl.sortie.Contact(a.ID)
		if !known || a == pl.self || a.Dormant {
			continue
		}
		p := ch.pixel(contact.At)
		off := p.Sub(middle)
		if d := across(off); rim > 0 && d > rim {
			if a.Side == pl.self.Side || a.Down() {
				continue
			}
			p = middle.Add(image.Pt(int(float32(off.X)*rim/d), int(float32(off.Y)*rim/d)))
		}
		if p.In(ch.area.Inset(2)) {
			pl.actor(f, a, p, contact.Live)
		}
	}
	pl.player(f, ch)
}

// shells rings the ground that each shell in the air will hit. No ring is drawn too small to be read as one.
func (pl plotter) shells(f *render.Frame, ch *chart, rim float32) {
	const least = 4 // pixels
	radius := max(float32(pl.sortie.Rules.Barrage.Radius)*ch.perUnit, least)
	for i := range pl.sortie.Shells {
		at := ch.pixel(pl.sortie.Shells[i].At)
		ring := image.Rectangle{at, at}.Inset(-int(radius) - 2).Intersect(ch.area)
		for y := ring.Min.Y; y < ring.Max.Y; y++ {
			for x := ring.Min.X; x < ring.Max.X; x++ {
				p := image.Pt(x, y)
				if geom.Abs(across(p.Sub(at))-radius) < .6 && (rim == 0 || across(p.Sub(centre(ch.area))) <= rim) {
					f.Set(x, y, alertInk)
				}
			}
		}
	}
}

// across returns the length of a step on a chart, in the widths of a pixel.
func across(step image.Point) float32 {
	return geom.Hypot(float32(step.X), float32(step.Y)*render.Aspect)
}

func (pl plotter) player(f *render.Frame, ch *chart) {
	self := ch.pixel(pl.self.Position)
	nose := ch.pixel(pl.self.Position.Add(fixed.Direction(pl.self.Heading, 0).Times(fixed.Length(4 / ch.perUnit))))
	f.Line(self.X, self.Y, nose.X, nose.Y, pl.good().At(.8))
	f.Rect(self.X-1, self.Y-1, 3, 2, pl.good().At(1))
}

func (pl plotter) actor(f *render.Frame, a *combat.Actor, p image.Point, live bool) {
	ink := render.Fire.At(.55)
	if !live {
		ink = render.Khaki.At(.5)
	}
	switch {
	case a.Down():
		f.Set(p.X, p.Y, render.Steel.At(.55))
	case a.Side == pl.self.Side && a.Chassis.Kind == herc.Structure:
		f.Outline(render.Box(p.X-1, p.Y-1, 3, 3), render.Blue.At(.8))
	case a.Side == pl.self.Side:
		f.Rect(p.X-1, p.Y-1, 2, 2, render.Cyan.At(.85))
	case a.Chassis.Kind == herc.Structure:
		f.Outline(render.Box(p.X-1, p.Y-1, 3, 3), ink)
	default:
		f.Rect(p.X-1, p.Y, 3, 1, ink)
		f.Rect(p.X, p.Y-1, 1, 3, ink)
	}
	if a.ID == pl.switches.Target {
		for corner := range 4 {
			f.Set(p.X-2+corner%2*4, p.Y-2+corner/2*4, render.Fire.At(.95))
		}
	}
}
