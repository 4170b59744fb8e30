package link

import (
	"encoding/json"
	"errors"
	"strings"
)

// A mender unpacks lz-string data whose runs of slashes a server or an app may have cut to one.
type mender struct {
	asJSON func([]byte) []byte
	limit  int
	// work is what may still be spent, in bits read and bytes written.
	work  int
	found [][]byte
}

// unpackJSON decodes lz-string's Base64 to what asJSON makes valid JSON of. It
// puts lost slashes back, unless that can be done with different results.
func unpackJSON(packed string, asJSON func([]byte) []byte) ([]byte, error) {
	const workPerByte = 8 // of the limit: some dozens of tries for a real puzzle
	limit := unpackLimit(packed)
	m := mender{asJSON: asJSON, limit: limit, work: workPerByte * limit}
	err := m.try(packed, 0)
	switch {
	case errors.Is(err, errSwollen):
		return nil, err
	case len(m.found) != 1:
		return nil, errCorrupt
	}
	return m.found[0], nil
}

// try unpacks the data as it is, or else with one more slash at or after from. The error is that of the first.
func (m *mender) try(packed string, from int) error {
	const (
		bitsPerCharacter = 6
		jsonCost         = 8 // a byte of JSON, against one that is only unpacked
		suspects         = 6 // decoding fails soon after a lost slash, so only the last few are tried
	)
	data, read, err := unpackLZString(packed, m.limit)
	m.work -= len(packed) + bitsPerCharacter*read + len(data)
	if err == nil {
		m.work -= jsonCost * len(data)
		data = m.asJSON(data)
		if json.Valid(data) {
			m.found = append(m.found, data)
			return nil
		}
	}
	if errors.Is(err, errSwollen) {
		return err
	}
	for range suspects {
		slash := strings.LastIndexByte(packed[:read], '/')
		if slash < from || m.work <= 0 {
			break
		}
		_ = m.try(packed[:slash]+"/"+packed[slash:], slash) // most tries fail
		read = len(strings.TrimRight(packed[:slash], "/"))
	}
	return errCorrupt
}
