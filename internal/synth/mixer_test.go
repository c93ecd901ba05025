package synth

import (
	"bytes"
	"io"
	"math"
	"slices"
	"testing"
	"testing/iotest"
)

func TestPitchPanAndVolume(t *testing.T) {
	m := NewMixer()
	m.SetVolume(Radio, 0.5)
	m.Play(Radio, tone(440, 0.5), Play{Gain: 1, Pitch: 12, Pan: 1})
	got := record(m, 0.5)
	near(t, "the right", got.right.between(0.1, 0.5).at(880), 0.25*math.Sqrt2, 0.005)
	near(t, "the left", got.left.peak(), 0, 0)
}

func TestDistanceTakesTheTrebleAndLeavesTheBass(t *testing.T) {
	m := NewMixer()
	m.Play(Menus, tone(100, 0.3), Play{Gain: 1, Far: 1})
	m.Play(Menus, tone(4000, 0.3), Play{Gain: 1, Far: 1})
	got := record(m, 0.5).left
	near(t, "the bass", got.at(100), 0.3, 0.02)
	near(t, "the treble", got.at(4000), 0, 0.05)
}

func TestASoundIsOutWithin6Milliseconds(t *testing.T) {
	m := NewMixer()
	record(m, 0.0101) // leaves most of a block unread
	m.Play(World, tone(1000, 0.5), held)
	if peak := record(m, 0.006).left.peak(); peak < 0.25 {
		t.Errorf("the peak is only %.2f", peak)
	}
}

func TestRepeatsVary(t *testing.T) {
	m, patch := NewMixer(), tone(440, 0.5)
	patch.Vary = 2
	first, second := m.start(World, patch, held).stray, m.start(World, patch, held).stray
	if first == second || max(magnitude(first), magnitude(second)) > patch.Vary {
		t.Errorf("they stray by %v and %v semitones", first, second)
	}
}

func TestNothingClicks(t *testing.T) {
	// A low tone moves by 0.005 a sample; to cut it would be a step of up to 0.4.
	const hertz, gain, steepest = 97, 0.4, 0.012
	patch, urgent := tone(hertz, gain), tone(hertz, 0.001)
	urgent.Priority = maxPriority
	for name, act := range map[string]func(*Mixer, *Loop){
		"releasing":  func(m *Mixer, l *Loop) { m.Sustain(l, World, nil, Play{}) },
		"changing":   func(m *Mixer, l *Loop) { m.Sustain(l, World, patch, Play{Gain: 0.1, Pan: 1, Pitch: 7}) },
		"stopping":   func(m *Mixer, _ *Loop) { m.Stop(World) },
		"holding":    func(m *Mixer, _ *Loop) { m.Hold(World, true) },
		"the volume": func(m *Mixer, _ *Loop) { m.SetVolume(World, 0) },
		"giving way": func(m *Mixer, _ *Loop) {
			for range voiceLimits[World] {
				m.Play(World, urgent, Play{Gain: 0.5})
			}
		},
	} {
		m, loop := NewMixer(), new(Loop)
		m.Sustain(loop, World, patch, Play{Gain: 1})
		got := record(m, 0.106).left
		act(m, loop)
		after := record(m, 0.4).left
		near(t, name+": the steepest step", append(got, after...).steepest(), 0, steepest)
		near(t, name+": what is left", after.between(0.3, 0.4).peak(), 0, 0.02)
	}
}

func TestAFullBusDropsWhatIsWorthLeast(t *testing.T) {
	m, usual, minor, urgent := NewMixer(), tone(300, 0.02), tone(1000, 0.02), tone(2000, 0.02)
	usual.Priority, urgent.Priority = 4, 8
	for range voiceLimits[World] {
		m.Play(World, usual, held)
	}
	record(m, 0.1)
	m.Play(World, minor, held)
	m.Play(World, urgent, held)
	got := record(m, 0.5).left.between(0.1, 0.5)
	near(t, "the usual", got.at(300), 0.02*float64(voiceLimits[World]-1), 0.005)
	near(t, "the minor", got.at(1000), 0, 0.001)
	near(t, "the urgent", got.at(2000), 0.02, 0.001)
}

