package screenshots

import (
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
	"scrapsiege/internal/missiongen"
)

// Melee puts the player, on rugged ground, at the end of two lines of seven machines, which are fighting each other across the view.
// It is a heavier picture than any mission gives. The player is firing too.
func Melee(lib *assets.Library, environment string) (*play.Session, error) {
	var playable []string
	for _, c := range lib.ChassisList() {
		if c.Playable {
			playable = append(playable, c.ID)
		}
	}
	m, foes, err := battleLine(lib, environment, nil, 1)
	if err != nil {
		return nil, err
	}
	_, friends, err := battleLine(lib, environment, playable, -1)
	if err != nil {
		return nil, err
	}
	friends.ID, friends.Friendly = "friends", true
	m.Groups, m.Triggers = []mission.Group{foes, friends}, nil
	m.Objectives[0].When = &mission.Condition{Cleared: foes.ID}
	// The hills are graded away between the lines, or they would hide half of the machines.
	const lane, laneLength = 11_000, 48_000
	m.Ground.Shapes = append(m.Ground.Shapes, land.Shape{Kind: land.Road, Path: []land.Point{m.Player.At, {0, m.Player.At[1] + laneLength}}, Radius: lane, Edge: lane})
	m.Scenery = slices.DeleteFunc(m.Scenery, func(p mission.Placement) bool { return p.At.Vec().Estimate() < 70_000 })
	s, err := startSession(lib, m, mission.Options{Seed: 1, Difficulty: combat.Normal, Chassis: lib.Chassis[meleeChassis]})
	if err != nil {
		return nil, err
	}
	s.Pilot = func() mission.Input { return mission.Input{Command: combat.Command{Fire: s.Cockpit.Groups[0]}} }
	for range 6 * time.Second / frameTime {
		s.Play(frameTime)
	}
	return s, nil
}

// meleeChassis is the player's. It is the reference machine, so that timings of this scene can be compared between releases.
const meleeChassis = "samson"

// battleLine draws a skirmish's enemies from some chassis, and stands them, already battered, in a line to one side of the player's view.
func battleLine(lib *assets.Library, environment string, chassis []string, side fixed.Length) (*mission.Mission, mission.Group, error) {
	m, err := lib.Generator.Skirmish(missiongen.Encounter{Environment: environment, Seed: 3, Count: 7, Opposition: chassis, Skill: ai.Ace, Roughness: missiongen.Rugged})
	if err != nil {
		return nil, mission.Group{}, err
	}
	line := mission.Group{ID: "foes", Orders: mission.Orders{Steadfast: true, Leash: 1}}
	for _, wave := range m.Groups {
		for _, unit := range wave.Units {
			// Each stands further off and nearer the middle of the view, so that none hides another.
			place := fixed.Length(len(line.Units))
			depth := 15_000 + 5000*place
			unit.At, unit.Heading, unit.Condition = land.Point{side * depth * (7 - place) / 17, m.Player.At[1] + depth}, int32(-90*side), 55
			line.Units = append(line.Units, unit)
		}
	}
	return m, line, nil
}
