// Package render draws into a 320x200 picture of 256 colours: palette ramps and
// blends, lines and text, and lit, inked meshes. It knows nothing of HERCs.
package render

import (
	"encoding/binary"
	"image"
	"image/color"

	"scrapsiege/internal/geom"
)

const (
	// Width is the count of columns in every picture.
	Width = 320
	// Height is the count of rows.
	Height = 200
	// Aspect is a pixel's height over its width when the picture is shown at 4:3.
	Aspect = 1.2
)

// Frame is one picture. Drawing outside it is ignored.
type Frame struct {
	Pix     [Height][Width]Ink
	Palette *Palette
	// Misfit is the last text that was cut to fit its box, or that had a character its font lacks.
	Misfit string
}

// Bounds is the rectangle that a frame covers.
func Bounds() image.Rectangle { return image.Rect(0, 0, Width, Height) }

// Box returns the rectangle of w by h pixels whose top left corner is x, y.
func Box(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

func inside(x, y int) bool { return uint(x) < Width && uint(y) < Height }

// Set inks one pixel.
func (f *Frame) Set(x, y int, ink Ink) {
	if inside(x, y) {
		f.Pix[y][x] = ink
	}
}

// Shift moves one pixel along its own ramp: shadows, seams, glints.
func (f *Frame) Shift(x, y, steps int) {
	if inside(x, y) {
		f.Pix[y][x] = f.Pix[y][x].Shifted(steps)
	}
}

// Mix blends one pixel by an amount from 0 to 1.
func (f *Frame) Mix(x, y int, b *Blend, amount float32) {
	if inside(x, y) {
		f.Pix[y][x] = b.Apply(f.Pix[y][x], amount, x, y)
	}
}

// Rect fills w by h pixels from the top left corner x, y.
func (f *Frame) Rect(x, y, w, h int, ink Ink) {
	left, right := max(x, 0), min(x+w, Width)
	for row := max(y, 0); row < min(y+h, Height); row++ {
		for column := left; column < right; column++ {
			f.Pix[row][column] = ink
		}
	}
}

// Fill inks a rectangle.
func (f *Frame) Fill(r image.Rectangle, ink Ink) { f.Rect(r.Min.X, r.Min.Y, r.Dx(), r.Dy(), ink) }

// Outline inks the pixels just inside a rectangle's edge.
func (f *Frame) Outline(r image.Rectangle, ink Ink) {
	f.Rect(r.Min.X, r.Min.Y, r.Dx(), 1, ink)
	f.Rect(r.Min.X, r.Max.Y-1, r.Dx(), 1, ink)
	f.Rect(r.Min.X, r.Min.Y, 1, r.Dy(), ink)
	f.Rect(r.Max.X-1, r.Min.Y, 1, r.Dy(), ink)
}

// Darken moves a rectangle's pixels down their ramps, to a share (0 to 1) of their level.
func (f *Frame) Darken(r image.Rectangle, share float32) {
	var darker [256]Ink
	for ink := range darker {
		first := rampStart[rampOfInk[ink]]
		darker[ink] = Ink(first + int(float32(ink-first)*share))
	}
	f.Remap(r, &darker)
}

// Remap replaces each ink in a rectangle by its entry in a table.
func (f *Frame) Remap(r image.Rectangle, table *[256]Ink) {
	r = r.Intersect(Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := f.Pix[y][r.Min.X:r.Max.X]
		for x, ink := range row {
			row[x] = table[ink]
		}
	}
}

// Line joins two pixels, both included.
func (f *Frame) Line(x0, y0, x1, y1 int, ink Ink) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1, 1)
	for i := 0; i <= steps; i++ {
		t := float32(i) / float32(steps)
		f.Set(x0+geom.Floor(float32(x1-x0)*t+.5), y0+geom.Floor(float32(y1-y0)*t+.5), ink)
	}
}

// Glow blends an ellipse that is strongest in the middle and fades to its rim.
func (f *Frame) Glow(cx, cy, rx, ry float32, b *Blend, strength float32) {
	perX := 1 / rx
	for y := max(geom.Floor(cy-ry), 0); y <= min(geom.Floor(cy+ry), Height-1); y++ {
		dy := (float32(y) + .5 - cy) / ry
		half := rx * geom.Sqrt(geom.Sat(1-dy*dy))
		for x, last := max(geom.Floor(cx-half), 0), min(geom.Floor(cx+half), Width-1); x <= last; x++ {
			if near := 1 - geom.Hypot((float32(x)+.5-cx)*perX, dy); near > 0 {
				f.Pix[y][x] = b.Apply(f.Pix[y][x], strength*near*near, x, y)
			}
		}
	}
}

// RGBA writes the picture into out, four bytes a pixel.
func (f *Frame) RGBA(out []byte) {
	var packed [256]uint64
	for i, c := range f.Palette {
		packed[i] = uint64(c.R) | uint64(c.G)<<8 | uint64(c.B)<<16 | 0xff<<24
	}
	for y := range f.Pix {
		row := (*[Width * 4]byte)(out[y*Width*4:])
		for x := 0; x <= Width-8; x += 8 {
			in, to := (*[8]Ink)(f.Pix[y][x:]), (*[32]byte)(row[x*4:])
			binary.LittleEndian.PutUint64(to[0:], packed[in[0]]|packed[in[1]]<<32)
			binary.LittleEndian.PutUint64(to[8:], packed[in[2]]|packed[in[3]]<<32)
			binary.LittleEndian.PutUint64(to[16:], packed[in[4]]|packed[in[5]]<<32)
			binary.LittleEndian.PutUint64(to[24:], packed[in[6]]|packed[in[7]]<<32)
		}
	}
}

// Image returns a copy of the picture.
func (f *Frame) Image() *image.Paletted {
	colours := make(color.Palette, len(f.Palette))
	for i, c := range f.Palette {
		colours[i] = color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff}
	}
	img := image.NewPaletted(Bounds(), colours)
	for y := range f.Pix {
		for x, ink := range &f.Pix[y] {
			img.Pix[y*Width+x] = uint8(ink)
		}
	}
	return img
}
