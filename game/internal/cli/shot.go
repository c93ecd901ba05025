package cli

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"slices"

	"scrapsiege/game/internal/gallery"
)

func defineShot(flags *flag.FlagSet) func(*call) error {
	id := flags.String("scene", "", "draw the scene `ID`")
	out := flags.String("o", "", "write the picture to `FILE`")
	return func(c *call) error {
		if *id == "" || *out == "" {
			return misuse("shot needs --scene and -o")
		}
		lib, err := c.library()
		if err != nil {
			return err
		}
		scenes := gallery.New(lib)
		if !slices.Contains(scenes.IDs(), *id) {
			return misusef("no scene is called %q; \"scrapsiege list scenes\" names them", *id)
		}
		frame, err := scenes.Draw(*id)
		if err != nil {
			return err
		}
		var picture bytes.Buffer
		if err := png.Encode(&picture, frame.Image()); err != nil {
			return err
		}
		if err := os.WriteFile(*out, picture.Bytes(), 0o666); err != nil {
			return err
		}
		return answer(c, map[string]string{"file": *out}, "Wrote "+*out)
	}
}
