package logic

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestMadePuzzlesAreFairAndShapely(t *testing.T) {
	rules := map[Kind][]puzzle.RuleName{
		Killer: {puzzle.KillerCage}, Jigsaw: {puzzle.Jigsaw}, XSudoku: {puzzle.RisingDiagonal, puzzle.FallingDiagonal},
	}
	for _, kind := range Kinds() {
		for i, grade := range GeneratedGrades() {
			t.Run(fmt.Sprint(kind, "/", grade), func(t *testing.T) {
				p, err := Make(t.Context(), kind, grade, rand.NewPCG(1, uint64(i)))
				if err != nil || p.Validate() != nil || !slices.Equal(p.Names(), rules[kind]) {
					t.Fatalf("made %v with rules %v: %v", p, p.Names(), err)
				}
				path, err := Walk(t.Context(), p) // which proves that there is one solution
				if err != nil || path.Grade != grade {
					t.Errorf("its hints are %s: %v", path.Grade, err)
				}
				if p.Filled() != turned(p.Filled()) || kind == Killer && (grade == Medium || grade == Hard) && !p.Filled().Empty() {
					t.Errorf("its givens are %v", p)
				}
				holdToLooks(t, &p)
				again, _ := Make(t.Context(), kind, grade, rand.NewPCG(1, uint64(i)))
				if !reflect.DeepEqual(p, again) {
					t.Error("the same seed gave another puzzle")
				}
			})
		}
	}
}

func holdToLooks(t *testing.T, p *puzzle.Position) {
	shapes, singles := slices.Clone(p.Regions), 0
	for _, rule := range p.Extra {
		if rule.Name != puzzle.KillerCage {
			continue
		}
		shapes = append(shapes, puzzle.CellsOf(rule.Cells...))
		if len(rule.Cells) == 1 {
			singles++
		}
		if len(rule.Cells) > 5 || singles > 2 {
			t.Errorf("cage %v, with %d single cells so far", rule.Cells, singles)
		}
	}
	var covered puzzle.Cells
	for _, shape := range shapes {
		reached := puzzle.CellsOf(shape.First())
		for range shape.Len() {
			reached = reached.Or(around(reached).And(shape))
		}
		if reached != shape || !slices.Contains(shapes, turned(shape)) || !covered.And(shape).Empty() {
			t.Errorf("%v is in pieces, has no twin or overlaps", shape)
		}
		covered = covered.Or(shape)
	}
	if shapes != nil && covered != p.Size.Cells() {
		t.Errorf("only %v are covered", covered)
	}
}

func TestMakeRefusesAndStops(t *testing.T) {
	_, badKind := Make(t.Context(), "samurai", Easy, nil)
	_, badGrade := Make(t.Context(), Killer, Extreme, nil)
	if badKind == nil || badGrade == nil {
		t.Errorf("an unknown kind gave %v, and an extreme killer %v", badKind, badGrade)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range Kinds() {
		_, err := Make(ctx, kind, Expert, nil)
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", kind, err)
		}
	}
}
