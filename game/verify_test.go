package game_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

// firstWrong is the seq that Verify blames, or 0 if the history holds.
func firstWrong(tb testing.TB, events []game.Event) int {
	err := game.Verify(events)
	if wrong, ok := errors.AsType[*game.VerifyError](err); ok {
		return wrong.Seq
	}
	if err != nil {
		tb.Fatalf("%v is not a VerifyError", err)
	}
	return 0
}

func renumbered(events []game.Event) []game.Event {
	events = slices.Clone(events)
	for i := range events {
		events[i].Seq = i + 1
	}
	return events
}

func TestVerifyFindsDroppedRepeatedAndSwappedEvents(t *testing.T) {
	eachRandomGame(t, 96, func(g *table, random *rand.Rand) {
		g.playOut(random, nil)
		last := len(g.events) - 1
		for _, i := range []int{0, 1, 2, random.IntN(last), random.IntN(last), last - 1} {
			dropped := slices.Delete(slices.Clone(g.events), i, i+1)
			equal(g.t, "a dropped event", firstWrong(g.t, dropped), i+1)

			repeated := slices.Insert(slices.Clone(g.events), i, g.events[i])
			equal(g.t, "a repeated event", firstWrong(g.t, repeated), i+2)

			swapped := slices.Clone(g.events)
			swapped[i], swapped[i+1] = swapped[i+1], swapped[i]
			equal(g.t, "swapped events", firstWrong(g.t, swapped), i+1)

			// Numbering them anew does not hide it, once play has begun.
			if replay(game.State{}, g.events[:i]).Status() == game.StatusActive {
				for _, events := range [][]game.Event{repeated, swapped} {
					equal(g.t, "renumbered at "+g.events[i].Type(), firstWrong(g.t, renumbered(events)) > i, true)
				}
			}
			equal(g.t, "a history cut short", firstWrong(g.t, g.events[:i]), i+1)
		}
		equal(g.t, "an event after the end", firstWrong(g.t, renumbered(append(g.events, g.events[last]))), last+2)
	})
}

// Every digit and flag of a roll or an outcome is changed in turn.
func TestVerifyFindsAnyChangedDieOrOutcome(t *testing.T) {
	token := regexp.MustCompile(`\d|true|false`)
	others := strings.NewReplacer("true", "false", "false", "true",
		"0", "1", "1", "2", "2", "3", "3", "4", "4", "5", "5", "6", "6", "1", "7", "8", "8", "9", "9", "1")
	for _, p := range playthroughs {
		events := p.play(t).events
		for i, event := range events {
			text := asJSON(t, event)
			from := strings.Index(text, `Z"`)
			switch f := event.Fact.(type) {
			case game.DiceRolled:
				from = strings.Index(text, `"dice":`)
			case game.PlayerOut:
				if f.Reason == game.OutResigned {
					continue // Another seat might have.
				}
			case game.RoundStarted, game.Showdown, game.GameFinished:
			default:
				continue
			}
			for _, at := range token.FindAllStringIndex(text[from:], -1) {
				start, end := from+at[0], from+at[1]
				changed := text[:start] + others.Replace(text[start:end]) + text[end:]
				equal(t, changed, firstWrong(t, withEvent(t, events, i, changed)), event.Seq)
			}
		}
	}
}

func withEvent(t *testing.T, events []game.Event, index int, text string) []game.Event {
	t.Helper()
	events = slices.Clone(events)
	if err := json.Unmarshal([]byte(text), &events[index]); err != nil {
		t.Fatal(err)
	}
	return events
}

func TestVerifySaysWhatIsWrong(t *testing.T) {
	g := openedBySeatZero(t, settings(t, "mia", "", 2))
	g.run("0 announce 43; 1 announce_blind 51; 0 roll; 0 announce 21; 1 give_up; timeout")
	for _, c := range []struct {
		seq            int
		old, new, want string
	}{
		{1, `"commitment":"`, `"commitment":"0`, "event 17: the seed's SHA-256 is not the commitment"},
		{1, `"lives":6`, `"lives":1`, `event 14: it is "round_started", but the rules give "player_out"`},
		{1, `"seat_count":2`, `"seat_count":99`, "event 1: the rules refuse this: seat_count"},
		{3, `"p1"`, `"p0"`, "event 3: this player is already seated"},
		{4, `"at"`, `"entropy":"x","at"`, `event 4: game_started has entropy "x", but the seed and the rules give none`},
		{7, `"seat":0`, `"seat":1`, "event 7: the rules refuse this: wait for your turn"},
		{7, `"seat":0`, `"seat":-1`, `event 7: nothing that a player could do leads to this "claimed"`},
		{7, `43`, `34`, "event 7: claimed has value 34, but the seed and the rules give 43"},
		{7, `"at"`, `"entropy":"x","at"`, "event 8: dice_rolled has dice"},
		{8, `"seat":1`, `"seat":0`, "event 8: the rules refuse this: wait for your turn"},
		{9, `51`, `42`, "event 9: the rules refuse this: claim at least 51"},
		{9, `"blind"`, `"looked"`, `event 9: claimed has how "looked"`},
		{16, `"timed_out"`, `"lost"`, "event 16: nothing that a player could do"},
		{17, `"seed":"`, `"seed":"z`, "event 17: the seed is not 64 hex digits"},
	} {
		changed := strings.Replace(asJSON(t, g.events[c.seq-1]), c.old, c.new, 1)
		if err := game.Verify(withEvent(t, g.events, c.seq-1, changed)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s:\n got %v\nwant %s", changed, err, c.want)
		}
	}
}

func TestVerifyFindsAChangedLastClaim(t *testing.T) {
	g := openedBySeatZero(t, settings(t, "liars-dice", "", 2))
	g.run("0 bid 3x2; 1 challenge")
	g.events[7].Fact = game.Claimed{Seat: 0, Count: 3, Face: 5}
	equal(t, "the showdown that no longer fits", firstWrong(t, g.events), 10)
}

func FuzzVerify(f *testing.F) {
	for _, p := range playthroughs {
		f.Add(asJSON(f, p.play(f).events))
	}
	f.Add(`[null]`)
	f.Fuzz(func(t *testing.T, text string) {
		var events []game.Event
		if json.Unmarshal([]byte(text), &events) == nil && firstWrong(t, events) == 0 {
			equal(t, "the status of a verified game", replay(game.State{}, events).Status(), game.StatusFinished)
		}
	})
}
