package cockpit

import (
	"image"
	"testing"

	"scrapsiege/render"
)

func TestAPushedLabelKeepsToItsSideAsItsSubjectSways(t *testing.T) {
	var r room
	sides := map[bool]int{}
	for frame := range 20 {
		sway := frame % 2 * 9
		r.taken, r.target = r.taken[:0], image.Rect(130, 0, 190, render.Height)
		box, found := r.place(render.Box(136+sway, 60, 40, 7), anywhere)
		if !found {
			t.Fatal("it found no place")
		}
		sides[box.Min.X < 160]++
	}
	if len(sides) != 1 {
		t.Errorf("it was on the left %d times, and on the right %d", sides[true], sides[false])
	}
}
