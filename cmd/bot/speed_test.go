package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sample"
)

// Whole processes against their baselines. .ci/bench turns these into a table.

func writeInput(b testing.TB, text string) string {
	path := filepath.Join(b.TempDir(), "input")
	err := os.WriteFile(path, []byte(text), 0o600)
	if err != nil {
		b.Fatal(err)
	}
	return path
}

// onOneCore returns a maker of commands of a program that read a file as their standard input.
func onOneCore(b *testing.B, program, input string, args ...string) func() *exec.Cmd {
	path, err := exec.LookPath(program)
	if err != nil || runtime.NumCPU() != 1 {
		b.Skipf("needs %s, and one core: run .ci/bench", program)
	}
	file, err := os.Open(input)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { file.Close() })
	return func() *exec.Cmd {
		_, err := file.Seek(0, io.SeekStart)
		if err != nil {
			b.Fatal(err)
		}
		cmd := exec.Command(path, args...)
		cmd.Stdin = file
		return cmd
	}
}

// besideRelease races our program against the released one, which .ci/bench builds. Above 1, ours is the quicker.
func besideRelease(input string, args ...string) func(*testing.B) {
	return func(b *testing.B) {
		ours, released := onOneCore(b, "bot", input, args...), onOneCore(b, "released-bot", input, args...)
		var r race
		for b.Loop() {
			our, their := ours(), released()
			r.run(our, their)
			if !our.ProcessState.Success() || !their.ProcessState.Success() {
				b.Fatalf("ours: %v; the release: %v", our.ProcessState, their.ProcessState)
			}
		}
		b.ReportMetric(middle(r.ours), "ns/op")
		b.ReportMetric(middle(r.ratios), "×release")
	}
}

func qqwing(input string, args ...string) func(*testing.B) {
	return func(b *testing.B) {
		command := onOneCore(b, "qqwing", input, args...)
		for b.Loop() {
			err := command().Run()
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}

// BenchmarkSolve repeats each set until the start of the process is well under a tenth of our time.
func BenchmarkSolve(b *testing.B) {
	build(b)
	for _, set := range []struct {
		name  string
		times int
	}{{"hardest", 5}, {"top1465", 16}, {"seventeen", 30}} {
		input := writeInput(b, strings.Repeat(sample.Shared(b, "data/puzzles/"+set.name+".txt"), set.times))
		b.Run(set.name+"/ours", besideRelease(input, "solve", "--json"))
		b.Run(set.name+"/baseline", qqwing(input, "--solve", "--count-solutions", "--one-line"))
	}
}

func BenchmarkNew(b *testing.B) {
	build(b)
	for _, grades := range [][2]string{{"easy", "easy"}, {"hard", "expert"}} {
		b.Run(grades[0]+"/ours", besideRelease(os.DevNull, "new", "--count", "200", "--seed", "1", "--difficulty", grades[0]))
		b.Run(grades[0]+"/baseline", qqwing(os.DevNull, "--generate", "200", "--one-line", "--difficulty", grades[1]))
	}
}

// BenchmarkHint gives the first hint, and with it the grade, of one rated puzzle in twenty: the file has at least twenty of each rating, in order.
func BenchmarkHint(b *testing.B) {
	build(b)
	var boards strings.Builder
	for rows := range slices.Chunk(sample.Table(b, "data/puzzles/rated.tsv"), 20) {
		boards.WriteString(rows[0][0] + "\n")
	}
	besideRelease(writeInput(b, boards.String()), "hint", "--json")(b)
}

// BenchmarkStart is one typed check.
func BenchmarkStart(b *testing.B) {
	build(b)
	besideRelease(os.DevNull, "check", sample.Valid)(b)
}

// A race is the times of our program and of a baseline, run by turns so that both meet the same noise.
type race struct{ ours, theirs, ratios []float64 }

func (r *race) run(ours, theirs *exec.Cmd) {
	timed := func(cmd *exec.Cmd) float64 {
		start := time.Now()
		_ = cmd.Run() // a board may have duplicates
		return float64(time.Since(start))
	}
	our, their := timed(ours), timed(theirs)
	r.ours, r.theirs, r.ratios = append(r.ours, our), append(r.theirs, their), append(r.ratios, their/our)
}

// report gives the medians.
func (r *race) report(b *testing.B) {
	for unit, values := range map[string][]float64{"ns/op": r.ours, "baseline-ns": r.theirs, "ratio": r.ratios} {
		b.ReportMetric(middle(values), unit)
	}
}

func middle(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkStream shows that ten times the boards take ten times the time, in the same memory.
func BenchmarkStream(b *testing.B) {
	build(b)
	for _, boards := range []int{100_000, 1_000_000} {
		input := writeInput(b, strings.Repeat(sample.Valid+"\n"+sample.Invalid+"\n", boards/2))
		b.Run(fmt.Sprint(boards), func(b *testing.B) {
			var peak float64
			var cpu time.Duration
			for b.Loop() {
				cmd := exec.Command("bot", "check", "--json", input)
				out, _ := cmd.StdoutPipe()
				err := cmd.Start()
				if err != nil {
					b.Fatal(err)
				}
				results := 0
				for lines := bufio.NewScanner(bufio.NewReaderSize(out, 1<<16)); lines.Scan(); {
					results++
					if results == boards-5000 { // near the end, while it still runs
						peak = max(peak, peakMB(cmd.Process))
					}
				}
				_ = cmd.Wait()
				if results != boards { // it exits 1: half have duplicates
					b.Fatalf("%d results", results)
				}
				cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			}
			b.ReportMetric(peak, "peak-MB")
			b.ReportMetric(cpu.Seconds()/b.Elapsed().Seconds(), "cores")
		})
	}
}

// BenchmarkScreenshot checks each shared screenshot of a classic board in a process of its own, and
// has Tesseract read the same file right after.
func BenchmarkScreenshot(b *testing.B) {
	table := sample.Table(b, "pictures/screens/labels.tsv")
	_, err := exec.LookPath("tesseract")
	if err != nil || runtime.NumCPU() != 1 {
		b.Skip("needs tesseract, and one core: run it under taskset -c 0")
	}
	build(b)
	b.Setenv("OMP_THREAD_LIMIT", "1") // on one core, more threads only slow Tesseract down
	var r race
	for b.Loop() {
		for _, row := range table {
			if len(row[1]) == len(sample.Valid) {
				path, _ := sample.SharedPath("pictures/screens/" + row[0])
				r.run(exec.Command("bot", "check", path), exec.Command("tesseract", path, "stdout"))
			}
		}
	}
	r.report(b)
	b.ReportMetric(slices.Min(r.ratios), "worst-ratio")
}

// BenchmarkScreenshotPurego is BenchmarkScreenshot as on a processor without AVX2.
func BenchmarkScreenshotPurego(b *testing.B) {
	b.Setenv("GOFLAGS", os.Getenv("GOFLAGS")+" -tags=purego")
	BenchmarkScreenshot(b)
}
