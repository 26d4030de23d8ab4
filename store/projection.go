package store

import (
	"slices"
	"time"

	"github.com/dicecup/dicecup/game"
)

// projected holds the rows that follow from a step of a game. Their JSON names are column names.
type projected struct {
	participants, leavers []participantRow
	results               []resultRow
	toRate                []ratingRow
}

type participantRow struct {
	GameID   string    `json:"game_id"`
	PlayerID string    `json:"player_id"`
	Seated   bool      `json:"seated"`
	EndedAt  time.Time `json:"ended_at,omitzero"`
}

type resultRow struct {
	GameID          string    `json:"game_id"`
	PlayerID        string    `json:"player_id"`
	Ruleset         string    `json:"ruleset"`
	Public          bool      `json:"public"`
	FinishedAt      time.Time `json:"finished_at"`
	Place           int       `json:"place"`
	Claims          int       `json:"claims"`
	FalseClaims     int       `json:"false_claims"`
	Challenges      int       `json:"challenges"`
	RightChallenges int       `json:"right_challenges"`
}

type ratingRow struct {
	GameID     string    `json:"game_id"`
	Ruleset    string    `json:"ruleset"`
	FinishedAt time.Time `json:"finished_at"`
	PlayerIDs  []string  `json:"player_ids"`
	Places     []int     `json:"places"`
}

// project returns the rows that change between two states of a game, one request apart at most.
func project(gameID id, before, after game.State) projected {
	var rows projected
	rows.participants, rows.leavers = changedParticipants(gameID, before, after)
	if after.Status() != game.StatusFinished {
		return rows
	}
	settings, players := after.Settings(), after.Players()
	toRate := ratingRow{GameID: gameID.String(), Ruleset: settings.Rules.Ruleset(), FinishedAt: after.UpdatedAt(), PlayerIDs: players}
	for seat, result := range after.Results() {
		toRate.Places = append(toRate.Places, result.Place)
		rows.results = append(rows.results, resultRow{
			GameID: toRate.GameID, PlayerID: players[seat], Ruleset: toRate.Ruleset, FinishedAt: toRate.FinishedAt,
			Public: settings.Visibility == game.Public, Place: result.Place,
			Claims: result.Claims, FalseClaims: result.FalseClaims,
			Challenges: result.Challenges, RightChallenges: result.RightChallenges,
		})
	}
	if settings.Rated {
		rows.toRate = []ratingRow{toRate}
	}
	return rows
}

// role is a player's part in a game.
type role struct{ present, seated, ended bool }

func roleOf(state game.State, playerID string) role {
	seat, seated := state.Seat(playerID)
	if !seated && !slices.Contains(state.Invited(), playerID) {
		return role{}
	}
	ended := state.Status() == game.StatusFinished || state.Status() == game.StatusCancelled
	return role{present: true, seated: seated, ended: ended || seated && state.IsOut(seat)}
}

func changedParticipants(gameID id, before, after game.State) (changed, leavers []participantRow) {
	players := after.Players()
	if before.Status() != game.StatusActive { // from then on nobody comes or goes
		players = slices.Concat(before.Players(), before.Invited(), players, after.Invited())
		slices.Sort(players)
	}
	for _, playerID := range slices.Compact(players) {
		now := roleOf(after, playerID)
		if now == roleOf(before, playerID) {
			continue
		}
		row := participantRow{GameID: gameID.String(), PlayerID: playerID, Seated: now.seated}
		if now.ended {
			row.EndedAt = after.UpdatedAt()
		}
		if now.present {
			changed = append(changed, row)
		} else {
			leavers = append(leavers, row)
		}
	}
	return changed, leavers
}
