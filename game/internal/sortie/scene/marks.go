package scene

import (
	"scrapsiege/combat"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// mark is something that hangs in the air for some seconds, where a machine or a shell has been.
type mark struct {
	kind markKind
	at   geom.Vec
	size float32 // game units
	born seconds
	seed int
}

type markKind uint8

const (
	noMark markKind = iota
	smokeWake
	dustWake
	partingDust
	shellBurst
	signalFlare
)

var markLives = [...]seconds{smokeWake: 2.6, dustWake: 1.5, partingDust: 3, shellBurst: 2.6, signalFlare: 5}

// observeWake leaves smoke behind a machine that retreats, and dust behind one that charges and behind a wreck that it drags.
func (s *Scene) observeWake(m *machine, now seconds) {
	const every = 3 // updates
	if !m.Able() || (s.battle.Updates+int32(m.ID))%every != 0 {
		return
	}
	size, seed := float32(m.Chassis.Shield.Radius), int(s.battle.Updates)*5+int(m.ID)
	switch signal := m.Controls.Signal; {
	case signal.Retreating():
		s.traces.marks.add(mark{smokeWake, rig.Vec(m.Centre()).Add(geom.Vec{Z: size * .4}), size, now, seed})
	case signal == combat.Charging:
		behind := geom.Toward(rig.Radians(m.Heading)).Mul(size * .4) // or the dust would hide its legs
		s.traces.marks.add(mark{dustWake, rig.Vec(m.Prior.Position).Sub(behind), size, now, seed})
	}
	if wreck := s.battle.Actor(m.Towing); wreck != nil && m.Prior.Position != m.Pose.Position {
		s.traces.marks.add(mark{dustWake, rig.Vec(wreck.Position), float32(wreck.Chassis.Shield.Radius), now, seed})
	}
}

func (s *Scene) addMarks() {
	for i := range s.traces.marks.items {
		m := &s.traces.marks.items[i]
		if m.kind == noMark {
			continue
		}
		t := (s.now - m.born) / markLives[m.kind]
		if t < 0 || t >= 1 {
			continue
		}
		switch m.kind {
		case smokeWake:
			at := m.at.Add(wind.Add(geom.Vec{Z: 1}).Add(scatter(m.seed, 0).Mul(.2)).Mul(3600 * t))
			// It is a sign for afar. Close by it is kept thin, or it would hide the fight.
			s.add(sprite{kind: smokeSprite, at: at, radius: s.narrowed(at, m.size*(.1+.17*geom.Sqrt(t)), .012+.018*t), strength: geom.Smooth(1, .4, t), seed: m.seed})
		case dustWake:
			s.addDust(m.at, s.narrowed(m.at, m.size*.6, .055), .4, 2, t, m.seed)
		case partingDust:
			s.addDust(m.at, m.size, .9, 10, t, m.seed)
		case shellBurst:
			s.addShellBurst(m, t)
		case signalFlare:
			s.addSignalFlare(m, t)
		default:
		}
	}
}

// addSignalFlare sends a red star up on a thread of smoke. It hangs low enough to stay under a canopy's top bar.
func (s *Scene) addSignalFlare(m *mark, t float32) {
	const height, puffs = 9000, 12
	path := func(t float32) geom.Vec {
		return m.at.Add(geom.Vec{Z: height * (1 - geom.Exp(-t*7) - .2*t*t)}).Add(wind.Mul(height * t))
	}
	left := geom.Smooth(1, .8, t)
	for i := range puffs {
		along := float32(i) / puffs
		at := path(min(t, .4) * along * along)
		s.add(sprite{kind: vapourSprite, at: at, radius: 220 + 500*t*(1-along*.6), strength: .7 * (1 - t), seed: m.seed + i})
	}
	s.add(sprite{kind: flareSprite, at: path(t), radius: 650, strength: left, bias: 800})
	s.add(sprite{kind: sparksSprite, at: path(t), radius: 1200 * left, age: geom.Frac(t * 8), strength: 8, ramp: render.Red, seed: m.seed + int(t*8)})
}
