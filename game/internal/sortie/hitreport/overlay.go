package hitreport

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Overlay draws over the picture of a machine.
type Overlay struct {
	Frame   *render.Frame
	View    scene.View
	Machine *herc.Machine
	Lowered fixed.Length // how far below its place in the battle the machine is shown
}

func (o Overlay) point(bone herc.Bone, at fixed.Vec) geom.Vec {
	frame := o.Machine.BoneAt(bone, o.View.Blend)
	return rig.Vec(frame.Point(at))
}

func (o Overlay) place(s herc.Section) geom.Vec { return o.point(o.Machine.Binding(s)) }

// pixel fails for a point that is behind the camera, or so far to one side that a line to it would be slow to draw.
func (o Overlay) pixel(at geom.Vec) (image.Point, bool) {
	spot, ok := o.View.Camera.Project(at)
	if !ok || geom.Abs(spot.X)+geom.Abs(spot.Y) > 8*render.Width {
		return image.Point{}, false
	}
	return image.Pt(geom.Floor(spot.X), geom.Floor(spot.Y)), true
}

func (o Overlay) line(from, to geom.Vec, ink render.Ink) {
	a, fromSeen := o.pixel(from)
	b, toSeen := o.pixel(to)
	if fromSeen && toSeen {
		o.Frame.Line(a.X+1, a.Y+1, b.X+1, b.Y+1, render.Steel.At(0))
		o.Frame.Line(a.X, a.Y, b.X, b.Y, ink)
	}
}

// Volume outlines the space that a section's hit spheres fill together, and tints it.
func (o Overlay) Volume(s herc.Section, ink render.Ink, tinted bool) {
	var discs []render.Spot // with Scale as the radius in pixels
	var bounds image.Rectangle
	for _, volume := range o.Machine.Section(s).Volumes {
		for _, sphere := range volume.Spheres {
			if spot, ok := o.View.Camera.Project(o.point(volume.Bone, sphere.Centre())); ok {
				spot.Scale *= float32(sphere.Radius())
				discs = append(discs, spot)
				bounds = bounds.Union(render.Box(geom.Floor(spot.X), geom.Floor(spot.Y), 1, 1).Inset(-2 - int(spot.Scale)))
			}
		}
	}
	inside := func(x, y int) bool {
		for _, d := range discs {
			if dx, dy := float32(x)+.5-d.X, (float32(y)+.5-d.Y)*render.Aspect; dx*dx+dy*dy < d.Scale*d.Scale {
				return true
			}
		}
		return false
	}
	bounds = bounds.Intersect(render.Bounds())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if inside(x, y) && (tinted && x%2 == 0 && y%2 == 0 || !inside(x-1, y) || !inside(x+1, y) || !inside(x, y-1) || !inside(x, y+1)) {
				o.Frame.Set(x, y, ink)
			}
		}
	}
}

// Volumes outlines every section that can be hit.
func (o Overlay) Volumes() {
	for s := range herc.SectionCount {
		if _, isWeapon := s.Slot(); o.Machine.Present[s] && isWeapon {
			o.Volume(s, render.Cyan.At(.6), false)
		} else if o.Machine.Present[s] {
			o.Volume(s, render.Green.At(.8), false)
		}
	}
}

// Links joins each section to the one that carries it. Those that hang from one section are picked out.
func (o Overlay) Links(from herc.Section) {
	m := o.Machine
	for s := range herc.SectionCount {
		if parent := m.Section(s).Parent; m.Present[s] && parent != nil && m.Present[*parent] {
			o.line(o.place(s), o.place(*parent), o.linkInk(*parent, from))
		}
	}
	for s := range herc.SectionCount {
		if at, seen := o.pixel(o.place(s)); m.Present[s] && seen {
			o.Frame.Rect(at.X-1, at.Y-1, 4, 4, render.Steel.At(0))
			o.Frame.Rect(at.X-1, at.Y-1, 3, 3, o.linkInk(s, from))
		}
	}
}

func (o Overlay) linkInk(s, from herc.Section) render.Ink {
	for range herc.SectionCount { // parents may form a cycle
		parent := o.Machine.Section(s).Parent
		if s == from {
			return ui.Money
		} else if parent == nil {
			break
		}
		s = *parent
	}
	return ui.Bright
}

// Shield draws one half as a dome of dots: close ones if it stands, and few if it has given way.
func (o Overlay) Shield(half herc.Half, stands bool) {
	ink, gap := render.Cyan.At(.95), float32(2)
	if !stands {
		ink, gap = render.Cyan.At(.6), 6
	}
	o.dome(180*float32(half), 90, gap, ink)
}

// dome dots the shield's sphere for an arc either side of a bearing from the heading. All three measures are in degrees.
func (o Overlay) dome(middle, arc, gap float32, ink render.Ink) {
	m := o.Machine
	centre := rig.Vec(m.Prior.Position.Mix(m.Pose.Position, o.View.Blend)).Add(geom.Vec{Z: float32(m.Chassis.Shield.Height)})
	radius, facing := float32(m.Chassis.Shield.Radius), rig.Radians(m.Pose.Heading)+geom.Radians(middle)
	for latitude := float32(-60); latitude < 90; latitude += 20 {
		rise, reach := geom.Sin(geom.Radians(latitude))*radius, geom.Cos(geom.Radians(latitude))*radius
		for bearing := -arc; bearing <= arc && float32(m.Chassis.Shield.Height+m.Altitude())+rise > 0; bearing += gap {
			yaw := facing + geom.Radians(bearing)
			if at, seen := o.pixel(centre.Add(geom.Vec{X: geom.Sin(yaw) * reach, Y: geom.Cos(yaw) * reach, Z: rise})); seen {
				o.Frame.Set(at.X, at.Y, ink)
			}
		}
	}
}

// Hit marks the half of the shield or the bulwark, the line of the shot, the section that it met, and what came off.
func (o Overlay) Hit(h *Hit) {
	end := h.Cause()
	if shield := h.Shield(); shield != nil && shield.Bulwark {
		o.dome(0, rig.Radians(o.Machine.Chassis.Bulwark.Arc)/geom.Radians(1), 2, render.Fire.At(.65))
	} else if shield != nil {
		o.Shield(shield.Half, shield.Kind == combat.ShieldHeld)
	}
	if wound := h.Wound(); wound != nil {
		end = wound
		o.Volume(wound.Section, ui.Money, true)
	}
	for _, s := range h.Lost() {
		o.Volume(s, render.Red.At(.95), true)
	}
	at := rig.Vec(end.At.Sub(fixed.Vec{Z: o.Lowered}))
	if h.Shield() != nil {
		back := rig.Vec(end.From.Sub(end.At)).Unit().Mul(2 * float32(o.Machine.Chassis.Shield.Radius))
		if h.Shell() {
			back = geom.Vec{Z: 2 * float32(o.Machine.Chassis.Shield.Radius)}
		}
		o.line(at.Add(back), at, render.Fire.At(1))
	}
	if p, seen := o.pixel(at); seen {
		o.Frame.Rect(p.X-2, p.Y-2, 5, 5, render.Steel.At(0))
		o.Frame.Rect(p.X-1, p.Y-1, 3, 3, render.Fire.At(1))
	}
}
