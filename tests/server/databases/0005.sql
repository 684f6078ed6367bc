-- WBGRNQ jK2hrwSrWYVUjrhhyWF6jkPW 40
-- A player's table in its second round.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE blocks (
	network VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (network)
);
CREATE TABLE holders (
	code VARCHAR(16) NOT NULL, 
	server VARCHAR(16) NOT NULL, 
	PRIMARY KEY (code, server)
);
CREATE TABLE orders (
	given INTEGER NOT NULL
);
INSERT INTO "orders" VALUES(0);
CREATE TABLE personal_links (
	token_hash VARCHAR(64) NOT NULL, 
	key_hash VARCHAR(64) NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	used_by VARCHAR(64), 
	PRIMARY KEY (token_hash)
);
CREATE TABLE player_keys (
	key_hash VARCHAR(64) NOT NULL, 
	player VARCHAR(16) NOT NULL, 
	rank INTEGER NOT NULL, 
	PRIMARY KEY (key_hash, player)
);
INSERT INTO "player_keys" VALUES('01c607350980e44955207904ba031e5b25323a1adff0c2189a0864e7ebc0c76d','6c769401761d2ee3',0);
CREATE TABLE player_matches (
	code VARCHAR(16) NOT NULL, 
	"match" INTEGER NOT NULL, 
	player VARCHAR(16) NOT NULL, 
	first_round INTEGER NOT NULL, 
	last_round INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (code, "match", player)
);
INSERT INTO "player_matches" VALUES('WBGRNQ',1,'6c769401761d2ee3',1,1,1,0,1.79838036111973667138e+09);
CREATE TABLE player_tables (
	code VARCHAR(16) NOT NULL, 
	player VARCHAR(16) NOT NULL, 
	seat INTEGER, 
	is_running BOOLEAN NOT NULL, 
	round INTEGER NOT NULL, 
	company TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (code, player)
);
INSERT INTO "player_tables" VALUES('WBGRNQ','6c769401761d2ee3',0,1,2,'[{"name": "North", "bot": null}, {"name": "Bot 1", "bot": "casual"}, {"name": "Bot 2", "bot": "casual"}]',1.798380361128922224e+09);
CREATE TABLE players (
	player VARCHAR(16) NOT NULL, 
	name TEXT, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "players" VALUES('6c769401761d2ee3','North',1.79838036084299540519e+09);
CREATE TABLE results (
	code VARCHAR(16) NOT NULL, 
	"match" INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	bot TEXT, 
	player VARCHAR(16), 
	points INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	is_holder BOOLEAN NOT NULL, 
	is_practice BOOLEAN NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	first_sequence INTEGER NOT NULL, 
	last_sequence INTEGER NOT NULL, 
	PRIMARY KEY (code, "match", round, seat)
);
INSERT INTO "results" VALUES('WBGRNQ',1,1,0,'North',NULL,'6c769401761d2ee3',0,0,0,0,1.79838036111973667138e+09,1,37);
INSERT INTO "results" VALUES('WBGRNQ',1,1,1,'Bot 1','casual',NULL,0,0,0,0,1.79838036111973667138e+09,1,37);
INSERT INTO "results" VALUES('WBGRNQ',1,1,2,'Bot 2','casual',NULL,0,0,1,0,1.79838036111973667138e+09,1,37);
CREATE TABLE results_to_fill (
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE seat_tokens (
	token_hash VARCHAR(64) NOT NULL, 
	player VARCHAR(16) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	key_hash VARCHAR(64), 
	PRIMARY KEY (token_hash, player)
);
INSERT INTO "seat_tokens" VALUES('c3784849427d299b65cd9e61ec1046364145aedadb6059560b7fc9f9adae7329','6c769401761d2ee3','WBGRNQ','01c607350980e44955207904ba031e5b25323a1adff0c2189a0864e7ebc0c76d');
CREATE TABLE steps (
	code VARCHAR(16) NOT NULL, 
	sequence INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	step TEXT NOT NULL, turn INTEGER, 
	PRIMARY KEY (code, sequence)
);
INSERT INTO "steps" VALUES('WBGRNQ',1,1,'{"time":1798380360.867024,"events":[{"table_opened/1":{"settings":{"rules":{"bare_planes":false,"sisters_ka2":true,"split_jokers_resist":false,"open_sides":false},"rounds":null,"timer":null,"counter":true,"advice":true,"auto_ready":false},"guided":false,"made_by_player":true}},{"seat_taken/1":{"seat":0,"name":"North","token_hash":null,"player":"6c769401761d2ee3","program":false}},{"bot_seated/1":{"seat":1,"name":"Bot 1","level":"casual"}},{"bot_seated/1":{"seat":2,"name":"Bot 2","level":"casual"}},{"round_dealt/1":{"seating":{"settings":{"rules":{"bare_planes":false,"sisters_ka2":true,"split_jokers_resist":false,"open_sides":false},"rounds":null,"timer":null,"counter":true,"advice":true,"auto_ready":false},"occupants":[{"name":"North","bot":null,"token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0,"player":"6c769401761d2ee3","program":false,"joining":false},{"name":"Bot 1","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0,"player":null,"program":false,"joining":false},{"name":"Bot 2","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0,"player":null,"program":false,"joining":false}],"guided":false,"origin":null,"made_by_player":true,"host":0,"hold":null,"request":null},"deal":{"hands":[["3h","4h","5c","5h","5s","6h","8h","9d","9h","Td","Th","Ts","Qc","Qh","Ac","Ad","2h","R"],["3d","3s","4c","4d","6s","7h","8c","9c","9s","Tc","Jc","Jh","Js","Kd","2c","2d","2s","B"],["3c","4s","5d","6c","6d","7c","7d","7s","8d","8s","Jd","Qd","Qs","Kc","Kh","Ks","Ah","As"]],"face_up":"Jc"},"match":1,"round":1,"version":1,"scores":[0,0,0],"last":null,"actions":[],"last_match":null}}],"due":1798380360.867024}',1);
INSERT INTO "steps" VALUES('WBGRNQ',2,1,'{"time":1798380360.881845,"events":[{"moved/1":{"seat":1,"action":"play 3d 3s 4c 4d","by":"bot"}}],"due":1798380360.881845}',2);
INSERT INTO "steps" VALUES('WBGRNQ',3,1,'{"time":1798380360.889893,"events":[{"moved/1":{"seat":2,"action":"play 7c 7s 8d 8s","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',4,1,'{"time":1798380360.9079201,"events":[{"moved/1":{"seat":0,"action":"play 9d 9h Td Th","by":"person"}}],"due":1798380360.9079201}',1);
INSERT INTO "steps" VALUES('WBGRNQ',5,1,'{"time":1798380360.916841,"events":[{"moved/1":{"seat":1,"action":"pass","by":"bot"}}],"due":1798380360.916841}',2);
INSERT INTO "steps" VALUES('WBGRNQ',6,1,'{"time":1798380360.9208982,"events":[{"moved/1":{"seat":2,"action":"pass","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',7,1,'{"time":1798380360.9293995,"events":[{"moved/1":{"seat":0,"action":"play 3h","by":"person"}}],"due":1798380360.9293995}',1);
INSERT INTO "steps" VALUES('WBGRNQ',8,1,'{"time":1798380360.936732,"events":[{"moved/1":{"seat":1,"action":"play B","by":"bot"}}],"due":1798380360.936732}',2);
INSERT INTO "steps" VALUES('WBGRNQ',9,1,'{"time":1798380360.9441447,"events":[{"moved/1":{"seat":2,"action":"pass","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',10,1,'{"time":1798380360.949875,"events":[{"moved/1":{"seat":0,"action":"play R","by":"person"}}],"due":1798380360.949875}',1);
INSERT INTO "steps" VALUES('WBGRNQ',11,1,'{"time":1798380360.9558566,"events":[{"moved/1":{"seat":1,"action":"pass","by":"bot"}}],"due":1798380360.9558566}',2);
INSERT INTO "steps" VALUES('WBGRNQ',12,1,'{"time":1798380360.9627492,"events":[{"moved/1":{"seat":2,"action":"pass","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',13,1,'{"time":1798380360.9692492,"events":[{"moved/1":{"seat":0,"action":"play 4h","by":"person"}}],"due":1798380360.9692492}',1);
INSERT INTO "steps" VALUES('WBGRNQ',14,1,'{"time":1798380360.9746127,"events":[{"moved/1":{"seat":1,"action":"play Kd","by":"bot"}}],"due":1798380360.9746127}',2);
INSERT INTO "steps" VALUES('WBGRNQ',15,1,'{"time":1798380360.98151,"events":[{"moved/1":{"seat":2,"action":"play Ah","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',16,1,'{"time":1798380360.988552,"events":[{"moved/1":{"seat":0,"action":"play 2h","by":"person"}}],"due":1798380360.988552}',1);
INSERT INTO "steps" VALUES('WBGRNQ',17,1,'{"time":1798380360.994167,"events":[{"moved/1":{"seat":1,"action":"pass","by":"bot"}}],"due":1798380360.994167}',2);
INSERT INTO "steps" VALUES('WBGRNQ',18,1,'{"time":1798380360.998869,"events":[{"moved/1":{"seat":2,"action":"pass","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',19,1,'{"time":1798380361.0062866,"events":[{"moved/1":{"seat":0,"action":"play 5c 5h 5s Qc Qh","by":"person"}}],"due":1798380361.0062866}',1);
INSERT INTO "steps" VALUES('WBGRNQ',20,1,'{"time":1798380361.012009,"events":[{"moved/1":{"seat":1,"action":"play Jc Js 2c 2d 2s","by":"bot"}}],"due":1798380361.012009}',2);
INSERT INTO "steps" VALUES('WBGRNQ',21,1,'{"time":1798380361.015402,"events":[{"moved/1":{"seat":2,"action":"pass","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',22,1,'{"time":1798380361.0222259,"events":[{"moved/1":{"seat":0,"action":"pass","by":"person"}}],"due":1798380361.0222259}',1);
INSERT INTO "steps" VALUES('WBGRNQ',23,1,'{"time":1798380361.0267515,"events":[{"moved/1":{"seat":1,"action":"play 6s 7h 8c 9c Tc Jh","by":"bot"}}],"due":1798380361.0267515}',2);
INSERT INTO "steps" VALUES('WBGRNQ',24,1,'{"time":1798380361.0306394,"events":[{"moved/1":{"seat":2,"action":"pass","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',25,1,'{"time":1798380361.0404727,"events":[{"moved/1":{"seat":0,"action":"pass","by":"person"}}],"due":1798380361.0404727}',1);
INSERT INTO "steps" VALUES('WBGRNQ',26,1,'{"time":1798380361.0475342,"events":[{"moved/1":{"seat":1,"action":"play 9s","by":"bot"}}],"due":1798380361.0475342}',2);
INSERT INTO "steps" VALUES('WBGRNQ',27,1,'{"time":1798380361.0581584,"events":[{"moved/1":{"seat":2,"action":"play Jd","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',28,1,'{"time":1798380361.0665376,"events":[{"moved/1":{"seat":0,"action":"play Ac","by":"person"}}],"due":1798380361.0665376}',2);
INSERT INTO "steps" VALUES('WBGRNQ',29,1,'{"time":1798380361.0696146,"events":[{"moved/1":{"seat":2,"action":"pass","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',30,1,'{"time":1798380361.0786686,"events":[{"moved/1":{"seat":0,"action":"play 6h","by":"person"}}],"due":1798380361.0786686}',2);
INSERT INTO "steps" VALUES('WBGRNQ',31,1,'{"time":1798380361.083019,"events":[{"moved/1":{"seat":2,"action":"play As","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',32,1,'{"time":1798380361.0901783,"events":[{"moved/1":{"seat":0,"action":"pass","by":"person"}}],"due":1798380361.0901783}',2);
INSERT INTO "steps" VALUES('WBGRNQ',33,1,'{"time":1798380361.0963986,"events":[{"moved/1":{"seat":2,"action":"play 3c 4s 5d 6c 7d","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',34,1,'{"time":1798380361.101909,"events":[{"moved/1":{"seat":0,"action":"pass","by":"person"}}],"due":1798380361.101909}',2);
INSERT INTO "steps" VALUES('WBGRNQ',35,1,'{"time":1798380361.108047,"events":[{"moved/1":{"seat":2,"action":"play 6d Kc Kh Ks","by":"bot"}}]}',0);
INSERT INTO "steps" VALUES('WBGRNQ',36,1,'{"time":1798380361.1138577,"events":[{"moved/1":{"seat":0,"action":"pass","by":"person"}}],"due":1798380361.1138577}',2);
INSERT INTO "steps" VALUES('WBGRNQ',37,1,'{"time":1798380361.1197367,"events":[{"moved/1":{"seat":2,"action":"play Qd Qs","by":"bot"}}]}',NULL);
INSERT INTO "steps" VALUES('WBGRNQ',38,1,'{"time":1798380361.1289222,"events":[{"readied/1":{"seat":0}},{"round_dealt/1":{"seating":{"settings":{"rules":{"bare_planes":false,"sisters_ka2":true,"split_jokers_resist":false,"open_sides":false},"rounds":null,"timer":null,"counter":true,"advice":true,"auto_ready":false},"occupants":[{"name":"North","bot":null,"token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0,"player":"6c769401761d2ee3","program":false,"joining":false},{"name":"Bot 1","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0,"player":null,"program":false,"joining":false},{"name":"Bot 2","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0,"player":null,"program":false,"joining":false}],"guided":false,"origin":null,"made_by_player":true,"host":0,"hold":null,"request":null},"deal":{"hands":[["3h","4c","4h","4s","5c","5h","7c","7d","8h","8s","Tc","Th","Js","Qc","Qs","Ad","As","2h"],["3c","5d","6c","6d","6h","7s","9c","9s","Ts","Jc","Jd","Jh","Qd","Qh","Ks","Ac","Ah","2d"],["3d","3s","4d","5s","6s","7h","8c","8d","9d","9h","Td","Kc","Kd","Kh","2c","2s","B","R"]],"face_up":null},"match":1,"round":2,"version":38,"scores":[0,0,0],"last":{"holder":2,"out":[1,2]},"actions":[],"last_match":null}}],"due":1798380361.1289222}',1);
INSERT INTO "steps" VALUES('WBGRNQ',39,1,'{"time":1798380361.136797,"events":[{"moved/1":{"seat":1,"action":"play 3c","by":"bot"}}],"due":1798380361.136797}',2);
INSERT INTO "steps" VALUES('WBGRNQ',40,1,'{"time":1798380361.1428463,"events":[{"moved/1":{"seat":2,"action":"play 9d","by":"bot"}}]}',0);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	dealt BOOLEAN NOT NULL, 
	load_from INTEGER NOT NULL, 
	due_at DOUBLE, closed_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('WBGRNQ',1.7983803608670239449e+09,1.79838036114284634597e+09,1,38,NULL,NULL);
CREATE INDEX tables_by_due ON tables (due_at);
CREATE INDEX tables_by_dealt ON tables (dealt);
CREATE INDEX player_keys_by_player ON player_keys (player);
CREATE INDEX seat_tokens_by_code ON seat_tokens (code);
CREATE INDEX seat_tokens_by_player ON seat_tokens (player);
CREATE INDEX player_tables_running ON player_tables (player, is_running, updated_at, code);
CREATE INDEX player_tables_by_time ON player_tables (player, updated_at);
CREATE INDEX player_matches_by_time ON player_matches (player, played_at, code, "match", rounds, points);
COMMIT;
