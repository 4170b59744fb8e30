package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// coachLink is a link of sudoku.coach to some givens, with further fields of JSON.
func coachLink(size int, givens, fields string) string {
	var packed bytes.Buffer
	deflate := zlib.NewWriter(&packed)
	fmt.Fprintf(deflate, `{"gridSize":%d,"givenDigits":%q,%s}`, size, strings.ReplaceAll(givens, ".", "0"), fields)
	_ = deflate.Close() // into memory
	return "https://sudoku.coach/en/s/SCv7_32_" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()))
}

// sixteen is a solved 16×16 board, less every third digit.
func sixteen() string {
	var text []byte
	for i := range 16 * 16 {
		row, column := i/16, i%16
		text = append(text, "123456789ABCDEFG"[(row*4+row/4+column)%16])
		if i%3 == 0 {
			text[i] = '.'
		}
	}
	return string(text)
}

// A kind is a board, and what each command has to say of it.
type kind struct {
	name, input, rules string
	// about is said of its notes or rules, by whatever shows it as read.
	about              string
	check, hint, solve string
	share              string
	// slip is a digit for its first blank that leaves no solution, and mended is the move that puts it right.
	slip, mended string
	// asMoves is the answer in a game of sample.Valid, and asPuzzle beside an attempt at that.
	asMoves, asPuzzle string
}

const (
	oneSolution, aHint, aPost = "One solution", "Look at", "shared by"
	noHint, noGame            = "can't give hints", "No Play here"
)

func kinds(t *testing.T) []kind {
	const named, taken, otherSize, otherGame = "wrong: r1c3 and r1c4", "0 of 51 blanks", "your board is 9×9", "This game's board is 9×9"
	const (
		cage    = `"givenConstraints":[{"type":"cage","segments":[{"cells":[2,3],"parameters":{"sum":10}}]}]`
		unread  = `"givenConstraints":[{"type":"fooBar"}]`
		regions = `"regions":[0,0,0,1,2,0,1,1,2,2,3,1,2,3,3,3]`
		crossed = "1.345.7894...8...3...12...69..241.67.1.5..2.484...7531.9...467.37.8...425..97.3.."
	)
	noted := withCandidates(sample.Board(sample.Valid).String(), puzzle.Candidate{Cell: puzzle.CellAt(1, 3), Digit: 2})
	return []kind{
		{"typed", sample.Rows(sample.Valid), "", "", oneSolution, aHint, sample.Solution, aPost, "1", "r1c3=4", taken, named},
		{"notes", noted, "", "", oneSolution, aHint, sample.Solution, aPost, "1", "r1c3=4", taken, named},
		{"link", "https://sudokupad.app/scf" + strings.ReplaceAll(sample.Valid, ".", "0"), "", "", oneSolution, aHint, sample.Solution, aPost, "1", "r1c3=4", taken, named},
		{"screenshot", drawn(t, sample.Valid), "", "", oneSolution, aHint, sample.Solution, aPost, "1", "r1c3=4", "", named},
		{"4×4", "24..\n....\n....\n..34", "", "", oneSolution, aHint, "2413314243211234", aPost, "", "", otherGame, otherSize},
		{"6×6", ".36.54...6.262.345.4.2.6..35.1.52...", "", "", oneSolution, aHint, "236154514632", aPost, "1", "r1c1=2", otherGame, otherSize},
		{"16×16", sixteen(), "", "", oneSolution, aHint, "123456789ABCDEFG5678", noGame, "4", "r1c1=1", otherGame, otherSize},
		{"jigsaw", coachLink(4, "1.3.24......4...", regions), "", "Also checked: jigsaw boxes", oneSolution, aHint, "1234241331424321", aPost, "", "", otherGame, otherSize},
		{"killer", coachLink(9, sample.Valid, cage), "", "Also checked: killer cages", oneSolution, aHint, sample.Solution, aPost, "1", "r1c3=4", taken, "Also checked: killer cages"},
		{"unchecked", coachLink(9, sample.Valid, unread), "", `Not checked: an unknown rule "fooBar"`, "No duplicates.", noHint, "can't solve it", noGame, "1", "r1c3=4", taken, "Not checked"},
		{"prose", coachLink(9, sample.Valid, `"rules":"No 7 in a corner."`), "", "rules in words", oneSolution, aHint, sample.Solution, aPost, "1", "r1c3=4", taken, named},
		{"rules", crossed, "diagonals", "Also checked: both diagonals", oneSolution, aHint, "123456789456789123", aPost, "6", "r1c2=2", "is a clue", "the two differ"},
	}
}

