// Package cli is the command line. Apart from playing, nothing in it needs a display.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/internal/terminal"
)

// Program is what the commands run in.
type Program struct {
	In       io.Reader
	Out, Err io.Writer
	Version  string
	// Play opens the window, and returns when it closes.
	Play func(Session) error
	// InBrowser leaves an unknown --mission for Play to report, since a page has no terminal.
	InBrowser bool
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
	in        io.Reader
	out, err  terminal.Printer
	version   string
	play      func(Session) error
	inBrowser bool

	operands []string
	json     bool
	mods     []string // folders, each lying over those before it
	home     string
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
	_ = terminal.To(p.Err).Line("scrapsiege: " + message) // there is nowhere left to report a failure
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
	c := &call{in: p.In, out: terminal.To(p.Out), err: terminal.To(p.Err), version: p.Version, play: p.Play, inBrowser: p.InBrowser}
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
	flags.Func("data", "lay the mod folder `DIR` over the built-in data, and over any earlier --data", func(folder string) error {
		if folder != "" { // as from a script's unset variable
			c.mods = append(c.mods, folder)
		}
		return nil
	})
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
	rows := []row{{"Usage: " + usage}, {cmd.summary}, {}}
	flags.VisitAll(func(f *flag.Flag) {
		value, text := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) && f.Name != "home" {
			text += " (default " + f.DefValue + ")"
		}
		rows = append(rows, row{fmt.Sprintf("  %s%s %s", "--"[:min(len(f.Name), 2)], f.Name, value), text})
	})
	if cmd.name == "" {
		rows = append(rows, row{}, row{"Commands, each with its own --help:"})
		for _, other := range commands[1:] {
			rows = append(rows, row{"  " + other.name, other.summary})
		}
	}
	return c.out.Table(rows...)
}

// library loads the data. Of a mod's faults it tells the first, and where to find the rest.
func (c *call) library() (*assets.Library, error) {
	lib, err := assets.Load(c.mods...)
	if faults, ok := errors.AsType[assets.Problems](err); ok && len(c.mods) > 0 {
		last := len(c.mods) - 1
		command := strings.Join(slices.Concat([]string{"scrapsiege"}, c.mods[:last]), " --data ") + " check " + c.mods[last]
		return nil, fmt.Errorf("%w (%s in all: see %s)", faults, counted(len(faults), "problem"), command)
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

// row is one line of a result for people, as its cells.
type row = terminal.Row

// answer prints a result: as JSON if that was asked for, and otherwise as rows for people.
func answer[T any](c *call, result T, rows ...row) error {
	if c.json {
		return c.out.JSON(result)
	}
	return c.out.Table(rows...)
}
