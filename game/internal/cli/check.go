//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/settings"
	"scrapsiege/internal/data/textfile"
	"scrapsiege/internal/data/validate"
	"scrapsiege/saves"
)

type checkResult struct {
	Path     string          `json:"path"`
	Kind     string          `json:"kind"` // mod, save, replay, settings or unknown
	OK       bool            `json:"ok"`
	Problems assets.Problems `json:"problems"`
}

type checkCommand struct {
	Path string `arg:"" help:"The folder or file."`
}

func (cmd *checkCommand) Run(c *call) error {
	path := cmd.Path
	kind, problems := c.examine(path)
	faults := problems.Faults()
	var rows []row
	for _, p := range problems {
		rows = append(rows, row{p.String()})
	}
	if len(faults) == 0 {
		rows = append(rows, row{fmt.Sprintf("%s: no faults in this %s", path, strings.Replace(kind, "settings", "settings file", 1))})
	}
	// A lone fault is told once, in the closing message.
	if c.JSON || len(faults) != 1 || len(problems) > 1 {
		if err := answer(c, checkResult{path, kind, len(faults) == 0, append(assets.Problems{}, problems...)}, rows...); err != nil {
			return err
		}
	}
	if len(faults) > 1 {
		return fmt.Errorf("%s has %s; the first is %w", path, counted(len(faults), "problem"), faults)
	}
	return faults.Err()
}

// examine tells what is at a path by its content, and what is wrong with it.
func (c *call) examine(path string) (kind string, problems assets.Problems) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if problems, err = assets.Check(slices.Concat(c.Mods, []string{path})...); err != nil {
			problems = assets.Problems{{File: path, Cause: err.Error()}}
		}
		return "mod", problems
	}
	kind = "unknown"
	file, err := saves.ReadFile(path, saves.MaxSize)
	text := textfile.Text(file)
	if err == nil {
		kind, err = c.examineFile(text)
	}
	if kind == "settings" {
		problems = unknownSettings(path, text)
	}
	for _, fault := range validate.Split(err) {
		problems = append(problems, assets.Problem{File: path, Line: lineOf(fault, text), Cause: fault.Error(), Warning: errors.Is(fault, errPutRight)})
	}
	return kind, problems
}

func (c *call) examineFile(text []byte) (kind string, err error) {
	switch found := kindOf(text); {
	case found == replayFile:
		return "replay", checkReplay(text)
	case found == saveFile:
		return "save", c.checkSave(text)
	case found == settingsFile:
		_, _, err := settings.Parse(text)
		return "settings", err
	case len(bytes.TrimSpace(text)) == 0:
		return "unknown", errors.New("it is empty")
	}
	return "unknown", errors.New("it is not a save, a replay or a settings file; to check a mod, name its folder")
}

// unknownSettings warns of each key in a settings file that the game does not know.
func unknownSettings(path string, text []byte) (warnings assets.Problems) {
	_, unknown, _ := settings.Parse(text) // its faults are told apart from these
	for _, key := range unknown {
		warnings = append(warnings, assets.Problem{File: path, Line: key.Line, Cause: key.String(), Warning: true})
	}
	return warnings
}

// errPutRight ends the warning about a file that was recorded under other rules, and is sound all the same.
var errPutRight = errors.New("it is put right at each snapshot")

// checkReplay plays a replay or a suspended mission through, and resumes it.
func checkReplay(file []byte) error {
	r, err := replay.Read(file)
	if err != nil {
		return err
	}
	if _, err := r.Resume(); err != nil {
		return err
	}
	p, err := r.Play()
	if err == nil {
		err = p.Seek(r.Updates)
	}
	if err == nil && p.Differs != nil {
		return fmt.Errorf("%w; %w", p.Differs, errPutRight)
	}
	return err
}

func (c *call) checkSave(file []byte) error {
	save, err := campaign.Decode(file)
	if err != nil {
		return err
	}
	var faults validate.List
	if save.Campaign != nil {
		lib, err := c.library()
		if err == nil {
			_, err = campaign.Open(lib.Catalogue, *save.Campaign)
		}
		faults.Add(err)
	}
	if save.Suspended != "" {
		faults.Part("its suspended mission", checkReplay([]byte(save.Suspended)))
	}
	return faults.Err()
}

// lineOf returns the line at which a JSON file is garbled, if that is the fault, and otherwise 0.
func lineOf(fault error, text []byte) int {
	if _, garbled := errors.AsType[*json.SyntaxError](fault); !garbled && !errors.Is(fault, saves.ErrCut) {
		return 0
	}
	syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage)))
	if !ok {
		return 0
	}
	return 1 + bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n"))
}
