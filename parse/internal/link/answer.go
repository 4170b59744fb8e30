package link

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// WithoutAnswer packs a link's data anew, less its solution and all digits that are not givens.
func WithoutAnswer(original string) (link string, ok bool) {
	a := addressOf(board.Place{Text: original})
	if packed, ok := a.fPuzzlesData(); ok {
		return fPuzzlesWithoutAnswer(packed)
	}
	if packed, ok := a.padData(); ok {
		return padWithoutAnswer(packed)
	}
	if code, ok := a.after("SCv"); ok {
		return coachWithoutAnswer(trimCode(code))
	}
	return "", false
}

func coachWithoutAnswer(code string) (link string, ok bool) {
	version, packed, _ := strings.Cut(code, "_32_")
	_, fields, err := decode[struct{}](unpackCoach(packed))
	maps.DeleteFunc(fields, func(key string, _ json.RawMessage) bool {
		key = strings.ToLower(key)
		return strings.HasPrefix(key, "user") || strings.Contains(key, "solution")
	})
	text, ok := blankSolutions(string(jsonOf(fields)))
	if err != nil || !ok {
		return "", false
	}
	var deflated bytes.Buffer
	deflate := zlib.NewWriter(&deflated)
	_, _ = deflate.Write([]byte(text)) // into memory
	_ = deflate.Close()
	packed = strings.ToLower(coachEncoding.EncodeToString(deflated.Bytes()))
	return fmt.Sprintf("https://sudoku.coach/en/s/SCv%d_32_%s", scalar(version).number(), packed), true
}

func fPuzzlesWithoutAnswer(packed string) (link string, ok bool) {
	state, fields, err := decode[struct{ Grid [][]properties }](unpackJSON(packed, asItIs))
	if err != nil || fields["grid"] == nil {
		return "", false
	}
	for _, cell := range slices.Concat(state.Grid...) {
		if string(cell["given"]) != "true" {
			delete(cell, "value")
		}
		delete(cell, "centerPencilMarks")
		delete(cell, "cornerPencilMarks")
	}
	fields["grid"] = jsonOf(state.Grid)
	delete(fields, "solution")
	text, ok := blankSolutions(string(jsonOf(fields)))
	if !ok {
		return "", false
	}
	return padSite + "fpuzzles" + PackLZString(text), true
}

// padWithoutAnswer edits the text as it stands, since expandPadJSON knows only the short keys that are read.
func padWithoutAnswer(packed string) (link string, ok bool) {
	written := map[string]string{} // by its JSON: mending lost slashes tries several texts
	data, err := unpackJSON(packed, func(short []byte) []byte {
		expanded := expandPadJSON(short)
		written[string(expanded)] = string(short)
		return expanded
	})
	state, _, err := decode[padPuzzle](data, err)
	text, ok := blankSolutions(written[string(data)])
	for _, cell := range slices.Concat(state.Cells...) {
		isEntered := cell.Value != "" && cell.Given != nil && !*cell.Given
		ok = ok && !isEntered
	}
	if err != nil || !ok {
		return "", false
	}
	return padSite + "scl" + PackLZString(text), true
}

// blankSolutions empties each field named "solution", and each text such as a cage's "solution: 123".
// It reports false for a solution that is a list or an object.
func blankSolutions(data string) (blanked string, ok bool) {
	ok = true
	afterKey := false
	blanked = padToken().ReplaceAllStringFunc(data, func(token string) string {
		word := strings.ToLower(strings.Trim(token, `"' `))
		isKey := word == "solution" || token == "solution:"
		switch {
		case token == ":":
			return token
		case afterKey && (token == "[" || token == "{"):
			ok = false
		case afterKey && !slices.Contains([]string{",", "]", "}"}, token), !isKey && strings.HasPrefix(word, "solution:"):
			token = `""`
		}
		afterKey = isKey
		return token
	})
	return blanked, ok
}
