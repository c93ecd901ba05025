package bench

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"scrapsiege/internal/data/textfile"
	"scrapsiege/render"
)

// Triangles is a list of flat triangles to fill.
type Triangles struct {
	list   []triangle
	raster render.Raster
}

type triangle struct {
	corners [3]render.Vertex
	colour  render.Tag
}

// Limits on a triangle list.
const (
	maxTriangles = 1_000_000
	maxReach     = 100_000 // pixels from the origin
)

// ReadTriangles reads a line "320 200 COUNT", and then a line for each triangle: x, y
// and z of three corners, and a colour from 0 to 255. z runs from 0, the nearest, to 1.
func ReadTriangles(file []byte) (*Triangles, error) {
	lines, t, count := bufio.NewScanner(bytes.NewReader(textfile.Text(file))), new(Triangles), -1
	for number := 1; lines.Scan(); number++ {
		values, err := numbers(lines.Text())
		switch {
		case err != nil || len(values) == 0:
		case count < 0:
			count, err = header(values)
		case len(t.list) == count:
			err = fmt.Errorf("there are more than the %d triangles promised", count)
		default:
			err = t.add(values)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	switch {
	case lines.Err() != nil:
		return nil, lines.Err()
	case count < 0:
		return nil, errors.New("it is empty")
	case len(t.list) < count:
		return nil, fmt.Errorf("it ends after %d of %d triangles", len(t.list), count)
	}
	return t, nil
}

func numbers(line string) (values []float32, err error) {
	for field := range strings.FieldsSeq(line) {
		value, err := strconv.ParseFloat(field, 32)
		if err != nil || math.IsNaN(value) {
			return nil, fmt.Errorf("%.20q is not a number", field)
		}
		values = append(values, float32(value))
	}
	return values, nil
}

func header(values []float32) (count int, err error) {
	if len(values) != 3 || values[0] != render.Width || values[1] != render.Height || values[2] < 0 || values[2] > maxTriangles {
		return 0, fmt.Errorf("it must be %d, %d and a count of at most %d", render.Width, render.Height, maxTriangles)
	}
	return int(values[2]), nil
}

func (t *Triangles) add(values []float32) error {
	if len(values) != 10 || values[9] < 0 || values[9] > 255 {
		return errors.New("a triangle is nine coordinates and a colour from 0 to 255")
	}
	next := triangle{colour: render.Tag(values[9])}
	for i := range next.corners {
		x, y, z := values[3*i], values[3*i+1], values[3*i+2]
		if max(x, -x, y, -y) > maxReach || z < 0 || z > 1 {
			return fmt.Errorf("x and y must be within %d, and z from 0 to 1", maxReach)
		}
		next.corners[i] = render.Vertex{X: x, Y: y, Nearness: 1 - z}
	}
	t.list = append(t.list, next)
	return nil
}

// Time clears the raster and fills the triangles, again and again.
func (t *Triangles) Time() Timing {
	const rounds = 300
	return summarize(repeat(rounds, t.fill))
}

func (t *Triangles) fill() {
	t.raster.Clear()
	for i := range t.list {
		tri := &t.list[i]
		t.raster.Triangle(tri.corners[0], tri.corners[1], tri.corners[2], tri.colour)
	}
}

// PGM returns the colours of the last fill, as a greyscale picture file.
func (t *Triangles) PGM() []byte {
	file := fmt.Appendf(nil, "P5\n%d %d\n255\n", render.Width, render.Height)
	for y := range render.Height {
		for x := range render.Width {
			file = append(file, byte(t.raster.Tag(x, y)))
		}
	}
	return file
}
