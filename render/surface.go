package render

import "scrapsiege/internal/geom"

// surface is what shading needs of a face. It is worked out only for faces that own a pixel.
type surface struct {
	texture Texture
	u, v    texelAxis
	normal  geom.Vec // in the camera's space
	level   float32  // light at texel (0, 0)
	perU    float32  // and its change per texel
	perV    float32
	glint   float32
	blur    float32 // texels by which to scatter a magnified texture
	haze    int     // in 256ths of a blend step
	scorch  int     // compared with Texel.Wear
	flash   float32
	shiny   bool
	dead    bool
	outline bool // takes the coloured rim
}

// texelAxis gives a texture coordinate as base + depth·(origin + perX·x + perY·y).
type texelAxis struct{ base, origin, perX, perY float32 }

// Shares of a face's level that come from beside the ambient and the key.
const (
	skyLight    = .09 // on faces that look up
	viewerLight = .07 // on faces that look at the camera
	rimLight    = .24
	// normalBend tilts the normal away from the part's centre, which lays a gradient on every flat face.
	normalBend = .2
)

// prepare works out the surface of a face, first met at a pixel of the given depth.
func (s *Stage) prepare(shown *shownFace, pixelDepth float32) {
	face, part, placed := shown.face, shown.part, &s.copies[shown.copy]
	skin, c := face.Skin, &s.Camera
	top := &skin.Levels[0]
	middle := skin.Origin.Add(skin.U.Mul(float32(top.Width) * skin.Texel / 2)).Add(skin.V.Mul(float32(top.Height) * skin.Texel / 2))
	seen := placed.toView.Point(middle)
	depth := seen.Y
	if depth < NearPlane {
		depth = pixelDepth
	}
	normal, toEye := placed.toView.Dir(face.Normal).Mul(1/placed.scale), seen.Unit().Mul(-1)

	// A slanted face packs more texels into a pixel.
	footprint := depth / (c.Focal * placed.scale) / geom.Clamp(normal.Dot(toEye)*1.4, .45, 1)
	level, texel := 0, skin.Texel
	for level < len(skin.Levels)-1 && texel*1.3 < footprint {
		level, texel = level+1, texel*2
	}

	corner := placed.fromView.Dir(c.ray(.5, .5))
	axis := func(along geom.Vec) texelAxis {
		along = along.Mul(1 / texel)
		return texelAxis{
			base: placed.fromView.Origin.Sub(skin.Origin).Dot(along), origin: corner.Dot(along),
			perX: placed.fromView.X.Dot(along) / c.Focal, perY: -placed.fromView.Z.Dot(along) * Aspect / c.Focal,
		}
	}
	out := surface{
		texture: skin.Levels[level], u: axis(skin.U), v: axis(skin.V), normal: normal,
		blur:   geom.Sat(1 - 1.5*footprint/texel),
		haze:   int(s.light.HazeAt(depth) * (BlendSteps << 8)),
		scorch: int(placed.finish.Scorch * 256), flash: placed.finish.Flash,
		shiny: part.Shine > 0, dead: placed.finish.Dead, outline: !placed.finish.Landscape,
	}

	key, rim := geom.Sat(normal.Dot(placed.key)), geom.Sat(normal.Dot(s.view.Dir(s.light.Rim)))
	rim *= geom.Sat(1.1 - 1.5*normal.Dot(toEye)) // it is a back light, so it spares what faces the camera
	out.level = s.light.Ambient + s.light.Gain*key +
		(skyLight*normal.Z+viewerLight*normal.Dot(toEye)+rimLight*rim*geom.Sqrt(rim))*s.light.Gain/.6
	glint := geom.Sat(normal.Dot(placed.key.Add(toEye).Unit()))
	glint *= glint * glint
	glint *= glint
	out.glint = glint * glint * glint * part.Shine * .7 * s.light.Gain / .6

	brighter := placed.fromView.Dir(placed.key.Mul(s.light.Gain * geom.Sat(key*3+.4)).Add(geom.Vec{Z: skyLight})).
		Mul(normalBend * placed.scale / (part.Radius * .7))
	out.level += brighter.Dot(skin.Origin.Sub(part.Centre))
	out.perU, out.perV = brighter.Dot(skin.U)*texel, brighter.Dot(skin.V)*texel

	shown.surface = uint16(len(s.surfaces))
	s.surfaces = append(s.surfaces, out)
}

func (s *Stage) surfaceOf(shown *shownFace, at cell) *surface {
	if shown.surface == 0 {
		s.prepare(shown, NearPlane/at.nearness())
	}
	return &s.surfaces[shown.surface]
}
