BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE alias (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "alias" VALUES('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4','01a2ded1a0bb76928d3a1d8466820537');
CREATE TABLE blob (
	"key" VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	version INTEGER, 
	name VARCHAR NOT NULL, 
	recipe VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	damaged BOOLEAN NOT NULL, 
	sha256 VARCHAR, 
	size BIGINT, 
	width INTEGER, 
	height INTEGER, 
	due_at DATETIME, 
	PRIMARY KEY ("key")
);
INSERT INTO "blob" VALUES('originals/01a2ded1-9d68-74e2-baec-3cd13b8507a6/01a2ded1-9d68-74e2-baec-3cd20c036d30.png','01a2ded19d6874e2baec3cd13b8507a6',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-9d68-74e2-baec-3cd13b8507a6/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded19d6874e2baec3cd13b8507a6',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-9d68-74e2-baec-3cd13b8507a6/v1/hero-46bfa3190d1223bc.webp','01a2ded19d6874e2baec3cd13b8507a6',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-9f45-720f-a75b-26a19b244785/01a2ded1-9f45-720f-a75b-26a2f693d352.png','01a2ded19f45720fa75b26a19b244785',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2ded1-9f45-720f-a75b-26a19b244785/v1/hero-46bfa3190d1223bc.webp','01a2ded19f45720fa75b26a19b244785',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-9fae-708d-85f9-4df607bc6b91/01a2ded1-9fae-708d-85f9-4df74db8c5f0.png','01a2ded19fae708d85f94df607bc6b91',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-9fae-708d-85f9-4df607bc6b91/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded19fae708d85f94df607bc6b91',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-9fae-708d-85f9-4df607bc6b91/v1/hero-46bfa3190d1223bc.webp','01a2ded19fae708d85f94df607bc6b91',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a015-7523-8201-bc6f38c53944/01a2ded1-a015-7523-8201-bc70dc76f2d6.jpg','01a2ded1a01575238201bc6f38c53944',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a015-7523-8201-bc6f38c53944/v1/thumb-5bbb2c32d4782624.webp','01a2ded1a01575238201bc6f38c53944',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a015-7523-8201-bc6f38c53944/v1/hero-be5c1968dae8bc4a.webp','01a2ded1a01575238201bc6f38c53944',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a048-715b-a7e4-e86e397540ed/01a2ded1-a048-715b-a7e4-e86f9ace51dd.png','01a2ded1a048715ba7e4e86e397540ed',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2ded1-a048-715b-a7e4-e86e397540ed/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded1a048715ba7e4e86e397540ed',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2ded1-a048-715b-a7e4-e86e397540ed/v1/hero-46bfa3190d1223bc.webp','01a2ded1a048715ba7e4e86e397540ed',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2ded1-a0bb-7692-8d3a-1d8466820537/01a2ded1-a0bb-7692-8d3a-1d85f73afc1e.png','01a2ded1a0bb76928d3a1d8466820537',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2ded1-a0bb-7692-8d3a-1d8466820537/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded1a0bb76928d3a1d8466820537',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2ded1-a0bb-7692-8d3a-1d8466820537/v1/hero-46bfa3190d1223bc.webp','01a2ded1a0bb76928d3a1d8466820537',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2ded1-a0f2-7004-894c-5394d08a6351/01a2ded1-a0f2-7004-894c-5395ddefe989.png','01a2ded1a0f27004894c5394d08a6351',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-11 03:50:10.156707');
INSERT INTO "blob" VALUES('images/01a2ded1-a0f2-7004-894c-5394d08a6351/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded1a0f27004894c5394d08a6351',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-11 03:50:10.156707');
INSERT INTO "blob" VALUES('images/01a2ded1-a0f2-7004-894c-5394d08a6351/v1/hero-46bfa3190d1223bc.webp','01a2ded1a0f27004894c5394d08a6351',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-11 03:50:10.156707');
INSERT INTO "blob" VALUES('originals/01a2ded1-a0f2-7004-894c-5394d08a6351/01a2ded1-a176-75ea-9193-c51c69678545.png','01a2ded1a0f27004894c5394d08a6351',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a0f2-7004-894c-5394d08a6351/v2/thumb-a82164db0ed80baf.webp','01a2ded1a0f27004894c5394d08a6351',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a0f2-7004-894c-5394d08a6351/v2/hero-42d3c39f3a148f29.webp','01a2ded1a0f27004894c5394d08a6351',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a1f9-76a6-9252-4fdeb8867e95/01a2ded1-a1f9-76a6-9252-4fdf0ee80035.png','01a2ded1a1f976a692524fdeb8867e95',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a1f9-76a6-9252-4fdeb8867e95/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded1a1f976a692524fdeb8867e95',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a1f9-76a6-9252-4fdeb8867e95/v1/hero-46bfa3190d1223bc.webp','01a2ded1a1f976a692524fdeb8867e95',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a1f9-76a6-9252-4fdeb8867e95/01a2ded1-a26e-75b1-afdb-e63786fd63dc.jpg','01a2ded1a1f976a692524fdeb8867e95',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a1f9-76a6-9252-4fdeb8867e95/v2/thumb-5bbb2c32d4782624.webp','01a2ded1a1f976a692524fdeb8867e95',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a1f9-76a6-9252-4fdeb8867e95/v2/hero-be5c1968dae8bc4a.webp','01a2ded1a1f976a692524fdeb8867e95',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a2cb-773a-a9d3-bf74e26e9e6f/01a2ded1-a2cb-773a-a9d3-bf75feb76b50.png','01a2ded1a2cb773aa9d3bf74e26e9e6f',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a2cb-773a-a9d3-bf74e26e9e6f/v1/hero-46bfa3190d1223bc.webp','01a2ded1a2cb773aa9d3bf74e26e9e6f',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a357-710b-9c52-424fb3472cbc/01a2ded1-a357-710b-9c52-425053944ccf.png','01a2ded1a357710b9c52424fb3472cbc',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a357-710b-9c52-424fb3472cbc/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded1a357710b9c52424fb3472cbc',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a357-710b-9c52-424fb3472cbc/v1/hero-46bfa3190d1223bc.webp','01a2ded1a357710b9c52424fb3472cbc',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a357-710b-9c52-424fb3472cbc/01a2ded1-a402-71e2-9397-326be865b671.png','01a2ded1a357710b9c52424fb3472cbc',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a357-710b-9c52-424fb3472cbc/v2/thumb-a82164db0ed80baf.webp','01a2ded1a357710b9c52424fb3472cbc',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a357-710b-9c52-424fb3472cbc/v2/hero-42d3c39f3a148f29.webp','01a2ded1a357710b9c52424fb3472cbc',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a442-7665-8d84-18b08e53b7e9/01a2ded1-a442-7665-8d84-18b1308260b3.png','01a2ded1a44276658d8418b08e53b7e9',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a442-7665-8d84-18b08e53b7e9/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded1a44276658d8418b08e53b7e9',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a442-7665-8d84-18b08e53b7e9/v1/hero-46bfa3190d1223bc.webp','01a2ded1a44276658d8418b08e53b7e9',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a442-7665-8d84-18b08e53b7e9/v1/box-83fba9a931f1ef84.jpg','01a2ded1a44276658d8418b08e53b7e9',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a442-7665-8d84-18b08e53b7e9/v1/set.16.avif-340c59db81e57b11.avif','01a2ded1a44276658d8418b08e53b7e9',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a442-7665-8d84-18b08e53b7e9/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2ded1a44276658d8418b08e53b7e9',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a442-7665-8d84-18b08e53b7e9/v1/set.16.png-659d153ab9f7c469.png','01a2ded1a44276658d8418b08e53b7e9',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a442-7665-8d84-18b08e53b7e9/v1/set.32.png-112d39669a091205.png','01a2ded1a44276658d8418b08e53b7e9',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a442-7665-8d84-18b08e53b7e9/v1/exact-6ba53a7f75b8ac14.webp','01a2ded1a44276658d8418b08e53b7e9',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('uploads/6b3606ad-e23c-4914-af71-247d5c42b7ca/0000000000000000-4dabbfa1a25e4d0b982804c716f43eb7','6b3606ade23c4914af71247d5c42b7ca',NULL,'','','staging',0,'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473',NULL,NULL,NULL,'2027-01-05 03:50:10.824281');
INSERT INTO "blob" VALUES('images/01a2ded1-a2cb-773a-a9d3-bf74e26e9e6f/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded1a2cb773aa9d3bf74e26e9e6f',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a592-71c2-b2eb-c8845757038f/01a2ded1-a592-71c2-b2eb-c885cc1a91ae.png','01a2ded1a59271c2b2ebc8845757038f',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a592-71c2-b2eb-c8845757038f/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2ded1a59271c2b2ebc8845757038f',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2ded1-a592-71c2-b2eb-c8845757038f/v1/hero-46bfa3190d1223bc.webp','01a2ded1a59271c2b2ebc8845757038f',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2ded1-a5fd-7633-99fd-9aa042cb4da6/01a2ded1-a5fd-7633-99fd-9aa171633bca.png','01a2ded1a5fd763399fd9aa042cb4da6',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-04 04:05:11.198009');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1799034610986687');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"695267bcb2e493a02c5ee5f3e7075055","claim":"54bc5144d56f24f86c0aa13f80ddea1e","renewals":1,"location":"local"},"whereabouts":{"identity":"9970452","server":"","address":""},"renewed_at":"2027-01-04T03:50:11.031537Z"}');
CREATE TABLE collection (
	name VARCHAR NOT NULL, 
	visibility VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "collection" VALUES('default','public');
INSERT INTO "collection" VALUES('papers','private');
INSERT INTO "collection" VALUES('resized','public');
INSERT INTO "collection" VALUES('every','public');
CREATE TABLE delivery (
	position BIGINT NOT NULL, 
	endpoint VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	PRIMARY KEY (position, endpoint), 
	FOREIGN KEY(position) REFERENCES event (position) ON DELETE CASCADE
);
CREATE TABLE erasure (
	owner_digest VARCHAR NOT NULL, 
	erased_at DATETIME NOT NULL, 
	PRIMARY KEY (owner_digest)
);
CREATE TABLE event (
	serial INTEGER NOT NULL, 
	position BIGINT, 
	id CHAR(32) NOT NULL, 
	type VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, traceparent VARCHAR, 
	PRIMARY KEY (serial)
);
INSERT INTO "event" VALUES(1,1799034610986675,'01a2ded19f2d75f1b2a2b3b15bdc9992','image.processed','01a2ded19d6874e2baec3cd13b8507a6',1,'2027-01-04 03:50:09.453066',NULL);
INSERT INTO "event" VALUES(2,1799034610986676,'01a2ded19f9370398295090b17da5b08','image.processed','01a2ded19f45720fa75b26a19b244785',1,'2027-01-04 03:50:09.555476',NULL);
INSERT INTO "event" VALUES(3,1799034610986677,'01a2ded1a0037048b6cb2bb472019a31','image.processed','01a2ded19fae708d85f94df607bc6b91',1,'2027-01-04 03:50:09.667727',NULL);
INSERT INTO "event" VALUES(4,1799034610986678,'01a2ded1a03e76d2816510b26b35d976','image.failed','01a2ded1a01575238201bc6f38c53944',1,'2027-01-04 03:50:09.720897',NULL);
INSERT INTO "event" VALUES(5,1799034610986679,'01a2ded1a09375c89364c0ab4e4a82f0','image.processed','01a2ded1a048715ba7e4e86e397540ed',1,'2027-01-04 03:50:09.811902',NULL);
INSERT INTO "event" VALUES(6,1799034610986680,'01a2ded1a0a87314bc48a4c6735af351','image.deleted','01a2ded1a048715ba7e4e86e397540ed',1,'2027-01-04 03:50:09.830367',NULL);
INSERT INTO "event" VALUES(7,1799034610986681,'01a2ded1a0e575978413d6f3262ca30b','image.deleted','01a2ded1a0bb76928d3a1d8466820537',1,'2027-01-04 03:50:09.888731',NULL);
INSERT INTO "event" VALUES(8,1799034610986682,'01a2ded1a15976df9a87d1cb3901a8f6','image.processed','01a2ded1a0f27004894c5394d08a6351',1,'2027-01-04 03:50:10.009801',NULL);
INSERT INTO "event" VALUES(9,1799034610986683,'01a2ded1a1ed70cea5eff7f0c97ff250','image.processed','01a2ded1a0f27004894c5394d08a6351',2,'2027-01-04 03:50:10.155890',NULL);
INSERT INTO "event" VALUES(10,1799034610986684,'01a2ded1a25b733ba1d14390a29afbb8','image.processed','01a2ded1a1f976a692524fdeb8867e95',1,'2027-01-04 03:50:10.267811',NULL);
INSERT INTO "event" VALUES(11,1799034610986685,'01a2ded1a2b0750d8e38267743966ca6','image.failed','01a2ded1a1f976a692524fdeb8867e95',2,'2027-01-04 03:50:10.346266',NULL);
INSERT INTO "event" VALUES(12,1799034610986686,'01a2ded1a33b75f3921f505d027e161d','image.processed','01a2ded1a2cb773aa9d3bf74e26e9e6f',1,'2027-01-04 03:50:10.491048',NULL);
INSERT INTO "event" VALUES(13,1799034610986687,'01a2ded1a3e5767e813f969c9b89aa65','image.processed','01a2ded1a357710b9c52424fb3472cbc',1,'2027-01-04 03:50:10.661465',NULL);
CREATE TABLE heartbeat (
	worker VARCHAR NOT NULL, 
	release VARCHAR NOT NULL, 
	job_format INTEGER NOT NULL, 
	recipe_format INTEGER NOT NULL, 
	concurrency INTEGER NOT NULL, 
	seen_at DATETIME NOT NULL, 
	PRIMARY KEY (worker)
);
CREATE TABLE idempotency_key (
	digest VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	created BOOLEAN NOT NULL, 
	token_id VARCHAR, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2ded19d6874e2baec3cd13b8507a6',1,1,NULL,'2027-01-05 03:50:09.051228');
INSERT INTO "idempotency_key" VALUES('75b122ffbe5f2a6ce80ba615920da9247a1fcc0c07683cb41fc60faf200bca53','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2ded19f45720fa75b26a19b244785',1,1,NULL,'2027-01-05 03:50:09.507004');
INSERT INTO "idempotency_key" VALUES('3789138a7edac39727af36b56523438d827eb1cec3a3f1d62bbaa7a29cc30596','7a7f1bda1aef81e2e774981b659a0818bdc791f0ccadef3c716a909cad3d7292','01a2ded19fae708d85f94df607bc6b91',1,1,'d0n3RXqgsJZS2vVZNLl0SA','2027-01-05 03:50:09.610366');
INSERT INTO "idempotency_key" VALUES('75d7474c0fbd79a402a554c4cbdc5f7c93fd7fd909dd11a7db4fbf8888aaebe2','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2ded1a01575238201bc6f38c53944',1,1,NULL,'2027-01-05 03:50:09.700762');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2ded1a048715ba7e4e86e397540ed',1,1,NULL,'2027-01-05 03:50:09.758356');
INSERT INTO "idempotency_key" VALUES('f56d136f8a5106fcbcbdb05894b7e753aa678f4e165c478fe12fd20c35935e35','e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc','01a2ded1a0bb76928d3a1d8466820537',1,1,NULL,'2027-01-05 03:50:09.876508');
INSERT INTO "idempotency_key" VALUES('e83d75701dfa08c26a463e86664be4096578c3e9c20ee3e5fff01173762a8e1f','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2ded1a0f27004894c5394d08a6351',1,1,NULL,'2027-01-05 03:50:09.929273');
INSERT INTO "idempotency_key" VALUES('64dcb8b610422b8979e32321ba399c18947bc1840d69d4cd70f9d23c9cb3299d','ad113a6b2da5d8e9e3be65a6721c148eb9f1df89b51184fdb18355f9c3d4203d','01a2ded1a0f27004894c5394d08a6351',2,1,NULL,'2027-01-05 03:50:10.078101');
INSERT INTO "idempotency_key" VALUES('ce448266a77695e42428b889e5fea7ba53a52dfa37b52896bd17a7af0a01faca','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2ded1a1f976a692524fdeb8867e95',1,1,NULL,'2027-01-05 03:50:10.197866');
INSERT INTO "idempotency_key" VALUES('cc04d6b7217013da52652efd7b77581a7a576a96aaf76176c02cce07dc14eacf','004f47f56544d9de54f876220106a5f132ec5baad0aad4a6c4c00fd5664f59fd','01a2ded1a1f976a692524fdeb8867e95',2,1,NULL,'2027-01-05 03:50:10.326118');
INSERT INTO "idempotency_key" VALUES('55cb3a1948a097dbf4ec4778e4bb9279e5f723f5597a521c65da5133117d71a8','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2ded1a2cb773aa9d3bf74e26e9e6f',1,1,NULL,'2027-01-05 03:50:10.417677');
INSERT INTO "idempotency_key" VALUES('3a44d5829c3d5fe260032070f7517815e3f375bf6a9c396a44275928208472b7','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2ded1a357710b9c52424fb3472cbc',1,1,NULL,'2027-01-05 03:50:10.556706');
INSERT INTO "idempotency_key" VALUES('ce12aa162756b6b4de8a0c818342b791fea5d17cbf3054fda2cc8a445e67e49a','6b9536f163ef8339b698ce72b8feee9dce017482265f1cbe51cec010cd296d49','01a2ded1a357710b9c52424fb3472cbc',2,1,NULL,'2027-01-05 03:50:10.734864');
INSERT INTO "idempotency_key" VALUES('8488acff81205f60fda53f6c9f0938433551b4b6bf0df1e2cedd1e9415521ba9','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2ded1a44276658d8418b08e53b7e9',1,1,NULL,'2027-01-05 03:50:10.786766');
INSERT INTO "idempotency_key" VALUES('a31f8584e283225efb9fb43efb76f92cded004f1964448c9c2e6efea1d2a1af7','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2ded1a59271c2b2ebc8845757038f',1,1,NULL,'2027-01-05 03:50:11.124544');
CREATE TABLE image (
	id CHAR(32) NOT NULL, 
	owner VARCHAR, 
	draft_scope VARCHAR, 
	collection VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	source_id VARCHAR, 
	alt VARCHAR, 
	metadata_json VARCHAR NOT NULL, 
	head INTEGER NOT NULL, 
	live INTEGER, 
	sha256 VARCHAR, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	deleted_at DATETIME, 
	former_owner VARCHAR, private BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "image" VALUES('01a2ded19d6874e2baec3cd13b8507a6','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 03:50:09.037876',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2ded19f45720fa75b26a19b244785',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 03:50:09.499932',NULL,NULL,NULL,1);
INSERT INTO "image" VALUES('01a2ded19fae708d85f94df607bc6b91',NULL,'SofvYX5tE5Os0yCBzXoMPQ','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 03:50:09.606868','2027-01-05 03:50:09.606876',NULL,NULL,0);
INSERT INTO "image" VALUES('01a2ded1a01575238201bc6f38c53944',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 03:50:09.699153',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2ded1a048715ba7e4e86e397540ed',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 03:50:09.755137',NULL,'2027-01-04 03:50:09.830367',NULL,0);
INSERT INTO "image" VALUES('01a2ded1a0bb76928d3a1d8466820537',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 03:50:09.874471',NULL,'2027-01-04 03:50:09.888731',NULL,0);
INSERT INTO "image" VALUES('01a2ded1a0f27004894c5394d08a6351',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 03:50:09.926974',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2ded1a1f976a692524fdeb8867e95',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 03:50:10.191574',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2ded1a2cb773aa9d3bf74e26e9e6f',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 03:50:10.407170',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2ded1a357710b9c52424fb3472cbc',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 03:50:10.544176',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2ded1a44276658d8418b08e53b7e9',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 03:50:10.773421',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2ded1a59271c2b2ebc8845757038f',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 03:50:11.119745',NULL,NULL,NULL,0);
CREATE TABLE resumable (
	id CHAR(32) NOT NULL, 
	owner VARCHAR, 
	draft_scope VARCHAR, 
	collection VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	token_id VARCHAR, 
	upload_metadata VARCHAR NOT NULL, 
	length BIGINT NOT NULL, 
	received BIGINT NOT NULL, 
	pieces INTEGER NOT NULL, 
	writer CHAR(32), 
	pulse INTEGER NOT NULL, 
	image_id CHAR(32), 
	version INTEGER, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "resumable" VALUES('6b3606ade23c4914af71247d5c42b7ca','b',NULL,'default','5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1',NULL,'owner Yg==,position Mw==,metadata eyLDqSI6IDF9',139,60,1,NULL,0,NULL,NULL,'2027-01-05 03:50:10.824281');
CREATE TABLE usage (
	serial INTEGER NOT NULL, 
	images BIGINT NOT NULL, 
	original_bytes BIGINT NOT NULL, 
	variant_bytes BIGINT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "usage" VALUES(1,1,139,0);
INSERT INTO "usage" VALUES(2,0,0,44);
INSERT INTO "usage" VALUES(3,0,0,38);
INSERT INTO "usage" VALUES(4,1,139,0);
INSERT INTO "usage" VALUES(5,0,0,44);
INSERT INTO "usage" VALUES(6,1,139,0);
INSERT INTO "usage" VALUES(7,0,0,44);
INSERT INTO "usage" VALUES(8,0,0,38);
INSERT INTO "usage" VALUES(9,1,7244,0);
INSERT INTO "usage" VALUES(10,1,139,0);
INSERT INTO "usage" VALUES(11,0,0,44);
INSERT INTO "usage" VALUES(12,0,0,38);
INSERT INTO "usage" VALUES(13,-1,0,0);
INSERT INTO "usage" VALUES(14,1,139,0);
INSERT INTO "usage" VALUES(15,-1,0,0);
INSERT INTO "usage" VALUES(16,1,139,0);
INSERT INTO "usage" VALUES(17,0,0,44);
INSERT INTO "usage" VALUES(18,0,0,38);
INSERT INTO "usage" VALUES(19,0,142,0);
INSERT INTO "usage" VALUES(20,0,0,44);
INSERT INTO "usage" VALUES(21,0,0,38);
INSERT INTO "usage" VALUES(22,1,139,0);
INSERT INTO "usage" VALUES(23,0,0,44);
INSERT INTO "usage" VALUES(24,0,0,38);
INSERT INTO "usage" VALUES(25,0,7244,0);
INSERT INTO "usage" VALUES(26,1,139,0);
INSERT INTO "usage" VALUES(27,0,0,44);
INSERT INTO "usage" VALUES(28,1,139,0);
INSERT INTO "usage" VALUES(29,0,0,44);
INSERT INTO "usage" VALUES(30,0,0,38);
INSERT INTO "usage" VALUES(31,0,142,0);
INSERT INTO "usage" VALUES(32,1,139,0);
INSERT INTO "usage" VALUES(33,1,139,0);
INSERT INTO "usage" VALUES(34,0,0,44);
CREATE TABLE version (
	image_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	original_key VARCHAR NOT NULL, 
	sha256 VARCHAR NOT NULL, 
	size BIGINT NOT NULL, 
	mime_type VARCHAR NOT NULL, 
	filename VARCHAR, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	focal_x FLOAT, 
	focal_y FLOAT, 
	placeholder_color VARCHAR, 
	placeholder_url VARCHAR, 
	error_code VARCHAR, 
	error_detail VARCHAR, 
	presets_digest VARCHAR, 
	recipe_format INTEGER NOT NULL, 
	request_id VARCHAR, 
	bulk BOOLEAN NOT NULL, 
	due_at DATETIME, 
	lease INTEGER NOT NULL, 
	leased_until DATETIME, 
	lost_leases INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	setbacks INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	processing_started_at DATETIME, 
	processed_at DATETIME, 
	failed_at DATETIME, 
	superseded_at DATETIME, share VARCHAR DEFAULT '' NOT NULL, dear BOOLEAN DEFAULT 0 NOT NULL, token_retries INTEGER DEFAULT '0' NOT NULL, traceparent VARCHAR, 
	PRIMARY KEY (image_id, number), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "version" VALUES('01a2ded19d6874e2baec3cd13b8507a6',1,'processed','originals/01a2ded1-9d68-74e2-baec-3cd13b8507a6/01a2ded1-9d68-74e2-baec-3cd20c036d30.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'5d846ab6833d459a',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:09.031363','2027-01-04 03:50:09.070183','2027-01-04 03:50:09.448562',NULL,NULL,'df14bf1df5b1b943',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded19f45720fa75b26a19b244785',1,'processed','originals/01a2ded1-9f45-720f-a75b-26a19b244785/01a2ded1-9f45-720f-a75b-26a2f693d352.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'7fecef9f341b9083',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:09.496917','2027-01-04 03:50:09.514323','2027-01-04 03:50:09.555138',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded19fae708d85f94df607bc6b91',1,'processed','originals/01a2ded1-9fae-708d-85f9-4df607bc6b91/01a2ded1-9fae-708d-85f9-4df74db8c5f0.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'a0aa076acdbeda17',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:09.603473','2027-01-04 03:50:09.618078','2027-01-04 03:50:09.667356',NULL,NULL,'f346188afc15d609',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a01575238201bc6f38c53944',1,'failed','originals/01a2ded1-a015-7523-8201-bc6f38c53944/01a2ded1-a015-7523-8201-bc70dc76f2d6.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'7b918e6cf31d1947',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:09.698848','2027-01-04 03:50:09.712386',NULL,'2027-01-04 03:50:09.720897',NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a0f27004894c5394d08a6351',1,'superseded','originals/01a2ded1-a0f2-7004-894c-5394d08a6351/01a2ded1-a0f2-7004-894c-5395ddefe989.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'c2327b52b5dc6a0d',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:09.926601','2027-01-04 03:50:09.938583','2027-01-04 03:50:10.007624',NULL,'2027-01-04 03:50:10.155890','',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a0f27004894c5394d08a6351',2,'processed','originals/01a2ded1-a0f2-7004-894c-5394d08a6351/01a2ded1-a176-75ea-9193-c51c69678545.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'91a13decb8e81760',2,'2448ff2499125bf2',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:10.063850','2027-01-04 03:50:10.083563','2027-01-04 03:50:10.155403',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a1f976a692524fdeb8867e95',1,'processed','originals/01a2ded1-a1f9-76a6-9252-4fdeb8867e95/01a2ded1-a1f9-76a6-9252-4fdf0ee80035.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'a7b6743083e54473',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:10.191166','2027-01-04 03:50:10.204323','2027-01-04 03:50:10.267366',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a1f976a692524fdeb8867e95',2,'failed','originals/01a2ded1-a1f9-76a6-9252-4fdeb8867e95/01a2ded1-a26e-75b1-afdb-e63786fd63dc.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'bc6905b71133c7ad',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:10.308369','2027-01-04 03:50:10.333633',NULL,'2027-01-04 03:50:10.346266',NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a2cb773aa9d3bf74e26e9e6f',1,'processed','originals/01a2ded1-a2cb-773a-a9d3-bf74e26e9e6f/01a2ded1-a2cb-773a-a9d3-bf75feb76b50.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'ef142b17157c7296',2,'3528d047c0fd05fa',1,'2027-01-04 03:50:10.966992',1,NULL,0,0,0,'2027-01-04 03:50:10.401433','2027-01-04 03:50:10.424697','2027-01-04 03:50:10.490562',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a357710b9c52424fb3472cbc',1,'processed','originals/01a2ded1-a357-710b-9c52-424fb3472cbc/01a2ded1-a357-710b-9c52-425053944ccf.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'6daf76b1d2e814a3',0,NULL,1,NULL,0,0,0,'2027-01-04 03:50:10.539132','2027-01-04 03:50:10.564175','2027-01-04 03:50:10.657027',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a357710b9c52424fb3472cbc',2,'pending','originals/01a2ded1-a357-710b-9c52-424fb3472cbc/01a2ded1-a402-71e2-9397-326be865b671.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'3aa3b50db4895618',0,'2027-01-04 03:50:10.705817',0,NULL,0,0,0,'2027-01-04 03:50:10.705817',NULL,NULL,NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a44276658d8418b08e53b7e9',1,'pending','originals/01a2ded1-a442-7665-8d84-18b08e53b7e9/01a2ded1-a442-7665-8d84-18b1308260b3.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'6152bd2088acf889',2,'603a83fa7aac060b',0,'2027-01-04 03:50:10.771792',0,NULL,0,0,0,'2027-01-04 03:50:10.771792',NULL,NULL,NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2ded1a59271c2b2ebc8845757038f',1,'processing','originals/01a2ded1-a592-71c2-b2eb-c8845757038f/01a2ded1-a592-71c2-b2eb-c885cc1a91ae.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'6261495f9a93583a',0,'2027-01-04 03:50:31.173959',1,'2027-01-04 03:50:31.173959',0,0,0,'2027-01-04 03:50:11.114940','2027-01-04 03:50:11.134408',NULL,NULL,NULL,'',0,0,NULL);
CREATE INDEX ix_blob_due ON blob (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_blob_version ON blob (image_id, version);
CREATE INDEX ix_event_created_at ON event (created_at);
CREATE UNIQUE INDEX ix_event_position ON event (position);
CREATE INDEX ix_idempotency_key_expires_at ON idempotency_key (expires_at);
CREATE INDEX ix_idempotency_key_token ON idempotency_key (token_id) WHERE token_id IS NOT NULL;
CREATE INDEX ix_image_checksum ON image (owner, collection, sha256) WHERE owner IS NOT NULL;
CREATE INDEX ix_image_collection ON image (collection, id) WHERE deleted_at IS NULL;
CREATE INDEX ix_image_draft ON image (draft_scope) WHERE draft_scope IS NOT NULL;
CREATE INDEX ix_image_expiry ON image (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX ix_image_former_owner ON image (former_owner, id) WHERE former_owner IS NOT NULL;
CREATE INDEX ix_image_owner ON image (owner, collection, position) WHERE owner IS NOT NULL;
CREATE INDEX ix_image_present ON image (id) WHERE deleted_at IS NULL;
CREATE INDEX ix_image_source ON image (source_id, owner) WHERE source_id IS NOT NULL;
CREATE INDEX ix_delivery_due ON delivery (endpoint, due_at);
CREATE INDEX ix_version_due ON version (bulk, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_version_presets ON version (presets_digest, image_id, number) WHERE presets_digest IS NOT NULL;
CREATE INDEX ix_version_status ON version (status, image_id);
CREATE INDEX ix_image_privacy ON image (collection, private, id) WHERE deleted_at IS NULL;
CREATE INDEX ix_version_lacking ON version (image_id, number) WHERE status = 'processed' AND error_code IS NOT NULL;
CREATE INDEX ix_erasure_erased_at ON erasure (erased_at);
CREATE INDEX ix_event_unplaced ON event (serial) WHERE position IS NULL;
CREATE INDEX ix_event_withdrawn ON event (position) WHERE type = 'image.withdrawn';
CREATE INDEX ix_version_line ON version (dear, share, due_at) WHERE due_at IS NOT NULL AND NOT bulk;
CREATE INDEX ix_resumable_expires_at ON resumable (expires_at);
CREATE INDEX ix_resumable_token ON resumable (token_id) WHERE token_id IS NOT NULL;
CREATE INDEX ix_resumable_owner ON resumable (owner) WHERE owner IS NOT NULL;
CREATE INDEX ix_resumable_image ON resumable (image_id) WHERE image_id IS NOT NULL;
CREATE INDEX ix_resumable_key ON resumable (key_digest) WHERE key_digest IS NOT NULL;
COMMIT;
