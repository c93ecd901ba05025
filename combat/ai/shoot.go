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
	WindUp      windUp       `json:"wind_up,omitzero"`
}

// takeAim starts on a new target, with no shot before an update.
func (g *gunner) takeAim(until int32) {
	g.ChooseAt, g.BurstFrom, g.WindUp = 0, max(g.BurstFrom, until), windUp{}
}

const (
	// firingCone is how nearly on its mark the torso must be.
	firingCone fixed.Angle = 1000
	// A pilot with no style picks out a section only between these ranges, and otherwise aims at the middle.
	pickFrom, pickWithin fixed.Length = 5000, 20_000
	burstTime                         = 2 * second
	missileGap                        = 3 * second
)

// engage keeps the torso on the foe, and fires what is worth firing.
func (p *Pilot) engage(target *combat.Actor, c *combat.Command) {
	self, g := p.self, &p.gunner
	c.Target, c.Twist = target.ID, p.bearingTo(p.foe.At)-self.Heading
	if !p.foe.Visible {
		g.WindUp = windUp{}
		return
	}
	if p.now() >= g.WanderAt {
		spread := p.spread()
		g.WanderAt, g.Yaw, g.Pitch = p.now()+4, fixed.Between(&p.random, -spread, spread+1), fixed.Between(&p.random, -spread, spread+1)/2
	}
	eye := self.Eye()
	distance := target.Centre().Sub(eye).Estimate()
	load := p.chooseWeapons(target, distance)
	if g.WindUp.Guns != 0 {
		load.speed = g.WindUp.Speed
	}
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
	endangers := p.endangersPlayer(line)
	g.Masked = g.Masked || endangers
	if p.thinking() {
		g.Masked = endangers || p.friendInLine(line)
		guns := p.usableGuns()
		g.Screened = guns != 0 && p.field.battle.Screened(self, guns, point) == guns
	}
	if g.WindUp.Guns == 0 {
		if p.holdsFire() || g.Masked || p.now() < g.BurstFrom {
			return
		}
		c.Fire = p.pullTriggers(load, point)
	}
	p.windUp(c, load.speed)
	p.paceBursts(c.Fire, target)
}

// spread returns how far the pilot's aim may wander just now. A jammer spoils it, and a wind-up steadies it.
func (p *Pilot) spread() fixed.Angle {
	switch {
	case p.gunner.WindUp.Guns != 0:
		return p.hand.AimError / 3
	case p.self.Jammed:
		return p.hand.AimError * 2
	}
	return p.hand.AimError
}

// pullTriggers returns those of a load that bear on a point.
func (p *Pilot) pullTriggers(l load, point fixed.Vec) (fire herc.Slots) {
	self, g, b := p.self, &p.gunner, p.field.battle
	line := point.Sub(self.Eye())
	// What lies beyond the guns' elevation is left to their gimbals.
	pitch := fixed.Limit(line.Elevation(), self.Chassis.Elevation.Limit)
	if onMark(line.Heading()-self.Facing()) && onMark(pitch-self.Elevation.Angle) && fixed.Abs(line.Elevation()-pitch) < b.Rules.Gimbal {
		fire = l.guns &^ b.Screened(self, l.guns, point)
	}
	if l.rack != 0 && p.now() >= g.MissileFrom && b.Screened(self, l.rack, point) == 0 {
		fire, g.MissileFrom = fire|l.rack, p.now()+missileGap/max(l.racks-1, 1)+p.hand.Pause/2
	}
	return fire
}

func onMark(off fixed.Angle) bool { return off >= -firingCone && off < firingCone }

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
		if weapon := p.self.Loadout[slot].Weapon; fire.Has(slot) && weapon != nil {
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
			// A pack takes turns a little, so that four are not four times as deadly as one.
			pause = pause * (5 + max(p.field.bodyOf(target).Attackers, 1)) / 6
		}
		g.BurstUntil, g.BurstFrom = 0, p.now()+fixed.Between(&p.random, pause*2/3, pause*4/3+1)
		p.relocate()
	}
}

func (p *Pilot) usableGuns() (guns herc.Slots) {
	for slot := range herc.SlotCount {
		if p.self.Usable(slot) {
			guns = guns.With(slot)
		}
	}
	return guns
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

// endangersPlayer reports whether an ally's shot along a line could hit the player: on its way, or going wide, or going on past its mark.
func (p *Pilot) endangersPlayer(line fixed.Vec) bool {
	player := p.field.player
	if player == nil || player == p.self || player.Side != p.self.Side {
		return false
	}
	wide := fixed.Share(p.distanceTo(player.Position), p.spread().Sin(), fixed.Unit)
	lane := combat.Lane{Frame: fixed.Facing(p.self.Eye(), line.Heading(), line.Elevation()), Reach: p.foe.Reach, Berth: wide}
	return lane.CrossesShield(player)
}
