package main

import (
	"bufio"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

// cellsPerLayout is how many cells are drawn for the cell network to each board for those of package layout.
const cellsPerLayout = 20

// untold is the label of what a patch does not clearly show, which nothing is learnt from.
const untold = 2

// A layoutSampler crops edges and numbers, and writes each as a Patch followed by its label.
// An edge's is a cage's line on either side, a wall, a drawing and a diagonal; a number's is its value and an arrow.
type layoutSampler struct {
	sampler
	edges, numbers *bufio.Writer
}

// writeLayouts draws so many boards, and writes the lessons of both networks of package layout.
func writeLayouts(kit *synth.Kit, folder, name string, boards int, seed uint64) error {
	edges, err := os.Create(filepath.Join(folder, name+".edges"))
	if err != nil {
		return err
	}
	numbers, err := os.Create(filepath.Join(folder, name+".numbers"))
	if err != nil {
		return errors.Join(err, edges.Close())
	}
	s := &layoutSampler{edges: bufio.NewWriterSize(edges, 1<<20), numbers: bufio.NewWriterSize(numbers, 1<<20)}
	for n := range boards {
		s.Dice = synth.NewDice(seed + uint64(n))
		s.anyBoard(kit)
	}
	return errors.Join(s.edges.Flush(), s.numbers.Flush(), edges.Close(), numbers.Close())
}

func (s *layoutSampler) anyBoard(kit *synth.Kit) {
	if s.Chance(0.08) {
		s.surround(kit.Surround(s.Dice, patchSide, s.Chance(0.5)))
		return
	}
	f := synth.Features{Killer: s.Chance(0.45), Jigsaw: s.Chance(0.25), Diagonals: s.Chance(0.06), Paper: s.Chance(0.3)}
	f.ColouredOnly = f.Killer && s.Chance(0.08)
	f.Drawn = s.Chance(0.07) || !f.Killer && s.Chance(0.35)
	if s.Chance(0.02) {
		f.Killer, f.Drawn = s.Chance(0.3), s.Chance(0.4)
		s.variant(synth.Own(s.Dice, f), f.Killer)
		return
	}
	s.variant(kit.Variant(s.Dice, patchSide, f), f.Killer)
}

func (s *layoutSampler) variant(v *synth.Variant, killer bool) {
	m, looseness := raster.Shrink(v.Picture, v.Picture.Bounds(), 1), s.Between(0.05, 0.55)
	mesh := make(raster.Mesh, len(v.Cells))
	for i, c := range v.Cells {
		mesh[i] = c.Quad
		// Most corners are empty, and teach little.
		if v.Sums[i] != 0 || killer && s.Chance(0.35) || s.Chance(0.12) {
			record(s.numbers, m, layout.Corner(s.jittered(c.Quad, looseness*0.8)), byte(v.Sums[i]), 0)
		}
	}
	for _, p := range layout.Pairs(mesh.Side()) {
		if killer && s.Chance(0.45) {
			continue
		}
		a, b := p[0], p[1]
		fenced, wall := v.Lined && v.Cages[a] != v.Cages[b], bit(v.Regions[a] != v.Regions[b])
		if wall == 1 && !v.Walled {
			wall = untold
		}
		record(s.edges, m, s.jittered(p.Quad(mesh[a], mesh[b]), looseness),
			bit(fenced && v.Cages[a] != 0), bit(fenced && v.Cages[b] != 0), wall, drawnBetween(v, p), bit(v.Slashed[a] || v.Slashed[b]))
	}
}

// drawnBetween labels the halves of two cells that face each other.
func drawnBetween(v *synth.Variant, p layout.Pair) byte {
	const plainly = 0.09 // of a quarter of a cell
	first, second := v.Drawn[p[0]], v.Drawn[p[1]]
	covered := first[3] + second[0] + first[2] + second[1]
	if p.Across() {
		covered = first[3] + second[0] + first[1] + second[2]
	}
	switch {
	case covered > plainly:
		return 1
	case covered > 0 || slices.Max(slices.Concat(first[:], second[:])) > 0.25:
		return untold
	}
	return 0
}

func (s *layoutSampler) surround(b *synth.Surround) {
	m := raster.Shrink(b.Picture, b.Picture.Bounds(), 1)
	for i, c := range b.Cells {
		if c.Foreign {
			record(s.numbers, m, s.jittered(c.Quad, 0.4), byte(b.Numbers[i]), bit(b.Arrows[i]))
		}
	}
}

func record(out *bufio.Writer, m *raster.Image, q raster.Quad, label ...byte) {
	var patch cell.Patch
	patch.Crop(m, q)
	bytes := out.AvailableBuffer()
	for _, value := range &patch {
		bytes = append(bytes, byte(value))
	}
	_, _ = out.Write(append(bytes, label...)) // Flush returns any error
}
