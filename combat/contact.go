package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// CanBePushed reports whether a machine that is pushing gets past the actor: any wreck, and anything that can move.
func (a *Actor) CanBePushed() bool { return a.Down() || a.Chassis.Gait.TopRate > 0 }

// touching reports whether an actor would be in contact with another if it stood at a point.
func touching(a *Actor, at fixed.Vec, other *Actor) bool {
	return other != a && other.Position.Sub(at).Estimate() < a.Chassis.Radius+other.Chassis.Radius
}

// shoveAside moves what a pushing actor has walked into sideways, as far as the actor has just come.
// What scenery holds in place, or is the ruin of a building, stays, and the actor climbs through it.
func (b *Battle) shoveAside(a *Actor, from fixed.Vec) {
	step, lane := a.Position.Sub(from).Estimate(), fixed.Upright(a.Position, a.Heading)
	for other := range b.near(a.Position, a.Position, a.Chassis.Radius) {
		// Of two that push, the earlier has the right of way, or each would undo the other's stride.
		holdsOn := other.Controls.Push && !other.Down() && other.ID < a.ID
		if !touching(a, a.Position, other) || other.Chassis.Gait.TopRate == 0 || holdsOn {
			continue
		}
		aside := lane.X.Times(step)
		if lane.Local(other.Position).X < 0 {
			aside = lane.X.Times(-step)
		}
		if b.Ground.Passable(other.Position.Add(aside), other.Altitude()) {
			other.Shift(aside)
			b.index.file(other)
		}
	}
}

// Wake brings a dormant actor into the world. If something stands on its place, it comes in beside that.
func (b *Battle) Wake(id ActorID) {
	a := b.Actors[id-1]
	if a.Dormant && !a.Gone && b.Rules.Switches.WakeOnClearGround {
		a.Shift(b.clearGroundFor(a).Sub(a.Position))
		a.Prior = a.Pose
		b.index.file(a)
	}
	a.Dormant = a.Gone
}

// clearGroundFor returns an actor's own place if nothing touches it there. Otherwise it returns the nearest with
// room to turn that it could walk to from there, or failing that its own.
func (b *Battle) clearGroundFor(a *Actor) fixed.Vec {
	const step, furthest, room, directions = 500, 20_000, 2000, 12
	if !b.crowds(a, a.Position, 0) {
		return a.Position
	}
	var walled [directions]bool
	for distance := fixed.Length(step); distance <= furthest; distance += step {
		for i := range int32(directions) {
			at := a.Position.Add(fixed.Direction(a.Heading+fixed.Degrees(180+i*360/directions), 0).Times(distance))
			walled[i] = walled[i] || !b.Ground.Passable(at, a.Altitude())
			if !walled[i] && !b.crowds(a, at, room) {
				return at
			}
		}
	}
	return a.Position
}

// crowds reports whether an actor at a point would leave less than some room between itself and another.
func (b *Battle) crowds(a *Actor, at fixed.Vec, room fixed.Length) bool {
	for other := range b.near(at, at, a.Chassis.Radius+room) {
		if other != a && other.Position.Sub(at).Estimate() < a.Chassis.Radius+other.Chassis.Radius+room {
			return true
		}
	}
	return false
}

// Ramming.
const (
	ramFactor    fixed.Q10    = 300
	ramThreshold herc.Damage  = 200 // an impact must be above this to hurt
	ramRadius    fixed.Length = 1200
	// ramReach is the furthest that the blast is centred from the nearest section of a body.
	ramReach = ramRadius * 2 / 3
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
	b.takeRam(rammer, cause{source: other.ID, at: centre, from: other.Centre()}, impact)
	b.takeRam(other, cause{source: rammer.ID, at: centre, from: rammer.Centre()}, impact)
}

// takeRam deals a ram's blast to one body. Large machines touch while every section is far from the
// midpoint, so the blast is drawn in to the nearest, and that one is hit whatever it draws.
func (b *Battle) takeRam(a *Actor, why cause, impact herc.Damage) {
	struck := noSection
	if b.Rules.Switches.RamAlwaysLands {
		struck = nearestSection(a, why.at)
		line := why.at.Sub(a.Place(struck))
		if distance := line.Estimate(); distance > ramReach {
			why.at = a.Place(struck).Add(line.Share(ramReach, distance))
		}
	}
	b.blast(a, why, impact, ramRadius, struck)
}

// nearestSection returns that of the body, of those that a standing machine has left.
func nearestSection(a *Actor, to fixed.Vec) herc.Section {
	nearest := herc.FrontCockpit
	for s := range herc.BodySections {
		if a.Present[s] && a.Place(s).Sub(to).Estimate() < a.Place(nearest).Sub(to).Estimate() {
			nearest = s
		}
	}
	return nearest
}
