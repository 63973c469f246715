package shift

import (
	"slices"
	"testing"

	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
	"marquee/internal/testenv"
)

// until lets the solver play until something is so.
func (s *solver) until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for !done() {
		s.tick()
		if s.game.Clock > 10*60*second {
			t.Fatalf("%s never came", what)
		}
	}
}

// await plays some moves, and then does nothing until an event of some kind comes. It returns all the events on the way.
func await(t *testing.T, g *Game, kind int32, moves ...games.Move) (events games.Events) {
	t.Helper()
	for in, start := (games.Input{Moves: moves}), g.Clock; count(events, kind) == 0; in.Reset() {
		g.Play(&in, &events)
		if g.Clock > start+30*second {
			t.Fatalf("no event of kind %d came", kind)
		}
	}
	return events
}

func count(events games.Events, kind int32) (found int) {
	for _, event := range events {
		if event.Kind == kind {
			found++
		}
	}
	return found
}

func paid(events games.Events, reason Reason) bool {
	return slices.ContainsFunc(events, func(event games.Event) bool { return event.Kind == Paid && Reason(event.B) == reason })
}

// alone is a shift on a whole railway after its lesson, with no trains but those that a test sends.
func alone(name string) *Game {
	g := New(games.Setup{Difficulty: games.Easy})
	g.tour[0] = g.tour[slices.IndexFunc(g.tour, func(plan *network.Plan) bool { return plan.Name == name })]
	g.Clock = LessonTicks
	g.openRailway()
	g.beginSeason(Seasons - 1)
	const never = 1 << 30
	g.phaseEnds, g.timetable = never, timetable{due: never, clashDue: never, trains: 1}
	return g
}

// send announces a train, and sets the forks for it.
func (g *Game) send(kind Kind, route int) *Train {
	train := g.makeUp(kind, route)
	for _, post := range train.Route.Forks {
		g.Forks[post.ID].Way = post.Way
	}
	return &g.Trains[g.admit(&train)]
}

// crossing sends two trains that reach the mill's crossing together, and returns the move that holds the first.
func crossing(first, other Kind) (*Game, games.Move) {
	g := alone("mill")
	ways := g.Network.Junctions[0].Ways
	trains := [...]*Train{g.send(first, ways[0].First()), g.send(other, ways[1].First())}
	for _, train := range trains {
		train.At = train.Route.Junctions[0].At - 4*second*train.cruise
	}
	return g, games.Move{Kind: Wave, A: int32(trains[0].Route.Signals[0].ID)}
}

func TestTwoTrainsOnACrossingCostOneLifeAndTheStreak(t *testing.T) {
	g, _ := crossing(Local, Local)
	g.Streak = 9
	await(t, g, Crashed)
	if g.Lives != MostLives-1 || g.Multiplier() != 1 || g.Running() != 0 {
		t.Errorf("%d lives, ×%d, and trains %b run on", g.Lives, g.Multiplier(), g.Running())
	}
}

func TestASignalSavesACrashAndCostsThatTrainItsBonus(t *testing.T) {
	g, hold := crossing(Local, Express)
	express, local := await(t, g, Served, hold), await(t, g, Served)
	if g.Lives != MostLives || !paid(express, ForNonStop) || paid(local, ForNonStop) || g.Signals[hold.A].Red {
		t.Errorf("%d lives after %v and %v", g.Lives, express, local)
	}
}

func TestATrainLetGoJustBehindAnotherScoresAClosePass(t *testing.T) {
	for _, early := range []bool{false, true} {
		g, hold := crossing(Local, Express)
		events := await(t, g, Held, hold)
		for express := &g.Trains[1]; express.nose() < express.Route.Junctions[0].At; {
			g.Play(&games.Input{}, &events)
		}
		if early {
			g.Play(&games.Input{Moves: []games.Move{hold}}, &events)
		}
		events = slices.Concat(events, await(t, g, Served), await(t, g, Served))
		if paid(events, ForClosePass) != early || g.Lives != MostLives {
			t.Errorf("let go early, %t: %v", early, events)
		}
	}
}

func TestAGoodsTrainRunsThroughARedSignal(t *testing.T) {
	g, hold := crossing(Goods, Local)
	if count(await(t, g, Crashed, hold), Held) > 0 {
		t.Error("it was held")
	}
}

