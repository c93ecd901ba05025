package synth

// Bus is a group of sounds with one volume.
type Bus uint8

// The buses.
const (
	World Bus = iota // the battle's effects
	Menus            // the effects that go on while it is paused
	Radio
	Music
	busCount
)

// voiceLimits is how many sounds each bus can play at once.
var voiceLimits = [busCount]int{World: 24, Menus: 8, Radio: 6, Music: 32}

type bus struct {
	choir
	room   *room // nil for a dry bus
	volume float32
	held   bool
	gain   float32 // on its way to the volume, or to 0 while held
	idle   float32 // seconds since its last voice ended
}

// Mixer plays patches and scores, and is read as an endless stream of frames. It
// allocates nothing once made, and the same calls give the same stream. It is
// not safe for concurrent use.
type Mixer struct {
	buses  [busCount]bus
	decks  [3]deck
	master master
	waves  *tables
	dice   Rand
	serial uint32

	out    [outBytes]byte
	unread []byte // of out
}

// NewMixer returns a silent mixer with every volume at 1.
func NewMixer() *Mixer {
	m := &Mixer{waves: waves(), master: master{allowed: 1, gain: 1}}
	for b, limit := range voiceLimits {
		m.buses[b] = bus{choir: newChoir(limit), volume: 1, gain: 1, idle: roomTail}
	}
	m.buses[World].room, m.buses[Music].room = new(room), new(room)
	return m
}

// SetVolume sets what a bus is multiplied by.
func (m *Mixer) SetVolume(b Bus, volume float32) { m.buses[b].volume = volume }

// Hold fades a bus out and stops its time, or lets it go on from there.
func (m *Mixer) Hold(b Bus, held bool) { m.buses[b].held = held }

// Stop ends every sound on a bus.
func (m *Mixer) Stop(b Bus) {
	bus := &m.buses[b]
	for i := range bus.voices {
		bus.voices[i].leaving = true
	}
	if bus.gain == 0 { // nothing of it can be heard, so nothing need fade
		clear(bus.voices)
		if bus.room != nil {
			*bus.room = room{}
		}
	}
}

// Play starts a sound, unless the bus is full of better ones. A nil patch is silent.
// A patch that would never end, and is given no Length, is released after a second.
func (m *Mixer) Play(b Bus, patch *Patch, play Play) {
	if patch != nil && play.Length == 0 && patch.endless() {
		play.Length = 1
	}
	m.start(b, patch, play)
}

func (m *Mixer) start(b Bus, patch *Patch, play Play) *voice {
	if patch == nil || play.Gain <= 0 {
		return nil
	}
	v := m.buses[b].admit(worth(patch, play.Gain))
	if v == nil {
		return nil
	}
	m.serial++
	*v = voice{patch: patch, serial: m.serial, age: -play.Delay, stray: patch.Vary * m.dice.Roll(), fader: 1}
	v.aim(play)
	v.present = v.wanted
	v.left, v.right = v.wanted.left, v.wanted.right // the envelopes start from nothing
	for i := range patch.Layers {
		v.strands[i] = patch.Layers[i].start(&m.dice)
	}
	return v
}

// Loop is a sound that goes on, and can be changed as it does. The zero Loop is silent.
type Loop struct {
	voice  *voice
	serial uint32
}

// Sustain makes a loop sound as given from now on. It starts the loop if it is not
// sounding, or had to give way to another sound. A nil patch or no gain releases it.
func (m *Mixer) Sustain(loop *Loop, b Bus, patch *Patch, play Play) {
	if v := loop.voice; v != nil && v.serial == loop.serial && v.patch != nil && !v.leaving {
		if v.patch == patch && play.Gain > 0 {
			v.aim(play)
			return
		}
		v.released = true
	}
	*loop = Loop{m.start(b, patch, play), m.serial}
}

// Read fills p with the next frames. It never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.mix()
			m.unread = m.out[:]
		}
		n := copy(rest, m.unread)
		rest, m.unread = rest[n:], m.unread[n:]
	}
	return len(p), nil
}

func (m *Mixer) mix() {
	if !m.buses[Music].stopped() {
		for i := range m.decks {
			m.decks[i].advance(m)
		}
	}
	var sum stereo
	for b := range m.buses {
		m.buses[b].mix(&sum, m.waves)
	}
	m.master.run(&sum, &m.out)
}

func (b *bus) stopped() bool { return b.held && b.gain == 0 }

func (b *bus) mix(sum *stereo, waves *tables) {
	if b.stopped() {
		return
	}
	const fastestChange = blockTime / 0.03
	gain, goal := b.gain, b.volume
	if b.held {
		goal = 0
	}
	b.gain = min(max(goal, gain-fastestChange), gain+fastestChange)

	var dry stereo
	var wet block
	sounding := b.render(&dry, &wet, waves)
	b.idle += blockTime
	if sounding {
		b.idle = 0
	} else if b.room == nil || b.idle > roomTail {
		return
	}
	if b.room != nil {
		b.room.run(&wet, &dry)
	}
	slope := (b.gain - gain) / blockSize
	for i := range blockSize {
		gain += slope
		sum.left[i] += dry.left[i] * gain
		sum.right[i] += dry.right[i] * gain
	}
}
