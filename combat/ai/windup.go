package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// windUp is a heavy attack that has been shown, and has yet to be made.
type windUp struct {
	Guns  herc.Slots   `json:"guns,omitzero"`
	At    int32        `json:"at,omitzero"`    // the update in which they fire
	Speed fixed.Length `json:"speed,omitzero"` // of their shots
	// The aim, once the pilot is committed to it.
	Mark combat.Mark `json:"mark,omitzero"`
}

// windUp holds back the heavy weapons that one of the Tally's pilots would fire, and shows that it is aiming.
// speed is that of the shots that the command was aimed for.
func (p *Pilot) windUp(c *combat.Command, speed fixed.Length) {
	w := &p.gunner.WindUp
	if w.Guns == 0 {
		for slot := range herc.SlotCount {
			if c.Fire.Has(slot) && p.self.Side == combat.Tally && p.self.Loadout[slot].Weapon.Heavy() {
				w.Guns, w.At, w.Speed = w.Guns.With(slot), p.now()+combat.WindUp, speed
			}
		}
		if w.Guns == 0 {
			return
		}
	}
	if w.At-p.now() >= combat.Committed {
		w.Mark = c.Mark
	}
	line := w.Mark.Point.Sub(p.self.Eye())
	c.Fire, c.Mark, c.Signal = 0, w.Mark, combat.Aiming
	c.Twist, c.Elevation = line.Heading()-p.self.Heading-p.self.TurnRate(), line.Elevation()
	if p.now() >= w.At {
		c.Fire, c.Signal = w.Guns, combat.NoSignal
		*w = windUp{}
	}
}
