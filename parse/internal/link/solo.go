package link

import (
	"regexp"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

var soloID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:(\d)x(\d)|\d+j)([xk]*):([^,]*)`) })

// readSolo reads a game ID of Simon Tatham's Solo.
func readSolo(a address) []board.Finding {
	for _, part := range a.parts {
		id := soloID().FindStringSubmatch(trimCode(part))
		if id != nil {
			return one(a.readSoloID(id[1], id[2], id[3], id[4]))
		}
	}
	return nil
}

func (a address) readSoloID(boxHeight, boxWidth, flags, description string) board.Finding {
	if boxHeight == "" {
		return a.jigsaw()
	}
	height, width := int(boxHeight[0]-'0'), int(boxWidth[0]-'0')
	if height != board.Box || width != board.Box {
		return a.otherSize(height * width)
	}
	var cells []board.Cell
	for _, r := range description {
		switch {
		case len(cells) > board.Cells:
			return a.broken()
		case r >= 'a' && r <= 'z':
			cells = append(cells, make([]board.Cell, r-'a'+1)...)
		case r != '_':
			cells = append(cells, board.CellOf(string(r)))
		}
	}
	diagonals := strings.Contains(flags, "x")
	rules := ruleSet{rising: diagonals, falling: diagonals, killerCage: strings.Contains(flags, "k")}
	return a.read(cells, rules.names()...)
}
