package formats_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"marquee/games"
	"marquee/games/bricks"
	"marquee/internal/database"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
	"marquee/internal/testenv/postgres"
	"marquee/internal/wire"
	"marquee/server/internal/calendar"
	"marquee/server/internal/metrics"
	"marquee/server/internal/scheduler"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
	"marquee/server/internal/verifier"
)

var record = flag.Bool("record", false, "record the fixture of this schema, if it is missing")

func TestThisSchemaIsRecorded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "server.db")
	r := &recorder{server: open(t, path), files: map[string]any{}}
	folder := filepath.Join("testdata", "v"+r.schemaVersion())
	if _, err := os.Stat(folder); err == nil {
		return
	} else if !*record {
		t.Fatalf("%v; record it with: go test ./server/internal/formats -run IsRecorded -record", err)
	}
	r.openVenues()
	r.play()
	r.moderate()
	r.playOnline()
	r.doScheduledWork()
	r.keepDatabases(path)
	r.converse()
	r.files[routesFile], r.files[webhookFile] = r.app.Patterns(), r.alerts()
	r.write(folder)
}

// recorder leads a server through one of everything.
type recorder struct {
	*server
	files map[string]any

	venue, other   store.Venue
	by             store.Actor
	session        string
	cabinet, rival *servertest.Cabinet
	best, shortCup string
}

func (r *recorder) openVenues() {
	ctx, zone := r.t.Context(), must.Get(calendar.LoadZone("Europe/Budapest"))
	r.now = noon.Add(-time.Hour)
	r.venue, r.other = must.Get(r.AddVenue(ctx, "Tesztkávézó", zone, "")), must.Get(r.AddVenue(ctx, "Other venue", calendar.Zone{}, ""))
	r.by = store.Actor{Venue: r.venue.ID, Operator: login}
	r.session = must.Get(r.Issue(ctx, store.Token{Purpose: store.Session, Operator: must.Get(r.AddOperator(ctx, login, password, r.venue.ID, store.Owner))}))
	host, manager := must.Get(r.AddOperator(ctx, "host", password, "", store.Owner)), must.Get(r.AddOperator(ctx, "manager", password, r.venue.ID, store.Viewer))
	must.Do(r.SetRights(ctx, host, manager.ID, store.ManageVenues))
	must.Do(r.SetDisabled(ctx, host, manager.ID, true))
	must.Do(r.SetArchived(ctx, store.Actor{Venue: must.Get(r.AddVenue(ctx, "Archived venue", zone, "")).ID, Operator: host.Login}, true))
	must.Get(r.IssueLink(ctx, r.by, store.Token{Purpose: store.Invitation, Role: store.Viewer}))
	r.venue.Language, r.venue.Public, r.venue.Webhook, r.venue.Opens, r.venue.Closes = "hu", true, "https://hooks.invalid/", 10*60, 2*60
	must.Do(r.SaveVenue(ctx, r.by, r.venue))
	cup := store.Tournament{Name: "Cup", Board: "bricks/classic/normal/1", Starts: r.now, Ends: noon.Add(time.Hour), Zone: zone, BestOf: 2, Weekly: true}
	must.Get(r.AddTournament(ctx, r.by, cup, []string{r.other.ID}))
	cup.Ends, cup.Weekly = r.now.Add(4*time.Minute), false
	r.shortCup = must.Get(r.AddTournament(ctx, r.by, cup, nil))
	must.Do(r.Certificates().Put(ctx, "scores.invalid", []byte("not a certificate\x00")))
	r.cabinet, r.rival = servertest.NewCabinet("Cabinet A", r.venue.JoinCode), servertest.NewCabinet("Cabinet B", r.other.JoinCode)
	r.rival.Deliver(ctx, r.Store)
}

// run is a short one that scores something.
func (r *recorder) run(player string) wire.Record {
	for r.now = r.now.Add(time.Minute); ; {
		if played := servertest.Play(bricks.Game, run.Header{}, games.Idle, player, r.now); played.Score.Points > 0 {
			return played
		}
	}
}

