package bot

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// checkMessage is the message command "Check Sudoku", and hintMessage "Sudoku Hint".
func (b *Bot) checkMessage(ctx context.Context, req request) (reply, error) {
	return b.doOnMessage(ctx, req, job{Command: checkCommand, Private: targetIsPrivate(req.Interaction)})
}

func (b *Bot) hintMessage(ctx context.Context, req request) (reply, error) {
	return b.doOnMessage(ctx, req, job{Command: hintCommand, Private: true})
}

func (b *Bot) doOnMessage(ctx context.Context, req request, j job) (reply, error) {
	target := req.Data.Resolved.Messages[req.Data.TargetID]
	found, err := boardsCarriedBy(&target)
	if err != nil {
		return reply{}, err
	}
	if found.Count > 0 {
		return b.doJob(ctx, req, j, found)
	}
	in := input{text: strings.Join(target.Texts(), "\n"), files: target.Files(), echoes: len(target.Embeds) > 0, ours: target.Author.ID == req.ApplicationID}
	if typed, _ := draftOf(&target); in.ours && typed != "" {
		in = input{text: typed} // our own refusal: its words are not the user's
	} else if in.ours {
		in.text = boardLine(target.Content)
	}
	return b.readAndDo(ctx, req, j, in)
}

// boardLine returns the first line of a message of ours that is all code, as its board is.
func boardLine(content string) string {
	for line := range strings.Lines(content) {
		line = strings.Trim(line, "|\n") // of a spoiler
		if code := strings.Trim(line, backtick); line == inlineCode(code) {
			return code
		}
	}
	return ""
}

// boardsCarriedBy reads a message of ours, or one that forwards it, with the rules that its text would lose.
func boardsCarriedBy(m *discord.Message) (boards, error) {
	if len(m.Snapshots) > 0 {
		m = &m.Snapshots[0].Message
	}
	found, err := boardsOnControls(m)
	p, isCarried := cargoOf(m)[mainBoard]
	if typed, _ := draftOf(m); found.Count == 0 && isCarried && typed == "" {
		return single(p), nil
	}
	return found, err
}

// boardsOnControls reads our own buttons and menu, which know more than our text: the givens, and further boards.
func boardsOnControls(m *discord.Message) (found boards, _ error) {
	for c := range m.AllComponents() {
		p, err := positionOn(m, refIn(c.CustomID), mainBoard)
		if errors.Is(err, errNotCarried) {
			return found, err
		} else if err != nil {
			continue
		}
		found = single(p)
		for _, other := range listOn(m).listed {
			found.add(other)
		}
		break
	}
	return found, nil
}

// refIn returns the board that a custom ID holds, or "".
func refIn(customID string) boardRef {
	fix, _ := fixAction.Read(customID)
	look, _ := lookAction.Read(customID)
	hint, _ := hintAction.Read(customID)
	stage, _ := stageAction.Read(customID)
	return cmp.Or(fix.Board, look.Board, hint.Board, stage.Board)
}

func targetIsPrivate(in *discord.Interaction) bool {
	target := in.Data.Resolved.Messages[in.Data.TargetID]
	return target.Private()
}
