package record

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

func manualBlock(t *testing.T, language string) string {
	t.Helper()
	manual := string(must(os.ReadFile("../../../docs/fairness.md")))
	match := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(manual)
	if match == nil {
		t.Fatalf("docs/fairness.md has no block of %s", language)
	}
	return match[1]
}

func runChecker(t *testing.T, document string) (output string, err error) {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("the checker in docs/fairness.md needs python3")
	}
	path := filepath.Join(t.TempDir(), "record.json")
	if err := os.WriteFile(path, []byte(document), 0o600); err != nil {
		t.Fatal(err)
	}
	printed, err := exec.CommandContext(t.Context(), "python3", "-I", "-c", manualBlock(t, "python"), path).CombinedOutput()
	return string(printed), err
}

func TestTheManualsCheckerPassesRealRecords(t *testing.T) {
	t.Parallel()
	if lines := strings.Count(manualBlock(t, "python"), "\n"); lines != 10 {
		t.Errorf("the checker has %d lines, and the manual says ten", lines)
	}
	if !strings.Contains(saved("chui-niu"), `"rerolls"`) {
		t.Error("no record has a reroll")
	}
	for _, ruleset := range game.Rulesets() {
		if output, err := runChecker(t, saved(ruleset.ID)); err != nil {
			t.Errorf("%s: %v\n%s", ruleset.ID, err, output)
		}
	}
}

// secondRoll returns the two dice after the opener's in a Mia game whose only entropy so far is the host's.
func secondRoll(events []map[string]any) (dice []uint64) {
	seed := must(hex.DecodeString(events[len(events)-1]["seed"].(string)))
	pool := sha256.Sum256(append(make([]byte, sha256.Size), events[0]["entropy"].(string)...))
	for _, k := range []uint64{3, 4} {
		mac := hmac.New(sha256.New, seed)
		mac.Write(binary.BigEndian.AppendUint64(pool[:], k))
		dice = append(dice, binary.BigEndian.Uint64(mac.Sum(nil))%6+1)
	}
	return dice
}

func TestTheManualsCheckerFailsForgeries(t *testing.T) {
	t.Parallel()
	for name, forgery := range map[string]struct {
		forge func(events []map[string]any)
		says  string
	}{
		"commitment": {func(events []map[string]any) { events[0]["commitment"] = strings.Repeat("0", 64) }, "wrong seed"},
		"opener":     {func(events []map[string]any) { events[5]["seat"] = 2 }, "wrong opener"},
		"die":        {func(events []map[string]any) { events[6]["dice"] = []int{6, 6} }, "wrong dice in event 7"},
		"entropy":    {func(events []map[string]any) { delete(events[8], "entropy") }, "wrong dice in event 12"},
		"second try": {func(events []map[string]any) { events[6]["dice"], events[6]["rerolls"] = secondRoll(events), 1 }, "wrong dice in event 7"},
	} {
		tree := treeOf(saved("mia"))
		var events []map[string]any
		for _, event := range tree["events"].([]any) {
			events = append(events, event.(map[string]any))
		}
		forgery.forge(events)
		document := string(must(json.Marshal(tree)))
		if output, err := runChecker(t, document); err == nil || !strings.HasSuffix(output, "AssertionError: "+forgery.says+"\n") {
			t.Errorf("a forged %s: %v\n%s", name, err, output)
		}
		if seq, err := wrongEvent(document); seq == 0 {
			t.Errorf("Check on a forged %s: %v", name, err)
		}
	}
}

func TestTheManualQuotesARealStory(t *testing.T) {
	story := must(tell(saved("mia")))
	for passage := range strings.SplitSeq(manualBlock(t, "text"), "…\n") {
		if !strings.Contains(story, passage) {
			t.Errorf("the story of testdata/mia.json lacks:\n%s", passage)
		}
	}
}
