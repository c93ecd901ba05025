// Package sound decides what the player hears: it listens to a sortie and to the
// menus, and plays patches and scores on a mixer. It only ever reads the battle.
// docs/sound.md says what is heard when.
package sound

import (
	"sync"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/synth"
)

// The stream that a Sound is read as: 16-bit little-endian stereo.
const (
	Rate        = synth.Rate // frames a second
	FrameBytes  = synth.FrameBytes
	UpdateBytes = Rate / fixed.UpdatesPerSecond * FrameBytes // one update of a battle
)

// Sound is all that the game plays. One goroutine may Read it while another calls
// the rest. The same calls between the same reads give the same stream.
type Sound struct {
	sounds *assets.Sounds
	guns   map[*herc.Weapon]gun

	mutex                 sync.Mutex // guards all below
	mixer                 *synth.Mixer
	effects, music, radio float32
	muted, paused         bool
	ambience              synth.Loop
	hearing               *hearing // nil outside a sortie
}

// New returns a Sound that is playing nothing, with every volume at its fullest.
func New(sounds *assets.Sounds, weapons map[string]*herc.Weapon) *Sound {
	return &Sound{sounds: sounds, guns: gunsOf(weapons, sounds), mixer: synth.NewMixer(), effects: 1, music: 1, radio: 1}
}

// Read fills p with what is heard next. It never fails, and never ends.
func (s *Sound) Read(p []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.mixer.Read(p)
}

// SetVolumes takes the places of three sliders, each from 0 to 1.
func (s *Sound) SetVolumes(effects, music, radio float32) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.effects, s.music, s.radio = effects, music, radio
	s.balance()
}

// Pause silences the battle and its radio, which go on afterwards from where they were. The music and the menus play on.
func (s *Sound) Pause(paused bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.paused = paused
	s.balance()
}

// Mute silences everything, for as long as the game is out of focus.
func (s *Sound) Mute(muted bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.muted = muted
	s.balance()
}

func (s *Sound) balance() {
	for bus, slider := range [...]float32{synth.World: s.effects, synth.Menus: s.effects, synth.Radio: s.radio, synth.Music: s.music} {
		slider = min(max(slider, 0), 1)
		if s.muted {
			slider = 0
		}
		s.mixer.SetVolume(synth.Bus(bus), slider*slider) // the ear hears a square as an even slope
	}
	s.mixer.Hold(synth.World, s.paused)
	s.mixer.Hold(synth.Radio, s.paused)
	s.mixer.Hold(synth.Music, s.muted)
}

// Cue is a sound of the menus. Its value is the name of its patch.
type Cue string

// The cues.
const (
	Move   Cue = "menu-move"
	Choose Cue = "menu-choose"
	Back   Cue = "menu-back"
	Refuse Cue = "menu-refuse"
	Adjust Cue = "menu-adjust" // a slider or an option moved
	Type   Cue = "teletype"    // a few letters of a briefing
	Switch Cue = "switch"      // on the dashboard
	Repair Cue = "bay-repair"
	Refit  Cue = "bay-refit"
	Scrap  Cue = "bay-scrap"
	Build  Cue = "bay-build"
	Count  Cue = "salvage-count" // one tick of a rising figure
	Total  Cue = "salvage-total" // the figure has stopped
)

// Cue plays a cue.
func (s *Sound) Cue(cue Cue) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.mixer.Play(synth.Menus, s.sounds.Patches[string(cue)], synth.Play{Gain: 1})
}

// Place is somewhere that has a sound of its own. Its value is the name of its patch.
type Place string

// The places.
const (
	Nowhere  Place = ""
	Workshop Place = "bay-ambience"
)

// Ambience sets what is heard behind the menus. Asking again for the same changes nothing.
func (s *Sound) Ambience(place Place) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.mixer.Sustain(&s.ambience, synth.Menus, s.sounds.Patches[string(place)], synth.Play{Gain: 1})
}

// Music cross-fades to a piece. Asking again for the same changes nothing.
// In a sortie, it takes the choice of music away from the battle.
func (s *Sound) Music(piece Piece) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.hearing != nil {
		s.hearing.sortieMusic.dismissed = true
	}
	s.mixer.PlayScore(s.sounds.Scores[string(piece)], pieceFade)
}

// Enter begins to listen to a sortie, from its player's machine, and starts its
// music. With no cockpit there are no instruments or warnings, and the radio is
// heard as it is said. Enter again after winding a replay on or back.
func (s *Sound) Enter(sortie *mission.Sortie, dash *cockpit.Cockpit) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stop()
	s.hearing = newHearing(stage{s.mixer, s.sounds}, s.guns, sortie, dash)
}

// Listen moves the ears to another of the sortie's actors. The cockpit is heard only from its own machine.
func (s *Sound) Listen(id combat.ActorID) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.hearing != nil {
		s.hearing.listen(id)
	}
}

// Observe plays the sortie's last update. Call it once after each, and after the cockpit's own Observe.
func (s *Sound) Observe() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.hearing != nil && !s.paused {
		s.hearing.observe()
	}
}

// Leave ends the sounds of the sortie, and any pause. Its music fades, unless that is the victory or the defeat.
func (s *Sound) Leave() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.hearing != nil && !s.hearing.sortieMusic.dismissed {
		s.mixer.PlayScore(nil, pieceFade)
	}
	s.stop()
}

func (s *Sound) stop() {
	s.mixer.Stop(synth.World)
	s.mixer.Stop(synth.Radio)
	s.hearing, s.paused = nil, false
	s.balance()
}
