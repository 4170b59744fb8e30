package puzzle

// Where the search guesses next: where there is the most blame for the fewest options.

// blame is how much each cell and digit has had to do with contradictions.
type blame struct {
	cells  [maxCells]float64
	digits [MaxSize + 1]float64
	// guesses is the blame of all failed guesses together, of which digits are shares.
	guesses float64
	// penalty is what the next contradiction adds.
	penalty float64
}

const (
	// penaltyGrowth makes recent contradictions count for more than old ones.
	penaltyGrowth = 1.001
	// largestPenalty keeps blame far from overflowing.
	largestPenalty = 1e100
	// digitBias is how strongly a digit that was behind every failed guess would be preferred.
	digitBias = 30
)

func newBlame() blame {
	b := blame{guesses: 1, penalty: 1}
	for c := range b.cells {
		b.cells[c] = 1
	}
	return b
}

// accuse shares the blame for a contradiction among some cells.
func (b *blame) accuse(cells ...Cell) {
	share := b.penalty / float64(len(cells))
	for _, c := range cells {
		b.cells[c] += share
	}
}

// accuseGuess blames a failed guess's cell, and also its digit if a house was left without room for one.
func (b *blame) accuseGuess(g guess, houseFailed bool) {
	b.cells[g.cell] += b.penalty
	b.guesses += b.penalty
	if houseFailed {
		b.digits[g.digit.lowest()] += b.penalty
	}
	b.penalty *= penaltyGrowth
	if b.penalty > largestPenalty {
		for c := range b.cells {
			b.cells[c] /= b.penalty
		}
		for d := range b.digits {
			b.digits[d] /= b.penalty
		}
		b.guesses, b.penalty = b.guesses/b.penalty, 1
	}
}

// chooseGuess returns the most promising guess, or false if every cell is settled.
func (s *solver) chooseGuess() (best guess, open bool) {
	var weights [MaxSize + 1]float64
	for d, share := range s.blame.digits[:s.size+1] {
		weights[d] = 1 + digitBias*share/s.blame.guesses
	}
	var bestScore float64
	consider := func(c Cell, digits Digits, options int) {
		heaviest := digits.lowest()
		for rest := digits & (digits - 1); rest != 0; rest &= rest - 1 {
			if weights[rest.lowest()] > weights[heaviest] {
				heaviest = rest.lowest()
			}
		}
		if score := s.blame.cells[c] * weights[heaviest] / float64(options); !open || score > bestScore {
			best, bestScore, open = guess{cell: c, digit: 1 << heaviest}, score, true
		}
	}
	for _, c := range s.cells {
		if !s.now[c].settled() {
			consider(c, s.now[c], s.now[c].Len())
		}
	}
	if !open || s.now[best.cell].Len() == 2 {
		return best, open
	}
	for _, house := range s.houseLists {
		pairs := s.digitsWithTwoPlaces(house)
		for _, c := range house {
			if s.now[c]&pairs != 0 {
				consider(c, s.now[c]&pairs, 2)
			}
		}
	}
	return best, open
}

func (s *solver) digitsWithTwoPlaces(cells []Cell) Digits {
	var once, twice, thrice Digits
	for _, c := range cells {
		once, twice, thrice = once|s.now[c], twice|once&s.now[c], thrice|twice&s.now[c]
	}
	return twice &^ thrice
}
