// Package hitreport explains a shot: it gathers the battle's events into hits, puts
// them into words, and marks them on a machine. It holds no rule of its own.
package hitreport

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
)

// Hit is all that one shot, shell, ram or fall did to one machine.
type Hit struct {
	Update int32
	Events []combat.Event // at least one, in the order that they happened
}

// Hits gathers the events of an update. It leaves out shots that neither drained a shield nor met a body.
func Hits(update int32, events []combat.Event) (hits []Hit) {
	for _, e := range events {
		switch e.Kind {
		case combat.ShieldHeld, combat.ShieldFailed:
			hits = append(hits, Hit{update, []combat.Event{e}})
		case combat.ArmourHit, combat.Penetrated, combat.InternalHit, combat.SectionLost, combat.KnockedOff, combat.Killed, combat.Crippled:
			if len(hits) == 0 || !hits[len(hits)-1].ledTo(&e) {
				hits = append(hits, Hit{Update: update})
			}
			last := &hits[len(hits)-1]
			last.Events = append(last.Events, e)
		default:
		}
	}
	return slices.DeleteFunc(hits, func(h Hit) bool {
		return h.Wound() == nil && h.Cause().Drained == 0 && h.Cause().Kind != combat.ShieldHeld
	})
}

func (h *Hit) ledTo(e *combat.Event) bool {
	cause := h.Cause()
	// A shell meets the shield from the height of the machine's middle, and wounds it from the ground below that.
	sameOrigin := cause.From == e.From || h.Shell() && cause.From.Level() == e.From.Level()
	return cause.Actor == e.Actor && cause.Source == e.Source && cause.Weapon == e.Weapon && sameOrigin
}

// Shell reports whether the hit was a barrage's. Like a ram it has no weapon, but unlike one it meets the shield.
func (h *Hit) Shell() bool { return h.Cause().Weapon == nil && h.Shield() != nil }

// Cause returns the first event, which says who hit whom, with what, and from where.
func (h *Hit) Cause() *combat.Event { return &h.Events[0] }

// Shield returns the meeting with the shield, or nil for a ram or a fall.
func (h *Hit) Shield() *combat.Event { return h.first(combat.ShieldHeld, combat.ShieldFailed) }

// Wound returns the first damage to a section, or nil if the body was not touched.
func (h *Hit) Wound() *combat.Event { return h.first(combat.ArmourHit, combat.Penetrated) }

// Felled reports whether the hit killed or crippled the machine.
func (h *Hit) Felled() bool { return h.first(combat.Killed, combat.Crippled) != nil }

func (h *Hit) first(kinds ...combat.EventKind) *combat.Event {
	if i := slices.IndexFunc(h.Events, func(e combat.Event) bool { return slices.Contains(kinds, e.Kind) }); i >= 0 {
		return &h.Events[i]
	}
	return nil
}

// Lost returns the sections that came off.
func (h *Hit) Lost() (lost []herc.Section) {
	for _, e := range h.Events {
		if e.Kind == combat.SectionLost || e.Kind == combat.KnockedOff {
			lost = append(lost, e.Section)
		}
	}
	return lost
}

// Cost returns the salvage that the hit spoiled, as it would have been paid.
func (h *Hit) Cost() herc.Salvage {
	var spoiled herc.Salvage
	for _, e := range h.Events {
		if e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated {
			spoiled += e.Spoiled
		}
	}
	return combat.Payout(spoiled)
}
