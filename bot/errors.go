package bot

import (
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/checks"
	"github.com/sudokubot/sudokubot/bot/internal/games"
	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/monitor"
)

// plainErrors need no context to be worded. The first that matches counts.
var plainErrors = []struct {
	err     error
	says    msg.Key
	outcome monitor.Outcome
}{
	{dispatch.ErrUnknown, msg.ErrorUnknown, monitor.Refused},
	{carry.ErrMalformed, msg.ErrorUnknown, monitor.Refused},
	{dispatch.ErrTooFast, msg.ErrorTooFast, monitor.Limited},
	{dispatch.ErrBusy, msg.ErrorBusy, monitor.Shed},
	{carry.ErrLost, msg.ErrorNotCarried, monitor.Refused},
	{game.ErrGone, msg.ErrorGone, monitor.Refused},
	{game.ErrFinished, msg.MoveFinished, monitor.Refused},
	{game.ErrNothingToUndo, msg.MoveNothingToUndo, monitor.Refused},
	{game.ErrFull, msg.MoveFull, monitor.Refused},
	{game.ErrBusy, msg.ErrorBusy, monitor.Shed},
	{game.ErrDamaged, msg.ErrorDamaged, monitor.Unavailable},
	{game.ErrUnavailable, msg.ErrorUnavailable, monitor.Unavailable},
}

var notices = map[dispatch.Notice]msg.Key{
	dispatch.Failed:         msg.ErrorInternal,
	dispatch.Rejected:       msg.ErrorRejected,
	dispatch.TooLate:        msg.ErrorBusy,
	dispatch.OriginUpdated:  msg.OriginUpdated,
	dispatch.StoredNotShown: msg.MoveNotShown,
}

// errorWords is the one place that sorts errors into the user's and ours.
type errorWords struct{ metrics *monitor.Metrics }

func (errorWords) Notice(in *discord.Interaction, notice dispatch.Notice) string {
	return ui.RequestOf(in).Say(notices[notice])
}

func (w errorWords) Explain(in *discord.Interaction, err error) (ui.Reply, monitor.Outcome) {
	req := ui.RequestOf(in)
	post, outcome := w.word(req, err)
	return ui.Reply{Post: post, BecomesOrigin: games.MayBeOrigin(req)}, outcome
}

func (w errorWords) word(req ui.Request, err error) (discord.Post, monitor.Outcome) {
	refused, isRefusal := errors.AsType[*ui.Refusal](err)
	if isRefusal && refused.Cause != "" {
		w.metrics.Unreadable(string(refused.Cause))
		return refused.Post, monitor.Unreadable
	}
	if isRefusal {
		return refused.Post, monitor.Refused
	}
	says, outcome := msg.ErrorInternal, monitor.Failed
	for _, plain := range plainErrors {
		if errors.Is(err, plain.err) {
			says, outcome = plain.says, plain.outcome
			break
		}
	}
	post := discord.Post{Content: req.Say(says, explain.Count(game.MaxEntries))}
	return checks.KeepTyped(req, games.KeepTyped(req, post)), outcome
}
