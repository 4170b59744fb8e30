package parse_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// A form writes a board, given as nine rows of cells; blank is what a blank cell holds.
type form struct {
	name   string
	blanks []string // the blanks that it is written with
	write  func(rows [][]string) string
	// flattens is set where it must still be read when its newlines become spaces.
	flattens bool
}

var (
	characterBlanks = []string{".", "0", "_", "-", "*", "x", "X", "?", "·", "□", "⬜", "○"}
	codeBlanks      = []string{"0", "null", "None", "nil", "-1", `""`, `"."`, "' '"}
	fieldBlanks     = []string{"", "0", ".", " "}
)

// lines writes each row with line, and between the bands, the rule.
func lines(rule string, line func(r int, row []string) string) func([][]string) string {
	return func(rows [][]string) string {
		var out []string
		for r, row := range rows {
			if rule != "" && (r == 3 || r == 6) {
				out = append(out, strings.TrimSuffix(rule, "\n"))
			}
			out = append(out, line(r, row))
		}
		return strings.Join(out, "\n")
	}
}

func joined(before, between, after string) func(int, []string) string {
	return func(r int, row []string) string {
		label := strings.NewReplacer("{1}", fmt.Sprint(r+1), "{0}", fmt.Sprint(r), "{A}", string(rune('A'+r)))
		return label.Replace(before) + strings.Join(row, between) + label.Replace(after)
	}
}

func boxed(before, between, bar, after string) func(int, []string) string {
	return func(r int, row []string) string {
		boxes := []string{strings.Join(row[:3], between), strings.Join(row[3:6], between), strings.Join(row[6:], between)}
		return joined(before, bar, after)(r, boxes)
	}
}

func within(before string, write func([][]string) string, after string) func([][]string) string {
	return func(rows [][]string) string { return before + write(rows) + after }
}

func oneLine(betweenRows string, line func(int, []string) string) func([][]string) string {
	return func(rows [][]string) string { return strings.ReplaceAll(lines("", line)(rows), "\n", betweenRows) }
}

func wrapped(width int) func([][]string) string {
	return func(rows [][]string) string {
		var out []string
		for part := range slices.Chunk(slices.Concat(rows...), width) {
			out = append(out, strings.Join(part, ""))
		}
		return strings.Join(out, "\n")
	}
}

func each(cell func(string) string, write func([][]string) string) func([][]string) string {
	return func(rows [][]string) string {
		changed := make([][]string, len(rows))
		for r, row := range rows {
			for _, c := range row {
				changed[r] = append(changed[r], cell(c))
			}
		}
		return write(changed)
	}
}

func format(pattern string) func(string) string {
	return func(cell string) string { return fmt.Sprintf(pattern, cell) }
}

func digits(write func(digit byte) string) func(string) string {
	return func(cell string) string {
		if len(cell) == 1 && cell[0] >= '1' && cell[0] <= '9' {
			return write(cell[0] - '0')
		}
		return cell
	}
}

const (
	frame     = "+-------+-------+-------+"
	cellFrame = "+---+---+---+---+---+---+---+---+---+"
)

var (
	compact = joined("", "", "")
	spaced  = joined("", " ", "")
)

