package screenshots

import (
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// fight describes a picture from the cockpit, in the thick of the first mission.
type fight struct {
	chassis *herc.Chassis // nil for the mission's own
	page    *cockpit.Page // for the left screen
	damaged bool
}

func (want fight) showsCamera() bool { return want.page != nil && *want.page == cockpit.CameraPage }

func (g *Gallery) inFight(want fight) painter {
	return func(f *render.Frame) error {
		s, err := g.sessionFor(want)
		if err != nil {
			return err
		}
		pilot := s.Sortie.Autopilot(mission.LegsPilot)
		s.Pilot = pilot.Decide
		if want.showsCamera() {
			s.Pilot = func() mission.Input {
				command := pilot.Decide()
				command.Fire = s.Cockpit.Groups[2]
				return command
			}
		}
		const mostFrames = 5 * time.Minute / frameTime
		for range mostFrames {
			s.Play(frameTime)
			if want.reached(s) {
				break
			}
		}
		if want.page != nil {
			s.Cockpit.Pages[0] = *want.page
		}
		s.Play(3 * frameTime)
		s.Draw(f)
		return nil
	}
}

func (g *Gallery) sessionFor(want fight) (*play.Session, error) {
	m, options := g.lib.FirstMission(), mission.Options{Seed: 1, Difficulty: combat.Normal, Chassis: want.chassis}
	if want.showsCamera() {
		options.Chassis = g.missileCarrier()
	}
	if want.damaged {
		chassis, record := g.lib.Chassis[m.Player.Chassis], herc.UniformRecord(55)
		record.Sections[herc.LeftShoulder], record.Sections[herc.FrontCockpit], record.Internals[herc.Sensors] = 0, 15, 35
		options.Squad = []mission.Member{{Build: chassis.Stock(), Record: &record}}
	}
	return startSession(g.lib, m, options)
}

func startSession(lib *assets.Library, m *mission.Mission, options mission.Options) (*play.Session, error) {
	choices := settings.Default()
	return play.New(&lib.Art, lib.Start(m, options), choices, input.NewState(&choices.Bindings).Phrase)
}

func (g *Gallery) missileCarrier() *herc.Chassis {
	for _, c := range g.lib.ChassisList() {
		if stock := c.Stock().Loadout; slices.ContainsFunc(stock[:], func(f herc.Fitting) bool { return f.Weapon != nil && f.Weapon.Family == herc.Missile }) {
			return c
		}
	}
	return nil
}

// reached reports whether the moment for the picture has come: the player's shot has just struck armour, at a range that shows the whole enemy.
func (want fight) reached(s *play.Session) bool {
	const (
		tooNear, near = 13_000, 22_000
		poweredUp     = 30 // updates
	)
	sortie := s.Sortie
	switch {
	case sortie.Updates < poweredUp:
		return false
	case want.showsCamera():
		missile, target := s.Cockpit.Missile(), sortie.Actor(s.Cockpit.Target)
		return missile != nil && target != nil && missile.At.Sub(target.Position).Estimate() < near*2/3
	}
	return slices.ContainsFunc(sortie.Events, func(e combat.Event) bool {
		struck, distance := e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated, e.At.Sub(sortie.Player.Position).Estimate()
		return struck && e.Source == sortie.Player.ID && distance > tooNear && distance < near
	})
}
