package timestep_test

import (
	"testing"
	"time"

	"scrapsiege/game/internal/timestep"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestTheBeatsAreTheSameHoweverTheTimeIsCut(t *testing.T) {
	const total = 1050 * time.Millisecond
	for _, frames := range []time.Duration{1, 7, 150} {
		c, beats := timestep.Updates(), 0
		for range frames {
			for c.Add(total / frames); c.Step(); {
				beats++
			}
		}
		fixture.Equal(t, "beats", beats, 10)
		fixture.Equal(t, "the blend", c.Blend(), fixed.One/2)
	}
}

func TestHoldingDropsWhatIsDueAndShowsTheLastBeat(t *testing.T) {
	c := timestep.New(30)
	c.Add(time.Second)
	c.DropDue()
	fixture.Equal(t, "a beat is due", c.Step(), false)
	fixture.Equal(t, "the blend", c.Blend(), fixed.One-1)
}
