package game_test

import "testing"

func TestLiarsDice(t *testing.T) {
	runScripts(t, "liars-dice", []script{
		{"everyone sees five dice of their own", 2, "", `cups 51423 66221; sees 51423 66221; dice 5 5; lives 1 1`},
		{"the opener bids at least the number of players", 3, "", `
			moves 3-15x1 3-15x2 3-15x3 3-15x4 3-15x5 3-15x6 resign
			0 challenge ? nobody has bid yet; 0 bid 2x6 ? bid at least three 6s; 0 bid 15x1`},
		{"three 3s may follow two 5s", 2, "", `
			0 bid 2x5; 1 bid 3x3; claims [{"seat":0,"count":2,"face":5},{"seat":1,"count":3,"face":3}]`},
		{"a refused bid leaves the turn where it was", 2, "", `
			0 bid 3x2; 1 bid 3x6 ? bid at least four 6s: the last bid was three 2s; turn 1
			moves 4-10x1 4-10x2 4-10x3 4-10x4 4-10x5 4-10x6 challenge resign`},
		{"impossible bids", 2, "", `
			0 bid 0x3 ! invalid_request; 0 bid 2x7 ! invalid_request
			0 bid 11x3 ? at most ten 3s; 0 bid 999x3 ! illegal_move`},
		{"after the highest bid only challenge is left", 2, "", `0 bid 10x2; moves challenge resign; 1 bid 11x2 ? no bid is higher`},
		{"an exact count holds", 2, "", `
			cups 44235 41236; 0 bid 3x4; 1 challenge; total 3; lives 1 0; status finished; places 1 2`},
		{"a higher total holds", 2, "", `cups 44435 41236; 0 bid 2x4; 1 challenge; total 4; lives 1 0`},
		{"ones are not wild", 2, "", `cups 44111 41236; 0 bid 4x4; 1 challenge; total 3; lives 0 1; places 2 1`},
		{"one challenge ends the game, and its winner loses nothing", 3, "", `
			cups 11111 11111 11111; 0 bid 3x2; 1 challenge; lives 0 1 1; status finished; places 3 1 1`},
		{"only the next seat may answer", 3, "", `
			0 bid 3x2; 2 challenge ! not_your_turn; 0 challenge ! not_your_turn; 2 bid 4x2 ! not_your_turn`},
		{"moves of other games are illegal", 3, "", `
			0 bid 3x2 zhai ? leave zhai out; 0 announce 43 ? not a move in this game of Liar's Dice: you may bid or resign
			0 bid 3x2; 1 exact ? not a move in this game; 1 roll ! illegal_move; 1 give_up ! illegal_move`},
	})
}

func TestLiarsDiceOptions(t *testing.T) {
	runScripts(t, "liars-dice", []script{
		{"the loser opens the next round, with all their dice", 3, `{"dice": 2, "lives": 3}`, `
			cups 22 23 45; 0 bid 3x2; 1 challenge; lives 3 2 3; dice 2 2 2; turn 1
			cups 22 23 45; 1 bid 4x2; 2 challenge; lives 3 1 3; turn 1`},
		{"raising the face", 2, `{"raise": "count_or_face"}`, `
			0 bid 3x4; moves 4-10x1 4-10x2 4-10x3 4-10x4 3-10x5 3-10x6 challenge resign
			1 bid 10x5; moves 10-10x6 challenge resign; 0 bid 10x4 ? 4s cannot be bid`},
		{"wild ones rank above sixes", 2, `{"raise": "count_or_face", "wild_ones": true}`, `
			0 bid 3x6; moves 3-10x1 4-10x2 4-10x3 4-10x4 4-10x5 4-10x6 challenge resign
			1 bid 3x1; 0 bid 3x6 ! illegal_move`},
		{"wild ones count for every face, and once for themselves", 2, `{"wild_ones": true, "lives": 3}`, `
			cups 11423 14566; 0 bid 5x4; 1 challenge; total 5; lives 3 2
			cups 11423 14566; 1 bid 4x1; 0 challenge; total 3; lives 3 1`},
		{"opening with one", 4, `{"opening": "one"}`, `0 bid 1x2; 1 bid 1x3 ? the last bid was one 2`},
		{"the opening count follows the players still in", 3, `{"ending": "last_standing"}`, `
			2 resign; dice 5 5 0; moves 2-10x1 2-10x2 2-10x3 2-10x4 2-10x5 2-10x6 resign`},
		{"losing dice", 2, `{"dice": 2, "lose_dice": true}`, `
			lives 2 2; cups 23 45; 0 bid 2x6; 1 challenge; dice 1 2; 0 bid 4x2 ? at most three 2s
			cups 2 45; 0 bid 2x6; 1 challenge; dice 0 2; places 2 1`},
	})
}

