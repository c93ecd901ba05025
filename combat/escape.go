package combat

import (
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Escape is what a machine that is Fleeing must do to get away. With no Far, none does.
type Escape struct {
	After  int32        `toml:"after" json:"after"`   // the least updates of flight
	Far    fixed.Length `toml:"far" json:"far"`       // from every enemy HERC that can see it
	Hidden fixed.Length `toml:"hidden" json:"hidden"` // from those that cannot
}

func (e *Escape) check() error {
	var faults validate.List
	validate.Range(&faults, "after", e.After, 0, 10_000)
	validate.Range(&faults, "far", e.Far, 0, MaxExtent)
	validate.Range(&faults, "hidden", e.Hidden, 0, e.Far)
	return faults.Err()
}

// letEscape takes out of the world those of the Tally's machines that have got away, each with what it tows.
// It comes before all else in an update, so that no other event is of a machine that has gone.
func (b *Battle) letEscape() {
	rule := &b.Rules.Escape
	for _, a := range b.Actors {
		fled := a.Controls.Signal == Fleeing && a.Side == Tally && a.Able() && a.Shown >= rule.After
		// Lines of sight are slow, so it tries once a second.
		if fled && rule.Far > 0 && a.Shown%fixed.UpdatesPerSecond == 0 && !b.pursued(a) {
			if wreck := b.Actor(a.Towing); wreck != nil {
				b.remove(wreck)
			}
			b.remove(a)
		}
	}
}

func (b *Battle) pursued(a *Actor) bool {
	rule := &b.Rules.Escape
	for other := range b.near(a.Position, a.Position, rule.Far) {
		distance := other.Position.Sub(a.Position).Estimate()
		if other.Side != a.Side && other.Able() && other.Chassis.Kind == herc.Walker && (distance < rule.Hidden || distance < rule.Far && b.InView(other, a)) {
			return true
		}
	}
	return false
}

func (b *Battle) remove(a *Actor) {
	a.Dormant, a.Gone, a.Towing, a.Controls = true, true, Nobody, Command{}
	b.smoke = slices.DeleteFunc(b.smoke, func(s smokeSource) bool { return s.Actor == a.ID })
	b.emit(Event{Kind: Escaped, Actor: a.ID, At: a.Position})
}
