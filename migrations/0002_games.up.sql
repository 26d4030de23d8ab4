-- Source data: events, game_secrets and requests. The other tables here are
-- projections of the events. None has a foreign key: rows of one game are
-- written together, and a check for each would slow every move.

CREATE TABLE events (
    game_id        uuid     NOT NULL,
    seq            integer  NOT NULL,
    format         smallint NOT NULL,
    data           json     NOT NULL,
    request_key    bytea, -- on the last event of a move that had an Idempotency-Key
    request_digest bytea,
    PRIMARY KEY (game_id, seq)
);

CREATE TABLE game_secrets (
    game_id   uuid PRIMARY KEY,
    seed      bytea NOT NULL,
    join_code text UNIQUE
);

CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the table % is append-only', TG_TABLE_NAME;
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON game_secrets
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

-- The answers to keyed requests other than moves.
CREATE TABLE requests (
    request_key    bytea PRIMARY KEY,
    request_digest bytea   NOT NULL,
    game_id        uuid    NOT NULL,
    version        integer NOT NULL,
    created_at     timestamptz NOT NULL DEFAULT game_clock()
);
CREATE INDEX requests_by_age ON requests (created_at);

-- A move changes no indexed column here, and the free space lets PostgreSQL
-- update the row within its page.
CREATE TABLE games (
    id         uuid PRIMARY KEY,
    version    integer NOT NULL,
    revision   integer NOT NULL DEFAULT 0, -- rises when a player in it is renamed or deleted
    status     text    NOT NULL,
    ruleset    text    NOT NULL,
    public     boolean NOT NULL,
    match_pool text, -- what a matchmaking request must equal to join it
    rematch_of uuid,
    reminded   integer NOT NULL DEFAULT 0, -- the first event of the last turn that got turn.expiring
    -- The game needs nothing before this time. A move leaves an earlier value
    -- alone, and the sweep puts it off when it finds nothing due.
    wake_at    timestamptz
) WITH (fillfactor = 70);
CREATE INDEX games_public ON games (status, id) WHERE public;
CREATE INDEX games_public_by_ruleset ON games (status, ruleset, id) WHERE public;
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_to_match ON games (match_pool) WHERE match_pool IS NOT NULL AND status = 'waiting';
CREATE UNIQUE INDEX games_live_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL AND status <> 'cancelled';

-- Who is seated in a game or invited to it.
CREATE TABLE participants (
    game_id   uuid    NOT NULL,
    player_id uuid    NOT NULL,
    seated    boolean NOT NULL,
    ended_at  timestamptz, -- when the game was over for this player
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX participants_by_player ON participants (player_id, ended_at, game_id);

-- How each seat of a finished game did.
CREATE TABLE results (
    game_id          uuid    NOT NULL,
    player_id        uuid    NOT NULL,
    ruleset          text    NOT NULL,
    public           boolean NOT NULL,
    finished_at      timestamptz NOT NULL,
    place            integer NOT NULL,
    claims           integer NOT NULL,
    false_claims     integer NOT NULL,
    challenges       integer NOT NULL,
    right_challenges integer NOT NULL,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX results_by_player ON results (player_id, finished_at, game_id);
CREATE INDEX results_public_by_player ON results (player_id, finished_at, game_id) WHERE public;

-- Rated games that have finished and are not yet in the ratings.
CREATE TABLE rating_queue (
    game_id     uuid PRIMARY KEY,
    ruleset     text NOT NULL,
    finished_at timestamptz NOT NULL,
    player_ids  uuid[]    NOT NULL, -- by seat
    places      integer[] NOT NULL
);
