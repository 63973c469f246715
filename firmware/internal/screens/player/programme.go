package player

import (
	"context"
	"slices"

	"marquee/games"
	"marquee/internal/background"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/wire"
)

const (
	cutsOfAGame = 2
	cutTicks    = 9 * games.TicksPerSecond
	demoTicks   = 90 * games.TicksPerSecond // that a bot plays, for a cut to be found in

	// filmedPlaces is how far down a leaderboard the runs are shown.
	filmedPlaces = 5
)

// rota is whose turn it is. It outlasts a show, so that one which is often interrupted still gets round to everything.
type rota struct {
	game, interlude, slide int
	place                  map[string]int // by game
}

// programme gets each act of the show ready, off the frame loop, while the one before it plays.
// Each game has cuts and then its champions, and between two games come an interlude and a slide.
type programme struct {
	arcade *Arcade
	rota   *rota
	jobs   *background.Jobs
	coming []func() // each calls ready, now or later
	next   *act     // nil until it is ready
}

func newProgramme(arcade *Arcade, rota *rota) *programme {
	return &programme{arcade: arcade, rota: rota, jobs: background.NewJobs()}
}

func (p *programme) update() { p.jobs.Finish() }

// prepare starts on the next act.
func (p *programme) prepare() {
	p.next = nil
	if len(p.coming) == 0 {
		p.coming = []func(){p.findGame, p.findSlide, p.findInterlude}
	}
	find := p.coming[0]
	p.coming = p.coming[1:]
	find()
}

// ready takes an act, or nil where there is none to be had.
func (p *programme) ready(found *act) {
	p.next = found
	if found == nil && p.jobs.Context().Err() == nil {
		p.prepare()
	}
}

// findInterlude never comes up empty, so the show cannot run dry. The operator's message has every other turn.
func (p *programme) findInterlude() {
	a := p.arcade
	var all []func()
	today, has := todaysChallenge(a)
	if has {
		all = append(all, func() {
			p.findBoard(today, []string{today.difficulty}, func(today choice, here []wire.Entry) { p.ready(challengeAct(a, today, p.withVenue(today, here))) })
		})
	}
	contest, running := runningTournament(a)
	if running {
		all = append(all, func() {
			p.ready(championsAct(a, contest.choice.game, a.Showable(contest.Name), contest.invitation(), contest.Standings))
		})
	}
	if a.Credits.Price() > 0 {
		all = append(all, func() { p.ready(priceAct(a)) })
	}
	all = append(all, func() { p.ready(titleAct(a)) })
	turn := p.rota.interlude
	p.rota.interlude++
	message := a.Showable(a.Server.Status().Venue.Remote.Message)
	if message != "" && turn%2 == 0 {
		p.coming = append(p.coming, func() { p.ready(messageAct(a, message)) })
	}
	all[turn%len(all)]()
}

func (p *programme) findSlide() {
	if len(p.arcade.Slides) == 0 {
		p.ready(nil)
		return
	}
	load := p.arcade.Slides[p.rota.slide%len(p.arcade.Slides)]
	p.rota.slide++
	p.jobs.Go(func(ctx context.Context) func() {
		picture, err := load(ctx)
		return func() {
			if err != nil {
				p.arcade.Log.Warn("skipped a slide", "error", err)
				p.ready(nil)
				return
			}
			p.ready(slideAct(picture))
		}
	})
}

