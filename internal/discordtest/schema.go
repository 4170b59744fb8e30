package discordtest

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

var callbackSchemas = map[int]string{
	4: "CreateMessageInteractionCallbackRequest", 5: "CreateMessageInteractionCallbackRequest",
	6: "UpdateMessageInteractionCallbackRequest", 7: "UpdateMessageInteractionCallbackRequest",
	8: "ApplicationCommandAutocompleteCallbackRequest", 9: "ModalInteractionCallbackRequest",
}

var schemaNames = slices.AppendSeq(
	[]string{"ApplicationCommandUpdateRequest", "IncomingWebhookRequestPartial", "IncomingWebhookUpdateRequestPartial", "MessageCreateRequest"},
	maps.Values(callbackSchemas))

// descriptionPath is relative to the checkout.
const descriptionPath = "../shared/data/discord/openapi.json"

// A description is the outcome of reading Discord's OpenAPI description.
type description struct {
	schemas map[string]*jsonschema.Schema
	err     error
}

var openAPI = sync.OnceValue(func() description {
	_, here, _, _ := runtime.Caller(0)
	return readDescription(filepath.Join(filepath.Dir(here), "../..", descriptionPath))
})

func readDescription(path string) description {
	schemas, err := compileSchemas(path)
	if err != nil {
		return description{err: fmt.Errorf("reading the OpenAPI description %s: %w", path, err)}
	}
	return description{schemas: schemas}
}

func compileSchemas(path string) (map[string]*jsonschema.Schema, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	compiler.AssertFormat()
	err = compiler.AddResource("openapi.json", document)
	if err != nil {
		return nil, err
	}
	schemas := map[string]*jsonschema.Schema{}
	for _, name := range schemaNames {
		schemas[name], err = compiler.Compile("openapi.json#/components/schemas/" + name)
		if err != nil {
			return nil, err
		}
	}
	return schemas, nil
}

func (d description) absent() bool { return errors.Is(d.err, fs.ErrNotExist) }

// require skips a test if the description is absent, and fails it if the description cannot be read.
func (d description) require(tb testing.TB) {
	tb.Helper()
	if d.absent() {
		tb.Skipf("bodies are not held to Discord's OpenAPI description: %s is absent", descriptionPath)
	}
	if d.err != nil {
		tb.Fatal(d.err)
	}
}

// announce is require for a test that can go on without the description: only a subtest is skipped.
func (d description) announce(tb testing.TB) {
	tb.Helper()
	if !d.absent() {
		d.require(tb)
	} else if t, ok := tb.(*testing.T); ok {
		t.Run("OpenAPI", func(t *testing.T) { d.require(t) })
	}
}

func (d description) check(name string, body []byte) error {
	switch {
	case !slices.Contains(schemaNames, name):
		return fmt.Errorf("the stand-in has no schema named %q", name)
	case d.absent():
		return nil // New has said so
	case d.err != nil:
		return d.err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return d.schemas[name].Validate(value)
}

func (s *Server) checkSchema(name string, body []byte) error {
	if s.options.Forgetful || s.options.Unchecked {
		return nil
	}
	return openAPI().check(name, body)
}
