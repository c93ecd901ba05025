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
	a.Steer(a.Controls.Throttle, a.Controls.Steer)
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
	a.Repose()
	for leg := range a.Chassis.LegCount() {
		if a.Footfalls>>leg&1 != 0 {
			b.emit(Event{Kind: Footfall, Actor: a.ID, At: a.Feet[leg].At.Level()})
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
		gap := other.Position.Sub(a.Position).Estimate()
		if other != a && gap < a.Chassis.Radius+other.Chassis.Radius && gap <= other.Position.Sub(from).Estimate() {
			return other, true
		}
	}
	return nil, b.Ground.Blocks(a.Position)
}

// Ramming.
const (
	ramFactor    fixed.Q10    = 300
	ramThreshold herc.Damage  = 200 // an impact must be above this to hurt
	ramRadius    fixed.Length = 1200
)

// canRam reports whether an actor is a standing HERC. Anything else is only in the way.
func canRam(a *Actor) bool { return a.Chassis.Kind == herc.Walker && !a.Down() }

// ram deals one blast to both bodies, by the difference of their momenta along the rammer's heading.
func (b *Battle) ram(rammer *Actor, speed herc.Rate, at fixed.Vec, other *Actor) {
	own := herc.Damage(speed) * herc.Damage(b.Rules.RamSpeed)
	theirs := fixed.Share(herc.Damage(other.Speed)*herc.Damage(b.Rules.RamSpeed), (other.Heading - rammer.Heading).Cos(), fixed.Unit)
	impact := fixed.Scale(fixed.Scale(own, rammer.Chassis.Weight)-fixed.Scale(theirs, other.Chassis.Weight), ramFactor)
	if impact <= ramThreshold {
		return
	}
	centre := at.Mix(other.Position, fixed.One/2)
	centre.Z = min(rammer.Eye().Z, other.Eye().Z)
	b.emit(Event{Kind: Rammed, Actor: other.ID, Source: rammer.ID, At: centre, Amount: impact})
	b.blast(rammer, cause{source: other.ID, at: centre, from: other.Centre()}, impact, ramRadius)
	b.blast(other, cause{source: rammer.ID, at: centre, from: rammer.Centre()}, impact, ramRadius)
}

func (b *Battle) fall(a *Actor) {
	if a.Fallen() {
		a.Prior = a.Pose
		return
	}
	impact := a.Fall()
	a.Repose()
	if impact {
		b.emit(Event{Kind: Crashed, Actor: a.ID, At: a.Position.Level()})
		a.Shield.Absorb(herc.Front, b.Rules.Collapse.Shield)
		b.wound(a, herc.Torso, b.Rules.Collapse.Armour, cause{at: a.Place(herc.Torso), from: a.Position})
	}
}
