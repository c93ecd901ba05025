package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/game/internal/bestwars"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/frontmap"
	"scrapsiege/internal/front"
)

// frontRoom is an open war's war room: its map, and this turn's offers.
type frontRoom struct {
	headquarters
	host        *Host
	settings    *settings.File
	table       *frontTable
	frontRoutes frontRoutes

	menu, moreMenu ui.Menu
	more           bool            // the second page of the menu is open
	pointed        *front.RegionID // by the mouse or the keys, or nil
	looking        bool            // the keys move over the map, and not the menu

	// The war as the player last saw it, and what is too slow to work out for each frame.
	seen    *front.State
	needed  int32
	hastens map[front.RegionID]bool
}

type frontRoutes interface {
	openWarRules(code front.Code)
	openWarCode(code front.Code)
	openBestWars(at bestwars.Result)
}

// The parts of the tube.
var (
	frontList   = image.Rect(ui.SideTube.Min.X, ui.SideTube.Min.Y-1, ui.SideTube.Max.X, 109)
	frontDetail = image.Rect(ui.SideTube.Min.X, 112, ui.SideTube.Max.X, 153)
	frontTotals = image.Rect(ui.SideTube.Min.X, 156, ui.SideTube.Max.X, ui.SideTube.Max.Y+1)
)

func newFrontRoom(h headquarters, host *Host, choices *settings.File, table *frontTable, routes frontRoutes) *frontRoom {
	r := &frontRoom{headquarters: h, host: host, settings: choices, table: table, frontRoutes: routes}
	r.menu.Area, r.moreMenu.Area = frontList, frontList
	r.takeStock()
	return r
}

// takeStock begins a turn.
func (r *frontRoom) takeStock() {
	r.seen, r.needed, r.hastens = r.Front.Clone(), r.Front.WinsNeeded(), map[front.RegionID]bool{}
	for _, o := range r.Front.Offers {
		r.hastens[o.Region] = !o.Defence && r.Front.Hastens(o.Region)
	}
	r.menu.Marked, r.more, r.pointed, r.looking = 0, false, nil, false
}

func (r *frontRoom) brief(o *front.Offer) { r.routes.openOrders(r.war, r.Mission(o.Request.ID)) }

// page returns the menu that is open, its items, and by index those that are offers.
func (r *frontRoom) page(kit *ui.Kit) (_ *ui.Menu, items []ui.Item, offers map[int]*front.Offer) {
	if r.more {
		return &r.moreMenu, r.moreItems(), nil
	}
	offers = map[int]*front.Offer{}
	if r.Over() {
		items = append(r.endedItems(), r.bestItem())
	}
	for i := range r.Front.Offers {
		o := &r.Front.Offers[i]
		if i == 0 || o.Defence != r.Front.Offers[i-1].Defence {
			items = append(items, ui.Item{Label: map[bool]string{false: "Attack", true: "Defend"}[o.Defence], Ink: frontmap.InkOf(!o.Defence), Heading: true})
		}
		rating, ink := r.ratingOf(kit, o)
		value := elided(kit, rating.Name, frontList.Dx()/3)
		offers[len(items)] = o
		items = append(items, ui.Item{
			Label: elided(kit, r.Front.Regions[o.Region].Name, frontList.Dx()-kit.Small.Font.Width(value)-14), Value: value, Ink: ink, Choose: func() { r.brief(o) },
		})
	}
	return &r.menu, append(items,
		ui.Item{Label: "Company", Heading: true}, r.bayItem(), r.crewItem(),
		ui.Item{Label: "Look at the map", Hint: "See what each region gives, and who holds it. Pointing with the mouse does the same.", Choose: r.lookAtMap},
		r.moreItem(),
	), offers
}

func (r *frontRoom) moreItem() ui.Item {
	item := ui.Item{Label: "More...", Hint: "The rules, this war's code, saving, settings and leaving.", Choose: func() { r.more, r.moreMenu.Marked = true, 0 }}
	if export := r.exportItem(); export.Value != "" {
		item.Value, item.Ink, item.Hint = "Export", export.Ink, export.Hint
	}
	return item
}

