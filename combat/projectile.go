package combat

import (
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Projectile is a shell, a bolt or a missile.
type Projectile struct {
	Weapon *herc.Weapon
	Flight
}

// Flight is the state of a projectile.
type Flight struct {
	Source    ActorID      `json:"source,omitzero"`
	Payload   herc.Payload `json:"payload,omitzero"`
	At        fixed.Vec    `json:"at,omitzero"`
	Prior     fixed.Vec    `json:"prior,omitzero"`
	Heading   fixed.Angle  `json:"heading,omitzero"`
	Elevation fixed.Angle  `json:"elevation,omitzero"`
	Speed     fixed.Length `json:"speed,omitzero"` // per update
	Age       int32        `json:"age,omitzero"`   // updates
	Seeker    herc.Seeker  `json:"seeker,omitzero"`
	Target    ActorID      `json:"target,omitzero"`  // what it homes on, if anything
	Steered   bool         `json:"steered,omitzero"` // by hand, still
	// Spent marks one that ended in the last update. It is kept for one more, so that its last stretch can be drawn.
	Spent bool `json:"spent,omitzero"`
}

const (
	maxProjectiles              = 160
	launchSpeed    fixed.Length = 500  // of a missile
	maxCorrection  fixed.Angle  = 1280 // of a missile's yaw, and of its pitch, in one update
)

// launch adds a projectile, unless the pool is full. A missile fired without a lock flies straight.
func (b *Battle) launch(a *Actor, s Shot, seeker herc.Seeker) {
	if len(b.Projectiles) == maxProjectiles {
		return
	}
	p := Projectile{s.Weapon, Flight{
		Source: a.ID, Payload: s.Payload, At: s.Origin, Prior: s.Origin,
		Heading: s.Heading, Elevation: s.Elevation, Speed: s.Weapon.Speed,
	}}
	if s.Weapon.Family == herc.Missile {
		p.Speed, p.Seeker, p.Steered = launchSpeed, seeker, seeker == herc.ManualSeeker
		if a.Lock.Holds(seeker) {
			p.Target = a.Lock.Target
		}
	}
	b.Projectiles = append(b.Projectiles, p)
}

func (b *Battle) clearSpentProjectiles() {
	b.Projectiles = slices.DeleteFunc(b.Projectiles, func(p Projectile) bool { return p.Spent })
}

func (b *Battle) advanceProjectiles() {
	for i := range b.Projectiles {
		p := &b.Projectiles[i]
		p.Prior = p.At
		p.Age++
		if p.Age > p.Weapon.Lifetime {
			p.Spent = true
			continue
		}
		isMissile := p.Weapon.Family == herc.Missile
		if isMissile {
			b.guide(p)
		}
		p.At, p.Spent = b.Cast(Shot{
			Source: p.Source, Weapon: p.Weapon, Payload: p.Payload,
			Origin: p.At, Heading: p.Heading, Elevation: p.Elevation, Length: b.stretch(p),
		})
		if isMissile {
			p.Speed = min(p.Speed+p.Weapon.Acceleration, p.Weapon.Speed)
			if p.Spent {
				b.explode(p.At, false)
			}
		}
	}
}

// stretch returns how far a projectile flies in this update: its speed, or on
// through a shield that it would otherwise stop inside. The hit test goes by the
// centres of spheres, so a ray that ended between a shield's and a limb's would miss both.
func (b *Battle) stretch(p *Projectile) fixed.Length {
	line, length := fixed.Facing(p.At, p.Heading, p.Elevation), p.Speed
	for stop := fixed.Length(0); stop < length; { // again, in case it now stops inside another
		stop = length
		end := p.At.Add(line.Y.Times(stop))
		for a := range b.near(end, end, b.index.widest/2+2*p.Weapon.ShotRadius) { // the test below is a cylinder, with corners
			local, reach := line.Local(a.Centre()), a.Chassis.Shield.Radius+p.Weapon.ShotRadius
			if a.ID != p.Source && local.Y >= 0 && fixed.Abs(local.Y-stop) < reach && fixed.Octagonal(local.X, local.Z) < reach {
				length = max(length, local.Y+reach)
			}
		}
	}
	return length
}

// guide turns a missile. A hand-steered one goes dumb for good once the control is let go.
func (b *Battle) guide(p *Projectile) {
	shooter := b.Actors[p.Source-1]
	var yaw, pitch fixed.Angle
	switch target := b.Actor(p.Target); {
	case p.Steered:
		guidance := shooter.Controls.Guidance
		p.Steered = guidance.Held && shooter.Able()
		if p.Steered {
			yaw, pitch = guidance.Yaw, guidance.Pitch
		}
	case target == nil || shooter.Player && shooter.Controls.Target != p.Target:
	default:
		line := target.Centre().Sub(p.At)
		yaw, pitch = line.Heading()-p.Heading, line.Elevation()-p.Elevation
		if target.Jamming() && p.Seeker != herc.EmissionSeeker {
			yaw += b.Rules.JamDeflection
		}
	}
	p.Heading += fixed.Limit(yaw, maxCorrection)
	p.Elevation = fixed.Limit(p.Elevation+fixed.Limit(pitch, maxCorrection), fixed.QuarterTurn)
}

// GuideToward returns the held Guidance that turns an actor's newest hand-steered missile toward a point.
func (b *Battle) GuideToward(a *Actor, point fixed.Vec) Guidance {
	guidance := Guidance{Held: true}
	for i := range b.Projectiles {
		if p := &b.Projectiles[i]; p.Source == a.ID && p.Steered && !p.Spent {
			line := point.Sub(p.At)
			guidance.Yaw, guidance.Pitch = line.Heading()-p.Heading, line.Elevation()-p.Elevation
		}
	}
	return guidance
}
