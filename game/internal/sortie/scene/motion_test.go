package scene

import (
	"slices"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/land"
	"scrapsiege/render"
)

// glaring is a change of brightness that catches the eye.
const glaring = .06

type brightness [render.Height][render.Width]float32

// walk returns a picture's brightness for each of some steps of the camera straight ahead.
func (s *set) walk(steps int, stride float32) []brightness {
	frames := make([]brightness, steps)
	for i := range frames {
		s.Camera.Eye.Y += stride
		f := s.picture(0)
		for y := range f.Pix {
			for x, ink := range &f.Pix[y] {
				frames[i][y][x] = f.Palette[ink].Brightness()
			}
		}
	}
	return frames
}

func countPixels(is func(x, y int) bool) (count int) {
	for y := range render.Height {
		for x := range render.Width {
			if is(x, y) {
				count++
			}
		}
	}
	return count
}

// A pixel blinks if it jumps one way and comes straight back. An edge that passes over it does not do that.
func TestSceneryDoesNotShimmerAsTheCameraWalks(t *testing.T) {
	const stride, mostBlinks = 35, 21 // a sixtieth of a second's walk; pixels of the 24,000 above the near ground
	for environment, model := range map[string]string{"desert-day": "mesa", "ice-day": "seracs", "temperate-day": "oaks", "city-day": "ruin-slab"} {
		var scenery []mission.Placement
		for _, at := range []land.Point{{-22_000, 50_000}, {30_000, 80_000}, {-20_000, 130_000}, {15_000, 170_000}} {
			scenery = append(scenery, mission.Placement{ID: model, At: at})
		}
		frames, blinks := newSet(t, environment, scenery, standing(t, "warden", 4000, 30_000)).walk(22, stride), 0
		for i := 1; i < len(frames)-1; i++ {
			blinks += countPixels(func(x, y int) bool {
				up, down := frames[i][y][x]-frames[i-1][y][x], frames[i][y][x]-frames[i+1][y][x]
				return y >= 45 && y < 120 && (min(up, down) > glaring || max(up, down) < -glaring)
			})
		}
		blinks /= len(frames) - 2
		if blinks > mostBlinks {
			t.Errorf("in %s, %d pixels blink in each frame", environment, blinks)
		}
	}
}

// Parts change their solids and textures one at a time, so no frame should stand out from those around it.
func TestNothingPopsAsTheCameraClosesOnAMachine(t *testing.T) {
	for _, chassis := range []string{"samson", "warden"} {
		s := newSet(t, "ice-day", nil, standing(t, chassis, 0, 40_000))
		s.Rows = 100
		frames := s.walk(140, 200)
		changes := make([]int, len(frames)-1)
		for i := range changes {
			changes[i] = countPixels(func(x, y int) bool { return geom.Abs(frames[i+1][y][x]-frames[i][y][x]) > glaring })
		}
		const around = 5
		for i := around; i < len(changes)-around; i++ {
			if usual := slices.Sorted(slices.Values(changes[i-around : i+around+1]))[around]; changes[i] > 2*usual+10 {
				t.Errorf("%s: step %d changes %d pixels, and those around it %d", chassis, i, changes[i], usual)
			}
		}
	}
}
