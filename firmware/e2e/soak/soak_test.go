package soak

import (
	"flag"
	"strconv"
	"testing"
	"time"

	"marquee/firmware/internal/store"
	"marquee/games/catalog"
)

var hours = flag.Float64("hours", 0.25, "how many `hours` of the cabinet's time to play")

// What the card may be asked to take.
const (
	maxBytesASecondOfPlay = 12 << 10
	maxBytesAGame         = 256 << 10 // besides: its start, its score, and their delivery
	maxBytesAnIdleHour    = 8 << 10
	// maxBytesIdleOnce is for what comes less than hourly, and may fall into a short night.
	maxBytesIdleOnce = 128 << 10
)

// TestADayLeavesNothingBehindAndEveryScoreArrivesOnce has visitors for two thirds of the time.
// Then attract mode runs alone, while another cabinet of the venue goes on scoring.
func TestADayLeavesNothingBehindAndEveryScoreArrivesOnce(t *testing.T) {
	length := time.Duration(*hours * float64(time.Hour))
	d := newDay(t)
	var censuses []census
	for round := 0; round < 2 || d.clock.elapsed() < length*2/3; round++ {
		d.round(round)
		censuses = append(censuses, d.census())
	}
	dusk, written := d.clock.elapsed(), cardBytes(t)
	for range 4 {
		d.wait(length / 12)
		censuses = append(censuses, d.census())
	}
	night, written := d.clock.elapsed()-dusk, cardBytes(t)-written

	expectFlat(t, censuses)
	d.expectASettledAtlas()
	d.expectEveryScoreOnce()
	d.expectLittleWear(night, written)
	t.Logf("%v of the cabinet's time, %d outages of the server, %d frames drawn and %d presented",
		d.clock.elapsed().Round(time.Minute), d.outages, d.drawn, d.presented)
}

func (d *day) expectEveryScoreOnce() {
	d.wholeSync()
	awaited, scoring := d.neighbour.deliverAll(), map[string]int{}
	d.must(d.Store.EachScore(d.t.Context(), func(score store.Score) error {
		if score.Ranked {
			awaited[score.ID] = score.Points
			scoring[score.Game]++
		}
		return nil
	}))
	for _, id := range d.shownRanked {
		if _, stored := awaited[id]; !stored {
			d.t.Errorf("score %s was shown as ranked, and is not stored", id)
		}
	}
	for _, game := range catalog.All() {
		if scoring[game.ID] == 0 {
			d.t.Errorf("nobody scored in %s", game.ID)
		}
	}
	arrived := d.server.Settled(d.venue, 0)
	for _, row := range arrived {
		if points, due := awaited[row["id"]]; !due || row["score"] != strconv.FormatInt(points, 10) || row["status"] != "verified" {
			d.t.Errorf("the server has a score that is wrong, or there twice: %v", row)
		}
		delete(awaited, row["id"])
	}
	if len(awaited) > 0 {
		d.t.Errorf("these scores never arrived: %v", awaited)
	}
	d.t.Logf("%d scores arrived, the neighbour's and these: %v", len(arrived), scoring)
}

func (d *day) expectLittleWear(night time.Duration, idleBytes int64) {
	for _, game := range catalog.All() {
		cost := d.costs[game.ID]
		if cost.bytes == 0 {
			d.t.Log("writes were not counted: set TMPDIR to a folder on a disk")
			return
		}
		d.t.Logf("%-8s %3d games of %5v: %5d KiB written a game, %5d bytes a second",
			game.ID, cost.games, (cost.time / time.Duration(cost.games)).Round(time.Second), cost.bytes/cost.games>>10, cost.bytes/int64(cost.time.Seconds()))
		if allowed := cost.games*maxBytesAGame + int64(cost.time.Seconds())*maxBytesASecondOfPlay; cost.bytes > allowed {
			d.t.Errorf("%s wrote %d KiB, and may write %d", game.ID, cost.bytes>>10, allowed>>10)
		}
	}
	d.t.Logf("idle: %d KiB written in %v, or %.0f KiB a day", idleBytes>>10, night.Round(time.Minute), float64(idleBytes>>10)*24/night.Hours())
	if allowed := maxBytesIdleOnce + int64(maxBytesAnIdleHour*night.Hours()); idleBytes > allowed {
		d.t.Errorf("the idle cabinet wrote more than %d KiB", allowed>>10)
	}
}
