package puzzle

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A RuleName is a rule's key in f-puzzles, such as "killercage".
type RuleName string

// The rules that are checked.
const (
	// Jigsaw is no Rule: it stands for Regions.
	Jigsaw RuleName = "region"

	// These hold for the whole board, and have no Cells.
	RisingDiagonal  RuleName = "diagonal+"
	FallingDiagonal RuleName = "diagonal-"
	AntiKnight      RuleName = "antiknight"
	AntiKing        RuleName = "antiking"
	DisjointGroups  RuleName = "disjointgroups"
	NonConsecutive  RuleName = "nonconsecutive"
	// The negative forms say that all of their dots or letters are given. Their key is "negative".
	NegativeRatio RuleName = "negative-ratio"
	NegativeXV    RuleName = "negative-xv"

	KillerCage  RuleName = "killercage" // Value is its total, or 0 for none
	ExtraRegion RuleName = "extraregion"
	Thermometer RuleName = "thermometer" // from the bulb on
	Arrow       RuleName = "arrow"       // the first Value cells are the bulb, read as a decimal number; the rest total it
	Difference  RuleName = "difference"  // of two cells, by Value
	Ratio       RuleName = "ratio"       // of two cells, Value to 1
	XV          RuleName = "xv"          // two cells total Value
	Odd         RuleName = "odd"
	Even        RuleName = "even"
	Renban      RuleName = "renban"
	Whispers    RuleName = "whispers" // neighbours on the line differ by at least Value

	// The Cells of a clue outside the board run from it inwards, and its Value is the clue.
	LittleKiller RuleName = "littlekillersum" // a diagonal's total
	Sandwich     RuleName = "sandwichsum"     // the total between the lowest digit and the highest
	XSum         RuleName = "xsum"            // the total of the first X digits, X being the first
	Skyscraper   RuleName = "skyscraper"      // the count of digits above all before them

	Quadruple     RuleName = "quadruple"        // the cells hold all the Digits
	Clone         RuleName = "clone"            // the first half of the cells equals the second
	RowIndexer    RuleName = "rowindexer"       // its digit is the row in which its column holds its own row's number
	ColumnIndexer RuleName = "columnindexer"    // likewise, the column within its row
	BoxIndexer    RuleName = "boxindexer"       // likewise, the place within its box
	Minimum       RuleName = "minimum"          // below each side neighbour that is not one too
	Maximum       RuleName = "maximum"          // likewise, above
	PencilMarks   RuleName = "givenPencilMarks" // the cell holds one of the Digits

	SlowThermometer RuleName = "slowthermometer" // never falls
	Nabner          RuleName = "nabner"          // no two digits are equal or consecutive
	Palindrome      RuleName = "palindrome"
	BetweenLine     RuleName = "betweenline"   // the inner digits lie between the ends
	Lockout         RuleName = "lockout"       // they lie outside the ends, which differ by at least Value
	RegionSumLine   RuleName = "regionsumline" // each visit to a box has the same total
	DoubleArrow     RuleName = "doublearrow"   // the inner digits total the ends
	ZipperLine      RuleName = "zipperline"    // mirrored pairs, and any middle digit, have the same total
	EntropicLine    RuleName = "entropicline"  // any three in a row are a low, a middle and a high digit
	ModularLine     RuleName = "modularline"   // any three in a row differ modulo 3
)

// OtherRule is the name, among the Unchecked, of a rule that is only drawn or has no name that can be shown.
const OtherRule RuleName = "ruleset"

// Key returns the name as f-puzzles has it.
func (n RuleName) Key() RuleName {
	if n == NegativeRatio || n == NegativeXV {
		return "negative"
	}
	return n
}

// A Rule is one cage, line, dot or the like, as a puzzle declares it.
type Rule struct {
	Name  RuleName
	Cells []Cell
	Value int
	// Digits are a Quadruple's, with any repeats, or those that PencilMarks allow.
	Digits []Digit
}

// A Sort is a kind of Constraint.
type Sort int

// The sorts.
const (
	// AllDifferent cells hold no digit twice.
	AllDifferent Sort = iota
	// Relation holds between the first cell and the last, which may be the same.
	Relation
	// Sum is the cells' digits, each times its weight, coming to Total.
	Sum
	// Sequence is the cells' digits, in order, being accepted by a small automaton.
	Sequence
)

// A Constraint is a part of a Rule, of one of the few sorts that the checker and the solver know.
type Constraint struct {
	Rule  Rule
	Sort  Sort
	Cells []Cell
	// Allows is a Relation's test of its first cell's digit and its last's.
	Allows func(a, b int) bool
	// Weights and Total are a Sum's. Distinct says that its cells are also all different.
	Weights  []int
	Total    int
	Distinct bool

	automaton *automaton // a Sequence's
}

// A definition is a row of the table of rules.
type definition struct {
	// fewest and most bound a rule's cells.
	fewest, most int
	constraints  func(*Rules, Rule) []Constraint
}

const anyNumber = MaxSize * MaxSize

