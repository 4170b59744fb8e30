package lessons

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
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

// Drill is /sudoku drill.
func (s *Service) Drill(ctx context.Context, req ui.Request) (ui.Reply, error) {
	named := req.Language.FindTopics(req.Option("technique"))
	topics := slices.DeleteFunc(slices.Clone(named), func(t explain.Topic) bool { return !hasDrills(logic.Technique(t)) })
	switch {
	case req.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return suggest(req, topics), nil
	case len(topics) == 0 && slices.ContainsFunc(named, isTechnique): // forcing chains and the techniques for variants are not drillable
		return ui.Reply{}, req.Refuse(msg.DrillNoForcing)
	case len(topics) == 0:
		return ui.Reply{}, req.Refuse(msg.DrillUnknown)
	case req.Option("technique") != "":
		return s.drillOn(ctx, req, logic.Technique(topics[0]))
	}
	common := slices.DeleteFunc(logic.Drillable(), func(t logic.Technique) bool { return t.Grade() != logic.Medium && t.Grade() != logic.Hard })
	return s.drillOn(ctx, req, common[rand.N(len(common))])
}

func hasDrills(t logic.Technique) bool { return slices.Contains(logic.Drillable(), t) }

func isTechnique(t explain.Topic) bool {
	return slices.Contains(logic.AllTechniques(), logic.Technique(t))
}

func (s *Service) practise(ctx context.Context, req ui.Request, id techniqueID) (ui.Reply, error) {
	r, err := s.drillOn(ctx, req, id.Technique)
	r.Post.Private = true
	return r, err
}

func (s *Service) freshStep(ctx context.Context, technique logic.Technique) (step logic.Deduction, err error) {
	if !hasDrills(technique) {
		return step, dispatch.ErrUnknown
	}
	err = s.queues.Think(ctx, &classic, func(ctx context.Context) (err error) {
		step, err = logic.Exercise(ctx, technique, rand.NewPCG(rand.Uint64(), rand.Uint64()))
		return err
	})
	return step, err
}

func (s *Service) drillOn(ctx context.Context, req ui.Request, technique logic.Technique) (ui.Reply, error) {
	step, err := s.freshStep(ctx, technique)
	if err != nil {
		return ui.Reply{}, err
	}
	scene, asks := explain.DrillScene(step), msg.DrillRemoves
	if step.Place != nil {
		asks = msg.DrillPlaces
	}
	post := req.Post(explain.Answer{Head: req.Say(msg.DrillTitle, explain.Args{"name": req.Language.Technique(technique)}), Scene: scene}, req.Say(asks), ui.InlineCode(explain.DrillText(&scene.Position)))
	all := report.Of(ctx, scene.Position)
	err = s.queues.Think(ctx, &classic, func(ctx context.Context) error { return all.FindSteps(ctx, technique) })
	if err != nil {
		return ui.Reply{}, err
	}
	var buttons []discordgo.MessageComponent
	for _, choice := range choicesFor(step, all.Steps, all.Solution) {
		id := pickID{carry.RefTo(&scene.Position), cellIndex(choice.Cell)*choiceBase + int(choice.Digit), technique}
		buttons = append(buttons, discordgo.Button{Label: choiceLabel(req, choice), Style: discordgo.SecondaryButton, CustomID: string(pickAction.With(id))})
	}
	post.Rows = ui.Row(buttons...)
	return ui.Reply{Post: post}, nil
}

func cellIndex(c puzzle.Cell) int { return int(sudoku.CellAt(c.Row(), c.Column())) }

// choicesFor returns one right answer among others that are surely wrong: no step
// removes a digit of the solution, and none places any other.
func choicesFor(step logic.Deduction, others []logic.Deduction, solution puzzle.Grid) []puzzle.Candidate {
	places, right := step.Place != nil, slices.Concat(step.Place, step.Eliminate)[0]
	var wrong []puzzle.Candidate
	for c, digits := range &step.Before.Candidates {
		for d := range digits.All() {
			if isTrue := solution[c] == d; isTrue != places {
				wrong = append(wrong, puzzle.Candidate{Cell: puzzle.Cell(c), Digit: d})
			}
		}
	}
	wrong = slices.DeleteFunc(wrong, func(c puzzle.Candidate) bool { return stepThatChanges(others, c) >= 0 }) // a chain can place as well as remove
	rand.Shuffle(len(wrong), func(i, j int) { wrong[i], wrong[j] = wrong[j], wrong[i] })
	choices := append([]puzzle.Candidate{right}, wrong[:min(len(wrong), drillChoices-1)]...)
	slices.SortFunc(choices, func(a, b puzzle.Candidate) int {
		return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Digit, b.Digit))
	})
	return choices
}

// stepThatChanges returns the index of the first step that places or removes a candidate, or -1.
func stepThatChanges(steps []logic.Deduction, c puzzle.Candidate) int {
	return slices.IndexFunc(steps, func(s logic.Deduction) bool { return slices.Contains(s.Place, c) || slices.Contains(s.Eliminate, c) })
}

// verdictOn tells from the choice what was asked: a true digit is right where a step places, and wrong where one removes.
func verdictOn(choice puzzle.Candidate, right bool, solution puzzle.Grid) msg.Key {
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

func choiceLabel(req ui.Request, c puzzle.Candidate) string {
	return req.Say(msg.DrillOption, explain.Args{"digit": c.Digit.String(), "cell": c.Cell.String()})
}

func (s *Service) answerDrill(ctx context.Context, req ui.Request, id pickID) (ui.Reply, error) {
	p, err := id.Board.Find("")
	if err != nil || id.Choice/choiceBase >= len(sudoku.Board{}) || !hasDrills(id.Technique) {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	choice := puzzle.Candidate{Cell: puzzle.CellOf(sudoku.Cell(id.Choice / choiceBase)), Digit: puzzle.Digit(id.Choice % choiceBase)}
	return s.queues.ThinkPrivately(ctx, &classic, func(ctx context.Context) (discord.Post, error) {
		r := report.Of(ctx, p)
		err := r.FindSteps(ctx, id.Technique)
		if err != nil || len(r.Steps) == 0 {
			return discord.Post{}, cmp.Or(err, dispatch.ErrUnknown)
		}
		at := stepThatChanges(r.Steps, choice)
		verdict := verdictOn(choice, at >= 0, r.Solution)
		at = max(0, at)
		scene := explain.StepScene(&p, r.Steps[at])
		head := req.Say(verdict, explain.Args{"choice": choiceLabel(req, choice)})
		post := req.Post(explain.Answer{Head: head, Details: ui.Why(req, r.Steps[at], &scene), Scene: scene}, req.Language.Answer(r.Steps[at]))
		post.Rows = ui.Row(req.Button(msg.ButtonNextDrill, practiseAction.With(techniqueID{id.Technique})))
		return post, nil
	})
}
