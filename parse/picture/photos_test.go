package picture

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse/picture/internal/photo"
	"github.com/sudokubot/sudokubot/parse/picture/internal/photo/phototest"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var allPhotos = flag.Bool("photos", false, "measure every photo, and every hardship on those that the network was not trained on")

// skipUnlessThorough is for further measures of the printed photos, which TestPhotos always reads as they are.
func skipUnlessThorough(t *testing.T) {
	if !sample.Thorough() && !*allPhotos {
		t.Skip("needs TEST_THOROUGH or -photos")
	}
}

// A photoGroup is a set of photos whose figures are given together.
type photoGroup string

const (
	printedKeptOut photoGroup = "printed, kept out of training"
	filledKeptOut  photoGroup = "filled by program, kept out of training"
	penned         photoGroup = "filled with a pen, kept out of training"
	trainedOn      photoGroup = "trained on"
)

type labelledPhoto struct {
	name, expected, givens, corners string
	group                           photoGroup
}

func (p labelledPhoto) file(tb testing.TB) []byte {
	return []byte(sample.Shared(tb, "pictures/photos/"+p.name))
}

// find returns the decoded photo and its likeliest mesh.
func (p labelledPhoto) find(tb testing.TB) (image.Image, raster.Mesh) {
	tb.Helper()
	page, err := decode(tb.Context(), p.file(tb))
	if err != nil {
		tb.Fatal(err)
	}
	meshes := photo.Find(page)
	if len(meshes) == 0 {
		tb.Fatalf("%s: no mesh", p.name)
	}
	return page, meshes[0].Mesh
}

// photosOf returns the shared photos of a group. As in the trainer, every fifth
// with corners is kept out, with its filled-in copy, and so are those without corners.
func photosOf(tb testing.TB, group photoGroup) (chosen []labelledPhoto) {
	const keptOutEvery, cornersColumn = 5, 3
	order := map[string]int{}
	for _, row := range sample.Table(tb, "pictures/photos/labels.tsv") {
		kind, source, _ := strings.Cut(row[0], "-")
		if order[source] == 0 && row[cornersColumn] != "-" {
			order[source] = len(order) + 1
		}
		p := labelledPhoto{row[0], row[1], row[2], row[cornersColumn], trainedOn}
		if order[source]%keptOutEvery == 0 {
			p.group = map[string]photoGroup{"printed": printedKeptOut, "filled": filledKeptOut, "pen": penned}[kind]
		}
		if p.group == group {
			chosen = append(chosen, p)
		}
	}
	return chosen
}

// A photoTally counts whole boards, and the cells that were read right.
type photoTally struct{ all, right, doubted, flagged, silent, refused, cells, withGivens, rightGivens int }

func (c photoTally) String() string {
	return fmt.Sprintf("%d of %d right (%d with needless doubt), %d wrong and flagged, %d wrong and not flagged, %d refused; %.2f%% of cells right; %d of %d sets of givens",
		c.right, c.all, c.doubted, c.flagged, c.silent, c.refused, 100*c.cellShare(), c.rightGivens, c.withGivens)
}

func (c photoTally) cellShare() float64 {
	return float64(c.cells) / float64(c.all*(raster.Side*raster.Side))
}

func (c *photoTally) add(t *testing.T, want labelledPhoto, got puzzle.Position, err error) {
	t.Helper()
	c.all++
	if err != nil {
		c.refused++
		t.Logf("%s: %v", want.name, err)
		return
	}
	c.addGivens(t, want, got)
	var wrong puzzle.Cells
	for i, digit := range []byte(got.String()) {
		if digit != want.expected[i] {
			wrong = wrong.With(puzzle.CellAt(i/raster.Side+1, i%raster.Side+1))
		}
	}
	c.cells += len(want.expected) - wrong.Len()
	unflagged := wrong.Minus(got.Unsure).Len()
	switch {
	case wrong.Len() == 0:
		c.right++
		c.doubted += min(1, got.Unsure.Len())
		return
	case unflagged == 0:
		c.flagged++
	default:
		c.silent++
	}
	t.Logf("%s: %d cells wrong, %d of them not flagged", want.name, wrong.Len(), unflagged)
}

