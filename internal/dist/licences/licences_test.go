package licences

import (
	"bytes"
	"testing"
)

func TestDesktopModulesAreCreditedThereAndAbsentFromTheBrowser(t *testing.T) {
	for goos, goarch := range map[string]string{"windows": "amd64", "js": "wasm"} {
		text, err := For(goos, goarch)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Contains(text, []byte("==== github.com/agnivade/levenshtein")) {
			t.Errorf("on %s, a module of every build is not named", goos)
		}
		for _, module := range []string{"github.com/alecthomas/kong", "github.com/gofrs/flock", "github.com/natefinch/atomic"} {
			if named := bytes.Contains(text, []byte("==== "+module)); named != (goos != "js") {
				t.Errorf("on %s, whether %s is named is %v", goos, module, named)
			}
		}
	}
}
