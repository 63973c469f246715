// Package checkup finds out what is wrong with a cabinet: its power, heat and space, and the step
// at which the way to its server ends.
package checkup

import (
	"io/fs"
	"path"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	// hotCelsius is where a Pi starts to slow itself down.
	hotCelsius = 80
	// lowBytes leaves room for weeks of scores after the first warning.
	lowBytes = 100 << 20
)

// Vitals is the state of the computer.
type Vitals struct {
	VoltageKnown bool
	UnderVoltage bool
	Celsius      int   // 0 if there is no sensor
	FreeBytes    int64 // -1 if unknown
}

// Hot reports whether the processor is being slowed to cool it.
func (v Vitals) Hot() bool { return v.Celsius >= hotCelsius }

// LowOnSpace reports whether it is time to make room.
func (v Vitals) LowOnSpace() bool { return v.FreeBytes >= 0 && v.FreeBytes < lowBytes }

// ReadVitals reads the sensors under sys, which is normally /sys, and the space in a data folder.
// The under-voltage alarm tells only of the last two seconds.
func ReadVitals(sys fs.FS, dataDir string) Vitals {
	read := func(name string) string {
		value, _ := fs.ReadFile(sys, name) // a missing sensor is an empty value
		return strings.TrimSpace(string(value))
	}
	v := Vitals{FreeBytes: -1}
	monitors, _ := fs.Glob(sys, "class/hwmon/*/name") // it fails only for a bad pattern
	for _, name := range monitors {
		if read(name) == "rpi_volt" {
			v.VoltageKnown, v.UnderVoltage = true, read(path.Join(path.Dir(name), "in0_lcrit_alarm")) == "1"
		}
	}
	if thousandths, err := strconv.Atoi(read("class/thermal/thermal_zone0/temp")); err == nil {
		v.Celsius = thousandths / 1000
	}
	var volume unix.Statfs_t
	if unix.Statfs(dataDir, &volume) == nil {
		v.FreeBytes = int64(volume.Bavail) * volume.Bsize
	}
	return v
}
