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

// brackets frames the target, or points to it when it is out of view. One that is no longer seen is framed where it last was.
func (h hud) brackets(target *combat.Actor) {
	at, ink := h.drawnCentre(target), render.Fire.At(.82)
	contact, known := h.sortie.Contact(target.ID)
	if known && !contact.Live {
		at, ink = rig.Vec(contact.At.Level()).Add(geom.Vec{Z: at.Z}), render.Khaki.At(.6)
	}
	p, visible := h.project(at)
	if !visible {
		h.pointTo(at, ink)
		return
	}
	spot, _ := h.view.Camera.Project(at)
	// They stay outside the reticle, or together the two would hide a distant machine.
	half := int(geom.Clamp(float32(target.Chassis.Shield.Radius)*spot.Scale*.9, 15, 62))
	box := image.Rect(p.X-half, p.Y-half*5/6, p.X+half+1, p.Y+half*5/6+1)
	if target.Down() {
		h.verdict(target, box)
		return
	}
	arm := min(5, half/4)
	for _, y := range [...]int{box.Min.Y, box.Max.Y - 1} {
		h.mark(box.Min.X, y, arm, 1, ink)
		h.mark(box.Max.X-arm, y, arm, 1, ink)
	}
	for _, x := range [...]int{box.Min.X, box.Max.X - 1} {
		h.mark(x, box.Min.Y, 1, arm-1, ink)
		h.mark(x, box.Max.Y-arm+1, 1, arm-1, ink)
	}
	name := nameOf(target) + " " + numeral(fixed.Length(at.Sub(h.view.Camera.Eye).Len()).Metres()) + "M"
	tag := h.tagFor(box, h.Small.Width(name))
	h.label(centre(tag).X, tag.Min.Y, name, ink)
	if !contact.Live {
		return
	}
	if share := h.shieldFacingMe(target); share > 0 {
		width := max(int(min(share, 1)*float32(min(box.Dx(), tag.Dx()))), 1)
		h.mark(centre(tag).X-width/2, tag.Max.Y-1, width, 1, render.Cyan.At(.8))
	}
	h.lock(p, half, box.Max.Y+3)
	h.lead(target, at)
}

// tagFor returns the place for a target's name and shield: over its brackets, or if that
// would put them on the machine, beside it and toward the middle of the glass.
func (h hud) tagFor(brackets image.Rectangle, width int) image.Rectangle {
	const height, gap = 8, 2
	tag := render.Box(centre(brackets).X-width/2, max(brackets.Min.Y-gap-height, h.headroom()), width, height)
	if tag.Min.Y <= brackets.Min.Y {
		return tag
	}
	// A machine fills about two thirds of its brackets, and the glass is widest near the reticle.
	aside := image.Pt(brackets.Dx()/3+gap+width/2, max(h.view.Reticle.Y-4*height-tag.Min.Y, 0))
	if centre(brackets).X > render.Width/2 {
		aside.X = -aside.X
	}
	return tag.Add(aside)
}

// footroom returns the last row at which a label is clear of the dashboard, the orders and a low prompt.
func (h hud) footroom() int {
	const label = 9 // rows, with its edge and the box's margin
	switch {
	case h.switches.orders.open:
		return h.captions.ordersBox().Min.Y - label
	case h.captions.prompt() != "" && h.captions.raisedPrompt().Empty():
		return h.captions.lowPrompt().Min.Y - label
	}
	return h.captions.footOfGlass() - h.Small.Leading()
}

// headroom returns the first row that is clear of the tape, the caption and a raised prompt.
func (h hud) headroom() int {
	return max(h.Layout.Tape+18, h.captions.captionBox().Max.Y+2, h.captions.raisedPrompt().Max.Y+2)
}

// verdict says how a target ended, and what it will pay.
func (h hud) verdict(target *combat.Actor, box image.Rectangle) {
	text, x, y := "DESTROYED", centre(box).X, max(box.Min.Y-4, h.headroom())
	if !target.Dead {
		text = "CRIPPLED"
	}
	h.label(x, y, text, render.Khaki.At(1))
	if worth := worthOf(target); worth > 0 {
		h.label(x, y+7, "+"+numeral(worth/1000)+"."+numeral(worth/100%10)+"K", render.Yellow.At(1))
	}
}

// pointTo draws an arrow at the side of the glass, toward something out of view.
func (h hud) pointTo(at geom.Vec, ink render.Ink) {
	const reach = 96
	right, ahead := h.view.Camera.Axes()
	line, toward := at.Sub(h.view.Camera.Eye), image.Pt(1, 0)
	switch {
	case geom.Abs(line.Dot(right))*h.view.Camera.Focal < line.Dot(ahead)*render.Width/3:
		toward = image.Pt(0, -1)
		if spot, _ := h.view.Camera.Project(at); spot.Y > 0 {
			toward.Y = 1
		}
	case line.Dot(right) < 0:
		toward.X = -1
	}
	tip := h.view.Reticle.Add(image.Pt(toward.X*reach, toward.Y*reach/3))
	h.arrow(tip, toward, ink)
	h.arrow(tip.Sub(toward.Mul(5)), toward, ink)
}

// lock closes a diamond on the target as a seeker finds it.
func (h hud) lock(p image.Point, half, below int) {
	progress := h.locking()
	if progress == 0 {
		return
	}
	if progress == 1 {
		if below <= h.footroom() { // the lamp says it too
			h.label(p.X, below, "LOCK", render.Fire.At(.95))
		}
		return
	}
	ink, reach := render.Yellow.At(.8), half+4+int((1-progress)*22)
	for _, toward := range [...]image.Point{{X: 1}, {X: -1}, {Y: -1}} {
		h.arrow(p.Sub(image.Pt(toward.X*reach, toward.Y*(reach*5/6-2))), toward, ink)
	}
}

// lead rings the place to aim for a shell to meet the target. It is level with the
// reticle when that is on the target, so that it serves for a leg as well as for the body.
func (h hud) lead(target *combat.Actor, at geom.Vec) {
	speed := h.slowestShot()
	if speed == 0 || target.Speed == 0 {
		return
	}
	updates := at.Sub(h.view.Camera.Eye).Len()/float32(speed) + .5
	perUpdate := target.Chassis.Gait.SpeedAt(target.Speed) / fixed.UpdatesPerSecond
	p, visible := h.project(at.Add(rig.Vec(fixed.Direction(target.Heading, 0).Times(perUpdate)).Mul(updates)))
	spot, _ := h.view.Camera.Project(at)
	if !visible || geom.Abs(float32(p.X)-spot.X) < 4 { // no lead is needed
		return
	}
	reach := int(float32(target.Chassis.Shield.Height) * spot.Scale / render.Aspect)
	p.Y = max(p.Y-reach, min(h.view.Reticle.Y, p.Y+reach))
	ink := render.Yellow.At(1)
	for _, side := range [...]int{-2, 2} {
		h.mark(p.X-1, p.Y+side, 3, 1, ink)
		h.mark(p.X+side, p.Y-1, 1, 3, ink)
	}
}

// slowestShot returns the speed of the unguided shot that needs most lead: the selected weapon's if it is one, and 0 if there is none.
func (h hud) slowestShot() (speed fixed.Length) {
	for slot := range herc.SlotCount {
		if !h.self.Armed(slot) {
			continue
		}
		if weapon := h.self.Loadout[slot].Weapon; weapon.Family == herc.Cannon || weapon.Family == herc.EMP {
			if slot == h.switches.selected {
				return weapon.Speed
			}
			if speed == 0 || weapon.Speed < speed {
				speed = weapon.Speed
			}
		}
	}
	return speed
}
