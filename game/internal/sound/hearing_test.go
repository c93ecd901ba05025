package sound

import (
	"bytes"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/synth"
	"scrapsiege/internal/testutil/fixture"
)

// exceeds requires one figure to be at least some times another.
func exceeds(t *testing.T, name string, more, less, times float64) {
	t.Helper()
	if more == 0 || more < less*times {
		t.Errorf("%s: %.4f is not %g times %.4f", name, more, times, less)
	}
}

func TestEachEventPlaysItsPatch(t *testing.T) {
	weapons := fixture.Library(t).Weapons
	for patch, e := range map[string]combat.Event{
		"fire-cannon": {Kind: combat.Fired, Weapon: weapons["atc-35"]}, "fire-elf": {Kind: combat.Fired, Weapon: weapons["elf"]},
		"shield-hit": {Kind: combat.ShieldHeld}, "shield-break": {Kind: combat.ShieldFailed, Drained: 100},
		"armour-hit": {Kind: combat.ArmourHit, Weapon: weapons["atc-35"]}, "armour-burn": {Kind: combat.ArmourHit, Weapon: weapons["laser-100"]},
		"penetration": {Kind: combat.Penetrated}, "hull-thud": {Kind: combat.Penetrated}, "sparks": {Kind: combat.InternalHit},
		"section-lost": {Kind: combat.SectionLost}, "knocked-off": {Kind: combat.KnockedOff},
		"kill": {Kind: combat.Killed}, "collapse": {Kind: combat.Crippled}, "crash": {Kind: combat.Crashed},
		"ground-hit": {Kind: combat.GroundHit}, "footfall": {Kind: combat.Footfall}, "bump": {Kind: combat.Obstructed}, "ram": {Kind: combat.Rammed},
	} {
		b := newBooth(t, patch)
		e.Actor = b.self.ID
		fixture.Equal(t, patch+" beforehand", measure(b.run(1)).peak, 0)
		exceeds(t, patch, measure(b.run(3, e)).peak, 0.05, 1)
	}
}

func TestSoundsComeFromWhereTheyHappenAsTheTorsoFaces(t *testing.T) {
	shot := func(at fixed.Vec, twist fixed.Angle) levels {
		b := newBooth(t, "fire-cannon")
		b.self.Twist.Angle = twist
		return measure(b.run(2, combat.Event{Kind: combat.Fired, Actor: b.enemy.ID, Weapon: fixture.Library(t).Weapons["atc-35"], From: at}))
	}
	east, ahead := shot(fixed.Vec{X: 10_000}, 0), shot(fixed.Vec{Y: 10_000}, 0)
	turned := shot(fixed.Vec{Y: 10_000}, fixed.QuarterTurn)
	exceeds(t, "a shot to the right", east.right, east.left, 2)
	exceeds(t, "a shot ahead of the legs, with the torso turned right", turned.left, turned.right, 2)
	exceeds(t, "a near shot over a far one", ahead.both(), shot(fixed.Vec{Y: 60_000}, 0).both(), 2.5)
}

func TestYourOwnHitsAreHeardAtAnyRange(t *testing.T) {
	hit := func(source combat.ActorID) float64 {
		b := newBooth(t, "shield-hit")
		return measure(b.run(3, combat.Event{Kind: combat.ShieldHeld, Actor: b.enemy.ID, Source: source, At: b.enemy.Position})).both()
	}
	exceeds(t, "yours over another's", hit(1), hit(combat.Nobody), 3)
}

func TestABlastThatWoundsManySectionsIsOneSound(t *testing.T) {
	hit := combat.Event{Kind: combat.ArmourHit, Actor: 1, Source: 2}
	fixture.Equal(t, "the same", bytes.Equal(newBooth(t, "armour-hit").run(2, hit), newBooth(t, "armour-hit").run(2, hit, hit, hit)), true)
}

func TestAHeavierMachineStepsLouder(t *testing.T) {
	step := func(tonnes fixed.Q10) float64 {
		b := newBooth(t, "footfall")
		chassis := *b.self.Chassis
		chassis.Weight, b.self.Chassis = chassis.Weight*tonnes/fixed.Q10(chassis.Tonnes()), &chassis
		return measure(b.run(4, combat.Event{Kind: combat.Footfall, Actor: b.self.ID})).both()
	}
	exceeds(t, "100 tonnes over 25", step(100), step(25), 1.4)
}

func TestOnlyTheLameLegDrags(t *testing.T) {
	for leg, drags := range []bool{false, true} {
		b := newBooth(t, "limp")
		lame := herc.Leg(1).Actuator()
		b.self.HitInternal(lame, b.self.Capacity(lame)*2/3)
		step := combat.Event{Kind: combat.Footfall, Actor: b.self.ID, At: b.self.Feet[leg].At.Level()}
		fixture.Equal(t, "a drag", measure(b.run(2, step)).peak > 0, drags)
	}
}

func TestAThrownGunIsHeardToBounce(t *testing.T) {
	b := newBooth(t, "gun-bounce")
	b.sortie.Debris = []combat.Debris{{Gun: b.self.Loadout[0].Weapon, Tumbler: combat.Tumbler{At: fixed.Vec{Y: 9000, Z: 120}}}}
	for _, landed := range []bool{false, true} {
		b.sortie.Debris[0].Step(nil)
		fixture.Equal(t, "a bounce", measure(b.run(1)).peak > 0, landed)
	}
}

