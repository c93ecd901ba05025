//go:build e2e

package e2e

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// browser is the game in a tab of Chromium.
type browser struct {
	t      *testing.T
	tab    context.Context
	url    string
	mouseX float64
}

// chromiumSwitches keep it off the network, and let it draw with no graphics card.
func chromiumSwitches() []string {
	switches := []string{"enable-unsafe-swiftshader", "disable-background-networking", "disable-component-update", "disable-sync", "disable-quic"}
	if os.Geteuid() == 0 {
		switches = append(switches, "no-sandbox")
	}
	return switches
}

// openBrowser opens headless Chromium, and fails the test if the console shows an error.
func openBrowser(t *testing.T) *browser {
	address := serveSite(t, http.NewServeMux())
	options := []chromedp.ExecAllocatorOption{
		chromedp.Headless, chromedp.NoFirstRun, chromedp.UserDataDir(t.TempDir()), chromedp.WindowSize(640, 620),
		chromedp.Flag("use-angle", "swiftshader"),
	}
	for _, flag := range chromiumSwitches() {
		options = append(options, chromedp.Flag(flag, true))
	}
	chromium, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	tab, _ := chromedp.NewContext(chromium)
	b := &browser{t: t, tab: tab, url: address, mouseX: 400}
	b.do(chromedp.Navigate("about:blank"))
	console, silent := chromedp.Console(tab), make(chan struct{})
	go func() {
		defer close(silent)
		for message, err := range console {
			if err != nil {
				return
			}
			if message.Type == "error" || message.IsException() {
				t.Errorf("console: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		_ = chromedp.Cancel(tab)
		<-silent
	})
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.tab, steps...))
}

func evaluate[T any](b *browser, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.tab, chromedp.Evaluate[T](expression))
	must(b.t, err)
	return value
}

// load opens the page, and clicks to start.
func (b *browser) load() player {
	p := player{b.t, b}
	began := time.Now()
	b.do(chromedp.Navigate(b.url))
	p.await("the start button", func() bool { return evaluate[bool](b, `!document.getElementById("buttons").hidden`) })
	b.t.Logf("ready after %v", time.Since(began).Round(10*time.Millisecond))
	p.picture("cover")
	b.do(chromedp.Click(chromedp.CSS("#start")))
	p.await("the game to have the keyboard", func() bool {
		return evaluate[bool](b, `document.hasFocus() && document.activeElement.tagName === "CANVAS"`)
	})
	b.moveMouse(0)
	return p
}

func (b *browser) key(code string, down bool) {
	kind := input.DispatchKeyEventTypeKeyUp
	if down {
		kind = input.DispatchKeyEventTypeRawKeyDown
	}
	_, err := chromedp.Call(b.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: code})
	must(b.t, err)
}

func (b *browser) moveMouse(dx int) {
	b.mouseX += float64(dx)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, b.mouseX, 5))
}

func (b *browser) screenshot() []byte {
	file, err := chromedp.Run(b.tab, chromedp.CaptureScreenshot())
	must(b.t, err)
	return file
}

func (b *browser) place() string { return evaluate[string](b, `document.body.dataset.place ?? ""`) }

// download returns the file that an export hands over, as a list of one.
func (b *browser) download(export func()) (files []string) {
	folder := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.tab, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	must(b.t, err)
	export()
	player{b.t, b}.await("the download", func() bool {
		files, _ = filepath.Glob(filepath.Join(folder, "*"))
		return len(files) == 1 && filepath.Ext(files[0]) != ".crdownload" && filepath.Base(files[0])[0] != '.'
	})
	return files
}

func TestBrowser(t *testing.T) {
	t.Parallel()
	b := openBrowser(t)
	b.load().flySortie()
	p := b.load()
	p.continueToDebrief()
	p.choose("Continue")
	p.awaitScreen("aftermath")
	p.choose("War room")
	p.awaitScreen("warRoom")

	exported := b.download(func() { p.choose("Export") })
	p.choose("Go on")
	p.awaitScreen("warRoom")
	p.choose("Leave")
	p.awaitScreen("title")
	p.choose("Replays")
	p.awaitScreen("replayList")
	p.tap("Enter")
	p.awaitScreen("dialog")
	replay := b.download(func() { p.choose("Export") })
	p.choose("Go on")
	p.awaitScreen("replayList")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), replay))
	p.awaitScreen("dialog")
	p.picture("replay-imported")
	if kept := evaluate[int](b, `Object.keys(localStorage).filter(key => key.endsWith(".replay")).length`); kept == 0 {
		t.Error("no replay is in the browser's storage")
	}
	p.choose("Go on")
	p.awaitScreen("replayList")
	p.tap("Enter")
	p.awaitScreen("dialog")
	p.choose("Watch")
	p.awaitScreen("viewer")
	p.picture("viewer")

	// From here on the browser refuses all storage, as it does for a player who has blocked cookies.
	b.runOnEveryPage(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError"); } });`)
	p = b.load()
	if p.signOn() == 0 {
		t.Error("there was no warning that nothing can be saved")
	}
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), exported))
	p.awaitScreen("dialog")
	p.picture("imported")
	p.choose("Open it")
	p.awaitScreen("warRoom")
	p.picture("war-room")
	// A new campaign has one mission to offer; the imported one is past it.
	if first := "warRoom: First Haul"; p.place() == first {
		t.Errorf("the import opened at %q", first)
	}
}

func (b *browser) runOnEveryPage(script string) {
	_, err := chromedp.Call(b.tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(b.t, err)
}
