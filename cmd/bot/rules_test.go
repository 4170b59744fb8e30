package main

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

// A ruledPuzzle has a rule that sample.Solution breaks.
type ruledPuzzle struct{ text, option, words string }

const wrongCage = `{"cells":[2,3],"parameters":{"sum":9}}`

func cagesLink(givens string, cages ...string) string {
	return coachLink(9, givens, `"givenConstraints":[{"type":"cage","segments":[`+strings.Join(cages, ",")+`]}]`)
}

// hugeLink has more cages than a message can carry.
func hugeLink() string {
	cages, random := []string{wrongCage}, rand.New(rand.NewPCG(1, 1))
	for range 290 {
		cells := random.Perm(81)[:6]
		cages = append(cages, `{"cells":`+strings.ReplaceAll(fmt.Sprint(cells), " ", ",")+`}`)
	}
	return cagesLink(strings.Repeat(".", 81), cages...)
}

func ruledPuzzles() []ruledPuzzle {
	return []ruledPuzzle{
		{sample.Valid, "x", "both diagonals"},
		{cagesLink(sample.Valid, wrongCage), "", "killer cages"},
		{cagesLink(strings.Repeat(".", 81), wrongCage), "antiking", "killer cages"},
		{coachLink(9, sample.Valid, `"givenConstraints":[{"type":"fooBar"}]`), "", "unknown rule"},
		{hugeLink(), "", "killer cages"},
	}
}

// A wanderer takes a puzzle through Discord at random.
type wanderer struct {
	*rand.Rand
	ruledPuzzle
	discord       *discordtest.Server
	author, other discordtest.User
}

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func (w wanderer) enter() *discordtest.Exchange {
	command := pick(w.Rand, "check", "check", "hint", "solve")
	text := w.text + pick(w.Rand, "", "", "\n"+sample.Solution, "\n"+sample.Solution[1:])
	if w.option != "" && w.text == sample.Valid && w.IntN(3) == 0 {
		text = sample.Solution[1:]
	}
	file := w.discord.Attach("puzzle.txt", text)
	switch door := w.IntN(3); {
	case door == 0 && len(text) < 4000:
		return w.author.Slash(command, options{"board": text, "rules": w.option})
	case door == 1:
		return w.author.Upload(w.author.Slash(command, options{"rules": w.option}), file)
	}
	return w.author.Slash(command, options{"file": file, "rules": w.option})
}

func (w wanderer) fix(m discordtest.Message) *discordtest.Exchange {
	user := pick(w.Rand, w.author, w.other)
	box := user.Click(m, fix).Wait()
	if box.Modal == nil {
		return box
	}
	text := pick(w.Rand, sample.Solution, box.Modal.Value()+"\n"+sample.Solution, "https://example.com/puzzles\n"+sample.Solution, sample.Solution[1:], "r1c3=4")
	if user == w.other && !m.Private() && w.IntN(2) == 0 { // meanwhile, the author puts another puzzle in its place
		w.author.Submit(w.author.Click(m, fix), coachLink(9, sample.Open, `"givenConstraints":[{"type":"antiKnight"}]`)).Message()
	}
	return user.Submit(box, text)
}

// next uses a message in any way that it offers.
func (w wanderer) next(m discordtest.Message) *discordtest.Exchange {
	labels := slices.DeleteFunc(m.Labels(), func(label string) bool { return label == "" || label == "Add the original puzzle" })
	switch way := w.IntN(4); {
	case way == 0 || len(labels) == 0:
		if w.IntN(3) == 0 && !m.Private() {
			m.Embeds = nil // as a moderator may have it
		}
		return discordtest.Menu(w.author, pick(w.Rand, menu, menu, "Sudoku Hint"), m)
	case way > 1 && slices.Contains(labels, fix):
		return w.fix(m)
	}
	label := pick(w.Rand, labels...)
	if label == fix {
		return w.fix(m)
	}
	x := w.author.Click(m, label).Wait()
	if x.Modal != nil {
		return w.author.Submit(x, sample.Solution)
	}
	return x
}

// judgesABoard matches a reply that spells a board out, gives a verdict on it, or begins a hint.
var judgesABoard = regexp.MustCompile("(?m)^-# `(53|\\.\\.)|^\\*\\*(Valid|Not valid|No duplicates|Hint|Let's fix|It has no solution|One solution|Several solutions)")

