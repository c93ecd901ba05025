// Package cli is the command line. Apart from playing, nothing in it needs a display.
package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"scrapsiege/assets"
)

// Program is what the commands run in.
type Program struct {
	In       io.Reader
	Out, Err io.Writer
	Version  string
	// Play opens the window, and returns when it closes.
	Play func(Session) error
}

// command is one thing that the program does.
type command struct {
	name, operands, summary string
	// define declares the command's own flags, and returns what runs once they are parsed.
	define func(flags *flag.FlagSet) func(c *call) error
}

// commands starts with the one that has no name.
var commands = []command{
	{"", "", "Play.", definePlay},
	{"list", "missions|chassis|weapons|scenes", "List what there is.", defineList},
	{"sim", "", "Let the autopilot play a mission.", defineSim},
	{"replay", "FILE", "Watch a replay, check it, or write its sound.", defineReplay},
	{"shot", "", "Draw a scene, or a moment of a replay, to a 320x200 PNG.", defineShot},
	{"campaign", "", "Let the autopilot fly and manage a campaign.", defineCampaign},
	{"check", "PATH", "List every problem with a mod folder, a save, a replay or a settings file.", defineCheck},
	{"export", "DIR", "Write the built-in data as a mod to start from.", defineExport},
	{"bench", "", "Time the heaviest scene and the core, or the rasterizer alone.", defineBench},
	{"lab", "", "Answer rule experiments, one JSON object a line, from standard input.", defineLab},
}

// call is one run of a command.
type call struct {
	Program
	operands   []string
	json       bool
	data, home string
}

// misuse is a fault in the command line, as opposed to one in the data.
type misuse string

func (m misuse) Error() string { return string(m) }

func misusef(format string, args ...any) error { return misuse(fmt.Sprintf(format, args...)) }

// Run carries out a command line, and returns the exit code: 0 for success, 1 for bad data, 2 for bad usage.
func (p Program) Run(args []string) int {
	name, err := p.run(args)
	if err == nil {
		return 0
	}
	message, code := err.Error(), 1
	if _, bad := errors.AsType[misuse](err); bad {
		message, code = fmt.Sprintf("%s (see %s --help)", message, strings.TrimSpace("scrapsiege "+name)), 2
	}
	_, _ = fmt.Fprintln(p.Err, "scrapsiege:", oneLine(message)) // there is nowhere left to report a failure
	return code
}

func (p Program) run(args []string) (name string, err error) {
	name, args = splitCommand(args)
	if name == "help" {
		name, args = splitCommand(append(args, "--help"))
	}
	which := slices.IndexFunc(commands, func(c command) bool { return c.name == name })
	if which < 0 {
		return "", misusef("there is no command %q", name)
	}
	c := &call{Program: p}
	flags := c.sharedFlags()
	run := commands[which].define(flags)
	for {
		switch err := flags.Parse(args); {
		case errors.Is(err, flag.ErrHelp):
			return name, c.help(commands[which], flags)
		case err != nil:
			return name, misuse(err.Error())
		}
		if flags.NArg() == 0 {
			break
		}
		c.operands, args = append(c.operands, flags.Arg(0)), flags.Args()[1:]
	}
	if want := commands[which].operands; len(c.operands) != min(len(want), 1) || slices.Contains(c.operands, "") {
		if want == "" {
			return name, misusef("%q is not expected here", c.operands[0])
		}
		return name, misusef("%s takes one argument: %s", name, want)
	}
	return name, run(c)
}

func (c *call) sharedFlags() *flag.FlagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&c.json, "json", false, "print one JSON value")
	flags.StringVar(&c.data, "data", "", "lay the mod folder `DIR` over the built-in data")
	flags.StringVar(&c.home, "home", os.Getenv("SCRAPSIEGE_HOME"), "keep saves and settings in `DIR` (also SCRAPSIEGE_HOME)")
	return flags
}

// splitCommand takes the command's name out of the arguments: the first that is neither a flag nor a flag's value.
func splitCommand(args []string) (name string, rest []string) {
	for i := 0; i < len(args); i++ {
		if !strings.HasPrefix(args[i], "-") {
			return args[i], slices.Delete(slices.Clone(args), i, i+1)
		}
		if takesValue(strings.TrimLeft(args[i], "-")) {
			i++
		}
	}
	return "", args
}

func takesValue(name string) bool {
	return slices.ContainsFunc(commands, func(c command) bool {
		flags := new(call).sharedFlags()
		c.define(flags)
		found := flags.Lookup(name)
		if found == nil {
			return false
		}
		_, isSwitch := found.Value.(interface{ IsBoolFlag() bool })
		return !isSwitch
	})
}

func (c *call) help(cmd command, flags *flag.FlagSet) error {
	usage := strings.Join(strings.Fields("scrapsiege "+cmd.name+" [flags] "+cmd.operands), " ")
	rows := []string{"Usage: " + usage, cmd.summary, ""}
	flags.VisitAll(func(f *flag.Flag) {
		value, text := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) && f.Name != "home" {
			text += " (default " + f.DefValue + ")"
		}
		rows = append(rows, fmt.Sprintf("  %s%s %s\t%s", "--"[:min(len(f.Name), 2)], f.Name, value, text))
	})
	if cmd.name == "" {
		rows = append(rows, "", "Commands, each with its own --help:")
		for _, other := range commands[1:] {
			rows = append(rows, "  "+other.name+"\t"+other.summary)
		}
	}
	return c.table(rows)
}

// library loads the data. Of a mod's faults it tells the first, and where to find the rest.
func (c *call) library() (*assets.Library, error) {
	lib, err := assets.Load(c.data)
	if faults, ok := errors.AsType[assets.Problems](err); ok && c.data != "" {
		return nil, fmt.Errorf("%w (%s in all: see scrapsiege check %s)", faults, counted(len(faults), "problem"), c.data)
	}
	return lib, err
}

// counted gives "1 file" or "2 files".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// table prints rows whose cells are parted by tabs.
func (c *call) table(rows []string) error {
	w := tabwriter.NewWriter(c.Out, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(w, strings.Join(rows, "\n")+"\n")
	return errors.Join(err, w.Flush())
}

// answer prints a result: as JSON if that was asked for, and otherwise as rows for people.
func answer[T any](c *call, result T, rows ...string) error {
	if c.json {
		return json.NewEncoder(c.Out).Encode(result)
	}
	return c.table(rows)
}

// oneLine blanks what a terminal would act on, since a message may quote a file.
func oneLine(message string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return ' '
		}
		return c
	}, message)
}
