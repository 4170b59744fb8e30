package games

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A playID holds the puzzle and a mode. Whose play it is, and where, comes from the interaction alone.
type playID struct {
	Puzzle game.PuzzleID
	Mode   playMode
}

type playMode string

const (
	alone         playMode = "a"
	together      playMode = "t"
	togetherAgain playMode = "r"

	// proseFlag follows the mode on older buttons, whose puzzle came with rules in words but was stored without that.
	proseFlag = "w"
)

func (id playID) is(mode playMode) bool { return id.as(mode) == id }

func (id playID) hasProse() bool { return strings.HasSuffix(string(id.Mode), proseFlag) }

// positionOf returns a play's position, with the rules in words that only an older button knows of.
func (id playID) positionOf(play *game.Play) puzzle.Position {
	p := play.Position()
	p.Prose = p.Prose || id.hasProse()
	return p
}

// as returns the same puzzle in another mode.
func (id playID) as(mode playMode) playID {
	if id.hasProse() {
		mode += proseFlag
	}
	return playID{id.Puzzle, mode}
}

// A boardRef is a shared play's public board, as the pads round it know it. It is zero in a play of one's own.
type boardRef struct {
	Language explain.Language // of whoever posted the board
	Board    discord.ID       // empty on the board itself
}

// A viewID is a play, and where it is shown.
type viewID struct {
	playID
	boardRef
}

const (
	playAction    dispatch.Action[playID] = "play"
	openPadAction dispatch.Action[viewID] = "sit"
	undoAction    dispatch.Action[viewID] = "undo"
)

// at returns b as seen from a request, which may come from the public board itself.
func (b boardRef) at(req ui.Request) boardRef {
	b.Language, _ = explain.Match(cmp.Or(string(b.Language), req.Locale))
	if req.Message != nil && !req.Message.Private() {
		b.Board = req.Message.ID
	}
	return b
}

// play is "Play" and "Solve together".
func (s *Service) play(ctx context.Context, req ui.Request, id playID) (ui.Reply, error) {
	key := gameKey(req, id)
	play, err := s.games.Open(ctx, actionOf(req), key)
	if err != nil {
		return ui.Reply{}, err
	}
	if !key.Together() || req.ForcedPrivate() { // a board that nobody else sees is not the posted one
		return s.showPad(req, play, padID{viewID: viewID{playID: id}}), nil
	}
	claimed, err := s.games.ClaimPosting(ctx, actionOf(req), key)
	if err != nil {
		return ui.Reply{}, err
	}
	if !claimed && id.is(together) {
		return ui.Reply{Post: discord.Post{
			Content: req.Say(msg.PlayOpen), Private: true, Rows: ui.Row(req.Button(msg.ButtonRepost, playAction.With(id.as(togetherAgain)))),
		}}, nil
	}
	r := s.showBoard(req, play, viewID{id, boardRef{Language: req.Language}})
	r.Undelivered = func(ctx context.Context) error { return s.games.ReleasePosting(ctx, actionOf(req), key) }
	return r, nil
}

// openPad answers by updating the public board, which gives the means to edit it later, and then sends the pad.
func (s *Service) openPad(ctx context.Context, req ui.Request, id viewID) (ui.Reply, error) {
	play, err := s.games.Open(ctx, actionOf(req), gameKey(req, id.playID))
	if err != nil {
		return ui.Reply{}, err
	}
	id.boardRef = id.at(req)
	r := s.showBoard(req, play, id)
	r.Update = true
	if play.Finished.IsZero() {
		r.FollowUp = func(context.Context) (*discord.Post, error) { return new(padPost(req, &play, padID{viewID: id})), nil }
	}
	return r, nil
}

// showPad shows a play to one player.
func (s *Service) showPad(req ui.Request, play game.Play, pad padID) ui.Reply {
	announcer := req
	if play.Key.Together() {
		announcer.Language = cmp.Or(pad.Language, req.Language)
	}
	r := s.show(announcer, play, func(play *game.Play) discord.Post { return padPost(req, play, pad) })
	r.Live.Once = true
	return r
}

// showBoard shows a shared play to everyone.
func (s *Service) showBoard(req ui.Request, play game.Play, view viewID) ui.Reply {
	req.Language = view.Language
	return s.show(req, play, func(play *game.Play) discord.Post { return boardPost(req, play, view.playID) })
}

// show also sees to it that the message ends up showing the latest state, and that a finish is announced, in req's language.
func (s *Service) show(req ui.Request, shown game.Play, layOut func(*game.Play) discord.Post) (r ui.Reply) {
	r.Post = layOut(&shown)
	r.Live = &dispatch.Live{Version: shown.Version(), Latest: s.latest(shown.Key, layOut)}
	if shown.Finished.IsZero() {
		return r
	}
	r.FollowUp = func(ctx context.Context) (*discord.Post, error) {
		claimed, err := s.games.ClaimAnnouncement(ctx, shown.Key)
		if !claimed {
			return nil, err
		}
		return new(s.finishCard(ctx, req, &shown)), nil
	}
	r.FollowUpRefused = func(ctx context.Context) error { return s.games.ReleaseAnnouncement(ctx, shown.Key) }
	return r
}

func (s *Service) latest(key game.Key, layOut func(*game.Play) discord.Post) func(context.Context) (dispatch.Snapshot, error) {
	return func(ctx context.Context) (dispatch.Snapshot, error) {
		play, err := s.games.Play(ctx, key)
		return dispatch.Snapshot{Version: play.Version(), Post: func() discord.Post { return layOut(&play) }}, err
	}
}

// showChange answers a change to a play in the message that it was made on: the
// public board, or a pad, which the public board then follows. A stale copy of
// a finished board is brought up to date.
func (s *Service) showChange(req ui.Request, on *discord.Message, pad padID, play game.Play, err error) (r ui.Reply, _ error) {
	if err != nil && !errors.Is(err, game.ErrFinished) {
		return r, err
	}
	pad.boardRef = pad.at(req)
	if on != nil && !on.Private() {
		r = s.showBoard(req, play, pad.viewID)
		r.Update = true
		return r, nil
	}
	r = s.showPad(req, play, pad)
	r.Update = true
	if pad.Board != "" {
		layOut := func(play *game.Play) discord.Post {
			return boardPost(ui.Request{Interaction: req.Interaction, Language: pad.Language}, play, pad.playID)
		}
		r.Mirror = &dispatch.Mirror{Message: pad.Board, Live: dispatch.Live{Latest: s.latest(play.Key, layOut)}}
	}
	return r, nil
}

func (s *Service) undo(ctx context.Context, req ui.Request, id viewID) (ui.Reply, error) {
	play, err := s.games.Undo(ctx, actionOf(req), gameKey(req, id.playID))
	return s.showChange(req, req.Message, padID{viewID: id}, play, err)
}

func actionOf(req ui.Request) game.Action {
	return game.Action{
		ID: game.ActionID(req.ID), User: game.UserID(req.UserID()), Name: game.Name(req.UserName()),
		Place: game.PlaceID(cmp.Or(req.GuildID, req.ChannelID, req.UserID())),
	}
}

func gameKey(req ui.Request, id playID) game.Key {
	if id.is(alone) {
		return game.Key{Puzzle: id.Puzzle, User: actionOf(req).User}
	}
	return game.Key{Puzzle: id.Puzzle, Place: actionOf(req).Place}
}
