-- FRWRNX 7DgrVoI-TpXSeHWYKGjSrWK_ 50
-- Above: a table, its host's token, and the version that it had reached.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE steps (
	code VARCHAR(16) NOT NULL, 
	sequence INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	PRIMARY KEY (code, sequence)
);
INSERT INTO "steps" VALUES('FRWRNX',1,1,'{"at":1798207269.4753804,"due":1798207269.4753804,"room":{"settings":{"rules":{"bare_planes":true,"sisters_ka2":true,"split_jokers_resist":false},"rounds":4,"timer":null,"counter":true,"advice":true},"players":[{"name":"\u5976\u5976","bot":null,"token_hash":"47f75c9d0d0878cc800cfb7d9f2af5acedef2e58f346c83188b070469693a6c0","autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 1","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 2","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0}]},"opening":{"deal":{"hands":[["3d","3h","4s","5d","5h","6c","8d","8s","9s","Jh","Qh","Qs","Kc","Kh","Ac","Ah","2c","B"],["3c","3s","4c","4d","4h","6d","6h","6s","7c","7d","7h","7s","9d","Td","Js","Ks","As","2s"],["5c","5s","8c","8h","9c","9h","Tc","Th","Ts","Jc","Jd","Qc","Qd","Kd","Ad","2d","2h","R"]],"face_up":"9d"},"match":1,"round":1,"version":1,"scores":[0,0,0],"last":null}}');
INSERT INTO "steps" VALUES('FRWRNX',2,1,'{"at":1798207269.4897962,"due":1798207269.4897962,"act":[1,"play 3c 3s"]}');
INSERT INTO "steps" VALUES('FRWRNX',3,1,'{"at":1798207269.4953222,"act":[2,"play 5c 5s"]}');
INSERT INTO "steps" VALUES('FRWRNX',4,1,'{"at":1798207269.4977572,"due":1798207269.4977572,"act":[0,"play 8d 8s"]}');
INSERT INTO "steps" VALUES('FRWRNX',5,1,'{"at":1798207269.5013988,"due":1798207269.5013988,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',6,1,'{"at":1798207269.504254,"act":[2,"play 2d 2h"]}');
INSERT INTO "steps" VALUES('FRWRNX',7,1,'{"at":1798207269.506272,"due":1798207269.506272,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',8,1,'{"at":1798207269.50979,"due":1798207269.50979,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',9,1,'{"at":1798207269.512836,"act":[2,"play 8c 9c Th Jd Qd"]}');
INSERT INTO "steps" VALUES('FRWRNX',10,1,'{"at":1798207269.5149648,"due":1798207269.5149648,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',11,1,'{"at":1798207269.5182674,"due":1798207269.5182674,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',12,1,'{"at":1798207269.5204837,"act":[2,"play 8h 9h Ts Jc Qc Kd Ad"]}');
INSERT INTO "steps" VALUES('FRWRNX',13,1,'{"at":1798207269.5223732,"due":1798207269.5223732,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',14,1,'{"at":1798207269.5255136,"due":1798207269.5255136,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',15,1,'{"at":1798207269.527211,"act":[2,"play R"]}');
INSERT INTO "steps" VALUES('FRWRNX',16,1,'{"at":1798207269.5287936,"due":1798207269.5287936,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',17,1,'{"at":1798207269.5316992,"due":1798207269.5316992,"act":[1,"play 7c 7d 7h 7s"]}');
INSERT INTO "steps" VALUES('FRWRNX',18,1,'{"at":1798207269.5332146,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',19,1,'{"at":1798207269.5348206,"due":1798207269.5348206,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',20,1,'{"at":1798207269.537773,"due":1798207269.537773,"act":[1,"play 4c 4d 4h 9d"]}');
INSERT INTO "steps" VALUES('FRWRNX',21,1,'{"at":1798207269.5397134,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',22,1,'{"at":1798207269.541656,"due":1798207269.541656,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',23,1,'{"at":1798207269.5438154,"due":1798207269.5438154,"act":[1,"play 6d 6h 6s Td"]}');
INSERT INTO "steps" VALUES('FRWRNX',24,1,'{"at":1798207269.5453372,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',25,1,'{"at":1798207269.546888,"due":1798207269.546888,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',26,1,'{"at":1798207269.5485284,"due":1798207269.5485284,"act":[1,"play 2s"]}');
INSERT INTO "steps" VALUES('FRWRNX',27,1,'{"at":1798207269.5498202,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',28,1,'{"at":1798207269.5512311,"due":1798207269.5512311,"act":[0,"play B"]}');
INSERT INTO "steps" VALUES('FRWRNX',29,1,'{"at":1798207269.5526915,"due":1798207269.5526915,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',30,1,'{"at":1798207269.5538743,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',31,1,'{"at":1798207269.555556,"due":1798207269.555556,"act":[0,"play 3d 3h"]}');
INSERT INTO "steps" VALUES('FRWRNX',32,1,'{"at":1798207269.5571318,"due":1798207269.5571318,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',33,1,'{"at":1798207269.5583885,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',34,1,'{"at":1798207269.5599537,"due":1798207269.5599537,"act":[0,"play 4s"]}');
INSERT INTO "steps" VALUES('FRWRNX',35,1,'{"at":1798207269.5617352,"due":1798207269.5617352,"act":[1,"play Ks"]}');
INSERT INTO "steps" VALUES('FRWRNX',36,1,'{"at":1798207269.562996,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',37,1,'{"at":1798207269.5644016,"due":1798207269.5644016,"act":[0,"play 2c"]}');
INSERT INTO "steps" VALUES('FRWRNX',38,1,'{"at":1798207269.565817,"due":1798207269.565817,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',39,1,'{"at":1798207269.567055,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',40,1,'{"at":1798207269.5685732,"due":1798207269.5685732,"act":[0,"play 5d 5h"]}');
INSERT INTO "steps" VALUES('FRWRNX',41,1,'{"at":1798207269.5699801,"due":1798207269.5699801,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',42,1,'{"at":1798207269.5712726,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',43,1,'{"at":1798207269.5729349,"due":1798207269.5729349,"act":[0,"play 6c"]}');
INSERT INTO "steps" VALUES('FRWRNX',44,1,'{"at":1798207269.5748487,"due":1798207269.5748487,"act":[1,"play As"]}');
INSERT INTO "steps" VALUES('FRWRNX',45,1,'{"at":1798207269.5762877,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',46,1,'{"at":1798207269.5777526,"due":1798207269.5777526,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('FRWRNX',47,1,'{"at":1798207269.5793006,"act":[1,"play Js"]}');
INSERT INTO "steps" VALUES('FRWRNX',48,1,'{"at":1798207269.5807383,"due":1798207269.5807383,"room":{"settings":{"rules":{"bare_planes":true,"sisters_ka2":true,"split_jokers_resist":false},"rounds":4,"timer":null,"counter":true,"advice":true},"players":[{"name":"\u5976\u5976","bot":null,"token_hash":"47f75c9d0d0878cc800cfb7d9f2af5acedef2e58f346c83188b070469693a6c0","autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 1","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 2","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0}]},"opening":{"deal":{"hands":[["3d","3s","4c","4d","5c","5s","6s","7c","7d","8s","9c","Tc","Th","Ts","Js","Kc","As","B"],["3h","4h","5d","6c","6d","6h","7s","8c","8d","8h","Jc","Qd","Qh","Qs","Kd","Ac","2s","R"],["3c","4s","5h","7h","9d","9h","9s","Td","Jd","Jh","Qc","Kh","Ks","Ad","Ah","2c","2d","2h"]],"face_up":null},"match":1,"round":2,"version":48,"scores":[-1,2,-1],"last":{"holder":1,"out":[1]}}}');
INSERT INTO "steps" VALUES('FRWRNX',49,1,'{"at":1798207269.586052,"due":1798207269.586052,"act":[1,"return 3h"]}');
INSERT INTO "steps" VALUES('FRWRNX',50,1,'{"at":1798207269.5906596,"act":[1,"return 4h"]}');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	dealt BOOLEAN NOT NULL, 
	load_from INTEGER NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('FRWRNX',1.79820726947538042064e+09,1.79820726959065961842e+09,1,48,NULL);
CREATE INDEX tables_by_due ON tables (due_at);
CREATE INDEX tables_by_dealt ON tables (dealt);
COMMIT;
