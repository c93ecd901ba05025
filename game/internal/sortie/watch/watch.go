// Package watch shows a sortie that nobody is playing: a replay, or the autopilot's.
package watch

import (
	"cmp"
	"time"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sortie/firstperson"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/game/internal/timestep"
	"scrapsiege/render"
)

// Viewer is the picture of one sortie.
type Viewer struct {
	Sortie  *mission.Sortie
	Cockpit *cockpit.Cockpit
	Subject *combat.Actor
	// OnUpdate, if set, is called after each update that is shown.
	OnUpdate func()

	scene          *scene.Scene
	next           func() bool
	updates, ticks timestep.Clock
	rig            orbitRig
}

// New opens on the player's machine. next runs one update of the sortie, and reports whether there was one to run.
func New(art *assets.Art, sortie *mission.Sortie, next func() bool, preferences cockpit.Preferences, phrase func(string) string) (*Viewer, error) {
	view, instruments, err := firstperson.Build(art, sortie, preferences, phrase)
	if err != nil {
		return nil, err
	}
	t := &Viewer{
		Sortie: sortie, Cockpit: instruments, Subject: sortie.Player, scene: view, next: next,
		updates: timestep.Updates(), ticks: timestep.New(cockpit.TicksPerSecond),
	}
	t.cut()
	t.Use(Chase)
	return t, nil
}

// cut starts the picture afresh, once the sortie has been wound to another moment. It shows that moment exactly.
func (t *Viewer) cut() {
	t.scene.Forget()
	t.Cockpit.Forget()
	t.Cockpit.Mirror()
	t.updates.DropDue()
	if t.Subject.Dormant {
		t.Subject = t.Sortie.Player
	}
	t.rig.facing = t.facing()
}

// Jump cuts to an update of the reel that is showing. It plays the last moments before it, so that beams and fires are there.
func (t *Viewer) Jump(r *Reel, update int32) {
	const runUp = 5
	update = max(r.Header.First, min(update, r.End))
	r.Go(update - runUp)
	t.cut()
	for t.Sortie.Updates < update && r.Next() {
		t.observe()
	}
	t.rig.facing = t.facing()
}

// Play lets the battle's time pass, and reports whether there is more.
func (t *Viewer) Play(elapsed time.Duration) bool {
	for t.updates.Add(elapsed); t.updates.Step(); {
		if !t.next() {
			t.updates.DropDue()
			return false
		}
		t.observe()
		if t.OnUpdate != nil {
			t.OnUpdate()
		}
	}
	for t.ticks.Add(elapsed); t.ticks.Step(); {
		t.Cockpit.Tick()
	}
	t.rig.trail(t.facing(), float32(elapsed.Seconds()))
	return true
}

func (t *Viewer) observe() {
	t.scene.Observe()
	t.Cockpit.Observe()
	t.Cockpit.Mirror()
	if t.Subject.Gone { // there is nothing left to follow; a free camera stays where it is
		t.Subject = t.Sortie.Player
		t.rig.facing = t.facing()
	}
}

// Follow makes another machine the subject.
func (t *Viewer) Follow(a *combat.Actor) {
	t.Subject = a
	t.rig.facing = t.facing()
	if t.rig.camera == Free {
		t.rig.camera = Chase
		t.Use(Free)
	}
}

// NextSubject steps through the machines that are in the world, wrecks included.
func (t *Viewer) NextSubject(step int) {
	actors := t.Sortie.Actors
	for n := 1; n < len(actors); n++ {
		if a := actors[(int(t.Subject.ID)-1+n*step+len(actors))%len(actors)]; !a.Dormant {
			t.Follow(a)
			return
		}
	}
}

// Name returns what a machine is called: its call sign, or else its chassis's name.
func Name(a *combat.Actor) string {
	if a.Player {
		return "Your " + a.Chassis.Name
	}
	return cmp.Or(a.Name, a.Chassis.Name)
}

// Draw paints the whole frame.
func (t *Viewer) Draw(f *render.Frame) {
	world := scene.View{Rows: render.Height, Blend: t.updates.Blend(), Calm: t.Cockpit.Preferences.ReduceFlash}
	if t.rig.camera != Inside {
		world.Camera = t.outside()
		t.scene.Draw(f, world)
		return
	}
	view := t.inside()
	world.Camera, world.Inside = view.Camera, t.Subject.ID
	t.scene.Draw(f, world)
	if t.Subject == t.Sortie.Player {
		t.Cockpit.Draw(f, &view)
	} else {
		drawCrosshair(f, view.Reticle.X, view.Reticle.Y)
	}
}

// drawCrosshair stands for the instruments of a machine that is not the player's.
func drawCrosshair(f *render.Frame, x, y int) {
	ink := render.Green.At(.9)
	for _, side := range [...]int{-1, 1} {
		f.Line(x+4*side, y, x+10*side, y, ink)
		f.Line(x, y+3*side, x, y+7*side, ink)
	}
}
