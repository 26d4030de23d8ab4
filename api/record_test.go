package api_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

func TestAViewCanBeReadAsItWas(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	game, opener, other := duel(server, apitest.NewGame{Ruleset: "liars-dice", Rules: apitest.Rules{"lives": 2}})
	var live []apitest.Game
	end := apitest.Play(game.ID, func(view apitest.Game) apitest.Move {
		live = append(live, opener.View(game.ID))
		return apitest.Doubting(view)
	}, opener, other)
	at := func(version int) *apitest.Response {
		return opener.Get(fmt.Sprintf("/v1/games/%s?version=%d", game.ID, version))
	}

	for _, want := range append(live, end) {
		want.You.LegalMoves = []apitest.LegalMove{}
		wantEqual(t, "the view looked back on", at(want.Version).Game(), want)
	}
	for _, event := range opener.Events(game.ID) {
		view := at(event.Seq).Game()
		wantEqual(t, "version and updated_at", []any{view.Version, view.UpdatedAt}, []any{event.Seq, event.At})
		if event.Type == "showdown" {
			wantEqual(t, "the turn between rounds", view.Turn, nil)
			wantEqual(t, "last_showdown", *view.LastShowdown, event)
		}
	}
	at(end.Version+1).Problem("invalid_request", "version")
}

func TestEventsComeInPages(t *testing.T) {
	t.Parallel()
	game, opener, other := duel(steadyServer(t), apitest.NewGame{Ruleset: "mia", Rules: apitest.Rules{"lives": 10}})
	end := apitest.PlayOut(game.ID, opener, other)
	page := func(query string) apitest.EventPage {
		return apitest.Decode[apitest.EventPage](opener.Get("/v1/games/" + game.ID + "/events" + query))
	}
	all := page("?limit=200").Items
	wantEqual(t, "events", len(all), end.Version)
	for i, event := range all {
		wantEqual(t, "seq", event.Seq, i+1)
	}
	wantEqual(t, "the default page", page(""), apitest.EventPage{Items: all[:50], Version: end.Version})
	for after := 0; after < end.Version; after += 17 {
		wantEqual(t, "a page", page(fmt.Sprintf("?limit=17&after=%d", after)).Items, all[after:min(after+17, len(all))])
	}
	for _, after := range []int{end.Version, end.Version + 100} {
		wantEqual(t, "past the end", page(fmt.Sprintf("?after=%d", after)), apitest.EventPage{Items: []apitest.Event{}, Version: end.Version})
	}
}

func TestARecordIsTheWholeFinishedGame(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	ada, bob, cy := server.Player("Ada"), server.Player("Bob"), server.Player("Cy")
	game := ada.Create(publicGame("liars-dice", 3))
	path := "/v1/games/" + game.ID
	cy.Join(game)
	cy.Post(path+"/leave", nil).Expect(http.StatusNoContent)
	bob.Join(game)
	ada.Get(path + "/record").Problem("game_not_finished")
	ada.Post(path+"/start", nil).Expect(http.StatusOK)
	ada.Get(path + "/record").Problem("game_not_finished")
	apitest.PlayOut(game.ID, ada, bob)

	record := apitest.Decode[apitest.Record](server.Anonymous().Get(path + "/record"))
	wantEqual(t, "format and id", []any{record.Format, record.ID}, []any{1, game.ID})
	wantEqual(t, "events", record.Events, bob.Events(game.ID))
	names := pluck(record.Players, func(p apitest.Player) string { return p.Name })
	wantEqual(t, "players", slices.Sorted(slices.Values(names)), []string{"Ada", "Bob", "Cy"})
}

// The draws are made here from the published scheme, without the server's code.
func TestEveryDieFollowsFromTheSeedAndTheEntropy(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	ada, bob := server.Player("Ada"), server.Player("Bob")
	game := ada.Create(apitest.NewGame{Ruleset: "perudo", Rules: apitest.Rules{"dice": 3}, SeatCount: 3, Entropy: "create"})
	bob.Post("/v1/games/join", `{"code":"`+game.JoinCode+`","entropy":"骰子"}`).Expect(http.StatusOK)
	ada.Post("/v1/games/"+game.ID+"/start", `{"entropy":"start"}`).Expect(http.StatusOK)
	sent := []string{"create", "骰子", "start"}
	end := apitest.Play(game.ID, func(view apitest.Game) apitest.Move {
		move := apitest.Doubting(view)
		move.Entropy = fmt.Sprint("move ", view.Version)
		sent = append(sent, move.Entropy)
		return move
	}, ada, bob)

	seed, _ := hex.DecodeString(end.Fairness.Seed)
	wantEqual(t, "the commitment", fmt.Sprintf("%x", sha256.Sum256(seed)), game.Fairness.Commitment)
	var (
		pool     [sha256.Size]byte
		draws    uint64
		recorded []string
	)
	draw := func(outcomes uint64) int {
		mac := hmac.New(sha256.New, seed)
		mac.Write(binary.BigEndian.AppendUint64(pool[:], draws))
		draws++
		return int(binary.BigEndian.Uint64(mac.Sum(nil)) % outcomes)
	}
	for _, event := range apitest.Decode[apitest.Record](bob.Get("/v1/games/" + game.ID + "/record")).Events {
		if event.Entropy != "" {
			pool = sha256.Sum256(append(pool[:], event.Entropy...))
			recorded = append(recorded, event.Entropy)
		}
		if event.Type == "round_started" && event.Round == 1 {
			wantEqual(t, "the first opener", event.Seat, draw(2))
		}
		for _, die := range event.Dice {
			wantEqual(t, fmt.Sprint("a die of event ", event.Seq), die, draw(6)+1)
		}
	}
	wantEqual(t, "entropy", recorded, sent)
	if draws < 1+6+5+4 {
		t.Errorf("only %d draws were checked", draws)
	}
}
