package parse

import (
	"bytes"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/clues"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// IsCage reports whether [Positions] takes a line for cages, such as "19: r1c1 r1c2 r2c1", even if it has a slip.
func IsCage(line string) bool { return clues.IsCage(line) }

// Text returns a file as [Positions] decodes it, or as much of it as is text.
func Text(file []byte) string {
	lines, err := text.NewLines(bytes.NewReader(file))
	var decoded []string
	for err == nil && lines.Next() {
		decoded = append(decoded, lines.Line().Text)
	}
	return strings.TrimPrefix(strings.Join(decoded, "\n"), "\ufeff")
}
