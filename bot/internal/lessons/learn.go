package lessons

import (
	"context"
	"slices"
	"strings"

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

// A techniqueID names the technique of a lesson's button.
type techniqueID struct{ Technique logic.Technique }

const exampleAction dispatch.Action[techniqueID] = "example"

// Learn is /sudoku learn.
func (*Service) Learn(_ context.Context, req ui.Request) (ui.Reply, error) {
	topics := req.Language.FindTopics(req.Option("topic"))
	switch {
	case req.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return suggest(req, topics), nil
	case req.Option("topic") == "":
		return ui.Reply{Post: discord.Post{
			Content: req.Say(msg.LearnRules) + "\n\n" + ui.Lines(req.Say(msg.LearnIndex), ui.Bullets(req.Language.Syllabus())),
			Picture: req.Picture(new(explain.Scene(new(report.Glance(positionToTry()))))),
		}}, nil
	case len(topics) == 0:
		return ui.Reply{}, req.Refuse(msg.LearnUnknown)
	}
	return ui.Reply{Post: lessonPost(req, topics[0], req.Language.Lesson(topics[0]))}, nil
}

func suggest(req ui.Request, topics []explain.Topic) (r ui.Reply) {
	for _, topic := range topics[:min(len(topics), discord.MaxChoices)] {
		r.Choices = append(r.Choices, discord.Choice{Name: req.Language.Topic(topic), Value: string(topic)})
	}
	return r
}

func lessonPost(req ui.Request, topic explain.Topic, lesson explain.Lesson) discord.Post {
	general, example := ui.Lines(lessonTitle(req, topic), lesson.Text)+"\n\n", ui.Lines(ui.Bold(req.Say(msg.LearnExample)), lesson.Example)
	if legend := req.Language.Legend(&lesson.Scene); legend != "" {
		example = ui.Lines(example, ui.SmallPrint+legend)
	}
	if discord.Length(general+example) > discord.MaxContent {
		general = lessonTitle(req, topic) + "\n" // only a long further example, after the lesson itself was read
	}
	post := discord.Post{Content: general + example, Picture: req.Picture(&lesson.Scene)}
	if id := (techniqueID{logic.Technique(topic)}); slices.Contains(logic.Drillable(), id.Technique) {
		post.Rows = ui.Row(req.Button(msg.ButtonExample, exampleAction.With(id)), req.Button(msg.ButtonPractise, practiseAction.With(id)))
	}
	return post
}

// anotherExample is private, so that the lesson that others are reading stays as it is.
func (s *Service) anotherExample(ctx context.Context, req ui.Request, id techniqueID) (ui.Reply, error) {
	step, err := s.freshStep(ctx, id.Technique)
	if err != nil {
		return ui.Reply{}, err
	}
	topic := explain.Topic(id.Technique)
	r := ui.Reply{Post: lessonPost(req, topic, req.Language.LessonFrom(topic, step)), Update: req.Message != nil && req.Message.Private()}
	r.Post.Private = true
	return r, nil
}

func lessonTitle(req ui.Request, topic explain.Topic) string {
	if technique := logic.Technique(topic); slices.Contains(logic.AllTechniques(), technique) {
		return ui.Bold(req.Language.Topic(topic)) + " · " + req.Language.Grade(technique.Grade())
	}
	return ui.Bold(req.Language.Topic(topic))
}

const boardToTry = "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func positionToTry() puzzle.Position {
	var board sudoku.Board
	_ = board.UnmarshalText([]byte(boardToTry)) // a test checks it
	return puzzle.Of(board)
}

// Help is /sudoku help.
func (*Service) Help(_ context.Context, req ui.Request) (ui.Reply, error) {
	parts := []string{req.Say(msg.HelpCheck), req.Say(msg.HelpRules), req.Say(msg.HelpLearn), req.Say(msg.HelpPlay), ui.Lines(req.Say(msg.HelpTry), ui.InlineCode(boardToTry))}
	return ui.Reply{Post: discord.Post{
		Content: strings.Join(parts, "\n\n"),
		Rows:    ui.Row(ui.Primary(req.Button(msg.ButtonTry, ui.LookAction.With(ui.LookID{Board: carry.RefTo(new(positionToTry()))})))),
		Private: true,
	}}, nil
}
