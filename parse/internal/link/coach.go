package link

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readCoach reads sudoku.coach's state: "SCv7_32_" and base32hex of zlib of JSON.
func readCoach(a address) []board.Finding {
	code, ok := a.after("SCv")
	if !ok {
		return nil
	}
	_, packed, _ := strings.Cut(trimCode(code), "_32_")
	data, err := unpackCoach(packed)
	if err != nil {
		return one(a.notUnpacked(err))
	}
	return one(a.readCoachJSON(data))
}

func unpackCoach(packed string) ([]byte, error) {
	compressed, err := base32.HexEncoding.WithPadding(base32.NoPadding).DecodeString(strings.ToUpper(packed))
	if err != nil {
		return nil, err
	}
	inflater, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	limit := unpackLimit(packed)
	data, err := io.ReadAll(io.LimitReader(inflater, int64(limit)+1))
	if len(data) > limit {
		return nil, errSwollen
	}
	return data, err
}

func (a address) readCoachJSON(data []byte) board.Finding {
	var state struct {
		GridSize                              scalar
		GivenDigits, UserDigits               string
		UserCellCandidates, UserBoxCandidates scalar
		Regions                               []scalar
		GivenConstraints                      []struct{ Type string }
	}
	err := json.Unmarshal(data, &state)
	if err != nil {
		return a.broken()
	}
	side, _ := strconv.Atoi(string(state.GridSize))
	if side != board.Side && side > 0 {
		return a.otherSize(side)
	}
	if !areBoxes(state.Regions) {
		return a.jigsaw()
	}
	cells, entries := board.Characters(state.GivenDigits), board.Characters(state.UserDigits)
	if len(entries) != 0 && len(entries) != len(cells) {
		return a.broken()
	}
	for i, entry := range entries {
		if cells[i] == (board.Cell{}) {
			entry.Entered = true
			cells[i] = entry
		}
	}
	addCoachNotes(cells, state.UserCellCandidates)
	addCoachNotes(cells, state.UserBoxCandidates)
	rules := ruleSet{}
	for _, constraint := range state.GivenConstraints {
		rules.add(coachRuleKey(constraint.Type))
	}
	return a.read(cells, rules.names()...)
}

// addCoachNotes reads a number for each cell, parted by dashes, in which bit d stands for the digit d.
func addCoachNotes(cells []board.Cell, masks scalar) {
	for i, mask := range strings.Split(string(masks), "-") {
		n, err := strconv.ParseUint(mask, 10, 32)
		if err == nil && i < len(cells) {
			cells[i].Notes |= puzzle.Digits(n) & puzzle.ClassicSize.Digits()
		}
	}
}

// areBoxes reports whether the region of each cell, if any are named, is its box by some name.
func areBoxes(regions []scalar) bool {
	var nameOf [board.Side]scalar
	for i, region := range regions[:min(len(regions), board.Cells)] {
		box := board.BoxOf(i)
		nameOf[box] = cmp.Or(nameOf[box], region)
		if nameOf[box] != region {
			return false
		}
	}
	return true
}

// coachRuleKey returns f-puzzles' key for a type of constraint. Most are the same.
func coachRuleKey(kind string) string {
	return cmp.Or(map[string]string{
		"cage": "killercage", "pillArrow": "arrow", "twoCellSum": "xv", "whisper": "whispers", "region": "extraregion",
		"diagonalPositive": "diagonal+", "diagonalNegative": "diagonal-", "littleKiller": "littlekillersum", "sandwich": "sandwichsum",
	}[kind], kind)
}