func TestEveryKindOfBoardThroughEveryCommand(t *testing.T) {
	for _, k := range kinds(t) {
		t.Run(k.name, func(t *testing.T) {
			discord, ann, bob := running(t)
			sent := options{"file": discord.Attach("board", k.input), "rules": k.rules}
			checked := wantPublic(t, ann.Slash("check", sent), "o duplicates.**", k.check, k.about)
			hinted := wantPrivate(t, ann.Slash("hint", sent), k.hint, k.about)
			solved := wantPrivate(t, ann.Slash("solve", sent), k.solve, k.about)
			wantPublic(t, ann.Upload(ann.Slash("check", options{"rules": k.rules}), discord.Attach("board", k.input)), checked.Content)

			messages := []discordtest.Message{checked, hinted, solved}
			if slices.Contains(checked.Labels(), "Hint") != (k.hint == aHint) || k.hint == noHint && hinted.Labels() != nil {
				t.Errorf("the check offers %q, and the hint %q", checked.Labels(), hinted.Labels())
			}
			if k.hint == aHint {
				messages = append(messages, k.followHint(t, ann, checked))
			}
			for _, m := range messages {
				wantText(t, discordtest.Menu(bob, menu, m).Message().Content, k.check)
				wantPrivate(t, discordtest.Menu(bob, "Sudoku Hint", m), k.hint)
			}
			wantPublic(t, discordtest.Menu(bob, menu, options{"message_snapshots": []options{{"message": checked}}}), k.check, k.about)
			if k.rules == "" {
				theirs := options{"content": "help?", "attachments": []any{sent["file"]}}
				wantPublic(t, discordtest.Menu(bob, menu, theirs), checked.Content)
				wantPrivate(t, discordtest.Menu(bob, "Sudoku Hint", theirs), hinted.Content)
			}

			k.mend(t, ann, checked)
			k.play(t, discord.User("1003"), sent["file"])
			k.pasteElsewhere(t, discord.User("1004"), discord.Attach("board", k.input))
			for command, want := range map[string]string{"check": k.check, "hint": strings.Replace(k.hint, aHint, "1. "+k.firstStep(), 1), "solve": k.solve} {
				cmd := exec.Command("bot", command, "--lang", "en", "--rules", k.rules)
				cmd.Stdin = strings.NewReader(k.input)
				output, _ := cmd.Output() // a rule that is not checked exits 1
				wantText(t, string(output), want, k.about)
			}
		})
	}
}

// followHint goes through a hint's stages, and returns its first as posted.
func (k kind) followHint(t *testing.T, user discordtest.User, checked discordtest.Message) discordtest.Message {
	m := wantPrivate(t, user.Click(checked, "Hint"), aHint)
	posted := wantPublic(t, user.Click(m, "Post to channel"), aHint)
	for _, step := range [][2]string{{"Explain", k.firstStep()}, {"Back", aHint}, {"Explain", k.firstStep()}, {"Show the digit", ".**"}, {"Next hint", aHint}} {
		m = wantPrivate(t, user.Click(m, step[0]), step[1])
	}
	return posted
}

func (k kind) mend(t *testing.T, user discordtest.User, checked discordtest.Message) {
	box := user.Click(checked, fix).Wait()
	if k.slip == "" { // in so small a board, the slip is a duplicate
		wantPublic(t, user.Submit(box, strings.Replace(box.Modal.Value(), ".", "4", 1)), "4 appears twice", k.about)
		return
	}
	m := wantPublic(t, user.Submit(box, strings.Replace(box.Modal.Value(), ".", k.slip, 1)), " no solution", k.about)
	m = wantPrivate(t, user.Click(m, "Show the mistake"), k.mended[:len("r1c1")], k.about)
	wantPrivate(t, user.Click(m, "Show the right digit"), k.mended)
}

func (k kind) play(t *testing.T, user discordtest.User, file any) {
	shared := wantPublic(t, user.Slash("share", options{"file": file, "rules": k.rules}), k.share)
	if k.share == noGame {
		return
	}
	pad, board := wantPrivate(t, user.Click(shared, "Play"), "then a cell"), wantPublic(t, user.Click(shared, "Solve together"))
	for _, m := range []discordtest.Message{shared, wantPrivate(t, user.Click(pad, "↖")), wantPublic(t, user.Click(board, "Open my pad"))} {
		wantText(t, discordtest.Menu(user, menu, m).Message().Content, k.check)
		if strings.Contains(m.Content, "rules in words") != (k.name == "prose") {
			t.Errorf("of rules in words:\n%s", m.Content)
		}
	}
}

// pasteElsewhere gives the board to the two buttons that expect another.
func (k kind) pasteElsewhere(t *testing.T, user discordtest.User, file options) {
	if k.asMoves != "" {
		wantPrivate(t, enter(user, user.Click(share(user), "Play").Message(), k.input), k.asMoves)
	}
	twoSlips := user.Slash("check", options{"board": "5312" + sample.Valid[4:]}).Message()
	asked := user.Click(twoSlips, "Show the mistake").Message()
	wantPrivate(t, user.Upload(user.Click(asked, "Add the original puzzle"), file), k.asPuzzle)
}

func (k kind) firstStep() string {
	if k.name == "jigsaw" {
		return "Last digit"
	}
	return "Hidden single"
}
