//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

func TestALinkSetsUpAWarWhoseLinkCanBeCopied(t *testing.T) {
	b := openBrowser(t)
	b.url += "?war=k7m2qx-l"
	p := b.load()
	p.awaitScreen("warSetup")
	p.picture("war-link")
	if evaluate[bool](b, `Object.keys(localStorage).some(key => key.includes("save-"))`) {
		t.Error("the link has started a war")
	}
	// A test may not read the clipboard, so it notes what the browser has agreed to write.
	evaluate[bool](b, `{
const write = navigator.clipboard.writeText.bind(navigator.clipboard);
navigator.clipboard.writeText = text => write(text).then(() => { window.copied = text; });
true;
}`)
	p.choose("Share this war")
	p.awaitScreen("warCode")
	p.choose("Copy the link")
	p.await("the link to be copied", func() bool { return strings.HasSuffix(evaluate[string](b, `window.copied ?? ""`), "/?war=K7M2QX-L") })
	p.picture("war-code")
}
