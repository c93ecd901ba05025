package play

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// masked returns the guns whose shot at a mark would go through one of the company.
// They are locked while it would: a second of held fire is enough to kill a wingmate or a truck.
func (s *Session) masked(guns herc.Slots, mark combat.Mark) (masked herc.Slots) {
	if on := s.Sortie.Actor(mark.On); on != nil && on.Side == s.self.Side && on.Able() {
		return guns
	}
	point := s.Sortie.PointOf(mark)
	for slot := range herc.SlotCount {
		if guns.Has(slot) && s.self.Armed(slot) && s.friendBetween(s.self.Muzzle(slot), point) {
			masked = masked.With(slot)
		}
	}
	return masked
}

func (s *Session) friendBetween(from, to fixed.Vec) bool {
	// A shield is wider than the machine in it, and a swinging torso lags the view.
	const margin = 500
	line := to.Sub(from)
	lane := combat.Lane{Frame: fixed.Facing(from, line.Heading(), line.Elevation()), Berth: margin}
	for _, friend := range s.Sortie.Actors {
		if friend == s.self || friend.Side != s.self.Side || !friend.Able() || friend.Chassis.Kind != herc.Walker && friend.Chassis.Kind != herc.Truck {
			continue
		}
		lane.Reach = line.Length() + friend.Chassis.Shield.Radius
		if lane.CrossesShield(friend) {
			return true
		}
	}
	return false
}
