package explain

import (
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
)

// sign returns the verdict that a check's picture shows. A sign cannot hedge,
// so there is none where a cell may be misread or a rule was not checked.
func sign(r *report.Report) render.Verdict {
	if r.InDoubt() || len(r.Unchecked) > 0 || r.Prose {
		return render.NoVerdict
	}
	switch r.Outcome() {
	case report.Broken:
		return render.NotValid
	case report.DeadEnd:
		return render.NoSolution
	case report.Solved:
		return render.Solved
	}
	return render.Valid
}
