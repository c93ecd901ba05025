package saves

import (
	"runtime"
	"slices"
	"syscall/js"
	"testing"
)

// useLocks gives the page a navigator whose locks are a JavaScript expression. These tests run under Node:
//
//	GOOS=js GOARCH=wasm go test -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run Browser ./saves
func useLocks(expression string) {
	js.Global().Call("eval", `Object.defineProperty(globalThis, "navigator", {configurable: true, value: {locks: `+expression+`}})`)
}

// queue grants the lock to each request in turn, as a browser does.
const queue = `{last: Promise.resolve(), request(name, granted) { return this.last = this.last.then(granted) }}`

// lockInAnotherTab returns once the Web Lock is held from outside this page's mutex.
func lockInAnotherTab() (release func()) {
	answered, release := requestWebLock(js.Global().Get("navigator").Get("locks"))
	<-answered
	return release
}

func takeTurn(t *testing.T, turns *[]string, name string) {
	unlock, err := Open("").Lock()
	if err != nil {
		t.Error(err)
		return
	}
	*turns = append(*turns, name)
	unlock()
}

func TestABrowserLockWaitsForAnotherTab(t *testing.T) {
	useLocks(queue)
	var turns []string
	release := lockInAnotherTab()
	go func() {
		turns = append(turns, "other")
		release()
	}()
	takeTurn(t, &turns, "first")
	takeTurn(t, &turns, "second")
	if !slices.Equal(turns, []string{"other", "first", "second"}) {
		t.Error(turns)
	}
}

func TestABrowserThatLacksOrRefusesWebLocksStillExcludesGoroutines(t *testing.T) {
	for _, locks := range []string{`undefined`, `{request: () => Promise.reject(new Error("blocked"))}`} {
		useLocks(locks)
		unlock, err := Open("").Lock()
		must(t, err)
		var turns []string
		done := make(chan struct{})
		go func() {
			takeTurn(t, &turns, "second")
			close(done)
		}()
		runtime.Gosched()
		turns = append(turns, "first")
		unlock()
		<-done
		if !slices.Equal(turns, []string{"first", "second"}) {
			t.Errorf("with %s: %v", locks, turns)
		}
	}
}

func TestABrowserPageThatIsClosingSavesWithinTheEvent(t *testing.T) {
	useLocks(queue)
	var turns []string
	release := lockInAnotherTab()
	go takeTurn(t, &turns, "parked")
	go takeTurn(t, &turns, "parked")
	runtime.Gosched()
	handler := js.FuncOf(func(js.Value, []js.Value) any {
		WithoutWaiting(func() { takeTurn(t, &turns, "closing") })
		return nil
	})
	defer handler.Release()
	handler.Invoke()
	slices.Sort(turns)
	if !slices.Equal(turns, []string{"closing", "parked", "parked"}) {
		t.Errorf("by the end of the event: %v", turns)
	}
	// If the page comes back it waits again, and the request that it gave up holds nothing.
	turns = nil
	go func() {
		turns = append(turns, "other")
		release()
	}()
	takeTurn(t, &turns, "back")
	if !slices.Equal(turns, []string{"other", "back"}) {
		t.Error(turns)
	}
}
