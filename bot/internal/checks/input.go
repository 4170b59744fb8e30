package checks

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// An input is what a user sent.
type input struct {
	text  string
	files []discord.Attachment
	// rules are those that a reply of ours names, where it cannot carry them.
	rules puzzle.Rules
	// echoes is set where the same board may show twice, as in a message's text and its embed.
	echoes bool
	// ours is set for a message of our own, whose picture only shows what its text says.
	ours bool
	// mends is set for a text box that a button opened, which takes moves too.
	mends bool
}

// read hands all of an input to package intake, and refuses what has no board for the job.
func (s *Service) read(ctx context.Context, req ui.Request, j job, in input) (*intake.Submission, error) {
	sent := &intake.Submission{Echoes: in.echoes}
	sent.Rules = in.rules.With(j.rules...)
	isFix := (in.mends || j.Before != "") && j.Command != ui.GivensCommand
	var lost error
	if isFix && j.Before != "" {
		var before puzzle.Position
		before, lost = j.Before.Find(j.carried)
		if before.Size == 0 { // not even the names of its rules are known
			return nil, lost
		}
		sent.Before = &before
	}
	var fix intake.Fix
	err := s.queues.Judge(ctx, !intake.IsQuick(in.text), func() {
		if isFix {
			fix = sent.ReadFix(in.text)
			sent.AddFix(fix)
		} else {
			sent.AddText([]byte(in.text))
		}
	})
	isRead := in.ours && sent.Count > 0
	if err == nil && !isRead {
		err = s.readFiles(ctx, in.files, sent)
	}
	// A check lists every board. The other commands take the first, and must not pass over a broken one.
	skipsABrokenOne := sent.First > 1 && j.Command != ui.CheckCommand && sent.Fault != nil
	switch {
	case errors.Is(err, errNotDownloaded):
		return nil, refuseDraft(req, j, req.Say(msg.ErrorDownload), in.text)
	case err != nil:
		return nil, err
	case lost != nil && fix.IsOnlyMoves():
		return nil, lost
	case sent.First == 0 || skipsABrokenOne:
		return nil, refuseFault(req, j, sent.Fault)
	}
	err = sent.MakeMoves(fix)
	if err != nil {
		return nil, refuseDraft(req, j, ui.Lines(ui.WhyNotMoved(req, err, &sent.Shown.Rules), req.Say(msg.MoveNoneMade)), in.text)
	}
	return sent, nil
}
