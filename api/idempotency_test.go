package api_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

// keyedPost is a request that has been answered once.
type keyedPost struct {
	player *apitest.Client
	path   string
	body   any
	first  *apitest.Response
}

func postKeyed(t *testing.T, player *apitest.Client, path string, body any) keyedPost {
	t.Helper()
	first := player.Keyed("the-key").Post(path, body)
	if first.Status/100 != 2 || first.Replayed() {
		t.Fatalf("want a first success, but %s", first)
	}
	return keyedPost{player.Keyed("the-key"), path, body, first}
}

func (p keyedPost) wantReplayed(t *testing.T, on *apitest.Server) {
	t.Helper()
	again := p.player.On(on).Post(p.path, p.body).Expect(p.first.Status)
	if !again.Replayed() {
		t.Errorf("want a replay, but %s", again)
	}
	wantEqual(t, "Location", again.Header.Get("Location"), p.first.Header.Get("Location"))
	if p.first.Status == http.StatusNoContent {
		return
	}
	got, want := again.Game(), p.first.Game()
	got.RematchID = want.RematchID // it is not tied to a version
	wantEqual(t, "the replay of "+p.path, got, want)
}

// The same key serves throughout, since it is scoped to a player and a path.
func TestEveryPostIsReplayedAsItWasAnswered(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	replica := server.Replica()
	ada, bob, cy := server.Player("Ada"), server.Player("Bob"), server.Player("Cy")
	var posts []keyedPost
	post := func(player *apitest.Client, path string, body any) *apitest.Response {
		t.Helper()
		p := postKeyed(t, player, path, body)
		p.wantReplayed(t, replica)
		posts = append(posts, p)
		return p.first
	}

	game := post(ada, "/v1/games", apitest.NewGame{Ruleset: "liars-dice", SeatCount: 4}).Game()
	path := "/v1/games/" + game.ID
	post(bob, "/v1/games/join", `{"code":"`+game.JoinCode+`"}`)
	post(bob, path+"/join", nil) // changes nothing
	cy.Join(game)
	post(cy, path+"/leave", nil)
	players := apitest.ByTurn(post(ada, path+"/start", nil).Game(), ada, bob)
	post(players[0], path+"/moves", bid(2, 2))
	end := post(players[1], path+"/moves", challenge).Game()
	post(ada, path+"/rematch", nil)
	post(bob, path+"/rematch", nil)
	post(ada, "/v1/matchmaking", `{"ruleset":"mia"}`)
	post(cy, "/v1/matchmaking", `{"ruleset":"mia"}`)

	server.AdvanceClock(30*24*time.Hour - time.Hour)
	replica.Restart()
	for _, p := range posts {
		p.wantReplayed(t, replica)
	}
	wantEqual(t, "the version after all the replays", ada.View(game.ID).Version, end.Version)
}

func TestAReplayDoesNotActAgain(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	host, guest := server.Player("Ada"), server.Player("Bob")
	game := host.Create(publicGame("mia", 3))
	path := "/v1/games/" + game.ID

	guest.Join(game)
	idleJoin := postKeyed(t, guest, path+"/join", nil)
	leave := postKeyed(t, guest, path+"/leave", nil)
	idleJoin.wantReplayed(t, server)
	wantEqual(t, "seats after repeating a join that had changed nothing", seatedIDs(host.View(game.ID)), []string{host.ID})

	guest.Join(game)
	leave.wantReplayed(t, server)
	wantEqual(t, "seats after repeating a leave", seatedIDs(host.View(game.ID)), []string{host.ID, guest.ID})
}

func TestAKeyBelongsToOneBody(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	game, opener, _ := duel(server, liarsDice)
	move := postKeyed(t, opener, "/v1/games/"+game.ID+"/moves", `{"type":"bid","count":3,"face":2}`)
	create := postKeyed(t, opener, "/v1/games", `{"ruleset":"mia","rules":{"lives":3,"allow_pass":true}}`)

	for _, move.body = range []any{
		`{ "face": 2, "count": 3, "type": "b\u0069d" }`,
		"\ufeff" + `{"type":"bid","count":3.0,"face":2,"entropy":null}`,
	} {
		move.wantReplayed(t, server)
	}
	create.body = `{"rules":{"allow_pass":true, "lives":3.0, "ending":null},"ruleset":"mia"}`
	create.wantReplayed(t, server)

	for _, body := range []string{`{"type":"bid","count":4,"face":2}`, `{"type":"bid","count":3,"face":2,"entropy":"x"}`} {
		move.player.Post(move.path, body).Problem("idempotency_key_reused")
	}
	create.player.Post(create.path, `{"ruleset":"mia","rules":{"lives":4,"allow_pass":true}}`).Problem("idempotency_key_reused")
}

func TestAKeyIsScopedToItsGame(t *testing.T) {
	t.Parallel()
	players := steadyServer(t).Players(2)
	for range 2 {
		id := apitest.StartGame(mia, players...).ID
		wantEqual(t, "the game resigned", postKeyed(t, players[0], "/v1/games/"+id+"/moves", `{"type":"resign"}`).first.Game().ID, id)
	}
}

func TestARefusalDoesNotUseUpItsKey(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	game, opener, other := duel(server, liarsDice)
	moves := "/v1/games/" + game.ID + "/moves"
	other.Keyed("the-key").Post(moves, bid(3, 2)).Problem("not_your_turn")
	opener.Keyed("the-key").Post(moves, bid(11, 2)).Problem("illegal_move")
	postKeyed(t, opener, moves, bid(2, 2))
	postKeyed(t, other, moves, bid(3, 2))

	lobby := opener.Create(publicGame("mia", 3))
	start := "/v1/games/" + lobby.ID + "/start"
	opener.Keyed("the-key").Post(start, nil).Problem("too_few_players")
	other.Join(lobby)
	postKeyed(t, opener, start, nil)
}

func TestTheFormOfAKey(t *testing.T) {
	t.Parallel()
	ada := steadyServer(t).Player("Ada")
	for _, key := range []string{"k", "!~{}", strings.Repeat("k", 255)} {
		first := ada.Keyed(key).Create(mia)
		wantEqual(t, "the game made with the key in quotes", ada.Keyed(`"`+key+`"`).Create(mia).ID, first.ID)
	}
	for _, key := range []string{"", `""`, "two words", "schlüssel", strings.Repeat("k", 256)} {
		ada.Keyed(key).Post("/v1/games", mia).Problem("invalid_request", "Idempotency-Key")
	}
	if first, second := ada.Create(mia), ada.Create(mia); first.ID == second.ID {
		t.Error("two requests without a key made one game")
	}
}
