package screens

import (
	"image"
	"slices"
	"testing"
	"time"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

// inStockedBay returns a player in the bay, with some guns on the rack.
func inStockedBay(t *testing.T, guns int) (*player, *serviceBay) {
	p := newPlayer(t)
	p.signOn()
	for i := range guns {
		p.war().Company.Stock = append(p.war().Company.Stock, campaign.Gun{Weapon: "atc-20", Condition: herc.Condition(100 - i)})
	}
	p.choose("Service bay")
	return p, p.app.nav.top().(*serviceBay)
}

// clickQuickly waits, and then clicks several times at the right of the first line with a label.
func (b *serviceBay) clickQuickly(p *player, label string, times int) {
	p.wait(time.Second)
	line := b.page().menu.Line(slices.IndexFunc(b.page().items(), func(item bayItem) bool { return item.Label == label }))
	for range times {
		p.click(line.Max.Sub(image.Pt(6, 3)))
		p.wait(150 * time.Millisecond)
	}
}

func TestADoubleClickOpensTheRackOrScrapsOneGunAndNoMore(t *testing.T) {
	p, b := inStockedBay(t, 20)
	b.clickQuickly(p, "Gun rack...", 2)
	fixture.Equal(t, "the page", b.page().title, "Gun rack")
	fixture.Equal(t, "guns after opening it", len(b.Company.Stock), 20)
	b.clickQuickly(p, p.app.lib.Weapons["atc-20"].Label, 2)
	fixture.Equal(t, "guns after a double click", len(b.Company.Stock), 19)
}

func TestEveryQuickClickOnUndoRedoOrAnArrowCountsThoughItsLineMoves(t *testing.T) {
	p, b := inStockedBay(t, 5)
	b.clickQuickly(p, "Repair up to", 2)
	fixture.Equal(t, "the target", b.target, campaign.Targets[2])
	p.choose("Gun rack...")
	for range 4 {
		b.clickQuickly(p, p.app.lib.Weapons["atc-20"].Label, 1)
	}
	b.clickQuickly(p, "Undo", 3)
	fixture.Equal(t, "guns after three undos", len(b.Company.Stock), 4)
	b.clickQuickly(p, "Redo", 2)
	fixture.Equal(t, "guns after two redos", len(b.Company.Stock), 2)
	p.choose("Undo")
	p.tap("key:Enter")
	fixture.Equal(t, "guns after two undos by the keyboard", len(b.Company.Stock), 4)
}
