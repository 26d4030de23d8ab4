-- Test data, written by pg_dump. Its secrets open nothing else.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.append_changes(game_ids uuid[], old_versions integer[], new_versions integer[], revisions integer[], statuses text[], wake_times timestamp with time zone[], outage_counts integer[], window_starts timestamp with time zone[], window_ends timestamp with time zone[], max_heartbeat_age interval, event_format smallint, event_games uuid[], event_seqs integer[], event_data json[], request_keys bytea[], request_digests bytea[], participant_rows json, leaver_rows json, result_rows json, rating_rows json, outbox_rows json) RETURNS uuid[]
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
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
CREATE FUNCTION public.game_clock() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$SELECT statement_timestamp()$$;
CREATE FUNCTION public.refuse_rewrite() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'the table % is append-only', TG_TABLE_NAME;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.blocks (
    blocker_id uuid NOT NULL,
    blocked_id uuid NOT NULL
);
CREATE TABLE public.cluster (
    only_row boolean DEFAULT true NOT NULL,
    heartbeat timestamp with time zone,
    outages integer DEFAULT 0 NOT NULL,
    revocations bigint DEFAULT 0 NOT NULL,
    CONSTRAINT cluster_only_row_check CHECK (only_row)
);
CREATE TABLE public.events (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    format smallint NOT NULL,
    data json NOT NULL,
    request_key bytea,
    request_digest bytea
);
CREATE TABLE public.game_secrets (
    game_id uuid NOT NULL,
    seed bytea NOT NULL,
    join_code text
);
CREATE TABLE public.games (
    id uuid NOT NULL,
    version integer NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    status text NOT NULL,
    ruleset text NOT NULL,
    public boolean NOT NULL,
    match_pool text,
    rematch_of uuid,
    reminded integer DEFAULT 0 NOT NULL,
    wake_at timestamp with time zone
)
WITH (fillfactor='70');
CREATE TABLE public.identities (
    issuer text NOT NULL,
    subject text NOT NULL,
    player_id uuid NOT NULL
);
CREATE TABLE public.outages (
    number integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.outbox (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    type text NOT NULL,
    player_id uuid NOT NULL,
    actor_id uuid,
    game_id uuid,
    version integer,
    ruleset text,
    deadline timestamp with time zone,
    reason text,
    created_at timestamp with time zone DEFAULT public.game_clock() NOT NULL,
    due_at timestamp with time zone DEFAULT public.game_clock() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.participants (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    seated boolean NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE public.period_scores (
    player_id uuid NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    listed boolean NOT NULL,
    ruleset text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='85', autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE public.players (
    id uuid NOT NULL,
    name text NOT NULL,
    name_key text,
    bot_level text,
    password_hash text,
    created_at timestamp with time zone DEFAULT public.game_clock() NOT NULL,
    banned_at timestamp with time zone,
    deleted_at timestamp with time zone
);
CREATE TABLE public.push_addresses (
    token_id uuid NOT NULL,
    platform text NOT NULL,
    address text NOT NULL,
    locale text
);
CREATE TABLE public.rating_changes (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    rating_before integer NOT NULL,
    rating_after integer NOT NULL
);
CREATE TABLE public.rating_order (
    "position" bigint NOT NULL,
    game_id uuid NOT NULL
);
ALTER TABLE public.rating_order ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.rating_order_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.rating_queue (
    game_id uuid NOT NULL,
    ruleset text NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    player_ids uuid[] NOT NULL,
    places integer[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
CREATE TABLE public.ratings (
    player_id uuid NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    listed boolean NOT NULL,
    ruleset text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.reports (
    id uuid NOT NULL,
    reporter_id uuid NOT NULL,
    reported_id uuid NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone DEFAULT public.game_clock() NOT NULL
);
CREATE TABLE public.requests (
    request_key bytea NOT NULL,
    request_digest bytea NOT NULL,
    game_id uuid NOT NULL,
    version integer NOT NULL,
    created_at timestamp with time zone DEFAULT public.game_clock() NOT NULL
);
CREATE TABLE public.results (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    ruleset text NOT NULL,
    public boolean NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    place integer NOT NULL,
    claims integer NOT NULL,
    false_claims integer NOT NULL,
    challenges integer NOT NULL,
    right_challenges integer NOT NULL
);
CREATE TABLE public.schema_migrations (
    version bigint NOT NULL,
    dirty boolean NOT NULL
);
CREATE TABLE public.schema_receipts (
    version bigint NOT NULL
);
CREATE TABLE public.score_counts (
    ruleset text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    measure text NOT NULL COLLATE pg_catalog."C",
    band integer NOT NULL,
    players integer[] NOT NULL,
    CONSTRAINT score_counts_players_check CHECK ((cardinality(players) = 64))
)
WITH (fillfactor='30');
CREATE TABLE public.signups (
    request_key bytea NOT NULL,
    request_digest bytea NOT NULL,
    player_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.game_clock() NOT NULL
);
CREATE TABLE public.tokens (
    id uuid NOT NULL,
    digest bytea NOT NULL,
    player_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.game_clock() NOT NULL
);
INSERT INTO public.blocks VALUES
	('01a2ac1c-5673-71c2-8604-77233a73865f', '01a2ac1c-5671-7d02-8b64-7274d55a3f42');
INSERT INTO public.cluster VALUES
	(true, '2026-01-13 13:00:01.27071+00', 1, 2);
INSERT INTO public.events VALUES
	('01a2ac1c-5679-707d-b708-1773562e76b5', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-05T12:00:00.964Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"8e5e261de268286ee2c26c1d68b07724e9187958428083d536798061d0d992d1","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-05T12:00:00.964Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-05T12:00:00.964Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42"}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-05T12:00:00.97Z","entropy":"Bo","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42","seat":1}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-05T12:00:00.97Z"}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-05T12:00:00.97Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-05T12:00:00.97Z","seat":0,"looked":true,"dice":[6,3,4,1,2]}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-05T12:00:00.97Z","seat":1,"looked":true,"dice":[3,2,2,4,4]}', NULL, NULL),
	('01a2ac1c-567f-7984-a749-0d96c2b899fe', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-05T12:00:00.971Z","ruleset":"mia","rules":{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1},"commitment":"e7d889d9523968a8ec9b4941ac5613bd1288d8647f953c4c992f3239a6395567","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-567f-7984-a749-0d96c2b899fe', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-05T12:00:00.971Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5680-7c22-86de-892a9f24a7ad', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-05T12:00:00.972Z","ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"b3d42e68e3f097a41fa4fee45f4d593ad3c768f16ca285a0ca0a2ed391035c21","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5680-7c22-86de-892a9f24a7ad', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-05T12:00:00.972Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5680-7c22-86de-892a9f24a7ad', 3, 1, '{"seq":3,"type":"game_cancelled","at":"2026-01-05T12:00:00.973Z","reason":"left"}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:00.981Z","ruleset":"mia","rules":{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1},"commitment":"8c08dd365145986cfcf7ff0be133806d84a79b03b34200f4a91e38b4d33649ee","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:00.981Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:00.981Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42"}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:00.982Z","entropy":"Bo","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42","seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:00.982Z"}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:00.982Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:00.982Z","seat":0,"looked":true,"dice":[4,1]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:00.985Z","seat":0,"value":31,"how":"looked"}', '\xdcc13b33e4874ecf203ded0cd93e2771', '\xf58ed635d771f2e6a7afa93510f15da7'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 9, 1, '{"seq":9,"type":"dice_rolled","at":"2026-01-13T12:00:00.987Z","entropy":"würfel 8","seat":1,"looked":true,"dice":[1,5]}', '\x08183abff76df2e3adeaaf7397d37e25', '\x670d52674dd282d4df3b2f58d059f1c9'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:00.988Z","seat":1,"value":32,"how":"looked"}', '\x355b8dbe79d5a3aa0f9d1f6404582f2a', '\x03cbaf2e216ebd074402dc6c46c9f630'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:00.989Z","seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:00.989Z","round":1,"kind":"challenge","claim":{"seat":1,"value":32,"how":"looked"},"caller":0,"hands":[{"seat":1,"dice":[1,5]}],"value":51,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 13, 1, '{"seq":13,"type":"round_started","at":"2026-01-13T12:00:00.989Z","round":2,"seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 14, 1, '{"seq":14,"type":"dice_rolled","at":"2026-01-13T12:00:00.989Z","seat":1,"looked":true,"dice":[3,6]}', '\x48d2f57638b007b79330e0a2847b2550', '\xe54fcb9a6a8ee3f4829b42f4039d76ff'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 15, 1, '{"seq":15,"type":"claimed","at":"2026-01-13T12:00:00.991Z","seat":1,"value":31,"how":"looked"}', '\xd4e31c172cd47dd237010c06de6caa62', '\xc388ebfe8639f242c79b2d9cceb9766f'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 16, 1, '{"seq":16,"type":"dice_rolled","at":"2026-01-13T12:00:00.994Z","seat":0,"looked":false,"dice":[3,3]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 17, 1, '{"seq":17,"type":"claimed","at":"2026-01-13T12:00:00.994Z","seat":0,"value":32,"how":"blind"}', '\x7fe256536b8ce55d5f7db552e7d115a4', '\xefa03c99606cf58725a154d1e6eb0e89'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 18, 1, '{"seq":18,"type":"challenged","at":"2026-01-13T12:00:00.996Z","seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 19, 1, '{"seq":19,"type":"showdown","at":"2026-01-13T12:00:00.996Z","round":2,"kind":"challenge","claim":{"seat":0,"value":32,"how":"blind"},"caller":1,"hands":[{"seat":0,"dice":[3,3]}],"value":33,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 20, 1, '{"seq":20,"type":"round_started","at":"2026-01-13T12:00:00.996Z","round":3,"seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 21, 1, '{"seq":21,"type":"dice_rolled","at":"2026-01-13T12:00:00.996Z","seat":0,"looked":true,"dice":[6,2]}', '\x0762b7e812756a348678d189c471f2ec', '\x47235561fb7e548c32a23267e4879560'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 22, 1, '{"seq":22,"type":"claimed","at":"2026-01-13T12:00:00.998Z","seat":0,"value":31,"how":"looked"}', '\x21a8129dad8083a87b18195a0e855e86', '\x5d44f390d993b9c9cac486955f8b95c4'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 23, 1, '{"seq":23,"type":"dice_rolled","at":"2026-01-13T12:00:00.999Z","entropy":"würfel 22","seat":1,"looked":true,"dice":[3,6]}', '\x7b2f06b31e0fcd1e9c725f9a32310fca', '\xdece1de40aa956b214e9d1f7196ff8cb'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 24, 1, '{"seq":24,"type":"claimed","at":"2026-01-13T12:00:01.001Z","seat":1,"value":32,"how":"looked"}', '\x4701fbb61bab6a5d1c7ec77cc324e526', '\x0829618add0569dcc071a5eea3fe0634'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 25, 1, '{"seq":25,"type":"challenged","at":"2026-01-13T12:00:01.002Z","seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 26, 1, '{"seq":26,"type":"showdown","at":"2026-01-13T12:00:01.002Z","round":3,"kind":"challenge","claim":{"seat":1,"value":32,"how":"looked"},"caller":0,"hands":[{"seat":1,"dice":[3,6]}],"value":63,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 27, 1, '{"seq":27,"type":"round_started","at":"2026-01-13T12:00:01.002Z","round":4,"seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 28, 1, '{"seq":28,"type":"dice_rolled","at":"2026-01-13T12:00:01.002Z","seat":1,"looked":true,"dice":[4,2]}', '\x7100a08f26b01d6b041de73f876bb357', '\x5ee07f4985884161772ffd81be5cf0fc'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 29, 1, '{"seq":29,"type":"claimed","at":"2026-01-13T12:00:01.003Z","seat":1,"value":31,"how":"looked"}', '\x65c06f88b770c4dadc0ca8e04bc6c691', '\xe9444447c56b957d8f3d483db76087e2'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 30, 1, '{"seq":30,"type":"dice_rolled","at":"2026-01-13T12:00:01.005Z","seat":0,"looked":false,"dice":[6,5]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 31, 1, '{"seq":31,"type":"claimed","at":"2026-01-13T12:00:01.005Z","seat":0,"value":32,"how":"blind"}', '\x870edaf35bdf748643e3bdf26114c851', '\x781aeb6fe1eb0187ce357c511423aed8'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 32, 1, '{"seq":32,"type":"challenged","at":"2026-01-13T12:00:01.006Z","seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 33, 1, '{"seq":33,"type":"showdown","at":"2026-01-13T12:00:01.006Z","round":4,"kind":"challenge","claim":{"seat":0,"value":32,"how":"blind"},"caller":1,"hands":[{"seat":0,"dice":[6,5]}],"value":65,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 34, 1, '{"seq":34,"type":"round_started","at":"2026-01-13T12:00:01.006Z","round":5,"seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 35, 1, '{"seq":35,"type":"dice_rolled","at":"2026-01-13T12:00:01.006Z","seat":0,"looked":true,"dice":[6,5]}', '\x01b2d556c407004f05a8a607df0efc2e', '\x5facf86145fc947286ebff8caba5ff5b'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 36, 1, '{"seq":36,"type":"claimed","at":"2026-01-13T12:00:01.007Z","seat":0,"value":31,"how":"looked"}', '\xeed792ae138e4556924bd98313f11795', '\x3b9d6b5e52d13135b48ede59d2de4bc0'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 37, 1, '{"seq":37,"type":"dice_rolled","at":"2026-01-13T12:00:01.008Z","entropy":"würfel 36","seat":1,"looked":true,"dice":[5,5]}', '\xebba0fb8ac9791153c734098532ec2d9', '\x24619ee4eca8b503d19f65997dc6faf4'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 38, 1, '{"seq":38,"type":"claimed","at":"2026-01-13T12:00:01.009Z","seat":1,"value":32,"how":"looked"}', '\x373aba59655a187a887178936f2b03e8', '\xa1c16050dea5357161ccf91ef592399a'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 39, 1, '{"seq":39,"type":"challenged","at":"2026-01-13T12:00:01.01Z","seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 40, 1, '{"seq":40,"type":"showdown","at":"2026-01-13T12:00:01.01Z","round":5,"kind":"challenge","claim":{"seat":1,"value":32,"how":"looked"},"caller":0,"hands":[{"seat":1,"dice":[5,5]}],"value":55,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 41, 1, '{"seq":41,"type":"round_started","at":"2026-01-13T12:00:01.01Z","round":6,"seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 42, 1, '{"seq":42,"type":"dice_rolled","at":"2026-01-13T12:00:01.01Z","seat":1,"looked":true,"dice":[3,3]}', '\x70355cdf08c703eca7e556987852bd8a', '\x4bfec69a26dc2fb9c189ffcfe89caf42'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 43, 1, '{"seq":43,"type":"claimed","at":"2026-01-13T12:00:01.011Z","seat":1,"value":31,"how":"looked"}', '\x30ac7d22e1bf1e9fa18cb0ca6f114cd2', '\x0160992c369736efb53aa65dfa311e36'),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.053Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"48142fdd7af6dd52ca74dc12c205e8a70eb93136a1e6c5a0304987c6ae8d638c","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.053Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.053Z","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f"}', NULL, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.054Z","entropy":"小明","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f","seat":1}', NULL, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.054Z"}', NULL, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.054Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.054Z","seat":0,"looked":true,"dice":[2,1,5,6,2]}', NULL, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.054Z","seat":1,"looked":true,"dice":[1,4,1,2,6]}', NULL, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.055Z","seat":0,"count":2,"face":3}', '\x4086672efc91693fe8b2843c23b4df4d', '\xa99507c1d1c62f00108aeaae9d70540c'),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.056Z","seat":1,"count":3,"face":4}', '\xdfdaa61ff3f7e5ce9b1ae718808f0435', '\xfc16ae011bf236219c30167174f3e237'),
	('01a2ac1c-56d5-7632-82ab-648888a91c84', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.057Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"cb8d20aa943542a5800bc7de51ec1c776edf45ce02b5a4a5a3c2bdc7c451ea6f","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56d5-7632-82ab-648888a91c84', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.057Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.059Z","ruleset":"chui-niu","rules":{"lives":3,"ending":"first_out","five_of_a_kind":false,"straights":"count"},"commitment":"04b720cc98d1bb9d7aed95ffa184bec98d81b5edfe7568e4c7eb9f9d2d6ac241","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.059Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.059Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42"}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.059Z","entropy":"Bo","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42","seat":1}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.059Z"}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.059Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.059Z","seat":0,"looked":true,"dice":[5,3,5,4,4]}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.059Z","seat":1,"looked":true,"dice":[4,2,1,2,4]}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.061Z","seat":0,"count":3,"face":5,"zhai":true}', '\xe967e8a7ab67590ad32a42f777914413', '\xaab1fef1812c93f1d896bc27c14321c8'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.062Z","seat":1,"count":6,"face":6,"zhai":false}', '\x0e46b3cd218ea2ae9e79205bc835ff8e', '\x6844a4b411bf68eb4f00c63bf584aa14'),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.074Z","seat":0,"count":3,"face":5,"zhai":true}', '\x9c27e40a645a85d9581b18fcce477c2d', '\x1509c0572b107364daa6c11a2025b7fd'),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.075Z","seat":1,"count":6,"face":6,"zhai":false}', '\x401f091e858f3cdc0a3215c3599770c3', '\x67373a043b0961a203ccd6b17cc4c94a'),
	('01a2ac1c-56e7-7f27-815a-b3534dd972fa', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.076Z","ruleset":"chui-niu","rules":{"lives":3,"ending":"first_out","five_of_a_kind":false,"straights":"count"},"commitment":"a02bf10e71fe8a2dc6f9ef36a23ee2cb63c3ee60dc136d0294b75358a3632e3b","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 17, 1, '{"seq":17,"type":"dice_rolled","at":"2026-01-13T12:00:01.184Z","seat":0,"looked":true,"dice":[4,5]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 44, 1, '{"seq":44,"type":"dice_rolled","at":"2026-01-13T12:00:01.012Z","seat":0,"looked":false,"dice":[1,2]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 45, 1, '{"seq":45,"type":"claimed","at":"2026-01-13T12:00:01.012Z","seat":0,"value":32,"how":"blind"}', '\x1c6beb78180d3ed0e9634b1a97176328', '\x6bf2d66f27eb89c30b2658e9012a357d'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 46, 1, '{"seq":46,"type":"challenged","at":"2026-01-13T12:00:01.014Z","seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 47, 1, '{"seq":47,"type":"showdown","at":"2026-01-13T12:00:01.014Z","round":6,"kind":"challenge","claim":{"seat":0,"value":32,"how":"blind"},"caller":1,"hands":[{"seat":0,"dice":[1,2]}],"value":21,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 48, 1, '{"seq":48,"type":"round_started","at":"2026-01-13T12:00:01.014Z","round":7,"seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 49, 1, '{"seq":49,"type":"dice_rolled","at":"2026-01-13T12:00:01.014Z","seat":0,"looked":true,"dice":[2,5]}', '\x511e37a2aed1bc3751e8aaaaf9a8f0e4', '\xaf9cddc78a2f49c824f484d2a14ebc4a'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 50, 1, '{"seq":50,"type":"claimed","at":"2026-01-13T12:00:01.015Z","seat":0,"value":31,"how":"looked"}', '\xa7637e24b43e84cbd92db8c56563824f', '\xd8afb5b02b82547912fb9151e6590ea6'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 51, 1, '{"seq":51,"type":"dice_rolled","at":"2026-01-13T12:00:01.016Z","entropy":"würfel 50","seat":1,"looked":true,"dice":[1,5]}', '\xc4393bfb71dbd21c9049538299f23b2b', '\x29e881f92fe756bbc04f6fbb22ee6c7e'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 52, 1, '{"seq":52,"type":"claimed","at":"2026-01-13T12:00:01.017Z","seat":1,"value":32,"how":"looked"}', '\xb67b3ec2913431c075ca2f6c8411ee44', '\x33867838dc8c29cc1542c78397df0108'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 53, 1, '{"seq":53,"type":"challenged","at":"2026-01-13T12:00:01.018Z","seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 54, 1, '{"seq":54,"type":"showdown","at":"2026-01-13T12:00:01.018Z","round":7,"kind":"challenge","claim":{"seat":1,"value":32,"how":"looked"},"caller":0,"hands":[{"seat":1,"dice":[1,5]}],"value":51,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 55, 1, '{"seq":55,"type":"round_started","at":"2026-01-13T12:00:01.018Z","round":8,"seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 56, 1, '{"seq":56,"type":"dice_rolled","at":"2026-01-13T12:00:01.018Z","seat":1,"looked":true,"dice":[4,3]}', '\xd8918684dd7fa891a53cc117fa6c90c4', '\x7eeb9c9a082d44707ef6cc6fa7aea638'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 57, 1, '{"seq":57,"type":"claimed","at":"2026-01-13T12:00:01.019Z","seat":1,"value":31,"how":"looked"}', '\xa4065d0c3cba04e751d3f6b938c17ea0', '\x11f5029dbc9d3f242c9a8b75144bcba1'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 58, 1, '{"seq":58,"type":"dice_rolled","at":"2026-01-13T12:00:01.02Z","seat":0,"looked":false,"dice":[5,6]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 59, 1, '{"seq":59,"type":"claimed","at":"2026-01-13T12:00:01.02Z","seat":0,"value":32,"how":"blind"}', '\x8e72a6d8fc2323c1ad0b22f9217d97b5', '\xbd53d0230c0d73baa913fc8379228a78'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 60, 1, '{"seq":60,"type":"challenged","at":"2026-01-13T12:00:01.021Z","seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 61, 1, '{"seq":61,"type":"showdown","at":"2026-01-13T12:00:01.021Z","round":8,"kind":"challenge","claim":{"seat":0,"value":32,"how":"blind"},"caller":1,"hands":[{"seat":0,"dice":[5,6]}],"value":65,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 62, 1, '{"seq":62,"type":"round_started","at":"2026-01-13T12:00:01.021Z","round":9,"seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 63, 1, '{"seq":63,"type":"dice_rolled","at":"2026-01-13T12:00:01.021Z","seat":0,"looked":true,"dice":[2,6]}', '\x0b404c780a6c5a05f7766abaf432b340', '\xc295b6759fb6b2136e90633345faae34'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 64, 1, '{"seq":64,"type":"claimed","at":"2026-01-13T12:00:01.022Z","seat":0,"value":31,"how":"looked"}', '\x9ca518e37fecab53a1c359afb16d7562', '\x0b3195c059f01d668972b97b11efe43f'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 65, 1, '{"seq":65,"type":"dice_rolled","at":"2026-01-13T12:00:01.023Z","entropy":"würfel 64","seat":1,"looked":true,"dice":[6,2]}', '\x7b624c29f0467dc83475181fec239ce8', '\xee5bcd6bc3579c73044210ce58048bba'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 66, 1, '{"seq":66,"type":"claimed","at":"2026-01-13T12:00:01.025Z","seat":1,"value":32,"how":"looked"}', '\x3acc56984e95d0d81fae88eb03b4f669', '\x4053c11d71b4dbe1cfbf918ab4308e4a'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 67, 1, '{"seq":67,"type":"challenged","at":"2026-01-13T12:00:01.025Z","seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 68, 1, '{"seq":68,"type":"showdown","at":"2026-01-13T12:00:01.025Z","round":9,"kind":"challenge","claim":{"seat":1,"value":32,"how":"looked"},"caller":0,"hands":[{"seat":1,"dice":[6,2]}],"value":62,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 69, 1, '{"seq":69,"type":"round_started","at":"2026-01-13T12:00:01.025Z","round":10,"seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 70, 1, '{"seq":70,"type":"dice_rolled","at":"2026-01-13T12:00:01.025Z","seat":1,"looked":true,"dice":[3,3]}', '\x1d2b57050249294960e11aec7d8ce9e3', '\xf2715da55b12ceb4a7cb4b8964c1061e'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 71, 1, '{"seq":71,"type":"claimed","at":"2026-01-13T12:00:01.027Z","seat":1,"value":31,"how":"looked"}', '\x15cf19fbc8fd43d80bc0edcb9b675df3', '\xab0f9e2a59f87adefdeb08fa3115a16c'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 72, 1, '{"seq":72,"type":"dice_rolled","at":"2026-01-13T12:00:01.028Z","seat":0,"looked":false,"dice":[2,6]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 73, 1, '{"seq":73,"type":"claimed","at":"2026-01-13T12:00:01.028Z","seat":0,"value":32,"how":"blind"}', '\x169e69986f6395df76fe41a9fd7d6085', '\xc950f0355a20ceab61120341b98c9b2a'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 74, 1, '{"seq":74,"type":"challenged","at":"2026-01-13T12:00:01.029Z","seat":1}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 75, 1, '{"seq":75,"type":"showdown","at":"2026-01-13T12:00:01.029Z","round":10,"kind":"challenge","claim":{"seat":0,"value":32,"how":"blind"},"caller":1,"hands":[{"seat":0,"dice":[2,6]}],"value":62,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 76, 1, '{"seq":76,"type":"round_started","at":"2026-01-13T12:00:01.029Z","round":11,"seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 77, 1, '{"seq":77,"type":"dice_rolled","at":"2026-01-13T12:00:01.029Z","seat":0,"looked":true,"dice":[4,6]}', '\xc0c27cea3c6f392600fce907db2a9ffd', '\x2b23b9802323776094aaccbd94c5e668'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 78, 1, '{"seq":78,"type":"claimed","at":"2026-01-13T12:00:01.03Z","seat":0,"value":31,"how":"looked"}', '\x58bfbffa1f0911367e5992f48c505d53', '\x7e522cda56339b98f61b18814b483f81'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 79, 1, '{"seq":79,"type":"dice_rolled","at":"2026-01-13T12:00:01.031Z","entropy":"würfel 78","seat":1,"looked":true,"dice":[6,4]}', '\xd5d3b05517b435a5dc8aa1f30fa3f827', '\x0ddf36a3222de475deffaea5f5a1b004'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 80, 1, '{"seq":80,"type":"claimed","at":"2026-01-13T12:00:01.032Z","seat":1,"value":32,"how":"looked"}', '\x3b8dfaee2e17f2543156d415925e8a12', '\x94445aca58339de5f64c284aef0fbbbe'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 81, 1, '{"seq":81,"type":"challenged","at":"2026-01-13T12:00:01.033Z","seat":0}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 82, 1, '{"seq":82,"type":"showdown","at":"2026-01-13T12:00:01.033Z","round":11,"kind":"challenge","claim":{"seat":1,"value":32,"how":"looked"},"caller":0,"hands":[{"seat":1,"dice":[6,4]}],"value":64,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 83, 1, '{"seq":83,"type":"player_out","at":"2026-01-13T12:00:01.033Z","seat":0,"reason":"lost"}', NULL, NULL),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 84, 1, '{"seq":84,"type":"game_finished","at":"2026-01-13T12:00:01.033Z","places":[2,1],"seed":"c03d968fd8403c2fa60a78fab469eea4c5647da21c06fca2151cb7bc247bb0df"}', '\x894a73d9b9b1193e2745c751cb39fa54', '\x8899a8f82759aa9641d68abaedc358e9'),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.038Z","ruleset":"mia","rules":{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1},"commitment":"d2c94adddb8ffab48fde9c05004c152574cf10626602e60899f250d2217180b1","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.038Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.038Z","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f"}', NULL, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.039Z","entropy":"小明","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f","seat":1}', NULL, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.039Z"}', NULL, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.039Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.039Z","seat":0,"looked":true,"dice":[4,6]}', NULL, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:01.041Z","seat":0,"value":31,"how":"looked"}', '\x6817f6916bf9066449ebd66d6c59bd34', '\xeb05e58f7b613f35e43484243df18757'),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 9, 1, '{"seq":9,"type":"dice_rolled","at":"2026-01-13T12:00:01.042Z","entropy":"würfel 8","seat":1,"looked":true,"dice":[1,3]}', '\xecd4e8da194bcc4df2db1c10a765251e', '\xcd952b21e2686a85ba1264d10922e429'),
	('01a2ac1c-56c8-7566-a518-474f9b7e4f88', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.044Z","ruleset":"mia","rules":{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1},"commitment":"9e1c725ae233451f7ccc9d5380cdd84a079dda89a9dc38aafa67473022e6a559","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56c8-7566-a518-474f9b7e4f88', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.044Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.046Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"264e57b8e109a3a0320a0925133015a181b42e6918ecad27c423537e02955a55","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.046Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.046Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42"}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.047Z","entropy":"Bo","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42","seat":1}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.047Z"}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.047Z","round":1,"seat":1}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.047Z","seat":0,"looked":true,"dice":[4,4,2,4,5]}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.047Z","seat":1,"looked":true,"dice":[6,2,3,1,3]}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.049Z","seat":1,"count":2,"face":3}', '\x30fddfa9fca424252084c2bffe827092', '\xe7138cba6f20b955fb5efa72d4ca0342'),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.05Z","seat":0,"count":3,"face":4}', '\xa9fa0aa0bec211ec1e8ddb05ca9d03be', '\xd9efad3aaccb019e42f91953ddb52ae4'),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.051Z","seat":1}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.051Z","round":1,"kind":"challenge","claim":{"seat":0,"count":3,"face":4},"caller":1,"hands":[{"seat":0,"dice":[4,4,2,4,5]},{"seat":1,"dice":[6,2,3,1,3]}],"total":3,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 13, 1, '{"seq":13,"type":"player_out","at":"2026-01-13T12:00:01.051Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 14, 1, '{"seq":14,"type":"game_finished","at":"2026-01-13T12:00:01.051Z","places":[1,2],"seed":"d2228c12f3ebeeadf0c457f48f8fd39606c33c79406ea7c7d25eac50d8775a24"}', '\x1a8eb9d8e921e5aca8f59c3d8501acf8', '\x46917ab4a007cca9321ae85b29c26b08'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.063Z","seat":0}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.063Z","round":1,"kind":"challenge","claim":{"seat":1,"count":6,"face":6,"zhai":false},"caller":0,"hands":[{"seat":0,"dice":[5,3,5,4,4]},{"seat":1,"dice":[4,2,1,2,4]}],"total":1,"held":false,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 13, 1, '{"seq":13,"type":"round_started","at":"2026-01-13T12:00:01.063Z","round":2,"seat":1}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 14, 1, '{"seq":14,"type":"dice_rolled","at":"2026-01-13T12:00:01.063Z","seat":0,"looked":true,"dice":[2,4,4,3,1]}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 15, 1, '{"seq":15,"type":"dice_rolled","at":"2026-01-13T12:00:01.063Z","seat":1,"looked":true,"dice":[1,6,1,2,4]}', '\x2121f71b2ed3f2d6fe74407a3f120ee0', '\x79bb135149640b45770a94623350e4f3'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 16, 1, '{"seq":16,"type":"claimed","at":"2026-01-13T12:00:01.064Z","seat":1,"count":3,"face":3,"zhai":true}', '\xc8fd5106869411ab94fcd5c9c67091c5', '\xba0035f6a1db22ed07edf31ffc6b4901'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 17, 1, '{"seq":17,"type":"claimed","at":"2026-01-13T12:00:01.065Z","seat":0,"count":6,"face":4,"zhai":false}', '\x33fcefb7b513ecb068e6baa22f49ebf5', '\x410bccace32ae918fd8de393ed2d279b'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 18, 1, '{"seq":18,"type":"challenged","at":"2026-01-13T12:00:01.066Z","seat":1}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 19, 1, '{"seq":19,"type":"showdown","at":"2026-01-13T12:00:01.066Z","round":2,"kind":"challenge","claim":{"seat":0,"count":6,"face":4,"zhai":false},"caller":1,"hands":[{"seat":0,"dice":[2,4,4,3,1]},{"seat":1,"dice":[1,6,1,2,4]}],"total":6,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 20, 1, '{"seq":20,"type":"round_started","at":"2026-01-13T12:00:01.066Z","round":3,"seat":1}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 21, 1, '{"seq":21,"type":"dice_rolled","at":"2026-01-13T12:00:01.066Z","seat":0,"looked":true,"dice":[4,1,1,6,1]}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 22, 1, '{"seq":22,"type":"dice_rolled","at":"2026-01-13T12:00:01.066Z","seat":1,"looked":true,"dice":[3,2,2,5,1]}', '\xd26090beaf820b2817001ae2cf4407ea', '\x811e4931b08bec6458dd2a23d17ca641'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 23, 1, '{"seq":23,"type":"claimed","at":"2026-01-13T12:00:01.068Z","seat":1,"count":2,"face":1,"zhai":true}', '\xded3a77671fc95f3d82f14aedd2c3298', '\xa8872dde991e69f20b9ae6a410f88f05'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 24, 1, '{"seq":24,"type":"claimed","at":"2026-01-13T12:00:01.069Z","seat":0,"count":4,"face":2,"zhai":false}', '\x1b43d38d8c805b127353fdd1e33cb292', '\xc0694675503527333e16722624c23cbe'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 25, 1, '{"seq":25,"type":"challenged","at":"2026-01-13T12:00:01.07Z","seat":1}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 26, 1, '{"seq":26,"type":"showdown","at":"2026-01-13T12:00:01.07Z","round":3,"kind":"challenge","claim":{"seat":0,"count":4,"face":2,"zhai":false},"caller":1,"hands":[{"seat":0,"dice":[4,1,1,6,1]},{"seat":1,"dice":[3,2,2,5,1]}],"total":6,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 27, 1, '{"seq":27,"type":"player_out","at":"2026-01-13T12:00:01.07Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2ac1c-56e7-7f27-815a-b3534dd972fa', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.076Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 28, 1, '{"seq":28,"type":"game_finished","at":"2026-01-13T12:00:01.07Z","places":[1,2],"seed":"b44beae2de7525c134816f2032c38ab2a003a1d7b15479a3d390050aa253e038"}', '\x6482c27656d3cdf082f6e89ef343004d', '\x631e797cfa6ff6a5419f5125f3632bbb'),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.071Z","ruleset":"chui-niu","rules":{"lives":3,"ending":"first_out","five_of_a_kind":false,"straights":"count"},"commitment":"963dd5fd0e2623e5fee27ddb6d3993d3125cad935d9a89d679de538da3d3e989","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.071Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.071Z","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f"}', NULL, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.072Z","entropy":"小明","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f","seat":1}', NULL, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.072Z"}', NULL, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.072Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.072Z","seat":0,"looked":true,"dice":[5,6,6,6,4]}', NULL, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.072Z","seat":1,"looked":true,"dice":[5,3,2,6,5]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 17, 1, '{"seq":17,"type":"claimed","at":"2026-01-13T12:00:01.084Z","seat":0,"count":1,"face":5}', '\xe815f275770f151f160541b3aff978f7', '\xd76daf9d4f0dff0d4f93a31a2a109f6b'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 18, 1, '{"seq":18,"type":"challenged","at":"2026-01-13T12:00:01.085Z","seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 19, 1, '{"seq":19,"type":"showdown","at":"2026-01-13T12:00:01.085Z","round":2,"kind":"challenge","claim":{"seat":0,"count":1,"face":5},"caller":1,"hands":[{"seat":0,"dice":[6,1,6,6,5]},{"seat":1,"dice":[4,6,4,3]}],"total":2,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 20, 1, '{"seq":20,"type":"round_started","at":"2026-01-13T12:00:01.085Z","round":3,"seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 21, 1, '{"seq":21,"type":"dice_rolled","at":"2026-01-13T12:00:01.085Z","seat":0,"looked":true,"dice":[5,2,4,6,2]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 22, 1, '{"seq":22,"type":"dice_rolled","at":"2026-01-13T12:00:01.085Z","seat":1,"looked":true,"dice":[2,5,5]}', '\x39ab3749e27d57ee66bb104bf4ef767e', '\x465e41c461a99abe339b0fadd4c9b36e'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 23, 1, '{"seq":23,"type":"claimed","at":"2026-01-13T12:00:01.086Z","seat":1,"count":1,"face":4}', '\xab2cdccb57ea21d2f9355f7f8d5f6185', '\x1c46089af76eceb897178492b11ca021'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 24, 1, '{"seq":24,"type":"claimed","at":"2026-01-13T12:00:01.087Z","seat":0,"count":1,"face":6}', '\x4700d90e661961a882db257dc5ef91aa', '\x6097ffacae5c984368815416b71b0221'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 25, 1, '{"seq":25,"type":"challenged","at":"2026-01-13T12:00:01.088Z","seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 26, 1, '{"seq":26,"type":"showdown","at":"2026-01-13T12:00:01.088Z","round":3,"kind":"challenge","claim":{"seat":0,"count":1,"face":6},"caller":1,"hands":[{"seat":0,"dice":[5,2,4,6,2]},{"seat":1,"dice":[2,5,5]}],"total":1,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 27, 1, '{"seq":27,"type":"round_started","at":"2026-01-13T12:00:01.088Z","round":4,"seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 28, 1, '{"seq":28,"type":"dice_rolled","at":"2026-01-13T12:00:01.088Z","seat":0,"looked":true,"dice":[1,3,4,3,5]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 29, 1, '{"seq":29,"type":"dice_rolled","at":"2026-01-13T12:00:01.088Z","seat":1,"looked":true,"dice":[3,2]}', '\x79f60f14848b1e1691ef7509544a9ee5', '\x295b1fd0da67cf4b311deb1a5e108b26'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 30, 1, '{"seq":30,"type":"claimed","at":"2026-01-13T12:00:01.089Z","seat":1,"count":1,"face":6}', '\xb216895e61b31a233c31a17dc48e9c25', '\xb098201c26fe1062d01cb3e790bdb9f9'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 31, 1, '{"seq":31,"type":"claimed","at":"2026-01-13T12:00:01.09Z","seat":0,"count":1,"face":1}', '\x690711c19247193a34308893cd7fe299', '\xd365886cd2f40d1d67aad844131e23dd'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 32, 1, '{"seq":32,"type":"challenged","at":"2026-01-13T12:00:01.091Z","seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 33, 1, '{"seq":33,"type":"showdown","at":"2026-01-13T12:00:01.091Z","round":4,"kind":"challenge","claim":{"seat":0,"count":1,"face":1},"caller":1,"hands":[{"seat":0,"dice":[1,3,4,3,5]},{"seat":1,"dice":[3,2]}],"total":1,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 34, 1, '{"seq":34,"type":"round_started","at":"2026-01-13T12:00:01.091Z","round":5,"seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 35, 1, '{"seq":35,"type":"dice_rolled","at":"2026-01-13T12:00:01.091Z","seat":0,"looked":true,"dice":[2,5,5,6,4]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 36, 1, '{"seq":36,"type":"dice_rolled","at":"2026-01-13T12:00:01.091Z","seat":1,"looked":true,"dice":[2]}', '\x4662783a690691ddb3cff5c99c2c54e9', '\x193895244ffaf08f769944cea74fd1d6'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 37, 1, '{"seq":37,"type":"claimed","at":"2026-01-13T12:00:01.092Z","seat":1,"count":1,"face":3}', '\x32c9d47a23e28f91352ec38f59bcb677', '\xaad4f9a1d80f5f9a5c42aca66d45b568'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 38, 1, '{"seq":38,"type":"claimed","at":"2026-01-13T12:00:01.093Z","seat":0,"count":2,"face":2}', '\x24fe4272b30716f5bf964a2c05b73698', '\xd729fdb600b15fefcc377d3c1833985d'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 39, 1, '{"seq":39,"type":"challenged","at":"2026-01-13T12:00:01.094Z","seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 40, 1, '{"seq":40,"type":"showdown","at":"2026-01-13T12:00:01.094Z","round":5,"kind":"challenge","claim":{"seat":0,"count":2,"face":2},"caller":1,"hands":[{"seat":0,"dice":[2,5,5,6,4]},{"seat":1,"dice":[2]}],"total":2,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 41, 1, '{"seq":41,"type":"player_out","at":"2026-01-13T12:00:01.094Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 42, 1, '{"seq":42,"type":"game_finished","at":"2026-01-13T12:00:01.094Z","places":[1,2],"seed":"a4efc315e8973f6dd1583572fe30202133a3a48bb47b2624b48e1ab32c6faec1"}', '\x3762abcbd3334526bce878eb543eda7c', '\x77b3d0b8e7fff3887b5d45d5acae4c55'),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.096Z","ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"0627dc58129f4eb72378104854fd5386f7a3755fafeb19bbad2ccf80ff75651a","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.096Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.096Z","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f"}', NULL, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.097Z","entropy":"小明","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f","seat":1}', NULL, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.097Z"}', NULL, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.097Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.097Z","seat":0,"looked":true,"dice":[3,2,3,1,6]}', NULL, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.097Z","seat":1,"looked":true,"dice":[3,5,1,2,4]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.077Z","ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"5d4a3e4833811cca775d48f2821498eca4b111a2f5fc06c0012206ae33f9f305","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.077Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.077Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42"}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.078Z","entropy":"Bo","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42","seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.078Z"}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.078Z","round":1,"seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.078Z","seat":0,"looked":true,"dice":[2,4,6,3,6]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.078Z","seat":1,"looked":true,"dice":[1,5,2,6,3]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.079Z","seat":1,"count":1,"face":5}', '\x3fcc64c757e66350d097e60c86d4ac80', '\xea95777420be28e0e4eddd035161aefc'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.08Z","seat":0,"count":2,"face":4}', '\xf119a5098e3d4026bdf7fc2d587d64d2', '\xf970ade32a1aead3c02e2c0a99c7f54f'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.081Z","seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.081Z","round":1,"kind":"challenge","claim":{"seat":0,"count":2,"face":4},"caller":1,"hands":[{"seat":0,"dice":[2,4,6,3,6]},{"seat":1,"dice":[1,5,2,6,3]}],"total":2,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 13, 1, '{"seq":13,"type":"round_started","at":"2026-01-13T12:00:01.081Z","round":2,"seat":1}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 14, 1, '{"seq":14,"type":"dice_rolled","at":"2026-01-13T12:00:01.081Z","seat":0,"looked":true,"dice":[6,1,6,6,5]}', NULL, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 15, 1, '{"seq":15,"type":"dice_rolled","at":"2026-01-13T12:00:01.081Z","seat":1,"looked":true,"dice":[4,6,4,3]}', '\xf9d623e05ff5c1d1d027cd7aa2ec7099', '\xe05da944504d0915a091121c942c430f'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 16, 1, '{"seq":16,"type":"claimed","at":"2026-01-13T12:00:01.082Z","seat":1,"count":1,"face":2}', '\x3d72613643f789c045e2fefa2fd3cb20', '\x5f867c4a3769a15999afabcb7d493471'),
	('01a2ac1c-5701-7069-9987-7c881fcf639b', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.101Z","ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"9947b53d35ac607fe99fdd086f92af325e84130e2f7f8937b5da88c76b39938b","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5701-7069-9987-7c881fcf639b', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.101Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.102Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"8860167a0aaa276c5b0872f134432e86194e6dc586b854137a59941a6da9c5f8","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":false,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.102Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 3, 1, '{"seq":3,"type":"player_joined","at":"2026-01-13T12:00:01.102Z","player_id":"00000000-0000-7000-8000-000000000011","seat":1}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 4, 1, '{"seq":4,"type":"game_started","at":"2026-01-13T12:00:01.102Z"}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 5, 1, '{"seq":5,"type":"round_started","at":"2026-01-13T12:00:01.102Z","round":1,"seat":1}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 6, 1, '{"seq":6,"type":"dice_rolled","at":"2026-01-13T12:00:01.102Z","seat":0,"looked":true,"dice":[1,2,2,3,4]}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.102Z","seat":1,"looked":true,"dice":[2,4,3,3,5]}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:01.103Z","seat":1,"count":2,"face":3}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.127Z","seat":1,"count":4,"face":3}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.148Z","seat":0}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.148Z","round":1,"kind":"challenge","claim":{"seat":1,"count":4,"face":3},"caller":0,"hands":[{"seat":0,"dice":[1,2,2,3,4]},{"seat":1,"dice":[2,4,3,3,5]}],"total":3,"held":false,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 13, 1, '{"seq":13,"type":"player_out","at":"2026-01-13T12:00:01.148Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 14, 1, '{"seq":14,"type":"game_finished","at":"2026-01-13T12:00:01.148Z","places":[1,2],"seed":"1f2cf4f8e331ece98bd3631050ca65a0d29127a9dd073924ecda7cae7fd488ea"}', '\xdba92b200a0ea7a52398de8fe167db58', '\x2b24ac64f4a3d022aab6137803cf6f81'),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 5, 1, '{"seq":5,"type":"player_joined","at":"2026-01-13T12:00:01.178Z","entropy":"Bo","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42","seat":1}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 6, 1, '{"seq":6,"type":"player_joined","at":"2026-01-13T12:00:01.179Z","entropy":"小明","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f","seat":2}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 7, 1, '{"seq":7,"type":"game_started","at":"2026-01-13T12:00:01.179Z"}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 8, 1, '{"seq":8,"type":"round_started","at":"2026-01-13T12:00:01.179Z","round":1,"seat":2}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 9, 1, '{"seq":9,"type":"dice_rolled","at":"2026-01-13T12:00:01.179Z","seat":0,"looked":true,"dice":[4,4]}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 10, 1, '{"seq":10,"type":"dice_rolled","at":"2026-01-13T12:00:01.179Z","seat":1,"looked":true,"dice":[4,1]}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 11, 1, '{"seq":11,"type":"dice_rolled","at":"2026-01-13T12:00:01.179Z","seat":2,"looked":true,"dice":[4,1]}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 12, 1, '{"seq":12,"type":"claimed","at":"2026-01-13T12:00:01.181Z","seat":2,"count":3,"face":6}', '\x118b95ddbf8753521f4a4272a22f4429', '\xe3ebd474598e76d06a44fc5205ae6a3d'),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 13, 1, '{"seq":13,"type":"claimed","at":"2026-01-13T12:00:01.182Z","seat":0,"count":4,"face":1}', '\x402baa20e3c962bd00a87ebd45476b4b', '\x8ed1698d5969ed323d46db5a1fed3cc7'),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 14, 1, '{"seq":14,"type":"challenged","at":"2026-01-13T12:00:01.184Z","seat":1}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 15, 1, '{"seq":15,"type":"showdown","at":"2026-01-13T12:00:01.184Z","round":1,"kind":"challenge","claim":{"seat":0,"count":4,"face":1},"caller":1,"hands":[{"seat":0,"dice":[4,4]},{"seat":1,"dice":[4,1]},{"seat":2,"dice":[4,1]}],"total":2,"held":false,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 16, 1, '{"seq":16,"type":"round_started","at":"2026-01-13T12:00:01.184Z","round":2,"seat":0}', NULL, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.099Z","seat":0,"count":1,"face":5}', '\x9c35614c5e942450a77ffb7deb92b86d', '\xc2592b6b6166a1b73c414b7f4b04c2b9'),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.1Z","seat":1,"count":2,"face":4}', '\xfdb88478da72f318001a82f938204e30', '\xef8280ca8e4b854ea40f4789bf5347cf'),
	('01a2ac1c-567f-7984-a749-0d96c2b899fe', 3, 1, '{"seq":3,"type":"game_cancelled","at":"2026-01-13T12:00:01.103Z","reason":"expired"}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 9, 1, '{"seq":9,"type":"player_out","at":"2026-01-13T12:00:01.103Z","seat":0,"reason":"timed_out"}', NULL, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 10, 1, '{"seq":10,"type":"game_finished","at":"2026-01-13T12:00:01.103Z","places":[2,1],"seed":"c92eb756668c1c4134e8671a351d50c7a7ea7e3125a745db09d39b8a1cf260a2"}', NULL, NULL),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.125Z","seat":0,"count":3,"face":3}', '\x3a24d19ef91d56a03b3097848abbe0d2', '\x748483c442148afacd60e7d61246d74c'),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.15Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"b3901810c88ad1bbce8425380a0cd8912bf2471344fee00dff5a4ef8cb46dba1","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":false,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.15Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 3, 1, '{"seq":3,"type":"player_joined","at":"2026-01-13T12:00:01.15Z","player_id":"00000000-0000-7000-8000-000000000021","seat":1}', NULL, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 4, 1, '{"seq":4,"type":"game_started","at":"2026-01-13T12:00:01.15Z"}', NULL, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 5, 1, '{"seq":5,"type":"round_started","at":"2026-01-13T12:00:01.15Z","round":1,"seat":1}', NULL, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 6, 1, '{"seq":6,"type":"dice_rolled","at":"2026-01-13T12:00:01.15Z","seat":0,"looked":true,"dice":[3,5,6,6,5]}', NULL, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.15Z","seat":1,"looked":true,"dice":[4,1,4,5,6]}', NULL, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:01.154Z","seat":1,"count":2,"face":4}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.177Z","ruleset":"liars-dice","rules":{"dice":2,"lives":2,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"23c06902966266c30a9b0b43fa3d52a6918f97abcfbd8cb4a999d64e8df3a894","seat_count":3,"visibility":"private","turn_seconds":86400,"rated":false,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.177Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.177Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42"}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 4, 1, '{"seq":4,"type":"player_invited","at":"2026-01-13T12:00:01.177Z","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f"}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 18, 1, '{"seq":18,"type":"dice_rolled","at":"2026-01-13T12:00:01.184Z","seat":1,"looked":true,"dice":[3,4]}', NULL, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 19, 1, '{"seq":19,"type":"dice_rolled","at":"2026-01-13T12:00:01.184Z","seat":2,"looked":true,"dice":[5,2]}', '\xd7fd7962b7d0cfbbb22a86e6dc0e1f90', '\x7e3082c98c801a3d45754987f1757cef'),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 20, 1, '{"seq":20,"type":"claimed","at":"2026-01-13T12:00:01.185Z","seat":0,"count":3,"face":2}', '\xba004d184b4b8658aee35314d7a5cc80', '\x77b2df29b1dac78b9ae2313683d786f7'),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.188Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"b075973597a2e57bc0f2a498c17d9d656a7b330c7a20ea5ed3e532e6a0c1aa02","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":true,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.188Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 3, 1, '{"seq":3,"type":"player_joined","at":"2026-01-13T12:00:01.191Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42","seat":1}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 4, 1, '{"seq":4,"type":"game_started","at":"2026-01-13T12:00:01.191Z"}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 5, 1, '{"seq":5,"type":"round_started","at":"2026-01-13T12:00:01.191Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 6, 1, '{"seq":6,"type":"dice_rolled","at":"2026-01-13T12:00:01.191Z","seat":0,"looked":true,"dice":[3,1,2,5,4]}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.191Z","seat":1,"looked":true,"dice":[3,1,1,2,2]}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:01.193Z","seat":0,"count":2,"face":2}', '\x0df9eec413b3227cb765fa78af57b61d', '\xce32e5621ae711c65598d92f38547111'),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.194Z","seat":1,"count":3,"face":3}', '\xdac761290ae9f380dd3e331a39fd9f49', '\x78a3bfc167a0cc52419726cdd80fa9c7'),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 10, 1, '{"seq":10,"type":"challenged","at":"2026-01-13T12:00:01.196Z","seat":0}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 11, 1, '{"seq":11,"type":"showdown","at":"2026-01-13T12:00:01.196Z","round":1,"kind":"challenge","claim":{"seat":1,"count":3,"face":3},"caller":0,"hands":[{"seat":0,"dice":[3,1,2,5,4]},{"seat":1,"dice":[3,1,1,2,2]}],"total":2,"held":false,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 12, 1, '{"seq":12,"type":"player_out","at":"2026-01-13T12:00:01.196Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 13, 1, '{"seq":13,"type":"game_finished","at":"2026-01-13T12:00:01.196Z","places":[1,2],"seed":"f80a8b82d2d7657b78e676e319a089bd48b3a02ceccb31e625040dc0b0c4600e"}', '\xb2c74d7cbf60c8fbbd15580efe667dc4', '\x80c408b0a8239f806cd8b587dcbaef4c'),
	('01a2ac1c-5761-76b6-85c0-2e7787c05347', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.197Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"562fa237f4f1f4d961a9652d2652dd88e288fb635b61a69c2b699270e3417dd4","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":"01a2ac1c-5757-7c7f-ad82-b907bbbbea74"}', NULL, NULL),
	('01a2ac1c-5761-76b6-85c0-2e7787c05347', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.197Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5761-76b6-85c0-2e7787c05347', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.197Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42"}', NULL, NULL),
	('01a2ac1c-5762-7db5-94ca-f26a0e1d4207', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.199Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"015dcca70f128c6d0218a8c090cb4140b387c595552750b0f4076dfa5bbe1ed9","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":true,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5762-7db5-94ca-f26a0e1d4207', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.199Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.2Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"f643e5e59cfcf47cb5608ebc14755c1424f38af4a62852eefd2f7ce36e182146","seat_count":3,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.2Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.2Z","player_id":"01a2ac1c-5671-7d02-8b64-7274d55a3f42"}', NULL, NULL),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', 4, 1, '{"seq":4,"type":"player_invited","at":"2026-01-13T12:00:01.2Z","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f"}', NULL, NULL),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', 5, 1, '{"seq":5,"type":"invitation_declined","at":"2026-01-13T12:00:01.201Z","player_id":"01a2ac1c-5673-71c2-8604-77233a73865f"}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.202Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"f92782bc4f410e62a446a5bef080ae583ff97b948197d488d0e0f9a66295dec5","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.202Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.202Z","player_id":"01a2ac1c-5674-7253-bb34-48f8ce1c9651"}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.203Z","entropy":"Banned","player_id":"01a2ac1c-5674-7253-bb34-48f8ce1c9651","seat":1}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.203Z"}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.203Z","round":1,"seat":1}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.203Z","seat":0,"looked":true,"dice":[2,6,5,2,2]}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.203Z","seat":1,"looked":true,"dice":[4,6,2,2,1]}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.205Z","seat":1,"count":2,"face":3}', '\xa38840030c527b8ae68662fa9f499458', '\xbe1e4efa95c80e2aaa0ab3cd68846bcd'),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.206Z","seat":0,"count":3,"face":4}', '\x1730ac6c81a030f556413c2db55e7bd1', '\x8f31490f81990f3f5a9ffef42c52c28a'),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.207Z","seat":1}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.207Z","round":1,"kind":"challenge","claim":{"seat":0,"count":3,"face":4},"caller":1,"hands":[{"seat":0,"dice":[2,6,5,2,2]},{"seat":1,"dice":[4,6,2,2,1]}],"total":1,"held":false,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 13, 1, '{"seq":13,"type":"player_out","at":"2026-01-13T12:00:01.207Z","seat":0,"reason":"lost"}', NULL, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 14, 1, '{"seq":14,"type":"game_finished","at":"2026-01-13T12:00:01.207Z","places":[2,1],"seed":"ed88b6a69191563ec8b34f1b07c03d67362ec6d44c80e8301680062eee30ef56"}', '\x73d263038b9e39d1f807131ff6868162', '\x1ea74f146cfedd6ea5c4c4d874d972b0'),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.209Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"663a6fd461d75a5c4197e5b89a579b45f3e304d841d9e0ff4c69fcca4572bda2","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.209Z","player_id":"01a2ac1c-566c-7df2-ac32-837d0af76fbd","seat":0}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.209Z","player_id":"01a2ac1c-5674-7e73-99e9-e46482e0dd66"}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.21Z","entropy":"Deleted","player_id":"01a2ac1c-5674-7e73-99e9-e46482e0dd66","seat":1}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.21Z"}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.21Z","round":1,"seat":0}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.21Z","seat":0,"looked":true,"dice":[4,2,6,5,4]}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.21Z","seat":1,"looked":true,"dice":[6,3,2,2,6]}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 9, 1, '{"seq":9,"type":"player_out","at":"2026-01-13T12:00:01.235Z","seat":1,"reason":"resigned"}', NULL, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 10, 1, '{"seq":10,"type":"game_finished","at":"2026-01-13T12:00:01.235Z","places":[1,2],"seed":"6cd58bc6a65f640703c815e7ee7e95a2e6a37ca02aa615996eda353de891e978"}', NULL, NULL);
INSERT INTO public.game_secrets VALUES
	('01a2ac1c-5679-707d-b708-1773562e76b5', '\xc92eb756668c1c4134e8671a351d50c7a7ea7e3125a745db09d39b8a1cf260a2', 'TRQ7PCHT'),
	('01a2ac1c-567f-7984-a749-0d96c2b899fe', '\x726c482646146797d9d51ae8d446fd52b0c378248ce4bdbe31a4f183153c0a20', 'EKTEKM49'),
	('01a2ac1c-5680-7c22-86de-892a9f24a7ad', '\xb9c08924af1a455b91227106b6b081a655be1fea3b58ced81e3d2022baa85c09', 'WW99XW4W'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', '\xc03d968fd8403c2fa60a78fab469eea4c5647da21c06fca2151cb7bc247bb0df', 'WENNXCDE'),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', '\x80a6f64dfcf85dd92e0211140aaf95bcae193f4b14e918ad4b4b46aeb98edb24', 'DDD733KE'),
	('01a2ac1c-56c8-7566-a518-474f9b7e4f88', '\x099a05e8ccdb84d5e6407db12da9ab858efc7f423770601bc8d11f532efc930f', '4YKCE7HN'),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', '\xd2228c12f3ebeeadf0c457f48f8fd39606c33c79406ea7c7d25eac50d8775a24', 'YKCWJJ3W'),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', '\x8f93147b1966ed33701c21d8162fcfc1baef5f65eca83ea3f27d1a78cef936f9', 'J7WH9Y9Y'),
	('01a2ac1c-56d5-7632-82ab-648888a91c84', '\xf3dcb73515d3a9e8e6dc562413fcadc8e4b663ea7e7193692d2a0ebb6599b2d9', 'A9ARNJ97'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', '\xb44beae2de7525c134816f2032c38ab2a003a1d7b15479a3d390050aa253e038', '4JEREKKW'),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', '\x79c50a4b9caf6a5845f162469bbc4483e1ec864bde8390012405355ec22adc16', 'DYKNEHMP'),
	('01a2ac1c-56e7-7f27-815a-b3534dd972fa', '\x533edbb2688ca15721293d4f60b6b3916f0adacdd97215fa456647533b11394b', 'DF94XC7F'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', '\xa4efc315e8973f6dd1583572fe30202133a3a48bb47b2624b48e1ab32c6faec1', 'JNHQWADY'),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', '\xfcb55967c05f58677d836e11c64ed37bc7dd2c242f4c8e1c22817a367bba9a9a', 'F9QPKFQA'),
	('01a2ac1c-5701-7069-9987-7c881fcf639b', '\xd42aefdd35d2d29cb02498d3d4ce3dba6bda9d3a25546698410d92f683313b8f', 'J4HPWXET'),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', '\x1f2cf4f8e331ece98bd3631050ca65a0d29127a9dd073924ecda7cae7fd488ea', 'JFRHEQDE'),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', '\x352acd8f59316806726b0e391c48ed8bb5b356f175db2a6402ed49a435718fa6', 'T3MAWWJC'),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', '\xa81340fc6fa762dcafcdfe1ff5dd97d950e1046852ab4313b6fcc7e858433d0a', '7JWFACFT'),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', '\xf80a8b82d2d7657b78e676e319a089bd48b3a02ceccb31e625040dc0b0c4600e', NULL),
	('01a2ac1c-5761-76b6-85c0-2e7787c05347', '\x4be72805d6596e691daeb42d8632e3a2c86cafa7ac5b9edff8ef3be3055682d0', 'RDNMNKAM'),
	('01a2ac1c-5762-7db5-94ca-f26a0e1d4207', '\x478b22150c74db75c461b4c00653d22212a3dab46ae2f8a35b1f9a48107cf726', NULL),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', '\x361cbb09b9e28ca19ba7ae478f0a9e3f9c463af5455d713ba4f4ea2317a7266f', 'TX3EJWFA'),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', '\xed88b6a69191563ec8b34f1b07c03d67362ec6d44c80e8301680062eee30ef56', '44FTEXJC'),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', '\x6cd58bc6a65f640703c815e7ee7e95a2e6a37ca02aa615996eda353de891e978', 'XARETM7D');
