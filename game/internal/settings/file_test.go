package settings

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scrapsiege/game/internal/input"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

func load(t *testing.T, store saves.Store) *File {
	t.Helper()
	file, err := Load(store)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func change(t *testing.T, file *File, edit func(*Settings)) {
	t.Helper()
	edit(file.Settings)
	if err := file.Save(); err != nil {
		t.Error(err)
	}
}

func requireSettings(t *testing.T, got, want *Settings) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the settings differ (-want +got):\n%s", diff)
	}
}

func TestTheFirstReleasesSettingsOpenWhole(t *testing.T) {
	released := fixture.Released(t, "release-1/settings.json")
	file, want := load(t, saves.Memory{fileName: released}), Default()
	want.Difficulty, want.Sensitivity, want.Volumes.Music, want.ReduceShake, want.ColourBlind = 2, 10, 7, true, true
	requireSettings(t, file.Settings, want)
}

func TestCopiesThatSaveInTheSameInstantLoseNoSetting(t *testing.T) {
	steer := func(edit func(*input.AxisBinding)) func(*Settings) {
		return func(s *Settings) {
			axis := s.Bindings.Axes[input.Steer]
			edit(&axis)
			s.Bindings.Axes[input.Steer] = axis
		}
	}
	home, want, start := t.TempDir(), Default(), make(chan struct{})
	var copies sync.WaitGroup
	for _, edit := range []func(*Settings){
		func(s *Settings) { s.Sensitivity = 3 },
		func(s *Settings) { s.ColourBlind = true },
		func(s *Settings) { s.Volumes.Music = 0 },
		func(s *Settings) { s.Volumes.Radio = 1 },
		func(s *Settings) { s.Bindings.Bind(input.Stop, "key:Backquote") },
		func(s *Settings) { s.Bindings.Bind(input.Stop, "mouse:Back") },
		func(s *Settings) { s.Bindings.Unbind(input.Stop, input.PadColumn) },
		steer(func(a *input.AxisBinding) { a.Invert = true }),
		steer(func(a *input.AxisBinding) { a.DeadZone = 5 }),
		func(*Settings) {},
	} {
		edit(want)
		file := load(t, saves.Open(home))
		copies.Go(func() {
			<-start
			change(t, file, edit)
		})
	}
	close(start)
	copies.Wait()
	requireSettings(t, load(t, saves.Open(home)).Settings, want)
}

func TestTheLaterChangeToOneSettingWinsAndIsWrittenOnlyOnce(t *testing.T) {
	store := saves.Memory{}
	first, second := load(t, store), load(t, store)
	change(t, first, func(s *Settings) { s.Sensitivity = 3; s.Bindings.Bind(input.Stop, "key:F1") })
	change(t, second, func(s *Settings) { s.Sensitivity = 4; s.Bindings.Bind(input.Stop, "key:F2") })
	change(t, first, func(s *Settings) { s.Fullscreen = true })
	got := load(t, store)
	fixture.Equal(t, "settings", fmt.Sprint(got.Sensitivity, got.Bindings.Buttons[input.Stop], got.Fullscreen), "4 [key:F2 pad:B] true")
}

func TestAChangeThatCouldNotBeSavedGoesWithTheNext(t *testing.T) {
	store := saves.Memory{}
	change(t, load(t, store), func(*Settings) {})
	file := load(t, fullDisk{store})
	file.Sensitivity = 3
	if file.Save() == nil {
		t.Error("a full disk was not reported")
	}
	file.store = store
	change(t, file, func(s *Settings) { s.Fullscreen = true })
	requireSettings(t, load(t, store).Settings, file.Settings)
}

func TestANewerFileIsUsedAsFarAsItCanBeAndLeftAlone(t *testing.T) {
	newer := []byte(`{"version": 2, "sensitivity": 99, "fullscreen": "borderless", "invert_mouse": true, "volumes": {"music": 1, "radio": {"left": 2}, "rain": 3}}`)
	store := saves.Memory{}
	earlier := load(t, store)
	store[fileName] = bytes.Clone(newer)
	file, err := Load(store)
	if !errors.Is(err, saves.ErrNewer) || strings.Contains(err.Error(), "damaged") {
		t.Errorf("the notice is %v", err)
	}
	want := Default()
	want.InvertMouse, want.Volumes.Music = true, 1
	requireSettings(t, file.Settings, want)
	for _, f := range []*File{file, earlier} {
		f.Sensitivity = 2
		if err := f.Save(); !errors.Is(err, saves.ErrNewer) || len(store) != 1 || !bytes.Equal(store[fileName], newer) {
			t.Errorf("saving gave %v, and left %q", err, store)
		}
	}
}

func TestUnknownKeysAreToldAndKeptAtAnyDepth(t *testing.T) {
	store := saves.Memory{fileName: []byte(`{"sensitivty": 15, "Invert_Mouse": true,
		"volumes": {"musik": 0},
		"bindings": {"buttons": {"jump": ["key:J"]},
			"axes": {"steer": {"curve": {"points": [12345678901234567890]}}}}}`)}
	_, unknown, _ := Parse(store[fileName])
	fixture.Equal(t, "unknown keys", unknown, []UnknownKey{
		{"sensitivty", 1, "sensitivity"}, {"volumes.musik", 2, "music"}, {"bindings.buttons.jump", 3, ""}, {"bindings.axes.steer.curve", 4, ""},
	})
	file, notice := Load(store)
	if text := fmt.Sprint(notice); !strings.Contains(text, `settings.json: the key "sensitivty" is unknown (did you mean "sensitivity"?)`) || !strings.Contains(text, "the rest") {
		t.Errorf("the notice is %s", text)
	}
	if !file.InvertMouse {
		t.Error("a key in other capitals was ignored")
	}
	change(t, file, func(s *Settings) { s.InvertMouse, s.Volumes.Music = false, 2 })
	got, kept, err := Parse(store[fileName])
	want := Default()
	want.Volumes.Music = 2
	requireSettings(t, got, want)
	if len(kept) != len(unknown) || err != nil || len(store) != 1 || !bytes.Contains(store[fileName], []byte("12345678901234567890")) {
		t.Errorf("with error %v the store holds %s", err, store)
	}
}
