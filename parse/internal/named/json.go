package named

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// A bare list of lists is written alike in JSON and in any language, so it is
// loose text. JSON names itself by its objects, whose keys say what is what.

const (
	longestProbe = 64 << 10 // text that is JSON for so long is taken to be JSON
	deepestJSON  = 64
	mostHeld     = 8   // boards; an object with rules has a puzzle, an attempt and a solution
	longestLead  = 100 // before the first bracket; a long line is not searched again after each document in it
)

// jsonOpening matches up to a first bracket, past a code block's fence or a variable's name.
var jsonOpening = text.Lazy(`^\x{feff}?\s*(?:` + fence + `\w{0,10}\s*)?(?:[A-Za-z][\w ]{0,30}[=:]\s*)?([\[{])[\s\[]*(?:["{]|$)`)

// startOfJSON reports where in line an object starts, or a list that starts with one.
func startOfJSON(lines *text.Lines, line text.Line) (start int, ok bool) {
	if !strings.ContainsAny(line.Text[:min(len(line.Text), longestLead)], "[{") {
		return 0, false
	}
	at := jsonOpening().FindStringSubmatchIndex(line.Text)
	if at == nil {
		return 0, false
	}
	start = at[2]
	line.Text = line.Text[start:]
	source := &stream{lines: lines, line: line, keep: true}
	ok = opensWithObject(json.NewDecoder(source))
	for i := range source.taken {
		source.taken[i].Tried = !ok && i < len(source.taken)-1
	}
	lines.PutBack(source.taken...)
	return start, ok
}

func opensWithObject(decoder *json.Decoder) bool {
	depth, sawObject := 0, false
	for decoder.InputOffset() < longestProbe {
		token, err := decoder.Token()
		switch token {
		case json.Delim('{'):
			depth, sawObject = depth+1, true
		case json.Delim('['):
			depth++
		case json.Delim('}'), json.Delim(']'):
			depth--
		default:
			if err != nil || !sawObject {
				return false
			}
		}
		if depth == 0 || depth > deepestJSON {
			return sawObject && depth == 0
		}
	}
	return sawObject
}

// A value is a JSON value, less the boards in it that have been offered.
type value struct {
	board.Place        // with a scalar's text
	key         string // in the object that holds it
	kind        json.Delim
	items       []value
}

const (
	scalar json.Delim = 0
	list   json.Delim = '['
	object json.Delim = '{'
)

var (
	errStopped = errors.New("no more boards are wanted")
	errTooDeep = errors.New("JSON is nested too deeply")
)

type jsonReader struct {
	Input
	source  *stream
	decoder *json.Decoder
	offered int
	// held are the latest findings, which wait for the end of their object: it may yet name rules.
	held []board.Finding
}

// readJSON offers each value that has the shape of a board, in steady memory.
func readJSON(in Input, first text.Line) {
	source := &stream{lines: in.Lines, line: first}
	r := jsonReader{Input: in, source: source, decoder: json.NewDecoder(source)}
	r.decoder.UseNumber()
	_, err := r.value("", false, 0)
	switch {
	case errors.Is(err, errStopped) || !r.Offer.All(r.held):
	case err == nil:
		source.leave(r.decoder.InputOffset())
	default:
		source.abandon(in)
	}
}

// value reads the next value. Nothing in one that is aside is a board.
func (r *jsonReader) value(key string, aside bool, depth int) (value, error) {
	token, err := r.decoder.Token()
	if err != nil {
		return value{}, err
	}
	v := value{Place: board.Place{Line: r.source.line.Line}, key: key}
	v.kind, _ = token.(json.Delim)
	before := r.offered
	if v.kind != scalar {
		v.items, err = r.items(v.kind, aside, depth+1)
	} else if token != nil {
		v.Text = fmt.Sprint(token)
	}
	if err != nil || aside {
		return v, err
	}
	findings := v.boards()
	if v.kind == scalar {
		findings = r.boardsIn(v.Place)
	}
	if v.kind == scalar && key == "board" && len(v.Text) < shortestBoardText { // the key tells a small board from an id
		findings = slices.DeleteFunc(r.ReadField(v.Place), func(f board.Finding) bool { return !f.IsBoard() })
	}
	r.offered, r.held = r.offered+len(findings), append(r.held, findings...)
	if own := max(0, len(r.held)-(r.offered-before)); v.kind == object && own < len(r.held) {
		kept := v.complete(r.held[own:])
		r.offered -= len(r.held) - own - len(kept)
		r.held = r.held[:own+len(kept)]
	}
	if len(r.held) > mostHeld {
		if !r.Offer.All(r.held[:mostHeld/2]) {
			return v, errStopped
		}
		r.held = slices.Delete(r.held, 0, mostHeld/2)
	}
	return v, nil
}

// items reads the rest of a list or an object. It drops those that held boards, which keeps memory steady.
func (r *jsonReader) items(kind json.Delim, aside bool, depth int) (items []value, err error) {
	if depth > deepestJSON {
		return nil, errTooDeep
	}
	for r.decoder.More() {
		key := ""
		if kind == object {
			token, err := r.decoder.Token()
			if err != nil {
				return nil, err
			}
			key, _ = token.(string)
		}
		before := r.offered
		item, err := r.value(key, aside || namesAside(key), depth)
		if err != nil {
			return nil, err
		}
		if r.offered == before {
			items = append(items, item)
		}
	}
	_, err = r.decoder.Token()
	return items, err
}
