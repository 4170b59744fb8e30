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
	// failures counts the guesses at each cell that failed at once. Where one did, the next is likely to.
	failures [81]uint8
}

// quickGuesses is several times what the hardest known puzzles need.
const quickGuesses = 2000

// mostFailures is the count at which a cell's failures stop adding to its score, which they have then tripled.
const mostFailures = 6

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
	var guess position // declared inside the loop, it would go on the heap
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
		c, d := s.busiestGuess(p, pairs)
		guess = *p
		guess.places[d] = guess.places[d].minus(peerBits[c])
		left := s.guessesLeft
		s.explore(&guess, 1<<d)
		if s.guessesLeft == left {
			s.failures[c] = min(s.failures[c]+1, mostFailures)
		}
		if s.found == s.wanted || s.guessesLeft < 0 {
			return
		}
		p.places[d], changed = p.places[d].minus(cellBits[c]), 1<<d
	}
}

// busiestGuess picks, of the cells with two candidates, the one whose digits
// take most from its peers: either way, the guess then settles the most.
func (s *search) busiestGuess(p *position, pairs bitboard) (best Cell, digit int) {
	choices := pairs
	if pairs.empty() {
		choices = p.fewestCandidates()
	}
	var most int // a score, and below it the cell, so that max needs no branch
	for c := range choices.cells().All() {
		digits, near := p.digitsAt(c), peerBits[c].and(p.open)
		first, last := p.places[bits.TrailingZeros(digits)].and(near), p.places[bits.Len(digits)-1].and(near)
		// A pair counts thrice: removing one of its digits settles a cell.
		score := (first.len() + 2*first.and(pairs).len()) * (last.len() + 2*last.and(pairs).len()) * int(mostFailures/2+s.failures[c])
		most = max(most, score<<7|int(c))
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
