package games

// Mode is one way to play a game.
type Mode struct {
	ID      string
	Players int // people, 1 or 2
	Options []Option

	// Version is that of the mode's rules, where it is not the game's. Each version has its own leaderboards.
	Version int

	// Earlier holds the mode as it was in each released version before this one, oldest first and
	// with its Version. It only grows: stored runs are played and judged by their own version.
	Earlier []Mode

	// New starts this version of the mode, where Game.New does not.
	New func(Setup) (Rules, error)

	// MaxTicks is the greatest length: the rules are over by then. Every ranked
	// mode has one; a mode without is for free play only.
	MaxTicks int

	// Twists are the ids of the ways in which a daily challenge may differ; see Setup.Twist.
	Twists []string

	// Rush is for rules that package rush runs: they take Continue and Retire, and all difficulties share one leaderboard.
	Rush bool

	Ranked    bool
	Team      bool // its two players share seat 0's score, and give it one name
	Computer  bool // Game.Think plays seat 1
	Countdown bool // play starts, and goes on after a pause, with a countdown
	Forfeit   bool // leaving sends a Resign move, where other modes keep a save
	Even      bool // people play each other alone, so the difficulty changes nothing and is not offered
	Online    bool // may also be played between two cabinets; see Setup.Online
	Daily     bool // also offered as a daily challenge, with one seed for every cabinet
}

// Duel reports whether two people play against each other.
func (m Mode) Duel() bool { return m.Players == 2 && !m.Team }

// TwistOf returns the twist of the daily challenge that has a seed, if the mode has any.
func (m Mode) TwistOf(seed uint64) string {
	if len(m.Twists) == 0 {
		return ""
	}
	return m.Twists[seed%uint64(len(m.Twists))]
}

// Option is a choice in a mode's set-up.
type Option struct {
	ID     string
	Values []string // the first is the default; none means that Content is required
	Scored bool     // each value has its own leaderboard
	Custom bool     // the game's Content is offered after Values
}
