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

CREATE TABLE push_addresses (
    token_id uuid PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    platform text NOT NULL,
    address  text NOT NULL,
    locale   text
);
-- A hash index, since an address can be longer than a B-tree entry.
CREATE INDEX push_addresses_by_address ON push_addresses USING hash (address);

-- OpenID Connect accounts that sign in as a player.
CREATE TABLE identities (
    issuer    text NOT NULL,
    subject   text NOT NULL,
    player_id uuid NOT NULL REFERENCES players,
    PRIMARY KEY (issuer, subject)
);
CREATE INDEX identities_by_player ON identities (player_id);

-- Keyed sign-ups of the last hour, so that a lost reply loses no player.
CREATE TABLE signups (
    request_key    bytea PRIMARY KEY,
    request_digest bytea NOT NULL,
    player_id      uuid  NOT NULL,
    created_at     timestamptz NOT NULL DEFAULT game_clock()
);

CREATE TABLE blocks (
    blocker_id uuid NOT NULL REFERENCES players,
    blocked_id uuid NOT NULL REFERENCES players,
    PRIMARY KEY (blocker_id, blocked_id)
);

CREATE TABLE reports (
    id          uuid PRIMARY KEY,
    reporter_id uuid NOT NULL REFERENCES players,
    reported_id uuid NOT NULL REFERENCES players,
    reason      text NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT game_clock()
);

-- Nine bots of each level, enough to fill any table.
INSERT INTO players (id, name, name_key, bot_level)
SELECT format('00000000-0000-7000-8000-0000000000%s%s', digit, number)::uuid, name, lower(name COLLATE "C"), level
FROM (VALUES
        (1, 'easy', '{Pip,Dot,Bean,Moss,Fig,Button,Pebble,Sprout,Tuck}'::text[]),
        (2, 'hard', '{Flint,Onyx,Vesper,Rook,Sable,Quill,Cinder,Slate,Thorn}')
     ) AS levels (digit, level, nicknames),
     unnest(nicknames) WITH ORDINALITY AS bots (nickname, number),
     format('%s (%s bot)', nickname, level) AS name;
CREATE INDEX players_bots ON players (id) WHERE bot_level IS NOT NULL;
