package app_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"marquee/internal/testenv/must"
	"marquee/internal/wire"
	"marquee/server/internal/app"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
)

func TestTheBooksFollowTheVenuesDaysAndKeepANameText(t *testing.T) {
	s := newSite(t, app.Config{})
	venue := s.addVenue("Corner Café")
	s.ahead.Store(int64(time.Until(time.Date(2030, time.April, 2, 12, 0, 0, 0, time.UTC))))
	sale := func(when string, coins int) []wire.Record {
		stamp := servertest.At(must.Get(time.ParseInLocation(time.DateTime, when, venue.Zone.Location())))
		return []wire.Record{{Stamp: stamp, Coin: &wire.Coin{Count: coins}}, {Stamp: stamp, Play: &wire.Play{Game: "bricks", Credits: 2}}}
	}
	s.deliver(servertest.NewCabinet("=Bar", venue.JoinCode).Add(sale("2030-03-01 04:59:00", 50)...), sale("2030-03-01 05:00:00", 3)...)
	s.deliver(servertest.NewCabinet("Terrace", venue.JoinCode).Add(sale("2030-04-01 04:59:00", 4)...), sale("2030-04-01 05:00:00", 60)...)

	viewer, books := s.visitor("viewer", venue.ID, store.Viewer), "/v/"+venue.ID+"/books"
	const march = "\ufeffday,cabinet,plays,coins_in,coins_spent,day_estimated,credits_added,credits_removed,free_play,continues\n" +
		"2030-03-01,'=Bar,1,3,2,no,0,0,,0\n2030-03-31,Terrace,1,4,2,no,0,0,,0\n"
	if got := viewer.get(books + ".csv?month=2030-03").body; got != march {
		t.Errorf("got %q, want %q", got, march)
	}
	viewer.get(books+"?month=2030-03").expect(t, http.StatusOK, "All cabinets</th><td>2</td><td>7</td><td>4</td>", "Sun 31 Mar</th><td>1</td><td>4</td>", `"?month=2030-04"`)
	viewer.get(books).expect(t, http.StatusOK, `aria-current="page">Apr 2030`, "All cabinets</th><td>1</td><td>60</td>")
	viewer.get(books+"?month=March").expect(t, http.StatusUnprocessableEntity, "year and month")
}

func TestTheBooksSayWhichDaysAreEstimatesAndKeepGiftsApartFromTakings(t *testing.T) {
	s := newSite(t, app.Config{})
	venue := s.addVenue("Corner Café")
	s.ahead.Store(int64(time.Until(time.Date(2030, time.April, 2, 12, 0, 0, 0, time.UTC))))
	at := func(day, hour int) time.Time {
		return time.Date(2030, time.March, day, hour, 0, 0, 0, venue.Zone.Location())
	}
	between := func(from, to time.Time) wire.Stamp {
		return wire.Stamp{Boot: "offline", Time: from.UnixMilli(), Earliest: from.UnixMilli(), Latest: to.UnixMilli()}
	}
	s.deliver(servertest.NewCabinet("Terrace", venue.JoinCode),
		wire.Record{Stamp: between(at(3, 10), at(3, 23)), Coin: &wire.Coin{Count: 1}},
		wire.Record{Stamp: between(at(4, 10), at(9, 10)), Coin: &wire.Coin{Count: 2}},
		wire.Record{Stamp: servertest.At(at(10, 19)), Adjustment: &wire.Adjustment{Credits: 5}},
		wire.Record{Stamp: servertest.At(at(10, 20)), Adjustment: &wire.Adjustment{Credits: -5}},
		wire.Record{Stamp: servertest.At(at(10, 21)), Adjustment: &wire.Adjustment{FreePlay: new(true)}},
		wire.Record{Stamp: servertest.At(at(11, 2)), Adjustment: &wire.Adjustment{FreePlay: new(false)}})

	viewer, books := s.visitor("viewer", venue.ID, store.Viewer), "/v/"+venue.ID+"/books"
	const rows = "2030-03-03,Terrace,0,1,0,no,0,0,,0\n2030-03-04,Terrace,0,2,0,yes,0,0,,0\n2030-03-10,Terrace,0,0,0,no,5,5,on 21:00; off 02:00,0\n"
	if _, got, _ := strings.Cut(viewer.get(books+".csv?month=2030-03").body, "\n"); got != rows {
		t.Errorf("got %q, want %q", got, rows)
	}
	viewer.get(books+"?month=2030-03").expect(t, http.StatusOK, "Sun 3 Mar</th>", `Mon 4 Mar <span class="chip pending">estimate`,
		"All cabinets</th><td>0</td><td>3</td>", "Credits added: 5", "Credits taken away: 5", "Free play on 21:00")
}
