package screens

import (
	"slices"

	"scrapsiege/cockpit"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/sound"
)

// soundDirector chooses what is heard: a battle, or the music of the screen that is open.
type soundDirector struct {
	sound    *sound.Sound
	settings *settings.File
	input    *input.State
	nav      *navigator
	hearing  hearing
}

// hearing is the sortie that is being listened to, if any, and its last update that was.
type hearing struct {
	sortie *mission.Sortie
	update int32
}

// hear plays a sortie's last update. It starts afresh if that does not follow the one before.
func (d *soundDirector) hear(sortie *mission.Sortie, dash *cockpit.Cockpit) {
	if d.hearing != (hearing{sortie, sortie.Updates - 1}) {
		d.sound.Enter(sortie, dash)
	}
	d.hearing = hearing{sortie, sortie.Updates}
	d.sound.Observe()
}

// hearReplay has a replay heard from the machine that it follows.
func (d *soundDirector) hearReplay(t *watch.Viewer) {
	t.OnUpdate = func() {
		d.hear(t.Sortie, nil)
		d.sound.Listen(t.Subject.ID)
	}
}

// setScene gives the screen that is open its music, and silences a battle that is standing still.
func (d *soundDirector) setScene() {
	v := d.settings.Volumes
	d.sound.SetVolumes(float32(v.Effects)/settings.MaxVolume, float32(v.Music)/settings.MaxVolume, float32(v.Radio)/settings.MaxVolume)
	d.sound.Mute(!d.input.Focused)
	// A screen with no sound of its own keeps that of the one under it.
	for _, s := range slices.Backward(d.nav.stack) {
		var piece sound.Piece
		place := sound.Nowhere
		switch s := s.(type) {
		case *sortieScreen, *attraction:
			d.sound.Pause(s != d.nav.top())
			return
		case *viewer:
			d.sound.Pause(screen(s) != d.nav.top() || s.paused)
			return
		case *title:
			piece = sound.Title
		case *warRoom, *frontRoom, *orders, *briefing:
			piece = sound.Briefing
		case *serviceBay, *aftermath:
			piece, place = sound.Bay, sound.Workshop
		case *story:
			piece = s.music
		case *debrief:
			piece = musicFor(s.session.Sortie.Outcome == mission.Won)
		default:
			continue
		}
		if d.hearing.sortie != nil {
			d.hearing = hearing{}
			d.sound.Leave()
		}
		d.sound.Music(piece)
		d.sound.Ambience(place)
		return
	}
}

func musicFor(victory bool) sound.Piece {
	if victory {
		return sound.Victory
	}
	return sound.Defeat
}
