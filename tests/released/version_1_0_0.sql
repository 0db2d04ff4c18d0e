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
INSERT INTO "careers" VALUES(1478678402004156416,1478678402004156418,'people',1,0,-2,-1,0,0,0,0,0,0,38,5,35,6,23,5,14,5,9,6,16,'6S 8D 8H 9H 7S');
INSERT INTO "careers" VALUES(1478678402004156416,1478678402008350720,'people',1,1,2,1,1,2,0,0,0,0,29,6,28,5,35,6,15,6,11,5,13,'AD AS 3C JS 2S');
INSERT INTO "careers" VALUES(1478678402004156416,1478678429288103937,'grandmaster',1,0,-38,-1,0,0,0,0,1,0,32,4,18,5,16,4,12,4,5,5,12,'2D 2H 3C 3D KH');
INSERT INTO "careers" VALUES(1478678402004156416,1478678441317367809,'smart',1,0,-10,-1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678402004156416,1478678441950707713,'short',1,1,29,1,1,29,0,0,0,0,16,3,6,2,24,3,6,3,7,2,18,'AD 7D 7H 7S 8C');
INSERT INTO "careers" VALUES(1478678402004156416,1478678441950707714,'short',1,0,-29,-1,0,0,0,0,0,0,2,2,15,3,8,2,4,2,3,3,8,'AC 2D 3D 4D 8C');
CREATE TABLE daily_secrets (day TEXT PRIMARY KEY, secret TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "daily_secrets" VALUES('2026-03-04','19581e27de7ced00ff1ce50b2047e7a567c76b1cbaebabe5ef03f7c3017bb5b7');
CREATE TABLE daily_tries (
    day TEXT NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark)
) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES('2026-03-04','37f4fad60279cee8e5b3db6ca7d8fa33283816556822c7f9c76beeb761f0fd07');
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
INSERT INTO "games" VALUES(1,1478678402004156416,1478678402004156417,'over',NULL,NULL,1,1,'6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b','0t9D9H 1t7CKS 0p7S 1pJD 0pKD 0pAC 1p6D 0p5D 1pQS 1p9S 0t9DTH 1t5S9S 1pAS 0pTS 1pAD 0pQH 1p3C 0p6C 1pJS 0p7C 0t5H7D 1tAHJD 0p6C 1p6H 0p2S 1pKS 0p6D 1p8D 0pKD 1p7S 0tJCQH 1t2S5S 1pTH 0p8H 1pAS 0p6S 1p6H 0p8D 1pQC 0p9H 0t6HKD 1tAHKH 0p3C 1pQS 0p9D 1p4D 0p3S 1pTC 0pJC 1p5S 0t3S6S 1t2SKD 1pQD 0p6C 1p7S 0p2H 1p5S 0p5H 1pTH 0p2D 0tAHJH 1t4C7C 0p8C 1pTH 0pTS 1p3C 0p9D 1p9H 0p8H 1p9S 0tAHQH 1tJDKC 1p7H 0p8C 1pJS 0p2C 1p3D 0p9H 1p8D 0p7C 0t3DQH 1t2STD 0p4S 1p9S 0p4C 1pTH 0p6S 1pKD 0p8C 1p9D 0tTSQH 1t6H9D 1pAC 0pAS 1p3D 0p8C 1p2S 0pKC 0p5H 1pTH 0t4S7H 1t9SQD 0p5S 1p3H 0pJC 1p7S 0p6S 1pTC 0p8H 1pAS 0t5DTC 1t2CQS 1pJC 0pKS 1pKD','{"told":5,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614808.724897,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":121,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',NULL,1.7726148099461090565e+09,95,95);
INSERT INTO "games" VALUES(2,1478678402004156416,1478678429288103936,'over',NULL,NULL,1,1,'d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35','1tQHQS 0t7C8S 0p6D 1p7D 0pJH 1p3C 0p4S 1p4H 0p3H 1p5D 1t2D4D 0t7S8D 1pQS 0pJS 1pJC 0pKD 1p5H 0p3C 1pQC 0p5C 1t8H9S 0t3HJD 0p4H 1pTS 0p3C 1p6S 1p5S 0pJS 1pQS 0p9C 1tACTH 0t4H6C 1pKS 0p3C 1p2C 0p2D 1pJH 0p2H 1pKD 0p3D 1t8D8H 0t4CJS 0p2C 1pKD 0p9H 1pTC 0pJC 1p5C 0p3C 1p4H 1tAS8D 0t5STD 1pQH 0p7S 1pQD 0p4D 1pKS 0p7C 1pKD 0p3D 1t5HJS 0t3SQS 0p4C 1p8D 0pJD 1p6D 0p7H 1p8C 0p5S 1p6C 1tAD2C 0tASQH 1p4S 0p5H 1pTH 0p2D 1p4C 0p3C 1pAC 0p7S 1tKCKH 0t3HJD 0p5D 1pTH 0p4C 1p8S 1p2D 0p5S 1p9C 0p9D','{"told":10,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614811.624954,"paused":false,"level":"grandmaster","next_level":"grandmaster","easiest":"grandmaster","closure":null,"wait":0,"games_won":[0,0],"target":121,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',NULL,1.77261481284617590905e+09,37,37);
INSERT INTO "games" VALUES(3,1478678402004156416,1478678441317367808,'over',NULL,NULL,1,1,'4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce','1tAHJC 0r','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614811.780406,"paused":false,"level":"smart","next_level":"smart","easiest":"smart","closure":null,"wait":0,"games_won":[0,0],"target":121,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',NULL,1.77261481300161790851e+09,2,2);
INSERT INTO "games" VALUES(4,1478678402004156416,1478678441736798208,'lobby',NULL,NULL,1,1,NULL,'','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614811.820079,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":61,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',1.77261841182007908821e+09,1.77261481304151511185e+09,1,1);
INSERT INTO "games" VALUES(5,1478678402004156416,1478678441850044416,'lobby',NULL,NULL,1,1,NULL,'','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614811.840493,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":121,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',1.77261841184049296379e+09,1.77261481307121300694e+09,1,1);
INSERT INTO "games" VALUES(6,1478678402004156416,1478678441950707712,'over',NULL,NULL,1,1,'4b227777d4dd1fc61c6f884f48641d02b4d121d3fd328cb08b5531fcacdabf8a','0t7D7H 1tAD7S 1p3D 0p6H 1pAC 0pTS 1p4D 0p5S 1p2D 0p3C 0t4H5H 1t9DTH 0p6S 1p6C 0pQH 1p3S 0pAH 0p2S 1pTS 1p7H 0t4C6S 1t2CTC 1p2D 0p5C 1pQH 0pAC 1p9H 1p3H 0p7C 0p6C 0tQSKH 1t6S9C 0p6C 1pJC 0pAD 1p3H 0p4D 1pTS 0pTC 1pJH 0t9CKH 1t5CKC 1pTD 0pAD 1p9S 0p9H 1p6D 0pTC 1p8D 0p3H 0t9HKS 1t4CJC 0pTD 1pQH 0p7S 1p9C 0pTC 1p6D 0p5D','{"told":10,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614816.73593,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":61,"seats":2,"counting":"auto","clock":86400,"games":3,"skunks":false}',NULL,1.77261481795763492586e+09,50,50);
INSERT INTO "games" VALUES(7,1478678402004156416,1478678441950707712,'live',NULL,6,1,1,'ef2d127de37b942baad06145e54b0c619a1f22327b2ebbcfbec78f5564afe39d','0tAS8S 1t4D7D 0p2C 1pTS 0p7C 1p9H 1pAD 0p5S 1p9S 0p5C 0t2CKD 1tTDJC 1p4C 0p8S 1pTS 0p4H 1pAH 0p9S 1p8H 0p5D 0t2DQS 1t3HQC 0p6H 1pTC 0p3D 1pKD 0p8C 1pKH 0p8H 1p8D 0t8SJC 1t9C9D 1p4S 0p3D 1p8D 0p7H 1p7C 0pJH 1p9S 0p3S 0t3STC 1tKCKH','{"told":0,"first_dealer":1,"hinted":false,"number":2,"conceded":false,"asked_at":1772614820.5286381,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":1,"games_won":[1,0],"target":61,"seats":2,"counting":"auto","clock":86400,"games":3,"skunks":false}',1.77269402052863812445e+09,1.77261491175495600703e+09,36,36);
INSERT INTO "games" VALUES(8,1478678402004156416,1478678478541815808,'live',NULL,NULL,1,1,'e7f6c011776e8db7cd330b54174fd76f7d0216b612387a5ffcfb81e6f0919683','0tTHTS 1t9CKS 1x 1p5S 0p7S 1pQD 0p7C 1pKC 0pJC 1p9H 0p5C 1c7 0c14 0c12 0t2S6H 1tQCKC 0x 0p2H 1p3S 0p4H 1p6D 0p2D 1p4D 0p7H 1pQH 0c12 1c14 1c13 0tASKH 1t8STS 1x 1p8D 0p6C 1pQD 0p2D 1p5H 0p8C 1p6S 0p9D 1c9 0c11 0c1','{"told":18,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614824.369163,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":1,"games_won":[0,0],"target":121,"seats":2,"counting":"muggins","clock":86400,"games":1,"skunks":false}',1.7726940243691630363e+09,1.77261491559645199779e+09,39,39);
INSERT INTO "games" VALUES(9,1478678402004156416,1478678494568251392,'live',NULL,NULL,1,1,'7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451','1tAHJH 0t9CTC 0x 0pJS 1pKS 0p2D 1p2C 0p2S 0pAS 1p9H 1pKD 0c7 1c6 1c9 1t7HQH 0t4HKH 1x 1pTC 0p2D 1p3D 0p7C 1p2S 0pAS 1p9D 0pQD 1c4 0c12 0c1 1tAD9D 0t6D9H 0x 0pAH 1p7C 0pTD 1p5H 0p5D 1p6C 0p8S 1pKC 0c14 1c7 1c6 1t2S9C 0t4HKC 1x 1pJD 0p2H 1pAC 0p7C 1p5C 0p3D 1pQS 0p8C 1c4','{"told":8,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614825.940103,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":61,"seats":2,"counting":"hand","clock":86400,"games":1,"skunks":false}',1.77321962594010305402e+09,1.77261482716131210332e+09,23,23);
INSERT INTO "games" VALUES(10,1478678402004156416,1478678501207834624,'live',NULL,NULL,1,1,'2c624232cdd221771294dfbb310aca000a0df6ac8b66b696d90ef06fdefb64a3','1t8HJS 0t8C9C 0x 0pKD 1pAS 0p4C 1p5H 0p5S 0pAH 1pJH 1pTS 0c7 1c4 1c5 1t2D9H 0t3SQS 1x 1p6C 0p3C 1p5C 0pTD 1p5S 0p2H 1pKC 0pTS 1c6 0c12 0c1 1tAS3H 0t5H8S','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614826.957825,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":61,"seats":2,"counting":"hand","clock":86400,"games":1,"skunks":false}',1.77321962695782494546e+09,1.77261482817904806132e+09,14,14);
INSERT INTO "games" VALUES(11,0,0,'live','2026-03-04',NULL,1,1,'19581e27de7ced00ff1ce50b2047e7a567c76b1cbaebabe5ef03f7c3017bb5b7','1t7HQC 0tJDKC 0p4C 1p9D 0pKH 1p6D 0p2D 1p3S 0pAD 1p6H 1tAH3C 0t5S9C 1pQD 0p9S 1pJD 0pQH 1p5D 0p3D 1pTS 0p5H 1t3CKS 0t3S9C 0p8D 1pKD 0pAC 1p9D 0pJD 1p6D 0p8H 1pTD 1t3CQH 0tKDKH 1pAS 0pJH 1p6S 0p2H 1p9H 0p5S 1p5C 0pQD 1t6HJD 0t7DKS 0pAC 1p8H 0pTC 1p7H 0p2D 1p7S 0pKC 1p6S 1t2D8C','{"told":7,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614828.476882,"paused":false,"level":"master","next_level":"master","easiest":"master","closure":null,"wait":0,"games_won":[0,0],"target":121,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',1.77321962847688198092e+09,1.77261482969815897942e+09,21,21);
INSERT INTO "games" VALUES(12,1478678402004156416,1478678512054304768,'live',NULL,NULL,1,1,'4a44dc15364204a80fe80e9039455cc1608281820fe2b24f1e5233ade6af1dd5','0tTCQD 1t4STS 1p7H 0p9D 1pAH 0pKC 0p3H 0pAS 1p9S 1p5C 0t3S6D 1t6H9D 0pTC 1pAH 0pKH 1pAD 0p3D 1p2S 0p3H 1pKC 0tAHKC 1t4C7C 1p4D 0p7S 1p7D 0pAC 1p6H 1p4H 0pKD 0pTH 0t9CTH 1t2C6D 0p6C 1pJS 0p3D 1pAH 0p4H 0p7C 1p9S 1pQS','{"told":10,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614830.712899,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":1,"games_won":[0,0],"target":61,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',1.77269403071289896969e+09,1.77261492193968391416e+09,35,35);
INSERT INTO "games" VALUES(13,1478678402004156416,1478678521390825472,'live',NULL,NULL,1,1,'4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8','1t9HKC','{"told":0,"first_dealer":null,"hinted":false,"number":1,"conceded":false,"asked_at":1772614830.800936,"paused":false,"level":"casual","next_level":"casual","easiest":"casual","closure":null,"wait":0,"games_won":[0,0],"target":61,"seats":2,"counting":"auto","clock":86400,"games":1,"skunks":false}',1.77321963080093598363e+09,1.77261483202354598043e+09,1,1);
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL DEFAULT 1,
    channels TEXT NOT NULL DEFAULT '[]',
    defaults TEXT NOT NULL DEFAULT '{}',
    left_at REAL
);
INSERT INTO "guilds" VALUES(1478678402004156416,1,'[]','{}',NULL);
CREATE TABLE members (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1478678402004156416,1478678402004156418,'Ann of finished');
INSERT INTO "members" VALUES(1478678402004156416,1478678402008350720,'Bob of finished');
INSERT INTO "members" VALUES(1478678402004156416,1478678429288103937,'Ann of solo');
INSERT INTO "members" VALUES(1478678402004156416,1478678441317367809,'Ann of resigned');
INSERT INTO "members" VALUES(1478678402004156416,1478678441740992512,'Ann of challenge');
INSERT INTO "members" VALUES(1478678402004156416,1478678441850044417,'Ann of declined');
INSERT INTO "members" VALUES(1478678402004156416,1478678441950707713,'Ann of match');
INSERT INTO "members" VALUES(1478678402004156416,1478678441950707714,'Bob of match');
INSERT INTO "members" VALUES(1478678402004156416,1478678478541815809,'Ann of muggins');
INSERT INTO "members" VALUES(1478678402004156416,1478678478541815810,'Bob of muggins');
INSERT INTO "members" VALUES(1478678402004156416,1478678494568251393,'Ann of claim');
INSERT INTO "members" VALUES(1478678402004156416,1478678501212028928,'Ann of cut');
INSERT INTO "members" VALUES(1478678402004156416,1478678505477636096,'Ann of daily');
INSERT INTO "members" VALUES(1478678402004156416,1478678512054304769,'Ann of slow');
INSERT INTO "members" VALUES(1478678402004156416,1478678512054304770,'Bob of slow');
INSERT INTO "members" VALUES(1478678402004156416,1478678521390825473,'Ann of dialogs');
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at',1.77261495228543210027e+09);
INSERT INTO "meta" VALUES('downtime',1.22116398811340332031e+00);
CREATE TABLE posts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    slot TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (game_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES(4,'table',1478678441736798208,1478678441845850112,'');
INSERT INTO "posts" VALUES(5,'table',1478678441850044416,1478678441942319104,'');
INSERT INTO "posts" VALUES(7,'ping:0',1478678441950707712,1478678855861403648,'5peg0:turn');
INSERT INTO "posts" VALUES(7,'table',1478678441950707712,1478678463610093568,'');
INSERT INTO "posts" VALUES(8,'ping:1',1478678478541815808,1478678872005279744,'3call10:turn');
INSERT INTO "posts" VALUES(8,'table',1478678478541815808,1478678478722170880,'');
INSERT INTO "posts" VALUES(9,'table',1478678494568251392,1478678494861852672,'');
INSERT INTO "posts" VALUES(10,'table',1478678501207834624,1478678501459492864,'');
INSERT INTO "posts" VALUES(12,'hand:0',1478678521239830528,1478678521340493824,'');
INSERT INTO "posts" VALUES(12,'ping:0',1478678512054304768,1478678898584584192,'5throw0:turn');
INSERT INTO "posts" VALUES(12,'ping:1',1478678512054304768,1478678898597167104,'5throw0:turn');
INSERT INTO "posts" VALUES(12,'table',1478678512054304768,1478678512150773760,'');
INSERT INTO "posts" VALUES(13,'table',1478678521390825472,1478678521483100160,'');
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    dm INTEGER NOT NULL, pings INTEGER NOT NULL, last_card INTEGER NOT NULL, level TEXT NOT NULL
);
INSERT INTO "preferences" VALUES(1478678429288103937,0,1,1,'grandmaster');
INSERT INTO "preferences" VALUES(1478678441317367809,0,1,1,'smart');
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
INSERT INTO "results" VALUES(1,1,0,1478678402004156416,1478678402004156418,1478678402008350720,'people',NULL,1,1.7726148099461090565e+09,0,-2,0,0,NULL,38,5,35,6,23,5,14,5,9,6,16,'6S 8D 8H 9H 7S');
INSERT INTO "results" VALUES(2,1,1,1478678402004156416,1478678402008350720,1478678402004156418,'people',NULL,1,1.7726148099461090565e+09,1,2,0,0,NULL,29,6,28,5,35,6,15,6,11,5,13,'AD AS 3C JS 2S');
INSERT INTO "results" VALUES(3,2,0,1478678402004156416,1478678429288103937,NULL,'grandmaster',NULL,1,1.77261481284617590905e+09,0,-38,1,0,NULL,32,4,18,5,16,4,12,4,5,5,12,'2D 2H 3C 3D KH');
INSERT INTO "results" VALUES(4,3,0,1478678402004156416,1478678441317367809,NULL,'smart',NULL,1,1.77261481300161790851e+09,0,-10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(5,6,0,1478678402004156416,1478678441950707713,1478678441950707714,'short',NULL,1,1.77261481795763492586e+09,1,29,0,0,NULL,16,3,6,2,24,3,6,3,7,2,18,'AD 7D 7H 7S 8C');
INSERT INTO "results" VALUES(6,6,1,1478678402004156416,1478678441950707714,1478678441950707713,'short',NULL,1,1.77261481795763492586e+09,0,-29,0,0,NULL,2,2,15,3,8,2,4,2,3,3,8,'AC 2D 3D 4D 8C');
CREATE TABLE rivalries (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, opponent_id INTEGER NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, opponent_id)
) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(1478678402004156416,1478678402004156418,1478678402008350720,1,0,-2);
INSERT INTO "rivalries" VALUES(1478678402004156416,1478678402008350720,1478678402004156418,1,1,2);
INSERT INTO "rivalries" VALUES(1478678402004156416,1478678441950707713,1478678441950707714,1,1,29);
INSERT INTO "rivalries" VALUES(1478678402004156416,1478678441950707714,1478678441950707713,1,0,-29);
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,                      -- NULL is Nova; negative is a pseudonym
    name TEXT NOT NULL,
    invited INTEGER NOT NULL,
    playing INTEGER NOT NULL,             -- the game is open and this person is in it
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1478678402004156418,'Ann of finished',0,0);
INSERT INTO "seats" VALUES(1,1,1478678402008350720,'Bob of finished',0,0);
INSERT INTO "seats" VALUES(2,0,1478678429288103937,'Ann of solo',0,0);
INSERT INTO "seats" VALUES(2,1,NULL,'Nova',0,0);
INSERT INTO "seats" VALUES(3,0,1478678441317367809,'Ann of resigned',0,0);
INSERT INTO "seats" VALUES(3,1,NULL,'Nova',0,0);
INSERT INTO "seats" VALUES(4,0,1478678441740992512,'Ann of challenge',0,1);
INSERT INTO "seats" VALUES(4,1,1478678441740992513,'Bob of challenge',1,0);
INSERT INTO "seats" VALUES(5,0,1478678441850044417,'Ann of declined',0,1);
INSERT INTO "seats" VALUES(5,1,1478678441850044418,'Bob of declined',1,0);
INSERT INTO "seats" VALUES(6,0,1478678441950707713,'Ann of match',0,0);
INSERT INTO "seats" VALUES(6,1,1478678441950707714,'Bob of match',0,0);
INSERT INTO "seats" VALUES(7,0,1478678441950707713,'Ann of match',0,1);
INSERT INTO "seats" VALUES(7,1,1478678441950707714,'Bob of match',0,1);
INSERT INTO "seats" VALUES(8,0,1478678478541815809,'Ann of muggins',0,1);
INSERT INTO "seats" VALUES(8,1,1478678478541815810,'Bob of muggins',0,1);
INSERT INTO "seats" VALUES(9,0,1478678494568251393,'Ann of claim',0,1);
INSERT INTO "seats" VALUES(9,1,NULL,'Nova',0,0);
INSERT INTO "seats" VALUES(10,0,1478678501212028928,'Ann of cut',0,1);
INSERT INTO "seats" VALUES(10,1,NULL,'Nova',0,0);
INSERT INTO "seats" VALUES(11,0,1478678505477636096,'Ann of daily',0,1);
INSERT INTO "seats" VALUES(11,1,NULL,'Nova',0,0);
INSERT INTO "seats" VALUES(12,0,1478678512054304769,'Ann of slow',0,1);
INSERT INTO "seats" VALUES(12,1,1478678512054304770,'Bob of slow',0,1);
INSERT INTO "seats" VALUES(13,0,1478678521390825473,'Ann of dialogs',0,1);
INSERT INTO "seats" VALUES(13,1,NULL,'Nova',0,0);
CREATE TABLE standings (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, board TEXT NOT NULL, period TEXT NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    points INTEGER NOT NULL, skunks INTEGER NOT NULL,
    mu REAL NOT NULL, sigma REAL NOT NULL, established INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, board, period)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1478678402004156416,1478678402004156418,'people','all',1,0,-2,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678402004156418,'people','s1',1,0,-2,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678402004156418,'people','s1:2026-03',1,0,-2,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678402004156418,'people','s1:2026-W10',1,0,-2,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678402008350720,'people','all',1,1,2,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678402008350720,'people','s1',1,1,2,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678402008350720,'people','s1:2026-03',1,1,2,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678402008350720,'people','s1:2026-W10',1,1,2,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678429288103937,'grandmaster','all',1,0,-38,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678429288103937,'grandmaster','s1',1,0,-38,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678429288103937,'grandmaster','s1:2026-03',1,0,-38,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678429288103937,'grandmaster','s1:2026-W10',1,0,-38,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678441317367809,'smart','all',1,0,-10,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678441317367809,'smart','s1',1,0,-10,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678441317367809,'smart','s1:2026-03',1,0,-10,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678402004156416,1478678441317367809,'smart','s1:2026-W10',1,0,-10,0,0,25.0,8.33333333333333392545e+00,0);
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
INSERT INTO "sqlite_sequence" VALUES('games',13);
COMMIT;
PRAGMA application_id = 1129466178;
PRAGMA user_version = 1;
