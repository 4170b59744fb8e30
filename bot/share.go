package bot

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const maxTitle = 80

// playable is true of a plain board, in the usual symbols, of a size that games have.
func playable(p *puzzle.Position) bool {
	usual := puzzle.Rules{Size: p.Size}
	return slices.Contains(game.Sizes(), p.Size) && p.Plain() && p.Alphabet() == usual.Alphabet()
}

func (b *Bot) share(ctx context.Context, req request, j job, p puzzle.Position) (reply, error) {
	if !playable(&p) {
		return reply{}, &refusal{post: discord.Post{Content: req.Say(msg.ShareUnplayable)}}
	}
	givens := p.Givens()
	note := req.Notes(&givens)
	if !p.Entered.Empty() || len(p.Notes) > 0 {
		note = req.Paragraph(note, req.Say(msg.ShareGivensOnly))
	}
	grade := game.SmallGrade
	err := b.think(ctx, func(ctx context.Context) (err error) {
		r := report.Of(ctx, givens)
		if r.Outcome() != report.Solvable || !givens.Unsure.Empty() {
			return &refusal{post: withBoardDraft(req, j.fixing(&givens), whyNotShared(ctx, req, &r), draft{text: intake.Editable(&givens), button: msg.ButtonFix})}
		}
		if givens.Classic() {
			grade, err = logic.GradeOf(ctx, givens.Digits.Board())
		}
		return err
	})
	if err != nil {
		return reply{}, err
	}
	shared, err := b.games.Share(ctx, req.action(), givens, grade, oneLine(j.title))
	if err != nil {
		return reply{}, err
	}
	post := puzzlePost(req, shared, note)
	if p.Prose { // other sites would get the digits alone
		post.Rows = playRow(req, playID{shared.ID, proseFlag})
	}
	return reply{Post: post}, nil
}

func whyNotShared(ctx context.Context, req request, r *report.Report) discord.Post {
	if !r.Unsure.Empty() {
		return req.post(explain.Answer{Head: req.Say(msg.ShareUnsure), Scene: explain.Scene(r)}, req.Notes(&r.Position))
	}
	if r.Outcome() == report.Solved {
		return discord.Post{Content: req.Say(msg.ShareFull)}
	}
	if r.HasHiddenMistake() {
		_ = r.FindMistake(ctx) // out of time, the rest is still worth saying
	}
	answer := explain.Answer{Scene: explain.Scene(r)}
	if r.Mistake != nil {
		answer = req.Solve(r)
	}
	answer.Head, answer.Details = req.Say(msg.ShareRefused), slices.Insert(answer.Details, 0, req.Outlook(r))
	return req.post(answer)
}

func (b *Bot) newPuzzle(ctx context.Context, req request) (reply, error) {
	side, _ := strconv.Atoi(cmp.Or(req.Option("size"), "9")) // what is no number is no size either
	size, usualGrade := puzzle.Size(side), logic.Medium
	if size != puzzle.ClassicSize {
		usualGrade = game.SmallGrade
	}
	grade := cmp.Or(logic.Grade(req.Option("difficulty")), usualGrade)
	if !slices.Contains(game.Sizes(), size) || !slices.Contains(logic.GeneratedGrades(), grade) {
		return reply{}, dispatch.ErrUnknown
	}
	if size != puzzle.ClassicSize && grade != game.SmallGrade {
		return reply{}, &refusal{post: discord.Post{Content: req.Say(msg.ShareOnlyEasy, explain.Args{"size": dimensions(size)})}}
	}
	var givens puzzle.Position
	err := b.think(ctx, func(ctx context.Context) (err error) {
		givens, err = game.Generate(ctx, size, grade, rand.NewPCG(rand.Uint64(), rand.Uint64()))
		return err
	})
	if err != nil {
		return reply{}, err
	}
	shared, err := b.games.Share(ctx, req.action(), givens, grade, "")
	if err != nil {
		return reply{}, err
	}
	return reply{Post: puzzlePost(req, shared, "")}, nil
}

func (b *Bot) daily(ctx context.Context, req request) (reply, error) {
	daily, err := b.games.Daily(ctx)
	if err != nil {
		return reply{}, err
	}
	return reply{Post: puzzlePost(req, daily, "")}, nil
}

func puzzlePost(req request, shared game.Puzzle, note string) discord.Post {
	byline := msg.ShareBy
	if shared.SharedBy == "" {
		byline = msg.ShareAnonymous
	}
	about := req.Say(byline, explain.Count(shared.Givens.Filled().Len()), explain.Args{"grade": req.level(shared.Size, shared.Grade), "user": req.name(shared.SharedBy, shared.SharerName)})
	post := req.post(explain.Answer{Head: req.titleOf(shared), Scene: render.Scene{Position: shared.Position()}},
		about, note, inlineCode(shared.Position().String()), req.privacyNote(req.ForcedPrivate()))
	post.Rows = playRow(req, playID{Puzzle: shared.ID})
	if shared.Size == puzzle.ClassicSize {
		post.Rows = append(post.Rows, row(siteLinks(shared.Givens)...)...)
	}
	return post
}

func playRow(req request, id playID) []discordgo.ActionsRow {
	return row(
		primary(req.button(msg.ButtonPlay, playAction.With(id.as(alone)))),
		req.button(msg.ButtonTogether, playAction.With(id.as(together))),
		req.button(msg.ButtonResults, resultsAction.With(resultsID{id.Puzzle})),
	)
}

// level gives a puzzle's grade, after its size if that is not the usual one.
func (req request) level(size puzzle.Size, grade logic.Grade) string {
	if size == puzzle.ClassicSize {
		return req.Grade(grade)
	}
	return dimensions(size) + " · " + req.Grade(grade)
}

func dimensions(size puzzle.Size) string { return fmt.Sprintf("%d×%[1]d", size) }

// privacyNote says so where a post that is meant for everyone is seen by one.
func (req request) privacyNote(seenByOne bool) string {
	if !seenByOne {
		return ""
	}
	return req.Say(msg.NoteForcedPrivate)
}

func (req request) titleOf(shared game.Puzzle) string {
	switch {
	case shared.Day != "":
		return req.Say(msg.TitleDaily, explain.Args{"day": string(shared.Day)})
	case shared.Title != "":
		return inlineCode(shared.Title)
	}
	return req.Say(msg.TitleUntitled)
}

const sudokuWiki = "https://www.sudokuwiki.org/sudoku.htm?bd="

// solverLink opens an unfinished classic position without conflicts in a solver that shows its steps.
func solverLink(req request, p *puzzle.Position) []discordgo.MessageComponent {
	isPlain := p.Classic() && carry.Packable(p)
	if !isPlain || p.Full() || !p.Digits.Board().Valid() {
		return nil
	}
	return []discordgo.MessageComponent{discordgo.Button{Style: discordgo.LinkButton, Label: req.Say(msg.ButtonSolver), URL: sudokuWiki + strings.ReplaceAll(p.String(), ".", "0")}}
}

// siteLinks are buttons that open a puzzle on other sites.
func siteLinks(givens sudoku.Board) (buttons []discordgo.MessageComponent) {
	digits := strings.ReplaceAll(givens.String(), ".", "0")
	for _, site := range [][2]string{
		{"SudokuPad", "https://sudokupad.app/scf" + digits},
		{"sudoku.coach", "https://sudoku.coach/en/play/" + digits},
		{"Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits},
		{"SudokuWiki", sudokuWiki + digits},
	} {
		buttons = append(buttons, discordgo.Button{Style: discordgo.LinkButton, Label: site[0], URL: site[1]})
	}
	return buttons
}
