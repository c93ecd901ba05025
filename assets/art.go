package assets

import (
	"fmt"
	"maps"

	"scrapsiege/internal/kit"
	"scrapsiege/render"
)

func (l *Library) loadPalette() error {
	ramps, err := read[map[string][]render.Colour](l.source, ".", "palette")
	if err != nil {
		return err
	}
	for r := range render.RampCount {
		keys := (*ramps)[r.String()]
		if len(keys) < 2 {
			return l.source.blame(".", "palette", fmt.Errorf("the ramp %q needs two or more colours", r))
		}
		l.Palette.SetRamp(r, keys)
	}
	return nil
}

func (l *Library) loadFonts() (err error) {
	if l.Small, err = l.font("small"); err == nil {
		l.Large, err = l.font("large")
	}
	return err
}

func (l *Library) font(id string) (*render.Font, error) {
	file, err := read[struct {
		Height int      `toml:"height"`
		Blocks []string `toml:"blocks"`
	}](l.source, "fonts", id)
	if err != nil {
		return nil, err
	}
	font, err := render.ParseFont(file.Height, file.Blocks)
	return font, l.source.blame("fonts", id, err)
}

func (l *Library) loadKit() error {
	l.kit = kit.Kit{Paints: map[string]*kit.Paint{}, Stencil: l.Small}
	_, err := readAll(l.source, "paints", func(_ string, paints *map[string]*kit.Paint) error {
		for name := range *paints {
			if l.kit.Paints[name] != nil {
				return fmt.Errorf("the paint %q is also in another file", name)
			}
		}
		maps.Copy(l.kit.Paints, *paints)
		return nil
	})
	if err == nil {
		l.kit.Shared, err = readAll[kit.Recipe](l.source, "kit", nil)
	}
	return err
}
