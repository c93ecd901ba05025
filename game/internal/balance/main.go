// Balance has the autopilot play many seeded battles, and prints the tables that docs/balance.md sums up.
//
//	go run ./game/internal/balance [flags] missions|difficulties|duels|chassis|boats|fits|seats|skirmishes|campaigns|templates|wars|soak
//
// It fails if any battle runs out of time or any machine stalls.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat"
)

// sweep is one run of the program.
type sweep struct {
	lib        *assets.Library
	out        io.Writer
	seeds      int
	first      uint64            // seed
	difficulty combat.Difficulty // 0 leaves it to the table
	only       []string          // the rows wanted, or nil for all
	faults     []error
}

var tables = map[string]func(*sweep) error{
	"missions": (*sweep).missions, "difficulties": (*sweep).difficulties, "duels": (*sweep).duels, "chassis": (*sweep).chassis,
	"skirmishes": (*sweep).skirmishes, "campaigns": (*sweep).campaigns, "soak": (*sweep).soak, "boats": (*sweep).boats, "fits": (*sweep).fits, "seats": (*sweep).seats,
	"wars": (*sweep).wars, "templates": (*sweep).templates,
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) (err error) {
	flags := flag.NewFlagSet("balance", flag.ContinueOnError)
	seeds := flags.Int("seeds", 6, "play `N` seeds for each figure")
	first := flags.Uint64("first", 1, "begin with this `SEED`")
	difficulty := flags.Int("difficulty", 0, "play only at this one, `1-4`")
	only := flags.String("only", "", "keep to the missions, chassis or pilots with these `IDS`, parted by commas")
	mod := flags.String("data", "", "lay the mod in `FOLDER` over the game's data")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *seeds < 1 || *difficulty < 0 || *difficulty > int(combat.Hardest) {
		return errors.New("it takes at least one seed, and a difficulty from 1 to 4")
	}
	if flags.NArg() == 0 || slices.ContainsFunc(flags.Args(), func(name string) bool { return tables[name] == nil }) {
		return fmt.Errorf("name one or more tables: %s", strings.Join(slices.Sorted(maps.Keys(tables)), ", "))
	}
	s := &sweep{out: out, seeds: *seeds, first: *first, difficulty: combat.Difficulty(*difficulty)}
	if *only != "" {
		s.only = strings.Split(*only, ",")
	}
	if s.lib, err = assets.Load(*mod); err != nil {
		return err
	}
	for _, name := range flags.Args() {
		if err := tables[name](s); err != nil {
			return err
		}
	}
	return errors.Join(s.faults...)
}

func (s *sweep) eachSeed(yield func(uint64) bool) {
	for i := range uint64(s.seeds) {
		if !yield(s.first + i) {
			return
		}
	}
}

func (s *sweep) wants(id string) bool { return s.only == nil || slices.Contains(s.only, id) }

// levels returns the difficulties of a table that has a row for each.
func (s *sweep) levels() (levels []combat.Difficulty) {
	for d := combat.Easiest; d <= combat.Hardest; d++ {
		if s.difficulty == 0 || s.difficulty == d {
			levels = append(levels, d)
		}
	}
	return levels
}

// heading starts a Markdown table.
func (s *sweep) heading(columns ...string) {
	_, _ = fmt.Fprintf(s.out, "\n| %s |\n|---|%s\n", strings.Join(columns, " | "), strings.Repeat("--:|", len(columns)-1))
}

func (s *sweep) row(cells ...any) {
	for _, cell := range cells {
		_, _ = fmt.Fprintf(s.out, "| %v ", cell)
	}
	_, _ = fmt.Fprintln(s.out, "|")
}