// addGivens counts the boards whose entered digits are known: by their label, or since they are all print.
func (c *photoTally) addGivens(t *testing.T, want labelledPhoto, got puzzle.Position) {
	t.Helper()
	if want.givens == "-" && !strings.HasPrefix(want.name, "printed") {
		return
	}
	var entered puzzle.Cells
	for i, given := range want.givens {
		if given == '.' && got.Digits[cellAt(i)] != puzzle.Blank {
			entered = entered.With(cellAt(i))
		}
	}
	c.withGivens++
	if got.Entered == entered {
		c.rightGivens++
	} else {
		t.Logf("%s: %d digits entered, not %d", want.name, entered.Len(), got.Entered.Len())
	}
}

// hold fails below a share of boards or cells right, or above a share wrong and not flagged.
func (c photoTally) hold(t *testing.T, leastRight, mostSilent float64) {
	t.Helper()
	t.Log(c)
	const leastCells, leastGivens = 0.95, 0.8
	if float64(c.rightGivens) < leastGivens*float64(c.withGivens) {
		t.Errorf("%v; want at least %.0f%% of the sets of givens", c, 100*leastGivens)
	}
	if c.all == 0 || c.cellShare() < leastCells {
		t.Errorf("%v; want at least %.0f%% of cells", c, 100*leastCells)
	}
	if float64(c.right) < leastRight*float64(c.all) || float64(c.silent) > mostSilent*float64(c.all) {
		t.Errorf("%v; want at least %.0f%% right and at most %.0f%% wrong and not flagged", c, 100*leastRight, 100*mostSilent)
	}
}

func TestPhotos(t *testing.T) {
	t.Parallel()
	for _, floor := range []struct {
		group                  photoGroup
		leastRight, mostSilent float64
	}{{printedKeptOut, 0.93, 0}, {filledKeptOut, 0.55, 0}, {penned, 0, 0}, {trainedOn, 0.8, 0.05}} {
		t.Run(string(floor.group), func(t *testing.T) {
			if floor.group == trainedOn && !*allPhotos {
				t.Skip("needs -photos")
			}
			if floor.group == filledKeptOut {
				skipUnlessThorough(t)
			}
			var tally photoTally
			for _, p := range photosOf(t, floor.group) {
				boards, err := ReadAll(t.Context(), p.file(t))
				if len(boards) > 1 || err == nil && boards[0].Unchecked != nil {
					t.Logf("%s: %d boards, unchecked %v", p.name, len(boards), boards[0].Unchecked)
				}
				tally.add(t, p, append(boards, puzzle.Position{})[0], err)
			}
			tally.hold(t, floor.leastRight, floor.mostSilent)
		})
	}
}

// TestPhotoCorners leaves room for the labels that are wrong: some are those of the photo as its false EXIF tag turns it.
func TestPhotoCorners(t *testing.T) {
	t.Parallel()
	skipUnlessThorough(t)
	const mostMiss, leastShare = 0.5, 0.93 // cells, and of the photos
	photos := photosOf(t, printedKeptOut)
	if *allPhotos {
		photos = slices.Concat(photos, photosOf(t, filledKeptOut), photosOf(t, trainedOn))
	}
	photos = slices.DeleteFunc(photos, func(p labelledPhoto) bool { return p.corners == "-" })
	agreed := 0
	for _, p := range photos {
		var want raster.Quad
		_, err := fmt.Sscanf(p.corners, "%f,%f,%f,%f,%f,%f,%f,%f", &want[0].X, &want[0].Y, &want[1].X, &want[1].Y, &want[2].X, &want[2].Y, &want[3].X, &want[3].Y)
		if err != nil {
			t.Fatalf("%s: %v", p.name, err)
		}
		_, mesh := p.find(t)
		miss := float32(0)
		for corner, cell := range []int{0, raster.Side - 1, len(mesh) - 1, len(mesh) - raster.Side} {
			miss = max(miss, mesh[cell][corner].Minus(want[corner]).Length()*raster.Side/want.Side())
		}
		if miss <= mostMiss {
			agreed++
		} else {
			t.Logf("%s: a corner is %.1f cells from its label", p.name, miss)
		}
	}
	t.Logf("%d of %d meshes agree with the labelled corners", agreed, len(photos))
	if float64(agreed) < leastShare*float64(len(photos)) {
		t.Errorf("want at least %.0f%% to agree", 100*leastShare)
	}
}

