package synth

import (
	"math"
	"strings"
	"testing"
)

func sounded(layer Layer, seconds float64) signal {
	m := NewMixer()
	m.Play(Menus, &Patch{Layers: []Layer{layer}}, held)
	return record(m, seconds).left
}

func TestFMMatchesItsFormula(t *testing.T) {
	const hertz, ratio, depth = 310, 1.41, 2.5
	for _, feedback := range []float64{0, 0.6} {
		s := (&Layer{FM: Sweep{depth}, Ratio: ratio, Feedback: float32(feedback)}).start(new(Rand))
		var last, before float64
		for b := range 20 {
			var got block
			s.modulate(&got, waves()[sine][0], waves()[sine][0], hertz)
			for i, v := range got {
				angle := 2 * math.Pi * hertz * float64(b*blockSize+i) / synthRate
				last, before = math.Sin(angle*ratio+feedback*(last+before)/2), last
				near(t, "a sample", float64(v), math.Sin(angle+depth*last), 0.025)
			}
		}
	}
}

// The reference is the textbook biquad of the same analogue filter.
func TestTheFilterMatchesABiquad(t *testing.T) {
	for _, c := range []struct{ cutoff, q float64 }{{80, flat}, {900, 8}, {5000, 2}} {
		sin, cos := math.Sincos(2 * math.Pi * c.cutoff / synthRate)
		alpha := sin / (2 * c.q)
		for pass, b := range map[pass][3]float64{
			lowPass:  {(1 - cos) / 2, 1 - cos, (1 - cos) / 2},
			bandPass: {alpha, 0, -alpha},
			highPass: {(1 + cos) / 2, -1 - cos, (1 + cos) / 2},
		} {
			f, source := filter{pass: pass}, strand{}
			var x1, x2, y1, y2 float64
			for range 20 {
				var in block
				source.hiss(&in)
				out := in
				f.run(&out, float32(c.cutoff), float32(c.q))
				for i, x := range in {
					y := (b[0]*float64(x) + b[1]*x1 + b[2]*x2 + 2*cos*y1 - (1-alpha)*y2) / (1 + alpha)
					x1, x2, y1, y2 = float64(x), x1, y, y1
					near(t, "a sample", float64(out[i]), y, 0.002)
				}
			}
		}
	}
}

func TestWavesHaveTheirHarmonicsAndNoAliases(t *testing.T) {
	const hertz = 2300
	for wave, want := range map[Wave][3]float64{sine: {1, 0, 0}, triangle: {0.8, 0, 0.089}, square: {1, 0, 0.333}, saw: {0.6, 0.3, 0.2}} {
		s := sounded(Layer{Wave: wave, Pitch: Sweep{hertz}, Gain: 0.5, Sustain: 1}, 0.2)
		for i, strength := range want {
			near(t, waveNames[wave]+"'s harmonic", s.at(float64(hertz*(i+1))), strength/2, 0.01)
		}
		near(t, waveNames[wave]+"'s seventh harmonic, folded back", s.at(synthRate-7*hertz), 0, 0.001)
	}
}

func TestAnEnvelopeWaitsRisesHoldsAndFalls60Decibels(t *testing.T) {
	s := sounded(Layer{Pitch: Sweep{1000}, Gain: 0.5, Delay: 0.1, Attack: 0.2, Hold: 0.1, Decay: 0.6}, 1.2)
	near(t, "the delay", s.between(0, 0.1).peak(), 0, 0)
	near(t, "half the attack", s.between(0.195, 0.205).peak(), 0.25, 0.02)
	near(t, "the hold", s.between(0.31, 0.39).peak(), 0.5, 0.01)
	near(t, "a third of the decay", s.between(0.603, 0.61).peak(), 0.05, 0.005)
	near(t, "the end", s.between(1.05, 1.2).peak(), 0, 0)
}

func TestASweepArrivesAtItsGoal(t *testing.T) {
	s := sounded(Layer{Pitch: Sweep{2000, 500, 0.1}, Gain: 0.5, Sustain: 1}, 0.6)
	near(t, "the goal, at first", s.between(0, 0.03).at(500), 0, 0.02)
	near(t, "the goal, later", s.between(0.4, 0.6).at(500), 0.5, 0.01)
}

func TestImpossibleLayersAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Layer){
		"needs a pitch":       func(l *Layer) { l.Pitch = nil },
		"[from, to, seconds]": func(l *Layer) { l.Pitch = Sweep{1, 2} },
		"decay or a sustain":  func(l *Layer) { l.Sustain = 0 },
		"fm needs a ratio":    func(l *Layer) { l.FM = Sweep{1} },
		"only one of":         func(l *Layer) { l.Low, l.High = Sweep{100}, Sweep{100} },
		"gain is NaN":         func(l *Layer) { l.Gain = float32(math.NaN()) },
	} {
		p := tone(440, 1)
		spoil(&p.Layers[0])
		if err := p.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
