package bot

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const movesBox = "moves"

// smallRow begins with a row of each smaller size.
const smallRow = "31.2.5"

func exampleMoves(size puzzle.Size) string {
	if size == 0 || int(size) > len(smallRow) {
		return "r1c3=4, A4=6, 318 248\nr5: 985213746\nr1c2=27"
	}
	return lines("r1c3=4, A4=2, 314 341", "r2: "+smallRow[:size], "r1c2=23")
}

type movesID struct {
	playID
	Origin discord.ID
	table
	Size puzzle.Size // for the examples alone; 0 on a button of an earlier release
}

const (
	enterAction dispatch.Action[movesID] = "enter" // the button
	movesAction dispatch.Action[movesID] = "moves" // its modal
)

// enterMoves opens the text box, with a refused draft in it if there is one. It
// must not wait for the database: a modal cannot be deferred.
func (*Bot) enterMoves(_ context.Context, req request, id movesID) (reply, error) {
	typed, _ := draftOf(req.Message)
	id.table = id.at(req)
	return reply{Modal: &discord.Modal{CustomID: string(movesAction.With(id)), Title: req.Say(msg.ModalMoves), Boxes: []discord.TextBox{{
		CustomID: movesBox, Label: req.Say(msg.ModalMovesLabel), Placeholder: exampleMoves(id.Size), Value: typed, MaxLength: discord.MaxTextBox, Large: true,
	}}}}, nil
}

func (b *Bot) makeMoves(ctx context.Context, req request, id movesID) (reply, error) {
	key := req.gameKey(id.playID)
	size, err := b.games.Size(ctx, key.Puzzle)
	if err != nil {
		return reply{}, err
	}
	moves, err := movesOf(req.Field(movesBox), key, size)
	var play game.Play
	if err == nil {
		play, err = b.games.Move(ctx, req.action(), key, moves)
	}
	if why := whyNotMoved(req, err, &puzzle.Rules{Size: size}); why != "" {
		return reply{}, &refusal{post: withMovesDraft(req, discord.Post{Content: lines(why, req.Say(msg.MoveNoneMade))})}
	}
	origin, on := b.dispatcher.Origin(id.Origin), req.Message
	if origin != nil {
		on = origin.Message
	}
	r, err := b.showChange(req, on, padID{seatID: seatID{id.playID, id.table}}, play, err)
	r.Origin = origin
	return r, err
}

// showsPlay tells a board from a refusal, which also has "Enter moves".
func showsPlay(m *discord.Message) bool {
	for c := range m.AllComponents() {
		_, hasUndo := undoAction.Read(c.CustomID)
		_, hasResults := resultsAction.Read(c.CustomID)
		_, hasPad := padAction.Read(c.CustomID)
		if hasUndo || hasResults || hasPad {
			return true
		}
	}
	return false
}

// movesOf reads moves, or a whole board.
func movesOf(text string, key game.Key, size puzzle.Size) (moves []game.Move, _ error) {
	typed, whole, err := intake.ReadMoves(text, size)
	plain := puzzle.Rules{Size: size}
	switch {
	case whole == nil:
		for _, m := range typed {
			moves = append(moves, game.Move{Cell: sudoku.CellAt(m.Cell.Row(), m.Cell.Column()), Digit: m.Digit, Notes: sudoku.Digits(m.Notes)})
		}
		return moves, err
	case whole.Alphabet() != plain.Alphabet():
		return nil, errOtherBoard
	}
	return game.MovesOfBoard(size, whole.Digits.Board(), key), nil
}

var errOtherBoard = errors.New("a board of another size, or in other symbols")

// whyNotMoved explains an error that is the player's, or returns "".
func whyNotMoved(req request, err error, rules *puzzle.Rules) string {
	size := rules.Size
	board := explain.Args{"size": dimensions(size), "side": strconv.Itoa(int(size))}
	if bad, ok := errors.AsType[*intake.MoveError](err); ok {
		quoted := explain.Args{"text": inlineCode(cmp.Or(oneLine(bad.Text), "…"))}
		switch {
		case size == puzzle.ClassicSize && rules.Symbols == "":
			return req.Say(msg.MoveUnreadable, quoted)
		case int(size) <= len(smallRow):
			return req.Say(msg.MoveUnreadableSmall, quoted, board, explain.Args{"row": smallRow[:size]})
		}
		return req.Say(msg.MoveUnreadableSymbols, quoted, explain.Args{"digit": rules.Symbol(puzzle.Digit(size))})
	}
	if bad, ok := errors.AsType[*game.OutsideError](err); ok {
		err = &intake.OutsideError{Cell: puzzle.CellOf(bad.Cell), Digit: bad.Digit}
	}
	if bad, ok := errors.AsType[*intake.OutsideError](err); ok {
		says := msg.MoveNoSuchDigit
		if bad.Digit == puzzle.Blank {
			says = msg.MoveNoSuchCell
		}
		return req.Say(says, board, explain.Args{"cell": bad.Cell.String(), "digit": bad.Digit.String()})
	}
	if errors.Is(err, errOtherBoard) {
		return req.Say(msg.MoveOtherBoard, board)
	}
	if bad, ok := errors.AsType[*game.GivenError](err); ok {
		return req.Say(msg.MoveGiven, explain.Args{"cell": bad.Given.Cell.String(), "digit": bad.Given.Digit.String()})
	}
	if bad, ok := errors.AsType[*parse.Error](err); ok {
		return req.unreadable(bad, req.Field(movesBox))
	}
	if errors.Is(err, intake.ErrSeveralBoards) {
		return req.Say(msg.MoveSeveralBoards)
	}
	return ""
}

func withMovesDraft(req request, post discord.Post) discord.Post {
	id, _ := movesAction.Read(req.Data.CustomID)
	id.Origin = req.originFor(id.Origin)
	return withDraft(req, post, draft{text: req.Field(movesBox), button: msg.ButtonMoves}, enterAction.With(id))
}
