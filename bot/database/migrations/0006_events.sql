CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    organiser_id INTEGER NOT NULL,
    format TEXT NOT NULL,
    stage TEXT NOT NULL,
    name TEXT NOT NULL,
    season INTEGER,                       -- the one in which it finished
    ended_at REAL,
    due_at REAL,                          -- when it next acts by itself, in Unix time
    version INTEGER NOT NULL,
    delivered INTEGER NOT NULL DEFAULT 0, -- the last version whose games and messages are all out
    state TEXT NOT NULL                   -- JSON: the whole event. The columns above are for finding it
);
CREATE INDEX events_by_guild ON events (guild_id, season);
CREATE INDEX events_by_organiser ON events (organiser_id);
CREATE INDEX events_due ON events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX events_lagging ON events (id) WHERE delivered < version;

-- Rewritten from an event's state. A place and points are set once it has finished.
CREATE TABLE event_entrants (
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    place INTEGER,
    season_points INTEGER,
    PRIMARY KEY (event_id, user_id)
) WITHOUT ROWID;
CREATE INDEX event_entrants_by_user ON event_entrants (user_id);

CREATE TABLE time_zones (guild_id INTEGER PRIMARY KEY, zone TEXT NOT NULL);
