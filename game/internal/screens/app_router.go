package screens

import (
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/game/internal/sortie/provingground"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui/campaignmap"
	"scrapsiege/game/internal/ui/cutscene"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/internal/data/campaignfile"
)

// router opens screens, and gives each the services that it uses. A screen sees
// it only through an interface of its own, which lists where that screen leads.
type router struct {
	*services
	campaignMap *campaignmap.Map // nil until it is first needed
	table       *frontTable      // nil until it is first needed
	hangar      *hangar.Hangar   // nil until it is first needed
	instant     *instantAction   // as it was last set up
	tipsGiven   map[string]bool  // since the start
	groups      groupMemory
	advised     bool // to export, since the start
}

func (r *router) openTitle() {
	var quit func()
	if r.host.CanQuit {
		quit = func() { r.quit = true }
	}
	r.nav.push(newTitle(r.lib, r.backdrop, r.saver, r.loader, r, r.host.Version, quit))
}

func (r *router) openOptions() {
	r.nav.push(newOptions(r.settings, r.nav, r.editor, r, r.host.Silence))
}

func (r *router) openControls() { r.nav.push(newControls(r.settings, r.nav, r.dialogs, r.editor)) }

func (r *router) openAssists() { r.nav.push(newAssists(r.settings, r.nav, r.editor)) }

func (r *router) openMissions(training bool) {
	r.nav.push(newMissionList(r.lib, r.nav, r.backdrop, r, training))
}

func (r *router) openBriefing(m *mission.Mission) {
	r.nav.push(newBriefing(r.lib, r.nav, r.dialogs, r.editor, r.backdrop, r.launcher, r, m))
}

// openGuide opens the field guide on a mission's enemies. In a war it holds no others but those that have been met.
func (r *router) openGuide(m *mission.Mission, w *war) {
	met := everyEnemy(r.lib)
	if w != nil {
		met, m = w.Met, w.AsBriefed(m)
	}
	r.nav.push(newFieldGuide(r.lib, r.nav, r.backdrop, m, met))
}

func (r *router) openInstantAction() {
	if r.instant == nil {
		r.instant = newInstantAction(r.lib, r.nav, r.dialogs, r.editor, r.backdrop, r.launcher, r.exporter, r, r.host.Seed())
	}
	r.nav.push(r.instant)
}

func (r *router) openFitting(shop workshop, m *mission.Mission) {
	if r.buildHangar() {
		r.nav.push(newFitting(r.lib, r.kit, r.sound, r.nav, r.dialogs, r.editor, r.launcher, r.hangar, shop, m))
	}
}

func (r *router) openBayFitting(w *war, bay int, m *mission.Mission) {
	r.openFitting(&bayShop{lib: r.lib, saver: r.saver, war: w, bay: bay}, m)
}

func (r *router) openSavedGames() {
	r.nav.push(newSavedList(r.lib, r.nav, r.dialogs, r.backdrop, r.saver, r.loader, r.importer, r.exporter))
}

func (r *router) openEnlistment(trained bool) {
	r.nav.push(newEnlistment(r.lib, r.nav, r.dialogs, r.backdrop, r.saver, r, r.settings.Difficulty, trained))
}

// startWar opens the war room of a new campaign.
func (r *router) startWar(pilot string, difficulty combat.Difficulty, ironman bool) *war {
	w := &war{Campaign: campaign.New(r.lib.Catalogue, pilot, r.host.Seed(), difficulty, ironman), autosave: campaign.NewEntry(r.host.Store)}
	r.openWarRoom(w)
	return w
}

func (r *router) openWarRoom(w *war) {
	h := headquarters{lib: r.lib, nav: r.nav, dialogs: r.dialogs, saver: r.saver, exporter: r.exporter, routes: r, war: w}
	if w.Front != nil {
		r.nav.push(newFrontRoom(h, &r.host, r.settings, r.frontTable(), r))
	} else {
		r.nav.push(newWarRoom(h, r.warMap()))
	}
}

// warMap paints the continent once, since that is slow and it never changes.
func (r *router) warMap() *campaignmap.Map {
	if r.campaignMap == nil {
		r.campaignMap = campaignmap.New(r.lib.Story.Continent, &r.lib.Palette)
	}
	return r.campaignMap
}

// playScenes shows scenes in turn, and then calls a function.
func (r *router) playScenes(titles []string, scenes []campaignfile.Scene, music sound.Piece, then func()) {
	if len(scenes) == 0 {
		then()
		return
	}
	rest := func() { r.playScenes(titles[1:], scenes[1:], music, then) }
	picture, err := cutscene.New(r.lib.World, &r.lib.Story, r.lib.Catalogue, scenes[0].Tableau)
	if err != nil {
		r.dialogs.notify(err)
		rest()
		return
	}
	r.nav.push(newStory(r.lib, r.nav, titles[0], scenes[0].Lines, picture, music, rest, then))
}

