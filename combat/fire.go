package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// operate works an actor's switches and triggers.
func (b *Battle) operate(a *Actor) {
	c := &a.Controls
	a.Shield.Rebalance(c.Rebalance)
	a.Tune(c.Selected, c.Tuning)
	salvo := a.Trigger(c.Fire, c.Link)
	if salvo.Fired == 0 {
		return
	}
	mark := b.markFor(a)
	for slot := range herc.SlotCount {
		if salvo.Fired.Has(slot) {
			b.fire(a, slot, salvo.Power[slot], mark)
		}
	}
}

// farMark is where the guns converge when there is nothing to converge on.
const farMark fixed.Length = 60_000

// PointOf returns where a mark is in the world just now.
func (b *Battle) PointOf(mark Mark) fixed.Vec {
	if on := b.Actor(mark.On); on != nil && mark.Bone < herc.BoneCount {
		return on.Pose.Bones[mark.Bone].Point(mark.Point)
	}
	return mark.Point
}

// markFor returns the point that an actor's guns converge on: its pilot's
// mark, or the nearest that the gimbals can come to it.
func (b *Battle) markFor(a *Actor) fixed.Vec {
	mark, eye := a.Controls.Mark, a.Eye()
	if mark == (Mark{}) {
		return eye.Add(fixed.Direction(a.Facing(), a.Elevation.Angle).Times(farMark))
	}
	point := b.PointOf(mark)
	line := point.Sub(eye)
	yaw, pitch := line.Heading()-a.Facing(), line.Elevation()-a.Elevation.Angle
	gimbal := b.Rules.Gimbal
	if a.Controls.Unaided.Swivel {
		gimbal = 0
	}
	if fixed.Abs(yaw) > gimbal || fixed.Abs(pitch) > gimbal {
		direction := fixed.Direction(a.Facing()+fixed.Limit(yaw, gimbal), a.Elevation.Angle+fixed.Limit(pitch, gimbal))
		return eye.Add(direction.Times(line.Length()))
	}
	return point
}

// fire sends one slot's shot, from each of its barrels, toward a point.
func (b *Battle) fire(a *Actor, slot herc.Slot, power herc.Energy, mark fixed.Vec) {
	weapon := a.Loadout[slot].Weapon
	for barrel := range fixed.Length(weapon.Barrels) {
		aside := (2*barrel + 1 - fixed.Length(weapon.Barrels)) * b.Rules.BarrelSpacing / 2
		offset := a.Pose.Bones[slot.Bone()].X.Times(aside)
		muzzle := a.Muzzle(slot).Add(offset)
		origin, line := muzzle, mark.Add(offset).Sub(muzzle)
		if line.Along(a.Pose.Bones[slot.Bone()].Y) <= 0 { // the mark is nearer than the muzzle
			line = mark.Sub(a.Eye())
			if b.Rules.Switches.PointBlankHits { // from the muzzle, the shot would start beyond what it is aimed at
				origin = a.Eye().Add(offset)
			}
		}
		shot := Shot{
			Source: a.ID, Weapon: weapon, Payload: weapon.PayloadAt(power),
			Origin: origin, Heading: line.Heading(), Elevation: line.Elevation(), Length: weapon.Range,
		}
		fired := len(b.Events)
		b.emit(Event{Kind: Fired, Actor: a.ID, Weapon: weapon, Slot: slot, From: muzzle, At: muzzle})
		if weapon.Family.IsBeam() {
			end, _ := b.Cast(shot)
			b.Events[fired].At = end
		} else {
			b.launch(a, shot, a.Loadout[slot].Seeker)
		}
	}
}
