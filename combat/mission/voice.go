package mission

import (
	"maps"
	"slices"

	"scrapsiege/combat/ai"
	"scrapsiege/internal/data/state"
	"scrapsiege/internal/data/validate"
)

// remark is an occasion on which a wingmate speaks.
type remark uint8

// The remarks. The answers to orders come first, in the order of ai.Order, and then those to a switch being lifted.
const (
	firstLifted = remark(ai.OrderCount)
	noTarget    = firstLifted + remark(ai.OrderCount-ai.HoldFire) + iota - 1
	sawContact
	madeKill
	tookLegs
	praisedKill
	tookDamage
	fellBack
	shotByFriend
	wentDown
	// A voice may leave the rest out. The first five are in the order of ai.Activity.
	flanked
	hid
	screened
	chased
	dodged
	sawRunner
	sawHelp
	sawThief
	wasJammed
	remarkCount
)

var remarkNames = [remarkCount]string{
	"attack", "ignore", "help", "form-up", "go-there", "hold-fire", "radar-silence", "legs",
	"open-fire", "radar-free", "any-part",
	"no-target", "contact", "kill", "leg-kill", "praise", "hurt", "falling-back", "friendly-fire", "down",
	"flanking", "taking-cover", "screening", "chasing", "incoming", "runner", "reinforcements", "thief", "jammed",
}

// byRemark holds a value for each remark.
type byRemark[T comparable] [remarkCount]T

// Keys names the elements.
func (byRemark[T]) Keys() []string { return remarkNames[:] }

// MarshalJSON writes the elements by name.
func (a byRemark[T]) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *byRemark[T]) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}

// answerTo returns the remark that acknowledges an order, or its lifting.
func answerTo(o ai.SquadOrder, lifted bool) remark {
	if lifted {
		return firstLifted + remark(o-ai.HoldFire)
	}
	return remark(o)
}

// Voice is one wingmate's way of speaking, as read from data. Call Prepare once before use.
type Voice struct {
	Name        string              `toml:"name" json:"name"`
	Lines       map[string][]string `toml:"lines" json:"lines" refers:"lower"` // by occasion
	Temperament ai.Temperament      `toml:"temperament" json:"temperament"`

	lines [remarkCount][]string
}

// Prepare checks that a voice has something to say on every occasion that needs it, and names no other.
func (v *Voice) Prepare() error {
	var faults validate.List
	faults.That(v.Name != "", "it needs a name")
	faults.Part("temperament", v.Temperament.Check())
	unread := maps.Clone(v.Lines)
	for r, name := range remarkNames {
		v.lines[r] = v.Lines[name]
		delete(unread, name)
		faults.At("lines "+name).That((len(v.lines[r]) > 0 || remark(r) >= flanked) && !slices.Contains(v.lines[r], ""), "it needs lines for %q", name)
	}
	faults.At("lines").That(len(unread) == 0, "nothing is ever said on these occasions: %q", unread)
	return faults.Err()
}
