package logic

import (
	"math"
	"slices"
)

// A Grade is how hard a puzzle is: the grade of the hardest technique that it needs.
type Grade string

// The grades, easiest first.
const (
	Easy    Grade = "easy"
	Medium  Grade = "medium"
	Hard    Grade = "hard"
	Expert  Grade = "expert"
	Extreme Grade = "extreme" // it needs almost locked sets, forcing chains or more
)

// GeneratedGrades returns those that Generate can make, easiest first.
func GeneratedGrades() []Grade { return []Grade{Easy, Medium, Hard, Expert} }

func (g Grade) harderThan(other Grade) bool {
	order := []Grade{Easy, Medium, Hard, Expert, Extreme}
	return slices.Index(order, g) > slices.Index(order, other)
}

// A Technique is a named way to find a digit or to rule candidates out.
type Technique string

// The techniques.
const (
	LastDigit       Technique = "last-digit"
	HiddenSingle    Technique = "hidden-single"
	NakedSingle     Technique = "naked-single"
	Pointing        Technique = "pointing"
	Claiming        Technique = "claiming"
	NakedPair       Technique = "naked-pair"
	HiddenPair      Technique = "hidden-pair"
	XWing           Technique = "x-wing"
	NakedTriple     Technique = "naked-triple"
	Swordfish       Technique = "swordfish"
	HiddenTriple    Technique = "hidden-triple"
	Skyscraper      Technique = "skyscraper"
	TwoStringKite   Technique = "two-string-kite"
	TurbotFish      Technique = "turbot-fish"
	XYWing          Technique = "xy-wing"
	XYZWing         Technique = "xyz-wing"
	WWing           Technique = "w-wing"
	UniqueRectangle Technique = "unique-rectangle"
	NakedQuad       Technique = "naked-quad"
	Jellyfish       Technique = "jellyfish"
	HiddenQuad      Technique = "hidden-quad"
	BUGPlusOne      Technique = "bug-plus-one"
	XChain          Technique = "x-chain"
	XYChain         Technique = "xy-chain"
	AIC             Technique = "alternating-inference-chain"

	FinnedXWing        Technique = "finned-x-wing"
	FinnedSwordfish    Technique = "finned-swordfish"
	FinnedJellyfish    Technique = "finned-jellyfish"
	EmptyRectangle     Technique = "empty-rectangle"
	SimpleColoring     Technique = "simple-coloring"
	RemotePair         Technique = "remote-pair"
	HiddenRectangle    Technique = "hidden-rectangle"
	AvoidableRectangle Technique = "avoidable-rectangle"
	SueDeCoq           Technique = "sue-de-coq"
	ALSXZ              Technique = "als-xz"
	ALSXYWing          Technique = "als-xy-wing"
	CellForcingChain   Technique = "cell-forcing-chain"
	UnitForcingChain   Technique = "unit-forcing-chain"
	ContradictionChain Technique = "contradiction-chain"

	// These are for boards with further rules.
	LastInCage       Technique = "last-in-cage"
	RuleOf45         Technique = "rule-of-45"
	CageCombinations Technique = "cage-combinations"
	CageDigit        Technique = "cage-digit"
	CagePermutations Technique = "cage-permutations"
	InniesAndOuties  Technique = "innies-and-outies"
	WideRuleOf45     Technique = "wide-rule-of-45"
	RuleStep         Technique = "rule-step"
	CommonPeer       Technique = "common-peer"
	RuleChain        Technique = "rule-chain"

	// Reveal takes a digit from the solution, when no technique applies.
	Reveal Technique = "reveal"
)

// A finder yields each step of its technique that changes something, easiest first,
// until yield returns false. A step's Rating is what it adds to the technique's.
type finder func(g *grid, yield func(*Deduction) bool)

// finderOf makes the finder of one size or shape of a family of techniques.
func finderOf[T int | Technique](family func(*grid, T, func(*Deduction) bool), member T) finder {
	return func(g *grid, yield func(*Deduction) bool) { family(g, member, yield) }
}

type rung struct {
	technique Technique
	grade     Grade
	rating    float64
	find      finder
}

