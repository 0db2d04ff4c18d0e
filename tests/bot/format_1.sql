BEGIN TRANSACTION;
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
INSERT INTO "careers" VALUES(77,1,'people',1,1,6,1,1,6,0,0,0,0,22,5,39,6,21,5,18,5,21,6,8,'6D JS QC QS TD');
INSERT INTO "careers" VALUES(77,2,'people',1,0,-6,-1,0,0,0,0,0,0,30,5,31,5,27,5,19,6,8,5,14,'2S 6H 8H 8S 7C');
CREATE TABLE daily_secrets (day TEXT PRIMARY KEY, secret TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "daily_secrets" VALUES('2026-12-25','582cc8f067434fe27d1ea023339d3eb88711cd669b131ee5574da100b83d7c79');
CREATE TABLE daily_tries (
    day TEXT NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark)
) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES('2026-12-25','b7d30ef19f94d7a5b679104fa16123ca6e7a64dedbf8224370f961d70507fccb');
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
INSERT INTO "games" VALUES(1,77,1,'over',NULL,NULL,1,1,'1111111111111111111111111111111111111111111111111111111111111111','0t5D6H 1t9HTC 0p5S 1pTS 0p6C 1p4C 1p2S 0pJD 1pQC 0p7H 0t3S7D 1t2HQD 1pAS 0pQS 1p7C 0pQC 1p5D 0pJS 1pKS 0p6D 0t5H7C 1tAC8D 0p7D 1p2C 0p2D 1pKC 0p3D 1pKS 0pJH 1pKD 0tTDKH 1t2C2H 1p7D 0pJS 1p7H 0p5D 1pJD 0p7S 1p3H 0pJC 0t3SKC 1tJCKS 0p4D 1p8D 0p5S 1p6D 0p4H 1pAC 1p2C 0p5C 0t8CKS 1t3S4C 1pTH 0p5D 1p5H 0p8H 1p3C 0p9H 1p6D 0p4S 0t4C9H 1tTSKH 0pKC 1pQH 0p7C 0p4D 1pTH 0p5H 1p9C 1pQC 0t3SJC 1t6DTD 1p2S 0p3H 1p8S 0pTC 1p8H 0pKH 1p6H 0pAC 0tAH3C 1t2CJC 0p6C 1p4C 0p3D 1p5D 0p3S 1p2D 0p4D 1p4S 0t2D8D 1t5CKD 1p6D 0p9D 1p5D 0p3H 1pAS 0p2C 1pTH 0pQH 0t3S9H 1tAH2H 0pKC 1pTC 0pTH 1pQC 0p2C 1p7D 0p7C 1p5D','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1798156800.0,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":121,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',NULL,1798156800.0,2,0);
INSERT INTO "games" VALUES(2,77,1,'live',NULL,NULL,1,1,'2222222222222222222222222222222222222222222222222222222222222222','3tQC 0tTC 1t9S 2t3S 2x 2p9H 3p6C 0p2D 1p7S 2p7C 3pTH 0pAD 1p4D 2p6D 3p6H 2p4S 3p8D 0p5C 1pKC 0pQS 1pJS 2c7 3c8 0c3 1m25 1c19 1c5 0t5D 1t8D 2t2D 3t7H 3x 3pJC 0p4D 1pTS 2p2S 3p4C 0pAS 1p3H 2p9H 3p9C 0p6C 1p2C 2pQS 3pJH 0p9D 1pKS 2p8H 3c6','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1798156800.0,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":61,"seats":4,"counting":"muggins","clock":300,"games":3,"skunks":true}',1798156890.0,1798156800.0,2,0);
INSERT INTO "games" VALUES(3,77,2,'lobby',NULL,NULL,1,1,NULL,'','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1798156800.0,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":121,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',1798160400.0,1798156800.0,1,0);
INSERT INTO "games" VALUES(4,0,0,'live','2026-12-25',NULL,1,1,'582cc8f067434fe27d1ea023339d3eb88711cd669b131ee5574da100b83d7c79','1t7CQS 0t2H5D 1p9D 0pAS 1p6D 0pAD 1pTD 0pAC 1pTS 0p6H 0t3C3D 1t4CTS 0p6D 1pTH','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1798156800.0,"paused":false,"level":"master","next_level":"master","easiest":"master","closure":null,"wait":0,"games_won":[0,0],"target":121,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',1798761600.0,1798156800.0,2,0);
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL DEFAULT 1,
    channels TEXT NOT NULL DEFAULT '[]',
    defaults TEXT NOT NULL DEFAULT '{}',
    left_at REAL
);
INSERT INTO "guilds" VALUES(77,1,'[]','{"target": null, "counting": "hand", "clock": null, "games": null, "skunks": null}',NULL);
CREATE TABLE members (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(77,1,'Seat 1');
INSERT INTO "members" VALUES(77,2,'Seat 2');
INSERT INTO "members" VALUES(77,3,'Seat 3');
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at',1798156800.0);
INSERT INTO "meta" VALUES('downtime',0.0);
CREATE TABLE posts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    slot TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (game_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES(2,'table',1,9,'');
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    dm INTEGER NOT NULL, pings INTEGER NOT NULL, last_card INTEGER NOT NULL, level TEXT NOT NULL
);
INSERT INTO "preferences" VALUES(1,1,1,1,'casual');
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
INSERT INTO "results" VALUES(1,1,0,77,1,2,'people',NULL,1,1798156800.0,1,6,0,0,NULL,22,5,39,6,21,5,18,5,21,6,8,'6D JS QC QS TD');
INSERT INTO "results" VALUES(2,1,1,77,2,1,'people',NULL,1,1798156800.0,0,-6,0,0,NULL,30,5,31,5,27,5,19,6,8,5,14,'2S 6H 8H 8S 7C');
CREATE TABLE rivalries (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, opponent_id INTEGER NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, opponent_id)
) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(77,1,2,1,1,6);
INSERT INTO "rivalries" VALUES(77,2,1,1,0,-6);
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,                      -- NULL is Nova; negative is a pseudonym
    name TEXT NOT NULL,
    invited INTEGER NOT NULL,
    playing INTEGER NOT NULL,             -- the game is open and this person is in it
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,'Seat 1',0,0);
INSERT INTO "seats" VALUES(1,1,2,'Seat 2',0,0);
INSERT INTO "seats" VALUES(2,0,1,'Seat 1',0,1);
INSERT INTO "seats" VALUES(2,1,2,'Seat 2',0,1);
INSERT INTO "seats" VALUES(2,2,3,'Seat 3',0,1);
INSERT INTO "seats" VALUES(2,3,NULL,'Nova',0,0);
INSERT INTO "seats" VALUES(3,0,1,'Seat 1',0,1);
INSERT INTO "seats" VALUES(3,1,2,'Seat 2',1,0);
INSERT INTO "seats" VALUES(4,0,1,'Seat 1',0,1);
INSERT INTO "seats" VALUES(4,1,NULL,'Nova',0,0);
CREATE TABLE standings (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, board TEXT NOT NULL, period TEXT NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    points INTEGER NOT NULL, skunks INTEGER NOT NULL,
    mu REAL NOT NULL, sigma REAL NOT NULL, established INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, board, period)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(77,1,'people','all',1,1,6,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(77,1,'people','s1',1,1,6,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(77,1,'people','s1:2026-12',1,1,6,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(77,1,'people','s1:2026-W52',1,1,6,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(77,2,'people','all',1,0,-6,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(77,2,'people','s1',1,0,-6,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(77,2,'people','s1:2026-12',1,0,-6,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(77,2,'people','s1:2026-W52',1,0,-6,0,0,2.23646105068595026912e+01,8.06590141354368,0);
CREATE UNIQUE INDEX games_one_a_channel ON games (channel_id)
    WHERE status IN ('lobby', 'live') AND channel_id != 0;
CREATE INDEX games_open ON games (guild_id) WHERE status IN ('lobby', 'live');
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX games_following ON games (follows) WHERE follows IS NOT NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_lagging ON games (id) WHERE delivered < version;
CREATE INDEX seats_by_user ON seats (user_id, playing);
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX results_by_user ON results (user_id, guild_id);
CREATE INDEX results_reviewed ON results (user_id, guild_id) WHERE accuracy IS NOT NULL;
CREATE INDEX results_by_day ON results (day, user_id) WHERE day IS NOT NULL;
CREATE INDEX standings_by_points
    ON standings (guild_id, board, period, points DESC, wins DESC, spread DESC);
CREATE INDEX standings_by_rating ON standings (guild_id, board, period, established DESC, mu DESC);
CREATE INDEX rivalries_by_games ON rivalries (user_id, guild_id, games DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
PRAGMA application_id = 1129466178;
PRAGMA user_version = 1;
