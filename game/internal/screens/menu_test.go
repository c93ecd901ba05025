package screens

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

// setting returns a row of the settings screen, and where it is.
func (p *player) setting(label string) (ui.Item, image.Rectangle) {
	o := p.app.nav.top().(*options)
	items := o.items()
	i := slices.IndexFunc(items, func(item ui.Item) bool { return item.Label == label })
	return items[i], o.menu.Line(i)
}

func TestAGaugeIsSetWhereItIsClickedOrDragged(t *testing.T) {
	p := newPlayer(t)
	p.choose("Settings")
	_, line := p.setting("Music")
	low, high, y := line.Max.X-72, line.Max.X-25, line.Min.Y+3
	for _, click := range []struct{ x, want int }{{high, settings.MaxVolume}, {low, 0}, {(low + high) / 2, 5}, {line.Min.X + 9, 5}, {line.Max.X - 4, 6}, {line.Max.X - 16, 5}} {
		p.click(image.Pt(click.x, y))
		fixture.Equal(t, "the volume after a click at "+strconv.Itoa(click.x), p.app.settings.Volumes.Music, click.want)
	}
	p.devices.Pointer.X = low
	p.set("mouse:Left", true)
	p.step()
	p.devices.Pointer = image.Pt(high+40, y+8)
	p.step()
	fixture.Equal(t, "the volumes after a drag that strays", p.app.settings.Volumes, settings.Volumes{Effects: 8, Music: settings.MaxVolume, Radio: 8})
}

func TestTheDifficultySaysWhenItApplies(t *testing.T) {
	p := inCockpit(t)
	p.tap("key:Escape")
	p.choose("Settings")
	p.mark("Difficulty")
	for _, want := range []string{"Hauler on restart", "Veteran on restart", "Even odds on restart", "Rookie", "Hauler on restart"} {
		p.tap("key:ArrowRight")
		item, _ := p.setting("Difficulty")
		fixture.Equal(t, "the row", item.Value, want)
		p.look()
	}
	p.choose("Back", "Restart", "Restart")
	fixture.Equal(t, "the difficulty after a restart", p.sortie().session.Sortie.Difficulty, combat.Easiest+1)

	p = newPlayer(t)
	p.app.routes.startWar("Driver", combat.Hardest, false).MarkTold()
	p.choose("Settings", "Difficulty")
	item, _ := p.setting("Difficulty")
	fixture.Equal(t, "the row in a campaign", item.Value, "Even odds")
	fixture.Equal(t, "the setting", p.app.settings.Difficulty, combat.Easiest)
	p.look()
}

func TestSettingsChangedInAPauseLookAsIfTheyHadAlwaysBeenSo(t *testing.T) {
	change := func(p *player) {
		p.app.settings.Bindings.Bind(input.Stop, "key:ShiftLeft")
		p.app.settings.ColourBlind = true
	}
	early, late := newPlayer(t), newPlayer(t)
	change(early)
	for _, p := range []*player{early, late} {
		if err := p.app.Launch(p.app.lib.FirstMission().ID); err != nil {
			t.Fatal(err)
		}
		p.sortie().session.Sortie.Prompt = "Press {stop}."
		p.wait(3 * time.Second)
		p.tap("key:Escape")
		change(p)
		p.tap("key:Escape")
		p.expect("flight")
	}
	fixture.Equal(t, "the cockpits look the same", early.look().Pix == late.look().Pix, true)
}

func TestAMenuKeyBoundToPauseStillWorksThePauseMenu(t *testing.T) {
	p := inCockpit(t)
	for _, control := range []input.Control{"key:Enter", "key:ArrowDown", "mouse:Left"} {
		p.app.settings.Bindings.Bind(input.Pause, control)
		p.tap(control)
		p.expect("pause")
		if control == "mouse:Left" {
			p.wait(time.Second)
			p.click(p.app.nav.top().(*pause).menu.Line(2).Min)
		} else {
			p.choose("Settings")
		}
		p.expect("options")
		p.tap("key:Escape")
		p.tap("key:Escape")
		p.expect("flight")
	}
}

func TestThePauseChartListsEveryActionOnce(t *testing.T) {
	p := inCockpit(t)
	p.tap("key:Escape")
	binder := &p.app.nav.top().(*pause).binder
	var listed, want []input.Action
	for action := range input.ActionCount {
		want = append(want, action)
		p.app.settings.Bindings.Bind(action, "key:MetaRight")
	}
	for range chartPages {
		listed = append(listed, chartPages[binder.tab-firstKeysTab].actions()...)
		p.look()
		p.tap("key:ArrowRight")
	}
	slices.Sort(listed)
	fixture.Equal(t, "the actions", listed, want)
	p.click(radioTab.box().Min)
	fixture.Equal(t, "the page after a click on its tab", binder.tab, radioTab)
}

func TestADebriefsRowsAddUpToItsTotal(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("debrief")
	d := p.app.nav.top().(*debrief)
	paid := d.haul.Hull
	for _, rounding := range []herc.Salvage{0, 1, -1} {
		d.haul.Hull, d.haul.Bonus = paid+rounding, 25_000
		var sum herc.Salvage
		for _, item := range d.items() {
			figure, _ := strconv.Atoi(strings.ReplaceAll(item.Value, ",", "")) // a row with no figure adds 0
			sum += herc.Salvage(figure)
		}
		fixture.Equal(t, "the sum of the rows", sum, d.haul.Total())
	}
	p.choose("Bonus objectives")
	p.look()
}

func TestRepairSquadsCaptionQuotesThePriceInItsRow(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("bay")
	b := p.app.nav.top().(*serviceBay)
	b.Company.Bays[b.Company.Lead].Guns[0].Condition = 10
	p.mark("Repair squad")
	for _, b.target = range campaign.Targets {
		if item := b.page().menu.Current(menuItems(b.overview())); !strings.Contains(item.Hint, "cost "+item.Value+".") {
			t.Errorf("up to %d%% the row says %s, and the caption %q", b.target, item.Value, item.Hint)
		}
		p.look()
	}
}

func TestSavedGamesShowsWholePhrasesAndNamesAsTyped(t *testing.T) {
	for _, c := range []struct{ pilot, label, want string }{
		{"Driver", "", "Driver: chapter 1, mission 1"},
		{"Driver", "Before the ford", "Driver: mission 1"},
		{"Александра", "Перед штурмом", "Александра: mission 1"},
		{"Wolfram Wollmann", "Before the ford", "Wolfram Wollmann"},
		{"Zoe\u0308", "Δέλτα", "Zoë: chapter 1, mission 1"},
		{"Wolfram Wollmann", "Шшшшшшшшшшшшшшшш", "Wolfram Wol..."},
	} {
		p := newPlayer(t)
		save := &campaign.Save{Label: c.label, Campaign: new(campaign.New(p.app.lib.Catalogue, c.pilot, 1, combat.Easiest, false).Clone())}
		if err := campaign.NewEntry(p.store).Write(save); err != nil {
			t.Fatal(err)
		}
		p.app.routes.openSavedGames()
		row := p.app.nav.top().(*savedList).items(p.app.ctx)[0]
		fixture.Equal(t, "the row", row.Label, c.want)
		p.look()
		if c.label != "" {
			fixture.Equal(t, "the label", row.Value, c.label)
		}
	}
}
