package model

import (
	"slices"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// pack moves a baked model into a few blocks of memory: its coarse solids apart from its fine
// ones, and the textures of one fineness together. Drawing visits thousands of small faces,
// and would otherwise spend much of its time waiting for the cache.
func (m Model) pack() {
	var coarse, fine []*render.Solid
	m.eachPart(func(part *render.Part) {
		coarse = append(coarse, &part.Coarse)
		if part.Error > 0 {
			fine = append(fine, &part.Fine)
		}
	})
	packSolids(coarse)
	packSolids(fine)
	m.eachPart(func(part *render.Part) {
		if part.Error == 0 {
			part.Fine = part.Coarse
		}
	})
}

func (m Model) eachPart(visit func(*render.Part)) {
	for _, piece := range m {
		for i := range piece.Mesh.Parts {
			visit(&piece.Mesh.Parts[i])
		}
	}
}

func packSolids(solids []*render.Solid) {
	var points []*[]geom.Vec
	var edges []*[]render.Edge
	var faces []*[]render.Face
	for _, solid := range solids {
		points, edges, faces = append(points, &solid.Points), append(edges, &solid.Edges), append(faces, &solid.Faces)
	}
	gather(points)
	gather(edges)
	all := gather(faces)

	skins, corners, levels := make([]render.Skin, len(all)), make([]*[]uint16, len(all)), make([]*[]render.Texture, len(all))
	deepest := 0
	for i := range all {
		skins[i] = *all[i].Skin
		all[i].Skin, corners[i], levels[i], deepest = &skins[i], &all[i].Corners, &skins[i].Levels, max(deepest, len(skins[i].Levels))
	}
	gather(corners)
	gather(levels)
	var texels []*[]render.Texel
	for depth := range deepest {
		for i := range skins {
			if depth < len(skins[i].Levels) {
				texels = append(texels, &skins[i].Levels[depth].Texels)
			}
		}
	}
	gather(texels)
}

// gather moves some slices, in order, into one new block, and returns it.
func gather[T any](lists []*[]T) []T {
	total := 0
	for _, list := range lists {
		total += len(*list)
	}
	block := make([]T, 0, total)
	for _, list := range lists {
		block = append(block, *list...)
		*list = slices.Clip(block[len(block)-len(*list):])
	}
	return block
}

// Bytes returns roughly how much memory a baked model takes.
func (m Model) Bytes() (total int) {
	const perFace, perLevel, perTexel = 150, 40, 4
	m.eachPart(func(part *render.Part) {
		faces := part.Fine.Faces
		if part.Error > 0 {
			faces = slices.Concat(faces, part.Coarse.Faces)
		}
		for j := range faces {
			total += perFace
			for _, level := range faces[j].Skin.Levels {
				total += perLevel + perTexel*len(level.Texels)
			}
		}
	})
	return total
}
