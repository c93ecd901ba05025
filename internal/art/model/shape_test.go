package model

import (
	"testing"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// volumeOf is in cubes of the test recipes' unit. It is negative for a solid that is inside out.
func volumeOf(s *render.Solid) (volume float32) {
	for _, face := range s.Faces {
		volume += areaOf(s.Points, face.Corners).Len() * face.Offset / 6e6
	}
	return volume
}

// unpairedEdges counts the edges that no other face runs back along.
func unpairedEdges(s *render.Solid) (count int) {
	edges := map[[2]uint16]bool{}
	for _, face := range s.Faces {
		for i, from := range face.Corners {
			edges[[2]uint16{from, face.Corners[(i+1)%len(face.Corners)]}] = true
		}
	}
	for edge := range edges {
		if !edges[[2]uint16{edge[1], edge[0]}] {
			count++
		}
	}
	return count
}

func TestSolidsAreClosedAndOutwardAtBothDetails(t *testing.T) {
	for _, c := range []struct {
		shape       string
		least, most float32 // volume
	}{
		{"box = [1, 2, 3]", 5.99, 6.01},
		{"box = [2, 2, 1], chamfer = 0.5", 3.49, 3.51},
		{"loft = [[0, 2, 2], [3, 1, 1, 5]]", 6.99, 7.01},
		{"hull = [[3, 1, 1], [0, 2, 2]]", 6.99, 7.01},
		{"tube = [[0, 1], [1, 1]], sides = 12", 2.8, 3.15},
		{"column = [[0, 1], [1, 1]], sides = 4", 1.99, 2.01},
		{"rod = [[0, 0, 0], [0, 3, 4]], radius = 1", 9.99, 10.01},
		{"column = [[0, 2], [1, 2], [2, 2]], rough = 1", 4, 20},
	} {
		for _, part := range build(t, "{ mirror = true, yaw = 30, at = [1, 2, 3], "+c.shape+" }")[0].Mesh.Parts {
			for _, solid := range []*render.Solid{&part.Fine, &part.Coarse} {
				if volume := volumeOf(solid); volume < c.least || volume > c.most {
					t.Errorf("%s: its volume is %v, want %v to %v", c.shape, volume, c.least, c.most)
				}
				if open := unpairedEdges(solid); open > 0 {
					t.Errorf("%s: %d edges are open", c.shape, open)
				}
			}
		}
	}
}

func TestAWarpedFaceIsCutIntoFlatOnes(t *testing.T) {
	solid := build(t, "{ column = [[0, 3], [2, 2], [3, 1]], rough = 1, seed = 7 }")[0].Mesh.Parts[0].Fine
	for _, face := range solid.Faces {
		for _, i := range face.Corners {
			if off := face.Normal.Dot(solid.Points[i]) - face.Offset; geom.Abs(off) > 2 {
				t.Fatalf("a corner is %v off its face", off)
			}
		}
	}
}

func TestOnlyARoundedSolidHasACoarserForm(t *testing.T) {
	parts := build(t, "{ box = [1, 1, 1] }, { box = [1, 1, 1], chamfer = 0.5 }, { tube = [[0, 1], [1, 1]], sides = 12 }")[0].Mesh.Parts
	for i, want := range [][2]int{{6, 6}, {10, 6}, {14, 8}} {
		got := [2]int{len(parts[i].Fine.Faces), len(parts[i].Coarse.Faces)}
		if got != want || (parts[i].Error > 0) != (i > 0) {
			t.Errorf("solid %d has %v faces and an error of %v, want %v faces", i, got, parts[i].Error, want)
		}
	}
}

func TestAMeshsSphereHoldsItsSolids(t *testing.T) {
	mesh := build(t, "{ use = 'cube' }, { at = [9, 2, 0], pitch = 40, tube = [[0, 1], [5, 2]] }")[0].Mesh
	for _, part := range mesh.Parts {
		for _, p := range part.Fine.Points {
			if p.Sub(mesh.Centre).Len() > mesh.Radius || p.Sub(part.Centre).Len() > part.Radius {
				t.Fatalf("%v lies outside its mesh's sphere or its part's", p)
			}
		}
	}
}
