// Package checks takes a board through any door (an option, a file, a text box or a
// message), and checks it, solves it, or hands it on for a hint or to be shared.
package checks

import (
	"context"
	"log/slog"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/hints"
	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/parse"
)

// A Service answers the commands that take a board. It stores nothing.
type Service struct {
	client     *discord.Client
	dispatcher *dispatch.Dispatcher
	queues     *ui.Queues
	hints      *hints.Service
	share      Sharer
	log        *slog.Logger

	// Each kind of file waits in a lane of its own.
	downloads, largeDownloads, smallFiles, largeFiles *dispatch.Lane
	pictures                                          pictureQueue
}

// A Sharer posts a puzzle, or refuses it.
type Sharer func(ctx context.Context, req ui.Request, sent parse.Found) (ui.Reply, error)

const (
	// glanceTime is what a check spends on counting solutions.
	glanceTime = time.Second
	// downloadsAtOnce also bounds the files that wait to be read, which keep their place in that lane.
	downloadsAtOnce = 24
	// largeDownloadsAtOnce files of up to 25 MiB are in memory at a time.
	largeDownloadsAtOnce = 3
)

// New returns a Service that downloads files through client.
func New(client *discord.Client, dispatcher *dispatch.Dispatcher, hinter *hints.Service, share Sharer, log *slog.Logger) *Service {
	return &Service{
		client: client, dispatcher: dispatcher, queues: hinter.Queues, hints: hinter, share: share, log: log,
		downloads:      dispatch.NewLane(downloadsAtOnce, 64),
		largeDownloads: dispatch.NewLane(largeDownloadsAtOnce, waitingPictures),
		smallFiles:     dispatch.NewPacedLane(downloadsAtOnce),
		largeFiles:     dispatch.NewPacedLane(7),
		pictures:       newPictureQueue(dispatch.SpareCores()),
	}
}

// Route adds the buttons and text boxes of checks.
func (s *Service) Route(router *dispatch.Router) {
	for _, action := range []dispatch.Action[jobID]{submitAction, oldSubmitAction} {
		route := ui.RouteOf(action, s.submit)
		route.Name, route.Private = string(oldSubmitAction), AsksPrivately
		router.Action(string(action), route)
	}
	ui.On(router, retryAction, s.retry)
	ui.On(router, ui.FixAction, s.fix)
	ui.On(router, tapAction, s.tap)
	ui.On(router, confirmAction, s.confirm)
	ui.On(router, ui.DiagonalsAction, s.checkDiagonals)
	ui.On(router, ui.LookAction, s.look)
	ui.On(router, ui.ConflictsAction, s.listConflicts)
	ui.On(router, ui.GivensAction, s.askForGivens)
}
