package combat_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// brawlLength is twenty seconds: long enough for shields to fail and the first machines to fall.
const brawlLength = 200

// newBrawl fills a square with pairs of every HERC, one pair to each 20,000 by 20,000, among rocks.
// A larger brawl takes more ground, and is as crowded.
func newBrawl(t testing.TB, machines int) *field {
	t.Helper()
	const plot = 20_000
	var hercs []*herc.Chassis
	for _, c := range fixture.Library(t).ChassisList() {
		if c.Kind == herc.Walker {
			hercs = append(hercs, c)
		}
	}
	f := newField(t)
	f.Ground = combat.NewGround(200_000)
	rock := &combat.Scenery{Solids: []combat.Solid{{Radius: 1500, Height: 5000}}}
	across := fixed.Length(fixed.Sqrt(int64(machines/2-1)) + 1)
	for i := range machines {
		pair, side, c := fixed.Length(i/2), combat.Side(i%2), hercs[i%len(hercs)]
		corner := fixed.Vec{X: (pair%across - across/2) * plot, Y: (pair/across - across/2) * plot}
		f.Ground.Place(rock, corner.Add(fixed.Vec{X: plot / 2}), 0, fixed.One)
		f.spawn(combat.Spawn{
			Build: c.Stock(), Side: side,
			At: corner.Add(fixed.Vec{Y: fixed.Length(side) * plot * 3 / 5}), Heading: halfTurn * fixed.Angle(side),
		})
	}
	return f
}

// decide has each machine of a brawl sidle to and fro, and fire everything at its partner.
func (f *field) decide() []combat.Command {
	for i, a := range f.Actors {
		partner := f.Actors[i^1]
		line := partner.Centre().Sub(a.Eye())
		f.commands[i] = combat.Command{
			Throttle: [...]herc.Rate{500, -500}[(int(f.Updates)+i)/25%2],
			Steer:    fixed.Q10(line.Heading()+fixed.QuarterTurn/2-a.Heading) / 4,
			Twist:    line.Heading() - a.Heading, Elevation: line.Elevation(),
			Fire: 1<<herc.SlotCount - 1, Mark: combat.Mark{On: partner.ID}, Target: partner.ID, Radar: true,
		}
	}
	return f.commands
}

func BenchmarkUpdate(b *testing.B) {
	for _, machines := range []int{32, 320} {
		var script [brawlLength][]combat.Command
		rehearsal := newBrawl(b, machines)
		for update := range script {
			script[update] = append(script[update], rehearsal.decide()...)
			rehearsal.Update(script[update])
		}
		b.Run(fmt.Sprint(machines), func(b *testing.B) {
			b.ReportAllocs()
			f := newBrawl(b, machines)
			for b.Loop() {
				if f.Updates == brawlLength {
					b.StopTimer()
					f = newBrawl(b, machines)
					b.StartTimer()
				}
				f.Update(script[f.Updates])
			}
		})
	}
}

func BenchmarkClip(b *testing.B) {
	ground, direction := newBrawl(b, 32).Ground, fixed.Direction(3000, 0)
	for b.Loop() {
		ground.Raycast(fixed.Vec{X: -40_000, Y: -35_000, Z: 3000}, direction, 50_000)
	}
}

func BenchmarkHash(b *testing.B) {
	f := newBrawl(b, 32)
	for b.Loop() {
		f.Hash()
	}
}

func TestAnUpdateAllocatesNothing(t *testing.T) {
	// One run of many updates, as AllocsPerRun rounds its mean down. It makes a first, uncounted, run of its own.
	brawls := []*field{newBrawl(t, 32), newBrawl(t, 32)}
	var kinds [combat.Rammed + 1]bool
	allocations := testing.AllocsPerRun(1, func() {
		f := brawls[0]
		brawls = brawls[1:]
		for range 3 * brawlLength {
			f.Update(f.decide())
			for i := range f.Events {
				kinds[f.Events[i].Kind] = true
			}
		}
	})
	fixture.Equal(t, "allocations", allocations, 0)
	for _, kind := range []combat.EventKind{combat.ShieldHeld, combat.SectionLost, combat.Killed, combat.Crashed} {
		if !kinds[kind] {
			t.Errorf("the brawl had no event of kind %d, so it proves too little", kind)
		}
	}
}
