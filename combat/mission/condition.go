package mission

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Condition is a state of the battle. It holds when every part that is given holds.
type Condition struct {
	After int32  `toml:"after,omitzero" json:"after"`              // seconds from the start, or from Since
	Since string `toml:"since,omitzero" json:"since" refers:"cue"` // this trigger or lesson has acted

	Cleared   string         `toml:"cleared,omitzero" json:"cleared" refers:"group"`     // every unit of this group is down
	Lost      string         `toml:"lost,omitzero,inline" json:"lost" refers:"group"`    // Count of this group are down
	Destroyed string         `toml:"destroyed,omitzero" json:"destroyed" refers:"group"` // Count of this group are dead
	Intact    string         `toml:"intact,omitzero" json:"intact" refers:"group"`       // Count of this group are down by the legs, and not dead
	Arrived   string         `toml:"arrived,omitzero" json:"arrived" refers:"group"`     // Count of this group are At a place, or at the end of their route
	Fled      string         `toml:"fled,omitzero" json:"fled" refers:"group"`           // Count of this group have got away, or been towed away
	Count     int            `toml:"count,omitzero" json:"count"`
	At        *land.Point    `toml:"at,omitzero" json:"at"`
	Hit       string         `toml:"hit,omitzero" json:"hit" refers:"group"`         // an enemy's shot has reached this group
	Damaged   string         `toml:"damaged,omitzero" json:"damaged" refers:"group"` // a unit of this group has a section Below a condition
	Below     herc.Condition `toml:"below,omitzero" json:"below"`
	Sighted   string         `toml:"sighted,omitzero" json:"sighted" refers:"group"` // the player has had a unit of this group in sight

	Near     *land.Point  `toml:"near,omitzero" json:"near"`                    // the player is Within a distance of here
	Beside   string       `toml:"beside,omitzero" json:"beside" refers:"group"` // or of a unit of this group
	Within   fixed.Length `toml:"within,omitzero" json:"within"`
	Detected bool         `toml:"detected,omitzero" json:"detected"` // the enemy has a live contact on one of the squad
	Did      []Deed       `toml:"did,omitzero" json:"did"`
	Salvage  herc.Salvage `toml:"salvage,omitzero" json:"salvage"` // the wrecks on the field would pay this much

	Won string `toml:"won,omitzero,inline" json:"won" refers:"lower"` // this mission was won earlier in the war

	Met    string `toml:"met,omitzero" json:"met" refers:"objective"`
	Failed string `toml:"failed,omitzero" json:"failed" refers:"objective"`

	All []Condition `toml:"all,omitzero,inline" json:"all"`
	Any []Condition `toml:"any,omitzero,inline" json:"any"`
	Not *Condition  `toml:"not,omitzero,inline" json:"not"`
}

func (c *Condition) groups() [10]string {
	return [...]string{c.Cleared, c.Lost, c.Destroyed, c.Intact, c.Arrived, c.Fled, c.Hit, c.Damaged, c.Sighted, c.Beside}
}

// parts returns the conditions inside this one.
func (c *Condition) parts() (parts []*Condition) {
	for _, list := range [...][]Condition{c.All, c.Any} {
		for i := range list {
			parts = append(parts, &list[i])
		}
	}
	if c.Not != nil {
		parts = append(parts, c.Not)
	}
	return parts
}

func (c *Condition) isEmpty() bool {
	return c.groups() == [10]string{} && c.After == 0 && c.Since+c.Met+c.Failed+c.Won == "" && c.Near == nil &&
		!c.Detected && c.Salvage == 0 && len(c.Did)+len(c.parts()) == 0
}

// usualWithin is wide enough for a group of a dozen to stand in.
const usualWithin fixed.Length = 15_000

func (c *Condition) within() fixed.Length { return cmp.Or(c.Within, usualWithin) }

// holds tests a condition. Its time counts from the update epoch, unless it has a Since.
func (s *Sortie) holds(c *Condition, epoch int32) bool {
	if c.Since != "" {
		epoch = s.actedAt[s.Mission.cue(c.Since)]
		if epoch == never {
			return false
		}
	}
	if s.Updates < epoch+c.After*fixed.UpdatesPerSecond || !s.holdsOfGroups(c) || !s.holdsOfPlayer(c) ||
		s.Mission.deniedByPast(c) || c.Met != "" && s.progress[s.Mission.objective(c.Met)].State != Met ||
		c.Failed != "" && s.progress[s.Mission.objective(c.Failed)].State != Failed {
		return false
	}
	for i := range c.All {
		if !s.holds(&c.All[i], epoch) {
			return false
		}
	}
	some := len(c.Any) == 0
	for i := range c.Any {
		some = some || s.holds(&c.Any[i], epoch)
	}
	return some && (c.Not == nil || !s.holds(c.Not, epoch))
}

