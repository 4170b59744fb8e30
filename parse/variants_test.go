package parse_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestSharedLinksAreReadWithTheirRules(t *testing.T) {
	// These have drawings that no key accounts for, as some of those that need their prose do.
	drawn := []string{"alien"}
	for _, row := range sample.Table(t, "data/variants/links.tsv") {
		name, size, want, solution, link := row[0], row[1], strings.Split(row[2], ","), row[3], row[6]
		t.Run(name, func(t *testing.T) {
			p := firstPosition(t, link).Position
			if slices.Contains(drawn, name) || strings.HasSuffix(name, "-textrules") && slices.Contains(p.Unchecked, "ruleset") {
				want = append(want, "ruleset")
			}
			holdToSource(t, p, size, want, solution)
			for _, rule := range p.Unchecked {
				if rule != "ruleset" && name != "dots-outside-textrules" {
					t.Errorf("%s is not checked", rule)
				}
			}
			if strings.HasSuffix(name, "-textrules") && !p.Prose {
				t.Error("its prose went unnoticed")
			}
		})
	}
}

func TestSharedSoloIDsAreReadWithTheirRules(t *testing.T) {
	rulesOf := map[string][]string{"jigsaw": {"region"}, "killer": {"killercage"}, "x": {"diagonal+", "diagonal-"}}
	for _, row := range sample.Table(t, "data/variants/sizes.tsv") {
		size, box, id, solution := row[0], row[1], row[3], row[4]
		if !strings.Contains(id, ":") {
			continue
		}
		var want []string
		for kind := range strings.SplitSeq(row[2], ",") {
			want = append(want, rulesOf[kind]...)
		}
		if box != "-" && box[0] > box[2] { // taller than wide
			want = append(want, "region")
		}
		t.Run(fmt.Sprintf("%.20s", id), func(t *testing.T) {
			p := firstPosition(t, id).Position
			holdToSource(t, p, size, want, solution)
			if p.Unchecked != nil {
				t.Errorf("not checked: %v", p.Unchecked)
			}
		})
	}
}

// holdToSource compares p with a row of the data, in which "-" stands for nothing.
func holdToSource(t *testing.T, p puzzle.Position, size string, rules []string, solution string) {
	t.Helper()
	var got []string
	for _, name := range slices.Concat(p.Names(), p.Unchecked) {
		got = append(got, string(name))
	}
	rules = slices.DeleteFunc(rules, func(name string) bool { return name == "-" })
	if fmt.Sprint(p.Size) != size || !slices.Equal(slices.Compact(slices.Sorted(slices.Values(got))), slices.Sorted(slices.Values(rules))) {
		t.Fatalf("got size %d and %v, want %s and %v", p.Size, got, size, rules)
	}
	if solution == "-" {
		return
	}
	digits := strings.Split(solution, ",")
	if len(digits) == 1 {
		digits = strings.Split(solution, "")
	}
	for i, c := range slices.Collect(p.Size.Cells().All()) {
		n, err := strconv.Atoi(digits[i])
		if err != nil || p.Digits[c] != puzzle.Blank && int(p.Digits[c]) != n {
			t.Fatalf("%v holds %d, and %s in the solution", c, p.Digits[c], digits[i])
		}
		p.Digits[c] = puzzle.Digit(n)
	}
	if conflicts, breaches := p.Conflicts(), p.Breaches(); len(conflicts)+len(breaches) > 0 {
		t.Errorf("the solution has conflicts %v and breaches %v", conflicts, breaches)
	}
}

// smallGrid is the JSON of a 4×4 grid that starts with some cells.
func smallGrid(first ...string) string {
	cells := slices.Concat(first, slices.Repeat([]string{"{}"}, 16-len(first)))
	var rows []string
	for row := range slices.Chunk(cells, 4) {
		rows = append(rows, "["+strings.Join(row, ",")+"]")
	}
	return "[" + strings.Join(rows, ",") + "]"
}

