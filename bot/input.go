package bot

import (
	"bytes"
	"errors"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// An input is what a user sent.
type input struct {
	text  string
	files []discord.Attachment
	// echoes is set where the same board may show twice, as in a message's text and its embed.
	echoes bool
	// ours is set for a message of our own, whose picture only shows what its text says.
	ours bool
}

// boards is what an input held, in bounded memory.
type boards struct {
	first puzzle.Position // the first that can be read
	list
	rules  []puzzle.RuleName // of the option, for every board
	paired bool              // first was made of a puzzle and an attempt
	fault  *fault            // the first that cannot be read, or why there is no board
	echoes bool
}

// A fault is an error and the text that it was found in.
type fault struct {
	err  *parse.Error
	text string
}

func single(p puzzle.Position) (found boards) {
	found.take(p)
	return found
}

func (found *boards) readText(text []byte) {
	for read, err := range parse.Positions(bytes.NewReader(text)) {
		if unreadable, ok := errors.AsType[*parse.Error](err); ok {
			found.addFault(unreadable, text)
		} else {
			found.take(read.Position)
		}
	}
}

// take adds a board. Right after the first, it may be the attempt at that puzzle, or the puzzle of that attempt.
func (found *boards) take(p puzzle.Position) {
	followsFirst := found.Count == found.First
	p.Rules = p.With(found.rules...)
	var borrowed bool
	if found.First > 0 && followsFirst {
		borrowed = borrowRules(&p, &found.first)
		borrowRules(&found.first, &p)
	}
	switch {
	case found.First == 0:
		found.Count++
		found.first, found.First = p, found.Count
	case found.echoes && p.Digits == found.first.Digits:
	case borrowed && differing(&found.first, &p).Empty(), followsFirst && isAttempt(&p, &found.first):
		p.TakeGivens(&found.first)
		found.first, found.paired = p, true
	case followsFirst && !found.paired && isAttempt(&found.first, &p):
		found.first.TakeGivens(&p)
		found.paired = true
	default:
		found.add(listedBoard{Position: p})
	}
}

// borrowRules gives a plain board the rules of a puzzle that it is an attempt at, or nearly. That puzzle may have no givens at all.
func borrowRules(attempt, at *puzzle.Position) bool {
	lacksRules := attempt.Plain() && !at.Plain() && attempt.Size == at.Size
	if !lacksRules || differing(at, attempt).Len() > mostMisreadGivens {
		return false
	}
	attempt.Rules = at.Rules
	return true
}

// isAttempt is false of a solution: beside its puzzle, that is a board of its own, with nothing to mend.
func isAttempt(attempt, at *puzzle.Position) bool {
	if !attempt.Continues(at) {
		return false
	}
	glance := report.Glance(*attempt)
	return glance.Outcome() != report.Solved
}

// note says so if two boards became one.
func (found *boards) note(req request) string {
	if !found.paired {
		return ""
	}
	return req.Say(msg.NoteAttempt)
}

func (found *boards) addFault(err *parse.Error, text []byte) {
	if found.fault == nil || weightOf(err) > weightOf(found.fault.err) {
		readable, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), text) // UTF-16 can be fixed in a text box too
		found.fault = &fault{err, string(readable)}
	}
	if weightOf(err) == brokenBoard {
		found.add(listedBoard{err: err})
	}
}

// A weight ranks the errors of a message's parts: beside a file with a board,
// the words "check this" are no fault at all.
type weight int

const (
	nothing weight = iota
	onlyWords
	unusable
	brokenBoard
)

// With fewer cells than this, the digits are those of ordinary words.
const fewestCellsOfABoard = 20

func weightOf(err *parse.Error) weight {
	switch {
	case err.Cause == parse.Empty:
		return nothing
	case err.Cause == parse.NoBoard && err.Detail == "", err.Cause == parse.TooFewCells && err.Count < fewestCellsOfABoard:
		return onlyWords
	case err.Line == 0 && err.Detail != "": // a picture: beside a board, it may be of anything
		return unusable
	case err.Cause == parse.NotText, err.Cause == parse.LinkNeedsFetch, err.Cause == parse.TooLarge && err.Line == 0:
		return unusable
	}
	return brokenBoard
}
