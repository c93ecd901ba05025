package mission

import (
	"fmt"
	"slices"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Encounter is the choices for instant action. The squad and the difficulty are Options, as for any mission.
type Encounter struct {
	Environment string
	Terrain     string // that of the environment, which chooses the landforms
	Roughness   Roughness
	Seed        uint64
	Count       int // of enemies, from 1 to MaxOpposition
	Skill       ai.Skill
	// Opposition is the chassis that the enemies are drawn from, by id. One that is listed twice is twice as likely.
	Opposition []string
	// Player is the chassis that is used when the Options name none.
	Player string
	// Scenery is what may be stood on the map, by id.
	Scenery []string
	// Grid, unless it is 0, is the spacing of streets: scenery stands square in the blocks between them.
	Grid fixed.Length
}

// SkirmishData is what skirmishes are made from, as read from data.
type SkirmishData struct {
	Name      string `toml:"name"`
	Briefing  string `toml:"briefing"`
	Objective string `toml:"objective"`
	Won       Line   `toml:"won"`
	Lost      Line   `toml:"lost"`
	Wave      Line   `toml:"wave"` // as one sets out; "{direction}" stands for where it comes from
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
	skirmishExtent fixed.Length = 140_000
	firstWaveAt    fixed.Length = 35_000 // north of the middle; the player is as far south
	laterWavesAt   fixed.Length = 95_000
	waveSize                    = 3
)

// Skirmish builds a prepared mission: waves of three, each of which sets out when the last is down to one.
// The same encounter always gives the same mission.
func Skirmish(e Encounter, text *SkirmishData, catalogue Catalogue) (*Mission, error) {
	random := fixed.NewStream(e.Seed)
	enemies, err := e.muster(catalogue, &random)
	if err != nil {
		return nil, fmt.Errorf("skirmish: %w", err)
	}
	m := &Mission{
		ID: "skirmish", Name: text.Name, Type: "skirmish", Environment: e.Environment, Extent: skirmishExtent,
		Briefing: text.Briefing, Won: text.Won, Lost: text.Lost,
		Player: Unit{Chassis: e.Player, At: land.Point{0, -firstWaveAt}},
	}
	var all []Condition
	for wave := range slices.Chunk(enemies, waveSize) {
		all = append(all, Condition{Cleared: m.addWave(wave, text.Wave, &random)})
	}
	m.Objectives = []Objective{{Text: text.Objective, When: &Condition{All: all}}}
	// Slopes add up, so chance can wall a machine in. Such ground is drawn again.
	const tries = 20
	for try := 1; ; try++ {
		taken := m.startingPlots()
		m.Scenery = nil
		if e.Roughness != Flat {
			m.Ground, taken = text.landforms(e.Terrain).lay(e.Roughness, taken, &random)
		}
		m.scatter(e, catalogue, taken, &random)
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
func (e *Encounter) muster(catalogue Catalogue, random *fixed.Stream) (units []Unit, err error) {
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
		units = append(units, Unit{Chassis: e.Opposition[fixed.Between(random, 0, int32(len(e.Opposition)))], Skill: e.Skill})
	}
	return units, nil
}

// addWave stands units abreast on a bearing of their own, and returns their group's id.
func (m *Mission) addWave(units []Unit, warning Line, random *fixed.Stream) string {
	const abreast, turnPerWave = 9000, 135 // the turn brings eight waves from eight sides
	n := len(m.Groups)
	g := Group{ID: fmt.Sprint("wave-", n+1), Dormant: n > 0, Orders: Orders{Order: ai.Hunt}, Units: units}
	bearing, distance := int32(n)*turnPerWave+fixed.Between[int32](random, -10, 11), firstWaveAt
	if n > 0 {
		distance = laterWavesAt
		warning.Text = strings.ReplaceAll(warning.Text, "{direction}", compass(bearing))
		last := &m.Groups[n-1]
		m.Triggers = append(m.Triggers, Trigger{
			When:    Condition{Lost: last.ID, Count: len(last.Units) - 1},
			Effects: Effects{Wake: []string{g.ID}, Say: []Line{warning}},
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

func compass(degrees int32) string {
	return [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}[(degrees+360+22)/45%8]
}

// startingPlots returns the ground that the squad and each enemy start on.
func (m *Mission) startingPlots() []plot {
	const elbowRoom = 11_000
	taken := []plot{{at: m.Player.At.Vec(), radius: elbowRoom}}
	for _, g := range m.Groups {
		for _, u := range g.Units {
			taken = append(taken, plot{at: u.At.Vec()})
		}
	}
	return taken
}

// scatter lays scenery with a lane round every piece and every plot that is taken, so that all the ground joins up.
// Among hills there is less of it, and none of the pieces that stand in for hills on the flat.
func (m *Mission) scatter(e Encounter, catalogue Catalogue, taken []plot, random *fixed.Stream) {
	const lane, hillSized = 7000, 12_000
	tries, largest := 110, combat.MaxExtent
	if e.Roughness != Flat && e.Grid == 0 {
		tries, largest = 50, hillSized
	}
	for i := 0; i < tries && len(e.Scenery) > 0; i++ {
		p := Placement{ID: e.Scenery[fixed.Between(random, 0, int32(len(e.Scenery)))], Heading: fixed.Between[int32](random, 0, 360)}
		for axis := range p.At {
			p.At[axis] = fixed.Between(random, -m.Extent, m.Extent) * 4 / 5
			if e.Grid > 0 {
				p.At[axis] = p.At[axis]/e.Grid*e.Grid + fixed.Sign(p.At[axis])*e.Grid/2
				p.Heading -= p.Heading % 90
			}
		}
		here := plot{at: p.At.Vec()}
		if scenery := catalogue.Scenery(p.ID); scenery != nil { // if not, Prepare refuses it
			here.radius = scenery.Radius()
		}
		if here.radius <= largest && !here.crowds(taken, lane) {
			m.Scenery, taken = append(m.Scenery, p), append(taken, here)
		}
	}
}
