package main

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

// TestMain puts this program on the PATH as "bot": the tests run the real main in a process of its own.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // many tests wait for the program's timers; the command line still overrides this
	testscript.Main(m, map[string]func(){"bot": main})
}

func TestCommandLine(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "VALID="+sample.Valid, "INVALID="+sample.Invalid, "DEADEND="+sample.DeadEnd,
				"OPEN="+sample.Open, "SOLUTION="+sample.Solution, "GORACE=atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs "exits CODE PROGRAM ARGS…".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	err := ts.Exec(args[1], args[2:]...)
	if err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("%s, want %s", got, args[0])
	}
}

// spread returns as many items as sample.Trials allows, from all over a list: in a thorough run, all.
func spread[Item any](items []Item) (some []Item) {
	n := sample.Trials(len(items))
	for i := range n {
		some = append(some, items[i*len(items)/n])
	}
	return some
}

type options = discordtest.Object

// A process is a running bot.
type process struct {
	tb     testing.TB
	cmd    *exec.Cmd
	exited chan struct{}

	mutex  sync.Mutex
	output bytes.Buffer
}

func (p *process) Write(text []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.output.Write(text)
}

func (p *process) log() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.output.String()
}

// launch starts the bot against a stand-in, in an empty directory. Whatever
// the test does, the log must not give a secret or a board away.
func launch(tb testing.TB, discord *discordtest.Server, env ...string) *process {
	p := &process{tb: tb, cmd: exec.Command("bot"), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = tb.TempDir(), p, p
	p.cmd.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "GORACE=atexit_sleep_ms=0", "LOG_LEVEL=debug",
		"DISCORD_TOKEN=" + discordtest.Token, "DISCORD_API_URL=" + discord.APIURL(),
	}, env...)
	if _, isTest := tb.(*testing.T); isTest { // a benchmark measures the bot as it ships
		p.cmd.Env = append(p.cmd.Env, "GOGC=400") // which saves an eighth of the tests' time
	}
	err := p.cmd.Start()
	if err != nil {
		tb.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait() // tests ask for the exit code
		close(p.exited)
	}()
	tb.Cleanup(func() {
		p.kill()
		for _, forbidden := range []string{discordtest.Token, "interaction-token", "name-of-", sample.Valid[9:27], "DATA RACE", "panic"} {
			if strings.Contains(p.log(), forbidden) {
				tb.Errorf("the log holds %q", forbidden)
			}
		}
		if tb.Failed() {
			tb.Log(p.log())
		}
	})
	return p
}

// start launches the bot and waits until it is on the gateway.
func start(tb testing.TB, discord *discordtest.Server, env ...string) *process {
	discord.ForgetLogins()
	p := launch(tb, discord, env...)
	discord.AwaitLogins(1)
	return p
}

// running returns a stand-in with a bot on it, and two of its users.
func running(t *testing.T) (discord *discordtest.Server, ann, bob discordtest.User) {
	t.Parallel()
	discord = discordtest.New(t, discordtest.Options{})
	start(t, discord)
	return discord, discord.User("1001"), discord.User("1002")
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.exited
}

func (p *process) wait() exitCode {
	select {
	case <-p.exited:
	case <-time.After(40 * time.Second):
		p.tb.Fatal("the bot did not end")
	}
	return exitCode(p.cmd.ProcessState.ExitCode())
}

// url returns where the bot listens, given LISTEN_ADDR.
func (p *process) url() string {
	var match []string
	discordtest.Until(p.tb, "the bot to listen", func() bool {
		match = regexp.MustCompile(`"address":"(.*?)"`).FindStringSubmatch(p.log())
		return match != nil
	})
	return "http://" + match[1]
}

const anyPort = "LISTEN_ADDR=127.0.0.1:0"

func wantText(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func wantPublic(tb testing.TB, x *discordtest.Exchange, parts ...string) discordtest.Message {
	tb.Helper()
	return wantMessage(tb, x, false, parts)
}

func wantPrivate(tb testing.TB, x *discordtest.Exchange, parts ...string) discordtest.Message {
	tb.Helper()
	return wantMessage(tb, x, true, parts)
}

func wantMessage(tb testing.TB, x *discordtest.Exchange, private bool, parts []string) discordtest.Message {
	tb.Helper()
	m := x.Message()
	if m.Private() != private {
		tb.Errorf("private is %v for:\n%s", m.Private(), m.Content)
	}
	wantText(tb, withDigits(m), parts...)
	return m
}

// withDigits returns what a message says, and the digits that end a pad's alt text.
func withDigits(m discordtest.Message) string {
	for _, picture := range m.Attachments {
		if _, digits, found := strings.Cut(picture.Description, "\n`"); found {
			return m.Content + "\n`" + digits
		}
	}
	return m.Content
}
