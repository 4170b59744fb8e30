// Package lessons teaches: the help, a lesson on each rule and technique, and drills.
package lessons

import (
	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Service answers those commands. It stores nothing.
type Service struct{ queues *ui.Queues }

// New returns a Service whose slow work waits in queues.
func New(queues *ui.Queues) *Service { return &Service{queues} }

// classic are the rules of every lesson's board.
var classic = puzzle.Rules{Size: puzzle.ClassicSize}

// Route adds the buttons of lessons and drills.
func (s *Service) Route(router *dispatch.Router) {
	ui.On(router, lessonAction, s.openLesson)
	ui.On(router, exampleAction, s.anotherExample)
	ui.On(router, practiseAction, s.practise)
	ui.On(router, pickAction, s.answerDrill)
}
