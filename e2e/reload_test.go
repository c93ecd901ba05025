//go:build e2e

package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// savedUpdate is the last update in the header of the first slot's suspended mission.
const savedUpdate = `JSON.parse(JSON.parse(localStorage["scrapsiege/save-1.json"]).content.suspended.split("\n")[1]).updates`

func (b *browser) slowDown(times float64) {
	_, err := chromedp.Call(b.tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
	must(b.t, err)
}

// awaitLock presses a key that does nothing, as a gesture, until the battle has the mouse.
func (b *browser) awaitLock() {
	p := player{b.t, b}
	p.await("the pointer lock", func() bool {
		p.tap("Enter")
		return evaluate[bool](b, "document.pointerLockElement !== null")
	})
}

// On a slow machine most frames yield to the page, so the page is mostly left in the middle of one.
func TestReloadingInAFightAlwaysSavesIt(t *testing.T) {
	const reloads = 6
	b := openBrowser(t)
	b.url += "?mission=first-haul"
	b.load().awaitScreen("flight")
	b.awaitLock()
	time.Sleep(4 * time.Second) // so that there is something to offer to resume
	saved := 0
	for i := range reloads {
		b.slowDown(6)
		time.Sleep(time.Second + time.Duration(i)*37*time.Millisecond)
		b.do(chromedp.Navigate("about:blank"))
		b.slowDown(1)
		p := b.load()
		now := evaluate[int](b, savedUpdate)
		if now <= saved {
			t.Errorf("reload %d saved nothing after update %d", i+1, saved)
		}
		saved = now
		p.awaitScreen("dialog")
		p.choose("Resume")
		p.awaitScreen("pause")
		p.choose("Resume")
		p.awaitScreen("flight")
		b.awaitLock()
		time.Sleep(300 * time.Millisecond)
	}
}
