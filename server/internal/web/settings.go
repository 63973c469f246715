package web

import (
	"fmt"
	"math"
	"net/url"
	"strconv"
	"time"

	"marquee/internal/messages"
	"marquee/server/internal/calendar"
	"marquee/server/internal/store"
)

const (
	maxURLLength = 2000
	pageSize     = 50
)

func (s *Site) newVenue(v *visit) error { return s.render(v, "new-venue", "Add a venue", nil) }

func (s *Site) addVenue(v *visit) error {
	zone, err := v.zone()
	if err != nil {
		return err
	}
	v.venue.Venue, err = s.Store.AddVenue(v.ctx, v.field("name"), zone, v.operator.ID)
	return v.done(err, "cabinets", "saved")
}

func (s *Site) settings(v *visit) error {
	clock := func(minutes int) string { return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60) }
	return s.render(v, "settings", "Settings", struct {
		Opens, Closes string
		Languages     []messages.Language
	}{clock(v.venue.Opens), clock(v.venue.Closes), messages.Languages()})
}

func (s *Site) saveSettings(v *visit) (err error) {
	venue := v.venue.Venue
	venue.Name, venue.Language, venue.Public = v.field("name"), v.field("language"), v.ticked("public")
	if s.languages[venue.Language] == nil {
		return store.Refusal("Choose one of the languages.")
	}
	if venue.Zone, err = v.zone(); err != nil {
		return err
	}
	if venue.DayStart, err = v.whole("day_start", "The hour at which a day starts", 0, calendar.LatestDayStart); err != nil {
		return err
	}
	if venue.Opens, err = v.minutes("opens"); err != nil {
		return err
	}
	if venue.Closes, err = v.minutes("closes"); err != nil {
		return err
	}
	if venue.Webhook = v.field("webhook"); venue.Webhook != "" && !isWebAddress(venue.Webhook) {
		return store.Refusal("The webhook must be an address that begins with https:// or http://.")
	}
	return v.done(s.Store.SaveVenue(v.ctx, v.hand(), venue), "settings", "saved")
}

func (s *Site) testWebhook(v *visit) error {
	if v.venue.Webhook == "" {
		return store.Refusal("Save a webhook's address first.")
	}
	if err := s.TestWebhook(v.ctx, v.venue.Venue); err != nil {
		return store.Refusal("The webhook failed: " + err.Error() + ".")
	}
	return v.done(nil, "settings", "webhook")
}

func (s *Site) audit(v *visit) error {
	before, err := strconv.ParseInt(v.field("before"), 10, 64)
	if err != nil {
		before = math.MaxInt64
	}
	var data struct {
		Deeds []store.Deed
		Older int64
		Bans  []string
	}
	if data.Deeds, err = s.Store.Audit(v.ctx, v.venue.ID, before, pageSize+1); err != nil {
		return err
	}
	if len(data.Deeds) > pageSize {
		data.Deeds, data.Older = data.Deeds[:pageSize], data.Deeds[pageSize-1].Seq
	}
	if data.Bans, err = s.Store.Bans(v.ctx, v.venue.ID); err != nil {
		return err
	}
	return s.render(v, "audit", "Audit trail", data)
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
