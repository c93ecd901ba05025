package missiongen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Encounter is the choices for instant action. The squad and the difficulty are Options, as for any mission.
type Encounter struct {
	Environment string
	Roughness   Roughness
	Seed        uint64
	Count       int // of enemies, from 1 to MaxOpposition
	Skill       ai.Skill
	// Opposition is the chassis that the enemies are drawn from, by id. One that is listed twice is twice as likely.
	// Without it they are drawn from the generator's own.
	Opposition []string
	// Player is the chassis that is used when the Options name none, if it is not "".
	Player string
	Bare   bool // it has no scenery
}

// SkirmishData is what skirmishes are made from, as read from data.
type SkirmishData struct {
	Name      string       `toml:"name"`
	Briefing  string       `toml:"briefing"`
	Objective string       `toml:"objective"`
	Won       mission.Line `toml:"won"`
	Lost      mission.Line `toml:"lost"`
	Wave      mission.Line `toml:"wave"` // as one sets out; "{direction}" stands for where it comes from
	// Grounds is by terrain. The first that names none serves for all that are not listed.
	Grounds []Landforms `toml:"ground"`
}

func (t *SkirmishData) landforms(terrain string) *Landforms {
	for _, wanted := range [...]string{terrain, ""} {
		if i := slices.IndexFunc(t.Grounds, func(l Landforms) bool { return l.Terrain == wanted }); i >= 0 {
			return &t.Grounds[i]
		}
	}
	return nil
}

// Check reports what is missing or impossible.
func (t *SkirmishData) Check() error {
	var faults validate.List
	faults.That(t.Name != "" && t.Objective != "", "it needs a name and an objective")
	faults.At("wave").That(t.Wave.Who != "" && t.Wave.Text != "", "a line needs who and text")
	faults.At("ground").That(t.landforms("") != nil, "it needs a ground that names no terrain")
	for i := range t.Grounds {
		faults.Part(fmt.Sprint("ground ", i+1), t.Grounds[i].check())
	}
	return faults.Err()
}

// MaxOpposition is the most enemies in a skirmish.
const MaxOpposition = 24

// The layout of a skirmish.
const (
	firstWaveAt  fixed.Length = 35_000 // north of the middle; the player is as far south
	laterWavesAt fixed.Length = 95_000
	waveSize                  = 3
)

// Skirmish builds a prepared mission: waves of three, each of which sets out when the last is down to one.
// The same encounter always gives the same mission.
func (g *Generator) Skirmish(e Encounter) (*mission.Mission, error) {
	text, catalogue, terrain, random := g.Skirmishes, g.Parts, TerrainOf(e.Environment), fixed.NewStream(e.Seed)
	if e.Opposition == nil {
		e.Opposition = g.Enemies
	}
	enemies, err := e.muster(catalogue, &random)
	if err != nil {
		return nil, fmt.Errorf("skirmish: %w", err)
	}
	m := &mission.Mission{
		ID: "skirmish", Name: text.Name, Type: "skirmish", Environment: e.Environment, Extent: extent,
		Briefing: text.Briefing, Won: text.Won, Lost: text.Lost,
		Player: mission.Unit{Chassis: cmp.Or(e.Player, g.Player), At: land.Point{0, -firstWaveAt}},
	}
	var all []mission.Condition
	for wave := range slices.Chunk(enemies, waveSize) {
		all = append(all, mission.Condition{Cleared: addWave(m, wave, text.Wave, &random)})
	}
	m.Objectives = []mission.Objective{{Text: text.Objective, When: &mission.Condition{All: all}}}
	// Slopes add up, so chance can wall a machine in. Such ground is drawn again.
	const tries = 20
	for try := 1; ; try++ {
		taken := startingPlots(m)
		m.Scenery = nil
		if e.Roughness != Flat {
			m.Ground, taken = text.landforms(terrain).lay(e.Roughness, taken, &random)
		}
		if !e.Bare {
			g.scatter(m, g.sceneryOf(terrain), taken, &random)
		}
		if err := m.Prepare(catalogue); err != nil {
			return nil, fmt.Errorf("skirmish: %w", err)
		}
		if e.Roughness == Flat || m.CheckGround() == nil {
			return m, nil
		}
		if try == tries {
			return nil, fmt.Errorf("skirmish: the landforms for %v ground wall the machines in", e.Roughness)
		}
	}
}

// muster draws the enemies.
func (e *Encounter) muster(catalogue mission.Catalogue, random *fixed.Stream) (units []mission.Unit, err error) {
	var faults validate.List
	validate.Range(&faults, "the count of enemies", e.Count, 1, MaxOpposition)
	faults.That(len(e.Opposition) > 0, "it needs a chassis for the opposition")
	for _, id := range e.Opposition {
		faults.Finds(catalogue.Chassis(id) != nil, "chassis", id)
	}
	if faults.Err() != nil {
		return nil, faults.Err()
	}
	for range e.Count {
		units = append(units, mission.Unit{Chassis: Draw(random, e.Opposition), Skill: e.Skill})
	}
	return units, nil
}

// addWave stands units abreast on a bearing of their own, and returns their group's id.
func addWave(m *mission.Mission, units []mission.Unit, warning mission.Line, random *fixed.Stream) string {
	const abreast, turnPerWave = 9000, 135 // the turn brings eight waves from eight sides
	n := len(m.Groups)
	g := mission.Group{ID: fmt.Sprint("wave-", n+1), Dormant: n > 0, Orders: mission.Orders{Order: ai.Hunt}, Units: units}
	bearing, distance := int32(n)*turnPerWave+fixed.Between[int32](random, -10, 11), firstWaveAt
	if n > 0 {
		distance = laterWavesAt
		warning.Text = strings.ReplaceAll(warning.Text, "{direction}", compass(fixed.Degrees(bearing)))
		last := &m.Groups[n-1]
		m.Triggers = append(m.Triggers, mission.Trigger{
			When:    mission.Condition{Lost: last.ID, Count: len(last.Units) - 1},
			Effects: mission.Effects{Wake: []string{g.ID}, Say: []mission.Line{warning}},
		})
	}
	frame := fixed.Upright(fixed.Vec{}, fixed.Degrees(bearing))
	for i := range units {
		at := frame.Point(fixed.Vec{X: fixed.Length(i-1) * abreast, Y: distance})
		units[i].At, units[i].Heading = land.Point{at.X, at.Y}, bearing+180
	}
	m.Groups = append(m.Groups, g)
	return g.ID
}

// startingPlots returns the ground that the squad and each enemy start on.
func startingPlots(m *mission.Mission) []plot {
	const elbowRoom = 11_000
	taken := []plot{{at: m.Player.At.Vec(), radius: elbowRoom}}
	for _, g := range m.Groups {
		for _, u := range g.Units {
			taken = append(taken, plot{at: u.At.Vec()})
		}
	}
	return taken
}
