package frontmap

import (
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/internal/front"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func paintWar(t *testing.T, seed uint64) (front.War, *Map) {
	lib := fixture.Library(t)
	w := front.New(lib.OpenWar, front.Code{Seed: seed}, combat.Normal)
	return w, New(w.State, lib.Story.Continent, &lib.Palette)
}

func TestEveryRegionIsUnderItsIconAndCanBeReachedByKeys(t *testing.T) {
	for seed := range uint64(6) {
		w, m := paintWar(t, seed)
		reached := []front.RegionID{0}
		for i := 0; i < len(reached); i++ {
			if id, found := m.RegionAt(m.Site(reached[i])); !found || id != reached[i] {
				t.Errorf("seed %d: the icon of region %d is not on its land", seed, reached[i])
			}
			for _, direction := range beside {
				if to := m.Toward(reached[i], direction); !slices.Contains(reached, to) {
					reached = append(reached, to)
				}
			}
		}
		fixture.Equal(t, "the regions reached", len(reached), len(w.Regions))
	}
}

func TestEveryRegionIsRedderAndDarkerWhenTheTallyHoldsIt(t *testing.T) {
	w, m := paintWar(t, 1)
	look := func(id front.RegionID, ours bool) (redness int, light float32) {
		for i := range w.Regions {
			w.Regions[i].Ours = ours
		}
		f := new(render.Frame)
		m.DrawLand(f, w.State)
		m.visit(id, func(x, y int) {
			c := f.Palette[f.Pix[Area.Min.Y+y][Area.Min.X+x]]
			redness, light = redness+int(c.R)-int(c.G), light+c.Brightness()
		})
		return redness, light
	}
	for id := range front.RegionID(len(w.Regions)) {
		free, freeLight := look(id, true)
		if taken, takenLight := look(id, false); taken <= free || takenLight >= freeLight {
			t.Errorf("%s land: redness %d and light %.0f, against %d and %.0f", w.Regions[id].Terrain, taken, takenLight, free, freeLight)
		}
	}
}

func TestEachKindHasAnIconOfItsOwnAndAModsHasAFlag(t *testing.T) {
	rules := fixture.Library(t).OpenWar
	seen := []*Icon{&flag}
	for i := range rules.Kinds {
		icon := IconOf(rules, &rules.Kinds[i])
		if slices.Contains(seen, icon) {
			t.Errorf("%s has another's icon", rules.Kinds[i].ID)
		}
		seen = append(seen, icon)
	}
	fixture.Equal(t, "a mod's", IconOf(rules, &front.Kind{ID: "shrine"}), &flag)
}

func TestArrowsThatMeetDoNotHideEachOther(t *testing.T) {
	w, m := paintWar(t, 1)
	from, to := w.Offers[0].From, w.Offers[0].Region
	f := new(render.Frame)
	shown := func() (pixels int) {
		for y := range f.Pix {
			for _, ink := range &f.Pix[y] {
				if ink == Ours {
					pixels++
				}
			}
		}
		return pixels
	}
	m.DrawBlow(f, from, to, 1, true, Ours)
	alone := shown()
	if m.DrawBlow(f, to, from, 1, true, Theirs); 10*shown() < 9*alone {
		t.Errorf("%d of its %d pixels are left", shown(), alone)
	}
}
