package front

import "slices"

// unreachable is more wins than any war needs, and small enough to add up.
const unreachable = 1 << 20

// WinsNeeded returns the fewest attacks that would take every key and then the core, if nothing were lost meanwhile.
func (s *State) WinsNeeded() int32 {
	core := s.core()
	if s.Regions[core].Ours {
		return 0
	}
	// This is the lightest tree that joins the company's ground to the targets, found over the subsets of them.
	// tree[set][id] is the walls of one that holds a set of targets and a region. The company's regions count as one.
	targets := append(s.Keys(), core)
	tree := make([][]int32, 1<<len(targets))
	for set := 1; set < len(tree); set++ {
		tree[set] = slices.Repeat([]int32{unreachable}, len(s.Regions))
		for i, id := range targets {
			if set == 1<<i {
				tree[set][id] = s.toll(id)
			}
		}
		for part := (set - 1) & set; part > 0; part = (part - 1) & set {
			for id := range RegionID(len(s.Regions)) {
				if id != core {
					tree[set][id] = min(tree[set][id], tree[part][id]+tree[set^part][id]-s.toll(id))
				}
			}
		}
		s.spread(tree[set], set == len(tree)/2)
	}
	least := int32(unreachable)
	for _, id := range s.where(func(r *Region) bool { return r.Ours }) {
		least = min(least, tree[len(tree)-1][id])
	}
	return least
}

func (s *State) toll(id RegionID) int32 {
	if s.Regions[id].Ours {
		return 0
	}
	return s.Regions[id].Walls
}

// spread lowers each region's cost to that of coming from a neighbour. The core falls last, so no way leads through it.
func (s *State) spread(cost []int32, fromCore bool) {
	ours := s.where(func(r *Region) bool { return r.Ours })
	for lowered := true; lowered; {
		lowered = false
		for from := range s.Regions {
			r := &s.Regions[from]
			next := r.Links
			if r.Ours {
				next = append(slices.Clip(next), ours...)
			}
			for _, id := range next {
				if via := cost[from] + s.toll(id); via < cost[id] && (r.Role != Core || fromCore) {
					cost[id], lowered = via, true
				}
			}
		}
	}
}

// Hastens reports whether a win against one of the enemy's regions would leave fewer that are needed.
func (s *State) Hastens(id RegionID) bool {
	after := State{Regions: slices.Clone(s.Regions)}
	after.Regions[id].Walls--
	return after.WinsNeeded() < s.WinsNeeded()
}
