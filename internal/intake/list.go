package intake

const (
	// maxListed is how many boards after the first get a line of their own.
	maxListed = 10
	// mostWaiting is more boards than can be typed. So only a file's are judged while they are read.
	mostWaiting = 400
)

// A List is the further boards of a submission.
type List struct {
	Counts
	// Listed is complete once Settle has been called, and so is the Tally.
	Listed []Board

	waiting []Board
}

// Counts are a List's numbers. Custom IDs hold them, in this order.
type Counts struct {
	// Count is of all the boards, and First the number of the one that is shown: from 1, or 0 if there is none.
	Count, First int
	Tally        // of those that are not listed
}

// A Tally counts the verdicts on several boards.
type Tally struct{ Valid, Invalid, Unreadable int }

// Total is the number of boards.
func (t Tally) Total() int { return t.Valid + t.Invalid + t.Unreadable }

// Add appends a board as it is.
func (l *List) Add(b Board) {
	if len(l.waiting) == mostWaiting {
		l.Settle()
	}
	l.Count++
	b.Number = l.Count
	l.waiting = append(l.waiting, b)
}

// last returns the board that was added last, or nil.
func (l *List) last() *Board {
	if len(l.waiting) == 0 {
		return nil
	}
	return &l.waiting[len(l.waiting)-1]
}

// HasExtraRules reports whether judging some board costs more than its size does.
func (l *List) HasExtraRules() bool {
	isLight := func(b Board) bool { return b.Extra == nil }
	return !all(l.waiting, isLight) || !all(l.Listed, isLight)
}

// Settle lists the first boards, and judges and counts the rest.
func (l *List) Settle() {
	for _, b := range l.waiting {
		isFull := len(l.Listed) >= maxListed
		broken := isFull && b.Err == nil && len(b.Conflicts())+len(b.Breaches()) > 0
		switch {
		case !isFull, len(l.Listed) == maxListed && broken: // the one that the user is looking for
			l.Listed = append(l.Listed, b)
		case b.Err != nil:
			l.Unreadable++
		case broken:
			l.Invalid++
		default:
			l.Valid++
		}
	}
	l.waiting = l.waiting[:0]
}
