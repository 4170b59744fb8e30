package games

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/hints"
	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A game's hint takes the place of the pad, and is worked out from the stored play at each stage.
type (
	gameHintID struct {
		viewID
		Stage  report.Stage
		Flags  hints.Flags
		Writes padMode // of the pad, which it has again afterwards
	}
	// An onwardID is a stage of a hint that was posted. It holds none of the poster's digits.
	onwardID struct {
		viewID
		Stage  report.Stage
		Posted carry.Stamp // of the position that the hint was for
	}
	placeID struct {
		viewID
		Cell   puzzle.Cell
		Digit  int
		Writes padMode
	}
)

const (
	gameHintAction dispatch.Action[gameHintID] = "game-hint"
	onwardAction   dispatch.Action[onwardID]   = "onward"
	placeAction    dispatch.Action[placeID]    = "place"
)

func (s *Service) gameHint(ctx context.Context, req ui.Request, id gameHintID) (ui.Reply, error) {
	play, err := s.games.Play(ctx, gameKey(req, id.playID))
	if err != nil {
		return ui.Reply{}, err
	}
	id.boardRef = id.at(req)
	return s.hintOn(ctx, req, &play, id)
}

// goOnward goes on from a posted hint in the play of whoever asks, where it counts.
// If their board is another than the poster's was, their own hint starts from its beginning.
func (s *Service) goOnward(ctx context.Context, req ui.Request, id onwardID) (ui.Reply, error) {
	play, err := s.games.Open(ctx, actionOf(req), gameKey(req, id.playID))
	if err != nil {
		return ui.Reply{}, err
	}
	if carry.StampOf(new(id.positionOf(&play))) != id.Posted {
		id.Stage = report.WhereToLook
	}
	return s.hintOn(ctx, req, &play, gameHintID{viewID: id.viewID, Stage: id.Stage})
}

// hintOn counts a hint only once there is one to give. It counts at every
// stage, public ones too, since another pad may have moved the play on to another digit.
func (s *Service) hintOn(ctx context.Context, req ui.Request, play *game.Play, id gameHintID) (ui.Reply, error) {
	pad := padID{viewID: id.viewID, Writes: id.Writes}
	h := hints.Hint{Position: id.positionOf(play), Stage: id.Stage, InGame: true, Pad: pad, Posted: id.Flags.Posted()}
	var found report.Report
	err := s.queues.Think(ctx, &h.Rules, func(ctx context.Context) (err error) {
		found, err = report.Hint(ctx, h.Position, h.Stage)
		return err
	})
	if err == nil && play.Finished.IsZero() {
		_, err = s.games.CountHint(ctx, actionOf(req), gameKey(req, id.playID), game.Hint{Reveals: found.Page(h.Stage).LeadsTo, Continues: h.Stage != report.WhereToLook})
	}
	if err != nil {
		return ui.Reply{}, err
	}
	post := h.Post(req, &found)
	post.Content = discord.Cut(ui.Lines(post.Content, rulesLine(req, h.Rules)), discord.MaxContent)
	if post.Private {
		post.Rows = append(post.Rows, ui.Row(req.Button(msg.ButtonToGame, pad.with(backKey)))...)
	}
	return ui.Reply{Post: withRules(req, post, &h.Position), Update: post.Private && req.Message != nil && req.Message.Private()}, nil
}

func (p padID) StageID(s report.Stage, flags hints.Flags) dispatch.CustomID {
	return gameHintAction.With(gameHintID{p.viewID, s, flags, p.Writes})
}

func (p padID) OnwardID(posted *puzzle.Position, s report.Stage) dispatch.CustomID {
	return onwardAction.With(onwardID{p.viewID, s, carry.StampOf(posted)})
}

func (p padID) PlaceButton(req ui.Request, placed puzzle.Candidate) discordgo.Button {
	return ui.Primary(req.Button(msg.ButtonPlace, placeAction.With(placeID{p.viewID, placed.Cell, int(placed.Digit), p.Writes})))
}

func (s *Service) placeHint(ctx context.Context, req ui.Request, id placeID) (ui.Reply, error) {
	onABoard := id.Digit >= 1 && id.Digit <= mostKeys && puzzle.ClassicSize.Cells().Has(id.Cell)
	if !onABoard {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	play, err := s.games.PlaceHint(ctx, actionOf(req), gameKey(req, id.playID), puzzle.Candidate{Cell: id.Cell, Digit: puzzle.Digit(id.Digit)})
	return s.showChange(req, req.Message, padID{viewID: id.viewID, Writes: id.Writes}, play, err)
}
