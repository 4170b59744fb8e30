package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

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

func (*Bot) learn(_ context.Context, req request) (reply, error) {
	topics := req.FindTopics(req.Option("topic"))
	switch {
	case req.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return suggest(req, topics), nil
	case req.Option("topic") == "":
		return reply{Post: discord.Post{
			Content: req.Say(msg.LearnRules) + "\n\n" + lines(req.Say(msg.LearnIndex), bullets(req.Syllabus())),
			Picture: req.picture(new(explain.Scene(new(report.Glance(positionToTry()))))),
		}}, nil
	case len(topics) == 0:
		return reply{}, req.refuse(msg.LearnUnknown)
	}
	return reply{Post: lessonPost(req, topics[0], req.Lesson(topics[0]))}, nil
}

func suggest(req request, topics []explain.Topic) (r reply) {
	for _, topic := range topics[:min(len(topics), discord.MaxChoices)] {
		r.Choices = append(r.Choices, discord.Choice{Name: req.Topic(topic), Value: string(topic)})
	}
	return r
}

func lessonPost(req request, topic explain.Topic, lesson explain.Lesson) discord.Post {
	general, example := lines(lessonTitle(req, topic), lesson.Text)+"\n\n", lines(bold(req.Say(msg.LearnExample)), lesson.Example)
	if legend := req.Legend(&lesson.Scene); legend != "" {
		example = lines(example, smallPrint+legend)
	}
	if discord.Length(general+example) > discord.MaxContent {
		general = lessonTitle(req, topic) + "\n" // only a long further example, after the lesson itself was read
	}
	post := discord.Post{Content: general + example, Picture: req.picture(&lesson.Scene)}
	if id := (techniqueID{logic.Technique(topic)}); slices.Contains(logic.Drillable(), id.Technique) {
		post.Rows = row(req.button(msg.ButtonExample, exampleAction.With(id)), req.button(msg.ButtonPractise, practiseAction.With(id)))
	}
	return post
}

// anotherExample is private, so that the lesson that others are reading stays as it is.
func (b *Bot) anotherExample(ctx context.Context, req request, id techniqueID) (reply, error) {
	step, err := b.freshStep(ctx, id.Technique)
	if err != nil {
		return reply{}, err
	}
	topic := explain.Topic(id.Technique)
	r := reply{Post: lessonPost(req, topic, req.LessonFrom(topic, step)), Update: req.Message != nil && req.Message.Private()}
	r.Post.Private = true
	return r, nil
}

func lessonTitle(req request, topic explain.Topic) string {
	if technique := logic.Technique(topic); slices.Contains(logic.Techniques(), technique) {
		return bold(req.Topic(topic)) + " · " + req.Grade(technique.Grade())
	}
	return bold(req.Topic(topic))
}

const boardToTry = "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func positionToTry() puzzle.Position {
	var board sudoku.Board
	_ = board.UnmarshalText([]byte(boardToTry)) // a test checks it
	return puzzle.Of(board)
}

func (*Bot) help(_ context.Context, req request) (reply, error) {
	parts := []string{req.Say(msg.HelpCheck), req.Say(msg.HelpRules), req.Say(msg.HelpLearn), req.Say(msg.HelpPlay), lines(req.Say(msg.HelpTry), inlineCode(boardToTry))}
	return reply{Post: discord.Post{
		Content: strings.Join(parts, "\n\n"),
		Rows:    row(primary(req.button(msg.ButtonTry, lookAction.With(lookID{Board: carry.RefTo(new(positionToTry()))})))),
		Private: true,
	}}, nil
}
