package bot

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/parse"
)

const movesBox = "moves"

type movesID struct {
	playID
	Origin discord.ID
	table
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
		CustomID: movesBox, Label: req.Say(msg.ModalMovesLabel), Placeholder: "r1c3=4, A4=6, 318 248\nr5: 985213746\nr1c2=27", Value: typed, MaxLength: discord.MaxTextBox, Large: true,
	}}}}, nil
}

func (b *Bot) makeMoves(ctx context.Context, req request, id movesID) (reply, error) {
	key := req.gameKey(id.playID)
	moves, err := movesOf(req.Field(movesBox), key)
	var play game.Play
	if err == nil {
		play, err = b.games.Move(ctx, req.action(), key, moves)
	}
	if why := whyNotMoved(req, err); why != "" {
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
func movesOf(text string, key game.Key) ([]game.Move, error) {
	var found boards
	found.readText([]byte(text))
	switch {
	case game.NamesACell(text) || found.Count == 0 && weightOf(found.fault.err) <= onlyWords:
		return game.ParseMoves(text)
	case found.fault != nil:
		return nil, found.fault.err
	case found.Count > 1:
		return nil, errSeveralBoards
	}
	return game.MovesOfBoard(found.first.Digits.Board(), key), nil
}

var errSeveralBoards = errors.New("several boards")

// whyNotMoved explains an error that is the player's, or returns "".
func whyNotMoved(req request, err error) string {
	if bad, ok := errors.AsType[*game.MoveError](err); ok {
		return req.Say(msg.MoveUnreadable, explain.Args{"text": inlineCode(cmp.Or(oneLine(bad.Text), "…"))})
	}
	if bad, ok := errors.AsType[*game.GivenError](err); ok {
		return req.Say(msg.MoveGiven, explain.Args{"cell": bad.Given.Cell.String(), "digit": bad.Given.Digit.String()})
	}
	if bad, ok := errors.AsType[*parse.Error](err); ok {
		return req.unreadable(bad, req.Field(movesBox))
	}
	if errors.Is(err, errSeveralBoards) {
		return req.Say(msg.MoveSeveralBoards)
	}
	return ""
}

func withMovesDraft(req request, post discord.Post) discord.Post {
	id, _ := movesAction.Read(req.Data.CustomID)
	id.Origin = req.originFor(id.Origin)
	return withDraft(req, post, draft{text: req.Field(movesBox), button: msg.ButtonMoves}, enterAction.With(id))
}
