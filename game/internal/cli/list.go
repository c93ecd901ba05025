package cli

import (
	"flag"
	"fmt"

	"scrapsiege/assets"
	"scrapsiege/game/internal/gallery"
	"scrapsiege/herc"
)

func defineList(*flag.FlagSet) func(*call) error {
	return func(c *call) error {
		list := map[string]func(*call, *assets.Library) error{
			"missions": listMissions, "chassis": listChassis, "weapons": listWeapons, "scenes": listScenes,
		}[c.operands[0]]
		if list == nil {
			return misusef("there is no list of %q", c.operands[0])
		}
		lib, err := c.library()
		if err != nil {
			return err
		}
		return list(c, lib)
	}
}

func listMissions(c *call, lib *assets.Library) error {
	type entry struct {
		ID          string `json:"id"`
		Name        string `json:"name"`
		Type        string `json:"type"`
		Campaign    bool   `json:"campaign"`
		Environment string `json:"environment"`
	}
	entries, rows := []entry{}, []string{"ID\tNAME\tTYPE\tENVIRONMENT"}
	for _, m := range lib.MissionList() {
		entries = append(entries, entry{m.ID, m.Name, m.Type, m.Campaign, m.Environment})
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s", m.ID, m.Name, m.Type, m.Environment))
	}
	return answer(c, entries, rows...)
}

func listChassis(c *call, lib *assets.Library) error {
	type entry struct {
		ID       string   `json:"id"`
		Name     string   `json:"name"`
		Kind     string   `json:"kind"`
		Playable bool     `json:"playable"`
		Legs     herc.Leg `json:"legs"`
	}
	entries, rows := []entry{}, []string{"ID\tKIND\tROLE\tLEGS\tMOUNTS\tKM/H\tPLAYABLE"}
	for _, ch := range lib.ChassisList() {
		entries = append(entries, entry{ch.ID, ch.Name, ch.Kind.String(), ch.Playable, ch.LegCount()})
		rows = append(rows, fmt.Sprintf("%s\t%v\t%s\t%d\t%d\t%d\t%s",
			ch.ID, ch.Kind, ch.Role, ch.LegCount(), len(ch.Mounts), ch.Gait.TopSpeed().KilometresPerHour(), yesOrNo(ch.Playable)))
	}
	return answer(c, entries, rows...)
}

func yesOrNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}

func listWeapons(c *call, lib *assets.Library) error {
	type entry struct {
		ID     string `json:"id"`
		Name   string `json:"name"`
		Family string `json:"family"`
	}
	entries, rows := []entry{}, []string{"ID\tNAME\tFAMILY\tRANGE"}
	for _, w := range lib.WeaponList() {
		entries = append(entries, entry{w.ID, w.Name, w.Family.String()})
		rows = append(rows, fmt.Sprintf("%s\t%s\t%v\t%d m", w.ID, w.Name, w.Family, w.Range.Metres()))
	}
	return answer(c, entries, rows...)
}

func listScenes(c *call, lib *assets.Library) error {
	type entry struct {
		ID string `json:"id"`
	}
	ids, entries := gallery.New(lib).IDs(), []entry{}
	for _, id := range ids {
		entries = append(entries, entry{id})
	}
	return answer(c, entries, ids...)
}
