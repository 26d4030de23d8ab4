package api_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"sigs.k8s.io/yaml"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

// eachOperation visits the documented operations in a fixed order.
func eachOperation(server *apitest.Server, visit func(method, path string, operation *openapi3.Operation)) {
	paths := server.Contract().Spec.Paths
	for _, path := range paths.InMatchingOrder() {
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
			if operation := paths.Value(path).GetOperation(method); operation != nil {
				visit(method, path, operation)
			}
		}
	}
}

func TestRoutesAndOpenAPIAgree(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	var documented, routed []string
	eachOperation(server, func(method, path string, _ *openapi3.Operation) {
		documented = append(documented, method+" "+path)
	})
	parameter := regexp.MustCompile(`:(\w+)`)
	for _, route := range server.API.Routes() {
		isAPI := strings.HasPrefix(route.Path, "/v1/") || route.Path == "/healthz" || route.Path == "/readyz"
		if isAPI && route.Method != echo.RouteNotFound && route.Method != http.MethodHead {
			routed = append(routed, route.Method+" "+parameter.ReplaceAllString(route.Path, "{$1}"))
		}
	}
	slices.Sort(documented)
	slices.Sort(routed)
	wantEqual(t, "routes", routed, documented)
}

func TestEveryOperationHasAnIDAnExampleAndItsErrors(t *testing.T) {
	t.Parallel()
	eachOperation(apitest.Start(t), func(method, path string, operation *openapi3.Operation) {
		if operation.OperationID == "" || operation.Summary == "" {
			t.Errorf("%s %s needs an operationId and a summary", method, path)
		}
		var bodies []openapi3.Content
		if operation.RequestBody != nil {
			bodies = append(bodies, operation.RequestBody.Value.Content)
		}
		for _, response := range operation.Responses.Map() {
			bodies = append(bodies, response.Value.Content)
		}
		for _, body := range bodies {
			for name, content := range body {
				if content.Example == nil && len(content.Examples) == 0 {
					t.Errorf("%s %s has a body of %s without an example", method, path, name)
				}
			}
		}
		if strings.HasPrefix(path, "/v1/") && operation.Responses.Status(http.StatusUnauthorized) == nil {
			t.Errorf("%s %s does not list the common errors", method, path)
		}
	})
}

func TestTheServedOpenAPIIsTheFile(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var want map[string]any
	if err := yaml.UnmarshalStrict(file, &want); err != nil {
		t.Fatal(err)
	}
	got := apitest.Decode[map[string]any](apitest.Start(t).Anonymous().Get("/openapi.json"))
	wantEqual(t, "/openapi.json", got, want)
}

func TestTheContractRejectsWrongBodies(t *testing.T) {
	t.Parallel()
	contract := apitest.Start(t).Contract()
	const event = `{"seq":9,"type":"player_out","at":"2026-12-25T09:00:00Z","seat":1,"reason":"lost"}`
	if err := contract.CheckSchema("Event", []byte(event)); err != nil {
		t.Fatalf("a good event was rejected: %v", err)
	}
	for fault, edit := range map[string][2]string{
		"an unknown type":        {"player_out", "player_gone"},
		"another event's type":   {"player_out", "game_started"},
		"an undocumented field":  {`"seat"`, `"cup":[1],"seat"`},
		"another event's field":  {`"seat"`, `"dice":[1],"seat"`},
		"a missing field":        {`"seat":1,`, ""},
		"an undocumented reason": {"lost", "bored"},
		"a null reason":          {`"lost"`, "null"},
		"a local time":           {"00Z", "00+01:00"},
	} {
		if contract.CheckSchema("Event", []byte(strings.Replace(event, edit[0], edit[1], 1))) == nil {
			t.Errorf("an event with %s was accepted", fault)
		}
	}
}

func TestTheContractRejectsWrongResponses(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	game, opener, _ := duel(server, liarsDice)
	path := "/v1/games/" + game.ID
	good := opener.Get(path)
	replace := func(old, with string) func(*apitest.Response) {
		return func(r *apitest.Response) { r.Body = []byte(strings.Replace(string(r.Body), old, with, 1)) }
	}
	for fault, spoil := range map[string]func(*apitest.Response){
		"an undocumented status": func(r *apitest.Response) { r.Status = http.StatusAccepted },
		"no ETag":                func(r *apitest.Response) { r.Header.Del("ETag") },
		"another Content-Type":   func(r *apitest.Response) { r.Header.Set("Content-Type", "text/plain") },
		"a field on the view":    replace(`"round":`, `"seed":"00","round":`),
		"a field on a player":    replace(`"bot":`, `"token":"t","bot":`),
		"a null list":            replace(`"claims":[]`, `"claims":null`),
		"an unknown move":        replace(`"resign"`, `"flee"`),
	} {
		bad := &apitest.Response{Status: good.Status, Header: good.Header.Clone(), Body: good.Body}
		spoil(bad)
		if server.Contract().CheckResponse(httptest.NewRequest(http.MethodGet, path, nil), bad) == nil {
			t.Errorf("a response with %s was accepted", fault)
		}
	}
}

func TestDocsLoadNothingFromOutside(t *testing.T) {
	t.Parallel()
	browser := apitest.Start(t).Anonymous()
	page := string(browser.Get("/docs").Expect(http.StatusOK).Body)
	if !strings.Contains(page, "/openapi.json") {
		t.Error("the page does not load /openapi.json")
	}
	// Swagger UI sends the file's address to swagger.io unless this is switched off.
	if !regexp.MustCompile(`validatorUrl"?:\s*(null|"none")`).MatchString(page) {
		t.Error("the online validator is not switched off")
	}
	links := regexp.MustCompile(`(?:src|href)="([^"]*)"`).FindAllStringSubmatch(page, -1)
	if len(links) == 0 {
		t.Fatal("the page loads no script")
	}
	for _, link := range links {
		address, err := url.Parse(link[1])
		if err != nil || address.Host != "" || address.Scheme != "" {
			t.Errorf("the page loads %s", link[1])
			continue
		}
		browser.Get((&url.URL{Path: "/docs"}).ResolveReference(address).String()).Expect(http.StatusOK)
	}
}

func TestEveryRulesetOptionIsInTheOpenAPIFile(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for _, ruleset := range apitest.Decode[apitest.List[apitest.Ruleset]](server.Anonymous().Get("/v1/rulesets")).Items {
		for _, option := range ruleset.Options {
			values := []json.RawMessage{option.Default}
			for _, value := range option.Values {
				values = append(values, json.RawMessage(`"`+value+`"`))
			}
			for _, value := range values {
				if err := server.Contract().CheckSchema("Rules", []byte(`{"`+option.Name+`":`+string(value)+`}`)); err != nil {
					t.Errorf("%s: %s = %s: %v", ruleset.ID, option.Name, value, err)
				}
			}
		}
	}
}
