package screens

import (
	"cmp"
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// coach watches a sortie, names a control at the moment that it is needed, and says afterwards what went wrong.
type coach struct {
	wasted int // updates running in which every gun fired was out of range
	askew  int // updates running in which the machine walked well away from where its pilot looked
	lull   int // updates running in which the waypoint was far off, with nothing to shoot
	// spoiled is whether a wingmate who was not after the legs has burst a cockpit.
	spoiled bool
	// Of the shots that got through the player's shield, how many did in each state.
	hits, fromBehind, starved, standing int
}

// Tips, with the placeholders of a lesson's prompt.
const (
	tipKeys    = "{pause} pauses, and lists every control."
	tipSquad   = "Your wingmates take orders: {orders}. {map} shows the map."
	tipSpoiled = "Left alone, wingmates aim for the cockpit, which pays least. {orders} can send them for the legs."
	tipNight   = "{night-sights} turns on the night sights."
	tipReserve = "The reserve is empty, so your shield cannot mend. {fire-2} fires without the lasers."
	tipAskew   = "Your legs are not going where you look. {align-legs} brings them round."
	tipBlocked = "Something is in the way. Hold {slower} to back off, or steer round it."
	tipRange   = "Out of range: those guns reach %d m."
	tipCruise  = "{auto-walk} walks you to the waypoint, and {fast-time} hurries the clock."
	tipMouse   = "Click to aim with the mouse."
)

const (
	perSecond = fixed.UpdatesPerSecond
	// fightingRange is 360 m. With a target nearer than that, a pilot who looks aside means to.
	fightingRange fixed.Length = 60000
)

// observe takes note of an update. Tips that teach are given once in a run of the game, and given lists those.
func (c *coach) observe(s *play.Session, given map[string]bool) {
	self := s.Sortie.Player
	if self.Down() || s.Sortie.Outcome != mission.Undecided {
		s.Cockpit.Advise("") // the verdict needs the room
		return
	}
	for i := range s.Sortie.Events {
		switch e := &s.Sortie.Events[i]; {
		case e.Kind == combat.Killed:
			c.spoiled = c.spoiled || spoiledByWingmate(s.Sortie, e)
		case e.Actor != self.ID:
		case e.Kind == combat.Obstructed:
			s.Cockpit.Advise(tipBlocked)
		case e.Kind == combat.ShieldFailed && e.Weapon != nil: // a shell comes from no side
			c.hits++
			c.fromBehind += oneIf(e.Half == herc.Rear)
			c.starved += oneIf(self.Reserve <= herc.ReserveFloor)
			c.standing += oneIf(self.Speed == 0)
		}
	}
	reach, target := firedReach(self), s.Sortie.Actor(s.Cockpit.Target)
	c.wasted = (c.wasted + 1) * oneIf(reach > 0 && target != nil && target.Able() && target.Position.Sub(self.Position).Length() > reach*11/10)
	if c.wasted > perSecond {
		s.Cockpit.Advise(fmt.Sprintf(tipRange, reach.Metres()))
	}
	fighting := target != nil && target.Position.Sub(self.Position).Length() < fightingRange
	c.askew = (c.askew + 1) * oneIf(self.Speed > 0 && !fighting && fixed.Abs(self.Twist.Angle) > fixed.QuarterTurn/2)
	if m := s.Sortie.Mission; len(m.Lessons) > 0 && !m.Campaign {
		return // training says all this in its own order
	}
	if tip := c.lesson(s, given); tip != "" && !s.Cockpit.Prompting() {
		given[tip] = true
		s.Cockpit.Advise(tip)
	}
	c.offerCruise(s, given)
}

// offerCruise names the keys for a long walk again and again, until the player has used them.
func (c *coach) offerCruise(s *play.Session, given map[string]bool) {
	const longWalk fixed.Length = 45_000 // 270 m
	_, at, placed := s.Sortie.Waypoint()
	c.lull = (c.lull + 1) * oneIf(placed && !s.Cockpit.Prompting() && at.Sub(s.Sortie.Player.Position).Length() > longWalk && !s.Threatened())
	given[tipCruise] = given[tipCruise] || s.Cruising()
	if c.lull == 4*perSecond && !given[tipCruise] {
		s.Cockpit.Advise(tipCruise)
	}
}

// lesson returns the most pressing tip that is due and has not been given.
func (c *coach) lesson(s *play.Session, given map[string]bool) string {
	when := func(due bool, tip string) string {
		if due && !given[tip] {
			return tip
		}
		return ""
	}
	sortie := s.Sortie
	return cmp.Or(
		when(sortie.Player.Reserve <= herc.ReserveFloor, tipReserve),
		when(c.askew > 4*perSecond, tipAskew),
		when(sortie.Updates > 2*perSecond, tipKeys),
		when(sortie.Updates > 2*perSecond && s.Scene.Night && !s.View().Amplified, tipNight),
		when(sortie.Updates > 20*perSecond && len(sortie.Wingmates()) > 0, tipSquad),
		when(c.spoiled && given[tipSquad], tipSpoiled),
	)
}

func spoiledByWingmate(sortie *mission.Sortie, kill *combat.Event) bool {
	wreck := sortie.Actor(kill.Actor)
	return wreck.Side != sortie.Player.Side && wreck.Salvageable() && wreck.CockpitDestroyed() &&
		slices.ContainsFunc(sortie.Wingmates(), func(w mission.Wingmate) bool { return w.ID == kill.Source && !w.Obeys(ai.GoForLegs) })
}

// firedReach returns the longest range of the weapons whose triggers are held, or 0 if none is.
func firedReach(a *combat.Actor) (reach fixed.Length) {
	for slot := range herc.SlotCount {
		if a.Controls.Fire.Has(slot) && a.Armed(slot) {
			reach = max(reach, a.Loadout[slot].Weapon.Range)
		}
	}
	return reach
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// advice says what to try after a loss.
func (c *coach) advice(sortie *mission.Sortie) string {
	switch {
	case !sortie.Player.Down() && len(sortie.Wingmates()) > 0:
		return "The white arrow on the heading tape leads to the objective. You cannot be everywhere: open the map with {map}, and send a wingmate."
	case !sortie.Player.Down():
		return "The white arrow on the heading tape leads to the objective, and {map} shows them all."
	case 2*c.fromBehind > c.hits:
		return "Most of the shots that hurt you came from behind. Turn toward the red arcs round the reticle, or move the shield back with {shield-aft}."
	case 2*c.starved > c.hits:
		return "Most of the shots that hurt you came with the reserve empty, when a shield cannot mend. Fire lasers in bursts."
	case 2*c.standing > c.hits:
		return "Most of the shots that hurt you found you standing still. Keep walking across their fire, and let {track} hold your aim."
	}
	return "Take them one at a time, and back behind cover while your shield mends. {shield-forward} moves more of it to the front."
}
