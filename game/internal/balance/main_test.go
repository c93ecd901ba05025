package main

import (
	"io"
	"strings"
	"testing"
)

func TestEachTableHasARowForWhatWasAskedFor(t *testing.T) {
	for args, row := range map[string]string{
		"-only first-haul missions":                   "| first-haul | 1 | ",
		"-only first-haul -difficulty 1 difficulties": "| 1 | 100% | 100% | 100% | 0% | 0 | ",
		"-only tick duels":                            "| Tick | 1 | ",
		"-only bastion chassis":                       "| Bastion | 1 | ",
		"-only newcomer -difficulty 4 campaigns":      "| newcomer | 4 | 0 | ",
	} {
		var out strings.Builder
		if err := run(strings.Fields("-seeds 1 "+args), &out); err != nil || !strings.Contains(out.String(), row) {
			t.Errorf("%s: got %v and%s\nwant a row that begins %q", args, err, &out, row)
		}
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	for _, args := range []string{"", "luck", "-seeds 0 duels", "-difficulty 5 duels"} {
		if run(strings.Fields(args), io.Discard) == nil {
			t.Errorf("%q was accepted", args)
		}
	}
}
