package hunt

import "marquee/games"

// limits are those of the person that a bot stands for. Times are in ticks.
type limits struct {
	reaction int32 // from a change on the screen to the first look
	look     int32 // at one thing
	reach    int32 // from seeing a thing to touching it
	overlook int   // per cent of looks at an answer that do not see it
	mistake  int   // per thousand looks at a decoy that take it for an answer
	slip     int   // per cent of touches that land on another thing
	greedy   bool  // leaves the last answer until it has the prize, while the clock is over half full
}

var skills = map[games.Skill]limits{
	games.Novice: {reaction: 24, look: 14, reach: 24, overlook: 20, mistake: 5, slip: 3},
	games.Expert: {reaction: 12, look: 8, reach: 16, overlook: 8, mistake: 1, slip: 1, greedy: true},
}

// effort is how long a look takes in each kind of round, in per cent. One known picture is quick to rule out, and comparing is slow.
var effort = [Kinds]int32{
	Shown: 100, Differences: 330, Odd: 85, Shared: 380, Named: 120, Swarm: 60, Silhouette: 135, Memory: 110, Backlit: 150, Chase: 75,
}

// roamingEffort is the per cent more for a thing that moves.
const roamingEffort = 15

// Seeker searches as a person does: it looks at one thing after another, in no order, and knows nothing of a thing until then.
type Seeker struct {
	limits
	game   *Game
	random games.Rand

	order  [MostThings]int32
	unseen []int32
	busy   int32 // hundredths of a tick until it has looked or reached
	aim    int32 // the thing that its hand goes to
}

// NewSeeker makes a bot's eyes and hand.
func NewSeeker(game *Game, skill games.Skill) *Seeker {
	s := &Seeker{limits: skills[skill], game: game, random: games.NewRand(game.Seed, 1)}
	s.startOver()
	return s
}

// NewBot plays by touch.
func NewBot(game *Game, skill games.Skill) func(*games.Input) {
	seeker := NewSeeker(game, skill)
	return func(in *games.Input) {
		move, made := seeker.Decide()
		if made {
			in.Add(move)
		}
	}
}

func (s *Seeker) startOver() { s.unseen, s.aim, s.busy = nil, Nothing, 100*s.reaction }

// Decide lets a tick pass, and returns the move that is then made, if any.
func (s *Seeker) Decide() (move games.Move, made bool) {
	const desperate = 4 * second
	g := s.game
	if g.Phase != Seeking || g.Dazed > 0 {
		s.startOver()
		return move, false
	}
	s.busy -= 100
	switch {
	case s.busy > 0:
	case s.aim != Nothing:
		move = games.Move{Kind: Touch, A: s.aim}
		if s.random.Chance(s.slip, 100) {
			move.A = int32(s.random.Below(g.Puzzle().count))
		}
		s.startOver()
		return move, true
	case g.Hinted != Nothing:
		s.aim, s.busy = g.Hinted, 100*(s.reaction+s.reach)
	case g.Hints > 0 && g.TicksLeft() < desperate:
		s.busy = 100 * s.reach
		return games.Move{Kind: Hint}, true
	default:
		s.lookAtNext()
	}
	return move, false
}

func (s *Seeker) lookAtNext() {
	p := s.game.Puzzle()
	if len(s.unseen) == 0 {
		s.unseen = s.order[:p.count]
		for i := range s.unseen {
			s.unseen[i] = int32(i)
		}
		games.Shuffle(&s.random, s.unseen)
	}
	index := s.unseen[0]
	s.unseen = s.unseen[1:]
	thing := &p.things[index]
	if thing.Found || thing.Role == Scenery {
		return
	}
	took := s.look * effort[s.game.Round.Kind]
	if thing.Swing != 0 || p.Spin != 0 {
		took += took * roamingEffort / 100
	}
	s.busy += took
	if s.wants(thing) {
		s.aim, s.busy = index, s.busy+100*s.reach
	}
}

func (s *Seeker) wants(thing *Thing) bool {
	p := s.game.Puzzle()
	switch {
	case thing.Role == Decoy || thing.Role == Prize && !p.OffersPrize():
		return s.random.Chance(s.mistake, 1000)
	case thing.Role == Answer && s.greedy && p.OffersPrize() && s.game.Clock > FullClock/2:
		return false
	}
	return !s.random.Chance(s.overlook, 100)
}
