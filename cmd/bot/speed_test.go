package main

import (
	"bufio"
	"fmt"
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

// onOneCore times a command, from start to exit, with a file as its standard input.
func onOneCore(b *testing.B, name, input, command string) {
	words := strings.Fields(command)
	b.Run(name, func(b *testing.B) {
		program, err := exec.LookPath(words[0])
		if err != nil || runtime.NumCPU() != 1 {
			b.Skipf("needs %s, and one core: run it under taskset -c 0", words[0])
		}
		for b.Loop() {
			cmd := exec.Command(program, words[1:]...)
			file, err := os.Open(input)
			cmd.Stdin = file
			if err == nil {
				err = cmd.Run()
			}
			file.Close()
			if err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkSolve repeats each set until the start of the process is well under a tenth of our time.
func BenchmarkSolve(b *testing.B) {
	build(b)
	for _, set := range []struct {
		name  string
		times int
	}{{"hardest", 5}, {"top1465", 16}, {"seventeen", 30}} {
		input := writeInput(b, strings.Repeat(sample.Shared(b, "data/puzzles/"+set.name+".txt"), set.times))
		onOneCore(b, set.name+"/ours", input, "bot solve --json")
		onOneCore(b, set.name+"/baseline", input, "qqwing --solve --count-solutions --one-line")
	}
}

func BenchmarkNew(b *testing.B) {
	build(b)
	for _, grades := range [][2]string{{"easy", "easy"}, {"hard", "expert"}} {
		onOneCore(b, grades[0]+"/ours", os.DevNull, "bot new --count 200 --difficulty "+grades[0])
		onOneCore(b, grades[0]+"/baseline", os.DevNull, "qqwing --generate 200 --one-line --difficulty "+grades[1])
	}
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
		b.ReportMetric(slices.Sorted(slices.Values(values))[len(values)/2], unit)
	}
}

// BenchmarkStart races one typed check against the released program, which .ci/bench builds.
func BenchmarkStart(b *testing.B) {
	released, err := exec.LookPath("released-bot")
	if err != nil || runtime.NumCPU() != 1 {
		b.Skip("needs released-bot, and one core: run .ci/bench")
	}
	build(b)
	var r race
	for b.Loop() {
		r.run(exec.Command("bot", "check", sample.Valid), exec.Command(released, "check", sample.Valid))
	}
	r.report(b)
}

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
