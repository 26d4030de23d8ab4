package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

func TestAGuestIsOneRequestAway(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	response := server.Anonymous().Post("/v1/players", nil)
	guest := server.SignedIn(response)
	me := apitest.Decode[apitest.Me](guest.Get("/v1/me"))
	wantEqual(t, "GET /v1/me", me, apitest.Decode[apitest.Session](response).Player)
	if me.Name == "" || !me.Guest || me.HasPassword || me.Bot || len(me.Ratings) > 0 {
		t.Errorf("a new guest is %+v", me)
	}
	wantEqual(t, "the profile", apitest.Decode[apitest.Profile](server.Anonymous().Get("/v1/players/"+me.ID)), me.Profile)

	server.Restart()
	guest.Get("/v1/me").Expect(http.StatusOK)
}

func TestTheAuthorizationHeader(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	token := server.Player("Ada").Token
	server.Anonymous().With("Authorization", "bearer "+token).Get("/v1/me").Expect(http.StatusOK)
	for _, header := range []string{token, "Basic " + token, "Bearer", "Bearer " + token + "x", "Bearer " + token[1:]} {
		response := server.Anonymous().With("Authorization", header).Get("/v1/rulesets")
		response.Problem("unauthenticated")
		if !strings.HasPrefix(response.Header.Get("WWW-Authenticate"), "Bearer") {
			t.Errorf("a 401 lacks WWW-Authenticate: %v", response.Header)
		}
	}
}

func TestNamesComeBackAsSent(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	names := []string{"真true", "Zoë", "小明", "null", `<b>"O'Neil"&\`, "نور", "🎲 Al", strings.Repeat("骰", 32)}
	players := pluck(names, server.Player)
	game := apitest.StartGame(mia, players...)
	for i, name := range names {
		wantEqual(t, "the name on signing up", players[i].Name, name)
		wantEqual(t, "the name at the table", game.Seats[i].Player.Name, name)
		found := apitest.Decode[apitest.List[apitest.Player]](players[0].Get("/v1/players?name=" + url.QueryEscape(name)))
		wantEqual(t, "the search", found.Items, []apitest.Player{{ID: players[i].ID, Name: name}})
	}
}

func TestANameIsTakenInEverySpelling(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for name, twins := range map[string][]string{
		"Ada":    {"Ada", "ADA", "Ａｄａ", " ada "},
		"Zoë":    {"Zoe\u0308", "ZOË"},
		"Straße": {"STRASSE"},
	} {
		owner := server.Player(name)
		for _, twin := range twins {
			server.Anonymous().Post("/v1/players", fmt.Sprintf(`{"name":%+q}`, twin)).Problem("name_taken")
			found := apitest.Decode[apitest.List[apitest.Player]](owner.Get("/v1/players?name=" + url.QueryEscape(twin)))
			wantEqual(t, "the search for "+twin, found.Items, []apitest.Player{{ID: owner.ID, Name: name}})
		}
	}
	nobody := apitest.Decode[apitest.List[apitest.Player]](server.Player("").Get("/v1/players?name=Ad"))
	wantEqual(t, "the search for a part of a name", len(nobody.Items), 0)
}

func TestBadNames(t *testing.T) {
	t.Parallel()
	client := apitest.Start(t).Anonymous()
	for _, name := range []string{``, `   `, `\u2800`, `\u00a8`, `a\u0000b`, `a\nb`, `a\u202eb`, `\ud800`, strings.Repeat("a", 33)} {
		client.Post("/v1/players", `{"name":"`+name+`"}`).Problem("invalid_request", "name")
	}
	// Zoë in Latin-1, which must not be stored with a replacement character.
	if response := client.Post("/v1/players", "{\"name\":\"Zo\xeb\"}"); response.Code() != "invalid_request" {
		response.Problem("malformed_request", "UTF-8")
	}
}