func smallFPuzzle(fields string, cells ...string) string {
	return "https://f-puzzles.com/?load=" + packLZString(`{"size":4,"grid":`+smallGrid(cells...)+","+fields+"}")
}

func smallPad(fields string) string {
	return "https://sudokupad.app/scl" + packLZString(`{"cells":`+smallGrid()+","+fields+"}")
}

func smallCoach(layers string) string {
	return coachLink(`{"gridSize":4,"givenDigits":"0000000000000000","givenConstraints":[` + layers + "]}")
}

// rulesAsText writes what is checked, then after "?" what is not.
func rulesAsText(r puzzle.Rules) string {
	var parts []string
	if r.Regions != nil {
		parts = append(parts, fmt.Sprintf("region%v", slices.Collect(r.Regions[0].All())))
	}
	for _, rule := range r.Extra {
		switch {
		case rule.Name.Global():
			parts = append(parts, string(rule.Name))
		case rule.Digits != nil:
			parts = append(parts, fmt.Sprintf("%s%v %d", rule.Name, rule.Cells, rule.Digits))
		default:
			parts = append(parts, fmt.Sprintf("%s%v %d", rule.Name, rule.Cells, rule.Value))
		}
	}
	for _, name := range r.Unchecked {
		parts = append(parts, "?"+string(name))
	}
	if r.Prose {
		parts = append(parts, "prose")
	}
	return strings.Join(parts, ", ")
}

