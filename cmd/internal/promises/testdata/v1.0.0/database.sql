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
	('01a2abfc-4934-76e3-89d3-10d02e252698', '01a2abfc-4933-73d8-9d24-7856b7b21259');
INSERT INTO public.cluster VALUES
	(true, '2026-01-13 13:00:01.348516+00', 1, 2);
INSERT INTO public.events VALUES
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-05T12:00:01.081Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"c0ba05fabee8c5b58dfaeedc5edbce89f7a4efcc117034e1ec660c7fe4cfc910","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-05T12:00:01.081Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-05T12:00:01.081Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259"}', NULL, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-05T12:00:01.087Z","entropy":"Bo","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259","seat":1}', NULL, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-05T12:00:01.087Z"}', NULL, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-05T12:00:01.087Z","round":1,"seat":1}', NULL, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-05T12:00:01.087Z","seat":0,"looked":true,"dice":[4,2,4,4,4]}', NULL, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-05T12:00:01.087Z","seat":1,"looked":true,"dice":[5,5,4,4,6]}', NULL, NULL),
	('01a2abfc-4945-71ce-9c06-34975d08f1fe', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-05T12:00:01.092Z","ruleset":"mia","rules":{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1},"commitment":"96ce49bc963e07a9f12645bba6a8ce0307b714e71ca5142ad61a7f994f939729","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-4945-71ce-9c06-34975d08f1fe', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-05T12:00:01.092Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-4946-77d9-bb40-a386c8c3e318', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-05T12:00:01.093Z","ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"76da322dc0ceb280bcfa90eba96dc85227e39d858479bd58df3aaed578c44354","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-4946-77d9-bb40-a386c8c3e318', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-05T12:00:01.093Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-4946-77d9-bb40-a386c8c3e318', 3, 1, '{"seq":3,"type":"game_cancelled","at":"2026-01-05T12:00:01.094Z","reason":"left"}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.107Z","ruleset":"mia","rules":{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1},"commitment":"cd1c0cc77d6ad477668bd53b405c57faa0c5f69acee80128cc2a2a6345971e14","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.107Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.107Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259"}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.108Z","entropy":"Bo","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259","seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.108Z"}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.108Z","round":1,"seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.108Z","seat":1,"looked":true,"dice":[4,2]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:01.11Z","seat":1,"value":31,"how":"looked"}', '\xf8728b23fe16899371b488d307d274f4', '\xf58ed635d771f2e6a7afa93510f15da7'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 9, 1, '{"seq":9,"type":"dice_rolled","at":"2026-01-13T12:00:01.112Z","entropy":"würfel 8","seat":0,"looked":true,"dice":[2,1]}', '\x4b58e4edebb29458ca792f54bc901331', '\x670d52674dd282d4df3b2f58d059f1c9'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.114Z","seat":0,"value":32,"how":"looked"}', '\x7c474b710e8b723f86c1a28fd03b415b', '\x03cbaf2e216ebd074402dc6c46c9f630'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.115Z","seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.115Z","round":1,"kind":"challenge","claim":{"seat":0,"value":32,"how":"looked"},"caller":1,"hands":[{"seat":0,"dice":[2,1]}],"value":21,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 13, 1, '{"seq":13,"type":"round_started","at":"2026-01-13T12:00:01.115Z","round":2,"seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 14, 1, '{"seq":14,"type":"dice_rolled","at":"2026-01-13T12:00:01.115Z","seat":0,"looked":true,"dice":[3,4]}', '\x1327adedab835107bebf59f586d5b650', '\xe54fcb9a6a8ee3f4829b42f4039d76ff'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 15, 1, '{"seq":15,"type":"claimed","at":"2026-01-13T12:00:01.116Z","seat":0,"value":31,"how":"looked"}', '\xbdc77d1337d0de8f5fd3ed94ad62abe4', '\xc388ebfe8639f242c79b2d9cceb9766f'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 16, 1, '{"seq":16,"type":"dice_rolled","at":"2026-01-13T12:00:01.117Z","seat":1,"looked":false,"dice":[5,2]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 17, 1, '{"seq":17,"type":"claimed","at":"2026-01-13T12:00:01.117Z","seat":1,"value":32,"how":"blind"}', '\x02b12c0ddc5623b5ef4d965bf24387b5', '\xefa03c99606cf58725a154d1e6eb0e89'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 18, 1, '{"seq":18,"type":"challenged","at":"2026-01-13T12:00:01.118Z","seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 19, 1, '{"seq":19,"type":"showdown","at":"2026-01-13T12:00:01.118Z","round":2,"kind":"challenge","claim":{"seat":1,"value":32,"how":"blind"},"caller":0,"hands":[{"seat":1,"dice":[5,2]}],"value":52,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 20, 1, '{"seq":20,"type":"round_started","at":"2026-01-13T12:00:01.118Z","round":3,"seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 21, 1, '{"seq":21,"type":"dice_rolled","at":"2026-01-13T12:00:01.118Z","seat":1,"looked":true,"dice":[2,3]}', '\x6872a0cfc1763835bdf19643d49c4ed2', '\x47235561fb7e548c32a23267e4879560'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 22, 1, '{"seq":22,"type":"claimed","at":"2026-01-13T12:00:01.119Z","seat":1,"value":31,"how":"looked"}', '\x5de0600ca1deb70ecd5f480aba094119', '\x5d44f390d993b9c9cac486955f8b95c4'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 23, 1, '{"seq":23,"type":"dice_rolled","at":"2026-01-13T12:00:01.12Z","entropy":"würfel 22","seat":0,"looked":true,"dice":[5,2]}', '\x133d54e087479a89c6671c818476eb93', '\xdece1de40aa956b214e9d1f7196ff8cb'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 24, 1, '{"seq":24,"type":"claimed","at":"2026-01-13T12:00:01.121Z","seat":0,"value":32,"how":"looked"}', '\xc52bd1dc51431cccd3e25a59a9972083', '\x0829618add0569dcc071a5eea3fe0634'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 25, 1, '{"seq":25,"type":"challenged","at":"2026-01-13T12:00:01.122Z","seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 26, 1, '{"seq":26,"type":"showdown","at":"2026-01-13T12:00:01.122Z","round":3,"kind":"challenge","claim":{"seat":0,"value":32,"how":"looked"},"caller":1,"hands":[{"seat":0,"dice":[5,2]}],"value":52,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 27, 1, '{"seq":27,"type":"round_started","at":"2026-01-13T12:00:01.122Z","round":4,"seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 28, 1, '{"seq":28,"type":"dice_rolled","at":"2026-01-13T12:00:01.122Z","seat":0,"looked":true,"dice":[6,6]}', '\x7131cdd614cc5a2b248b3ae235781796', '\x5ee07f4985884161772ffd81be5cf0fc'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 29, 1, '{"seq":29,"type":"claimed","at":"2026-01-13T12:00:01.124Z","seat":0,"value":31,"how":"looked"}', '\x60fdeef94ef000aa95777eef3de7361c', '\xe9444447c56b957d8f3d483db76087e2'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 30, 1, '{"seq":30,"type":"dice_rolled","at":"2026-01-13T12:00:01.125Z","seat":1,"looked":false,"dice":[6,2]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 31, 1, '{"seq":31,"type":"claimed","at":"2026-01-13T12:00:01.125Z","seat":1,"value":32,"how":"blind"}', '\xf1106d2c78e3b9a04d98f874d914bd77', '\x781aeb6fe1eb0187ce357c511423aed8'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 32, 1, '{"seq":32,"type":"challenged","at":"2026-01-13T12:00:01.126Z","seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 33, 1, '{"seq":33,"type":"showdown","at":"2026-01-13T12:00:01.126Z","round":4,"kind":"challenge","claim":{"seat":1,"value":32,"how":"blind"},"caller":0,"hands":[{"seat":1,"dice":[6,2]}],"value":62,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 34, 1, '{"seq":34,"type":"round_started","at":"2026-01-13T12:00:01.126Z","round":5,"seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 35, 1, '{"seq":35,"type":"dice_rolled","at":"2026-01-13T12:00:01.126Z","seat":1,"looked":true,"dice":[5,6]}', '\xc0bac6e8d3e13f998a6d7eec13c17655', '\x5facf86145fc947286ebff8caba5ff5b'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 36, 1, '{"seq":36,"type":"claimed","at":"2026-01-13T12:00:01.127Z","seat":1,"value":31,"how":"looked"}', '\x6a29442a3b84ed8935783a3c67bfd3df', '\x3b9d6b5e52d13135b48ede59d2de4bc0'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 37, 1, '{"seq":37,"type":"dice_rolled","at":"2026-01-13T12:00:01.128Z","entropy":"würfel 36","seat":0,"looked":true,"dice":[6,6]}', '\xdca697bec1be8ad770ec3146f10e3722', '\x24619ee4eca8b503d19f65997dc6faf4'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 38, 1, '{"seq":38,"type":"claimed","at":"2026-01-13T12:00:01.129Z","seat":0,"value":32,"how":"looked"}', '\xaa0ff9b309f12c4a821fa923a45303fd', '\xa1c16050dea5357161ccf91ef592399a'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 39, 1, '{"seq":39,"type":"challenged","at":"2026-01-13T12:00:01.129Z","seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 40, 1, '{"seq":40,"type":"showdown","at":"2026-01-13T12:00:01.129Z","round":5,"kind":"challenge","claim":{"seat":0,"value":32,"how":"looked"},"caller":1,"hands":[{"seat":0,"dice":[6,6]}],"value":66,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 41, 1, '{"seq":41,"type":"round_started","at":"2026-01-13T12:00:01.129Z","round":6,"seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 42, 1, '{"seq":42,"type":"dice_rolled","at":"2026-01-13T12:00:01.129Z","seat":0,"looked":true,"dice":[4,2]}', '\xa743bc2632ac3402cd14d5628a39b558', '\x4bfec69a26dc2fb9c189ffcfe89caf42'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 43, 1, '{"seq":43,"type":"claimed","at":"2026-01-13T12:00:01.13Z","seat":0,"value":31,"how":"looked"}', '\x4b4c7c45fdad51bbdc0a3564f7eacbef', '\x0160992c369736efb53aa65dfa311e36'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 44, 1, '{"seq":44,"type":"dice_rolled","at":"2026-01-13T12:00:01.131Z","seat":1,"looked":false,"dice":[1,3]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 45, 1, '{"seq":45,"type":"claimed","at":"2026-01-13T12:00:01.131Z","seat":1,"value":32,"how":"blind"}', '\x89185a15eb738038230ccc43ad3bdcee', '\x6bf2d66f27eb89c30b2658e9012a357d'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 46, 1, '{"seq":46,"type":"challenged","at":"2026-01-13T12:00:01.132Z","seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 47, 1, '{"seq":47,"type":"showdown","at":"2026-01-13T12:00:01.132Z","round":6,"kind":"challenge","claim":{"seat":1,"value":32,"how":"blind"},"caller":0,"hands":[{"seat":1,"dice":[1,3]}],"value":31,"held":false,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 48, 1, '{"seq":48,"type":"round_started","at":"2026-01-13T12:00:01.132Z","round":7,"seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 49, 1, '{"seq":49,"type":"dice_rolled","at":"2026-01-13T12:00:01.132Z","seat":0,"looked":true,"dice":[2,5]}', '\x9b7663dc099d7b3aa5ae618feae497fc', '\xaf9cddc78a2f49c824f484d2a14ebc4a'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 50, 1, '{"seq":50,"type":"claimed","at":"2026-01-13T12:00:01.133Z","seat":0,"value":31,"how":"looked"}', '\xd960077e0dc467653f0a553363145a71', '\xd8afb5b02b82547912fb9151e6590ea6'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 51, 1, '{"seq":51,"type":"dice_rolled","at":"2026-01-13T12:00:01.134Z","entropy":"würfel 50","seat":1,"looked":true,"dice":[1,3]}', '\x5012b3b6d9a451e37ba08399a7f512a6', '\x29e881f92fe756bbc04f6fbb22ee6c7e'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 52, 1, '{"seq":52,"type":"claimed","at":"2026-01-13T12:00:01.135Z","seat":1,"value":32,"how":"looked"}', '\x96564779e1fc196456b0331c5ff5a90f', '\x33867838dc8c29cc1542c78397df0108'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 53, 1, '{"seq":53,"type":"challenged","at":"2026-01-13T12:00:01.136Z","seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 54, 1, '{"seq":54,"type":"showdown","at":"2026-01-13T12:00:01.136Z","round":7,"kind":"challenge","claim":{"seat":1,"value":32,"how":"looked"},"caller":0,"hands":[{"seat":1,"dice":[1,3]}],"value":31,"held":false,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 55, 1, '{"seq":55,"type":"round_started","at":"2026-01-13T12:00:01.136Z","round":8,"seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 56, 1, '{"seq":56,"type":"dice_rolled","at":"2026-01-13T12:00:01.136Z","seat":0,"looked":true,"dice":[5,6]}', '\xac8ecb3b9dc2f14244f80f27284809af', '\x7eeb9c9a082d44707ef6cc6fa7aea638'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 57, 1, '{"seq":57,"type":"claimed","at":"2026-01-13T12:00:01.137Z","seat":0,"value":31,"how":"looked"}', '\x168c86b1f2aeecd989933ec7762d12cf', '\x11f5029dbc9d3f242c9a8b75144bcba1'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 58, 1, '{"seq":58,"type":"dice_rolled","at":"2026-01-13T12:00:01.138Z","seat":1,"looked":false,"dice":[6,1]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 59, 1, '{"seq":59,"type":"claimed","at":"2026-01-13T12:00:01.138Z","seat":1,"value":32,"how":"blind"}', '\x06c6a742009230f8d329c603b99eced2', '\xbd53d0230c0d73baa913fc8379228a78'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 60, 1, '{"seq":60,"type":"challenged","at":"2026-01-13T12:00:01.138Z","seat":0}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 61, 1, '{"seq":61,"type":"showdown","at":"2026-01-13T12:00:01.138Z","round":8,"kind":"challenge","claim":{"seat":1,"value":32,"how":"blind"},"caller":0,"hands":[{"seat":1,"dice":[6,1]}],"value":61,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 62, 1, '{"seq":62,"type":"round_started","at":"2026-01-13T12:00:01.138Z","round":9,"seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 63, 1, '{"seq":63,"type":"dice_rolled","at":"2026-01-13T12:00:01.138Z","seat":1,"looked":true,"dice":[5,6]}', '\x7cea996f2f979c0f662c1aeb664557f5', '\xc295b6759fb6b2136e90633345faae34'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 64, 1, '{"seq":64,"type":"claimed","at":"2026-01-13T12:00:01.139Z","seat":1,"value":31,"how":"looked"}', '\x7590e1f51657a68d530f00dc8f6ab96a', '\x0b3195c059f01d668972b97b11efe43f'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 65, 1, '{"seq":65,"type":"dice_rolled","at":"2026-01-13T12:00:01.14Z","entropy":"würfel 64","seat":0,"looked":true,"dice":[2,2]}', '\x1840a26347b0715fdeeb491e30e61aaa', '\xee5bcd6bc3579c73044210ce58048bba'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 66, 1, '{"seq":66,"type":"claimed","at":"2026-01-13T12:00:01.141Z","seat":0,"value":32,"how":"looked"}', '\xeeb69e43ca05ee8afe4abc5ff7142230', '\x4053c11d71b4dbe1cfbf918ab4308e4a'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 67, 1, '{"seq":67,"type":"challenged","at":"2026-01-13T12:00:01.142Z","seat":1}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 68, 1, '{"seq":68,"type":"showdown","at":"2026-01-13T12:00:01.142Z","round":9,"kind":"challenge","claim":{"seat":0,"value":32,"how":"looked"},"caller":1,"hands":[{"seat":0,"dice":[2,2]}],"value":22,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 69, 1, '{"seq":69,"type":"player_out","at":"2026-01-13T12:00:01.142Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 70, 1, '{"seq":70,"type":"game_finished","at":"2026-01-13T12:00:01.142Z","places":[1,2],"seed":"d26c2bc14596022501c936e82e87f628132b5488aeb2352e7de0fbd177f1bc6a"}', '\xa771e3e0fe9c26f9eab9cc2fd8d30336', '\xf2715da55b12ceb4a7cb4b8964c1061e'),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.156Z","seat":0,"count":2,"face":3}', '\xa96b57a6df500c59ee2ac3b016a3f082', '\x669f523f903c739824726c4fb8709402'),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.157Z","seat":1,"count":3,"face":4}', '\x1d24c52451713981bae8e6df128c2406', '\xa5c6882418ca682e799a899a4f330c25'),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.144Z","ruleset":"mia","rules":{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1},"commitment":"bcff61bf2fe413c0be28b3602269cf6da614f5ab59415081a28f769c50810aa5","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.144Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.144Z","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698"}', NULL, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.145Z","entropy":"小明","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698","seat":1}', NULL, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.145Z"}', NULL, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.145Z","round":1,"seat":1}', NULL, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.145Z","seat":1,"looked":true,"dice":[3,3]}', NULL, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:01.146Z","seat":1,"value":31,"how":"looked"}', '\x66bca84fb052059092fa0b8408190d79', '\x94b140021cb72d379d993061d714af4e'),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 9, 1, '{"seq":9,"type":"dice_rolled","at":"2026-01-13T12:00:01.147Z","entropy":"würfel 8","seat":0,"looked":true,"dice":[2,6]}', '\x3d60b26d5e200764fdb7aa806458a1df', '\x498333336fe78e0237f7e7ad895a3c4e'),
	('01a2abfc-497c-7935-b611-557f38c44182', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.148Z","ruleset":"mia","rules":{"lives":6,"ending":"last_standing","allow_pass":false,"little_mia":false,"false_mia_penalty":1},"commitment":"c70d73ca1aef75e3e6930a25cafd974d923dfe1a5d8a998190ec4fd23dfebf9e","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-497c-7935-b611-557f38c44182', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.148Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.149Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"4fe83f76c8a4bda84f97dc042a42f67562786558e8739cdf072451fe0df57a9c","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.149Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.149Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259"}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.149Z","entropy":"Bo","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259","seat":1}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.149Z"}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.149Z","round":1,"seat":1}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.149Z","seat":0,"looked":true,"dice":[6,2,6,3,1]}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.149Z","seat":1,"looked":true,"dice":[6,5,3,4,5]}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.15Z","seat":1,"count":2,"face":3}', '\xe437442be1e30e48107ffb5055404fbc', '\x01724c6cae0b6c72db650a7052e2732c'),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.151Z","seat":0,"count":3,"face":4}', '\x75f96b2f7a2602ca94270c0d5ade4d4e', '\xecf6279e05323173f46821ac17cc609e'),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.152Z","seat":1}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.152Z","round":1,"kind":"challenge","claim":{"seat":0,"count":3,"face":4},"caller":1,"hands":[{"seat":0,"dice":[6,2,6,3,1]},{"seat":1,"dice":[6,5,3,4,5]}],"total":1,"held":false,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 13, 1, '{"seq":13,"type":"player_out","at":"2026-01-13T12:00:01.152Z","seat":0,"reason":"lost"}', NULL, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 14, 1, '{"seq":14,"type":"game_finished","at":"2026-01-13T12:00:01.152Z","places":[2,1],"seed":"68df630f954915b617647a210ac949469dfd896133ae28cf7db78ffbda80ced2"}', '\x06e9e9bca9dd99017bdcd8135485861b', '\xd77e0cc2c6366a82d29f240c2d8dab54'),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.153Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"99a7437439892cab053afa415857981e68721b35a82adbfec5a60b43ed320b41","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.153Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.153Z","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698"}', NULL, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.154Z","entropy":"小明","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698","seat":1}', NULL, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.154Z"}', NULL, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.154Z","round":1,"seat":0}', NULL, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.154Z","seat":0,"looked":true,"dice":[5,1,5,6,2]}', NULL, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.154Z","seat":1,"looked":true,"dice":[2,5,6,5,5]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 16, 1, '{"seq":16,"type":"claimed","at":"2026-01-13T12:00:01.166Z","seat":1,"count":3,"face":3,"zhai":true}', '\xf5acfac3f2781ce964c33cd49c5bd821', '\x1b9b3268de596a314f2920bf6957250d'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 17, 1, '{"seq":17,"type":"claimed","at":"2026-01-13T12:00:01.166Z","seat":0,"count":6,"face":4,"zhai":false}', '\x857d854d5222cc091559628d9beba539', '\xbc12821b81f7cc9eee3e64395405fafb'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 18, 1, '{"seq":18,"type":"challenged","at":"2026-01-13T12:00:01.167Z","seat":1}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 19, 1, '{"seq":19,"type":"showdown","at":"2026-01-13T12:00:01.167Z","round":2,"kind":"challenge","claim":{"seat":0,"count":6,"face":4,"zhai":false},"caller":1,"hands":[{"seat":0,"dice":[3,1,6,6,6]},{"seat":1,"dice":[3,5,4,1,1]}],"total":4,"held":false,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 20, 1, '{"seq":20,"type":"round_started","at":"2026-01-13T12:00:01.167Z","round":3,"seat":0}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 21, 1, '{"seq":21,"type":"dice_rolled","at":"2026-01-13T12:00:01.167Z","seat":0,"looked":true,"dice":[4,4,5,4,1]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 22, 1, '{"seq":22,"type":"dice_rolled","at":"2026-01-13T12:00:01.167Z","seat":1,"looked":true,"dice":[6,2,4,3,6]}', '\x124c0b7e37dfeaaff2edfe49e88808d4', '\x57c56707160b63ce60357687f8281fe4'),
	('01a2abfc-4987-71a8-8aed-1e42aaf68247', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.158Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"e929c37ef55f0b40493c4e1bec807a356fae027f11fe71aeffc65a94a2a5e7ff","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-4987-71a8-8aed-1e42aaf68247', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.158Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.159Z","ruleset":"chui-niu","rules":{"lives":3,"ending":"first_out","five_of_a_kind":false,"straights":"count"},"commitment":"109c8226daacb8e2b995a1a2c342f9232188cdd5a3c322297b274e2369e0225e","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.159Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.159Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259"}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.161Z","entropy":"Bo","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259","seat":1}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.161Z"}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.161Z","round":1,"seat":1}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.161Z","seat":0,"looked":true,"dice":[6,6,2,3,6]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.161Z","seat":1,"looked":true,"dice":[3,6,1,1,2]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.162Z","seat":1,"count":3,"face":5,"zhai":true}', '\x2a08e831e01ccd220f35eae38431e170', '\x90d6ea3744d08f95a75ddddaf1fa08d9'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.163Z","seat":0,"count":6,"face":6,"zhai":false}', '\x65cb1f5a6a9b5201957dae596481698a', '\x92d9175f3b635707ae8b8b4c3f8a6511'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.164Z","seat":1}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.164Z","round":1,"kind":"challenge","claim":{"seat":0,"count":6,"face":6,"zhai":false},"caller":1,"hands":[{"seat":0,"dice":[6,6,2,3,6]},{"seat":1,"dice":[3,6,1,1,2]}],"total":6,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 13, 1, '{"seq":13,"type":"round_started","at":"2026-01-13T12:00:01.164Z","round":2,"seat":1}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 14, 1, '{"seq":14,"type":"dice_rolled","at":"2026-01-13T12:00:01.164Z","seat":0,"looked":true,"dice":[3,1,6,6,6]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 15, 1, '{"seq":15,"type":"dice_rolled","at":"2026-01-13T12:00:01.164Z","seat":1,"looked":true,"dice":[3,5,4,1,1]}', '\x88b117144377509589c93b0ee702944e', '\x2398566ff8cae5baa4094f6553821414'),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.176Z","ruleset":"chui-niu","rules":{"lives":3,"ending":"first_out","five_of_a_kind":false,"straights":"count"},"commitment":"b3d1e2185aef7947bc1753575ae28eb0b711f021900011c92546db35dbd2b9eb","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.176Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.176Z","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698"}', NULL, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.177Z","entropy":"小明","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698","seat":1}', NULL, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.177Z"}', NULL, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.177Z","round":1,"seat":0}', NULL, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.177Z","seat":0,"looked":true,"dice":[5,3,5,1,2]}', NULL, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.177Z","seat":1,"looked":true,"dice":[4,3,1,6,6]}', NULL, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.178Z","seat":0,"count":3,"face":5,"zhai":true}', '\x03a6395e712c3597769a959d6d3856d2', '\x428b06ccb0875adfa2e817c5bfd28967'),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.179Z","seat":1,"count":6,"face":6,"zhai":false}', '\x20dfb16a003d6c27d11dc5c27f0f527b', '\x0549e6c70b28a6745be22e91ed1fcdf5'),
	('01a2abfc-499c-77ef-a82a-593c71ec9362', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.18Z","ruleset":"chui-niu","rules":{"lives":3,"ending":"first_out","five_of_a_kind":false,"straights":"count"},"commitment":"872fc2060fddc9123c75bf5c61d18ab897c6eb3c5cbe4de6e2469f1a0bb1230d","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-499c-77ef-a82a-593c71ec9362', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.18Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.181Z","ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"a8b3c48a091eeb2430935fb13d6f2a63837bb87152ae23c43d5c9a52a1dbaf87","seat_count":2,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.181Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.181Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259"}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.181Z","entropy":"Bo","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259","seat":1}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.181Z"}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.181Z","round":1,"seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.181Z","seat":0,"looked":true,"dice":[4,6,1,5,4]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.181Z","seat":1,"looked":true,"dice":[2,2,1,3,5]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.182Z","seat":0,"count":1,"face":5}', '\x10d5dd0240f2acb8a87f04a874b0ccc4', '\x50360b593b7cf8e93828adbd1ab86b55'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.184Z","seat":1,"count":2,"face":4}', '\x3a003d1c4defd33ed1f9a8dd106c54c7', '\x2c655ec72e764b68bf52c94aaffb73a9'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.184Z","seat":0}', NULL, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.232Z","seat":1,"looked":true,"dice":[6,5,4,4,1]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 23, 1, '{"seq":23,"type":"claimed","at":"2026-01-13T12:00:01.168Z","seat":0,"count":2,"face":1,"zhai":true}', '\x8db9cb6a98cc7eefcea848c0e41f27e1', '\xd1acd92d5585180963f860110930f983'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 24, 1, '{"seq":24,"type":"claimed","at":"2026-01-13T12:00:01.169Z","seat":1,"count":4,"face":2,"zhai":false}', '\x770802958c6c4dcaa504cc58151c2dc8', '\x6de3a4d6750ed9d5e54b192ebb05009f'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 25, 1, '{"seq":25,"type":"challenged","at":"2026-01-13T12:00:01.17Z","seat":0}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 26, 1, '{"seq":26,"type":"showdown","at":"2026-01-13T12:00:01.17Z","round":3,"kind":"challenge","claim":{"seat":1,"count":4,"face":2,"zhai":false},"caller":0,"hands":[{"seat":0,"dice":[4,4,5,4,1]},{"seat":1,"dice":[6,2,4,3,6]}],"total":2,"held":false,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 27, 1, '{"seq":27,"type":"round_started","at":"2026-01-13T12:00:01.17Z","round":4,"seat":1}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 28, 1, '{"seq":28,"type":"dice_rolled","at":"2026-01-13T12:00:01.17Z","seat":0,"looked":true,"dice":[1,6,4,1,6]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 29, 1, '{"seq":29,"type":"dice_rolled","at":"2026-01-13T12:00:01.17Z","seat":1,"looked":true,"dice":[3,5,6,4,4]}', '\x66313e85868170c016910e21d0340f13', '\x086f909582c4e29dc364d17e5e793e33'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 30, 1, '{"seq":30,"type":"claimed","at":"2026-01-13T12:00:01.171Z","seat":1,"count":4,"face":5,"zhai":false}', '\x4f78bec841716ba7cf61dbe8f29dec82', '\x0174bdcd8196df242ad3b06d7cdc5a1e'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 31, 1, '{"seq":31,"type":"claimed","at":"2026-01-13T12:00:01.171Z","seat":0,"count":4,"face":5,"zhai":true}', '\x94559e15d1b69e8418161433e5e1e1a1', '\x27fdf82d1e296b86d9e399dc62fd21b8'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 32, 1, '{"seq":32,"type":"challenged","at":"2026-01-13T12:00:01.172Z","seat":1}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 33, 1, '{"seq":33,"type":"showdown","at":"2026-01-13T12:00:01.172Z","round":4,"kind":"challenge","claim":{"seat":0,"count":4,"face":5,"zhai":true},"caller":1,"hands":[{"seat":0,"dice":[1,6,4,1,6]},{"seat":1,"dice":[3,5,6,4,4]}],"total":1,"held":false,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 34, 1, '{"seq":34,"type":"round_started","at":"2026-01-13T12:00:01.172Z","round":5,"seat":0}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 35, 1, '{"seq":35,"type":"dice_rolled","at":"2026-01-13T12:00:01.172Z","seat":0,"looked":true,"dice":[4,5,3,5,4]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 36, 1, '{"seq":36,"type":"dice_rolled","at":"2026-01-13T12:00:01.172Z","seat":1,"looked":true,"dice":[2,6,1,4,6]}', '\x0027c04ee3272c3bcb4eb2138acd8563', '\xef695acd910171a11b55055db9461a21'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 37, 1, '{"seq":37,"type":"claimed","at":"2026-01-13T12:00:01.173Z","seat":0,"count":4,"face":3,"zhai":false}', '\x0c19945b4ee5688b16adcca80715bcc8', '\xc17bd5f9325143168b52ae9275d4b7d6'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 38, 1, '{"seq":38,"type":"claimed","at":"2026-01-13T12:00:01.174Z","seat":1,"count":4,"face":3,"zhai":true}', '\x1a61e81eb785a3ac30c3d7800038b835', '\xd6fc15e3129a567004cd75c1cb653774'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 39, 1, '{"seq":39,"type":"challenged","at":"2026-01-13T12:00:01.174Z","seat":0}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 40, 1, '{"seq":40,"type":"showdown","at":"2026-01-13T12:00:01.174Z","round":5,"kind":"challenge","claim":{"seat":1,"count":4,"face":3,"zhai":true},"caller":0,"hands":[{"seat":0,"dice":[4,5,3,5,4]},{"seat":1,"dice":[2,6,1,4,6]}],"total":1,"held":false,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 41, 1, '{"seq":41,"type":"player_out","at":"2026-01-13T12:00:01.174Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 42, 1, '{"seq":42,"type":"game_finished","at":"2026-01-13T12:00:01.174Z","places":[1,2],"seed":"edd54e2e40cb045b5ffb69415643c506d90ded7bff478b77cbc1d4e7b0fab0dc"}', '\x0673a5b6ef8b263f4213c50c50e3a333', '\x74df006b5bf59dcd846cee24625298f3'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 17, 1, '{"seq":17,"type":"claimed","at":"2026-01-13T12:00:01.187Z","seat":1,"count":1,"face":5}', '\x83e2cf007d32a0a8d98b222ab6d767a0', '\x9fcc0f97f9337923ef772941b580039c'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 18, 1, '{"seq":18,"type":"challenged","at":"2026-01-13T12:00:01.188Z","seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 19, 1, '{"seq":19,"type":"showdown","at":"2026-01-13T12:00:01.188Z","round":2,"kind":"challenge","claim":{"seat":1,"count":1,"face":5},"caller":0,"hands":[{"seat":0,"dice":[5,2,6,2]},{"seat":1,"dice":[2,2,4,4,3]}],"total":1,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 20, 1, '{"seq":20,"type":"round_started","at":"2026-01-13T12:00:01.188Z","round":3,"seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 21, 1, '{"seq":21,"type":"dice_rolled","at":"2026-01-13T12:00:01.188Z","seat":0,"looked":true,"dice":[6,4,1]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 22, 1, '{"seq":22,"type":"dice_rolled","at":"2026-01-13T12:00:01.188Z","seat":1,"looked":true,"dice":[6,4,6,6,3]}', '\x89d37125a1b1c919d20540385d0f18b6', '\x83d03c924d0c8e10c0bcb92a7de9bb1f'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 23, 1, '{"seq":23,"type":"claimed","at":"2026-01-13T12:00:01.189Z","seat":0,"count":1,"face":4}', '\x94b833a2b33ee0bd8a171942c2ecbce1', '\xb9a7171bc7916edc3f1a8c9305c4d67f'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 24, 1, '{"seq":24,"type":"claimed","at":"2026-01-13T12:00:01.19Z","seat":1,"count":1,"face":6}', '\x6c174b43c8f7cd981e16b48c15c96b95', '\x21daa8b161e5c5cac1dc010eae32688d'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 25, 1, '{"seq":25,"type":"challenged","at":"2026-01-13T12:00:01.191Z","seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 26, 1, '{"seq":26,"type":"showdown","at":"2026-01-13T12:00:01.191Z","round":3,"kind":"challenge","claim":{"seat":1,"count":1,"face":6},"caller":0,"hands":[{"seat":0,"dice":[6,4,1]},{"seat":1,"dice":[6,4,6,6,3]}],"total":5,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 27, 1, '{"seq":27,"type":"round_started","at":"2026-01-13T12:00:01.191Z","round":4,"seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 28, 1, '{"seq":28,"type":"dice_rolled","at":"2026-01-13T12:00:01.191Z","seat":0,"looked":true,"dice":[1,6]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 29, 1, '{"seq":29,"type":"dice_rolled","at":"2026-01-13T12:00:01.191Z","seat":1,"looked":true,"dice":[3,6,4,1,4]}', '\x92937206ba73a321cfba7b593e66b75e', '\xc1617e3d04bc819c1c1e30ab35adb04c'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 30, 1, '{"seq":30,"type":"claimed","at":"2026-01-13T12:00:01.192Z","seat":0,"count":1,"face":6}', '\x08cedf5b2160258d05e64198462daef7', '\x183d3f83fe79070d7af80baa57a86195'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 31, 1, '{"seq":31,"type":"claimed","at":"2026-01-13T12:00:01.193Z","seat":1,"count":1,"face":1}', '\xf08077acd1b20d41964eb79fcd1464af', '\x34dcfe70f6d2008fee2c859abec9c363'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 32, 1, '{"seq":32,"type":"challenged","at":"2026-01-13T12:00:01.194Z","seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 33, 1, '{"seq":33,"type":"showdown","at":"2026-01-13T12:00:01.194Z","round":4,"kind":"challenge","claim":{"seat":1,"count":1,"face":1},"caller":0,"hands":[{"seat":0,"dice":[1,6]},{"seat":1,"dice":[3,6,4,1,4]}],"total":2,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 34, 1, '{"seq":34,"type":"round_started","at":"2026-01-13T12:00:01.194Z","round":5,"seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 35, 1, '{"seq":35,"type":"dice_rolled","at":"2026-01-13T12:00:01.194Z","seat":0,"looked":true,"dice":[4]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 36, 1, '{"seq":36,"type":"dice_rolled","at":"2026-01-13T12:00:01.194Z","seat":1,"looked":true,"dice":[2,6,6,3,1]}', '\x881d06ba1da2de7816bd6345b40d90d4', '\xa7aa3ed6b049472e148d75d7d2cde3ae'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 37, 1, '{"seq":37,"type":"claimed","at":"2026-01-13T12:00:01.197Z","seat":0,"count":1,"face":3}', '\x74ee744faf3b0aad5c351637ecc173fc', '\x74db14dbd510dc4efd8fd738d70facde'),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 9, 1, '{"seq":9,"type":"player_out","at":"2026-01-13T12:00:01.212Z","seat":1,"reason":"timed_out"}', NULL, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 10, 1, '{"seq":10,"type":"game_finished","at":"2026-01-13T12:00:01.212Z","places":[1,2],"seed":"9b063e51189383d62bc21b1ef42b1f1353870731290f41ddf6e95521c4581295"}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.184Z","round":1,"kind":"challenge","claim":{"seat":1,"count":2,"face":4},"caller":0,"hands":[{"seat":0,"dice":[4,6,1,5,4]},{"seat":1,"dice":[2,2,1,3,5]}],"total":4,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 13, 1, '{"seq":13,"type":"round_started","at":"2026-01-13T12:00:01.184Z","round":2,"seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 14, 1, '{"seq":14,"type":"dice_rolled","at":"2026-01-13T12:00:01.184Z","seat":0,"looked":true,"dice":[5,2,6,2]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 15, 1, '{"seq":15,"type":"dice_rolled","at":"2026-01-13T12:00:01.184Z","seat":1,"looked":true,"dice":[2,2,4,4,3]}', '\x03656382cdf7d2bc1983ccb946b8af7d', '\xebf20f7a145ae910ccfca4bdd89570e2'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 16, 1, '{"seq":16,"type":"claimed","at":"2026-01-13T12:00:01.186Z","seat":0,"count":1,"face":2}', '\xa11c859b2d59f050fed9a3bc5d8613a3', '\x99cd55c74027d7ffc5109b467d0f510e'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 38, 1, '{"seq":38,"type":"claimed","at":"2026-01-13T12:00:01.2Z","seat":1,"count":2,"face":2}', '\x91d9d85c6b10b81325eee8151dd335d1', '\xfa1efc9ac82ae2fb98fb43f08d8d99bf'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 39, 1, '{"seq":39,"type":"challenged","at":"2026-01-13T12:00:01.201Z","seat":0}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 40, 1, '{"seq":40,"type":"showdown","at":"2026-01-13T12:00:01.201Z","round":5,"kind":"challenge","claim":{"seat":1,"count":2,"face":2},"caller":0,"hands":[{"seat":0,"dice":[4]},{"seat":1,"dice":[2,6,6,3,1]}],"total":2,"held":true,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 41, 1, '{"seq":41,"type":"player_out","at":"2026-01-13T12:00:01.201Z","seat":0,"reason":"lost"}', NULL, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 42, 1, '{"seq":42,"type":"game_finished","at":"2026-01-13T12:00:01.201Z","places":[2,1],"seed":"b35d1b8fb6a8959f5df6f62b83c5c8a56218200c0d6ba8d072dfd7a43a7c249b"}', '\xa06bb5f94204dd2b57d8d78c14f59668', '\x64acc33a4c37b193b4678c528e6af8c1'),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.203Z","ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"0a546bb0e83691a7a369e070c01643d119f5eebf438bca2dff67cd8d08f0611d","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.203Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.203Z","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698"}', NULL, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.204Z","entropy":"小明","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698","seat":1}', NULL, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.204Z"}', NULL, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.204Z","round":1,"seat":0}', NULL, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.204Z","seat":0,"looked":true,"dice":[6,3,3,4,5]}', NULL, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.204Z","seat":1,"looked":true,"dice":[5,2,3,3,6]}', NULL, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.205Z","seat":0,"count":1,"face":5}', '\x1b293754e12dca8d2e76ebb950b75bf2', '\xeaee1b0e39e961daad7648a4bed93242'),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.206Z","seat":1,"count":2,"face":4}', '\x7611dddbcce43f92628bae8e8bed6d49', '\x6ea8feb66201276f3db7f50b8316022c'),
	('01a2abfc-49b7-76e5-941f-8bdc46885efb', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.207Z","ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"8302e98c8b0eaa3a2704a922ef12a3558f65bf983bd87cb749e2b0e5aa5f5246","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49b7-76e5-941f-8bdc46885efb', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.207Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.207Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"0e5a45a16f1a6c2b4dee1c6cc7d2b4c78b4fa1b9d396740e91302d888dd64ed8","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":false,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.207Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 3, 1, '{"seq":3,"type":"player_joined","at":"2026-01-13T12:00:01.207Z","player_id":"00000000-0000-7000-8000-000000000011","seat":1}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 4, 1, '{"seq":4,"type":"game_started","at":"2026-01-13T12:00:01.207Z"}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 5, 1, '{"seq":5,"type":"round_started","at":"2026-01-13T12:00:01.207Z","round":1,"seat":0}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 6, 1, '{"seq":6,"type":"dice_rolled","at":"2026-01-13T12:00:01.207Z","seat":0,"looked":true,"dice":[5,2,3,4,2]}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.207Z","seat":1,"looked":true,"dice":[5,5,3,6,1]}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:01.208Z","seat":0,"count":2,"face":2}', '\xe4c4a226c3ad14898251ce872306d153', '\x8ccdbb265b44482c574db4c73594b75e'),
	('01a2abfc-49b8-7382-a64f-756769915be6', 9, 1, '{"seq":9,"type":"challenged","at":"2026-01-13T12:00:01.211Z","seat":1}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 10, 1, '{"seq":10,"type":"showdown","at":"2026-01-13T12:00:01.211Z","round":1,"kind":"challenge","claim":{"seat":0,"count":2,"face":2},"caller":1,"hands":[{"seat":0,"dice":[5,2,3,4,2]},{"seat":1,"dice":[5,5,3,6,1]}],"total":2,"held":true,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 11, 1, '{"seq":11,"type":"player_out","at":"2026-01-13T12:00:01.211Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', 12, 1, '{"seq":12,"type":"game_finished","at":"2026-01-13T12:00:01.211Z","places":[1,2],"seed":"e7d0f41052d0ee8c4cc413d4de144ecef4b16ea0e6ffd6f4df6d0dfc00ad6159"}', NULL, NULL),
	('01a2abfc-4945-71ce-9c06-34975d08f1fe', 3, 1, '{"seq":3,"type":"game_cancelled","at":"2026-01-13T12:00:01.212Z","reason":"expired"}', NULL, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.232Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"ec6b641681392b76deda422dadd02302e158dc900fb749964214e089ba5ca920","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":false,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.232Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', 3, 1, '{"seq":3,"type":"player_joined","at":"2026-01-13T12:00:01.232Z","player_id":"00000000-0000-7000-8000-000000000021","seat":1}', NULL, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', 4, 1, '{"seq":4,"type":"game_started","at":"2026-01-13T12:00:01.232Z"}', NULL, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', 5, 1, '{"seq":5,"type":"round_started","at":"2026-01-13T12:00:01.232Z","round":1,"seat":0}', NULL, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', 6, 1, '{"seq":6,"type":"dice_rolled","at":"2026-01-13T12:00:01.232Z","seat":0,"looked":true,"dice":[2,1,6,3,6]}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.235Z","ruleset":"liars-dice","rules":{"dice":2,"lives":2,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"ad048b617b363d06049387f04c28f12ff0ea52b4ca20bee472b1539d4b3335e3","seat_count":3,"visibility":"private","turn_seconds":86400,"rated":false,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.235Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.235Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259"}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 4, 1, '{"seq":4,"type":"player_invited","at":"2026-01-13T12:00:01.235Z","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698"}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 5, 1, '{"seq":5,"type":"player_joined","at":"2026-01-13T12:00:01.237Z","entropy":"Bo","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259","seat":1}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 6, 1, '{"seq":6,"type":"player_joined","at":"2026-01-13T12:00:01.237Z","entropy":"小明","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698","seat":2}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 7, 1, '{"seq":7,"type":"game_started","at":"2026-01-13T12:00:01.237Z"}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 8, 1, '{"seq":8,"type":"round_started","at":"2026-01-13T12:00:01.237Z","round":1,"seat":1}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 9, 1, '{"seq":9,"type":"dice_rolled","at":"2026-01-13T12:00:01.237Z","seat":0,"looked":true,"dice":[3,3]}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 10, 1, '{"seq":10,"type":"dice_rolled","at":"2026-01-13T12:00:01.237Z","seat":1,"looked":true,"dice":[4,1]}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 11, 1, '{"seq":11,"type":"dice_rolled","at":"2026-01-13T12:00:01.237Z","seat":2,"looked":true,"dice":[5,6]}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 12, 1, '{"seq":12,"type":"claimed","at":"2026-01-13T12:00:01.239Z","seat":1,"count":3,"face":6}', '\x053616d2ed5c4b1d79ea78d920ed6f4e', '\xa44aeb899a0e6f5a44c2c9a4f45b3c7e'),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 13, 1, '{"seq":13,"type":"claimed","at":"2026-01-13T12:00:01.24Z","seat":2,"count":4,"face":1}', '\x0fbb65a15a17c7ff3237010c4019a375', '\x3808a5108f1b72d38027dad739de5b07'),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 14, 1, '{"seq":14,"type":"challenged","at":"2026-01-13T12:00:01.241Z","seat":0}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 15, 1, '{"seq":15,"type":"showdown","at":"2026-01-13T12:00:01.241Z","round":1,"kind":"challenge","claim":{"seat":2,"count":4,"face":1},"caller":0,"hands":[{"seat":0,"dice":[3,3]},{"seat":1,"dice":[4,1]},{"seat":2,"dice":[5,6]}],"total":1,"held":false,"changes":[{"seat":2,"delta":-1}]}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 16, 1, '{"seq":16,"type":"round_started","at":"2026-01-13T12:00:01.241Z","round":2,"seat":2}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 17, 1, '{"seq":17,"type":"dice_rolled","at":"2026-01-13T12:00:01.241Z","seat":0,"looked":true,"dice":[1,2]}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 18, 1, '{"seq":18,"type":"dice_rolled","at":"2026-01-13T12:00:01.241Z","seat":1,"looked":true,"dice":[6,1]}', NULL, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 19, 1, '{"seq":19,"type":"dice_rolled","at":"2026-01-13T12:00:01.241Z","seat":2,"looked":true,"dice":[1,1]}', '\x9773eac4231d284b84ce7e5ada43e407', '\xeb7303f874029dd4ddf2a0e478dbf33e'),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 20, 1, '{"seq":20,"type":"claimed","at":"2026-01-13T12:00:01.241Z","seat":2,"count":3,"face":2}', '\xfae9aae8b1584ec65981b28edbce75c2', '\x191ea8fe8fb09999f732eb9dcd874ada'),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.243Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"73c12d4914cc1240ab3cb6aa367cc3e1994fcbef5b1e5f22200d87f7629ca23f","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":true,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.243Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 3, 1, '{"seq":3,"type":"player_joined","at":"2026-01-13T12:00:01.245Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259","seat":1}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 4, 1, '{"seq":4,"type":"game_started","at":"2026-01-13T12:00:01.245Z"}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 5, 1, '{"seq":5,"type":"round_started","at":"2026-01-13T12:00:01.245Z","round":1,"seat":1}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 6, 1, '{"seq":6,"type":"dice_rolled","at":"2026-01-13T12:00:01.245Z","seat":0,"looked":true,"dice":[2,6,6,4,2]}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.245Z","seat":1,"looked":true,"dice":[1,4,5,5,1]}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 8, 1, '{"seq":8,"type":"claimed","at":"2026-01-13T12:00:01.246Z","seat":1,"count":2,"face":2}', '\xc3252156aa1dce959d9e1d19b9789720', '\x611c14e395a9b20bda5dc7db0a75a46a'),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.247Z","seat":0,"count":3,"face":3}', '\x0a1e0b2e73bf44bbf07aa100f04542ab', '\x09b6bf40f49415ed29c63075324beaaa'),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 10, 1, '{"seq":10,"type":"challenged","at":"2026-01-13T12:00:01.248Z","seat":1}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 11, 1, '{"seq":11,"type":"showdown","at":"2026-01-13T12:00:01.248Z","round":1,"kind":"challenge","claim":{"seat":0,"count":3,"face":3},"caller":1,"hands":[{"seat":0,"dice":[2,6,6,4,2]},{"seat":1,"dice":[1,4,5,5,1]}],"total":0,"held":false,"changes":[{"seat":0,"delta":-1}]}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 12, 1, '{"seq":12,"type":"player_out","at":"2026-01-13T12:00:01.248Z","seat":0,"reason":"lost"}', NULL, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 13, 1, '{"seq":13,"type":"game_finished","at":"2026-01-13T12:00:01.248Z","places":[2,1],"seed":"7f48c1d7b3e46d5348bdba77caf2bdebeb713f2be28d96d3ea234efff416bba2"}', '\x7ab372479b2d3199f325331da8a93560', '\x1d87e06fb370a012e94dfee80cedd628'),
	('01a2abfc-49e2-70fa-99f5-9bc2bc9057b2', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.249Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"3d5ae21fc1d0b76c9050e2250ef61ed719009970ce64332c05f170b7a9a99d5c","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":"01a2abfc-49db-7b32-9b0e-15ad30fb3a6d"}', NULL, NULL),
	('01a2abfc-49e2-70fa-99f5-9bc2bc9057b2', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.249Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49e2-70fa-99f5-9bc2bc9057b2', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.249Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259"}', NULL, NULL),
	('01a2abfc-49e3-7609-84fb-f3e9d8e68318', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.251Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"ac4ba3420e24c7a73fcbacd5e4aa12a3e882aea1121fd71526f78785a11a5a3e","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":true,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49e3-7609-84fb-f3e9d8e68318', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.251Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', 5, 1, '{"seq":5,"type":"invitation_declined","at":"2026-01-13T12:00:01.255Z","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698"}', NULL, NULL),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.252Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"eae47fa08ef37663d472179a8ac5bdd2501802105c1439d45f877b178155ff82","seat_count":3,"visibility":"public","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.252Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.252Z","player_id":"01a2abfc-4933-73d8-9d24-7856b7b21259"}', NULL, NULL),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', 4, 1, '{"seq":4,"type":"player_invited","at":"2026-01-13T12:00:01.252Z","player_id":"01a2abfc-4934-76e3-89d3-10d02e252698"}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.259Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"81ae0ebf4e3486eea6cf9905578a8f327a085325ee1c7cbc819cd48ced13e9aa","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.259Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.259Z","player_id":"01a2abfc-4935-7856-af98-343abe0f8f30"}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.26Z","entropy":"Banned","player_id":"01a2abfc-4935-7856-af98-343abe0f8f30","seat":1}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.26Z"}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.26Z","round":1,"seat":0}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.26Z","seat":0,"looked":true,"dice":[1,5,2,3,1]}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.26Z","seat":1,"looked":true,"dice":[1,2,2,6,1]}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 9, 1, '{"seq":9,"type":"claimed","at":"2026-01-13T12:00:01.262Z","seat":0,"count":2,"face":3}', '\x63c9814ee2c883c01858cdf2fa4a2430', '\x04a822bd4e40a8bcc99498d6218c9f1a'),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 10, 1, '{"seq":10,"type":"claimed","at":"2026-01-13T12:00:01.262Z","seat":1,"count":3,"face":4}', '\x4c56d1a6a747526672dfb78dabe46159', '\x3ca2ab30092b5f8deb65e0f09baae7e9'),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 11, 1, '{"seq":11,"type":"challenged","at":"2026-01-13T12:00:01.263Z","seat":0}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 12, 1, '{"seq":12,"type":"showdown","at":"2026-01-13T12:00:01.263Z","round":1,"kind":"challenge","claim":{"seat":1,"count":3,"face":4},"caller":0,"hands":[{"seat":0,"dice":[1,5,2,3,1]},{"seat":1,"dice":[1,2,2,6,1]}],"total":0,"held":false,"changes":[{"seat":1,"delta":-1}]}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 13, 1, '{"seq":13,"type":"player_out","at":"2026-01-13T12:00:01.263Z","seat":1,"reason":"lost"}', NULL, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 14, 1, '{"seq":14,"type":"game_finished","at":"2026-01-13T12:00:01.263Z","places":[1,2],"seed":"6f868dff7c83a3a4426e0b7244b0224076828425c2c6abe9faaedf8bb6a6cc21"}', '\x7d337d5ad7303b93a23750dcf87826c7', '\x374515f4954aef1904fd20da1b2c45fa'),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 1, 1, '{"seq":1,"type":"game_created","at":"2026-01-13T12:00:01.264Z","ruleset":"liars-dice","rules":{"dice":5,"lives":1,"ending":"first_out","raise":"count","opening":"players","wild_ones":false,"lose_dice":false},"commitment":"302adaeabca5b7f566578541bc9ab8f4c38e37bf8f19c3426f4d95261d526288","seat_count":2,"visibility":"private","turn_seconds":259200,"rated":true,"match":false,"rematch_of":null}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 2, 1, '{"seq":2,"type":"player_joined","at":"2026-01-13T12:00:01.264Z","player_id":"01a2abfc-492d-772d-b5b8-79424717e1d5","seat":0}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 3, 1, '{"seq":3,"type":"player_invited","at":"2026-01-13T12:00:01.264Z","player_id":"01a2abfc-4936-794f-ae43-643ff875cb52"}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 4, 1, '{"seq":4,"type":"player_joined","at":"2026-01-13T12:00:01.265Z","entropy":"Deleted","player_id":"01a2abfc-4936-794f-ae43-643ff875cb52","seat":1}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 5, 1, '{"seq":5,"type":"game_started","at":"2026-01-13T12:00:01.265Z"}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 6, 1, '{"seq":6,"type":"round_started","at":"2026-01-13T12:00:01.265Z","round":1,"seat":1}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 7, 1, '{"seq":7,"type":"dice_rolled","at":"2026-01-13T12:00:01.265Z","seat":0,"looked":true,"dice":[4,6,1,6,2]}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 8, 1, '{"seq":8,"type":"dice_rolled","at":"2026-01-13T12:00:01.265Z","seat":1,"looked":true,"dice":[1,5,2,3,1]}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 9, 1, '{"seq":9,"type":"player_out","at":"2026-01-13T12:00:01.297Z","seat":1,"reason":"resigned"}', NULL, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 10, 1, '{"seq":10,"type":"game_finished","at":"2026-01-13T12:00:01.297Z","places":[1,2],"seed":"d115bb8cad5416f2764f222cdaec65b46545343238672538aaca6d3a0edc1de6"}', NULL, NULL);
