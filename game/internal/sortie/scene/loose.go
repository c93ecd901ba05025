package scene

import (
	"fmt"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// looseModels are the meshes of what flies about by itself.
type looseModels struct {
	rocket    model.Model
	fragments [3]model.Model
	guns      map[*herc.Weapon]model.Model
}

func (l *looseModels) load(models *assets.Models, b *combat.Battle) (err error) {
	for shape := range l.fragments {
		if l.fragments[shape], err = models.Model(fmt.Sprint("fragment-", shape)); err != nil {
			return err
		}
	}
	l.guns = map[*herc.Weapon]model.Model{}
	for _, a := range b.Actors {
		for _, fitting := range a.Loadout {
			if fitting.Weapon == nil {
				continue
			}
			if l.guns[fitting.Weapon], err = models.Model(fitting.Weapon.ID); err != nil {
				return err
			}
		}
	}
	l.rocket, err = models.Model("rocket")
	return err
}

func (s *Scene) addDebris() {
	for i := range s.battle.Debris {
		d := &s.battle.Debris[i]
		at := rig.Vec(d.Prior.Mix(d.At, s.view.Blend))
		s.addPiece(d, at, d.Tumble-fixed.Scale(combat.TumbleRate, fixed.One-s.view.Blend))
		if d.Gun == nil && d.Shape == 0 && !d.Retired {
			s.add(sprite{kind: glareSprite, at: at, radius: 260, strength: .9, ramp: render.Fire})
		}
	}
	for i := range s.traces.litter.items {
		if d := &s.traces.litter.items[i]; d.Retired {
			s.addPiece(d, rig.Vec(d.At), d.Tumble)
		}
	}
}

func (s *Scene) addPiece(d *combat.Debris, at geom.Vec, tumble fixed.Angle) {
	model, rest := s.loose.fragments[int(d.Shape)%len(s.loose.fragments)], float32(60)
	place := geom.Identity().Yawed(rig.Radians(d.Heading))
	if d.Gun != nil {
		// Rolling about its barrel, a gun can come to rest at any point of its tumble.
		model, rest, place = s.loose.guns[d.Gun], 170, place.Rolled(rig.Radians(tumble)*2).Pitched(rig.Radians(tumble)*geom.Sat((at.Z-s.floor(at))/2500))
	} else {
		place = place.Pitched(rig.Radians(tumble) * 3)
	}
	place.Origin = at.Add(geom.Vec{Z: rest})
	for _, piece := range model {
		s.stage.Add(&piece.Mesh, place, render.Finish{Scorch: .25, Dead: true})
		s.stage.CastShadow(&piece.Mesh, place)
	}
}

// arrival is the share of its last update in which a projectile is drawn reaching its mark.
// The damage shows from the start of that update, so the shot must not lag far behind.
const arrival = .4

func (s *Scene) addProjectiles() {
	for i := range s.battle.Projectiles {
		p := &s.battle.Projectiles[i]
		along := fraction(s.view.Blend)
		if p.Spent {
			along /= arrival
		}
		from, to := rig.Vec(p.Prior), rig.Vec(p.At)
		if along >= 1 && p.Spent || from == to {
			continue
		}
		at, forward := from.Mix(to, along), to.Sub(from).Unit()
		switch p.Weapon.Family {
		case herc.Missile:
			place := rig.Transform(fixed.Facing(fixed.Vec{}, p.Heading, p.Elevation))
			place.Origin = at
			s.addModel(s.loose.rocket, place, render.Finish{})
			s.add(sprite{kind: starSprite, at: at.Sub(forward.Mul(260)), radius: 330, strength: 1, ramp: render.Fire, seed: int(s.now * 30)})
			s.light(render.Lamp{At: at, Reach: 4200, Strength: .6, Blend: s.inks.warm})
		case herc.EMP:
			s.add(sprite{kind: orbSprite, at: at, radius: 260 + float32(p.Payload.Shield)/24, seed: int(s.now*20) + i})
			s.light(render.Lamp{At: at, Reach: 4800, Strength: .8, Blend: s.inks.cold})
		default:
			length := float32(2200)
			if p.Age == 1 {
				length = geom.Clamp(at.Sub(from).Len(), 0, length)
			}
			s.add(sprite{kind: tracerSprite, at: at, to: at.Sub(forward.Mul(length)), radius: 22 + float32(p.Weapon.Payload.Armour)/40})
		}
	}
}

func (s *Scene) addExplosions() {
	for i := range s.battle.Explosions {
		e := &s.battle.Explosions[i]
		age := (float32(e.Age) + fraction(s.view.Blend)) * updateTime
		radius := float32(1050)
		if e.Big {
			radius = 2500
		}
		s.addFireball(rig.Vec(e.At), radius, age, float32(s.battle.Rules.ExplosionLife)*updateTime, int(e.Variant))
	}
}

// addFireball adds a cluster of fire that swells, rises and turns to smoke over its life.
func (s *Scene) addFireball(at geom.Vec, radius float32, age, life seconds, seed int) {
	const lobes = 4
	t := age / life
	if t < 0 || t >= 1 {
		return
	}
	swell, hottest := 1-(1-t)*(1-t)*(1-t)*(1-t), s.hottest(s.allowance(at, radius, age))
	for lobe := range lobes {
		out := scatter(seed, lobe).Mul(radius * .7 * swell * geom.Sat(float32(lobe)))
		s.add(sprite{
			kind: fireballSprite, at: at.Add(out).Add(geom.Vec{Z: radius * t * t * .9}), bias: radius * .5, strength: hottest,
			radius: radius * (.27 + .6*swell) * (1 - .1*float32(lobe)), age: geom.Sat(t * (1 + .12*float32(lobe))), seed: seed + lobe*13,
		})
	}
	if t < .6 {
		s.add(sprite{kind: sparksSprite, at: at, radius: radius * 2.6, age: t / .6, strength: 18, ramp: render.Fire, seed: seed, bias: radius})
		s.flash(age, at, radius*3+2500, 1.4*(1-t/.6), s.inks.warm)
	}
}

func (s *Scene) addPuffs() {
	for i := range s.battle.Puffs {
		p := &s.battle.Puffs[i]
		if p.Variant%2 == 0 { // one in two is enough to join up
			continue
		}
		t := (float32(p.Age) + fraction(s.view.Blend)) / float32(s.battle.Rules.PuffLife)
		at := rig.Vec(p.At).Add(wind.Add(geom.Vec{Z: 1}).Mul(3000 * t)).Add(scatter(int(p.Variant), 0).Mul(500 * t))
		s.add(sprite{kind: smokeSprite, at: at, radius: 260 + 700*t, strength: .75 * geom.Smooth(1, .2, t), seed: int(p.Variant)})
	}
}
