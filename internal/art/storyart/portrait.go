package storyart

import (
	"fmt"
	"hash/crc32"
	"image"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// PortraitSize is the width and the height of a portrait, in pixels.
const PortraitSize = 40

// Portrait is a speaker's face, which blinks and talks.
type Portrait struct {
	Inks   Inks    `toml:"inks"`
	Face   string  `toml:"face"`
	Blink  []Patch `toml:"blink"`  // shown in turn, every few seconds
	Talk   []Patch `toml:"talk"`   // shown at random, one to a syllable
	Static float32 `toml:"static"` // strength of the interference, from 0 to 1

	face pixels
	seed int // so that two faces do not blink together
}

// Patch is a piece of picture laid over a face.
type Patch struct {
	At     [2]int `toml:"at"` // its top left corner
	Pixels string `toml:"pixels"`

	pixels pixels
}

// Prepare checks a portrait and reads its pixels. key, which names it, sets when it blinks.
func (p *Portrait) Prepare(key string) error {
	letters, err := p.Inks.letters()
	if err != nil {
		return validate.In("inks", err)
	}
	if p.face, err = parsePixels(p.Face, letters); err != nil {
		return validate.In("face", err)
	}
	p.seed = int(crc32.ChecksumIEEE([]byte(key)) >> 16)
	var faults validate.List
	size := p.face.size()
	faults.At("face").That(size == image.Pt(PortraitSize, PortraitSize), "the face is %d by %d, but must be %[3]d by %[3]d", size.X, size.Y, PortraitSize)
	for y, row := range p.face {
		for _, ink := range row {
			if ink == letters[blank] {
				return validate.Join(faults.Err(), validate.In("face", fmt.Errorf("row %d has a clear pixel", y+1)))
			}
		}
	}
	validate.Range(&faults, "static", p.Static, 0, 1)
	for i := range p.Blink {
		faults.Part(fmt.Sprintf("blink %d", i+1), p.Blink[i].prepare(letters))
	}
	for i := range p.Talk {
		faults.Part(fmt.Sprintf("talk %d", i+1), p.Talk[i].prepare(letters))
	}
	return faults.Err()
}

func (p *Patch) prepare(letters map[rune]render.Ink) (err error) {
	if p.pixels, err = parsePixels(p.Pixels, letters); err != nil {
		return err
	}
	var faults validate.List
	validate.Range(&faults, "its column", p.At[0], 0, PortraitSize-p.pixels.size().X)
	validate.Range(&faults, "its row", p.At[1], 0, PortraitSize-p.pixels.size().Y)
	return faults.Err()
}

func (p *Patch) draw(f *render.Frame, corner image.Point) {
	p.pixels.draw(f, corner.Add(image.Pt(p.At[0], p.At[1])), false)
}

// Draw fills the square of PortraitSize whose top left corner is x, y.
func (p *Portrait) Draw(f *render.Frame, x, y int, talking bool, seconds float32) {
	const (
		blinkEvery, blinkFrame = 3.8, .11 // seconds
		syllables              = 9        // a second
	)
	corner := image.Pt(x, y)
	p.face.draw(f, corner, false)

	// Each blink falls somewhere in the latter part of its interval.
	interval := geom.Floor(seconds / blinkEvery)
	blinkAt := (float32(interval) + .3 + .55*noise.Hash(interval, p.seed, 0)) * blinkEvery
	if frame := geom.Floor((seconds - blinkAt) / blinkFrame); frame >= 0 && frame < len(p.Blink) {
		p.Blink[frame].draw(f, corner)
	}
	// The mouth closes on every third syllable, so that it never hangs open.
	if syllable := geom.Floor(seconds * syllables); talking && len(p.Talk) > 0 && syllable%3 != 2 {
		p.Talk[cycle(noise.Hash(syllable, p.seed, 1)*float32(len(p.Talk)), len(p.Talk))].draw(f, corner)
	}
	if p.Static > 0 {
		p.drawStatic(f, corner, seconds)
	}
}

// drawStatic speckles the picture, and rolls a pale bar down it.
func (p *Portrait) drawStatic(f *render.Frame, corner image.Point, seconds float32) {
	const rate, depth = 12, 5 // changes a second; entries of a ramp
	tick, bar := geom.Floor(seconds*rate), geom.Frac(seconds*.3)*PortraitSize*1.5
	for y := range PortraitSize {
		lift := 1.4*geom.Smooth(4, 0, geom.Abs(float32(y)-bar)) - float32(y&1)*.6
		for x := range PortraitSize {
			speck := (noise.Hash(x/2, y, tick) - .5) * depth
			f.Shift(corner.X+x, corner.Y+y, int((speck+lift)*p.Static))
		}
	}
}
