package ui

import (
	"image"

	"scrapsiege/render"
)

// PictureBox returns the largest box of the picture's shape that fits in the middle of a window.
func PictureBox(window image.Point, squarePixels bool) image.Rectangle {
	shape := image.Pt(4, 3)
	if squarePixels {
		shape = image.Pt(8, 5)
	}
	size := shape.Mul(max(min(window.X/shape.X, window.Y/shape.Y), 1))
	corner := window.Sub(size).Div(2)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// PixelAt returns the pixel of the picture that shows at a point of the window, or one off the picture.
func PixelAt(p image.Point, box image.Rectangle) image.Point {
	if !p.In(box) {
		return image.Pt(-1, -1)
	}
	p = p.Sub(box.Min)
	return image.Pt(p.X*render.Width/box.Dx(), p.Y*render.Height/box.Dy())
}
