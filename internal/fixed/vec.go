package fixed

// Length is a distance in game units: a thousand are six metres.
type Length int32

// Metres converts for display.
func (l Length) Metres() int { return int(Share[Length, int32](l, 6, 1000)) }

// KilometresPerHour converts a distance covered in a second, for display.
func (l Length) KilometresPerHour() int { return (Abs(l) * 3600).Metres() / 1000 }

// Vec is a point, an offset, or a direction of length Unit. X is right (east), Y forward (north), Z up.
type Vec struct {
	X Length `toml:"x" json:"x"`
	Y Length `toml:"y" json:"y"`
	Z Length `toml:"z" json:"z"`
}

// Direction returns the direction with a heading and an elevation.
func Direction(heading, elevation Angle) Vec {
	return Vec{heading.Sin(), heading.Cos(), 0}.Times(elevation.Cos()).Add(Vec{Z: elevation.Sin()})
}

// Add returns a+b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a-b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mirrored returns a reflected across X=0.
func (a Vec) Mirrored() Vec { return Vec{-a.X, a.Y, a.Z} }

// Level returns a with no height.
func (a Vec) Level() Vec { return Vec{X: a.X, Y: a.Y} }

// Mix returns the point a fraction t of the way from a to b.
func (a Vec) Mix(b Vec, t Q10) Vec { return Vec{Mix(a.X, b.X, t), Mix(a.Y, b.Y, t), Mix(a.Z, b.Z, t)} }

// Share returns a×part/whole.
func (a Vec) Share(part, whole Length) Vec {
	return Vec{Share(a.X, part, whole), Share(a.Y, part, whole), Share(a.Z, part, whole)}
}

func perUnit(v int64) Length { return Length((v + Unit/2) >> unitBits) }

// Times returns the offset of the given length in the direction a.
func (a Vec) Times(length Length) Vec {
	l := int64(length)
	return Vec{perUnit(int64(a.X) * l), perUnit(int64(a.Y) * l), perUnit(int64(a.Z) * l)}
}

func (a Vec) dot(b Vec) int64 {
	return int64(a.X)*int64(b.X) + int64(a.Y)*int64(b.Y) + int64(a.Z)*int64(b.Z)
}

// Along returns how far a reaches in a direction.
func (a Vec) Along(direction Vec) Length { return perUnit(a.dot(direction)) }

// Cross returns the right-handed cross product of two directions.
func (a Vec) Cross(b Vec) Vec {
	area := func(p, q, r, s Length) Length { return perUnit(int64(p)*int64(q) - int64(r)*int64(s)) }
	return Vec{area(a.Y, b.Z, a.Z, b.Y), area(a.Z, b.X, a.X, b.Z), area(a.X, b.Y, a.Y, b.X)}
}

// Length returns the true length, rounded down.
func (a Vec) Length() Length { return Length(Sqrt(a.dot(a))) }

// Unit returns a's direction; the zero vector points along Y.
func (a Vec) Unit() Vec {
	length := a.Length()
	if length == 0 {
		return Vec{Y: Unit}
	}
	return a.Share(Unit, length)
}

// Heading returns a's compass direction.
func (a Vec) Heading() Angle { return Atan2(a.X, a.Y) }

// Elevation returns a's angle above the level.
func (a Vec) Elevation() Angle { return Atan2(a.Z, a.Level().Length()) }

// Octagonal estimates the length of (a, b) as the larger plus half the smaller.
func Octagonal(a, b Length) Length {
	a, b = Abs(a), Abs(b)
	return max(a, b) + min(a, b)/2
}

// Estimate is the quick length that the combat rules use. It is at most 9% out.
func (a Vec) Estimate() Length {
	x, y, z := Abs(a.X), Abs(a.Y), Abs(a.Z)
	least, most := min(x, y, z), max(x, y, z)
	middle := x + y + z - least - most
	return most + least/4 + middle/4 + middle/16 + middle/32
}

// Frame places one space in another: its origin, and its axes as directions.
type Frame struct{ Origin, X, Y, Z Vec }

// Upright returns a level frame that faces a heading.
func Upright(origin Vec, heading Angle) Frame {
	sin, cos := heading.Sin(), heading.Cos()
	return Frame{origin, Vec{X: cos, Y: -sin}, Vec{X: sin, Y: cos}, Vec{Z: Unit}}
}

// Facing returns the frame whose Y points along a heading and an elevation, with X level.
func Facing(origin Vec, heading, elevation Angle) Frame {
	return Upright(origin, heading).Pitched(elevation)
}

// Pitched returns f with its nose raised.
func (f Frame) Pitched(by Angle) Frame {
	f.Y, f.Z = turn(f.Y, f.Z, by)
	return f
}

// Rolled returns f with its right side raised.
func (f Frame) Rolled(by Angle) Frame {
	f.X, f.Z = turn(f.X, f.Z, by)
	return f
}

// Yawed returns f with its nose turned right.
func (f Frame) Yawed(by Angle) Frame {
	f.Y, f.X = turn(f.Y, f.X, by)
	return f
}

// turn rotates the axis a toward the axis b.
func turn(a, b Vec, by Angle) (Vec, Vec) {
	sin, cos := by.Sin(), by.Cos()
	return a.Times(cos).Add(b.Times(sin)), b.Times(cos).Sub(a.Times(sin))
}

// Point carries a point of f's space into the outer one.
func (f *Frame) Point(p Vec) Vec {
	return f.Origin.Add(Vec{
		p.Along(Vec{f.X.X, f.Y.X, f.Z.X}), p.Along(Vec{f.X.Y, f.Y.Y, f.Z.Y}), p.Along(Vec{f.X.Z, f.Y.Z, f.Z.Z}),
	})
}

// Local carries a point of the outer space into f's.
func (f *Frame) Local(p Vec) Vec {
	p = p.Sub(f.Origin)
	return Vec{p.Along(f.X), p.Along(f.Y), p.Along(f.Z)}
}

// Mix returns the frame a fraction t of the way from f to g, which should differ by a modest turn.
func (f *Frame) Mix(g *Frame, t Q10) Frame {
	y := f.Y.Mix(g.Y, t).Unit()
	z := f.X.Mix(g.X, t).Cross(y).Unit()
	return Frame{f.Origin.Mix(g.Origin, t), y.Cross(z), y, z}
}
