package fixed

// Stream is a sequence of random draws: SplitMix64, cut to 32 bits. Every
// method takes exactly one draw, so the order of rules alone fixes a battle.
type Stream uint64

// NewStream returns the stream for a seed.
func NewStream(seed uint64) Stream { return Stream(seed) }

// Draw returns the next 32 random bits.
func (s *Stream) Draw() uint32 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return uint32((z ^ z>>31) >> 32)
}

// Odds is a chance in 4,096ths.
type Odds uint16

// Chance reports whether the low twelve bits of a draw fall under the odds.
func (s *Stream) Chance(odds Odds) bool { return Odds(s.Draw()&0xfff) < odds }

// Between returns a value from low up to, but not including, high.
func Between[T integer](s *Stream, low, high T) T {
	return T(int64(low) + int64(s.Draw())*(int64(high)-int64(low))>>32)
}
