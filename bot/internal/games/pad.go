package games

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A pad's keys choose a block, then a cell, then a digit. They are laid out as the blocks are, and
// then as a block's cells are. What is chosen lives in the keys' custom IDs, so choosing stores nothing.
type padID struct {
	viewID
	// Box and Cell count from 1, in reading order. They are 0 until chosen.
	Box, Cell int
	Writes    padMode
	Key       padKey
}

type padMode string

const (
	digitMode padMode = ""
	notesMode padMode = "n"
)

// A padKey is what a key does besides leading to its pad: a digit, or one of these.
type padKey string

const (
	chooseKey padKey = ""
	backKey   padKey = "b" // like modeKey, it only keeps custom IDs apart
	modeKey   padKey = "m"
	eraseKey  padKey = "0"
	fillKey   padKey = "f"
	undoKey   padKey = "u"
)

const (
	padAction dispatch.Action[padID] = "pad"

	mostKeys = int(puzzle.ClassicSize)
)

func (p padID) with(key padKey) dispatch.CustomID {
	p.Key = key
	return padAction.With(p)
}

func (p padID) atBoxes() padID { return padID{viewID: p.viewID, Writes: p.Writes} }

// digit returns the digit that the key enters, Blank for "Erase", or false for any other key.
func (p padID) digit() (puzzle.Digit, bool) {
	digit, err := strconv.ParseUint(string(p.Key), 10, 8)
	return puzzle.Digit(digit), err == nil
}

// fits reports whether a board has such a key.
func (p padID) fits(b blocks) bool {
	digit, isDigit := p.digit()
	if p.Box == 0 || p.Cell == 0 {
		return p.Box <= b.count() && p.Cell == 0 && !isDigit
	}
	_, exists := b.cell(p.Box, p.Cell)
	return exists && (!isDigit || int(digit) <= int(b.size))
}

