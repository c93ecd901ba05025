package ai

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Contact is what one machine knows of another.
type Contact struct {
	At   fixed.Vec `json:"at,omitzero"`
	Live bool      `json:"live,omitzero"` // false once At is only where it was last perceived
}

// track is what a side knows of one enemy.
type track struct {
	Contact
	Known   bool           `json:"known,omitzero"`
	When    int32          `json:"when,omitzero"`    // the update in which it was last perceived
	Spotter combat.ActorID `json:"spotter,omitzero"` // who last saw it, and so is the likeliest to again
}

func (t *track) fix(a *combat.Actor, now int32) {
	t.Contact, t.Known, t.When = Contact{a.Position, true}, true, now
}

// Contact returns what a viewer knows of an actor: everything of its own side,
// and of an enemy what it or its allies have perceived.
func (f *Field) Contact(viewer *combat.Actor, id combat.ActorID) (Contact, bool) {
	a := f.battle.Actor(id)
	switch {
	case a == nil:
		return Contact{}, false
	case a.Side == viewer.Side:
		return Contact{a.Position, true}, true
	}
	if t := &f.tracks[id-1]; t.Known && apart(t.At, viewer.Position) < f.senses.Shared {
		return t.Contact, true
	}
	return Contact{}, false
}

// Exposed reports whether an actor's enemies have a live contact on it.
func (f *Field) Exposed(a *combat.Actor) bool { return f.tracks[a.ID-1].Live }

// apart estimates the distance between two points, over the ground.
func apart(a, b fixed.Vec) fixed.Length {
	x, y := fixed.Abs(a.X-b.X), fixed.Abs(a.Y-b.Y)
	return max(x, y) + min(x, y)*11/32
}

// follow keeps a live contact on its actor and lets the others go stale. What cannot move is never forgotten.
func (f *Field) follow(a *combat.Actor) {
	switch t, age := &f.tracks[a.ID-1], f.battle.Updates-f.tracks[a.ID-1].When; {
	case a.Dormant:
		*t = track{}
	case !t.Known:
	case age <= f.senses.LiveFor:
		t.At = a.Position
	default:
		t.Live, t.Known = false, age < f.senses.RememberFor || a.Down() || !mobile(a)
	}
}

func mobile(a *combat.Actor) bool { return a.Chassis.Gait.TopRate > 0 }

// look lets the other side perceive an actor. Line-of-sight tests are slow, so only
// four are tried: the last spotter's, the player's, the nearest watcher's, and
// that of one more watcher, a different one each time.
func (f *Field) look(a *combat.Actor) {
	t := &f.tracks[a.ID-1]
	if a.Dormant || a.Down() && t.Known && !t.Live {
		return
	}
	if spotter := f.battle.Actor(t.Spotter); spotter != nil && f.sees(spotter, a) {
		t.fix(a, f.battle.Updates)
		return
	}
	var player, nearest, another *combat.Actor
	least := f.longestRadar
	for watcher := range f.crowd.near(enemyOf(a), a.Position, f.longestRadar) {
		if !watcher.Able() {
			continue
		}
		distance := apart(watcher.Position, a.Position)
		if distance < f.senses.Earshot || distance < f.senses.Radar && emitting(a) && hasSensors(watcher) && f.battle.Ground.Land.Clear(watcher.Eye(), a.Eye()) {
			t.fix(a, f.battle.Updates)
			return
		}
		if !f.covers(watcher, a, distance) {
			continue
		}
		if watcher.Player {
			player = watcher
		}
		if distance < least {
			nearest, least = watcher, distance
		}
		// The unsigned difference wraps, so this is the next after the last spotter, round and round.
		if another == nil || watcher.ID-t.Spotter-1 < another.ID-t.Spotter-1 {
			another = watcher
		}
	}
	tries := [...]*combat.Actor{player, nearest, another}
	for i, watcher := range tries {
		if watcher == nil || slices.Contains(tries[:i], watcher) {
			continue
		}
		t.Spotter = watcher.ID
		if f.battle.InView(watcher, a) {
			t.fix(a, f.battle.Updates)
			return
		}
	}
}

func hasSensors(a *combat.Actor) bool { return a.Internals[herc.Sensors] != herc.Destroyed }

func emitting(a *combat.Actor) bool { return a.Controls.Radar && a.Able() && hasSensors(a) }

// sees reports whether a watcher has an actor by eye or by radar.
func (f *Field) sees(watcher, a *combat.Actor) bool {
	return watcher.Able() && f.covers(watcher, a, apart(watcher.Position, a.Position)) && f.battle.InView(watcher, a)
}

// covers reports whether a watcher's eyes or radar reach an actor, scenery
// aside. A jammer blinds a radar, an ECM pod halves its reach, and what cannot move looks all round.
func (f *Field) covers(watcher, a *combat.Actor, distance fixed.Length) bool {
	if radar := watcher.Effect.RadarReach(f.senses.Radar); emitting(watcher) && !watcher.Jammed && (distance < radar/2 || distance < radar && !a.Carries(herc.ECM)) {
		return true
	}
	return distance < f.sight && (!mobile(watcher) || fixed.Abs(a.Position.Sub(watcher.Position).Heading()-watcher.Facing()) <= f.senses.Cone)
}
