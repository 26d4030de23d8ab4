package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

func credentials(name, password string) string {
	return fmt.Sprintf(`{"name":%q,"password":%q}`, name, password)
}

func signIn(server *apitest.Server, name, password string) *apitest.Response {
	return server.Anonymous().Post("/v1/tokens", credentials(name, password))
}

type signedInDevice struct {
	ID      string
	Current bool
	Push    *struct{ Platform, Locale string }
}

func devicesOf(player *apitest.Client) []signedInDevice {
	return apitest.Decode[apitest.List[signedInDevice]](player.Get("/v1/me/tokens")).Items
}

func TestAGuestBecomesAFullAccountAndKeepsEverything(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	guest := server.Player("")
	gameID := beat(mia, guest, server.Player(""))
	awaitBoards(t, server)
	me := apitest.Decode[apitest.Me](guest.Patch("/v1/me", credentials("Ada", "caf\u00e9 au lait")))
	wantEqual(t, "guest and has_password", [2]bool{me.Guest, me.HasPassword}, [2]bool{false, true})

	answer := signIn(server.Replica(), "ＡＤＡ", "cafe\u0301 au lait")
	session := apitest.Decode[apitest.Session](answer)
	wantEqual(t, "the account", session.Player, me)
	wantEqual(t, "created and wins", [2]any{session.Created, session.Player.Ratings[0].Wins}, [2]any{false, 1})
	wantEqual(t, "history", summaryIDs(listGames(server.SignedIn(answer), "/v1/players/me/games").Items), []string{gameID})
	if hash := scalar[string](t, server, `SELECT password_hash FROM players WHERE id = $1`, guest.ID); !strings.HasPrefix(hash, "$argon2id$") {
		t.Errorf("the stored password is %q", hash)
	}
}

func TestAWrongNameAndAWrongPasswordLookTheSame(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	server.SignedIn(server.Anonymous().Post("/v1/players", credentials("Ada", "correct horse")))
	server.Player("Guest")
	want := signIn(server, "Ada", "wrong horse").Problem("unauthenticated")
	for _, wrong := range [][2]string{{"Nobody", "correct horse"}, {"Guest", ""}, {"\u200b", "x"}} {
		wantEqual(t, "the problem for "+wrong[0], signIn(server, wrong[0], wrong[1]).Problem("unauthenticated"), want)
	}
}

func TestChangingAPasswordTakesTheCurrentOne(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	ada := server.SignedIn(server.Anonymous().Post("/v1/players", credentials("Ada", "first password")))
	server.Player("Taken")
	ada.Patch("/v1/me", `{"password":"second password"}`).Problem("forbidden", "current_password")
	ada.Patch("/v1/me", `{"name":"Eve","password":"second password","current_password":"a guess"}`).Problem("forbidden")
	ada.Patch("/v1/me", `{"password":"short","current_password":"first password"}`).Problem("invalid_request", "8 to 256")
	ada.Patch("/v1/me", `{"name":"taken","password":"lost password","current_password":"first password"}`).Problem("name_taken")
	ada.Patch("/v1/me", `{"password":"second password","current_password":"first password"}`).Expect(http.StatusOK)
	signIn(server, "Ada", "first password").Problem("unauthenticated")
	signIn(server, "Ada", "second password").Expect(http.StatusCreated)
}

func TestAFirstLaunchSurvivesALostReply(t *testing.T) {
	t.Parallel()
	replicas := twoReplicas(t)
	launch := func(i int, key, body string) *apitest.Response {
		return replicas[i%2].Anonymous().Keyed(key).Post("/v1/players", body)
	}
	key, tokens, fresh := strings.Repeat("k", 32), map[string]bool{}, 0
	var ada *apitest.Client
	for _, answer := range apitest.Race(6, func(i int) *apitest.Response { return launch(i, key, `{"name":"Ada"}`) }) {
		ada = replicas[0].SignedIn(answer)
		tokens[ada.Token] = true
		if !answer.Replayed() {
			fresh++
		}
	}
	wantEqual(t, "tokens, devices and first answers", [3]int{len(tokens), len(devicesOf(ada)), fresh}, [3]int{6, 6, 1})
	launch(0, key, `{"name":"Eve"}`).Problem("idempotency_key_reused")

	launch(0, key[:31], `{"name":"Bob"}`).Expect(http.StatusCreated)
	launch(0, key[:31], `{"name":"Bob"}`).Problem("name_taken")
	replicas[0].AdvanceClock(61 * time.Minute)
	launch(0, key, `{"name":"Ada"}`).Problem("name_taken")
}

