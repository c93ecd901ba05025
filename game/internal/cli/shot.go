package cli

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/screenshots"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/internal/data/enum"
	"scrapsiege/render"
)

// moment is a picture's place in a replay.
type moment struct {
	file            string
	update, machine int
	camera          string
}

func defineShot(flags *flag.FlagSet) func(*call) error {
	at := moment{machine: 1}
	id := flags.String("scene", "", "draw the scene `ID`")
	flags.StringVar(&at.file, "replay", "", "draw a moment of the replay `FILE`")
	defineCount(flags, &at.update, "update", "of a replay: the moment after update `N`")
	defineCount(flags, &at.machine, "machine", "of a replay: look from or at machine `N`; 1 is the player's")
	flags.StringVar(&at.camera, "camera", watch.Inside.String(), "of a replay: `cockpit|chase`")
	out := defineOutput(flags, "o", pngFile, "write the picture to `FILE`")
	return func(c *call) error {
		if (*id == "") == (at.file == "") || out.path == "" {
			return misuse("shot needs -o, and either --scene or --replay")
		}
		lib, err := c.library()
		if err != nil {
			return err
		}
		if err := out.check(at.file); err != nil {
			return err
		}
		var frame *render.Frame
		if *id != "" {
			frame, err = drawScene(lib, *id)
		} else {
			frame, err = at.draw(lib)
		}
		if err != nil {
			return err
		}
		var picture bytes.Buffer
		if err := png.Encode(&picture, frame.Image()); err != nil {
			return err
		}
		if err := out.write(picture.Bytes()); err != nil {
			return err
		}
		return answer(c, map[string]string{"file": out.path}, row{"Wrote " + out.path})
	}
}

func drawScene(lib *assets.Library, id string) (*render.Frame, error) {
	scenes := screenshots.New(lib)
	id = enum.IndexOf(scenes.IDs()...).Spelling(id)
	if !slices.Contains(scenes.IDs(), id) {
		return nil, misusef("no scene is called %q; \"scrapsiege list scenes\" names them", id)
	}
	return scenes.Draw(id)
}

func (m moment) draw(lib *assets.Library) (*render.Frame, error) {
	camera := slices.Index([]string{watch.Inside: watch.Inside.String(), watch.Chase: watch.Chase.String()}, strings.ToLower(m.camera))
	if camera < 0 {
		return nil, misusef("no camera is called %q; choose cockpit or chase", m.camera)
	}
	r, err := readReplay(m.file)
	if err != nil {
		return nil, err
	}
	reel, err := watch.NewReel(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.file, err)
	}
	if m.update < int(r.First) || m.update > int(r.Updates) {
		return nil, misusef("the update is %d; it must be from %d to %d", m.update, r.First, r.Updates)
	}
	if count := len(reel.Sortie.Actors); m.machine < 1 || m.machine > count {
		return nil, misusef("the machine is %d; it must be from 1 to %d", m.machine, count)
	}
	if err := reel.Seek(int32(m.update)); err != nil {
		return nil, fmt.Errorf("%s: %w", m.file, err)
	}
	keys := input.NewState(new(input.DefaultBindings()))
	show, err := watch.New(lib.ArtWithFallbacks(reel.Sortie), reel.Sortie, reel.Next, cockpit.Preferences{}, keys.Phrase)
	if err != nil {
		return nil, err
	}
	show.Jump(reel, int32(m.update))
	show.Follow(reel.Sortie.Actors[m.machine-1])
	show.Use(watch.Camera(camera))
	frame := new(render.Frame)
	show.Draw(frame)
	return frame, nil
}