func (r *frontRoom) moreItems() []ui.Item {
	code := r.Front.Code
	return slices.Concat([]ui.Item{
		rulesItem(func() { r.frontRoutes.openWarRules(code) }),
		{Label: "Share this war", Hint: "Anyone with its code gets the same map.", Choose: func() { r.frontRoutes.openWarCode(code) }},
	}, r.recordItems(), []ui.Item{{Label: "Back", Choose: func() { r.more = false }}})
}

func (r *frontRoom) result() bestwars.Result { return bestwars.ResultOf(&r.State, r.host.Now()) }

func (r *frontRoom) bestItem() ui.Item {
	return ui.Item{Label: bestWarsLabel, Choose: func() { r.frontRoutes.openBestWars(r.result()) }}
}

// lookAtMap gives the keys to the map, starting at the first offer.
func (r *frontRoom) lookAtMap() {
	r.looking, r.pointed = true, new(front.RegionID(0))
	if len(r.Front.Offers) > 0 {
		*r.pointed = r.Front.Offers[0].Region
	}
}

func (r *frontRoom) step(ctx *frameContext) {
	switch {
	case r.Front.Turn != r.seen.Turn:
		before := r.seen
		r.takeStock()
		if len(r.Front.Moves) > 0 && r.Front.District == before.District && r.Front.Turn == before.Turn+1 {
			r.nav.push(newFrontTurn(r.nav, r.settings, r.table, r.war, before))
		}
	case r.Over() && !r.ended:
		place, err := bestwars.Enter(r.host.Store, r.result())
		r.playEnding(func() { r.sumUp(place, err) })
	case !r.Over() && r.Untold():
		r.MarkTold()
		r.save(r.saver)
		r.frontRoutes.openWarRules(r.Front.Code)
	default:
		r.takeInput(ctx)
	}
}

func (r *frontRoom) takeInput(ctx *frameContext) {
	in, land := ctx.input, r.table.landOf(r.Front)
	menu, items, offers := r.page(ctx.kit)
	id, overMap := land.RegionAt(in.Pointer)
	switch byMouse := in.PointerMoved || in.Clicked(); {
	case byMouse && overMap:
		r.pointed = &id
	case byMouse && (!r.looking || in.Pointer.In(menu.Area)), !r.looking && in.Move() != image.Point{}:
		r.pointed, r.looking = nil, false
	case r.looking && in.Move() != image.Point{}:
		r.pointed = new(land.Toward(*r.pointed, in.Move()))
		ctx.sound.Cue(sound.Move)
	}
	var offer *front.Offer
	if r.pointed != nil {
		offer = offerAt(r.Front, *r.pointed)
	}
	for i, o := range offers {
		if o == offer && !r.looking {
			menu.Marked = i
		}
	}
	switch _, again := in.ClickRun(); {
	case offer != nil && (overMap && in.Clicked() && !again || r.looking && in.Accept()):
		ctx.sound.Cue(sound.Choose)
		r.pointed, r.looking = nil, false
		r.brief(offer)
	case in.Back() && (r.looking || r.more):
		ctx.sound.Cue(sound.Back)
		r.pointed, r.looking, r.more = nil, false, false
	case r.looking:
		ctx.menus.marked = r.Front.Regions[*r.pointed].Name
	default:
		ctx.menus.stepOrBack(menu, items)
	}
}

// sumUp gives the final account, with the war's place among the best or the reason that it could not be entered.
func (r *frontRoom) sumUp(place int, unentered error) {
	standing := fmt.Sprintf("It is not among the best %d here.", bestwars.Kept)
	switch {
	case unentered != nil:
		standing = "It is not in the table, since " + sentence(unentered)
	case place > 0:
		standing = fmt.Sprintf("It is number %d among the best here.", place)
	}
	r.dialogs.ask("The final account", fmt.Sprintf("%s\n\nWar %v scores %s.\n%s", r.account(), r.Front.Code, ui.FormatInt(r.Front.Score), standing),
		r.bestItem(), ui.Item{Label: "Close the books"})
}
