//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"strings"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
)

type generateCommand struct {
	Template     string            `arg:"" optional:"" help:"The type of mission; by default the seed chooses."`
	Seed         uint64            `default:"1" placeholder:"N" help:"Draw all that is not given from this (default 1)."`
	Complication []string          `placeholder:"ID" help:"Add these, or \"none\"."`
	Enemy        string            `placeholder:"ID" help:"Send this force."`
	Strength     missiongen.Points `placeholder:"N" help:"Give it this many points; the lightest walker is 10 (default 120)."`
	Environment  string            `placeholder:"ID" help:"Set it here."`
	Output       string            `short:"o" placeholder:"FILE" help:"Write the mission to this file, for a mod's missions folder."`
	overwrite
}

func (cmd *generateCommand) Run(c *call) error {
	lib, err := c.library()
	if err != nil {
		return err
	}
	g, random := lib.Generator, fixed.NewStream(cmd.Seed)
	id := cmp.Or(strings.ToLower(cmd.Template), missiongen.Draw(&random, g.Templates).ID)
	if g.Template(id) == nil {
		return fmt.Errorf("no template is called %.40q", id)
	}
	r := g.Chance(id, cmd.Seed)
	r.Force, r.Strength, r.Environment = cmp.Or(strings.ToLower(cmd.Enemy), r.Force), cmp.Or(cmd.Strength, r.Strength), cmp.Or(strings.ToLower(cmd.Environment), r.Environment)
	if cmd.Complication != nil {
		r.Complications = nil
	}
	for _, id := range cmd.Complication {
		if id = strings.ToLower(id); id != "none" {
			r.Complications = append(r.Complications, id)
		}
	}
	m, err := g.Make(r)
	if err != nil {
		return err
	}
	if cmd.Output != "" {
		if err := writeMission(m, cmd.output(cmd.Output, missionFile)); err != nil {
			return err
		}
	}
	return answer(c, generated{m.Name, m.Type, m.Environment, r.Force, append([]string{}, r.Complications...), m.Briefing},
		row{"Name", m.Name}, row{"Type", strings.Join(append([]string{m.Type, r.Force}, r.Complications...), ", ")}, row{"Place", m.Environment}, row{"Briefing", m.Briefing})
}

// generatedMark begins a file that this command may write over.
const generatedMark = "# Made by scrapsiege generate. Remove this line to keep it from being replaced."

func writeMission(m *mission.Mission, to *output) error {
	if err := to.check(""); err != nil {
		return err
	}
	file, err := m.Encode()
	if err != nil {
		return to.failure(err)
	}
	return to.write(append([]byte(generatedMark+"\n"), file...))
}

type generated struct {
	Name          string   `json:"name"`
	Type          string   `json:"type"`
	Environment   string   `json:"environment"`
	Force         string   `json:"force"`
	Complications []string `json:"complications"`
	Briefing      string   `json:"briefing"`
}
