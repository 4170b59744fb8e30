package bot

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A pad's keys choose a box, then a cell, then a digit. They are laid out as the boxes are, and
// then as a box's cells are. What is chosen lives in the keys' custom IDs, so choosing stores nothing.
type padID struct {
	seatID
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

func (p padID) atBoxes() padID { return padID{seatID: p.seatID, Writes: p.Writes} }

// cellOf returns the cell of the chosen box that a key stands for.
func (p padID) cellOf(size puzzle.Size, key int) sudoku.Cell {
	height, width, _ := size.Box()
	box, boxesAcross := p.Box-1, int(size)/width
	return sudoku.CellAt(box/boxesAcross*height+(key-1)/width+1, box%boxesAcross*width+(key-1)%width+1)
}

// digit returns the digit that the key enters, Blank for "Erase", or false for any other key.
func (p padID) digit() (sudoku.Digit, bool) {
	digit, err := strconv.ParseUint(string(p.Key), 10, 8)
	return sudoku.Digit(digit), err == nil
}

// fits reports whether a board of that size has such a key.
func (p padID) fits(size puzzle.Size) bool {
	digit, isDigit := p.digit()
	onTheBoard := max(p.Box, p.Cell) <= int(size) && (p.Box > 0 || p.Cell == 0)
	return onTheBoard && (!isDigit || p.Cell > 0 && int(digit) <= int(size))
}

func (b *Bot) tap(ctx context.Context, req request, pad padID) (reply, error) {
	if !pad.fits(puzzle.ClassicSize) {
		return reply{}, dispatch.ErrUnknown
	}
	if digit, ok := pad.digit(); ok {
		return b.tapDigit(ctx, req, pad, digit)
	}
	action, key := req.action(), req.gameKey(pad.playID)
	var play game.Play
	var err error
	switch pad.Key {
	case fillKey:
		play, err = b.games.FillNotes(ctx, action, key)
	case undoKey:
		play, err = b.games.Undo(ctx, action, key)
	default:
		play, err = b.games.Play(ctx, key)
		if err != nil {
			return reply{}, err
		}
		if !pad.fits(play.Puzzle.Size) {
			return reply{}, dispatch.ErrUnknown
		}
		return reply{Post: padPost(req, &play, pad), Update: true}, nil
	}
	return b.showChange(req, req.Message, pad.atBoxes(), play, err)
}

func (b *Bot) tapDigit(ctx context.Context, req request, pad padID, digit sudoku.Digit) (reply, error) {
	size, err := b.games.Size(ctx, pad.Puzzle)
	if err != nil {
		return reply{}, err
	}
	if !pad.fits(size) {
		return reply{}, dispatch.ErrUnknown
	}
	action, key, cell := req.action(), req.gameKey(pad.playID), pad.cellOf(size, pad.Cell)
	if pad.Writes == notesMode && digit != sudoku.Blank {
		play, err := b.games.ToggleNote(ctx, action, key, sudoku.Candidate{Cell: cell, Digit: digit})
		return b.showChange(req, req.Message, pad, play, err) // there may be more to note
	}
	play, err := b.games.Move(ctx, action, key, []game.Move{{Cell: cell, Digit: digit}})
	return b.showChange(req, req.Message, pad.atBoxes(), play, err)
}

// rows lays the pad out. A phone wraps a row after about four buttons, so each row of keys has just one beside it.
func (p padID) rows(req request, play *game.Play) (rows []discordgo.ActionsRow) {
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
		req.button(msg.ButtonPadBack, back.with(backKey)), req.button(msg.ButtonErase, p.with(eraseKey)), req.button(msg.ButtonNotes, switched.with(modeKey)),
	}
	beside[0].Disabled, beside[1].Disabled = p.Box == 0, p.Cell == 0
	if p.Writes == notesMode {
		beside[2].Style = discordgo.SuccessButton
	}
	_, across, _ := position.Size.Box()
	if p.Box == 0 {
		across = int(position.Size) / across
	}
	for i, last := range beside {
		var keys []discordgo.MessageComponent
		for number := i*across + 1; number <= min((i+1)*across, int(position.Size)); number++ {
			keys = append(keys, p.key(number, &position))
		}
		rows = append(rows, row(append(keys, last)...)...)
	}
	moves := req.button(msg.ButtonMoves, enterAction.With(movesID{playID: p.playID, table: p.table, Size: position.Size}))
	return slices.Concat(rows,
		row(req.button(msg.ButtonUndo, p.with(undoKey)), req.button(msg.ButtonHint, gameHintAction.With(gameHintID{seatID: p.seatID, Writes: p.Writes})), req.button(msg.ButtonFill, p.with(fillKey))),
		row(slices.Insert(solverLink(req, &position), 0, discordgo.MessageComponent(moves))...))
}

// boxLabels point at the boxes, so that they cannot be taken for digits.
var boxLabels = map[puzzle.Size][]string{
	4: {"↖", "↗", "↙", "↘"},
	6: {"↖", "↗", "←", "→", "↙", "↘"},
	9: {"↖", "↑", "↗", "←", "●", "→", "↙", "↓", "↘"},
}

// key returns one of the keys, counted from 1. Blue keys are those of a player's digit or note.
func (p padID) key(number int, position *puzzle.Position) discordgo.Button {
	button, next := discordgo.Button{Style: discordgo.SecondaryButton}, p
	var own bool
	switch {
	case p.Box == 0:
		next.Box = number
		button.Label, button.CustomID = boxLabels[position.Size][number-1], string(next.with(chooseKey))
	case p.Cell == 0:
		next.Cell = number
		c := puzzle.CellOf(p.cellOf(position.Size, number))
		own = position.Entered.Has(c)
		button.Label, button.CustomID = strings.Replace(position.Digits[c].String(), ".", "·", 1), string(next.with(chooseKey))
		button.Disabled = position.Digits[c] != puzzle.Blank && !own
	default:
		c, digit := puzzle.CellOf(p.cellOf(position.Size, p.Cell)), puzzle.Digit(number)
		own = position.Digits[c] == digit || position.Notes[c].Has(digit)
		button.Label, button.CustomID = digit.String(), string(p.with(padKey(digit.String())))
	}
	if own {
		button.Style = discordgo.PrimaryButton
	}
	return button
}

// prompt says what the keys are for now, and marks what is chosen.
func (p padID) prompt(req request, scene *render.Scene) string {
	mode := ""
	if p.Writes == notesMode {
		mode = req.Say(msg.PlayNotesOn)
	}
	if p.Box == 0 {
		return req.Paragraph(mode, req.Say(msg.PlayPickBox))
	}
	scene.Focus = scene.Boxes()[p.Box-1]
	if p.Cell == 0 {
		return req.Paragraph(mode, req.Say(msg.PlayPickCell, explain.Args{"number": strconv.Itoa(p.Box)}))
	}
	cell, says := p.cellOf(scene.Size, p.Cell), msg.PlayPickDigit
	scene.Pattern = puzzle.CellsOf(puzzle.CellOf(cell))
	if p.Writes == notesMode {
		says = msg.PlayPickNotes
	}
	return req.Say(says, explain.Args{"cell": cell.String()})
}
