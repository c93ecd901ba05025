package screens

import (
	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/render"
)

// rangeType is the type of a mission that is only for trying fits.
const rangeType = "range"

// firingRange returns the first such mission, or nil.
func firingRange(lib *assets.Library) *mission.Mission {
	for _, m := range lib.MissionList() {
		if m.Type == rangeType {
			return m
		}
	}
	return nil
}

// rangeKeyWorks reports whether the range's shortcut is free in the cockpit. It is the control for orders, which a lone
// machine has no use for, unless the player has given it to something else.
func rangeKeyWorks(in *input.State) bool { return !in.ShortcutBound(input.FiringRange, input.Orders) }

// drawWayBack tells a player on the range how to leave it.
func drawWayBack(ctx *frameContext, f *render.Frame) {
	if rangeKeyWorks(ctx.input) {
		drawKeyTag(ctx, f, render.Box(2, 2, 41, 9), input.FiringRange, fittingLabel)
	}
}
