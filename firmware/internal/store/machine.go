package store

import (
	"os"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"marquee/internal/wire"
)

// Machine is what the store asks of the computer that it runs on.
type Machine struct {
	// Serial tells one board from another. It is empty on most PCs.
	Serial string
	BootID string
	Uptime func() time.Duration
	// Clock returns the system's time, and whether NTP has set it.
	Clock func() (time.Time, bool)
}

func thisMachine() Machine {
	bootID := kernelValue("/proc/sys/kernel/random/boot_id")
	if bootID == "" {
		bootID = wire.NewID()
	}
	return Machine{
		Serial: kernelValue("/sys/firmware/devicetree/base/serial-number"),
		BootID: bootID,
		Uptime: func() time.Duration {
			var uptime unix.Timespec
			_ = unix.ClockGettime(unix.CLOCK_BOOTTIME, &uptime) // in every Linux since 2.6.39
			return time.Duration(uptime.Nano())
		},
		Clock: func() (time.Time, bool) {
			state, err := unix.Adjtimex(&unix.Timex{})
			return time.Now(), err == nil && state != unix.TIME_ERROR
		},
	}
}

func kernelValue(path string) string {
	value, _ := os.ReadFile(path) // a missing file is an empty value
	return strings.Trim(string(value), "\x00\n")
}
