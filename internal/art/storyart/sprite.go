package storyart

import (
	"fmt"
	"image"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Sprite is a small looping picture, for people, who are too small for polygons. It is drawn facing right.
type Sprite struct {
	Inks   Inks     `toml:"inks"`
	Rate   float32  `toml:"rate"` // frames a second
	Frames []string `toml:"frames"`

	frames []pixels
}

// Prepare checks a sprite and reads its pixels.
func (s *Sprite) Prepare() error {
	letters, err := s.Inks.letters()
	if err != nil {
		return validate.In("inks", err)
	}
	var faults validate.List
	validate.Range(&faults, "rate", s.Rate, 0, 60)
	validate.Range(&faults, "the number of frames", len(s.Frames), 1, 64)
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
