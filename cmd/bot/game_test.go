package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
)

func enter(user discordtest.User, m discordtest.Message, moves string) *discordtest.Exchange {
	return user.Submit(user.Click(m, "Enter moves"), moves)
}

func share(user discordtest.User) discordtest.Message {
	return user.Slash("share", options{"board": sample.Valid}).Message()
}

func TestShare(t *testing.T) {
	_, ann, _ := running(t)
	m := wantPublic(t, ann.Slash("share", options{"board": sample.Valid, "title": "@everyone\n# [a](https://b.c) `x`"}),
		"**`@everyone # [a](https://b.c) ˋxˋ`**", "Easy · 30 clues · shared by `name-of-1001`")
	if got := strings.Join(m.Labels(), ", "); got != "Play, Solve together, Results, SudokuPad" {
		t.Error(got)
	}
	wantText(t, m.Controls()[3].URL, "/scf"+strings.ReplaceAll(sample.Valid, ".", "0"))
	for _, link := range m.Controls()[3:] {
		reading, err := parse.First(link.URL)
		if err != nil || reading.Board.String() != sample.Valid {
			t.Errorf("%s holds %v: %v", link.URL, reading.Board, err)
		}
	}
	for board, why := range map[string]string{sample.Invalid: "8 appears twice", sample.Open: "Several solutions", sample.DeadEnd: "r1c3", sample.Solution: "is full"} {
		refused := wantPrivate(t, ann.Slash("share", options{"board": board, "title": "Mine"}), why)
		wantPublic(t, ann.Submit(ann.Click(refused, fix), sample.Valid), "`Mine`")
	}
	wantPrivate(t, ann.Slash("share", options{"board": sample.Valid[1:] + "\n" + sample.Valid}), "80 cells")
	wantPublic(t, ann.Slash("new", options{"difficulty": "expert"}), "Expert")
	wantPublic(t, discordtest.Menu(ann, menu, m), sample.Valid)
}

func TestPlayAloneThroughAKill(t *testing.T) {
	t.Parallel()
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		discord := discordtest.New(t, discordtest.Options{})
		ann, first := discord.User("1001"), start(t, discord, "DATABASE_URL="+location)
		ann.Guild = "" // a DM, with the app installed on her account
		puzzle := share(ann)
		board := wantPrivate(t, ann.Click(puzzle, "Play"), "Tap a box")
		wantPrivate(t, enter(ann, board, "R1C3:5, r1c4 6"), "5 appears twice in row 1")
		wantPrivate(t, ann.Click(board, "Undo"), sample.Valid)
		if wrong := wantPrivate(t, enter(ann, board, "r1c3=1"), sample.DeadEnd); wrong.ID != board.ID || strings.Contains(wrong.Content, "solution") {
			t.Errorf("a new message, or the wrong digit is given away:\n%s", wrong.Content)
		}
		first.kill()
		second := start(t, discord, "DATABASE_URL="+location)

		board = wantPrivate(t, ann.Click(puzzle, "Play"), sample.DeadEnd)
		wantPrivate(t, ann.Click(wantPrivate(t, ann.Click(board, "Hint"), "a mistake"), "Show the mistake"), "r1c3 is wrong")
		for moves, why := range map[string]string{"r1c4=6, r1c1=2": "r1c1 is a clue, 5", "r1c4=6 r1c10=2": "`r1c10=2`", "r5: 42685379": "A row needs nine cells", sample.Solution[1:]: "80 cells", sample.Invalid: "r1c1 is a clue", sample.Valid + "\n" + sample.Solution: "more than one"} {
			refused := wantPrivate(t, enter(ann, board, moves), why, "None of your moves")
			if draft := ann.Click(refused, "Enter moves").Wait().Modal.Value(); draft != moves {
				t.Errorf("the draft is %q", draft)
			}
		}
		wantPrivate(t, ann.Click(puzzle, "Play"), sample.DeadEnd)
		finish := enter(ann, board, sample.Rows(sample.Solution))
		wantPrivate(t, finish, "Solved", "pasted")
		discordtest.Until(t, "the announcement", func() bool { return len(finish.FollowUps()) == 1 })
		if said := finish.FollowUps()[0]; said.Private() || len(said.Attachments) > 0 || !strings.Contains(said.Content, "`name-of-1001` solved") {
			t.Errorf("announced: %+v", said)
		}
		wantPrivate(t, ann.Click(puzzle, "Results"), "`name-of-1001`: mostly pasted")
		wantPrivate(t, ann.Slash("stats", nil), "solved 1 puzzle on", "Easy: 1 solved")

		second.kill() // which also ends the rate limit that a test's pace runs into
		start(t, discord, "DATABASE_URL="+location)
		wantPrivate(t, ann.Click(ann.Slash("forget", nil).Message(), "Keep it"), "Nothing was deleted")
		wantPrivate(t, ann.Click(puzzle, "Results"), "`name-of-1001`")
		wantPrivate(t, ann.Click(ann.Slash("forget", nil).Message(), "Delete my data"), "Done")
		wantPrivate(t, ann.Click(puzzle, "Results"), "Nobody")
		wantPrivate(t, enter(ann, board, "r1c3=4"), "expired or was deleted")
	})
}

