package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
)

func TestAStartEndsWithAPlainLine(t *testing.T) {
	t.Parallel()
	p := start(t, discordtest.New(t, discordtest.Options{}))
	discordtest.Until(t, "the plain line", func() bool { return strings.Contains(p.log(), "\nReady as Stand-in. In Discord, try /sudoku check.\n") })
}

func TestAnUnknownKeyIsNamedWithTheNearest(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("bot")
	cmd.Dir, cmd.Env = t.TempDir(), []string{"GORACE=atexit_sleep_ms=0"}
	err := os.WriteFile(filepath.Join(cmd.Dir, ".env"), []byte("BOT_TOKEN=a-secret\ndatabase=x.db\nLOG_LEVEL=info\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	output, _ := cmd.CombinedOutput()
	wantText(t, string(output), `"key":"BOT_TOKEN","nearest":"DISCORD_TOKEN"`, `"key":"database","nearest":"DATABASE_URL"`, "DISCORD_TOKEN is not set")
	if strings.Contains(string(output), "a-secret") || strings.Count(string(output), "nearest") != 2 {
		t.Errorf("%s", output)
	}
}
