package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// An alert is a warning that needs an answer within a second or two. Only alerts are written on a solid
// plate. They need no sensors, and nothing in them blinks, so the comfort settings leave them as they are.
var (
	alertInk   = render.Red.At(.74)
	alertPlate = render.Red.At(.42)
	alertText  = render.Khaki.At(1)
)

// fuseRows is the height of the bar at the foot of a plate, with its margin.
const fuseRows = 3

// plate fills an alert's box. Two bars close from its ends as a share goes from 0 to 1, and meet at the blow.
func (h hud) plate(box image.Rectangle, share float32) {
	h.f.Fill(box, edgeInk)
	box = box.Inset(1)
	h.f.Rect(box.Min.X, box.Min.Y, box.Dx(), box.Dy()-fuseRows+1, alertPlate)
	length := max(int(share*float32(box.Dx()+1)/2), 1)
	h.f.Rect(box.Min.X, box.Max.Y-2, length, 2, render.Yellow.At(1))
	h.f.Rect(box.Max.X-length, box.Max.Y-2, length, 2, render.Yellow.At(1))
}

// pointer draws a solid triangle of some rows, about a point.
func (h hud) pointer(middle, toward image.Point, rows int, ink render.Ink) {
	across := image.Pt(toward.Y*toward.Y, toward.X*toward.X)
	for i := range rows {
		at := middle.Add(toward.Mul(rows/2 - i))
		h.f.Fill(image.Rectangle{at.Sub(across.Mul(i)), at.Add(across.Mul(i)).Add(image.Pt(1, 1))}, ink)
	}
}

// shellAlert says that a shell is coming, and which way is out. It has the first choice of the glass.
// Beside a machine that fills most of that, it makes do with small letters and one arrow. The strip says it in any case.
func (l labels) shellAlert(shell incoming) {
	const word, arrowRows = "INCOMING", 5
	way, fallen, ink := waysOut[shell.way], 1-ratio(shell.due, l.sortie.Rules.Barrage.Fall), render.Yellow.At(1)
	if shell.way == keepGoing && l.self.Speed < 0 {
		way.arrow = waysOut[backOut].arrow
	}
	place := func(font *render.Font, width, spare int) (image.Rectangle, bool) {
		rows := font.Height() + tagRows + fuseRows + 5 + spare
		box, shown := l.room.place(render.Box(l.view.Reticle.X-width/2, l.view.Reticle.Y+24, width, rows), anywhere)
		if shown {
			l.plate(box, fallen)
			l.f.Write(render.Pen{Font: font, Ink: alertText, Align: render.Centre}, box.Min.X, box.Min.Y+3+spare, width, word)
			l.f.Write(l.pen(ink).Aligned(render.Centre), box.Min.X, box.Min.Y+font.Height()+5+spare, width, way.words)
		}
		return box, shown
	}
	if box, shown := place(l.Large, l.Large.Width(word)+6*arrowRows, 0); shown {
		l.pointer(image.Pt(box.Min.X+arrowRows+2, centre(box).Y-1), way.arrow, arrowRows, ink)
		l.pointer(image.Pt(box.Max.X-arrowRows-3, centre(box).Y-1), way.arrow, arrowRows, ink)
	} else if box, shown := place(l.Small, l.Small.Width(waysOut[turnRight].words)+6, 2*arrowRows); shown {
		l.pointer(image.Pt(centre(box).X, box.Min.Y+arrowRows+1), way.arrow, arrowRows, ink)
	}
}

// attackAlert names the enemy that will strike first: under it if it is in view, and otherwise on its side of the glass.
func (l labels) attackAlert(a *combat.Actor) {
	const aside, below, arrowRoom = 92, 34, 8 // pixels
	deed := " AIMING"
	if a.Controls.Signal == combat.Charging {
		deed = " CHARGING"
	}
	body, visible := l.attackerBox(a)
	at, toward, where := image.Pt(centre(body).X, body.Max.Y+2), image.Point{}, ""
	if !visible {
		bearing := a.Position.Sub(l.self.Position).Heading() - l.heading()
		toward = image.Pt(int(fixed.Sign(bearing)), 0)
		if bearing.Cos() < -fixed.Unit/2 {
			toward, where = image.Pt(0, 1), " BEHIND"
		}
		at = l.view.Reticle.Add(image.Pt(toward.X*aside, toward.Y*below))
	}
	name := a.CallSign()
	width := l.Small.Width(name) + l.Small.Width(deed) + l.Small.Width(where) + 8
	if !visible {
		width += arrowRoom
	}
	wanted := render.Box(at.X-width/2, min(at.Y, l.view.Reticle.Y+below), width, tagRows+fuseRows+1)
	box, shown := l.room.place(wanted, anywhere)
	if !shown { // the name can go, since the jaws or the arrow show which
		box, shown = l.room.place(image.Rect(wanted.Min.X+l.Small.Width(name)/2, wanted.Min.Y, wanted.Max.X-l.Small.Width(name)/2, wanted.Max.Y), anywhere)
		name = ""
	}
	if !shown {
		return
	}
	l.plate(box, woundUp(a, l.view.Blend))
	x, arrowX := box.Min.X+3, box.Max.X-6
	if toward.X < 0 {
		x, arrowX = x+arrowRoom, box.Min.X+5
	}
	for _, part := range [...]string{name, deed, where} {
		l.f.Write(l.pen(alertText), x, box.Min.Y+2, box.Max.X-x, part)
		x += l.Small.Width(part) + 1
	}
	if toward != (image.Point{}) {
		l.pointer(image.Pt(arrowX, box.Min.Y+4), toward, 3, render.Yellow.At(1))
	}
}

// attackerBox returns the box that an attacker's jaws close on, and whether its middle is on the glass.
func (h hud) attackerBox(a *combat.Actor) (image.Rectangle, bool) {
	_, visible := h.project(h.drawnCentre(a))
	if !visible { // the middle of a tall machine can be over the glass while its legs fill it
		_, visible = h.project(geom.Vec{Z: h.view.Camera.Eye.Z - float32(a.Position.Z)}.Add(rig.Vec(a.Position)))
	}
	if !visible {
		return image.Rectangle{}, false
	}
	return outline(a, h.view), true
}

// jaws closes a red angle on each side of every machine that is about to strike the pilot. They stop at its outline, and pass behind the target.
func (h hud) jaws() {
	const gape, arm = 26, 6 // pixels
	for _, a := range h.sortie.Actors {
		if !Attacking(a, h.self) {
			continue
		}
		body, visible := h.attackerBox(a)
		if !visible {
			continue
		}
		target := h.targetBox()
		gap := 2 + int((1-woundUp(a, h.view.Blend))*gape)
		y := max(h.Layout.tapeBox().Max.Y+arm, min(centre(body).Y, h.view.Reticle.Y+30))
		for i := -arm; i <= arm; i++ {
			out := gap + max(i, -i)
			for _, x := range [...]int{body.Min.X - out - 3, body.Max.X + out} {
				if !render.Box(x, y+i, 4, 2).Overlaps(target) {
					h.mark(x, y+i, 3, 1, alertInk)
				}
			}
		}
	}
}
