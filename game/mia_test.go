package game_test

import (
	"fmt"
	"testing"
)

func TestMia(t *testing.T) {
	runScripts(t, "mia", []script{
		{"the opener sees the cup and may announce any value", 3, "", `
			cups 35; sees 35 - -; lives 6 6 6; dice - - -
			moves announce[31 32 41 42 43 51 52 53 54 61 62 63 64 65 11 22 33 44 55 66 21] resign
			0 announce 31; turn 1; sees 35 - -`},
		{"the opener can do nothing but announce", 2, "", `
			0 challenge ? you open this round; 0 roll ? you may announce or resign
			0 announce_blind 43 ! illegal_move; 0 give_up ! illegal_move; turn 0`},
		{"swapped digits are the same value", 2, "", `
			0 announce 45; claims [{"seat":0,"value":54,"how":"looked"}]
			1 announce_blind 45 ? claim at least 61; 1 announce_blind 12; moves challenge give_up resign`},
		{"a claim below Mia may be challenged or trusted", 2, "", `
			0 announce 44; moves challenge roll announce_blind[55 66 21] resign
			1 announce 55 ? not rolled yet; 1 give_up ? only a claim of Mia; 1 pass 44 ? not a move in this game`},
		{"after roll it is too late to challenge", 2, "", `
			0 announce 55; 1 roll; cups 14; turn 1; sees - 14; moves announce[66 21] resign
			1 challenge ? when you rolled; 1 roll ! illegal_move; 1 announce_blind 66 ! illegal_move
			1 announce 55 ? claim at least 66: the last claim was 55; 1 announce 66; turn 0`},
		{"nobody sees a blind roll", 2, "", `
			0 announce 43; 1 announce_blind 51; sees - -
			claims [{"seat":0,"value":43,"how":"looked"},{"seat":1,"value":51,"how":"blind"}]
			cups 15; 0 challenge; lives 5 6`},
		{"65 loses to 11", 2, "", `cups 65; 0 announce 11; 1 challenge; lives 5 6`},
		{"66 loses to 21", 2, "", `cups 66; 0 announce 21; 1 challenge; lives 5 6`},
		{"22 is not Mia", 2, "", `
			cups 22; 0 announce 22; 1 give_up ! illegal_move; 1 challenge; lives 6 5
			cups 22; 0 announce 21; 1 challenge; lives 5 5`},
		{"Mia is challenged or given up to", 2, `{"allow_pass": true}`, `
			0 announce 21; moves challenge give_up resign
			1 roll ? nothing beats Mia; 1 announce_blind 21 ! illegal_move; 1 pass 21 ! illegal_move`},
		{"a caught liar loses a life and the challenger opens", 3, "", `
			cups 43; 0 announce 51; 1 challenge; lives 5 6 6; turn 1; round 2; claims []`},
		{"a true claim costs the challenger a life and the next seat opens", 3, "", `
			cups 43; 0 announce 43; 1 challenge; lives 6 5 6; turn 2`},
		{"a claim below the dice holds", 3, "", `cups 66; 0 announce 31; 1 challenge; lives 6 5 6`},
		{"a hidden Mia under a lower claim costs one life", 2, "", `cups 12; 0 announce 66; 1 challenge; lives 6 5`},
		{"challenging a true Mia costs two lives", 3, "", `cups 12; 0 announce 21; 1 challenge; lives 6 4 6; turn 2`},
		{"lives stop at 0", 3, `{"lives": 1}`, `
			cups 21; 0 announce 21; 1 challenge; lives 1 0 1; changes [{"seat":1,"delta":-1}]
			out - lost -; status active; turn 2`},
		{"giving up costs one life and the next seat opens", 3, "", `cups 31; 0 announce 21; 1 give_up; lives 6 5 6; turn 2`},
		{"only the latest claimant answers for the cup", 3, "", `
			cups 31; 0 announce 65; 1 roll; cups 33; 1 announce 22; 2 challenge; lives 6 6 5; turn 0`},
		{"moves of other games are illegal", 2, "", `0 bid 2x3 ? not a move in this game of Mia; 0 exact ! illegal_move`},
		{"a value that no dice show is invalid", 2, "", `0 announce 17 ! invalid_request`},
	})
}

func TestMiaOptions(t *testing.T) {
	runScripts(t, "mia", []script{
		{"a pass hands on the same dice and takes over the claim", 3, `{"allow_pass": true}`, `
			cups 43; 0 announce 66; moves challenge roll announce_blind[21] pass[66 21] resign
			1 pass 55 ? claim at least 66; 1 pass 66; sees 43 - -
			claims [{"seat":0,"value":66,"how":"looked"},{"seat":1,"value":66,"how":"passed"}]
			2 challenge; lives 6 5 6; turn 2`},
		{"the roller cannot pass", 2, `{"allow_pass": true}`, `
			0 announce 43; 1 pass 51; 0 pass 51 ? rolled yourself
			0 announce_blind 52; 1 pass 52; 0 pass 52 ? rolled yourself
			0 roll; 0 pass 53 ! illegal_move`},
		{"an earlier roller may pass another's dice", 2, `{"allow_pass": true}`, `
			0 announce 43; 1 announce_blind 51; 0 pass 51; turn 1`},
		{"little Mia ranks under Mia and is otherwise ordinary", 2, `{"little_mia": true}`, `
			moves announce[32 41 42 43 51 52 53 54 61 62 63 64 65 11 22 33 44 55 66 31 21] resign
			cups 13; 0 announce 31; moves challenge roll announce_blind[21] resign; 1 challenge; lives 6 5
			cups 66; 0 announce 31; 1 challenge; lives 5 5`},
		{"a false Mia may cost two lives, and other lies one", 2, `{"false_mia_penalty": 2}`, `
			cups 31; 0 announce 21; 1 challenge; lives 4 6
			cups 31; 1 announce 66; 0 challenge; lives 4 5`},
	})
}

func TestMiaJudgesEveryRollAgainstEveryClaim(t *testing.T) {
	// Worked out from the dice, so that it shares no table with the engine.
	strength := func(a, b int) int {
		switch {
		case a+b == 3:
			return 1000
		case a == b:
			return 100 + a
		}
		return 10*max(a, b) + min(a, b)
	}
	for roll := range 36 {
		for claim := range 36 {
			a, b, c, d := roll/6+1, roll%6+1, claim/6+1, claim%6+1
			want := "6 5"
			if strength(a, b) < strength(c, d) {
				want = "5 6"
			} else if c+d == 3 {
				want = "6 4"
			}
			g := openedBySeatZero(t, settings(t, "mia", "", 2))
			g.run(fmt.Sprintf("cups %d%d; 0 announce %d%d; 1 challenge", a, b, c, d))
			equal(t, fmt.Sprintf("lives when %d%d is claimed as %d%d", a, b, c, d), g.observe("lives"), want)
		}
	}
}

func TestRollDoesNotRestartTheClock(t *testing.T) {
	g := openedBySeatZero(t, settings(t, "mia", "", 2))
	equal(t, "the opener has rolled", g.turn().Rolled, true)

	g.run("0 announce 43")
	handed, claim := g.turn(), g.events[len(g.events)-1]
	equal(t, "rolled when handed the cup", handed.Rolled, false)
	equal(t, "the clock's event", handed.Seq, claim.Seq)
	equal(t, "the clock's start", handed.Since, claim.At)

	g.run("1 roll")
	handed.Rolled = true
	equal(t, "the turn after rolling", g.turn(), handed)
}
