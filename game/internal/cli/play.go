//go:build !js

package cli

import (
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/cli/lab"
)

type playCommand struct {
	Mission string `placeholder:"ID" help:"Start in the cockpit of this mission."`
	Mute    bool   `help:"Play without sound."`
	Version bool   `help:"Print the version."`
}

func (cmd *playCommand) Run(c *call) error {
	if cmd.Version {
		return answer(c, map[string]string{"version": c.version}, row{"Scrapsiege " + c.version})
	}
	lib, err := c.library()
	if err != nil {
		return err
	}
	if cmd.Mission != "" {
		if _, err := findMission(lib, cmd.Mission); err != nil {
			return err
		}
	}
	return c.play(Session{Library: lib, Home: c.Home, Mission: strings.ToLower(cmd.Mission), Mute: cmd.Mute})
}

func findMission(lib *assets.Library, id string) (*mission.Mission, error) {
	if m := lib.Missions[strings.ToLower(id)]; m != nil {
		return m, lib.CheckMission(m)
	}
	return nil, misusef("no mission is called %q; \"scrapsiege list missions\" names them", id)
}

type labCommand struct{}

func (*labCommand) Run(c *call) error {
	lib, err := c.library()
	if err != nil {
		return err
	}
	return lab.Run(lib.Catalogue, c.in, c.out)
}
