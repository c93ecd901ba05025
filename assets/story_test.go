package assets

import (
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"scrapsiege/internal/art/storyart"
	"scrapsiege/render"
)

func storyLibrary(t testing.TB) *loader {
	t.Helper()
	l := newLoader(newSource(nil, ""))
	l.loadFiles()
	if err := l.source.sorted().Err(); err != nil {
		t.Fatal(err)
	}
	return l
}

// portraitPixels draws a portrait at 10, 20 on a frame filled with an ink that it cannot use.
func portraitPixels(p *storyart.Portrait, talking bool, seconds float32) *render.Frame {
	f := new(render.Frame)
	f.Fill(render.Bounds(), render.Sky.At(0))
	p.Draw(f, 10, 20, talking, seconds)
	return f
}

func TestPortraitsFillTheirSquareInRampsThatNeverChange(t *testing.T) {
	environmentRamps := []render.Ramp{render.Sky, render.Haze, render.Ground, render.Rock}
	square := render.Box(10, 20, storyart.PortraitSize, storyart.PortraitSize)
	for name, p := range storyLibrary(t).Story.portraits {
		for y, row := range portraitPixels(p, true, 0).Pix {
			for x, ink := range row {
				if image.Pt(x, y).In(square) == slices.Contains(environmentRamps, ink.Ramp()) {
					t.Fatalf("%s: the pixel at %d, %d is on the ramp %v", name, x, y, ink.Ramp())
				}
			}
		}
	}
}

func TestFacesTalkAndBlink(t *testing.T) {
	for name, p := range storyLibrary(t).Story.portraits {
		rest := portraitPixels(p, false, 0)
		if portraitPixels(p, true, 0).Pix == rest.Pix {
			t.Errorf("%s does not move its mouth", name)
		}
		const glances = 80
		blinks := 0
		for i := range glances {
			if portraitPixels(p, false, float32(i)/10).Pix != rest.Pix {
				blinks++
			}
		}
		if p.Static == 0 && (blinks == 0 || blinks > glances/8) {
			t.Errorf("%s has its eyes shut at %d of %d glances", name, blinks, glances)
		}
	}
}

func TestPortraitsAreFoundByNameInAnyCase(t *testing.T) {
	l := storyLibrary(t)
	stranger := l.Story.Portrait("A foreman")
	if stranger == nil || l.Story.Portrait("") != stranger {
		t.Fatal("unknown speakers should share the stranger's portrait")
	}
	names := []string{"OKORO", "halloran", "Quill", "The Tally"}
	for _, voice := range l.Generator.Parts.Voices {
		names = append(names, voice.Name)
	}
	for _, name := range names {
		if l.Story.Portrait(name) == stranger {
			t.Errorf("%s has no portrait", name)
		}
	}
}

func TestFaultyStoryArtIsRefused(t *testing.T) {
	l := storyLibrary(t)
	edited := func(file, old, replacement string) map[string]string {
		text, err := builtIn.ReadFile(file)
		if err != nil || !strings.Contains(string(text), old) {
			t.Fatalf("%s lacks %q: %v", file, old, err)
		}
		return map[string]string{file: strings.Replace(string(text), old, replacement, 1)}
	}
	sprite := func(text string) map[string]string { return map[string]string{"sprites/x.toml": text} }
	const scene, face, continent = "tableaux/opening-fleet.toml", "portraits/stranger.toml", "maps/continent.toml"
	for want, files := range map[string]map[string]string{
		"changes colour with":    sprite(`inks = { sky = "a" }`),
		"has only 12 entries":    sprite(`inks = { red = "abcdefghijklm" }`),
		"stands for two inks":    sprite(`inks = { red = "a", blue = "a" }`),
		"the number of frames":   sprite(``),
		"has no pixels":          sprite(`frames = [""]`),
		"is not among the inks":  sprite(`frames = ["z"]`),
		"row 2 is 1 wide":        sprite(`frames = [".. ."]`),
		"must be 40 by 40":       {"portraits/x.toml": "face = 'a'\ninks = { red = 'a' }"},
		"has a clear pixel":      edited(face, "\nb", "\n."),
		"talk 1: its column":     edited(face, "[15, 21]", "[35, 21]"),
		"no environment is":      edited(scene, "desert-dusk", "moon"),
		"no chassis is":          edited(scene, "warden", "walrus"),
		"no model is":            edited(scene, "fleet-ship", "barge"),
		"mounts to fire":         edited(scene, "fire = [0, 1]", "fire = [8]"),
		"camera: seconds":        edited(scene, "seconds = 45", "seconds = 0"),
		"no sprite is":           edited("tableaux/opening-yard.toml", "crew-foreman", "cat"),
		"a region's radius":      edited(continent, "heart = [160, 70, 17]", "heart = [160, 70, 0]"),
		"number of points in a ": edited(continent, "rivers = [", "rivers = [[],"),
	} {
		l.source = modSource(files)
		file := filepath.Join("mod", slices.Collect(maps.Keys(files))[0])
		l.loadStoryArt()
		if err := l.source.sorted().Err(); err == nil || !strings.HasPrefix(err.Error(), file) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s and %q", err, file, want)
		}
	}
}

func BenchmarkLoadStoryArt(b *testing.B) {
	l := assemble(newSource(nil, ""))
	for b.Loop() {
		l.loadStoryArt()
	}
}
