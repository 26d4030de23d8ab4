-- Webhooks that are not yet delivered. Names and push addresses are looked up
-- at delivery, so that what a player erases is not kept here.
CREATE TABLE outbox (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    type       text NOT NULL,
    player_id  uuid NOT NULL,
    actor_id   uuid,
    game_id    uuid,
    version    integer,
    ruleset    text,
    deadline   timestamptz,
    reason     text,
    created_at timestamptz NOT NULL DEFAULT game_clock(),
    due_at     timestamptz NOT NULL DEFAULT game_clock(),
    attempts   integer NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_due ON outbox (due_at);

-- Applies changes to distinct games, and returns the games whose change still
-- held: same version, revision and outages, a fresh heartbeat, and the clock
-- within the change's window. A game that another transaction has locked is
-- skipped, so that one slow game never holds up a batch.
--
-- This is a function so that its plans are made once, also behind a pooler, and
-- so that a plan made while the tables were small still uses their indexes.
CREATE FUNCTION append_changes(
    game_ids uuid[], old_versions integer[], new_versions integer[], revisions integer[], statuses text[],
    wake_times timestamptz[], outage_counts integer[], window_starts timestamptz[], window_ends timestamptz[],
    max_heartbeat_age interval,
    event_format smallint, event_games uuid[], event_seqs integer[], event_data json[],
    request_keys bytea[], request_digests bytea[],
    participant_rows json, leaver_rows json, result_rows json, rating_rows json, outbox_rows json
) RETURNS uuid[] LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off
AS $$
DECLARE
    clock   timestamptz := game_clock();
    applied uuid[];
BEGIN
    WITH allowed AS (
        SELECT change.*, locked.place
        FROM unnest(game_ids, old_versions, new_versions, revisions, statuses, wake_times, outage_counts, window_starts, window_ends)
                 AS change (id, old_version, new_version, revision, status, wake_at, outages, window_start, window_end),
             LATERAL (SELECT ctid AS place FROM games
                      WHERE id = change.id AND version = change.old_version AND revision = change.revision
                      FOR NO KEY UPDATE SKIP LOCKED) AS locked
        WHERE change.window_start <= clock AND clock < change.window_end
          AND change.outages = (SELECT outages FROM cluster WHERE only_row AND clock - heartbeat < max_heartbeat_age)
    ), moved AS (
        UPDATE games
        SET version = allowed.new_version, status = allowed.status,
            wake_at = CASE WHEN allowed.wake_at IS NOT NULL THEN least(games.wake_at, allowed.wake_at) END
        FROM allowed WHERE games.ctid = allowed.place
        RETURNING games.id
    )
    SELECT coalesce(array_agg(id), '{}') INTO applied FROM moved;

    INSERT INTO events (game_id, seq, format, data, request_key, request_digest)
    SELECT game_id, seq, event_format, data, request_key, request_digest
    FROM unnest(event_games, event_seqs, event_data, request_keys, request_digests)
             AS event (game_id, seq, data, request_key, request_digest)
    WHERE game_id = ANY (applied);

    IF participant_rows IS NOT NULL THEN
        INSERT INTO participants
        SELECT * FROM json_populate_recordset(NULL::participants, participant_rows) WHERE game_id = ANY (applied)
        ON CONFLICT (game_id, player_id) DO UPDATE SET seated = excluded.seated, ended_at = excluded.ended_at;
    END IF;
    IF leaver_rows IS NOT NULL THEN
        DELETE FROM participants USING json_populate_recordset(NULL::participants, leaver_rows) AS leaver
        WHERE leaver.game_id = ANY (applied)
          AND (participants.game_id, participants.player_id) = (leaver.game_id, leaver.player_id);
    END IF;
    IF result_rows IS NOT NULL THEN
        INSERT INTO results
        SELECT * FROM json_populate_recordset(NULL::results, result_rows) WHERE game_id = ANY (applied);
    END IF;
    IF rating_rows IS NOT NULL THEN
        INSERT INTO rating_queue (game_id, ruleset, finished_at, player_ids, places)
        SELECT game_id, ruleset, finished_at, player_ids, places
        FROM json_populate_recordset(NULL::rating_queue, rating_rows) WHERE game_id = ANY (applied);
    END IF;
    IF outbox_rows IS NOT NULL THEN
        INSERT INTO outbox (type, player_id, actor_id, game_id, version, ruleset, deadline)
        SELECT type, player_id, actor_id, game_id, version, ruleset, deadline
        FROM json_populate_recordset(NULL::outbox, outbox_rows) WHERE game_id = ANY (applied);
    END IF;
    RETURN applied;
END $$;
