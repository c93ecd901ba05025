package terrain

import (
	"scrapsiege/combat"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/land"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

// Landscape is one mission's hills in one environment: their heights, and the light on them.
type Landscape struct {
	Heights *render.HeightMap

	env    *Environment
	light  tile   // a texel to a post, with the sheets that are no finer than that
	detail []tile // the other sheets
	water  *water // nil if there is none
	rows   rowSet // the room that drawing works in
}

const postSpacing = float32(land.Spacing)

// Landscape bakes the light on a ground that has hills, with the shadows of its scenery.
func (e *Environment) Landscape(ground *combat.Ground) *Landscape {
	field := ground.Land
	const skirtPosts = 30 // the least room beyond the map's edge
	size := 256
	for size/2 < field.Posts()+skirtPosts {
		size *= 2
	}
	heights, roads := surround(field, size)
	l, floor := &Landscape{env: e}, float32(-1e9)
	if level, exists := field.Water(); exists {
		floor, l.water = float32(level), &e.liquid
		if field.Frozen() {
			l.water = &e.ice
		}
	}
	l.Heights = render.NewHeightMap(size, postSpacing, floor, func(x, y int) float32 { return *heights.at(x, y) })
	var broad []tile
	for _, t := range e.ground.tiles {
		if t.texel >= postSpacing {
			broad = append(broad, t)
		} else {
			l.detail = append(l.detail, t)
		}
	}
	l.light = newTile(e.lightOn(heights, roads, wallsOf(field, size), shadowsOn(heights, ground, e.Lighting.Shadow), floor, broad), postSpacing, 0)
	return l
}

// surround lays a field's posts in the middle of a repeating square, and raises hills beyond its edge, so that the map has none to be seen.
func surround(from *land.Field, size int) (heights, roads field) {
	const tallest = 15_000
	room := float32(size/2 - from.Posts())
	blendPosts, risePosts := min(40, room), min(60, room*1.5)
	heights, roads = newField(size), newField(size)
	hills := newField(size)
	hills.fillFractal([2]int{size / 44, size / 44}, 900)
	hills.addNoise(size/5, size/5, 903, .035)
	for y := -size / 2; y < size/2; y++ {
		pageyield.Yield()
		for x := -size / 2; x < size/2; x++ {
			height, road := from.Post(x, y)
			*heights.at(x, y), *roads.at(x, y) = float32(height), float32(road)/255
			if beyond := float32(max(x, -x, y, -y) - from.Posts()); beyond > 0 {
				kept := geom.Smooth(blendPosts, 0, beyond)
				*heights.at(x, y) = float32(height)*kept + tallest*geom.Smooth(.3, .8, *hills.at(x, y))*geom.Smooth(0, risePosts, beyond)
				*roads.at(x, y) *= kept
			}
		}
	}
	return heights, roads
}

// lightOn returns the level and the rock of each post: how it faces the sun, what shades it, and how steep it is.
func (e *Environment) lightOn(heights, roads, walls, shadows field, floor float32, broad []tile) mip {
	const (
		mostShade, mostLight = .27, .24 // levels that a slope can lose and gain
		shadowLevel          = .15
		hollowLevel          = .07 // lost in a hollow, and gained on a crest
		roadLevel, dampLevel = -.09, -.1
		wall                 = float32(land.Steepest) / 1024
	)
	g := e.ground
	return newMip(heights.size, func(x, y int) texel {
		here := *heights.at(x, y)
		row, mask := heights.row(y), heights.size-1
		slope := geom.Vec{X: row[(x+1)&mask] - row[(x-1)&mask], Y: *heights.at(x, y+1) - *heights.at(x, y-1)}.Mul(1 / (2 * postSpacing))
		steepness := slope.Len()
		// The sky lights a slope too, and from one side, so that no face of a hill is as even as the plain.
		facing := -(slope.Dot(g.sun) + .45*slope.Dot(geom.Vec{X: g.sun.Y, Y: -g.sun.X})) / geom.Sqrt(1+steepness*steepness)
		shaded := *shadows.at(x, y) * g.shadow
		level := geom.Clamp(facing*g.relief*.8, -mostShade, mostLight)
		level = geom.Mix(level, min(level*.55, level*.25)-shadowLevel, shaded)
		level += geom.Clamp((here-(row[(x+3)&mask]+row[(x-3)&mask]+*heights.at(x, y+3)+*heights.at(x, y-3))/4)/4000, -hollowLevel, hollowLevel)
		level += roadLevel**roads.at(x, y) + dampLevel*geom.Smooth(floor+350, floor, here)
		place := geom.Vec{X: float32(signed(x, heights.size)), Y: float32(signed(y, heights.size))}.Mul(postSpacing)
		for i := range broad {
			level += broad[i].levelAt(place) * .6
		}
		// Outcrops break through a slope before it is a wall.
		outcrop := geom.Smooth(wall*.55, wall, steepness) * noise.Hash(x, y, 910) * .6
		return newTexel(level, max(min(*walls.at(x, y)*2, 1.3), outcrop-1.2**roads.at(x, y)))
	})
}

// wallsOf returns, for each post, the share of the four squares round it that no machine can enter.
func wallsOf(from *land.Field, size int) field {
	walls := newField(size)
	for middle := range from.Barriers {
		x, y := geom.Floor(float32(middle.X)/postSpacing), geom.Floor(float32(middle.Y)/postSpacing)
		for corner := range 4 {
			*walls.at(x+corner%2, y+corner/2) += .25
		}
	}
	return walls
}

// signed returns a post's place from the origin, in a square that repeats.
func signed(i, size int) int { return (i+size/2)&(size-1) - size/2 }

// shadowsOn returns how deep in the shadow of land or scenery each post is, from 0 to 1. It sweeps
// away from the light, and carries the height of the shadow's edge from each line of posts to the next.
func shadowsOn(heights field, ground *combat.Ground, toLight geom.Vec) field {
	const lowered, penumbra = .55, 700 // a lower light than the machines' shows the land's form better
	shadows, size := newField(heights.size), heights.size
	along, aside, swapped := toLight.X, toLight.Y, geom.Abs(toLight.Y) > geom.Abs(toLight.X)
	if swapped {
		along, aside = aside, along
	}
	drift, drop := aside/geom.Abs(along), toLight.Z*lowered/geom.Abs(along)*postSpacing
	whole, part := geom.Floor(drift), geom.Frac(drift)
	edge, next := make([]float32, size), make([]float32, size)
	for step := range size {
		pageyield.Yield()
		line := step - size/2
		if along > 0 {
			line = -line
		}
		for i := range size {
			x, y := line, i
			if swapped {
				x, y = y, x
			}
			cast := geom.Mix(edge[(i+whole)&(size-1)], edge[(i+whole+1)&(size-1)], part) - drop
			solid := ground.SolidHeight(fixed.Vec{X: fixed.Length(signed(x, size)) * land.Spacing, Y: fixed.Length(signed(y, size)) * land.Spacing})
			next[i], *shadows.at(x, y) = max(cast, *heights.at(x, y)+float32(solid)), geom.Smooth(0, penumbra, cast-*heights.at(x, y))
		}
		edge, next = next, edge
	}
	return shadows
}
