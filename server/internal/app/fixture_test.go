package app_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"marquee/games"
	"marquee/games/bricks"
	"marquee/games/catalog"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
	"marquee/internal/testenv/programs"
	"marquee/internal/wire"
	"marquee/server/internal/app"
	"marquee/server/internal/calendar"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
)

const password = "a long password"

// site is a whole server in this process, on SQLite, whose clock a test can move.
type site struct {
	*store.Store
	t     testing.TB
	ctx   context.Context
	app   *app.App
	front *httptest.Server
	URL   string
	ahead atomic.Int64
	// down makes the server answer as a proxy does whose server is gone.
	down atomic.Bool
	// cut, unless nil, is the ending of the paths whose connections break.
	cut atomic.Pointer[string]
}

func newSite(tb testing.TB, config app.Config) *site {
	tb.Helper()
	s, stopped := newIdleSite(tb, config), make(chan struct{})
	go func() { s.app.Run(s.ctx); close(stopped) }()
	tb.Cleanup(func() { <-stopped })
	return s
}

// newIdleSite answers requests, and does no work in the background.
func newIdleSite(tb testing.TB, config app.Config) *site {
	tb.Helper()
	return openSite(tb, filepath.Join(tb.TempDir(), "server.db"), config)
}

// openSite is newIdleSite on a database that may exist, and may have other replicas.
func openSite(tb testing.TB, database string, config app.Config) *site {
	tb.Helper()
	s := &site{Store: must.Get(store.Open(tb.Context(), database)), t: tb, ctx: tb.Context()}
	s.Now = func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) }
	config.Store, config.Workers = s.Store, 1
	if config.Games == nil {
		config.Games = catalog.All()
	}
	s.app = must.Get(app.New(config))
	s.front = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if ending := s.cut.Load(); ending != nil && strings.HasSuffix(r.URL.Path, *ending) {
			panic(http.ErrAbortHandler)
		}
		if s.down.Load() {
			http.Error(w, "no server", http.StatusBadGateway)
			return
		}
		s.app.ServeHTTP(w, r)
	}))
	s.URL = s.front.URL
	tb.Cleanup(func() { s.front.Close(); _ = s.Close() })
	return s
}

func (s *site) addVenue(name string) store.Venue {
	return must.Get(s.AddVenue(s.ctx, name, must.Get(calendar.LoadZone("Europe/Budapest")), ""))
}

func (s *site) playBricks(player string, skill games.Skill) wire.Record {
	return servertest.Play(bricks.Game, run.Header{}, skill, player, s.Now())
}

// deliver sends records from a cabinet, and waits for their verdicts.
func (s *site) deliver(from *servertest.Cabinet, records ...wire.Record) store.Cabinet {
	cabinet := from.Add(records...).Deliver(s.ctx, s.Store)
	programs.Await(s.t, "the verdicts", func() bool { return must.Get(s.Queued(s.ctx)) == 0 })
	return cabinet
}

// visitor makes requests with a session, or none, and follows no redirect.
type visitor struct {
	site     *site
	operator store.Operator
	session  string
	header   http.Header
}

func (s *site) stranger() visitor { return visitor{site: s, header: http.Header{}} }

func (s *site) visitor(login, venue string, role store.Role) visitor {
	return s.stranger().as(must.Get(s.AddOperator(s.ctx, login, password, venue, role)))
}

func (v visitor) as(operator store.Operator) visitor {
	v.operator, v.session = operator, must.Get(v.site.Issue(v.site.ctx, store.Token{Purpose: store.Session, Operator: operator}))
	return v
}

type answer struct {
	status int
	header http.Header
	body   string
}

func (v visitor) do(method, path string, form url.Values) answer {
	request := must.Get(http.NewRequest(method, v.site.URL+path, strings.NewReader(form.Encode())))
	request.Header = v.header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if v.session != "" {
		request.AddCookie(&http.Cookie{Name: "marquee_session", Value: v.session})
	}
	response, err := v.site.front.Client().Transport.RoundTrip(request)
	must.Do(err)
	defer response.Body.Close()
	got := answer{status: response.StatusCode, header: response.Header}
	if response.Header.Get("Content-Type") != "text/event-stream" {
		got.body = string(must.Get(io.ReadAll(response.Body)))
	}
	return got
}

// submit hands the server a form or a query as it was typed, with no network between.
func (v visitor) submit(method, path, typed string) answer {
	request, reply := httptest.NewRequest(method, path, strings.NewReader(typed)), httptest.NewRecorder()
	if method == http.MethodGet && typed != "" {
		request.URL.RawQuery = typed
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.AddCookie(&http.Cookie{Name: "marquee_session", Value: v.session})
	v.site.app.ServeHTTP(reply, request)
	return answer{reply.Code, reply.Header(), reply.Body.String()}
}

func (v visitor) get(path string) answer                   { return v.do(http.MethodGet, path, nil) }
func (v visitor) post(path string, form url.Values) answer { return v.do(http.MethodPost, path, form) }

func (a answer) expect(t *testing.T, status int, words ...string) {
	t.Helper()
	for _, word := range append(words, "") {
		if a.status != status || !strings.Contains(a.body, word) {
			t.Fatalf("got status %d, want %d with %q:\n%s", a.status, status, word, a.body)
		}
	}
}
