//go:build !js

package cli

import (
	"errors"
	"fmt"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
)

// seat is the flags that put the player in another machine.
type seat struct {
	Chassis   string  `placeholder:"ID" help:"Seat the player in this chassis."`
	Weapons   *string `placeholder:"LIST" help:"Arm it with these ids, by slot, parted by commas. An empty item leaves a mount empty, and \"none\" disarms."`
	Equipment *string `placeholder:"LIST" help:"Fit it with this equipment."`
}

// squad returns the mission's own with the player reseated, or nil if neither a flag nor the pilot asks for that.
func (s *seat) squad(lib *assets.Library, m *mission.Mission, pilot mission.Pilot) ([]mission.Member, error) {
	squad := m.Squad()
	if *s == (seat{}) {
		if pilot != mission.Judge {
			return nil, nil
		}
		squad[0].Build = campaign.BestBuild(lib.Catalogue, m)
		return squad, nil
	}
	chassis := squad[0].Chassis
	weapons, equipment := squad[0].Lists()
	if s.Chassis != "" {
		if chassis = lib.Chassis[strings.ToLower(s.Chassis)]; chassis == nil || !chassis.Playable {
			return nil, fmt.Errorf("no playable chassis is called %q; \"list chassis\" shows those that are", s.Chassis)
		}
		weapons, equipment = nil, nil
	}
	build, err := lib.ReadBuild(chassis, listOr(s.Weapons, weapons), listOr(s.Equipment, equipment))
	if err != nil {
		return nil, errors.New("the bay refuses that " + chassis.Name + ": " + strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	squad[0].Build = build
	return squad, m.Admits(build)
}

// listOr returns the items of a flag, or another list if it was not given.
func listOr(flag *string, otherwise []string) []string {
	if flag == nil {
		return otherwise
	}
	text := strings.TrimRight(strings.ToLower(strings.ReplaceAll(*flag, " ", "")), ",")
	if text == "none" || text == "" {
		return []string{}
	}
	return strings.Split(text, ",")
}
