package screens

import (
	"time"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// screen is one thing that fills the picture and takes the input. Whatever it needs beyond
// the frameContext is a field, given to its constructor by the router.
type screen interface {
	step(ctx *frameContext)
	draw(ctx *frameContext, f *render.Frame)
}

// frameContext is what every screen is given in every frame.
type frameContext struct {
	input *input.State
	kit   *ui.Kit
	sound *sound.Sound
	menus *menuDriver
	clock time.Duration // since the start
}

// seconds returns the time since the start, for animation.
func (ctx *frameContext) seconds() float32 { return float32(ctx.clock.Seconds()) }