func (s *Sortie) holdsOfGroups(c *Condition) bool {
	least := max(c.Count, 1)
	return (c.Cleared == "" || s.group(c.Cleared).count(isStanding) == 0) &&
		(c.Lost == "" || s.group(c.Lost).count(isDown) >= least) &&
		(c.Destroyed == "" || s.group(c.Destroyed).count(isDead) >= least) &&
		(c.Intact == "" || s.group(c.Intact).count(isIntact) >= least) &&
		(c.Fled == "" || s.group(c.Fled).count(isGone) >= least) &&
		(c.Arrived == "" || s.hasArrived(c)) &&
		(c.Hit == "" || s.group(c.Hit).count(func(a *combat.Actor) bool { return s.marks[a.ID-1].Hit }) > 0) &&
		(c.Damaged == "" || s.group(c.Damaged).count(func(a *combat.Actor) bool { return s.isDamaged(a, c.Below) }) > 0) &&
		(c.Sighted == "" || s.group(c.Sighted).sighted)
}

func (s *Sortie) holdsOfPlayer(c *Condition) bool {
	return (c.Near == nil || s.distanceTo(c.Near.Vec()) < c.within()) &&
		(c.Beside == "" || s.group(c.Beside).count(func(a *combat.Actor) bool {
			return !a.Dormant && s.distanceTo(a.Position) < c.within()+a.Chassis.Radius
		}) > 0) &&
		(!c.Detected || s.group(squadGroup).count(s.field.Exposed) > 0) &&
		(c.Salvage == 0 || s.wreckValue() >= c.Salvage) &&
		!slices.ContainsFunc(c.Did, s.deeds.lacks)
}

// hopeless reports whether too much has been lost for a condition ever to hold.
func (s *Sortie) hopeless(c *Condition) bool {
	if s.tooFewLeft(c) || c.Met != "" && s.progress[s.Mission.objective(c.Met)].State == Failed {
		return true
	}
	for i := range c.All {
		if s.hopeless(&c.All[i]) {
			return true
		}
	}
	every := len(c.Any) > 0
	for i := range c.Any {
		every = every && s.hopeless(&c.Any[i])
	}
	return every
}

// tooFewLeft reports whether a group can no longer be taken whole, or arrive, in the numbers that a condition asks for.
func (s *Sortie) tooFewLeft(c *Condition) bool {
	least := max(c.Count, 1)
	return c.Intact != "" && s.group(c.Intact).count(isDeadOrFled) > len(s.group(c.Intact).members)-least ||
		c.Arrived != "" && s.group(c.Arrived).count(isStanding) < least
}

// To a mission, a machine that has got away is as far out of the fight as one that is down.
func isDown(a *combat.Actor) bool       { return a.Down() || a.Gone }
func isStanding(a *combat.Actor) bool   { return !isDown(a) }
func isGone(a *combat.Actor) bool       { return a.Gone }
func isDeadOrFled(a *combat.Actor) bool { return a.Dead || a.Gone && !a.Disabled }
func isDead(a *combat.Actor) bool       { return a.Dead }
func isIntact(a *combat.Actor) bool     { return a.Disabled && !a.Dead }

func (s *Sortie) hasArrived(c *Condition) bool {
	there, needed := s.arrivals(c)
	return there >= needed
}

// arrivals counts who is there. With no Count, all that still stand must be, and one must stand.
func (s *Sortie) arrivals(c *Condition) (there, needed int) {
	g := s.group(c.Arrived)
	place, ok := g.destination(c)
	there = g.count(func(a *combat.Actor) bool {
		return ok && a.Able() && a.Position.Sub(place).Level().Estimate() < c.within()
	})
	return there, cmp.Or(c.Count, g.count(isStanding), 1)
}

// isDamaged reports whether a section of the body is below a condition or, given 0, whether the battle has harmed it at all.
func (s *Sortie) isDamaged(a *combat.Actor, below herc.Condition) bool {
	if below == 0 {
		return s.marks[a.ID-1].Harmed
	}
	for section := range herc.BodySections {
		if len(a.Section(section).Guards) > 0 && herc.ConditionOf(a.Grade(section)) < below {
			return true
		}
	}
	return a.Down()
}

// inSight reports whether the player has a clear line to an actor within sight.
func (s *Sortie) inSight(a *combat.Actor) bool {
	return !a.Dormant && s.distanceTo(a.Position) < s.sightRange() && s.InView(s.Player, a)
}

func (s *Sortie) distanceTo(p fixed.Vec) fixed.Length {
	return p.Sub(s.Player.Position).Level().Estimate()
}

func (s *Sortie) wreckValue() (value herc.Salvage) {
	for _, a := range s.Actors {
		if a.Salvageable() && a.Down() {
			value += a.HullValue()
		}
	}
	return combat.Payout(value)
}
