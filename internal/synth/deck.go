package synth

import "math"

// deck plays one score, round and round.
type deck struct {
	score    *Score  // nil while the deck is free
	position float64 // in steps
	next     int     // the first note that has not begun
	fade     float32 // from 0 to 1
	fading   float32 // what is added to fade in each block
	gain     float32
}

// PlayScore cross-fades to a score over some seconds, or to no music if it is nil.
// It begins at its beginning, unless it is still playing.
func (m *Mixer) PlayScore(score *Score, seconds float32) { m.crossFade(score, seconds, 0) }

// JoinScore is PlayScore, but takes the new score up at the very beat that the last had reached.
func (m *Mixer) JoinScore(score *Score, seconds float32) {
	m.crossFade(score, seconds, m.leading().position)
}

// Score returns the score that is playing or fading in, if any.
func (m *Mixer) Score() *Score { return m.leading().score }

func (m *Mixer) leading() deck {
	for _, d := range m.decks {
		if d.score != nil && d.fading > 0 {
			return d
		}
	}
	return deck{}
}

func (m *Mixer) crossFade(score *Score, seconds float32, position float64) {
	speed := blockTime / max(seconds, leaveTime)
	faintest, playing := &m.decks[0], false
	for i := range m.decks {
		d := &m.decks[i]
		d.fading = -speed
		if d.score == score {
			d.fading, playing = speed, true
		}
		if d.fade < faintest.fade {
			faintest = d
		}
	}
	if score == nil || playing {
		return
	}
	faintest.eject(m)
	*faintest = deck{score: score, position: math.Mod(position, float64(score.steps)), fading: speed}
	if position == 0 { // a piece's first beat is not faded in
		faintest.fade, faintest.gain = 1, 1
	}
}

func (d *deck) eject(m *Mixer) {
	voices := m.buses[Music].voices
	for i := range voices {
		if voices[i].deck == d {
			voices[i].leaving = true
		}
	}
	*d = deck{}
}

// advance starts the notes of the next block.
func (d *deck) advance(m *Mixer) {
	if d.score == nil {
		return
	}
	d.fade = min(d.fade+d.fading, 1)
	if d.fade <= 0 {
		d.eject(m)
		return
	}
	d.gain = root(d.fade) // so that two decks' power is steady as they cross
	stepTime := d.score.stepTime()
	if d.position >= float64(d.score.steps) {
		d.position, d.next = d.position-float64(d.score.steps), 0
	}
	for ; d.next < len(d.score.notes) && float64(d.score.notes[d.next].step) <= d.position; d.next++ {
		n := &d.score.notes[d.next]
		// On joining, notes that began earlier are taken up only if they are still held.
		late := float32(d.position - float64(n.step))
		if late > 0.5 && late+1 > float32(n.steps) {
			continue
		}
		part := &d.score.parts[n.part]
		if v := m.start(Music, part.patch, part.play(n, (float32(n.steps)-late)*stepTime)); v != nil {
			v.deck, v.fader, v.left, v.right = d, d.gain, v.left*d.gain, v.right*d.gain
		}
	}
	d.position += float64(blockTime / stepTime)
}

// play returns how the part sounds a note that has some seconds to run.
func (p *Part) play(n *note, seconds float32) Play {
	const (
		breath   = 0.02 // seconds between notes
		tracking = 0.5  // of the pitch, by the filters
	)
	play := Play{Gain: p.Gain * n.force, Pan: p.Pan}
	if p.Drum == "" {
		play.Pitch = float32(n.key-concertA) + p.Shift
		play.Tone, play.Length = play.Pitch*tracking, max(seconds-breath, breath)
	}
	return play
}
