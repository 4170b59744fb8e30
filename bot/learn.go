package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func (*Bot) learn(_ context.Context, req request) (reply, error) {
	topics := req.FindTopics(req.Option("topic"))
	switch {
	case req.Type == discordgo.InteractionApplicationCommandAutocomplete:
		var r reply
		for _, topic := range topics[:min(len(topics), discord.MaxChoices)] {
			r.choices = append(r.choices, discord.Choice{Name: req.Topic(topic), Value: string(topic)})
		}
		return r, nil
	case req.Option("topic") == "":
		return reply{post: discord.Post{
			Content: req.Say(msg.HelpRules) + "\n\n" + lines(req.Say(msg.LearnIndex), bullets(req.Syllabus())),
			Picture: req.picture(readingToTry().Board, render.Marks{}),
		}}, nil
	case len(topics) == 0:
		return reply{}, req.refuse(msg.LearnUnknown)
	}
	lesson, key := req.Lesson(topics[0]), ""
	if lesson.Marks.Struck != nil {
		key = smallPrint + req.Say(msg.HintKey)
	}
	return reply{post: discord.Post{
		Content: lines(lessonTitle(req, topics[0]), lesson.Text) + "\n\n" + lines(bold(req.Say(msg.LearnExample)), lesson.Example, key),
		Picture: req.picture(lesson.Board, lesson.Marks),
	}}, nil
}

func lessonTitle(req request, topic explain.Topic) string {
	if technique := logic.Technique(topic); slices.Contains(logic.Techniques(), technique) {
		return bold(req.Topic(topic)) + " · " + req.Grade(technique.Grade())
	}
	return bold(req.Topic(topic))
}

const boardToTry = "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func readingToTry() parse.Reading {
	reading, _ := parse.First(boardToTry) // a test checks it
	return reading
}

func (*Bot) help(_ context.Context, req request) (reply, error) {
	parts := []string{req.Say(msg.HelpRules), req.Say(msg.HelpCheck), req.Say(msg.HelpLearn), req.Say(msg.HelpPlay), lines(req.Say(msg.HelpTry), inlineCode(boardToTry))}
	return reply{post: discord.Post{
		Content: strings.Join(parts, "\n\n"),
		Rows:    row(primary(req.button(msg.ButtonTry, lookAction.with(pack(readingToTry()))))),
		Private: true,
	}}, nil
}
