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

// framing is where the target is shown. One that is no longer seen is shown where it last was.
type framing struct {
	at      geom.Vec
	box     image.Rectangle // of its brackets
	ink     render.Ink
	live    bool
	visible bool
}

func (h hud) frame(target *combat.Actor) framing {
	contact, known := h.sortie.Contact(target.ID)
	t := framing{at: h.drawnCentre(target), ink: render.Fire.At(.82), live: contact.Live}
	if known && !contact.Live {
		t.at, t.ink = rig.Vec(contact.At).Add(geom.Vec{Z: float32(target.Chassis.Shield.Height)}), render.Khaki.At(.6)
	}
	var p image.Point
	p, t.visible = h.project(t.at)
	spot, _ := h.view.Camera.Project(t.at)
	// They stay outside the reticle, or together the two would hide a distant machine.
	half := int(geom.Clamp(float32(target.Chassis.Shield.Radius)*spot.Scale*.9, 15, 62))
	t.box = image.Rect(p.X-half, p.Y-half*5/6, p.X+half+1, p.Y+half*5/6+1)
	return t
}

func (h hud) brackets(target *combat.Actor) {
	t := h.frame(target)
	if t.visible {
		h.corners(t.box, min(5, t.box.Dx()/8), t.ink)
	}
	if t.visible && t.live {
		h.lock(t.box)
		h.lead(target, t.at)
	}
	if section, chosen := h.switches.sectionOf(target); chosen && t.live {
		if p, visible := h.project(rig.Vec(target.SectionAt(section, h.view.Blend))); visible {
			h.corners(render.Box(p.X-4, p.Y-3, 9, 7), 2, chosenInk)
		}
	}
}

// chosenInk marks the section of the target that the pilot has chosen.
var chosenInk = render.Khaki.At(1)

func (h hud) corners(box image.Rectangle, arm int, ink render.Ink) {
	for _, y := range [...]int{box.Min.Y, box.Max.Y - 1} {
		h.mark(box.Min.X, y, arm, 1, ink)
		h.mark(box.Max.X-arm, y, arm, 1, ink)
	}
	for _, x := range [...]int{box.Min.X, box.Max.X - 1} {
		h.mark(x, box.Min.Y, 1, max(arm-1, 2), ink)
		h.mark(x, box.Max.Y-max(arm-1, 2), 1, max(arm-1, 2), ink)
	}
}

// lock closes arrows on the brackets as a seeker finds the target.
func (h hud) lock(box image.Rectangle) {
	progress := h.locking()
	if progress == 0 || progress == 1 {
		return
	}
	ink, reach := render.Yellow.At(.8), box.Dx()/2+4+int((1-progress)*22)
	for _, toward := range [...]image.Point{{X: 1}, {X: -1}, {Y: -1}} {
		h.arrow(centre(box).Sub(image.Pt(toward.X*reach, toward.Y*(reach*5/6-2))), toward, ink)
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
