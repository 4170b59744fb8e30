package sudoku

import (
	"context"
	"math/bits"
)

// A search guesses where inference stops, until it has as many solutions as are wanted.
type search struct {
	wanted, found int
	solutions     [2]Board
	guessesLeft   int
}

// quickGuesses is several times what the hardest known puzzles need.
const quickGuesses = 2000

// run returns whether the search came to an end before ctx did.
//
// On a sparse board, guesses that have nothing to do with a contradiction can
// multiply the work of finding it a millionfold. So a board that uses up its
// guesses goes to the learner, which is slower but never meets a dead end twice.
func (s *search) run(ctx context.Context, b *Board) bool {
	if !b.Valid() {
		return true
	}
	if ctx.Err() != nil {
		return false
	}
	var p position
	p.load(b)
	s.guessesLeft = quickGuesses
	s.explore(&p, allDigitBits)
	if s.guessesLeft >= 0 {
		return true
	}
	return s.learn(ctx, b)
}

func (s *search) explore(p *position, changed digitMask) {
	for {
		pairs, ok := p.infer(changed)
		if !ok {
			return
		}
		if p.open.empty() {
			p.write(&s.solutions[s.found])
			s.found++
			return
		}
		s.guessesLeft--
		if s.guessesLeft < 0 {
			return
		}
		c, d := p.busiestGuess(pairs)
		guess := *p
		guess.places[d] = guess.places[d].minus(peerBits[c])
		s.explore(&guess, 1<<d)
		if s.found == s.wanted || s.guessesLeft < 0 {
			return
		}
		p.places[d], changed = p.places[d].minus(cellBits[c]), 1<<d
	}
}

// busiestGuess picks, of the cells with two candidates, the one whose digits
// take most from its peers: either way, the guess then settles the most.
func (p *position) busiestGuess(pairs bitboard) (best Cell, digit int) {
	choices := pairs
	if pairs.empty() {
		choices = p.fewestCandidates()
	}
	var lastReach [81]uint32 // of each cell's previous digit
	var most uint32          // a score, and below it the cell, so that max needs no branch
	for d := range p.places {
		places := p.places[d]
		for c := range places.and(choices).cells().All() {
			removed := places.and(peerBits[c])
			reach := uint32(removed.len() + 2*removed.and(pairs).len()) // removing one of a pair settles a cell
			most = max(most, reach*lastReach[c]<<7|uint32(c))
			lastReach[c] = reach
		}
	}
	best = Cell(most & 127)
	return best, bits.TrailingZeros(p.digitsAt(best))
}

// fewestCandidates returns the open cells with three candidates, or else all open cells.
func (p *position) fewestCandidates() bitboard {
	var once, twice, thrice, more bitboard
	for _, places := range &p.places {
		more, thrice, twice, once = more.or(thrice.and(places)), thrice.or(twice.and(places)), twice.or(once.and(places)), once.or(places)
	}
	if triples := p.open.minus(more); !triples.empty() {
		return triples
	}
	return p.open
}
