package render

import (
	"math/bits"

	"scrapsiege/internal/geom"
)

// surface is what shading needs of a face. It is worked out only for faces that own a pixel.
type surface struct {
	texture Texture
	u, v    texelAxis
	normal  geom.Vec // in the camera's space
	level   float32  // light at texel (0, 0), for each unit of a texel's tone
	perU    float32  // and its change per texel
	perV    float32
	lift    float32 // level added by a glint or a hit
	blur    float32 // texels by which to scatter a magnified texture
	part    tagRange
	haze    Shade // in 256ths of a blend step
	scorch  int16 // compared with Texel.Wear
	figure  uint8 // index in Stage.figures
	shiny   bool
	dead    bool
	outline bool // it is not landscape, and so takes the coloured rim
}

// texelAxis gives a texture coordinate as base + depth·(origin + perX·x + perY·y).
type texelAxis struct{ base, origin, perX, perY float32 }

// Shares of a face's level that come from beside the ambient and the key.
const (
	skyLight    = .09 // on faces that look up
	viewerLight = .07 // on faces that look at the camera
	rimLight    = .24
	usualGain   = .6 // the Lighting.Gain that those are measured at
	// normalBend tilts the normal away from the part's centre, which lays a gradient on every flat face.
	normalBend = .2
)

// surfaceAt returns the surface of a cell whose face has been prepared.
func (s *Stage) surfaceAt(c cell) *surface { return &s.surfaces[s.surfaceOf[c.tag()]%maxFaces] }

// prepareSurfaces gives a surface to each face that has been marked. It takes
// them in the order that they lie in memory, which the cache can foresee.
func (s *Stage) prepareSurfaces() {
	count := uint16(0)
	for tag := firstFaceTag; int(tag) < len(s.faces); tag++ {
		if s.surfaceOf[tag] != 0 {
			s.prepare(&s.faces[tag], &s.surfaces[count])
			s.surfaceOf[tag] = count
			count++
		}
	}
}

func (s *Stage) prepare(face *shownFace, out *surface) {
	part, skin := &s.parts[face.part], face.Skin
	placed := &s.copies[part.copy]
	// It works in the mesh's space, so that nothing of the face need be turned.
	normal, toEye := face.Normal, placed.eye.Sub(skin.Middle)
	depth, gap, perDistance := -toEye.Dot(placed.ahead)*placed.scale, normal.Dot(toEye), 1/(toEye.Len()+1e-20)
	facing := gap * perDistance
	if depth < nearPlane {
		// A wall that runs past the eye is textured for its nearest point.
		depth = nearPlane + gap*placed.scale
	}

	// A slanted face packs more texels into a pixel.
	footprint := depth / (s.Camera.Focal * placed.scale * (.45 + .55*geom.Limit((facing*1.4-.45)*(1/.55))))
	level := geom.Within(bits.Len32(uint32(footprint/(skin.Texel*1.3))), len(skin.Levels)-1)
	texel := skin.Texel * float32(int(1)<<level)

	finish, perTexel := &placed.finish, 1/texel
	out.texture, out.part = skin.Levels[level], part.tags
	out.normal = geom.Vec{X: normal.Dot(placed.right), Y: normal.Dot(placed.ahead), Z: normal.Dot(placed.up)}
	fromOrigin, corner := placed.eye.Sub(skin.Origin), placed.firstPixel
	u, v := skin.U.Mul(perTexel), skin.V.Mul(perTexel)
	out.u = texelAxis{fromOrigin.Dot(u), corner.Dot(u), placed.across.Dot(u), placed.down.Dot(u)}
	out.v = texelAxis{fromOrigin.Dot(v), corner.Dot(v), placed.across.Dot(v), placed.down.Dot(v)}
	haze := s.light.HazeAt(depth)
	if finish.Landscape {
		haze = s.light.LandHazeAt(depth)
	}
	haze += (1 - haze) * s.figures[placed.figure].Veil
	out.figure = placed.figure
	out.blur, out.haze = .7*geom.Limit(1-1.5*footprint*perTexel), Shade(haze*(BlendSteps<<8))
	out.scorch, out.shiny, out.dead, out.outline = int16(finish.Scorch*256), part.Shine > 0, finish.Dead, !finish.Landscape

	toward, gain := normal.Dot(placed.key), s.light.Gain
	key := geom.Limit(toward)
	rim := geom.Limit(out.normal.Dot(s.rim)) * geom.Limit(1.1-1.5*facing) // it is a back light, so it spares what faces the camera
	light := s.light.Ambient + gain*(key+(skyLight*out.normal.Z+viewerLight*facing+rimLight*rim*geom.Sqrt(rim))*(1/usualGain))
	// The square of the cosine between the normal and the direction halfway from the key to the eye.
	glint := geom.Limit((toward+facing)/2) * 2
	glint *= glint / (2.001 + 2*placed.key.Dot(toEye)*perDistance)
	glint *= glint * glint
	out.lift = glint*glint*glint*part.Shine*gain*(.7/usualGain) + finish.Flash

	brighter := placed.key.Mul(gain * geom.Limit(key*3+.4)).Add(placed.up.Mul(skyLight)).Mul(normalBend / (.7 * ToneUnit) / part.Radius)
	out.level = light*(1.0/ToneUnit) + brighter.Dot(skin.Origin.Sub(part.Centre))
	out.perU, out.perV = brighter.Dot(skin.U)*texel, brighter.Dot(skin.V)*texel
}
