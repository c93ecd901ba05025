package play_test

import (
	"testing"
	"time"

	"scrapsiege/herc"
	"scrapsiege/render"
)

func TestASteadyTurnAdvancesEvenlyEachFrame(t *testing.T) {
	for _, rate := range []time.Duration{30, 60, 144, 240} {
		p := inCockpit(t)
		p.devices.Elapsed = time.Second / rate
		p.set("key:D", true)
		p.wait(time.Second)
		view, least, most := p.session.View(), float32(9), float32(0)
		for range rate / 2 {
			before := view.Camera.Yaw
			p.step()
			least, most = min(least, view.Camera.Yaw-before), max(most, view.Camera.Yaw-before)
		}
		if least <= 0 || most > least*1.15 {
			t.Errorf("at %d frames a second, a frame turns from %v to %v radians", rate, least, most)
		}
	}
}

func TestTheHorizonStaysInViewWhenThePlayerFalls(t *testing.T) {
	p := inCockpit(t)
	self := p.session.Sortie.Player
	self.HitInternal(herc.LeftLeg, self.Capacity(herc.LeftLeg))
	for !self.Fallen() {
		p.step()
	}
	picture, columnsWithLandAndSky := p.look(), 0
	for x := 100; x < 220; x++ {
		inks := map[render.Ink]bool{}
		for y := 30; y < 120; y++ {
			inks[picture.Pix[y][x]] = true
		}
		if len(inks) > 3 {
			columnsWithLandAndSky++
		}
	}
	if columnsWithLandAndSky < 120 {
		t.Errorf("only %d of the 120 middle columns are more than a stripe", columnsWithLandAndSky)
	}
}