INSERT INTO public.games VALUES
	('01a2ac1c-5680-7c22-86de-892a9f24a7ad', 3, 0, 'cancelled', 'perudo', true, NULL, NULL, 0, NULL),
	('01a2ac1c-5679-707d-b708-1773562e76b5', 10, 0, 'finished', 'liars-dice', false, NULL, NULL, 0, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', 10, 0, 'active', 'liars-dice', false, NULL, NULL, 0, '2026-01-16 12:00:01.054+00'),
	('01a2ac1c-56d5-7632-82ab-648888a91c84', 2, 0, 'waiting', 'liars-dice', false, NULL, NULL, 0, '2026-01-20 12:00:01.057+00'),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', 14, 0, 'finished', 'liars-dice', false, NULL, NULL, 0, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 8, 0, 'active', 'liars-dice', false, NULL, NULL, 0, '2026-01-16 12:00:01.154+00'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 28, 0, 'finished', 'chui-niu', true, NULL, NULL, 0, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 10, 0, 'active', 'chui-niu', false, NULL, NULL, 0, '2026-01-16 12:00:01.072+00'),
	('01a2ac1c-56e7-7f27-815a-b3534dd972fa', 2, 0, 'waiting', 'chui-niu', false, NULL, NULL, 0, '2026-01-20 12:00:01.076+00'),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', 20, 0, 'active', 'liars-dice', false, NULL, NULL, 0, '2026-01-14 12:00:01.179+00'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', 84, 0, 'finished', 'mia', true, NULL, NULL, 0, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 13, 0, 'finished', 'liars-dice', false, 'liars-dice/2/259200', NULL, 0, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 9, 0, 'active', 'mia', false, NULL, NULL, 0, '2026-01-16 12:00:01.039+00'),
	('01a2ac1c-56c8-7566-a518-474f9b7e4f88', 2, 0, 'waiting', 'mia', false, NULL, NULL, 0, '2026-01-20 12:00:01.044+00'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', 42, 0, 'finished', 'perudo', true, NULL, NULL, 0, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', 14, 0, 'finished', 'liars-dice', true, NULL, NULL, 0, NULL),
	('01a2ac1c-5761-76b6-85c0-2e7787c05347', 3, 0, 'waiting', 'liars-dice', false, NULL, '01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 0, '2026-01-20 12:00:01.197+00'),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 10, 0, 'active', 'perudo', false, NULL, NULL, 0, '2026-01-16 12:00:01.097+00'),
	('01a2ac1c-5701-7069-9987-7c881fcf639b', 2, 0, 'waiting', 'perudo', false, NULL, NULL, 0, '2026-01-20 12:00:01.101+00'),
	('01a2ac1c-567f-7984-a749-0d96c2b899fe', 3, 0, 'cancelled', 'mia', true, NULL, NULL, 0, NULL),
	('01a2ac1c-5762-7db5-94ca-f26a0e1d4207', 2, 0, 'waiting', 'liars-dice', false, 'liars-dice/2/259200', NULL, 0, '2026-01-20 12:00:01.199+00'),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', 5, 0, 'waiting', 'liars-dice', true, NULL, NULL, 0, '2026-01-20 12:00:01.2+00'),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', 14, 0, 'finished', 'liars-dice', false, NULL, NULL, 0, NULL),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', 10, 1, 'finished', 'liars-dice', false, NULL, NULL, 0, NULL);
