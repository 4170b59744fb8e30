package bot

import (
	"fmt"
	"time"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// playPost shows a play. It never asks the solver: a wrong digit that breaks no rule is not given away.
func playPost(req request, play *game.Play, note string) discord.Post {
	r, key := report.Glance(play.Position()), play.Key
	scene := explain.Scene(&r)
	head := bold(req.titleOf(play.Puzzle)) + " · " + req.Grade(play.Puzzle.Grade)
	post := discord.Post{Private: !key.Together(), Picture: req.picture(&scene)}
	if finish, ok := play.Finish(); ok {
		post.Content = lines(head, bold(req.Say(msg.PlaySolved, req.finishArgs(finish))), whoPlacedWhat(req, play))
		post.Rows = row(req.button(msg.ButtonResults, resultsAction.With(resultsID{key.Puzzle})))
		return post
	}
	status := req.Paragraph(req.Verdict(&r), req.Filled(&r))
	if play.Hints() > 0 {
		status = req.Paragraph(status, req.Say(msg.PlayUsed, explain.Count(play.Hints())))
	}
	how := ""
	if play.Entered().Empty() {
		how = req.Say(msg.PlayHow)
	}
	if replaced := play.Replaced(); !replaced.Empty() {
		how = req.Say(msg.PlayReplaced, explain.Args{"cells": req.Cells(puzzle.SetOf(replaced))})
	}
	if key.Together() {
		head = lines(head, req.Say(msg.PlayTogether), note)
	}
	post.Content = req.withConflicts(lines(head, status), &scene, lines(whoPlacedWhat(req, play), how, inlineCode(r.String())))
	post.Rows = row(
		primary(req.button(msg.ButtonMoves, enterAction.With(movesID{playID: idOf(key)}))),
		req.button(msg.ButtonUndo, undoAction.With(idOf(key))),
		req.button(msg.ButtonHint, gameHintAction.With(idOf(key))),
	)
	return post
}

func whoPlacedWhat(req request, play *game.Play) string {
	const maxPlayers = 12
	if !play.Key.Together() {
		return ""
	}
	var text string
	shares := play.Shares()
	for i, share := range shares {
		if i == maxPlayers {
			return lines(text, req.Say(msg.PlayMorePlayers, explain.Count(len(shares)-i)))
		}
		var placed []puzzle.Candidate
		for _, digit := range share.Digits {
			placed = append(placed, puzzle.CandidateOf(digit))
		}
		text = lines(text, req.Say(msg.PlayPlaced, explain.Args{"user": req.name(share.User, share.Name), "moves": req.Moves(placed)}))
	}
	return text
}

// announcement is public, so it holds no board.
func announcement(req request, play *game.Play) discord.Post {
	finish, _ := play.Finish()
	key := msg.FinishAlone
	if play.Key.Together() {
		key = msg.FinishTogether
	}
	return discord.Post{Content: req.Say(key, req.finishArgs(finish), explain.Args{"title": req.titleOf(play.Puzzle)})}
}

func (req request) finishArgs(f game.Finish) explain.Args {
	hints := req.Say(msg.PlayHints, explain.Count(f.Hints))
	if f.Hints == 0 {
		hints = req.Say(msg.PlayNoHints)
	}
	return explain.Args{"user": req.name(f.User, f.Name), "grade": req.Grade(f.Grade), "time": clock(f.Took()), "hints": hints}
}

// clock writes 4:05 or 1:04:05.
func clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
