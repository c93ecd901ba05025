package cockpit

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
)

// worthOf returns what an actor's hull would pay if it fell now.
func worthOf(a *combat.Actor) herc.Salvage {
	if !a.Salvageable() {
		return 0
	}
	return combat.Payout(a.HullValue())
}

// worthWatch notices the target's worth falling.
type worthWatch struct {
	of     combat.ActorID
	worth  herc.Salvage
	lost   herc.Salvage // in the latest run of hits
	lostAt tick
}

// lossShown is how long a fall in worth is shown.
const lossShown = 2 * TicksPerSecond

func (w *worthWatch) watch(target *combat.Actor, now tick) {
	if target == nil {
		return
	}
	worth := worthOf(target)
	if target.ID != w.of || now-w.lostAt > lossShown {
		w.lost = 0
	}
	if target.ID == w.of && worth < w.worth {
		w.lost, w.lostAt = w.lost+w.worth-worth, now
	}
	w.of, w.worth = target.ID, worth
}
