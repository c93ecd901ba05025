package assets

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"scrapsiege/internal/check"
	"scrapsiege/internal/geom"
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
		if rows = append(rows, row); len(row) != len(rows[0]) {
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

// Sprite is a small looping picture, for people, who are too small for polygons. It is drawn facing right.
type Sprite struct {
	Inks   Inks     `toml:"inks"`
	Rate   float32  `toml:"rate"` // frames a second
	Frames []string `toml:"frames"`

	frames []pixels
}

func (s *Sprite) prepare() error {
	letters, err := s.Inks.letters()
	if err != nil {
		return check.In("inks", err)
	}
	var faults check.List
	check.Range(&faults, "rate", s.Rate, 0, 60)
	check.Range(&faults, "the number of frames", len(s.Frames), 1, 64)
	for i, text := range s.Frames {
		frame, err := parsePixels(text, letters)
		faults.Part(fmt.Sprintf("frame %d", i+1), err)
		s.frames = append(s.frames, frame)
	}
	return faults.Err()
}

// Draw stands the sprite on a point, which is under the middle of its lowest row.
func (s *Sprite) Draw(f *render.Frame, foot image.Point, facingLeft bool, seconds float32) {
	frame := s.frames[cycle(seconds*s.Rate, len(s.frames))]
	size := frame.size()
	frame.draw(f, foot.Sub(image.Pt(size.X/2, size.Y)), facingLeft)
}

// cycle returns which of n things, taken in turn for ever, a count has reached.
func cycle(count float32, n int) int { return (geom.Floor(count)%n + n) % n }
