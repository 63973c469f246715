//go:build js && wasm

// Package viewer shows a run in the browser, with the games' own rules and
// views. It hands each frame's triangles to screen.js, and is driven by replay.js.
package viewer

import (
	"fmt"
	"syscall/js"
	"unsafe"

	"marquee/display"
	"marquee/games"
	"marquee/internal/run"
	"marquee/internal/show"
)

// Main is the main function of a viewer for these games, and never returns.
// The command marquee/server/cmd/buildviewer builds such a program.
func Main(installed ...*games.Game) {
	js.Global().Set("marqueeOpen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		file := make([]byte, args[0].Length())
		js.CopyBytesToGo(file, args[0])
		options := show.Options{Language: args[1].String(), Names: [2]string{args[2].String()}}
		opened, err := open(installed, file, options)
		if err != nil {
			return js.Global().Get("Error").New(err.Error())
		}
		return opened.methods()
	}))
	js.Global().Call("marqueeReady")
	select {}
}

// viewer is one run on one canvas.
type viewer struct {
	game     *games.Game
	recorded *run.Run
	options  show.Options
	canvas   *display.Canvas
	replay   *show.Replay
}

func open(installed games.List, file []byte, options show.Options) (*viewer, error) {
	recorded, err := run.Decode(file)
	if err != nil {
		return nil, err
	}
	game, found := installed.Find(recorded.Game)
	if !found {
		return nil, fmt.Errorf("there is no game %q", recorded.Game)
	}
	v := &viewer{game: game, recorded: recorded, options: options, canvas: display.NewCanvas(1)}
	return v, v.seek(0)
}

func (v *viewer) methods() map[string]any {
	return map[string]any{
		"seek":     js.FuncOf(func(_ js.Value, args []js.Value) any { return v.seek(args[0].Int()) == nil }),
		"anyShape": v.game.AnyShape,
		"frame": js.FuncOf(func(_ js.Value, args []js.Value) any {
			for range args[0].Int() {
				v.replay.Tick()
			}
			v.draw(float32(args[1].Float()), args[2])
			match := v.replay.Match
			return map[string]any{"tick": match.Ticks, "score": match.Rules.Status().Scores[0], "ended": v.replay.Ended()}
		}),
	}
}

// seek goes back by playing from the start, since rules only run forwards.
func (v *viewer) seek(tick int) error {
	if v.replay == nil || tick < v.replay.Match.Ticks {
		replay, err := show.NewReplay(v.game, v.recorded, v.canvas, v.options)
		if err != nil {
			return err
		}
		if v.replay != nil {
			v.replay.Close()
		}
		v.replay = replay
	}
	v.replay.Seek(tick)
	return nil
}

// draw lays the picture out for the screen's box in the page, which may have changed.
func (v *viewer) draw(between float32, screen js.Value) {
	pixels := screen.Call("fit")
	size, scale := display.Shape(float32(pixels.Get("width").Float()), float32(pixels.Get("height").Float()))
	v.canvas.Resize(size)
	v.canvas.Begin(scale)
	v.replay.Draw(v.canvas, between)
	v.canvas.Patches(func(patch display.Patch) {
		box := patch.Bounds
		screen.Call("patch", int(patch.Page), box.Min.X, box.Min.Y, box.Dx(), box.Dy(), bytesOf(patch.Pixels))
	})
	ground := v.canvas.ClearColor()
	screen.Call("clear", ground.R, ground.G, ground.B)
	for layer := display.Back; layer <= display.Front; layer++ {
		page := display.AtlasPage
		if layer == display.Photos {
			page = display.PicturePage
		}
		if batch := v.canvas.Batch(layer); len(batch.Indices) > 0 {
			screen.Call("draw", int(page), layer == display.Light, bytesOf(batch.Vertices), bytesOf(batch.Indices))
		}
	}
}

// bytesOf copies a slice's memory into a Uint8Array.
func bytesOf[T any](items []T) js.Value {
	var item T
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item)))
	array := js.Global().Get("Uint8Array").New(len(memory))
	js.CopyBytesToJS(array, memory)
	return array
}
