package main

import (
	"fmt"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
)

// crowd has twenty people move on a shared board at a pace, and returns their moves and the board that these come to.
func crowd(discord *discordtest.Server, board discordtest.Message, moves int, pace time.Duration) (made []*discordtest.Exchange, final sudoku.Board) {
	const people = 20
	final = sample.Board(sample.Valid)
	var blanks []sudoku.Cell
	for c, d := range final {
		if d == sudoku.Blank {
			blanks = append(blanks, sudoku.Cell(c))
		}
	}
	blanks = blanks[1:] // nobody finishes
	users, modals := make([]discordtest.User, moves), make([]*discordtest.Exchange, moves)
	for i := range moves {
		users[i] = discord.User(strconv.Itoa(2000 + i%people))
		modals[i] = users[i].Click(board, "Enter moves")
	}
	for i, modal := range modals {
		c := blanks[i%len(blanks)]
		final[c] = sudoku.Digit(1 + i/len(blanks))
		made = append(made, users[i].Submit(modal, fmt.Sprintf("%v=%v", c, final[c])))
		time.Sleep(pace)
	}
	return made, final
}

// editsFor returns how many edits a crowd's moves cause, with a round trip of 250 ms.
func editsFor(tb testing.TB, moves int, pace time.Duration) int {
	discord := discordtest.New(tb, discordtest.Options{RoundTrip: 250 * time.Millisecond})
	p, ann := start(tb, discord), discord.User("1001")
	board := ann.Click(share(ann), "Solve together").Message()
	made, final := crowd(discord, board, moves, pace)
	for _, x := range made {
		x.Wait()
	}
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it ends when it has no more to send
	code := p.wait()
	if code != allGood {
		tb.Errorf("it ended with %v", code)
	}
	wantText(tb, discord.Latest(board).Content, final.String())
	return discord.Edits(board)
}

func TestAMoveCostsAboutOneEdit(t *testing.T) {
	t.Parallel()
	const moves = 20
	if edits := editsFor(t, moves, 100*time.Millisecond); edits > moves*3/2 {
		t.Errorf("%d edits for %d moves", edits, moves)
	}
}

// BenchmarkCrowd is twenty people who make five moves a second on one board.
func BenchmarkCrowd(b *testing.B) {
	const moves = 100
	for b.Loop() {
		b.ReportMetric(float64(editsFor(b, moves, time.Second/5))/moves, "edits/move")
	}
}

func TestAMoveOnAnOldMessageIsNeverShownAsFailed(t *testing.T) {
	discord, ann, _ := running(t)
	board := ann.Click(share(ann), "Solve together").Message()
	discord.Age(board)
	made, final := crowd(discord, board, 8, 0)
	discordtest.Until(t, "every move to show", func() bool { return strings.Contains(discord.Latest(board).Content, final.String()) })
	for _, x := range made {
		if x.Wait().Callback == 4 || len(x.FollowUps()) > 0 {
			t.Errorf("answered by callback %d and %v", x.Callback, x.FollowUps())
		}
	}
}

func TestAMoveThatCannotBeShownIsSaidToBeSaved(t *testing.T) {
	discord, ann, _ := running(t)
	modal := ann.Click(ann.Click(share(ann), "Solve together").Message(), "Enter moves").Wait()
	noEdit := discordtest.Fault{Match: "PATCH", Status: 400}
	discord.Inject(discordtest.Fault{Match: "callback", Status: 400}, noEdit, noEdit) // whoever posted the board may try too
	wantPrivate(t, ann.Submit(modal, "r1c3=4"), "Your move is saved")
}

func TestAFixOfAnOldMessageWaitsItsTurn(t *testing.T) {
	discord, ann, _ := running(t)
	modal := ann.Click(ann.Slash("check", options{"board": sample.Invalid}).Message(), fix).Wait()
	tooMany := discordtest.Fault{Status: 400, RetryAfter: 50 * time.Millisecond, Body: options{"code": 30046}}
	for _, tooMany.Match = range []string{"callback", "PATCH"} {
		discord.Inject(tooMany)
	}
	wantPublic(t, ann.Submit(modal, sample.Valid), "Valid: no duplicates")
}

func TestWhereRepliesAreForcedPrivateItSaysSoAndKeepsOneBoard(t *testing.T) {
	discord, ann, bob := running(t)
	const note = "Only you can see this"
	ann.Visiting = true
	for _, command := range []string{"new", "daily"} {
		wantPrivate(t, ann.Slash(command, nil), note)
	}
	board := wantPrivate(t, ann.Click(wantPrivate(t, ann.Slash("share", options{"board": sample.Valid}), note), "Solve together"), note)
	before := len(discord.Messages())
	wantPrivate(t, enter(ann, board, "r1c3=4"), note)
	if last := wantPrivate(t, enter(ann, board, "r1c4=6"), "53467."); last.ID != board.ID || len(discord.Messages()) != before {
		t.Error("the board forked")
	}
	refused := wantPrivate(t, enter(ann, board, "r1c66=8"), "can't read")
	wantPrivate(t, enter(ann, refused, "r1c6=8"), "up to date")
	wantText(t, withDigits(discord.Latest(board)), "534678")
	// On another's public board, she moves like anyone else.
	public := bob.Click(share(bob), "Solve together").Message()
	if moved := wantPublic(t, enter(ann, public, "r1c3=4"), "534.7"); moved.ID != public.ID || strings.Contains(moved.Content, note) {
		t.Errorf("her move gave:\n%s", moved.Content)
	}
}

func TestARefusedSharedBoardDoesNotCountAsPosted(t *testing.T) {
	discord, ann, bob := running(t)
	puzzle := share(ann)
	for _, user := range []discordtest.User{ann, bob} {
		const autoMod = 200000
		discord.Inject(discordtest.Fault{Match: "callback", Status: 400, Body: options{"code": autoMod}})
		wantPrivate(t, user.Click(puzzle, "Solve together"), "Discord")
	}
	wantPublic(t, ann.Click(puzzle, "Solve together"), "anyone may move")
	wantPrivate(t, bob.Click(puzzle, "Solve together"), "already has")
}
