package bot

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
)

// othersHeading starts the part of a check that lists an input's further boards.
const othersHeading = "### "

// listOthers returns a line of verdict for each further board, and a menu to look at them.
func listOthers(req request, found boards) (string, []discordgo.ActionsRow) {
	if found.count < 2 {
		return "", nil
	}
	var items []string
	var options []discordgo.SelectMenuOption
	for _, other := range found.listed {
		number := strconv.Itoa(other.number)
		args := explain.Args{"number": number, "text": req.Say(msg.OthersUnreadable)}
		key := msg.BoardNumbered
		if other.err == nil {
			args["text"] = req.Verdict(other.reading.Board)
			options = append(options, discordgo.SelectMenuOption{ // the number keeps equal boards apart
				Label: req.Say(msg.OthersOption, args), Description: args["text"], Value: pack(other.reading) + number,
			})
		} else if other.err.Line > 0 {
			key, args["line"] = msg.BoardLocated, strconv.Itoa(other.err.Line)
		}
		items = append(items, req.Say(key, args))
	}
	if found.rest.Total() > 0 {
		items = append(items, req.Say(msg.OthersMore, found.rest.Args()))
	}
	heading := req.Say(msg.OthersTitle, explain.Count(found.count), explain.Args{"number": strconv.Itoa(found.firstNumber)})
	return lines(othersHeading+heading, bullets(items)), othersMenu(req.Say(msg.OthersMenu), options)
}

func othersMenu(placeholder string, options []discordgo.SelectMenuOption) []discordgo.ActionsRow {
	if len(options) == 0 {
		return nil
	}
	return row(discordgo.SelectMenu{CustomID: string(lookAction.with()), Placeholder: placeholder, Options: options})
}

// keptOthers carries a message's list over, so that fixing the first board does not lose the rest.
func keptOthers(m *discord.Message) (list string, menu []discordgo.ActionsRow) {
	if m == nil || len(m.Embeds) > 0 { // a refusal lists nothing
		return "", nil
	}
	if _, rest, ok := strings.Cut(m.Content, "\n"+othersHeading); ok {
		list = othersHeading + rest
	}
	for c := range m.AllComponents() {
		menu = append(menu, othersMenu(c.Placeholder, c.Options)...)
	}
	return list, menu
}
