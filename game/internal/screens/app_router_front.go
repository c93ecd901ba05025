package screens

import (
	"scrapsiege/combat"
	"scrapsiege/game/internal/bestwars"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/front"
)

// frontTable is shared by the set-up screen and the war, so that starting one does not paint its land again.
func (r *router) frontTable() *frontTable {
	if r.table == nil {
		r.table = &frontTable{lib: r.lib}
	}
	return r.table
}

func (r *router) openFreshWar() { r.openWarSetup(front.Code{Seed: front.ShortSeed(r.host.Seed())}) }

func (r *router) openWarSetup(code front.Code) {
	r.nav.push(newWarSetup(r.lib, &r.host, r.nav, r.dialogs, r.saver, r.frontTable(), r, code, r.settings.Difficulty))
}

// startOpenWar opens the front of a new one.
func (r *router) startOpenWar(pilot string, code front.Code, difficulty combat.Difficulty) *war {
	w := &war{Campaign: campaign.NewOpenWar(r.lib.Catalogue, pilot, code, difficulty), autosave: campaign.NewEntry(r.host.Store)}
	r.openWarRoom(w)
	return w
}

func (r *router) openWarRules(code front.Code) {
	r.nav.push(&warRules{rules: r.lib.OpenWar, nav: r.nav, code: code})
}

func (r *router) openWarCode(code front.Code) {
	r.nav.push(&warCode{nav: r.nav, links: r.host.Links, code: code})
}

// openBestWars opens the table at the list that a war belongs in, and marks that war if it is there.
func (r *router) openBestWars(at bestwars.Result) {
	table, fault := bestwars.Load(r.host.Store)
	r.nav.push(newBestWarList(r.nav, r, table, fault, at))
}

// setUpAgain closes the table of results, and sets up the war of one of its rows.
func (r *router) setUpAgain(result *bestwars.Result) {
	r.nav.pop()
	if _, open := r.nav.top().(*warSetup); !open {
		r.nav.popToTitle()
		r.openWarSetup(result.Code)
	}
	r.nav.top().(*warSetup).repeat(result)
}
