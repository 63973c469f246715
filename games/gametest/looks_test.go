package gametest_test

import (
	"testing"

	"marquee/display"
	"marquee/games/gametest"
)

type complaints struct {
	testing.TB
	count int
}

func (c *complaints) Errorf(string, ...any) { c.count++ }

func TestLooksAreDistinctByShapeOrByColoursThatEverybodySees(t *testing.T) {
	red, green := display.RGB(0xD04030), display.RGB(0x508020)
	for _, pair := range []struct {
		one, other gametest.Look
		distinct   bool
	}{
		{gametest.Look{Color: red}, gametest.Look{Color: green}, false},
		{gametest.Look{Color: red, Shape: display.HeartIcon}, gametest.Look{Color: green, Shape: display.HeartIcon}, false},
		{gametest.Look{Color: red, Shape: display.HeartIcon}, gametest.Look{Color: green, Shape: display.PauseIcon}, true},
		{gametest.Look{Color: red}, gametest.Look{Color: display.White}, true},
	} {
		heard := &complaints{TB: t}
		gametest.Distinct(heard, pair.one, pair.other)
		if distinct := heard.count == 0; distinct != pair.distinct {
			t.Errorf("%+v: %d complaints", pair, heard.count)
		}
	}
}
