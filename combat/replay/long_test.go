package replay_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
)

const tenMinutes = 10 * 60 * fixed.UpdatesPerSecond

// longFight records ten minutes in which the fighting never stops, since the guns do a fraction of their harm.
// The player's hand is never still, and holds the trigger down for as long as there is something to aim at.
func longFight(t testing.TB) *replay.Recorder {
	r := reread(replay.Record(skirmish(t, missiongen.MaxOpposition, 7))) // for a copy of the data, to change
	s := must(r.Play()).Sortie
	for _, w := range weaponsOf(s) {
		w.Payload.Armour /= 50
	}
	recorder, pilot, tremor := replay.Record(s), s.Autopilot(mission.LegsPilot), fixed.NewStream(1)
	for s.Updates < tenMinutes {
		c := pilot.Decide()
		c.Twist += fixed.Between[fixed.Angle](&tremor, -200, 200)
		c.Elevation += fixed.Between[fixed.Angle](&tremor, -100, 100)
		if c.Target != combat.Nobody {
			c.Fire |= 1
		}
		s.Update(c)
		recorder.Note()
	}
	if s.Outcome != mission.Undecided {
		t.Fatal("the fight did not last:", s.Verdict)
	}
	return recorder
}

func TestTenMinutesOfFightingTakeUnder400KB(t *testing.T) {
	size := len(must(longFight(t).Bytes()))
	t.Logf("%d bytes", size)
	if size >= 400_000 {
		t.Fail()
	}
}

func BenchmarkTenMinutes(b *testing.B) {
	file := must(longFight(b).Bytes())
	p := must(must(replay.Read(file)).Play())
	seek := func(p *replay.Playback, update int32) {
		if err := p.Seek(update); err != nil {
			b.Fatal(err)
		}
	}
	seek(p, tenMinutes)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			seek(must(must(replay.Read(file)).Play()), tenMinutes)
		}
	})
	b.Run("longest-seek", func(b *testing.B) {
		for i := int32(0); b.Loop(); i++ {
			seek(p, (i*37%60)*100+99)
		}
	})
	b.Run("save", func(b *testing.B) {
		recorder := must(must(replay.Read(file)).Resume())
		play(recorder, tenMinutes+299)
		for b.Loop() {
			must(recorder.Bytes())
		}
	})
	b.Run("resume", func(b *testing.B) {
		for b.Loop() {
			must(must(replay.Read(file)).Resume())
		}
	})
}
