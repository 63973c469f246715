package search

import "marquee/internal/trax/board"

// verdict scores a position that the last turn has won, for the player who would move next.
func (s *Searcher) verdict(ply int) (score int, over bool) {
	winner, won := s.board.Winner()
	switch {
	case !won:
		return 0, false
	case winner == s.board.Mover():
		return win - ply, true
	}
	return ply - win, true
}

// decided is verdict that also sees a win in one for the mover.
func (s *Searcher) decided(ply int) (score int, over bool) {
	if score, over = s.verdict(ply); over {
		return score, true
	}
	return win - ply - 1, s.threat(s.board.Mover()) != 0
}

// reply scores the move just made at ply, which had that rank among its siblings. All but the first are
// expected to fail, which a null window shows cheaply, and late quiet ones more cheaply still.
func (s *Searcher) reply(depth, ply, alpha, beta, rank int, mayReduce bool) int {
	if score, over := s.decided(ply + 1); over {
		return -score
	}
	threat := s.threat(s.board.Mover().Other())
	depth--
	if rank == 0 || depth <= 0 {
		return -s.search(depth, ply+1, -beta, -alpha, threat)
	}
	if mayReduce && threat == 0 && depth >= 2 && rank >= lateMove {
		reduced := depth - 1
		if rank >= veryLateMove && depth >= 3 {
			reduced--
		}
		if score := -s.search(reduced, ply+1, -alpha-1, -alpha, 0); score <= alpha {
			return score
		}
	}
	score := -s.search(depth, ply+1, -alpha-1, -alpha, threat)
	if score > alpha && score < beta {
		score = -s.search(depth, ply+1, -beta, -alpha, threat)
	}
	return score
}

// search scores an undecided position for the mover. Threat is the opponent's winning move, if there is one.
func (s *Searcher) search(depth, ply, alpha, beta int, threat board.Move) int {
	switch {
	case s.outOfBudget() || ply >= maxPly:
		return 0
	case depth <= 0:
		return s.quiesce(s.level.Attacks, ply, alpha, beta, threat)
	}
	hash := s.board.Hash()
	first, score, settled := s.table.probe(hash, depth, ply, alpha, beta)
	if settled {
		return score
	}
	if threat == 0 && s.passHolds(depth, ply, alpha, beta) {
		return beta
	}
	best, score := s.searchMoves(depth, ply, alpha, beta, first, threat)
	if !s.stopped {
		s.table.store(hash, best, score, depth, ply, alpha, beta)
	}
	return score
}

// passHolds reports whether the mover stands so well that even passing would reach beta.
// It is not trusted once a small board fills up, where having to move can lose.
func (s *Searcher) passHolds(depth, ply, alpha, beta int) bool {
	b := s.board
	span := b.Variant().Span()
	if depth < 2 || beta-alpha > 1 || abs(beta) > sureWin || b.TileCount() > span*span/2 || s.weights.evaluate(b) < beta {
		return false
	}
	b.Pass()
	defer b.Pass()
	return -s.search(depth-1-passReduction, ply+1, -beta, 1-beta, 0) >= beta
}

func (s *Searcher) searchMoves(depth, ply, alpha, beta int, first, threat board.Move) (best board.Move, bestScore int) {
	b := s.board
	s.moves[ply] = b.AppendMoves(s.moves[ply][:0])
	moves, rank := s.moves[ply], 0
	s.order.arrange(moves, b.Mover(), ply, first)
	bestScore = -infinity
	for _, m := range moves {
		if !s.play(m) {
			continue
		}
		score := ply + 2 - win
		if threat == 0 || !s.stillLoses(threat) {
			score = s.reply(depth, ply, alpha, beta, rank, threat == 0)
			rank++
		}
		b.Undo()
		if score > bestScore {
			best, bestScore, alpha = m, score, max(alpha, score)
		}
		if score >= beta || s.stopped {
			s.order.reward(m, b.Mover(), ply, depth)
			break
		}
	}
	if best == 0 {
		return 0, 0 // no legal move: a draw
	}
	return best, bestScore
}

// stillLoses reports whether the move just made has left the opponent's threat standing.
func (s *Searcher) stillLoses(threat board.Move) bool {
	b := s.board
	_, won := b.Winner()
	return !won && b.Fits(threat) && s.wins(b.Mover(), threat)
}

// quiesce extends the search past its depth along forcing lines: the mover must answer a threat,
// and may otherwise stand pat or make one of the attacks that are left.
func (s *Searcher) quiesce(attacks, ply, alpha, beta int, threat board.Move) int {
	if threat != 0 && ply < maxPly && attacks >= 0 {
		return s.defend(attacks, ply, alpha, beta, threat)
	}
	b := s.board
	best := s.weights.evaluate(b)
	if best >= beta || attacks <= 0 || ply >= maxPly || s.outOfBudget() {
		return best
	}
	attacker := b.Mover()
	s.moves[ply] = s.appendAttacks(s.moves[ply][:0])
	for _, m := range s.moves[ply] {
		if !s.play(m) {
			continue
		}
		if score, over := s.verdict(ply + 1); over {
			best = max(best, -score)
		} else if made := s.threat(attacker); made != 0 && s.threat(attacker.Other()) == 0 {
			best = max(best, -s.quiesce(attacks-1, ply+1, -beta, -max(alpha, best), made))
		}
		b.Undo()
		if best >= beta {
			break
		}
	}
	return best
}

// defend answers a threat. It tries the moves near the threat, and the rest only if all of those lose.
func (s *Searcher) defend(attacks, ply, alpha, beta int, threat board.Move) int {
	b := s.board
	s.moves[ply] = b.AppendMoves(s.moves[ply][:0])
	near := bringNear(s.moves[ply], threat.Cell())
	defender, best := b.Mover(), ply+2-win
	for i, m := range s.moves[ply] {
		if best >= beta || i >= near && best > -sureWin {
			break
		}
		if !s.play(m) {
			continue
		}
		if !s.stillLoses(threat) {
			score, over := s.decided(ply + 1)
			if !over {
				score = s.afterDefence(attacks, ply+1, -beta, -max(alpha, best), s.threat(defender))
			}
			best = max(best, -score)
		}
		b.Undo()
	}
	return best
}

// afterDefence goes on with the attack. A defence that threatens in turn uses up an attack, so every line ends.
func (s *Searcher) afterDefence(attacks, ply, alpha, beta int, counter board.Move) int {
	if counter != 0 {
		attacks--
	}
	return s.quiesce(attacks, ply, alpha, beta, counter)
}
