package campaign_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// expectSaid checks that the first wingmate has spoken on an occasion.
func (w *war) expectSaid(report campaign.Report, occasion campaignfile.Occasion, subject string) {
	w.t.Helper()
	name := w.first().Name
	want := mission.Line{Who: name, Text: w.lib.AfterwordsOf(name).Line(occasion, subject, int(w.first().Sorties))}
	if !slices.Contains(report.Said, want) {
		w.t.Errorf("on %s, what is said is %v; want %v", occasion, report.Said, want)
	}
}

func crippling(member int) event {
	return func(s *mission.Sortie) {
		s.Actors[member].HitInternal(herc.LeftLeg, s.Actors[member].Capacity(herc.LeftLeg))
	}
}

func TestAWingmateSpeaksOfWhatHappened(t *testing.T) {
	enemy := func(s *mission.Sortie) int { return len(s.Actors) - 1 }
	for occasion, happen := range map[campaignfile.Occasion]event{
		campaignfile.Untouched: func(*mission.Sortie) {},
		campaignfile.Wrecked:   killing(1),
		campaignfile.Crippled:  crippling(1),
		campaignfile.LostGun:   func(s *mission.Sortie) { s.Actors[1].KnockOff(0, new(fixed.NewStream(1))) },
		campaignfile.GotAway:   func(s *mission.Sortie) { s.Actors[enemy(s)].Gone = true },
		campaignfile.SetPiece: func(s *mission.Sortie) {
			a := s.Actors[enemy(s)]
			crippling(enemy(s))(s)
			a.Chassis = new(*a.Chassis)
			a.Chassis.Phases = []herc.Phase{{}}
		},
	} {
		w := newWar(t)
		w.expectSaid(w.fly(happen), occasion, "Warden")
	}
	w := newWar(t)
	w.expectSaid(w.fly(lost), campaignfile.TownLost, w.lib.Plot.Towns[len(w.lib.Plot.Towns)-1])
	w.first().Practice = campaign.PracticeNeeded(w.first().Skill)
	w.expectSaid(w.fly(), campaignfile.Promoted, "")
}

// crediting makes one actor the downfall of others, by their places in the battle.
func crediting(t *testing.T, by int, victims ...int) event {
	return func(s *mission.Sortie) {
		snapshot := s.Snapshot()
		for _, victim := range victims {
			snapshot.Script.FelledBy[victim] = s.Actors[by].ID
		}
		fixture.Equal(t, "restoring", s.Restore(snapshot), nil)
	}
}

func TestAWingmateClaimsOnlyTheirOwnKillsAndBlamesOnlyThePlayer(t *testing.T) {
	w := newWar(t)
	w.expectSaid(w.fly(crediting(t, 1, 2)), campaignfile.OneKill, "Warden")
	w = newWar(t)
	w.expectSaid(w.fly(crediting(t, 1, 2, 3), crediting(t, 0, 4)), campaignfile.Kills, "2")
	w = newWar(t)
	w.expectSaid(w.fly(crediting(t, 0, 2, 3)), campaignfile.Untouched, "")
	w = newWar(t)
	w.expectSaid(w.fly(crediting(t, 0, 1), crippling(1)), campaignfile.ShotByYou, "")
}

func TestNobodySpeaksWhoHasNothingTrueToSayOrStayedBehind(t *testing.T) {
	w := newWar(t)
	fixture.Equal(t, "after a dent", w.fly(hitting(1, herc.Torso, w.Standing(lurcher).Section(herc.Torso).Armour/2)).Said, nil)
	fixture.Equal(t, "with the dent still there", w.fly().Said, nil)
	w = newWar(t)
	w.field.Solo = true
	fixture.Equal(t, "after a mission flown alone", w.fly(lost).Said, nil)
}

func TestTheDeadAreMournedAndRememberedWithWhereTheyFell(t *testing.T) {
	w := newWar(t)
	w.addWingmate()
	other, flown := w.Company.Crew[1].Name, w.Offers()[0].Mission
	w.Company.Crew[1].Scarred = true
	report := w.fly(crediting(t, 3, 2), killing(2))
	w.expectSaid(report, campaignfile.ComradeDead, other)
	fixture.Equal(t, "those who speak", len(report.Said), 1)
	w.must(w.reload())
	dead := w.Company.Fallen()[0]
	fixture.Equal(t, "the fall", dead.Fell, campaign.Fall{Mission: flown, By: "warden", Mourner: w.first().Name})
	fixture.Equal(t, "the epitaph names them", strings.Contains(w.Epitaph(dead).Text, other), true)
}

func TestAComradeWhoIsDownIsNotMourned(t *testing.T) {
	w := newWar(t)
	w.addWingmate()
	w.expectSaid(w.fly(killing(2)), campaignfile.ComradeDown, w.Company.Crew[1].Name)
}

func TestNewsComesByTopicWithCommasInItsAmounts(t *testing.T) {
	w := newWar(t)
	w.lib.Plot.Economy.Relief[combat.Normal-combat.Easiest] = 10
	news := w.fly(killing(1), lost).News
	fixture.Equal(t, "the first topic", news[0].Topic, campaign.OfTheWar)
	fixture.Equal(t, "in order", slices.IsSortedFunc(news, func(a, b campaign.News) int { return int(a.Topic) - int(b.Topic) }), true)
	fixture.Equal(t, "an amount with a comma", slices.ContainsFunc(news, func(n campaign.News) bool { return thousands.MatchString(n.Text) }), true)
}

var thousands = regexp.MustCompile(` \d{1,3},\d{3} `)

func TestACheckpointWithoutItsMissionIsDropped(t *testing.T) {
	w := newWar(t)
	moment, err := replay.Record(w.launch("any")).Bytes()
	w.must(err)
	for suspended, want := range map[string]string{"": "", string(moment): string(moment)} {
		save := w.save()
		save.Suspended, save.Checkpoint = suspended, string(moment)
		file, err := save.Encode()
		w.must(err)
		save, err = campaign.Decode(file)
		w.must(err)
		fixture.Equal(t, "the checkpoint is as wanted", save.Checkpoint == want, true)
	}
}
