package game_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

func TestValidateNamesTheFieldAtFault(t *testing.T) {
	for body, field := range map[string]string{
		`{}`:                                     "type",
		`{"type":"bid","face":3}`:                "count",
		`{"type":"bid","count":-1,"face":3}`:     "count",
		`{"type":"bid","count":2}`:               "face",
		`{"type":"bid","count":2,"face":7}`:      "face",
		`{"type":"bid","value":21}`:              "value",
		`{"type":"bid","count":999,"face":6}`:    "",
		`{"type":"announce"}`:                    "value",
		`{"type":"announce","value":17}`:         "value",
		`{"type":"announce_blind","value":60}`:   "value",
		`{"type":"pass","value":121}`:            "value",
		`{"type":"pass","value":-21}`:            "value",
		`{"type":"pass","value":12}`:             "",
		`{"type":"pass","value":21,"zhai":true}`: "zhai",
		`{"type":"challenge","count":2}`:         "count",
		`{"type":"exact","face":2}`:              "face",
		`{"type":"roll","value":21}`:             "value",
		`{"type":"resign"}`:                      "",
	} {
		var move game.Move
		if err := json.Unmarshal([]byte(body), &move); err != nil {
			t.Fatal(err)
		}
		equal(t, body, refusalIn(move.Validate()).Field, field)
	}
	equal(t, "the reason for an unknown type", refusalIn(game.Move{Type: "liar"}.Validate()).Detail,
		"type must be announce, announce_blind, pass, roll, challenge, give_up, bid, exact or resign")
}

func TestEntropyIsCheckedBeforeItIsRecorded(t *testing.T) {
	equal(t, "empty entropy", refusalIn(game.ValidateEntropy("")).Field, "entropy")
	for entropy, field := range map[string]string{
		"x": "", strings.Repeat("骰", 64): "", `<"a b">`: "",
		strings.Repeat("x", 65): "entropy", "a\nb": "entropy", "\x00": "entropy", "\u0085": "entropy", "\xff": "entropy",
	} {
		g := newTable(t, settings(t, "mia", "", 2), game.Seed{})
		equal(t, entropy, refusalIn(g.try(game.TimeOut{}, entropy)).Field, field)
	}
}
