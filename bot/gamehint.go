package bot

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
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

// gameHint counts a hint only once there is one to give. It counts at every
// stage, public ones too, since another pad may have moved the play on to another digit.
func (b *Bot) gameHint(ctx context.Context, req request, id gameHintID) (reply, error) {
	key := req.gameKey(id.playID)
	play, err := b.games.Play(ctx, key)
	if err != nil {
		return reply{}, err
	}
	id.table = id.at(req)
	pad := padID{seatID: id.seatID, Writes: id.Writes}
	h := hint{Position: play.Position(), stage: id.Stage, inGame: true, pad: &pad, posted: strings.Contains(id.Flags, postedFlag)}
	found, err := b.findGameHint(ctx, h)
	if err != nil {
		return reply{}, err
	}
	post := discord.Post{Content: bold(req.Verdict(&found)), Private: true}
	if play.Finished.IsZero() {
		_, err = b.games.CountHint(ctx, req.action(), key, game.Hint{Reveals: revealed(&found, h.stage), Continues: h.stage != whereToLook})
		if err != nil {
			return reply{}, err
		}
		if h.posted {
			return reply{Post: h.publicPost(req, h.page(req, &found))}, nil
		}
		post = h.privatePost(req, h.page(req, &found))
	}
	post.Rows = append(post.Rows, row(req.button(msg.ButtonToGame, pad.with(backKey)))...)
	return reply{Post: post, Update: req.Message != nil && req.Message.Private()}, nil
}

func (b *Bot) findGameHint(ctx context.Context, h hint) (found report.Report, err error) {
	err = thinkIn(ctx, b.laneFor(&h.Position), func(ctx context.Context) error {
		found = report.Of(ctx, h.Position)
		if h.stage >= whichCells && found.Solutions == sudoku.None {
			return found.FindMistake(ctx)
		}
		return found.FindHint(ctx)
	})
	return found, err
}

// revealed returns the cells whose digits a stage of a hint gives or leads to.
func revealed(found *report.Report, at stage) sudoku.Cells {
	switch {
	case len(found.Steps) > 0:
		return sudoku.CellsOf(found.Steps[len(found.Steps)-1].Place[0].Cell)
	case found.Single != nil:
		return puzzle.CellsOf(found.Single.Cell).Classic()
	case found.Removed != nil:
		return puzzle.CellsOf(found.Removed[0].Cell).Classic()
	case at >= rightDigits && found.Mistake != nil && found.Mistake.Right != nil:
		return found.Mistake.Cells.Classic()
	}
	return sudoku.Cells{}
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