// daily is a daily challenge with enough inputs for a fingerprint.
func (r *recorder) daily(player string) wire.Record {
	day := r.now.Format(time.DateOnly)
	header := run.Header{Daily: day, Setup: games.Setup{Seed: run.DailySeed(bricks.Game.ID, day)}}
	return servertest.PlayWith(bricks.Game, header, player, r.now, func(match *playback.Match) func(*games.Input) {
		return servertest.Person(match, games.Novice, 1)
	})
}

// business is one of every record but a score and an erasure.
func (r *recorder) business() []wire.Record {
	const day = 24 * 60 * 60 * 1000
	stamp, play := servertest.At(r.now), &wire.Play{Game: "bricks", Mode: "classic", Credits: 2}
	health := &wire.Health{UnderVoltage: true, Celsius: 61, FreeBytes: 9e9, Faults: []wire.Fault{{Part: wire.Motor, Detail: "no driver"}}}
	estimate := wire.Stamp{Boot: "clockless", Time: stamp.Time - 2*day, Earliest: stamp.Time - 3*day, Latest: stamp.Time - day}
	return []wire.Record{
		{Stamp: stamp, Coin: &wire.Coin{Count: 5}}, {Stamp: estimate, Coin: &wire.Coin{Count: 1}},
		{Stamp: stamp, Play: play}, {Stamp: stamp, Play: play}, {Stamp: stamp, Refund: play}, {Stamp: stamp, Health: health},
		{Stamp: stamp, Play: &wire.Play{Game: "bricks", Mode: games.RushID, Credits: 2, Continue: true}},
		{Stamp: stamp, Adjustment: &wire.Adjustment{Credits: 3}}, {Stamp: stamp, Adjustment: &wire.Adjustment{FreePlay: new(true)}},
	}
}

func (r *recorder) play() {
	ctx := r.t.Context()
	forged, lost := r.run("BOT 4"), r.run("BOT 4")
	forged.Score.Points, lost.Score.RunFile, lost.Stamp.Trusted, lost.Stamp.Earliest = 999_999, nil, false, 0
	r.cabinet.Add(r.run("БОТ 1"), r.run("БОТ 1"), r.run("BOT 2"), r.run("BOT 3"), r.run("BANNED"), r.run("ERASED"), forged, lost, r.daily("BOT 8")).Add(r.business()...).Deliver(ctx, r.Store)
	for judge := newVerifier(r.server); must.Get(r.Queued(ctx)) > 0; {
		must.Do(judge.Next(ctx, store.AllLanes))
	}
	r.best = r.cabinet.Records[0].ID
	r.deleteAVenue()
	r.cabinet.Add(r.run("PENDING")).Deliver(ctx, r.Store)
	must.Do(r.AddOpenScore(ctx, "pixeek/normal/easy/1", "CLIENT", 5))
}

func (r *recorder) deleteAVenue() {
	ctx := r.t.Context()
	venue := must.Get(r.AddVenue(ctx, "Deleted venue", calendar.Zone{}, ""))
	servertest.NewCabinet("", venue.JoinCode).Add(r.run("DELETED")).Deliver(ctx, r.Store)
	must.Do(r.SetArchived(ctx, store.Actor{Venue: venue.ID}, true))
	must.Do(r.DeleteVenue(ctx, store.Actor{Venue: venue.ID, Operator: "host"}))
}

func newVerifier(s *server) verifier.Verifier {
	return verifier.Verifier{Store: s.Store, Games: []*games.Game{bricks.Game}, Metrics: metrics.New(s.Queued)}
}

