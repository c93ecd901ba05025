//go:build !js

package game

import (
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"scrapsiege/game/internal/screens"
)

const (
	canQuit    = true
	wheelNotch = 1
)

func captured() bool { return ebiten.CursorMode() == ebiten.CursorModeCaptured }

// announce says where the player is, for a program that drives the window.
func announce(place screens.Place) {
	if os.Getenv("SCRAPSIEGE_TRACE") != "" {
		fmt.Printf("%s: %s\n", place.Screen, place.Item)
	}
}