var definitions = map[RuleName]definition{
	RisingDiagonal:  {0, 0, diagonal(func(n, row int) int { return n + 1 - row })},
	FallingDiagonal: {0, 0, diagonal(func(_, row int) int { return row })},
	AntiKnight:      {0, 0, apart(offset{1, 2}, offset{2, 1}, offset{1, -2}, offset{2, -1})},
	AntiKing:        {0, 0, apart(offset{1, 1}, offset{1, -1})},
	DisjointGroups:  {0, 0, disjointGroups},
	NonConsecutive:  {0, 0, unmarked(func(_ *Rules, a, b int) bool { return abs(a-b) != 1 }, Difference, Ratio)},
	NegativeRatio:   {0, 0, unmarked(avoidsRatios, Difference, Ratio)},
	NegativeXV:      {0, 0, unmarked(func(_ *Rules, a, b int) bool { return a+b != 5 && a+b != 10 }, XV)},
	KillerCage:      {1, anyNumber, cage},
	ExtraRegion:     {1, anyNumber, func(_ *Rules, r Rule) []Constraint { return []Constraint{{Cells: r.Cells}} }},
	Thermometer:     {1, anyNumber, thermometer},
	Arrow:           {2, anyNumber, arrow},
	Difference:      {2, 2, along(func(a, b, value int) bool { return abs(a-b) == value })},
	Ratio:           {2, 2, along(func(a, b, value int) bool { return a == b*value || b == a*value })},
	XV:              {2, 2, along(func(a, b, value int) bool { return a+b == value })},
	Whispers:        {1, anyNumber, along(func(a, b, value int) bool { return abs(a-b) >= value })},
	Odd:             {1, 1, parity(1)},
	Even:            {1, 1, parity(0)},
	Renban:          {1, anyNumber, renban},
	LittleKiller:    {1, MaxSize, littleKiller},
	Sandwich:        {MinSize, MaxSize, sandwich},
	XSum:            {MinSize, MaxSize, xSum},
	Skyscraper:      {MinSize, MaxSize, skyscraper},
	Quadruple:       {1, MaxSize, quadruple},
	Clone:           {2, 2 * anyNumber, twins(func(i, length int) int { return i + length/2 })},
	RowIndexer:      {1, 1, indexer(sudoku.Column)},
	ColumnIndexer:   {1, 1, indexer(sudoku.Row)},
	BoxIndexer:      {1, 1, indexer(sudoku.Box)},
	Minimum:         {1, 1, extreme(func(own, beside int) bool { return own < beside })},
	Maximum:         {1, 1, extreme(func(own, beside int) bool { return own > beside })},
	PencilMarks:     {1, 1, pencilMarks},
	SlowThermometer: {1, anyNumber, slowThermometer},
	Nabner:          {1, anyNumber, nabner},
	Palindrome:      {1, anyNumber, twins(func(i, length int) int { return length - 1 - i })},
	BetweenLine:     {2, anyNumber, byEnds(func(low, d, high int) bool { return low < d && d < high })},
	Lockout:         {2, anyNumber, byEnds(func(low, d, high int) bool { return d < low || high < d })},
	RegionSumLine:   {1, anyNumber, regionSumLine},
	DoubleArrow:     {2, anyNumber, doubleArrow},
	ZipperLine:      {1, anyNumber, zipperLine},
	EntropicLine:    {1, anyNumber, inThrees(third)},
	ModularLine:     {1, anyNumber, inThrees(func(_, d int) int { return d % 3 })},
}

// Global reports whether n is a rule that holds for the whole board, and so needs no cells.
func (n RuleName) Global() bool {
	d, known := definitions[n]
	return known && d.most == 0
}

func (r Rule) fits(size Size) bool {
	d, known := definitions[r.Name]
	counted := known && len(r.Cells) >= d.fewest && len(r.Cells) <= d.most
	isNoDigit := func(d Digit) bool { return !size.Digits().Has(d) }
	valuesFit := r.Value >= 0 && r.Value <= MaxValue && len(r.Digits) <= MaxSize && !slices.ContainsFunc(r.Digits, isNoDigit)
	return counted && valuesFit && CellsOf(r.Cells...).Minus(size.Cells()).Empty() && r.hasItsShape(size)
}

// hasItsShape holds a rule to what its constraints take for granted.
func (r Rule) hasItsShape(size Size) bool {
	switch r.Name {
	case Arrow:
		return r.Value >= 1 && r.Value <= MaxBulb && r.Value < len(r.Cells)
	case Clone:
		return len(r.Cells)%2 == 0
	case Quadruple:
		return len(r.Digits) <= mostOfQuadruple
	case Sandwich, XSum, Skyscraper:
		leavesRow := slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Row() != r.Cells[0].Row() })
		leavesColumn := slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Column() != r.Cells[0].Column() })
		return len(r.Cells) == int(size) && CellsOf(r.Cells...).Len() == int(size) && leavesRow != leavesColumn
	}
	return true
}

// constraints returns all that the Extra rules ask.
func (r *Rules) constraints() (all []Constraint) {
	for _, rule := range r.distinct() {
		all = append(all, r.constraintsOf(rule)...)
	}
	return all
}

// distinct returns the Extra rules, each only once, since a link can repeat one for next to nothing.
// A Global one has no cells to count against the limits, yet comes to hundreds of constraints.
func (r *Rules) distinct() (rules []Rule) {
	for _, rule := range r.Extra {
		if !slices.ContainsFunc(rules, rule.repeats) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func (r Rule) repeats(other Rule) bool {
	return slices.Equal(r.Cells, other.Cells) && r.Name == other.Name && (r.Name.Global() || r.Value == other.Value && slices.Equal(r.Digits, other.Digits))
}

func (r *Rules) constraintsOf(rule Rule) []Constraint {
	constraints := definitions[rule.Name].constraints(new(*r), rule) // a copy, so that r stays off the heap
	for i := range constraints {
		constraints[i].Rule = rule
	}
	return constraints
}
