package screens

import (
	"scrapsiege/assets"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
)

// services is everything that lasts as long as the game does. Only App and the router see all of it.
type services struct {
	host     Host
	lib      *assets.Library
	kit      *ui.Kit
	settings *settings.File
	sound    *sound.Sound
	ctx      *frameContext

	nav      *navigator
	dialogs  *prompter
	editor   *settingsEditor
	audio    *soundDirector
	backdrop *menuBackdrop
	lock     *pointerLock
	launcher *launcher
	saver    *saver
	loader   *loader
	importer *importer
	exporter *exporter
	replays  *replayArchive

	quit bool
}

// newRouter makes the services, and joins each to those that it uses.
func newRouter(lib *assets.Library, host Host, choices *settings.File) *router {
	s := &services{host: host, lib: lib, kit: ui.NewKit(lib.Fonts, lib.Panels), settings: choices, sound: sound.New(&lib.Sounds, lib.Weapons)}
	r := &router{services: s, groups: groupMemory{}, tipsGiven: map[string]bool{}}
	in := input.NewState(&choices.Bindings)
	s.nav = &navigator{input: in}
	s.ctx = &frameContext{input: in, kit: s.kit, sound: s.sound, menus: &menuDriver{input: in, sound: s.sound, nav: s.nav}}
	s.dialogs = &prompter{lib: lib, nav: s.nav}
	s.editor = &settingsEditor{settings: choices, dialogs: s.dialogs}
	s.audio = &soundDirector{sound: s.sound, settings: choices, input: in, nav: s.nav}
	s.backdrop = &menuBackdrop{lib: lib}
	s.lock = &pointerLock{host: &s.host}
	s.saver = &saver{host: &s.host, dialogs: s.dialogs}
	s.exporter = &exporter{host: &s.host, nav: s.nav, dialogs: s.dialogs}
	s.replays = &replayArchive{host: &s.host, kit: s.kit, nav: s.nav, dialogs: s.dialogs}
	s.launcher = &launcher{lib: s.lib, host: &s.host, settings: s.settings, nav: s.nav, dialogs: s.dialogs, saver: s.saver, routes: r}
	s.loader = &loader{lib: s.lib, host: &s.host, kit: s.kit, nav: s.nav, dialogs: s.dialogs, launcher: s.launcher, saver: s.saver, routes: r}
	s.importer = &importer{host: &s.host, kit: s.kit, nav: s.nav, dialogs: s.dialogs, saver: s.saver, loader: s.loader, replays: s.replays}
	return r
}
