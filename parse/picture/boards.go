package picture

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/screen"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// mostBoards bounds the work on a picture that is full of grids.
const mostBoards = 24

// readBoards returns the whole boards of a picture in reading order, or else why the first grid is none.
func readBoards(ctx context.Context, picture image.Image) (positions []puzzle.Position, refusal error) {
	if min(picture.Bounds().Dx(), picture.Bounds().Dy()) < leastPixels {
		return nil, &parse.Error{Cause: parse.NoBoard, Detail: NoGrid}
	}
	grids, err := newSearch(picture).all(ctx)
	if err != nil {
		return nil, err
	}
	for _, g := range inReadingOrder(grids) {
		p, err := g.position()
		if err != nil {
			refusal = cmp.Or(refusal, err)
			continue
		}
		p.Unsure = p.Unsure.Or(g.cut())
		positions = append(positions, p)
	}
	if positions == nil {
		return nil, refusal
	}
	return positions, nil
}

// all returns at least one grid, and no printed answers or thumbnails.
func (s *search) all(ctx context.Context) ([]*grid, error) {
	for len(s.taken) < mostBoards {
		g, err := s.next(ctx)
		if err != nil && (s.taken == nil || ctx.Err() != nil) {
			return nil, err
		}
		if err != nil {
			break
		}
		s.taken = append(s.taken, g)
		s.coarse.Wipe(g.Mesh.Bounds(0))
		if !s.mayHoldMore() {
			break
		}
	}
	least := s.leastWidth()
	return slices.DeleteFunc(s.taken, func(g *grid) bool { return g.Mesh.Width() < least || g.isAnswer(least) }), nil
}

// isAnswer reports whether a grid is full, all in print, and not much above the least width: newspapers print
// their answers at a little over half the size of the puzzle.
func (g *grid) isAnswer(leastWidth float32) bool {
	const mostWidth = 1.3 // of the least
	byHand := slices.ContainsFunc(g.readings, func(r cell.Reading) bool { return r.Handwritten > sureByHand })
	return g.Mesh.Width() < mostWidth*leastWidth && g.digits() == len(g.Mesh) && !byHand
}

// leastWidth is that of the smallest grid that counts beside those taken.
func (s *search) leastWidth() (least float32) {
	for _, g := range s.taken {
		least = max(least, g.Mesh.Width()/2)
	}
	return least
}

// isNew reports whether a mesh would be a further board.
func (s *search) isNew(mesh raster.Mesh) bool {
	overlaps := slices.ContainsFunc(s.taken, func(g *grid) bool { return g.Mesh.Overlaps(mesh) })
	return !overlaps && mesh.Width() >= s.leastWidth()
}

// mayHoldMore tells, without the network, whether another search is worth its time.
func (s *search) mayHoldMore() bool {
	// Once there are two, no screenshot of a single board is kept waiting.
	if len(s.taken) > 1 || slices.ContainsFunc(s.proposed, func(p screen.Proposal) bool { return s.isNew(p.Mesh) }) {
		return true
	}
	least, whole, first := s.leastWidth(), s.picture.Bounds(), s.taken[0].Mesh.Bounds(0)
	room := max(first.Min.X-whole.Min.X, first.Min.Y-whole.Min.Y, whole.Max.X-first.Max.X, whole.Max.Y-first.Max.Y)
	if float32(room) < least {
		return false
	}
	other := s.coarse.Largest(least)
	return other.Mesh != nil && s.isNew(other.Mesh)
}

// inReadingOrder sorts grids into rows, and each row from the left, as the digits of the first stand.
func inReadingOrder(grids []*grid) []*grid {
	q := grids[0].Mesh.Outline()
	along := func(g *grid, direction raster.Point) float32 {
		middle := g.Mesh.Middle()
		return (middle.X*direction.X + middle.Y*direction.Y) / direction.Length()
	}
	right, down := q[1].Minus(q[0]), q[3].Minus(q[0])
	slices.SortFunc(grids, func(a, b *grid) int { return cmp.Compare(along(a, down), along(b, down)) })
	for rest := grids; len(rest) > 0; {
		bottom, inRow := along(rest[0], down)+rest[0].Mesh.Width()/2, 1
		for inRow < len(rest) && along(rest[inRow], down) < bottom {
			inRow++
		}
		slices.SortFunc(rest[:inRow], func(a, b *grid) int { return cmp.Compare(along(a, right), along(b, right)) })
		rest = rest[inRow:]
	}
	return grids
}
