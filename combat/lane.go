package combat

import "scrapsiege/internal/fixed"

// Lane is a straight strip to be tried before it is walked or fired along. It runs along its frame's Y.
// The AI's pilots and the player's assists both use it, so they agree on what is in the way.
type Lane struct {
	fixed.Frame
	Reach fixed.Length
	Berth fixed.Length // to be kept from whatever is passed
}

// Blocked reports whether a walk along the lane would meet ground that cannot be passed.
func (l *Lane) Blocked(g *Ground, walker *Actor) bool {
	const finest, step = 50, 700
	aside, altitude := l.X.Times(l.Berth), walker.Altitude()
	// The first steps are fine and have no width, so as to miss no corner and yet find a way out from against a rock.
	for along := max(l.Berth/2, finest); along < l.Reach; along += min(along, step) {
		at := l.Origin.Add(l.Y.Times(along))
		if !g.Passable(at, altitude) || along > step && (!g.Passable(at.Add(aside), altitude) || !g.Passable(at.Sub(aside), altitude)) {
			return true
		}
	}
	return false
}

// Meets reports whether a machine that walked the lane would touch another.
func (l *Lane) Meets(walker, other *Actor) bool {
	line := other.Position.Sub(l.Origin)
	line.Z = other.Altitude() - walker.Altitude() // the lane follows the ground
	along := line.Along(l.Y)
	return along > 0 && line.Sub(l.Y.Times(min(along, l.Reach))).Estimate() < walker.Chassis.Radius+other.Chassis.Radius+l.Berth
}

// CrossesShield reports whether a shot along the lane would pass through an actor's shield.
func (l *Lane) CrossesShield(a *Actor) bool {
	at := l.Local(a.Centre())
	return at.Y > 0 && at.Y < l.Reach && fixed.Octagonal(at.X, at.Z) < a.Chassis.Shield.Radius+l.Berth
}

// CrossesBody reports whether a shot along the lane would strike an actor itself.
func (l *Lane) CrossesBody(a *Actor) bool {
	r := ray{Frame: l.Frame, radius: l.Berth, length: l.Reach}
	_, hit := r.enterBody(a.Machine, &a.Pose.Bones)
	return hit
}
