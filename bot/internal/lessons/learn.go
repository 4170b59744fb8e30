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
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A techniqueID names the technique of a lesson's button.
type techniqueID struct{ Technique logic.Technique }

// A topicID opens a lesson. In a menu the option names it, and this, its first, only keeps the menus apart.
type topicID struct{ Topic explain.Topic }

const (
	exampleAction dispatch.Action[techniqueID] = "example"
	lessonAction  dispatch.Action[topicID]     = "lesson"
)

// Learn is /sudoku learn.
func (*Service) Learn(_ context.Context, req ui.Request) (ui.Reply, error) {
	topics := req.Language.FindTopics(req.Option("topic"))
	switch {
	case req.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return suggest(req, topics), nil
	case req.Option("topic") == "":
		return ui.Reply{Post: menuPost(req)}, nil
	case len(topics) == 0:
		return ui.Reply{}, req.Refuse(msg.LearnUnknown)
	}
	return ui.Reply{Post: lessonPost(req, topics[0], req.Language.Lesson(topics[0]))}, nil
}

// menuPost has a menu for each level of the course.
func menuPost(req ui.Request) discord.Post {
	post := discord.Post{Content: req.Say(msg.LearnIndex)}
	for _, level := range explain.Course() {
		first := level.Topics[0]
		menu := discordgo.SelectMenu{
			CustomID:    string(lessonAction.With(topicID{first})),
			Placeholder: req.Say(msg.LearnEntry, explain.Args{"grade": req.Language.Grade(level.Grade), "topic": req.Language.Topic(first)}),
		}
		for _, topic := range level.Topics {
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{Label: req.Language.Topic(topic), Value: string(topic)})
		}
		post.Rows = append(post.Rows, ui.Row(menu)...)
	}
	return post
}

func (*Service) openLesson(_ context.Context, req ui.Request, id topicID) (ui.Reply, error) {
	if req.UsedMenu() {
		id.Topic = explain.Topic(req.Data.Values[0])
	}
	if !slices.Contains(explain.Topics(), id.Topic) {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	return privately(req, lessonPost(req, id.Topic, req.Language.Lesson(id.Topic))), nil
}

// privately leaves a menu, and a lesson that others are reading, as they are. A private lesson gives way.
func privately(req ui.Request, post discord.Post) ui.Reply {
	post.Private = true
	return ui.Reply{Post: post, Update: req.Message != nil && req.Message.Private() && !req.UsedMenu()}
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
	return discord.Post{Content: general + example, Picture: req.Picture(&lesson.Scene), Rows: ui.Row(waysOn(req, topic)...)}
}

func waysOn(req ui.Request, topic explain.Topic) (buttons []discordgo.MessageComponent) {
	if id := (techniqueID{logic.Technique(topic)}); hasDrills(id.Technique) {
		buttons = append(buttons, req.Button(msg.ButtonExample, exampleAction.With(id)), req.Button(msg.ButtonPractise, practiseAction.With(id)))
	}
	if next, exists := topic.Next(); exists {
		label := req.Say(msg.ButtonNextLesson, explain.Args{"topic": req.Language.Topic(next)})
		buttons = append(buttons, ui.Primary(discordgo.Button{Label: label, CustomID: string(lessonAction.With(topicID{next}))}))
	}
	return buttons
}

func (s *Service) anotherExample(ctx context.Context, req ui.Request, id techniqueID) (ui.Reply, error) {
	step, err := s.freshStep(ctx, id.Technique)
	if err != nil {
		return ui.Reply{}, err
	}
	topic := explain.Topic(id.Technique)
	return privately(req, lessonPost(req, topic, req.Language.LessonFrom(topic, step))), nil
}

func lessonTitle(req ui.Request, topic explain.Topic) string {
	if isTechnique(topic) {
		return ui.Bold(req.Language.Topic(topic)) + " · " + req.Language.Grade(logic.Technique(topic).Grade())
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