INSERT INTO public.outages VALUES
	(1, '2026-01-13 12:00:00.897124+00', '2026-01-13 13:00:01.27071+00');
INSERT INTO public.participants VALUES
	('01a2ac1c-5680-7c22-86de-892a9f24a7ad', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-05 12:00:00.973+00'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.033+00'),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', true, '2026-01-13 12:00:01.033+00'),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', '01a2ac1c-5673-71c2-8604-77233a73865f', true, NULL),
	('01a2ac1c-56c8-7566-a518-474f9b7e4f88', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.051+00'),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', true, '2026-01-13 12:00:01.051+00'),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-56d1-70cf-8026-cd2753821ee2', '01a2ac1c-5673-71c2-8604-77233a73865f', true, NULL),
	('01a2ac1c-56d5-7632-82ab-648888a91c84', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.07+00'),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', true, '2026-01-13 12:00:01.07+00'),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-56e3-7880-aa18-0f0505dc45f5', '01a2ac1c-5673-71c2-8604-77233a73865f', true, NULL),
	('01a2ac1c-56e7-7f27-815a-b3534dd972fa', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.094+00'),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', true, '2026-01-13 12:00:01.094+00'),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-56fc-70b7-b95a-9baa2a491af0', '01a2ac1c-5673-71c2-8604-77233a73865f', true, NULL),
	('01a2ac1c-5701-7069-9987-7c881fcf639b', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-567f-7984-a749-0d96c2b899fe', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.103+00'),
	('01a2ac1c-5679-707d-b708-1773562e76b5', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.103+00'),
	('01a2ac1c-5679-707d-b708-1773562e76b5', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', true, '2026-01-13 12:00:01.103+00'),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.148+00'),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', '00000000-0000-7000-8000-000000000011', true, '2026-01-13 12:00:01.148+00'),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', '00000000-0000-7000-8000-000000000021', true, NULL),
	('01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', true, NULL),
	('01a2ac1c-574d-7583-a7ea-1d176ab614d2', '01a2ac1c-5673-71c2-8604-77233a73865f', true, NULL),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.196+00'),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', true, '2026-01-13 12:00:01.196+00'),
	('01a2ac1c-5761-76b6-85c0-2e7787c05347', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-5761-76b6-85c0-2e7787c05347', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', false, NULL),
	('01a2ac1c-5762-7db5-94ca-f26a0e1d4207', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, NULL),
	('01a2ac1c-5764-76b0-b71d-f38fd3a36f14', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', false, NULL),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.207+00'),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', '01a2ac1c-5674-7253-bb34-48f8ce1c9651', true, '2026-01-13 12:00:01.207+00'),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', true, '2026-01-13 12:00:01.235+00'),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', '01a2ac1c-5674-7e73-99e9-e46482e0dd66', true, '2026-01-13 12:00:01.235+00');
