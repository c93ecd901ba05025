package scene

import (
	"math"
	"math/bits"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// committed is the share of a wind-up after which the aim is fixed.
const committed = float32(combat.WindUp-combat.Committed) / combat.WindUp

// addSignal shows what a machine is about to do. These are warnings, so neither haze nor a calm view takes them away.
func (s *Scene) addSignal(m *machine) {
	if !m.Able() {
		return
	}
	switch m.Controls.Signal {
	case combat.Aiming:
		s.addWindUp(m)
	case combat.Charging:
		if m.ID != s.view.Inside {
			kindled := geom.Sat((float32(m.Shown) + fraction(s.view.Blend)) / 4)
			s.add(sprite{kind: flareSprite, at: s.eyeOf(m), radius: 340, strength: kindled, bias: 900})
		}
	case combat.Withdrawing, combat.Fleeing:
		if m.ID != s.view.Inside {
			s.addLeak(m)
		}
	default:
	}
}

func (s *Scene) eyeOf(m *machine) geom.Vec {
	torso := m.BoneAt(herc.TorsoBone, s.view.Blend)
	return rig.Vec(torso.Point(m.Chassis.Eye))
}

// addLeak spits sparks from the top of a retreating machine. They show by night, when its smoke does not.
func (s *Scene) addLeak(m *machine) {
	const period seconds = .7
	size, seed := float32(m.Chassis.Shield.Radius), int(m.ID)*19
	at := s.centre(m).Add(geom.Vec{Z: size * .3})
	s.add(sprite{kind: flameSprite, at: at, radius: size * .11, bias: size * .4, seed: seed})
	for i := range 2 {
		phase := s.now/period + float32(i)/2
		s.add(sprite{kind: sparksSprite, at: at, radius: size * .8, age: geom.Frac(phase), strength: 12, ramp: render.Yellow, seed: seed + geom.Floor(phase)*2 + i, bias: size * .5})
	}
}

// addWindUp gathers light in each heavy gun, and runs a sight line from it to where the torso points.
func (s *Scene) addWindUp(m *machine) {
	const (
		usualRange = 45_000 // for a pilot with no mark
		overshoot  = 1.25   // a line that passes its target shows on which side it will miss
	)
	progress := geom.Sat((float32(m.Shown-1) + fraction(s.view.Blend)) / combat.WindUp)
	between := func(j herc.Joint) fixed.Angle { return j.Angle - fixed.Scale(j.Rate, fixed.One-s.view.Blend) }
	yaw, pitch := rig.Radians(fixed.Mix(m.Prior.Heading, m.Pose.Heading, s.view.Blend)+between(m.Twist)), rig.Radians(between(m.Elevation))
	eye, reach := s.eyeOf(m), float32(usualRange)
	if mark := m.Controls.Mark.Point; mark != (fixed.Vec{}) {
		reach = rig.Vec(mark).Sub(eye).Len()
	}
	aim := geom.Toward(yaw).Mul(geom.Cos(pitch)).Add(geom.Vec{Z: geom.Sin(pitch)})
	mark, toViewer := eye.Add(aim.Mul(reach)), s.view.Camera.Eye.Sub(eye)
	// From the target's seat the line is end-on, so there the gun dazzles instead.
	const hit, missed = 2500, 6000 // how far from the line the viewer is
	dazzle := geom.Smooth(missed, hit, toViewer.Sub(aim.Mul(max(toViewer.Dot(aim), 0))).Len())
	for slot := range herc.SlotCount {
		gun := m.Loadout[slot].Weapon
		if gun == nil || !gun.Heavy() || !m.Present[slot.Section()] {
			continue
		}
		mount := m.BoneAt(slot.Bone(), s.view.Blend)
		muzzle, seed := rig.Vec(mount.Point(fixed.Vec{Y: gun.Muzzle})), int(m.ID)*7+int(slot)
		s.add(sprite{kind: sightSprite, at: muzzle, to: muzzle.Mix(mark, overshoot), age: progress, seed: seed})
		if m.ID != s.view.Inside {
			s.add(sprite{kind: gatherSprite, at: muzzle, radius: 500, age: progress, strength: dazzle, seed: seed, bias: 1200})
		}
	}
}

// sight is a gun's sight line: broken while it tracks, and solid once the aim is fixed.
func (s *Scene) sight(p *sprite) {
	if p.age >= committed {
		s.line(p.at, p.to, stroke{0, 0, render.Fire.At(.9), render.Fire.At(.75), s.inks.alarm, 1.4})
		return
	}
	pattern := uint16(0x1e1e)
	if !s.view.Calm {
		pattern = bits.RotateLeft16(0x1f3b, int(s.now*24)+p.seed)
	}
	s.dashedLine(p.at, p.to, stroke{0, 0, render.Fire.At(.7), render.Fire.At(.45), s.inks.smoke[shaded], .5}, dashes(pattern))
}

// gather is the light in a heavy gun: a heart that swells, inside a ring and sparks that close on it.
func (s *Scene) gather(p *sprite) {
	const motes = 7
	// Its least size is what makes it read at any range.
	size, x, y, depth := geom.Clamp(p.pixels(), 4, 8), p.spot.X, p.spot.Y, p.depth()
	heart := size * (.45 + .65*p.age)
	s.halo(x, y, heart*3.4, depth, s.inks.alarm, 1.3)
	ring := geom.Mix(size*4.2, heart*1.3, p.age)
	pattern := dashes(0x7777)
	if p.age >= committed {
		pattern = unbroken
	}
	s.circle(x, y, ring, depth, render.Fire.At(.42+.4*p.age), render.Red.At(.4), pattern)
	for i := range motes {
		phase := p.age*(2+2*p.age) + noise.Hash(p.seed, i, 0)
		angle, out := (float32(i)+noise.Hash(p.seed, i, geom.Floor(phase)))*2*math.Pi/motes, geom.Mix(size*4.6, heart, geom.Frac(phase))
		dx, dy := geom.Cos(angle), geom.Sin(angle)/render.Aspect
		for tail := range 3 {
			s.dot(x+dx*(out+float32(tail)), y+dy*(out+float32(tail)), depth, render.Fire.At(.9-.2*float32(tail)))
		}
	}
	s.streak(x, y, size*p.strength*(3+8*p.age), depth)
	s.disc(x, y, heart, depth, render.Fire.At(.42))
	s.disc(x, y, heart*.68, depth, render.Fire.At(.65+.5*p.age))
}

// streak is the level ray that a strong light makes on the canopy. It shows only if the light does.
func (s *Scene) streak(x, y, reach, depth float32) {
	row := geom.Floor(y)
	if !s.stage.Shows(geom.Floor(x), row, depth) {
		return
	}
	left, right := columnsWithin(x, reach)
	for column := left; column < right; column++ {
		near := 1 - geom.Abs(float32(column)+.5-x)/reach
		s.frame.Pix[row][column] = render.Fire.At(.35 + .7*near)
		for _, beside := range [...]int{row - 1, row + 1} {
			if s.stage.Shows(column, beside, 0) {
				s.frame.Pix[beside][column] = s.inks.alarm.Apply(s.frame.Pix[beside][column], near*1.2, column, beside)
			}
		}
	}
}

// flare is a fierce red light: a charging machine's eye, or a signal rocket.
func (s *Scene) flare(p *sprite) {
	size, x, y, depth := geom.Clamp(p.pixels(), 2.8, 6)*p.strength, p.spot.X, p.spot.Y, p.depth()
	s.halo(x, y, size*3.4, depth, s.inks.alarm, 1)
	s.streak(x, y, size*4, depth)
	s.disc(x, y, size*.7, depth, render.Fire.At(.38))
	s.disc(x, y, size*.38, depth, render.Fire.At(.95))
}

// circle is a ring one pixel wide, with a shade under it so that it shows on any ground.
func (s *Scene) circle(x, y, radius, depth float32, ink, shade render.Ink, pattern dashes) {
	steps := int(radius*2*math.Pi) + 1
	sin, cos := geom.Sin(2*math.Pi/float32(steps)), geom.Cos(2*math.Pi/float32(steps))
	dx, dy := radius, float32(0)
	for i := range steps {
		if pattern>>(i&15)&1 != 0 {
			s.dot(x+dx*(1+1/radius), y+dy*(1+1.2/radius)/render.Aspect, depth, shade)
			s.dot(x+dx, y+dy/render.Aspect, depth, ink)
		}
		dx, dy = dx*cos-dy*sin, dx*sin+dy*cos
	}
}