// The ladder is the order in which techniques are tried.
var ladder = []rung{
	{LastDigit, Easy, 1.0, lastDigit},
	{HiddenSingle, Easy, 1.2, hiddenSingle},
	{NakedSingle, Easy, 2.3, nakedSingle},
	{Pointing, Medium, 2.6, pointing},
	{Claiming, Medium, 2.8, claiming},
	{NakedPair, Medium, 3.0, finderOf(nakedSubset, 2)},
	{HiddenPair, Medium, 3.4, finderOf(hiddenSubset, 2)},
	{XWing, Hard, 3.2, finderOf(fish, 2)},
	{NakedTriple, Hard, 3.6, finderOf(nakedSubset, 3)},
	{Swordfish, Hard, 3.8, finderOf(fish, 3)},
	{HiddenTriple, Hard, 4.0, finderOf(hiddenSubset, 3)},
	{RemotePair, Hard, 4.0, remotePair},
	{Skyscraper, Hard, 4.0, finderOf(turbot, Skyscraper)},
	{TwoStringKite, Hard, 4.1, finderOf(turbot, TwoStringKite)},
	{TurbotFish, Hard, 4.2, finderOf(turbot, TurbotFish)},
	{XYWing, Hard, 4.2, xyWing},
	{XYZWing, Hard, 4.4, xyzWing},
	{WWing, Hard, 4.4, wWing},
	{UniqueRectangle, Expert, 4.5, uniqueRectangle},
	{NakedQuad, Expert, 5.0, finderOf(nakedSubset, 4)},
	{Jellyfish, Expert, 5.2, finderOf(fish, 4)},
	{HiddenQuad, Expert, 5.4, finderOf(hiddenSubset, 4)},
	{BUGPlusOne, Expert, 5.6, bugPlusOne},
	{AvoidableRectangle, Expert, 5.7, avoidableRectangle},
	{HiddenRectangle, Expert, 5.8, hiddenRectangle},
	{FinnedXWing, Expert, 5.9, finderOf(finnedFish, 2)},
	{EmptyRectangle, Expert, 6.0, emptyRectangle},
	{SimpleColoring, Expert, 6.1, simpleColoring},
	{FinnedSwordfish, Expert, 6.2, finderOf(finnedFish, 3)},
	{FinnedJellyfish, Expert, 6.4, finderOf(finnedFish, 4)},
	{XChain, Expert, 6.5, xChain},
	{XYChain, Expert, 6.5, xyChain},
	{SueDeCoq, Expert, 6.9, sueDeCoq},
	{AIC, Expert, 7.0, alternatingChain},
	{ALSXZ, Extreme, 7.5, alsXZ},
	{ALSXYWing, Extreme, 7.7, alsXYWing},
	{CellForcingChain, Extreme, 8.0, cellForcingChain},
	{UnitForcingChain, Extreme, 8.0, unitForcingChain},
	{ContradictionChain, Extreme, 8.5, contradictionChain},
	{Reveal, Extreme, 9.5, reveal},
}

// furtherRungs are those of a board with further rules, by the rung of the ladder that they follow.
var furtherRungs = map[Technique][]rung{
	LastDigit: {{LastInCage, Easy, 1.1, lastInCage}},
	NakedSingle: {
		{RuleOf45, Easy, 2.3, ruleOf45},
		{CageCombinations, Easy, 2.4, cageCombinations},
		{RuleStep, Easy, 2.4, ruleStep},
	},
	Claiming: {
		{CagePermutations, Medium, 2.8, cagePermutations},
		{CageDigit, Medium, 2.9, cageDigit},
		{CommonPeer, Medium, 2.9, commonPeer},
	},
	HiddenPair: {
		{InniesAndOuties, Medium, 3.4, inniesAndOuties},
		{WideRuleOf45, Hard, 3.6, wideRuleOf45},
	},
	AIC: {{RuleChain, Extreme, 7.2, ruleChain}},
}

var fullLadder = func() (all []rung) {
	for _, r := range ladder {
		all = append(append(all, r), furtherRungs[r.technique]...)
	}
	return all
}()

// clueLadder leaves out what is too long to follow, and too slow to find, among the many candidates of a board with clues.
var clueLadder = slices.DeleteFunc(slices.Clone(fullLadder), func(r rung) bool {
	return slices.Contains([]Technique{SueDeCoq, ALSXYWing, CellForcingChain, UnitForcingChain, ContradictionChain}, r.technique)
})

func (g *geometry) ladder() []rung {
	switch {
	case g.usual:
		return ladder
	case len(g.clues().cages)+len(g.clues().rules) > 0:
		return clueLadder
	}
	return fullLadder
}

// Techniques returns every named technique of classic Sudoku, in the order in which they are tried.
func Techniques() []Technique { return techniquesOf(ladder) }

// AllTechniques is [Techniques] with those for cages and other rules, each in its place.
func AllTechniques() []Technique { return techniquesOf(fullLadder) }

func techniquesOf(rungs []rung) []Technique {
	return each(rungs[:len(rungs)-1], func(r rung) Technique { return r.technique })
}

func (t Technique) single() bool { return t == LastDigit || t == HiddenSingle || t == NakedSingle }

// Grade returns the grade of a puzzle that needs t and nothing harder: Extreme for Reveal or an unknown name.
func (t Technique) Grade() Grade { return t.rung().grade }

func (t Technique) rung() rung {
	for _, r := range fullLadder {
		if r.technique == t {
			return r
		}
	}
	return ladder[len(ladder)-1]
}

// try returns the rung's first step, or nil.
func (r rung) try(g *grid) (first *Deduction) {
	r.find(g, func(step *Deduction) bool {
		first = r.named(step)
		return false
	})
	return first
}

func (r rung) named(step *Deduction) *Deduction {
	step.Technique, step.Rating = r.technique, math.Round((r.rating+step.Rating)*10)/10
	return step
}
