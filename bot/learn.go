package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func (*Bot) learn(_ context.Context, req request) (reply, error) {
	topics := req.FindTopics(req.Option("topic"))
	switch {
	case req.Type == discordgo.InteractionApplicationCommandAutocomplete:
		var r reply
		for _, topic := range topics[:min(len(topics), discord.MaxChoices)] {
			r.Choices = append(r.Choices, discord.Choice{Name: req.Topic(topic), Value: string(topic)})
		}
		return r, nil
	case req.Option("topic") == "":
		return reply{Post: discord.Post{
			Content: req.Say(msg.HelpRules) + "\n\n" + lines(req.Say(msg.LearnIndex), bullets(req.Syllabus())),
			Picture: req.picture(new(explain.Scene(new(report.Glance(positionToTry()))))),
		}}, nil
	case len(topics) == 0:
		return reply{}, req.refuse(msg.LearnUnknown)
	}
	lesson, key := req.Lesson(topics[0]), ""
	if lesson.Scene.Struck != nil {
		key = smallPrint + req.Say(msg.HintKey)
	}
	return reply{Post: discord.Post{
		Content: lines(lessonTitle(req, topics[0]), lesson.Text) + "\n\n" + lines(bold(req.Say(msg.LearnExample)), lesson.Example, key),
		Picture: req.picture(&lesson.Scene),
	}}, nil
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
	parts := []string{req.Say(msg.HelpRules), req.Say(msg.HelpCheck), req.Say(msg.HelpLearn), req.Say(msg.HelpPlay), lines(req.Say(msg.HelpTry), inlineCode(boardToTry))}
	return reply{Post: discord.Post{
		Content: strings.Join(parts, "\n\n"),
		Rows:    row(primary(req.button(msg.ButtonTry, lookAction.With(lookID{Board: pack(new(positionToTry()))})))),
		Private: true,
	}}, nil
}
