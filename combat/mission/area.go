package mission

// Area returns, after Prepare, the ground that CheckGround would go over, in square game units:
// the map, and then each solid of its scenery. It measures the work without doing it.
func (m *Mission) Area() int64 {
	if !m.laidOut {
		return 0
	}
	side := 2 * int64(m.Extent)
	return side*side + m.footprint()
}
