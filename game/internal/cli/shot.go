//go:build !js

package cli

import (
	"bytes"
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
	Replay  string `placeholder:"FILE" help:"Draw a moment of this replay."`
	Update  count  `placeholder:"N" help:"Of a replay: the moment after this update."`
	Machine count  `default:"1" placeholder:"N" help:"Of a replay: look from or at this machine. The default is 1, the player's."`
	Camera  string `default:"cockpit" placeholder:"cockpit|chase" help:"Of a replay: the view (default ${default})."`
}

type shotCommand struct {
	Scene string `placeholder:"ID" help:"Draw this scene."`
	moment
	Output string `short:"o" placeholder:"FILE" help:"Write the picture to this file."`
	overwrite
}

func (cmd *shotCommand) Run(c *call) error {
	out := cmd.output(cmd.Output, pngFile)
	if (cmd.Scene == "") == (cmd.Replay == "") || out.path == "" {
		return misuse("shot needs -o, and either --scene or --replay")
	}
	lib, err := c.library()
	if err != nil {
		return err
	}
	if err := out.check(cmd.Replay); err != nil {
		return err
	}
	var frame *render.Frame
	if cmd.Scene != "" {
		frame, err = drawScene(lib, cmd.Scene)
	} else {
		frame, err = cmd.draw(lib)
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

func drawScene(lib *assets.Library, id string) (*render.Frame, error) {
	scenes := screenshots.New(lib)
	id = enum.IndexOf(scenes.IDs()...).Spelling(id)
	if !slices.Contains(scenes.IDs(), id) {
		return nil, misusef("no scene is called %q; \"scrapsiege list scenes\" names them", id)
	}
	return scenes.Draw(id)
}

func (m moment) draw(lib *assets.Library) (*render.Frame, error) {
	camera := slices.Index([]string{watch.Inside: watch.Inside.String(), watch.Chase: watch.Chase.String()}, strings.ToLower(m.Camera))
	if camera < 0 {
		return nil, misusef("no camera is called %q; choose cockpit or chase", m.Camera)
	}
	r, err := readReplay(m.Replay)
	if err != nil {
		return nil, err
	}
	reel, err := watch.NewReel(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.Replay, err)
	}
	if m.Update < count(r.First) || m.Update > count(r.Updates) {
		return nil, misusef("the update is %d; it must be from %d to %d", m.Update, r.First, r.Updates)
	}
	if machines := count(len(reel.Sortie.Actors)); m.Machine < 1 || m.Machine > machines {
		return nil, misusef("the machine is %d; it must be from 1 to %d", m.Machine, machines)
	}
	if err := reel.Seek(int32(m.Update)); err != nil {
		return nil, fmt.Errorf("%s: %w", m.Replay, err)
	}
	keys := input.NewState(new(input.DefaultBindings()))
	show, err := watch.New(lib.ArtWithFallbacks(reel.Sortie), reel.Sortie, reel.Next, cockpit.Preferences{}, keys.Phrase)
	if err != nil {
		return nil, err
	}
	show.Jump(reel, int32(m.Update))
	show.Follow(reel.Sortie.Actors[m.Machine-1])
	show.Use(watch.Camera(camera))
	frame := new(render.Frame)
	show.Draw(frame)
	return frame, nil
}
