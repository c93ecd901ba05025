//go:build !js

package cli

import (
	"fmt"

	"scrapsiege/assets"
)

type exportResult struct {
	Folder  string   `json:"folder"`
	Written int      `json:"written"`
	Kept    []string `json:"kept"` // files that differ from the built-in ones
}

type exportCommand struct {
	Folder string `arg:"" name:"dir" help:"The folder of the mod."`
}

func (cmd *exportCommand) Run(c *call) error {
	folder := cmd.Folder
	written, kept, err := assets.Export(folder)
	if err != nil {
		return err
	}
	var rows []row
	for _, file := range kept {
		rows = append(rows, row{"Kept " + file + ", which differs from the built-in file"})
	}
	rows = append(rows, row{fmt.Sprintf("Wrote %s to %s", counted(written, "file"), folder)})
	return answer(c, exportResult{folder, written, append([]string{}, kept...)}, rows...)
}
