package scene

import (
	"image"
	"math"
	"slices"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// sprite is an effect painted straight onto the picture, behind whatever meshes are nearer.
type sprite struct {
	kind     spriteKind
	ramp     render.Ramp
	at       geom.Vec
	to       geom.Vec // the other end of a line, or the middle of a shield
	radius   float32
	bias     float32 // it is treated as this much nearer, so as not to sink into what it sits on
	age      float32 // from 0 to 1
	strength float32 // opacity, brightness, or a count of sparks
	seed     int

	spot render.Spot
}

type spriteKind uint8

const (
	smokeSprite spriteKind = iota
	dustSprite
	vapourSprite
	fireballSprite
	flameSprite
	glareSprite
	starSprite
	orbSprite
	sparksSprite
	shieldSprite
	markerSprite
	gatherSprite
	flareSprite
	// The rest reach far from their points, and so are not culled by them.
	shaftSprite
	hoopSprite
	pulseSprite
	bulwarkSprite
	cableSprite
	sightSprite
	tracerSprite
	beamSprite
	helixSprite
	arcSprite
)

// maxSprites is the most that one picture paints.
const maxSprites = 1024

func (s *Scene) add(p sprite) {
	var ahead bool
	p.spot, ahead = s.stage.Project(p.at)
	if len(s.sprites) < maxSprites && (p.kind >= shaftSprite || ahead && p.radius > 0 && s.stage.Sees(p.at, p.radius*2)) {
		s.sprites = append(s.sprites, p)
	}
}

func (p *sprite) depth() float32 { return p.spot.Depth - p.bias }

// pixels returns the sprite's radius across the screen.
func (p *sprite) pixels() float32 { return p.radius * p.spot.Scale }

// informs reports whether a kind of sprite is a sign that a pilot must read, and not just a part of the view.
func (k spriteKind) informs() bool {
	switch k {
	case markerSprite, gatherSprite, flareSprite, shaftSprite, hoopSprite, bulwarkSprite, sightSprite:
		return true
	default:
		return false
	}
}

func anyKind(spriteKind) bool { return true }

// drawSprites paints the sprites of the kinds that are wanted, from far to near.
func (s *Scene) drawSprites(wanted func(spriteKind) bool) {
	// Each key is a sprite's depth above its index. The bits of positive floats sort as the floats do.
	var buffer [maxSprites]uint64
	keys := buffer[:0]
	for i := range s.sprites {
		if p := &s.sprites[i]; wanted(p.kind) {
			keys = append(keys, uint64(^math.Float32bits(geom.Clamp(p.depth(), 1, 1e9)))<<32|uint64(i))
		}
	}
	slices.Sort(keys)
	for _, key := range keys {
		switch p := &s.sprites[uint32(key)]; p.kind {
		case smokeSprite:
			s.cloud(p, &s.inks.smoke)
		case dustSprite:
			s.cloud(p, &s.inks.dust)
		case vapourSprite:
			s.cloud(p, &s.inks.vapour)
		case fireballSprite:
			s.fireball(p)
		case flameSprite:
			s.flame(p)
		case glareSprite:
			s.glare(p)
		case starSprite:
			s.star(p)
		case orbSprite:
			s.orb(p)
		case sparksSprite:
			s.sparks(p)
		case shieldSprite:
			s.shield(p)
		case markerSprite:
			s.marker(p)
		case gatherSprite:
			s.gather(p)
		case flareSprite:
			s.flare(p)
		case shaftSprite:
			s.shaft(p)
		case hoopSprite:
			s.hoop(p)
		case pulseSprite:
			s.pulse(p)
		case bulwarkSprite:
			s.bulwark(p)
		case cableSprite:
			s.cable(p)
		case sightSprite:
			s.sight(p)
		case tracerSprite:
			s.tracer(p)
		case beamSprite:
			s.beam(p)
		case helixSprite:
			s.helix(p)
		case arcSprite:
			s.arc(p)
		}
	}
}

// around returns the pixels of the picture within a radius, measured across, of a point.
func (s *Scene) around(x, y, radius float32) image.Rectangle {
	up := radius / render.Aspect
	box := image.Rectangle{image.Pt(geom.Floor(x-radius), geom.Floor(y-up)), image.Pt(geom.Floor(x+radius)+1, geom.Floor(y+up)+1)}
	return box.Intersect(image.Rect(0, 0, render.Width, s.view.Rows))
}

// columnsWithin returns the columns of the picture whose centres are within a reach of x.
func columnsWithin(x, reach float32) (left, right int) {
	return geom.Within(int(x-reach+.5), render.Width), geom.Within(int(x+reach+.5), render.Width)
}

// dot inks the pixel under a point, if nothing nearer than a depth covers it.
func (s *Scene) dot(x, y, depth float32, ink render.Ink) {
	if i, j := geom.Floor(x), geom.Floor(y); s.stage.Shows(i, j, depth) {
		s.frame.Pix[j][i] = ink
	}
}

// clearness is how much of a sprite the haze lets through.
func (s *Scene) clearness(p *sprite) float32 { return 1 - s.Lighting.HazeAt(p.spot.Depth) }
