package game

import (
	"io"
	"syscall/js"
	"time"

	"scrapsiege/game/internal/sound"
)

// speakerBuffer is room for the 43 ms that a browser takes at once.
const speakerBuffer = 50 * time.Millisecond

// withoutDelay returns the stream, to be read no further ahead than it must be.
//
// It hides audio worklets, so that Ebitengine falls back on a script processor. That asks for sound
// 43 ms before it is due; the worklet asks at 21, too late for a busy page. It also listens to the
// processor ahead of Ebitengine, so that each block is mixed as it is asked for and not a block sooner.
func withoutDelay(stream io.Reader) io.Reader {
	context := js.Global().Get("AudioContext")
	if !context.Truthy() || !context.Get("prototype").Get("createScriptProcessor").Truthy() {
		return stream
	}
	prototype, demand := context.Get("prototype"), &onDemand{stream: stream, requests: make(chan int)}
	js.Global().Get("Object").Call("defineProperty", prototype, "audioWorklet", map[string]any{"value": nil})
	create := prototype.Get("createScriptProcessor")
	prototype.Set("createScriptProcessor", js.FuncOf(func(this js.Value, args []js.Value) any {
		processor := create.Call("call", this, args[0], args[1], args[2])
		processor.Call("addEventListener", "audioprocess", js.FuncOf(func(js.Value, []js.Value) any {
			demand.ask(processor.Get("bufferSize").Int() * sound.FrameBytes)
			return nil
		}))
		return processor
	}))
	return demand
}

// onDemand holds a stream back until it is asked for. Go runs every goroutine that it can
// before the page's next listener is called, so the player has read the block by then.
type onDemand struct {
	stream   io.Reader
	requests chan int // bytes
	owed     int
}

func (d *onDemand) ask(bytes int) {
	select {
	case d.requests <- bytes:
	default: // the player has not begun to read
	}
}

func (d *onDemand) Read(p []byte) (int, error) {
	if d.owed == 0 {
		d.owed = <-d.requests
	}
	n, err := d.stream.Read(p[:min(len(p), d.owed)])
	d.owed -= n
	return n, err
}
