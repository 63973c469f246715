package web

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"marquee/server/internal/calendar"
	"marquee/server/internal/store"
)

const (
	maxFormBytes = 64 << 10
	maxURLLength = 2000
	// formTime is how a browser's date-and-time field writes its value.
	formTime = "2006-01-02T15:04"
)

// readForm refuses here, once, the bytes that PostgreSQL takes in no text.
func (v *visit) readForm() error {
	notText := func(text string) bool { return !utf8.ValidString(text) || strings.ContainsRune(text, 0) }
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxFormBytes)
	if v.r.ParseForm() != nil || notText(v.r.URL.Path) {
		return errUnread
	}
	for _, values := range v.r.Form {
		if slices.ContainsFunc(values, notText) {
			return errUnread
		}
	}
	return nil
}

func (v *visit) field(name string) string { return strings.TrimSpace(v.r.Form.Get(name)) }
func (v *visit) ticked(name string) bool  { return v.r.Form.Has(name) }

// day returns the start of the venue's day so many after a field's date, if it has one.
func (v *visit) day(name string, later int) (time.Time, error) {
	if v.field(name) == "" {
		return time.Time{}, nil
	}
	date, err := time.Parse(time.DateOnly, v.field(name))
	if err != nil {
		return date, store.Refusal("Give a date as year, month and day, such as 2030-06-01.")
	}
	return v.venue.On(date, later), nil
}

func (v *visit) moment(name string) (time.Time, error) {
	moment, err := time.ParseInLocation(formTime, v.field(name), v.venue.Zone.Location())
	if err != nil {
		return moment, store.Refusal("Give a date and a time for both the start and the end.")
	}
	return moment, nil
}

func (v *visit) zone() (calendar.Zone, error) {
	zone, err := calendar.LoadZone(v.field("time_zone"))
	if err != nil {
		return zone, store.Refusal(sentence(err.Error()))
	}
	return zone, nil
}

func (v *visit) whole(name, label string, least, most int) (int, error) {
	n, err := strconv.Atoi(v.field(name))
	if err != nil || n < least || n > most {
		return 0, store.Refusal(fmt.Sprintf("%s must be a whole number from %d to %d.", label, least, most))
	}
	return n, nil
}

func (v *visit) minutes(name string) (int, error) {
	clock, err := time.Parse("15:04", v.field(name))
	if err != nil {
		return 0, store.Refusal("Give the opening hours as times of day, such as 09:30.")
	}
	return clock.Hour()*60 + clock.Minute(), nil
}

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && len(text) <= maxURLLength && address.Host != "" && (address.Scheme == "https" || address.Scheme == "http")
}
