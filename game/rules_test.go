package game_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

func TestDefaults(t *testing.T) {
	for ruleset, want := range map[string]string{
		"mia":        `{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1}`,
		"liars-dice": `{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false}`,
		"chui-niu":   `{"lives":3,"ending":"first_out","five_of_a_kind":false,"straights":"count"}`,
		"perudo":     `{"dice":5,"palifico":true,"calza":false}`,
	} {
		defaults := settings(t, ruleset, "", 2).Rules
		equal(t, ruleset, asJSON(t, defaults), want)
		equal(t, ruleset+" is default", defaults.IsDefault(), true)
		equal(t, ruleset+" has a roll move", defaults.HasRollMove(), ruleset == "mia")
		for _, same := range []string{"null", " { } ", want} {
			equal(t, ruleset+" "+same, settings(t, ruleset, same, 2).Rules, defaults)
		}
	}
}

func TestEquivalentOptionsGiveEqualRules(t *testing.T) {
	for _, pair := range [][2]string{
		{`{"lives": 3.0}`, `{"lives": 3}`},
		{`{"lives": null}`, `{}`},
		{`{"dice": 3, "lose_dice": true}`, `{"lose_dice": true, "lives": 3, "dice": 3}`},
	} {
		equal(t, pair[0], settings(t, "liars-dice", pair[0], 2).Rules, settings(t, "liars-dice", pair[1], 2).Rules)
	}
}

func TestBadRulesAreRefusedWithWhatIsAllowed(t *testing.T) {
	for _, c := range []struct{ ruleset, options, field, detail string }{
		{"poker", ``, "ruleset", "mia, liars-dice, chui-niu or perudo"},
		{"liars-dice", `{"wildones": true}`, "rules.wildones", "dice, lives, ending, raise, opening, wild_ones or lose_dice"},
		{"liars-dice", `{"wildones": null}`, "rules.wildones", "wild_ones"},
		{"liars-dice", `{"lose_dice": true, "lives": 1}`, "rules.lives", "make it 5"},
		{"perudo", `{"lives": 3}`, "rules.lives", "dice, palifico or calza"},
		{"mia", `{"wild_ones": true}`, "rules.wild_ones", "allow_pass"},
		{"mia", `{"Lives": 3}`, "rules.Lives", "lives"},
		{"mia", `{"lives": 0}`, "rules.lives", "from 1 to 20"},
		{"mia", `{"lives": 2.5}`, "rules.lives", "whole number"},
		{"mia", `{"lives": 1e999}`, "rules.lives", "whole number"},
		{"mia", `{"lives": "3"}`, "rules.lives", "whole number"},
		{"mia", `{"lives": 3, "lives": 3}`, "rules.lives", "only once"},
		{"mia", `{"allow_pass": 1}`, "rules.allow_pass", "true or false"},
		{"mia", `{"ending": "never"}`, "rules.ending", "last_standing or first_out"},
		{"mia", `{"ending": true}`, "rules.ending", "last_standing or first_out"},
		{"mia", `[]`, "rules", "JSON object"},
		{"mia", `{"lives": 3`, "rules", "JSON object"},
		{"mia", `{} {}`, "rules", "JSON object"},
	} {
		_, err := game.ParseRules(c.ruleset, []byte(c.options))
		got := refusalIn(err)
		if got.Code != game.CodeInvalidRequest || got.Field != c.field || !strings.Contains(got.Detail, c.detail) {
			t.Errorf("%s %s: got %+v, want field %s and %q", c.ruleset, c.options, got, c.field, c.detail)
		}
	}
}

// valuesOf lists, as JSON, every value that an option's description allows.
func valuesOf(option game.Option) []string {
	var values []string
	for _, choice := range option.Values {
		values = append(values, strconv.Quote(choice))
	}
	for n := max(option.Min, 1); n <= option.Max; n++ {
		values = append(values, strconv.Itoa(n))
	}
	if values == nil {
		return []string{"false", "true"}
	}
	return values
}

func TestOptionsTakeWhatTheyDescribe(t *testing.T) {
	for _, set := range game.Rulesets() {
		for _, option := range set.Options {
			for _, value := range valuesOf(option) {
				member := fmt.Sprintf("%q:%s", option.Name, value)
				rules := settings(t, set.ID, "{"+member+"}", 2).Rules
				equal(t, set.ID+" keeps "+member, strings.Contains(asJSON(t, rules), member), true)
				equal(t, set.ID+" is default with "+member, rules.IsDefault(), value == string(option.Default))
			}
			for _, outside := range []int{option.Min - 1, option.Max + 1} {
				_, err := game.ParseRules(set.ID, fmt.Appendf(nil, "{%q: %d}", option.Name, outside))
				equal(t, "the field at fault", refusalIn(err).Field, "rules."+option.Name)
			}
		}
	}
}

func TestTheManualHasEveryOptionWithItsDefaultAndRange(t *testing.T) {
	manual, err := os.ReadFile("../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, set := range game.Rulesets() {
		_, section, _ := strings.Cut(string(manual), "\n## "+set.Name+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		for _, option := range set.Options {
			row := fmt.Sprintf("| `%s` | `%s` |", option.Name, strings.Trim(string(option.Default), `"`))
			if option.Max > 0 {
				row += fmt.Sprintf(" %d to %d", option.Min, option.Max)
			}
			if !strings.Contains(section, row) {
				t.Errorf("the section on %s has no row that begins %s", set.Name, row)
			}
		}
	}
}