// findGame plans the next game's acts from the hardest board that anybody has played on.
func (p *programme) findGame() {
	offered := p.arcade.Offered()
	if len(offered) == 0 {
		p.ready(nil)
		return
	}
	game := offered[p.rota.game%len(offered)]
	p.rota.game++
	p.findBoard(quickChoice(p.arcade, game), []string{games.Hard, games.Normal, games.Easy}, func(chosen choice, here []wire.Entry) {
		var acts []func()
		filmed := min(len(here), filmedPlaces)
		for range min(filmed, cutsOfAGame) {
			place := p.rota.place[game.ID] % filmed
			p.rota.place[game.ID]++
			acts = append(acts, func() { p.findRun(game, here[place], place) })
		}
		if filmed == 0 {
			acts = append(acts, func() { p.findDemo(game) })
		}
		best := p.withVenue(chosen, here)
		if len(best) > 0 {
			board := chosen.fullTitle(p.arcade)
			if chosen.mode.Rush { // whose difficulties share the board
				board = chosen.title(p.arcade)
			}
			board = p.arcade.Text("attract.board", "Mode", board)
			acts = append(acts, func() { p.ready(championsAct(p.arcade, game, p.arcade.Text("attract.champions"), board, best)) })
		}
		p.coming = slices.Concat(acts, p.coming)
		p.ready(nil)
	})
}

func (p *programme) withVenue(chosen choice, here []wire.Entry) []wire.Entry {
	return bestOf(p.arcade.Server.Status().Venue.Boards[chosen.board()].AllTime, here)
}

// findBoard passes on the first of some difficulties that has a score here, or else the choice as it is.
// A disk that fails has no scores, and the show goes on.
func (p *programme) findBoard(chosen choice, difficulties []string, found func(choice, []wire.Entry)) {
	p.arcade.Disk.Do(func(ctx context.Context) func() {
		played := chosen
		for _, played.difficulty = range difficulties {
			top, err := p.arcade.Boards.Top(ctx, played.board())
			top = bestOf(top)
			if err == nil && len(top) > 0 {
				return func() { found(played, top) }
			}
		}
		return func() { found(chosen, nil) }
	})
}

// findRun makes a cut of a player's run. A bot stands in if that cannot be read.
func (p *programme) findRun(game *games.Game, entry wire.Entry, place int) {
	p.arcade.Disk.Do(func(ctx context.Context) func() {
		file, err := p.arcade.Boards.RunFile(ctx, entry.ID)
		decode := func(context.Context) (*run.Run, error) {
			if err != nil {
				return nil, err
			}
			return run.Decode(file)
		}
		return func() { p.findCut(game, &cut{player: entry, place: place}, decode, func() { p.findDemo(game) }) }
	})
}

func (p *programme) findDemo(game *games.Game) {
	header := demoChoice(p.arcade, game).header(run.NewID())
	play := func(ctx context.Context) (*run.Run, error) { return show.DemoRun(ctx, game, header, demoTicks) }
	p.findCut(game, &cut{}, play, func() { p.ready(nil) })
}

func (p *programme) findCut(game *games.Game, made *cut, source func(context.Context) (*run.Run, error), failed func()) {
	p.jobs.Go(func(ctx context.Context) func() {
		recorded, err := source(ctx)
		if err == nil {
			made.wound, err = show.FindCut(ctx, game, recorded, cutTicks)
		}
		return func() {
			if err != nil {
				p.arcade.Log.Debug("no cut", "game", game.ID, "id", made.player.ID, "error", err)
				failed()
				return
			}
			p.ready(&act{name: "act.cut", about: wish{game: game}, ticks: cutTicks, cut: made})
		}
	})
}

// cut is an exciting moment of a run.
type cut struct {
	player wire.Entry // zero for a bot
	place  int        // on the leaderboard, from 0
	wound  *show.Cut
	replay *show.Replay // once it is on
}

// open builds the view, which has to be done on the frame loop.
func (k *cut) open(arcade *Arcade, game *games.Game) (opened bool) {
	var err error
	k.replay, err = k.wound.Show(arcade.Canvas, replayOptions(arcade, game, k.wound.Header(), k.name(arcade)))
	if err != nil {
		arcade.Log.Error("a cut could not be shown", "game", game.ID, "error", err)
	}
	return err == nil
}

func (k *cut) name(arcade *Arcade) string {
	if k.player.ID == "" {
		return arcade.Text("name.demo")
	}
	return strangersName(arcade, k.player.Player)
}
