package scene

import (
	"scrapsiege/combat"
	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// inks are the blends of the effects, baked for one environment's palette.
type inks struct {
	smoke, dust, vapour tones         // vapour is a rocket's trail
	fire, ice, blood    *render.Blend // glows
	warm, cold, floods  *render.Blend // lamplight
	lattice             *render.Blend // a tint, since a blue glow on pale ground would be white
	friend, foe         *render.Blend // edge lights
	alarm, amber        *render.Blend // tints for warnings, which must show on snow
	amplified           [256]render.Ink
}

// tones tint toward one kind of cloud, from its shade to its light.
type tones [toneCount]*render.Blend

func newInks(env *terrain.Environment) *inks {
	p := &env.Palette
	air := p[render.Haze.At(.6)]
	vapour := render.Colour{R: 225, G: 220, B: 215}.Mix(air, .35)
	if env.Night {
		vapour = vapour.Mix(air, .6)
	}
	soot, ash := render.Colour{R: 20, G: 16, B: 26}, render.Colour{R: 66, G: 58, B: 68}.Mix(air, .28)
	between := func(dark, light render.Colour) tones {
		return tones{p.Tint(dark), p.Tint(dark.Mix(light, .5)), p.Tint(light)}
	}
	k := &inks{
		smoke: between(soot, ash), dust: between(env.DustColour.Mix(soot, .36), env.DustColour), vapour: between(vapour.Mix(ash, .36), vapour),
		lattice: p.Tint(p[render.Cyan.At(.72)]),
		friend:  p.Tint(p[render.Cyan.At(.68)]),
		foe:     p.Tint(p[render.Fire.At(.42)]),
		alarm:   p.Tint(p[render.Fire.At(.34)]),
		amber:   p.Tint(p[render.Fire.At(.62)]),
		fire:    p.Glow(render.Colour{R: 255, G: 120, B: 30}),
		ice:     p.Glow(render.Colour{R: 50, G: 180, B: 255}),
		blood:   p.Glow(render.Colour{R: 255, G: 40, B: 30}),
		warm:    p.Lamplight(render.Colour{R: 255, G: 140, B: 50}),
		cold:    p.Lamplight(render.Colour{R: 130, G: 200, B: 235}),
		floods:  p.Lamplight(render.Colour{R: 200, G: 190, B: 150}),
	}
	for ink, colour := range p {
		k.amplified[ink] = render.Green.At(.08 + 1.25*(1-geom.Exp(-1.2*colour.Brightness())))
	}
	return k
}

// field is the colours of what a machine's devices throw out.
type field struct {
	wall, pulse render.Ramp // of a bulwark's rim, and of a jammer's rings
	tint        *render.Blend
	density     float32 // of the tint, over a whole bulwark
}

// fieldOf returns a side's: hot for the Tally, and cool for the company, whose pilots must see through their own.
func (k *inks) fieldOf(side combat.Side) field {
	if side == combat.Company {
		return field{render.Cyan, render.Cyan, k.friend, .14}
	}
	return field{render.Fire, render.Chitin, k.amber, .3}
}

// glow returns the blend that suits a lamp or a beam drawn in a ramp.
func (k *inks) glow(r render.Ramp) *render.Blend {
	switch r {
	case render.Cyan, render.Blue, render.Green:
		return k.ice
	case render.Red:
		return k.blood
	default:
		return k.fire
	}
}
