package rig

import (
	"slices"
	"strings"
	"sync"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/gpio/gpiotest"
)

// MotorPin remembers what the motor's pin did. The motor keeps real time, not the rig's.
type MotorPin struct {
	gpiotest.Pin
	mutex  sync.Mutex
	levels []gpio.Level
}

// Out implements gpio.PinOut.
func (p *MotorPin) Out(level gpio.Level) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.levels) == 0 || p.levels[len(p.levels)-1] != level {
		p.levels = append(p.levels, level)
	}
	return nil
}

// Levels returns the level that the pin was first driven to, and each change since.
func (p *MotorPin) Levels() []gpio.Level {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.levels)
}

// logBook keeps the cabinet's log, which slog writes a line at a time.
type logBook struct {
	mutex sync.Mutex
	lines []string
}

func (b *logBook) Write(line []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.lines = append(b.lines, string(line))
	return len(line), nil
}

// unread takes out the lines that hold a text.
func (b *logBook) unread(text string) (found []string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.lines = slices.DeleteFunc(b.lines, func(line string) bool {
		holds := strings.Contains(line, text)
		if holds {
			found = append(found, line)
		}
		return holds
	})
	return found
}
