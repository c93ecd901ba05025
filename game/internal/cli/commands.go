//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/internal/terminal"
)

// commandLine is the grammar that kong reads. Each command is a struct of its flags, with a Run method.
type commandLine struct {
	sharedFlags

	Play     playCommand     `cmd:"" default:"withargs" help:"Play. This is what happens with no command."`
	List     listCommand     `cmd:"" help:"List the missions, chassis, weapons or scenes."`
	Sim      simCommand      `cmd:"" help:"Let the autopilot play a mission."`
	Replay   replayCommand   `cmd:"" help:"Watch a replay, check it, or write its sound."`
	Shot     shotCommand     `cmd:"" help:"Draw a scene, or a moment of a replay, to a 320x200 PNG."`
	Campaign campaignCommand `cmd:"" help:"Let the autopilot fly and manage a campaign."`
	War      warCommand      `cmd:"" help:"Let the autopilot fly and manage an open war."`
	Generate generateCommand `cmd:"" help:"Make a mission from a template and a seed."`
	Check    checkCommand    `cmd:"" help:"List every problem with a mod folder, a save, a replay or a settings file."`
	Export   exportCommand   `cmd:"" help:"Write the built-in data as a mod to start from."`
	Bench    benchCommand    `cmd:"" help:"Time the heaviest scene and the core, or the rasterizer alone."`
	Lab      labCommand      `cmd:"" help:"Answer rule experiments, one JSON object a line, from standard input."`
}

// sharedFlags are those that every command takes.
type sharedFlags struct {
	JSON bool     `help:"Print one JSON value."`
	Mods []string `name:"data" sep:"none" placeholder:"DIR" help:"Lay this mod folder over the built-in data, and over any earlier --data."`
	Home string   `env:"SCRAPSIEGE_HOME" placeholder:"DIR" help:"Keep saves and settings in this folder."`
}

// call is one run of a command.
type call struct {
	sharedFlags
	in       io.Reader
	out, err terminal.Printer
	version  string
	play     func(Session) error
}

func misusef(format string, args ...any) error { return misuse(fmt.Sprintf(format, args...)) }

func (p Program) run(args []string) error {
	var line commandLine
	helped := false
	parser := kong.Must(&line,
		kong.Name("scrapsiege"),
		kong.Description("With no command it plays: scrapsiege [--mission=ID] [--mute] [--version]"),
		kong.Vars{"normal": strconv.Itoa(int(combat.Normal))},
		kong.KindMapper(reflect.String, kong.MapperFunc(decodeVerbatim)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(p.Out, p.Err),
		kong.Exit(func(int) { helped = true }), // only --help asks to exit
	)
	name, args := arrange(parser.Model, args)
	if name != "" && !slices.ContainsFunc(parser.Model.Children, func(command *kong.Node) bool { return command.Name == name }) {
		return misusef("there is no command %q (see scrapsiege --help)", name)
	}
	parsed, err := parser.Parse(args)
	switch {
	case helped:
		return nil
	case err != nil:
		err = misuse(err.Error())
	case slices.ContainsFunc(parsed.Selected().Positional, func(operand *kong.Positional) bool { return operand.Required && operand.Target.IsZero() }):
		err = misusef("the argument of %s is empty", name)
	default:
		line.Mods = slices.DeleteFunc(line.Mods, func(folder string) bool { return folder == "" }) // as from a script's unset variable
		err = parsed.Run(&call{line.sharedFlags, p.In, terminal.To(p.Out), terminal.To(p.Err), p.Version, p.Play})
	}
	if _, bad := errors.AsType[misuse](err); bad {
		return fmt.Errorf("%w (see %s --help)", err, strings.TrimSpace("scrapsiege "+name))
	}
	return err
}

// library loads the data. Of a mod's faults it tells the first, and where to find the rest.
func (c *call) library() (*assets.Library, error) {
	lib, err := assets.Load(c.Mods...)
	if faults, ok := errors.AsType[assets.Problems](err); ok && len(c.Mods) > 0 {
		last := len(c.Mods) - 1
		command := strings.Join(slices.Concat([]string{"scrapsiege"}, c.Mods[:last]), " --data ") + " check " + c.Mods[last]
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
	if c.JSON {
		return c.out.JSON(result)
	}
	return c.out.Table(rows...)
}
