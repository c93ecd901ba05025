package storyart

import (
	"image"
	"strings"
	"testing"

	"scrapsiege/render"
)

func TestASpriteStandsOnItsFootAndFacesEitherWay(t *testing.T) {
	s := &Sprite{Inks: Inks{"red": ".a"}, Rate: 1, Frames: []string{"... ..a", "a.. ..."}}
	if err := s.Prepare(); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		left    bool
		seconds float32
		want    image.Point
	}{{false, 0, image.Pt(6, 4)}, {true, 0, image.Pt(4, 4)}, {false, 1, image.Pt(4, 3)}, {false, -1, image.Pt(4, 3)}} {
		var got, want render.Frame
		s.Draw(&got, image.Pt(5, 5), c.left, c.seconds)
		want.Set(c.want.X, c.want.Y, render.Red.At(0).Shifted(1))
		if got != want {
			t.Errorf("%+v: something else was drawn", c)
		}
	}
}

func FuzzSprite(f *testing.F) {
	f.Add("ab", "a. .b")
	f.Add("é", "é é.")
	f.Fuzz(func(t *testing.T, letters, picture string) {
		s := &Sprite{Inks: Inks{"red": letters}, Frames: []string{picture}}
		if s.Prepare() != nil {
			return
		}
		if got, want := s.frames[0].size().Y, len(strings.Fields(picture)); got != want {
			t.Errorf("got %d rows, want %d", got, want)
		}
		s.Draw(new(render.Frame), image.Point{}, true, 0)
	})
}
