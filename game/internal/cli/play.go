//go:build !js

package cli

import (
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/cli/lab"
	"scrapsiege/internal/front"
)

type playCommand struct {
	Mission string  `placeholder:"ID" help:"Start in the cockpit of this mission."`
	War     *string `placeholder:"CODE" help:"Set up the open war that has this code."`
	Mute    bool    `help:"Play without sound."`
	Version bool    `help:"Print the version."`
}

func (cmd *playCommand) Run(c *call) error {
	if cmd.Version {
		return answer(c, map[string]string{"version": c.version}, row{"Scrapsiege " + c.version})
	}
	war, err := cmd.warCode()
	if err != nil {
		return err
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
	return c.play(Session{Library: lib, Home: c.Home, Mission: strings.ToLower(cmd.Mission), War: war, Mute: cmd.Mute})
}

// warCode returns the one that was given, as it is usually written, or "".
func (cmd *playCommand) warCode() (string, error) {
	if cmd.War == nil {
		return "", nil
	}
	if cmd.Mission != "" {
		return "", misuse("--war and --mission cannot be used together")
	}
	var code front.Code
	if err := code.UnmarshalText([]byte(*cmd.War)); err != nil {
		return "", misuse(err.Error())
	}
	return code.String(), nil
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
