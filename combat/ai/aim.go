package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// style returns what the pilot aims for on a target. A friend of the player's does not burst what the player is taking by the legs.
func (p *Pilot) style(target *combat.Actor) Style {
	if p.Obeys(GoForLegs) {
		return Legs
	}
	if p.orders.Style == Anywhere && p.self.Side == combat.Company {
		if !p.self.Player && p.field.bodyOf(target).Lamed > strayHits {
			return Legs
		}
		return Cockpit // the Tally's armour is too thick to spread fire over
	}
	return p.orders.Style
}

// aimPoint returns where on the target the pilot means to hit.
func (p *Pilot) aimPoint(target *combat.Actor, distance fixed.Length) fixed.Vec {
	g, style := &p.gunner, p.style(target)
	if p.hand.Blunt && style != Legs && p.bears(target.Centre()) {
		return target.Centre()
	}
	if p.now() >= g.ChooseAt || !target.Present[g.Section] {
		g.ChooseAt = p.now() + second
		switch {
		case style == Legs && target.Chassis.LegCount() > 0:
			g.Section = p.weakestLeg(target)
		case style != Anywhere || target.Chassis.Kind != herc.Walker:
			g.Section = p.nearerCockpit(target)
		case distance >= pickFrom && distance < pickWithin:
			g.Section = p.pickSection(target)
		case target.Grade(herc.Torso) >= fixed.OneQ8:
			g.Section = p.nearerCockpit(target) // the torso stays, but has nothing left to lose
		default:
			g.Section = herc.Torso
		}
		// One who wants the legs goes round or over the crest for them. Anyone else takes what shows.
		if !target.Present[g.Section] || style != Legs && !p.bears(target.Place(g.Section)) {
			g.Section = p.nearerCockpit(target)
		}
	}
	if !target.Present[g.Section] {
		return target.Centre()
	}
	return target.Place(g.Section)
}

// bears reports whether the land leaves the pilot a sight of a point.
func (p *Pilot) bears(point fixed.Vec) bool {
	return p.field.battle.Ground.Land.Clear(p.self.Eye(), point)
}

// pickSection draws one of the sections that a target has left, of the kind that the tactic picks if there are any.
// A careless pilot remembers that one time in four, or a beginner's first Clerk would strip them of every gun.
func (p *Pilot) pickSection(target *combat.Actor) herc.Section {
	if drawn, found := p.drawSection(target, p.manner.Picks); found && (!p.hand.Careless || p.random.Draw()%4 == 0) {
		return drawn
	}
	drawn, _ := p.drawSection(target, PickAny)
	return drawn
}

func (p *Pilot) drawSection(target *combat.Actor, pick Pick) (drawn herc.Section, found bool) {
	var seen int32
	for s := range herc.SectionCount {
		if target.Present[s] && pick.takes(target.Machine, s) {
			seen++
			if fixed.Between(&p.random, 0, seen) == 0 {
				drawn = s
			}
		}
	}
	return drawn, seen > 0
}

func (pick Pick) takes(m *herc.Machine, s herc.Section) bool {
	switch pick {
	case PickGuns:
		return s >= herc.BodySections
	case PickLegs:
		return m.LegState == herc.Healthy && s.IsLeg() && (s == m.WorstLeg().Sections()[0] || s == m.WorstLeg().Sections()[1])
	case PickTorso:
		return s == herc.Torso && m.EngineState == herc.Healthy
	default:
		return true
	}
}

// nearerCockpit returns the half of the cockpit that faces the pilot.
func (p *Pilot) nearerCockpit(target *combat.Actor) herc.Section {
	fromBehind := fixed.Abs(p.bearingTo(target.Position)-target.Facing()) < fixed.QuarterTurn/3*2
	if target.Present[herc.RearCockpit] && (!target.Present[herc.FrontCockpit] || fromBehind && mobile(target)) {
		return herc.RearCockpit
	}
	return herc.FrontCockpit
}

// weakestLeg returns the shin or thigh that is nearest to giving way, of those that the body does not hide.
func (p *Pilot) weakestLeg(target *combat.Actor) (best herc.Section) {
	const perGrade, shinBonus, hiddenPenalty = 40, 1000, 20_000
	sight := fixed.Upright(target.Position, p.bearingTo(target.Position))
	most := fixed.Length(-1 << 30)
	for leg := range target.Chassis.LegCount() {
		parts := leg.Sections()
		at := sight.Local(target.Place(parts[1]))
		if target.Chassis.LegCount() == herc.MaxLegs && at.Y > 0 {
			at.Y += hiddenPenalty
		}
		for i, part := range parts[:2] {
			score := fixed.Length(target.Grade(part))*perGrade + fixed.Length(i)*shinBonus - at.Y
			if target.Present[part] && target.Internals[leg.Actuator()] != herc.Destroyed && score > most {
				best, most = part, score
			}
		}
	}
	return best
}
