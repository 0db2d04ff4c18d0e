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
INSERT INTO "careers" VALUES(1478678396543172608,1478678396727721986,'people',1,0,-2,-1,0,0,0,0,0,0,38,5,35,6,23,5,14,5,9,6,16,'6S 8D 8H 9H 7S');
INSERT INTO "careers" VALUES(1478678396543172608,1478678396727721987,'people',1,1,2,1,1,2,0,0,0,0,29,6,28,5,35,6,15,6,11,5,13,'AD AS 3C JS 2S');
INSERT INTO "careers" VALUES(1478678396543172608,1478678575539290113,'short',1,0,-16,-1,0,0,0,0,0,0,20,2,8,3,2,2,11,3,4,3,12,'2D 2H 3C 3D KH');
INSERT INTO "careers" VALUES(1478678396543172608,1478678575539290114,'short',1,1,16,1,1,16,0,0,0,0,18,3,13,3,18,3,10,3,3,3,8,'5C 8D 8H TC 5D');
INSERT INTO "careers" VALUES(1478678396543172608,1478678587455307779,'short',1,0,-2,-1,0,0,0,0,0,0,11,2,13,3,13,2,16,2,6,3,11,'2D 3H 4C 6D 6H');
INSERT INTO "careers" VALUES(1478678396543172608,1478678587459502080,'short',1,1,2,1,1,2,0,0,0,0,27,3,10,2,15,2,7,3,3,2,17,'5D 5H 5S 6C 7D');
INSERT INTO "careers" VALUES(1478678396543172608,1478678603980865538,'people',1,0,-10,-1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678396543172608,1478678603980865539,'people',1,0,-10,-1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678396543172608,1478678603980865540,'people',1,1,10,1,1,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678396543172608,1478678603980865541,'people',1,1,10,1,1,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678396543172608,1478679512265785345,'people',2,0,-20,-2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678396543172608,1478679512265785346,'master',1,0,-10,-1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678396543172608,1478679512265785347,'people',2,1,0,1,1,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678396543172608,1478679512265785348,'people',1,1,10,1,1,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "careers" VALUES(1478678396543172608,1478679512265785349,'people',1,1,10,1,1,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,'');
CREATE TABLE daily_secrets (day TEXT PRIMARY KEY, secret TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "daily_secrets" VALUES('2026-03-04','e7f6c011776e8db7cd330b54174fd76f7d0216b612387a5ffcfb81e6f0919683');
CREATE TABLE daily_tries (
    day TEXT NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark)
) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES('2026-03-04','a0be16950bef3041e909daadff6648c1769b9573c29fb73bd0d5121a18d8c9ee');
CREATE TABLE event_entrants (
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    place INTEGER,
    season_points INTEGER,
    PRIMARY KEY (event_id, user_id)
) WITHOUT ROWID;
INSERT INTO "event_entrants" VALUES(1,1478678396727721986,'Ann of season','Ann of season',2,0);
INSERT INTO "event_entrants" VALUES(1,1478678396727721987,'Bob of season','Bob of season',1,2);
INSERT INTO "event_entrants" VALUES(2,1478678603980865538,'Ann of cup','Ann of cup',NULL,NULL);
INSERT INTO "event_entrants" VALUES(2,1478678603980865539,'Bob of cup','Bob of cup',NULL,NULL);
INSERT INTO "event_entrants" VALUES(2,1478678603980865540,'Cy of cup','Cy of cup',NULL,NULL);
INSERT INTO "event_entrants" VALUES(2,1478678603980865541,'Di of cup','Di of cup',NULL,NULL);
INSERT INTO "event_entrants" VALUES(3,1478678738311839747,'Ann of later','Ann of later',NULL,NULL);
INSERT INTO "event_entrants" VALUES(3,1478678738311839748,'Bob of later','Bob of later',NULL,NULL);
INSERT INTO "event_entrants" VALUES(4,1478679512265785345,'Ann of night','Ann of night',NULL,NULL);
INSERT INTO "event_entrants" VALUES(4,1478679512265785346,'Bob of night','Bob of night',NULL,NULL);
INSERT INTO "event_entrants" VALUES(4,1478679512265785347,'Cy of night','Cy of night',NULL,NULL);
INSERT INTO "event_entrants" VALUES(4,1478679512265785348,'Di of night','Di of night',NULL,NULL);
INSERT INTO "event_entrants" VALUES(4,1478679512265785349,'Eve of night','Eve of night',NULL,NULL);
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
INSERT INTO "events" VALUES(1,1478678396543172608,1478678396727721986,'night','finished','season',1,1.77261481475398802762e+09,1.77261541475398802752e+09,6,6,'{"id":1,"version":6,"guild_id":1478678396543172608,"channel_id":1478678396727721985,"organiser_id":1478678396727721986,"format":"night","name":"season","games":1,"last_round":null,"clock":60,"counting":"auto","seeding":"draw","starts_at":null,"weekly":null,"weeks_missed":0,"stage":"finished","round":1,"entrants":[{"id":1478678396727721987,"name":"Bob of season","username":"Bob of season","presence":"present","forfeits_round":null},{"id":1478678396727721986,"name":"Ann of season","username":"Ann of season","presence":"present","forfeits_round":null}],"fixtures":[{"number":0,"round":1,"players":[1478678396727721987,1478678396727721986],"first_dealer":0,"progress":"done","table":1,"game_id":1,"score":{"pegged":[121,119],"winner":0,"margin":2,"skunk":false,"ending":"pegged out","best_hands":[13,16]}}],"news":[],"threads":[[1,1478678397105209344]],"gives_up_at":null,"ended_at":1772614814.753988,"season":1}');
INSERT INTO "events" VALUES(2,1478678396543172608,1478678603980865538,'cup','playing','cup',NULL,NULL,NULL,12,12,'{"id":2,"version":12,"guild_id":1478678396543172608,"channel_id":1478678603980865537,"organiser_id":1478678603980865538,"format":"cup","name":"cup","games":3,"last_round":null,"clock":86400,"counting":"auto","seeding":"draw","starts_at":null,"weekly":null,"weeks_missed":0,"stage":"playing","round":1,"entrants":[{"id":1478678603980865541,"name":"Di of cup","username":"Di of cup","presence":"present","forfeits_round":null},{"id":1478678603980865540,"name":"Cy of cup","username":"Cy of cup","presence":"present","forfeits_round":null},{"id":1478678603980865539,"name":"Bob of cup","username":"Bob of cup","presence":"present","forfeits_round":null},{"id":1478678603980865538,"name":"Ann of cup","username":"Ann of cup","presence":"present","forfeits_round":null}],"fixtures":[{"number":0,"round":1,"players":[1478678603980865541,1478678603980865538],"first_dealer":null,"progress":"done","table":1,"game_id":11,"score":{"pegged":[0,0],"winner":0,"margin":10,"skunk":false,"ending":"resigned","best_hands":[0,0]}},{"number":1,"round":1,"players":[1478678603980865540,1478678603980865539],"first_dealer":null,"progress":"done","table":2,"game_id":12,"score":{"pegged":[0,0],"winner":0,"margin":10,"skunk":false,"ending":"resigned","best_hands":[0,0]}},{"number":2,"round":1,"players":[1478678603980865541,1478678603980865538],"first_dealer":1,"progress":"live","table":1,"game_id":13,"score":null},{"number":3,"round":1,"players":[1478678603980865540,1478678603980865539],"first_dealer":1,"progress":"live","table":2,"game_id":14,"score":null}],"news":[],"threads":[[1,1478678604303826944],[2,1478678604341575680]],"gives_up_at":null,"ended_at":null,"season":null}');
INSERT INTO "events" VALUES(3,1478678396543172608,1478678738311839747,'cup','signup','later',NULL,NULL,1772827200.0,3,3,'{"id":3,"version":3,"guild_id":1478678396543172608,"channel_id":1478678738311839746,"organiser_id":1478678738311839747,"format":"cup","name":"later","games":1,"last_round":null,"clock":60,"counting":"auto","seeding":"draw","starts_at":1772827200.0,"weekly":null,"weeks_missed":0,"stage":"signup","round":0,"entrants":[{"id":1478678738311839747,"name":"Ann of later","username":"Ann of later","presence":"present","forfeits_round":null},{"id":1478678738311839748,"name":"Bob of later","username":"Bob of later","presence":"present","forfeits_round":null}],"fixtures":[],"news":[],"threads":[],"gives_up_at":null,"ended_at":null,"season":null}');
INSERT INTO "events" VALUES(4,1478678396543172608,1478679512265785345,'night','playing','night',NULL,NULL,NULL,17,17,'{"id":4,"version":17,"guild_id":1478678396543172608,"channel_id":1478679512265785344,"organiser_id":1478679512265785345,"format":"night","name":"night","games":3,"last_round":null,"clock":60,"counting":"auto","seeding":"draw","starts_at":1772650800.0,"weekly":"19:00","weeks_missed":0,"stage":"playing","round":2,"entrants":[{"id":1478679512265785345,"name":"Ann of night","username":"Ann of night","presence":"present","forfeits_round":null},{"id":1478679512265785348,"name":"Di of night","username":"Di of night","presence":"present","forfeits_round":null},{"id":1478679512265785347,"name":"Cy of night","username":"Cy of night","presence":"present","forfeits_round":null},{"id":1478679512265785346,"name":"Bob of night","username":"Bob of night","presence":"present","forfeits_round":null},{"id":1478679512265785349,"name":"Eve of night","username":"Eve of night","presence":"present","forfeits_round":null}],"fixtures":[{"number":0,"round":1,"players":[1478679512265785345,1478679512265785348],"first_dealer":0,"progress":"done","table":1,"game_id":15,"score":{"pegged":[0,0],"winner":1,"margin":10,"skunk":false,"ending":"resigned","best_hands":[0,0]}},{"number":1,"round":1,"players":[1478679512265785349,1478679512265785347],"first_dealer":0,"progress":"done","table":2,"game_id":16,"score":{"pegged":[0,0],"winner":0,"margin":10,"skunk":false,"ending":"resigned","best_hands":[0,0]}},{"number":2,"round":1,"players":[1478679512265785346,0],"first_dealer":1,"progress":"done","table":3,"game_id":17,"score":{"pegged":[0,0],"winner":1,"margin":10,"skunk":false,"ending":"resigned","best_hands":[0,0]}},{"number":3,"round":2,"players":[1478679512265785347,1478679512265785345],"first_dealer":0,"progress":"done","table":1,"game_id":18,"score":{"pegged":[0,0],"winner":0,"margin":10,"skunk":false,"ending":"resigned","best_hands":[0,0]}},{"number":4,"round":2,"players":[1478679512265785348,0],"first_dealer":0,"progress":"live","table":2,"game_id":19,"score":null},{"number":5,"round":2,"players":[1478679512265785346,1478679512265785349],"first_dealer":0,"progress":"live","table":3,"game_id":20,"score":null}],"news":[],"threads":[[1,1478679512542609408],[2,1478679512555192320],[3,1478679512580358144]],"gives_up_at":null,"ended_at":null,"season":null}');
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    origin_key TEXT,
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
, origin_kind TEXT NOT NULL DEFAULT '', embargoed INTEGER NOT NULL DEFAULT 0, tenure TEXT NOT NULL DEFAULT 'holds', play_time REAL NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,1478678396543172608,1478678397105209344,'over','1',NULL,1,1,'6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b','1t9D9H 0t7CKS 1p7S 0pJD 1pKD 1pAC 0p6D 1p5D 0pQS 0p9S 1t9DTH 0t5S9S 0pAS 1pTS 0pAD 1pQH 0p3C 1p6C 0pJS 1p7C 1t5H7D 0tAHJD 1p6C 0p6H 1p2S 0pKS 1p6D 0p8D 1pKD 0p7S 1tJCQH 0t2S5S 0pTH 1p8H 0pAS 1p6S 0p6H 1p8D 0pQC 1p9H 1t6HKD 0tAHKH 1p3C 0pQS 1p9D 0p4D 1p3S 0pTC 1pJC 0p5S 1t3S6S 0t2SKD 0pQD 1p6C 0p7S 1p2H 0p5S 1p5H 0pTH 1p2D 1tAHJH 0t4C7C 1p8C 0pTH 1pTS 0p3C 1p9D 0p9H 1p8H 0p9S 1tAHQH 0tJDKC 0p7H 1p8C 0pJS 1p2C 0p3D 1p9H 0p8D 1p7C 1t3DQH 0t2STD 1p4S 0p9S 1p4C 0pTH 1p6S 0pKD 1p8C 0p9D 1tTSQH 0t6H9D 0pAC 1pAS 0p3D 1p8C 0p2S 1pKC 1p5H 0pTH 1t4S7H 0t9SQD 1p5S 0p3H 1pJC 0p7S 1p6S 0pTC 1p8H 0pAS 1t5DTC 0t2CQS 0pJC 1pKS 0pKD','{"clock":60,"told":5,"first_dealer":0,"hinted":false,"conceded":false,"asked_at":1772614814.1461365,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[1,1,0,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',NULL,1.77261481473880195616e+09,94,94,'event',0,'shares',1.77261481414733409883e+09);
INSERT INTO "games" VALUES(2,1478678396543172608,1478678575539290112,'over',NULL,NULL,1,1,'d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35','0t7C8S 1t4HQS 0p6D 1p7D 0pJH 1p3C 0p4S 1pQH 0p3H 1p5D 0t7S8D 1tJCQC 1p4D 0pJS 1p2D 0pKD 1p5H 0p3C 1pQS 0p5C 0t3HJD 1t5STS 0p4H 1p6S 0p3C 1pQS 1p8H 0pJS 1p9S 0p9C 0t4H6C 1t2CTH 1pKD 0p3C 1pAC 0p2D 1pJH 0p2H 0p3D 1pKS 0t4CJS 1t4HKD 0p2C 1pTC 0p9H 1p8H 0pJC 1p5C 0p3C 1p8D 0t5STD 1tASQH 1pKS 0p7S 1pQD 0p4D 1p8D 0p7C 1pKD 0p3D','{"clock":259200,"told":8,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614845.4561155,"level":"casual","next_level":"casual","easiest":"casual","hardest":"casual","closure":null,"wait":0,"target":61,"seats":2,"counting":"auto","own_thread":false,"origin":{}}',NULL,1.77261484604973506922e+09,50,50,'',0,'holds',1.77261484545826840395e+09);
INSERT INTO "games" VALUES(3,1478678396543172608,1478678587455307778,'over',NULL,NULL,1,1,'4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce','0t5DTC 1t2SJC 0p5C 1p7D 0pTH 1pAH 0p4D 0p3H 1p8D 1p5S 0t4HJC 1t5D7H 1p3S 0pQC 1p3H 0pKH 1p4C 0pAH 1p9H 0p2H 0t3D7S 1tAC4S 0p5H 1pAH 0p2S 1p7C 0pTH 1p2H 1p2D 0p7H 0t7D9H 1t2C3S 1pJS 0p4C 1pAH 0p2D 1p5D 0p3H 0p6D 1pKD 0tTDKS 1t3DKH 0pAH 1p6C 0pJC 1p5S 0p9D 1p5D 0pJS 1p5H','{"clock":259200,"told":8,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614848.0395572,"level":"casual","next_level":"casual","easiest":"casual","hardest":"casual","closure":null,"wait":0,"target":61,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[3,1,0,0]}}',NULL,1.77261484863640809061e+09,42,42,'match',0,'holds',1.77261484804493975632e+09);
INSERT INTO "games" VALUES(4,1478678396543172608,1478678587455307778,'live',NULL,3,1,1,'4b227777d4dd1fc61c6f884f48641d02b4d121d3fd328cb08b5531fcacdabf8a','0t6HTS 1tAC3D 1p7S 0p7H 1p2D 0p5S 1pAD 0p7D 1p4D 0p3C 0tAHQH 1t6C7H 0p2S 1pTS 0p6S 1p9D 0p4H 1p3S 0p5H 1pTH 0tAC7C 1t9HQH','{"clock":259200,"told":0,"first_dealer":0,"hinted":false,"conceded":false,"asked_at":1772614848.4909232,"level":"casual","next_level":"casual","easiest":"casual","hardest":"casual","closure":null,"wait":1,"target":61,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[3,1,0,1]}}',1.7728668484909231663e+09,1772614939.08749,20,20,'match',0,'holds',1.77261493849601244922e+09);
INSERT INTO "games" VALUES(5,1478678396543172608,0,'live',NULL,NULL,1,1,'ef2d127de37b942baad06145e54b0c619a1f22327b2ebbcfbec78f5564afe39d','1tAS7C 0t9H9S 1p2C 0p7D 1p5S 0pTS 1p5C 0pAD 1p8S 0p4D 1t4H9S 0t8HTD 0pTS 1p5D 0pJC 1p2C 0pAH 1p8S 0p4C 1pKD 1t6HQS 0t8DKD 1p2D 0pTC 1p3D 0p3H 1p8C 0pKH 1p8H 0pQC 1tJCJH 0t9D9S 0p8D 1p7H 0p4S 1p3S 0p7C 1p3D 0p9C 1p8S 1t4D7C 0tTSKH 1p3S','{"clock":259200,"told":0,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614848.9906845,"level":"smart","next_level":"smart","easiest":"smart","hardest":"smart","closure":null,"wait":0,"target":61,"seats":2,"counting":"auto","own_thread":false,"origin":{}}',1.77321964899068450932e+09,1.77261484958236289026e+09,18,18,'',0,'holds',1.77261484899088764188e+09);
INSERT INTO "games" VALUES(6,0,0,'live','2026-03-04',NULL,1,1,'e7f6c011776e8db7cd330b54174fd76f7d0216b612387a5ffcfb81e6f0919683','1t9C9H 0tTHTS 1pKC 0p7S 1pKS 0pJC 1p5S 0p7C 0p5C 1pQD 1tQCQH 0t2S4H 0p6H 1pKC 0p7H 1p6D 0p2D 1p4D 0p2H 1p3S 1t6SQD 0t2D9D 1pTS 0p6C 1p5H 0pAS 1p8D 0pKH 1p8S 0p8C 1t2D2H 0tJDQC 0p6C 1pQD 0pAC 1p5D 0p4C 1p3D 0p8C 1p7D 1t8SQD 0t6CJC 1p4D 0pAD 1p4S 0p6D 1pAS 0pTS 1p4H 0p3S 1t6C6S 0t7SKC 0pQS 1p5H 0p5D 1pQH 1pAC 0pTH 1pJH 0p4D 1t8HKS 0t6STH 1p4S 0p7S 1p4H 0pTC 1p5H 0p8S 1p3S 0p8C 1t6CTS 0t6HKH 0p8C 1pJD 0p6S 1p2D 0pKD 1pTD 0p7H 1p8D 1t8C8D 0t4DTH 1pKH','{"clock":86400,"told":0,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614849.5884275,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"hints":"never","level_fixed":true,"rematch":false,"resigning_loses_all":true,"closes_at":1772668799.4085119}}',1.77266879940851187708e+09,1.77261485018019700047e+09,34,34,'daily',1,'holds',1.77261484958872222897e+09);
INSERT INTO "games" VALUES(7,0,0,'live',NULL,NULL,1,1,'7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451','1tAHJH 0t9CTC 0p2S 1pKS 0pJS 1p2C 0p2D 0pAS 1pKD 1p9H 1t7HQH 0t4H7C 1pTC 0pQD 1p3D 0pAS 1p2S 0p2D 1p9D 0pKH 1tAD9D 0t5D6D 0p9H 1p5H 0pTD 1p6C 0pAH 1p7C 0p8S 1pKC 1t2S9C 0t2H4H 1pJD','{"clock":86400,"told":0,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614849.8146925,"level":"casual","next_level":"casual","easiest":"casual","hardest":"casual","closure":null,"wait":0,"target":61,"seats":2,"counting":"auto","own_thread":false,"origin":{}}',1.77321964981469249724e+09,1.77261485040636205677e+09,14,14,'',0,'holds',1.77261484981488585468e+09);
INSERT INTO "games" VALUES(8,1478678396543172608,1478678598582796288,'live',NULL,NULL,1,1,'2c624232cdd221771294dfbb310aca000a0df6ac8b66b696d90ef06fdefb64a3','0t8C9C 1t5HJS 0p5S 1pTS 0pKD 1pAS 0p4C 0pAH 1pJH 1p8H 0t3STD 1t6C9H 1p5C 0pTS 1p2D 0pQS 0p2H 1pKC 0p3C 1p5S 0t4H8S 1tASJS 0p5H 1p3H 0p2C 1pQS 0p9C 1pTS 0p8D 1pTD 0t9HKH 1t4H6D','{"clock":86400,"told":0,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614850.4439893,"level":"casual","next_level":"casual","easiest":"casual","hardest":"casual","closure":null,"wait":1,"target":61,"seats":2,"counting":"auto","own_thread":false,"origin":{}}',1.77269405044398927688e+09,1.77261494104232907292e+09,29,29,'',0,'holds',1.77261494045085287092e+09);
INSERT INTO "games" VALUES(9,1478678396543172608,1478678601283928064,'live',NULL,NULL,1,1,'19581e27de7ced00ff1ce50b2047e7a567c76b1cbaebabe5ef03f7c3017bb5b7','0tJDKC 1t6DQC 0p4C 1p7H 0pKH 1p3S 0p2D 0pAD 1p9D 1p6H 0t5S9C 1tTSJD 1p3C 0p9S 1pAH 0pQH 1p5D 0p3D 1pQD 0p5H 0t3S9C 1t3CKD 0p8D 1p6D 0pAC 1pKS 0pJD 1pTD 0p8H 1p9D 0tKDKH 1t3C5C','{"clock":86400,"told":0,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614851.0730813,"level":"casual","next_level":"casual","easiest":"casual","hardest":"casual","closure":null,"wait":0,"target":61,"seats":2,"counting":"auto","own_thread":false,"origin":{}}',1.77304685109618830681e+09,1.77261485166475296019e+09,28,28,'',0,'holds',1.77261485107327580452e+09);
INSERT INTO "games" VALUES(10,1478678396543172608,1478678603913756673,'lobby',NULL,NULL,1,1,NULL,'','{"clock":86400,"told":0,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614851.1040504,"level":"casual","next_level":"casual","easiest":"casual","hardest":"casual","closure":null,"wait":0,"target":61,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[3,0,0,0]}}',1.77270125110405039783e+09,1772614851.69629,1,1,'match',0,'holds',1.77261485110481095315e+09);
INSERT INTO "games" VALUES(11,1478678396543172608,1478678604303826944,'over','2',NULL,1,1,'4a44dc15364204a80fe80e9039455cc1608281820fe2b24f1e5233ade6af1dd5','1r','{"clock":86400,"told":0,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614861.3248658,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[1,2,3,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',NULL,1.77261486191786694528e+09,2,2,'event',0,'shares',1.77261486132638859747e+09);
INSERT INTO "games" VALUES(12,1478678396543172608,1478678604341575680,'over','2',NULL,1,1,'4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8','1r','{"clock":86400,"told":0,"first_dealer":null,"hinted":false,"conceded":false,"asked_at":1772614871.42301,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[1,2,3,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',NULL,1.77261487201633691785e+09,2,2,'event',0,'shares',1.77261487142485880856e+09);
INSERT INTO "games" VALUES(13,1478678396543172608,1478678604303826944,'live','2',NULL,1,1,'6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918','1t8HTS 0t8SKH 0pJC 1p5D 0pJD 1p3S 1pAH 0pTC 1pQC 0p8D 1t4CQC 0t9DQH 1p2S 0p3D 1pKD 0p7H 1p2D 0p7D 1pJC 0p8C 1t3H5C 0t7DTS 0pQS 1p7S 0p9C 1p2S 0p7H 1pKS 0p4D 1p5D 1t2C3S 0t3C7S 1pTH 0p6H 1p9H 0p2D 1p4S 0pQC 1p8S 0pKS 1tJCJH 0tACKS 0p2H 1p5S 0p5H 1pJS 0p3C 1pAS 0pTD 1pJD 1t9CKC 0t5H8D 1p2H 0pJC 1pTS 0p2S 1p6D 0pAS 1p8S 0p6C 1t2C4S 0t5D8H 0p3S 1p8C 0p7H 1p4C 1p2D 1p4D 0pKS 0pQH 1t5CTS 0t4C7C 1pAS 0p7H 1pTC 0p6D 1pAD 0p2D 1p6S 0pJH 1tAD3S 0t3HQD 0p2S 1pAC 0p8D 1p5D 0p2D 1pJH 0pKD 1p9H','{"clock":86400,"told":8,"first_dealer":1,"hinted":false,"conceded":false,"asked_at":1772614883.1282516,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":1,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[1,2,3,1,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',1.77269408312825155257e+09,1.77261497372372102735e+09,74,74,'event',0,'shares',1.77261497313224315646e+09);
INSERT INTO "games" VALUES(14,1478678396543172608,1478678604341575680,'live','2',NULL,1,1,'3fdba35f04dc8c462986c992bcf875546257113072a909c162f7e470e581e278','','{"clock":86400,"told":0,"first_dealer":1,"hinted":false,"conceded":false,"asked_at":1772614871.4615936,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":1,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[1,2,3,1,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',1.77269425146159362791e+09,1.77261496205813908573e+09,2,2,'event',0,'shares',1.77261496146666216846e+09);
INSERT INTO "games" VALUES(15,1478678396543172608,1478679512542609408,'over','4',NULL,1,1,'8527a891e224136950ff32ca212b45bc93f69fbb801c3b1ebedac52775f99e61','0r','{"clock":60,"told":0,"first_dealer":0,"hinted":false,"conceded":false,"asked_at":1772615077.819707,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[1,3,0,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',NULL,1.7726150784126760959e+09,2,2,'event',0,'shares',1.77261507782120394712e+09);
INSERT INTO "games" VALUES(16,1478678396543172608,1478679512555192320,'over','4',NULL,1,1,'e629fa6598d732768f7c726b4b621285f9c3b85303900aa912017db7617d8bdb','1r','{"clock":60,"told":0,"first_dealer":0,"hinted":false,"conceded":false,"asked_at":1772615087.8829732,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[1,3,0,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',NULL,1.77261508847504210472e+09,2,2,'event',0,'shares',1.77261508788356518745e+09);
INSERT INTO "games" VALUES(17,1478678396543172608,1478679512580358144,'over','4',NULL,1,1,'b17ef6d19c7a5b1ee83b907c595526dcb1eb06db8227d650d5dda0a9f4ce8cd9','1t2HQD 0r','{"clock":60,"told":0,"first_dealer":1,"hinted":false,"conceded":false,"asked_at":1772615097.9225497,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[1,3,0,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',NULL,1.77261509851460409168e+09,3,3,'event',0,'shares',1.7726150979231264591e+09);
INSERT INTO "games" VALUES(18,1478678396543172608,1478679512542609408,'over','4',NULL,1,1,'4523540f1504cd17100c4835e85b7eefd49911580f8efff0599a8f283be6b9e3','1r','{"clock":60,"told":0,"first_dealer":0,"hinted":false,"conceded":false,"asked_at":1772615108.0152779,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[2,3,0,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',NULL,1772615108.60713,2,2,'event',0,'shares',1.77261510801565408705e+09);
INSERT INTO "games" VALUES(19,1478678396543172608,1478679512555192320,'live','4',NULL,1,1,'4ec9599fc203d176a301536c2e091a19bc852759b255bd6818810a42c5fed14a','1t6CTC 0t7CQS 1p3D 0p8S 1p3H 0pTD 1p2H 0p8C 1pTH 0p6S 1t3C4H 0tQDKC 0pAH 1pKH 0p5S 1pQH 0p2C 1pJH 0pTH 1p5C 1t8HJH 0t4SQD 1pAS 0pKC 1pAC 0pJC 0p9C 1pTH 0p3C 1pTD 1t9D9S 0t3S6S 0p5C 1pQS 0p7H 1p5S 0pAS 1p2S 0p7C 1pJH 1t9HJS 0tADQS 1p4C 0p6H 1p2D 0pQH 1p6S 1p3D 0p4D 0pTC 1t2HKH 0t2C6D 0pJS 1p5C 0p9S 1p4H 1pAC 0p8C 1pJH 0p6C 1t3HKH 0t9HQC 1pJS 0pTS 1pJD 0p2H 1pJC 0p7S 1p5S 0p4C 1t9C9D 0t4H5D 0pQH 1p7S 0p6S 1p2D 1p4D 0pJD 1p3C 0p9H 1t7CJS 0t8DKH 1p3S 0p9H 1pQC 0p8C 1p2D 0p5C 1pQS 0p4H 1t7HQS','{"clock":60,"told":10,"first_dealer":0,"hinted":false,"conceded":false,"asked_at":1772615118.583229,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[2,3,0,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',1.77261517858322906497e+09,1.77261511917499804498e+09,38,38,'event',0,'shares',1.77261511858352375026e+09);
INSERT INTO "games" VALUES(20,1478678396543172608,1478679512580358144,'live','4',NULL,1,1,'9400f1b21cb527d7fa3d3eabba93557a18ebe7a2ca4e471cfe5e4c5b4ca7f767','','{"clock":60,"told":0,"first_dealer":0,"hinted":false,"conceded":false,"asked_at":1772615097.9593215,"level":"master","next_level":"master","easiest":"master","hardest":"master","closure":null,"wait":0,"target":121,"seats":2,"counting":"auto","own_thread":false,"origin":{"notes":[2,3,0,0,0],"hints":"never","level_fixed":true,"rematch":false,"forfeits":true,"grace":180}}',1.77261533795932149887e+09,1.77261509855119109152e+09,1,1,'event',0,'shares',1.77261509795971322058e+09);
CREATE TABLE greeted (guild_id INTEGER PRIMARY KEY);
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL DEFAULT 1,
    channels TEXT NOT NULL DEFAULT '[]',
    defaults TEXT NOT NULL DEFAULT '{}',
    left_at REAL
);
INSERT INTO "guilds" VALUES(1478678396543172608,2,'[]','{"target": null, "counting": null, "clock": 259200, "games": null, "skunks": null, "private": null, "threads": null}',NULL);
CREATE TABLE members (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, name TEXT NOT NULL, username TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1478678396543172608,1478678396727721986,'Ann of season','Ann of season');
INSERT INTO "members" VALUES(1478678396543172608,1478678396727721987,'Bob of season','Bob of season');
INSERT INTO "members" VALUES(1478678396543172608,1478678575539290113,'Ann of coach','Ann of coach');
INSERT INTO "members" VALUES(1478678396543172608,1478678575539290114,'Bob of coach','Bob of coach');
INSERT INTO "members" VALUES(1478678396543172608,1478678587455307779,'Ann of match','Ann of match');
INSERT INTO "members" VALUES(1478678396543172608,1478678587459502080,'Bob of match','Bob of match');
INSERT INTO "members" VALUES(1478678396543172608,1478678593037926403,'Ann of private','Ann of private');
INSERT INTO "members" VALUES(1478678396543172608,1478678595156049923,'Ann of daily','Ann of daily');
INSERT INTO "members" VALUES(1478678396543172608,1478678598582796289,'Ann of slow','Ann of slow');
INSERT INTO "members" VALUES(1478678396543172608,1478678598582796290,'Bob of slow','Bob of slow');
INSERT INTO "members" VALUES(1478678396543172608,1478678601283928065,'Ann of holiday','Ann of holiday');
INSERT INTO "members" VALUES(1478678396543172608,1478678601283928066,'Bob of holiday','Bob of holiday');
INSERT INTO "members" VALUES(1478678396543172608,1478678603913756674,'Ann of challenge','Ann of challenge');
INSERT INTO "members" VALUES(1478678396543172608,1478678603980865538,'Ann of cup','Ann of cup');
INSERT INTO "members" VALUES(1478678396543172608,1478678603980865539,'Bob of cup','Bob of cup');
INSERT INTO "members" VALUES(1478678396543172608,1478678603980865540,'Cy of cup','Cy of cup');
INSERT INTO "members" VALUES(1478678396543172608,1478678603980865541,'Di of cup','Di of cup');
INSERT INTO "members" VALUES(1478678396543172608,1478679512265785345,'Ann of night','Ann of night');
INSERT INTO "members" VALUES(1478678396543172608,1478679512265785346,'Bob of night','Bob of night');
INSERT INTO "members" VALUES(1478678396543172608,1478679512265785347,'Cy of night','Cy of night');
INSERT INTO "members" VALUES(1478678396543172608,1478679512265785348,'Di of night','Di of night');
INSERT INTO "members" VALUES(1478678396543172608,1478679512265785349,'Eve of night','Eve of night');
CREATE TABLE messages (
    owner TEXT NOT NULL,
    slot TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,          -- 0 while there is none
    tag TEXT NOT NULL,
    unfinished TEXT,                      -- JSON: a post or a deletion that may not have happened
    PRIMARY KEY (owner, slot)
) WITHOUT ROWID;
INSERT INTO "messages" VALUES('event:1','board',1478678396727721985,1478678397231038464,'playing',NULL);
INSERT INTO "messages" VALUES('event:1','podium',1478678396727721985,1478678449424957440,'1772614814.753988',NULL);
INSERT INTO "messages" VALUES('event:2','board',1478678603980865537,1478678604668731392,'playing',NULL);
INSERT INTO "messages" VALUES('event:3','board',1478678738311839746,1478678740379631616,'signup',NULL);
INSERT INTO "messages" VALUES('event:4','board',1478679512265785344,1478679512722964480,'playing',NULL);
INSERT INTO "messages" VALUES('game:10','table',1478678603913756673,1478678603980865536,'',NULL);
INSERT INTO "messages" VALUES('game:13','ping:0',1478678604303826944,1478679115774033920,'10throw0:turn',NULL);
INSERT INTO "messages" VALUES('game:13','ping:1',1478678604303826944,1478679115815976960,'10throw0:turn',NULL);
INSERT INTO "messages" VALUES('game:13','table',1478678604303826944,1478678647115087872,'',NULL);
INSERT INTO "messages" VALUES('game:14','ping:0',1478678604341575680,1478678689448198144,'1throw0:turn',NULL);
INSERT INTO "messages" VALUES('game:14','ping:1',1478678604341575680,1478678689460781056,'1throw0:turn',NULL);
INSERT INTO "messages" VALUES('game:14','table',1478678604341575680,1478678689427226624,'',NULL);
INSERT INTO "messages" VALUES('game:19','table',1478679512555192320,1478679639353196544,'',NULL);
INSERT INTO "messages" VALUES('game:20','ping:0',1478679512580358144,1478679639466442752,'1throw0:turn',NULL);
INSERT INTO "messages" VALUES('game:20','ping:1',1478679512580358144,1478679639470637056,'1throw0:turn',NULL);
INSERT INTO "messages" VALUES('game:20','table',1478679512580358144,1478679639411916800,'',NULL);
INSERT INTO "messages" VALUES('game:4','ping:1',1478678587455307778,1478678970504314880,'3peg0:turn',NULL);
INSERT INTO "messages" VALUES('game:4','table',1478678587455307778,1478678591418925056,'',NULL);
INSERT INTO "messages" VALUES('game:7','hand:0',1478678597643272194,1478678598578601984,'',NULL);
INSERT INTO "messages" VALUES('game:8','hand:1',1478678598842843136,1478678978733539328,'4peg0:turn',NULL);
INSERT INTO "messages" VALUES('game:8','table',1478678598582796288,1478678598628933632,'',NULL);
INSERT INTO "messages" VALUES('game:9','table',1478678601283928064,1478678601325871104,'',NULL);
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at',1.77261512365471553807e+09);
INSERT INTO "meta" VALUES('downtime',0.0);
CREATE TABLE mistakes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    step INTEGER NOT NULL,                -- 0 is the throw, and 1 the deal's first card
    habit TEXT NOT NULL,
    cost REAL NOT NULL,                   -- the chance of winning given up
    tries INTEGER NOT NULL DEFAULT 0,     -- in practice
    solved INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat, deal, step)
) WITHOUT ROWID;
INSERT INTO "mistakes" VALUES(1,0,1,0,'own crib',5.21452984010319364749e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,2,0,'hand',8.90417501567413172125e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,3,0,'hand',4.08515532596582797708e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,3,2,'reply',1.49794159843950058785e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,4,0,'hand',0.0893769953557828,0,0);
INSERT INTO "mistakes" VALUES(1,0,4,3,'order',1.15867683493700024399e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,5,0,'own crib',5.45801894595170367097e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,6,0,'hand',2.28666131000802019812e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,6,3,'reply',2.90059948226641939328e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,7,0,'own crib',3.09577575756341261126e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,7,2,'reply',1.86534375609388458627e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,8,0,'hand',7.17610016946741424703e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,8,1,'reply',1.075027155826113745e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,8,3,'points',8.35530066389421621764e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,9,0,'hand',1.16042864623194075246e-01,0,0);
INSERT INTO "mistakes" VALUES(1,0,9,4,'order',7.88427006312675260346e-03,0,0);
INSERT INTO "mistakes" VALUES(1,0,9,6,'points',2.56678389014283747648e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,10,0,'score',9.61025273209383246175e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,10,1,'order',1.84976098836858449114e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,10,3,'score',5.44020622268250875208e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,11,0,'score',5.83969665369454826731e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,11,2,'score',0.0435881437641199,0,0);
INSERT INTO "mistakes" VALUES(1,0,11,4,'score',3.62392617473422801177e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,12,0,'score',1.05345491461553530943e-01,0,0);
INSERT INTO "mistakes" VALUES(1,0,12,1,'score',2.88737913092712850104e-02,0,0);
INSERT INTO "mistakes" VALUES(1,0,12,3,'points',5.154504628709333236e-01,0,0);
INSERT INTO "mistakes" VALUES(1,1,1,0,'hand',1.01682903539939917259e-01,0,0);
INSERT INTO "mistakes" VALUES(1,1,1,1,'order',6.38614187111069542268e-03,0,0);
INSERT INTO "mistakes" VALUES(1,1,2,0,'hand',4.34872592638979038603e-02,0,0);
INSERT INTO "mistakes" VALUES(1,1,3,0,'hand',0.140733988459418,0,0);
INSERT INTO "mistakes" VALUES(1,1,3,3,'points',4.09902024306126530617e-02,0,0);
INSERT INTO "mistakes" VALUES(1,1,4,2,'reply',1.14218864212369264343e-02,0,0);
INSERT INTO "mistakes" VALUES(1,1,4,4,'order',6.80674983908424735545e-03,0,0);
INSERT INTO "mistakes" VALUES(1,1,5,0,'hand',7.34184208905458435268e-03,0,0);
INSERT INTO "mistakes" VALUES(1,1,5,3,'order',2.21852733300322568776e-02,0,0);
INSERT INTO "mistakes" VALUES(1,1,6,0,'own crib',6.04225185136810782893e-02,0,0);
INSERT INTO "mistakes" VALUES(1,1,6,4,'points',2.49347017739688370241e-02,0,0);
INSERT INTO "mistakes" VALUES(1,1,6,6,'reply',3.09498661431615307293e-02,0,0);
INSERT INTO "mistakes" VALUES(1,1,7,5,'order',7.19520012420243881834e-03,0,0);
INSERT INTO "mistakes" VALUES(1,1,9,0,'hand',1.67607129724923087366e-01,0,0);
INSERT INTO "mistakes" VALUES(1,1,10,0,'hand',2.00509789099920177068e-01,0,0);
INSERT INTO "mistakes" VALUES(1,1,10,4,'points',1.64796676658779395197e-01,0,0);
INSERT INTO "mistakes" VALUES(1,1,11,0,'score',4.94175722343487167087e-01,0,0);
INSERT INTO "mistakes" VALUES(1,1,11,1,'score',1.9926164960541489779e-01,0,0);
INSERT INTO "mistakes" VALUES(1,1,12,0,'score',6.13163516245791573311e-02,0,0);
INSERT INTO "mistakes" VALUES(1,1,12,2,'score',3.51824116530094044286e-01,0,0);
INSERT INTO "mistakes" VALUES(2,0,1,0,'hand',1.82334007762105121397e-01,0,0);
INSERT INTO "mistakes" VALUES(2,0,1,1,'reply',1.14775781638153662189e-02,0,0);
INSERT INTO "mistakes" VALUES(2,0,1,5,'points',0.0656653690985034,0,0);
INSERT INTO "mistakes" VALUES(2,0,2,4,'trap',1.57236952385232942042e-02,0,0);
INSERT INTO "mistakes" VALUES(2,0,2,6,'reply',3.41812315143266709505e-02,0,0);
INSERT INTO "mistakes" VALUES(2,0,3,0,'hand',7.25244837936051545135e-02,0,0);
INSERT INTO "mistakes" VALUES(2,0,3,3,'reply',2.34625565412411307697e-02,0,0);
INSERT INTO "mistakes" VALUES(2,0,4,0,'hand',0.0379213522055693,0,0);
INSERT INTO "mistakes" VALUES(2,0,5,0,'hand',7.48937342167351749466e-02,0,0);
INSERT INTO "mistakes" VALUES(2,0,5,1,'score',5.47607524774539750067e-03,0,0);
INSERT INTO "mistakes" VALUES(2,0,5,3,'score',3.68733354524232448401e-02,0,0);
INSERT INTO "mistakes" VALUES(2,1,1,0,'hand',9.25261609357159731104e-02,0,0);
INSERT INTO "mistakes" VALUES(2,1,1,2,'reply',5.79254602159849363296e-02,0,0);
INSERT INTO "mistakes" VALUES(2,1,1,4,'reply',5.25814615743186442031e-03,0,0);
INSERT INTO "mistakes" VALUES(2,1,2,0,'hand',1.17951722501135392029e-01,0,0);
INSERT INTO "mistakes" VALUES(2,1,3,0,'hand',1.30313053993739713654e-01,0,0);
INSERT INTO "mistakes" VALUES(2,1,3,2,'reply',5.39619536265061316981e-02,0,0);
INSERT INTO "mistakes" VALUES(2,1,5,0,'score',8.18409866059179869068e-02,0,0);
INSERT INTO "mistakes" VALUES(2,1,5,2,'score',1.19806213231994362899e-02,0,0);
INSERT INTO "mistakes" VALUES(3,0,1,0,'hand',1.97423817063483220124e-01,0,0);
INSERT INTO "mistakes" VALUES(3,0,1,1,'reply',2.48771383166072057591e-02,0,0);
INSERT INTO "mistakes" VALUES(3,0,1,3,'points',5.25743264596568171675e-02,0,0);
INSERT INTO "mistakes" VALUES(3,0,2,0,'hand',2.58162951994602485328e-01,0,0);
INSERT INTO "mistakes" VALUES(3,0,2,4,'trap',1.10588718650604378446e-02,0,0);
INSERT INTO "mistakes" VALUES(3,0,3,0,'hand',1.64428636337648648169e-01,0,0);
INSERT INTO "mistakes" VALUES(3,0,3,1,'reply',3.09513735758609742632e-02,0,0);
INSERT INTO "mistakes" VALUES(3,0,3,3,'reply',1.89095953136962091623e-02,0,0);
INSERT INTO "mistakes" VALUES(3,0,3,5,'points',0.0447329490718211,0,0);
INSERT INTO "mistakes" VALUES(3,0,4,2,'reply',2.9693463683668430697e-02,0,0);
INSERT INTO "mistakes" VALUES(3,0,5,0,'score',4.31750738945477552377e-01,0,0);
INSERT INTO "mistakes" VALUES(3,0,5,1,'score',3.69218000708945726096e-02,0,0);
INSERT INTO "mistakes" VALUES(3,1,1,0,'own crib',5.40445942782463162323e-02,0,0);
INSERT INTO "mistakes" VALUES(3,1,1,2,'reply',1.20638531821007921607e-02,0,0);
INSERT INTO "mistakes" VALUES(3,1,1,4,'order',1.29134151920408668523e-02,0,0);
INSERT INTO "mistakes" VALUES(3,1,2,0,'hand',0.258919094036742,0,0);
INSERT INTO "mistakes" VALUES(3,1,3,0,'hand',3.22043658693095258271e-02,0,0);
INSERT INTO "mistakes" VALUES(3,1,3,2,'reply',8.1387058588452410035e-03,0,0);
INSERT INTO "mistakes" VALUES(3,1,4,0,'their crib',1.060361965977015819e-01,0,0);
INSERT INTO "mistakes" VALUES(3,1,4,5,'reply',1.33059212039280949646e-01,0,0);
INSERT INTO "mistakes" VALUES(3,1,5,0,'score',5.47698749792538963632e-02,0,0);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    dm INTEGER NOT NULL, pings INTEGER NOT NULL, last_card INTEGER NOT NULL, level TEXT NOT NULL
, text INTEGER NOT NULL DEFAULT 0, tips INTEGER NOT NULL DEFAULT 1);
INSERT INTO "preferences" VALUES(1478678593037926403,0,1,1,'smart',0,1);
INSERT INTO "preferences" VALUES(1478678598582796289,1,1,1,'casual',0,1);
INSERT INTO "preferences" VALUES(1478678598582796290,1,1,1,'casual',0,1);
CREATE TABLE puzzle_answers (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    guild_id INTEGER NOT NULL,            -- where it was answered; 0 in a DM
    throw TEXT NOT NULL,
    was_right INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
INSERT INTO "puzzle_answers" VALUES(1478678575539290113,'2026-03-04',1478678396543172608,'AC AH',0);
INSERT INTO "puzzle_answers" VALUES(1478678575539290114,'2026-03-04',1478678396543172608,'AC AH',0);
CREATE TABLE puzzles (day TEXT PRIMARY KEY, position TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "puzzles" VALUES('2026-03-04','{"hand": ["AC", "AH", "2C", "5C", "8C", "JC"], "dealer": false, "scores": [54, 41], "thrown": [], "starter": null, "played": []}');
CREATE TABLE recounts (
    guild_id INTEGER PRIMARY KEY,
    version INTEGER NOT NULL DEFAULT 0    -- raised by whatever outdates a recount in progress
);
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
INSERT INTO "results" VALUES(1,1,0,1478678396543172608,1478678396727721987,1478678396727721986,'people',NULL,1,1.77261481473965191836e+09,1,2,0,0,NULL,29,6,28,5,35,6,15,6,11,5,13,'AD AS 3C JS 2S');
INSERT INTO "results" VALUES(2,1,1,1478678396543172608,1478678396727721986,1478678396727721987,'people',NULL,1,1.77261481473965191836e+09,0,-2,0,0,NULL,38,5,35,6,23,5,14,5,9,6,16,'6S 8D 8H 9H 7S');
INSERT INTO "results" VALUES(3,2,0,1478678396543172608,1478678575539290113,1478678575539290114,'short',NULL,2,1.77261484605085396773e+09,0,-16,0,0,NULL,20,2,8,3,2,2,11,3,4,3,12,'2D 2H 3C 3D KH');
INSERT INTO "results" VALUES(4,2,1,1478678396543172608,1478678575539290114,1478678575539290113,'short',NULL,2,1.77261484605085396773e+09,1,16,0,0,NULL,18,3,13,3,18,3,10,3,3,3,8,'5C 8D 8H TC 5D');
INSERT INTO "results" VALUES(5,3,0,1478678396543172608,1478678587455307779,1478678587459502080,'short',NULL,2,1.7726148486370780468e+09,0,-2,0,0,NULL,11,2,13,3,13,2,16,2,6,3,11,'2D 3H 4C 6D 6H');
INSERT INTO "results" VALUES(6,3,1,1478678396543172608,1478678587459502080,1478678587455307779,'short',NULL,2,1.7726148486370780468e+09,1,2,0,0,NULL,27,3,10,2,15,2,7,3,3,2,17,'5D 5H 5S 6C 7D');
INSERT INTO "results" VALUES(7,11,0,1478678396543172608,1478678603980865541,1478678603980865538,'people',NULL,2,1.7726148619185988903e+09,1,10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(8,11,1,1478678396543172608,1478678603980865538,1478678603980865541,'people',NULL,2,1.7726148619185988903e+09,0,-10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(9,12,0,1478678396543172608,1478678603980865540,1478678603980865539,'people',NULL,2,1.77261487201693296433e+09,1,10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(10,12,1,1478678396543172608,1478678603980865539,1478678603980865540,'people',NULL,2,1.77261487201693296433e+09,0,-10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(11,15,0,1478678396543172608,1478679512265785345,1478679512265785348,'people',NULL,2,1.77261507841327691078e+09,0,-10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(12,15,1,1478678396543172608,1478679512265785348,1478679512265785345,'people',NULL,2,1.77261507841327691078e+09,1,10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(13,16,0,1478678396543172608,1478679512265785349,1478679512265785347,'people',NULL,2,1.77261508847561907765e+09,1,10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(14,16,1,1478678396543172608,1478679512265785347,1478679512265785349,'people',NULL,2,1.77261508847561907765e+09,0,-10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(15,17,0,1478678396543172608,1478679512265785346,NULL,'master',NULL,2,1.77261509851513695719e+09,0,-10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(16,18,0,1478678396543172608,1478679512265785347,1478679512265785345,'people',NULL,2,1.77261510860767102244e+09,1,10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
INSERT INTO "results" VALUES(17,18,1,1478678396543172608,1478679512265785345,1478679512265785347,'people',NULL,2,1.77261510860767102244e+09,0,-10,0,0,NULL,0,0,0,0,0,0,0,0,0,0,0,'');
CREATE TABLE reviews (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    accuracy REAL,
    throwing REAL,
    pegging REAL,
    hinted INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "reviews" VALUES(1,0,0.0,8.05031715482524745652e+00,0.0,0);
INSERT INTO "reviews" VALUES(1,1,0.0,6.23465206703808227928e+00,0.0,0);
INSERT INTO "reviews" VALUES(2,0,0.0,2.64877732939724497285e+00,0.0,0);
INSERT INTO "reviews" VALUES(2,1,9.71364302773982757344e+00,1.40510210655135914237e+01,0.0,0);
INSERT INTO "reviews" VALUES(3,0,0.0,7.54065382205726386644e-01,0.0,0);
INSERT INTO "reviews" VALUES(3,1,0.0,0.0,1.03588931660787419986e+00,0);
INSERT INTO "reviews" VALUES(11,0,NULL,NULL,NULL,0);
INSERT INTO "reviews" VALUES(11,1,NULL,NULL,NULL,0);
INSERT INTO "reviews" VALUES(12,0,NULL,NULL,NULL,0);
INSERT INTO "reviews" VALUES(12,1,NULL,NULL,NULL,0);
CREATE TABLE rivalries (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, opponent_id INTEGER NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, opponent_id)
) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678396727721986,1478678396727721987,1,0,-2);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678396727721987,1478678396727721986,1,1,2);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678575539290113,1478678575539290114,1,0,-16);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678575539290114,1478678575539290113,1,1,16);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678587455307779,1478678587459502080,1,0,-2);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678587459502080,1478678587455307779,1,1,2);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678603980865538,1478678603980865541,1,0,-10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678603980865539,1478678603980865540,1,0,-10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678603980865540,1478678603980865539,1,1,10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478678603980865541,1478678603980865538,1,1,10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478679512265785345,1478679512265785347,1,0,-10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478679512265785345,1478679512265785348,1,0,-10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478679512265785347,1478679512265785345,1,1,10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478679512265785347,1478679512265785349,1,0,-10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478679512265785348,1478679512265785345,1,1,10);
INSERT INTO "rivalries" VALUES(1478678396543172608,1478679512265785349,1478679512265785347,1,1,10);
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,                      -- NULL is Nova; negative is a pseudonym
    name TEXT NOT NULL,
    invited INTEGER NOT NULL,
    playing INTEGER NOT NULL, username TEXT NOT NULL DEFAULT '',             -- the game is open and this person is in it
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1478678396727721987,'Bob of season',0,0,'Bob of season');
INSERT INTO "seats" VALUES(1,1,1478678396727721986,'Ann of season',0,0,'Ann of season');
INSERT INTO "seats" VALUES(2,0,1478678575539290113,'Ann of coach',0,0,'Ann of coach');
INSERT INTO "seats" VALUES(2,1,1478678575539290114,'Bob of coach',0,0,'Bob of coach');
INSERT INTO "seats" VALUES(3,0,1478678587455307779,'Ann of match',0,0,'Ann of match');
INSERT INTO "seats" VALUES(3,1,1478678587459502080,'Bob of match',0,0,'Bob of match');
INSERT INTO "seats" VALUES(4,0,1478678587455307779,'Ann of match',0,1,'Ann of match');
INSERT INTO "seats" VALUES(4,1,1478678587459502080,'Bob of match',0,1,'Bob of match');
INSERT INTO "seats" VALUES(5,0,1478678593037926403,'Ann of private',0,1,'Ann of private');
INSERT INTO "seats" VALUES(5,1,NULL,'Nova',0,0,'');
INSERT INTO "seats" VALUES(6,0,1478678595156049923,'Ann of daily',0,1,'Ann of daily');
INSERT INTO "seats" VALUES(6,1,NULL,'Nova',0,0,'');
INSERT INTO "seats" VALUES(7,0,1478678597643272193,'Ann of direct',0,1,'Ann of direct');
INSERT INTO "seats" VALUES(7,1,NULL,'Nova',0,0,'');
INSERT INTO "seats" VALUES(8,0,1478678598582796289,'Ann of slow',0,1,'Ann of slow');
INSERT INTO "seats" VALUES(8,1,1478678598582796290,'Bob of slow',0,1,'Bob of slow');
INSERT INTO "seats" VALUES(9,0,1478678601283928065,'Ann of holiday',0,1,'Ann of holiday');
INSERT INTO "seats" VALUES(9,1,1478678601283928066,'Bob of holiday',0,1,'Bob of holiday');
INSERT INTO "seats" VALUES(10,0,1478678603913756674,'Ann of challenge',0,1,'Ann of challenge');
INSERT INTO "seats" VALUES(10,1,1478678603913756675,'Bob of challenge',1,0,'Bob of challenge');
INSERT INTO "seats" VALUES(11,0,1478678603980865541,'Di of cup',0,0,'Di of cup');
INSERT INTO "seats" VALUES(11,1,1478678603980865538,'Ann of cup',0,0,'Ann of cup');
INSERT INTO "seats" VALUES(12,0,1478678603980865540,'Cy of cup',0,0,'Cy of cup');
INSERT INTO "seats" VALUES(12,1,1478678603980865539,'Bob of cup',0,0,'Bob of cup');
INSERT INTO "seats" VALUES(13,0,1478678603980865541,'Di of cup',0,1,'Di of cup');
INSERT INTO "seats" VALUES(13,1,1478678603980865538,'Ann of cup',0,1,'Ann of cup');
INSERT INTO "seats" VALUES(14,0,1478678603980865540,'Cy of cup',0,1,'Cy of cup');
INSERT INTO "seats" VALUES(14,1,1478678603980865539,'Bob of cup',0,1,'Bob of cup');
INSERT INTO "seats" VALUES(15,0,1478679512265785345,'Ann of night',0,0,'Ann of night');
INSERT INTO "seats" VALUES(15,1,1478679512265785348,'Di of night',0,0,'Di of night');
INSERT INTO "seats" VALUES(16,0,1478679512265785349,'Eve of night',0,0,'Eve of night');
INSERT INTO "seats" VALUES(16,1,1478679512265785347,'Cy of night',0,0,'Cy of night');
INSERT INTO "seats" VALUES(17,0,1478679512265785346,'Bob of night',0,0,'Bob of night');
INSERT INTO "seats" VALUES(17,1,NULL,'Nova',0,0,'');
INSERT INTO "seats" VALUES(18,0,1478679512265785347,'Cy of night',0,0,'Cy of night');
INSERT INTO "seats" VALUES(18,1,1478679512265785345,'Ann of night',0,0,'Ann of night');
INSERT INTO "seats" VALUES(19,0,1478679512265785348,'Di of night',0,1,'Di of night');
INSERT INTO "seats" VALUES(19,1,NULL,'Nova',0,0,'');
INSERT INTO "seats" VALUES(20,0,1478679512265785346,'Bob of night',0,1,'Bob of night');
INSERT INTO "seats" VALUES(20,1,1478679512265785349,'Eve of night',0,1,'Eve of night');
CREATE TABLE standings (
    guild_id INTEGER NOT NULL, user_id INTEGER NOT NULL, board TEXT NOT NULL, period TEXT NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, spread INTEGER NOT NULL,
    points INTEGER NOT NULL, skunks INTEGER NOT NULL,
    mu REAL NOT NULL, sigma REAL NOT NULL, established INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, board, period)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1478678396543172608,1478678396727721986,'people','all',1,0,-2,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678396727721986,'people','s1',1,0,-2,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678396727721986,'people','s1:2026-03',1,0,-2,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678396727721986,'people','s1:2026-W10',1,0,-2,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678396727721987,'people','all',1,1,2,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678396727721987,'people','s1',1,1,2,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678396727721987,'people','s1:2026-03',1,1,2,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678396727721987,'people','s1:2026-W10',1,1,2,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865538,'people','all',1,0,-10,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865538,'people','s2',1,0,-10,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865538,'people','s2:2026-03',1,0,-10,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865538,'people','s2:2026-W10',1,0,-10,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865539,'people','all',1,0,-10,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865539,'people','s2',1,0,-10,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865539,'people','s2:2026-03',1,0,-10,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865539,'people','s2:2026-W10',1,0,-10,0,0,2.23646105068595026912e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865540,'people','all',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865540,'people','s2',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865540,'people','s2:2026-03',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865540,'people','s2:2026-W10',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865541,'people','all',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865541,'people','s2',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865541,'people','s2:2026-03',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478678603980865541,'people','s2:2026-W10',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785345,'people','all',2,0,-20,0,0,1.98308071662802376522e+01,7.81231705214791904978e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785345,'people','s2',2,0,-20,0,0,1.98308071662802376522e+01,7.81231705214791904978e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785345,'people','s2:2026-03',2,0,-20,0,0,1.98308071662802376522e+01,7.81231705214791904978e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785345,'people','s2:2026-W10',2,0,-20,0,0,1.98308071662802376522e+01,7.81231705214791904978e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785346,'master','all',1,0,-10,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785346,'master','s2',1,0,-10,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785346,'master','s2:2026-03',1,0,-10,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785346,'master','s2:2026-W10',1,0,-10,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785347,'people','all',2,1,0,2,0,2.48984138474387677324e+01,7.81231705214791904978e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785347,'people','s2',2,1,0,2,0,2.48984138474387677324e+01,7.81231705214791904978e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785347,'people','s2:2026-03',2,1,0,2,0,2.48984138474387677324e+01,7.81231705214791904978e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785347,'people','s2:2026-W10',2,1,0,2,0,2.48984138474387677324e+01,7.81231705214791904978e+00,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785348,'people','all',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785348,'people','s2',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785348,'people','s2:2026-03',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785348,'people','s2:2026-W10',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785349,'people','all',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785349,'people','s2',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785349,'people','s2:2026-03',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
INSERT INTO "standings" VALUES(1478678396543172608,1478679512265785349,'people','s2:2026-W10',1,1,10,2,0,2.76353894931404973087e+01,8.06590141354368,0);
CREATE TABLE stoppages (
    scope TEXT NOT NULL,
    began REAL NOT NULL,
    ends REAL,                            -- NULL until it is known
    reason TEXT NOT NULL,
    PRIMARY KEY (scope, began)
) WITHOUT ROWID;
INSERT INTO "stoppages" VALUES('user:1478678601283928066',1.7726148510962073803e+09,1.77304685109618830681e+09,'holiday');
CREATE TABLE time_zones (guild_id INTEGER PRIMARY KEY, zone TEXT NOT NULL);
INSERT INTO "time_zones" VALUES(1478678396543172608,'Europe/London');
CREATE TABLE tips_seen (user_id INTEGER PRIMARY KEY, tips INTEGER NOT NULL);
INSERT INTO "tips_seen" VALUES(1478678396727721986,61439);
INSERT INTO "tips_seen" VALUES(1478678396727721987,61439);
INSERT INTO "tips_seen" VALUES(1478678575539290113,61407);
INSERT INTO "tips_seen" VALUES(1478678575539290114,61407);
INSERT INTO "tips_seen" VALUES(1478678587455307779,61407);
INSERT INTO "tips_seen" VALUES(1478678587459502080,61407);
INSERT INTO "tips_seen" VALUES(1478678593037926403,53087);
INSERT INTO "tips_seen" VALUES(1478678595156049923,65503);
INSERT INTO "tips_seen" VALUES(1478678597643272193,53247);
INSERT INTO "tips_seen" VALUES(1478678598582796289,61279);
INSERT INTO "tips_seen" VALUES(1478678598582796290,61407);
INSERT INTO "tips_seen" VALUES(1478678601283928065,53215);
INSERT INTO "tips_seen" VALUES(1478678601283928066,53215);
INSERT INTO "tips_seen" VALUES(1478678603980865538,61407);
INSERT INTO "tips_seen" VALUES(1478678603980865541,61407);
INSERT INTO "tips_seen" VALUES(1478679512265785348,65535);
CREATE TABLE unreviewed (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);
INSERT INTO "unreviewed" VALUES(15);
INSERT INTO "unreviewed" VALUES(16);
INSERT INTO "unreviewed" VALUES(17);
INSERT INTO "unreviewed" VALUES(18);
CREATE INDEX games_open ON games (guild_id) WHERE status IN ('lobby', 'live');
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX games_following ON games (follows) WHERE follows IS NOT NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_lagging ON games (id) WHERE delivered < version;
CREATE INDEX seats_by_user ON seats (user_id, playing);
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX results_by_user ON results (user_id, guild_id);
CREATE INDEX results_by_day ON results (day, user_id) WHERE day IS NOT NULL;
CREATE INDEX standings_by_points
    ON standings (guild_id, board, period, points DESC, wins DESC, spread DESC);
CREATE INDEX standings_by_rating ON standings (guild_id, board, period, established DESC, mu DESC);
CREATE INDEX rivalries_by_games ON rivalries (user_id, guild_id, games DESC);
CREATE UNIQUE INDEX games_one_a_channel ON games (channel_id)
    WHERE status = 'live' AND tenure = 'holds' AND channel_id != 0;
CREATE INDEX games_open_by_channel ON games (channel_id) WHERE status IN ('lobby', 'live');
CREATE INDEX games_embargoed ON games (origin_kind, origin_key) WHERE embargoed;
CREATE INDEX puzzle_answers_by_day ON puzzle_answers (day, guild_id);
CREATE INDEX events_by_guild ON events (guild_id, season);
CREATE INDEX events_by_organiser ON events (organiser_id);
CREATE INDEX events_due ON events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX events_lagging ON events (id) WHERE delivered < version;
CREATE INDEX event_entrants_by_user ON event_entrants (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('events',4);
INSERT INTO "sqlite_sequence" VALUES('games',20);
COMMIT;
PRAGMA application_id = 1129466178;
PRAGMA user_version = 6;
