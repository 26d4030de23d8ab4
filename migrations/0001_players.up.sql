-- The database's clock judges every deadline. It has a name of its own so that
-- tests can replace it.
CREATE FUNCTION game_clock() RETURNS timestamptz
    LANGUAGE sql STABLE AS 'SELECT statement_timestamp()';

-- One row that all replicas share.
CREATE TABLE cluster (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    heartbeat   timestamptz,                -- null until a server has run
    outages     integer NOT NULL DEFAULT 0, -- the number of rows in outages
    revocations bigint  NOT NULL DEFAULT 0  -- rises whenever a token stops being good
);
INSERT INTO cluster DEFAULT VALUES;

-- Gaps in the heartbeat. Their time is given back to whoever was on turn.
CREATE TABLE outages (
    number     integer PRIMARY KEY,
    started_at timestamptz NOT NULL,
    ended_at   timestamptz NOT NULL
);

CREATE TABLE players (
    id            uuid PRIMARY KEY,
    name          text NOT NULL,
    name_key      text UNIQUE, -- the name folded for comparison; null once deleted
    bot_level     text,
    password_hash text,
    created_at    timestamptz NOT NULL DEFAULT game_clock(),
    banned_at     timestamptz,
    deleted_at    timestamptz
);

CREATE TABLE tokens (
    id         uuid PRIMARY KEY,
    digest     bytea NOT NULL UNIQUE, -- SHA-256 of the token, which is never stored
    player_id  uuid NOT NULL REFERENCES players,
    created_at timestamptz NOT NULL DEFAULT game_clock()
);
CREATE INDEX tokens_by_player ON tokens (player_id, id);
