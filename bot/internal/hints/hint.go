// Package hints lays a hint out, stage by stage, for checks and games alike.
package hints

import (
	"cmp"
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Hint is one private message that goes through stages. It is worked out anew
// at each click from what the message holds.
type Hint struct {
	puzzle.Position
	Stage report.Stage
	// InGame hints are counted by the game, so they offer no next one and no fix.
	InGame bool
	// Pad is the one whose place the hint takes. Hints that an earlier release posted do not know it.
	Pad Pad
	// Posted asks for this stage as a public message.
	Posted bool
	// Answers is the public message that the hint was asked from, if any.
	Answers discord.ID
	// advance asks for the hint after this position's.
	advance bool
}

// A Pad is a game's message, whose buttons find their board in the game.
type Pad interface {
	StageID(report.Stage, Flags) dispatch.CustomID
	// OnwardID is for the buttons of a hint on a position that was posted.
	OnwardID(*puzzle.Position, report.Stage) dispatch.CustomID
	PlaceButton(ui.Request, puzzle.Candidate) discordgo.Button
}

// Flags are a Hint's yes-or-no fields in a custom ID.
type Flags string

const inGameFlag, advanceFlag, postedFlag = "g", "n", "p"

// Posted reports whether the stage is asked for as a public message.
func (f Flags) Posted() bool { return strings.Contains(string(f), postedFlag) }

// A Service answers hints on boards that travel in their messages.
type Service struct{ Queues *ui.Queues }

// Route adds the buttons of hints.
func (s *Service) Route(router *dispatch.Router) {
	ui.On(router, ui.HintAction, s.openHint)
	ui.On(router, ui.StageAction, s.nextStage)
}

// at returns the custom ID that takes h's message to a stage.
func (h Hint) at(s report.Stage) dispatch.CustomID {
	if h.Pad != nil {
		return h.Pad.StageID(s, h.flags())
	}
	return ui.StageAction.With(h.id(s))
}

// onward returns the custom ID that opens a stage in a new, private message.
func (h Hint) onward(s report.Stage) dispatch.CustomID {
	if h.Pad != nil {
		return h.Pad.OnwardID(&h.Position, s)
	}
	h.Posted = false
	return ui.HintAction.With(h.id(s))
}

func (h Hint) id(s report.Stage) ui.HintID {
	return ui.HintID{Board: carry.RefTo(&h.Position), Stage: s, Flags: string(h.flags()), Answers: h.Answers}
}

func (h Hint) flags() (flags Flags) {
	if h.InGame {
		flags += inGameFlag
	}
	if h.advance {
		flags += advanceFlag
	}
	if h.Posted {
		flags += postedFlag
	}
	return flags
}

// askedFrom returns the public message on which a message command or a button was used, or "".
func askedFrom(req ui.Request) discord.ID {
	if req.Message != nil && !req.Message.Private() {
		return req.Message.ID
	}
	if target := req.Data.Resolved.Messages[req.Data.TargetID]; target.Private() {
		return ""
	}
	return req.Data.TargetID
}

// openHint answers the button of a check or a posted hint with a new message; nextStage moves that message on.
func (s *Service) openHint(ctx context.Context, req ui.Request, id ui.HintID) (ui.Reply, error) {
	p, err := ui.PositionOn(req.Message, id.Board)
	if err != nil {
		return ui.Reply{}, err
	}
	return s.Answer(ctx, req, Hint{
		Position: p, Stage: id.Stage, Answers: id.Answers,
		InGame: strings.Contains(id.Flags, inGameFlag), advance: strings.Contains(id.Flags, advanceFlag), Posted: Flags(id.Flags).Posted(),
	})
}

func (s *Service) nextStage(ctx context.Context, req ui.Request, id ui.HintID) (ui.Reply, error) {
	r, err := s.openHint(ctx, req, id)
	r.Update = r.Post.Private
	return r, err
}

// Answer works a hint out, and lays it out.
func (s *Service) Answer(ctx context.Context, req ui.Request, h Hint) (answer ui.Reply, err error) {
	h.Answers = cmp.Or(h.Answers, askedFrom(req))
	err = s.Queues.Think(ctx, &h.Rules, func(ctx context.Context) error {
		r, err := report.Hint(ctx, h.Position, h.Stage)
		if err == nil && h.advance {
			h.Position, h.advance = r.AfterHint(), false
			r, err = report.Hint(ctx, h.Position, h.Stage)
		}
		if err == nil {
			answer.Post = h.Post(req, &r)
		}
		return err
	})
	return answer, err
}

// Post lays out the stage of a hint that has been found.
func (h Hint) Post(req ui.Request, r *report.Report) discord.Post {
	switch {
	case r.Outcome() == report.Solved:
		return discord.Post{Content: ui.Bold(req.Language.Verdict(r)), Private: true}
	case h.Posted:
		return h.publicPost(req, h.page(req, r))
	}
	return h.privatePost(req, h.page(req, r))
}
