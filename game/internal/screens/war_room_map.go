package screens

import (
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/render"
)

// drawRoute marks the missions that have been played, and those on offer.
func (r *warRoom) drawRoute(ctx *frameContext, f *render.Frame, marked string) {
	var route []image.Point
	for _, result := range r.Results {
		route = append(route, placeOnMap(r.lib, result.Mission))
	}
	for i, result := range r.Results {
		if i > 0 {
			dotted(f, route[i-1], route[i], 0, ui.Bright)
		}
		ink := ui.Friend
		if !result.Won {
			ink = ui.Warning
		}
		f.Fill(image.Rectangle{route[i], route[i].Add(image.Pt(1, 1))}.Inset(-2), render.Steel.At(0))
		f.Fill(image.Rectangle{route[i], route[i].Add(image.Pt(1, 1))}.Inset(-1), ink)
	}
	for _, offer := range r.Offers() {
		for reach, ink := range [...]render.Ink{ui.Bright, ui.Money, ui.Money, ui.Money, render.Steel.At(0)} {
			diamond(f, image.Pt(offer.At[0], offer.At[1]), reach, ink)
		}
	}
	for _, offer := range r.Offers() {
		at, name := image.Pt(offer.At[0], offer.At[1]), r.lib.Missions[offer.Mission].Name
		if name != marked {
			continue
		}
		if len(route) > 0 {
			dotted(f, route[len(route)-1], at, int(ctx.seconds()*12), ui.Money)
		}
		diamond(f, at, 5+int(ctx.seconds()*8)%5, ui.Bright)
		label := nameplate(at, ctx.kit.Small.Font.Width(name), r.Offers())
		f.Fill(label.Inset(-2), render.Steel.At(0))
		f.Write(ctx.kit.Small.In(ui.Money), label.Min.X, label.Min.Y, label.Dx(), name)
	}
	for _, offer := range r.Offers() {
		r.drawSign(f, offer)
	}
}

// nameplate returns where a place's name goes: over it, or else under or beside it, so as to hide no other offer.
func nameplate(at image.Point, width int, offers []campaignfile.Offer) image.Rectangle {
	const clearance = 6 // the plate's margin, and a diamond's reach
	plate := func(shift image.Point) image.Rectangle {
		return render.Box(max(3, min(at.X+shift.X-width/2, ui.SideView.Dx()-width-4)), at.Y+shift.Y, width, 5)
	}
	places := [...]image.Rectangle{plate(image.Pt(0, -15)), plate(image.Pt(0, 11)), plate(image.Pt(width/2+15, -2)), plate(image.Pt(-width/2-12, -2))}
	for _, place := range places {
		if !slices.ContainsFunc(offers, func(o campaignfile.Offer) bool { return image.Pt(o.At[0], o.At[1]).In(place.Inset(-clearance)) }) {
			return place
		}
	}
	return places[0]
}

func placeOnMap(lib *assets.Library, id string) image.Point {
	for _, chapter := range lib.Plot.Chapters {
		for _, step := range chapter.Steps {
			if i := slices.IndexFunc(step.Offers, func(o campaignfile.Offer) bool { return o.Mission == id }); i >= 0 {
				return image.Pt(step.Offers[i].At[0], step.Offers[i].At[1])
			}
		}
	}
	return ui.SideView.Max.Div(2)
}

// dotted joins two points with dots, which march as the phase rises.
func dotted(f *render.Frame, from, to image.Point, phase int, ink render.Ink) {
	const pitch = 3
	line := to.Sub(from)
	steps := min(max(line.X, -line.X, line.Y, -line.Y, 1), 4*render.Width)
	for i := phase % pitch; i < steps; i += pitch {
		p := from.Add(line.Mul(i).Div(steps))
		f.Set(p.X, p.Y+1, render.Steel.At(0))
		f.Set(p.X, p.Y, ink)
	}
}

func diamond(f *render.Frame, p image.Point, reach int, ink render.Ink) {
	for _, side := range [...]int{-reach, reach} {
		f.Line(p.X+side, p.Y, p.X, p.Y-reach, ink)
		f.Line(p.X+side, p.Y, p.X, p.Y+reach, ink)
	}
}
