package api_test

import (
	"net/http"
	"testing"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

func inviting(seats int, guests ...*apitest.Client) apitest.NewGame {
	return apitest.NewGame{Ruleset: "mia", SeatCount: seats, Invite: pluck(guests, func(c *apitest.Client) string { return c.ID })}
}

func playerIDs(players []apitest.Player) []string {
	return pluck(players, func(p apitest.Player) string { return p.ID })
}

func TestAnInvitationHoldsASeatUntilItIsDeclined(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	host, guest, stranger := server.Player(""), server.Player(""), server.Player("")
	game := host.Create(inviting(2, guest))
	seen := guest.View(game.ID)
	if seen.You != nil || seen.JoinCode != "" {
		t.Errorf("the invited sees you %v and the code %q", seen.You, seen.JoinCode)
	}
	wantEqual(t, "invited", playerIDs(seen.Invited), []string{guest.ID})
	stranger.Post("/v1/games/join", `{"code":"`+game.JoinCode+`"}`).Problem("game_full")
	guest.Move(game.ID, challenge).Problem("not_seated")

	guest.Post("/v1/games/"+game.ID+"/leave", nil).Expect(http.StatusNoContent)
	guest.Get("/v1/games/" + game.ID).Problem("not_found")
	wantEqual(t, "the inbox after declining", inboxOf(guest), inboxIDs{})
	wantEqual(t, "status", stranger.Join(game).Status, "active")
}

func TestAnEarlyStartEndsOpenInvitations(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	host, quick, slow := server.Player(""), server.Player(""), server.Player("")
	game := host.Create(inviting(3, quick, slow))
	quick.Post("/v1/games/"+game.ID+"/join", nil).Game()
	started := host.Post("/v1/games/"+game.ID+"/start", nil).Game()
	wantEqual(t, "seats and invitations", [2]int{started.SeatCount, len(started.Invited)}, [2]int{2, 0})
	slow.Post("/v1/games/"+game.ID+"/join", nil).Problem("not_found")
	wantEqual(t, "inbox", inboxOf(slow), inboxIDs{})
}

func TestBadInvitationsSayWhy(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	host, guest, gone := server.Player(""), server.Player(""), server.Player("")
	gone.Delete("/v1/me").Expect(http.StatusNoContent)
	bot := host.Create(apitest.NewGame{Ruleset: "mia", SeatCount: 3, Bots: []string{"easy"}}).Seats[1].Player.ID
	for word, invite := range map[string][]string{
		"yourself": {host.ID}, "once": {guest.ID, guest.ID}, unknownID: {unknownID}, "nonsense": {"nonsense"},
		gone.ID: {gone.ID}, "bots": {bot}, "seat_count": {guest.ID, unknownID, bot},
	} {
		host.Post("/v1/games", apitest.NewGame{Ruleset: "mia", SeatCount: 3, Invite: invite}).Problem("invalid_request", word)
	}
	wantEqual(t, "inbox", inboxOf(guest), inboxIDs{})
}

func TestABlockedPlayerCannotInvite(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	ada, pest := server.Player(""), server.Player("")
	blocks := func() []string {
		return playerIDs(apitest.Decode[apitest.List[apitest.Player]](ada.Get("/v1/me/blocks")).Items)
	}
	for range 2 {
		ada.Put("/v1/me/blocks/"+pest.ID, nil).Expect(http.StatusNoContent)
	}
	ada.Put("/v1/me/blocks/"+ada.ID, nil).Problem("invalid_request")
	ada.Put("/v1/me/blocks/"+unknownID, nil).Problem("not_found")
	wantEqual(t, "blocks", blocks(), []string{pest.ID})
	pest.Post("/v1/games", inviting(2, ada)).Problem("forbidden")

	ada.Delete("/v1/me/blocks/" + pest.ID).Expect(http.StatusNoContent)
	wantEqual(t, "blocks", blocks(), []string{})
	pest.Create(inviting(2, ada))
}

func TestAJoinCodeShowsItsGameWhileItWaits(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	game := server.Player("Ada").Create(mia)
	preview := apitest.Decode[apitest.Summary](server.Anonymous().Get("/v1/join-codes/" + game.JoinCode))
	wantEqual(t, "preview", [3]string{preview.ID, preview.Seats[0].Player.Name, preview.Commitment}, [3]string{game.ID, "Ada", game.Fairness.Commitment})
	server.Player("").Join(game)
	server.Anonymous().Get("/v1/join-codes/" + game.JoinCode).Problem("not_found")
}
