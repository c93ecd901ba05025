package screens

import (
	"fmt"
	"image"
	"strings"

	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/front"
	"scrapsiege/internal/missiongen"
	"scrapsiege/render"
)

// ratingOf returns an offer's for the squad as it now stands, and its colour: from the tubes' own, through yellow, to red.
func (w *war) ratingOf(kit *ui.Kit, o *front.Offer) (front.Rating, render.Ink) {
	inks := [...]render.Ink{kit.Good.At(.82), render.Yellow.At(1), render.Fire.At(.6), render.Fire.At(.42), render.Red.At(.72)}
	ratings, i := w.War().Ratings, w.Rating(o)
	return ratings[i], inks[i*(len(inks)-1)/max(len(ratings)-1, 1)]
}

// stakesOfOffer says what winning does to the map, and what the Tally does if the company is elsewhere or busy with this.
func stakesOfOffer(w front.War, o *front.Offer) []stake {
	r := &w.Regions[o.Region]
	if o.Defence {
		won := "If won: the blow is turned back."
		if w.Mended(r) > r.Walls {
			won = fmt.Sprintf("If won: it holds, and builds up to %d walls.", w.Mended(r))
		}
		return []stake{{signOfGain, won}, costOfLeaving(w, o)}
	}
	won := "If won: it is ours"
	switch {
	case r.Walls > 1:
		won = fmt.Sprintf("If won: one of its %d walls falls", r.Walls)
	case r.Role == front.Key:
		won = "If won: it is down for good"
	}
	var stopped, landing []string
	for _, blow := range w.Offers {
		switch name := w.Regions[blow.Region].Name; {
		case !blow.Defence || w.Spared(blow.Region):
		case r.Walls == 1 && (blow.From == o.Region || r.Role == front.Core):
			stopped = append(stopped, name)
		case w.Regions[blow.Region].Walls == 1 && w.Regions[blow.Region].Role == front.Town && w.Towns() == 1 && (r.Role != front.Town || r.Walls > 1):
			return []stake{{signOfTown, "Meanwhile " + name + " falls, and the war is lost."}}
		case w.Regions[blow.Region].Walls == 1:
			landing = append(landing, name+" falls")
		default:
			landing = append(landing, name+" loses a wall")
		}
	}
	if stopped != nil {
		won += ", and " + strings.Join(stopped, " and ") + map[bool]string{true: " is", false: " are"}[len(stopped) == 1] + " spared"
	}
	stakes := []stake{{signOfGain, won + "."}}
	if landing != nil {
		stakes = append(stakes, stake{signOfCost, "Meanwhile " + strings.Join(landing, "; ") + "."})
	}
	return stakes
}

func costOfLeaving(w front.War, o *front.Offer) stake {
	const lead = "If left or lost: "
	switch r := &w.Regions[o.Region]; {
	case w.Spared(o.Region):
		return stake{signOfTerms, fmt.Sprintf("The last town cannot fall before turn %d.", w.Notice)}
	case r.Walls > 1:
		return stake{signOfCost, lead + "it loses a wall."}
	case r.Role == front.Town && w.Towns() == 1:
		return stake{signOfTown, lead + "the war is lost."}
	case r.Role == front.Town:
		return stake{signOfTown, lead + "the town falls."}
	}
	return stake{signOfCost, lead + "the Tally takes it."}
}

// complicationsOf names those of a request that the player is told of, but for the one that brings a rival.
func complicationsOf(g *missiongen.Generator, r *missiongen.Request) (names []string) {
	for _, id := range r.Complications {
		if c := g.Complication(id); !c.Surprise && !c.NeedsRival() {
			names = append(names, c.Name)
		}
	}
	return names
}

// drawOffer says in a box what the mission of an offer is.
func (r *frontRoom) drawOffer(kit *ui.Kit, f *render.Frame, box image.Rectangle, o *front.Offer) {
	line := func(ink render.Ink, text string) {
		kit.Row(f, &box, kit.Small.In(ink), elided(kit, text, box.Dx()), "")
	}
	rating, ink := r.ratingOf(kit, o)
	line(ui.Bright, r.Sketch(o).Type)
	line(ink, rating.Name+": wins "+rating.Odds)
	line(ui.Plain, r.lib.Generator.Force(o.Request.Force).Name)
	if names := complicationsOf(r.lib.Generator, &o.Request); names != nil {
		line(ui.Money, strings.Join(names, ", "))
	}
	if rival := o.Request.Rival; rival != nil {
		line(ui.Warning.Shifted(1), "Rival: "+rival.Name)
	}
	switch {
	case o.Defence:
	case r.hastens[o.Region]:
		line(ui.Friend, "Hastens the end")
	default:
		line(kit.Dim().Ink, "No nearer the core")
	}
}
