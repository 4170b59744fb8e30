package link

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// An unpacker decodes lz-string data, in which a server or an app may have cut runs of slashes to one.
type unpacker struct {
	asJSON func([]byte) []byte
	limit  int
	// work is what may still be spent, in bits read and bytes written.
	work int
}

// An attempt is one spelling of the data, and how far it decodes.
type attempt struct {
	packed string
	read   int
	json   []byte // nil unless it is whole and valid
	err    error
}

func asItIs(data []byte) []byte { return data }

// unpackJSON decodes lz-string's Base64 to what asJSON makes valid JSON of. It puts
// back as few slashes as will do, unless that can be done with different results.
func unpackJSON(packed string, asJSON func([]byte) []byte) ([]byte, error) {
	const (
		workPerByte = 8 // of the limit: some dozens of attempts for a real puzzle
		pursued     = 2 // of the attempts that get furthest
	)
	u := unpacker{asJSON: asJSON, limit: unpackLimit(packed)}
	u.work = workPerByte * u.limit
	attempts := []attempt{u.try(packed)}
	if errors.Is(attempts[0].err, errSwollen) {
		return nil, errSwollen
	}
	for len(attempts) > 0 {
		var found [][]byte
		for _, a := range attempts {
			if a.json != nil {
				found = append(found, a.json)
			}
		}
		found = slices.CompactFunc(found, bytes.Equal)
		if len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			break
		}
		slices.SortStableFunc(attempts, func(a, b attempt) int { return b.read - a.read })
		attempts = u.withOneMoreSlash(attempts[:min(pursued, len(attempts))])
	}
	return nil, errCorrupt
}

// withOneMoreSlash doubles each of the last few slashes that were read: decoding fails soon after a lost one.
func (u *unpacker) withOneMoreSlash(failed []attempt) (next []attempt) {
	const suspects = 4
	for _, a := range failed {
		before := a.packed[:a.read]
		for range suspects {
			slash := strings.LastIndexByte(before, '/')
			if slash < 0 || u.work <= 0 {
				break
			}
			mended := u.try(a.packed[:slash] + "/" + a.packed[slash:])
			getsFurther := mended.read > a.read+1
			if getsFurther || mended.json != nil {
				next = append(next, mended)
			}
			before = strings.TrimRight(before[:slash], "/")
		}
	}
	return next
}

func (u *unpacker) try(packed string) attempt {
	const (
		bitsPerCharacter = 6
		jsonCost         = 8 // of a byte that is parsed, against one that is only unpacked
	)
	data, read, err := unpackLZString(packed, u.limit)
	u.work -= len(packed) + bitsPerCharacter*read + len(data)
	a := attempt{packed: packed, read: read, err: err}
	if err == nil {
		u.work -= jsonCost * len(data)
		data = u.asJSON(data)
		if json.Valid(data) {
			a.json = data
		}
	}
	return a
}
