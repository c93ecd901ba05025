package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Shot is a ray with a payload: a whole beam, or one update of a projectile's flight.
type Shot struct {
	Source             ActorID
	Weapon             *herc.Weapon
	Payload            herc.Payload
	Origin             fixed.Vec
	Heading, Elevation fixed.Angle
	Length             fixed.Length
}

// shortestRay is the length under which a ray is tested against no more actors.
const shortestRay fixed.Length = 500

// ray is a shot in its own space, where it runs along Y.
type ray struct {
	fixed.Frame
	radius, length fixed.Length
}

// enter tests a sphere, and if it is hit shortens the ray to it. The distance
// across is an octagon's, and the depth of entry is linear, so no root is taken.
func (r *ray) enter(centre fixed.Vec, radius fixed.Length) bool {
	local, reach := r.Local(centre), radius+r.radius
	across := fixed.Octagonal(local.X, local.Z)
	if local.Y < 0 || local.Y >= r.length || across >= reach {
		return false
	}
	r.length = max(0, local.Y-(reach-across))
	return true
}

func (r *ray) end() fixed.Vec { return r.Origin.Add(r.Y.Times(r.length)) }

// bodyHit is the sphere of a machine that a ray ended on.
type bodyHit struct {
	section herc.Section
	bone    herc.Bone
	sphere  herc.Sphere
}

// enterBody tests every sphere of every present section in stored order against
// the shrinking ray, so the last that it accepts is the one that is hit.
func (r *ray) enterBody(m *herc.Machine, bones *[herc.BoneCount]fixed.Frame) (hit bodyHit, ok bool) {
	for s := range herc.SectionCount {
		if !m.Present[s] {
			continue
		}
		for _, volume := range m.Section(s).Volumes {
			for _, sphere := range volume.Spheres {
				if r.enter(bones[volume.Bone].Point(sphere.Centre()), sphere.Radius()) {
					hit, ok = bodyHit{s, volume.Bone, sphere}, true
				}
			}
		}
	}
	return hit, ok
}

// Cast resolves a shot at once, and returns where it ended and whether anything
// stopped it. Actors are visited in their stored order and each hit is applied
// as it is found, so a far machine listed before a near one is hit as well.
func (b *Battle) Cast(s Shot) (end fixed.Vec, stopped bool) {
	r := ray{Frame: fixed.Facing(s.Origin, s.Heading, s.Elevation), radius: s.Weapon.ShotRadius}
	r.length = b.Ground.Raycast(r.Origin, r.Y, s.Length)
	if shooter := b.Actor(s.Source); shooter != nil && shooter.Side == Company {
		s.Payload = s.Payload.Scaled(b.Difficulty.factor())
	}
	for a := range b.near(r.Origin, r.end(), r.radius) {
		if r.length < shortestRay {
			break
		}
		if a.ID != s.Source && b.strike(a, &r, &s) {
			stopped = true
		}
	}
	if !stopped && r.length < s.Length {
		b.emit(Event{Kind: GroundHit, Source: s.Source, Weapon: s.Weapon, At: r.end(), From: s.Origin})
		stopped = true
	}
	return r.end(), stopped
}

// blastRadius is the reach of the share of a shot that is dealt as a blast.
const blastRadius fixed.Length = 500

// strike takes a ray through one actor's shield to its body, and reports whether it ended there.
func (b *Battle) strike(a *Actor, r *ray, s *Shot) bool {
	outer := *r
	if a.Chassis.Kind == herc.Structure {
		// A shot at the foot of a wall would meet the ground long before the building's centre.
		outer.length += a.Chassis.Shield.Radius
	}
	if !outer.enter(a.Centre(), a.Chassis.Shield.Radius) {
		return false
	}
	if b.meetBulwark(a, s, outer.end()) || b.meetShield(a, s, outer.end()) {
		*r = outer
		return true
	}
	hit, ok := r.enterBody(a.Machine, &a.Pose.Bones)
	if ok {
		b.meetBody(a, s, hit.section, r.end())
	}
	return ok
}

// meetShield drains the half that faces a shot, and reports whether it held.
func (b *Battle) meetShield(a *Actor, s *Shot, at fixed.Vec) (held bool) {
	half := a.HalfFacing(s.Origin)
	event := Event{
		Kind: ShieldFailed, Actor: a.ID, Source: s.Source, Weapon: s.Weapon, At: at, From: s.Origin,
		Half: half, Charge: a.Shield.Charge[half], Demand: s.Payload.Shield,
	}
	held = a.Shield.Absorb(half, s.Payload.Shield)
	if held {
		event.Kind = ShieldHeld
	}
	event.Drained = event.Charge - a.Shield.Charge[half]
	b.emit(event)
	return held
}

func (b *Battle) meetBody(a *Actor, s *Shot, section herc.Section, at fixed.Vec) {
	why := cause{source: s.Source, weapon: s.Weapon, at: at, from: s.Origin}
	area := fixed.Scale(s.Payload.Armour, s.Payload.Splash)
	b.wound(a, section, s.Payload.Armour-area, why)
	if area > 0 {
		b.blast(a, why, area, blastRadius, noSection)
	}
}

// Deliver resolves a shot that cannot miss one section, as on a test bench: only its
// Origin, Weapon and Payload matter. Events is left holding what it did, and nothing else.
func (b *Battle) Deliver(s Shot, a *Actor, section herc.Section) {
	b.Events = b.Events[:0]
	toward := s.Origin.Sub(a.Centre()).Unit()
	if !b.meetShield(a, &s, a.Centre().Add(toward.Times(a.Chassis.Shield.Radius))) {
		b.meetBody(a, &s, section, a.Place(section))
	}
}