INSERT INTO public.game_secrets VALUES
	('01a2abfc-493a-78fa-b2b1-51c793672f99', '\x9b063e51189383d62bc21b1ef42b1f1353870731290f41ddf6e95521c4581295', 'FJTRHK4P'),
	('01a2abfc-4945-71ce-9c06-34975d08f1fe', '\xb29c8f3305380b03d98df383a91ae73574662e3c8a9f10d51f3fe508fdf361ee', 'NAJCM7ER'),
	('01a2abfc-4946-77d9-bb40-a386c8c3e318', '\xf8fed06ab0028a6efd376ba1afc217536eac5cb9af10cce28c28ea8500bd61be', 'JEEDMRWD'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', '\xd26c2bc14596022501c936e82e87f628132b5488aeb2352e7de0fbd177f1bc6a', 'AYA7KF7W'),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', '\x1dee677fe4e83e0c232a9ea3e62d1aae509a0f862bc25a5cc99607dbf88aa7c2', 'NNTNJHF9'),
	('01a2abfc-497c-7935-b611-557f38c44182', '\x51ba787eff4889ee7815105507667d4291defc50bafabbac896e04397d1cb5a2', 'A4QKAKDA'),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', '\x68df630f954915b617647a210ac949469dfd896133ae28cf7db78ffbda80ced2', '797QTFTJ'),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', '\xdee9a2bc1dcaed2efba79fdb89ca8d0e4d82071f8af2e72b3afc4f57ce0120aa', '7ECWDJKR'),
	('01a2abfc-4987-71a8-8aed-1e42aaf68247', '\x2a3cd456569678ec01095c3243f77b6a0a5069e441838708827150d561332d0c', 'RATNACND'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', '\xedd54e2e40cb045b5ffb69415643c506d90ded7bff478b77cbc1d4e7b0fab0dc', 'NEFPMYJ3'),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', '\xba4df32ac2e36fe9d9a236f7aac21ebc48d8f68b2a16fdd47b3d148aba37e12c', 'WFCRY4MX'),
	('01a2abfc-499c-77ef-a82a-593c71ec9362', '\xdcd94ea4bc929252722eaadb03a4fe6514c173dc6aa6849ec3ae448d9e5dfe1f', 'DQ99EHAP'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', '\xb35d1b8fb6a8959f5df6f62b83c5c8a56218200c0d6ba8d072dfd7a43a7c249b', 'P4CKNQN4'),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', '\x78583c2a624f176183be3e660391966844210e89fa19621200e0d89fb9c18687', 'KFQPNFD3'),
	('01a2abfc-49b7-76e5-941f-8bdc46885efb', '\x5c7903cb6e65011fb938a107e19571d65aea460a8222d0267ff57096195c05a7', '3JAKC4PC'),
	('01a2abfc-49b8-7382-a64f-756769915be6', '\xe7d0f41052d0ee8c4cc413d4de144ecef4b16ea0e6ffd6f4df6d0dfc00ad6159', 'YFFHRXCE'),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', '\xc4389e0a7db08094656bfb5dc803d8451209534bd6a8bbf0a8424476a646ae03', '3XNWXWQY'),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', '\xd3453c084decddde0a5190d806bcf193c8091b3ad10f1af0fa68b6a801d03db1', 'MQ3RPQHR'),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', '\x7f48c1d7b3e46d5348bdba77caf2bdebeb713f2be28d96d3ea234efff416bba2', NULL),
	('01a2abfc-49e2-70fa-99f5-9bc2bc9057b2', '\x94be912c1f7df8054b43e5552e9b10db3516f7861c3c6867d0e4ecc30495d607', '39JWFRHW'),
	('01a2abfc-49e3-7609-84fb-f3e9d8e68318', '\x26d5ac275d7237a13106babefc8caf4f5ace47429627e417d44035b6ad7a58a3', NULL),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', '\xc80fadb7575c5ea1de7679a1bf9b7a7f1d9e86e332a80d9deda419a36fe9e4a1', 'WQNWNDPJ'),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', '\x6f868dff7c83a3a4426e0b7244b0224076828425c2c6abe9faaedf8bb6a6cc21', 'KYND9JTY'),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', '\xd115bb8cad5416f2764f222cdaec65b46545343238672538aaca6d3a0edc1de6', '49NWTY47');
