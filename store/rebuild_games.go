package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
)

// eventsPerPage bounds a rebuild's memory: it holds one game's state, and the rows that one page makes.
const eventsPerPage = 2000

// emptyProjections sets aside the two columns that no event tells.
const emptyProjections = `
	CREATE TEMPORARY TABLE kept ON COMMIT DROP AS
		SELECT id, revision, reminded FROM games WHERE revision > 0 OR reminded > 0;
	TRUNCATE games, participants, results, rating_queue`

// completeGames restores what was set aside, unless it is impossible, and has
// the sweep look at once at games in which it may have to move for someone.
const completeGames = `
	UPDATE games SET revision = greatest(kept.revision, 0),
	                 reminded = CASE WHEN kept.reminded BETWEEN 0 AND version THEN kept.reminded ELSE 0 END
	FROM kept WHERE kept.id = games.id;
	UPDATE games SET wake_at = least(wake_at, game_clock())
	WHERE id IN (SELECT game_id FROM participants JOIN players ON players.id = player_id
	             WHERE ended_at IS NULL AND (bot_level IS NOT NULL OR deleted_at IS NOT NULL))`

// gameRow is a row of games. Its JSON names are column names.
type gameRow struct {
	ID        string      `json:"id"`
	Version   int         `json:"version"`
	Revision  int         `json:"revision"`
	Status    game.Status `json:"status"`
	Ruleset   string      `json:"ruleset"`
	Public    bool        `json:"public"`
	MatchPool string      `json:"match_pool,omitempty"`
	RematchOf string      `json:"rematch_of,omitempty"`
	Reminded  int         `json:"reminded"`
	WakeAt    time.Time   `json:"wake_at,omitzero"`
}

// rebuildGames makes games, participants, results and rating_queue again.
func rebuildGames(ctx context.Context, tx pgx.Tx, progress func(done, total int)) error {
	var total int
	if err := tx.QueryRow(ctx, `SELECT count(*) FROM events`).Scan(&total); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, emptyProjections); err != nil {
		return err
	}
	var p projector
	for done, more := 0, true; more; {
		read, err := p.readPage(ctx, tx)
		if err != nil {
			return err
		}
		if more = read == eventsPerPage; !more {
			p.endGame()
		}
		if err := p.save(ctx, tx); err != nil {
			return err
		}
		done += read
		progress(done, total)
	}
	_, err := tx.Exec(ctx, completeGames)
	return err
}

// projector replays all events, game after game, and gathers the rows that they make.
type projector struct {
	current snapshot
	present []participantRow // in the current game

	games []gameRow
	projected
}

func (p *projector) readPage(ctx context.Context, tx pgx.Tx) (read int, err error) {
	const query = `SELECT game_id, format, data FROM events WHERE (game_id, seq) > ($1, $2) ORDER BY game_id, seq LIMIT $3`
	var gameID id
	var format int
	var data []byte
	// As plain bytes, the zero id is the lowest and not NULL.
	rows, _ := tx.Query(ctx, query, [16]byte(p.current.id), p.current.state.Version(), eventsPerPage)
	tag, err := pgx.ForEachRow(rows, []any{&gameID, &format, &data}, func() error {
		if gameID != p.current.id {
			p.endGame()
			p.current = snapshot{id: gameID}
		}
		if err := p.apply(format, data); err != nil {
			return fmt.Errorf("game %s: cannot replay event %d: %w", gameID, p.current.state.Version()+1, err)
		}
		return nil
	})
	return int(tag.RowsAffected()), err
}

func (p *projector) apply(format int, data []byte) (err error) {
	before := p.current.state
	event, err := decodeEvent(format, data)
	if err != nil {
		return err
	}
	if event.Seq != before.Version()+1 {
		return fmt.Errorf("the next one stored is event %d", event.Seq)
	}
	defer func() {
		// Evolve trusts its events, and a rebuild is run when the database is in doubt.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it does not fit the events before it (%v)", cause)
		}
	}()
	after := game.Evolve(before, event)
	rows := project(p.current.id, before, after)
	for _, row := range slices.Concat(rows.participants, rows.leavers) {
		p.present = slices.DeleteFunc(p.present, func(old participantRow) bool { return old.PlayerID == row.PlayerID })
	}
	p.present = append(p.present, rows.participants...)
	p.results, p.toRate = append(p.results, rows.results...), append(p.toRate, rows.toRate...)
	p.current.state = after
	return nil
}

func (p *projector) endGame() {
	state := p.current.state
	if state.Version() == 0 {
		return
	}
	settings := state.Settings()
	p.games = append(p.games, gameRow{
		ID: p.current.id.String(), Version: state.Version(), Status: state.Status(),
		Ruleset: settings.Rules.Ruleset(), Public: settings.Visibility == game.Public,
		MatchPool: matchPool(settings), RematchOf: settings.RematchOf, WakeAt: earliestWake(&p.current),
	})
	p.participants, p.present = append(p.participants, p.present...), p.present[:0]
}

// earliestWake supposes that reminders are sent and that there was no outage. The
// sweep puts off a game that it finds too early.
func earliestWake(g *snapshot) time.Time {
	at := position{snapshot: g}
	if g.state.Status() == game.StatusActive {
		return at.reminderTime()
	}
	return at.limit()
}

// save writes and forgets the rows gathered so far. They travel as JSON, as they do for a move.
func (p *projector) save(ctx context.Context, tx pgx.Tx) error {
	var statements pgx.Batch
	statements.Queue(insertJSON("games"), p.games)
	statements.Queue(insertJSON("participants"), p.participants)
	statements.Queue(insertJSON("results"), p.results)
	statements.Queue(insertJSON("rating_queue"), p.toRate)
	p.games, p.projected = nil, projected{}
	return tx.SendBatch(ctx, &statements).Close()
}

func insertJSON(table string) string {
	return `INSERT INTO ` + table + ` SELECT * FROM json_populate_recordset(NULL::` + table + `, $1)`
}