INSERT INTO public.period_scores VALUES
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 0, true, 'chui-niu', '2026-01'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 1, true, 'perudo', '2026-W03'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 0, true, 'perudo', '2026-01-13'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 1, true, 'mia', '2026-W03'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 1, true, 'mia', '2026-01'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 1, true, 'chui-niu', '2026-01-13'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 1, true, 'chui-niu', '2026-W03'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 1, true, 'chui-niu', '2026-01'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 1, true, 'perudo', '2026-01-13'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 1, true, 'perudo', '2026-01'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 1, true, 'mia', '2026-01-13'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 0, true, 'chui-niu', '2026-01-13'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 0, true, 'chui-niu', '2026-W03'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 0, true, 'perudo', '2026-01'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 0, true, 'mia', '2026-01'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1, 0, true, 'perudo', '2026-W03'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 0, true, 'mia', '2026-01-13'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1, 0, true, 'mia', '2026-W03'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 5, 3, true, 'liars-dice', '2026-01'),
	('01a2ac1c-5674-7253-bb34-48f8ce1c9651', 1, 1, false, 'liars-dice', '2026-01-13'),
	('01a2ac1c-5674-7253-bb34-48f8ce1c9651', 1, 1, false, 'liars-dice', '2026-W03'),
	('01a2ac1c-5674-7253-bb34-48f8ce1c9651', 1, 1, false, 'liars-dice', '2026-01'),
	('01a2ac1c-5674-7e73-99e9-e46482e0dd66', 1, 0, false, 'liars-dice', '2026-W03'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 5, 3, true, 'liars-dice', '2026-W03'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 3, 1, true, 'liars-dice', '2026-01-13'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 3, 1, true, 'liars-dice', '2026-W03'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 3, 1, true, 'liars-dice', '2026-01'),
	('01a2ac1c-5674-7e73-99e9-e46482e0dd66', 1, 0, false, 'liars-dice', '2026-01-13'),
	('01a2ac1c-5674-7e73-99e9-e46482e0dd66', 1, 0, false, 'liars-dice', '2026-01'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 5, 3, true, 'liars-dice', '2026-01-13');