INSERT INTO public.games VALUES
	('01a2abfc-4946-77d9-bb40-a386c8c3e318', 3, 0, 'cancelled', 'perudo', true, NULL, NULL, 0, NULL),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', 10, 0, 'finished', 'liars-dice', false, NULL, NULL, 0, NULL),
	('01a2abfc-4945-71ce-9c06-34975d08f1fe', 3, 0, 'cancelled', 'mia', true, NULL, NULL, 0, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', 7, 0, 'active', 'liars-dice', false, NULL, NULL, 0, '2026-01-16 12:00:01.232+00'),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 20, 0, 'active', 'liars-dice', false, NULL, NULL, 0, '2026-01-14 12:00:01.237+00'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', 42, 0, 'finished', 'chui-niu', true, NULL, NULL, 0, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 10, 0, 'active', 'chui-niu', false, NULL, NULL, 0, '2026-01-16 12:00:01.177+00'),
	('01a2abfc-499c-77ef-a82a-593c71ec9362', 2, 0, 'waiting', 'chui-niu', false, NULL, NULL, 0, '2026-01-20 12:00:01.18+00'),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 13, 0, 'finished', 'liars-dice', false, 'liars-dice/2/259200', NULL, 0, NULL),
	('01a2abfc-49e2-70fa-99f5-9bc2bc9057b2', 3, 0, 'waiting', 'liars-dice', false, NULL, '01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 0, '2026-01-20 12:00:01.249+00'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', 70, 0, 'finished', 'mia', true, NULL, NULL, 0, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', 9, 0, 'active', 'mia', false, NULL, NULL, 0, '2026-01-16 12:00:01.145+00'),
	('01a2abfc-497c-7935-b611-557f38c44182', 2, 0, 'waiting', 'mia', false, NULL, NULL, 0, '2026-01-20 12:00:01.148+00'),
	('01a2abfc-49e3-7609-84fb-f3e9d8e68318', 2, 0, 'waiting', 'liars-dice', false, 'liars-dice/2/259200', NULL, 0, '2026-01-20 12:00:01.251+00'),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', 14, 0, 'finished', 'liars-dice', true, NULL, NULL, 0, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 10, 0, 'active', 'liars-dice', false, NULL, NULL, 0, '2026-01-16 12:00:01.154+00'),
	('01a2abfc-4987-71a8-8aed-1e42aaf68247', 2, 0, 'waiting', 'liars-dice', false, NULL, NULL, 0, '2026-01-20 12:00:01.158+00'),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', 5, 0, 'waiting', 'liars-dice', true, NULL, NULL, 0, '2026-01-20 12:00:01.252+00'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', 42, 0, 'finished', 'perudo', true, NULL, NULL, 0, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 10, 0, 'active', 'perudo', false, NULL, NULL, 0, '2026-01-16 12:00:01.204+00'),
	('01a2abfc-49b7-76e5-941f-8bdc46885efb', 2, 0, 'waiting', 'perudo', false, NULL, NULL, 0, '2026-01-20 12:00:01.207+00'),
	('01a2abfc-49b8-7382-a64f-756769915be6', 12, 0, 'finished', 'liars-dice', false, NULL, NULL, 0, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', 14, 0, 'finished', 'liars-dice', false, NULL, NULL, 0, NULL),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', 10, 1, 'finished', 'liars-dice', false, NULL, NULL, 0, NULL);
