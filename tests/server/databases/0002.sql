-- 8T8R95 OE4bYhqoPfU7bbjUa58LB7wH 27
-- A guided table in its second round, and a practice table that came from its first.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE steps (
	code VARCHAR(16) NOT NULL, 
	sequence INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	PRIMARY KEY (code, sequence)
);
INSERT INTO "steps" VALUES('8T8R95',1,1,'{"at":1798210618.0927057,"room":{"settings":{"rules":{"bare_planes":false,"sisters_ka2":true,"split_jokers_resist":false},"rounds":null,"timer":null,"counter":false,"advice":false},"players":[{"name":"\u5976\u5976","bot":null,"token_hash":"e4179b7f515f309f16140135a0a7a1bc312d9511e5a44ab4d02cc1c1c4beca20","autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 1","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 2","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0}],"guided":true,"origin":null},"opening":{"deal":{"hands":[["3h","4c","4h","4s","5d","6c","7c","7h","8d","8s","Td","Jc","Qh","Ks","2c","2h","B","R"],["3c","3d","3s","4d","5c","6h","7s","9c","9d","9h","9s","Tc","Th","Ts","Ah","As","2d","2s"],["5h","5s","6d","6s","7d","8c","8h","Jd","Jh","Js","Qc","Qd","Qs","Kc","Kd","Kh","Ac","Ad"]],"face_up":"3h"},"match":1,"round":1,"version":1,"scores":[0,0,0],"last":null,"actions":[]}}');
INSERT INTO "steps" VALUES('8T8R95',2,1,'{"at":1798210618.1423163,"due":1798210618.1423163,"act":[0,"play 3h 4c 5d 6c"]}');
INSERT INTO "steps" VALUES('8T8R95',3,1,'{"at":1798210618.1576126,"due":1798210618.1576126,"act":[1,"play 4d 5c 6h 7s"]}');
INSERT INTO "steps" VALUES('8T8R95',4,1,'{"at":1798210618.1706386,"act":[2,"play 5h 6d 7d 8c"]}');
INSERT INTO "steps" VALUES('8T8R95',5,1,'{"at":1798210618.1860664,"due":1798210618.1860664,"act":[0,"play Td Jc Qh Ks"]}');
INSERT INTO "steps" VALUES('8T8R95',6,1,'{"at":1798210618.1980505,"due":1798210618.1980505,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',7,1,'{"at":1798210618.2073257,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',8,1,'{"at":1798210618.2266197,"due":1798210618.2266197,"act":[0,"play 7c 7h 8d 8s"]}');
INSERT INTO "steps" VALUES('8T8R95',9,1,'{"at":1798210618.2362926,"due":1798210618.2362926,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',10,1,'{"at":1798210618.2480428,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',11,1,'{"at":1798210618.2594805,"due":1798210618.2594805,"act":[0,"play 4h 4s"]}');
INSERT INTO "steps" VALUES('8T8R95',12,1,'{"at":1798210618.2695246,"due":1798210618.2695246,"act":[1,"play Ah As"]}');
INSERT INTO "steps" VALUES('8T8R95',13,1,'{"at":1798210618.285548,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',14,1,'{"at":1798210618.295269,"due":1798210618.295269,"act":[0,"play B R"]}');
INSERT INTO "steps" VALUES('8T8R95',15,1,'{"at":1798210618.3064642,"due":1798210618.3064642,"act":[1,"play 9c 9d 9h 9s"]}');
INSERT INTO "steps" VALUES('8T8R95',16,1,'{"at":1798210618.3186316,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',17,1,'{"at":1798210618.3338335,"due":1798210618.3338335,"act":[0,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',18,1,'{"at":1798210618.3452454,"due":1798210618.3452454,"act":[1,"play 3c 3d"]}');
INSERT INTO "steps" VALUES('8T8R95',19,1,'{"at":1798210618.3535314,"act":[2,"play Ac Ad"]}');
INSERT INTO "steps" VALUES('8T8R95',20,1,'{"at":1798210618.3657637,"due":1798210618.3657637,"act":[0,"play 2c 2h"]}');
INSERT INTO "steps" VALUES('8T8R95',21,1,'{"at":1798210618.3788905,"due":1798210618.3788905,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',22,1,'{"at":1798210618.3884041,"due":1798210618.3884041,"act":[2,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',23,1,'{"at":1798210618.40606,"due":1798210618.40606,"act":[1,"play 3s Tc Th Ts"]}');
INSERT INTO "steps" VALUES('8T8R95',24,1,'{"at":1798210618.418902,"due":1798210618.418902,"act":[2,"play 5s Jd Jh Js"]}');
INSERT INTO "steps" VALUES('8T8R95',25,1,'{"at":1798210618.4333403,"due":1798210618.4333403,"act":[1,"pass"]}');
INSERT INTO "steps" VALUES('8T8R95',26,1,'{"at":1798210618.4459293,"act":[2,"play 6s 8h Qc Qd Qs Kc Kd Kh"]}');
INSERT INTO "steps" VALUES('Q6389X',1,1,'{"at":1798210618.4614081,"room":{"settings":{"rules":{"bare_planes":false,"sisters_ka2":true,"split_jokers_resist":false},"rounds":null,"timer":null,"counter":true,"advice":true},"players":[{"name":"\u5976\u5976","bot":null,"token_hash":"0a074e58009ce2ebc4760b264500f046ad7f814cd0525cd21d50ec432621abf1","autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 1","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 2","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0}],"guided":false,"origin":{"table":"8T8R95","seat":0,"match":1,"round":1,"action":7}},"opening":{"deal":{"hands":[["3h","4c","4h","4s","5d","6c","7c","7h","8d","8s","Td","Jc","Qh","Ks","2c","2h","B","R"],["3c","3d","3s","4d","5c","6h","7s","9c","9d","9h","9s","Tc","Th","Ts","Ah","As","2d","2s"],["5h","5s","6d","6s","7d","8c","8h","Jd","Jh","Js","Qc","Qd","Qs","Kc","Kd","Kh","Ac","Ad"]],"face_up":"3h"},"match":1,"round":1,"version":1,"scores":[0,0,0],"last":null,"actions":[[0,"play 3h 4c 5d 6c"],[1,"play 4d 5c 6h 7s"],[2,"play 5h 6d 7d 8c"],[0,"play Td Jc Qh Ks"],[1,"pass"],[2,"pass"]]}}');
INSERT INTO "steps" VALUES('8T8R95',27,1,'{"at":1798210618.4740815,"room":{"settings":{"rules":{"bare_planes":false,"sisters_ka2":true,"split_jokers_resist":false},"rounds":null,"timer":null,"counter":false,"advice":false},"players":[{"name":"\u5976\u5976","bot":null,"token_hash":"e4179b7f515f309f16140135a0a7a1bc312d9511e5a44ab4d02cc1c1c4beca20","autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 1","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0},{"name":"Bot 2","bot":"casual","token_hash":null,"autoplay":false,"ready":false,"late":false,"new_links":0}],"guided":true,"origin":null},"opening":{"deal":{"hands":[["3d","5c","6h","7s","8d","9c","Tc","Th","Jd","Js","Qc","Qh","Qs","Kd","Kh","As","2c","2h"],["3c","3h","4c","4d","5d","5h","6c","7c","7d","8c","9d","9h","Td","Jc","Kc","Ac","2d","R"],["3s","4h","4s","5s","6d","6s","7h","8h","8s","9s","Ts","Jh","Qd","Ks","Ad","Ah","2s","B"]],"face_up":null},"match":1,"round":2,"version":27,"scores":[1,-2,1],"last":{"holder":1,"out":[0,2]},"actions":[]}}');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	dealt BOOLEAN NOT NULL, 
	load_from INTEGER NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('8T8R95',1.79821061809270572665e+09,1.79821061847408151623e+09,1,27,NULL);
INSERT INTO "tables" VALUES('Q6389X',1.79821061846140813826e+09,1.79821061846140813826e+09,1,1,NULL);
CREATE INDEX tables_by_due ON tables (due_at);
CREATE INDEX tables_by_dealt ON tables (dealt);
COMMIT;
