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

// Model returns a model, which is read and baked the first time that it is asked for.
func (l *Library) Model(id string) (kit.Model, error) {
	return cached(l.models, id, func() (kit.Model, error) { return l.buildModel(id, l.kit.Build) })
}

func (l *Library) buildModel(id string, build func(*kit.Recipe) (kit.Model, error)) (kit.Model, error) {
	recipe, err := read[kit.Recipe](l.source, "models", id)
	if err != nil {
		return nil, err
	}
	model, err := build(recipe)
	return model, l.source.blame("models", id, err)
}

// cached returns cache[id], making it first if need be.
func cached[T any](cache map[string]T, id string, build func() (T, error)) (T, error) {
	value, ok := cache[id]
	if ok {
		return value, nil
	}
	value, err := build()
	if err == nil {
		cache[id] = value
	}
	return value, err
}
