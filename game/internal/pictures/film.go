package main

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"os"
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/seat"
	"scrapsiege/game/internal/settings"
	"scrapsiege/render"
)

// writeFilm has the autopilot play the first mission, and keeps the seconds round the nearest kill.
func writeFilm(file string, lib *assets.Library) error {
	const frameTime, before, after = 80 * time.Millisecond, 42, 20 // frames
	sortie := mission.Start(lib.FirstMission(), lib.Rules, mission.Options{Seed: 1, Difficulty: combat.Normal})
	s, err := seat.New(lib, sortie, settings.Default(), func(text string) string { return text })
	if err != nil {
		return err
	}
	s.Pilot = sortie.Autopilot(ai.Legs).Decide
	var frames []render.Frame
	kill, closeness := 0, float32(0)
	s.OnUpdate = func() {
		for _, e := range sortie.Events {
			if (e.Kind == combat.Crippled || e.Kind == combat.Killed) && e.Actor == s.Cockpit.Target && sortie.Actor(e.Actor).Salvageable() {
				fallen := sortie.Actor(e.Actor)
				if size := float32(fallen.Chassis.Shield.Height) / float32(fallen.Position.Sub(sortie.Player.Position).Length()); size > closeness {
					kill, closeness = len(frames), size
				}
			}
		}
	}
	for !sortie.Settled() && sortie.Updates < mission.TimeLimit || len(frames) < kill+after {
		s.Play(frameTime)
		frames = append(frames, render.Frame{})
		s.Draw(&frames[len(frames)-1])
	}
	if kill < before {
		return errors.New("the autopilot made no kill to film")
	}
	var pictures []*image.Paletted
	for i := kill - before; i < kill+after; i++ {
		pictures = append(pictures, enlarged(&frames[i], 640, 480))
	}
	var content bytes.Buffer
	if err := gif.EncodeAll(&content, &gif.GIF{Image: pictures, Delay: slices.Repeat([]int{int(frameTime / (10 * time.Millisecond))}, len(pictures))}); err != nil {
		return err
	}
	return os.WriteFile(file, content.Bytes(), 0o666)
}
