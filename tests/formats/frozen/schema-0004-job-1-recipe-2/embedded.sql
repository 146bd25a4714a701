BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE alias (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, source_digest VARCHAR, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "alias" VALUES('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4','01a2def48cd67586b7694d546461ebc3',NULL);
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
INSERT INTO "blob" VALUES('originals/01a2def4-8b1b-72a0-81ea-2bf71ea79096/01a2def4-8b1b-72a0-81ea-2bf8e5d9d154.png','01a2def48b1b72a081ea2bf71ea79096',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8b1b-72a0-81ea-2bf71ea79096/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48b1b72a081ea2bf71ea79096',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8b1b-72a0-81ea-2bf71ea79096/v1/hero-46bfa3190d1223bc.webp','01a2def48b1b72a081ea2bf71ea79096',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8c54-74f2-9bbd-c9926d3b9d64/01a2def4-8c54-74f2-9bbd-c993b07ce018.png','01a2def48c5474f29bbdc9926d3b9d64',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2def4-8c54-74f2-9bbd-c9926d3b9d64/v1/hero-46bfa3190d1223bc.webp','01a2def48c5474f29bbdc9926d3b9d64',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8c7a-701d-a701-65f6f2cda017/01a2def4-8c7a-701d-a701-65f7f842a8e9.png','01a2def48c7a701da70165f6f2cda017',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8c7a-701d-a701-65f6f2cda017/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48c7a701da70165f6f2cda017',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8c7a-701d-a701-65f6f2cda017/v1/hero-46bfa3190d1223bc.webp','01a2def48c7a701da70165f6f2cda017',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8c98-70d0-a252-6969f69350a0/01a2def4-8c98-70d0-a252-696a928640e5.jpg','01a2def48c9870d0a2526969f69350a0',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8c98-70d0-a252-6969f69350a0/v1/thumb-5bbb2c32d4782624.webp','01a2def48c9870d0a2526969f69350a0',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8c98-70d0-a252-6969f69350a0/v1/hero-be5c1968dae8bc4a.webp','01a2def48c9870d0a2526969f69350a0',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8caf-7199-964d-55bc1cbdf41b/01a2def4-8caf-7199-964d-55bd581fb6ab.png','01a2def48caf7199964d55bc1cbdf41b',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2def4-8caf-7199-964d-55bc1cbdf41b/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48caf7199964d55bc1cbdf41b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2def4-8caf-7199-964d-55bc1cbdf41b/v1/hero-46bfa3190d1223bc.webp','01a2def48caf7199964d55bc1cbdf41b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2def4-8cd6-7586-b769-4d546461ebc3/01a2def4-8cd6-7586-b769-4d552165d244.png','01a2def48cd67586b7694d546461ebc3',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2def4-8cd6-7586-b769-4d546461ebc3/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48cd67586b7694d546461ebc3',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2def4-8cd6-7586-b769-4d546461ebc3/v1/hero-46bfa3190d1223bc.webp','01a2def48cd67586b7694d546461ebc3',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2def4-8ce6-755d-81a6-cdb9bb23877f/01a2def4-8ce6-755d-81a6-cdba34298c61.png','01a2def48ce6755d81a6cdb9bb23877f',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-11 04:28:18.594871');
INSERT INTO "blob" VALUES('images/01a2def4-8ce6-755d-81a6-cdb9bb23877f/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48ce6755d81a6cdb9bb23877f',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-11 04:28:18.594871');
INSERT INTO "blob" VALUES('images/01a2def4-8ce6-755d-81a6-cdb9bb23877f/v1/hero-46bfa3190d1223bc.webp','01a2def48ce6755d81a6cdb9bb23877f',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-11 04:28:18.594871');
INSERT INTO "blob" VALUES('originals/01a2def4-8ce6-755d-81a6-cdb9bb23877f/01a2def4-8d08-75e3-b22c-c132a747fecb.png','01a2def48ce6755d81a6cdb9bb23877f',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8ce6-755d-81a6-cdb9bb23877f/v2/thumb-a82164db0ed80baf.webp','01a2def48ce6755d81a6cdb9bb23877f',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8ce6-755d-81a6-cdb9bb23877f/v2/hero-42d3c39f3a148f29.webp','01a2def48ce6755d81a6cdb9bb23877f',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8d27-74a8-8fc1-c82444283ff0/01a2def4-8d27-74a8-8fc1-c825b91e8c81.png','01a2def48d2774a88fc1c82444283ff0',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d27-74a8-8fc1-c82444283ff0/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48d2774a88fc1c82444283ff0',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d27-74a8-8fc1-c82444283ff0/v1/hero-46bfa3190d1223bc.webp','01a2def48d2774a88fc1c82444283ff0',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8d27-74a8-8fc1-c82444283ff0/01a2def4-8d42-771d-9b89-5b70bd96a337.jpg','01a2def48d2774a88fc1c82444283ff0',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d27-74a8-8fc1-c82444283ff0/v2/thumb-5bbb2c32d4782624.webp','01a2def48d2774a88fc1c82444283ff0',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d27-74a8-8fc1-c82444283ff0/v2/hero-be5c1968dae8bc4a.webp','01a2def48d2774a88fc1c82444283ff0',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8d58-74b5-9632-5645a06af6b1/01a2def4-8d58-74b5-9632-56461c10a0ba.png','01a2def48d5874b596325645a06af6b1',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d58-74b5-9632-5645a06af6b1/v1/hero-46bfa3190d1223bc.webp','01a2def48d5874b596325645a06af6b1',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8d70-74a9-9d58-62efe03dd5fb/01a2def4-8d70-74a9-9d58-62f042aaf57f.png','01a2def48d7074a99d5862efe03dd5fb',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d70-74a9-9d58-62efe03dd5fb/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48d7074a99d5862efe03dd5fb',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d70-74a9-9d58-62efe03dd5fb/v1/hero-46bfa3190d1223bc.webp','01a2def48d7074a99d5862efe03dd5fb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8d70-74a9-9d58-62efe03dd5fb/01a2def4-8d8b-7312-a25f-5597b6600ee9.png','01a2def48d7074a99d5862efe03dd5fb',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d70-74a9-9d58-62efe03dd5fb/v2/thumb-a82164db0ed80baf.webp','01a2def48d7074a99d5862efe03dd5fb',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d70-74a9-9d58-62efe03dd5fb/v2/hero-42d3c39f3a148f29.webp','01a2def48d7074a99d5862efe03dd5fb',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8d98-725f-a8b0-a87f2929786a/01a2def4-8d98-725f-a8b0-a880ab0ae620.png','01a2def48d98725fa8b0a87f2929786a',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d98-725f-a8b0-a87f2929786a/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48d98725fa8b0a87f2929786a',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d98-725f-a8b0-a87f2929786a/v1/hero-46bfa3190d1223bc.webp','01a2def48d98725fa8b0a87f2929786a',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d98-725f-a8b0-a87f2929786a/v1/box-83fba9a931f1ef84.jpg','01a2def48d98725fa8b0a87f2929786a',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d98-725f-a8b0-a87f2929786a/v1/set.16.avif-340c59db81e57b11.avif','01a2def48d98725fa8b0a87f2929786a',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d98-725f-a8b0-a87f2929786a/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2def48d98725fa8b0a87f2929786a',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d98-725f-a8b0-a87f2929786a/v1/set.16.png-659d153ab9f7c469.png','01a2def48d98725fa8b0a87f2929786a',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d98-725f-a8b0-a87f2929786a/v1/set.32.png-112d39669a091205.png','01a2def48d98725fa8b0a87f2929786a',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8d98-725f-a8b0-a87f2929786a/v1/exact-6ba53a7f75b8ac14.webp','01a2def48d98725fa8b0a87f2929786a',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('uploads/f8597594-673c-482e-ba27-265b356a5811/0000000000000000-d61d35395a6847528897a0bbff575828','f8597594673c482eba27265b356a5811',NULL,'','','staging',0,'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473',NULL,NULL,NULL,'2027-01-05 04:28:18.727329');
INSERT INTO "blob" VALUES('images/01a2def4-8d58-74b5-9632-5645a06af6b1/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48d5874b596325645a06af6b1',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8de0-754e-b367-aebcbc6a1555/01a2def4-8de0-754e-b367-aebd24a7b6ed.png','01a2def48de0754eb367aebcbc6a1555',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8de0-754e-b367-aebcbc6a1555/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2def48de0754eb367aebcbc6a1555',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2def4-8de0-754e-b367-aebcbc6a1555/v1/hero-46bfa3190d1223bc.webp','01a2def48de0754eb367aebcbc6a1555',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2def4-8df3-7563-9dde-aac145bf39a8/01a2def4-8df3-7563-9dde-aac25617b522.png','01a2def48df375639ddeaac145bf39a8',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-04 04:43:18.803656');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1799036898760238');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"887f0bfbc143e8a3a7cdc77cda153687","claim":"b24bcbf534750505b8ae8cbbc4960c03","renewals":1,"location":"local"},"whereabouts":{"identity":"9970271","server":"","address":""},"renewed_at":"2027-01-04T04:28:18.772479Z"}');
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
INSERT INTO "event" VALUES(1,1799036898760226,'01a2def48c46754985adbfafdb66a879','image.processed','01a2def48b1b72a081ea2bf71ea79096',1,'2027-01-04 04:28:18.374082',NULL);
INSERT INTO "event" VALUES(2,1799036898760227,'01a2def48c6974768d07968753e00f77','image.processed','01a2def48c5474f29bbdc9926d3b9d64',1,'2027-01-04 04:28:18.409143',NULL);
INSERT INTO "event" VALUES(3,1799036898760228,'01a2def48c9176289a343a44ab46562c','image.processed','01a2def48c7a701da70165f6f2cda017',1,'2027-01-04 04:28:18.449725',NULL);
INSERT INTO "event" VALUES(4,1799036898760229,'01a2def48ca8707f8149bd24b0b66b7a','image.failed','01a2def48c9870d0a2526969f69350a0',1,'2027-01-04 04:28:18.469685',NULL);
INSERT INTO "event" VALUES(5,1799036898760230,'01a2def48cc5743d8adabd0ab7f0b590','image.processed','01a2def48caf7199964d55bc1cbdf41b',1,'2027-01-04 04:28:18.501324',NULL);
INSERT INTO "event" VALUES(6,1799036898760231,'01a2def48cce773fad9d01953dd9e7a8','image.deleted','01a2def48caf7199964d55bc1cbdf41b',1,'2027-01-04 04:28:18.508176',NULL);
INSERT INTO "event" VALUES(7,1799036898760232,'01a2def48ce07473b30bfd1474eea565','image.deleted','01a2def48cd67586b7694d546461ebc3',1,'2027-01-04 04:28:18.527039',NULL);
INSERT INTO "event" VALUES(8,1799036898760233,'01a2def48cfa767eb8e08a6c7d2c5265','image.processed','01a2def48ce6755d81a6cdb9bb23877f',1,'2027-01-04 04:28:18.554958',NULL);
INSERT INTO "event" VALUES(9,1799036898760234,'01a2def48d237434ad411b34576e0106','image.processed','01a2def48ce6755d81a6cdb9bb23877f',2,'2027-01-04 04:28:18.594167',NULL);
INSERT INTO "event" VALUES(10,1799036898760235,'01a2def48d3b74618f3eca8d54f0bd18','image.processed','01a2def48d2774a88fc1c82444283ff0',1,'2027-01-04 04:28:18.619527',NULL);
INSERT INTO "event" VALUES(11,1799036898760236,'01a2def48d5371148bfc1739f38b084b','image.failed','01a2def48d2774a88fc1c82444283ff0',2,'2027-01-04 04:28:18.642188',NULL);
INSERT INTO "event" VALUES(12,1799036898760237,'01a2def48d6a773b8d8292406228d2ca','image.processed','01a2def48d5874b596325645a06af6b1',1,'2027-01-04 04:28:18.666167',NULL);
INSERT INTO "event" VALUES(13,1799036898760238,'01a2def48d8473e9ab1fb11f98afd724','image.processed','01a2def48d7074a99d5862efe03dd5fb',1,'2027-01-04 04:28:18.692016',NULL);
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2def48b1b72a081ea2bf71ea79096',1,1,NULL,'2027-01-05 04:28:18.089913');
INSERT INTO "idempotency_key" VALUES('4b4a85133902b6cfead65723378632fafc654c3adab087155a0abed48df1ecc6','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2def48c5474f29bbdc9926d3b9d64',1,1,NULL,'2027-01-05 04:28:18.395180');
INSERT INTO "idempotency_key" VALUES('4b0c3cc12c589e977fc3db77e94f6e8939de6cb00eb3dbfd78b354094bddb840','7c3c47bab8d215f6a88c79d8fc83ede6747cf7c40109737a690a15d7ea933e9b','01a2def48c7a701da70165f6f2cda017',1,1,'RrzYnTS--kDzfxYBpTfmiA','2027-01-05 04:28:18.433172');
INSERT INTO "idempotency_key" VALUES('55df4516a1c64b5c092ad60172497fbc69ddad1a192d2d0138ab5ad7bd0003f7','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2def48c9870d0a2526969f69350a0',1,1,NULL,'2027-01-05 04:28:18.461558');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2def48caf7199964d55bc1cbdf41b',1,1,NULL,'2027-01-05 04:28:18.484644');
INSERT INTO "idempotency_key" VALUES('9c2ede9d54fbc0fa6280dbae111a71eb4cdc1232719c798bb59ac5795ef3912d','e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc','01a2def48cd67586b7694d546461ebc3',1,1,NULL,'2027-01-05 04:28:18.523327');
INSERT INTO "idempotency_key" VALUES('c37f20f5aafaa9ca4d0fb3cd7bf814cf595695c1809270cabc42250208f27d9d','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2def48ce6755d81a6cdb9bb23877f',1,1,NULL,'2027-01-05 04:28:18.539216');
INSERT INTO "idempotency_key" VALUES('cbf79c1c7baa4829216fbb614e1bb196898d289561804f6f18d0c747e9e06f2e','38829807f7d1bae17922a3df464ba3580662357dc5d2869c0f406a66395200e9','01a2def48ce6755d81a6cdb9bb23877f',2,1,NULL,'2027-01-05 04:28:18.579249');
INSERT INTO "idempotency_key" VALUES('bcde825047f761abe3c26b48c14f2c768367c7fe03b7c2c074c0948853c8de01','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2def48d2774a88fc1c82444283ff0',1,1,NULL,'2027-01-05 04:28:18.604573');
INSERT INTO "idempotency_key" VALUES('26646f466feaa498e9fc6244c360e4271f6f2434057a1f6460301464b1f1cbce','786aaa54234e6a41cecba5eb0f2a9fedeeb7c2d0376ba64b1ebde103d4b22dab','01a2def48d2774a88fc1c82444283ff0',2,1,NULL,'2027-01-05 04:28:18.635532');
INSERT INTO "idempotency_key" VALUES('7e255c2b298cf89e2cea293787db9d03375bf4d599e0d8009bac933a64cbf066','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2def48d5874b596325645a06af6b1',1,1,NULL,'2027-01-05 04:28:18.653733');
INSERT INTO "idempotency_key" VALUES('05574f8eaf71dd48a1213e3f574437cf3a71abf734ad02fd0ffa534d1262978b','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2def48d7074a99d5862efe03dd5fb',1,1,NULL,'2027-01-05 04:28:18.677125');
INSERT INTO "idempotency_key" VALUES('c3fc545034878fc1317f141fd292d90ab6daa47dcd60e6e3109518c52ae165a6','de7b6b699287d3e2e439a99e76563429f2790bcc077fcedc22ea402676fdfc7a','01a2def48d7074a99d5862efe03dd5fb',2,1,NULL,'2027-01-05 04:28:18.707744');
INSERT INTO "idempotency_key" VALUES('c9c97fc59e75de258ef1220dfe7b7372df3bb6591f5caabb19ef879a96d52df5','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2def48d98725fa8b0a87f2929786a',1,1,NULL,'2027-01-05 04:28:18.718925');
INSERT INTO "idempotency_key" VALUES('3c6617f224dfd3a9a0557453e469ae324e2d419cb6efbad09f2c4a5450c3f720','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2def48de0754eb367aebcbc6a1555',1,1,NULL,'2027-01-05 04:28:18.789902');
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
INSERT INTO "image" VALUES('01a2def48b1b72a081ea2bf71ea79096','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:28:18.083895',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2def48c5474f29bbdc9926d3b9d64',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:28:18.392193',NULL,NULL,NULL,1);
INSERT INTO "image" VALUES('01a2def48c7a701da70165f6f2cda017',NULL,'XicEZJ3rVk4sfeYKnrKUDA','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:28:18.431274','2027-01-05 04:28:18.431281',NULL,NULL,0);
INSERT INTO "image" VALUES('01a2def48c9870d0a2526969f69350a0',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 04:28:18.459750',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2def48caf7199964d55bc1cbdf41b',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 04:28:18.482945',NULL,'2027-01-04 04:28:18.508176',NULL,0);
INSERT INTO "image" VALUES('01a2def48cd67586b7694d546461ebc3',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 04:28:18.521620',NULL,'2027-01-04 04:28:18.527039',NULL,0);
INSERT INTO "image" VALUES('01a2def48ce6755d81a6cdb9bb23877f',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 04:28:18.537183',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2def48d2774a88fc1c82444283ff0',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 04:28:18.602940',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2def48d5874b596325645a06af6b1',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:28:18.652149',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2def48d7074a99d5862efe03dd5fb',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 04:28:18.675422',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2def48d98725fa8b0a87f2929786a',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:28:18.716532',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2def48de0754eb367aebcbc6a1555',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:28:18.788133',NULL,NULL,NULL,0);
CREATE TABLE resumable (
	id CHAR(32) NOT NULL, 
	owner VARCHAR, 
	draft_scope VARCHAR, 
	collection VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	fingerprint VARCHAR NOT NULL, 
	known_erasure DATETIME, 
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
INSERT INTO "resumable" VALUES('f8597594673c482eba27265b356a5811','b',NULL,'default','5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1','e09f7a75ba014203be802360904ccfcf95ed038bd19d32622889ece9c9d549fe',NULL,NULL,'owner Yg==,position Mw==,metadata eyLDqSI6IDF9',139,60,1,NULL,0,NULL,NULL,'2027-01-05 04:28:18.727329');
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
INSERT INTO "version" VALUES('01a2def48b1b72a081ea2bf71ea79096',1,'processed','originals/01a2def4-8b1b-72a0-81ea-2bf71ea79096/01a2def4-8b1b-72a0-81ea-2bf8e5d9d154.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'41616ead133f9902',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.081227','2027-01-04 04:28:18.098475','2027-01-04 04:28:18.372574',NULL,NULL,'df14bf1df5b1b943',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48c5474f29bbdc9926d3b9d64',1,'processed','originals/01a2def4-8c54-74f2-9bbd-c9926d3b9d64/01a2def4-8c54-74f2-9bbd-c993b07ce018.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'29324d2eb9af16de',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.391112','2027-01-04 04:28:18.398985','2027-01-04 04:28:18.408772',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48c7a701da70165f6f2cda017',1,'processed','originals/01a2def4-8c7a-701d-a701-65f6f2cda017/01a2def4-8c7a-701d-a701-65f7f842a8e9.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'5a91e34ccfa0c3f1',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.429926','2027-01-04 04:28:18.436854','2027-01-04 04:28:18.449346',NULL,NULL,'07d572b3992d193b',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48c9870d0a2526969f69350a0',1,'failed','originals/01a2def4-8c98-70d0-a252-6969f69350a0/01a2def4-8c98-70d0-a252-696a928640e5.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'9ecf10e79a0c48cc',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.459408','2027-01-04 04:28:18.465102',NULL,'2027-01-04 04:28:18.469685',NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48ce6755d81a6cdb9bb23877f',1,'superseded','originals/01a2def4-8ce6-755d-81a6-cdb9bb23877f/01a2def4-8ce6-755d-81a6-cdba34298c61.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'8fd10a1fe1b7ce2a',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.536886','2027-01-04 04:28:18.542448','2027-01-04 04:28:18.554553',NULL,'2027-01-04 04:28:18.594167','',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48ce6755d81a6cdb9bb23877f',2,'processed','originals/01a2def4-8ce6-755d-81a6-cdb9bb23877f/01a2def4-8d08-75e3-b22c-c132a747fecb.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'91a13decb8e81760',2,'3554bc9744ff0288',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.572164','2027-01-04 04:28:18.581918','2027-01-04 04:28:18.593784',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48d2774a88fc1c82444283ff0',1,'processed','originals/01a2def4-8d27-74a8-8fc1-c82444283ff0/01a2def4-8d27-74a8-8fc1-c825b91e8c81.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'626f0ead37a728b7',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.602620','2027-01-04 04:28:18.607753','2027-01-04 04:28:18.619151',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48d2774a88fc1c82444283ff0',2,'failed','originals/01a2def4-8d27-74a8-8fc1-c82444283ff0/01a2def4-8d42-771d-9b89-5b70bd96a337.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'ee6d990f4f83fca7',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.630379','2027-01-04 04:28:18.637939',NULL,'2027-01-04 04:28:18.642188',NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48d5874b596325645a06af6b1',1,'processed','originals/01a2def4-8d58-74b5-9632-5645a06af6b1/01a2def4-8d58-74b5-9632-56461c10a0ba.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'ef142b17157c7296',2,'51c40212080141d9',1,'2027-01-04 04:28:18.756713',1,NULL,0,0,0,'2027-01-04 04:28:18.651125','2027-01-04 04:28:18.656906','2027-01-04 04:28:18.665791',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48d7074a99d5862efe03dd5fb',1,'processed','originals/01a2def4-8d70-74a9-9d58-62efe03dd5fb/01a2def4-8d70-74a9-9d58-62f042aaf57f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'460a45aa999b4838',0,NULL,1,NULL,0,0,0,'2027-01-04 04:28:18.675122','2027-01-04 04:28:18.680241','2027-01-04 04:28:18.691667',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48d7074a99d5862efe03dd5fb',2,'pending','originals/01a2def4-8d70-74a9-9d58-62efe03dd5fb/01a2def4-8d8b-7312-a25f-5597b6600ee9.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'5c58907e8c235a15',0,'2027-01-04 04:28:18.702931',0,NULL,0,0,0,'2027-01-04 04:28:18.702931',NULL,NULL,NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48d98725fa8b0a87f2929786a',1,'pending','originals/01a2def4-8d98-725f-a8b0-a87f2929786a/01a2def4-8d98-725f-a8b0-a880ab0ae620.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'6152bd2088acf889',2,'44f9dd397f3a4035',0,'2027-01-04 04:28:18.715522',0,NULL,0,0,0,'2027-01-04 04:28:18.715522',NULL,NULL,NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2def48de0754eb367aebcbc6a1555',1,'processing','originals/01a2def4-8de0-754e-b367-aebcbc6a1555/01a2def4-8de0-754e-b367-aebd24a7b6ed.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'bda45bf1789bbd90',0,'2027-01-04 04:28:38.798950',1,'2027-01-04 04:28:38.798950',0,0,0,'2027-01-04 04:28:18.787822','2027-01-04 04:28:18.792535',NULL,NULL,NULL,'',0,0,NULL);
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
CREATE INDEX ix_alias_source ON alias (source_digest) WHERE source_digest IS NOT NULL;
CREATE INDEX ix_resumable_expires_at ON resumable (expires_at);
CREATE INDEX ix_resumable_token ON resumable (token_id) WHERE token_id IS NOT NULL;
CREATE INDEX ix_resumable_owner ON resumable (owner) WHERE owner IS NOT NULL;
CREATE INDEX ix_resumable_image ON resumable (image_id) WHERE image_id IS NOT NULL;
CREATE INDEX ix_resumable_key ON resumable (key_digest) WHERE key_digest IS NOT NULL;
COMMIT;
