package sound

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/synth"
	"scrapsiege/internal/testutil/benchbattle"
	"scrapsiege/internal/testutil/fixture"
)

func hearBrawl(t *testing.T, listener combat.ActorID) (stream []byte, fight *benchbattle.Melee) {
	fight, sortie := brawl(t)
	s := New(&fixture.Library(t).Sounds, fixture.Library(t).Weapons)
	s.Enter(sortie, nil)
	s.Listen(listener)
	for range benchbattle.Span {
		fight.Update()
		s.Observe()
		stream = append(stream, read(s, 1)...)
	}
	return stream, fight
}

func TestTwelveMachinesAreLoudButDoNotClip(t *testing.T) {
	stream, _ := hearBrawl(t, 5)
	if l := measure(stream); l.peak > synth.Ceiling || l.left < 0.05 || l.right < 0.05 {
		t.Errorf("%+v", l)
	}
}

func TestTheSameBattleGivesTheSameMixAndIsNotChangedByIt(t *testing.T) {
	first, heard := hearBrawl(t, 1)
	again, _ := hearBrawl(t, 1)
	elsewhere, _ := hearBrawl(t, 2)
	fixture.Equal(t, "the same again", bytes.Equal(first, again), true)
	fixture.Equal(t, "the same from another machine", bytes.Equal(first, elsewhere), false)
	unheard, _ := brawl(t)
	for range benchbattle.Span {
		unheard.Update()
	}
	fixture.Equal(t, "the battle", heard.Hash(), unheard.Hash())
}

func TestHearingABattleAllocatesNothing(t *testing.T) {
	s, stream := New(&fixture.Library(t).Sounds, fixture.Library(t).Weapons), make([]byte, UpdateBytes)
	// The whole fight is one run, or a rare allocation would be lost in the mean. The
	// count is of the whole process, so the least of a few tries leaves out the runtime's own.
	least := math.Inf(1)
	for range 3 {
		fight, sortie := brawl(t)
		s.Enter(sortie, nil)
		sortie.Radio = []mission.Line{{Who: "Anyone", Text: strings.Repeat("Is there anybody out there? ", 5)}}
		least = min(least, testing.AllocsPerRun(1, func() {
			for range benchbattle.Span / 4 {
				fight.Update()
				s.Observe()
				_, _ = s.Read(stream)
			}
		}))
	}
	fixture.Equal(t, "allocations", least, 0)
}

func TestItCanBeReadWhileTheGamePlays(t *testing.T) {
	fight, sortie := brawl(t)
	s := New(&fixture.Library(t).Sounds, fixture.Library(t).Weapons)
	s.Enter(sortie, nil)
	var reader sync.WaitGroup
	var heard levels
	reader.Go(func() { heard = measure(read(s, 20)) })
	for range 20 {
		fight.Update()
		s.Observe()
		s.Cue(Move)
	}
	reader.Wait()
	fixture.Equal(t, "something was heard", heard.peak > 0, true)
}

func TestEachVolumeAndSwitchSilencesItsOwn(t *testing.T) {
	sources := map[string]func(*Sound, *mission.Sortie){
		"battle": func(s *Sound, sortie *mission.Sortie) { s.Enter(sortie, nil); s.Observe() },
		"menus":  func(s *Sound, _ *mission.Sortie) { s.Ambience(Workshop) },
		"music":  func(s *Sound, _ *mission.Sortie) { s.Music(Title) },
		"radio": func(s *Sound, sortie *mission.Sortie) {
			s.Enter(sortie, nil)
			sortie.Radio = []mission.Line{{Who: "Okoro", Text: "Chains on."}}
			s.hearing.radio.observe()
		},
	}
	for name, c := range map[string]struct {
		act    func(*Sound)
		silent string
	}{
		"no effects": {func(s *Sound) { s.SetVolumes(0, 1, 1) }, "battle menus"},
		"no music":   {func(s *Sound) { s.SetVolumes(1, 0, 1) }, "music"},
		"no radio":   {func(s *Sound) { s.SetVolumes(1, 1, 0) }, "radio"},
		"paused":     {func(s *Sound) { s.Pause(true) }, "battle radio"},
		"left":       {func(s *Sound) { s.Leave() }, "battle radio"},
		"muted":      {func(s *Sound) { s.Mute(true) }, "battle menus music radio"},
		"back again": {func(s *Sound) { s.Mute(true); s.Pause(true); read(s, 1); s.Mute(false); s.Pause(false) }, ""},
	} {
		for source, start := range sources {
			b := newBooth(t, "reactor", "bay-ambience", "radio-carrier")
			b.Leave()
			if source == "music" {
				b.sounds.Scores = fixture.Library(t).Sounds.Scores
			}
			start(b.Sound, b.sortie)
			read(b.Sound, 3)
			c.act(b.Sound)
			read(b.Sound, 2)
			fixture.Equal(t, name+": "+source+" is silent", measure(read(b.Sound, 1)).peak == 0, strings.Contains(c.silent, source))
		}
	}
}

// Patches are asked for by name, and one that is missing would only be silent.
func TestEveryPatchThatTheCodeNamesExists(t *testing.T) {
	sounds, named := fixture.Library(t).Sounds, 0
	files, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	isName := regexp.MustCompile(`^"[a-z]+(-[a-z]+)*"$`)
	namesSystems := func(name string) bool { return name == "output.go" }
	for _, name := range slices.DeleteFunc(files, namesSystems) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			text, ok := node.(*ast.BasicLit)
			if !ok || strings.HasSuffix(name, "_test.go") || text.Pos() < file.Decls[0].End() || !isName.MatchString(text.Value) {
				continue
			}
			if id := strings.Trim(text.Value, `"`); sounds.Patches[id] == nil && sounds.Scores[id] == nil {
				t.Errorf("%s: no patch or score is called %s", name, text.Value)
			}
			named++
		}
	}
	fixture.Equal(t, "at least 40 are named", named >= 40, true)
}

func TestEveryWeaponThatFiresHasAVoiceOfItsOwn(t *testing.T) {
	voices := map[gun]*herc.Weapon{}
	for w, g := range gunsOf(fixture.Library(t).Weapons, &fixture.Library(t).Sounds) {
		if other := voices[g]; w.Family != herc.ECM && (g.patch == nil || other != nil && other.Payload != w.Payload) {
			t.Errorf("%s has none, or shares it", w.Name)
		}
		voices[g] = w
	}
}

func TestEveryPieceLastsAMinuteAndPlaysAtASensibleLevel(t *testing.T) {
	lib := fixture.Library(t)
	for id, score := range lib.Sounds.Scores {
		s := New(&lib.Sounds, lib.Weapons)
		s.Music(Piece(id))
		if l := measure(read(s, 8*fixed.UpdatesPerSecond)); score.Seconds() < 60 || l.both() < 0.05 || l.both() > 0.3 {
			t.Errorf("%s lasts %.0f s, and opens at %+v", id, score.Seconds(), l)
		}
	}
}

// BenchmarkBrawl hears and mixes ten seconds of twelve machines fighting, with music. core-% is the share of one core.
func BenchmarkBrawl(b *testing.B) {
	s, stream := New(&fixture.Library(b).Sounds, fixture.Library(b).Weapons), make([]byte, UpdateBytes)
	for range b.N {
		b.StopTimer()
		fight, sortie := brawl(b)
		s.Enter(sortie, nil)
		s.Listen(5)
		for range benchbattle.Span {
			fight.Update()
			b.StartTimer()
			s.Observe()
			_, _ = s.Read(stream)
			b.StopTimer()
		}
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/(benchbattle.Span*updateTime), "core-%")
}