INSERT INTO public.players VALUES
	('00000000-0000-7000-8000-000000000011', 'Pip (easy bot)', 'pip (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000012', 'Dot (easy bot)', 'dot (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000013', 'Bean (easy bot)', 'bean (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000014', 'Moss (easy bot)', 'moss (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000015', 'Fig (easy bot)', 'fig (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000016', 'Button (easy bot)', 'button (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000017', 'Pebble (easy bot)', 'pebble (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000018', 'Sprout (easy bot)', 'sprout (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000019', 'Tuck (easy bot)', 'tuck (easy bot)', 'easy', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000021', 'Flint (hard bot)', 'flint (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000022', 'Onyx (hard bot)', 'onyx (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000023', 'Vesper (hard bot)', 'vesper (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000024', 'Rook (hard bot)', 'rook (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000025', 'Sable (hard bot)', 'sable (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000026', 'Quill (hard bot)', 'quill (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000027', 'Cinder (hard bot)', 'cinder (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000028', 'Slate (hard bot)', 'slate (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000029', 'Thorn (hard bot)', 'thorn (hard bot)', 'hard', NULL, '2026-12-25 07:31:07.006809+00', NULL, NULL),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'Ada', 'ada', NULL, '$argon2id$v=19$m=19456,t=2,p=1$NBuen2mbaP7dNN8LoY3vJw$kWCLtNfgJX3Z1VYjsFiuJv4t90cRx++aNIBmZfgDocE', '2026-01-05 12:00:00.953927+00', NULL, NULL),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 'Bo', 'bo', NULL, NULL, '2026-01-05 12:00:00.958242+00', NULL, NULL),
	('01a2ac1c-5673-71c2-8604-77233a73865f', '小明', '小明', NULL, NULL, '2026-01-05 12:00:00.959497+00', NULL, NULL),
	('01a2ac1c-5674-7253-bb34-48f8ce1c9651', 'Banned', 'banned', NULL, NULL, '2026-01-05 12:00:00.960514+00', '2026-01-13 12:00:01.228082+00', NULL),
	('01a2ac1c-5674-7e73-99e9-e46482e0dd66', 'Deleted player', NULL, NULL, NULL, '2026-01-05 12:00:00.961337+00', NULL, '2026-01-13 12:00:01.233648+00'),
	('01a2ac1c-57c2-7102-b3b9-6666ffc77210', 'Brave Stoat 88427', 'brave stoat 88427', NULL, NULL, '2026-01-13 13:00:01.295435+00', NULL, NULL);
INSERT INTO public.push_addresses VALUES
	('01a2ac1c-566e-798d-b714-460f989751d9', 'fcm', 'only test data', 'de');
INSERT INTO public.rating_changes VALUES
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1000, 927),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1000, 1138),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1000, 1138),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1000, 927),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1000, 1138),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1000, 927),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1000, 1138),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1000, 927),
	('01a2ac1c-5679-707d-b708-1773562e76b5', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1138, 1045),
	('01a2ac1c-5679-707d-b708-1773562e76b5', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 927, 1078),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1045, 1175),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 1078, 1006),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1175, 1101),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', '01a2ac1c-5674-7253-bb34-48f8ce1c9651', 1000, 1154),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 1101, 1211),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', '01a2ac1c-5674-7e73-99e9-e46482e0dd66', 1000, 925);
