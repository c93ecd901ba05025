package cli

import (
	"flag"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/lab"
)

// Session is what the player asked the window to open with.
type Session struct {
	Library *assets.Library
	Home    string         // "" for the usual place
	Mission string         // to start in, if any
	Replay  *replay.Replay // to watch, if any
	Mute    bool
}

func definePlay(flags *flag.FlagSet) func(*call) error {
	var session Session
	flags.StringVar(&session.Mission, "mission", "", "start in the cockpit of the mission `ID`")
	flags.BoolVar(&session.Mute, "mute", false, "play without sound")
	version := flags.Bool("version", false, "print the version")
	return func(c *call) (err error) {
		if *version {
			return answer(c, map[string]string{"version": c.Version}, "Scrapsiege "+c.Version)
		}
		if session.Library, err = c.library(); err != nil {
			return err
		}
		if session.Mission != "" {
			if _, err := findMission(session.Library, session.Mission); err != nil {
				return err
			}
		}
		session.Home = c.home
		return c.Play(session)
	}
}

func findMission(lib *assets.Library, id string) (*mission.Mission, error) {
	if m := lib.Missions[id]; m != nil {
		return m, nil
	}
	return nil, misusef("no mission is called %q; \"scrapsiege list missions\" names them", id)
}

func defineLab(*flag.FlagSet) func(*call) error {
	return func(c *call) error {
		lib, err := c.library()
		if err != nil {
			return err
		}
		return lab.Run(lib, c.In, c.Out)
	}
}
