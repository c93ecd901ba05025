package geom

import "testing"

func TestAPathIsOpenAsALineAndClosedAsAPolygon(t *testing.T) {
	square := Path{{0, 0}, {8, 0}, {8, 0}, {8, 8}, {0, 8}} // with a repeated point
	for _, c := range []struct {
		x, y, line, edge float32
		inside           bool
	}{{1, 4, 4, 1, true}, {-3, 4, 5, 3, false}, {11, 12, 5, 5, false}, {6, 4, 2, 2, true}} {
		line, edge, inside := square.Distance(c.x, c.y), square.EdgeDistance(c.x, c.y), square.Encloses(c.x, c.y)
		if line != c.line || edge != c.edge || inside != c.inside {
			t.Errorf("got line %v, edge %v and inside %v, want %+v", line, edge, inside, c)
		}
	}
}
