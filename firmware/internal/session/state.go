package session

// State is where a game stands in its life.
//
//	Queued -> Loading -> Paying -+-> Playing -> Finishing -> Ended -> Named -> Ranked
//	                   Resuming -+                  |
//	                                                +-> Unsaved
//
// A Rush whose player is out goes from Playing to Down. From there it goes on to Finishing,
// or by Continuing and Continued back to Playing.
//
// A game may leave that path before it is over. From Queued or Loading, where nothing has been paid,
// it becomes Cancelled. From any later state it becomes Suspended, Abandoned or Refunded,
// or Cancelled if the store turns out not to have taken it.
type State int

// The states.
const (
	Queued     State = iota // waits for an opponent at another cabinet
	Loading                 // a new game's rules are being built
	Paying                  // the store is taking the price and the run, in one step
	Resuming                // a save is being played up to its last tick
	Playing                 // takes input, and is written once a second
	Down                    // waits for Continue or Decline, and its score is safe
	Continuing              // the store is taking the price and the move, in one step
	Continued               // has been paid for: the next Step plays that move
	Finishing               // is over, and its score is on the way to the store
	Ended                   // has its score on disk; a ranked one waits for a name
	Named                   // has its name on the way to the store, which is tried until it works
	Ranked                  // stands on its board, and in the outbox

	Unsaved   // is over, but the store did not take the score
	Suspended // is a save, which can be resumed for nothing
	Abandoned // was given up, and its price stays spent
	Refunded  // broke through no fault of the player's, who has the price back
	Cancelled // never began, and cost nothing
)

var stateNames = [...]string{
	Queued: "queued", Loading: "loading", Paying: "paying", Resuming: "resuming", Playing: "playing",
	Down: "down", Continuing: "continuing", Continued: "continued",
	Finishing: "finishing", Ended: "ended", Named: "named", Ranked: "ranked",
	Unsaved: "unsaved", Suspended: "suspended", Abandoned: "abandoned", Refunded: "refunded", Cancelled: "cancelled",
}

func (s State) String() string { return stateNames[s] }

// Over reports whether the game was played to its end, and so has a result.
func (s State) Over() bool {
	return s == Finishing || s == Ended || s == Named || s == Ranked || s == Unsaved
}

// Stopped reports whether the game has been taken out of play before its end.
func (s State) Stopped() bool {
	return s == Suspended || s == Abandoned || s == Refunded || s == Cancelled
}

// unpaid reports whether the store has yet to hear of the game.
func (s State) unpaid() bool { return s == Queued || s == Loading }

// inPlay reports whether the store has the run in play, or will once its queue is done.
func (s State) inPlay() bool { return s >= Paying && s <= Continued }
