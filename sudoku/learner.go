package sudoku

import (
	"context"
	"slices"
)

// The learner is a small clause-learning solver (CDCL), for the rare board that stalls the search.

// A claim says that a cell holds a digit or, with its lowest bit set, that it does not.
type claim uint16

const claims = 2 * 81 * 9

func claimOf(c Cell, d Digit) claim { return 2 * (claim(c)*9 + claim(d-1)) }

func (c claim) not() claim   { return c ^ 1 }
func (c claim) topic() int   { return int(c / 2) }
func (c claim) cell() Cell   { return Cell(c / 18) }
func (c claim) digit() Digit { return Digit(c/2%9 + 1) }

// A clause has at least one true claim. Its first two are watched: it needs no look until one of them fails.
type clause []claim

type learner struct {
	holds    [claims]bool
	watchers [claims][]clause
	trail    []claim // what holds, in order
	followed int     // how much of the trail has had its consequences drawn
	guesses  []int   // where on the trail each guess stands

	// By topic: after how many guesses it was settled, by what, and how often it has figured in recent dead ends.
	depth    [claims / 2]int
	reason   [claims / 2]clause
	rivals   [claims / 2][2]claim // room for the reason "not both"
	activity [claims / 2]float64
	bump     float64
}

// learn does the whole search anew, and returns whether it ended before ctx did.
func (s *search) learn(ctx context.Context, b *Board) bool {
	const restartEvery = 64 // dead ends
	l := newLearner(b)
	*s = search{wanted: s.wanted}
	for deadEnds := 0; ; {
		broken := l.follow()
		if broken == nil {
			if l.guess() {
				continue
			}
			s.solutions[s.found], broken = l.solution()
			s.found++
			if s.found == s.wanted {
				return true
			}
		}
		if len(l.guesses) == 0 {
			return true
		}
		l.learnFrom(broken)
		deadEnds++
		if deadEnds%restartEvery == 0 {
			l.backTo(0)
			if ctx.Err() != nil {
				return false
			}
		}
	}
}

func newLearner(b *Board) *learner {
	l := &learner{bump: 1}
	for c := range Cell(81) {
		var someDigit clause
		for d := range AllDigits.All() {
			someDigit = append(someDigit, claimOf(c, d))
		}
		l.watch(someDigit)
		if b[c] != Blank {
			l.settle(claimOf(c, b[c]), nil)
		}
	}
	for u := range UnitCount {
		for d := range AllDigits.All() {
			var somePlace clause
			for c := range u.Cells().All() {
				somePlace = append(somePlace, claimOf(c, d))
			}
			l.watch(somePlace)
		}
	}
	return l
}

func (l *learner) watch(c clause) {
	l.watchers[c[0]], l.watchers[c[1]] = append(l.watchers[c[0]], c), append(l.watchers[c[1]], c)
}

func (l *learner) settle(c claim, reason clause) {
	l.holds[c], l.depth[c.topic()], l.reason[c.topic()] = true, len(l.guesses), reason
	l.trail = append(l.trail, c)
}

// follow draws every consequence, and returns a clause that has failed, or nil.
func (l *learner) follow() (broken clause) {
	for ; broken == nil && l.followed < len(l.trail); l.followed++ {
		c := l.trail[l.followed]
		if c&1 == 0 {
			broken = l.denyRivals(c)
		}
		if broken == nil {
			broken = l.visitWatchers(c.not())
		}
	}
	return broken
}

// denyRivals rules out the cell's other digits, and the digit in the cell's peers.
func (l *learner) denyRivals(c claim) (broken clause) {
	deny := func(rival claim) {
		if l.holds[rival] {
			broken = clause{rival.not(), c.not()}
		} else if !l.holds[rival.not()] {
			l.rivals[rival.topic()] = [2]claim{rival.not(), c.not()}
			l.settle(rival.not(), l.rivals[rival.topic()][:])
		}
	}
	for d := range (AllDigits &^ DigitsOf(c.digit())).All() {
		deny(claimOf(c.cell(), d))
	}
	for peer := range c.cell().Peers().All() {
		deny(claimOf(peer, c.digit()))
	}
	return broken
}

func (l *learner) visitWatchers(failed claim) (broken clause) {
	l.watchers[failed] = slices.DeleteFunc(l.watchers[failed], func(c clause) bool {
		if c[0] == failed {
			c[0], c[1] = c[1], c[0]
		}
		if broken != nil || l.holds[c[0]] {
			return false
		}
		for i := 2; i < len(c); i++ {
			if !l.holds[c[i].not()] {
				c[1], c[i] = c[i], c[1]
				l.watchers[c[1]] = append(l.watchers[c[1]], c)
				return true
			}
		}
		if l.holds[c[0].not()] {
			broken = c
		} else {
			l.settle(c[0], c)
		}
		return false
	})
	return broken
}

// guess places the open candidate that has figured most in dead ends, and reports whether there was one.
func (l *learner) guess() bool {
	best, most := claim(0), -1.0
	for c := claim(0); c < claims; c += 2 {
		if !l.holds[c] && !l.holds[c.not()] && l.activity[c.topic()] > most {
			best, most = c, l.activity[c.topic()]
		}
	}
	if most >= 0 {
		l.guesses = append(l.guesses, len(l.trail))
		l.settle(best, nil)
	}
	return most >= 0
}

// solution returns the full board, and the clause that any other must meet: one of the guesses is wrong.
func (l *learner) solution() (b Board, another clause) {
	for _, c := range l.trail {
		if c&1 == 0 {
			b[c.cell()] = c.digit()
		}
	}
	for _, at := range l.guesses {
		another = append(another, l.trail[at].not())
	}
	return b, another
}

// learnFrom traces a failed clause back to a single claim since the last guess,
// records why that claim cannot hold, and jumps back to where that first matters.
func (l *learner) learnFrom(broken clause) {
	var seen [claims / 2]bool
	lesson, pending, at := clause{0}, 0, len(l.trail)
	for reason := broken; ; reason = l.reason[l.trail[at].topic()] {
		for _, c := range reason {
			if topic := c.topic(); !seen[topic] && l.depth[topic] > 0 {
				seen[topic] = true
				l.activity[topic] += l.bump
				if l.depth[topic] == len(l.guesses) {
					pending++
				} else {
					lesson = append(lesson, c)
				}
			}
		}
		at--
		for !seen[l.trail[at].topic()] {
			at--
		}
		pending--
		if pending == 0 {
			break
		}
	}
	lesson[0] = l.trail[at].not()
	slices.SortFunc(lesson[1:], func(a, b claim) int { return l.depth[b.topic()] - l.depth[a.topic()] })
	if len(lesson) == 1 {
		l.backTo(0)
	} else {
		l.backTo(l.depth[lesson[1].topic()])
		l.watch(lesson)
	}
	l.settle(lesson[0], lesson)
	l.favourRecent()
}

func (l *learner) favourRecent() {
	const growth, rescaleAbove = 1.05, 1e100
	l.bump *= growth
	if l.bump > rescaleAbove {
		for topic := range l.activity {
			l.activity[topic] /= l.bump
		}
		l.bump = 1
	}
}

// backTo undoes all but the first guesses.
func (l *learner) backTo(guesses int) {
	if guesses < len(l.guesses) {
		end := l.guesses[guesses]
		for _, c := range l.trail[end:] {
			l.holds[c] = false
		}
		l.trail, l.followed, l.guesses = l.trail[:end], end, l.guesses[:guesses]
	}
}
