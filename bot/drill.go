package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A drill stores nothing: each answer's button holds the board and the technique.
type pickID struct {
	Board carry.Ref
	// Choice is a cell's index, times ten, and a digit.
	Choice    int
	Technique logic.Technique
}

const (
	practiseAction dispatch.Action[techniqueID] = "practise"
	pickAction     dispatch.Action[pickID]      = "pick"

	drillChoices = 4
	choiceBase   = 10
)

func (b *Bot) drill(ctx context.Context, req request) (reply, error) {
	named := req.FindTopics(req.Option("technique"))
	topics := slices.DeleteFunc(slices.Clone(named), func(t explain.Topic) bool {
		return !slices.Contains(logic.Drillable(), logic.Technique(t))
	})
	switch {
	case req.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return suggest(req, topics), nil
	case len(topics) == 0 && slices.ContainsFunc(named, isTechnique): // only forcing chains are not drillable
		return reply{}, req.refuse(msg.DrillNoForcing)
	case len(topics) == 0:
		return reply{}, req.refuse(msg.DrillUnknown)
	case req.Option("technique") != "":
		return b.drillOn(ctx, req, logic.Technique(topics[0]))
	}
	common := slices.DeleteFunc(logic.Drillable(), func(t logic.Technique) bool { return t.Grade() != logic.Medium && t.Grade() != logic.Hard })
	return b.drillOn(ctx, req, common[rand.N(len(common))])
}

func isTechnique(t explain.Topic) bool {
	return slices.Contains(logic.Techniques(), logic.Technique(t))
}

func (b *Bot) practise(ctx context.Context, req request, id techniqueID) (reply, error) {
	r, err := b.drillOn(ctx, req, id.Technique)
	r.Post.Private = true
	return r, err
}

func (b *Bot) freshStep(ctx context.Context, technique logic.Technique) (step logic.Step, err error) {
	if !slices.Contains(logic.Drillable(), technique) {
		return step, dispatch.ErrUnknown
	}
	err = b.think(ctx, func(ctx context.Context) (err error) {
		step, err = logic.Drill(ctx, technique, rand.NewPCG(rand.Uint64(), rand.Uint64()))
		return err
	})
	return step, err
}

func (b *Bot) drillOn(ctx context.Context, req request, technique logic.Technique) (reply, error) {
	step, err := b.freshStep(ctx, technique)
	if err != nil {
		return reply{}, err
	}
	scene, asks := explain.DrillScene(step), msg.DrillRemoves
	if step.Place != nil {
		asks = msg.DrillPlaces
	}
	post := req.post(explain.Answer{Head: req.Say(msg.DrillTitle, explain.Args{"name": req.Technique(technique)}), Scene: scene}, req.Say(asks), inlineCode(explain.DrillText(step)))
	all := report.Of(ctx, scene.Position)
	err = b.think(ctx, func(ctx context.Context) error { return all.FindSteps(ctx, technique) })
	if err != nil {
		return reply{}, err
	}
	var buttons []discordgo.MessageComponent
	for _, choice := range choicesFor(step, all.Steps, all.Solution.Board()) {
		id := pickID{carry.RefTo(&scene.Position), int(choice.Cell)*choiceBase + int(choice.Digit), technique}
		buttons = append(buttons, discordgo.Button{Label: choiceLabel(req, choice), Style: discordgo.SecondaryButton, CustomID: string(pickAction.With(id))})
	}
	post.Rows = row(buttons...)
	return reply{Post: post}, nil
}

// choicesFor returns one right answer among others that are surely wrong: no step
// removes a digit of the solution, and none places any other.
func choicesFor(step logic.Step, others []logic.Step, solution sudoku.Board) []sudoku.Candidate {
	places, right := step.Place != nil, slices.Concat(step.Place, step.Eliminate)[0]
	var wrong []sudoku.Candidate
	for c, digits := range step.Candidates {
		for d := range digits.All() {
			if isTrue := solution[c] == d; isTrue != places {
				wrong = append(wrong, sudoku.Candidate{Cell: sudoku.Cell(c), Digit: d})
			}
		}
	}
	wrong = slices.DeleteFunc(wrong, func(c sudoku.Candidate) bool { return stepThatChanges(others, c) >= 0 }) // a chain can place as well as remove
	rand.Shuffle(len(wrong), func(i, j int) { wrong[i], wrong[j] = wrong[j], wrong[i] })
	choices := append([]sudoku.Candidate{right}, wrong[:min(len(wrong), drillChoices-1)]...)
	slices.SortFunc(choices, func(a, b sudoku.Candidate) int {
		return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Digit, b.Digit))
	})
	return choices
}

// stepThatChanges returns the index of the first step that places or removes a candidate, or -1.
func stepThatChanges(steps []logic.Step, c sudoku.Candidate) int {
	return slices.IndexFunc(steps, func(s logic.Step) bool { return slices.Contains(s.Place, c) || slices.Contains(s.Eliminate, c) })
}

// verdictOn tells from the choice what was asked: a true digit is right where a step places, and wrong where one removes.
func verdictOn(choice sudoku.Candidate, right bool, solution sudoku.Board) msg.Key {
	isTrue := solution[choice.Cell] == choice.Digit
	switch {
	case right && isTrue:
		return msg.DrillRightPlaces
	case right:
		return msg.DrillRightRemoves
	case isTrue:
		return msg.DrillWrongRemoves
	}
	return msg.DrillWrongPlaces
}

func choiceLabel(req request, c sudoku.Candidate) string {
	return req.Say(msg.DrillOption, explain.Args{"digit": c.Digit.String(), "cell": c.Cell.String()})
}

func (b *Bot) answerDrill(ctx context.Context, req request, id pickID) (reply, error) {
	p, err := id.Board.Find("")
	if err != nil || id.Choice/choiceBase >= len(sudoku.Board{}) || !slices.Contains(logic.Drillable(), id.Technique) {
		return reply{}, dispatch.ErrUnknown
	}
	choice := sudoku.Candidate{Cell: sudoku.Cell(id.Choice / choiceBase), Digit: sudoku.Digit(id.Choice % choiceBase)}
	return b.thinkPrivately(ctx, &p, func(ctx context.Context) (discord.Post, error) {
		r := report.Of(ctx, p)
		err := r.FindSteps(ctx, id.Technique)
		if err != nil || len(r.Steps) == 0 {
			return discord.Post{}, cmp.Or(err, dispatch.ErrUnknown)
		}
		at := stepThatChanges(r.Steps, choice)
		verdict := verdictOn(choice, at >= 0, r.Solution.Board())
		at = max(0, at)
		scene := explain.StepScene(&p, r.Steps[at])
		head := req.Say(verdict, explain.Args{"choice": choiceLabel(req, choice)})
		post := req.post(explain.Answer{Head: head, Details: why(req, r.Steps[at], &scene), Scene: scene}, req.Answer(r.Steps[at]))
		post.Rows = row(req.button(msg.ButtonNextDrill, practiseAction.With(techniqueID{id.Technique})))
		return post, nil
	})
}