func TestOnlyASalutedRoyalTrainGivesALifeBack(t *testing.T) {
	for _, saluted := range []bool{false, true} {
		g, hold := crossing(Local, Royal)
		g.Lives = 1
		g.Trains[1].At += 3 * second * g.Trains[1].cruise
		var events games.Events
		if saluted {
			events = await(t, g, Held, hold)
		}
		events = slices.Concat(events, await(t, g, Served), await(t, g, Served))
		if paid(events, ForSalute) != saluted || (g.Lives == 2) != saluted || g.Trains[0].WasHeld {
			t.Errorf("saluted, %t: %d lives after %v", saluted, g.Lives, events)
		}
	}
}

func TestNoForkMovesUnderATrainButItRemembersAThrow(t *testing.T) {
	for _, name := range []string{"vale", "summit"} { // a switch, and the tunnel
		g := alone(name)
		id := g.send(Local, 0).Route.Forks[0].ID
		fork := &g.Forks[id]
		for !fork.Locked {
			g.Play(&games.Input{}, &games.Events{})
		}
		way, start := fork.Way, g.Clock
		events := await(t, g, Thrown, games.Move{Kind: Throw, A: int32(id)})
		if count(events, Deferred) != 1 || fork.Locked || fork.Way == way || g.Clock < start+second/2 || g.Network.Forks[id].IsTunnel() != (name == "summit") {
			t.Errorf("%s: it stands as %+v after %d ticks", name, fork, g.Clock-start)
		}
	}
}

func TestAWrongWayCostsALife(t *testing.T) {
	g := alone("vale")
	await(t, g, Strayed, games.Move{Kind: Throw, A: int32(g.send(Local, 0).Route.Forks[0].ID)})
	if g.Lives != MostLives-1 || g.Score != 0 {
		t.Errorf("%d lives and %d points", g.Lives, g.Score)
	}
}

func TestWagonsEmptyOnlyFromTheFront(t *testing.T) {
	g := alone("harbour")
	train := g.makeUp(Express, 0)
	inOrder := g.serves(train.Route, train)
	slices.Reverse(train.Wagons())
	if len(train.Wagons()) != 2 || !inOrder || g.serves(train.Route, train) {
		t.Errorf("the order of %v makes no difference", train.Wagons())
	}
}

func TestACrowdBoardsItsShuttleOrLeavesWithAStepOfTheMultiplier(t *testing.T) {
	for kind, want := range map[int32]int32{Boarded: 3, GaveUp: 2} {
		g := alone("vale")
		g.Streak = 2 * StreakStep
		shuttle := g.send(Shuttle, 0)
		g.gather(shuttle, &games.Events{})
		var moves []games.Move
		if kind == GaveUp {
			moves = append(moves, games.Move{Kind: Throw, A: int32(shuttle.Route.Forks[0].ID)})
		}
		events := await(t, g, kind, moves...)
		if g.Multiplier() != want || g.Lives != MostLives || paid(events, ForCrowd) != (kind == Boarded) {
			t.Errorf("×%d and %d lives after %v", g.Multiplier(), g.Lives, events)
		}
	}
}

func TestNothingIsLostInTheFirstTwentySecondsAndTheFirstTrainNeedsAThrow(t *testing.T) {
	for seed := range uint64(50) {
		g, events := New(games.Setup{Seed: seed, Difficulty: games.Easy}), games.Events{}
		for range LessonTicks {
			g.Play(&games.Input{}, &events)
		}
		if count(events, Strayed)+count(events, Crashed) > 0 || g.Trains[0].At < 0 || g.Trains[0].Speed > 0 || g.Trains[0].Next() != 0 {
			t.Errorf("seed %d: %v", seed, events)
		}
	}
}

// The player meddles with the signals, and so makes queues and crashes that the timetable never had.
func TestTrainsNeverOverlapWithoutCrashing(t *testing.T) {
	const overlap = 20 * games.One
	for seed := range uint64(testenv.Count(4, 60)) {
		s, random := newSolver(seed, ""), games.NewRand(seed, 5)
		for g := s.game; g.Railway < 8; g.Lives = MostLives {
			if random.Chance(1, second) {
				g.wave(random.Below(network.MaxSignals), &games.Events{})
			}
			s.tick()
			if g.Clock%8 == 0 && carsWithin(g, overlap) {
				t.Fatalf("seed %d: two cars overlap on %s at tick %d", seed, g.Network.Name, g.Clock)
			}
		}
	}
}

