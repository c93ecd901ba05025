//go:build !js

package cli

import (
	"fmt"

	"scrapsiege/game/internal/cli/bench"
	"scrapsiege/saves"
)

type benchCommand struct {
	Triangles string `placeholder:"FILE" help:"Time the rasterizer alone, on the triangles in this file."`
	Output    string `short:"o" placeholder:"FILE" help:"With --triangles, write what was drawn to this PGM file."`
	overwrite
}

func (cmd *benchCommand) Run(c *call) error {
	switch {
	case cmd.Triangles != "":
		return benchTriangles(c, cmd.Triangles, cmd.output(cmd.Output, pgmFile))
	case cmd.Output != "":
		return misuse("-o goes with --triangles")
	}
	lib, err := c.library()
	if err != nil {
		return err
	}
	r, err := bench.Run(lib)
	if err != nil {
		return err
	}
	return answer(c, r,
		row{fmt.Sprintf("Frame, %d machines in view", r.MachinesInView), fmt.Sprintf("%.0f us at least, %.0f median, %.0f at the 99th percentile", r.Frame.Min, r.Frame.Median, r.Frame.P99)},
		row{"Allocations in a frame", fmt.Sprint(r.FrameAllocs)},
		row{"Update, 32 machines", fmt.Sprintf("%.0f us", r.Update[32])},
		row{"Update, 320 machines", fmt.Sprintf("%.0f us", r.Update[320])})
}

func benchTriangles(c *call, file string, out *output) error {
	const mostBytes = 128 << 20
	if err := out.check(file); err != nil {
		return err
	}
	content, err := saves.ReadFile(file, mostBytes)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	triangles, err := bench.ReadTriangles(content)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	timing := triangles.Time()
	if out.path != "" {
		if err := out.write(triangles.PGM()); err != nil {
			return err
		}
	}
	return answer(c, map[string]float64{"min_us": timing.Min, "median_us": timing.Median},
		row{fmt.Sprintf("%.0f us at least, %.0f median", timing.Min, timing.Median)})
}
