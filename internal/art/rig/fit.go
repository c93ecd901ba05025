package rig

import (
	"cmp"
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// FitVolumes proposes hit spheres for a section of an undamaged figure. They
// are a starting point for a chassis's data: battles never call this.
func (f Figure) FitVolumes(section herc.Section) (volumes []herc.Volume) {
	for bone := range herc.BoneCount {
		var points []geom.Vec
		for _, p := range f {
			if p.Section == section && p.Bone == bone && p.isSound() {
				points = append(points, surfacePoints(p.Mesh)...)
			}
		}
		if len(points) > 0 {
			volumes = append(volumes, herc.Volume{Bone: bone, Spheres: fitSpheres(points)})
		}
	}
	return volumes
}

// surfacePoints scatters points evenly over a mesh.
func surfacePoints(mesh *render.Mesh) (points []geom.Vec) {
	areaPerPoint := max(mesh.Radius*mesh.Radius/250, 400)
	for i := range mesh.Parts {
		solid := &mesh.Parts[i].Fine
		for j, face := range solid.Faces {
			for k := 2; k < len(face.Corners); k++ {
				a, b, c := solid.Points[face.Corners[0]], solid.Points[face.Corners[k-1]], solid.Points[face.Corners[k]]
				area := b.Sub(a).Cross(c.Sub(a)).Len() / 2
				for range int(area/areaPerPoint + noise.Hash(i, j, k)) {
					points = append(points, a.Mix(b.Mix(c, noise.Hash(len(points), 0, 0)), geom.Sqrt(noise.Hash(len(points), 1, 0))))
				}
			}
		}
	}
	return points
}

// fitSpheres adds spheres for as long as that makes them much tighter. The
// most central comes first, because it stands for the section in blasts.
func fitSpheres(points []geom.Vec) []herc.Sphere {
	const most = 10
	best, least := cluster(points, 1)
	for count := 2; count <= most; count++ {
		spheres, radius := cluster(points, count)
		// The cost of a sphere is about 12% of the mean radius; and no shot can tell sizes under 130 apart.
		if cost := max(radius, 130) * (1 + .12*float32(count-1)); cost < least {
			best, least = spheres, cost
		}
	}
	middle := mean(points)
	slices.SortFunc(best, func(a, b herc.Sphere) int {
		return cmp.Compare(Vec(a.Centre()).Sub(middle).Len(), Vec(b.Centre()).Sub(middle).Len())
	})
	return best
}

// cluster groups points round a number of centres by k-means, and returns a
// sphere for each group, with the mean of their radii over the points.
func cluster(points []geom.Vec, count int) (spheres []herc.Sphere, meanRadius float32) {
	centres := []geom.Vec{points[0]}
	nearest := func(p geom.Vec) (index int, distance float32) {
		for i, c := range centres {
			if d := p.Sub(c).Len(); i == 0 || d < distance {
				index, distance = i, d
			}
		}
		return index, distance
	}
	for len(centres) < count {
		centres = append(centres, slices.MaxFunc(points, func(a, b geom.Vec) int {
			_, toA := nearest(a)
			_, toB := nearest(b)
			return cmp.Compare(toA, toB)
		}))
	}
	var groups [][]geom.Vec
	for range 16 {
		groups = make([][]geom.Vec, len(centres))
		for _, p := range points {
			i, _ := nearest(p)
			groups[i] = append(groups[i], p)
		}
		groups = slices.DeleteFunc(groups, func(g []geom.Vec) bool { return len(g) == 0 })
		centres = centres[:len(groups)]
		for i, group := range groups {
			centres[i] = mean(group)
		}
	}
	for i, group := range groups {
		c := centres[i]
		slices.SortFunc(group, func(a, b geom.Vec) int { return cmp.Compare(a.Sub(c).Len(), b.Sub(c).Len()) })
		radius := max(group[len(group)*80/100].Sub(c).Len(), 60)
		meanRadius += radius * float32(len(group)) / float32(len(points))
		round := func(v float32) fixed.Length { return fixed.Length(geom.Floor(v/10+.5) * 10) }
		spheres = append(spheres, herc.Sphere{round(c.X), round(c.Y), round(c.Z), round(radius)})
	}
	return spheres, meanRadius
}

func mean(points []geom.Vec) (sum geom.Vec) {
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float32(len(points)))
}
