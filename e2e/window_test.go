//go:build e2e

package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// desktop is the game in a window on a display of its own.
type desktop struct {
	t       *testing.T
	env     []string
	home    string
	game    *exec.Cmd
	current atomic.Pointer[string]
}

// start runs a program until the test ends, and returns its lines of output.
func (d *desktop) start(name string, args ...string) (*exec.Cmd, *bufio.Scanner) {
	command := exec.Command(name, args...)
	command.Env = d.env
	if filepath.Base(name) == "scrapsiege" {
		command.Stderr = os.Stderr
	}
	out, err := command.StdoutPipe()
	must(d.t, err)
	must(d.t, command.Start())
	d.t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		_ = command.Wait()
	})
	return command, bufio.NewScanner(out)
}

// openDisplay starts a screen of a size such as 640x480.
func openDisplay(t *testing.T, size string) *desktop {
	d := &desktop{t: t, home: t.TempDir()}
	d.env = append(os.Environ(), "SCRAPSIEGE_TRACE=1", "SCRAPSIEGE_HOME="+d.home)
	// The machine's own sound devices are hidden.
	d.env = append(d.env, "PULSE_SERVER=unix:"+filepath.Join(d.home, "none"), "ALSA_CONFIG_PATH="+os.DevNull)
	d.current.Store(new(""))
	_, display := d.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size+"x24")
	if !display.Scan() {
		t.Fatal("Xvfb did not start")
	}
	d.env = append(d.env, "DISPLAY=:"+display.Text())
	return d
}

func openDesktop(t *testing.T) *desktop {
	d := openDisplay(t, "640x480")
	game, places := d.start(builtProgram(t))
	d.game = game
	go func() {
		for places.Scan() {
			d.current.Store(new(places.Text()))
		}
	}()
	player{t, d}.awaitScreen("title")
	// With no sound device the first window gives way to a second, so the keys are tried until one answers.
	p := player{t, d}
	p.await("the window to answer", func() bool {
		focus := exec.Command("xdotool", "search", "--onlyvisible", "--name", "Scrapsiege", "windowfocus")
		focus.Env = d.env
		before, unfocused := d.place(), focus.Run() != nil
		time.Sleep(time.Second)
		p.tap("ArrowDown")
		time.Sleep(time.Second)
		return !unfocused && !strings.HasSuffix(before, ": ") && d.place() != before
	})
	return d
}

func (d *desktop) run(name string, args ...string) []byte {
	command := exec.Command(name, args...)
	command.Env, command.Stderr = d.env, os.Stderr
	out, err := command.Output()
	must(d.t, err)
	return out
}

var keySymbols = strings.NewReplacer("Enter", "Return", "Arrow", "", "KeyD", "d", "Space", "space")

func (d *desktop) key(code string, down bool) {
	d.run("xdotool", map[bool]string{true: "keydown", false: "keyup"}[down], keySymbols.Replace(code))
}

func (d *desktop) moveMouse(dx int) {
	d.run("xdotool", "mousemove_relative", "--", strconv.Itoa(dx), "0")
}

func (d *desktop) screenshot() []byte { return d.run("import", "-window", "root", "png24:-") }

func (d *desktop) place() string { return *d.current.Load() }

func TestWindow(t *testing.T) {
	t.Parallel()
	p := player{t, openDesktop(t)}
	p.flySortie()
	p.choose("Save and quit")
	p.awaitScreen("title")
	p.continueToDebrief()
}

func TestASignalSuspendsTheMission(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		d := openDesktop(t)
		p := player{t, d}
		p.choose("Instant action")
		p.awaitScreen("instantAction")
		p.choose("Launch")
		p.awaitScreen("flight")
		time.Sleep(2 * time.Second)
		must(t, d.game.Process.Signal(signal))
		must(t, d.game.Wait())
		save, err := os.ReadFile(filepath.Join(d.home, "save-1.json"))
		must(t, err)
		if !regexp.MustCompile(`\\"updates\\":[1-9]`).Match(save) {
			t.Errorf("after %v the save is still that of the launch", signal)
		}
	}
}
