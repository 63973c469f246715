package hunt

import "marquee/games"

// seek plays a tick of a puzzle that is open.
func (g *Game) seek(in *games.Input, out *games.Events) {
	for _, move := range in.Moves {
		switch {
		case g.Phase != Seeking || g.Clock == 0:
		case move.Kind == Hint:
			g.hint(out)
		case move.Kind == Touch || move.Kind == Pick:
			g.touch(move, out)
		}
	}
	if g.Phase != Seeking {
		return
	}
	g.Dazed = max(g.Dazed-1, 0)
	g.burnFuse(out)
	g.sinceFind++
	if g.sinceFind >= stuckTicks && !g.Helped && (g.Round.Kind == Named || g.Round.Kind == Memory) {
		g.Helped = true
		out.Emit(games.Event{Kind: Revealed})
	}
	g.spend(drain(g.Round.Number))
	if g.Clock == 0 {
		out.Emit(games.Event{Kind: TimedOut})
	}
}

// spend takes from the clock, but leaves what will last through the grace.
func (g *Game) spend(amount int32) { g.Clock = max(g.Clock-amount, min(g.Clock, g.grace*evenDrain/4)) }

func (g *Game) burnFuse(out *games.Events) {
	if g.Multiplier == 1 {
		return
	}
	g.Fuse--
	if g.Fuse == 0 {
		g.Multiplier, g.Fuse = g.Multiplier-1, FuseTicks
		out.Emit(games.Event{Kind: Cooled})
	}
}

func (g *Game) hint(out *games.Events) {
	if g.Hints == 0 || g.Hinted != Nothing {
		return
	}
	p := g.Puzzle()
	for _, index := range p.Asks() {
		if !p.things[index].Found {
			g.Hints, g.Hinted = g.Hints-1, index
			out.Emit(games.Event{Kind: Pointed, A: index})
			return
		}
	}
}

func (g *Game) touch(move games.Move, out *games.Events) {
	things := g.Puzzle().Things()
	if g.Dazed > 0 || move.A < 0 || int(move.A) >= len(things) || things[move.A].Found {
		return
	}
	var allowance int32
	if move.Kind == Pick {
		allowance = steerTicks
	}
	switch role := things[move.A].Role; {
	case role == Answer:
		g.find(move.A, allowance, out)
	case role == Prize && g.Puzzle().OffersPrize():
		points := g.PrizeWorth()
		things[move.A].Found, g.Score, g.Fuse = true, g.Score+int64(points), FuseTicks+allowance
		g.feed(0, allowance)
		out.Emit(games.Event{Kind: PrizeFound, A: move.A, B: points})
	case role != Scenery:
		g.Multiplier, g.Dazed = 1, DazeTicks
		g.spend(missCost)
		out.Emit(games.Event{Kind: Missed, A: move.A})
	}
}

// PrizeWorth is what the prize would score now.
func (g *Game) PrizeWorth() int32 {
	if g.twist == daring {
		return 3 * prizePoints * g.Multiplier
	}
	return prizePoints * g.Multiplier
}

// feed adds to the clock, and gives back what it lost during a cursor's allowance.
func (g *Game) feed(ticks, allowance int32) {
	g.Clock = min(g.Clock+ticks*evenDrain+allowance*drain(g.Round.Number), FullClock)
}

func (g *Game) find(index, allowance int32, out *games.Events) {
	p := g.Puzzle()
	thing := &p.things[index]
	thing.Found = true
	if thing.Twin != Nothing {
		p.things[thing.Twin].Found = true
	}
	speed := max(speedTicks-max(g.sinceFind-allowance, 0), 0) / 3
	points := (findPoints + stagePoints*g.Round.Stage() + speed) * g.Multiplier
	if g.Hinted != Nothing && p.things[g.Hinted].Found {
		g.Hinted = Nothing
	} else {
		g.Multiplier = min(g.Multiplier+1, MostMultiplier)
	}
	g.Score, g.Fuse, g.sinceFind = g.Score+int64(points), FuseTicks+allowance, 0
	g.feed(kindTerms[g.Round.Kind].feed, allowance)
	out.Emit(games.Event{Kind: Found, A: index, B: points})
	if p.OffersPrize() {
		out.Emit(games.Event{Kind: Offered})
	}
	if p.Left() > 0 {
		return
	}
	g.enter(Cheering)
	if g.Turn == len(g.Round.Puzzles())-1 {
		g.clearRound(out)
	}
}

func (g *Game) clearRound(out *games.Events) {
	bonus := int64(secondPoints * g.Clock / (second * evenDrain))
	if g.Round.Kind == Chase {
		g.cleared = g.Round.Stage() + 1
		g.feed(catchTicks, 0)
		bonus += int64(hintPoints * g.Hints)
		if g.Round.Stage() == g.start.stage {
			bonus += g.start.bonus
		}
	}
	g.Score, g.Bonus = g.Score+bonus, bonus
	out.Emit(games.Event{Kind: Cleared})
}
