package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/dicecup/dicecup/game"
)

// Story tells the game round by round, in text that is safe for a terminal.
func (r *Record) Story() string {
	t := teller{record: r, names: r.distinctNames()}
	var story strings.Builder
	for _, event := range r.events {
		t.before, t.after = t.after, game.Evolve(t.after, event)
		story.WriteString(t.tell(event.Fact))
		if event.Entropy != "" {
			fmt.Fprintf(&story, " [entropy: %s]", quoted(event.Entropy))
		}
		story.WriteByte('\n')
	}
	return story.String()
}

// distinctNames numbers namesakes, such as two deleted players.
func (r *Record) distinctNames() map[string]string {
	names, bearers := map[string]string{}, map[string]int{}
	for _, event := range r.events {
		playerID, enters := entrant(event)
		if !enters || names[playerID] != "" {
			continue
		}
		name := cmp.Or(strings.TrimSpace(quoted(r.names[playerID])), "Someone")
		if bearers[name]++; bearers[name] > 1 {
			name = fmt.Sprintf("%s (%d)", name, bearers[name])
		}
		names[playerID] = name
	}
	return names
}

// teller words one event, given the game before and after it.
type teller struct {
	record        *Record
	names         map[string]string
	before, after game.State
}

func (t *teller) seat(seat int) string { return t.names[t.after.Players()[seat]] }

func (t *teller) tell(fact game.Fact) string {
	switch f := fact.(type) {
	case game.GameCreated:
		return t.opening(f)
	case game.RoundStarted:
		if f.Palifico {
			return fmt.Sprintf("\nRound %d, palifico: %s opens.", f.Round, t.seat(f.Seat))
		}
		return fmt.Sprintf("\nRound %d: %s opens.", f.Round, t.seat(f.Seat))
	case game.GameFinished:
		return t.ending(f)
	}
	return "  " + t.step(fact) + "."
}

func (t *teller) step(fact game.Fact) string {
	switch f := fact.(type) {
	case game.PlayerJoined:
		return t.names[f.PlayerID] + " sits down"
	case game.PlayerLeft:
		return t.names[f.PlayerID] + " leaves"
	case game.PlayerInvited:
		return t.names[f.PlayerID] + " is invited"
	case game.InvitationDeclined:
		return t.names[f.PlayerID] + " declines"
	case game.GameStarted:
		return "The game starts with " + counted(len(t.after.Players()), "player", "players")
	case game.DiceRolled:
		return t.seat(f.Seat) + " " + t.roll(f)
	case game.Claimed:
		return t.seat(f.Seat) + " " + claim(game.Claim(f))
	case game.Challenged:
		return t.seat(f.Seat) + " challenges"
	case game.GaveUp:
		return t.seat(f.Seat) + " gives up"
	case game.CalledExact:
		return t.seat(f.Seat) + " calls the bid exact"
	case game.Showdown:
		return verdict(f) + ". " + t.cost(f)
	case game.PlayerOut:
		how := map[game.OutReason]string{game.OutResigned: "resigns and ", game.OutTimedOut: "runs out of time and "}
		return t.seat(f.Seat) + " " + how[f.Reason] + "is out"
	}
	return "Then comes " + game.Event{Fact: fact}.Type()
}

func (t *teller) opening(f game.GameCreated) string {
	rules, rulesets := f.Settings.Rules, game.Rulesets()
	ruleset := rulesets[slices.IndexFunc(rulesets, func(r game.Ruleset) bool { return r.ID == rules.Ruleset() })]
	return fmt.Sprintf("%s, game %s\n%s\nCommitment: %s\n\nThe table opens on %s.",
		ruleset.Name, quoted(t.record.id), houseRules(ruleset, rules), f.Commitment,
		t.after.CreatedAt().Format("2 January 2006 at 15:04 UTC"))
}

func houseRules(ruleset game.Ruleset, rules game.Rules) string {
	encoded, _ := rules.MarshalJSON() // it never fails, and gives an object
	var values map[string]json.RawMessage
	_ = json.Unmarshal(encoded, &values)
	var changed []string
	for _, option := range ruleset.Options {
		if value := string(values[option.Name]); value != string(option.Default) {
			changed = append(changed, option.Name+" = "+strings.Trim(value, `"`))
		}
	}
	return "House rules: " + cmp.Or(strings.Join(changed, ", "), "none")
}

func (t *teller) roll(f game.DiceRolled) string {
	words := "rolls " + faces(f.Dice)
	if t.after.Settings().Rules.HasRollMove() {
		words = "rolls " + miaValue(10*slices.Max(f.Dice)+slices.Min(f.Dice))
	}
	if !f.Looked {
		words += " without looking"
	}
	if f.Rerolls > 0 {
		words += ", after throwing away " + counted(f.Rerolls, "straight", "straights")
	}
	return words
}

func claim(c game.Claim) string {
	switch c.How {
	case game.HowLooked:
		return "announces " + miaValue(c.Value)
	case game.HowBlind:
		return "announces " + miaValue(c.Value) + " blind"
	case game.HowPassed:
		return "passes the cup on as " + miaValue(c.Value)
	}
	return "bids " + bid(c)
}

func verdict(f game.Showdown) string {
	if f.Held == nil {
		return "The cup stays down"
	}
	truth := "false"
	if *f.Held {
		truth = "true"
	}
	if f.Value != nil {
		return fmt.Sprintf("The cup holds %s, so the claim was %s", miaValue(*f.Value), truth)
	}
	if f.Kind == game.ShowdownExact {
		if truth = "exact"; *f.Total != f.Claim.Count {
			truth = "not exact"
		}
	}
	return fmt.Sprintf("The count comes to %s, so the bid was %s", number(*f.Total), truth)
}

func (t *teller) cost(f game.Showdown) string {
	var sentences []string
	for _, change := range f.Changes {
		before, after := t.before.View("").Seats[change.Seat], t.after.View("").Seats[change.Seat]
		verb, one, several := "loses", "life", "lives"
		if change.Delta > 0 {
			verb = "wins back"
		}
		if livesAreDice(before) && livesAreDice(after) {
			one, several = "die", "dice"
		}
		sentences = append(sentences, fmt.Sprintf("%s %s %s and has %s left",
			t.seat(change.Seat), verb, counted(max(change.Delta, -change.Delta), one, several), number(after.Lives)))
	}
	return cmp.Or(strings.Join(sentences, ". "), "Nobody wins or loses anything")
}

func livesAreDice(seat game.Seat) bool { return seat.DiceCount != nil && *seat.DiceCount == seat.Lives }

func (t *teller) ending(f game.GameFinished) string {
	byPlace := make([][]string, len(f.Places)+1)
	for seat, place := range f.Places {
		byPlace[place] = append(byPlace[place], t.seat(seat))
	}
	lines := []string{"", "The game is over."}
	for place, names := range byPlace {
		if names != nil {
			lines = append(lines, fmt.Sprintf("  %d. %s", place, listed(names)))
		}
	}
	return strings.Join(append(lines, "", "Seed: "+f.Seed, fmt.Sprintf(
		"The record holds: the seed fits the commitment, and all %d events follow from it and the rules.", len(t.record.events))), "\n")
}
