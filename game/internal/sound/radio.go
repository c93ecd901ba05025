package sound

import (
	"hash/fnv"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/synth"
)

// radio speaks each caption as wordless chatter, between two bursts of squelch.
// The chatter follows the text: a syllable for each run of vowels, and a rest for each stop.
type radio struct {
	stage
	sortie *mission.Sortie
	dash   *cockpit.Cockpit // may be nil

	heard   int // lines that have been taken up
	caption mission.Line
	carrier synth.Loop
	open    bool
	speaker synth.Speaker
	unsaid  string
	due     float32 // seconds from this update to the next syllable
	drift   float32 // from 1 at the start of a sentence, toward -1
	random  synth.Rand
}

func newRadio(on stage, sortie *mission.Sortie, dash *cockpit.Cockpit) radio {
	r := radio{stage: on, sortie: sortie, dash: dash}
	if sortie.Updates > 0 {
		r.heard = len(sortie.Radio)
	}
	return r
}

func (r *radio) observe() {
	switch {
	case r.dash != nil:
		if line, heard := r.dash.Caption(); line != r.caption || heard != r.heard {
			r.caption, r.heard = line, heard
			r.begin(line)
		}
	case !r.open && r.heard < len(r.sortie.Radio):
		r.begin(r.sortie.Radio[r.heard])
		r.heard++
	}
	for r.open && r.due < updateTime {
		r.speak()
	}
	r.due -= updateTime
	r.mixer.Sustain(&r.carrier, synth.Radio, r.sounds.Patches["radio-carrier"], when(r.open, 1))
}

// begin cuts short whatever was being said.
func (r *radio) begin(line mission.Line) {
	const squelchTime = 0.16
	r.unsaid = line.Text
	if line.Text == "" {
		return
	}
	r.open, r.due, r.drift = true, squelchTime, 1
	r.speaker, r.random = speakerOf(r.sounds, line), synth.Rand(hash(line.Text))
	squelch := "squelch-open"
	if line.Enemy {
		squelch = "squelch-enemy"
	}
	r.mixer.Play(synth.Radio, r.sounds.Patches[squelch], synth.Play{Gain: 1})
}

// speakerOf returns the speaker that the data has for a name, or else makes one up that is always the same for it.
func speakerOf(sounds *assets.Sounds, line mission.Line) synth.Speaker {
	if s := sounds.Speakers[line.Who]; s != nil {
		return *s
	}
	random := synth.Rand(hash(line.Who))
	size := random.Roll()
	s := synth.Speaker{Patch: "voice", Pitch: 150 * synth.Semitones(8*size), Lilt: 3 + random.Roll(), Pace: 7.5 + 1.5*random.Roll(), Tone: 1 + 0.15*size}
	if line.Enemy {
		s.Patch, s.Lilt = "voice-machine", 0
	}
	return s
}

// hash is FNV-1a.
func hash(text string) uint32 {
	sum := fnv.New32a()
	sum.Write([]byte(text))
	return sum.Sum32()
}

const vowels, stops = "uoaeiyUOAEIY", ",.;:!?"

// vowelTones is the semitones by which each of vowels, in either case, opens the filters.
var vowelTones = [len(vowels) / 2]float32{-5, -3, 1, 3, 6, 5}

// speak plays the next syllable, or rests, or signs off.
func (r *radio) speak() {
	beat, at := 1/r.speaker.Pace, strings.IndexAny(r.unsaid, vowels+stops)
	if at < 0 {
		r.open = false
		r.mixer.Play(synth.Radio, r.sounds.Patches["squelch-close"], synth.Play{Gain: 1, Delay: r.due})
		return
	}
	before, vowel := r.unsaid[:at], strings.IndexByte(vowels, r.unsaid[at])
	if vowel < 0 {
		r.unsaid, r.due, r.drift = strings.TrimLeft(r.unsaid[at:], stops), r.due+1.2*beat, 1
		return
	}
	r.unsaid = strings.TrimLeft(r.unsaid[at:], vowels)
	// A voice that has no lilt keeps strict time as well.
	length := beat * (1 + 0.1*min(r.speaker.Lilt, 3)*r.random.Roll())
	tune, gain := 0.6*r.drift+0.5*r.random.Roll(), float32(0.75)
	if strings.Contains(before, " ") {
		gain = 1
	}
	if next := strings.IndexAny(r.unsaid, vowels+stops); next >= 0 {
		switch r.unsaid[next] {
		case '?', '!':
			tune = 1.5
		case '.':
			tune = -1
		}
	}
	r.mixer.Play(synth.Radio, r.sounds.Patches[r.speaker.Patch], synth.Play{
		Gain: gain, Delay: r.due, Length: 0.75 * length,
		Pitch: synth.Interval(r.speaker.Pitch/440) + tune*r.speaker.Lilt,
		Tone:  synth.Interval(r.speaker.Tone) + vowelTones[vowel%len(vowelTones)],
	})
	r.due, r.drift = r.due+length, max(r.drift-0.2, -1)
}
