// Package bot is the Sudoku commands of Discord and the dispatcher that runs them.
//
// A handler takes a request and returns a reply or an error; it never sends.
// The dispatcher alone sends, defers, limits, and turns errors into messages.
// commands.go lists every handler.
package bot

import (
	"log/slog"
	"runtime"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/monitor"
)

// A Bot answers interactions. Only this module's cmd/bot can make one.
type Bot struct {
	client  *discord.Client
	games   *game.Service
	metrics *monitor.Metrics
	log     *slog.Logger

	// Slow kinds of work each wait in a lane of their own, so that none can crowd out a check. The store has its own.
	downloads, smallFiles, largeFiles, thinking *lane

	menders menders

	mutex    sync.Mutex
	stopping bool
	inFlight int
	seen     recent[discord.ID, struct{}]
	limiters recent[discord.ID, *rate.Limiter]
	origins  recent[discord.ID, *discord.Interaction]
	running  sync.WaitGroup
}

const (
	// deferAfter leaves half of Discord's three seconds for the deferral to arrive.
	deferAfter = discord.AnswerTime / 2
	// workTime bounds a handler, and sendTime the delivery of its reply.
	workTime, sendTime = 20 * time.Second, 45 * time.Second
	// glanceTime is what a check spends on counting solutions, and thinkTime what a hint may take.
	glanceTime, thinkTime = 250 * time.Millisecond, 3 * time.Second
	// maxInFlight is about a second of checks. Beyond it, users are told to try again.
	maxInFlight = 512
	// downloadsAtOnce also bounds the files that wait to be read, which keep their place in that lane.
	downloadsAtOnce = 24
	// Each user may send userBurst interactions at once, and then userRate a second.
	userBurst, userRate = 30, 2
)

// New returns a Bot that answers through client.
func New(client *discord.Client, games *game.Service, metrics *monitor.Metrics, log *slog.Logger) *Bot {
	return &Bot{
		client: client, games: games, metrics: metrics, log: log,
		downloads:  newLane(downloadsAtOnce, 64),
		smallFiles: newPacedLane(downloadsAtOnce),
		largeFiles: newPacedLane(7),
		thinking:   newLane(max(1, runtime.GOMAXPROCS(0)/2), 128),
	}
}

// Stop takes no more interactions, and returns when those in flight are answered.
func (b *Bot) Stop() {
	b.mutex.Lock()
	b.stopping = true
	b.mutex.Unlock()
	b.running.Wait()
}
