package pageyield

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestLongWorkLetsThePageRunAndAShortFrameDoesNot(t *testing.T) {
	t.Cleanup(func() { Begin(nil) })
	synctest.Test(t, func(t *testing.T) {
		for work, want := range map[int]int{5: 0, 120: 17} {
			pauses := 0
			Begin(func() { pauses++ })
			for range work {
				time.Sleep(time.Millisecond)
				Yield()
			}
			if pauses != want {
				t.Errorf("%d ms of work paused %d times, want %d", work, pauses, want)
			}
		}
	})
}