func (r *recorder) moderate() {
	ctx, scores := r.t.Context(), r.cabinet.Records
	must.Get(r.Erase(ctx, r.by, "ERASED"))
	must.Do(r.Rename(ctx, r.by, scores[2].ID, "RENAMED"))
	for _, first := range []bool{true, false} {
		must.Do(r.SetHidden(ctx, r.by, r.best, first))
		must.Do(r.SetBanned(ctx, r.by, "RENAMED", first))
	}
	must.Do(r.SetHidden(ctx, r.by, scores[3].ID, true))
	must.Do(r.SetBanned(ctx, r.by, "BANNED", true))
	cabinet := r.cabinet.Deliver(ctx, r.Store).ID
	change := store.SettingsChange{
		Changes: []wire.Change{{Setting: wire.PriceSetting, Price: 2}, {Setting: wire.GameSetting, Game: "trax", On: true}}, Message: new("Welcome"),
	}
	r.cabinet.InEffect = &wire.InEffect{Price: 1, Games: []string{"bricks", "trax"}, GamesOff: []string{"trax"}, Message: "Hello", Applied: []string{"earlier"}}
	r.cabinet.Deliver(ctx, r.Store)
	must.Do(r.ChangeSettings(ctx, r.by, cabinet, store.OneCabinet, change))
	must.Do(r.OfferUpdate(ctx, r.by, cabinet, &wire.Update{Release: "1.1", URL: "https://updates.invalid/1.1"}))
	r.now = noon
	must.Do(r.CloseTournament(ctx, r.by, r.shortCup))
}

func (r *recorder) playOnline() {
	front := httptest.NewServer(r.app)
	defer front.Close()
	var said conversation
	enter := func(cabinet *servertest.Cabinet, hello wire.Hello) *servertest.Player {
		said.Hellos = append(said.Hellos, hello)
		return servertest.NewPlayer(r.t, cabinet.Dial(front.URL), hello)
	}
	hear := func(player *servertest.Player, purpose wire.Purpose) wire.MatchMessage {
		said.Messages = append(said.Messages, player.Expect(purpose))
		return said.Messages[len(said.Messages)-1]
	}
	hello := wire.Hello{Name: "BOT 5", Game: "pixeek", Version: 1, Mode: "fight", Difficulty: games.Easy}
	first, second := enter(r.cabinet, hello), enter(r.rival, hello)
	match := hear(first, wire.Starting).Start.ID
	second.Expect(wire.Starting)
	second.Move(1, games.Move{Kind: 1, A: 2, B: 3, C: 4})
	hear(first, wire.Moving)
	first.Drop()
	first = enter(r.cabinet, wire.Hello{Name: hello.Name, Game: hello.Game, Resume: match, Heard: 1})
	second.Move(2, games.Move{Kind: games.Resign})
	hear(first, wire.Ending)
	hear(enter(r.cabinet, wire.Hello{Name: hello.Name, Mode: "fight", Difficulty: games.Easy, Layout: "none", Game: "sixth"}), wire.Refusing)
	said.Messages = append(said.Messages, wire.MatchMessage{Purpose: wire.Ping, Number: 1})
	r.files[matchFile] = said
}

func (r *recorder) doScheduledWork() {
	ctx := r.t.Context()
	must.Do(scheduler.New(r.Store, nil, false).Prepare(ctx))
	must.Do(r.NoteWebhook(ctx, r.venue, errors.New("it answered with status 500")))
	r.cabinet.Add(r.run("NOT INDEXED")).Deliver(ctx, r.Store)
	r.now = noon
}

// passBy fills the tables that a copy leaves out.
func (s *server) passBy() {
	waiting := wire.Hello{Name: "BOT 6", Game: "trax", Version: 1, Mode: "versus", Difficulty: games.Normal, Options: map[string]string{"variant": "8x8"}}
	must.Get(s.Pair(s.t.Context(), store.Challenge{Queue: "queue", Match: "match", Replica: "replica", Cabinet: "cabinet", Hello: waiting}))
	must.Do(s.Post(s.t.Context(), "replica", []string{}))
	must.Get(s.BeginSubmission(s.t.Context(), store.Submission{Secret: "form"}))
	must.Do(s.FinishSubmission(s.t.Context(), store.Submission{Secret: "form"}, []byte("answer")))
}

