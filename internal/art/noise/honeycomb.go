package noise

import "scrapsiege/internal/geom"

// Honeycomb returns the distance to the nearest line of a honeycomb whose cells are 1 across. u and v must be above -64.
func Honeycomb(u, v float32) float32 {
	const rise = 1.7320508
	// The pattern is a reflected rectangle, with the middle of a cell in each of two opposite corners.
	u, v = u+64, v*(1/rise)+64
	x, y := geom.Abs(u-float32(int(u))-.5), geom.Abs(v-float32(int(v))-.5)*rise
	if x/2+y*(rise/2) > .5 {
		x, y = .5-x, rise/2-y
	}
	return .5 - geom.Clamp(x/2+y*(rise/2), x, 1)
}
