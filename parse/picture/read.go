package picture

import (
	"context"
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture/internal/photo"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/screen"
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

// leastDigits is how many digits a classic grid needs, unless it has lines and boxes and fits plainly: much that is no grid looks like blank cells.
const leastDigits = 12

// A search is the hunt for the grids in one picture, one after another, and for each the cheapest way first.
type search struct {
	picture image.Image
	// shrunk is the whole picture at the size of coarse, from which the grids that are taken are wiped.
	shrunk *raster.Image
	coarse *screen.Screen
	taken  []*grid
	// proposed holds all that was ever proposed, and onPage, once it has been looked for, what of that follows a page.
	proposed, onPage     []screen.Proposal
	triedAsPhoto         bool
	boxesOnly, cellsOnly []screen.Proposal
	best                 *grid
}

func newSearch(picture image.Image) *search {
	shrunk := raster.Shrink(picture, picture.Bounds(), raster.ScaleFor(picture.Bounds(), coarsePixels))
	return &search{picture: picture, shrunk: shrunk, coarse: screen.New(shrunk)}
}

// next returns the best grid that is not yet taken.
func (s *search) next(ctx context.Context) (*grid, error) {
	s.best, s.boxesOnly, s.cellsOnly = nil, nil, nil
	s.consider(ctx, s.ruled, s.smaller)
	plainlyRuled := s.fit() >= plainFit
	s.consider(ctx, s.spaced, s.photographed, s.tiny)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	s.followThePage()
	// A finder that looks for nine rows may see them in a part of a larger Sudoku.
	if !plainlyRuled || s.best.Adjoined {
		largest := s.coarse.Largest(0)
		tooLarge := largest.Boxed && largest.Mesh.Side() > raster.Side
		if tooLarge && (s.fit() < leastFit || largest.Mesh.Overlaps(s.best.Mesh)) {
			return nil, &parse.Error{Cause: parse.Size, Detail: OtherSize, Count: largest.Mesh.Side()}
		}
	}
	if s.fit() < leastFit {
		return nil, &parse.Error{Cause: parse.NoBoard, Detail: NoGrid}
	}
	return s.best, nil
}

func (s *search) ruled() (proposals []screen.Proposal) {
	for _, p := range s.coarse.Ruled() {
		switch {
		case !p.Ruled:
			s.boxesOnly = append(s.boxesOnly, p)
		case !p.Boxed && !p.Jigsaw && !p.Unbroken:
			s.cellsOnly = append(s.cellsOnly, p)
		default:
			proposals = append(proposals, p)
		}
	}
	return proposals
}

// smaller prefers a small grid to a broken classic one without boxes, which may be parts of several.
func (s *search) smaller() []screen.Proposal { return append(s.coarse.Small(), s.cellsOnly...) }

// spaced prefers glyphs to the lines round boxes, which say less about where the cells are.
func (s *search) spaced() []screen.Proposal { return append(s.coarse.Spaced(), s.boxesOnly...) }

func (s *search) photographed() []screen.Proposal {
	if s.triedAsPhoto {
		return s.onPage
	}
	s.triedAsPhoto = true
	for _, g := range photo.Find(s.picture) {
		if !s.coarse.Shifted(g.Mesh) {
			s.onPage = append(s.onPage, screen.Proposal{Mesh: g.Mesh, Ruled: true, Boxed: true, Tall: g.Tall})
		}
	}
	s.proposed = append(s.proposed, s.onPage...)
	return s.onPage
}

// followThePage improves on an upright grid that nearly fits a photo, as one taken from above does.
func (s *search) followThePage() {
	if s.fit() < plainFit || !s.best.isUpright() || !s.best.isPhoto() {
		return
	}
	proposals := s.photographed()
	same := slices.IndexFunc(proposals, func(p screen.Proposal) bool { return len(p.Mesh) == len(s.best.Mesh) && p.Mesh.Overlaps(s.best.Mesh) })
	if same < 0 {
		return
	}
	g := newGrid(s.picture, s.shrunk, proposals[same])
	g.sample()
	g.read()
	if g.credible() && g.certainty() > s.best.certainty() {
		s.best = g
	}
}

func (s *search) tiny() []screen.Proposal {
	scale := raster.ScaleFor(s.picture.Bounds(), finePixels)
	if s.fit() >= leastFit || s.taken != nil || scale == s.shrunk.Scale {
		return nil
	}
	fine := screen.New(raster.Shrink(s.picture, s.picture.Bounds(), scale))
	return append(fine.Ruled(), fine.Spaced()...)
}

func (s *search) fit() float32 {
	if s.best == nil {
		return 0
	}
	return s.best.fit()
}

// consider keeps the grid that fits best of those that some ways propose, until one fits plainly.
func (s *search) consider(ctx context.Context, ways ...func() []screen.Proposal) {
	done := func() bool { return ctx.Err() != nil || s.fit() >= plainFit }
	for _, propose := range ways {
		if done() {
			return
		}
		proposals := propose()
		s.proposed = append(s.proposed, proposals...)
		for _, p := range proposals {
			if !done() && s.isNew(p.Mesh) {
				s.try(p)
			}
		}
	}
}

// try reads a few cells of a proposal, and all if it may win.
func (s *search) try(p screen.Proposal) {
	g := newGrid(s.picture, s.shrunk, p)
	if g.sample() < max(s.fit(), leastFit) {
		return
	}
	g.read()
	if g.credible() && g.fit() > s.fit()+betterFit {
		s.best = g
	}
}

// credible reports whether a grid that has been read holds a board.
func (g *grid) credible() bool {
	const mostTooLarge = 8 // one digit in so many; more, and it is a calendar or a part of a larger board
	if g.tooLarge().Len() > max(1, g.digits()/mostTooLarge) {
		return false
	}
	// An app draws an empty small grid to stand for a size in its menu.
	marked := slices.ContainsFunc(g.inks, func(i ink) bool { return i.length() > 0 })
	if g.Mesh.Side() < raster.Side && !marked {
		return false
	}
	filled := g.digits()*raster.Side*raster.Side >= leastDigits*len(g.Mesh)
	return filled || g.Ruled && g.Boxed && g.fit() >= plainFit
}
