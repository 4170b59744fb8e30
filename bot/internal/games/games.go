// Package games lays out what package game stores: shared puzzles, pads and boards, results and schedules.
package games

import (
	"log/slog"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/game"
)

// A Service answers the commands and buttons of games.
type Service struct {
	games      *game.Service
	dispatcher *dispatch.Dispatcher
	queues     *ui.Queues
	log        *slog.Logger
}

// New returns a Service for the games that a game.Service keeps.
func New(games *game.Service, dispatcher *dispatch.Dispatcher, queues *ui.Queues, log *slog.Logger) *Service {
	return &Service{games, dispatcher, queues, log}
}

// Route adds the buttons and text boxes of games.
func (s *Service) Route(router *dispatch.Router) {
	ui.On(router, playAction, s.play)
	ui.On(router, enterAction, s.enterMoves)
	ui.On(router, movesAction, s.makeMoves)
	ui.On(router, undoAction, s.undo)
	ui.On(router, openPadAction, s.openPad)
	ui.On(router, padAction, s.tap)
	ui.On(router, onwardAction, s.goOnward)
	ui.On(router, placeAction, s.placeHint)
	ui.On(router, gameHintAction, s.gameHint)
	ui.On(router, resultsAction, s.results)
	ui.On(router, publishAction, s.publishResults)
	ui.On(router, stopScheduleAction, s.stopSchedule)
	ui.On(router, forgetAction, s.forget)
}
