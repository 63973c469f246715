// Package soak holds one test, which plays a whole cabinet for hours of its own time, as fast as it
// can tick, beside a real server that comes and goes. `make soak` runs it for a day.
package soak

// #cgo pkg-config: sdl2
// #include <SDL_stdinc.h>
import "C"

// sdlAllocations counts the blocks of memory that SDL holds. Every texture is at least one.
// It stands here since a test file cannot call C.
func sdlAllocations() int { return int(C.SDL_GetNumAllocations()) }