INSERT INTO public.outages VALUES
	(1, '2026-01-13 12:00:01.016596+00', '2026-01-13 13:00:01.348516+00');
INSERT INTO public.participants VALUES
	('01a2abfc-4946-77d9-bb40-a386c8c3e318', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-05 12:00:01.094+00'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.142+00'),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', '01a2abfc-4933-73d8-9d24-7856b7b21259', true, '2026-01-13 12:00:01.142+00'),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-4978-7d53-8413-c2f5cbf49151', '01a2abfc-4934-76e3-89d3-10d02e252698', true, NULL),
	('01a2abfc-497c-7935-b611-557f38c44182', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.152+00'),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', '01a2abfc-4933-73d8-9d24-7856b7b21259', true, '2026-01-13 12:00:01.152+00'),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', '01a2abfc-4934-76e3-89d3-10d02e252698', true, NULL),
	('01a2abfc-4987-71a8-8aed-1e42aaf68247', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.174+00'),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', '01a2abfc-4933-73d8-9d24-7856b7b21259', true, '2026-01-13 12:00:01.174+00'),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-4998-7b2b-aa7e-e3866e37d14f', '01a2abfc-4934-76e3-89d3-10d02e252698', true, NULL),
	('01a2abfc-499c-77ef-a82a-593c71ec9362', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.201+00'),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', '01a2abfc-4933-73d8-9d24-7856b7b21259', true, '2026-01-13 12:00:01.201+00'),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-49b3-7dfe-a7a5-96351a8b886a', '01a2abfc-4934-76e3-89d3-10d02e252698', true, NULL),
	('01a2abfc-49b7-76e5-941f-8bdc46885efb', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-49b8-7382-a64f-756769915be6', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.211+00'),
	('01a2abfc-49b8-7382-a64f-756769915be6', '00000000-0000-7000-8000-000000000011', true, '2026-01-13 12:00:01.211+00'),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.212+00'),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', '01a2abfc-4933-73d8-9d24-7856b7b21259', true, '2026-01-13 12:00:01.212+00'),
	('01a2abfc-4945-71ce-9c06-34975d08f1fe', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.212+00'),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', '00000000-0000-7000-8000-000000000021', true, NULL),
	('01a2abfc-49d1-71eb-b1b4-620728d7d53f', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', '01a2abfc-4933-73d8-9d24-7856b7b21259', true, NULL),
	('01a2abfc-49d3-7e57-94d4-8938fd4c62bd', '01a2abfc-4934-76e3-89d3-10d02e252698', true, NULL),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.248+00'),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', '01a2abfc-4933-73d8-9d24-7856b7b21259', true, '2026-01-13 12:00:01.248+00'),
	('01a2abfc-49e2-70fa-99f5-9bc2bc9057b2', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-49e2-70fa-99f5-9bc2bc9057b2', '01a2abfc-4933-73d8-9d24-7856b7b21259', false, NULL),
	('01a2abfc-49e3-7609-84fb-f3e9d8e68318', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, NULL),
	('01a2abfc-49e4-7966-a741-fdd0583756b3', '01a2abfc-4933-73d8-9d24-7856b7b21259', false, NULL),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.263+00'),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', '01a2abfc-4935-7856-af98-343abe0f8f30', true, '2026-01-13 12:00:01.263+00'),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', '01a2abfc-492d-772d-b5b8-79424717e1d5', true, '2026-01-13 12:00:01.297+00'),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', '01a2abfc-4936-794f-ae43-643ff875cb52', true, '2026-01-13 12:00:01.297+00');
