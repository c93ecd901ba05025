package assets

import (
	"reflect"
	"slices"
	"testing"
)

func TestTheModelCacheForgetsTheLeastRecentlyUsedButSparesTheLatestScene(t *testing.T) {
	const half = keptModelBytes / 2
	for spared, want := range map[int][]string{1: {"d", "a"}, 3: {"c", "d", "a"}} {
		cache := modelCache{{id: "a", bytes: half}, {id: "b", bytes: half}, {id: "c", bytes: half}, {id: "d", bytes: half}}
		cache.use("a")
		cache.trim(spared)
		if !slices.EqualFunc(cache, want, func(b bakedModel, id string) bool { return b.id == id }) {
			t.Errorf("sparing %d left %v, want %v", spared, cache, want)
		}
	}
}

func TestPreloadBakesWhatModelWouldAndLeavesItTheFaults(t *testing.T) {
	l, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	l.Preload([]string{"rocket", "missing", "pebble", "rocket"})
	if len(l.models) != 2 {
		t.Fatalf("%d models are cached, want 2", len(l.models))
	}
	for _, b := range l.models {
		if want, err := l.buildModel(b.id, l.kit.Build); err != nil || !reflect.DeepEqual(b.model, want) || b.bytes == 0 {
			t.Errorf("%s (%d bytes) differs from the same model baked alone: %v", b.id, b.bytes, err)
		}
	}
	if _, err := l.Model("missing"); err == nil {
		t.Error("a missing model gave no error")
	}
}
