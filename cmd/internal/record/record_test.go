package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/dicecup/dicecup/game"
)

var update = flag.Bool("update", false, "write the stories in testdata again")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// saved returns a record as a server gave it out. People keep such files, so
// these are never made again: a change that fails one needs a way to read the old.
func saved(ruleset string) string { return string(must(os.ReadFile("testdata/" + ruleset + ".json"))) }

func tell(document string) (string, error) {
	checked, err := Check(strings.NewReader(document))
	if err != nil {
		return "", err
	}
	return checked.Story(), nil
}

func wrongEvent(document string) (seq int, err error) {
	_, err = tell(document)
	if wrong, ok := errors.AsType[*game.VerifyError](err); ok {
		seq = wrong.Seq
	}
	return seq, err
}

func TestSavedRecordsHoldForGood(t *testing.T) {
	for _, ruleset := range game.Rulesets() {
		story, err := tell(saved(ruleset.ID))
		if err != nil {
			t.Fatalf("%s: %v", ruleset.ID, err)
		}
		golden := "testdata/" + ruleset.ID + ".txt"
		if *update {
			if err := os.WriteFile(golden, []byte(story), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(string(must(os.ReadFile(golden))), story); diff != "" {
			t.Errorf("%s (-want +got):\n%s", golden, diff)
		}
	}
}

func treeOf(document string) (tree map[string]any) {
	if err := json.Unmarshal([]byte(document), &tree); err != nil {
		panic(err)
	}
	return tree
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	return must(unicode.UTF16(order, mark).NewEncoder().String(text))
}

func TestEveryWayToSaveTellsTheSameStory(t *testing.T) {
	original := saved("mia")
	sorted := string(must(json.MarshalIndent(treeOf(original), "", "\t")))
	windows := strings.ReplaceAll(sorted, "\n", "\r\n") + "\r\n"
	want := must(tell(original))
	for name, document := range map[string]string{
		"sorted and indented": sorted,
		"Notepad":             "\ufeff" + windows,
		"PowerShell":          utf16(unicode.LittleEndian, unicode.UseBOM, windows),
		"big-endian":          utf16(unicode.BigEndian, unicode.UseBOM, windows),
		"UTF-16 with no mark": utf16(unicode.LittleEndian, unicode.IgnoreBOM, windows),
		"escaped":             strings.NewReplacer("🎲", `\ud83c\udfb2`, "ë", `\u00eb`).Replace(original),
		"floats":              regexp.MustCompile(`(?m)\d(,?)$`).ReplaceAllStringFunc(sorted, func(s string) string { return s[:1] + ".0" + s[1:] }),
		"times with offsets":  strings.ReplaceAll(original, `Z"`, `+00:00"`),
		"newer fields":        strings.NewReplacer(`"seq"`, `"new":[{}],"seq"`, `"format"`, `"new":1,"format"`).Replace(original),
	} {
		if got, err := tell(document); err != nil || got != want || document == original {
			t.Errorf("%s: %v\n%s", name, err, cmp.Diff(want, got))
		}
	}
}

func TestUnreadableInputGetsItsCause(t *testing.T) {
	original := saved("mia")
	with := func(old, replacement string) string { return strings.Replace(original, old, replacement, 1) }
	for says, document := range map[string]string{
		"is empty":                      "\ufeff\r\n",
		"not JSON: invalid character":   "<html>",
		"on line 3":                     "{\n\n,",
		"more text after":               original + original,
		"not a JSON object":             "[" + original + "]",
		"/v1/games/ID/record":           `{"id": "a view", "version": 9}`,
		"refusal: it is not finished":   `{"status": 409, "detail": "it is not finished"}`,
		"has format 2":                  `{"events": "of another shape", "format": 2}`,
		`format is "1"`:                 with(`"format":1`, `"format":"1"`),
		`"events" is repeated`:          with(`"format":1`, `"format":1,"events":[]`),
		"id is missing":                 with(`"id"`, `"di"`),
		"players are missing":           with(`"players"`, `"people"`),
		"events are missing":            with(`"events"`, `"moves"`),
		`player 1 of the record's list`: with(`"name":"Ada",`, ``),
		"event 2: the player":           with(`"players":[{"id":"`, `"players":[{"id":"x`),
		"listed twice":                  with(`"players":[`, `"players":[`+strings.Repeat(`{"id":"x","name":"","bot":true},`, 2)),
		"neither UTF-8 nor UTF-16":      with("ë", "\xeb"),
		`event 5: unknown type "dance"`: with(`"seq":5,"type":"game_started"`, `"seq":99,"type":"dance"`),
		`event 1: the field "at"`:       with(`"at":"2`, `"at":"x`),
		`event 1: the field "SEQ" is r`: with(`"seq":1,`, `"seq":1,"SEQ":1,`),
		"event 1: it is nested":         with(`"seq":1,`, `"seq":1,"x":`+strings.Repeat("[", 99)+strings.Repeat("]", 99)+","),
		"event 1: it is larger":         with(`"seq":1,`, `"seq":1,`+strings.Repeat(" ", maxItemBytes)),
	} {
		if _, err := tell(document); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want it to say %q", err, says)
		}
	}
}

func TestEveryCutIsCalledOne(t *testing.T) {
	document := strings.TrimSpace(saved("chui-niu"))
	for _, whole := range []string{document, utf16(unicode.LittleEndian, unicode.UseBOM, document)} {
		for length := 4; length < len(whole); length += 7 {
			if _, err := tell(whole[:length]); err == nil || !strings.Contains(err.Error(), "cut off") {
				t.Fatalf("after %d bytes: %v", length, err)
			}
		}
	}
}

type endlessSpaces struct{}

func (endlessSpaces) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte(" "), len(p))), nil
}

