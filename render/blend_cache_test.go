package render

import "testing"

func TestABlendIsBakedAgainOnlyForAnotherPaletteKindOrColour(t *testing.T) {
	var p, other Palette
	p.SetRamp(Steel, []Colour{{}, {255, 255, 255}})
	c := Colour{R: 200}
	first := p.Tint(c)
	if copied := p; copied.Tint(c) != first {
		t.Error("the same blend was baked twice")
	}
	for name, b := range map[string]*Blend{"palette": other.Tint(c), "kind": p.Glow(c), "colour": p.Tint(Colour{G: 200})} {
		if *b == *first {
			t.Errorf("another %s gave the same blend", name)
		}
	}
}

func TestTheBlendCacheKeepsWhatIsInUseAndForgetsTheRest(t *testing.T) {
	cache := blendCache{newer: map[blendKey]*Blend{}}
	get := func(n int) *Blend {
		return cache.get(blendKey{colour: Colour{R: uint8(n), G: uint8(n >> 8)}}, func() *Blend { return new(Blend) })
	}
	used, unused := get(0), get(1)
	for n := 2; n < 4*keptBlends; n++ {
		get(n)
		get(0)
	}
	if get(0) != used || get(1) == unused {
		t.Errorf("the blend in use is kept: %v; the other: %v", get(0) == used, get(1) == unused)
	}
}
