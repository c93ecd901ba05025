package main

import (
	"bytes"
	"errors"
	"image/gif"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

func startFilmed(lib *assets.Library, seed uint64) *mission.Sortie {
	return lib.Start(lib.FirstMission(), mission.Options{Seed: seed, Difficulty: combat.Normal})
}

// findKill has the autopilot play the first mission several times, and returns
// when it legged its heaviest enemy at a range that shows the whole machine.
func findKill(lib *assets.Library) (seed uint64, update int32) {
	const nearest, furthest = 15_000, 24_000
	var heaviest fixed.Q10
	for try := range uint64(80) {
		sortie := startFilmed(lib, try)
		for pilot := sortie.Autopilot(mission.LegsPilot); !sortie.Settled() && sortie.Updates < mission.TimeLimit; {
			sortie.Update(pilot.Decide())
			for _, e := range sortie.Events {
				if e.Kind != combat.Crippled || e.Source != sortie.Player.ID {
					continue
				}
				fallen := sortie.Actor(e.Actor)
				if d := fallen.Position.Sub(sortie.Player.Position).Length(); d > nearest && d < furthest && fallen.Chassis.Weight > heaviest {
					seed, update, heaviest = try, sortie.Updates, fallen.Chassis.Weight
				}
			}
		}
	}
	return seed, update
}

// writeFilm records the seconds round a kill. After it the pilot stops to watch.
func writeFilm(file string, lib *assets.Library) error {
	const frameTime, before, after = 80 * time.Millisecond, 22, 20 // the last two in updates
	seed, kill := findKill(lib)
	if kill < before {
		return errors.New("the autopilot made no kill to film")
	}
	sortie := startFilmed(lib, seed)
	choices := settings.Default()
	s, err := play.New(&lib.Art, sortie, choices, input.NewState(&choices.Bindings).Phrase)
	if err != nil {
		return err
	}
	pilot := sortie.Autopilot(mission.LegsPilot)
	s.Pilot = func() mission.Input {
		if last := sortie.Player.Controls; sortie.Updates >= kill {
			return mission.Input{Command: combat.Command{Twist: last.Twist, Elevation: last.Elevation, Target: last.Target}}
		}
		return pilot.Decide()
	}
	var film gif.GIF
	for frame := new(render.Frame); sortie.Updates < kill+after; {
		s.Play(frameTime)
		if sortie.Updates >= kill-before {
			s.Draw(frame)
			film.Image, film.Delay = append(film.Image, enlarged(frame, 640, 480)), append(film.Delay, int(frameTime/(10*time.Millisecond)))
		}
	}
	var content bytes.Buffer
	if err := gif.EncodeAll(&content, &film); err != nil {
		return err
	}
	return writeFile(file, content.Bytes())
}
