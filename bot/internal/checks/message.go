package checks

import (
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// CheckMessage is the message command "Check Sudoku".
func (s *Service) CheckMessage(ctx context.Context, req ui.Request) (ui.Reply, error) {
	return s.doOnMessage(ctx, req, job{Command: ui.CheckCommand, Private: TargetIsPrivate(req.Interaction)})
}

// HintMessage is the message command "Sudoku Hint".
func (s *Service) HintMessage(ctx context.Context, req ui.Request) (ui.Reply, error) {
	return s.doOnMessage(ctx, req, job{Command: ui.HintCommand, Private: true})
}

func (s *Service) doOnMessage(ctx context.Context, req ui.Request, j job) (ui.Reply, error) {
	target := req.Data.Resolved.Messages[req.Data.TargetID]
	isOurs := target.Author.ID == req.ApplicationID
	if typed, _ := ui.DraftOf(&target); isOurs && typed != "" { // our own refusal: its words are not the user's
		return s.readAndDo(ctx, req, j.retrying(&target), input{text: typed})
	}
	sent, err := boardsCarriedBy(&target)
	if sent != nil {
		return s.doJob(ctx, req, j, sent)
	}
	text := strings.Join(target.Texts(), "\n")
	in := input{text: text, files: target.Files(), echoes: len(target.Embeds) > 0, ours: isOurs, rules: explain.RulesNamedIn(text)}
	if isOurs {
		in.text = boardLine(&target)
	}
	namesItsRules := !in.rules.Plain() || in.rules.Prose
	if err != nil && (!namesItsRules || in.text == "") {
		return ui.Reply{}, err
	}
	if isOurs && namesItsRules && in.text == "" { // its picture alone could be refused, and the retry would not know the rules
		return ui.Reply{}, carry.ErrLost
	}
	return s.readAndDo(ctx, req, j, in)
}

// retrying returns j with the rules and the board that the draft in a refusal was sent with.
func (j job) retrying(refusal *discord.Message) job {
	if len(refusal.Components) == 0 { // an older one, of a list of rules that could not be read
		j.rules = []puzzle.RuleName{puzzle.OtherRule}
	}
	if id, isRetry := controlOn(refusal, retryAction); isRetry {
		j.rules, j.Before, j.carried = id.job().rules, id.Before, ui.URLOn(refusal)
	}
	return j
}

// boardLine returns the first line of a message of ours, or of its picture's alt text, that is all code, as its board is.
func boardLine(m *discord.Message) string {
	text := m.Content
	for _, file := range m.Attachments {
		text = ui.Lines(text, file.Description)
	}
	for line := range strings.Lines(text) {
		line = strings.Trim(strings.TrimPrefix(line, ui.SmallPrint), "|\n") // of a spoiler
		if code := strings.Trim(line, ui.Backtick); line == ui.InlineCode(code) {
			return code
		}
	}
	return ""
}

// boardsCarriedBy reads a message of ours, or one that forwards it, by its controls and its embed. Those know more
// than its text: the rules, the givens, and further boards. It returns nil if there are none, or the embed is lost.
func boardsCarriedBy(m *discord.Message) (*intake.Submission, error) {
	if len(m.Snapshots) > 0 {
		m = &m.Snapshots[0].Message
	}
	for c := range m.AllComponents() {
		p, err := ui.PositionOn(m, ui.RefIn(c.CustomID))
		if errors.Is(err, carry.ErrLost) {
			return nil, err
		} else if err != nil {
			continue
		}
		sent := intake.Single(p)
		for _, other := range listOn(m).Listed {
			sent.Add(other)
		}
		return sent, nil
	}
	p, isCarried := ui.URLOn(m).Boards()[carry.Shown]
	if typed, _ := ui.DraftOf(m); isCarried && typed == "" {
		return intake.Single(p), nil
	}
	return nil, nil
}

// TargetIsPrivate reports whether a message command was run on a private message.
func TargetIsPrivate(in *discord.Interaction) bool {
	target := in.Data.Resolved.Messages[in.Data.TargetID]
	return target.Private()
}