func TestAFinishWhoseReplyWasLostIsAnnouncedLater(t *testing.T) {
	discord, ann, _ := running(t)
	puzzle := share(ann)
	modal := ann.Click(ann.Click(puzzle, "Play").Message(), "Enter moves").Wait()
	lost := discordtest.Fault{Match: "callback", Status: 404}
	discord.Inject(lost, lost) // the update, and the bare acknowledgement that is tried next
	ann.Submit(modal, sample.Solution)
	discordtest.Until(t, "the reply to be lost", func() bool { return discord.FaultsLeft() == 0 })
	resumed := ann.Click(puzzle, "Play")
	wantPrivate(t, resumed, "Solved")
	discordtest.Until(t, "the announcement", func() bool { return len(resumed.FollowUps()) == 1 })
}

func TestAFinishCardThatIsRefusedIsAnnouncedLater(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	p, ann := start(t, discord, anyPort), discord.User("1001")
	puzzle := share(ann)
	discord.Inject(discordtest.Fault{Match: "POST /api/v10/webhooks", Status: 400})
	finish := enter(ann, ann.Click(puzzle, "Play").Message(), sample.Solution)
	discordtest.Until(t, "the notice", func() bool { return len(finish.FollowUps()) == 1 })
	wantText(t, finish.FollowUps()[0].Content, "did not accept")
	for i, cards := range []int{1, 0} {
		resumed := ann.Click(puzzle, "Play")
		discordtest.Until(t, "the reply to end", func() bool {
			return p.metric(`sudokubot_interaction_duration_seconds_count{command="play"}`) == float64(i+2)
		})
		if got := resumed.FollowUps(); len(got) != cards || cards > 0 && got[0].Private() {
			t.Errorf("press %d is followed by %+v", i+1, got)
		}
	}
}

func TestTheDailyIsSharedAndItsResultsAreNot(t *testing.T) {
	_, ann, bob := running(t)
	bob.Guild = "800000000000000002"
	hers, his := ann.Slash("daily", nil).Message(), bob.Slash("daily", nil).Message()
	if strings.Split(hers.Content, "\n")[0] != strings.Split(his.Content, "\n")[0] {
		t.Skip("midnight came between the two")
	}
	reading, _ := parse.First(his.Content)
	wantPrivate(t, enter(ann, ann.Click(hers, "Play").Message(), reading.Board.Solve(t.Context()).Solution.String()), "Solved")
	wantPrivate(t, ann.Click(hers, "Results"), "`name-of-1001`")
	wantPrivate(t, bob.Click(his, "Results"), "Nobody")
}

func TestASharedBoardEndsUpShowingEveryMove(t *testing.T) {
	discord, ann, bob := running(t)
	puzzle := share(ann)
	board := wantPublic(t, ann.Click(puzzle, "Solve together"), "anyone may move")
	// Her reply is held up until his, which is later, has been shown.
	modal, hold := ann.Click(board, "Enter moves").Wait(), make(chan struct{})
	discord.Inject(discordtest.Fault{Match: "callback", Hold: hold})
	hers := ann.Submit(modal, "r1c3=4")
	discordtest.Until(t, "her reply to be in flight", func() bool { return discord.FaultsLeft() == 0 })
	wantPublic(t, enter(bob, board, "r1c4=6"), "🟦 `name-of-1001`: 1 digit", "🟩 `name-of-1002`: 1 digit")
	close(hold)
	hers.Wait()
	discordtest.Until(t, "the latest state", func() bool { return strings.Contains(discord.Latest(board).Content, "53467.") })

	refused := wantPrivate(t, enter(bob, board, "r1c6"), "can't read")
	wantPrivate(t, enter(bob, refused, "r1c6=8"), "up to date")
	wantText(t, discord.Latest(board).Content, "`name-of-1002`: 2 digits")
	wantPublic(t, bob.Click(wantPrivate(t, bob.Click(puzzle, "Solve together"), "already has"), "Post it again"), "534678")
}

