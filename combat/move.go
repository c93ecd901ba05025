package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// move plays one update of an actor's gait, or of its collapse.
func (b *Battle) move(a *Actor) {
	if a.Down() {
		b.fall(a)
		return
	}
	a.Aim(a.Controls.Twist, a.Controls.Elevation)
	throttle := a.Controls.Throttle
	if a.Controls.Push && b.crowds(a, a.Position, 0) {
		throttle = min(throttle, a.Chassis.Gait.ExitRate) // it leans its way past, at a walk
	}
	if a.Towing != Nobody && a.Winches() {
		throttle = fixed.Scale(throttle, a.Chassis.Winch.Pace)
	}
	a.Steer(throttle, a.Controls.Steer)
	before := a.Motion
	a.Stride()
	if other, blocked := b.obstruction(a, before.Position); blocked {
		a.Controls.Throttle = 0
		b.emit(Event{Kind: Obstructed, Actor: a.ID, At: a.Position})
		contact := a.Position
		a.Rebound(&before, b.Rules.Rebound)
		if _, again := b.obstruction(a, before.Position); again {
			a.Halt(&before)
		}
		if other != nil && canRam(a) && canRam(other) {
			b.ram(a, before.Speed, contact, other)
		}
	}
	if a.Controls.Push {
		b.shoveAside(a, before.Position)
	}
	a.Repose()
	for leg := range a.Chassis.LegCount() {
		if a.Footfalls>>leg&1 != 0 {
			b.emit(Event{Kind: Footfall, Actor: a.ID, At: b.Ground.Land.Under(a.Feet[leg].At)})
		}
	}
}

// obstruction reports whether an actor's move from a point is blocked, and by
// which other actor if one. The first in the stored order wins. A move that
// opens a gap is never blocked, so that two machines cannot become locked.
func (b *Battle) obstruction(a *Actor, from fixed.Vec) (*Actor, bool) {
	if a.Position == from {
		return nil, false
	}
	for other := range b.near(a.Position, a.Position, a.Chassis.Radius) {
		closing := other.Position.Sub(a.Position).Estimate() <= other.Position.Sub(from).Estimate()
		if touching(a, a.Position, other) && closing && (!a.Controls.Push || !other.CanBePushed()) {
			return other, true
		}
	}
	return nil, !b.Ground.Passable(a.Position, a.Altitude())
}

func (b *Battle) fall(a *Actor) {
	if a.Fallen() {
		a.Prior = a.Pose
		return
	}
	impact := a.Fall()
	a.Repose()
	if impact {
		b.emit(Event{Kind: Crashed, Actor: a.ID, At: b.Ground.Land.Under(a.Position)})
		a.Shield.Absorb(herc.Front, b.Rules.Collapse.Shield)
		b.wound(a, herc.Torso, b.Rules.Collapse.Armour, cause{at: a.Place(herc.Torso), from: a.Position})
	}
}
