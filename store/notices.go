package store

import (
	"slices"
	"time"

	"github.com/dicecup/dicecup/game"
)

const (
	noticeTurnStarted    = "turn.started"
	noticeTurnExpiring   = "turn.expiring"
	noticeGameInvited    = "game.invited"
	noticeGameStarted    = "game.started"
	noticeGameFinished   = "game.finished"
	noticeGameCancelled  = "game.cancelled"
	noticePlayerReported = "player.reported"
	noticePlayerDeleted  = "player.deleted"
)

// Notice tells the operator's backend of something that concerns one player.
// It never holds dice. A field that does not apply is zero.
type Notice struct {
	// ID is the same in every attempt to deliver the notice.
	ID       string
	Type     string
	At       time.Time
	PlayerID string
	Devices  []PushAddress
	GameID   string
	Version  int
	Ruleset  string
	Deadline time.Time
	// Actor is the player whose request caused it.
	Actor *Player
	// Reason is the text of a report.
	Reason string
}

// noticeRow has the names of the outbox's columns.
type noticeRow struct {
	Type     string    `json:"type"`
	PlayerID string    `json:"player_id"`
	ActorID  string    `json:"actor_id,omitempty"`
	GameID   string    `json:"game_id"`
	Version  int       `json:"version"`
	Ruleset  string    `json:"ruleset"`
	Deadline time.Time `json:"deadline,omitzero"`
}

func noticesOf(c *change) []noticeRow {
	before, after := c.before.state, c.after.state
	var rows []noticeRow
	tell := func(kind string, playerIDs ...string) {
		for _, playerID := range playerIDs {
			if m := c.after.member(playerID); !m.Bot && !m.Deleted {
				rows = append(rows, noticeRow{
					Type: kind, PlayerID: playerID, ActorID: c.actor, GameID: c.after.id.String(),
					Version: after.Version(), Ruleset: after.Settings().Rules.Ruleset(), Deadline: c.after.limit(),
				})
			}
		}
	}
	for _, event := range c.events {
		switch fact := event.Fact.(type) {
		case game.PlayerInvited:
			tell(noticeGameInvited, fact.PlayerID)
		case game.GameStarted:
			tell(noticeGameStarted, after.Players()...)
		case game.GameFinished:
			tell(noticeGameFinished, after.Players()...)
		case game.GameCancelled:
			tell(noticeGameCancelled, slices.Concat(after.Players(), before.Invited())...)
		}
	}
	previous, _ := before.Turn()
	if turn, ok := after.Turn(); ok && turn.Seq != previous.Seq {
		tell(noticeTurnStarted, c.after.onTurn().ID)
	}
	return rows
}
