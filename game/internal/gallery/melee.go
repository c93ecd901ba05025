package gallery

import (
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/seat"
	"scrapsiege/internal/fixed"
)

// Melee seats the player before a crowd, heavier than any that a mission makes: fifteen
// machines from 50 m out, fighting each other with everything that they have.
func Melee(lib *assets.Library, environment string) (*seat.Seat, error) {
	const machines, abreast = 15, 5
	m, err := lib.Skirmish(mission.Encounter{Environment: environment, Seed: 3, Count: machines})
	if err != nil {
		return nil, err
	}
	var far []mission.Placement
	for _, p := range m.Scenery {
		if p.At.Vec().Sub(fixed.Vec{Y: m.Player.At[1] + 20_000}).Estimate() > 45_000 {
			far = append(far, p)
		}
	}
	m.Scenery, m.Triggers = far, nil
	n := fixed.Length(0)
	for i := range m.Groups {
		group := &m.Groups[i]
		// The nearest are friends, so that the player lasts.
		group.Dormant, group.Friendly, group.Orders = false, i < 2, mission.Orders{}
		for j := range group.Units {
			rank, file := n/abreast, n%abreast-abreast/2
			depth := 11_000 + rank*12_000 + fixed.Abs(file)*3500
			group.Units[j].At = mission.Point{file*depth/5 + (rank%2)*2000, m.Player.At[1] + depth}
			if n++; group.Friendly {
				group.Units[j].Heading = 0
			} else {
				group.Units[j].Heading = 180
			}
		}
	}
	s, err := sit(lib, m, mission.Options{Seed: 1, Difficulty: combat.Hardest, Chassis: lib.Chassis[lib.FirstMission().Player.Chassis]})
	if err != nil {
		return nil, err
	}
	for range 4 * time.Second / frameTime {
		s.Play(frameTime)
	}
	return s, nil
}
