//go:build !js

package cli

import (
	"fmt"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/game/internal/screenshots"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

type listCommand struct {
	What string `arg:"" help:"One of missions, chassis, weapons, equipment and scenes."`
}

func (cmd *listCommand) Run(c *call) error {
	list := map[string]func(*call, *assets.Library) error{
		"missions": listMissions, "chassis": listChassis, "weapons": listWeapons, "equipment": listEquipment, "scenes": listScenes,
	}[strings.ToLower(cmd.What)]
	if list == nil {
		return misusef("there is no list of %q", cmd.What)
	}
	lib, err := c.library()
	if err != nil {
		return err
	}
	return list(c, lib)
}

func listMissions(c *call, lib *assets.Library) error {
	type entry struct {
		ID          string       `json:"id"`
		Name        string       `json:"name"`
		Type        string       `json:"type"`
		Campaign    bool         `json:"campaign"`
		Environment string       `json:"environment"`
		Relief      fixed.Length `json:"relief"`
		LimitTonnes int32        `json:"limit_tonnes"`
	}
	entries, rows := []entry{}, []row{{"ID", "NAME", "TYPE", "ENVIRONMENT", "RELIEF"}}
	for _, m := range lib.MissionList() {
		relief := m.Relief()
		entries = append(entries, entry{m.ID, m.Name, m.Type, m.Campaign, m.Environment, relief, m.LimitTonnes})
		rows = append(rows, row{m.ID, m.Name, m.Type, m.Environment, fmt.Sprint(relief.Metres(), " m")})
	}
	return answer(c, entries, rows...)
}

func listChassis(c *call, lib *assets.Library) error {
	type entry struct {
		ID       string    `json:"id"`
		Name     string    `json:"name"`
		Kind     string    `json:"kind"`
		Playable bool      `json:"playable"`
		Legs     herc.Leg  `json:"legs"`
		Tonnes   int32     `json:"tonnes"`
		Payload  herc.Mass `json:"payload_kg"`
		Mounts   int       `json:"mounts"`
		Cockpit  string    `json:"cockpit"`
	}
	entries, rows := []entry{}, []row{{"ID", "KIND", "ROLE", "LEGS", "TONNES", "MOUNTS", "KM/H", "PLAYABLE"}}
	for _, ch := range lib.ChassisList() {
		entries = append(entries, entry{ch.ID, ch.Name, ch.Kind.String(), ch.Playable, ch.LegCount(), ch.Tonnes(), ch.Payload, len(ch.Mounts), ch.Cockpit})
		rows = append(rows, row{
			ch.ID, ch.Kind.String(), ch.Role, fmt.Sprintf("%d", ch.LegCount()), fmt.Sprint(ch.Tonnes()), fmt.Sprint(len(ch.Mounts)),
			fmt.Sprint(ch.Gait.TopSpeed().KilometresPerHour()), yesOrNo(ch.Playable),
		})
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
		ID     string    `json:"id"`
		Name   string    `json:"name"`
		Family string    `json:"family"`
		Mass   herc.Mass `json:"kg"`
	}
	entries, rows := []entry{}, []row{{"ID", "NAME", "FAMILY", "RANGE", "LOADED"}}
	for _, w := range lib.WeaponList() {
		mass := herc.Fitting{Weapon: w}.Mass()
		entries = append(entries, entry{w.ID, w.Name, w.Family.String(), mass})
		rows = append(rows, row{w.ID, w.Name, w.Family.String(), fmt.Sprintf("%d m", w.Range.Metres()), mass.String()})
	}
	return answer(c, entries, rows...)
}

func listEquipment(c *call, lib *assets.Library) error {
	type entry struct {
		ID   string    `json:"id"`
		Name string    `json:"name"`
		Mass herc.Mass `json:"kg"`
	}
	entries, rows := []entry{}, []row{{"ID", "WEIGHT", "BENEFIT", "DRAWBACK"}}
	for _, e := range lib.EquipmentList() {
		entries, rows = append(entries, entry{e.ID, e.Name, e.Weight}), append(rows, row{e.ID, e.Weight.String(), e.Benefit, e.Drawback})
	}
	return answer(c, entries, rows...)
}

func listScenes(c *call, lib *assets.Library) error {
	type entry struct {
		ID string `json:"id"`
	}
	entries, rows := []entry{}, []row{}
	for _, id := range screenshots.New(lib).IDs() {
		entries, rows = append(entries, entry{id}), append(rows, row{id})
	}
	return answer(c, entries, rows...)
}
