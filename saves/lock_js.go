package saves

import (
	"sync"
	"syscall/js"
	"time"
)

// lockName is the Web Lock that all the game's pages at one address share.
const lockName = keyPrefix + "store"

var (
	// pageLock excludes this page's own goroutines. It is all that there is on plain http, which has no Web Locks.
	pageLock sync.Mutex
	// hurry is closed while WithoutWaiting runs. It needs no guard, as WebAssembly switches goroutines only where one blocks.
	hurry = make(chan struct{})
)

// WithoutWaiting runs f for a page that is closing, and so will never hear that it has been granted
// a Web Lock. Meanwhile Lock does not wait for one, and a goroutine that is already waiting goes ahead.
//
// Lock still waits for this page's other goroutines, so they must not sleep or wait for the browser while they hold it.
func WithoutWaiting(f func()) {
	if !closed(hurry) {
		close(hurry)
		defer func() { hurry = make(chan struct{}) }() // the Back button may bring the page to life again
	}
	f()
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func (browser) Lock() (unlock func(), err error) {
	hurried := hurry // as it is before queuing, so that one call of WithoutWaiting frees the whole queue
	pageLock.Lock()
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() || closed(hurried) {
		return pageLock.Unlock, nil
	}
	answered, release := requestWebLock(locks)
	unlock = func() {
		release()
		pageLock.Unlock()
	}
	// The wait is counted in steps, so that a long frame, in which no answer can arrive, uses up only one.
	const step = 100 * time.Millisecond
	for range lockPatience / step {
		select {
		case <-answered:
			return unlock, nil
		case <-hurried:
			return unlock, nil
		case <-time.After(step):
		}
	}
	unlock()
	return nil, ErrBusy
}

// requestWebLock joins the queue for the lock. If release is called early, the lock is let go as soon as it is granted.
// A refusal counts as an answer: it means that storage is blocked, which the next read or write will report.
func requestWebLock(locks js.Value) (answered <-chan struct{}, release func()) {
	answer := make(chan struct{}, 2) // room for the grant and the end, so that neither callback blocks
	// The promise puts its resolve function in an array. A Go function in place of push would
	// run every other goroutine before it returned, and one that then needed the lock would hang.
	settlers := js.Global().Get("Array").New()
	held := js.Global().Get("Promise").New(settlers.Get("push").Call("bind", settlers))
	granted := js.FuncOf(func(js.Value, []js.Value) any {
		answer <- struct{}{}
		return held
	})
	var ended js.Func
	ended = js.FuncOf(func(js.Value, []js.Value) any {
		answer <- struct{}{}
		granted.Release()
		ended.Release()
		return nil
	})
	locks.Call("request", lockName, granted).Call("then", ended, ended)
	return answer, func() { settlers.Index(0).Invoke() }
}
