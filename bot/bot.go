// Package bot is the Sudoku commands of Discord. It lists them (commands.go) and words
// their errors; each feature is a package under internal: checks, hints, lessons and games.
//
// A handler takes a request and returns a reply or an error; it never sends.
package bot

import (
	"context"
	"log/slog"

	"github.com/sudokubot/sudokubot/bot/internal/checks"
	"github.com/sudokubot/sudokubot/bot/internal/games"
	"github.com/sudokubot/sudokubot/bot/internal/hints"
	"github.com/sudokubot/sudokubot/bot/internal/lessons"
	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/monitor"
)

// A Bot answers interactions. Only this module's cmd/bot can make one.
type Bot struct {
	client     *discord.Client
	dispatcher *dispatch.Dispatcher
	checks     *checks.Service
	hints      *hints.Service
	lessons    *lessons.Service
	games      *games.Service
}

// New returns a Bot that answers through client.
func New(client *discord.Client, stored *game.Service, metrics *monitor.Metrics, log *slog.Logger) *Bot {
	router, queues := new(dispatch.Router), ui.NewQueues()
	b := &Bot{client: client, hints: &hints.Service{Queues: queues}, lessons: lessons.New(queues)}
	b.dispatcher = dispatch.New(client, router, errorWords{metrics}, metrics, log)
	b.games = games.New(stored, b.dispatcher, queues, log)
	b.checks = checks.New(client, b.dispatcher, b.hints, b.games.Share, log)
	b.route(router)
	return b
}

// RunSchedules posts the daily puzzle wherever it falls due, until ctx ends.
// It returns when the posts under way are recorded. Every replica may run it.
func (b *Bot) RunSchedules(ctx context.Context) { b.games.RunSchedules(ctx, b.client) }

// Handle answers an interaction in the background. It is a discord.Handler.
func (b *Bot) Handle(in *discord.Interaction) <-chan struct{} { return b.dispatcher.Handle(in) }

// Stop takes no more interactions, and returns when those in flight are answered.
func (b *Bot) Stop() { b.dispatcher.Stop() }