INSERT INTO public.rating_order OVERRIDING SYSTEM VALUE VALUES
	(1, '01a2ac1c-5687-77a3-b382-94ffc7c56981'),
	(2, '01a2ac1c-56ca-7650-9e71-92a1588b2315'),
	(3, '01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815'),
	(4, '01a2ac1c-56e9-74c5-a6e2-caa09029c800'),
	(5, '01a2ac1c-5679-707d-b708-1773562e76b5'),
	(6, '01a2ac1c-5757-7c7f-ad82-b907bbbbea74'),
	(7, '01a2ac1c-5766-753a-bed5-dadc913e4fa1'),
	(8, '01a2ac1c-576c-7f1f-9243-52d3b85cc356');
INSERT INTO public.ratings VALUES
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 22.364610506859503, 8.06590141354368, 927, 1, 0, true, 'chui-niu'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 27.635389493140497, 8.06590141354368, 1138, 1, 1, true, 'perudo'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 22.364610506859503, 8.06590141354368, 927, 1, 0, true, 'perudo'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 22.364610506859503, 8.06590141354368, 927, 1, 0, true, 'mia'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 27.635389493140497, 8.06590141354368, 1138, 1, 1, true, 'mia'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 27.635389493140497, 8.06590141354368, 1138, 1, 1, true, 'chui-niu'),
	('01a2ac1c-566c-7df2-ac32-837d0af76fbd', 26.853427245967374, 7.192733181584252, 1211, 5, 3, true, 'liars-dice'),
	('01a2ac1c-5671-7d02-8b64-7274d55a3f42', 22.889927367197426, 7.582139379049059, 1006, 3, 1, true, 'liars-dice'),
	('01a2ac1c-5674-7253-bb34-48f8ce1c9651', 27.957193761833313, 8.037170702932912, 1154, 1, 1, false, 'liars-dice'),
	('01a2ac1c-5674-7e73-99e9-e46482e0dd66', 22.20603037337701, 8.02640807093127, 925, 1, 0, false, 'liars-dice');