func TestLinksCarryTheirRules(t *testing.T) {
	const (
		pair = `"cells":["R1C1","R1C2"]`
		line = `"lines":[["R1C2","R1C1"]]`
		rows = "region[r1c1 r1c2 r1c3 r1c4]"
	)
	for name, c := range map[string]struct{ link, want string }{
		"nothing but remarks":   {smallFPuzzle(`"title":"x","ruleset":" ","arrow":[ ],"antiking":false,"fogofwar":["R1C1"]`), ""},
		"a cage":                {smallFPuzzle(`"killercage":[{` + pair + `,"value":"3"}]`), "killercage[r1c1 r1c2] 3"},
		"a cage with no number": {smallFPuzzle(`"killercage":[{` + pair + `,"value":"<5"}]`), "?killercage"},
		"an unknown field":      {smallFPuzzle(`"killercage":[{` + pair + `,"repeats":true}]`), "?killercage"},
		"usual values": {
			smallFPuzzle(`"difference":[{` + pair + `}],"ratio":[{` + pair + `}],"whispers":[{` + line + `}],"xv":[{` + pair + `,"value":"V"},{` + pair + `}]`),
			"difference[r1c1 r1c2] 1, ratio[r1c1 r1c2] 2, whispers[r1c2 r1c1] 2, xv[r1c1 r1c2] 5",
		},
		"a pill, written backwards":    {smallFPuzzle(`"arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2"],["R1C1"]]}]`), "arrow[r1c1 r1c2 r2c2] 2"},
		"negatives":                    {smallFPuzzle(`"negative":["xv","other"]`), "negative-xv, ?negative"},
		"a dot that is not read":       {smallFPuzzle(`"nonconsecutive":true,"difference":[{` + pair + `,"value":"?"}]`), "?difference, ?nonconsecutive"},
		"a dot in the margin":          {smallFPuzzle(`"ratio":[{"cells":["R0C1","R1C1"]}]`), "?ratio"},
		"unknown keys":                 {smallFPuzzle(`"@everyone":true,"antiQueen":"9","xsum":[{}]`), "?ruleset, ?antiQueen"},
		"a drawing beside a rule":      {smallFPuzzle(`"antiking":true,"circle":[{` + pair + `}]`), "antiking, ?ruleset"},
		"drawings of a rule":           {smallFPuzzle(`"renban":[{` + line + `}],"line":[{` + line + `}],"text":[{"fromConstraint":"Renban"}]`), "renban[r1c2 r1c1] 0"},
		"a drawing of a lost rule":     {smallFPuzzle(`"renban":[],"line":[{` + line + `,"fromConstraint":"Renban"},{"fromConstraint":"Zipper Line"},{"fromConstraint":"@here"}]`), "?renban, ?zipperline, ?ruleset"},
		"a drawing under another name": {smallFPuzzle(`"whispers":[{` + line + `}],"circle":[{"fromConstraint":"German Whispers"}]`), "whispers[r1c2 r1c1] 2"},
		"fog in a cage":                {smallFPuzzle(`"cage":[{` + pair + `,"value":"FOW"}]`), ""},
		"colours alone":                {smallFPuzzle(`"title":""`, `{"c":"#A8A8A8"}`), "?ruleset"},
		"prose":                        {smallFPuzzle(`"ruleset":"Be nice."`), "prose"},
		"marks that limit":             {smallFPuzzle(`"title":""`, `{"givenPencilMarks":[1,2]}`), "givenPencilMarks[r1c1] [1 2]"},
		"marks that do not":            {smallFPuzzle(`"title":""`, `{"givenPencilMarks":[1,2,3,4]}`), ""},
		"a jigsaw":                     {smallFPuzzle(`"title":""`, "{}", `{"region":1}`, "{}", "{}", "{}", "{}", `{"region":0}`), "region[r1c1 r2c1 r2c2 r2c3]"},
		"a cell in no region":          {smallFPuzzle(`"disjointgroups":true`, `{"region":null}`), rows + ", ?region, ?disjointgroups"},

		"outside clues": {
			smallFPuzzle(`"littlekillersum":[{"cell":"R5C2","direction":"UR","value":"5"}],"sandwichsum":[{"cell":"R0C1","value":"0"},{"cell":"R0C2"}],"xsum":[{"cell":"R2C5","value":3}]`),
			"littlekillersum[r4c3 r3c4] 5, sandwichsum[r1c1 r2c1 r3c1 r4c1] 0, xsum[r2c4 r2c3 r2c2 r2c1] 3",
		},
		"outside clues that face nothing": {
			smallFPuzzle(`"littlekillersum":[{"cell":"R0C1","direction":"DR","cells":["R1C1"],"value":"5"}],"sandwichsum":[{"cell":"R0C0","value":"2"}],"skyscraper":[{"cell":"R1C1","value":2}]`),
			"?littlekillersum, ?sandwichsum, ?skyscraper",
		},
		"quadruples": {smallFPuzzle(`"quadruple":[{` + pair + `,"values":[2,"2"]},{` + pair + `,"values":[]},{` + pair + `,"values":[5]}]`), "quadruple[r1c1 r1c2] [2 2], ?quadruple"},
		"clones, one of them drawn": {
			smallFPuzzle(`"clone":[{` + pair + `,"cloneCells":["R4C4","R4C3"]},{` + pair + `,"cloneCells":[]}],"cage":[{"cells":["R4C3","R4C4"]}]`),
			"clone[r1c1 r1c2 r4c4 r4c3] 0, ?clone",
		},
		"indexers":                  {smallFPuzzle(`"boxindexer":[{` + pair + `}]`), "boxindexer[r1c1] 0, boxindexer[r1c2] 0"},
		"a line that leaves":        {smallFPuzzle(`"palindrome":[{"lines":[["R1C1","R0C1"]]}]`), "?palindrome"},
		"a maximum that leaves":     {smallFPuzzle(`"maximum":[{"cell":"R1C1"},{"cell":"R9C1"}]`), "?maximum"},
		"a loop":                    {smallFPuzzle(`"regionsumline":[{"lines":[["R1C2","R1C3","R2C2","R1C2"]]}]`), "?regionsumline"},
		"lines of unsure sizes":     {smallFPuzzle(`"lockout":[{` + line + `}],"entropicline":[{` + line + `}]`), "?entropicline, ?lockout"},
		"a line's drawn ends":       {smallFPuzzle(`"lockout":[{` + line + `,"value":2}],"rectangle":[{"cells":["R1C1"]},{"fromConstraint":"Lockout Line"}]`), "lockout[r1c2 r1c1] 2"},
		"region sums in no regions": {smallFPuzzle(`"regionsumline":[{`+line+`}]`, `{"region":null}`), rows + ", ?region, ?regionsumline"},
		"marks that are no digits":  {smallFPuzzle(`"title":""`, `{"givenPencilMarks":[1,7]}`), "?givenPencilMarks"},

		"coach: little killers": {
			smallCoach(`{"type":"littleKiller","segments":[{"cells":[[4,1]],"parameters":{"positive":true,"value":5}},{"cells":[[4,1]],"parameters":{"positive":false,"value":2}}]}`),
			"littlekillersum[r3c4 r4c3] 5, littlekillersum[r1c4] 2",
		},
		"coach: sandwiches": {
			smallCoach(`{"type":"sandwich","settings":{"outsideLevel":1},"segments":[{"cells":[],"parameters":{"side":"right","index":0,"value":0}},{"parameters":{"index":0,"value":2}}]}`),
			"sandwichsum[r1c4 r1c3 r1c2 r1c1] 0, ?sandwichsum",
		},
		"coach: quadruples": {
			smallCoach(`{"type":"quadruple","segments":[{"cells":[1],"parameters":{"digits":"33"}},{"cells":[3],"parameters":{"digits":"1"}}]}`),
			"quadruple[r1c2 r1c3 r2c2 r2c3] [3 3], ?quadruple",
		},
		"coach: lines": {
			smallCoach(`{"type":"betweenLine","segments":[{"cells":[0,1,2]}]},{"type":"palindromeLine","segments":[{"cells":[0,1]},{"cells":[1,6]}]},{"type":"clone","segments":[{"cells":[0,6]}]}`),
			"betweenline[r1c1 r1c2 r1c3] 0, ?clone, ?palindrome",
		},

		"pad: cages":    {smallPad(`"cages":[{"cells":[[0,0],[1,0]],"sum":3,"unique":true},{"cells":[[3,3]],"value":4,"unique":false}]`), "killercage[r1c1 r2c1] 3, ?killercage"},
		"pad: metadata": {smallPad(`"cages":[{"value":"antiking: true"},{"value":"rules: Be nice."}],"metadata":{"norowcol":true,"title":"x"}`), "antiking, ?norowcol, prose"},
		"pad: drawings": {smallPad(`"global":["antiknight"],"lines":[{}],"arrows":[]`), "antiknight, ?ruleset"},
		"pad: regions": {
			smallPad(`"regions":[[[0,0],[1,0],[2,0],[3,0]],[[0,1],[1,1],[2,1],[3,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,2],[2,3],[3,2],[3,3]]]`),
			"region[r1c1 r2c1 r3c1 r4c1]",
		},

		"coach: a cage":     {smallCoach(`{"type":"cage","settings":{"lineColour":"red"},"segments":[{"cells":[0,4],"parameters":{"sum":3}}]}`), "killercage[r1c1 r2c1] 3"},
		"coach: a pill":     {smallCoach(`{"type":"pillArrow","segments":[{"cells":[1,0,4,8]}]},{"type":"diagonalPositive"}`), "arrow[r1c1 r1c2 r2c1 r3c1] 2, diagonal+"},
		"coach: sums":       {smallCoach(`{"type":"twoCellSum","segments":[{"cells":[0,1],"parameters":{"sum":5}},{"cells":[2,3],"parameters":{"sum":7}}]}`), "xv[r1c1 r1c2] 5, ?xv"},
		"coach: a setting":  {smallCoach(`{"type":"ratio","settings":{"negative":true},"segments":[{"cells":[0,1]}]},{"type":"globalEntropy"}`), "?ratio, ?globalEntropy"},
		"coach: no regions": {coachLink(`{"gridSize":4,"givenDigits":"0000000000000000","regions":[]}`), rows + ", ?region"},

		"pad: a drawn dot":       {smallPad(`"global":["nonconsecutive","antiking"],"overlays":[{"center":[0.5,1]}]`), "antiking, ?ruleset, ?nonconsecutive"},
		"pad: no dots":           {smallPad(`"global":["nonconsecutive","antixv"],"title":"Non-Consecutive"`), "nonconsecutive, ?negative"},
		"pad: videos":            {smallPad(`vd:[{t:'A solve',d:90}],ca:[{v:'video: a'},{v:'date: 2020'}]`), ""},
		"pad: an extra region":   {smallPad(`"cages":[{"cells":[[0,0],[3,3]],"style":"extraregion","sum":3,"unique":true}]`), "extraregion[r1c1 r4c4] 0"},
		"pad: a rule in a title": {smallPad(`"cages":[{"value":"title: Anti-Knight X-Sudoku"}]`), "?antiknight, ?diagonal+, ?diagonal-"},
		"pad: a mere title":      {smallPad(`"metadata":{"title":"Six Sudoku"}`), ""},

		"coach: outside clues":     {smallCoach(`{"type":"littleKiller","segments":[{"cells":[[4,-1]],"parameters":{"positive":false,"value":8}}]}`), "?littlekillersum"},
		"coach: shapes":            {smallCoach(`{"type":"cosmeticShape","segments":[{"cells":[[0.5,1.5]]}]},{"type":"odd","segments":[{"cells":[[4,0]]},{"cells":[0]}]}`), "odd[r1c1] 0, ?ruleset, ?odd"},
		"coach: no shapes":         {smallCoach(`{"type":"cosmeticCage","segments":[]}`), ""},
		"coach: colours":           {coachLink(`{"gridSize":4,"givenDigits":"0000000000000000","givenColours":",0,,"}`), "?ruleset"},
		"coach: whispers":          {smallCoach(`{"type":"whisper","settings":{"difference":3,"colourSync":true},"segments":[{"cells":[0,1]}]},{"type":"whisper","segments":[{"cells":[2,3]}]}`), "whispers[r1c1 r1c2] 3, ?whispers"},
		"coach: a usual whisper":   {coachLink(`{"givenConstraints":[{"type":"whisper","segments":[{"cells":[0,1]}]}]}`), "whispers[r1c1 r1c2] 5"},
		"coach: renbans that meet": {smallCoach(`{"type":"renban","segments":[{"cells":[0,1]},{"cells":[1,2]},{"cells":[4,5]}]}`), "renban[r2c1 r2c2] 0, ?renban"},
		"coach: a black dot":       {smallCoach(`{"type":"nonconsecutive"},{"type":"ratio","segments":[{"cells":[0,1]}]}`), "nonconsecutive, ratio[r1c1 r1c2] 2, ?nonconsecutive"},

		"puzz.link: unknown boxes": {"puzz.link/p?sudoku/8/8/zzzj", "region[r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8], ?region"},

		"Solo: diagonals":        {"2x2x:a1a2l", "diagonal+, diagonal-"},
		"Solo: tall boxes":       {"3x2:a1zh", "region[r1c1 r1c2 r2c1 r2c2 r3c1 r3c2]"},
		"Solo: a wall last":      {"try 4j:p,l____________.", rows},
		"Solo: cages":            {"2x2k:p,l____________,10c10c10c10c", "killercage[r1c1 r1c2 r1c3 r1c4] 10, killercage[r2c1 r2c2 r2c3 r2c4] 10, killercage[r3c1 r3c2 r3c3 r3c4] 10, killercage[r4c1 r4c2 r4c3 r4c4] 10"},
		"Solo: cages left off":   {"2x2k:a1a2l", "?killercage"},
		"a page that says which": {"https://www.sudokuwiki.org/sudokux.aspx?bd=" + zeros, "diagonal+, diagonal-"},
	} {
		if got := rulesAsText(firstPosition(t, c.link).Rules); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestImpossibleLinksAreRefused(t *testing.T) {
	impossible := parse.Error{Cause: parse.NoBoard, Detail: parse.BadRules}
	tooMany := parse.Error{Cause: parse.TooLarge, Detail: parse.BadRules}
	broken := parse.Error{Cause: parse.NoBoard, Detail: parse.BrokenLink}
	var cages, longLine []string
	for i := range puzzle.MaxRuleCells + 1 {
		cages = append(cages, fmt.Sprintf(`{"cells":["R1C1"],"value":"%d"}`, i))
		longLine = append(longLine, fmt.Sprintf(`"R%dC%d"`, i%4+1, i/7%4+1))
	}
	someLines := `{"lines":[[` + strings.Join(longLine[:201], ",") + `]]}`
	for name, c := range map[string]struct {
		link string
		want parse.Error
	}{
		"a cell outside":        {smallFPuzzle(`"odd":[{"cell":"R5C1"}]`), impossible},
		"a cell far outside":    {smallFPuzzle(`"thermometer":[{"lines":[["R1C1","R99C-1"]]}]`), impossible},
		"a dot on one cell":     {smallFPuzzle(`"ratio":[{"cells":["R1C1"]}]`), impossible},
		"a huge total":          {smallFPuzzle(`"killercage":[{"cells":["R1C1"],"value":"99999"}]`), impossible},
		"thousands of cages":    {smallFPuzzle(`"killercage":[` + strings.Join(cages, ",") + "]"), tooMany},
		"thousands of cells":    {smallFPuzzle(`"whispers":[` + strings.Repeat(someLines+",", 19) + someLines + "]"), tooMany},
		"a digit too large":     {smallFPuzzle(`"title":""`, `{"value":5}`), parse.Error{Cause: parse.BadSymbol, Row: 1, Column: 1, Symbol: "5"}},
		"pad: a cell outside":   {smallPad(`"cages":[{"cells":[[-1,0]],"value":3}]`), impossible},
		"coach: a cell outside": {smallCoach(`{"type":"odd","segments":[{"cells":[-1]}]}`), impossible},
		"scf: a cell too many":  {"sudokupad.app/scf" + shortCode + "Q", broken},
		"coach: an old code":    {"SCv4_0(81)_yR30_yyyyy0A[80]0___y", parse.Error{Cause: parse.NoBoard, Detail: parse.OldLink}},
		"coach: an old link":    {"https://sudoku.coach/en/play/SCv6_yyR30_", parse.Error{Cause: parse.NoBoard, Detail: parse.OldLink}},
		"puzz.link: cut off":    {"puzz.link/p?sudoku/9/9/7zz", broken},
		"puzz.link: too long":   {"puzz.link/p?sudoku/4/4/1t44", broken},
		"puzz.link: no cells":   {"puzz.link/p?sudoku/9/9/", parse.Error{Cause: parse.LinkNeedsFetch}},
		"puzz.link: 25 by 25":   {"puzz.link/p?sudoku/25/25/z", parse.Error{Cause: parse.Size, Count: 25}},
		"Solo: too few walls":   {"4j:p,l_____", broken},
		"Solo: too few totals":  {"2x2k:p,l____________,10c10c", broken},
		"Solo: 25 by 25":        {"5x5:zzzz", parse.Error{Cause: parse.Size, Count: 25}},
	} {
		for _, err := range parse.Positions(strings.NewReader(c.link)) {
			got, ok := errors.AsType[*parse.Error](err)
			if ok {
				got.Line, got.Excerpt = 0, ""
			}
			if !ok || *got != c.want {
				t.Errorf("%s: got %#v", name, err)
			}
		}
	}
}

func TestFirstRefusesWhatABoardCannotHold(t *testing.T) {
	for id, want := range map[string]parse.Error{
		"2x3:a1zh":                              {Cause: parse.Size, Count: 6},
		"9j:zzzc,zzv" + strings.Repeat("_", 72): {Cause: parse.Size, Detail: parse.Jigsaw},
	} {
		want.Line, want.Excerpt = 1, id
		_, err := parse.First(id)
		got, ok := errors.AsType[*parse.Error](err)
		if !ok || *got != want {
			t.Errorf("%s: got %#v", id, err)
		}
	}
}
