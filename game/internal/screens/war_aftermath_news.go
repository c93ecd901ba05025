package screens

import (
	"image"
	"slices"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

var topicNames = [...]string{campaign.OfTheWar: "War", campaign.OfTheCrew: "Crew", campaign.OfTheYard: "Yard", campaign.OfTheStores: "Stores"}

// The news is written beside a margin that names its topics, so many lines to a page.
const newsMargin, newsWidth, newsLines = 31, 270, 10

// news returns the report's, with what the player should now see to, by topic.
func (m *aftermath) news() []campaign.News {
	news := slices.Clone(m.report.News)
	add := func(topic campaign.Topic, text string) {
		if text != "" {
			news = append(news, campaign.News{Text: text, Topic: topic})
		}
	}
	add(campaign.OfTheCrew, m.perkNotice())
	if name := m.onFoot(); name != "" && !m.Over() {
		add(campaign.OfTheCrew, name+" has no machine. The service bay can build one.")
	}
	add(campaign.OfTheYard, m.readiness(campaign.Targets[0]))
	slices.SortStableFunc(news, func(a, b campaign.News) int { return int(a.Topic) - int(b.Topic) })
	return news
}

// newsPage is as much of the news as is shown at once.
type newsPage struct {
	items []campaign.News
	lines int
}

// pagesOf lays out some news, which gives at least one page.
func pagesOf(font *render.Font, news []campaign.News) []newsPage {
	pages := []newsPage{{}}
	for _, item := range news {
		item.Text = ui.Elide(ui.Breakable(ui.Printable(item.Text), font, newsWidth), font, newsWidth*newsLines/2)
		lines := font.Lines(item.Text, newsWidth)
		if pages[len(pages)-1].lines+lines > newsLines {
			pages = append(pages, newsPage{})
		}
		last := &pages[len(pages)-1]
		last.items, last.lines = append(last.items, item), last.lines+lines
	}
	return pages
}

// draw writes across the foot of the picture, and returns the row at which it begins.
func (p newsPage) draw(kit *ui.Kit, f *render.Frame) (top int) {
	band := bottomRows(ui.VistaWindow, p.lines*kit.Small.Font.Leading()+5)
	f.Darken(band, .04)
	box := image.Rect(band.Min.X+5+newsMargin, band.Min.Y+3, band.Min.X+5+newsMargin+newsWidth, band.Max.Y)
	for i, item := range p.items {
		if i == 0 || item.Topic != p.items[i-1].Topic {
			f.Write(kit.Small.In(ui.Money), band.Min.X+5, box.Min.Y, newsMargin, topicNames[item.Topic])
		}
		pen := kit.Small.In(ui.Bright)
		if item.Bad {
			pen.Ink = ui.Warning.Shifted(1) // the band is not as dark as a tube
		}
		box.Min.Y = f.Wrap(pen, box, item.Text)
	}
	return band.Min.Y
}
