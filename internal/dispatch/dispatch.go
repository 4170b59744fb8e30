// Package dispatch takes interactions to their handlers, and the replies to
// Discord. It alone sends, defers, limits rates, recovers from panics and has
// errors worded. It knows nothing of Sudoku.
package dispatch

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/monitor"
)

// The errors that a Wording must word besides those of the handlers.
var (
	ErrBusy    = errors.New("too much work is waiting")
	ErrTooFast = errors.New("the user is over the rate limit")
	ErrUnknown = errors.New("unknown command or custom_id")
)

const (
	// deferAfter leaves half of Discord's three seconds for the deferral to arrive.
	deferAfter = discord.AnswerTime / 2
	// workTime bounds a handler, and sendTime the delivery of its reply.
	workTime, sendTime = 40 * time.Second, 25 * time.Second
	// stopTime is how long handlers may go on after a stop. Those that still wait in a queue then say that we are busy.
	stopTime = 5 * time.Second
	// maxInFlight is about a second of checks. Beyond it, users are told to try again.
	maxInFlight = 512
	// Past dropAt, even refusals are not getting through.
	dropAt = 2 * maxInFlight
	// Each user may send userBurst interactions at once, and then userRate a second, which is more than a quick thumb.
	userBurst, userRate = 30, 6
	// remembered bounds how many interactions, users and messages are kept in mind.
	remembered = 8192
)

// A Dispatcher answers interactions.
type Dispatcher struct {
	client  *discord.Client
	router  *Router
	wording Wording
	metrics *monitor.Metrics
	log     *slog.Logger
	menders menders
	// handling is the parent of every handler's context.
	handling context.Context
	cutShort context.CancelFunc

	seen     *lru.Cache[discord.ID, struct{}]
	limiters *lru.Cache[discord.ID, *rate.Limiter]
	origins  *lru.Cache[discord.ID, *discord.Interaction]
	handles  *lru.Cache[discord.ID, handle] // by message

	mutex    sync.Mutex
	stopping bool
	inFlight int
	running  sync.WaitGroup
}

func newCache[Value any]() *lru.Cache[discord.ID, Value] {
	cache, _ := lru.New[discord.ID, Value](remembered) // fails only on a size below one
	return cache
}

// New returns a Dispatcher that answers through client.
func New(client *discord.Client, router *Router, wording Wording, metrics *monitor.Metrics, log *slog.Logger) *Dispatcher {
	d := &Dispatcher{
		client: client, router: router, wording: wording, metrics: metrics, log: log,
		seen: newCache[struct{}](), limiters: newCache[*rate.Limiter](), origins: newCache[*discord.Interaction](), handles: newCache[handle](),
	}
	d.handling, d.cutShort = context.WithCancel(context.Background())
	return d
}

// Stop takes no more interactions, and returns when those in flight are answered.
func (d *Dispatcher) Stop() {
	d.mutex.Lock()
	d.stopping = true
	d.mutex.Unlock()
	defer time.AfterFunc(stopTime, d.cutShort).Stop()
	d.running.Wait()
}

// Handle answers an interaction in the background. It is a discord.Handler.
func (d *Dispatcher) Handle(in *discord.Interaction) <-chan struct{} {
	answered, route := make(chan struct{}), d.router.find(in)
	d.mutex.Lock()
	defer d.mutex.Unlock()
	replayed := d.seen.Contains(in.ID)
	if replayed || d.stopping || d.inFlight >= dropAt {
		if !replayed {
			d.metrics.Interaction(route.Name, monitor.Dropped, 0)
		}
		close(answered)
		return answered
	}
	d.seen.Add(in.ID, struct{}{})
	turnedAway := d.admit(in)
	if turnedAway != nil {
		route.Handle = func(context.Context, *discord.Interaction) (Reply, error) { return Reply{}, turnedAway }
	}
	d.inFlight++
	d.running.Go(func() {
		d.serve(in, route, sync.OnceFunc(func() { close(answered) }))
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.inFlight--
	})
	return answered
}

