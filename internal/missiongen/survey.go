package missiongen

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

var errNoRoom = errors.New("the ground has no room for a site or a machine")

// build lays ground for a draft, chooses its sites by that ground, and stands the machines and the scenery on it.
func (d *draft) build(roughness Roughness) (*mission.Mission, error) {
	spec, cliffs := d.lay(roughness)
	if spec != nil {
		if err := spec.Check(extent); err != nil {
			return nil, err
		}
	}
	s := newSurvey(spec, d.at(d.rough, startSite))
	var sites layout
	for i, site := range d.script.Sites {
		from := d.at(d.rough, startSite)
		if i > 0 {
			from = d.at(sites, cmp.Or(site.From, startSite))
		}
		at, found := s.choose(&site, d.rough[i], from)
		if !found {
			return nil, errNoRoom
		}
		sites = append(sites, at)
	}
	m := d.write(sites)
	m.Ground = spec
	if err := s.stand(m, d.Parts); err != nil {
		return nil, err
	}
	d.scatter(m, d.sceneryOf(TerrainOf(m.Environment)), slices.Concat(s.taken, cliffs, d.lanes(sites)), &d.random)
	if err := m.Prepare(d.Parts); err != nil {
		return nil, err
	}
	return m, m.CheckGround()
}

// lay draws the terrain's landforms clear of the sites, and then the script's own features over them.
func (d *draft) lay(roughness Roughness) (spec *land.Spec, cliffs []plot) {
	if roughness == Flat {
		return nil, nil
	}
	lanes := d.lanes(d.rough)
	spec, taken := d.Skirmishes.landforms(TerrainOf(d.request.Environment)).lay(roughness, lanes, &d.random)
	spec.Seed %= 1_000_000 // so that a data file can hold it
	for _, f := range d.script.Features {
		shape := land.Shape{Kind: f.Kind, Path: d.way(d.rough, f.Way), Radius: f.Radius, Height: f.Height, Edge: f.Edge}
		if len(shape.Path) == 1 {
			shape.At, shape.Path = shape.Path[0], nil
		}
		if spec.Water != nil && (f.Kind == land.Valley || f.Kind == land.Crater) {
			spec.Water = new(*spec.Water - f.Height) // or it would be a lake
		}
		spec.Shapes = append(spec.Shapes, shape)
	}
	return spec, taken[len(lanes):]
}

// lanes returns the ground to keep clear: each site, and the line that each group's route takes.
func (d *draft) lanes(sites layout) (plots []plot) {
	const siteRadius, stride = 5000, 14_000
	for _, at := range sites {
		plots = append(plots, plot{at, siteRadius})
	}
	for _, g := range d.script.Groups {
		from := d.at(sites, g.Site)
		for _, p := range d.way(sites, g.Way) {
			steps := p.Vec().Sub(from).Length()/stride + 1
			for i := range steps {
				plots = append(plots, plot{at: from.Add(p.Vec().Sub(from).Share(i, steps))})
			}
			from = p.Vec()
		}
	}
	return plots
}

// survey is a ground on which places are being chosen.
type survey struct {
	ground *combat.Ground
	open   []fixed.Vec // every spot that can be walked to from the start
	taken  []plot
}

func newSurvey(spec *land.Spec, start fixed.Vec) *survey {
	ground := combat.GroundOf(spec.Build(extent, nil), extent)
	return &survey{ground: ground, open: slices.Collect(ai.NewChart(ground).Reachable(start))}
}

// best returns the open spot within a distance of a point that costs least, and has some room round it.
func (s *survey) best(near fixed.Vec, within, room fixed.Length, cost func(at fixed.Vec) fixed.Length) (best fixed.Vec, found bool) {
	const margin = 12_000 // from the map's edge
	least := fixed.Length(math.MaxInt32)
	for _, at := range s.open {
		if fixed.Abs(at.Y-near.Y) > within || at.Sub(near).Estimate() > within || max(fixed.Abs(at.X), fixed.Abs(at.Y)) > extent-margin {
			continue
		}
		if c := cost(at); c < least && !s.ground.BlocksNear(at, room) && !s.ground.Land.Wet(at) {
			best, least, found = at, c, true
		}
	}
	return best, found
}

// choose finds the spot that suits a site best. Each metre from its rough place counts against a spot as 5 cm of height would.
func (s *survey) choose(site *Site, rough, from fixed.Vec) (fixed.Vec, bool) {
	const usualWithin, room, eye, exposed = 14_000, 5000, 2500, 10_000
	raised := func(at fixed.Vec) fixed.Vec { return fixed.Vec{X: at.X, Y: at.Y, Z: s.ground.Elevation(at) + eye} }
	return s.best(rough, cmp.Or(site.Within, usualWithin), room, func(at fixed.Vec) fixed.Length {
		cost := at.Sub(rough).Estimate() / 20
		switch site.Ground {
		case High:
			cost -= s.ground.Elevation(at)
		case Low:
			cost += s.ground.Elevation(at)
		case Hidden:
			if s.ground.Clear(raised(from), raised(at)) {
				cost += exposed
			}
		case Level:
			for _, step := range [...]fixed.Vec{{X: room}, {X: -room}, {Y: room}, {Y: -room}} {
				cost += fixed.Abs(s.ground.Elevation(at.Add(step))-s.ground.Elevation(at)) / 2
			}
		}
		return cost
	})
}

// stand moves the squad, and then each unit, to the nearest open spot that nothing else has.
func (s *survey) stand(m *mission.Mission, parts mission.Catalogue) error {
	const squadRoom, gap, reach = 11_500, 2500, 30_000
	place := func(u *mission.Unit, radius fixed.Length) bool {
		at, found := s.best(u.At.Vec(), reach, radius+gap/2, func(at fixed.Vec) fixed.Length {
			if (plot{at, radius}).crowds(s.taken, gap) {
				return math.MaxInt32
			}
			return at.Sub(u.At.Vec()).Estimate()
		})
		u.At, s.taken = pointOf(at), append(s.taken, plot{at, radius})
		return found
	}
	room := place(&m.Player, squadRoom)
	for _, g := range m.Groups {
		for i := range g.Units {
			room = room && place(&g.Units[i], parts.Chassis(g.Units[i].Chassis).Radius)
		}
	}
	if !room {
		return errNoRoom
	}
	return nil
}
