package sound

import (
	"encoding/binary"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// hertz estimates the pitch of a stream from how often its left side crosses zero.
func hertz(stream []byte) float64 {
	crossings, below := 0, false
	for i := 0; i < len(stream); i += FrameBytes {
		if now := int16(binary.LittleEndian.Uint16(stream[i:])) < 0; now != below {
			crossings, below = crossings+1, now
		}
	}
	return float64(crossings) / 2 * Rate / float64(len(stream)/FrameBytes)
}

// audible is a level that stands clear of the reactor's hum.
const audible = 0.01

func TestAnAttackRisesFromTheAttackersSideAndStopsWithItsSignal(t *testing.T) {
	for signal, patch := range map[combat.Signal]string{combat.Aiming: "wind-up", combat.Charging: "charge"} {
		b := newBooth(t, patch)
		b.enemy.Position = fixed.Vec{X: 40_000}
		b.enemy.Controls.Signal, b.enemy.Shown = signal, 1
		if l := measure(b.run(3)); l.peak > 0 {
			t.Errorf("%s is heard by one that it is not meant for", patch)
		}
		b.enemy.Controls.Target = b.self.ID
		b.run(2)
		early := b.run(2)
		b.enemy.Shown = combat.WindUp
		b.run(2)
		late := b.run(2)
		if l := measure(late); hertz(late) < 1.5*hertz(early) || l.right < 1.5*l.left || l.both() < audible || l.peak > 0.6 {
			t.Errorf("%s goes from %.0f Hz to %.0f Hz, at %+v", patch, hertz(early), hertz(late), l)
		}
		b.enemy.Controls.Signal = combat.NoSignal
		b.run(10)
		if l := measure(b.run(1)); l.both() > audible/10 {
			t.Errorf("%s goes on at %+v", patch, l)
		}
	}
}

func TestAShellsWhistleFallsAndSwells(t *testing.T) {
	b := newBooth(t, "shell-fall")
	b.sortie.Shells = append(b.sortie.Shells, combat.Shell{Due: b.sortie.Rules.Barrage.Fall})
	b.run(3)
	high := b.run(2)
	b.sortie.Shells[0].Due = 1
	b.run(2)
	low := b.run(2)
	if hertz(low) > hertz(high)/2 || measure(low).both() < max(2*measure(high).both(), audible) {
		t.Errorf("it goes from %.0f Hz at %+v to %.0f Hz at %+v", hertz(high), measure(high), hertz(low), measure(low))
	}
}

func TestABulwarkIsDullerThanAShield(t *testing.T) {
	hit := func(bulwark bool) []byte {
		b := newBooth(t, "shield-hit", "bulwark-hit")
		return b.run(2, combat.Event{Kind: combat.ShieldHeld, Actor: b.enemy.ID, Source: b.self.ID, At: b.enemy.Position, Bulwark: bulwark, Drained: 600})
	}
	if wall, shield := hit(true), hit(false); hertz(wall) > hertz(shield)/2 || measure(wall).both() < audible {
		t.Errorf("a bulwark is %.0f Hz at %+v, and a shield %.0f Hz", hertz(wall), measure(wall), hertz(shield))
	}
}

func TestAShellsBlowComesFromItsBurstAndNotFromItsCaller(t *testing.T) {
	for _, patch := range []string{"armour-hit", "shell-burst"} {
		b := newBooth(t, patch)
		b.enemy.Position = fixed.Vec{X: 40_000}
		burst := fixed.Vec{X: -3000}
		l := measure(b.run(3,
			combat.Event{Kind: combat.ShellLanded, Source: b.enemy.ID, At: burst},
			combat.Event{Kind: combat.ArmourHit, Actor: b.self.ID, Source: b.enemy.ID, At: burst, From: burst, Amount: 500}))
		if l.left < 1.2*l.right || l.both() < audible {
			t.Errorf("%s is heard at %+v", patch, l)
		}
	}
}

func TestEachPieceOfNewsSoundsOnceAtALevelLikeTheOtherWarnings(t *testing.T) {
	for _, patch := range []string{"warn-incoming", "warn-jammed", "warn-tow", "warn-rally", "got-away"} {
		sortie, dash := inCockpit(t)
		b := &booth{Sound: only(t, patch), sortie: sortie}
		b.Enter(sortie, dash)
		foe := sortie.Actors[1+len(sortie.Wingmates())]
		for _, a := range sortie.Actors {
			if a.Salvageable() {
				foe = a
			}
		}
		foe.Controls.Signal, sortie.Player.Jammed = combat.Rallying, patch == "warn-jammed"
		switch patch {
		case "warn-incoming":
			sortie.Shells = append(sortie.Shells, combat.Shell{At: sortie.Player.Position, Due: 20})
		case "warn-tow":
			sortie.Events = []combat.Event{{Kind: combat.Hooked, Actor: foe.ID}}
		case "warn-rally":
			sortie.Events = []combat.Event{{Kind: combat.Signalled, Actor: foe.ID}}
		case "got-away":
			sortie.Events = []combat.Event{{Kind: combat.Escaped, Actor: foe.ID}}
		}
		dash.Observe()
		l := measure(b.run(5))
		t.Logf("%s: %+v", patch, l)
		b.run(30)
		if l.both() < audible || l.peak > 0.5 || measure(b.run(5)).both() > audible/10 {
			t.Errorf("%s is heard at %+v, or goes on", patch, l)
		}
	}
}
