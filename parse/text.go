package parse

import (
	"bytes"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/clues"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// IsCage reports whether [Positions] takes a line for cages, such as "19: r1c1 r1c2 r2c1", even if
// it has a slip. It is for those who read other things, such as moves, beside a board.
func IsCage(line string) bool { return clues.IsCage(line) }

// Text returns a file as [Positions] decodes it: in UTF-8, with "\n" between the lines that
// an [Error] counts. It ends where reading would, and is "" for a file that is not text.
func Text(file []byte) string {
	lines, err := text.NewLines(bytes.NewReader(file))
	var decoded []string
	for err == nil && lines.Next() {
		decoded = append(decoded, lines.Line().Text)
	}
	return strings.TrimPrefix(strings.Join(decoded, "\n"), "\ufeff")
}
