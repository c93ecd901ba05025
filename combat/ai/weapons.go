package ai

import (
	"cmp"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// load is what a pilot would fire in this update.
type load struct {
	guns    herc.Slots   // all of one speed, since they share a mark
	speed   fixed.Length // of their shots; 0 for beams
	rack    herc.Slots   // one that has a lock
	racks   int32        // how many it carries, spent or not
	guiding bool         // it carries missiles that are steered by hand
}

// stageGuns returns the weapons of the pilot's stage that can still fire. None stands for all.
func (p *Pilot) stageGuns() herc.Slots {
	if p.manner.guns == 0 {
		return 0
	}
	return p.manner.guns & p.usableGuns()
}

// reachOf returns the longest range of a machine's usable weapons among some, or given none among all: 0 if it is disarmed.
func reachOf(m *herc.Machine, among herc.Slots) (reach fixed.Length) {
	for slot := range herc.SlotCount {
		if m.Usable(slot) && (among == 0 || among.Has(slot)) {
			reach = max(reach, m.Loadout[slot].Weapon.Range)
		}
	}
	return reach
}

// mainReach returns the range of the best rated weapon that the pilot can use, which is the one to close for.
func (p *Pilot) mainReach() (reach fixed.Length) {
	best, among := int32(-1), cmp.Or(p.stageGuns(), ^herc.Slots(0))
	for slot := range herc.SlotCount {
		if weapon := p.self.Loadout[slot].Weapon; among.Has(slot) && p.self.Usable(slot) && weapon.Rating > best {
			reach, best = weapon.Range, weapon.Rating
		}
	}
	return reach
}

const (
	// thinShield is a charge that shells break as cheaply as energy does.
	thinShield herc.Energy = 250
	// lowReserve is where a pilot starts to save power for its shield.
	lowReserve = herc.ReserveFloor + 1500
	// sureRange is how near a pilot likes to be before it spends shells.
	sureRange fixed.Length = 32_000
)

// chooseWeapons strips a shield with energy before spending rounds, and saves the energy once the shield is down.
func (p *Pilot) chooseWeapons(target *combat.Actor, distance fixed.Length) (l load) {
	self, allowed := p.self, cmp.Or(p.stageGuns(), ^herc.Slots(0))
	var hasEnergy, hasShells bool
	for slot := range herc.SlotCount {
		if weapon := self.Loadout[slot].Weapon; allowed.Has(slot) && self.Usable(slot) && weapon.InRange(distance) {
			hasEnergy, hasShells = hasEnergy || weapon.Family.UsesEnergy(), hasShells || weapon.Family == herc.Cannon
		}
	}
	walled := p.walledOut(target)
	shielded := walled || target.Shield.Charge[target.HalfFacing(self.Position)] > thinShield
	saveRounds := shielded && hasEnergy && self.Reserve > lowReserve
	saveEnergy := (walled || !shielded && hasShells) && self.Reserve < herc.MaxReserve*3/4
	sparing := p.style(target) == Legs && target.Chassis.LegCount() > 0
	answering := self.Side == combat.Tally && p.field.attackerOf(self) == target
	tooFar := mobile(self) && !answering && distance > max(sureRange, p.manner.hold*3/2) || sparing && !shielded && distance > pickWithin
	for slot := range herc.SlotCount {
		weapon, seeker := self.Loadout[slot].Weapon, self.Loadout[slot].Seeker
		l.guiding = l.guiding || seeker == herc.ManualSeeker
		if weapon != nil && weapon.Family == herc.Missile {
			l.racks++
		}
		switch {
		case !allowed.Has(slot) || !self.Ready(slot) || !weapon.InRange(distance):
		case weapon.Family == herc.Missile:
			// A blast spoils a wreck, so a pilot after the legs keeps its missiles while it has anything else.
			if (!saveRounds || !hasShells) && (!sparing || !hasShells && !hasEnergy) && (self.Lock.Holds(seeker) || seeker == herc.ManualSeeker) {
				l.rack = herc.Slots(0).With(slot)
			}
		case weapon.Family == herc.Cannon && (saveRounds || tooFar):
		case weapon.Family.UsesEnergy() && (saveEnergy && herc.Damage(weapon.Payload.Shield) > weapon.Payload.Armour || sparing && !shielded && tooFar):
		case l.guns == 0 || weapon.Speed == l.speed:
			l.guns, l.speed = l.guns.With(slot), weapon.Speed
		}
	}
	return l
}

// manageSystems takes one step with the shield's balance, and one with a capacitor.
func (p *Pilot) manageSystems(c *combat.Command) {
	if p.hand.Careless {
		return
	}
	const slack = 60 // more than half a step
	if off := p.wantedBalance() - p.self.Shield.Balance; fixed.Abs(off) > slack {
		c.Rebalance = int8(fixed.Sign(off))
	}
	// A weapon that empties its capacitor fires small and often when power is short, and full when it is not.
	const small, full herc.Energy = 600, 950
	for slot := range herc.SlotCount {
		if weapon := p.self.Loadout[slot].Weapon; !p.self.Armed(slot) || !weapon.Family.UsesEnergy() || weapon.Low >= weapon.Full {
			continue
		}
		switch setting := p.self.Mounts[slot].Setting; {
		case p.self.Reserve < lowReserve && setting > small:
			c.Selected, c.Tuning = slot, herc.LowerSetting
		case p.self.Reserve > 2*lowReserve && setting < full:
			c.Selected, c.Tuning = slot, herc.RaiseSetting
		}
	}
}

// wantedBalance leans the shield toward the foe and the last attacker, and levels it when they are on both sides.
func (p *Pilot) wantedBalance() fixed.Q10 {
	const lean = 306 // three steps
	var threatened [2]fixed.Q10
	if p.foe.Visible {
		threatened[p.self.HalfFacing(p.foe.At)] = lean
	}
	if attacker := p.field.attackerOf(p.self); attacker != nil {
		threatened[p.self.HalfFacing(p.field.tracks[attacker.ID-1].At)] = lean
	}
	return fixed.One/2 + threatened[herc.Front] - threatened[herc.Rear]
}
