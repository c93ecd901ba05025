package cockpit

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
)

// conduct is what a target is doing that may cost the pilot salvage.
type conduct struct {
	word  string       // short enough for the target page; "" if there is nothing to tell
	stake herc.Salvage // what would leave the field with it
}

func (s *situation) conductOf(a *combat.Actor) conduct {
	var towed herc.Salvage
	wreck := s.sortie.Actor(a.Towing)
	if wreck != nil {
		towed = worthOf(wreck)
	}
	switch {
	case !a.Able():
	case wreck != nil && a.Controls.Signal == combat.Fleeing:
		return conduct{"TOWING", worthOf(a) + towed}
	case wreck != nil:
		return conduct{"TOWING", towed}
	case a.Controls.Signal == combat.Fleeing:
		return conduct{"FLEEING", worthOf(a)}
	case a.Controls.Signal == combat.Withdrawing:
		return conduct{"RUNNING", worthOf(a)}
	}
	return conduct{}
}

// wallFacingMe returns how full a bulwark is that the pilot's shots would meet, and 0 if they would meet none.
func (s *situation) wallFacingMe(a *combat.Actor) float32 {
	const spent = .02 // one that is down still regains a little between shots
	if !a.BulwarkFaces(s.self.Position) {
		return 0
	}
	if share := ratio(a.BulwarkCharge(), a.Chassis.Bulwark.Capacity); share > spent {
		return share
	}
	return 0
}

// stageLabels holds "STAGE 1/3" and the like, by the count of stages and the index of one, so that they can be drawn without allocating.
var stageLabels = func() (labels [10][9]string) {
	for count := range labels {
		for i := range count {
			labels[count][i] = "STAGE " + numeral(i+1) + "/" + numeral(count)
		}
	}
	return labels
}()

// stageOf says how far a set piece's fight has gone, and is "" for any other machine.
func stageOf(a *combat.Actor) string {
	if count := len(a.Chassis.Phases); count > 1 && count < len(stageLabels) && a.Able() {
		return stageLabels[count][a.Phase()]
	}
	return ""
}
