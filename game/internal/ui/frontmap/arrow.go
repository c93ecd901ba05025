package frontmap

import (
	"image"

	"scrapsiege/internal/front"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// DrawBlow draws an arrow from one region at another, as far as a share of the way from 0 to 1.
// If it is met by another that comes the other way, each keeps to its right.
func (m *Map) DrawBlow(f *render.Frame, from, to front.RegionID, share float32, met bool, ink render.Ink) {
	const clearance, shortest, aside = 6, 11, 4 // pixels: round the icons; of the arrow; and to the right
	start, way := m.Site(from), m.Site(to).Sub(m.Site(from))
	apart := geom.Hypot(float32(way.X), float32(way.Y))
	if met {
		start = start.Add(image.Pt(-way.Y, way.X).Mul(aside).Div(max(int(apart), 1)))
	}
	// Between near neighbours it starts from the icon itself, and still stops short of the other.
	tip := apart - clearance
	tail := min(clearance, tip-shortest)
	drawArrow(f, start, way, tail, geom.Mix(tail+shortest/2, tip, share), ink)
}

// DrawArrow draws one that points east from a point, for a key to the map.
func DrawArrow(f *render.Frame, from image.Point, length int, ink render.Ink) {
	drawArrow(f, from, image.Pt(1, 0), 0, float32(length), ink)
}

// drawArrow draws between two distances along a way from a start, in pixels. It is edged in black, and lit on one side.
func drawArrow(f *render.Frame, start, way image.Point, tail, tip float32, ink render.Ink) {
	const head, barb, shaft = 6, 4.4, 1.7 // pixels: the head's length, and half the width of each
	length := max(geom.Hypot(float32(way.X), float32(way.Y)), 1)
	east, south := float32(way.X)/length, float32(way.Y)/length
	reach := int(tip + barb)
	for _, edge := range [...]bool{true, false} {
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				along, aside := float32(x)*east+float32(y)*south, float32(y)*east-float32(x)*south
				half := geom.Mix(.7, shaft, (along-tail)/max(tip-head-tail, 1))
				if along > tip-head {
					half = barb * (tip - along) / head
				}
				switch p := start.Add(image.Pt(x, y)); {
				case along < tail || geom.Abs(aside) > half:
				case edge:
					f.Rect(p.X-1, p.Y-1, 3, 3, black)
				case aside*east > .6:
					f.Set(p.X, p.Y, ink.Shifted(-2))
				default:
					f.Set(p.X, p.Y, ink)
				}
			}
		}
	}
}
