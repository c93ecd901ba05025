package front

import (
	"math"
	"slices"

	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
)

// The size of the map, in pixels.
const (
	Width  = 184
	Height = 148
)

// Regions lie in staggered columns, of which the company starts with the two in the west.
const (
	columns, rows = 7, 4
	regionCount   = columns * rows
	homeCount     = 2 * rows
	mostKeys      = 4
)

// RegionAt returns the one that has a point of the map.
func (s *State) RegionAt(x, y int32) (nearest RegionID) {
	least := int32(math.MaxInt32)
	for i := range s.Regions {
		at := s.Regions[i].At
		if d := (at[0]-x)*(at[0]-x) + (at[1]-y)*(at[1]-y); d < least {
			nearest, least = RegionID(i), d
		}
	}
	return nearest
}

// drawMap makes the regions of the war's present district.
func (w War) drawMap() {
	const wide, high = Width / columns, 2 * Height / (2*rows + 1)
	random := w.stream(drawingMap)
	stagger := fixed.Between[int32](&random, 0, 2)
	w.Regions = make([]Region, regionCount)
	for i := range w.Regions {
		column, row := int32(i/rows), int32(i%rows)
		x := column*wide + wide/2 + 1 + fixed.Between[int32](&random, -wide/6, wide/6+1)
		y := row*high + (column+stagger)%2*high/2 + high/2 + 1 + fixed.Between[int32](&random, -high/5, high/5+1)
		w.Regions[i] = Region{At: [2]int32{x, y}, Ours: i < homeCount, Freed: i < homeCount}
	}
	w.link()
	w.dealKinds(&random)
	w.dealTerrains(&random)
	w.fortify(&random)
}

// link makes neighbours of the regions whose border is long enough to see.
func (w War) link() {
	const leastBorder = 7 // pixels
	var border [regionCount][regionCount]int
	var above [Width]RegionID
	for y := range int32(Height) {
		for x := range int32(Width) {
			here := w.RegionAt(x, y)
			if x > 0 {
				border[here][above[x-1]]++
			}
			if y > 0 {
				border[here][above[x]]++
			}
			above[x] = here
		}
	}
	for a := range RegionID(regionCount) {
		for b := range RegionID(regionCount) {
			if a != b && border[a][b]+border[b][a] >= leastBorder {
				w.Regions[a].Links = append(w.Regions[a].Links, b)
			}
		}
	}
}

// dealKinds puts the core in the far east, and each key as far as it can from the last. The rest go by chance.
func (w War) dealKinds(random *fixed.Stream) {
	var spread []RegionID // the core and the keys
	deal := func(k *Kind, from []RegionID) RegionID {
		id := missiongen.Draw(random, from)
		if w.Regions[id].become(k); k.Role == Town && !w.Regions[id].Ours {
			w.Regions[id].Walls = 1 // nobody in it will fight for the enemy
		}
		return id
	}
	free := func(ours bool, fromColumn int32) []RegionID {
		return w.where(func(r *Region) bool { return r.Kind == "" && r.Ours == ours && r.At[0] >= fromColumn*Width/columns })
	}
	for _, role := range [...]Role{Core, Key, Town, Ordinary} {
		for i := range w.Kinds {
			k := &w.Kinds[i]
			for n := 0; k.Role == role && n < k.Ours+k.Theirs; n++ {
				switch role {
				case Core:
					spread = append(spread, deal(k, free(false, columns-1)))
				case Key:
					spread = append(spread, deal(k, w.furthest(free(false, columns/2), spread)))
				default:
					deal(k, free(n < k.Ours, 0))
				}
			}
		}
	}
	for _, id := range w.where(func(r *Region) bool { return r.Kind == "" }) {
		w.Regions[id].become(&w.Kinds[0])
	}
}

func (r *Region) become(k *Kind) { r.Kind, r.Role, r.Walls = k.ID, k.Role, max(k.Walls, 1) }

// furthest returns the third of some regions that lie furthest from any of some others.
func (w War) furthest(ids, from []RegionID) []RegionID {
	distance := func(id RegionID) int {
		least := math.MaxInt32
		for _, other := range from {
			least = min(least, w.apart(id, other))
		}
		return least
	}
	slices.SortStableFunc(ids, func(a, b RegionID) int { return distance(b) - distance(a) })
	return ids[:(len(ids)+2)/3]
}

// apart returns the square of the distance between two regions.
func (s *State) apart(a, b RegionID) int {
	x, y := int(s.Regions[a].At[0]-s.Regions[b].At[0]), int(s.Regions[a].At[1]-s.Regions[b].At[1])
	return x*x + y*y
}

// dealTerrains gives each terrain a heart, and each region the terrain of the nearest heart that has a name left for it.
func (w War) dealTerrains(random *fixed.Stream) {
	type country struct {
		heart RegionID
		missiongen.Places
	}
	var countries []*country
	hearts := []RegionID{w.core()}
	for _, n := range w.generator.Phrases.Places {
		c := &country{w.core(), missiongen.Places{Terrain: n.Terrain, Names: slices.Clone(n.Names)}}
		if n.Terrain != w.CoreTerrain {
			c.heart = missiongen.Draw(random, w.furthest(w.where(func(*Region) bool { return true }), hearts))
		}
		countries, hearts = slices.Insert(countries, int(fixed.Between(random, 0, int32(len(countries)+1))), c), append(hearts, c.heart)
	}
	for id := range slices.Backward(w.Regions) {
		countries = slices.DeleteFunc(countries, func(c *country) bool { return len(c.Names) == 0 })
		c := slices.MinFunc(countries, func(a, b *country) int { return w.apart(RegionID(id), a.heart) - w.apart(RegionID(id), b.heart) })
		name := missiongen.Draw(random, c.Names)
		w.Regions[id].Name, w.Regions[id].Terrain = name, c.Terrain
		for _, c := range countries {
			c.Names = slices.DeleteFunc(c.Names, func(other string) bool { return other == name })
		}
	}
}

// fortify adds walls, where they are lowest on a quickest way, until no war can be won in fewer missions than the rules ask.
func (w War) fortify(random *fixed.Stream) {
	for w.WinsNeeded() < w.Fewest {
		onWay := slices.DeleteFunc(w.where(func(r *Region) bool { return !r.Ours && r.Role != Core }), func(id RegionID) bool { return !w.Hastens(id) })
		if len(onWay) == 0 {
			return
		}
		lowest := w.Regions[slices.MinFunc(onWay, func(a, b RegionID) int { return int(w.Regions[a].Walls - w.Regions[b].Walls) })].Walls
		w.Regions[missiongen.Draw(random, slices.DeleteFunc(onWay, func(id RegionID) bool { return w.Regions[id].Walls > lowest }))].Walls++
	}
}
