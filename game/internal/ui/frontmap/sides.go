package frontmap

import (
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/front"
	"scrapsiege/render"
)

// The map recolours the ramps that the panel beside it does not use.
const (
	snow  = render.Haze
	sand  = render.Ground
	grass = render.Rock
	stone = render.Steel
	sea   = render.Cyan // its dark end
)

// blighted is the ramp that each of the land's has where the Tally holds it. Snow and stone are both grey, and share one.
var blighted = map[render.Ramp]render.Ramp{snow: render.Blue, sand: render.Sky, grass: render.Chitin, stone: render.Blue}

// The inks of the two sides.
var (
	Ours   = render.Cyan.At(.82)
	Theirs = render.Fire.At(.47)
	black  = render.Steel.At(0)
)

// InkOf returns that of a side.
func InkOf(ours bool) render.Ink {
	if ours {
		return Ours
	}
	return Theirs
}

// mixColours makes the Tally's land darker as well as redder, so that the sides differ to any eye.
func (m *Map) mixColours(colours *storyart.Map) {
	const redness = .66
	m.palette.SetRamp(snow, colours.Snow)
	m.palette.SetRamp(sand, colours.Sand)
	m.palette.SetRamp(grass, colours.Grass)
	for _, free := range [...]render.Ramp{sand, grass, stone} {
		for step := range int(free.At(1)-free.At(0)) + 1 {
			c := m.palette[free.At(0).Shifted(step)]
			light := (3*int(c.R) + 6*int(c.G) + int(c.B)) / 10
			red := render.Colour{R: uint8(min(24+light*11/10, 168)), G: uint8(light / 5), B: uint8(8 + light/7)}
			m.palette[blighted[free].At(0).Shifted(step)] = c.Mix(red, redness).Mix(render.Colour{}, .08)
		}
	}
}

// divide colours the land by who holds it, and draws the borders and the front line.
func (m *Map) divide(s *front.State) {
	m.sides = m.sides[:0]
	for _, r := range s.Regions {
		m.sides = append(m.sides, r.Ours)
	}
	for y := range height {
		for x := range width {
			m.held[y][x] = m.heldInk(x, y)
		}
	}
}

func (m *Map) heldInk(x, y int) render.Ink {
	ink, here := m.picture[y][x], m.region[y][x]
	if here == atSea {
		return ink
	}
	ours := m.sides[here]
	for reach, line := range [...]render.Ink{InkOf(ours), InkOf(ours).Shifted(-5)} {
		for _, d := range beside {
			if other := m.regionAt(x+d.X*(reach+1), y+d.Y*(reach+1)); other != atSea && m.sides[other] != ours {
				return line
			}
		}
	}
	if taken, changes := blighted[ink.Ramp()]; changes && !ours {
		ink = taken.At(0).Shifted(int(ink - ink.Ramp().At(0)))
	}
	for _, d := range beside[:2] {
		if other := m.regionAt(x+d.X, y+d.Y); other != here && other != atSea {
			return ink.Shifted(-6)
		}
	}
	return ink
}
