package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// BulwarkCharge returns what the actor's bulwark can still take: 0 if it has none that works.
func (a *Actor) BulwarkCharge() herc.Energy {
	if !a.Bulwarked() {
		return 0
	}
	return a.Chassis.Bulwark.Capacity - a.Strain
}

// BulwarkFaces reports whether the actor has a working bulwark that lies between it and a point.
func (a *Actor) BulwarkFaces(point fixed.Vec) bool {
	return a.Bulwarked() && fixed.Abs(point.Sub(a.Position).Heading()-a.Heading) < a.Chassis.Bulwark.Arc
}

// meetBulwark drains a bulwark that faces a shot, and reports whether it held. Like a shield it stops all of the shot or none.
func (b *Battle) meetBulwark(a *Actor, s *Shot, at fixed.Vec) (held bool) {
	if !a.BulwarkFaces(s.Origin) {
		return false
	}
	charge := a.BulwarkCharge()
	a.Strain += min(s.Payload.Shield, charge)
	if charge < s.Payload.Shield {
		return false
	}
	b.emit(Event{
		Kind: ShieldHeld, Actor: a.ID, Source: s.Source, Weapon: s.Weapon, At: at, From: s.Origin,
		Bulwark: true, Charge: charge, Demand: s.Payload.Shield, Drained: s.Payload.Shield,
	})
	return true
}

func (a *Actor) restBulwark() {
	if a.Strain > 0 && a.Bulwarked() {
		a.Strain = max(a.Strain-a.Chassis.Bulwark.Regain, 0)
	}
}
