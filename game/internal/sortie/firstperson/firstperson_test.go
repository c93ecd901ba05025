package firstperson_test

import (
	"image"
	"testing"

	"scrapsiege/game/internal/sortie/firstperson"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

func TestWhatIsAimedAtIsDrawnUnderTheReticle(t *testing.T) {
	eye, reticle := fixed.Vec{X: 3000, Y: -900, Z: 2500}, image.Pt(160, 70)
	heading, elevation := fixed.Degrees(130), fixed.Degrees(-12)
	mark := eye.Add(fixed.Direction(heading, elevation).Times(9000))
	for _, zoom := range []float32{1, 2.6} {
		camera := firstperson.Camera(eye, rig.Radians(heading), rig.Radians(elevation), zoom, reticle)
		if spot, ok := camera.Project(rig.Vec(mark)); !ok || image.Pt(geom.Floor(spot.X), geom.Floor(spot.Y)) != reticle {
			t.Errorf("at a zoom of %v it is drawn at %v, want %v", zoom, spot, reticle)
		}
	}
}
