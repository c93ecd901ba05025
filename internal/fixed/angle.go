package fixed

// Angle is a share of a turn in 65,536ths, and wraps as a turn does. Headings
// run clockwise from +Y; elevations rise from the level.
type Angle int16

// QuarterTurn is a right angle.
const QuarterTurn Angle = 1 << 14

// Degrees converts to an Angle.
func Degrees(degrees int32) Angle { return Angle(int64(degrees) << 16 / 360) }

// Unit is the length of a direction, and the sine of a right angle.
const Unit = 1 << unitBits

const (
	unitBits  = 14
	tableBits = 8 // each table has this many bits of steps, and is interpolated between them
)

// sines covers a quarter turn, and arctangents the slopes from 0 to 1. Both
// have a spare entry for interpolation to read.
var sines, arctangents = func() (sines, arctangents [1<<tableBits + 2]int32) {
	const one, halfPi = 1 << 30, 1686629713 // in 2^-30ths
	for i := range sines {
		x := halfPi * int64(i) >> tableBits
		sum, term := x, x
		for n := int64(2); term != 0; n += 2 {
			term = -term * x / one * x / one / (n * (n + 1))
			sum += term
		}
		sines[i] = int32((sum*Unit + one/2) / one)
	}
	for i := range arctangents {
		// Euler's series, whose terms at least halve for any slope up to 1.
		t := int64(i) * one >> tableBits
		spread := one + t*t/one
		sum, ratio := int64(0), t*t/spread
		for n, term := int64(1), t*one/spread; term != 0; n++ {
			sum += term
			term = term * ratio / one * 2 * n / (2*n + 1)
		}
		arctangents[i] = int32((sum*int64(QuarterTurn) + halfPi/2) / halfPi)
	}
	return sines, arctangents
}()

// lookUp interpolates a table at a place from 0 to Unit.
func lookUp(table *[1<<tableBits + 2]int32, place int32) int32 {
	const between = unitBits - tableBits
	i, part := place>>between, place&(1<<between-1)
	return table[i] + ((table[i+1]-table[i])*part+1<<(between-1))>>between
}

// Sin returns the sine, times Unit.
func (a Angle) Sin() Length {
	place := int32(a)
	if place < 0 {
		place = -place
	}
	place = min(place, 2*int32(QuarterTurn)-place)
	return Length(lookUp(&sines, place) * int32(Sign(a)))
}

// Cos returns the cosine, times Unit.
func (a Angle) Cos() Length { return (a + QuarterTurn).Sin() }

// Atan2 returns the angle whose sine and cosine are in the ratio given.
func Atan2(sin, cos Length) Angle {
	s, c := Abs(sin), Abs(cos)
	if s == 0 && c == 0 {
		return 0
	}
	angle := lookUp(&arctangents, int32(Share(min(s, c), Unit, max(s, c))))
	if s > c {
		angle = int32(QuarterTurn) - angle
	}
	if cos < 0 {
		angle = 2*int32(QuarterTurn) - angle
	}
	if sin < 0 {
		angle = -angle
	}
	return Angle(angle)
}
