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
	l.World.Models.Preload([]string{"rocket", "missing", "pebble", "rocket"})
	if len(l.World.Models.cache) != 2 {
		t.Fatalf("%d models are cached, want 2", len(l.World.Models.cache))
	}
	for _, b := range l.World.Models.cache {
		if want, err := l.World.Models.build(b.id, l.World.Models.kit.Build); err != nil || !reflect.DeepEqual(b.model, want) || b.bytes == 0 {
			t.Errorf("%s (%d bytes) differs from the same model baked alone: %v", b.id, b.bytes, err)
		}
	}
	if _, err := l.World.Models.Model("missing"); err == nil {
		t.Error("a missing model gave no error")
	}
}