// admit returns why an interaction is turned away, or nil.
func (d *Dispatcher) admit(in *discord.Interaction) error {
	if d.inFlight >= maxInFlight {
		return ErrBusy
	}
	if in.Type == discordgo.InteractionApplicationCommandAutocomplete { // keystrokes are cheap and quick
		return nil
	}
	limiter, ok := d.limiters.Get(in.UserID())
	if !ok {
		limiter = rate.NewLimiter(userRate, userBurst)
		d.limiters.Add(in.UserID(), limiter)
	}
	allowed := limiter.Allow()
	if !allowed {
		return ErrTooFast
	}
	return nil
}

// serve races the handler against Discord's deadline, and sends what it returns.
func (d *Dispatcher) serve(in *discord.Interaction, route Route, answered func()) {
	defer answered()
	defer Survive(d.log)
	growStack()
	out, deferred := sender{Dispatcher: d, in: in, answered: answered}, make(chan struct{})
	deferral := time.AfterFunc(time.Until(in.Received.Add(deferAfter)), func() {
		defer close(deferred)
		defer Survive(d.log)
		out.deferAnswer(route.Private != nil && route.Private(in))
	})
	r, outcome := d.work(in, route)
	inTime := deferral.Stop()
	if !inTime {
		<-deferred
	}
	err := out.send(r)
	if errors.Is(err, discord.ErrAnswered) {
		outcome = monitor.Duplicate
	} else if err != nil {
		outcome = monitor.Undelivered
		d.log.Error("cannot deliver a reply", "command", route.Name, "error", err)
	}
	d.metrics.Interaction(route.Name, outcome, time.Since(in.Received))
	d.log.Debug("interaction", "command", route.Name, "outcome", outcome, "took", time.Since(in.Received))
}

// growStack gives a new goroutine the stack that a handler needs. Left to
// itself it would double several times, deep in calls, where moving it is slow.
//
//go:noinline
func growStack() {
	var room [20 << 10]byte
	runtime.KeepAlive(&room)
}

// work returns the handler's reply, or its error in words. An error is always private.
func (d *Dispatcher) work(in *discord.Interaction, route Route) (r Reply, outcome monitor.Outcome) {
	defer func() {
		if outcome == "" { // the wording panicked
			r, outcome = Reply{Post: d.notice(in, Failed)}, monitor.Failed
		}
	}()
	defer Survive(d.log)
	r, err := run(d.handling, route.Handle, in)
	if err == nil {
		return r, monitor.OK
	}
	r, outcome = d.wording.Explain(in, err)
	r.Post.Private = true
	if outcome == monitor.Failed || outcome == monitor.Unavailable {
		d.log.Error("a handler failed", "command", route.Name, "outcome", outcome, "error", err)
	}
	return r, outcome
}

func run(ctx context.Context, handle Handler, in *discord.Interaction) (r Reply, err error) {
	defer recoverInto(&err)
	ctx, cancel := context.WithTimeout(ctx, workTime)
	defer cancel()
	r, err = handle(ctx, in)
	if errors.Is(err, context.Canceled) {
		err = ErrBusy
	}
	return r, err
}

func (d *Dispatcher) notice(in *discord.Interaction, notice Notice) discord.Post {
	return discord.Post{Content: d.wording.Notice(in, notice), Private: true}
}

// Survive is deferred in each goroutine that serves or posts, so that no panic ends the process.
func Survive(log *slog.Logger) {
	value := recover()
	if value != nil {
		log.Error("panic", "value", value, "stack", string(debug.Stack()))
	}
}

// recoverInto makes a panic cost one reply.
func recoverInto(err *error) {
	value := recover()
	if value != nil {
		*err = fmt.Errorf("panic: %v\n%s", value, debug.Stack())
	}
}
