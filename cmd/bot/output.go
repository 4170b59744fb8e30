package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// output is how results are to be written.
type output struct {
	explain.Language
	json    bool
	style   render.Style
	pngPath string
}

// outputOf gives a command --json and --lang. The result is filled in before the command runs.
func outputOf(cmd *cobra.Command) *output {
	out := new(output)
	cmd.Flags().BoolVar(&out.json, "json", false, "print one JSON object for each board, one to a line")
	lang := cmd.Flags().String("lang", "", "en, zh-CN or zh-TW (default: by LANG)")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		var known bool
		out.Language, known = explain.Match(cmp.Or(*lang, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
		if *lang != "" && !known {
			return fmt.Errorf("--lang is %q; it must be en, zh-CN or zh-TW", *lang)
		}
		if out.pngPath == "-" {
			return errors.New("--png needs a file's name: standard output holds the results")
		}
		if isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" {
			out.style = render.ANSI
		}
		return nil
	}
	return out
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func appendLines(text []byte, indent string, lines ...string) []byte {
	for _, line := range lines {
		if line != "" {
			text = append(append(append(text, indent...), strings.ReplaceAll(line, "\n", "\n"+indent)...), '\n')
		}
	}
	return text
}

func appendJSON[T any](text []byte, value T) []byte {
	encoded, _ := json.Marshal(value) // plain data cannot fail
	return append(text, encoded...)
}

// appendBoardField starts a JSON object, or goes on with one. Objects with a
// million instances are written by hand, since reflection would cost more than solving.
func appendBoardField(text []byte, before string, board sudoku.Board) []byte {
	text, _ = board.AppendText(append(text, before...))
	return append(text, '"')
}

func (out *output) pick(text, json reporter) reporter {
	if out.json {
		return json
	}
	return text
}

// appendReport draws a board that is alone. Of several, it gives each a numbered paragraph.
func (out *output) appendReport(text []byte, b *board, shown sudoku.Board, marks render.Marks, headline string, details []string) []byte {
	if b.alone {
		return appendLines(appendLines(append(text, render.Text(shown, marks, out.style)...), "", headline), "", details...)
	}
	return appendLines(appendLines(text, "", out.numbered(*b, b.Line, headline)), "  ", details...)
}

// numbered says which of several boards a line is about.
func (out *output) numbered(b board, line int, text string) string {
	return out.Say(msg.BoardLocated, explain.Args{"number": strconv.Itoa(b.number), "line": strconv.Itoa(line), "text": text})
}

func (out *output) appendError(text []byte, b board) []byte {
	message := out.Unreadable(b.err, strconv.Quote)
	if out.json {
		return appendErrorJSON(text, b.err, message)
	}
	if !b.alone {
		return appendLines(appendLines(text, "", out.numbered(b, b.err.Line, message)), "  ", b.err.Excerpt)
	}
	if text = appendLines(text, "", message); b.err.Excerpt != "" {
		text = appendLines(text, "", out.Paragraph(out.Line(b.err), b.err.Excerpt))
	}
	return text
}

func appendErrorJSON(text []byte, err *parse.Error, message string) []byte {
	type details struct {
		Cause   parse.Cause `json:"cause"`
		Line    int         `json:"line,omitempty"`
		Message string      `json:"message"`
	}
	return append(appendJSON(text, map[string]details{"error": {err.Cause, err.Line, message}}), '\n')
}

func (out *output) writePNG(board sudoku.Board, marks render.Marks) error {
	var file bytes.Buffer
	if err := render.PNG(&file, board, marks); err != nil {
		return err
	}
	return os.WriteFile(out.pngPath, file.Bytes(), 0o666)
}
