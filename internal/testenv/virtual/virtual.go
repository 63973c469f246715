// Package virtual plugs SDL's own virtual joysticks in for tests, which cannot use cgo themselves.
package virtual

/*
#cgo pkg-config: sdl2
#include <SDL.h>
*/
import "C"

import "unsafe"

// Joystick is a virtual joystick with six axes, a hat and fifteen buttons.
type Joystick struct{ handle *C.SDL_Joystick }

// Plug attaches a joystick that SDL takes for a gamepad, or one that it has no layout for.
func Plug(vendor, product uint16, gamepad bool) Joystick {
	description := C.SDL_VirtualJoystickDesc{
		version: C.SDL_VIRTUAL_JOYSTICK_DESC_VERSION, _type: C.SDL_JOYSTICK_TYPE_ARCADE_STICK,
		naxes: 6, nbuttons: 15, nhats: 1, vendor_id: C.Uint16(vendor), product_id: C.Uint16(product),
	}
	if gamepad {
		description._type = C.SDL_JOYSTICK_TYPE_GAMECONTROLLER
	}
	return Joystick{C.SDL_JoystickOpen(C.SDL_JoystickAttachVirtualEx(&description))} //nolint:gocritic // it objects to the pointer check that cgo writes
}

// Unplug detaches the joystick.
func (j Joystick) Unplug() {
	id := C.SDL_JoystickInstanceID(j.handle)
	C.SDL_JoystickClose(j.handle)
	for index := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(index) == id {
			C.SDL_JoystickDetachVirtual(index)
			return
		}
	}
}

// Button presses a button with 1 and releases it with 0.
func (j Joystick) Button(index int, state uint8) {
	C.SDL_JoystickSetVirtualButton(j.handle, C.int(index), C.Uint8(state))
}

// Axis moves an axis.
func (j Joystick) Axis(index int, value int16) {
	C.SDL_JoystickSetVirtualAxis(j.handle, C.int(index), C.Sint16(value))
}

// Hat moves the hat.
func (j Joystick) Hat(sides uint8) { C.SDL_JoystickSetVirtualHat(j.handle, 0, C.Uint8(sides)) }

// Push queues an event of any of SDL's types. go-sdl2's own PushEvent reads past the end of them.
func Push[Event any](event Event) {
	var padded struct {
		event Event
		_     C.SDL_Event
	}
	padded.event = event
	C.SDL_PushEvent((*C.SDL_Event)(unsafe.Pointer(&padded))) //nolint:gocritic // it objects to the pointer check that cgo writes
}
