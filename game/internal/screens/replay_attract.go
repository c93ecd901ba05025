package screens

import (
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/replaystore"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

const (
	// idleBeforeAttraction is how long the title waits before it shows a battle.
	idleBeforeAttraction = 30 * time.Second
	// attractTime is the longest that it shows one for, and cutTime the least that it stays with one machine.
	attractTime, cutTime = 75 * time.Second, 7 * time.Second
	// leastShown is the length under which a replay is not worth showing.
	leastShown = 45 * time.Second
)

// attraction is a battle shown over the idle title: the player's latest that lasted, or else the autopilot's.
type attraction struct {
	lib      *assets.Library
	settings *settings.File
	nav      *navigator
	audio    *soundDirector

	sortie  *mission.Sortie
	next    func() bool
	caption string
	// show is nil until the sortie has been played as far as its first shot.
	show            *watch.Viewer
	shown, sinceCut time.Duration
}

func newAttraction(
	lib *assets.Library, settings *settings.File, nav *navigator, audio *soundDirector,
	kit *ui.Kit, host *Host,
) *attraction {
	t := &attraction{lib: lib, settings: settings, nav: nav, audio: audio}
	for _, e := range replaystore.List(host.Store) {
		if e.Updates < int32(leastShown.Seconds())*fixed.UpdatesPerSecond {
			continue
		}
		r, err := replay.ReadWithPauses(e.File, pageyield.Yield)
		if err != nil {
			continue
		}
		if p, err := r.Play(); err == nil {
			t.sortie, t.caption = p.Sortie, "Replay: "+elided(kit, r.Name, 120)
			t.next = func() bool { return !p.Done() && p.Step() == nil }
			return t
		}
	}
	m := lib.FirstMission()
	s := lib.Start(m, mission.Options{Seed: host.Seed(), Difficulty: combat.Normal})
	pilot := s.Autopilot(mission.LegsPilot)
	t.sortie, t.caption = s, "Autopilot: "+m.Name
	t.next = func() bool {
		s.Update(pilot.Decide())
		return !s.Settled() && s.Updates < mission.TimeLimit
	}
	return t
}

func (t *attraction) step(ctx *frameContext) {
	elapsed := min(ctx.input.Elapsed, longestStep)
	if t.show == nil {
		if ctx.input.Active() || !t.findFight(ctx) {
			t.nav.pop()
		}
		return
	}
	t.shown, t.sinceCut = t.shown+elapsed, t.sinceCut+elapsed
	if ctx.input.Active() || !t.show.Play(elapsed) || t.shown > attractTime {
		t.nav.pop()
	} else if shooter := t.show.Shooter(); shooter != nil && t.sinceCut > cutTime {
		t.show.Follow(shooter)
		t.show.Use(watch.Chase)
		t.sinceCut = 0
	}
	const drift = .06 // radians a second
	t.show.Move(watch.Push{Turn: drift * float32(elapsed.Seconds())})
}

// findFight plays a few updates unseen, and starts to show them if a shot is fired. It reports false if none will be.
func (t *attraction) findFight(ctx *frameContext) bool {
	const updatesPerFrame = 10
	for range updatesPerFrame {
		if !t.next() {
			return false
		}
		if slices.ContainsFunc(t.sortie.Events, func(e combat.Event) bool { return e.Kind == combat.Fired }) {
			var err error
			t.show, err = watch.New(t.lib.ArtWithFallbacks(t.sortie), t.sortie, t.next, t.settings.Preferences, ctx.input.Phrase)
			if err == nil {
				t.audio.hearReplay(t.show)
			}
			return err == nil
		}
	}
	return true
}

func (t *attraction) draw(ctx *frameContext, f *render.Frame) {
	if t.show == nil {
		t.nav.under(t).draw(ctx, f)
		return
	}
	t.show.Draw(f)
	const barHeight = 16
	f.Rect(0, 0, render.Width, barHeight, render.Steel.At(0))
	f.Rect(0, render.Height-barHeight, render.Width, barHeight, render.Steel.At(0))
	ctx.kit.Strip(f, "Scrapsiege", t.caption)
	f.Write(ctx.kit.Small.In(ui.Plain).Aligned(render.Centre), 0, render.Height-10, render.Width, "Press any key")
}