INSERT INTO public.period_scores VALUES
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 0, true, 'mia', '2026-01-13'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 0, true, 'chui-niu', '2026-01-13'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 0, true, 'chui-niu', '2026-01'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 0, true, 'perudo', '2026-01-13'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 1, true, 'perudo', '2026-01'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 1, true, 'mia', '2026-W03'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 0, true, 'mia', '2026-W03'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 1, true, 'chui-niu', '2026-W03'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 0, true, 'chui-niu', '2026-W03'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 0, true, 'perudo', '2026-W03'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 1, true, 'perudo', '2026-01-13'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 1, true, 'mia', '2026-01-13'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 1, true, 'mia', '2026-01'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 0, true, 'mia', '2026-01'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 1, true, 'chui-niu', '2026-01-13'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 0, true, 'perudo', '2026-01'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 1, 1, true, 'chui-niu', '2026-01'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 1, 1, true, 'perudo', '2026-W03'),
	('01a2abfc-4935-7856-af98-343abe0f8f30', 1, 0, false, 'liars-dice', '2026-01'),
	('01a2abfc-4936-794f-ae43-643ff875cb52', 1, 0, false, 'liars-dice', '2026-01-13'),
	('01a2abfc-4936-794f-ae43-643ff875cb52', 1, 0, false, 'liars-dice', '2026-01'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 5, 3, true, 'liars-dice', '2026-01-13'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 3, 2, true, 'liars-dice', '2026-01-13'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 3, 2, true, 'liars-dice', '2026-01'),
	('01a2abfc-4935-7856-af98-343abe0f8f30', 1, 0, false, 'liars-dice', '2026-01-13'),
	('01a2abfc-4935-7856-af98-343abe0f8f30', 1, 0, false, 'liars-dice', '2026-W03'),
	('01a2abfc-4936-794f-ae43-643ff875cb52', 1, 0, false, 'liars-dice', '2026-W03'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 5, 3, true, 'liars-dice', '2026-W03'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 5, 3, true, 'liars-dice', '2026-01'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 3, 2, true, 'liars-dice', '2026-W03');
