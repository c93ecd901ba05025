package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Sighting is what lies under a reticle.
type Sighting struct {
	Mark    Mark
	Section herc.Section // if the mark is on a machine
}

// Sight looks along a line through the battle as it is drawn, a fraction of the
// way from the last update to this one. It ignores shields and changes nothing.
//
// If the line meets no machine, the mark is at the range of the viewer's target
// when that is near the line, so that a shot led ahead of it still converges there.
func (b *Battle) Sight(viewer *Actor, eye fixed.Vec, heading, elevation fixed.Angle, blend fixed.Q10) Sighting {
	r := ray{Frame: fixed.Facing(eye, heading, elevation)}
	r.length = b.Ground.Raycast(eye, r.Y, farMark)
	var seen Sighting
	for _, a := range b.Actors {
		// The shield sphere is where the last update left it, so allow for a stride.
		const stride = 1500
		if outer := r; a == viewer || a.Dormant || !outer.enter(a.Centre().Sub(r.Y.Times(min(stride, r.Local(a.Centre()).Y))), a.Chassis.Shield.Radius+stride) {
			continue
		}
		var bones [herc.BoneCount]fixed.Frame
		for bone := range herc.BoneCount {
			bones[bone] = a.BoneAt(bone, blend)
		}
		if hit, ok := r.enterBody(a.Machine, &bones); ok {
			// Mark the deepest point of the line in the sphere, which a gun off to one side also reaches.
			depth := r.Local(bones[hit.bone].Point(hit.sphere.Centre())).Y
			seen = Sighting{Mark{a.ID, hit.bone, bones[hit.bone].Local(eye.Add(r.Y.Times(depth)))}, hit.section}
		}
	}
	if seen.Mark.On != Nobody {
		return seen
	}
	if target := b.Actor(viewer.Controls.Target); target != nil && target.Able() {
		if local := r.Local(target.Centre()); fixed.Abs(local.X) < local.Y/4 {
			r.length = min(r.length, local.Y)
		}
	}
	return Sighting{Mark: Mark{Point: r.end()}}
}

// InView reports whether a watcher has a clear line to an actor's middle or, over a crest, to its eye.
func (b *Battle) InView(watcher, a *Actor) bool {
	eye := watcher.Eye()
	return b.Ground.Clear(eye, a.Centre()) || !b.Ground.Land.Clear(eye, a.Centre()) && b.Ground.Clear(eye, a.Eye())
}

// LegsHidden reports whether the land hides every shin of a HERC from a point.
func (b *Battle) LegsHidden(a *Actor, from fixed.Vec) bool {
	for leg := range a.Chassis.LegCount() {
		if b.Ground.Land.Clear(from, a.Place(leg.Sections()[1])) {
			return false
		}
	}
	return a.Chassis.LegCount() > 0
}

// Screened returns those of an actor's guns whose shot at a point would strike the land first.
func (b *Battle) Screened(a *Actor, guns herc.Slots, point fixed.Vec) (screened herc.Slots) {
	for slot := range herc.SlotCount {
		if b.Ground.Land != nil && guns.Has(slot) && a.Armed(slot) && !b.Ground.Land.Clear(a.Muzzle(slot), point) {
			screened = screened.With(slot)
		}
	}
	return screened
}
