// Package geom is the floating-point geometry of drawing: vectors, transforms
// and easing. Axes are the battle's: X right, Y forward, Z up.
package geom

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float32 }

// Add returns a+b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a-b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul returns a scaled by k.
func (a Vec) Mul(k float32) Vec { return Vec{a.X * k, a.Y * k, a.Z * k} }

// Dot returns the dot product.
func (a Vec) Dot(b Vec) float32 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns the right-handed cross product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Len returns the length.
func (a Vec) Len() float32 { return Sqrt(a.Dot(a)) }

// Unit returns a scaled to length 1. The zero vector stays zero.
func (a Vec) Unit() Vec { return a.Mul(1 / (a.Len() + 1e-20)) }

// Yaw returns the heading of a vector, in radians clockwise from +Y.
func (a Vec) Yaw() float32 { return Atan2(a.X, a.Y) }

// Pitch returns how far a vector rises from the level, in radians.
func (a Vec) Pitch() float32 { return Atan2(a.Z, Hypot(a.X, a.Y)) }

// Toward returns the level vector of length 1 at a yaw.
func Toward(yaw float32) Vec { return Vec{X: Sin(yaw), Y: Cos(yaw)} }

// Mix returns the point a fraction t of the way from a to b.
func (a Vec) Mix(b Vec, t float32) Vec { return a.Add(b.Sub(a).Mul(t)) }

// Transform places one space in another: where its origin and axes land.
type Transform struct{ Origin, X, Y, Z Vec }

// Identity returns the transform that changes nothing.
func Identity() Transform { return Transform{X: Vec{X: 1}, Y: Vec{Y: 1}, Z: Vec{Z: 1}} }

// Dir carries a direction into the outer space.
func (t *Transform) Dir(v Vec) Vec {
	return Vec{
		t.X.X*v.X + t.Y.X*v.Y + t.Z.X*v.Z,
		t.X.Y*v.X + t.Y.Y*v.Y + t.Z.Y*v.Z,
		t.X.Z*v.X + t.Y.Z*v.Y + t.Z.Z*v.Z,
	}
}

// Point carries a point into the outer space.
func (t *Transform) Point(v Vec) Vec { return t.Dir(v).Add(t.Origin) }

// Nest returns the transform that applies inner and then t.
func (t *Transform) Nest(inner Transform) Transform {
	return Transform{t.Point(inner.Origin), t.Dir(inner.X), t.Dir(inner.Y), t.Dir(inner.Z)}
}

// Determinant is the change of volume: negative if t mirrors.
func (t *Transform) Determinant() float32 { return t.X.Dot(t.Y.Cross(t.Z)) }

// Inverse returns the transform that undoes t, which must not be flat.
func (t *Transform) Inverse() Transform {
	k := 1 / t.Determinant()
	a, b, c := t.Y.Cross(t.Z).Mul(k), t.Z.Cross(t.X).Mul(k), t.X.Cross(t.Y).Mul(k)
	inverse := Transform{X: Vec{a.X, b.X, c.X}, Y: Vec{a.Y, b.Y, c.Y}, Z: Vec{a.Z, b.Z, c.Z}}
	inverse.Origin = inverse.Dir(t.Origin).Mul(-1)
	return inverse
}

// Moved returns t with its origin moved along its own axes.
func (t Transform) Moved(by Vec) Transform {
	t.Origin = t.Point(by)
	return t
}

// Yawed returns t with its nose turned right, in radians.
func (t Transform) Yawed(angle float32) Transform {
	t.Y, t.X = turn(t.Y, t.X, angle)
	return t
}

// Pitched returns t with its nose raised, in radians.
func (t Transform) Pitched(angle float32) Transform {
	t.Y, t.Z = turn(t.Y, t.Z, angle)
	return t
}

// Rolled returns t with its right side raised, in radians.
func (t Transform) Rolled(angle float32) Transform {
	t.X, t.Z = turn(t.X, t.Z, angle)
	return t
}

// Scaled returns t with every axis k times as long.
func (t Transform) Scaled(k float32) Transform { return t.Stretched(Vec{k, k, k}) }

// Stretched returns t with each axis scaled by its own factor.
func (t Transform) Stretched(k Vec) Transform {
	t.X, t.Y, t.Z = t.X.Mul(k.X), t.Y.Mul(k.Y), t.Z.Mul(k.Z)
	return t
}

// turn rotates the axis a toward the axis b.
func turn(a, b Vec, angle float32) (Vec, Vec) {
	sin, cos := Sin(angle), Cos(angle)
	return a.Mul(cos).Add(b.Mul(sin)), b.Mul(cos).Sub(a.Mul(sin))
}

// Radians converts from degrees.
func Radians(degrees float32) float32 { return degrees * math.Pi / 180 }
