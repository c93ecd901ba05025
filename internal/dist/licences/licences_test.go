package licences

import (
	"bytes"
	"testing"
)

func TestTheModulesThatWriteFilesAreCreditedOnTheDesktopAndAbsentFromTheBrowser(t *testing.T) {
	for goos, goarch := range map[string]string{"windows": "amd64", "js": "wasm"} {
		text, err := For(goos, goarch)
		if err != nil {
			t.Fatal(err)
		}
		for _, module := range []string{"github.com/gofrs/flock", "github.com/natefinch/atomic"} {
			if named := bytes.Contains(text, []byte("==== "+module)); named != (goos != "js") {
				t.Errorf("on %s, whether %s is named is %v", goos, module, named)
			}
		}
	}
}