var forms = []form{
	{"line", characterBlanks, oneLine("", compact), true},
	{"line of spaces", characterBlanks, oneLine(" ", spaced), true},
	{"line of commas", []string{"0", ".", "", "null"}, oneLine(",", joined("", ",", "")), true},
	{"line of threes", characterBlanks, oneLine(" ", boxed("", "", " ", "")), true},
	{"rows parted by slashes", characterBlanks, oneLine("/", compact), true},
	{"rows parted by commas", characterBlanks, oneLine(", ", compact), true},
	{"rows parted by bars", characterBlanks, oneLine("|", compact), true},
	{"id and rating", []string{".", "0"}, within("a41f09 ", oneLine("", compact), " 7.2"), true},
	{"wrapped at 27", []string{".", "0"}, wrapped(27), true},
	{"wrapped at 50", []string{".", "0"}, wrapped(50), true},
	{"escaped newlines", []string{".", "0"}, within(`s = "`, oneLine(`\n`, compact), `"`), true},
	{"rows", characterBlanks, lines("", compact), true},
	{"spaced rows", characterBlanks, lines("", spaced), true},
	{"double-spaced rows", characterBlanks, lines("", joined("", "  ", "\n")), true},
	{"bands apart", characterBlanks, lines("\n", boxed("", " ", "   ", "")), true},
	{"threes", characterBlanks, lines("\n", boxed("", "", " ", "")), true},
	{"ruled", characterBlanks, lines("------+-------+------", boxed("", " ", " | ", "")), true},
	{"ruled with spaced dashes", []string{".", "0"}, lines("- - - - - - - - - - -", boxed("", " ", " | ", "")), true},
	{"ruled compactly", []string{".", "0", "X"}, lines("---|---|---", boxed("", "", "|", "")), true},
	{"exclamation marks", []string{".", "X"}, lines("---!---!---", boxed("", "", "!", "")), true},
	{"framed", append([]string{" "}, characterBlanks...), within(frame+"\n", lines(frame, boxed("| ", " ", " | ", " |")), "\n"+frame), true},
	{"framed cells", []string{" ", ".", "0"}, within(cellFrame+"\n", lines("", joined("| ", " | ", " |\n"+cellFrame)), ""), true},
	{"box drawing", []string{" ", "·"}, within("╔═══╤═══╤═══╦═══╗\n", lines("╠═══╪═══╪═══╬═══╣", boxed("║ ", " │ ", " ║ ", " ║")), "\n╚═══╧═══╝"), true},
	{"spaces without a frame", []string{" "}, lines("------+-------+------", boxed("", " ", " | ", "")), false},
	{"bracketed cells", []string{" ", "_"}, each(format("[%s]"), lines("", compact)), false},
	{"numbered", []string{".", "0", "_"}, within("    1 2 3 4 5 6 7 8 9\n", lines("", joined("{1} | ", " ", "")), ""), true},
	{"lettered", []string{".", "0", "-"}, within("  1 2 3 4 5 6 7 8 9\n", lines("", joined("{A} ", " ", "")), ""), true},
	{"lettered columns", []string{".", "0"}, within("  A B C D E F G H I\n", lines("", joined("{1} ", " ", "")), ""), true},
	{"labels on both sides", []string{".", "0"}, lines("", joined("{A} | ", " ", " | {A}")), false},
	{"numbered list", []string{".", "0"}, lines("", joined("{1}. ", "", "")), true},
	{"bullet list", []string{".", "0"}, lines("", joined("- ", "", "")), true},
	{"row words", []string{".", "_"}, lines("", joined("Row {1}: ", " ", "")), true},
	{"short row words", []string{".", "0"}, lines("", joined("R{1} ", ", ", "")), true},
	{"Chinese row words", []string{"0", "口"}, lines("", joined("第{1}行：", "，", "")), true},
	{"comma sheet", fieldBlanks[:3], lines("", joined("", ",", "")), true},
	{"spaced comma sheet", fieldBlanks, lines("", joined("", ", ", "")), false},
	{"tab sheet", fieldBlanks[:3], lines("", joined("", "\t", "")), true},
	{"quoted semicolon sheet", fieldBlanks, each(format(`"%s"`), lines("", joined("", ";", ""))), true},
	{"sheet with a title", fieldBlanks, within("Puzzle 12,,,,,,,,\n", lines("", joined("", ",", "")), "\n,,,,,,,,\n,,,,,,,,"), false},
	{"sheet with labels", fieldBlanks, within(",A,B,C,D,E,F,G,H,I\n", lines("", joined("r{1},", ",", "")), ""), false},
	{"sheet with an index", fieldBlanks, within(",0,1,2,3,4,5,6,7,8\n", lines("", joined("{0},", ",", "")), ""), false},
	{"markdown table", []string{" ", "."}, within("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n", lines("", joined("| ", " | ", " |")), ""), true},
	{"tight markdown table", []string{"", " "}, within("|a|b|c|d|e|f|g|h|i|\n|---|---|---|---|---|---|---|---|---|\n", lines("", joined("|", "|", "|")), ""), true},
	{"LaTeX", []string{" ", "0"}, within("\\begin{tabular}{|c|c|c|}\n\\hline\n", lines("", joined("", " & ", ` \\ \hline`)), "\n\\end{tabular}"), false},
	{"HTML", []string{"", "&nbsp;"}, within("<table>\n", each(format("<td>%s</td>"), lines("", joined("<tr>", "", "</tr>"))), "\n</table>"), true},
	{"LeetCode", []string{"."}, within("Input: board = \n[", each(format(`"%s"`), oneLine("\n,", joined("[", ",", "]"))), "]\nOutput: true"), true},
	{"Python", codeBlanks, within("grid = [  # 9 x 9\n", lines("    # next band", joined("    [", ", ", "],  # row {1}")), "\n]"), true},
	{"tuples", codeBlanks, within("(", lines("", joined("(", ", ", "),")), ")"), true},
	{"C", []string{"0"}, within("int grid[9][9] = {\n", lines("", joined("\t{ ", ", ", " }, /* {0} */")), "\n};"), true},
	{"flat C", []string{"0"}, within("int grid[81] = {\n", lines("\n", boxed("\t", ",", ",  ", ",")), "\n};"), true},
	{"Kotlin", []string{"0"}, within("val b = arrayOf(\n", lines("", joined("  intArrayOf(", ", ", "),")), "\n)"), true},
	{"Rust", []string{"None"}, each(digits(func(d byte) string { return fmt.Sprintf("Some(%d)", d) }), lines("", joined("vec![", ", ", "],"))), true},
	{"MATLAB", []string{"0", "NaN"}, within("B = [", lines("", joined("", " ", ";")), "];"), true},
	{"R", []string{"0", "NA"}, within("     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n", lines("", joined("[{1},]    ", "    ", "")), ""), true},
	{"numpy floats", []string{"0"}, within("array([", each(format("%s."), lines("", joined("[", ", ", "],"))), "])"), true},
	{"pandas", []string{"NaN", "0.0"}, within("     0    1    2    3    4    5    6    7    8\n", each(digits(func(d byte) string { return fmt.Sprintf("%d.0", d) }), lines("", joined("{0}  ", "  ", ""))), ""), true},
	{"strings", []string{".", "0", "-"}, within("rows = [\n", lines("", joined("  '", "", "',")), "\n]"), true},
	{"JSON object", []string{"0", "null"}, within(`{"id": 1234, "size": 9, "board": [`, oneLine(",", joined("[", ",", "]")), `], "rating": 2.5}`), true},
	{"indented JSON", []string{"", "."}, func(rows [][]string) string {
		text, _ := json.MarshalIndent(rows, "", "  ")
		return string(text)
	}, true},
	{"Node's console", []string{"0"}, within("[\n", lines("", boxed("  [\n    ", ", ", ",\n    ", "\n  ],")), "\n]"), true},
	{"numpy's savetxt", []string{"0"}, each(format("%s.000000e+00"), lines("", spaced)), true},
	{"HTML, a cell to a line", []string{""}, each(format("<td>%s</td>"), lines("", joined("<tr>\n", "\n", "\n</tr>"))), true},
	{"LaTeX's sudoku", []string{" "}, lines("", joined("|", "|", "|.")), false},
	{"bracketed list numbers", []string{".", "0"}, lines("", joined("{1}) ", "", "")), true},
	{"keycaps", []string{"⬜", "▫️", "🟦"}, each(digits(func(d byte) string { return fmt.Sprintf("%d\ufe0f\u20e3", d) }), lines("", compact)), true},
	{"emoji names", []string{":white_large_square:", ":zero:"}, each(digits(func(d byte) string {
		return ":" + strings.Fields("zero one two three four five six seven eight nine")[d] + ":"
	}), lines("", spaced)), true},
	{"full width", []string{"０", "．", "＿"}, each(digits(func(d byte) string { return string('０' + rune(d)) }), lines("", joined("", "　", ""))), true},
	{"escapes", []string{`\_`, `\*`}, lines("", spaced), true},
	{"bold digits", []string{".", "0"}, each(digits(func(d byte) string { return fmt.Sprintf("**%d**", d) }), lines("", spaced)), true},
	{"ANSI colours", []string{"."}, each(format("\x1b[1;34m%s\x1b[0m"), lines("", spaced)), true},
	{"inline code rows", []string{".", "_"}, lines("", joined("`", " ", "`")), true},
	{"spoiler rows", []string{".", "0"}, lines("", joined("||", "", "||")), true},
}

var wrappers = []func(text string) string{
	func(text string) string { return text },
	func(text string) string { return text + "\n" },
	func(text string) string { return "```\n" + text + "\n```" },
	func(text string) string { return "look:\n```python3\n" + text + "```\nwhy?" },
	func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n" },
	func(text string) string {
		return "Hi <@123456789012345678>, no. 42 took 15 min... is it wrong?\n\n" + text + "\n\nThanks! Due 2026-12-25 at 10:30, see https://example.com/a"
	},
	func(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") },
}
