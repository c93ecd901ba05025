package cockpit

import (
	"cmp"
	"image"

	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

const (
	tapeReach  = 48 // pixels either side of the middle
	tapeDegree = .8 // pixels
	tapeMiddle = render.Width / 2
)

func degrees(a fixed.Angle) float32 { return 90 * ratio(a, fixed.QuarterTurn) }

// tapeBox is the room that the tape and its markers take.
func (l *Layout) tapeBox() image.Rectangle {
	return image.Rect(tapeMiddle-tapeReach-9, l.Tape-1, tapeMiddle+tapeReach+10, l.Tape+16)
}

// onTape returns the column of a bearing in degrees from the torso's, held at the tape's end, and -1 or 1 if it is beyond that.
func onTape(bearing float32) (x, beyond int) {
	offset := geom.Floor(bearing*tapeDegree + .5)
	held := max(-tapeReach, min(offset, tapeReach))
	return tapeMiddle + held, cmp.Compare(offset, held)
}

// tape shows the heading of the torso, with the legs and the waypoint on the same scale.
func (h hud) tape() {
	const step = 7.5
	y, ink, dim := h.Layout.Tape, h.ramp.At(.86), h.ramp.At(.62)
	heading, reach := degrees(h.heading()), tapeReach*h.warmth(hudUp)
	pen := render.Pen{Font: h.Small, Ink: ink, Align: render.Centre, Edged: true}
	for n := geom.Floor((heading-reach/tapeDegree)/step) + 1; float32(n)*step <= heading+reach/tapeDegree; n++ {
		x, _ := onTape(float32(n)*step - heading)
		if n%4 != 0 {
			h.mark(x, y+7, 1, 1, dim)
			continue
		}
		h.mark(x, y+6, 1, 3, ink)
		h.f.Write(pen, x-60, y, 121, [...]string{"N", "3", "6", "E", "12", "15", "S", "21", "24", "W", "30", "33"}[(n/4%12+12)%12])
	}
	h.legs()
	h.waypointArrow()
}

// legs draws a bar under the tape from the torso to a small pair of legs, and the stops that the torso is nearing.
func (h hud) legs() {
	y, ink := h.Layout.Tape+12, h.ramp.At(.86)
	twist, limit := degrees(h.view.Twist), degrees(h.self.Chassis.Twist.Limit)
	if h.twistStop() != 0 {
		ink = stopInk
	}
	for _, side := range [...]float32{-1, 1} {
		if x, beyond := onTape(side*limit - twist); beyond == 0 && side*twist > limit/2 {
			h.mark(x+int(side)*2, y-2, 1, 5, stopInk)
			h.mark(x+int(side)*4, y-1, 1, 3, stopInk)
		}
	}
	x, beyond := onTape(-twist)
	h.mark(min(x, tapeMiddle), y, max(x-tapeMiddle, tapeMiddle-x)+1, 1, h.ramp.At(.62))
	h.mark(tapeMiddle, y-2, 1, 2, ink)
	h.mark(x-2, y, 5, 1, ink)
	h.mark(x-2, y+1, 2, 2, ink)
	h.mark(x+1, y+1, 2, 2, ink)
	if beyond != 0 {
		h.arrow(image.Pt(x+7*beyond, y+1), image.Pt(beyond, 0), ink)
	}
}

// waypointOnTape is onTape for a place on the ground.
func (h hud) waypointOnTape(at fixed.Vec) (x, beyond int) {
	return onTape(degrees(at.Sub(h.self.Position).Heading() - h.heading()))
}

func (h hud) waypointArrow() {
	_, at, ok := h.sortie.Waypoint()
	if !ok {
		return
	}
	if x, beyond := h.waypointOnTape(at); beyond != 0 {
		h.arrow(image.Pt(x+7*beyond, h.Layout.Tape+6), image.Pt(beyond, 0), waypointInk)
	} else {
		h.arrow(image.Pt(x, h.Layout.Tape+8), image.Pt(0, -1), waypointInk)
	}
}
