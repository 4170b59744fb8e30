package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A board is one of the input's, or why one could not be read.
type board struct {
	intake.Board
	alone    bool // the input holds no other
	pictured bool
}

// A reporter appends what is to be said of a board, and tells whether the board passed.
type reporter func(ctx context.Context, text []byte, b *board) (more []byte, passed bool)

// A batch is the boards that one core works on at a time.
type batch struct {
	boards []board
	read   int64 // bytes of input so far
	text   []byte
	tally  intake.Tally
	done   chan struct{}
}

const batchSize = 128

// A stream reports on any number of boards with all cores, in input order and
// in steady memory: a fixed number of batches go round.
type stream struct {
	out     *output
	report  reporter
	boards  intake.Sequence
	source  io.Reader
	picture bool
	mayWait bool // the source is a pipe or a terminal

	free, ordered chan *batch
	filling       *batch
	read          int64
	count         int
	first         *puzzle.Position // the first readable board
}

// reportAll runs a command over its input, and returns the tally and the first readable board.
func reportAll(args []string, out *output, report reporter) (total intake.Tally, first *puzzle.Position, err error) {
	rules, err := parse.RuleList(out.ruleList)
	if unknown, ok := errors.AsType[*parse.RuleListError](err); ok {
		return total, nil, errors.New(out.UnknownRule(strconv.Quote(unknown.Word)))
	}
	source, size, err := openSource(args, out)
	if err != nil {
		return total, nil, err
	}
	defer source.Close()
	batches := 4 * runtime.GOMAXPROCS(0)
	s := &stream{out: out, report: report, source: source, mayWait: size < 0, free: make(chan *batch, batches), ordered: make(chan *batch, batches)}
	s.boards.Rules = s.boards.Rules.With(rules...)
	for range batches {
		s.free <- &batch{done: make(chan struct{}, 1)}
	}
	readErr := make(chan error, 1)
	go func() { readErr <- s.fill() }()
	bar := newProgress(size)
	defer bar.end()
	for b := range s.ordered {
		<-b.done
		to := os.Stdout
		if !out.json && b.boards[0].alone && b.boards[0].Err != nil {
			to = os.Stderr
		}
		bar.around(b.read, func() { _, err = to.Write(b.text) })
		if err != nil {
			return total, nil, err
		}
		total = intake.Tally{Valid: total.Valid + b.tally.Valid, Invalid: total.Invalid + b.tally.Invalid, Unreadable: total.Unreadable + b.tally.Unreadable}
		b.boards = b.boards[:0]
		s.free <- b
	}
	return total, s.first, <-readErr
}

func (s *stream) fill() error {
	defer close(s.ordered)
	defer s.flush()
	s.filling = <-s.free
	start := bufio.NewReader(s.source)
	s.source, s.picture = start, startsWithPicture(start)
	boards := parse.Positions(s)
	if s.picture {
		boards = readPicture(s)
	}
	for found, err := range boards {
		unreadable, ok := errors.AsType[*parse.Error](err)
		if err != nil && !ok {
			return err
		}
		s.add(&found, unreadable)
	}
	if s.count == 1 && len(s.filling.boards) == 1 {
		s.filling.boards[0].alone = true
	}
	return nil
}

// add keeps the latest board in the batch that is filling, since the next may be the puzzle that it is an attempt at.
func (s *stream) add(found *parse.Found, unreadable *parse.Error) {
	s.count++
	next := board{Board: intake.Board{Found: *found, Err: unreadable, Number: s.count}, pictured: s.picture}
	var previous *intake.Board
	if n := len(s.filling.boards); n > 0 {
		previous = &s.filling.boards[n-1].Board
	}
	s.boards.Next(&next.Board, previous)
	if len(s.filling.boards) == batchSize {
		s.flush()
	}
	s.filling.boards = append(s.filling.boards, next)
}

// Read hands over what has been read before waiting for more, so that a pipe
// gets each answer as its board arrives. In text, the first board must wait to
// learn whether it is alone.
func (s *stream) Read(p []byte) (int, error) {
	if s.mayWait && (s.count > 1 || s.out.json) {
		s.flush()
	}
	n, err := s.source.Read(p)
	s.read += int64(n)
	return n, err
}

func (s *stream) flush() {
	if b := s.filling; len(b.boards) > 0 {
		b.read = s.read
		first := slices.IndexFunc(b.boards, func(each board) bool { return each.Err == nil })
		if s.first == nil && first >= 0 {
			s.first = new(b.boards[first].Position)
		}
		go s.work(b)
		s.ordered <- b
		s.filling = <-s.free
	}
}

func (s *stream) work(b *batch) {
	b.text, b.tally = b.text[:0], intake.Tally{}
	var limit budget
	for i := range b.boards {
		each := &b.boards[i]
		if each.Err != nil {
			b.text = s.out.appendError(b.text, each)
			b.tally.Unreadable++
			continue
		}
		var passed bool
		b.text, passed = s.report(limit.forNext(), b.text, each)
		if passed {
			b.tally.Valid++
		} else {
			b.tally.Invalid++
		}
	}
	limit.end()
	b.done <- struct{}{}
}

// A budget lets quick boards share one timer, which costs a fifth as much as solving one.
type budget struct {
	ctx    context.Context
	cancel context.CancelFunc
	since  time.Time
}

func (b *budget) forNext() context.Context {
	const shared = 10 * time.Millisecond
	if b.ctx == nil || time.Since(b.since) > shared {
		b.end()
		b.ctx, b.cancel = withBudget()
		b.since = time.Now()
	}
	return b.ctx
}

func (b *budget) end() {
	if b.cancel != nil {
		b.cancel()
	}
}

// withBudget gives the work on one board about a thousand times what the worst known board needs.
func withBudget() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), 5*time.Second)
}

// exitFor returns nil, or the exit code for the worst that was found.
func exitFor(tally intake.Tally) error {
	switch {
	case tally.Unreadable > 0:
		return badInput
	case tally.Invalid > 0:
		return foundFault
	}
	return nil
}
