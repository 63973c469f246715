// Package books puts a venue's takings, and what is booked apart from them, on the venue's own days.
package books

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"marquee/server/internal/store"
)

// Day is one of a venue's days, with a line for each cabinet that booked anything, in order of name.
type Day struct {
	Date  time.Time
	Lines []Line
}

// Line is one cabinet's books for a day, or a sum of such lines.
type Line struct {
	store.Till
	// Estimated says that some of it may belong to another day, as the cabinet did not know the time.
	Estimated bool
	// Added and Removed are credits that were changed in the owner's menu.
	Added, Removed int
	// FreePlay tells each change to or from free play, such as "on 19:02".
	FreePlay []string
}

// Adjusted reports whether the line holds anything apart from takings.
func (l Line) Adjusted() bool { return l.Added+l.Removed+len(l.FreePlay) > 0 }

// Days returns so many of a venue's days from a date on.
func Days(ctx context.Context, from *store.Store, venue store.Venue, first time.Time, count int) ([]Day, error) {
	tills, err := from.DailyTills(ctx, venue, first, count)
	if err != nil {
		return nil, err
	}
	book := ledger{venue: venue, days: make([]Day, count), byStart: map[int64]*Day{}}
	for i := range book.days {
		day := &book.days[i]
		day.Date, book.byStart[venue.On(first, i).Unix()] = first.AddDate(0, 0, i), day
		for _, till := range tills[i] {
			day.Lines = append(day.Lines, Line{Till: till})
		}
	}
	adjustments, err := from.Adjustments(ctx, venue.ID, venue.On(first, 0), venue.On(first, count))
	if err != nil {
		return nil, err
	}
	for _, adjustment := range adjustments {
		book.adjust(adjustment)
	}
	estimates, err := from.Estimates(ctx, venue.ID, venue.On(first, 0), venue.On(first, count))
	for _, estimate := range estimates {
		if DayInDoubt(venue, estimate) {
			book.line(estimate.Time, estimate.Cabinet).Estimated = true
		}
	}
	for _, day := range book.days {
		slices.SortFunc(day.Lines, byName)
	}
	return book.days, err
}

// DayInDoubt reports whether an estimate spans more than one of a venue's days.
func DayInDoubt(venue store.Venue, estimate store.Estimate) bool {
	return !venue.Day(estimate.Earliest).Equal(venue.Day(estimate.Latest))
}

type ledger struct {
	venue   store.Venue
	days    []Day
	byStart map[int64]*Day
}

// line finds or adds a cabinet's line on the day of a moment.
func (l ledger) line(moment time.Time, cabinet string) *Line {
	day := l.byStart[l.venue.Day(moment).Unix()]
	i := slices.IndexFunc(day.Lines, func(line Line) bool { return line.Cabinet == cabinet })
	if i < 0 {
		i, day.Lines = len(day.Lines), append(day.Lines, Line{Till: store.Till{Cabinet: cabinet}})
	}
	return &day.Lines[i]
}

func (l ledger) adjust(made store.Adjustment) {
	line := l.line(made.Time, made.Cabinet)
	line.Name, line.Added, line.Removed = made.Name, line.Added+max(made.Credits, 0), line.Removed+max(-made.Credits, 0)
	line.Estimated = line.Estimated || DayInDoubt(l.venue, made.Estimate)
	if made.FreePlay != "" {
		line.FreePlay = append(line.FreePlay, string(made.FreePlay)+l.venue.Zone.In(made.Time).Format(" 15:04"))
	}
}

func byName(a, b Line) int {
	return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Cabinet, b.Cabinet))
}

// Total adds the takings of some lines up, under a name.
func Total(name string, lines []Line) Line {
	sum := Line{Till: store.Till{Name: name}}
	for _, line := range lines {
		sum.Plays, sum.Credits, sum.Coins = sum.Plays+line.Plays, sum.Credits+line.Credits, sum.Coins+line.Coins
		sum.Continues += line.Continues
		sum.Estimated = sum.Estimated || line.Estimated
	}
	return sum
}

// ByCabinet adds the takings of some days up for each cabinet, in order of name.
func ByCabinet(days []Day) (sums []Line) {
	own := map[string][]Line{}
	for _, day := range days {
		for _, line := range day.Lines {
			own[line.Cabinet] = append(own[line.Cabinet], line)
		}
	}
	for cabinet, lines := range own {
		sum := Total(lines[0].Name, lines)
		sum.Cabinet = cabinet
		sums = append(sums, sum)
	}
	slices.SortFunc(sums, byName)
	return sums
}
