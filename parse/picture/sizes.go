package picture

import "github.com/sudokubot/sudokubot/sudoku/puzzle"

// tooLarge returns the cells whose digit is above the grid's side.
func (g *grid) tooLarge() (cells puzzle.Cells) {
	for i, r := range g.readings {
		if likeliest(r) > g.Mesh.Side() {
			cells = cells.With(g.cellAt(i))
		}
	}
	return cells
}

// fitToSize gives a position the boxes that are drawn, and takes out what its size cannot hold.
// A digit that is too large was misread or miswritten, so its cell is left blank and unsure.
func (g *grid) fitToSize(p *puzzle.Position) {
	for c := range g.tooLarge().All() {
		p.Digits[c], p.Unsure = puzzle.Blank, p.Unsure.With(c)
	}
	for c, marks := range p.Notes {
		if marks&^p.Size.Digits() != 0 {
			delete(p.Notes, c)
		}
	}
	height, width, _ := p.Size.Box()
	if !g.Tall || height == width {
		return
	}
	p.Regions = make([]puzzle.Cells, p.Size)
	for c := range p.Size.Cells().All() {
		box := (c.Row()-1)/width*width + (c.Column()-1)/height
		p.Regions[box] = p.Regions[box].With(c)
	}
}
