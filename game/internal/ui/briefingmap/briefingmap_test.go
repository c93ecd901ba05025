package briefingmap_test

import (
	"image"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui/briefingmap"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

var area = image.Rect(20, 20, 150, 130)

// tour draws a briefing's map every second or so, for longer than any tour takes, and returns the objectives that it showed.
func tour(t *testing.T, sortie *mission.Sortie, look func(*render.Frame)) map[int]bool {
	s, shown := briefingmap.New(sortie), map[int]bool{}
	for range 24 {
		f := new(render.Frame)
		shown[s.Draw(f, area, render.Green, fixture.Library(t).Small)] = true
		look(f)
		s.Play(1300 * time.Millisecond)
	}
	return shown
}

func begin(t *testing.T, id string) *mission.Sortie {
	lib := fixture.Library(t)
	return lib.Start(lib.Missions[id], mission.Options{Seed: 1, Difficulty: combat.Normal})
}

func TestTheTourVisitsEachObjectiveAndStaysInItsArea(t *testing.T) {
	shown := tour(t, begin(t, "stocktaking"), func(f *render.Frame) {
		f.Fill(area, 0)
		if f.Pix != new(render.Frame).Pix {
			t.Fatal("something is drawn outside the map")
		}
	})
	fixture.Equal(t, "the objectives shown", shown, map[int]bool{briefingmap.NoGoal: true, 0: true, 1: true, 2: true})
}

func TestTheTourGivesAwayNoEnemyThatCanMove(t *testing.T) {
	film := func(sortie *mission.Sortie) (frames [][render.Height][render.Width]render.Ink) {
		tour(t, sortie, func(f *render.Frame) { frames = append(frames, f.Pix) })
		return frames
	}
	emptied := begin(t, "stocktaking")
	for _, a := range emptied.Actors {
		if a.Chassis.ID == "clerk" {
			a.Dormant = true
		}
	}
	without := film(emptied)
	for i, frame := range film(begin(t, "stocktaking")) {
		if frame != without[i] {
			t.Fatalf("frame %d shows a Clerk", i)
		}
	}
}
