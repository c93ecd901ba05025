//go:build !js

package cli

import (
	"flag"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/screenshots"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui/cutscene"
	"scrapsiege/render"
)

const brawl = "missions/brawl.toml"

// sample is a data file, and a scene that shows it if the brawl does not.
type sample struct{ file, scene string }

// samples has a file of each kind.
var samples = []sample{
	{brawl, ""}, {"chassis/tinker.toml", "chassis-tinker"}, {"chassis/shrike.toml", ""}, {"chassis/hauler.toml", ""},
	{"chassis/picket.toml", ""}, {"weapons/missile-6.toml", ""}, {"weapons/emp.toml", ""}, {"weapons/elf.toml", ""},
	{"weapons/atc-50.toml", ""}, {"rules.toml", ""}, {"models/tinker.toml", ""}, {"models/rocket.toml", ""},
	{"kit/company-headlamp.toml", ""}, {"paints/company.toml", ""}, {"scenery/ridge.toml", ""}, {"terrains/desert.toml", "env-desert-dusk-dust"},
	{"cockpits/medium.toml", ""}, {"panels/console.toml", "screen-briefing"}, {"fonts/small.toml", "screen-briefing"},
	{"fonts/large.toml", "screen-title"}, {"palette.toml", "screen-title"}, {"voices/brandt.toml", ""}, {"sounds/weapons.toml", ""},
	{"music/title.toml", ""}, {"campaign.toml", "screen-war-room"}, {"maps/continent.toml", "screen-war-room"},
	{"tableaux/opening-yard.toml", ""}, {"sprites/crew-foreman.toml", ""}, {"portraits/brandt.toml", ""},
}

// text returns the sample as it is before any change.
func (s sample) text(t testing.TB) string {
	t.Helper()
	path := "../../../assets/" + s.file
	if s.file == brawl {
		path = "testdata/brawl.toml"
	}
	return textOf(t, path)
}

// mod makes a folder that holds the brawl, and other text for the sample.
func (s sample) mod(t testing.TB, text string) string {
	t.Helper()
	files := map[string]string{brawl: samples[0].text(t)}
	files[s.file] = text
	return folderOf(t, files)
}

// play fights the brawl for a while, drawing it and making its sound, and then draws the sample's scene.
func (s sample) play(t testing.TB, lib *assets.Library) {
	t.Helper()
	sortie := lib.Start(lib.Missions["brawl"], mission.Options{Seed: 1, Difficulty: combat.Normal})
	pilot, err := play.New(&lib.Art, sortie, settings.Default(), func(text string) string { return text })
	must(t, err)
	pilot.Pilot = sortie.Autopilot(mission.LegsPilot).Decide
	frame, ears := new(render.Frame), sound.New(&lib.Sounds, lib.Weapons)
	ears.Music(sound.Title)
	_, err = io.CopyN(io.Discard, ears, 10*sound.UpdateBytes)
	must(t, err)
	ears.Enter(sortie, pilot.Cockpit)
	for i := range 400 {
		pilot.Play(50 * time.Millisecond)
		ears.Observe()
		if i%20 == 0 {
			pilot.Draw(frame)
			_, err = io.CopyN(io.Discard, ears, sound.UpdateBytes)
			must(t, err)
		}
	}
	lib.Story.Portrait("Brandt").Draw(frame, 0, 0, true, 3)
	lib.Story.Sprites["crew-foreman"].Draw(frame, render.Bounds().Max.Div(2), true, 3)
	if s.file == "tableaux/opening-yard.toml" {
		story, err := cutscene.New(lib.World, &lib.Story, lib.Catalogue, "opening-yard")
		must(t, err)
		story.Play(3 * time.Second)
		story.Draw(frame)
	}
	if s.scene != "" {
		_, err = screenshots.New(lib).Draw(s.scene)
		must(t, err)
	}
}

var modTrials = flag.Int("mod-trials", 6, "how many mods with one figure changed to load and play")

// figure matches a number that stands as a value.
var figure = regexp.MustCompile(`[=,\[] ?-?\d[\d_.]*`)

// Loading and playing are too slow to fuzz, so FuzzModFile in package assets stops at the checks.
func TestAModThatLoadsCanBePlayedDrawnAndHeard(t *testing.T) {
	try := func(s sample, text string) {
		lib, err := assets.Load(s.mod(t, text))
		if err == nil {
			s.play(t, lib)
		}
	}
	for file, text := range map[string]string{"panels/console.toml": "", "fonts/small.toml": "height = 16", "models/tinker.toml": ""} {
		try(samples[slices.IndexFunc(samples, func(s sample) bool { return s.file == file })], text)
	}
	played, dice := 0, rand.New(rand.NewPCG(1, 1))
	extremes := strings.Fields("0 1 -1 2 255 32767 -32768 1000000 1000000000 0.001 nan")
	for range *modTrials {
		s := samples[dice.IntN(len(samples))]
		text := s.text(t)
		if figures := figure.FindAllStringIndex(text, -1); len(figures) > 0 {
			span, with := figures[dice.IntN(len(figures))], extremes[dice.IntN(len(extremes))]
			t.Logf("%s, with %s at byte %d", s.file, with, span[0]+1)
			text = text[:span[0]+1] + with + text[span[1]:]
		}
		problems, err := assets.Check(s.mod(t, text)) // which also finds the faults that Load leaves until later
		must(t, err)
		if problems.Err() == nil {
			try(s, text)
			played++
		}
	}
	if played == 0 {
		t.Error("no changed mod loaded, so none was played")
	}
}
