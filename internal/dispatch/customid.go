package dispatch

import (
	"encoding"
	"reflect"
	"strconv"
	"strings"
)

// A CustomID is "1/action/argument/…", in at most 100 characters. Buttons
// outlive releases, so this is a public format: what version 1 means never changes.
type CustomID string

const customIDVersion = "1"

func (id CustomID) split() (action string, args []string) {
	parts := strings.Split(string(id), "/")
	if len(parts) < 2 || parts[0] != customIDVersion {
		return "", nil
	}
	return parts[1], parts[2:]
}

// An Action names the handler of a button, a menu or a modal. Its arguments are
// the exported fields of Args, in order: strings, ints, and types that marshal as
// text. An absent argument is the zero value, so fields can be added at the end.
type Action[Args any] string

// With returns the custom ID that calls a with args.
func (a Action[Args]) With(args Args) CustomID {
	parts := []string{customIDVersion, string(a)}
	for _, field := range fieldsOf(&args) {
		parts = append(parts, format(field))
	}
	return CustomID(strings.Join(parts, "/"))
}

// Read returns a custom ID's arguments, or false if it is not a well-formed one of a's.
func (a Action[Args]) Read(id string) (args Args, ok bool) {
	action, texts := CustomID(id).split()
	ok = action == string(a)
	for i, field := range fieldsOf(&args) {
		if ok && i < len(texts) && texts[i] != "" {
			ok = scan(texts[i], field)
		}
	}
	return args, ok
}

func fieldsOf[Args any](args *Args) []reflect.Value {
	return appendFields(nil, reflect.ValueOf(args).Elem())
}

// appendFields appends a struct's exported fields, with those of an embedded struct in its place.
func appendFields(fields []reflect.Value, value reflect.Value) []reflect.Value {
	for field, content := range value.Fields() {
		if field.Anonymous {
			fields = appendFields(fields, content)
		} else if field.IsExported() {
			fields = append(fields, content)
		}
	}
	return fields
}

func format(field reflect.Value) string {
	if value, ok := reflect.TypeAssert[encoding.TextMarshaler](field); ok {
		text, _ := value.MarshalText() // arguments are plain data
		return string(text)
	}
	if field.CanInt() {
		return strconv.FormatInt(field.Int(), 10)
	}
	return field.String()
}

func scan(text string, field reflect.Value) bool {
	if value, ok := reflect.TypeAssert[encoding.TextUnmarshaler](field.Addr()); ok {
		return value.UnmarshalText([]byte(text)) == nil
	}
	if field.CanInt() {
		n, err := strconv.ParseUint(text, 10, field.Type().Bits()-1)
		field.SetInt(int64(n))
		return err == nil
	}
	field.SetString(text)
	return true
}
