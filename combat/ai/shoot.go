package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// gunner is the state of a pilot's aim.
type gunner struct {
	Section     herc.Section `json:"section,omitzero"`
	ChooseAt    int32        `json:"choose_at,omitzero"` // when it next picks a section
	Yaw         fixed.Angle  `json:"yaw,omitzero"`
	Pitch       fixed.Angle  `json:"pitch,omitzero"` // how far its aim is out just now
	WanderAt    int32        `json:"wander_at,omitzero"`
	BurstFrom   int32        `json:"burst_from,omitzero"` // the update in which its next burst may start
	BurstUntil  int32        `json:"burst_until,omitzero"`
	BurstWeight herc.Damage  `json:"burst_weight,omitzero"` // of what it has fired in this one
	MissileFrom int32        `json:"missile_from,omitzero"`
	Masked      bool         `json:"masked,omitzero"`   // a friend is in the line of fire
	Screened    bool         `json:"screened,omitzero"` // the land is, for every gun
}

// takeAim starts on a new target, with no shot before an update.
func (g *gunner) takeAim(until int32) { g.ChooseAt, g.BurstFrom = 0, max(g.BurstFrom, until) }

const (
	// firingCone is how nearly on its mark the torso must be.
	firingCone fixed.Angle = 1000
	// A pilot with no style picks out a section only inside this range, and otherwise aims at the middle.
	pickWithin fixed.Length = 20_000
	burstTime               = 2 * second
	missileGap              = 3 * second
)

// engage keeps the torso on the foe, and fires what is worth firing.
func (p *Pilot) engage(target *combat.Actor, c *combat.Command) {
	self, g := p.self, &p.gunner
	c.Target, c.Twist = target.ID, p.bearingTo(p.foe.At)-self.Heading
	if !p.foe.Visible {
		return
	}
	if p.now() >= g.WanderAt {
		spread := p.hand.AimError
		g.WanderAt, g.Yaw, g.Pitch = p.now()+4, fixed.Between(&p.random, -spread, spread+1), fixed.Between(&p.random, -spread, spread+1)/2
	}
	eye := self.Eye()
	distance := target.Centre().Sub(eye).Estimate()
	load := p.chooseWeapons(target, distance)
	point := p.aimPoint(target, distance)
	if load.speed > 0 {
		point = point.Add(p.field.bodyOf(target).Velocity.Share(distance+load.speed/2, load.speed))
	}
	line := point.Sub(eye)
	bearing := line.Heading()
	heading, elevation := bearing+g.Yaw, line.Elevation()+g.Pitch
	c.Twist, c.Elevation = bearing-self.Heading-self.TurnRate(), elevation
	c.Mark = combat.Mark{Point: eye.Add(fixed.Direction(heading, elevation).Times(line.Length()))}
	if load.guiding {
		c.Guidance = p.field.battle.GuideToward(self, target.Centre())
	}
	if p.thinking() {
		g.Masked = p.friendInLine(line)
		guns := p.usableGuns()
		g.Screened = guns != 0 && p.field.battle.Screened(self, guns, point) == guns
	}
	if p.holdsFire() || g.Masked || p.now() < g.BurstFrom {
		return
	}
	if fixed.Abs(bearing-self.Facing()) < firingCone && fixed.Abs(elevation-self.Elevation.Angle) < p.field.battle.Rules.Gimbal {
		c.Fire = load.guns &^ p.field.battle.Screened(self, load.guns, point)
	}
	if load.rack != 0 && p.now() >= g.MissileFrom && p.field.battle.Screened(self, load.rack, point) == 0 {
		c.Fire, g.MissileFrom = c.Fire|load.rack, p.now()+missileGap/max(load.racks-1, 1)+p.hand.Pause/2
	}
	p.paceBursts(c.Fire, target)
}

// paceBursts starts a burst with the first shot, and a pause when the burst has run its time. The pause
// grows with the weight of the burst, so that a heavy gun is a blow to recover from and not a stream.
func (p *Pilot) paceBursts(fire herc.Slots, target *combat.Actor) {
	const usualWeight, shieldShare = 4000, 4
	// The enemy's is too light to go through a full shield and a cockpit both.
	heaviest := [...]herc.Damage{combat.Company: 2 * usualWeight, combat.Tally: usualWeight * 5 / 4}
	g := &p.gunner
	if g.BurstUntil == 0 && fire != 0 {
		g.BurstUntil, g.BurstWeight = p.now()+burstTime, 0
	}
	for slot := range herc.SlotCount {
		if weapon := p.self.Loadout[slot].Weapon; fire.Has(slot) {
			var power herc.Energy
			if weapon.Family.UsesEnergy() {
				power = max(weapon.Power, min(weapon.Full, p.self.Mounts[slot].Charge))
			}
			payload := weapon.PayloadAt(power)
			g.BurstWeight += (payload.Armour + herc.Damage(payload.Shield)/shieldShare) * herc.Damage(weapon.Barrels)
		}
	}
	if g.BurstUntil > 0 && (p.now() >= g.BurstUntil || g.BurstWeight > heaviest[p.self.Side]) {
		pause := fixed.Share(p.hand.Pause, g.BurstWeight, usualWeight)
		if p.self.Side == combat.Tally {
			// A pack takes turns, so three are more dangerous than one, but not three times.
			pause = pause * (2 + max(p.field.bodyOf(target).Attackers, 1)) / 3
		}
		g.BurstUntil, g.BurstFrom = 0, p.now()+fixed.Between(&p.random, pause*2/3, pause*4/3+1)
	}
}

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
		case distance < pickWithin:
			g.Section = p.anySection(target)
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

func (p *Pilot) usableGuns() (guns herc.Slots) {
	for slot := range herc.SlotCount {
		if p.self.Usable(slot) {
			guns = guns.With(slot)
		}
	}
	return guns
}

// anySection draws one of the sections that a target has left.
func (p *Pilot) anySection(target *combat.Actor) (drawn herc.Section) {
	var seen int32
	for s := range herc.SectionCount {
		if target.Present[s] {
			seen++
			if fixed.Between(&p.random, 0, seen) == 0 {
				drawn = s
			}
		}
	}
	return drawn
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

// friendInLine reports whether a shot along a line would pass through an ally's shield.
func (p *Pilot) friendInLine(line fixed.Vec) bool {
	const widest = 6000 // of shields
	lane := combat.Lane{Frame: fixed.Facing(p.self.Eye(), line.Heading(), line.Elevation()), Reach: line.Estimate()}
	for other := range p.field.crowd.near(p.self.Side, lane.Origin.Add(line.Share(1, 2)), lane.Reach/2+widest) {
		if other != p.self && other.Able() && lane.CrossesShield(other) {
			return true
		}
	}
	return false
}
