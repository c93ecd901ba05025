package scene

import (
	"cmp"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

// traces are what the picture keeps of things that the battle has already forgotten.
type traces struct {
	flashes ring[flash]
	trails  ring[trail]
	stains  ring[stain]
	marks   ring[mark]
	litter  ring[combat.Debris]
	resting []combat.Debris // retired in the last update, and still drawn by the battle
}

// ring keeps the latest of something, and forgets the oldest.
type ring[T any] struct {
	items [160]T
	next  int
}

func (r *ring[T]) add(item T) { r.items[r.next], r.next = item, (r.next+1)%len(r.items) }

// flash is an event that shows for a moment.
type flash struct {
	combat.Event
	born seconds
	seed int
	// ripples is set on a shield hit that lights the honeycomb. One ring at a time is all that can be read.
	ripples bool
}

// trail is a stretch of a rocket's smoke.
type trail struct {
	from, to geom.Vec
	born     seconds
}

// stain is a dark patch of ground: a footprint or a scorch.
type stain struct {
	at     geom.Vec
	radius float32
	steps  int // down the ground's ramp
	born   seconds
}

// Observe takes note of the battle's last update. Call it once after each.
func (s *Scene) Observe() {
	now, t := s.clock(0), &s.traces
	for i := range s.battle.Events {
		s.observeEvent(&s.battle.Events[i], now, int(s.battle.Updates)*17+i)
	}
	for i := range s.battle.Projectiles {
		if p := &s.battle.Projectiles[i]; p.Weapon.Family == herc.Missile && p.Prior != p.At {
			t.trails.add(trail{rig.Vec(p.Prior), rig.Vec(p.At), now})
		}
	}
	for i := range s.machines {
		s.observeWake(&s.machines[i], now)
	}
	for _, d := range t.resting {
		t.litter.add(d)
	}
	t.resting = t.resting[:0]
	for _, d := range s.battle.Debris {
		if d.Retired {
			t.resting = append(t.resting, d)
		}
	}
}

func (s *Scene) observeEvent(e *combat.Event, now seconds, seed int) {
	if e.Kind != combat.Fired && e.Weapon != nil && !e.Weapon.Family.IsBeam() {
		now += arrival * updateTime
	}
	at, t, ripples := rig.Vec(e.At), &s.traces, false
	switch e.Kind {
	case combat.ArmourHit, combat.Penetrated:
		s.machines[e.Actor-1].struck[e.Section] = now
		if t.joinHit(e, now) {
			return
		}
	case combat.ShieldHeld, combat.ShieldFailed:
		const faintest = 30 // of a shield that fails, the least drain that shows
		if e.Kind == combat.ShieldFailed && e.Drained <= faintest || t.joinHit(e, now) {
			return
		}
		if m := &s.machines[e.Actor-1]; m.rippled == 0 || now-m.rippled >= flashGap {
			m.rippled, ripples = now, true
		}
	case combat.Footfall:
		now += updateTime * .7
		if at.Sub(s.view.Camera.Eye).Len() > 45_000 {
			return // too far to see, and it would push out something that matters
		}
		s.stain(e.At, stain{at, float32(s.machines[e.Actor-1].Chassis.Weight)/5 + 120, 2, now})
	case combat.GroundHit:
		if at.Z-s.floor(at) < 50 {
			s.stain(e.At, stain{at, 260 + geom.Clamp(float32(e.Weapon.Payload.Armour)/4, 0, 700), 3, now})
		}
	case combat.Crashed:
		s.machines[e.Actor-1].crashed = now
		return
	case combat.Killed:
		s.machines[e.Actor-1].killed = now
		return
	case combat.ShellLanded:
		s.stain(e.At, stain{at, float32(s.battle.Rules.Barrage.Radius) * .6, 5, now})
		t.marks.add(mark{shellBurst, at, float32(s.battle.Rules.Barrage.Radius), now, seed})
		return
	case combat.Signalled:
		if m := &s.machines[e.Actor-1]; m.Controls.Signal == combat.Rallying {
			t.marks.add(mark{signalFlare, rig.Vec(m.Centre()), 0, now, seed})
		}
		return
	case combat.Hooked:
		if m := &s.machines[e.Actor-1]; m.grave == (geom.Vec{}) {
			m.grave = at
		}
		return
	case combat.Escaped:
		m := &s.machines[e.Actor-1]
		m.escaped = now
		t.marks.add(mark{partingDust, at, float32(m.Chassis.Shield.Radius), now, seed})
		return
	case combat.Fired, combat.Rammed, combat.KnockedOff:
	default:
		return
	}
	t.flashes.add(flash{*e, now, seed, ripples})
}

// stain marks the ground, but not water.
func (s *Scene) stain(at fixed.Vec, patch stain) {
	if !s.battle.Ground.Land.Wet(at) {
		s.traces.stains.add(patch)
	}
}

// joinHit adds a hit to one of its kind at the same moment and place, if there is one. A volley shows as one heavy blow.
func (t *traces) joinHit(e *combat.Event, now seconds) bool {
	const samePlace = 500
	for i := range t.flashes.items {
		if f := &t.flashes.items[i]; f.seed != 0 && f.born == now && f.Kind == e.Kind && f.Actor == e.Actor && f.Bulwark == e.Bulwark && f.At.Sub(e.At).Estimate() < samePlace {
			f.Amount += e.Amount
			return true
		}
	}
	return false
}

// scatter returns a repeatable offset of up to about 1 each way.
func scatter(seed, n int) geom.Vec {
	return geom.Vec{X: noise.Hash(seed, n, 1)*2 - 1, Y: noise.Hash(seed, n, 2)*2 - 1, Z: noise.Hash(seed, n, 3)*1.6 - .6}
}

// drawStains darkens the ground, before any mesh is painted over it.
func (s *Scene) drawStains() {
	for i := range s.traces.stains.items {
		if stain := &s.traces.stains.items[i]; stain.steps > 0 && stain.born <= s.now {
			s.stage.Stain(s.frame, stain.at, stain.radius, stain.steps)
		}
	}
	for i := range s.machines {
		if m := &s.machines[i]; m.Dead && m.Grounded() && (!m.Dormant || m.grave != geom.Vec{}) {
			s.stage.Stain(s.frame, cmp.Or(m.grave, rig.Vec(m.Position)), float32(m.Chassis.Radius)*2*geom.Sat(s.now-m.crashed), 4)
		}
	}
}
