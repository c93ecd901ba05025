package scene

import (
	"math/bits"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// addDevices shows the gear of a machine that is at work: its bulwark, its jammer and its winch.
func (s *Scene) addDevices(m *machine) {
	if !m.Able() {
		return
	}
	if wreck := s.battle.Actor(m.Towing); wreck != nil && m.Winches() {
		s.addCable(m, &s.machines[wreck.ID-1])
	}
	if m.ID == s.view.Inside {
		return
	}
	if m.Bulwarked() {
		s.addBulwark(m)
	}
	if m.Jams() {
		s.addJamming(m)
	}
}

func (s *Scene) addJamming(m *machine) {
	const pulses = 2
	const period seconds = 3.2
	centre, size := s.centre(m), float32(m.Chassis.Shield.Radius)
	for i := range pulses {
		if t := geom.Frac(s.now/period + float32(i)/pulses); s.stage.Sees(centre, size*2) {
			s.add(sprite{kind: pulseSprite, at: centre, radius: size * (.3 + 1.6*t), age: t, ramp: s.inks.fieldOf(m.Side).pulse})
		}
	}
}

// pulse is a wave from a jammer: a pale ring that breaks up into static as it spreads.
func (s *Scene) pulse(p *sprite) {
	const widest = 400 // pixels of radius; any larger is off the screen
	thinning := [...]uint16{0xffff, 0xf7ef, 0xe77b, 0x6733, 0x2319, 0x0108, 0}
	gone := 1 - (1-p.age)*geom.Sqrt(s.clearness(p))
	if radius := p.pixels(); radius > 1 && radius < widest {
		pattern := thinning[int(gone*float32(len(thinning)-1)+.3)]
		s.circle(p.spot.X, p.spot.Y, radius, p.depth(), p.ramp.At(.85), p.ramp.At(.45), dashes(pattern))
		s.circle(p.spot.X, p.spot.Y, radius*.92, p.depth(), p.ramp.At(.7), p.ramp.At(.45), dashes(pattern&bits.RotateLeft16(pattern, 5)&0x5555))
	}
}

func (s *Scene) addCable(m, wreck *machine) {
	for _, section := range m.Chassis.Winch.In {
		if m.Present[section] {
			hook := s.foot(wreck)
			hook.Z = s.floor(hook) + 700
			s.add(sprite{kind: cableSprite, at: s.place(m, section), to: hook})
			return
		}
	}
}

// cable sags between two points, and lies on the ground where it would sink below it.
func (s *Scene) cable(p *sprite) {
	const links, sag = 10, .1 // the sag is a share of its length
	st := stroke{40, 0, render.Khaki.At(.8), render.Steel.At(.12), s.inks.smoke[shaded], .7}
	last, drop := p.at, p.to.Sub(p.at).Len()*sag
	for i := 1; i <= links; i++ {
		t := float32(i) / links
		next := p.at.Mix(p.to, t)
		next.Z = max(next.Z-4*t*(1-t)*drop, s.floor(next)+80)
		s.line(last, next, st)
		last = next
	}
}
