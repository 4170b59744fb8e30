package text

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// The head of the input tells its kind. It is short, since a pipe may hold no more for now.
const leastHead, mostHead = 16, 512

// decoded returns r in UTF-8 or a legacy encoding, or why it is not text.
func decoded(r io.Reader) (io.Reader, error) {
	head := make([]byte, mostHead)
	n, err := io.ReadAtLeast(r, head, leastHead)
	head = head[:n]
	switch {
	case err == nil:
		r = io.MultiReader(bytes.NewReader(head), r)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		r = bytes.NewReader(head) // it has ended; a terminal would wait again
	default:
		return nil, err
	}
	if order, ok := utf16Order(head); ok {
		return unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(r), nil
	}
	return r, refuseBinary(head)
}

// utf16Order knows UTF-16 by its byte order mark, or by the zero in every ASCII character.
func utf16Order(head []byte) (unicode.Endianness, bool) {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostly := func(i int) bool { return zeros[i] > len(head)/4 && zeros[1-i] <= len(head)/32 }
	if bytes.HasPrefix(head, []byte("\xff\xfe")) || mostly(1) {
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, bytes.HasPrefix(head, []byte("\xfe\xff")) || mostly(0)
}

func refuseBinary(head []byte) error {
	kind := http.DetectContentType(head)
	binary := bytes.ContainsFunc(head, func(r rune) bool { return r < '\t' || r > '\r' && r < 0x1a })
	phonePhoto := len(head) >= leastHead && slices.Contains([]string{"ftypheic", "ftypheix", "ftypmif1", "ftypavif"}, string(head[4:12]))
	switch {
	case binary && (strings.HasPrefix(kind, "image/") || phonePhoto), kind == "image/png", kind == "image/jpeg":
		return &board.Fault{Cause: board.NotText, Detail: board.Picture}
	case binary, kind == "application/pdf":
		return &board.Fault{Cause: board.NotText}
	}
	return nil
}

// searchWindow keeps the search for one kind of line end from running far past the other.
const searchWindow = 256

// A lineSplitter ends lines at "\n", "\r\n" or "\r".
type lineSplitter struct {
	searched int  // of the line so far, so that a long one is searched once
	drained  bool // nothing followed the latest line
}

func (l *lineSplitter) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for l.searched < len(data) {
		window := data[l.searched:min(len(data), l.searched+searchWindow)]
		end := bytes.IndexByte(window, '\n')
		if end >= 0 {
			window = window[:end]
		}
		if cr := bytes.IndexByte(window, '\r'); cr >= 0 {
			end = cr
		}
		if end < 0 {
			l.searched += len(window)
			continue
		}
		end += l.searched
		if data[end] == '\r' && end+1 == len(data) && !atEOF {
			return 0, nil, nil // a "\n" may follow
		}
		advance = end + 1
		if bytes.HasPrefix(data[end:], []byte("\r\n")) {
			advance++
		}
		l.searched, l.drained = 0, advance == len(data)
		return advance, data[:end], nil
	}
	if atEOF && len(data) > 0 {
		l.searched = 0
		return len(data), data, nil
	}
	return 0, nil, nil
}

// decodeLine reads a line that is not UTF-8 as Windows-1252 if it needs only
// that encoding's punctuation, and otherwise as GBK. Big5 then gives the wrong
// Chinese characters, which does no harm in a title.
func decodeLine(line []byte) string {
	if utf8.Valid(line) {
		return string(line)
	}
	decoder := charmap.Windows1252.NewDecoder()
	for _, b := range line {
		if b >= utf8.RuneSelf && strings.IndexByte("\x85\x91\x92\x93\x94\x95\x96\x97\xa0\xb7\xd7", b) < 0 {
			decoder = simplifiedchinese.GBK.NewDecoder()
			break
		}
	}
	text, _ := decoder.Bytes(line) // these decoders replace what they cannot read
	return string(text)
}
