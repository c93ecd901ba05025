package geom

// Path is a line through two or more points of a plane. As a polygon, its last point joins its first.
type Path [][2]float32

// Distance returns how far a point is from the line.
func (p Path) Distance(x, y float32) float32 { return distance(x, y, p[0], p[1:]) }

// EdgeDistance returns how far a point is from the edge of the polygon, whether inside or out.
func (p Path) EdgeDistance(x, y float32) float32 { return distance(x, y, p[len(p)-1], p) }

func distance(x, y float32, from [2]float32, through Path) float32 {
	const tiny = 1e-9 // so that a repeated point does not divide by zero
	least := float32(1e12)
	for _, to := range through {
		dx, dy, px, py := to[0]-from[0], to[1]-from[1], x-from[0], y-from[1]
		t := Sat((px*dx + py*dy) / (dx*dx + dy*dy + tiny))
		px, py = px-dx*t, py-dy*t
		if squared := px*px + py*py; squared < least {
			least = squared
		}
		from = to
	}
	return Sqrt(least)
}

// Encloses reports whether a point is inside the polygon, by the even-odd rule.
func (p Path) Encloses(x, y float32) (inside bool) {
	from := p[len(p)-1]
	for _, to := range p {
		if (from[1] > y) != (to[1] > y) && x < Mix(from[0], to[0], (y-from[1])/(to[1]-from[1])) {
			inside = !inside
		}
		from = to
	}
	return inside
}
