package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
)

// openSource opens FILE, BOARD or "-". The size is -1 where it is not known.
func openSource(args []string, out *output) (source io.ReadCloser, size int64, err error) {
	arg := strings.Join(args, " ") // a board with spaces, left unquoted
	file := os.Stdin
	_, statErr := os.Stat(arg)
	switch {
	case arg == "-" || len(args) == 0:
		if isTerminal(os.Stdin) {
			fmt.Fprintln(os.Stderr, out.Say(msg.CliPrompt))
		}
	case statErr == nil:
		file, err = os.Open(arg)
		if err != nil {
			return nil, 0, err
		}
	case len(args) > 1 && isFile(args[0]):
		return nil, 0, errors.New(out.Say(msg.ErrorOneFile))
	case looksLikePath(arg):
		message := out.Say(msg.ErrorNoFile, explain.Args{"name": strconv.Quote(arg)})
		if out.json {
			fmt.Printf("%s", appendErrorJSON(nil, &parse.Error{Cause: parse.NoBoard}, message))
		}
		return nil, 0, errors.New(message)
	default:
		return io.NopCloser(strings.NewReader(arg)), int64(len(arg)), nil
	}
	info, err := file.Stat()
	if err == nil && info.Mode()&os.ModeNamedPipe != 0 && holdsOtherThanPNG(out.pngPath) { // it may be what feeds the pipe
		return nil, 0, errors.Join(fmt.Errorf("--png names %q, which is not a PNG and would be lost", out.pngPath), file.Close())
	}
	if err != nil || !info.Mode().IsRegular() {
		return file, -1, nil
	}
	picture, err := os.Stat(out.pngPath)
	if err == nil && os.SameFile(info, picture) {
		return nil, 0, errors.Join(errors.New("--png names the input, which would be lost"), file.Close())
	}
	return file, info.Size(), nil
}

func holdsOtherThanPNG(path string) bool {
	const signature = "\x89PNG"
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false // writing it will tell
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(signature))))
	return len(start) > 0 && string(start) != signature
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func looksLikePath(arg string) bool {
	_, err := parse.First(arg)
	unreadable, ok := errors.AsType[*parse.Error](err)
	holdsNoBoard := ok && unreadable.Cause == parse.NoBoard && unreadable.Detail == ""
	isOneWord, hasExtension := !strings.ContainsAny(arg, " \n"), len(filepath.Ext(arg)) == len(".txt")
	return holdsNoBoard && (isOneWord || hasExtension)
}

// A progress bar shows on a terminal once a run has taken a moment. Results may go to the same terminal.
type progress struct {
	size  int64
	start time.Time
	bar   *progressbar.ProgressBar
}

func newProgress(size int64) *progress {
	if !isTerminal(os.Stderr) || size < 0 && isTerminal(os.Stdin) {
		return nil
	}
	return &progress{size: size, start: time.Now()}
}

// around runs write with the bar out of its way, and then shows that read bytes are done.
func (p *progress) around(read int64, write func()) {
	if p == nil || time.Since(p.start) < time.Second/4 {
		write()
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(p.size, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowBytes(true),
			progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionThrottle(time.Second/20))
	}
	// A bar that cannot be drawn is no reason to stop.
	if isTerminal(os.Stdout) {
		_ = p.bar.Clear()
	}
	write()
	_ = p.bar.Set64(read)
}

func (p *progress) end() {
	if p != nil && p.bar != nil {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
}
