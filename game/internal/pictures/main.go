// Pictures redraws the pictures in the docs and on the web page. Run it from the top of the repository.
package main

import (
	"golang.org/x/image/draw"

	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"

	"scrapsiege/assets"
	"scrapsiege/game/internal/screenshots"
	"scrapsiege/render"
	"scrapsiege/saves"
)

// stills gives the scene of each picture.
var stills = map[string]string{
	"docs/pictures/bay.png":                "screen-fitting-mount",
	"docs/pictures/front.png":              "screen-front",
	"docs/pictures/war-room.png":           "screen-war-room",
	"docs/pictures/inspector.png":          "screen-inspector",
	"docs/pictures/story.png":              "screen-story",
	"docs/pictures/melee.png":              "cockpit-melee",
	"internal/dist/website/page/cover.png": "screen-title",
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func run() error {
	lib, err := assets.Load("")
	if err != nil {
		return err
	}
	scenes := screenshots.New(lib)
	for file, scene := range stills {
		frame, err := scenes.Draw(scene)
		if err != nil {
			return err
		}
		if err := writePNG(file, frame); err != nil {
			return err
		}
	}
	if err := writeLabelledCockpit("docs/pictures/cockpit.png", lib, scenes); err != nil {
		return err
	}
	return writeFilm("docs/pictures/play.gif", lib)
}

// writePNG makes each pixel 5 by 6, the smallest whole size that gives 4:3.
func writePNG(file string, frame *render.Frame) error {
	var content bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&content, enlarged(frame, 5*render.Width, 6*render.Height)); err != nil {
		return err
	}
	return writeFile(file, content.Bytes())
}

// writeFile replaces a file, whole or not at all.
func writeFile(path string, content []byte) error {
	if err := saves.WriteFile(path, content); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func enlarged(frame *render.Frame, width, height int) *image.Paletted {
	small := frame.Image()
	large := image.NewPaletted(image.Rect(0, 0, width, height), small.Palette)
	// The indices are scaled as greys, since drawing into a palette would search it for every pixel.
	indices := func(p *image.Paletted) *image.Gray { return &image.Gray{Pix: p.Pix, Stride: p.Stride, Rect: p.Rect} }
	draw.NearestNeighbor.Scale(indices(large), large.Rect, indices(small), small.Rect, draw.Src, nil)
	return large
}
