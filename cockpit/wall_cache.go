package cockpit

import (
	"sync/atomic"

	"scrapsiege/herc"
	"scrapsiege/render"
)

// wallKey is all that decides how a wall looks. A side wall has no chassis, font or spill.
type wallKey struct {
	layout     *Layout
	chassis    *herc.Chassis
	font       *render.Font
	night      bool
	rim, spill *render.Blend
}

type bakedWall struct {
	key  wallKey
	wall *wall
}

// wallCache holds the last wall that was baked, which a restart wants again. Its users must not change the wall.
type wallCache struct{ last atomic.Pointer[bakedWall] }

var frontWalls, sideWalls wallCache

func (c *wallCache) get(key wallKey, bake func() *wall) *wall {
	last := c.last.Load()
	if last == nil || last.key != key {
		last = &bakedWall{key, bake()}
		c.last.Store(last)
	}
	return last.wall
}
