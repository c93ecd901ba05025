package noise

import (
	"slices"
	"testing"

	"scrapsiege/internal/geom"
)

func TestHoneycombIsTheDistanceToTheNearestWall(t *testing.T) {
	for i := range 500 {
		p := geom.Vec{X: Hash(i, 0, 0) - .5, Y: Hash(i, 1, 0) - .5}.Mul(10)
		var centres []geom.Vec
		for row := -8; row <= 8; row++ {
			for column := -8; column <= 8; column++ {
				centres = append(centres, geom.Vec{X: float32(column) + float32(row&1)/2, Y: float32(row) * .8660254, Z: p.Z})
			}
		}
		// A wall lies halfway between the two nearest centres, which are 1 apart.
		var squares []float32
		for _, c := range centres {
			squares = append(squares, c.Sub(p).Dot(c.Sub(p)))
		}
		slices.Sort(squares)
		if got, want := Honeycomb(p.X, p.Y), (squares[1]-squares[0])/2; geom.Abs(got-want) > .001 {
			t.Fatalf("at %v the distance is %v, want %v", p, got, want)
		}
	}
}
