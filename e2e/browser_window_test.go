//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// pageState is what testdata/probe.js reports.
type pageState struct {
	Loaded                    float64 // when, which tells one load from the next
	Ready, Locked, Fullscreen bool
	Place, Settings, KeyNames string
	Refusals, SoundingBlocks  int
}

var fullscreenOn = regexp.MustCompile(`"fullscreen":\s*true`)

// browserWindow is the game in a browser that has a real window, and real keys. A headless one grants what this refuses.
type browserWindow struct {
	*desktop
	latest atomic.Pointer[pageState]
}

func (b *browserWindow) state() pageState { return *b.latest.Load() }
func (b *browserWindow) place() string    { return b.state().Place }

// firefoxPreferences keep it off the network and out of the way, and let it draw with no graphics card.
const firefoxPreferences = `
user_pref("app.normandy.enabled", false);
user_pref("app.update.enabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.downloads.enabled", false);
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("termsofuse.bypassNotification", true);
user_pref("toolkit.telemetry.enabled", false);
user_pref("dom.storageManager.prompt.testing", true);
user_pref("webgl.force-enabled", true);
`

// openBrowserWindow opens the page on a French keyboard, with a query added to its address.
func openBrowserWindow(t *testing.T, name, query string) *browserWindow {
	b := new(browserWindow)
	b.latest.Store(new(pageState))
	routes := http.NewServeMux()
	routes.HandleFunc("POST /state", func(_ http.ResponseWriter, r *http.Request) {
		var state pageState
		if json.NewDecoder(r.Body).Decode(&state) == nil { // a page that is closing may be cut short
			b.latest.Store(&state)
		}
	})
	routes.Handle("/probe.js", http.FileServer(http.Dir("testdata")))
	address := serveSite(t, routes) + query
	index, err := os.ReadFile(filepath.Join(built, "site", "index.html"))
	must(t, err)
	routes.HandleFunc(sitePath+"{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, strings.Replace(string(index), "</body>", `<script src="/probe.js"></script></body>`, 1))
	})

	b.desktop = openDisplay(t, "640x480")
	b.env = append(b.env, "HOME="+b.home)
	b.run("setxkbmap", "fr")
	b.start("openbox") // without a window manager there is no fullscreen
	if name == "chromium" {
		args := []string{"--user-data-dir=" + b.home, "--no-first-run", "--use-angle=swiftshader", "--password-store=basic", "--test-type", address}
		for _, flag := range chromiumSwitches() {
			args = append(args, "--"+flag)
		}
		b.start(name, args...)
	} else {
		must(t, os.WriteFile(filepath.Join(b.home, "user.js"), []byte(firefoxPreferences), 0o600))
		b.start(name, "--no-remote", "--profile", b.home, address)
	}
	return b
}

// enter gets past the cover of a page that was loaded later than some time, and goes on from the notice about its address.
func (b *browserWindow) enter(p player, after float64) {
	p.await("the start button", func() bool { return b.state().Loaded > after && b.state().Ready })
	p.tap("Enter")
	p.awaitScreen("dialog")
	p.picture("no-such-mission")
	p.choose("Go on")
	p.awaitScreen("title")
}

func (b *browserWindow) awaitFullscreen(p player, why string, on bool) {
	p.Helper()
	defer func() {
		if p.Failed() {
			p.Logf("the page: %+v", b.state())
		}
	}()
	p.await(why, func() bool { return b.state().Fullscreen == on && fullscreenOn.MatchString(b.state().Settings) == on })
}

func (b *browserWindow) checkWheel(p player) {
	b.run("xdotool", "mousemove", "600", "440")
	p.await("a menu", func() bool { return !strings.HasSuffix(p.place(), ": ") })
	time.Sleep(500 * time.Millisecond)
	first := p.place()
	b.run("xdotool", "click", "--repeat", "2", "--delay", "300", "5")
	p.await("the wheel to move the mark", func() bool { return p.place() != first })
	time.Sleep(500 * time.Millisecond)
	for range 2 {
		before := p.place()
		p.tap("ArrowUp")
		p.await("the mark to move", func() bool { return p.place() != before })
	}
	if p.place() != first {
		p.Errorf("two notches down and two keys up went from %q to %q", first, p.place())
	}
}

func (b *browserWindow) checkPointerLock(p player) {
	playing := func() bool { return b.state().Locked && p.place() == "flight: " }
	p.choose("Instant action")
	p.awaitScreen("instantAction")
	p.choose("Launch")
	// On a slow machine, loading outlasts the browser's leave to take the mouse.
	p.await("the battle, or a call for a click", func() bool {
		return playing() || p.place() == "flight: Click to resume" || p.place() == "flight: The browser kept the mouse"
	})
	for _, gesture := range [][]string{{"click", "1"}, {"key", "Return"}} {
		b.run("xdotool", gesture...)
		p.await("the lock", playing)
		time.Sleep(300 * time.Millisecond)
		p.tap("Escape")
		p.awaitScreen("pause")
		p.picture("pause")
		p.tap("Escape")
		p.await("a call for a click", func() bool { return p.place() == "flight: Click to resume" })
	}
	p.picture("click-to-resume")
	b.run("xdotool", "click", "1")
	p.await("the lock", playing)
}

func TestBrowserWindow(t *testing.T) {
	for _, name := range []string{"chromium", "firefox-esr"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := openBrowserWindow(t, name, "?mission=nope")
			p := player{t, b}
			b.enter(p, 0)
			b.checkWheel(p)
			b.run("xdotool", "key", "z")
			p.await("Z and W to change places", func() bool { return b.state().KeyNames == "zw" })
			b.checkPointerLock(p)
			if name == "chromium" { // Firefox plays nothing without a sound device
				p.await("sound through the worklet", func() bool { return b.state().SoundingBlocks > 20 })
			}
			p.tap("Escape")
			p.awaitScreen("pause")

			p.tap("F11")
			b.awaitFullscreen(p, "F11 to turn the setting on", true)
			p.tap("F11")
			b.awaitFullscreen(p, "F11 to turn the setting off", false)
			p.choose("Settings")
			p.awaitScreen("options")
			p.choose("Fullscreen")
			b.awaitFullscreen(p, "the setting to fill the screen", true)
			before := b.state()
			b.run("xdotool", "key", "ctrl+r")
			b.enter(p, before.Loaded)
			b.awaitFullscreen(p, "the saved fullscreen", true)
			p.tap("Escape")
			b.awaitFullscreen(p, "Esc to turn the setting off", false)

			b.run("xdotool", "key", "ctrl+l")
			p.await("Ctrl+L to go to the address bar", func() bool { return !b.state().Ready })
			if after := b.state(); before.Refusals+after.Refusals > 0 || after.KeyNames != "zw" {
				t.Errorf("the browser refused %d requests, and after a reload W and Z are %q", before.Refusals+after.Refusals, after.KeyNames)
			}
		})
	}
}
