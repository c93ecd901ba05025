package scene

import (
	"math"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// addShells marks where each shell will land: a ring, a second that closes on its middle, and shafts of light that stand on them.
func (s *Scene) addShells() {
	const (
		posts   = 28
		falling = 5    // updates for which the shell itself shows
		speed   = 5000 // game units an update
	)
	rule, eye := &s.battle.Rules.Barrage, s.view.Camera.Eye
	radius := float32(rule.Radius)
	for _, shell := range s.battle.Shells {
		at, left := rig.Vec(shell.At), float32(shell.Due)-fraction(s.view.Blend)
		progress := geom.Sat(1 - left/float32(rule.Fall))
		if !s.stage.Sees(at, radius*2) {
			continue
		}
		s.add(sprite{kind: hoopSprite, at: at, radius: radius, ramp: render.Red})
		s.add(sprite{kind: hoopSprite, at: at, radius: radius * (1 - progress), ramp: render.Yellow})
		// The dashboard hides the ground at a pilot's feet, so round a viewer who is in danger the posts grow into a cage.
		away := geom.Hypot(at.X-eye.X, at.Y-eye.Y)
		caged := geom.Smooth(radius*1.35, radius, away)
		s.add(sprite{kind: shaftSprite, at: at, to: at.Add(geom.Vec{Z: 13_000}), radius: 420, age: progress, strength: geom.Smooth(1000, 4000, away)})
		for i := range posts {
			foot := at.Add(geom.Toward(float32(i) * 2 * math.Pi / posts).Mul(radius))
			foot.Z = s.floor(foot)
			top := foot.Add(geom.Vec{Z: geom.Mix(1300, geom.Clamp(eye.Z-foot.Z, 0, 8000)+4500, caged)})
			s.add(sprite{kind: shaftSprite, at: foot, to: top, radius: 50, age: progress, strength: 1})
		}
		if left < falling {
			path := geom.Vec{X: .22, Y: .1, Z: 1}.Mul(speed)
			s.add(sprite{kind: tracerSprite, at: at.Add(path.Mul(left)), to: at.Add(path.Mul(left + 1.4)), radius: 150})
		}
	}
}

// hoop is a ring that lies on the land.
func (s *Scene) hoop(p *sprite) {
	const (
		links = 28
		lift  = 60  // above the ground
		bias  = 900 // so that a bump between two links does not cut it
	)
	st := stroke{60, bias, render.Fire.At(.45), render.Fire.At(.3), s.inks.smoke[shaded], .7} // its dark border shows it on red ground
	if p.ramp == render.Yellow {
		st = stroke{25, bias, render.Fire.At(.9), render.Fire.At(.7), s.inks.alarm, .3}
	}
	var last geom.Vec
	for i := range links + 1 {
		next := p.at.Add(geom.Toward(float32(i) * 2 * math.Pi / links).Mul(p.radius))
		next.Z = s.floor(next) + lift
		if i > 0 {
			s.line(last, next, st)
		}
		last = next
	}
}

// shaft is an upright of red light. Bands run down it ever faster, though never three a second, and it heats as the time runs out.
func (s *Scene) shaft(p *sprite) {
	top, ahead := s.stage.Project(p.to)
	if !ahead || p.spot.Depth == 0 {
		return
	}
	half, height := geom.Clamp(p.pixels(), .6, 5), p.spot.Y-top.Y
	left, right := columnsWithin(p.spot.X, half)
	band, run := geom.Clamp(2600*p.spot.Scale, 12, 48), p.age*(1.5+3*p.age)
	for y := max(int(top.Y), 0); y < min(int(p.spot.Y)+1, s.view.Rows) && left < right; y++ {
		row, line := &s.frame.Pix[y], s.stage.Scanline(y, p.depth())
		amount := p.strength * geom.Sat((float32(y)-top.Y)/height*2.2)
		// Each band is brightest at its foot, so that it points down.
		pulse := 1 - geom.Frac((p.spot.Y-float32(y))/band+run)
		for x := left; x < right; x++ {
			if !line.Shows(x) {
				continue
			}
			off := geom.Abs(float32(x)+.5-p.spot.X) / (half + .6)
			row[x] = s.inks.alarm.Apply(row[x], amount*(1-off)*(.6+.5*pulse), x, y)
			if off*(half+.6) < .8 {
				row[x] = s.inks.amber.Apply(row[x], amount*pulse*pulse*(.5+p.age), x, y)
			}
		}
	}
}

// addShellBurst throws up a fountain of earth, which hangs and falls back. t runs from 0 to 1 over its life.
func (s *Scene) addShellBurst(m *mark, t float32) {
	const jets, clods = 5, 8
	rise, fade := 1-geom.Exp(-t*11), geom.Smooth(1, .45, t)
	earth, shadow := dustSprite, smokeSprite
	if s.battle.Ground.Land.Wet(rig.Fixed(m.at)) {
		earth, shadow = vapourSprite, vapourSprite
	}
	for jet := range jets {
		lean := scatter(m.seed, jet).Mul(m.size * .95 * geom.Sat(float32(jet)))
		lean.Z = m.size * 2.5
		if jet > 0 {
			lean.Z *= .4 + .35*noise.Hash(m.seed, jet, 7)
		}
		for clod := range clods {
			along := float32(clod+1) / clods
			if jet > 0 && clod%3 == 0 { // the lesser jets are shorter, and join up with fewer
				continue
			}
			at := m.at.Add(lean.Mul(along * rise))
			at.Z -= lean.Z * along * t * t * .45
			puff := sprite{kind: shadow, at: at, radius: m.size * (.3 - .12*along + .16*t) * (.4 + .6*rise), strength: fade * (1 - .3*along), seed: m.seed + jet*clods + clod}
			if jet == 1 || jet == 2 && clod < 5 {
				puff.kind = earth
			}
			s.add(puff)
		}
	}
	s.addDust(m.at, m.size*.9, .12, 7, t, m.seed)
}