func (r *router) openOrders(w *war, m *mission.Mission) {
	r.nav.push(newOrders(r.lib, r.nav, r.dialogs, r.launcher, r.saver, r.exporter, r, w, m))
}

// buildHangar reports whether there is one, and tells the player if there cannot be.
func (r *router) buildHangar() bool {
	var err error
	if r.hangar == nil {
		r.hangar, err = hangar.New(r.lib.World.Models, &r.lib.Palette, r.lib.Story.Sprites)
	}
	return !r.dialogs.report(err)
}

func (r *router) openBay(w *war) { r.openBayFor(w, nil) }

func (r *router) openBayFor(w *war, m *mission.Mission) {
	if r.buildHangar() {
		r.nav.push(newServiceBay(r.lib, r.kit, r.sound, r.nav, r.dialogs, r.saver, r.ctx.input.Prompt, r, w, m, r.hangar))
	}
}

func (r *router) openCrew(w *war) { r.nav.push(newCrewList(r.lib, r.nav, r.backdrop, r, w)) }

func (r *router) openDossier(w *war, name string) {
	r.nav.push(&dossier{lib: r.lib, nav: r.nav, dialogs: r.dialogs, saver: r.saver, war: w, name: name})
}

func (r *router) openMemorial(w *war) { r.nav.push(&memorial{lib: r.lib, nav: r.nav, war: w}) }

// exportAdvice is for a browser that has refused to promise to keep the saves.
const exportAdvice = "This browser may clear its storage. Export the campaign from the war room to keep it."

func (r *router) openAftermath(w *war, report campaign.Report) {
	if !r.advised && !w.Over() && r.saver.atRisk() {
		r.advised, report.News = true, append(report.News, campaign.News{Text: exportAdvice, Bad: true})
	}
	r.nav.push(newAftermath(r.lib, r.nav, r, r.dialogs, w, report))
}

// newSortie makes the cockpit of a sortie that is being recorded. It is for the caller to open it.
func (r *router) newSortie(p plan, recorder *replay.Recorder) (*sortieScreen, error) {
	s, err := play.New(r.lib.ArtWithFallbacks(recorder.Sortie), recorder.Sortie, r.settings.Settings, r.ctx.input.Phrase)
	if err != nil {
		return nil, err
	}
	sc := newSortieScreen(r.nav, r.dialogs, r.lock, r.saver, r.replays, r, r.groups, p, s, recorder)
	sc.mouse = r.lock.await(r.ctx.input)
	s.OnUpdate = func() {
		if s.Pilot == nil && !p.trial {
			sc.coach.observe(s, r.tipsGiven)
		}
		sc.noteCheckpoint()
		r.audio.hear(s.Sortie, s.Cockpit)
	}
	return sc, nil
}

func (r *router) openPause(sc *sortieScreen, reason string) {
	r.nav.push(newPause(r.settings, r.nav, r.dialogs, r.launcher, r.exporter, r, sc, reason))
}

func (r *router) openDebrief(p plan, s *play.Session) *debrief {
	d := newDebrief(r.lib, r.nav, r.dialogs, r.launcher, r.saver, r.replays, r, p, s)
	r.nav.push(d)
	return d
}

func (r *router) openReplays() {
	r.nav.push(newReplayList(r.lib, r.nav, r.dialogs, r.backdrop, r.importer, r.exporter, r.replays, r, r.host.Store))
}

func (r *router) openViewer(reel *watch.Reel) {
	reel.Go(0)
	show, err := watch.New(r.lib.ArtWithFallbacks(reel.Sortie), reel.Sortie, reel.Next, r.settings.Preferences, r.ctx.input.Phrase)
	if !r.dialogs.report(err) {
		r.audio.hearReplay(show)
		r.nav.push(newViewer(r.nav, r, reel, show, r.ctx.clock))
	}
}

func (r *router) openInspector(reel *watch.Reel, id combat.ActorID) {
	n, err := newInspector(r.kit, r.nav, r.dialogs, r.lib.ArtWithFallbacks(reel.Sortie).World, r.lib.Rules, reel, id)
	if !r.dialogs.report(err) {
		r.nav.push(n)
	}
}

func (r *router) inspectFirstKill(reel *watch.Reel) {
	subject := reel.Sortie.Player
	if len(reel.Kills) > 0 {
		subject = reel.Kills[0].Victim
	}
	r.openInspector(reel, subject.ID)
}

func (r *router) openProvingGround() {
	ground, err := provingground.New(r.lib.World, r.lib.Catalogue, r.lib.Chassis[r.lib.FirstMission().Player.Chassis])
	if !r.dialogs.report(err) {
		p := newProvingGround(r.lib, r.nav, r.dialogs, ground)
		r.nav.push(p)
		p.try(0, ground.Actor().Chassis)
	}
}

func (r *router) openAttraction() {
	r.nav.push(newAttraction(r.lib, r.settings, r.nav, r.audio, r.kit, &r.host))
}
