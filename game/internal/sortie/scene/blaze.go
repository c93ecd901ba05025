package scene

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Blaze is a fire that is part of the set, and not of the battle.
type Blaze struct {
	At    geom.Vec
	Flame float32 // radius; 0 for smoke alone
	Smoke float32 // height of its plume; 0 for none
}

// DrawBlazes adds fires to the picture that Draw has just made.
func (s *Scene) DrawBlazes(blazes []Blaze) {
	s.sprites, s.lamps = s.sprites[:0], s.lamps[:0]
	for i, b := range blazes {
		seed := 7*i + 3
		if b.Smoke > 0 {
			s.addPlume(b.At, plume{puffs: 22, height: b.Smoke, radius: b.Smoke / 7, period: 12, density: .85}, seed)
		}
		if b.Flame > 0 {
			s.add(sprite{kind: flameSprite, at: b.At, radius: b.Flame, bias: b.Flame, seed: seed})
			s.light(render.Lamp{At: b.At, Reach: 5 * b.Flame, Strength: .42 + .2*noise.Flat(s.now*4, 0, seed), Blend: s.inks.warm})
		}
	}
	for _, lamp := range s.lamps {
		s.stage.Light(s.frame, lamp)
	}
	s.drawSprites(anyKind)
}
