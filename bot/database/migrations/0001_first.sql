CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    day TEXT,
    follows INTEGER,
    rules_version INTEGER NOT NULL,
    shuffle_version INTEGER NOT NULL,
    secret TEXT,
    moves TEXT NOT NULL,                  -- engine.moves notation, in order
    facts TEXT NOT NULL,                  -- JSON: the options, levels, match score and clock
    due_at REAL,                          -- the next alarm, on the play clock
    updated_at REAL NOT NULL,
    version INTEGER NOT NULL,
    delivered INTEGER NOT NULL DEFAULT 0  -- the last version known to be on Discord
);
CREATE UNIQUE INDEX games_one_a_channel ON games (channel_id)
    WHERE status IN ('lobby', 'live') AND channel_id != 0;
CREATE INDEX games_open ON games (guild_id) WHERE status IN ('lobby', 'live');
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX games_following ON games (follows) WHERE follows IS NOT NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_lagging ON games (id) WHERE delivered < version;

CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,                      -- NULL is Nova; negative is a pseudonym
    name TEXT NOT NULL,
    invited INTEGER NOT NULL,
    playing INTEGER NOT NULL,             -- the game is open and this person is in it
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, playing);

-- Where a game's lasting messages are. Dropped once its end has been delivered.
CREATE TABLE posts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    slot TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (game_id, slot)
) WITHOUT ROWID;

CREATE TABLE results (
    seq INTEGER PRIMARY KEY,              -- the order in which games ended
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    opponent_id INTEGER,
    kind TEXT NOT NULL,
    day TEXT,
    season INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    won INTEGER NOT NULL,
    spread INTEGER NOT NULL,
    skunk INTEGER NOT NULL,
    voided INTEGER NOT NULL,
    accuracy REAL,
    dealer_hand INTEGER NOT NULL, dealer_hands INTEGER NOT NULL,
    pone_hand INTEGER NOT NULL, pone_hands INTEGER NOT NULL,
    crib INTEGER NOT NULL, cribs INTEGER NOT NULL,
    dealer_pegging INTEGER NOT NULL, dealer_peggings INTEGER NOT NULL,
    pone_pegging INTEGER NOT NULL, pone_peggings INTEGER NOT NULL,
    best_hand INTEGER NOT NULL, best_cards TEXT NOT NULL,
    UNIQUE (game_id, seat)
);
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX results_by_user ON results (user_id, guild_id);
CREATE INDEX results_reviewed ON results (user_id, guild_id) WHERE accuracy IS NOT NULL;
CREATE INDEX results_by_day ON results (day, user_id) WHERE day IS NOT NULL;

-- The next three tables can be rebuilt from results.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, board TEXT NOT NULL, period TEXT NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    points INTEGER NOT NULL, skunks INTEGER NOT NULL,
    mu REAL NOT NULL, sigma REAL NOT NULL, established INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, board, period)
) WITHOUT ROWID;
CREATE INDEX standings_by_points
    ON standings (guild_id, board, period, points DESC, wins DESC, spread DESC);
CREATE INDEX standings_by_rating ON standings (guild_id, board, period, established DESC, mu DESC);

CREATE TABLE careers (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, kind TEXT NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, best_margin INTEGER NOT NULL,
    skunks_given INTEGER NOT NULL, doubles_given INTEGER NOT NULL,
    skunks_taken INTEGER NOT NULL, doubles_taken INTEGER NOT NULL,
    dealer_hand INTEGER NOT NULL, dealer_hands INTEGER NOT NULL,
    pone_hand INTEGER NOT NULL, pone_hands INTEGER NOT NULL,
    crib INTEGER NOT NULL, cribs INTEGER NOT NULL,
    dealer_pegging INTEGER NOT NULL, dealer_peggings INTEGER NOT NULL,
    pone_pegging INTEGER NOT NULL, pone_peggings INTEGER NOT NULL,
    best_hand INTEGER NOT NULL, best_cards TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id, kind)
) WITHOUT ROWID;

CREATE TABLE rivalries (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, opponent_id INTEGER NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, opponent_id)
) WITHOUT ROWID;
CREATE INDEX rivalries_by_games ON rivalries (user_id, guild_id, games DESC);

CREATE TABLE members (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    dm INTEGER NOT NULL, pings INTEGER NOT NULL, last_card INTEGER NOT NULL, level TEXT NOT NULL
);

CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL DEFAULT 1,
    channels TEXT NOT NULL DEFAULT '[]',
    defaults TEXT NOT NULL DEFAULT '{}',
    left_at REAL
);

CREATE TABLE daily_secrets (day TEXT PRIMARY KEY, secret TEXT NOT NULL) WITHOUT ROWID;

-- A keyed hash of each person who has started today's match, so that it outlives a deletion.
CREATE TABLE daily_tries (
    day TEXT NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark)
) WITHOUT ROWID;