func TestARevokedDeviceIsSignedOutOnEveryReplica(t *testing.T) {
	t.Parallel()
	replicas := twoReplicas(t)
	phone := replicas[0].SignedIn(replicas[0].Anonymous().Post("/v1/players", credentials("Ada", "correct horse")))
	tablet := replicas[0].SignedIn(signIn(replicas[0], "Ada", "correct horse"))
	tablet.Put("/v1/me/tokens/current/push", `{"platform":"apns","token":"abc","locale":"de"}`).Expect(http.StatusNoContent)
	tablet.On(replicas[1]).Get("/v1/me").Expect(http.StatusOK)

	devices := devicesOf(phone)
	wantEqual(t, "current", pluck(devices, func(d signedInDevice) bool { return d.Current }), []bool{false, true})
	wantEqual(t, "push", *devices[0].Push, struct{ Platform, Locale string }{"apns", "de"})
	replicas[0].Player("").Delete("/v1/me/tokens/" + devices[0].ID).Problem("not_found")

	phone.Delete("/v1/me/tokens/" + devices[0].ID).Expect(http.StatusNoContent)
	tablet.Get("/v1/me").Problem("unauthenticated")
	apitest.Eventually(t, "the other replica refuses the token", func() bool {
		return tablet.On(replicas[1]).Get("/v1/rulesets").Status == http.StatusUnauthorized
	})
	wantEqual(t, "push addresses", scalar[int](t, replicas[0], `SELECT count(*) FROM push_addresses`), 0)
	phone.Delete("/v1/me/tokens/current").Expect(http.StatusNoContent)
	phone.Get("/v1/me").Problem("unauthenticated")
}

func TestAPushAddressBelongsToOneDevice(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	seller, buyer := server.Player(""), server.Player("")
	address := fmt.Sprintf(`{"platform":"fcm","token":%q}`, strings.Repeat("x", 4096))
	seller.Put("/v1/me/tokens/current/push", address).Expect(http.StatusNoContent)
	buyer.Put("/v1/me/tokens/current/push", address).Expect(http.StatusNoContent)
	hasPush := func(c *apitest.Client) bool { return devicesOf(c)[0].Push != nil }
	wantEqual(t, "who has it", [2]bool{hasPush(seller), hasPush(buyer)}, [2]bool{false, true})
	buyer.Delete("/v1/me/tokens/current/push").Expect(http.StatusNoContent)
	wantEqual(t, "after erasing", hasPush(buyer), false)
	buyer.Put("/v1/me/tokens/current/push", `{"platform":"fcm"}`).Problem("invalid_request", "token")
}

func TestABannedPlayerIsRefusedUntilUnbanned(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	ada := server.SignedIn(server.Anonymous().Post("/v1/players", credentials("Ada", "correct horse")))
	ada.Get("/v1/me").Expect(http.StatusOK)
	if err := server.Store.SetBanned(t.Context(), ada.ID, true); err != nil {
		t.Fatal(err)
	}
	ada.Get("/v1/me").Problem("banned")
	signIn(server, "Ada", "correct horse").Problem("banned")
	if err := server.Store.SetBanned(t.Context(), ada.ID, false); err != nil {
		t.Fatal(err)
	}
	ada.Get("/v1/me").Expect(http.StatusOK)
}

func TestAWaitingPollTellsARevokedDeviceNothing(t *testing.T) {
	t.Parallel()
	replicas := twoReplicas(t)
	phone := replicas[0].SignedIn(replicas[0].Anonymous().Post("/v1/players", credentials("Ada", "correct horse")))
	lost := replicas[0].SignedIn(signIn(replicas[0], "Ada", "correct horse")).On(replicas[1])
	game := phone.Create(liarsDice)
	path := "/v1/games/" + game.ID
	answers := []func() *apitest.Response{
		lost.Holding(lost.Get(path)).Hold(path + "?wait=60"),
		lost.Holding(lost.Get("/v1/me/inbox")).Hold("/v1/me/inbox?wait=60"),
		lost.Hold(fmt.Sprintf("%s/events?after=%d&wait=60", path, game.Version)),
	}
	phone.Delete("/v1/me/tokens/" + devicesOf(phone)[0].ID).Expect(http.StatusNoContent)
	apitest.Eventually(t, "the other replica refuses the token", func() bool { return lost.Get("/v1/me").Status == http.StatusUnauthorized })
	replicas[0].Player("Bob").Join(game)
	for _, answer := range answers {
		answer().Problem("unauthenticated")
	}
}