func TestTwoReplicasOverHTTPShareOneGame(t *testing.T) {
	t.Parallel()
	location, discord := storetest.Postgres(t), discordtest.New(t, discordtest.Options{})
	var endpoints []string
	for range 2 {
		endpoints = append(endpoints, launch(t, discord, anyPort, "DATABASE_URL="+location, "DISCORD_PUBLIC_KEY="+discord.PublicKey()).url()+"/interactions")
	}
	discord.UseEndpoints(endpoints...)
	ann := discord.User("1001")
	board := ann.Click(share(ann), "Solve together").Message()
	var moves []*discordtest.Exchange
	for row := range sudoku.Unit(9) {
		text := ""
		for c := range row.Cells().All() {
			text += fmt.Sprintf("%v=%c ", c, sample.Solution[c])
		}
		move := enter(discord.User(strconv.Itoa(2000+row.Number())), board, text)
		move.Deliver() // to the other replica too
		moves = append(moves, move)
	}
	announcements := func() (n int) {
		for _, move := range moves {
			n += len(move.Wait().FollowUps())
		}
		return n
	}
	// A slower reply can show an older board for a moment, so this waits for all replies before it looks.
	discordtest.Until(t, "the finish", func() bool {
		announced := announcements() > 0
		board = discord.Latest(board)
		return announced && strings.Contains(board.Content, "Solved")
	})
	wantPrivate(t, ann.Click(board, "Results"), "Solved together")
	if announcements() != 1 {
		t.Errorf("announced %d times", announcements())
	}
}

func TestWithoutADatabaseOnlyGamesStop(t *testing.T) {
	t.Parallel()
	discord, directory := discordtest.New(t, discordtest.Options{}), filepath.Join(t.TempDir(), "not yet")
	ann := discord.User("1001")
	start(t, discord, "DATABASE_URL="+directory+"/games.db")
	wantPublic(t, ann.Slash("check", options{"board": sample.Valid}), "Valid: no duplicates")
	wantPrivate(t, ann.Slash("hint", options{"board": sample.Valid}), "Look at")
	wantPrivate(t, ann.Slash("daily", nil), "Games are unavailable")
	refused := wantPrivate(t, ann.Slash("share", options{"board": sample.Valid, "title": "Mine"}), "Games are unavailable")
	err := os.Mkdir(directory, 0o700)
	if err != nil {
		t.Fatal(err)
	}
	wantPublic(t, ann.Submit(ann.Click(refused, "Try again")), "`Mine`", sample.Valid)
}

func TestNamesAreTextThatEveryoneCanRead(t *testing.T) {
	_, ann, bob := running(t)
	ann.Nick, bob.Nick = "**Ann** `<@1>`", "\u3164"
	const hers, his = "`**Ann** ˋ<@1>ˋ`", "`name-of-1002`"
	puzzle := wantPublic(t, ann.Slash("share", options{"board": sample.Valid}), "shared by "+hers)
	board := ann.Click(puzzle, "Solve together").Message()
	enter(ann, board, "r1c3=4").Wait()
	wantPublic(t, enter(bob, board, "r1c4=6"), hers+": 1 digit", his+": 1 digit")
	ann.Click(ann.Slash("forget", nil).Message(), "Delete my data").Wait()
	wantPublic(t, enter(bob, board, "r1c6=8"), "Someone: 1 digit")
}

func TestACorruptDatabaseIsNotCalledSafe(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	start(t, discord, "DATABASE_URL="+writeInput(t, strings.Repeat("no database ", 1000)))
	if m := wantPrivate(t, discord.User("1").Slash("daily", nil), "damaged"); strings.Contains(m.Content, "safe") {
		t.Error(m.Content)
	}
}
