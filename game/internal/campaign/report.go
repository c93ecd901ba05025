package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// Report is what a mission has changed, beyond its haul.
type Report struct {
	News   []News         // by topic
	Said   []mission.Line // by the wingmates who went, at most one each
	Remark mission.Line   // the Tally's, on how it was fought

	topic Topic // of the news that is being added
}

// Topic is what an item of news is about.
type Topic uint8

// The topics, in the order that they are told.
const (
	OfTheWar Topic = iota
	OfTheCrew
	OfTheYard
	OfTheStores
)

// News is one item of a report.
type News struct {
	Text  string
	Bad   bool
	Topic Topic
}

// about sets the topic of the news that follows.
func (r *Report) about(topic Topic) *Report {
	r.topic = topic
	return r
}

func (r *Report) good(format string, args ...any) { r.add(false, format, args) }

func (r *Report) bad(format string, args ...any) { r.add(true, format, args) }

func (r *Report) add(bad bool, format string, args []any) {
	for i, arg := range args {
		if salvage, is := arg.(herc.Salvage); is {
			args[i] = amount(salvage)
		}
	}
	r.News = append(r.News, News{fmt.Sprintf(format, args...), bad, r.topic})
	slices.SortStableFunc(r.News, func(a, b News) int { return cmp.Compare(a.Topic, b.Topic) })
}

// amount is salvage that prints with commas between its thousands.
type amount uint32

// Format writes it the same way for any verb.
func (a amount) Format(out fmt.State, _ rune) {
	digits := strconv.FormatUint(uint64(a), 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	_, _ = out.Write([]byte(digits)) // fmt notes its own failures
}
