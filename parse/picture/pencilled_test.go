package picture

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
)

// TestPencilledPages reads the pages that were trained on or, with -unseen, those of every fifth puzzle, which were not.
func TestPencilledPages(t *testing.T) {
	t.Parallel()
	if !*allPhotos {
		t.Skip("slow: pass -photos")
	}
	const keptOutEvery = 5
	var plain, noted scorecard
	order := map[string]int{}
	for _, row := range sample.Table(t, "pictures/pencilled/labels.tsv") {
		name, digits, score := row[0], row[1], &plain
		if order[digits] == 0 {
			order[digits] = len(order) + 1
		}
		if keptOut := order[digits]%keptOutEvery == 0; keptOut != *unseen {
			continue
		}
		if strings.Contains(row[2], "n") {
			score = &noted
		}
		p, err := Read(t.Context(), []byte(sample.Shared(t, "pictures/pencilled/"+name)))
		amiss := score.add(digits, p, err)
		if amiss != "" {
			t.Logf("%s: %s", name, amiss)
		}
		if p.Notes != nil {
			t.Errorf("%s: notes by hand were read as %v", name, p.Notes)
		}
	}
	t.Run("without notes", func(t *testing.T) { plain.require(t, 0.9, 1.0/80, 0.25) })
	t.Run("with notes", func(t *testing.T) { noted.require(t, 0.8, 1.0/80, 0.25) })
}