func TestChuiNiu(t *testing.T) {
	runScripts(t, "chui-niu", []script{
		{"the opening bids", 2, "", `
			moves 2-10x1z 4-10x2 3-10x2z 4-10x3 3-10x3z 4-10x4 3-10x4z 4-10x5 3-10x5z 4-10x6 3-10x6z resign`},
		{"the opening bids follow the players still in", 4, `{"ending": "last_standing"}`, `
			3 resign; 0 bid 2x1 ? three 1s zhai; 0 bid 3x2 zhai ? four 2s zhai; 0 bid 4x2 ? five 2s; 0 bid 5x2`},
		{"after a plain bid", 2, "", `
			0 bid 5x4; claims [{"seat":0,"count":5,"face":4,"zhai":false}]
			moves 5-10x1z 6-10x2 5-10x2z 6-10x3 5-10x3z 6-10x4 5-10x4z 5-10x5 5-10x5z 5-10x6 5-10x6z challenge resign`},
		{"after a zhai bid", 2, "", `
			0 bid 4x4 zhai
			moves 4-10x1z 8-10x2 5-10x2z 8-10x3 5-10x3z 8-10x4 5-10x4z 8-10x5 4-10x5z 8-10x6 4-10x6z challenge resign`},
		{"no plain bid is left when twice the count is too many", 2, "", `
			0 bid 6x1; moves 7-10x1z 7-10x2z 7-10x3z 7-10x4z 7-10x5z 7-10x6z challenge resign`},
		{"a bid on ones is zhai whatever its flag", 2, "", `
			0 bid 2x1; claims [{"seat":0,"count":2,"face":1,"zhai":true}]; 1 bid 3x1 zhai; 0 bid 4x1`},
		{"ones are wild unless the bid is zhai, and dice are kept", 2, "", `
			cups 11423 14566; 0 bid 5x4; 1 challenge; total 5; lives 3 2; dice 5 5; turn 1
			cups 11423 14566; 1 bid 3x4 zhai; 0 challenge; total 2; lives 3 1
			cups 11423 14566; 1 bid 4x1; 0 challenge; total 3; status finished`},
		{"by default five of a kind is five, and a straight counts", 2, "", `
			cups 44444 12456; 0 bid 11x4 ! illegal_move; 0 bid 8x4; 1 challenge; total 7`},
		{"five of a kind", 2, `{"five_of_a_kind": true, "lives": 9}`, `
			0 bid 15x4 ? at most 14 4s
			cups 44444 44411; 0 bid 14x4; 1 challenge; total 13
			cups 44444 44411; 0 bid 14x4 zhai; 1 challenge; total 10
			cups 11111 44412; 0 bid 14x4; 1 challenge; total 10
			cups 11111 22222; 0 bid 14x1; 1 challenge; total 7`},
		{"a straight may count for nothing", 3, `{"straights": "zero"}`, `
			cups 12456 23456 12344; 0 bid 5x4; 1 challenge; total 3`},
	})
}

