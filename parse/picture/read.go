package picture

import (
	"context"
	"image"
	"math"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture/internal/photo"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/screen"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A picture is searched at no more than coarsePixels, and then, for a small grid, at finePixels.
const coarsePixels, finePixels = 800_000, 2_100_000

// leastPixels is the shortest side of a picture that can hold a legible grid.
const leastPixels = 60

// A grid's fit is the mean chance that its cells are well framed.
const (
	// plainFit ends the search.
	plainFit = 0.93
	// leastFit is the least that is taken for a grid at all.
	leastFit = 0.6
	// betterFit is how much better a later grid must fit, since the likelier come first.
	betterFit = 0.015
)

// leastDigits is how many digits a grid needs, unless it has lines and boxes and fits plainly: much that is no grid looks like blank cells.
const leastDigits = 12

// A search is the hunt for the grid in one picture, the cheapest way first.
type search struct {
	picture image.Image
	// shrunk is the whole picture as it was last searched.
	shrunk *raster.Image
	coarse *screen.Screen
	// largest is measured only if no ruled grid is plainly good and stands alone.
	largest      screen.Grid
	boxesOnly    []screen.Proposal
	best         *grid
	triedAsPhoto bool
}

func readImage(ctx context.Context, picture image.Image) (puzzle.Position, error) {
	if min(picture.Bounds().Dx(), picture.Bounds().Dy()) < leastPixels {
		return puzzle.Position{}, &parse.Error{Cause: parse.NoBoard, Detail: NoGrid}
	}
	s := search{picture: picture}
	for _, propose := range []func() []screen.Proposal{s.ruled, s.spaced, s.photographed, s.small} {
		err := ctx.Err()
		if err != nil {
			return puzzle.Position{}, err
		}
		err = s.consider(ctx, propose())
		if err != nil {
			return puzzle.Position{}, err
		}
		if s.fit() >= plainFit {
			break
		}
	}
	if ctx.Err() != nil {
		return puzzle.Position{}, ctx.Err()
	}
	s.followThePage()
	if s.best != nil && s.best.Adjoined {
		s.largest = s.coarse.Largest()
	}
	// A finder that looks for nine rows may see them in a part of a Sudoku of another size.
	otherSize := s.largest.Boxed && s.largest.Side != raster.Side
	if otherSize && (s.fit() < leastFit || s.largest.Overlaps(s.best.Mesh)) {
		return puzzle.Position{}, &parse.Error{Cause: parse.Size, Detail: OtherSize, Count: s.largest.Side}
	}
	if s.fit() < leastFit {
		return puzzle.Position{}, &parse.Error{Cause: parse.NoBoard, Detail: NoGrid}
	}
	return s.best.position()
}

// scaleFor returns the least scale that shrinks the picture to so many pixels.
func (s *search) scaleFor(pixels float64) int {
	size := s.picture.Bounds().Size()
	return max(1, int(math.Ceil(math.Sqrt(float64(size.X)*float64(size.Y)/pixels))))
}

func (s *search) screenOf(pixels float64) *screen.Screen {
	s.shrunk = raster.Shrink(s.picture, s.picture.Bounds(), s.scaleFor(pixels))
	return screen.New(s.shrunk)
}

func (s *search) ruled() (proposals []screen.Proposal) {
	s.coarse = s.screenOf(coarsePixels)
	for _, p := range s.coarse.Ruled() {
		if p.Ruled {
			proposals = append(proposals, p)
		} else {
			s.boxesOnly = append(s.boxesOnly, p)
		}
	}
	return proposals
}

// spaced prefers glyphs to the lines round boxes, which say less about where the cells are.
func (s *search) spaced() []screen.Proposal {
	s.largest = s.coarse.Largest()
	return append(s.coarse.Spaced(), s.boxesOnly...)
}

func (s *search) photographed() (proposals []screen.Proposal) {
	s.triedAsPhoto = true
	for _, mesh := range photo.Find(s.picture) {
		partOfLarger := s.largest.Side > raster.Side && s.largest.Holds(mesh)
		if !partOfLarger && !s.coarse.Shifted(mesh) {
			proposals = append(proposals, screen.Proposal{Mesh: mesh, Ruled: true, Boxed: true})
		}
	}
	return proposals
}

// followThePage improves on an upright grid that nearly fits a photo, as one taken from above does.
func (s *search) followThePage() {
	if s.triedAsPhoto || s.best == nil || !s.best.isPhoto() {
		return
	}
	proposals := s.photographed()
	if len(proposals) == 0 {
		return
	}
	g := newGrid(s.picture, s.shrunk, proposals[0])
	g.sample()
	g.read()
	if g.digits() >= leastDigits && g.certainty() > s.best.certainty() {
		g.inherit(s.best)
		s.best = g
	}
}

func (s *search) small() []screen.Proposal {
	if s.fit() >= leastFit || s.scaleFor(finePixels) == s.scaleFor(coarsePixels) {
		return nil
	}
	fine := s.screenOf(finePixels)
	return append(fine.Ruled(), fine.Spaced()...)
}

func (s *search) fit() float32 {
	if s.best == nil {
		return 0
	}
	return s.best.fit()
}

// consider keeps the proposal that fits best. It reads a few cells of each, and all of those that may win.
func (s *search) consider(ctx context.Context, proposals []screen.Proposal) error {
	for _, proposal := range proposals {
		err := ctx.Err()
		if err != nil || s.fit() >= plainFit {
			return err
		}
		g := newGrid(s.picture, s.shrunk, proposal)
		if g.sample() < max(s.fit(), leastFit) {
			continue
		}
		g.read()
		credible := g.digits() >= leastDigits || g.Ruled && g.Boxed && g.fit() >= plainFit
		if credible && g.fit() > s.fit()+betterFit {
			g.inherit(s.best)
			s.best = g
		}
	}
	return nil
}
