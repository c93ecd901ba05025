package benchbattle_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/internal/testutil/benchbattle"
	"scrapsiege/internal/testutil/fixture"
)

func stage(t testing.TB, machines int) *benchbattle.Melee {
	t.Helper()
	lib := fixture.Library(t)
	return benchbattle.New(lib.Rules, lib.Tactics, lib.ChassisList(), machines, 1)
}

func TestTheFightStaysThickForItsSpan(t *testing.T) {
	m, shots, standing := stage(t, 32), 0, 0
	for range benchbattle.Span {
		m.Update()
		for _, e := range m.Events {
			if e.Kind == combat.Fired {
				shots++
			}
		}
	}
	for _, a := range m.Actors {
		if a.Able() {
			standing++
		}
	}
	if shots < 2*benchbattle.Span || standing < 24 {
		t.Errorf("%d shots were fired, and %d of 32 machines stand", shots, standing)
	}
}

func TestAnUpdateAllocatesNothing(t *testing.T) {
	m := stage(t, 32)
	span := func() {
		for range benchbattle.Span {
			m.Update()
		}
	}
	if allocations := testing.AllocsPerRun(1, span); allocations > 0 {
		t.Errorf("%v allocations in %d updates", allocations, benchbattle.Span)
	}
}

func BenchmarkUpdate(b *testing.B) {
	for _, machines := range []int{32, 320} {
		b.Run(fmt.Sprint(machines), func(b *testing.B) {
			b.ReportAllocs()
			var m *benchbattle.Melee
			for i := 0; b.Loop(); i++ {
				if i%benchbattle.Span == 0 {
					b.StopTimer()
					m = stage(b, machines)
					b.StartTimer()
				}
				m.Update()
			}
		})
	}
}