func TestPerudo(t *testing.T) {
	// Seat 0 loses a die at once, and is left with one.
	const dropToOne = "cups 22 33 44; 0 bid 6x6; 1 challenge;"
	runScripts(t, "perudo", []script{
		{"the opener bids anything but ones", 2, "", `
			moves 1-10x2 1-10x3 1-10x4 1-10x5 1-10x6 resign; 0 bid 2x1 ? 1s cannot be bid; 0 challenge ! illegal_move`},
		{"five 4s may be followed by three ones but not two", 2, "", `
			0 bid 5x4; moves 3-10x1 6-10x2 6-10x3 6-10x4 5-10x5 5-10x6 challenge resign
			1 bid 2x1 ? at least three 1s; 1 bid 3x1`},
		{"three ones may be followed by seven 2s but not six", 2, "", `
			0 bid 6x4; 1 bid 3x1; moves 4-10x1 7-10x2 7-10x3 7-10x4 7-10x5 7-10x6 challenge resign
			0 bid 6x2 ? at least seven 2s; 0 bid 7x2`},
		{"ones are wild, and the loser gives up a die and opens", 2, "", `
			cups 11423 14566; 0 bid 5x4; 1 challenge; total 5; dice 5 4; lives 5 4; turn 1
			cups 11423 1456; 1 bid 2x2; 0 bid 4x1; 1 challenge; total 3; dice 4 4; turn 0`},
		{"palifico keeps to the opener's face, with nothing wild", 3, `{"dice": 2}`, dropToOne + `
			palifico true; moves 1-5x1 1-5x2 1-5x3 1-5x4 1-5x5 1-5x6 resign; 0 challenge ? nobody has bid yet
			cups 4 11 41; 0 bid 2x4; moves 3-5x4 challenge resign
			1 bid 3x5 ? bid more 4s; 1 bid 1x1 ! illegal_move; 1 bid 3x4; 2 challenge; total 2`},
		{"palifico on ones", 3, `{"dice": 2}`, dropToOne + `0 bid 1x1; moves 2-5x1 challenge resign`},
		{"each player has their own palifico, and the game goes on when one is out", 3, `{"dice": 2}`, dropToOne + `
			cups 2 33 44; 0 bid 1x2; 1 challenge; dice 1 1 2; palifico true; turn 1
			cups 2 3 44; 1 bid 1x6; 2 challenge; dice 1 0 2; palifico false; status active; turn 2
			cups 2 44; 2 bid 1x6; 0 challenge; dice 1 0 1; palifico false`},
		{"no palifico with two players", 2, `{"dice": 2}`, `cups 22 33; 0 bid 4x6; 1 challenge; dice 1 2; palifico false`},
		{"palifico can be off", 3, `{"dice": 2, "palifico": false}`, dropToOne + `palifico false`},
		{"a voided palifico round is not repeated", 4, `{"dice": 2}`, `
			cups 22 33 44 55; 0 bid 6x6; 1 challenge; palifico true; 3 resign; palifico false; turn 0`},
		{"no exact in palifico", 3, `{"dice": 2, "calza": true}`, dropToOne + `
			cups 2 33 44; 0 bid 1x2; 1 exact ? not palifico`},
		{"a die won back does not bring a second palifico", 4, `{"dice": 2, "calza": true}`, `
			cups 22 33 44 55; 0 bid 6x6; 1 challenge; 3 resign
			cups 2 33 44; 0 bid 1x2; 1 bid 1x3; 2 bid 2x3; 0 exact; dice 2 2 2 0
			cups 22 33 44; 0 bid 6x6; 1 challenge; dice 1 2 2 0; palifico false`},
		{"exact is off by default", 3, "", `0 bid 1x2; 1 exact ? not a move in this game`},
		{"exact wins no die beyond the first ones, and the caller opens", 3, `{"dice": 3, "calza": true}`, `
			0 exact ? nobody has bid yet; cups 123 245 666; 0 bid 3x2; 1 exact; dice 3 3 3; changes []; turn 1`},
		{"exact loses a die when the total is higher or lower", 3, `{"dice": 3, "calza": true}`, `
			cups 123 245 666; 0 bid 2x2; 1 exact; dice 3 2 3; turn 1
			cups 123 24 666; 1 bid 4x2; 2 exact; dice 3 2 2; turn 2`},
		{"no exact with two players in", 3, `{"calza": true}`, `2 resign; 0 bid 1x2; 1 exact ? three or more players`},
	})
}
