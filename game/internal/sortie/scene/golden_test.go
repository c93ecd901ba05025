package scene

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
	"scrapsiege/internal/testutil/golden"
	"scrapsiege/render"
)

// goldens are pictures that guard the renderer, by the names of their files in testdata.
var goldens = map[string]func(t *testing.T) *render.Frame{
	"lineup": func(t *testing.T) *render.Frame {
		mesa := []mission.Placement{{ID: "mesa", At: land.Point{38_000, 80_000}}}
		return newSet(t, "desert-dusk", mesa,
			standing(t, "samson", -4500, 13_000, "laser-100", "atc-20"), standing(t, "warden", 4500, 17_000), standing(t, "tick", 0, 45_000),
		).picture(0)
	},
	"hits": func(t *testing.T) *render.Frame {
		s := newSet(t, "ice-night", nil, standing(t, "warden", -6500, 17_000), standing(t, "warden", 0, 17_000), standing(t, "warden", 6500, 17_000))
		s.play(
			hit(combat.ShieldHeld, 1, fixed.Vec{X: -6500, Y: 15_000, Z: 3200}),
			hit(combat.ArmourHit, 2, fixed.Vec{Y: 16_000, Z: 3200}),
			hit(combat.Penetrated, 3, fixed.Vec{X: 6200, Y: 16_000, Z: 3200}),
			combat.Event{Kind: combat.Fired, Actor: 2, Weapon: weaponOf(herc.Particle), At: fixed.Vec{X: -2500, Y: 3000, Z: 1500}},
		)
		return s.picture(fixed.One)
	},
	"fire-in-the-rain": func(t *testing.T) *render.Frame {
		s := newSet(t, "temperate-day-rain", nil, standing(t, "warden", 3500, 17_000))
		s.battle.Actors[0].LayDown()
		s.battle.Actors[0].Dead = true
		s.wait(60)
		s.explode(fixed.Vec{X: -5000, Y: 16_000, Z: 1500})
		s.wait(3)
		return s.picture(0)
	},
	"river-and-cliff": func(t *testing.T) *render.Frame {
		return newSetOn(t, riverAndCliff, "temperate-dusk", nil, standing(t, "samson", -5500, 14_000), standing(t, "tick", 5000, 12_000), standing(t, "warden", -14_000, 46_000)).picture(0)
	},
	"crowd":   func(t *testing.T) *render.Frame { return crowded(t, "temperate-dusk").picture(0) },
	"wind-up": func(t *testing.T) *render.Frame { return aiming(t, "ice-day", 180, 13).picture(0) },
	"shell": func(t *testing.T) *render.Frame {
		return shelled(t, riverAndCliff, "desert-day", fixed.Vec{X: -7000, Y: 13_000}, 20).picture(0)
	},
	"devices": func(t *testing.T) *render.Frame {
		return newSet(t, "city-night", nil, foe(t, "comptroller", -9000, 30_000, 150), foe(t, "executor", 14_000, 45_000, 190)).picture(0)
	},
	"close-pass": func(t *testing.T) *render.Frame {
		return newSet(t, "city-day", nil, standing(t, "samson", 2500, 1900)).picture(0)
	},
}

var riverAndCliff = &land.Spec{Water: new(fixed.Length(-1500)), Shapes: []land.Shape{
	{Kind: land.Hill, At: land.Point{-14_000, 16_000}, Radius: 16_000, Height: 3500},
	{Kind: land.Plateau, At: land.Point{30_000, 70_000}, Radius: 18_000, Height: 14_000},
	{Kind: land.River, Path: []land.Point{{30_000, 10_000}, {8000, 30_000}, {-10_000, 70_000}}, Radius: 6000, Height: 2500},
}}

// Shimmer is pixels that change and change back, as the eye moves by less than a pixel's worth.
func TestHillsShimmerHardlyMoreThanThePlane(t *testing.T) {
	shimmer := func(ground *land.Spec) (pixels int) {
		s := newSetOn(t, ground, "desert-day", nil)
		var frames [3]*render.Frame
		for step := range 12 {
			s.Camera.Eye.Y += 40 // a frame at a run
			s.Camera.Yaw += .0005
			frames = [...]*render.Frame{frames[1], frames[2], s.picture(0)}
			for i := 0; step >= 2 && i < render.Width*render.Height; i++ {
				light := func(n int) float32 { return s.Palette[frames[n].Pix[i/render.Width][i%render.Width]].Brightness() }
				if rise, fall := light(1)-light(0), light(1)-light(2); rise*fall > .06*.06 {
					pixels++
				}
			}
		}
		return pixels
	}
	hills, plane := shimmer(&land.Spec{Shapes: riverAndCliff.Shapes[:2]}), shimmer(nil)
	const seldom = 10 * render.Width * render.Height / 1000
	if hills > plane+seldom {
		t.Errorf("%d pixels shimmered on hills, and %d on the plane", hills, plane)
	}
}

func TestGoldenPictures(t *testing.T) {
	for name, draw := range goldens {
		t.Run(name, func(t *testing.T) { golden.Check(t, name, draw(t)) })
	}
}
