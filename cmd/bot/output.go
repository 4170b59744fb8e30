package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/render"
)

// output is how results are to be written.
type output struct {
	explain.Language
	json     bool
	style    render.Style
	pngPath  string
	ruleList string // added to each board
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

// takesBoards is outputOf for a command that reads boards, which also has --rules.
func takesBoards(cmd *cobra.Command) *output {
	out := outputOf(cmd)
	cmd.Flags().StringVar(&out.ruleList, "rules", "", "extra rules, as a `LIST` such as diagonals,antiknight")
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

func (out *output) pick(text, json reporter) reporter {
	if out.json {
		return json
	}
	return text
}

// linesOf returns what an answer says below its head.
func (out *output) linesOf(answer explain.Answer) (lines []string) {
	for _, line := range out.Conflicts(&answer.Scene, math.MaxInt) {
		lines = append(lines, "- "+line)
	}
	return append(lines, answer.Details...)
}

// appendAnswer draws a board that is alone. Of several, it gives each a numbered paragraph.
func (out *output) appendAnswer(text []byte, b *board, answer explain.Answer, last string) []byte {
	details := append(out.linesOf(answer), out.NotesInFull(&b.Position), last)
	if b.alone {
		return appendLines(appendLines(append(text, answer.Scene.Text(out.style)...), "", out.Paragraph(answer.Head, answer.Aside)), "", details...)
	}
	return appendLines(appendLines(text, "", out.numbered(b, b.Line, out.Paragraph(answer.Head, answer.Aside))), "  ", details...)
}

// numbered says which of several boards a line is about.
func (out *output) numbered(b *board, line int, text string) string {
	key := msg.BoardLocated
	if line == 0 { // a picture has no lines
		key = msg.BoardNumbered
	}
	return out.Say(key, explain.Args{"number": strconv.Itoa(b.Number), "line": strconv.Itoa(line), "text": text})
}

func (out *output) appendError(text []byte, b *board) []byte {
	message := out.Unreadable(b.Err, strconv.Quote)
	if out.json {
		return appendErrorJSON(text, b.Err, message)
	}
	if !b.alone {
		return appendLines(appendLines(text, "", out.numbered(b, b.Err.Line, message)), "  ", b.Err.Excerpt)
	}
	text = appendLines(text, "", message)
	if b.Err.Excerpt != "" {
		text = appendLines(text, "", out.Paragraph(out.Line(b.Err), b.Err.Excerpt))
	}
	return text
}

func (out *output) writePNG(scene render.Scene) error {
	var file bytes.Buffer
	err := scene.PNG(&file)
	if err != nil {
		return err
	}
	return os.WriteFile(out.pngPath, file.Bytes(), 0o666)
}
