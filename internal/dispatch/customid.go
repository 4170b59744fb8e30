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

const customIDVersion, maxCustomID = "1", 100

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
	id := append(make([]byte, 0, maxCustomID), customIDVersion+"/"+a...)
	for _, field := range fieldsOf(&args) {
		id = append(append(id, '/'), format(field)...)
	}
	return CustomID(id)
}

// Read returns a custom ID's arguments, or false if it is not a well-formed one of a's.
func (a Action[Args]) Read(id string) (args Args, ok bool) {
	action, texts := CustomID(id).split()
	if action != string(a) {
		return args, false
	}
	return argsOf[Args](texts)
}

func argsOf[Args any](texts []string) (args Args, ok bool) {
	ok = true
	for i, field := range fieldsOf(&args) {
		if ok && i < len(texts) && texts[i] != "" {
			ok = scan(texts[i], field)
		}
	}
	return args, ok
}

func fieldsOf[Args any](args *Args) []reflect.Value {
	const usual = 8
	return appendFields(make([]reflect.Value, 0, usual), reflect.ValueOf(args).Elem())
}

// appendFields appends a struct's exported fields, with those of an embedded struct in its place.
func appendFields(fields []reflect.Value, value reflect.Value) []reflect.Value {
	for i := range value.NumField() {
		switch field := value.Field(i); {
		case field.Kind() == reflect.Struct && value.Type().Field(i).Anonymous:
			fields = appendFields(fields, field)
		case field.CanSet(): // it is exported
			fields = append(fields, field)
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
