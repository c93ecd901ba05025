package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// duck sends a pilot who is under fire into cover, if there is any: one whose tactic says so when it is hit, and a wingmate when its shield is down too.
func (p *Pilot) duck() {
	const thenFight, lookAgain = 14 * second, 4 * second
	m, lasting := &p.manoeuvre, p.manner.Cover
	if p.self.Shield.Charge[p.self.HalfFacing(p.foe.At)] <= thinShield {
		lasting = max(lasting, p.manner.temperament.Cover)
	}
	if lasting == 0 || p.now() < m.HideFrom || !p.foe.Visible || p.field.attackerOf(p.self) == nil {
		return
	}
	m.HideFrom = p.now() + lookAgain
	if cover, found := p.findCover(); found {
		m.Cover, m.HideUntil = cover, p.now()+lasting*second
		m.HideFrom = m.HideUntil + thenFight
	}
}

// relocate sends a pilot who has fired round its foe to a new place: one that is hidden, if there is one.
func (p *Pilot) relocate() {
	m, distance := &p.manoeuvre, p.manner.Relocate
	if distance == 0 || !mobile(p.self) {
		return
	}
	out := p.self.Position.Sub(p.foe.At).Heading()
	for i := range int32(6) {
		side := m.Side * fixed.Angle(1-i%2*2)
		place := p.self.Position.Add(fixed.Direction(out+side*fixed.Degrees(80-i/2*25), 0).Times(distance))
		if !p.field.battle.Ground.Contains(place) || !p.field.chart.free(place, p.build()) {
			continue
		}
		hidden := p.hides(place)
		if hidden || p.now() >= m.HideUntil {
			m.Cover, m.HideUntil = place, p.now()+second+fixed.Share[int32](second, distance, p.self.Chassis.Gait.TopSpeed()+1)
			m.Vantage, p.gunner.BurstFrom = vantage{}, max(p.gunner.BurstFrom, m.HideUntil)
		}
		if hidden {
			return
		}
	}
}

// hide makes for cover, and waits there facing the foe.
func (p *Pilot) hide(cover fixed.Vec) course {
	if distance := p.distanceTo(cover); distance < somewhere/2 || distance < closeEnough && !p.foe.Visible {
		return course{heading: p.bearingTo(p.foe.At)}
	}
	return p.toward(cover, p.self.Chassis.Gait.TopRate)
}

// findCover returns a place close by that land or scenery hides from the foe, and that is not much nearer to it.
func (p *Pilot) findCover() (fixed.Vec, bool) {
	const step, furthest, directions = 5000, 20_000, 12
	for distance := fixed.Length(step); distance <= furthest; distance += step {
		for i := range int32(directions) {
			place := p.self.Position.Add(fixed.Direction(p.self.Heading+fixed.Degrees(i*360/directions), 0).Times(distance))
			if apart(place, p.foe.At) > p.distanceTo(p.foe.At)*3/4 && p.field.chart.free(place, p.build()) && p.hides(place) {
				return place, true
			}
		}
	}
	return fixed.Vec{}, false
}

// hides reports whether the foe would have no line to the pilot's eye at a place. A crest hides from the feet up, so no less will do.
func (p *Pilot) hides(place fixed.Vec) bool {
	ground, eye := p.field.battle.Ground, fixed.Vec{Z: p.eyeHeight()}
	return !ground.Clear(ground.Land.Under(place).Add(eye), p.foe.At.Add(eye))
}

// dodging returns a course out from under a shell, if the one wanted would leave the pilot there. The careless look up late.
func (p *Pilot) dodging(want course) course {
	const margin, late = 1200, 2 * second
	b := p.field.battle
	for i := range b.Shells {
		shell := &b.Shells[i]
		if p.distanceTo(shell.At) > 4*b.Rules.Barrage.Radius || p.hand.Careless && shell.Due > late || p.self.Altitude() > 0 {
			continue
		}
		travel := p.self.SpeedAt(want.rate) * fixed.Length(shell.Due) / second
		there := p.self.Position.Add(fixed.Direction(want.heading, 0).Times(travel * 3 / 4))
		if apart(there, shell.At) < b.Rules.Barrage.Radius+margin {
			// Going round and round to keep from under shells is not being lost.
			p.manoeuvre.Doing, p.headway.Walked, p.headway.Circled = Dodging, 0, 0
			return p.leave(shell)
		}
	}
	return want
}

// leave returns the quickest way out from under a shell: straight on from near its middle, since a turn is slow, and otherwise aside.
func (p *Pilot) leave(shell *combat.Shell) course {
	const mostTurn = fixed.QuarterTurn / 3 * 2
	want := p.awayFrom(shell.At)
	if p.distanceTo(shell.At) < somewhere {
		want.heading = p.self.Heading
	}
	want.heading = p.self.Heading + fixed.Limit(want.heading-p.self.Heading, mostTurn)
	return want
}
