package matches

import (
	"encoding/json"
	"reflect"
	"testing"

	"marquee/internal/wire"
	"marquee/server/internal/store"
)

func TestReplicasOfEveryReleaseSpellTheirMailAlike(t *testing.T) {
	const released = `{"kind":"resume","match":"m","session":{"replica":"r","session":"s"},"to_session":true,` +
		`"player":{"venue":"v","cabinet":"c","player":"BOT","plain":true},"heard":2,"message":{"purpose":"ping"}}`
	letter := envelope{
		Kind: resume, Match: "m", Session: address{"r", "s"}, ToSession: true,
		Player: player{store.MatchSeat{Venue: "v", Cabinet: "c", Player: "BOT"}, true}, Heard: 2, Message: wire.MatchMessage{Purpose: wire.Ping},
	}
	var read envelope
	if err := json.Unmarshal([]byte(released), &read); err != nil || !reflect.DeepEqual(read, letter) {
		t.Errorf("read %+v: %v", read, err)
	}
	if got := [...]kind{join, resume, leave, gone, hangUp, message}; got != [...]kind{"join", "resume", "leave", "gone", "hang_up", "message"} {
		t.Errorf("the kinds are %q", got)
	}
}
