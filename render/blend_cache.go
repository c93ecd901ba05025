package render

import "sync"

// keptBlends is how many blends a generation of the cache holds: those of about three scenes.
const keptBlends = 80

type blendKind uint8

const (
	tint blendKind = iota
	glow
	lamplight
)

// blendKey is all that decides a blend.
type blendKey struct {
	palette Palette
	kind    blendKind
	colour  Colour
}

// blendCache holds the blends that were used last, since every scene in one environment wants the same ones.
type blendCache struct {
	mutex        sync.Mutex
	newer, older map[blendKey]*Blend
}

var blends = blendCache{newer: map[blendKey]*Blend{}}

// get returns a blend, which it bakes unless it is cached. It holds no lock while it bakes, since baking yields to the browser.
func (c *blendCache) get(key blendKey, bake func() *Blend) *Blend {
	c.mutex.Lock()
	b := c.newer[key]
	if b == nil {
		b = c.older[key]
	}
	c.mutex.Unlock()
	if b == nil {
		b = bake()
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.newer[key] = b
	if len(c.newer) == keptBlends {
		c.newer, c.older = map[blendKey]*Blend{}, c.newer
	}
	return b
}
