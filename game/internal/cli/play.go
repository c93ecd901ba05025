package cli

import (
	"flag"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/cli/lab"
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
			return answer(c, map[string]string{"version": c.version}, row{"Scrapsiege " + c.version})
		}
		if session.Library, err = c.library(); err != nil {
			return err
		}
		session.Mission = strings.ToLower(session.Mission)
		if session.Mission != "" && !c.inBrowser {
			if _, err := findMission(session.Library, session.Mission); err != nil {
				return err
			}
		}
		session.Home = c.home
		return c.play(session)
	}
}

func findMission(lib *assets.Library, id string) (*mission.Mission, error) {
	if m := lib.Missions[strings.ToLower(id)]; m != nil {
		return m, lib.CheckMission(m)
	}
	return nil, misusef("no mission is called %q; \"scrapsiege list missions\" names them", id)
}

func defineLab(*flag.FlagSet) func(*call) error {
	return func(c *call) error {
		lib, err := c.library()
		if err != nil {
			return err
		}
		return lab.Run(lib.Catalogue, c.in, c.out)
	}
}
