package sound

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/synth"
	"scrapsiege/internal/testutil/benchbattle"
	"scrapsiege/internal/testutil/fixture"
)

// levels is what a stretch of the stream measures, with full scale at 1.
type levels struct{ peak, left, right float64 }

func (l levels) both() float64 { return math.Hypot(l.left, l.right) }

func measure(stream []byte) (l levels) {
	frames := float64(len(stream) / FrameBytes)
	for ; len(stream) > 0; stream = stream[FrameBytes:] {
		left, right := float64(int16(binary.LittleEndian.Uint16(stream)))/32768, float64(int16(binary.LittleEndian.Uint16(stream[2:])))/32768
		l = levels{max(l.peak, math.Abs(left), math.Abs(right)), l.left + left*left, l.right + right*right}
	}
	return levels{l.peak, math.Sqrt(l.left / frames), math.Sqrt(l.right / frames)}
}

func read(s *Sound, updates int) []byte {
	stream := make([]byte, updates*UpdateBytes)
	_, _ = s.Read(stream) // it never fails
	return stream
}

// brawl returns twelve machines fighting, and the same as a sortie of the first.
func brawl(t testing.TB) (*benchbattle.Melee, *mission.Sortie) {
	lib := fixture.Library(t)
	var chassis []*herc.Chassis
	for _, id := range slices.Sorted(maps.Keys(lib.Chassis)) {
		chassis = append(chassis, lib.Chassis[id])
	}
	m := benchbattle.New(lib.Rules, lib.Tactics, chassis, 12, 1)
	return m, &mission.Sortie{Battle: m.Battle, Mission: &mission.Mission{Environment: "desert-dusk-dust"}, Player: m.Actors[0]}
}

// booth is a listener and a far-off enemy on an empty plain, where nothing happens unless a test says so.
type booth struct {
	*Sound
	sortie      *mission.Sortie
	self, enemy *combat.Actor
}

// newBooth returns a booth in which only the named patches can be heard, and no music.
func newBooth(t *testing.T, audible ...string) *booth {
	lib := fixture.Library(t)
	b := &booth{Sound: only(t, audible...), sortie: &mission.Sortie{
		Battle: combat.New(lib.Rules, combat.NewGround(combat.MaxExtent), combat.Normal, 1), Mission: new(mission.Mission),
	}}
	spawn := combat.Spawn{Build: fixture.Samson(t).Stock()}
	b.self = b.sortie.Add(spawn)
	spawn.Side, spawn.At = combat.Tally, fixed.Vec{Y: 80_000}
	b.enemy, b.sortie.Player = b.sortie.Add(spawn), b.self
	b.Enter(b.sortie, nil)
	return b
}

func only(t *testing.T, audible ...string) *Sound {
	lib := *fixture.Library(t)
	patches := map[string]*synth.Patch{}
	for _, name := range audible {
		patches[name] = lib.Sounds.Patches[name]
		if patches[name] == nil {
			t.Fatalf("no patch is called %q", name)
		}
	}
	lib.Sounds.Patches, lib.Sounds.Scores = patches, nil
	return New(&lib.Sounds, lib.Weapons)
}

// run plays some updates, the first of which has the events.
func (b *booth) run(updates int, events ...combat.Event) (stream []byte) {
	for range updates {
		b.sortie.Events, events = events, nil
		b.Observe()
		stream = append(stream, read(b.Sound, 1)...)
	}
	return stream
}

// inCockpit starts the first mission, with a cockpit.
func inCockpit(t *testing.T) (*mission.Sortie, *cockpit.Cockpit) {
	lib := fixture.Library(t)
	sortie := lib.Start(lib.FirstMission(), mission.Options{Seed: 1, Difficulty: combat.Normal})
	seated, err := play.New(&lib.Art, sortie, new(settings.Settings), func(text string) string { return text })
	if err != nil {
		t.Fatal(err)
	}
	return sortie, seated.Cockpit
}
