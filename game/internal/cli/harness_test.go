//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// outcome is what a command line gave.
type outcome struct {
	code     int
	out, err string
	played   []Session
}

func run(args ...string) (o outcome) {
	var out, err bytes.Buffer
	play := func(s Session) error {
		o.played = append(o.played, s)
		return nil
	}
	o.code = Program{In: strings.NewReader(""), Out: &out, Err: &err, Version: "1.2", Play: play}.Run(args)
	o.out, o.err = out.String(), err.String()
	return o
}

// decoded requires an exit code and exactly one JSON value.
func decoded[T any](t testing.TB, code int, args ...string) (value T) {
	t.Helper()
	o := run(append(args, "--json")...)
	if err := json.Unmarshal([]byte(o.out), &value); err != nil || o.code != code {
		t.Fatalf("%v: exit %d, want %d; %v\n%s%s", args, o.code, code, err, o.out, o.err)
	}
	return value
}

// refused requires an exit code and one line of complaint that holds some words.
func refused(t testing.TB, code int, want string, args ...string) {
	t.Helper()
	o := run(args...)
	if o.code != code || !strings.HasPrefix(o.err, "scrapsiege: ") || strings.Count(o.err, "\n") != 1 || !strings.Contains(o.err, want) {
		t.Errorf("%v: exit %d with %q; want %d and one line with %q", args, o.code, o.err, code, want)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folderOf writes files, by name, to a new folder.
func folderOf(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return folder
}

func fileOf(t testing.TB, text string) string {
	t.Helper()
	return filepath.Join(folderOf(t, map[string]string{"file": text}), "file")
}

func textOf(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}