func TestTheServoRunsOnlyWhileTheTorsoTurns(t *testing.T) {
	b := newBooth(t, "servo-twist")
	b.self.Twist.Rate = b.self.Chassis.Twist.Rate
	exceeds(t, "turning", measure(b.run(3)).peak, 0.02, 1)
	b.self.Twist.Rate = 0
	b.run(4)
	fixture.Equal(t, "still", measure(b.run(1)).peak, 0)
}

func TestTheHumSagsUnderLoadAndDamage(t *testing.T) {
	b := newBooth(t)
	sag := func() float64 {
		b.run(1)
		return float64(b.hearing.machinery.sag(b.self.Machine))
	}
	b.self.Reserve = herc.MaxReserve
	fixture.Equal(t, "the sag at rest", sag(), 0)
	b.self.Reserve -= 100
	exceeds(t, "semitones under load", sag(), 0.5, 1)
	b.run(20)
	b.self.EngineState = herc.Heavy
	exceeds(t, "semitones when damaged", sag(), 3, 1)
}

func TestWeatherFollowsTheEnvironment(t *testing.T) {
	lib := fixture.Library(t)
	for _, id := range lib.World.Environments.IDs() {
		patch := weatherOf(&lib.Sounds, id)
		poor, _ := lib.World.Environments.PoorVisibility(id)
		calm := patch == lib.Sounds.Patches["air"] || patch == lib.Sounds.Patches["air-ice"] || patch == lib.Sounds.Patches["air-city"]
		fixture.Equal(t, id+" is calm", calm, !poor)
	}
}

func TestEverySpeakerSoundsDifferentAndAlwaysTheSame(t *testing.T) {
	say := func(who string) string {
		b := newBooth(t, "voice", "voice-gravel", "voice-reed", "voice-machine")
		b.sortie.Radio = []mission.Line{{Who: who, Text: "Chains on, Über-hauler?"}}
		stream := b.run(25)
		exceeds(t, who+"'s level", measure(stream).peak, 0.15, 1)
		fixture.Equal(t, who+" has finished", measure(b.run(1)).peak, 0)
		return string(stream)
	}
	heard := map[string]string{}
	for _, who := range []string{"Okoro", "Halloran", "Quill", "The Tally", "Brandt", "Sefa", "Pike", "Idris", "A stranger", "Another"} {
		stream := say(who)
		fixture.Equal(t, "who else sounds like "+who, heard[stream], "")
		heard[stream] = who
	}
	fixture.Equal(t, "a stranger again", heard[say("A stranger")], "A stranger")
}

func TestTheRadioWaitsForItsCaption(t *testing.T) {
	sortie, dash := inCockpit(t)
	s := only(t, "squelch-open")
	s.Enter(sortie, dash)
	sortie.Radio = []mission.Line{{Who: "Okoro", Text: "Chains on."}}
	for range cockpit.PowerUpTicks {
		dash.Tick()
		s.Observe()
		line, _ := dash.Caption()
		fixture.Equal(t, "the squelch", measure(read(s, 1)).peak > 0, line.Text != "")
		if line.Text != "" {
			return
		}
	}
	t.Error("no caption was shown")
}

func TestWarningsAreHeardOnlyWhereTheyAreShown(t *testing.T) {
	for patch, cause := range map[string]func(*mission.Sortie){
		"warn-reserve": func(s *mission.Sortie) { s.Player.Reserve = herc.ReserveFloor },
		"warn-damage":  func(s *mission.Sortie) { s.Player.LegState = herc.Light },
		"warn-shield": func(s *mission.Sortie) {
			s.Events = []combat.Event{{Kind: combat.ShieldFailed, Actor: s.Player.ID, Drained: 500}}
		},
		"warn-missile": func(s *mission.Sortie) {
			s.Projectiles = []combat.Projectile{{Weapon: fixture.Library(t).Weapons["missile-6"], Flight: combat.Flight{Target: s.Player.ID}}}
		},
	} {
		sortie, dash := inCockpit(t)
		inside, outside := only(t, patch), only(t, patch)
		inside.Enter(sortie, dash)
		outside.Enter(sortie, nil)
		inside.Observe()
		fixture.Equal(t, patch+" beforehand", measure(read(inside, 3)).peak, 0)
		cause(sortie)
		dash.Observe()
		inside.Observe()
		outside.Observe()
		exceeds(t, patch, measure(read(inside, 3)).peak, 0.05, 1)
		fixture.Equal(t, patch+" with no cockpit", measure(read(outside, 3)).peak, 0)
	}
}

func TestTheMusicFollowsTheThreatAndThenTheOutcome(t *testing.T) {
	b := newBooth(t)
	b.sounds.Scores = fixture.Library(t).Sounds.Scores
	b.Enter(b.sortie, nil)
	band := &b.hearing.sortieMusic
	after := func(name string, updates int, want *synth.Score) {
		t.Helper()
		b.run(updates)
		fixture.Equal(t, name, want != nil && b.mixer.Score() == want, true)
	}
	after("calm with the enemy far off", 2, band.calm)
	b.enemy.Position.Y = threatRange / 2
	after("combat when it is near", 1, band.combat)
	b.enemy.Dead = true
	after("combat lingers", combatLingers-1, band.combat)
	after("calm again", 1, band.calm)
	b.sortie.Outcome = mission.Won
	after("victory", 1, b.sounds.Scores[string(Victory)])
	b.Leave()
	after("victory still, in the debrief", 1, b.sounds.Scores[string(Victory)])
}
