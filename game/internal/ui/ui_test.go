package ui

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"scrapsiege/game/internal/input"
	"scrapsiege/internal/testutil/proptest"
	"scrapsiege/render"
)

func TestThePictureIsExactly4To3AndClicksLandOnTheirPixels(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		window := image.Pt(rapid.IntRange(320, 7680).Draw(t, "width"), rapid.IntRange(240, 4320).Draw(t, "height"))
		square := rapid.Bool().Draw(t, "square")
		box := PictureBox(window, square)
		if square && box.Dx()*5 != box.Dy()*8 || !square && box.Dx()*3 != box.Dy()*4 {
			t.Fatalf("the box %v has the wrong shape", box)
		}
		if !box.In(image.Rectangle{Max: window}) || window.X-box.Dx() >= 8 && window.Y-box.Dy() >= 5 {
			t.Fatalf("the box %v does not just fill the window", box)
		}
		pixel := image.Pt(rapid.IntRange(0, render.Width-1).Draw(t, "x"), rapid.IntRange(0, render.Height-1).Draw(t, "y"))
		first := image.Pt((pixel.X*box.Dx()+render.Width-1)/render.Width, (pixel.Y*box.Dy()+render.Height-1)/render.Height)
		if got := PixelAt(box.Min.Add(first), box); got != pixel {
			t.Fatalf("a click on %v lands on %v", pixel, got)
		}
	})
}

func TestAMenuSkipsHeadingsWrapsAndScrolls(t *testing.T) {
	bindings := input.DefaultBindings()
	in, chosen := input.NewState(&bindings), ""
	var items []Item
	for _, label := range []string{"one", "a", "b", "two", "c", "d"} {
		items = append(items, Item{Label: label, Heading: len(label) > 1, Choose: func() { chosen = label }})
	}
	menu := Menu{Area: render.Box(0, 0, 100, 24)}
	press := func(c input.Control, at image.Point) string {
		in.Feed(input.Snapshot{Focused: true, Pointer: at})
		in.Feed(input.Snapshot{Focused: true, Pointer: at, Down: []input.Control{c}})
		menu.Step(in, items)
		return menu.Current(items).Label
	}
	away, visited := image.Pt(200, 0), ""
	for _, c := range []input.Control{"key:S", "key:S", "key:S", "key:S", "key:W"} {
		visited += press(c, away)
	}
	if visited != "bcdad" {
		t.Errorf("the mark visited %s, want bcdad", visited)
	}
	press("mouse:Left", image.Pt(10, 12))
	if chosen != "c" {
		t.Errorf("a click on the middle row of the scrolled menu chose %q, want c", chosen)
	}
}

func TestFiguresHaveCommas(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", -25_040: "-25,040", 1_002_003: "1,002,003"} {
		if got := FormatInt(n); got != want {
			t.Errorf("%d is written %s, want %s", n, got, want)
		}
	}
}
