package screens

import (
	"io"
	"slices"

	"scrapsiege/cockpit"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
)

// Sound returns the endless stream of what the player hears. It may be read from another goroutine.
func (a *App) Sound() io.Reader { return a.sound }

// hearing is the sortie that is being listened to, if any, and its last update that was.
type hearing struct {
	sortie *mission.Sortie
	update int32
}

// hear plays a sortie's last update. It starts afresh if that does not follow the one before.
func (a *App) hear(sortie *mission.Sortie, dash *cockpit.Cockpit) {
	if a.hearing != (hearing{sortie, sortie.Updates - 1}) {
		a.sound.Enter(sortie, dash)
	}
	a.hearing = hearing{sortie, sortie.Updates}
	a.sound.Observe()
}

// overhear has a replay heard from the machine that it follows.
func (a *App) overhear(t *watch.Theatre) {
	t.OnUpdate = func() {
		a.hear(t.Sortie, nil)
		a.sound.Listen(t.Subject.ID)
	}
}

// setScene gives the screen that is open its music, and silences a battle that is standing still.
func (a *App) setScene() {
	v := a.settings.Volumes
	a.sound.SetVolumes(float32(v.Effects)/settings.MaxVolume, float32(v.Music)/settings.MaxVolume, float32(v.Radio)/settings.MaxVolume)
	a.sound.Mute(!a.Input.Focused)
	// A screen with no sound of its own keeps that of the one under it.
	for _, s := range slices.Backward(a.stack) {
		var piece sound.Piece
		place := sound.Nowhere
		switch s := s.(type) {
		case *flight, *attraction:
			a.sound.Pause(s != a.top())
			return
		case *viewer:
			a.sound.Pause(screen(s) != a.top() || s.paused)
			return
		case *title:
			piece = sound.Title
		case *warRoom, *orders, *briefing:
			piece = sound.Briefing
		case *serviceBay, *aftermath:
			piece, place = sound.Bay, sound.Workshop
		case *story:
			piece = s.music
		case *debrief:
			piece = musicFor(s.seat.Sortie.Outcome == mission.Won)
		default:
			continue
		}
		if a.hearing.sortie != nil {
			a.hearing = hearing{}
			a.sound.Leave()
		}
		a.sound.Music(piece)
		a.sound.Ambience(place)
		return
	}
}

var menuCues = map[ui.Response]sound.Cue{ui.Moved: sound.Move, ui.Chosen: sound.Choose, ui.Adjusted: sound.Adjust, ui.Refused: sound.Refuse}

func musicFor(victory bool) sound.Piece {
	if victory {
		return sound.Victory
	}
	return sound.Defeat
}
