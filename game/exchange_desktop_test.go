//go:build !js

package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnExportNeverReplacesADifferentFile(t *testing.T) {
	home := t.TempDir()
	exports := []struct{ content, name string }{{"one", "war.json"}, {"two", "war-2.json"}, {"one", "war.json"}, {"three", "war-3.json"}, {"two", "war-2.json"}}
	for _, e := range exports {
		told, err := newExchange(home, nil).Export("war.json", []byte(e.content))
		if err != nil || !strings.HasSuffix(told, e.name) {
			t.Errorf("exporting %q gave %q, %v; want %s", e.content, told, err, e.name)
		}
	}
	for _, e := range exports {
		if got, err := os.ReadFile(filepath.Join(home, "exchange", e.name)); string(got) != e.content {
			t.Errorf("%s holds %q, with error %v", e.name, got, err)
		}
	}
}
