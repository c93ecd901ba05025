// Package display decides the window's first size, and when it goes in and out of fullscreen. It opens no window itself.
package display

import "image"

// Smallest is the picture at 4:3, with one pixel of the window across each of its own.
var Smallest = image.Pt(320, 240)

// FirstSize returns the size of a new window on a screen, which leaves a tenth each way for the desktop's
// own furniture. It is a whole multiple of Smallest, from 2 to 4, or where that is too much, all that fits.
func FirstSize(screen image.Point) image.Point {
	if screen.X <= 0 || screen.Y <= 0 { // the system does not know
		return Smallest.Mul(2)
	}
	room := screen.Mul(9).Div(10)
	if scale := min(room.X/Smallest.X, room.Y/Smallest.Y, 4); scale >= 2 {
		return Smallest.Mul(scale)
	}
	return image.Pt(4, 3).Mul(max(min(room.X/4, room.Y/3), 1))
}
