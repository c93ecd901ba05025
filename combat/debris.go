package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Debris is a fragment, or a whole gun, in the air.
type Debris struct {
	Gun *herc.Weapon // nil for a fragment
	Tumbler
}

// Tumbler is the state of a piece of debris.
type Tumbler struct {
	At       fixed.Vec   `json:"at,omitzero"`
	Prior    fixed.Vec   `json:"prior,omitzero"`
	Velocity fixed.Vec   `json:"velocity,omitzero"` // per update
	Heading  fixed.Angle `json:"heading,omitzero"`
	Tumble   fixed.Angle `json:"tumble,omitzero"`
	Shape    uint8       `json:"shape,omitzero"`   // of a fragment
	Owner    ActorID     `json:"owner,omitzero"`   // what it came off
	Retired  bool        `json:"retired,omitzero"` // it has come to rest, and goes in the next update
}

// TumbleRate is how far debris turns over in one update.
const TumbleRate fixed.Angle = 1500

const (
	debrisSpeed   fixed.Length = 400
	gravity       fixed.Length = 50
	drag          fixed.Q10    = 50
	bounce        fixed.Q10    = 450
	slowestBounce fixed.Length = 100

	lowestThrow, highestThrow fixed.Angle = -10_000, 14_000
)

// Step moves debris through one update: tumble, gravity, drag, travel, and then any bounce.
func (t *Tumbler) Step(ground *land.Field) {
	v := &t.Velocity
	t.Tumble += TumbleRate
	v.Z -= gravity
	v.X -= fixed.Scale(v.X, drag)
	v.Y -= fixed.Scale(v.Y, drag)
	t.Prior, t.At = t.At, t.At.Add(*v)
	if floor := ground.Elevation(t.At); t.At.Z < floor {
		t.At.Z, v.Z = floor, -fixed.Scale(v.Z, bounce)
		t.Retired = v.Z < slowestBounce
	}
}

// burst draws a count, and then a shape, an elevation and a heading for each fragment.
func (b *Battle) burst(a *Actor, at fixed.Vec) {
	for range fixed.Between(&b.play, b.Rules.Burst[0], b.Rules.Burst[1]+1) {
		shape := b.drawShape()
		elevation := fixed.Between(&b.play, lowestThrow, highestThrow)
		heading := fixed.Angle(b.play.Draw())
		b.throw(Debris{Tumbler: Tumbler{At: at, Heading: heading, Shape: shape, Owner: a.ID}}, heading, elevation)
	}
}

func (b *Battle) drawShape() (shape uint8) {
	var total int32
	for _, weight := range b.Rules.DebrisWeights {
		total += weight
	}
	for ticket := fixed.Between(&b.play, 0, total); ticket >= b.Rules.DebrisWeights[shape]; shape++ {
		ticket -= b.Rules.DebrisWeights[shape]
	}
	return shape
}

// throwGun sends a weapon outward from its own side of the torso, at its mount's elevation. It takes no draw.
func (b *Battle) throwGun(a *Actor, slot herc.Slot) {
	outward := a.Facing() + fixed.QuarterTurn*fixed.Angle(fixed.Sign(a.Chassis.Mounts[slot].At.X))
	gun := Tumbler{At: a.Pose.Bones[slot.Bone()].Origin, Heading: a.Facing(), Tumble: a.Elevation.Angle, Owner: a.ID}
	b.throw(Debris{a.Loadout[slot].Weapon, gun}, outward, a.Elevation.Angle)
}

func (b *Battle) throw(d Debris, heading, elevation fixed.Angle) {
	if len(b.Debris) < maxDebris {
		d.Prior, d.Velocity = d.At, fixed.Direction(heading, elevation).Times(debrisSpeed)
		b.Debris = append(b.Debris, d)
	}
}
