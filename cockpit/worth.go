package cockpit

import (
	"fmt"
	"strings"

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

// WorthGone returns what a machine that has left the field would have paid, standing or in tow. It is 0 for any other.
func WorthGone(a *combat.Actor) herc.Salvage {
	if !a.Gone {
		return 0
	}
	stayed := *a
	stayed.Dormant = false
	return worthOf(&stayed)
}

// sums is every sum of salvage from "0.0K" to "999.9K" in six places, so that they can be drawn without allocating.
var sums = func() string {
	var all strings.Builder
	for hundreds := range mostNumeral + 1 {
		fmt.Fprintf(&all, "%3d.%dK", hundreds/10, hundreds%10)
	}
	return all.String()
}()

func thousands(sum herc.Salvage) string {
	at := 6 * max(0, min(int(sum/100), mostNumeral))
	return strings.TrimLeft(sums[at:at+6], " ")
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
