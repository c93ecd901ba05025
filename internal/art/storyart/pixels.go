package storyart

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"scrapsiege/render"
)

// Inks is the key to a picture drawn as text. For each ramp it gives a letter
// to every entry, darkest first, with a dot for those that go unused.
type Inks map[string]string

const (
	blank = '.'
	// unpaintedRamp, which no picture may use, lends its first ink to mark a clear pixel.
	unpaintedRamp = render.Sky
)

// environmentRamps are those that an environment recolours.
var environmentRamps = []render.Ramp{render.Sky, render.Haze, render.Ground, render.Rock}

func (k Inks) letters() (map[rune]render.Ink, error) {
	letters := map[rune]render.Ink{blank: unpaintedRamp.At(0)}
	for _, name := range slices.Sorted(maps.Keys(k)) {
		var ramp render.Ramp
		if err := ramp.UnmarshalText([]byte(name)); err != nil {
			return nil, err
		}
		if slices.Contains(environmentRamps, ramp) {
			return nil, fmt.Errorf("the ramp %q changes colour with the environment", name)
		}
		for i, letter := range []rune(k[name]) {
			if entries := int(ramp.At(1)-ramp.At(0)) + 1; i >= entries {
				return nil, fmt.Errorf("the ramp %q has only %d entries", name, entries)
			}
			if letter == blank {
				continue
			}
			if _, taken := letters[letter]; taken {
				return nil, fmt.Errorf("the letter %q stands for two inks", letter)
			}
			letters[letter] = ramp.At(0).Shifted(i)
		}
	}
	return letters, nil
}

// pixels is a rectangle of inks, row by row. It is never empty.
type pixels [][]render.Ink

func parsePixels(text string, letters map[rune]render.Ink) (pixels, error) {
	var rows pixels
	for y, line := range strings.Fields(text) {
		row := make([]render.Ink, 0, len(line))
		for _, letter := range line {
			ink, ok := letters[letter]
			if !ok {
				return nil, fmt.Errorf("row %d: the letter %q is not among the inks", y+1, letter)
			}
			row = append(row, ink)
		}
		rows = append(rows, row)
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d is %d wide, but the first is %d", y+1, len(row), len(rows[0]))
		}
	}
	if len(rows) == 0 {
		return nil, errors.New("it has no pixels")
	}
	return rows, nil
}

func (p pixels) size() image.Point { return image.Pt(len(p[0]), len(p)) }

// draw paints the picture with its top left corner at a point.
func (p pixels) draw(f *render.Frame, at image.Point, mirrored bool) {
	unpainted := unpaintedRamp.At(0)
	for y, row := range p {
		for x, ink := range row {
			if mirrored {
				x = len(row) - 1 - x
			}
			if ink != unpainted {
				f.Set(at.X+x, at.Y+y, ink)
			}
		}
	}
}
