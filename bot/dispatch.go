package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/monitor"
)

var (
	errBusy    = errors.New("too much work is waiting")
	errTooFast = errors.New("the user is over the rate limit")
	errUnknown = errors.New("unknown command or custom_id")
)

// Handle answers an interaction in the background. It is a discord.Handler.
func (b *Bot) Handle(in *discord.Interaction) <-chan struct{} {
	answered := make(chan struct{})
	b.mutex.Lock()
	defer b.mutex.Unlock()
	_, replayed := b.seen.get(in.ID)
	if replayed || b.stopping || b.inFlight >= 2*maxInFlight { // past that, even refusals are not getting through
		if name, _, _ := routeOf(in); !replayed {
			b.metrics.Interaction(name, monitor.Dropped, 0)
		}
		close(answered)
		return answered
	}
	b.seen.put(in.ID, struct{}{})
	turnedAway := b.admit(in)
	b.inFlight++
	b.running.Go(func() {
		b.serve(in, turnedAway, sync.OnceFunc(func() { close(answered) }))
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.inFlight--
	})
	return answered
}

// admit returns why an interaction is turned away, or nil.
func (b *Bot) admit(in *discord.Interaction) error {
	if b.inFlight >= maxInFlight {
		return errBusy
	}
	if in.Type == discordgo.InteractionApplicationCommandAutocomplete { // keystrokes are cheap and quick
		return nil
	}
	limiter, ok := b.limiters.get(in.UserID())
	if !ok {
		limiter = rate.NewLimiter(userRate, userBurst)
	}
	if b.limiters.put(in.UserID(), limiter); !limiter.Allow() {
		return errTooFast
	}
	return nil
}

// serve races the handler against Discord's deadline, and sends what it returns.
func (b *Bot) serve(in *discord.Interaction, turnedAway error, answered func()) {
	defer answered()
	defer b.survive()
	name, route, req := routeOf(in)
	var outcome monitor.Outcome
	result := make(chan reply, 1)
	go func() {
		var r reply
		r, outcome = b.work(name, route, req, turnedAway)
		result <- r
	}()
	out := sender{Bot: b, in: in, answered: answered}
	var err error
	select {
	case r := <-result:
		err = out.send(r)
	case <-time.After(time.Until(in.Received.Add(deferAfter))):
		out.deferAnswer(route.private != nil && route.private(req))
		err = out.send(<-result)
	}
	if errors.Is(err, discord.ErrAnswered) {
		outcome = monitor.Duplicate
	} else if err != nil {
		outcome = monitor.Undelivered
		b.log.Error("cannot deliver a reply", "command", name, "error", err)
	}
	b.metrics.Interaction(name, outcome, time.Since(in.Received))
	b.log.Debug("interaction", "command", name, "outcome", outcome, "took", time.Since(in.Received))
}

// work returns the handler's reply, or its error in words.
func (b *Bot) work(name string, route route, req request, turnedAway error) (r reply, outcome monitor.Outcome) {
	// Should the wording panic too, this plain reply stands.
	r, outcome = reply{post: discord.Post{Content: req.Say(msg.ErrorInternal), Private: true}}, monitor.Failed
	defer b.survive()
	answer, err := reply{}, turnedAway
	if err == nil {
		answer, err = b.run(route.handle, req)
	}
	if err == nil {
		return answer, monitor.OK
	}
	post, failure := b.explainError(name, req, err)
	return reply{post: post, becomesOrigin: req.mayBeOrigin()}, failure
}

// survive is deferred in each goroutine that serves an interaction, so that no panic ends the process.
func (b *Bot) survive() {
	value := recover()
	if value != nil {
		b.log.Error("panic", "value", value, "stack", string(debug.Stack()))
	}
}

func (b *Bot) run(handle handler, req request) (r reply, err error) {
	defer recoverInto(&err)
	ctx, cancel := context.WithTimeout(context.Background(), workTime)
	defer cancel()
	return handle(b, ctx, req)
}

// recoverInto makes a panic cost one reply.
func recoverInto(err *error) {
	if value := recover(); value != nil {
		*err = fmt.Errorf("panic: %v\n%s", value, debug.Stack())
	}
}

// explainError turns every error into a private post. Handlers word only those that need their context.
func (b *Bot) explainError(name string, req request, err error) (post discord.Post, outcome monitor.Outcome) {
	var key msg.Key
	refused, isRefusal := errors.AsType[*refusal](err)
	switch {
	case isRefusal && refused.cause != "":
		b.metrics.Unreadable(string(refused.cause))
		post, outcome = refused.post, monitor.Unreadable
	case isRefusal:
		post, outcome = refused.post, monitor.Refused
	case errors.Is(err, errUnknown):
		key, outcome = msg.ErrorUnknown, monitor.Refused
	case errors.Is(err, game.ErrGone):
		key, outcome = msg.ErrorGone, monitor.Refused
	case errors.Is(err, game.ErrFinished):
		key, outcome = msg.MoveFinished, monitor.Refused
	case errors.Is(err, game.ErrFull):
		key, outcome = msg.MoveFull, monitor.Refused
	case errors.Is(err, game.ErrBusy):
		key, outcome = msg.ErrorBusy, monitor.Shed
	case errors.Is(err, game.ErrDamaged):
		key, outcome = msg.ErrorDamaged, monitor.Unavailable
		b.log.Error("the database is damaged or lost", "command", name, "error", err)
	case errors.Is(err, game.ErrUnavailable):
		key, outcome = msg.ErrorUnavailable, monitor.Unavailable
		b.log.Error("games are unavailable", "command", name, "error", err)
	case errors.Is(err, errTooFast):
		key, outcome = msg.ErrorTooFast, monitor.Limited
	case errors.Is(err, errBusy):
		key, outcome = msg.ErrorBusy, monitor.Shed
	default:
		key, outcome = msg.ErrorInternal, monitor.Failed
		b.log.Error("a handler failed", "command", name, "error", err)
	}
	if !isRefusal {
		post = keepTyped(req, discord.Post{Content: req.Say(key, explain.Count(game.MaxEntries))})
	}
	post.Private = true
	return post, outcome
}
