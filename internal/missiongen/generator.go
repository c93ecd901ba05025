// Package missiongen makes ordinary missions from a seed: from templates, or as plain waves of enemies.
// Like the core it is integers only, so a seed gives the same mission everywhere. docs/templates.md describes its data.
package missiongen

import (
	"fmt"
	"slices"
	"strings"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// extent is from the middle of every generated map to its edge.
const extent fixed.Length = 140_000

// Generator is all that missions are made from. Each list is in the order of its ids.
type Generator struct {
	Parts         mission.Catalogue
	Templates     []*Template
	Complications []*Complication
	Forces        []*Force
	Phrases       *Phrases
	Skirmishes    *SkirmishData
	Scenery       []Scenery
	Environments  []string
	// Player is the chassis that a mission seats when it is asked for none.
	Player string
	// Enemies is the chassis that a skirmish draws on when it is asked for none.
	Enemies []string
}

// Request is the choices that make one mission. Wars keep them in their saves.
type Request struct {
	ID            string    `json:"id"` // of the mission
	Seed          uint64    `json:"seed,string"`
	Template      string    `json:"template"`
	Complications []string  `json:"complications,omitempty"`
	Force         string    `json:"force"`
	Strength      Points    `json:"strength"`
	Skill         ai.Skill  `json:"skill"` // of about half of the enemy; the rest are one lower
	Environment   string    `json:"environment"`
	Roughness     Roughness `json:"roughness"`
	Place         string    `json:"place"`
	Reason        string    `json:"reason,omitempty"` // a phrase with which the briefing opens
	Rival         *Rival    `json:"rival,omitempty"`  // for a complication that has a place for one
}

// Rival is a named enemy.
type Rival struct {
	Name      string   `json:"name"`
	Chassis   string   `json:"chassis"`
	Skill     ai.Skill `json:"skill"`
	Weapons   []string `json:"weapons,omitempty"`
	Equipment []string `json:"equipment,omitempty"`
	Points    Points   `json:"points"`
	Boast     string   `json:"boast,omitempty"` // a phrase that says how it has been fitted
}

type identified interface{ id() string }

func find[T identified](list []T, id string) (found T) {
	if i := slices.IndexFunc(list, func(t T) bool { return t.id() == id }); i >= 0 {
		return list[i]
	}
	return found
}

// Template returns the one with an id, or nil.
func (g *Generator) Template(id string) *Template { return find(g.Templates, id) }

// Complication returns the one with an id, or nil.
func (g *Generator) Complication(id string) *Complication { return find(g.Complications, id) }

// Force returns the one with an id, or nil.
func (g *Generator) Force(id string) *Force { return find(g.Forces, id) }

// TerrainOf returns the id of the terrain that an environment is made from.
func TerrainOf(environment string) string {
	terrain, _, _ := strings.Cut(environment, "-")
	return terrain
}

// Draw picks one of a list, which must not be empty.
func Draw[T any](random *fixed.Stream, from []T) T {
	return from[fixed.Between(random, 0, int32(len(from)))]
}

// Check reports what a request asks for that the data lacks, or that no mission can have.
func (g *Generator) Check(r *Request) error {
	var faults validate.List
	faults.Finds(g.Template(r.Template) != nil, "template", r.Template)
	faults.Finds(g.Force(r.Force) != nil, "force", r.Force)
	faults.Finds(slices.Contains(g.Environments, r.Environment), "environment", r.Environment)
	validate.Range(&faults, "strength", r.Strength, 1, MaxStrength)
	validate.Range(&faults, "roughness", r.Roughness, Flat, Rugged)
	validate.Range(&faults, "its count of complications", len(r.Complications), 0, maxComplications)
	for _, id := range r.Complications {
		if c := g.Complication(id); faults.Finds(c != nil, "complication", id) {
			faults.That(r.Rival != nil || !c.NeedsRival(), "the complication %q needs a rival", id)
		}
	}
	if faults.Err() != nil {
		return faults.Err()
	}
	_, err := g.Sketch(r)
	return err
}

const maxComplications = 3

// Sketch returns the mission of a checked request with no ground or scenery, and its machines only roughly placed.
// It is for reading: its name, its objectives and its enemy are those of the whole, at a thousandth of the cost.
func (g *Generator) Sketch(r *Request) (*mission.Mission, error) {
	d := g.draft(r)
	m := d.write(d.rough)
	return m, validate.Join(d.faults.Err(), m.Prepare(g.Parts))
}

// Make builds the prepared mission of a request.
func (g *Generator) Make(r *Request) (*mission.Mission, error) {
	if err := g.Check(r); err != nil {
		return nil, fmt.Errorf("mission %.40q: %w", r.ID, err)
	}
	// Slopes add up, so chance can wall a machine in. Such ground is drawn again, and in the end more gently.
	var err error
	d := g.draft(r)
	for _, most := range [...]Roughness{Rugged, Rugged, Rolling, Rolling, Rolling, Flat} {
		var m *mission.Mission
		if m, err = d.build(min(r.Roughness, most)); err == nil {
			return m, nil
		}
	}
	return nil, fmt.Errorf("template %q: %w", r.Template, err)
}