func (r *recorder) keepDatabases(path string) {
	ctx, cluster := r.t.Context(), postgres.Start(r.t)
	address := cluster.NewDatabase()
	copied := open(r.t, address)
	must.Get(r.CopyTo(ctx, copied.Store))
	must.Do(scheduler.New(copied.Store, nil, false).Prepare(ctx))
	copied.passBy()
	r.passBy()
	r.files[dumpFile] = cluster.Dump(address)

	rows, on := map[string]table{}, database.On(ctx, r.db)
	for _, name := range must.Get(database.Rows[string](on, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('sqlite_sequence', 'goose_db_version')`)) {
		rows[name] = r.table(name, must.Get(database.Value[string](on, `SELECT group_concat(name, ', ') FROM pragma_table_info($1)`, name)))
		if rows[name].Rows == nil {
			r.t.Fatalf("nothing fills %s", name)
		}
	}
	// The two databases differ in these: each makes its own index of names and sums of days, and seals its own answer to a form.
	for _, name := range []string{"players", "new_players", "name_endings", "day_sums", "submissions"} {
		delete(rows, name)
	}
	r.files[rowsFile] = rows

	must.Do(r.Backup(ctx, path+".backup"))
	r.close()
	r.files[sqliteFile], r.files[backupFile] = must.Get(os.ReadFile(path)), must.Get(os.ReadFile(path+".backup"))
	r.server = open(r.t, path)
}

// converse records what the server answers from those databases.
func (r *recorder) converse() {
	var exchanges []exchange
	ask := func(route, key string, request any) exchange {
		asked := exchange{Route: route, Key: key}
		if request != nil {
			asked.Request = must.Get(json.Marshal(request))
		}
		exchanges = append(exchanges, r.answer(asked))
		return exchanges[len(exchanges)-1]
	}
	const join, sync = "POST " + wire.JoinPath, "POST " + wire.SyncPath
	stranger, home := strings.Repeat("X", 26), "GET /v/"+r.venue.ID
	ask(sync, stranger, wire.Sync{})
	ask(join, stranger, wire.Join{Nonce: "1", Code: "AAAA"})
	ask(join, r.cabinet.Key, wire.Join{Nonce: "2", Code: r.venue.JoinCode, Name: r.cabinet.Name})

	var reply wire.Synced
	must.Do(json.Unmarshal(ask(sync, r.cabinet.Key, r.cabinet.Request()).JSON, &reply))
	r.now = noon.Add(-2 * time.Minute)
	huge := r.run("BOT 4")
	huge.Score.RunFile, huge.Score.Oversize = nil, true
	request := r.cabinet.Add(r.business()...).Add(wire.Record{Erasure: &reply.Rulings[0]}, wire.Record{}, huge, r.run("BOT 7")).Request()
	last := reply.Rulings[len(reply.Rulings)-1]
	request.Nonce, request.Revision, request.Ruled = "3", reply.Venue.Revision, wire.Mark{Seq: last.Seq, ID: last.ID}
	ask(sync, r.cabinet.Key, request)

	ask("GET "+wire.LobbyPath, r.cabinet.Key, nil)
	ask("GET "+wire.RunPath(r.best), "", nil)
	ask("GET /scoreboard/normal/easy", "", nil)
	ask(home+"/scores.csv", r.session, nil)
	ask(home+"/books.csv", r.session, nil)
	ask(sync, r.rival.Key, wire.Sync{Moved: true})
	ask(join, r.rival.Key, wire.Join{Nonce: "4", Code: r.venue.JoinCode, Name: r.rival.Name, Known: []string{"elsewhere"}})
	ask(join, r.cabinet.Key, wire.Join{Nonce: "5", Code: r.other.JoinCode})
	r.files[exchangesFile] = exchanges
}

func (r *recorder) write(folder string) {
	must.Do(os.MkdirAll(filepath.Dir(folder), 0o750))
	must.Do(os.Mkdir(folder, 0o750))
	for name, content := range r.files {
		data, raw := content.([]byte)
		if !raw {
			data = append(must.Get(json.MarshalIndent(content, "", "  ")), '\n')
		}
		if strings.HasSuffix(name, ".gz") {
			var packed bytes.Buffer
			packer := must.Get(gzip.NewWriterLevel(&packed, gzip.BestCompression))
			must.Get(packer.Write(data))
			must.Do(packer.Close())
			data = packed.Bytes()
		}
		must.Do(os.WriteFile(filepath.Join(folder, name), data, 0o600))
	}
}