INSERT INTO public.players VALUES
	('00000000-0000-7000-8000-000000000011', 'Pip (easy bot)', 'pip (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000012', 'Dot (easy bot)', 'dot (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000013', 'Bean (easy bot)', 'bean (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000014', 'Moss (easy bot)', 'moss (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000015', 'Fig (easy bot)', 'fig (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000016', 'Button (easy bot)', 'button (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000017', 'Pebble (easy bot)', 'pebble (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000018', 'Sprout (easy bot)', 'sprout (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000019', 'Tuck (easy bot)', 'tuck (easy bot)', 'easy', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000021', 'Flint (hard bot)', 'flint (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000022', 'Onyx (hard bot)', 'onyx (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000023', 'Vesper (hard bot)', 'vesper (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000024', 'Rook (hard bot)', 'rook (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000025', 'Sable (hard bot)', 'sable (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000026', 'Quill (hard bot)', 'quill (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000027', 'Cinder (hard bot)', 'cinder (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000028', 'Slate (hard bot)', 'slate (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('00000000-0000-7000-8000-000000000029', 'Thorn (hard bot)', 'thorn (hard bot)', 'hard', NULL, '2026-12-25 06:56:06.297466+00', NULL, NULL),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 'Ada', 'ada', NULL, '$argon2id$v=19$m=19456,t=2,p=1$KMIMPoawY+B93Igtgt6cyA$Ws1WQvsm+lknpfSOTFNkH5SybRNcScR8wuLlJJkilHY', '2026-01-05 12:00:01.070762+00', NULL, NULL),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 'Bo', 'bo', NULL, NULL, '2026-01-05 12:00:01.075008+00', NULL, NULL),
	('01a2abfc-4934-76e3-89d3-10d02e252698', '小明', '小明', NULL, NULL, '2026-01-05 12:00:01.076239+00', NULL, NULL),
	('01a2abfc-4935-7856-af98-343abe0f8f30', 'Banned', 'banned', NULL, NULL, '2026-01-05 12:00:01.077287+00', '2026-01-13 12:00:01.289783+00', NULL),
	('01a2abfc-4936-794f-ae43-643ff875cb52', 'Deleted player', NULL, NULL, NULL, '2026-01-05 12:00:01.078353+00', NULL, '2026-01-13 12:00:01.296013+00'),
	('01a2abfc-4a54-7c46-805b-cf3641346189', 'Wily Otter 41568', 'wily otter 41568', NULL, NULL, '2026-01-13 13:00:01.365389+00', NULL, NULL);
INSERT INTO public.push_addresses VALUES
	('01a2abfc-4930-718d-87b9-8420e1dad7d7', 'fcm', 'only test data', 'de');
INSERT INTO public.rating_changes VALUES
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', '01a2abfc-492d-772d-b5b8-79424717e1d5', 1000, 1138),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', '01a2abfc-4933-73d8-9d24-7856b7b21259', 1000, 927),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', '01a2abfc-492d-772d-b5b8-79424717e1d5', 1000, 927),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', '01a2abfc-4933-73d8-9d24-7856b7b21259', 1000, 1138),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', '01a2abfc-492d-772d-b5b8-79424717e1d5', 1000, 1138),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', '01a2abfc-4933-73d8-9d24-7856b7b21259', 1000, 927),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', '01a2abfc-492d-772d-b5b8-79424717e1d5', 1000, 927),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', '01a2abfc-4933-73d8-9d24-7856b7b21259', 1000, 1138),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', '01a2abfc-492d-772d-b5b8-79424717e1d5', 927, 1078),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', '01a2abfc-4933-73d8-9d24-7856b7b21259', 1138, 1045),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', '01a2abfc-492d-772d-b5b8-79424717e1d5', 1078, 1006),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', '01a2abfc-4933-73d8-9d24-7856b7b21259', 1045, 1175),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', '01a2abfc-492d-772d-b5b8-79424717e1d5', 1006, 1128),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', '01a2abfc-4935-7856-af98-343abe0f8f30', 1000, 917),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', '01a2abfc-492d-772d-b5b8-79424717e1d5', 1128, 1236),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', '01a2abfc-4936-794f-ae43-643ff875cb52', 1000, 928);
INSERT INTO public.rating_order OVERRIDING SYSTEM VALUE VALUES
	(1, '01a2abfc-4952-7bca-92c3-edc7f71c83ff'),
	(2, '01a2abfc-497d-7863-9f13-a9c8ac41fee4'),
	(3, '01a2abfc-4988-733c-8e86-174d8dca1ab5'),
	(4, '01a2abfc-499d-76bd-9140-dbbc243743a8'),
	(5, '01a2abfc-493a-78fa-b2b1-51c793672f99'),
	(6, '01a2abfc-49db-7b32-9b0e-15ad30fb3a6d'),
	(7, '01a2abfc-49eb-7da4-a0ac-1ab23e411786'),
	(8, '01a2abfc-49f0-7b19-b59a-15c431b0d64b');