INSERT INTO public.reports VALUES
	('01a2ac1c-5677-7ed7-ae0d-771a19cf56f0', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', '01a2ac1c-5674-7253-bb34-48f8ce1c9651', 'rude', '2026-01-05 12:00:00.964525+00');
INSERT INTO public.requests VALUES
	('\x935b2f6982ef998e643a1ff4092e4905', '\x28f9b60e9f3dc8a1c7d119c82d94f203', '01a2ac1c-5679-707d-b708-1773562e76b5', 3, '2026-01-05 12:00:00.966202+00'),
	('\x979c3c237fc478341a4f1d5bcba04c76', '\x5fb31edea49c9e26f6a3c7fe31c07309', '01a2ac1c-5679-707d-b708-1773562e76b5', 8, '2026-01-05 12:00:00.971068+00'),
	('\xd451590b90b68caaba57c25272509030', '\x15bc132e1755b3357e25e34d38dbd96c', '01a2ac1c-567f-7984-a749-0d96c2b899fe', 2, '2026-01-05 12:00:00.972131+00'),
	('\x212c0b6cc0b4bd0c2c9e9e224563e98e', '\x1e5787764ad5457eceec89845d35c5af', '01a2ac1c-5680-7c22-86de-892a9f24a7ad', 2, '2026-01-05 12:00:00.973278+00'),
	('\x0cb8433eaece9bad6892b4122330092b', '\xf4da87182ff3cb31f360ca22905b3819', '01a2ac1c-5680-7c22-86de-892a9f24a7ad', 3, '2026-01-05 12:00:00.974154+00'),
	('\xf679cbcb3193daac8a0b2de7fbaeef29', '\x34e4c86f221778c8af118ce9fa20ceb5', '01a2ac1c-5687-77a3-b382-94ffc7c56981', 3, '2026-01-13 12:00:00.981563+00'),
	('\xd6714fd1533c629e9e700524232094a1', '\x57b8036fd0eee71e56dadc8aad794b22', '01a2ac1c-5687-77a3-b382-94ffc7c56981', 7, '2026-01-13 12:00:00.983031+00'),
	('\xf17a736161a117610cc05829332f0efa', '\xee5dc4cd2930a19d9308aa6380116b24', '01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 3, '2026-01-13 12:00:01.038875+00'),
	('\xc983a7658e856c2322ba5e4a337343cd', '\xc8892bbccae12f65aa0ed87a4493221e', '01a2ac1c-56c1-7cb5-8f73-f8ba4897fa7e', 7, '2026-01-13 12:00:01.040129+00'),
	('\x1e3aee5b49e3383098c4b0774d2d39e2', '\xd5a52e0fbb150ff0fcd6032ba836c957', '01a2ac1c-56c8-7566-a518-474f9b7e4f88', 2, '2026-01-13 12:00:01.045112+00'),
	('\x1ec5babd52a1347dc16f96863750b295', '\x1d86e009f0055af2425297c18bae9f7e', '01a2ac1c-56ca-7650-9e71-92a1588b2315', 3, '2026-01-13 12:00:01.04698+00'),
	('\x776c9fb6611a65a58a19338814521160', '\x202b92722e6673708e6c08f03c7af2f8', '01a2ac1c-56ca-7650-9e71-92a1588b2315', 8, '2026-01-13 12:00:01.048212+00'),
	('\x646f3c971e3b96b20772a371f80eb1ab', '\xcb881178ee2d14b1ed8c9a37bd516364', '01a2ac1c-56d1-70cf-8026-cd2753821ee2', 3, '2026-01-13 12:00:01.053558+00'),
	('\x3d5d3d3807db6a970d314e84d0c132e1', '\xc3d25a62a27172b3ea73898fa36d6d19', '01a2ac1c-56d1-70cf-8026-cd2753821ee2', 8, '2026-01-13 12:00:01.05456+00'),
	('\xb788f5d5a420252290d70f145cacc177', '\xcdbea9fa249ca27e7d4eacfac15db883', '01a2ac1c-56d5-7632-82ab-648888a91c84', 2, '2026-01-13 12:00:01.057962+00'),
	('\xb018fd08ad4a77d2e06dc69b523b6cf1', '\xbf7e05e8913b1bb8604206bad448e333', '01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 3, '2026-01-13 12:00:01.059379+00'),
	('\x503b619bd02da53af7615bf7cfec6ffc', '\x0d124e3bfa6b9e66f376463d1df0b335', '01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', 8, '2026-01-13 12:00:01.060194+00'),
	('\x1892b326f8894890feb4e4b3d20ccc0d', '\xfa38db36a16bc6e1ea0d50b4076ba023', '01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 3, '2026-01-13 12:00:01.072115+00'),
	('\xc54c0eaf87df4eead6f8aff7cb8cbd53', '\x2f061dd8f46ec03b3b304efa9b90bb9e', '01a2ac1c-56e3-7880-aa18-0f0505dc45f5', 8, '2026-01-13 12:00:01.073071+00'),
	('\xb74e86f4ecca93bae17f9961fc45f7f8', '\xb04f4607ee3ad258ead53a3d125570f5', '01a2ac1c-56e7-7f27-815a-b3534dd972fa', 2, '2026-01-13 12:00:01.076529+00'),
	('\x68c6bfcd5794c68122257666d40bd375', '\x9501115b318e2112d840245daed17e94', '01a2ac1c-56e9-74c5-a6e2-caa09029c800', 3, '2026-01-13 12:00:01.077788+00'),
	('\x715634652ffd56902654b47d80ec2e8c', '\x572386132f07413256a924e503573979', '01a2ac1c-56e9-74c5-a6e2-caa09029c800', 8, '2026-01-13 12:00:01.078703+00'),
	('\xdcb17cb1ae3c992baf7d577ffa7ba4cf', '\xa54c41228ae6c667ca9f8711c4c4f5f9', '01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 3, '2026-01-13 12:00:01.096552+00'),
	('\xa1558bbd3fc2833e53086873a854abcc', '\x74eae8ab848a3334491f90fa2047b69e', '01a2ac1c-56fc-70b7-b95a-9baa2a491af0', 8, '2026-01-13 12:00:01.097693+00'),
	('\x38d936cc063e7c2eddc5d81c635de3eb', '\x1a301c9e4c8fb86fceea492f07601cf2', '01a2ac1c-5701-7069-9987-7c881fcf639b', 2, '2026-01-13 12:00:01.101519+00'),
	('\xc05616eca7d4bc15d1cb5e4798f40db8', '\x07433108575adb79f6e89e1675b5b1d0', '01a2ac1c-5702-70e6-bf68-7c1657a881d3', 7, '2026-01-13 12:00:01.10257+00'),
	('\x5dd6b53b0bdedaf630b364b46801edf8', '\x5573076a955e1a11a4d5f6e7c47ce4b1', '01a2ac1c-5732-7b7e-9547-8d70f2ee28f1', 7, '2026-01-13 12:00:01.152262+00'),
	('\x80111b335cbc0f4fd810fbc11891d5a3', '\x8c8f7b07a1a5f8406c3275eb813ba77e', '01a2ac1c-574d-7583-a7ea-1d176ab614d2', 4, '2026-01-13 12:00:01.17799+00'),
	('\xb44c560386a4ac5d40fc162aa7c11ba1', '\xa53f14c8fdeab9fdb652f08ff0120f85', '01a2ac1c-574d-7583-a7ea-1d176ab614d2', 5, '2026-01-13 12:00:01.179362+00'),
	('\x5138e6fb5bbae599c8d6336860a662fc', '\xe79f4ac6f02896b285481a8d3c18e08e', '01a2ac1c-574d-7583-a7ea-1d176ab614d2', 11, '2026-01-13 12:00:01.1804+00'),
	('\x53e8a4e730a5b3b1864119f1b2cda74a', '\x54e2e0deabb864de61b70f268f766b20', '01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 2, '2026-01-13 12:00:01.188835+00'),
	('\x4c6de4c96395ff3255bb8c6774da6f46', '\x4654dc2fef807462533de166743947c2', '01a2ac1c-5757-7c7f-ad82-b907bbbbea74', 7, '2026-01-13 12:00:01.191511+00'),
	('\x20a37e16a8aa324f42dc973b9b312a8c', '\x6a568d1035ebb74862c0d4ef2363046e', '01a2ac1c-5761-76b6-85c0-2e7787c05347', 3, '2026-01-13 12:00:01.19791+00'),
	('\x252513634a2fcc2dc7e761855852ce49', '\xb506b74616fff9d9c641fd954ef4be11', '01a2ac1c-5762-7db5-94ca-f26a0e1d4207', 2, '2026-01-13 12:00:01.199396+00'),
	('\xe7e65d6fe006dd8669b000266f31c281', '\xb66264c2cdbbff40e407cfb9e72a0494', '01a2ac1c-5764-76b0-b71d-f38fd3a36f14', 4, '2026-01-13 12:00:01.200876+00'),
	('\xa21a5a04100edab55b813bd74eae51a2', '\xf17fed2fe28c2b67e6c0f5a0a82b5e79', '01a2ac1c-5764-76b0-b71d-f38fd3a36f14', 5, '2026-01-13 12:00:01.201708+00'),
	('\xd5c536383458e810c3bc5f9305debdff', '\xf9b6c7c7ff1341d4341af319388cd379', '01a2ac1c-5766-753a-bed5-dadc913e4fa1', 3, '2026-01-13 12:00:01.202805+00'),
	('\xff4d6c4b2dbbc3a73484f2bc9d1fd81c', '\x3ca844cbf4e153b53e1ad6e0cd9f2d42', '01a2ac1c-5766-753a-bed5-dadc913e4fa1', 8, '2026-01-13 12:00:01.203855+00'),
	('\x19ea915a02338bd847cfe3c6eda4375c', '\x5e0b2332074026c5764a8374342a9a16', '01a2ac1c-576c-7f1f-9243-52d3b85cc356', 3, '2026-01-13 12:00:01.209504+00'),
	('\xf48a418cdb12eb95f625cb295dcd9e4d', '\x2d7caa1df7f80e8bd62de7bec3f2ca11', '01a2ac1c-576c-7f1f-9243-52d3b85cc356', 8, '2026-01-13 12:00:01.210607+00');
INSERT INTO public.results VALUES
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'mia', true, '2026-01-13 12:00:01.033+00', 2, 11, 0, 6, 0),
	('01a2ac1c-5687-77a3-b382-94ffc7c56981', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 'mia', true, '2026-01-13 12:00:01.033+00', 1, 11, 0, 5, 0),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'liars-dice', true, '2026-01-13 12:00:01.051+00', 1, 1, 0, 0, 0),
	('01a2ac1c-56ca-7650-9e71-92a1588b2315', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 'liars-dice', true, '2026-01-13 12:00:01.051+00', 2, 1, 0, 1, 0),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'chui-niu', true, '2026-01-13 12:00:01.07+00', 1, 3, 1, 1, 1),
	('01a2ac1c-56d6-7d1c-8f32-6e75f7ea9815', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 'chui-niu', true, '2026-01-13 12:00:01.07+00', 2, 3, 2, 2, 0),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'perudo', true, '2026-01-13 12:00:01.094+00', 1, 5, 0, 0, 0),
	('01a2ac1c-56e9-74c5-a6e2-caa09029c800', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 'perudo', true, '2026-01-13 12:00:01.094+00', 2, 5, 1, 5, 0),
	('01a2ac1c-5679-707d-b708-1773562e76b5', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'liars-dice', false, '2026-01-13 12:00:01.103+00', 2, 0, 0, 0, 0),
	('01a2ac1c-5679-707d-b708-1773562e76b5', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 'liars-dice', false, '2026-01-13 12:00:01.103+00', 1, 0, 0, 0, 0),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'liars-dice', false, '2026-01-13 12:00:01.148+00', 1, 1, 0, 1, 1),
	('01a2ac1c-5702-70e6-bf68-7c1657a881d3', '00000000-0000-7000-8000-000000000011', 'liars-dice', false, '2026-01-13 12:00:01.148+00', 2, 2, 1, 0, 0),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'liars-dice', false, '2026-01-13 12:00:01.196+00', 1, 1, 0, 1, 1),
	('01a2ac1c-5757-7c7f-ad82-b907bbbbea74', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', 'liars-dice', false, '2026-01-13 12:00:01.196+00', 2, 1, 1, 0, 0),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'liars-dice', false, '2026-01-13 12:00:01.207+00', 2, 1, 1, 0, 0),
	('01a2ac1c-5766-753a-bed5-dadc913e4fa1', '01a2ac1c-5674-7253-bb34-48f8ce1c9651', 'liars-dice', false, '2026-01-13 12:00:01.207+00', 1, 1, 1, 1, 1),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', 'liars-dice', false, '2026-01-13 12:00:01.235+00', 1, 0, 0, 0, 0),
	('01a2ac1c-576c-7f1f-9243-52d3b85cc356', '01a2ac1c-5674-7e73-99e9-e46482e0dd66', 'liars-dice', false, '2026-01-13 12:00:01.235+00', 2, 0, 0, 0, 0);
INSERT INTO public.schema_migrations VALUES
	(4, false);
INSERT INTO public.schema_receipts VALUES
	(1),
	(2),
	(3),
	(4);
INSERT INTO public.score_counts VALUES
	('mia', 'all', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', 'all', 'rating', 17, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', 'all', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', '2026-01-13', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', 'all', 'rating', 17, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'rating', 17, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'rating', 14, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', '2026-01', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', '2026-W03', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', 'all', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', 'all', 'rating', 17, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', '2026-W03', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', '2026-01', 'wins', 0, '{0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', '2026-01-13', 'wins', 0, '{0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', '2026-01', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', 'all', 'rating', 14, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', '2026-W03', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', '2026-01', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', '2026-01-13', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', '2026-W03', 'wins', 0, '{0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'wins', 0, '{0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', '2026-01-13', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', 'all', 'rating', 14, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', 'all', 'rating', 14, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'rating', 15, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'rating', 18, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0}');
INSERT INTO public.signups VALUES
	('\x605a2ceebdc881936378f18f97ee1534', '\xf46b90a86ac00736afdb4de84d0edbc5', '01a2ac1c-57c2-7102-b3b9-6666ffc77210', '2026-01-13 13:00:01.295029+00');
INSERT INTO public.tokens VALUES
	('01a2ac1c-566e-798d-b714-460f989751d9', '\x2c45e6b29b59e4cf3713ed54bf3e213164a90b1dfe8b3ed02ad0fe8ed1e8076b', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', '2026-01-05 12:00:00.955132+00'),
	('01a2ac1c-5672-7393-a100-ec18c85cb0ec', '\x89ef03184e0a6820f0cb0926ad5dc369fbddbdf85d9b70293c6f69a2b5c1579d', '01a2ac1c-5671-7d02-8b64-7274d55a3f42', '2026-01-05 12:00:00.958588+00'),
	('01a2ac1c-5673-75e2-bfa7-7d46a0e20a40', '\xc3fb87e1fae99d328d407d92e56782c91ef7c3a0549599fdbe7b8f4ddafed063', '01a2ac1c-5673-71c2-8604-77233a73865f', '2026-01-05 12:00:00.959721+00'),
	('01a2ac1c-5674-7620-8d34-5af1a0bc8368', '\x83d1269bcbfc4670977cab82c1f834a83afa2f8594fe5491ad31f1dd34389216', '01a2ac1c-5674-7253-bb34-48f8ce1c9651', '2026-01-05 12:00:00.960735+00'),
	('01a2ac1c-57c3-7731-90f5-bb1a0f11c883', '\xc3feb1394ba94863211c0043ff624455412b4b59c9e8660514a862a4e80577ce', '01a2ac1c-57c2-7102-b3b9-6666ffc77210', '2026-01-13 13:00:01.295873+00'),
	('01a2ac1c-57c5-77c7-b14d-5060588acb0f', '\xe341db13015a74dcb5a03df775c2ff2258925e955f171161807a5cecedaf70cb', '01a2ac1c-57c2-7102-b3b9-6666ffc77210', '2026-01-13 13:00:01.297846+00'),
	('01a2ac1c-57e2-749a-841a-3512b552c49d', '\x6cb4c05c16ab22ef2dbfd8887bfe29e70342134b3dd86c6f8309abad6801015b', '01a2ac1c-566c-7df2-ac32-837d0af76fbd', '2026-01-13 13:00:01.326716+00');
SELECT pg_catalog.setval('public.rating_order_position_seq', 8, true);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (blocker_id, blocked_id);
ALTER TABLE ONLY public.cluster
    ADD CONSTRAINT cluster_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.game_secrets
    ADD CONSTRAINT game_secrets_join_code_key UNIQUE (join_code);
ALTER TABLE ONLY public.game_secrets
    ADD CONSTRAINT game_secrets_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.period_scores
    ADD CONSTRAINT period_scores_pkey PRIMARY KEY (player_id, ruleset, period);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_addresses
    ADD CONSTRAINT push_addresses_pkey PRIMARY KEY (token_id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.rating_order
    ADD CONSTRAINT rating_order_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.rating_queue
    ADD CONSTRAINT rating_queue_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id, ruleset);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (request_key);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.schema_receipts
    ADD CONSTRAINT schema_receipts_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.score_counts
    ADD CONSTRAINT score_counts_pkey PRIMARY KEY (ruleset, period, measure, band);
ALTER TABLE ONLY public.signups
    ADD CONSTRAINT signups_pkey PRIMARY KEY (request_key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX games_live_rematch ON public.games USING btree (rematch_of) WHERE ((rematch_of IS NOT NULL) AND (status <> 'cancelled'::text));
CREATE INDEX games_public ON public.games USING btree (status, id) WHERE public;
CREATE INDEX games_public_by_ruleset ON public.games USING btree (status, ruleset, id) WHERE public;
CREATE INDEX games_to_match ON public.games USING btree (match_pool) WHERE ((match_pool IS NOT NULL) AND (status = 'waiting'::text));
CREATE INDEX games_to_wake ON public.games USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX identities_by_player ON public.identities USING btree (player_id);
CREATE INDEX outbox_by_due ON public.outbox USING btree (due_at);
CREATE INDEX participants_by_player ON public.participants USING btree (player_id, ended_at, game_id);
CREATE INDEX period_scores_by_wins ON public.period_scores USING btree (ruleset, period, wins, player_id) WHERE listed;
CREATE INDEX players_bots ON public.players USING btree (id) WHERE (bot_level IS NOT NULL);
CREATE INDEX push_addresses_by_address ON public.push_addresses USING hash (address);
CREATE INDEX rating_queue_by_age ON public.rating_queue USING btree (finished_at, game_id);
CREATE INDEX ratings_by_rating ON public.ratings USING btree (ruleset, rating, player_id) WHERE listed;
CREATE INDEX ratings_by_wins ON public.ratings USING btree (ruleset, wins, player_id) WHERE listed;
CREATE INDEX requests_by_age ON public.requests USING btree (created_at);
CREATE INDEX results_by_player ON public.results USING btree (player_id, finished_at, game_id);
CREATE INDEX results_public_by_player ON public.results USING btree (player_id, finished_at, game_id) WHERE public;
CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id, id);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.game_secrets FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.rating_order FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocker_id_fkey FOREIGN KEY (blocker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.push_addresses
    ADD CONSTRAINT push_addresses_token_id_fkey FOREIGN KEY (token_id) REFERENCES public.tokens(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reported_id_fkey FOREIGN KEY (reported_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
