//go:build e2e

package e2e

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// browser is the game in a tab of Chromium.
type browser struct {
	t      *testing.T
	tab    context.Context
	url    string
	mouseX float64
}

// openBrowser serves the site from a sub-path, and fails the test if the console shows an error.
func openBrowser(t *testing.T) *browser {
	site := t.TempDir()
	goTool(t, "run", "./web", "-out", site)
	server := httptest.NewServer(http.StripPrefix("/games/scrapsiege", http.FileServer(http.Dir(site))))
	t.Cleanup(server.Close)

	options := []chromedp.ExecAllocatorOption{
		chromedp.Headless, chromedp.NoFirstRun, chromedp.UserDataDir(t.TempDir()), chromedp.WindowSize(640, 620),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	}
	for _, flag := range []string{"enable-unsafe-swiftshader", "disable-background-networking", "disable-component-update", "disable-sync", "disable-quic"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	chromium, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	tab, _ := chromedp.NewContext(chromium)
	b := &browser{t: t, tab: tab, url: server.URL + "/games/scrapsiege/", mouseX: 400}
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
	b.do(chromedp.Navigate(b.url))
	p.await("the start button", func() bool { return evaluate[bool](b, `!document.getElementById("buttons").hidden`) })
	p.picture("cover")
	b.do(chromedp.Click(chromedp.CSS("#start")))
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

func TestBrowser(t *testing.T) { openBrowser(t).load().flySortie() }
