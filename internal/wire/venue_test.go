package wire_test

import (
	"reflect"
	"testing"

	"marquee/internal/run"
	"marquee/internal/wire"
)

func TestAnOlderServersZerosLoseTheirPlacesInACopy(t *testing.T) {
	venueWith := func(entries ...wire.Entry) wire.Venue {
		return wire.Venue{Boards: map[run.BoardKey]wire.Board{"board": {AllTime: entries, Today: entries}}, Tournaments: []wire.Tournament{{Standings: entries}}}
	}
	scored, idle := wire.Entry{Player: "ZOE", Points: 1}, wire.Entry{Player: "IDLE"}
	heard := venueWith(scored, idle)
	got := heard.WithoutZeros()
	if !reflect.DeepEqual(got, venueWith(scored)) || !reflect.DeepEqual(heard, venueWith(scored, idle)) {
		t.Errorf("got %+v of %+v", got, heard)
	}
}
