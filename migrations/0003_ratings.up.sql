-- Source data: rating_order. The other tables here follow from it and the
-- events. None has a foreign key, whose check would wait for rows of players.

-- Ratings depend on the order in which games were rated. Rows are added under
-- the rating lock, so this sequence is in commit order.
CREATE TABLE rating_order (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id  uuid NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON rating_order
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

CREATE TABLE rating_changes (
    game_id       uuid    NOT NULL,
    player_id     uuid    NOT NULL,
    rating_before integer NOT NULL,
    rating_after  integer NOT NULL,
    PRIMARY KEY (game_id, player_id)
);

-- Each player's skill, and the two all-time boards.
CREATE TABLE ratings (
    player_id uuid             NOT NULL,
    mu        double precision NOT NULL,
    sigma     double precision NOT NULL,
    rating    integer          NOT NULL,
    games     integer          NOT NULL,
    wins      integer          NOT NULL,
    listed    boolean          NOT NULL, -- false while banned, and once deleted
    ruleset   text COLLATE "C" NOT NULL,
    PRIMARY KEY (player_id, ruleset)
) WITH (autovacuum_vacuum_scale_factor = 0.05);
CREATE INDEX ratings_by_rating ON ratings (ruleset, rating, player_id) WHERE listed;
CREATE INDEX ratings_by_wins ON ratings (ruleset, wins, player_id) WHERE listed;

-- The boards of days, weeks and months. A loss changes no indexed column, and
-- the free space lets PostgreSQL update the row within its page.
CREATE TABLE period_scores (
    player_id uuid             NOT NULL,
    games     integer          NOT NULL,
    wins      integer          NOT NULL,
    listed    boolean          NOT NULL,
    ruleset   text COLLATE "C" NOT NULL,
    period    text COLLATE "C" NOT NULL, -- 2026-12-25, 2026-W52 or 2026-12
    PRIMARY KEY (player_id, ruleset, period)
) WITH (fillfactor = 85, autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX period_scores_by_wins ON period_scores (ruleset, period, wins, player_id) WHERE listed;

-- How many listed players have each score on a board, 64 scores to a row:
-- players[i] counts the score 64 * band + i - 1. A whole board is a few dozen
-- rows, rewritten many times a second within their pages.
CREATE TABLE score_counts (
    ruleset text COLLATE "C" NOT NULL,
    period  text COLLATE "C" NOT NULL,
    measure text COLLATE "C" NOT NULL, -- rating or wins
    band    integer          NOT NULL,
    players integer[]        NOT NULL CHECK (cardinality(players) = 64),
    PRIMARY KEY (ruleset, period, measure, band)
) WITH (fillfactor = 30);

-- The queue is nearly all dead rows, so it is vacuumed by their number. It is
-- never cut short, which takes a lock that finishing games would wait for.
CREATE INDEX rating_queue_by_age ON rating_queue (finished_at, game_id);
ALTER TABLE rating_queue SET (
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 2000,
    vacuum_truncate = false
);
