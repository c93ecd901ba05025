package cutscene

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func stage(t testing.TB, id string) *Cutscene {
	t.Helper()
	tableau, err := New(fixture.Library(t).World, &fixture.Library(t).Story, fixture.Library(t).Catalogue, id)
	if err != nil {
		t.Fatal(err)
	}
	return tableau
}

func TestEveryTableauPlaysForTwoMinutesWithoutMishap(t *testing.T) {
	for _, id := range slices.Sorted(maps.Keys(fixture.Library(t).Story.Tableaux)) {
		t.Run(id, func(t *testing.T) {
			tableau, shots := stage(t, id), map[combat.ActorID]int{}
			var first, last render.Frame
			tableau.Draw(&first)
			for tableau.played < 2*time.Minute {
				tableau.Play(time.Second / fixed.UpdatesPerSecond)
				for _, e := range tableau.battle.Events {
					switch {
					case e.Kind == combat.Fired && tableau.played > 100*time.Second:
						shots[e.Actor]++
					case e.Kind == combat.Obstructed, e.Kind == combat.Killed, e.Kind == combat.Crippled, e.Kind == combat.SectionLost:
						t.Fatalf("after %v, cast %d met event %d at %v", tableau.played, e.Actor, e.Kind, tableau.battle.Actor(e.Actor).Position)
					}
				}
			}
			for _, e := range tableau.cast {
				fixture.Equal(t, e.role.Chassis+" still fires", shots[e.ID] > 0, len(e.role.Fire) > 0)
				fixture.Equal(t, e.role.Chassis+" still moves", e.Speed != 0, e.role.Pace > 0)
				fixture.Equal(t, e.role.Chassis+" is a wreck", e.Grounded(), e.role.Wrecked)
			}
			tableau.Draw(&last)
			if last.Palette == nil || last.Pix == first.Pix {
				t.Error("the picture has no palette, or stood still")
			}
		})
	}
}

func TestThePictureDependsOnTimeAndNotOnFrameRate(t *testing.T) {
	smooth, jerky := stage(t, "opening-fleet"), stage(t, "opening-fleet")
	for range 200 {
		smooth.Play(16 * time.Millisecond)
	}
	jerky.Play(3200 * time.Millisecond)
	var a, b render.Frame
	smooth.Draw(&a)
	jerky.Draw(&b)
	fixture.Equal(t, "the pictures match", a.Pix == b.Pix, true)
}

func TestThoseWhoWalkWithAFollowedLeaderKeepLevel(t *testing.T) {
	tableau := stage(t, "ending-stalemate")
	tableau.Play(time.Minute)
	lead := tableau.cast[0]
	for _, e := range tableau.cast {
		drift := e.Position.Sub(lead.Position).Sub(e.fresh.Position.Sub(lead.fresh.Position)).Length()
		if e.role.Pace > 0 && drift > 2000 {
			t.Errorf("%s is %d out of place", e.role.Chassis, drift)
		}
	}
}

func TestAnUnknownTableauIsNamed(t *testing.T) {
	if _, err := New(fixture.Library(t).World, &fixture.Library(t).Story, fixture.Library(t).Catalogue, "interval"); err == nil || !strings.Contains(err.Error(), `"interval"`) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, id := range slices.Sorted(maps.Keys(fixture.Library(b).Story.Tableaux)) {
		b.Run(id, func(b *testing.B) {
			tableau, f := stage(b, id), new(render.Frame)
			for b.Loop() {
				tableau.Draw(f)
			}
		})
	}
}