func TestEndlessInputStopsAtTheLimit(t *testing.T) {
	_, err := Check(io.MultiReader(strings.NewReader(saved("mia")), endlessSpaces{}))
	if err == nil || !strings.Contains(err.Error(), "larger than 64 MiB") {
		t.Errorf("got %v", err)
	}
}

// eachField visits the objects inside a value, once for each of their fields.
func eachField(value any, visit func(object map[string]any, name string)) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			eachField(item, visit)
		}
	case map[string]any:
		var names []string // visit changes the map
		for name := range value {
			names = append(names, name)
		}
		for _, name := range names {
			visit(value, name)
			eachField(value[name], visit)
		}
	}
}

// spoilings returns the record with one field removed, repeated, renamed or of another type.
func spoilings(tree, object map[string]any, name string) map[string]string {
	value := object[name]
	defer func() { object[name] = value }()
	object[name] = "MARK"
	marked, field := string(must(json.Marshal(tree))), fmt.Sprintf(`%q:"MARK"`, name)
	written := string(must(json.Marshal(value)))
	spoilt := map[string]string{}
	for how, replacement := range map[string]string{
		"removed":        `"other":0`,
		"repeated":       fmt.Sprintf(`%q:%s,%[1]q:%[2]s`, name, written),
		"in upper case":  fmt.Sprintf(`%q:%s`, strings.ToUpper(name), written),
		"put in a list":  fmt.Sprintf(`%q:[%s]`, name, written),
		"made null":      fmt.Sprintf(`%q:null`, name),
		"made into text": fmt.Sprintf(`%q:%q`, name, written),
	} {
		harmless := how == "made null" && value == nil || how == "made into text" && (written[0] == '"' || name == "rematch_of")
		// Entropy is optional, so its loss shows only in the next draw.
		optional := name == "entropy" && (how == "removed" || how == "made null")
		if !harmless && !optional {
			spoilt[how] = strings.Replace(marked, field, replacement, 1)
		}
	}
	return spoilt
}

func TestASpoiltFieldFailsItsEvent(t *testing.T) {
	tried := map[string]bool{}
	for _, ruleset := range game.Rulesets() {
		tree := treeOf(saved(ruleset.ID))
		for i, event := range tree["events"].([]any) {
			eachField(event, func(object map[string]any, name string) {
				kind := fmt.Sprintf("%s.%s", event.(map[string]any)["type"], name)
				if tried[kind] {
					return
				}
				tried[kind] = true
				for how, document := range spoilings(tree, object, name) {
					if seq, err := wrongEvent(document); seq != i+1 {
						t.Errorf("%s: %s of event %d %s: %v", ruleset.ID, kind, i+1, how, err)
					}
				}
			})
		}
	}
}

func TestTheEarlierOfTwoFaultsIsNamed(t *testing.T) {
	const firstRoll = 7
	for _, malformed := range []int{3, 20, 43} {
		tree := treeOf(saved("mia"))
		events := tree["events"].([]any)
		events[firstRoll-1].(map[string]any)["dice"] = []int{6, 6}
		delete(events[malformed-1].(map[string]any), "at")
		if seq, err := wrongEvent(string(must(json.Marshal(tree)))); seq != min(firstRoll, malformed) {
			t.Errorf("with event %d malformed: %v", malformed, err)
		}
	}
}

func TestNamesCannotTouchTheTerminal(t *testing.T) {
	story := must(tell(strings.NewReplacer(
		`"Ada"`, `"A\u001b[2J\nB\u202e\u009b👩‍🔬"`, `"小明"`, `"Deleted player"`, `"Zoë"`, `"Deleted player"`,
	).Replace(saved("mia"))))
	for _, want := range []string{"  A�[2J�B��👩‍🔬 sits down.", "  Deleted player sits down.", "  Deleted player (2) sits down."} {
		if !slices.Contains(strings.Split(story, "\n"), want) {
			t.Errorf("the story lacks %q:\n%s", want, story)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, ruleset := range game.Rulesets() {
		f.Add(saved(ruleset.ID))
	}
	f.Add(utf16(unicode.LittleEndian, unicode.UseBOM, `{"format":1,"id":"x","players":[],"events":[null,{}]}`))
	f.Fuzz(func(t *testing.T, document string) {
		checked, err := Check(strings.NewReader(document))
		if err != nil {
			return
		}
		if err := game.Verify(checked.events); err != nil {
			t.Errorf("it passed, but %v", err)
		}
		for line := range strings.SplitSeq(checked.Story(), "\n") {
			if Printable(line) != line {
				t.Errorf("%q is not safe to print", line)
			}
		}
	})
}