func TestALoopThatWasStoppedStartsAgain(t *testing.T) {
	m, patch, loop := NewMixer(), tone(500, 0.3), new(Loop)
	m.Sustain(loop, World, patch, Play{Gain: 1})
	m.Stop(World)
	record(m, 0.1)
	m.Play(World, tone(900, 0.2), held) // takes the voice that the loop had
	m.Sustain(loop, World, patch, Play{Gain: 1})
	m.Sustain(loop, World, patch, Play{Gain: 1})
	got := record(m, 0.3).left
	near(t, "the loop", got.at(500), 0.3, 0.01)
	near(t, "the other sound", got.at(900), 0.2, 0.01)
}

func TestAHeldBusGoesOnFromWhereItWas(t *testing.T) {
	m := NewMixer()
	m.Play(World, tone(500, 0.3), Play{Gain: 1, Length: 0.5})
	m.Hold(World, true)
	near(t, "while held", record(m, 2).left.between(0.1, 2).peak(), 0, 0)
	m.Hold(World, false)
	near(t, "afterwards", record(m, 0.3).left.peak(), 0.3, 0.01)
}

func TestTheLimiterHoldsTheCeilingWithoutDistortingAndLetsGo(t *testing.T) {
	m := NewMixer()
	m.Play(Menus, tone(3000, 0.2), held)
	m.Play(World, tone(500, 8), Play{Gain: 4, Delay: 0.1, Length: 0.5})
	got := record(m, 3).left
	near(t, "the peak", got.peak(), Ceiling, 0.001)
	near(t, "the third harmonic", got.between(0.2, 0.5).at(1500), 0, 0.002)
	near(t, "the quiet sound, afterwards", got.between(2.7, 3).at(3000), 0.2, 0.005)
}

func TestTheRoomRingsAndDiesAway(t *testing.T) {
	m := NewMixer()
	m.Play(World, &Patch{Echo: 1, Layers: []Layer{{Wave: noise, Gain: 0.8, Decay: 0.2}}}, held)
	got := record(m, roomTail)
	if ring := got.left.between(0.3, 0.4); ring.peak() < 0.005 || slices.Equal(ring, got.right.between(0.3, 0.4)) {
		t.Errorf("the ring peaks at %.4f, or is not in stereo", ring.peak())
	}
	near(t, "the end of the tail", got.left.between(roomTail-0.5, roomTail).peak(), 0, 0)
}

func busyMixer(t testing.TB) *Mixer {
	m := NewMixer()
	m.PlayScore(prepared(t, "C", "1+3+5:2 1+3+5 1+3+5:12"), 0)
	m.Play(World, &Patch{Vary: 3, Echo: 0.5, Layers: []Layer{{Wave: crackle, Pitch: Sweep{900}, Gain: 1, Low: Sweep{900}, Sustain: 1}}}, held)
	return m
}

func TestTheSizeOfAReadChangesNothing(t *testing.T) {
	whole, piecemeal := make([]byte, 20_001), make([]byte, 20_001)
	for stream, from := range map[*[]byte]io.Reader{&whole: busyMixer(t), &piecemeal: iotest.OneByteReader(busyMixer(t))} {
		if _, err := io.ReadFull(from, *stream); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(whole, piecemeal) {
		t.Error("the streams differ")
	}
}

func TestMixingAllocatesNothing(t *testing.T) {
	m, patch, stream := busyMixer(t), tone(440, 0.1), make([]byte, Rate)
	if count := testing.AllocsPerRun(10, func() {
		m.Play(World, patch, Play{Gain: 1})
		_, _ = m.Read(stream)
	}); count != 0 {
		t.Errorf("%v allocations", count)
	}
}

// BenchmarkEveryVoice mixes a second with every voice of every bus in use, each of three costly layers.
func BenchmarkEveryVoice(b *testing.B) {
	layer := Layer{Wave: saw, Pitch: Sweep{220}, FM: Sweep{2}, Ratio: 1.5, Low: Sweep{2000}, Gain: 0.01, Sustain: 1}
	m, patch, stream := NewMixer(), &Patch{Echo: 0.3, Layers: []Layer{layer, layer, layer}}, make([]byte, Rate*FrameBytes)
	for bus, limit := range voiceLimits {
		for range limit {
			m.Sustain(new(Loop), Bus(bus), patch, Play{Gain: 1, Far: 0.5})
		}
	}
	for b.Loop() {
		_, _ = m.Read(stream)
	}
}
