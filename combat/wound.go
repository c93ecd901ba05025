package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// cause is where damage came from, for the events that report it.
type cause struct {
	source   ActorID
	weapon   *herc.Weapon
	at, from fixed.Vec
}

func (c *cause) event(kind EventKind, a *Actor, s herc.Section) Event {
	return Event{Kind: kind, Actor: a.ID, Source: c.source, Weapon: c.weapon, At: c.at, From: c.from, Section: s}
}

// wound deals damage to one section, and follows it through in the order that
// fixes the random draws: overflow, what falls off, then the knock-off roll.
func (b *Battle) wound(a *Actor, s herc.Section, amount herc.Damage, why cause) {
	if !a.Present[s] {
		return
	}
	wasDead, wasDisabled, grade := a.Dead, a.Disabled, a.Grade(s)
	value := a.HullValue()
	wound := a.Hit(s, amount, &b.play)

	hit := why.event(ArmourHit, a, s)
	hit.Amount, hit.Overflow, hit.Spoiled = amount, wound.Overflow, value-a.HullValue()
	if wound.Overflow > 0 {
		hit.Kind = Penetrated
	}
	b.emit(hit)
	for _, strike := range wound.Strikes() {
		hit.Kind, hit.Strike = InternalHit, strike
		b.emit(hit)
	}
	b.scatter(a, wound.Removed(), &why)
	if slot, isWeapon := s.Slot(); isWeapon {
		b.rollKnockOff(a, slot, grade, &why)
	}

	if a.Dead && !wasDead {
		b.emit(why.event(Killed, a, s))
	}
	if a.Disabled && !wasDisabled {
		crippled := why.event(Crippled, a, s)
		if a.Player && !wasDead {
			crippled.Turn = a.SquareUp()
		}
		b.emit(crippled)
	}
}

// scatter makes the explosions, debris and smoke of lost sections. A big blast
// stands for every later explosion and smoke of its cascade, but not the debris.
func (b *Battle) scatter(a *Actor, lost []herc.Section, why *cause) {
	engulfed := false
	for _, s := range lost {
		spec, event := a.Section(s), why.event(SectionLost, a, s)
		event.At = a.Place(s)
		b.emit(event)
		if !engulfed {
			b.explode(event.At, spec.BigBlast)
		}
		b.burst(a, event.At)
		if !engulfed && spec.Smokes {
			b.startSmoke(a, s)
		}
		engulfed = engulfed || spec.BigBlast
	}
}

// blastOdds is the chance that a blast touches any one section.
const blastOdds fixed.Odds = 2050

const noSection = herc.SectionCount

// blast deals area damage to one actor. Every present section takes its draw,
// however far off it is; one that is admitted takes less the further it lies.
// The section sure, unless it is noSection, is admitted whatever it draws.
func (b *Battle) blast(a *Actor, why cause, amount herc.Damage, radius fixed.Length, sure herc.Section) {
	for s := range herc.SectionCount {
		if !a.Present[s] || !b.play.Chance(blastOdds) && s != sure {
			continue
		}
		if distance := a.Place(s).Sub(why.at).Estimate(); distance < radius {
			b.wound(a, s, fixed.Share(amount, radius-distance, radius), why)
		}
	}
}

// Knock-off.
const gradesPerBand = 32

var knockOffOdds = [...]fixed.Odds{Company: 123, Tally: 410}

// rollKnockOff may shake a gun loose, when a hit has moved it to another band of damage short of destruction.
func (b *Battle) rollKnockOff(a *Actor, slot herc.Slot, before fixed.Q8, why *cause) {
	after := a.Grade(slot.Section())
	if !a.Chassis.KnockOff || after == fixed.OneQ8 || after/gradesPerBand == before/gradesPerBand || !b.play.Chance(knockOffOdds[a.Side]) {
		return
	}
	a.KnockOff(slot, &b.play)
	event := why.event(KnockedOff, a, slot.Section())
	event.Slot = slot
	b.emit(event)
	if !a.Chassis.Mounts[slot].Enclosed {
		b.throwGun(a, slot)
	}
	if a.Side == Tally {
		condition := fixed.Scale(herc.ConditionOf(before), b.Rules.KnockOffCondition)
		b.loose = append(b.loose, RecoveredWeapon{a.Loadout[slot].Weapon, condition, a.ID})
	}
}
