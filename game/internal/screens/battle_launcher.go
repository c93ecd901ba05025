package screens

import (
	"cmp"
	"fmt"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/settings"
	"scrapsiege/herc"
)

// plan is a sortie that can be launched, and launched again.
type plan struct {
	mission *mission.Mission
	options mission.Options // a Seed of 0 is drawn afresh for each launch
	war     *war            // nil outside a campaign, which gives its own options
	// trial is set on the firing range, where nothing is saved or recorded, and groups there to the machine's own if it has any.
	trial  bool
	groups *herc.Groups
}

// launcher starts sorties.
type launcher struct {
	lib      *assets.Library
	host     *Host
	settings *settings.File
	nav      *navigator
	dialogs  *prompter
	saver    *saver
	routes   launcherRoutes
}

type launcherRoutes interface {
	newSortie(p plan, recorder *replay.Recorder) (*sortieScreen, error)
}

func (l *launcher) launch(p plan) {
	if l.dialogs.report(l.lib.CheckMission(p.mission)) {
		return
	}
	options := p.options
	options.Seed, options.Difficulty = cmp.Or(options.Seed, l.host.Seed()), l.settings.Difficulty
	if p.war != nil {
		options = p.war.Options(p.mission)
	}
	sc, err := l.routes.newSortie(p, replay.Record(l.lib.Start(p.mission, options)))
	if l.dialogs.report(err) {
		return
	}
	l.open(sc)
}

// open shows a sortie, and saves it.
func (l *launcher) open(sc *sortieScreen) {
	if p := sc.plan; p.war == nil && !p.trial {
		sc.slot = l.saver.slotFor(p.mission)
	}
	l.nav.push(sc)
	_ = sc.suspend() // which tells the player
}

func (l *launcher) launchByID(id string) error {
	m := l.lib.Missions[id]
	if m == nil {
		return fmt.Errorf("no mission is called %q", id)
	}
	l.launch(plan{mission: m})
	return nil
}