func (s *Service) tap(ctx context.Context, req ui.Request, pad padID) (ui.Reply, error) {
	if !pad.fits(blocks{puzzle.ClassicSize, keysAcross, keysAcross}) {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	if digit, ok := pad.digit(); ok {
		return s.tapDigit(ctx, req, pad, digit)
	}
	action, key := actionOf(req), gameKey(req, pad.playID)
	var play game.Play
	var err error
	switch pad.Key {
	case fillKey:
		play, err = s.games.FillNotes(ctx, action, key)
	case undoKey:
		play, err = s.games.Undo(ctx, action, key)
	default:
		play, err = s.games.Play(ctx, key)
		if err != nil {
			return ui.Reply{}, err
		}
		if !pad.fits(blocksOf(&play.Puzzle.Givens.Rules)) {
			return ui.Reply{}, dispatch.ErrUnknown
		}
		return ui.Reply{Post: padPost(req, &play, pad), Update: true}, nil
	}
	return s.showChange(req, req.Message, pad.atBoxes(), play, err)
}

func (s *Service) tapDigit(ctx context.Context, req ui.Request, pad padID, digit puzzle.Digit) (ui.Reply, error) {
	rules, err := s.games.Rules(ctx, pad.Puzzle)
	if err != nil {
		return ui.Reply{}, err
	}
	b := blocksOf(rules)
	if !pad.fits(b) {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	action, key := actionOf(req), gameKey(req, pad.playID)
	cell, _ := b.cell(pad.Box, pad.Cell)
	if pad.Writes == notesMode && digit != puzzle.Blank {
		play, err := s.games.ToggleNote(ctx, action, key, puzzle.Candidate{Cell: cell, Digit: digit})
		return s.showChange(req, req.Message, pad, play, err) // there may be more to note
	}
	play, err := s.games.Move(ctx, action, key, []puzzle.Move{{Cell: cell, Digit: digit}})
	return s.showChange(req, req.Message, pad.atBoxes(), play, err)
}

// rows lays the pad out. A phone wraps a row after about four buttons, so each row of keys has just one beside it.
func (p padID) rows(req ui.Request, play *game.Play) (rows []discordgo.ActionsRow) {
	position, back, switched := play.Position(), p, p
	if p.Cell > 0 && p.Writes == digitMode {
		back.Cell = 0
	} else {
		back = p.atBoxes()
	}
	switched.Writes = notesMode
	if p.Writes == notesMode {
		switched.Writes = digitMode
	}
	beside := []discordgo.Button{
		req.Button(msg.ButtonPadBack, back.with(backKey)), req.Button(msg.ButtonErase, p.with(eraseKey)), req.Button(msg.ButtonNotes, switched.with(modeKey)),
	}
	beside[0].Disabled, beside[1].Disabled = p.Box == 0, p.Cell == 0
	if p.Writes == notesMode {
		beside[2].Style = discordgo.SuccessButton
	}
	b := blocksOf(&position.Rules)
	across := b.width
	if p.Box == 0 {
		across = b.across()
	}
	for i, last := range beside {
		var keys []discordgo.MessageComponent
		for number := i*across + 1; number <= (i+1)*across; number++ {
			if key, exists := p.key(number, b, &position); exists {
				keys = append(keys, key)
			}
		}
		rows = append(rows, ui.Row(append(keys, last)...)...)
	}
	moves := movesButton(req, p.viewID, &position.Rules)
	return slices.Concat(rows,
		ui.Row(req.Button(msg.ButtonUndo, p.with(undoKey)), req.Button(msg.ButtonHint, gameHintAction.With(gameHintID{viewID: p.viewID, Writes: p.Writes})), req.Button(msg.ButtonFill, p.with(fillKey))),
		ui.Row(moves))
}

// key returns one of the keys, counted from 1. Blue keys are those of a player's digit or note.
func (p padID) key(number int, b blocks, position *puzzle.Position) (button discordgo.Button, exists bool) {
	next := p
	switch {
	case p.Box == 0:
		next.Box, next.Key = number, chooseKey
	case p.Cell == 0:
		next.Cell, next.Key = number, chooseKey
	default:
		next.Key = padKey(strconv.Itoa(number))
	}
	if !next.fits(b) {
		return button, false
	}
	button.Style, button.CustomID = discordgo.SecondaryButton, string(padAction.With(next))
	var own bool
	switch {
	case p.Box == 0:
		button.Label = b.arrow(number)
	case p.Cell == 0:
		c, _ := b.cell(p.Box, number)
		own = position.Entered.Has(c)
		button.Label = strings.Replace(position.Symbol(position.Digits[c]), ".", "·", 1)
		button.Disabled = position.Digits[c] != puzzle.Blank && !own
	default:
		c, _ := b.cell(p.Box, p.Cell)
		digit := puzzle.Digit(number)
		own, button.Label = position.Digits[c] == digit || position.Notes[c].Has(digit), position.Symbol(digit)
	}
	if own {
		button.Style = discordgo.PrimaryButton
	}
	return button, true
}

// prompt says what the keys are for now, and marks what is chosen.
func (p padID) prompt(req ui.Request, scene *render.Scene) string {
	mode := ""
	if p.Writes == notesMode {
		mode = req.Say(msg.PlayNotesOn)
	}
	b, pickBox, pickCell := blocksOf(&scene.Rules), msg.PlayPickBox, msg.PlayPickCell
	if !b.areBoxes(&scene.Rules) {
		pickBox, pickCell = msg.PlayPickBlock, msg.PlayPickBlockCell
	}
	if p.Box == 0 {
		return req.Language.Paragraph(mode, req.Say(pickBox, explain.Args{"height": strconv.Itoa(b.height), "width": strconv.Itoa(b.width)}))
	}
	scene.Focus = b.cells(p.Box)
	if p.Cell == 0 {
		return req.Language.Paragraph(mode, req.Say(pickCell, explain.Args{"number": strconv.Itoa(p.Box)}))
	}
	cell, _ := b.cell(p.Box, p.Cell)
	says := msg.PlayPickDigit
	scene.Pattern = puzzle.CellsOf(cell)
	if p.Writes == notesMode {
		says = msg.PlayPickNotes
	}
	return req.Say(says, explain.Args{"cell": cell.String()})
}
