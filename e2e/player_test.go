//go:build e2e

package e2e

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// controls are a running game's keyboard, mouse and screen. Keys have their W3C codes.
type controls interface {
	key(code string, down bool)
	moveMouse(dx int)
	screenshot() []byte
	place() string // "screen: marked item"
}

type player struct {
	*testing.T
	controls
}

// patience is long because these tests share slow machines.
const patience = 60 * time.Second

func (p player) await(what string, done func() bool) {
	p.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.picture("timeout")
			p.Fatalf("gave up waiting for %s, at %q", what, p.place())
		}
	}
}

func (p player) tap(code string) {
	p.key(code, true)
	time.Sleep(40 * time.Millisecond)
	p.key(code, false)
}

// tapOnce gives a slow game time to answer, so that a key is not pressed twice for one
// screen. The place may stay the same, as when one notice follows another.
func (p player) tapOnce(code string) {
	before, deadline := p.place(), time.Now().Add(5*time.Second)
	p.tap(code)
	p.await("an answer to "+code, func() bool { return p.place() != before || time.Now().After(deadline) })
}

func (p player) awaitScreen(name string) {
	p.Helper()
	p.await("the screen "+name, func() bool { return strings.HasPrefix(p.place(), name+":") })
}

// choose moves down a menu to an item, and picks it.
func (p player) choose(label string) {
	p.Helper()
	p.await("a menu", func() bool { return !strings.HasSuffix(p.place(), ": ") })
	p.await("the item "+label, func() bool {
		before := p.place()
		if strings.HasSuffix(before, ": "+label) {
			return true
		}
		p.tap("ArrowDown")
		p.await("the mark to move", func() bool { return p.place() != before })
		return false
	})
	p.tap("Enter")
}

// picture takes a screenshot, and keeps it if E2E_PICTURES names a folder.
func (p player) picture(name string) image.Image {
	p.Helper()
	file := p.screenshot()
	if folder := os.Getenv("E2E_PICTURES"); folder != "" {
		must(p.T, os.WriteFile(filepath.Join(folder, filepath.Base(p.Name())+"-"+name+".png"), file, 0o666))
	}
	picture, err := png.Decode(bytes.NewReader(file))
	must(p.T, err)
	return picture
}

// changed returns the share of the pixels in the middle of the canopy that differ between two pictures.
func changed(a, b image.Image) float64 {
	size, differing, all := a.Bounds().Size(), 0, 0
	for y := size.Y * 35 / 100; y < size.Y*60/100; y++ {
		for x := size.X * 30 / 100; x < size.X*70/100; x++ {
			all++
			if a.At(x, y) != b.At(x, y) {
				differing++
			}
		}
	}
	return float64(differing) / float64(all)
}

// answers checks that the view, which is nearly still, sweeps once something is done.
func (p player) answers(name string, do func()) {
	p.Helper()
	var before image.Image
	p.await("a still view", func() bool {
		earlier := p.picture(name + "-before")
		time.Sleep(300 * time.Millisecond)
		before = p.picture(name + "-before")
		return changed(earlier, before) < .15
	})
	do()
	p.await("the view to answer "+name, func() bool { return changed(before, p.picture(name)) > .5 })
}

// flySortie goes from the title into a campaign's first mission, tries the keys and the mouse, and pauses.
func (p player) flySortie() {
	p.awaitScreen("title")
	p.picture("title")
	p.signOn()
	p.tap("Enter")
	p.awaitScreen("orders")
	p.choose("Launch")
	p.awaitScreen("flight")
	p.key("Space", true)
	time.Sleep(3 * time.Second) // the cockpit powers up
	p.picture("firing")
	p.key("Space", false)

	p.answers("turning", func() {
		p.key("KeyD", true)
		time.Sleep(time.Second)
		p.key("KeyD", false)
	})
	p.answers("aiming", func() {
		for range 10 {
			p.moveMouse(-25)
			time.Sleep(50 * time.Millisecond)
		}
	})
	p.tap("Escape")
	p.awaitScreen("pause")
	p.picture("pause")
}

// signOn starts a campaign, and skips its opening. It dismisses any notices, and returns how many there were.
func (p player) signOn() (notices int) {
	dismiss := func() {
		for time.Sleep(300 * time.Millisecond); strings.HasPrefix(p.place(), "dialog:"); time.Sleep(300 * time.Millisecond) {
			p.picture("notice")
			p.tapOnce("Enter")
			notices++
		}
	}
	dismiss()
	p.choose("New campaign")
	p.awaitScreen("enlistment")
	p.choose("Sign on")
	p.await("the war room", func() bool {
		dismiss()
		if strings.HasPrefix(p.place(), "story:") {
			p.tapOnce("Escape")
		}
		return strings.HasPrefix(p.place(), "warRoom:") && !strings.HasSuffix(p.place(), ": ")
	})
	return notices
}

// continueToDebrief picks up the sortie that flySortie left, and gives it up.
func (p player) continueToDebrief() {
	p.choose("Continue")
	p.awaitScreen("pause")
	p.picture("resumed")
	p.choose("Withdraw")
	p.awaitScreen("dialog")
	p.choose("Withdraw")
	p.awaitScreen("debrief")
	p.picture("debrief")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
