// Package bot is the Sudoku commands of Discord, a file to a feature.
//
// A handler takes a request and returns a reply or an error; it never sends.
// commands.go lists every handler.
package bot

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/monitor"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Bot answers interactions. Only this module's cmd/bot can make one.
type Bot struct {
	client     *discord.Client
	dispatcher *dispatch.Dispatcher
	games      *game.Service
	log        *slog.Logger

	// Slow kinds of work each wait in a lane of their own, so that none can crowd out a check. The store has its own.
	downloads, largeDownloads, smallFiles, largeFiles, judging, thinking, solving *dispatch.Lane
	pictures                                                                      pictureQueue
}

const (
	// glanceTime is what a check spends on counting solutions, and thinkTime what a hint may take.
	glanceTime, thinkTime = time.Second, 3 * time.Second
	// downloadsAtOnce also bounds the files that wait to be read, which keep their place in that lane.
	downloadsAtOnce = 24
	// largeDownloadsAtOnce files of up to 25 MiB are in memory at a time.
	largeDownloadsAtOnce = 3
)

// New returns a Bot that answers through client.
func New(client *discord.Client, games *game.Service, metrics *monitor.Metrics, log *slog.Logger) *Bot {
	spareCores := dispatch.SpareCores()
	b := &Bot{
		client: client, games: games, log: log,
		downloads:      dispatch.NewLane(downloadsAtOnce, 64),
		smallFiles:     dispatch.NewPacedLane(downloadsAtOnce),
		largeFiles:     dispatch.NewPacedLane(7),
		judging:        dispatch.NewLane(spareCores, 128),
		thinking:       dispatch.NewLane(spareCores, 128),
		largeDownloads: dispatch.NewLane(largeDownloadsAtOnce, waitingPictures),
		solving:        dispatch.NewLane(spareCores, 64),
		pictures:       newPictureQueue(spareCores),
	}
	b.dispatcher = dispatch.New(client, b.routes(), voice{metrics}, metrics, log)
	return b
}

// Handle answers an interaction in the background. It is a discord.Handler.
func (b *Bot) Handle(in *discord.Interaction) <-chan struct{} { return b.dispatcher.Handle(in) }

// Stop takes no more interactions, and returns when those in flight are answered.
func (b *Bot) Stop() { b.dispatcher.Stop() }

// laneFor returns where heavy work on a position waits.
func (b *Bot) laneFor(p *puzzle.Position) *dispatch.Lane {
	if p.Classic() {
		return b.thinking
	}
	return b.solving
}

// think runs heavy work in its lane, for at most thinkTime.
func (b *Bot) think(ctx context.Context, work func(context.Context) error) error {
	return thinkIn(ctx, b.thinking, work)
}

func thinkIn(ctx context.Context, lane *dispatch.Lane, work func(context.Context) error) error {
	return lane.Run(ctx, func() error {
		ctx, cancel := context.WithTimeout(ctx, thinkTime)
		defer cancel()
		err := work(ctx)
		if errors.Is(err, context.DeadlineExceeded) {
			return dispatch.ErrBusy
		}
		return err
	})
}

func (b *Bot) thinkPrivately(ctx context.Context, p *puzzle.Position, work func(context.Context) (discord.Post, error)) (r reply, err error) {
	err = thinkIn(ctx, b.laneFor(p), func(ctx context.Context) (err error) {
		r.Post, err = work(ctx)
		return err
	})
	r.Post.Private = true
	return r, err
}
