package screens

import (
	"encoding/binary"
	"testing"
	"time"

	"scrapsiege/game/internal/sound"
)

// peak plays for a time, and returns the loudest sample of its second half.
func (p *player) peak(d time.Duration) (loudest int) {
	block := make([]byte, sound.UpdateBytes)
	for left := d; left > 0; left -= 100 * time.Millisecond {
		p.wait(100 * time.Millisecond)
		if _, err := p.app.Sound().Read(block); err != nil {
			p.Fatal(err)
		}
		for i := 0; i < len(block) && left < d/2; i += 2 {
			sample := int(int16(binary.LittleEndian.Uint16(block[i:])))
			loudest = max(loudest, sample, -sample)
		}
	}
	return loudest
}

func TestPausingSilencesTheBattleAndLosingFocusEverything(t *testing.T) {
	const audible, silent = 500, 4
	p := inCockpit(t)
	p.app.settings.Volumes.Music = 0
	p.set("key:Space", true)
	if got := p.peak(2 * time.Second); got < audible {
		t.Errorf("firing peaks at %d", got)
	}
	p.tap("key:Escape")
	if got := p.peak(2 * time.Second); got > silent {
		t.Errorf("the pause peaks at %d", got)
	}
	p.app.settings.Volumes.Music = 8
	if got := p.peak(4 * time.Second); got < audible {
		t.Errorf("the music peaks at %d", got)
	}
	p.devices.Focused = false
	if got := p.peak(2 * time.Second); got > silent {
		t.Errorf("out of focus, the game peaks at %d", got)
	}
}
