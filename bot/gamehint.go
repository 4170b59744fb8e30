package bot

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A game's hint takes the place of the pad, and is worked out from the stored play at each stage.
type (
	gameHintID struct {
		seatID
		Stage  stage
		Flags  string
		Writes padMode // of the pad, which it has again afterwards
	}
	placeID struct {
		seatID
		Cell   sudoku.Cell
		Digit  int
		Writes padMode
	}
)

const (
	gameHintAction dispatch.Action[gameHintID] = "game-hint"
	placeAction    dispatch.Action[placeID]    = "place"
)

// gameHint counts a hint only once there is one to give.
func (b *Bot) gameHint(ctx context.Context, req request, id gameHintID) (reply, error) {
	key := req.gameKey(id.playID)
	play, err := b.games.Play(ctx, key)
	if err != nil {
		return reply{}, err
	}
	id.table = id.at(req)
	r, err := b.hint(ctx, req, hint{Position: play.Position(), stage: id.Stage, inGame: true, pad: &padID{seatID: id.seatID, Writes: id.Writes}, posted: strings.Contains(id.Flags, postedFlag)})
	if err != nil || !r.Post.Private {
		return r, err
	}
	if play.Finished.IsZero() && id.Stage == whereToLook {
		_, err = b.games.CountHint(ctx, req.action(), key)
	}
	r.Update = req.Message != nil && req.Message.Private()
	r.Post.Rows = append(r.Post.Rows, row(req.button(msg.ButtonToGame, padID{seatID: id.seatID, Writes: id.Writes}.with(backKey)))...)
	return r, err
}

func placeButton(req request, pad *padID, placed sudoku.Candidate) discordgo.Button {
	return primary(req.button(msg.ButtonPlace, placeAction.With(placeID{pad.seatID, placed.Cell, int(placed.Digit), pad.Writes})))
}

func (b *Bot) placeHint(ctx context.Context, req request, id placeID) (reply, error) {
	if id.Digit < 1 || id.Digit > mostKeys {
		return reply{}, dispatch.ErrUnknown
	}
	play, err := b.games.PlaceHint(ctx, req.action(), req.gameKey(id.playID), sudoku.Candidate{Cell: id.Cell, Digit: sudoku.Digit(id.Digit)})
	return b.showChange(req, req.Message, padID{seatID: id.seatID, Writes: id.Writes}, play, err)
}
