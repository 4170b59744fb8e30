package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestManyBoardsKeepTheirOrder(t *testing.T) {
	t.Parallel()
	boards := make([]string, 5000)
	for i := range boards {
		boards[i] = strings.ReplaceAll(fmt.Sprintf("%04d", i), "0", ".") + sample.Solution[4:]
	}
	cmd := exec.Command("bot", "check", "--json")
	cmd.Stdin = strings.NewReader(strings.Join(boards, "\n"))
	output, _ := cmd.Output()
	results := strings.Split(strings.TrimSpace(string(output)), "\n")
	if len(results) != len(boards) {
		t.Fatalf("%d results", len(results))
	}
	for i, line := range results {
		var result struct{ Board sudoku.Board }
		err := json.Unmarshal([]byte(line), &result)
		if err != nil || result.Board.String() != boards[i] {
			t.Fatalf("result %d is %s: %v", i, line, err)
		}
	}
}

func TestAPipeIsAnsweredBoardByBoard(t *testing.T) {
	t.Parallel()
	cmd := exec.CommandContext(t.Context(), "bot", "check", "--json")
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	err := cmd.Start()
	if err != nil {
		t.Fatal(err)
	}
	results := bufio.NewScanner(out)
	for _, text := range []string{sample.Valid, sample.Rows(sample.Valid) + "\n", sample.Valid} {
		fmt.Fprintln(in, text)
		results.Scan()
		wantText(t, results.Text(), sample.Valid)
	}
	in.Close()
	err = cmd.Wait()
	if err != nil {
		t.Error(err)
	}
}

func TestThePictureNeverReplacesStandardInput(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"check", "hint"} {
		path := writeInput(t, sample.Valid)
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		cmd := exec.Command("bot", command, "--png", path)
		cmd.Stdin = file
		output, _ := cmd.CombinedOutput()
		after, _ := os.ReadFile(path)
		if string(after) != sample.Valid || exitCode(cmd.ProcessState.ExitCode()) != badInput {
			t.Errorf("%s left %d bytes, and said: %s", command, len(after), output)
		}
	}
}
