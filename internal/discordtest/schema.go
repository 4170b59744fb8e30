package discordtest

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

var callbackSchemas = map[int]string{
	4: "CreateMessageInteractionCallbackRequest", 5: "CreateMessageInteractionCallbackRequest",
	6: "UpdateMessageInteractionCallbackRequest", 7: "UpdateMessageInteractionCallbackRequest",
	8: "ApplicationCommandAutocompleteCallbackRequest", 9: "ModalInteractionCallbackRequest",
}

// schemas holds Discord's OpenAPI description, or nothing if it is not beside the checkout.
var schemas = sync.OnceValue(func() map[string]*jsonschema.Schema {
	_, here, _, _ := runtime.Caller(0)
	text, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../../shared/data/discord/openapi.json"))
	if err != nil {
		return nil
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	compiler.AssertFormat()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err == nil {
		err = compiler.AddResource("openapi.json", document)
	}
	if err != nil {
		panic(err)
	}
	names := []string{"ApplicationCommandUpdateRequest", "IncomingWebhookRequestPartial", "IncomingWebhookUpdateRequestPartial"}
	for _, name := range callbackSchemas {
		names = append(names, name)
	}
	compiled := map[string]*jsonschema.Schema{}
	for _, name := range names {
		compiled[name] = compiler.MustCompile("openapi.json#/components/schemas/" + name)
	}
	return compiled
})

func checkSchema(name string, body []byte) error {
	if schemas() == nil {
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return schemas()[name].Validate(value)
}

func (s *Server) checkSchema(name string, body []byte) error {
	if s.options.Forgetful {
		return nil
	}
	return checkSchema(name, body)
}
