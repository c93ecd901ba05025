package screens

import (
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// workshop is where the fitting screen's changes to one machine are made and paid for. Each is a job that can be undone.
type workshop interface {
	// machine returns it as it would launch.
	machine() mission.Member
	// squad returns those who would launch, the player first, and the machine's place among them or -1.
	squad() (members []mission.Member, seat int)
	// groups returns its fire groups, or nil if the workshop does not keep them.
	groups() *herc.Groups
	// purse returns the salvage in hand, and false if nothing has a price.
	purse() (herc.Salvage, bool)

	// shellPrice returns what is paid for ammunition that has a usual price.
	shellPrice(usual herc.Salvage) herc.Salvage
	// rationed returns a build with no more in its magazines than it could launch with.
	rationed(b herc.Build) herc.Build
	guns(slot herc.Slot) []gunOffer
	supplyOf(e *herc.Equipment) supply
	quote(want herc.Build) (herc.Salvage, error)

	strip(slot herc.Slot) error
	setSeeker(slot herc.Slot, seeker herc.Seeker) error
	setFill(slot herc.Slot, fill herc.Fill) error
	stow(place int, e *herc.Equipment) error
	refit(want herc.Build) error

	history() (undo, redo bool)
	// travel undoes or redoes a job, and reports whether the machine is still in its place.
	travel(forward bool) bool
	// keep makes the jobs so far last.
	keep()
}

// supply is how a part can be had: from the spares if there are any, or else made.
type supply struct {
	spares   int
	makeable bool
	price    herc.Salvage
	// due and duePhrase say when equipment that has a design can be made, as whenKnown does.
	due, duePhrase string
}

// gunOffer is a gun that a mount would take.
type gunOffer struct {
	supply
	gun       herc.Fitting
	condition herc.Condition
	// first is set if it is the gun of its kind that a whole refit would use.
	first bool
	fit   func() error
}

// freeShop fits a machine outside a campaign, where everything is known and nothing has a price.
type freeShop struct {
	lib          *assets.Library
	member       mission.Member
	wingmates    []mission.Member
	undos, redos []herc.Build
}

// garage keeps a freeShop for each chassis, so that looking at another machine does not lose a fit.
type garage map[*herc.Chassis]*freeShop

// shopFor starts a chassis with its stock fit.
func (g garage) shopFor(lib *assets.Library, c *herc.Chassis) *freeShop {
	if g[c] == nil {
		g[c] = &freeShop{lib: lib, member: mission.Member{Build: c.Stock()}}
	}
	return g[c]
}

func (s *freeShop) machine() mission.Member { return s.member }

func (s *freeShop) squad() ([]mission.Member, int) {
	return append([]mission.Member{s.member}, s.wingmates...), 0
}

func (*freeShop) groups() *herc.Groups { return nil }

func (*freeShop) purse() (herc.Salvage, bool) { return 0, false }

func (*freeShop) shellPrice(usual herc.Salvage) herc.Salvage { return usual }

func (*freeShop) rationed(b herc.Build) herc.Build { return b }

func (s *freeShop) guns(slot herc.Slot) (offers []gunOffer) {
	for _, w := range s.lib.WeaponList() {
		if gun := (herc.Fitting{Weapon: w, Seeker: w.Seeker}); s.member.Chassis.Takes(slot, w) {
			offers = append(offers, gunOffer{supply{makeable: true}, gun, herc.Perfect, true, func() error { return s.become(s.member.With(slot, gun)) }})
		}
	}
	return offers
}

func (*freeShop) supplyOf(*herc.Equipment) supply { return supply{makeable: true} }

func (*freeShop) quote(want herc.Build) (herc.Salvage, error) { return 0, want.Check() }

func (s *freeShop) strip(slot herc.Slot) error { return s.become(s.member.With(slot, herc.Fitting{})) }

func (s *freeShop) setSeeker(slot herc.Slot, seeker herc.Seeker) error {
	gun := s.member.Loadout[slot]
	gun.Seeker = seeker
	return s.become(s.member.With(slot, gun))
}

func (s *freeShop) setFill(slot herc.Slot, fill herc.Fill) error {
	return s.become(s.member.With(slot, filled(s.member.Loadout[slot], fill)))
}

func (s *freeShop) stow(place int, e *herc.Equipment) error {
	return s.become(s.member.Stowing(place, e))
}

func (s *freeShop) refit(want herc.Build) error { return s.become(want, want.Check()) }

// become takes what one of a Build's own methods has returned.
func (s *freeShop) become(build herc.Build, refusal error) error {
	if refusal == nil {
		s.adopt(build)
	}
	return refusal
}

// adopt changes the build unchecked, as a job that can be undone.
func (s *freeShop) adopt(build herc.Build) {
	const mostUndos = 100
	if build != s.member.Build {
		s.undos = append(slices.Delete(s.undos, 0, max(len(s.undos)+1-mostUndos, 0)), s.member.Build)
		s.redos, s.member.Build = nil, build
	}
}

func (s *freeShop) history() (undo, redo bool) { return len(s.undos) > 0, len(s.redos) > 0 }

func (s *freeShop) travel(forward bool) bool {
	ahead, behind := &s.undos, &s.redos
	if forward {
		ahead, behind = behind, ahead
	}
	if last := len(*ahead) - 1; last >= 0 {
		*behind = append(*behind, s.member.Build)
		s.member.Build, *ahead = (*ahead)[last], (*ahead)[:last]
	}
	return true
}

func (*freeShop) keep() {}
