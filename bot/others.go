package bot

import (
	"context"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// maxListed is how many boards after the first get a line of their own.
const maxListed = 10

// A list is the further boards of an input. Its menu holds all of it, so that fixing the first board does not lose the rest.
type list struct {
	listID
	listed []listedBoard
}

// A listID is what of a list the menu's options do not hold. Older menus lack it.
type listID struct {
	// Count is of all the boards, and First the number of the one that is shown: from 1, or 0 if there is none.
	Count, First  int
	explain.Tally // of those that have no line
}

type listedBoard struct {
	number int
	puzzle.Position
	err *parse.Error
}

func (l *list) add(board listedBoard) {
	l.Count++
	board.number = l.Count
	broken := board.err == nil && len(board.Conflicts())+len(board.Breaches()) > 0
	switch {
	case len(l.listed) < maxListed, len(l.listed) == maxListed && broken: // the one that the user is looking for
		l.listed = append(l.listed, board)
	case board.err != nil:
		l.Unreadable++
	case broken:
		l.Invalid++
	default:
		l.Valid++
	}
}

// show returns a line of verdict for each further board, and a menu to look at them.
func (l list) show(ctx context.Context, req request, load cargo) (string, []discordgo.ActionsRow) {
	if l.Count < 2 {
		return "", nil
	}
	var items []string
	var options []discordgo.SelectMenuOption
	id := lookID{listID: l.listID}
	for _, other := range l.listed {
		key, args := msg.BoardNumbered, explain.Args{"number": strconv.Itoa(other.number), "text": req.Say(msg.OthersUnreadable)}
		if other.err != nil {
			id.Unreadable++
			if other.err.Line > 0 {
				key, args["line"] = msg.BoardLocated, strconv.Itoa(other.err.Line)
			}
			items = append(items, req.Say(key, args))
			continue
		}
		r := report.Glance(other.Position)
		if other.Classic() {
			r = report.Of(ctx, other.Position)
		}
		args["text"] = req.Verdict(&r)
		items = append(items, req.Say(key, args))
		carried := load.add(other.number, other.Position)
		if carried {
			options = append(options, discordgo.SelectMenuOption{Label: req.Say(msg.OthersOption, args), Description: args["text"], Value: other.option()})
		}
	}
	if l.Total() > 0 {
		items = append(items, req.Say(msg.OthersMore, l.Args()))
	}
	text := lines(heading(req.Say(msg.OthersTitle, explain.Count(l.Count), explain.Args{"number": strconv.Itoa(l.First)})), bullets(items))
	if len(options) == 0 {
		return text, nil
	}
	return text, row(discordgo.SelectMenu{CustomID: string(lookAction.With(id)), Placeholder: req.Say(msg.OthersMenu), Options: options})
}

// option is a board's value in the menu. It ends in the number, which keeps equal boards apart.
func (b listedBoard) option() string {
	ref := refOf(&b.Position, b.number)
	if hasOwnRules(&b.Position) {
		return string(ref)
	}
	return string(ref) + strconv.Itoa(b.number)
}

func splitOption(value string) (ref boardRef, number int) {
	digits, carried := strings.CutPrefix(value, inCargo)
	ref = boardRef(value)
	if !carried {
		ref, digits = boardRef(value[:min(len(value), packedLength)]), value[min(len(value), packedLength):]
	}
	number, _ = strconv.Atoi(digits)
	return ref, number
}

// listOn reads a message's list back from its menu.
func listOn(m *discord.Message) (l list) {
	if m == nil {
		return l
	}
	for c := range m.AllComponents() {
		id, isLook := lookAction.Read(c.CustomID)
		if !isLook || len(c.Options) == 0 {
			continue
		}
		l.listID = id.listID
		for _, option := range c.Options {
			ref, number := splitOption(option.Value)
			p, err := positionOn(m, ref, number)
			if err == nil {
				l.listed = append(l.listed, listedBoard{number: number, Position: p})
				l.Count, l.First = max(l.Count, number), max(l.First, 1)
			}
		}
	}
	return l
}