// retake photographs a photo again, and returns the mesh of the first too.
func retake(tb testing.TB, p labelledPhoto, h phototest.Hardship, random *rand.Rand) (*phototest.Shot, raster.Mesh) {
	tb.Helper()
	page, mesh := p.find(tb)
	middle := mesh[len(mesh)/2]
	return phototest.Take(page, middle.At(0.5, 0.5), raster.Side*middle.Side(), h, random), mesh
}

func TestPhotosMadeHarder(t *testing.T) {
	t.Parallel()
	skipUnlessThorough(t)
	const mostMiss, leastMeshes = 0.25, 0.88
	photos := photosOf(t, printedKeptOut)
	var total photoTally
	goodMeshes := 0
	for i, hardship := range phototest.Hardships {
		chosen := photos
		if !*allPhotos {
			chosen = photos[i:][:1]
		}
		random := rand.New(rand.NewPCG(uint64(i), 0))
		for _, p := range chosen {
			shot, truth := retake(t, p, hardship, random)
			p.name += " " + hardship.Name
			meshes := photo.Find(shot.Photo)
			if len(meshes) > 0 && shot.Miss(meshes[0].Mesh, truth) <= mostMiss {
				goodMeshes++
			} else {
				t.Logf("%s: the mesh is missing or off", p.name)
			}
			got, err := readImage(t.Context(), shot.Photo)
			total.add(t, p, got, err)
		}
	}
	t.Logf("%d of %d meshes have every crossing within %.2f cells of its place", goodMeshes, total.all, mostMiss)
	if float64(goodMeshes) < leastMeshes*float64(total.all) {
		t.Errorf("only %d of %d meshes are right", goodMeshes, total.all)
	}
	total.hold(t, 0.75, 0.12)
}

// BenchmarkLargePhoto reports the time to read a 12-megapixel JPEG as a multiple of the time to decode it.
func BenchmarkLargePhoto(b *testing.B) {
	p := photosOf(b, printedKeptOut)[0]
	large := phototest.Hardship{Width: 4000, Height: 3000, Turn: 0.3, Tilt: 0.15, Curl: 0.01, Noise: 3}
	shot, _ := retake(b, p, large, rand.New(rand.NewPCG(1, 0)))
	file := jpegOfPhoto(b, shot.Photo)
	var decoding, reading time.Duration
	for b.Loop() {
		start := time.Now()
		_, decodeErr := decode(b.Context(), file)
		decoded := time.Now()
		got, readErr := Read(b.Context(), file)
		decoding, reading = decoding+decoded.Sub(start), reading+time.Since(decoded)
		err := cmp.Or(decodeErr, readErr)
		if err != nil || got.String() != p.expected {
			b.Fatalf("read %v, %v; want %s", got, err, p.expected)
		}
	}
	b.ReportMetric(float64(decoding.Milliseconds())/float64(b.N), "decode-ms")
	b.ReportMetric(float64(reading.Milliseconds())/float64(b.N), "read-ms")
	b.ReportMetric(float64(reading)/float64(decoding), "read/decode")
}

func jpegOfPhoto(tb testing.TB, m image.Image) []byte {
	const phoneQuality = 90
	var file bytes.Buffer
	err := jpeg.Encode(&file, m, &jpeg.Options{Quality: phoneQuality})
	if err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}
