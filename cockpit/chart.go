package cockpit

import (
	"image"

	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// chart is a view from above.
type chart struct {
	area    image.Rectangle
	middle  fixed.Vec // what is at the middle of the area
	up      float32   // the heading toward the top, in radians
	perUnit float32   // pixels across
}

func (ch *chart) pixel(p fixed.Vec) image.Point {
	off, sin, cos := rig.Vec(p.Sub(ch.middle)).Mul(ch.perUnit), geom.Sin(ch.up), geom.Cos(ch.up)
	return centre(ch.area).Add(image.Pt(geom.Floor(off.X*cos-off.Y*sin+.5), geom.Floor(-(off.X*sin+off.Y*cos)/render.Aspect+.5)))
}

// axes returns the place of the area's top left pixel, and the steps of one column and one row.
func (ch *chart) axes() (origin, column, row geom.Vec) {
	sin, cos := geom.Sin(ch.up), geom.Cos(ch.up)
	column, row = geom.Vec{X: cos, Y: -sin}.Mul(1/ch.perUnit), geom.Vec{X: -sin, Y: -cos}.Mul(render.Aspect/ch.perUnit)
	return rig.Vec(ch.middle).Sub(column.Mul(float32(ch.area.Dx() / 2))).Sub(row.Mul(float32(ch.area.Dy() / 2))), column, row
}

func (ch *chart) place(p image.Point) fixed.Vec {
	origin, column, row := ch.axes()
	return onGround(origin.Add(column.Mul(float32(p.X - ch.area.Min.X))).Add(row.Mul(float32(p.Y - ch.area.Min.Y))))
}

func onGround(p geom.Vec) fixed.Vec { return fixed.Vec{X: fixed.Length(p.X), Y: fixed.Length(p.Y)} }
