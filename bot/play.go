package bot

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/parse"
)

// play is "Play" and "Solve together".
func (b *Bot) play(ctx context.Context, req request) (reply, error) {
	mayPost := true
	play, err := b.games.Open(ctx, req.action(), req.gameKey())
	if err == nil && req.arg(1) == together && !req.ForcedPrivate() { // a board that nobody else sees is not the posted one
		mayPost, err = b.games.ClaimPosting(ctx, req.action(), req.gameKey())
	}
	if err != nil {
		return reply{}, err
	}
	if !mayPost {
		return reply{post: discord.Post{
			Content: req.Say(msg.PlayOpen), Private: true, Rows: row(req.button(msg.ButtonRepost, playAction.with(req.arg(0), togetherAgain))),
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
	r.post, r.update = playPost(req, &shown, note), update
	r.live = &live{version: shown.Version(), latest: func(ctx context.Context) (snapshot, error) {
		latest, err := b.games.Play(ctx, shown.Key)
		return snapshot{latest.Version(), func() discord.Post { return playPost(req, &latest, note) }}, err
	}}
	if shown.Finished.IsZero() {
		return r
	}
	r.followUp = func(ctx context.Context) (*discord.Post, error) {
		if claimed, err := b.games.ClaimAnnouncement(ctx, shown.Key); !claimed {
			return nil, err
		}
		return new(announcement(req, &shown)), nil
	}
	return r
}

func (b *Bot) undo(ctx context.Context, req request) (reply, error) {
	play, err := b.games.Undo(ctx, req.action(), req.gameKey())
	if errors.Is(err, game.ErrNothingToUndo) {
		return reply{}, req.refuse(msg.MoveNothingToUndo)
	} else if err != nil && !errors.Is(err, game.ErrFinished) { // a stale copy of a finished board is brought up to date
		return reply{}, err
	}
	return b.showPlay(req, play, req.Message != nil), nil
}

// gameHint counts a hint only once there is one to give.
func (b *Bot) gameHint(ctx context.Context, req request) (reply, error) {
	play, err := b.games.Play(ctx, req.gameKey())
	if err != nil {
		return reply{}, err
	}
	r, err := b.hint(ctx, req, hint{Reading: parse.Reading{Board: play.Board(), Entered: play.Entered()}, inGame: true})
	if err == nil && play.Finished.IsZero() {
		_, err = b.games.CountHint(ctx, req.action(), req.gameKey())
	}
	return r, err
}

// A game's custom IDs hold the puzzle and one of these modes. Whose play it is,
// and where, comes from the interaction alone.
const alone, together, togetherAgain = "a", "t", "r"

func (req request) action() game.Action {
	name := cmp.Or(oneLine(req.DisplayName()), req.Member.User.Username, req.User.Username) // a nickname can be invisible
	return game.Action{
		ID: game.ActionID(req.ID), User: game.UserID(req.UserID()), Name: game.Name(discord.Cut(name, maxName)),
		Place: game.PlaceID(cmp.Or(req.GuildID, req.ChannelID, req.UserID())),
	}
}

func (req request) gameKey() game.Key {
	if req.arg(1) == alone {
		return game.Key{Puzzle: game.PuzzleID(req.arg(0)), User: req.action().User}
	}
	return game.Key{Puzzle: game.PuzzleID(req.arg(0)), Place: req.action().Place}
}

func (a action) on(key game.Key, more ...string) customID {
	mode := alone
	if key.Together() {
		mode = together
	}
	return a.with(append([]string{string(key.Puzzle), mode}, more...)...)
}
