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

func BenchmarkSolve(b *testing.B) {
	build(b)
	for _, set := range []struct {
		name  string
		times int
	}{{"hardest", 1}, {"top1465", 1}, {"seventeen", 20}} {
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

func BenchmarkStart(b *testing.B) {
	build(b)
	onOneCore(b, "check", os.DevNull, "bot check "+sample.Valid)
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
	timed := func(words ...string) float64 {
		cmd, start := exec.Command(words[0], words[1:]...), time.Now()
		cmd.Env = append(cmd.Environ(), "OMP_THREAD_LIMIT=1")
		_ = cmd.Run() // a board may have duplicates
		return time.Since(start).Seconds() * 1000
	}
	var ours, theirs, ratios []float64
	for b.Loop() {
		for _, row := range table {
			if len(row[1]) == len(sample.Valid) {
				path, _ := sample.SharedPath("pictures/screens/" + row[0])
				our, their := timed("bot", "check", path), timed("tesseract", path, "stdout")
				ours, theirs, ratios = append(ours, our), append(theirs, their), append(ratios, their/our)
			}
		}
	}
	for name, values := range map[string][]float64{"median-ms": ours, "tesseract-median-ms": theirs, "median-ratio": ratios} {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], name)
	}
	b.ReportMetric(ratios[0], "worst-ratio")
}
