package app_test

import (
	"net/http"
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
	const march = "\ufeffday,cabinet,plays,coins_in,coins_spent\n2030-03-01,'=Bar,1,3,2\n2030-03-31,Terrace,1,4,2\n"
	if got := viewer.get(books + ".csv?month=2030-03").body; got != march {
		t.Errorf("got %q, want %q", got, march)
	}
	viewer.get(books+"?month=2030-03").expect(t, http.StatusOK, "All cabinets</th><td>2</td><td>7</td><td>4</td>", "Sun 31 Mar</th><td>1</td><td>4</td>", `"?month=2030-04"`)
	viewer.get(books).expect(t, http.StatusOK, `aria-current="page">Apr 2030`, "All cabinets</th><td>1</td><td>60</td>")
	viewer.get(books+"?month=March").expect(t, http.StatusUnprocessableEntity, "year and month")
}
