package games

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const movesBox = "moves"

func exampleMoves(size puzzle.Size) string {
	switch {
	case size == lettered:
		return "r1c3=…"
	case size == 0 || size >= puzzle.ClassicSize:
		return "r1c3=4, A4=6, 318 248\nr5: 985213746\nr1c2=27"
	}
	return ui.Lines("r1c3=4, A4=2, 314 341", "r2: "+ui.SmallRow[:size], "r1c2=23")
}

// lettered stands for the Size of a board in other symbols, which takes only the long form of a move.
const lettered puzzle.Size = 1

func movesButton(req ui.Request, view viewID, rules *puzzle.Rules) discordgo.Button {
	id := movesID{playID: view.playID, boardRef: view.boardRef, Size: rules.Size}
	if rules.Symbols != "" {
		id.Size = lettered
	}
	return req.Button(msg.ButtonMoves, enterAction.With(id))
}

type movesID struct {
	playID
	Origin discord.ID
	boardRef
	Size puzzle.Size // for the examples alone; 0 on a button of an earlier release
}

const (
	enterAction dispatch.Action[movesID] = "enter" // the button
	movesAction dispatch.Action[movesID] = "moves" // its modal
)

// enterMoves opens the text box, with a refused draft in it if there is one. It
// must not wait for the database: a modal cannot be deferred.
func (*Service) enterMoves(_ context.Context, req ui.Request, id movesID) (ui.Reply, error) {
	typed, _ := ui.DraftOf(req.Message)
	id.boardRef = id.at(req)
	return ui.Reply{Modal: &discord.Modal{CustomID: string(movesAction.With(id)), Title: req.Say(msg.ModalMoves), Boxes: []discord.TextBox{{
		CustomID: movesBox, Label: req.Say(msg.ModalMovesLabel), Placeholder: exampleMoves(id.Size), Value: typed, MaxLength: discord.MaxTextBox, Large: true,
	}}}}, nil
}

func (s *Service) makeMoves(ctx context.Context, req ui.Request, id movesID) (ui.Reply, error) {
	key := gameKey(req, id.playID)
	rules, err := s.games.Rules(ctx, key.Puzzle)
	if err != nil {
		return ui.Reply{}, err
	}
	play, err := s.playTyped(ctx, req, key, rules)
	if why := whyNotPlayed(req, err, rules); why != "" {
		return ui.Reply{}, &ui.Refusal{Post: withMovesDraft(req, discord.Post{Content: ui.Lines(why, req.Say(msg.MoveNoneMade))})}
	}
	origin, on := s.dispatcher.Origin(id.Origin), req.Message
	if origin != nil {
		on = origin.Message
	}
	r, err := s.showChange(req, on, padID{viewID: viewID{id.playID, id.boardRef}}, play, err)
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

// playTyped makes the moves in the text box, or those of a whole board.
func (s *Service) playTyped(ctx context.Context, req ui.Request, key game.Key, rules *puzzle.Rules) (game.Play, error) {
	moves, whole, err := intake.ReadMoves(req.Field(movesBox), rules)
	switch {
	case err != nil:
		return game.Play{}, err
	case whole == nil:
		return s.games.Move(ctx, actionOf(req), key, moves)
	case whole.Alphabet() != rules.Alphabet():
		return game.Play{}, errOtherBoard
	}
	return s.games.Paste(ctx, actionOf(req), key, &whole.Digits)
}

var errOtherBoard = errors.New("a board of another size, or in other symbols")

// whyNotPlayed explains an error that is the player's, or returns "".
func whyNotPlayed(req ui.Request, err error, rules *puzzle.Rules) string {
	if errors.Is(err, errOtherBoard) {
		return req.Say(msg.MoveOtherBoard, explain.Args{"size": ui.Dimensions(rules.Size), "symbols": ui.InlineCode(rules.Alphabet())})
	}
	if bad, ok := errors.AsType[*game.GivenError](err); ok {
		return req.Say(msg.MoveGiven, explain.Args{"cell": bad.Given.Cell.String(), "digit": rules.Symbol(bad.Given.Digit)})
	}
	if bad, ok := errors.AsType[*parse.Error](err); ok {
		return req.Unreadable(bad, req.Field(movesBox))
	}
	if errors.Is(err, intake.ErrSeveralBoards) {
		return req.Say(msg.MoveSeveralBoards)
	}
	return ui.WhyNotMoved(req, err, rules)
}

// KeepTyped adds the moves that a request's user typed to an error that is no fault of theirs.
func KeepTyped(req ui.Request, post discord.Post) discord.Post {
	if req.Field(movesBox) == "" {
		return post
	}
	return withMovesDraft(req, post)
}

// MayBeOrigin reports whether a request is a text box that was opened from a message
// which its refusal cannot stand in for: a public one, or a game's board.
func MayBeOrigin(req ui.Request) bool {
	return req.FromPublicMessage() || req.Type == discordgo.InteractionModalSubmit && req.Message != nil && showsPlay(req.Message)
}

func withMovesDraft(req ui.Request, post discord.Post) discord.Post {
	id, _ := movesAction.Read(req.Data.CustomID)
	if MayBeOrigin(req) {
		id.Origin = req.ID
	}
	return ui.WithDraft(req, post, ui.Draft{Text: req.Field(movesBox), Button: msg.ButtonMoves}, enterAction.With(id))
}
