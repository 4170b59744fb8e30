package logic

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Illustrate returns the step that a technique finds in a position from a
// generated puzzle, which may differ between releases. It reports false for Reveal or an unknown name.
func Illustrate(t Technique) (step Deduction, ok bool) {
	if slices.Contains(without(AllTechniques(), Techniques()), t) {
		return illustrateFurther(t), true
	}
	positions := stockOf(t)
	if text, chosen := examples[t]; chosen {
		positions = []puzzle.Position{mustRead(text)}
	}
	if len(positions) == 0 {
		return step, false
	}
	g := newGrid(context.Background(), positions[0])
	g.givens = g.givens.Minus(positions[0].Entered)
	return g.shown(t.rung().try(g)), true
}

// illustrateFurther returns a technique's first step on the way through a killer, or a thermometer's.
func illustrateFurther(t Technique) Deduction {
	p := exampleKiller()
	if t == RuleStep {
		p = mustRead(exampleForThermometer)
		p.Extra = []puzzle.Rule{{Name: puzzle.Thermometer, Cells: []puzzle.Cell{
			puzzle.CellAt(4, 3), puzzle.CellAt(4, 4), puzzle.CellAt(5, 5), puzzle.CellAt(5, 6), puzzle.CellAt(6, 7),
		}}}
		g := newGrid(context.Background(), p)
		return g.shown(t.rung().try(g))
	}
	g := newGrid(context.Background(), p)
	for {
		step := g.easiest(g.ladder())
		if step.Technique == t {
			return g.shown(step)
		}
		g.apply(step)
	}
}

const exampleForThermometer = "3.4.9.7.5...5.2....9.....8.............................5.....7....9.7...9.8.3.1.6"

// exampleKiller was generated, and chosen for needing every technique for cages.
func exampleKiller() puzzle.Position {
	const cages = "aabbcccccdaeeeefffddddgehhhiggggjjkhiilllmnkhoipqmmnkroipqmsstrouuqvvstwouuqxvyww"
	solved := mustRead("324896715187542693596713482765381249839274561412659837653128974241967358978435126")
	shapes := make(tiling, slices.Max([]byte(cages))-'a'+1)
	for i, c := range slices.Collect(solved.Filled().All()) {
		shapes[cages[i]-'a'] = shapes[cages[i]-'a'].With(c)
	}
	return caged(shapes, &solved.Digits)
}

// examples are chosen for being plain. Any other technique shows its first position in stock.
var examples = map[Technique]string{
	LastDigit:       "96.4...2554.2693.72....8649..5..6..26...2....82.19.563..26..95.4.93..2767569.2134",
	HiddenSingle:    "574.82...8...9754.6...45728.8.756491..5.1.672167.2.835...27...4.5.46...774.53..8.",
	NakedSingle:     "7349.....521487936968..54276...93..4.437.8.9...954...381.....49397.54.624....93..",
	Pointing:        "4.7..3....93...74.68.7..3.5968451237.........374926158216..5.79.452..613.3916.5..",
	Claiming:        "84...523752.74..18..1.8254..574..8.....8.947.4.8..712...42.83513.5.74.82.825..7.4",
	NakedPair:       "3.1...7654.7.5.1292.57..3849.6..74585.3846..78749.5.3..52.....3.38.7.5...495..8.2",
	HiddenPair:      "...47..3.37.1.2.64.9.356.8.95324781674.56.293.629..475.19.2534....8.4.59.......2.",
	XWing:           "..4..87.9...4.9.1292.7314.6.4.8..62.3.6..457828...694.8.26451.765...2..44.1.8.265",
	NakedTriple:     "98612.5.7.1.786.9.....95...493218675871569423....7.981...852....4..37.5...8.417..",
	Swordfish:       ".38.2916..29....38...3...293.29...5.85..43.9..9.2.5387.6.8.1.4..4.5.2876285674913",
	HiddenTriple:    "15729..63.936.1..72..7.3.9.51.9.73....953..7.372416985...1.5.399.53...1..31869.52",
	Skyscraper:      "654891327123754869798236145.4.3...8.3..4.8.5.8....9.3.4..6...9...7..261.2....3.7.",
	TwoStringKite:   "976134258583.2...74127853692.....6.51..5.2..47.5......8943.15..62..5..9335.2..8..",
	TurbotFish:      "7854.2.96...65...83...8...5.58...9.76137985249.7....838...2...15..871..9179364852",
	XYWing:          "621453897.57...3.683..7.1..3...9.61.7......34.15364..8....3..811.8.4.2.3573281469",
	XYZWing:         "..3.81.4.....49.83.4..365..4.18..73..2.3.4.18389617425..51..36423.46....6149.38.2",
	WWing:           "...5..7...92..85417.51423.9.7.6...3...3...91......467.4572861938219..456936451..7",
	UniqueRectangle: "6...14....41..7.6....9..4...1.7...8282649315775.1286.45.2341..6.3.67254..6.589..3",
	NakedQuad:       "719268534846395712352147698.6.....71.8.6.1.5.12.....6.294716385571832946638459127",
	Jellyfish:       ".5948...221857..49.34....58845.1.2379237584..16734298558..37.9447..9582339.8.457.",
	HiddenQuad:      "9384712564762598131256839742..138....8394612.61.527..83...12..9862395741.91.64..2",
	BUGPlusOne:      ".7.35624.532.47..66.4.9.753.9153.6878.3.7..29..7.8913.725913.6....465372346728...",
	XChain:          ".2..6.549...49.2.34...237.62143.689.5.81493.2...28.1.4..26149.814.93862.986..2431",
	XYChain:         "4.75.68.151..87...6894213757..259...9.817.6.21..86...72...487..89.7.2.4.374..5...",
	AIC:             "9...6....7..315...635..91..29.1587..57.24389..83976..5..9537682852691374367......",

	CellForcingChain:   "94...137...6...95..7......27.....6..8....32...29.8...7....3..29..7..48..1..5.....",
	UnitForcingChain:   "72......319.4..7..8..21759.472591......348271318...945..1....6.2.7.6..596.....8.7",
	ContradictionChain: "593.716.21.69237.5.72...193729536418..1...357..5..7269.57..89.49.87..5.12143..876",
	FinnedXWing:        "893426715..7951834154378629...2.71...1.6854.3..81.95.23...1495.981562347.4..932.1",
	FinnedSwordfish:    "452719386.9..84.1..8.23..49.6.14397.917..2438.34978.61.2.4.1.97.7.39..24649827153",
	FinnedJellyfish:    "3.47.185.5...3.....1.5..3.46..3..18....2.8.3...3..7.457.8..3.6..3......8..5..94.3",
	EmptyRectangle:     "35287...9481.9.2.7697..458.978....1.2.5...79.13.7.98527.39...255.9.1..788...579..",
	SimpleColoring:     "47.2.1.355.13487.9.3.75...414368...2.5.432..6...1.54837165243983859..241294813..7",
	RemotePair:         ".5894.6.364.38..95391652487973125864425768931186493572.39516.4856.834..9814279356",
	HiddenRectangle:    "421539786796.4.5..5832769411.2.9.6..3.9.6.8.76.8.5.19.935614278264785319817923465",
	SueDeCoq:           "328196.5.679458213415372968194837625736...849852649371283..4.9.5679.....941......",
	ALSXZ:              "5692..3..412538967783946512674...259..1752..6258...7311.7.2569..261...75..5...123",
}
