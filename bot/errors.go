package bot

import (
	"errors"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/monitor"
	"github.com/sudokubot/sudokubot/parse"
)

// A refusal is an error that the user can mend.
type refusal struct {
	post  discord.Post
	cause parse.Cause // if a board could not be read
}

func (*refusal) Error() string { return "refused" }

func (req request) refuse(key msg.Key, args ...explain.Args) *refusal {
	return &refusal{post: discord.Post{Content: req.Say(key, args...)}}
}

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

// voice is the one place that sorts errors into the user's and ours.
type voice struct{ metrics *monitor.Metrics }

func (voice) Notice(in *discord.Interaction, notice dispatch.Notice) string {
	return requestOf(in).Say(notices[notice])
}

func (v voice) Explain(in *discord.Interaction, err error) (reply, monitor.Outcome) {
	req := requestOf(in)
	post, outcome := v.word(req, err)
	return reply{Post: post, BecomesOrigin: req.mayBeOrigin()}, outcome
}

func (v voice) word(req request, err error) (discord.Post, monitor.Outcome) {
	refused, isRefusal := errors.AsType[*refusal](err)
	if isRefusal && refused.cause != "" {
		v.metrics.Unreadable(string(refused.cause))
		return refused.post, monitor.Unreadable
	}
	if isRefusal {
		return refused.post, monitor.Refused
	}
	says, outcome := msg.ErrorInternal, monitor.Failed
	for _, plain := range plainErrors {
		if errors.Is(err, plain.err) {
			says, outcome = plain.says, plain.outcome
			break
		}
	}
	return keepTyped(req, discord.Post{Content: req.Say(says, explain.Count(game.MaxEntries))}), outcome
}
