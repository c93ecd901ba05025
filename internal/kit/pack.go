package kit

import (
	"slices"

	"scrapsiege/render"
)

// pack moves what a solid's faces point to into a few blocks of memory, with
// the textures of one fineness together. Drawing visits thousands of small
// faces, and would otherwise spend much of its time waiting for the cache.
func pack(solid *render.Solid) {
	var cornerCount, levelCount, texelCount, deepest int
	for i := range solid.Faces {
		face := &solid.Faces[i]
		cornerCount, levelCount, deepest = cornerCount+len(face.Corners), levelCount+len(face.Skin.Levels), max(deepest, len(face.Skin.Levels))
		for _, level := range face.Skin.Levels {
			texelCount += len(level.Texels)
		}
	}
	corners, levels, texels := make([]uint16, 0, cornerCount), make([]render.Texture, 0, levelCount), make([]render.Texel, 0, texelCount)
	skins := make([]render.Skin, len(solid.Faces))
	solid.Faces = slices.Clone(solid.Faces)
	for i := range solid.Faces {
		face := &solid.Faces[i]
		skins[i] = *face.Skin
		skins[i].Levels = moveInto(&levels, skins[i].Levels)
		face.Skin, face.Corners = &skins[i], moveInto(&corners, face.Corners)
	}
	for depth := range deepest {
		for i := range skins {
			if depth < len(skins[i].Levels) {
				level := &skins[i].Levels[depth]
				level.Texels = moveInto(&texels, level.Texels)
			}
		}
	}
}

// moveInto appends items to a block that has room for them, and returns them in their new place.
func moveInto[T any](block *[]T, items []T) []T {
	*block = append(*block, items...)
	return slices.Clip((*block)[len(*block)-len(items):])
}

// Bytes returns roughly how much memory a baked model takes.
func (m Model) Bytes() (total int) {
	const perFace, perLevel, perTexel = 150, 40, 4
	for _, piece := range m {
		for i := range piece.Mesh.Parts {
			part := &piece.Mesh.Parts[i]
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
		}
	}
	return total
}
