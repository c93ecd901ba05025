package bench

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/screenshots"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestTheHeaviestSceneHasTwelveMachinesAndAllocatesNothing(t *testing.T) {
	lib := fixture.Library(t)
	s, err := screenshots.Melee(lib, lib.FirstMission().Environment)
	if err != nil {
		t.Fatal(err)
	}
	f := new(render.Frame)
	for range 8 {
		s.Play(time.Second / 4)
		inView := 0
		if allocs := testing.AllocsPerRun(1, func() { inView = s.Draw(f) }); allocs != 0 || inView < 12 {
			t.Errorf("a frame with %d machines in view made %v allocations", inView, allocs)
		}
	}
}

const twoTriangles = "320 200 2\n0 0 .9 320 0 .9 0 200 .9 7\n0 0 .1 10 0 .1 0 10 .1 9\n"

func TestTheNearerTriangleWinsHoweverTheFileWasSaved(t *testing.T) {
	for _, text := range []string{twoTriangles, "\ufeff" + strings.ReplaceAll(twoTriangles, "\n", "\r\n\r\n")} {
		triangles, err := ReadTriangles([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		triangles.Time()
		pixels := bytes.TrimPrefix(triangles.PGM(), []byte("P5\n320 200\n255\n"))
		if got := [3]byte{pixels[0], pixels[50], pixels[len(pixels)-1]}; got != [3]byte{9, 7, 0} {
			t.Errorf("the pixels are %v, want 9, 7 and 0", got)
		}
	}
}

func TestABadTriangleFileSaysWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"": "empty", "640 400 1\n": "line 1", "320 200 2\n": "0 of 2", "320 200 1\n1 2 3\n": "line 2",
		"320 200 1\n0 0 NaN 1 0 0 0 1 0 1\n": "not a number", "320 200 0\n0 0 0 1 0 0 0 1 0 1\n": "more than",
	} {
		if _, err := ReadTriangles([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want an error with %q", text, err, want)
		}
	}
}

func FuzzReadTriangles(f *testing.F) {
	f.Add(twoTriangles)
	f.Fuzz(func(t *testing.T, text string) {
		if triangles, err := ReadTriangles([]byte(text)); err == nil {
			triangles.fill()
			if len(triangles.PGM()) < render.Width*render.Height {
				t.Error("the picture is short")
			}
		}
	})
}

// BenchmarkFrame is the heaviest scene in every environment.
func BenchmarkFrame(b *testing.B) {
	lib := fixture.Library(b)
	f, pixels := new(render.Frame), make([]byte, 4*render.Width*render.Height)
	for _, environment := range lib.World.Environments.IDs() {
		b.Run(environment, func(b *testing.B) {
			s, err := screenshots.Melee(lib, environment)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				s.Draw(f)
				f.RGBA(pixels)
			}
		})
	}
}

func mustLoad(b *testing.B) *assets.Library {
	b.Helper()
	lib, err := assets.Load("")
	if err != nil {
		b.Fatal(err)
	}
	return lib
}

// launch starts a mission, and draws its first frame.
func launch(b *testing.B, lib *assets.Library, id string) {
	b.Helper()
	sortie := lib.Start(lib.Missions[id], mission.Options{Seed: 1, Difficulty: combat.Normal})
	s, err := play.New(&lib.Art, sortie, settings.Default(), func(text string) string { return text })
	if err != nil {
		b.Fatal(err)
	}
	s.Draw(new(render.Frame))
}

// BenchmarkLaunch reads the data and starts each mission, with nothing baked beforehand.
func BenchmarkLaunch(b *testing.B) {
	for _, m := range fixture.Library(b).MissionList() {
		b.Run(m.ID, func(b *testing.B) {
			for b.Loop() {
				launch(b, mustLoad(b), m.ID)
			}
		})
	}
}
