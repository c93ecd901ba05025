package combat

import (
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Barrage is the fire of the Tally's guns off the map. With no Fall, there is none.
type Barrage struct {
	Fall    int32        `toml:"fall" json:"fall"`     // updates from the call to the burst
	Reload  int32        `toml:"reload" json:"reload"` // between the calls of a machine with no designator
	Radius  fixed.Length `toml:"radius" json:"radius"`
	Payload herc.Payload `toml:"payload" json:"payload"` // its armour damage is all blast
}

func (r *Barrage) check() error {
	var faults validate.List
	validate.Range(&faults, "fall", r.Fall, 0, 1000)
	validate.Range(&faults, "reload", r.Reload, 0, 10_000)
	validate.Range(&faults, "radius", r.Radius, 0, 20_000)
	validate.Range(&faults, "payload shield", r.Payload.Shield, 0, 100_000)
	validate.Range(&faults, "payload armour", r.Payload.Armour, 0, 100_000)
	return faults.Err()
}

// Shell is one that has been called, and has yet to land. Both sides know where it will.
type Shell struct {
	Source ActorID   `json:"source"`
	At     fixed.Vec `json:"at,omitzero"`
	Due    int32     `json:"due,omitzero"` // updates until it lands
}

const maxShells = 24

// MayCall reports whether a Call from the actor would be answered in the next update.
func (b *Battle) MayCall(a *Actor) bool {
	return b.Rules.Barrage.Fall > 0 && a.Reload == 0 && (a.Designates() || a.Side == Tally)
}

func (b *Battle) call(a *Actor) {
	at := a.Controls.Call
	if at == (fixed.Vec{}) || !b.MayCall(a) || !b.Ground.Contains(at) || len(b.Shells) == maxShells {
		a.Reload = max(a.Reload-1, 0)
		return
	}
	a.Reload = b.Rules.Barrage.Reload
	if a.Designates() && at.Sub(a.Position).Level().Estimate() < a.Chassis.Designator.Reach {
		a.Reload = a.Chassis.Designator.Reload
	}
	at = b.Ground.Land.Under(at)
	b.Shells = append(b.Shells, Shell{a.ID, at, b.Rules.Barrage.Fall})
	b.emit(Event{Kind: ShellCalled, Source: a.ID, At: at})
}

func (b *Battle) advanceShells() {
	for i := range b.Shells {
		s := &b.Shells[i]
		if s.Due--; s.Due == 0 {
			b.land(s)
		}
	}
	b.Shells = slices.DeleteFunc(b.Shells, func(s Shell) bool { return s.Due == 0 })
}

// land bursts a shell at the height of each machine's middle, whoever's it is. It falls from above, so nothing gives cover.
func (b *Battle) land(s *Shell) {
	rule := &b.Rules.Barrage
	b.emit(Event{Kind: ShellLanded, Source: s.Source, At: s.At})
	b.explode(s.At, true)
	for a := range b.near(s.At, s.At, rule.Radius) {
		if a.Altitude() > 0 || a.Position.Sub(s.At).Level().Length() >= rule.Radius {
			continue
		}
		burst := fixed.Vec{X: s.At.X, Y: s.At.Y, Z: a.Centre().Z}
		if !b.meetShield(a, &Shot{Source: s.Source, Payload: rule.Payload, Origin: burst}, a.Centre()) {
			b.blast(a, cause{source: s.Source, at: burst, from: s.At}, rule.Payload.Armour, rule.Radius+a.Chassis.Radius, noSection)
		}
	}
}