func carsWithin(g *Game, reach games.Fixed) bool {
	var places []games.Vec
	for index := range g.Running().All() {
		train := &g.Trains[index]
		for car := range train.count + 1 {
			pose, visible := train.Route.Pose(train.Car(car))
			if visible && slices.ContainsFunc(places, func(place games.Vec) bool { return place.Sub(pose.At).Within(reach) }) {
				return true
			}
			if visible {
				places = append(places, pose.At)
			}
		}
	}
	return false
}

func TestACrashIsShownInTimeToAct(t *testing.T) {
	for seed := range uint64(testenv.Count(20, 300)) {
		s := newSolver(seed, "")
		g := s.game
		for g.Railway < int32(seed%6) {
			s.tick()
		}
		s.ignoresSignals = true
		var shown, curable int32
		s.until(t, "a crash", func() bool {
			for _, danger := range s.forecast.Dangers(&g.Traffic) {
				signal, _ := g.Remedy(danger)
				shown++
				if signal != level.None {
					curable++
				}
			}
			return count(s.events, Crashed) > 0
		})
		if shown < 2*second || curable < second {
			t.Errorf("seed %d, on %s: it was shown for %d ticks, and its signal for %d", seed, g.Network.Name, shown, curable)
		}
	}
}

func TestSomethingIsBuiltOrBeginsAtLeastEveryThirtySecondsAndEveryKindOfTrainComes(t *testing.T) {
	s := newSolver(3, "")
	var last int32
	var kinds network.Set
	for g := s.game; g.Clock < 5*60*second; {
		for _, event := range s.tick() {
			if event.Kind == Built && event.A != 0 || event.Kind == Opened {
				last = g.Clock
			}
			if event.Kind == Announced {
				kinds |= network.Only(int(g.Trains[event.A].Kind))
			}
		}
		if g.Clock-last > 30*second {
			t.Fatalf("nothing is new from tick %d on", last)
		}
	}
	if kinds.Count() != int(Kinds) {
		t.Errorf("only the kinds %b came", kinds)
	}
}

func TestTheSeedVariesRailwaysColoursEntriesAndWorks(t *testing.T) {
	railways, colours, works := map[*network.Network]bool{}, map[[level.Coal]level.Colour]bool{}, map[[Seasons]network.Set]bool{}
	for seed := range uint64(40) {
		for g := New(games.Setup{Seed: seed, Difficulty: games.Easy}); g.Railway < 8; g.Railway++ {
			g.openRailway()
			railways[g.Network], colours[g.colours], works[g.Stages] = true, true, true
		}
	}
	if len(railways) != 8*int(network.Mirrors) || len(colours) < 100 || len(works) < 24 {
		t.Errorf("%d railways, %d sets of colours and %d orders of works", len(railways), len(colours), len(works))
	}
}

func TestEveryTwistChangesTheShift(t *testing.T) {
	scores := map[int64]string{}
	for _, twist := range append([]string{""}, Twists...) {
		s := newSolver(1, twist)
		s.serve(t, 100*second)
		other, alike := scores[s.game.Score]
		if alike {
			t.Errorf("%q plays like %q", twist, other)
		}
		scores[s.game.Score] = twist
	}
}

func TestAContinueStartsTheSameRailwayAgain(t *testing.T) {
	s := newSolver(1, "")
	g := s.game
	s.until(t, "a later season", func() bool { return g.Railway == 1 && g.Season == 2 })
	railway, score := g.Network, g.Score
	g.Lives = 0
	g.Revive(&games.Events{})
	if g.Network != railway || g.Season != 0 || g.Score != score || g.Lives != MostLives || g.Running() != 0 {
		t.Errorf("it goes on in season %d of %s, as %+v", g.Season, g.Network.Name, g.Standing())
	}
	s.serve(t, g.Clock+60*second)
}

func TestTheNoviceActsAtLeastEveryFourSeconds(t *testing.T) {
	var actions, ticks int32
	var events games.Events
	for seed := range uint64(testenv.Count(30, 1000)) {
		g := New(games.Setup{Seed: seed, Difficulty: games.Easy})
		var in games.Input
		for play := NewBot(g, games.Novice); g.Lives > 0; in.Reset() {
			play(&in)
			events = events[:0]
			g.Play(&in, &events)
			actions += int32(len(in.Moves))
		}
		ticks += g.Clock
	}
	t.Logf("an action every %d ticks", ticks/actions)
	if ticks > 4*second*actions {
		t.Error("that is too seldom")
	}
}
