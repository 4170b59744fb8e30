package picture

import (
	"flag"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
)

var unseen = flag.Bool("unseen", false, "measure the third of the screenshots that is kept out of all tuning")

// A labelled picture is a row of a labels.tsv.
type labelled struct {
	path, expected, givens string
}

// screens returns the shared screenshots: two thirds of the repositories or, with -unseen, the other third.
func screens(tb testing.TB) (chosen []labelled) {
	const repoColumn = 5
	table := sample.Table(tb, "pictures/screens/labels.tsv")
	var repos []string
	for _, row := range table {
		repos = append(repos, row[repoColumn])
	}
	slices.Sort(repos)
	repos = slices.Compact(repos)
	for _, row := range table {
		keptOut := slices.Index(repos, row[repoColumn])%3 == 1
		if keptOut == *unseen {
			chosen = append(chosen, labelled{"pictures/screens/" + row[0], row[1], row[2]})
		}
	}
	return chosen
}

func TestEveryScreenshotDecodes(t *testing.T) {
	for _, screen := range screens(t) {
		file := []byte(sample.Shared(t, screen.path))
		_, err := decode(file)
		if err != nil || !Is(file[:SniffLength]) {
			t.Errorf("%s: %v", screen.path, err)
		}
	}
}