INSERT INTO public.ratings VALUES
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 27.635389493140497, 8.06590141354368, 1138, 1, 1, true, 'perudo'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 27.635389493140497, 8.06590141354368, 1138, 1, 1, true, 'mia'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 22.364610506859503, 8.06590141354368, 927, 1, 0, true, 'mia'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 27.635389493140497, 8.06590141354368, 1138, 1, 1, true, 'chui-niu'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 22.364610506859503, 8.06590141354368, 927, 1, 0, true, 'chui-niu'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 22.364610506859503, 8.06590141354368, 927, 1, 0, true, 'perudo'),
	('01a2abfc-4936-794f-ae43-643ff875cb52', 22.28002178063077, 8.02640807093127, 928, 1, 0, false, 'liars-dice'),
	('01a2abfc-492d-772d-b5b8-79424717e1d5', 27.471509861078054, 7.192733181584252, 1236, 5, 3, true, 'liars-dice'),
	('01a2abfc-4933-73d8-9d24-7856b7b21259', 27.110072632802574, 7.582139379049059, 1175, 3, 2, true, 'liars-dice'),
	('01a2abfc-4935-7856-af98-343abe0f8f30', 22.042806238166687, 8.037170702932912, 917, 1, 0, false, 'liars-dice');
INSERT INTO public.reports VALUES
	('01a2abfc-4939-7a17-a5c3-fe6a3c200e11', '01a2abfc-4933-73d8-9d24-7856b7b21259', '01a2abfc-4935-7856-af98-343abe0f8f30', 'rude', '2026-01-05 12:00:01.081577+00');