func TestEachRuleThatCameInIsCheckedOrNamed(t *testing.T) {
	t.Parallel()
	const steps = 4
	walks := sample.Trials(60)
	discord := discordtest.New(t, discordtest.Options{})
	bot, puzzles, boardsShown := start(t, discord), ruledPuzzles(), 0
	for seed := range walks {
		w := wanderer{rand.New(rand.NewPCG(uint64(seed), 19)), puzzles[seed%len(puzzles)], discord, discord.User(strconv.Itoa(1000 + seed)), discord.User(strconv.Itoa(2000 + seed))}
		discord.RefuseEmbedURLs(w.IntN(4) == 0)
		m := w.enter().Message()
		for step := range steps {
			showsBoard := judgesABoard.MatchString(m.Content)
			if strings.Contains(m.Content, "Solved") || showsBoard && !strings.Contains(m.Content, w.words) || strings.Contains(m.Content, "knight") {
				t.Fatalf("seed %d, step %d, with %s:\n%s", seed, step, w.words, m.Content)
			}
			if showsBoard {
				boardsShown++
			}
			if w.IntN(40) == 0 {
				bot.kill()
				bot = start(t, discord)
			}
			m = w.next(m).Message()
		}
		discord.TakeRefusals()
	}
	if boardsShown < walks*steps/2 {
		t.Errorf("only %d replies showed a board", boardsShown)
	}
}

func TestAFixOfAReplacedPuzzleNamesItsOwnRules(t *testing.T) {
	_, ann, bob := running(t)
	checked := wantPublic(t, ann.Slash("check", options{"board": cagesLink(sample.Valid, wrongCage)}), "Also checked: killer cages")
	open := bob.Click(checked, fix).Wait()
	if m := wantPublic(t, ann.Submit(ann.Click(checked, fix), "https://sudokupad.app/scf"+strings.ReplaceAll(sample.Open, ".", "0"))); strings.Contains(m.Content, "killer") {
		t.Errorf("another puzzle's link kept the cages:\n%s", m.Content)
	}
	wantPrivate(t, bob.Submit(open, sample.Solution), "Not checked: killer cages")
}

func TestAnAnswerWhoseEmbedIsRefusedKeepsOnlyButtonsThatWork(t *testing.T) {
	discord, ann, _ := running(t)
	discord.RefuseEmbedURLs(true)
	ruled := wantPublic(t, ann.Slash("check", options{"board": sample.Solution, "rules": "x"}), "repeated on the rising diagonal")
	if len(ruled.Embeds)+len(ruled.Labels()) > 0 || len(ruled.Attachments) != 1 {
		t.Errorf("it has %q, and %d pictures", ruled.Labels(), len(ruled.Attachments))
	}
	ann.Locale = "zh-TW"
	wantPublic(t, discordtest.Menu(ann, menu, ruled), "對角線")
	ann.Locale = "en-US"
	wantPrivate(t, ann.Click(wantPublic(t, ann.Slash("check", options{"board": withMarks})), "Hint"), aHint)
	discord.TakeRefusals()
}

func TestACorrectionUnderTheBoardIsMade(t *testing.T) {
	discord, ann, _ := running(t)
	checked := wantPublic(t, ann.Slash("check", options{"board": sample.Invalid}), "Not valid")
	box := ann.Click(checked, fix).Wait()
	refused := wantPrivate(t, ann.Submit(box, box.Modal.Value()+"\nr1c15"), "can't read `r1c15` as a move")
	box = ann.Click(refused, fix).Wait()
	wantPrivate(t, ann.Submit(box, strings.Replace(box.Modal.Value(), "r1c15", "r1c1=5", 1)), "up to date")
	wantPublic(t, ann.Submit(ann.Click(discord.Latest(checked), fix), "r1c3=4"), "Valid: no duplicates", "`534"+sample.Valid[3:])
}

func TestTheTerminalHoldsEachAttemptToItsPuzzle(t *testing.T) {
	t.Parallel()
	clueless, attempt := cagesLink(strings.Repeat(".", 81), wrongCage), "5346"+strings.Repeat(".", 77)
	for _, boards := range [][]string{{clueless, sample.Solution}, {sample.Solution, clueless}, {clueless, attempt, sample.Solution, sample.Solution}} {
		output, _ := exec.Command("bot", "check", "--json", writeInput(t, strings.Join(boards, "\n"))).Output()
		objects := string(output)
		if strings.Count(objects, `"rules":["killercage"]`) != len(boards) || strings.Count(objects, `"valid":false`) != len(boards)-1 {
			t.Errorf("%s", objects)
		}
	}
	output, _ := exec.Command("bot", "check", "--json", writeInput(t, clueless+"\n"+attempt+"\n"+sample.Open)).Output()
	if strings.Count(string(output), "killercage") < 2 || strings.Contains(strings.Split(string(output), "\n")[2], "killercage") {
		t.Errorf("the third board is another puzzle:\n%s", output)
	}
}
