// Loaded into an SDL2 program by LD_PRELOAD, this writes a line to descriptor 3 for each frame that it
// presents and each key press that it reads: the kind, then the wall clock and CPU time in nanoseconds.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

static long long nanoseconds(clockid_t clock) {
	struct timespec now;
	clock_gettime(clock, &now);
	return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void report(const char *kind) {
	dprintf(3, "%s %lld %lld\n", kind, nanoseconds(CLOCK_REALTIME), nanoseconds(CLOCK_PROCESS_CPUTIME_ID));
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
	static typeof(SDL_RenderPresent) *present;
	if (!present) present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
	present(renderer);
	report("frame");
}

int SDL_PollEvent(SDL_Event *event) {
	static typeof(SDL_PollEvent) *poll;
	if (!poll) poll = dlsym(RTLD_NEXT, "SDL_PollEvent");
	int found = poll(event);
	if (found && event && event->type == SDL_KEYDOWN) report("key");
	return found;
}
