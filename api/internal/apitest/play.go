package apitest

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
)

// Create makes a game with the client as its host.
func (c *Client) Create(settings NewGame) Game {
	c.tb.Helper()
	return c.Post("/v1/games", settings).Expect(http.StatusCreated).Game()
}

// Join takes a seat by the code in a seated player's view.
func (c *Client) Join(waiting Game) Game {
	c.tb.Helper()
	return c.Post("/v1/games/join", fmt.Sprintf(`{"code":%q}`, waiting.JoinCode)).Game()
}

// View reads the client's view of a game.
func (c *Client) View(id string) Game {
	c.tb.Helper()
	return c.Get("/v1/games/" + id).Game()
}

// Move posts a Move, or any other body that Do takes, without judging the answer.
func (c *Client) Move(id string, move any) *Response {
	c.tb.Helper()
	return c.Post("/v1/games/"+id+"/moves", move)
}

// Resign resigns from a game.
func (c *Client) Resign(id string) Game {
	c.tb.Helper()
	return c.Move(id, Move{Type: "resign"}).Game()
}

// Events reads all the events of a game as the client may see them.
func (c *Client) Events(id string) []Event {
	c.tb.Helper()
	var events []Event
	for {
		page := Decode[EventPage](c.Get(fmt.Sprintf("/v1/games/%s/events?limit=200&after=%d", id, len(events))))
		events = append(events, page.Items...)
		if len(page.Items) == 0 || len(events) >= page.Version {
			return events
		}
	}
}

// StartGame seats the players in order in a game just large enough for them
// and any bots, which starts it. It returns the host's view.
func StartGame(settings NewGame, players ...*Client) Game {
	host := players[0]
	host.tb.Helper()
	settings.SeatCount = len(players) + len(settings.Bots)
	game := host.Create(settings)
	for _, player := range players[1:] {
		player.Join(game)
	}
	return host.View(game.ID)
}

// ByTurn returns the players of an active game without bots in the order of
// play, beginning with the one on turn. They are given in the order of seats.
func ByTurn(game Game, players ...*Client) []*Client {
	return slices.Concat(players[game.Turn.Seat:], players[:game.Turn.Seat])
}

// Offer returns the first legal move of a type, or nil if there is none.
func (g Game) Offer(moveType string) *LegalMove {
	for _, offer := range g.You.LegalMoves {
		if offer.Type == moveType {
			return &offer
		}
	}
	return nil
}

// Lowest returns the weakest move in the range.
func (m LegalMove) Lowest() Move {
	move := Move{Type: m.Type, Count: m.MinCount, Face: m.Face, Zhai: m.Zhai}
	if len(m.Values) > 0 {
		move.Value = m.Values[0]
	}
	return move
}

// A Strategy picks a move, given the view of the player on turn.
type Strategy func(Game) Move

// Randomly picks among the legal moves, but never resigns.
func Randomly(seed uint64) Strategy {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(game Game) Move {
		offers := slices.DeleteFunc(slices.Clone(game.You.LegalMoves), func(m LegalMove) bool { return m.Type == "resign" })
		offer := offers[random.IntN(len(offers))]
		move := offer.Lowest()
		move.Count += random.IntN(offer.MaxCount - offer.MinCount + 1)
		if len(offer.Values) > 0 {
			move.Value = offer.Values[random.IntN(len(offer.Values))]
		}
		return move
	}
}

// Doubting challenges whenever it can, which makes for the shortest games.
func Doubting(game Game) Move {
	if game.Offer("challenge") != nil {
		return Move{Type: "challenge"}
	}
	return game.You.LegalMoves[0].Lowest()
}

// PlayOut plays an active game to its end by the shortest way.
func PlayOut(id string, players ...*Client) Game {
	players[0].tb.Helper()
	return Play(id, Doubting, players...)
}

// Play moves for the players until the game is over, waiting for any other
// seats, and returns the first player's last view.
func Play(id string, choose Strategy, players ...*Client) Game {
	first := players[0]
	first.tb.Helper()
	const mostTurns = 5000
	game := first.View(id)
	for range mostTurns {
		if game.Turn == nil {
			return first.View(id)
		}
		onTurn := game.Seats[game.Turn.Seat].Player
		i := slices.IndexFunc(players, func(c *Client) bool { return c.ID == onTurn.ID })
		if i < 0 {
			news := Decode[EventPage](first.Get(fmt.Sprintf("/v1/games/%s/events?after=%d&wait=60", id, game.Version)))
			if len(news.Items) == 0 {
				first.tb.Fatalf("%s has not moved for a minute", onTurn.Name)
			}
			game = first.View(id)
			continue
		}
		game = players[i].Move(id, choose(players[i].View(id))).Game()
	}
	first.tb.Fatalf("the game is not over after %d turns", mostTurns)
	return game
}
