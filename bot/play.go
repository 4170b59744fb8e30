package bot

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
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
)

const (
	playAction     dispatch.Action[playID] = "play"
	undoAction     dispatch.Action[playID] = "undo"
	gameHintAction dispatch.Action[playID] = "game-hint"
)

func idOf(key game.Key) playID {
	if key.Together() {
		return playID{key.Puzzle, together}
	}
	return playID{key.Puzzle, alone}
}

// play is "Play" and "Solve together".
func (b *Bot) play(ctx context.Context, req request, id playID) (reply, error) {
	mayPost := true
	play, err := b.games.Open(ctx, req.action(), req.gameKey(id))
	if err == nil && id.Mode == together && !req.ForcedPrivate() { // a board that nobody else sees is not the posted one
		mayPost, err = b.games.ClaimPosting(ctx, req.action(), req.gameKey(id))
	}
	if err != nil {
		return reply{}, err
	}
	if !mayPost {
		return reply{Post: discord.Post{
			Content: req.Say(msg.PlayOpen), Private: true, Rows: row(req.button(msg.ButtonRepost, playAction.With(playID{id.Puzzle, togetherAgain}))),
		}}, nil
	}
	return b.showPlay(req, play, false), nil
}

// showPlay also sees to it that the message ends up showing the latest state.
func (b *Bot) showPlay(req request, shown game.Play, update bool) (r reply) {
	seenByOne := req.ForcedPrivate()
	if update {
		seenByOne = req.Message.Private()
	}
	note := req.privacyNote(seenByOne && shown.Key.Together())
	r.Post, r.Update = playPost(req, &shown, note), update
	r.Live = &dispatch.Live{Version: shown.Version(), Latest: func(ctx context.Context) (dispatch.Snapshot, error) {
		latest, err := b.games.Play(ctx, shown.Key)
		return dispatch.Snapshot{Version: latest.Version(), Post: func() discord.Post { return playPost(req, &latest, note) }}, err
	}}
	if shown.Finished.IsZero() {
		return r
	}
	r.FollowUp = func(ctx context.Context) (*discord.Post, error) {
		claimed, err := b.games.ClaimAnnouncement(ctx, shown.Key)
		if !claimed {
			return nil, err
		}
		return new(announcement(req, &shown)), nil
	}
	return r
}

func (b *Bot) undo(ctx context.Context, req request, id playID) (reply, error) {
	play, err := b.games.Undo(ctx, req.action(), req.gameKey(id))
	if err != nil && !errors.Is(err, game.ErrFinished) { // a stale copy of a finished board is brought up to date
		return reply{}, err
	}
	return b.showPlay(req, play, req.Message != nil), nil
}

// gameHint counts a hint only once there is one to give.
func (b *Bot) gameHint(ctx context.Context, req request, id playID) (reply, error) {
	play, err := b.games.Play(ctx, req.gameKey(id))
	if err != nil {
		return reply{}, err
	}
	r, err := b.hint(ctx, req, hint{Position: play.Position(), inGame: true})
	if err == nil && play.Finished.IsZero() {
		_, err = b.games.CountHint(ctx, req.action(), req.gameKey(id))
	}
	return r, err
}

func (req request) action() game.Action {
	name := cmp.Or(oneLine(req.DisplayName()), req.Member.User.Username, req.User.Username) // a nickname can be invisible
	return game.Action{
		ID: game.ActionID(req.ID), User: game.UserID(req.UserID()), Name: game.Name(discord.Cut(name, maxName)),
		Place: game.PlaceID(cmp.Or(req.GuildID, req.ChannelID, req.UserID())),
	}
}

func (req request) gameKey(id playID) game.Key {
	if id.Mode == alone {
		return game.Key{Puzzle: id.Puzzle, User: req.action().User}
	}
	return game.Key{Puzzle: id.Puzzle, Place: req.action().Place}
}
