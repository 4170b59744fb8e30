package ui

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Refusal is an error that the user can mend.
type Refusal struct {
	Post  discord.Post
	Cause parse.Cause // if a board could not be read
	// Board, if set, is what the user should mend. Whoever took it from them adds the means.
	Board *puzzle.Position
}

func (*Refusal) Error() string { return "refused" }

// Refuse returns the refusal that is one sentence.
func (req Request) Refuse(key msg.Key, args ...explain.Args) *Refusal {
	return &Refusal{Post: discord.Post{Content: req.Say(key, args...)}}
}

// Unreadable quotes the line at fault, unless the draft below it is that one line.
func (req Request) Unreadable(err *parse.Error, typed string) string {
	typed = strings.TrimSpace(typed)
	shownAsDraft := !strings.Contains(typed, "\n") && CanBeDraft(typed) && discord.Length(typed) <= discord.MaxTextBox
	if err.Excerpt == "" || shownAsDraft {
		return req.Language.Unreadable(err, InlineCode)
	}
	return Lines(req.Language.Unreadable(err, InlineCode), req.Language.Line(err), CodeBlock(err.Excerpt))
}

// SmallRow begins with a row of each smaller size.
const SmallRow = "31.2.5.7"

// WhyNotMoved explains an error that is the player's, or returns "".
func WhyNotMoved(req Request, err error, rules *puzzle.Rules) string {
	size := rules.Size
	board := explain.Args{"size": Dimensions(size), "side": strconv.Itoa(int(size))}
	if bad, ok := errors.AsType[*intake.MoveError](err); ok {
		quoted := explain.Args{"text": InlineCode(cmp.Or(OneLine(bad.Text), "…"))}
		switch {
		case size == puzzle.ClassicSize && rules.Symbols == "":
			return req.Say(msg.MoveUnreadable, quoted)
		case int(size) <= len(SmallRow) && rules.Symbols == "":
			return req.Say(msg.MoveUnreadableSmall, quoted, board, explain.Args{"row": SmallRow[:size]})
		}
		return req.Say(msg.MoveUnreadableSymbols, quoted, explain.Args{"digit": rules.Symbol(puzzle.Digit(size))})
	}
	if bad, ok := errors.AsType[*puzzle.OutsideError](err); ok {
		says := msg.MoveNoSuchDigit
		if bad.Digit == puzzle.Blank {
			says = msg.MoveNoSuchCell
		}
		return req.Say(says, board, explain.Args{"cell": bad.Cell.String(), "digit": bad.Digit.String()})
	}
	return ""
}
