package game

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/geom"
)

// devices reads the keyboard, the mouse, pads and sticks into snapshots.
type devices struct {
	system      *system
	last        time.Time
	cursor      geom.Vec
	wheel       input.Scroller
	controllers controllers
}

// Keys that stand for either of a left and right pair, which is already reported.
var eitherKeys = map[ebiten.Key]bool{ebiten.KeyAlt: true, ebiten.KeyControl: true, ebiten.KeyShift: true, ebiten.KeyMeta: true}

var mouseButtons = [...]string{"Left", "Middle", "Right", "Back", "Forward"}

func (d *devices) read(window image.Point, picture image.Rectangle, bindings *input.Bindings) input.Snapshot {
	now := time.Now()
	s := input.Snapshot{Focused: ebiten.IsFocused(), Captured: d.system.captured(), Window: window, Typed: ebiten.AppendInputChars(nil)}
	if !d.last.IsZero() {
		s.Elapsed = now.Sub(d.last)
	}
	d.last = now
	for key := range ebiten.KeyMax + 1 {
		if ebiten.IsKeyPressed(key) && !eitherKeys[key] {
			s.Press(input.Keyboard.Of(key.String()), inpututil.IsKeyJustPressed(key))
		}
	}
	d.readMouse(&s, picture)
	d.controllers.read(&s, bindings)
	return s
}

func (d *devices) readMouse(s *input.Snapshot, picture image.Rectangle) {
	for button, name := range mouseButtons {
		if ebiten.IsMouseButtonPressed(ebiten.MouseButton(button)) {
			s.Press(input.Mouse.Of(name), inpututil.IsMouseButtonJustPressed(ebiten.MouseButton(button)))
		}
	}
	x, y := ebiten.CursorPositionF()
	cursor := geom.Vec{X: float32(x), Y: float32(y)}
	s.Pointer = ui.PixelAt(image.Pt(int(x), int(y)), picture)
	s.Motion, d.cursor = cursor.Sub(d.cursor).Mul(float32(1/ebiten.Monitor().DeviceScaleFactor())), cursor

	d.system.readWheel(&d.wheel)
	if step := d.wheel.Step(s.Elapsed); step != "" {
		s.Press(step, true)
	}
}

// keyNames remembers what the player's layout prints on each key, which in a browser is slow to ask.
type keyNames struct{ known map[string]string }

func (k *keyNames) lookUp(name string) string {
	if printed := k.told(name); printed != "" {
		return printed
	}
	return learntKeyName(name)
}

// told returns the name that the system gives a key. Firefox and Safari give none.
func (k *keyNames) told(name string) string {
	printed, asked := k.known[name]
	var key ebiten.Key
	if asked || key.UnmarshalText([]byte(name)) != nil {
		return printed
	}
	if k.known == nil {
		k.known = map[string]string{}
	}
	k.known[name] = ebiten.KeyName(key)
	return k.known[name]
}
