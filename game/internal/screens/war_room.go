package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/campaignmap"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/render"
)

// warRoom is the campaign map, from which everything else in a campaign is reached.
type warRoom struct {
	headquarters
	campaignMap *campaignmap.Map
	menu        ui.Menu
}

func newWarRoom(h headquarters, campaignMap *campaignmap.Map) *warRoom {
	return &warRoom{h, campaignMap, ui.Menu{Area: image.Rect(ui.SideTube.Min.X, ui.SideTube.Min.Y, ui.SideTube.Max.X, 132)}}
}

// whyOffered explains a mission that the war might not have offered.
var whyOffered = map[campaignfile.When]string{
	campaignfile.Well: "This chapter has gone well. ", campaignfile.Badly: "A loss, or no bonus, has left us this. ", campaignfile.Whole: "Open to you because you take wrecks whole. ",
}

func (r *warRoom) items() (items []ui.Item) {
	offers := r.Offers()
	switch {
	case r.Over():
		items = r.endedItems()
	case len(offers) > r.Choices():
		items = append(items, ui.Item{Label: fmt.Sprintf("Take %d of these %d", r.Choices(), len(offers)), Heading: true})
	default:
		items = append(items, ui.Item{Label: "Next", Heading: true})
	}
	for _, offer := range offers {
		m := r.lib.Missions[offer.Mission]
		items = append(items, ui.Item{
			Label: m.Name, Ink: ui.Bright, Hint: whyOffered[offer.When] + m.Type + ": " + placeOf(m) + ".\n" + aimOf(m),
			Choose: func() { r.routes.openOrders(r.war, r.Mission(m.ID)) },
		})
	}
	if r.AtTheEnd() && !r.Over() {
		items = append(items, ui.Item{Label: "Walk away", Hint: "End the war here, with what you have.", Choose: func() {
			r.dialogs.ask("Walk away?", "The Tally will keep the city, and the campaign will end.",
				ui.Item{Label: "Walk away", Choose: func() { r.WalkAway(); r.save(r.saver) }}, ui.Item{Label: "Fight on"})
		}})
	}
	return slices.Concat(items, []ui.Item{{Label: "Company", Heading: true}, r.bayItem(), r.crewItem()}, r.recordItems())
}

// markedOffer returns the offer whose item is marked, if one is. They follow the first heading.
func (r *warRoom) markedOffer() (offer campaignfile.Offer, marked bool) {
	if offers := r.Offers(); r.menu.Marked >= 1 && r.menu.Marked <= len(offers) {
		return offers[r.menu.Marked-1], true
	}
	return offer, false
}

// aimOf returns the first objective that a mission's briefing gives, as a sentence.
func aimOf(m *mission.Mission) string {
	for _, o := range m.Objectives {
		if !o.Hidden && !o.Bonus {
			return o.Text + "."
		}
	}
	return ""
}

// readiness sums up the machines that will launch, and quotes for repairing them up to a target.
func (w *war) readiness(target herc.Condition) string {
	parts, upTo := w.squadParts(), ""
	if target < herc.Perfect {
		upTo = fmt.Sprintf(" up to %d%%", target)
	}
	text := "The squad needs no repairs" + upTo + "."
	if anyBelow(target, parts) {
		text = "Repairing the whole squad" + upTo + " would cost " + ui.FormatInt(campaign.Quote(target, parts...)) + "."
	}
	empty := 0
	for _, bay := range w.crewed() {
		empty += w.emptyMounts(bay)
	}
	if empty > 0 {
		text += fmt.Sprintf(" Empty mounts: %d.", empty)
	}
	return text
}

// onFoot returns a wingmate for whom the company has no machine, built or building, or "" if there is none or the squad is full.
func (w *war) onFoot() string {
	living := w.Company.Living()
	if min(len(living), mission.MaxWingmates) < len(w.Company.Bays) { // the player's is one of them
		return ""
	}
	for _, m := range living {
		if !slices.ContainsFunc(w.Company.Bays, func(bay campaign.Machine) bool { return bay.Driver == m.Name }) {
			return ui.Printable(m.Name)
		}
	}
	return ""
}

func (w *war) emptyMounts(bay int) (empty int) {
	for _, gun := range w.Company.Bays[bay].Guns[:len(w.Chassis(bay).Mounts)] {
		if gun.Weapon == "" {
			empty++
		}
	}
	return empty
}

// crewed lists the bays whose machines have a driver.
func (w *war) crewed() (bays []int) {
	for bay, m := range w.Company.Bays {
		if bay == w.Company.Lead || m.Driver != "" {
			bays = append(bays, bay)
		}
	}
	return bays
}

// squadParts lists the parts of every machine that has a driver.
func (w *war) squadParts() (parts []campaign.Part) {
	for _, bay := range w.crewed() {
		parts = append(parts, w.Parts(bay)...)
	}
	return parts
}

func (r *warRoom) step(ctx *frameContext) {
	story := r.lib.Plot
	switch {
	case r.Over() && !r.ended:
		r.playEnding(r.sumUp)
	case !r.Over() && r.Untold():
		var scenes []campaignfile.Scene
		if len(r.Told) == 0 {
			scenes = slices.Clone(story.Opening)
		}
		chapter := &story.Chapters[r.Chapter]
		titles := append(make([]string, len(scenes)), fmt.Sprintf("Chapter %d: %s", r.Chapter+1, chapter.Title))
		r.MarkTold()
		r.menu.Marked = 0
		r.routes.playScenes(titles, append(scenes, chapter.Scene), sound.Title, func() { r.save(r.saver) })
	default:
		ctx.menus.stepOrBack(&r.menu, r.items())
	}
}

func (r *warRoom) sumUp() {
	r.dialogs.ask("The final account", r.account()+"\n\nThank you for playing.", ui.Item{Label: "Close the books"})
}

func (r *warRoom) draw(ctx *frameContext, f *render.Frame) {
	items, story := r.items(), r.lib.Plot
	r.campaignMap.Draw(f, ctx.seconds())
	r.drawRoute(ctx, f, r.menu.Current(items).Label)
	f.Darken(render.Box(0, 0, ui.SideView.Dx()+2, 11), .25)
	f.Write(ctx.kit.Small.In(ui.Money), 4, 3, 180, fmt.Sprintf("Chapter %d: %s", r.Chapter+1, story.Chapters[r.Chapter].Title))
	if offer, marked := r.markedOffer(); marked {
		r.drawStakes(ctx.kit, f, offer, r.menu.Current(items).Hint)
	} else {
		ctx.kit.Caption(f, ui.Bright, r.menu.Current(items).Hint)
	}
	ctx.kit.Side(f, "War room", r.Company.Salvage)
	r.menu.Draw(f, ctx.kit, items)

	box := bottomRows(ui.SideTube, 37)
	ctx.kit.Rule(f, box, box.Min.Y-3)
	if len(story.Towns) > box.Dy()/ctx.kit.Small.Font.Leading() {
		ctx.kit.Row(f, &box, ctx.kit.Dim(), "Towns standing", fmt.Sprint(r.Towns))
		return
	}
	for i, town := range story.Towns {
		if i < r.Towns {
			ctx.kit.Row(f, &box, ctx.kit.Dim(), town, "standing")
		} else {
			ctx.kit.Row(f, &box, ctx.kit.Small.In(ui.Warning.Shifted(-2)), town, "collected")
		}
	}
}
