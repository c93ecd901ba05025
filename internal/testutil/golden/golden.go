// Package golden compares a picture with the one kept in a test's testdata folder. Only tests import it.
package golden

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"scrapsiege/render"
)

var update = flag.Bool("update", false, "rewrite the golden pictures")

// Check fails the test if a frame differs from testdata/NAME.png. With -update it rewrites that file first.
func Check(t *testing.T, name string, f *render.Frame) {
	t.Helper()
	// Fused multiply-add rounds differently, which moves a few pixels across an edge.
	const mostOff = render.Width * render.Height / 500
	got, file := f.Image(), filepath.Join("testdata", name+".png")
	if *update {
		writePicture(t, file, got)
	}
	if off := pixelsOff(got, readPicture(t, file)); off > mostOff {
		t.Errorf("%d pixels differ from %s; if they should, run this test with -update and look at the result", off, file)
	}
}

func pixelsOff(a, b image.Image) (off int) {
	for y := range render.Height {
		for x := range render.Width {
			if color.RGBAModel.Convert(a.At(x, y)) != color.RGBAModel.Convert(b.At(x, y)) {
				off++
			}
		}
	}
	return off
}

func readPicture(t *testing.T, file string) image.Image {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func writePicture(t *testing.T, file string, picture image.Image) {
	t.Helper()
	var content bytes.Buffer
	if err := png.Encode(&content, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, content.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
}
