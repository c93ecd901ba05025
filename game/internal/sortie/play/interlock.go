package play

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// masked returns the guns whose shot at a mark would go through one of the company.
// They are locked while it would: a second of held fire is enough to kill a wingmate, or what they are guarding.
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
	const margin, buildingMargin = 500, 200
	line := to.Sub(from)
	frame, length := fixed.Facing(from, line.Heading(), line.Elevation()), line.Length()
	for _, friend := range s.Sortie.Actors {
		if friend == s.self || friend.Side != s.self.Side || !friend.Able() {
			continue
		}
		wide := combat.Lane{Frame: frame, Reach: length + friend.Chassis.Shield.Radius, Berth: margin}
		// What stands still is fought round at close quarters, so only its walls count.
		exact := combat.Lane{Frame: frame, Reach: length, Berth: buildingMargin}
		if wide.CrossesShield(friend) && (friend.Chassis.Gait.TopRate > 0 || exact.CrossesBody(friend)) {
			return true
		}
	}
	return false
}
