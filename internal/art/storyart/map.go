package storyart

import (
	"scrapsiege/internal/data/validate"
	"scrapsiege/render"
)

// Map is the geography of the campaign map, in pixels of the screen.
type Map struct {
	// The colours of the four ramps that the map takes for itself, dark to light.
	Sea   []render.Colour `toml:"sea"`
	Snow  []render.Colour `toml:"snow"`
	Sand  []render.Colour `toml:"sand"`
	Grass []render.Colour `toml:"grass"`

	Shores []Path `toml:"shores"` // closed; one within another is a lake
	Ranges []Path `toml:"ranges"` // of mountains
	Rivers []Path `toml:"rivers"` // from the source down
	Roads  []Path `toml:"roads"`

	Deserts []Region `toml:"deserts"`
	Forests []Region `toml:"forests"`
	Farms   []Region `toml:"farms"`
	Ice     []Region `toml:"ice"`
	Cities  []Region `toml:"cities"`
	Heart   Region   `toml:"heart"` // the part of the city that glows
}

// Path is a line through two or more points.
type Path [][2]float32

// Region is x, y and a radius across.
type Region [3]float32

// Check reports each figure that is impossible.
func (m *Map) Check() error {
	const most, reach = 100, 1000 // things in a list; pixels from the corner
	var faults validate.List
	for _, keys := range [][]render.Colour{m.Sea, m.Snow, m.Sand, m.Grass} {
		faults.That(len(keys) >= 2, "sea, snow, sand and grass each need two or more colours")
	}
	for _, paths := range [][]Path{m.Shores, m.Ranges, m.Rivers, m.Roads} {
		validate.Range(&faults, "the number of lines of one kind", len(paths), 0, most)
		for _, path := range paths {
			validate.Range(&faults, "the number of points in a line", len(path), 2, most)
			for _, p := range path {
				validate.Range(&faults, "x", p[0], -reach, reach)
				validate.Range(&faults, "y", p[1], -reach, reach)
			}
		}
	}
	for _, regions := range [][]Region{m.Deserts, m.Forests, m.Farms, m.Ice, m.Cities, {m.Heart}} {
		validate.Range(&faults, "the number of regions of one kind", len(regions), 0, most)
		for _, r := range regions {
			validate.Range(&faults, "x", r[0], -reach, reach)
			validate.Range(&faults, "y", r[1], -reach, reach)
			validate.Range(&faults, "a region's radius", r[2], 1, reach)
		}
	}
	return faults.Err()
}