INSERT INTO public.requests VALUES
	('\xdc1daf2f06c04ef4f3d0d2e814c5d3a0', '\x6ab2216cbd616c851fca4d6ac8c8b587', '01a2abfc-493a-78fa-b2b1-51c793672f99', 3, '2026-01-05 12:00:01.083063+00'),
	('\x4e54ea4723c616db60508f5425f9d9b7', '\x5fb31edea49c9e26f6a3c7fe31c07309', '01a2abfc-493a-78fa-b2b1-51c793672f99', 8, '2026-01-05 12:00:01.089274+00'),
	('\x8827d80682c83968e2fe18fa32ed649c', '\x15bc132e1755b3357e25e34d38dbd96c', '01a2abfc-4945-71ce-9c06-34975d08f1fe', 2, '2026-01-05 12:00:01.093344+00'),
	('\xef97d6701d77d35c4a636ea6bbd114a4', '\x1e5787764ad5457eceec89845d35c5af', '01a2abfc-4946-77d9-bb40-a386c8c3e318', 2, '2026-01-05 12:00:01.0944+00'),
	('\x582e6968b47546da82e29a48311febea', '\xf4da87182ff3cb31f360ca22905b3819', '01a2abfc-4946-77d9-bb40-a386c8c3e318', 3, '2026-01-05 12:00:01.095247+00'),
	('\x7f9773f3c5fa03457fc770050cae3dc0', '\xe523b83a80ba8325eb31f29358f488ac', '01a2abfc-4952-7bca-92c3-edc7f71c83ff', 3, '2026-01-13 12:00:01.107933+00'),
	('\x71e18b42e68deddf7ea8ee46c2415297', '\x57b8036fd0eee71e56dadc8aad794b22', '01a2abfc-4952-7bca-92c3-edc7f71c83ff', 7, '2026-01-13 12:00:01.108933+00'),
	('\xa0be9c5f875e7e686fcb8a5f67395a9d', '\xeae00fbb900f46a632f60d1319e60ab5', '01a2abfc-4978-7d53-8413-c2f5cbf49151', 3, '2026-01-13 12:00:01.144761+00'),
	('\xef286ba26c381aca727c66576051fc6f', '\x4100f4fa751ee8ca3c621ad014f61aee', '01a2abfc-4978-7d53-8413-c2f5cbf49151', 7, '2026-01-13 12:00:01.1458+00'),
	('\xa3e881d1ff074b253a5f277eecd3a961', '\x00c3d2bdd64f6ae6a690ac644febcec9', '01a2abfc-497c-7935-b611-557f38c44182', 2, '2026-01-13 12:00:01.148411+00'),
	('\xf5294bc64bf7848db4b9ce8fedf7676e', '\xf9d4195681c69b12cc6075e296d86f9b', '01a2abfc-497d-7863-9f13-a9c8ac41fee4', 3, '2026-01-13 12:00:01.149333+00'),
	('\xa8342f0145c3249723ba3489d26ad19a', '\xa516a4f39ad23d3f5a7f183d0f8f7417', '01a2abfc-497d-7863-9f13-a9c8ac41fee4', 8, '2026-01-13 12:00:01.150024+00'),
	('\x428f2378a409a83ce0ee42359b2b96ed', '\xa196868c98fe4561feae75897eebd8a0', '01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 3, '2026-01-13 12:00:01.153783+00'),
	('\xca96b2e1d6c5a843d91c6064b4cd3132', '\x0418b31292823a55d2d444d342e16de5', '01a2abfc-4981-7ee3-a31a-dd2f8d39dc7b', 8, '2026-01-13 12:00:01.154443+00'),
	('\xbf6bb63663e30012ec94ae251ca8bcec', '\x7d1abe3f5f04e0174200f9210206cb5a', '01a2abfc-4987-71a8-8aed-1e42aaf68247', 2, '2026-01-13 12:00:01.15894+00'),
	('\x3ee19c563d132004a316807eb72f3192', '\x474b1e68bc80af9cbce41004784c204b', '01a2abfc-4988-733c-8e86-174d8dca1ab5', 3, '2026-01-13 12:00:01.160046+00'),
	('\x3952e2701969bf33a82e36b7c0ff74d1', '\x332aac613f39c2f5a7b7346d78ace2a6', '01a2abfc-4988-733c-8e86-174d8dca1ab5', 8, '2026-01-13 12:00:01.161833+00'),
	('\xf73afa5a08e3e35cc4e3fbe1d6c5a023', '\xe1ce3541f81194dfdaf40a408beb5d23', '01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 3, '2026-01-13 12:00:01.176591+00'),
	('\x0b3ba4fa94b76a6f336a50ae3a499976', '\xae205d71c46cb445b8ad06e25a72106f', '01a2abfc-4998-7b2b-aa7e-e3866e37d14f', 8, '2026-01-13 12:00:01.17751+00'),
	('\x92104abda7f6520711c829c3ac9e2f26', '\xc649b1c70ea449f11f071afa28aa69e9', '01a2abfc-499c-77ef-a82a-593c71ec9362', 2, '2026-01-13 12:00:01.180339+00'),
	('\x3817d40659c517053cb541dd8f0f3d47', '\x64885fa46af127e179e3cb913d0f0f6d', '01a2abfc-499d-76bd-9140-dbbc243743a8', 3, '2026-01-13 12:00:01.181218+00'),
	('\x8b07d81d75f2a0b6e9124423b06d72fd', '\x39ea54923f5edb4766b4c840da320af2', '01a2abfc-499d-76bd-9140-dbbc243743a8', 8, '2026-01-13 12:00:01.181959+00'),
	('\xa2dc7f389f684caaa0080af9e65a636e', '\x87c8def4e36bf93b50000f4848e89ecf', '01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 3, '2026-01-13 12:00:01.203783+00'),
	('\xc2ea6a236286ffc9d5d266e35c3a9959', '\x928023cc65c6df6f833fa155d6a304a0', '01a2abfc-49b3-7dfe-a7a5-96351a8b886a', 8, '2026-01-13 12:00:01.204676+00'),
	('\xfd6ab5942a376c0dbc52a3f89a1e9ea5', '\xb0aa00bdc12a2fb6100beccd9357e84b', '01a2abfc-49b7-76e5-941f-8bdc46885efb', 2, '2026-01-13 12:00:01.207238+00'),
	('\x85937868ce426b03b366593caa042252', '\x0976314c82065dbb8af651cc72ed5a85', '01a2abfc-49b8-7382-a64f-756769915be6', 7, '2026-01-13 12:00:01.208036+00'),
	('\xb8bf75b2a718633df319f7e75f439244', '\x7abf8355846b46a3bb19d651f7b34b68', '01a2abfc-49d1-71eb-b1b4-620728d7d53f', 7, '2026-01-13 12:00:01.233074+00'),
	('\xe82c615024489cc4cc74caf877404910', '\x66f35387db7f206bbd5bee7c7938d4d5', '01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 4, '2026-01-13 12:00:01.236268+00'),
	('\xf24e2ff17b796388811dc6efe1ca1a3d', '\xf2ec5392ba0c7156e31efe16343699c5', '01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 5, '2026-01-13 12:00:01.23745+00'),
	('\xda876dc21213bdb3b92bc934479ad8d4', '\x6dac8661ba59f8bd4fc07ae60c714870', '01a2abfc-49d3-7e57-94d4-8938fd4c62bd', 11, '2026-01-13 12:00:01.238116+00'),
	('\xe34fc1d43253ebfe70a44955aa5e7f8e', '\xeca280dbc9b5eb5f0f0b40cea40b9d4c', '01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 2, '2026-01-13 12:00:01.243759+00'),
	('\x93b50e4714217d10fe1ecedd6f433ba8', '\x12592747305b0ce6c7b1a643d95a7734', '01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', 7, '2026-01-13 12:00:01.245287+00'),
	('\x5b86e7ab5d4245cf911340f1e7f41dd6', '\x7db1e615ac59de237ceec6920bbb7da0', '01a2abfc-49e2-70fa-99f5-9bc2bc9057b2', 3, '2026-01-13 12:00:01.249917+00'),
	('\x1aaac8aa63ac9a214052dfb560d41b07', '\xab09df464bb62d6864a76804f9c8b819', '01a2abfc-49e3-7609-84fb-f3e9d8e68318', 2, '2026-01-13 12:00:01.251197+00'),
	('\xe18937d52577c4ea64d59d3174b1f8d4', '\x697aece1ce56449428901f8de6f40cb4', '01a2abfc-49e4-7966-a741-fdd0583756b3', 4, '2026-01-13 12:00:01.252401+00'),
	('\x4d2e96df5dc5f35206a84c10181be4ce', '\xa0c879f721295e5711b755b6001cf9f9', '01a2abfc-49e4-7966-a741-fdd0583756b3', 5, '2026-01-13 12:00:01.255618+00'),
	('\xc3f9c437d7c5cd1b3f3c4e0f75ad1357', '\x2d4fece9b0fb583decf0f7d023784533', '01a2abfc-49eb-7da4-a0ac-1ab23e411786', 3, '2026-01-13 12:00:01.259823+00'),
	('\x02546c02eda04b7a0f5d9fba41e2eb06', '\x3701b881b614a294cf635d5219428009', '01a2abfc-49eb-7da4-a0ac-1ab23e411786', 8, '2026-01-13 12:00:01.261095+00'),
	('\xc5befa2e5eb6c618fa37b786acd5a780', '\x02cfba7e092635ebd147e43293ca5108', '01a2abfc-49f0-7b19-b59a-15c431b0d64b', 3, '2026-01-13 12:00:01.264508+00'),
	('\x1b76995abec1b0f0e5ef8f0ca1cb2207', '\xe024db3d20a5523e43130b4282a99cfc', '01a2abfc-49f0-7b19-b59a-15c431b0d64b', 8, '2026-01-13 12:00:01.265263+00');
INSERT INTO public.results VALUES
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'mia', true, '2026-01-13 12:00:01.142+00', 1, 9, 0, 5, 2),
	('01a2abfc-4952-7bca-92c3-edc7f71c83ff', '01a2abfc-4933-73d8-9d24-7856b7b21259', 'mia', true, '2026-01-13 12:00:01.142+00', 2, 9, 2, 4, 0),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'liars-dice', true, '2026-01-13 12:00:01.152+00', 2, 1, 1, 0, 0),
	('01a2abfc-497d-7863-9f13-a9c8ac41fee4', '01a2abfc-4933-73d8-9d24-7856b7b21259', 'liars-dice', true, '2026-01-13 12:00:01.152+00', 1, 1, 0, 1, 1),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'chui-niu', true, '2026-01-13 12:00:01.174+00', 1, 5, 4, 2, 2),
	('01a2abfc-4988-733c-8e86-174d8dca1ab5', '01a2abfc-4933-73d8-9d24-7856b7b21259', 'chui-niu', true, '2026-01-13 12:00:01.174+00', 2, 5, 5, 3, 2),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'perudo', true, '2026-01-13 12:00:01.201+00', 2, 5, 0, 5, 0),
	('01a2abfc-499d-76bd-9140-dbbc243743a8', '01a2abfc-4933-73d8-9d24-7856b7b21259', 'perudo', true, '2026-01-13 12:00:01.201+00', 1, 5, 0, 0, 0),
	('01a2abfc-49b8-7382-a64f-756769915be6', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'liars-dice', false, '2026-01-13 12:00:01.211+00', 1, 1, 0, 0, 0),
	('01a2abfc-49b8-7382-a64f-756769915be6', '00000000-0000-7000-8000-000000000011', 'liars-dice', false, '2026-01-13 12:00:01.211+00', 2, 0, 0, 1, 0),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'liars-dice', false, '2026-01-13 12:00:01.212+00', 1, 0, 0, 0, 0),
	('01a2abfc-493a-78fa-b2b1-51c793672f99', '01a2abfc-4933-73d8-9d24-7856b7b21259', 'liars-dice', false, '2026-01-13 12:00:01.212+00', 2, 0, 0, 0, 0),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'liars-dice', false, '2026-01-13 12:00:01.248+00', 2, 1, 1, 0, 0),
	('01a2abfc-49db-7b32-9b0e-15ad30fb3a6d', '01a2abfc-4933-73d8-9d24-7856b7b21259', 'liars-dice', false, '2026-01-13 12:00:01.248+00', 1, 1, 0, 1, 1),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'liars-dice', false, '2026-01-13 12:00:01.263+00', 1, 1, 1, 1, 1),
	('01a2abfc-49eb-7da4-a0ac-1ab23e411786', '01a2abfc-4935-7856-af98-343abe0f8f30', 'liars-dice', false, '2026-01-13 12:00:01.263+00', 2, 1, 1, 0, 0),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', '01a2abfc-492d-772d-b5b8-79424717e1d5', 'liars-dice', false, '2026-01-13 12:00:01.297+00', 1, 0, 0, 0, 0),
	('01a2abfc-49f0-7b19-b59a-15c431b0d64b', '01a2abfc-4936-794f-ae43-643ff875cb52', 'liars-dice', false, '2026-01-13 12:00:01.297+00', 2, 0, 0, 0, 0);
INSERT INTO public.schema_migrations VALUES
	(4, false);
INSERT INTO public.schema_receipts VALUES
	(1),
	(2),
	(3),
	(4);
INSERT INTO public.score_counts VALUES
	('mia', '2026-01', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', 'all', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', 'all', 'rating', 14, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', 'all', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', '2026-01-13', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', '2026-01-13', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'rating', 16, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', '2026-01', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', 'all', 'rating', 17, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', '2026-W03', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', 'all', 'rating', 17, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', '2026-01', 'wins', 0, '{0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', '2026-W03', 'wins', 0, '{0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'wins', 0, '{0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', 'all', 'rating', 17, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', 'all', 'rating', 14, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', '2026-W03', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', '2026-W03', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('mia', 'all', 'rating', 14, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('chui-niu', 'all', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', '2026-01-13', 'wins', 0, '{0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', '2026-01-13', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('perudo', '2026-01', 'wins', 0, '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'rating', 19, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('liars-dice', 'all', 'rating', 18, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.signups VALUES
	('\x605a2ceebdc881936378f18f97ee1534', '\xf46b90a86ac00736afdb4de84d0edbc5', '01a2abfc-4a54-7c46-805b-cf3641346189', '2026-01-13 13:00:01.365019+00');
INSERT INTO public.tokens VALUES
	('01a2abfc-4930-718d-87b9-8420e1dad7d7', '\xc0933062b53cb4989c5de15d813e36383928d712fc79182642f66d9760fa74f4', '01a2abfc-492d-772d-b5b8-79424717e1d5', '2026-01-05 12:00:01.071897+00'),
	('01a2abfc-4933-7935-bced-f1f50e816b16', '\x8c45b5d90777d0ab653b2ad92447cf2779b9b911aa6aee1c02112c900017e403', '01a2abfc-4933-73d8-9d24-7856b7b21259', '2026-01-05 12:00:01.075315+00'),
	('01a2abfc-4934-7c34-92de-ae291d52f5af', '\xba2b0aec126b6be9876b35f68433bc6543f9186817db95916f5eef73d9366b31', '01a2abfc-4934-76e3-89d3-10d02e252698', '2026-01-05 12:00:01.076507+00'),
	('01a2abfc-4935-7cff-b0c8-d958f5ebb502', '\xc97db1fbd39750e07fc87eb0790d6da013c8784f6a1c513dc9f2e063298b35ba', '01a2abfc-4935-7856-af98-343abe0f8f30', '2026-01-05 12:00:01.077566+00'),
	('01a2abfc-4a56-70c2-8501-b2305b31a361', '\x85cf528fce4a10d191d283e25c80ebee3ec6efc96fb2a80e84edbe49c98780a9', '01a2abfc-4a54-7c46-805b-cf3641346189', '2026-01-13 13:00:01.365859+00'),
	('01a2abfc-4a58-7260-9494-c8eabd9781a6', '\x442fcc0e16716c752a29a026e5a1d0593a641a4236e5bb3d10379b6b3dce07f5', '01a2abfc-4a54-7c46-805b-cf3641346189', '2026-01-13 13:00:01.367855+00'),
	('01a2abfc-4a80-71f4-ad8f-50b91384ac2c', '\x9ade28a414ca87c5659f7bcfcd694874c93611259628830f70073e67e609cd98', '01a2abfc-492d-772d-b5b8-79424717e1d5', '2026-01-13 13:00:01.407903+00');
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
