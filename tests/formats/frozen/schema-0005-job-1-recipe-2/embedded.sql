BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE alias (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, source_digest VARCHAR, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "alias" VALUES('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4','01a2e0191d1b74e29d5a074e020f631b',NULL);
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
INSERT INTO "blob" VALUES('originals/01a2e019-188f-745b-bb59-ef19ec5db289/01a2e019-188f-745b-bb59-ef1a9e603e7c.png','01a2e019188f745bbb59ef19ec5db289',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-188f-745b-bb59-ef19ec5db289/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e019188f745bbb59ef19ec5db289',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-188f-745b-bb59-ef19ec5db289/v1/hero-46bfa3190d1223bc.webp','01a2e019188f745bbb59ef19ec5db289',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-1b0a-775f-b81c-697440818e2d/01a2e019-1b0b-76db-b499-7a8e2fe2e85f.png','01a2e0191b0a775fb81c697440818e2d',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e019-1b0a-775f-b81c-697440818e2d/v1/hero-46bfa3190d1223bc.webp','01a2e0191b0a775fb81c697440818e2d',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-1bb4-73c1-8e97-af374e5f8bae/01a2e019-1bb4-73c1-8e97-af38b244e0ea.png','01a2e0191bb473c18e97af374e5f8bae',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1bb4-73c1-8e97-af374e5f8bae/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e0191bb473c18e97af374e5f8bae',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1bb4-73c1-8e97-af374e5f8bae/v1/hero-46bfa3190d1223bc.webp','01a2e0191bb473c18e97af374e5f8bae',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-1c42-720b-aef0-466be5173553/01a2e019-1c42-720b-aef0-466c260aea89.jpg','01a2e0191c42720baef0466be5173553',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1c42-720b-aef0-466be5173553/v1/thumb-5bbb2c32d4782624.webp','01a2e0191c42720baef0466be5173553',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1c42-720b-aef0-466be5173553/v1/hero-be5c1968dae8bc4a.webp','01a2e0191c42720baef0466be5173553',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-1c95-7710-a600-8894431543e7/01a2e019-1c95-7710-a600-8895d995aa4e.png','01a2e0191c957710a6008894431543e7',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e019-1c95-7710-a600-8894431543e7/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e0191c957710a6008894431543e7',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e019-1c95-7710-a600-8894431543e7/v1/hero-46bfa3190d1223bc.webp','01a2e0191c957710a6008894431543e7',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2e019-1d1b-74e2-9d5a-074e020f631b/01a2e019-1d1b-74e2-9d5a-074f7b5e5ff9.png','01a2e0191d1b74e29d5a074e020f631b',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e019-1d1b-74e2-9d5a-074e020f631b/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e0191d1b74e29d5a074e020f631b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e019-1d1b-74e2-9d5a-074e020f631b/v1/hero-46bfa3190d1223bc.webp','01a2e0191d1b74e29d5a074e020f631b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2e019-1d63-72fa-8a74-77b764db030d/01a2e019-1d63-72fa-8a74-77b8cd68f320.png','01a2e0191d6372fa8a7477b764db030d',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-11 09:47:52.393799');
INSERT INTO "blob" VALUES('images/01a2e019-1d63-72fa-8a74-77b764db030d/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e0191d6372fa8a7477b764db030d',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-11 09:47:52.393799');
INSERT INTO "blob" VALUES('images/01a2e019-1d63-72fa-8a74-77b764db030d/v1/hero-46bfa3190d1223bc.webp','01a2e0191d6372fa8a7477b764db030d',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-11 09:47:52.393799');
INSERT INTO "blob" VALUES('originals/01a2e019-1d63-72fa-8a74-77b764db030d/01a2e019-1dfb-702a-8f9f-9cef368c2842.png','01a2e0191d6372fa8a7477b764db030d',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1d63-72fa-8a74-77b764db030d/v2/thumb-a82164db0ed80baf.webp','01a2e0191d6372fa8a7477b764db030d',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1d63-72fa-8a74-77b764db030d/v2/hero-42d3c39f3a148f29.webp','01a2e0191d6372fa8a7477b764db030d',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-1eed-73d7-9a6a-348e400b42fc/01a2e019-1eee-70c1-b861-f81a9c56cfe7.png','01a2e0191eed73d79a6a348e400b42fc',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1eed-73d7-9a6a-348e400b42fc/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e0191eed73d79a6a348e400b42fc',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1eed-73d7-9a6a-348e400b42fc/v1/hero-46bfa3190d1223bc.webp','01a2e0191eed73d79a6a348e400b42fc',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-1eed-73d7-9a6a-348e400b42fc/01a2e019-1f9a-7498-a9cc-af2a3894639c.jpg','01a2e0191eed73d79a6a348e400b42fc',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1eed-73d7-9a6a-348e400b42fc/v2/thumb-5bbb2c32d4782624.webp','01a2e0191eed73d79a6a348e400b42fc',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-1eed-73d7-9a6a-348e400b42fc/v2/hero-be5c1968dae8bc4a.webp','01a2e0191eed73d79a6a348e400b42fc',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-2010-739f-b2cb-a45f074ff2b9/01a2e019-2010-739f-b2cb-a460ee9546a3.png','01a2e0192010739fb2cba45f074ff2b9',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-2010-739f-b2cb-a45f074ff2b9/v1/hero-46bfa3190d1223bc.webp','01a2e0192010739fb2cba45f074ff2b9',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-20bd-7747-8b6f-1b126a44efef/01a2e019-20bd-7747-8b6f-1b13f20437ae.png','01a2e01920bd77478b6f1b126a44efef',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-20bd-7747-8b6f-1b126a44efef/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e01920bd77478b6f1b126a44efef',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-20bd-7747-8b6f-1b126a44efef/v1/hero-46bfa3190d1223bc.webp','01a2e01920bd77478b6f1b126a44efef',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-20bd-7747-8b6f-1b126a44efef/01a2e019-2199-75d7-b5de-7ba5e271204b.png','01a2e01920bd77478b6f1b126a44efef',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-20bd-7747-8b6f-1b126a44efef/v2/thumb-a82164db0ed80baf.webp','01a2e01920bd77478b6f1b126a44efef',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-20bd-7747-8b6f-1b126a44efef/v2/hero-42d3c39f3a148f29.webp','01a2e01920bd77478b6f1b126a44efef',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-21f7-7722-b4a2-1488e9945ce3/01a2e019-21f7-7722-b4a2-1489bb19780a.png','01a2e01921f77722b4a21488e9945ce3',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-21f7-7722-b4a2-1488e9945ce3/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e01921f77722b4a21488e9945ce3',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-21f7-7722-b4a2-1488e9945ce3/v1/hero-46bfa3190d1223bc.webp','01a2e01921f77722b4a21488e9945ce3',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-21f7-7722-b4a2-1488e9945ce3/v1/box-83fba9a931f1ef84.jpg','01a2e01921f77722b4a21488e9945ce3',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-21f7-7722-b4a2-1488e9945ce3/v1/set.16.avif-340c59db81e57b11.avif','01a2e01921f77722b4a21488e9945ce3',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-21f7-7722-b4a2-1488e9945ce3/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2e01921f77722b4a21488e9945ce3',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-21f7-7722-b4a2-1488e9945ce3/v1/set.16.png-659d153ab9f7c469.png','01a2e01921f77722b4a21488e9945ce3',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-21f7-7722-b4a2-1488e9945ce3/v1/set.32.png-112d39669a091205.png','01a2e01921f77722b4a21488e9945ce3',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-21f7-7722-b4a2-1488e9945ce3/v1/exact-6ba53a7f75b8ac14.webp','01a2e01921f77722b4a21488e9945ce3',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-225a-74ca-853b-db81ad6843fd/01a2e019-225a-74ca-853b-db82e7e60a5a.png','01a2e019225a74ca853bdb81ad6843fd',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e019-225a-74ca-853b-db81ad6843fd/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e019225a74ca853bdb81ad6843fd',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('private/01a2e019-225a-74ca-853b-db81ad6843fd/v1/hero-46bfa3190d1223bc.webp','01a2e019225a74ca853bdb81ad6843fd',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('private/01a2e019-225a-74ca-853b-db81ad6843fd/v1/whole.preview-f6dbd210b240b41d.webp','01a2e019225a74ca853bdb81ad6843fd',1,'whole.preview','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":1280,"lossless":false,"quality":80,"recipe":2,"still":false,"width":1280}','stored',0,'8b10274c9c83a6680110d4cab9dbdfd95838068f5ff8925d2624849fca68f129',96,64,48,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-2343-7411-92df-66df4ebe82ea/01a2e019-2343-7411-92df-66e0a3f3399b.png','01a2e0192343741192df66df4ebe82ea',1,'','','stored',0,'8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d',141,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-2343-7411-92df-66df4ebe82ea/v1/thumb-9d735761c3b044ae.webp','01a2e0192343741192df66df4ebe82ea',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'6381d26de06837f05ed3d80eba3bb1d733e8fff32e9ff21fd110ba5b803e0414',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-2343-7411-92df-66df4ebe82ea/v1/hero-cf1e3f3df6fa8212.webp','01a2e0192343741192df66df4ebe82ea',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'0244c156ca36b6ad34d43d7ecb8485eb63c0608c7aa1822c1b8dc458b91ca641',44,48,36,NULL);
INSERT INTO "blob" VALUES('private/01a2e019-2343-7411-92df-66df4ebe82ea/v1/hero-cf1e3f3df6fa8212.webp','01a2e0192343741192df66df4ebe82ea',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e019-2343-7411-92df-66df4ebe82ea/v1/thumb-9d735761c3b044ae.webp','01a2e0192343741192df66df4ebe82ea',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('uploads/dc74b82e-9ce8-48ae-9354-c2c7b8e64e06/0000000000000000-bf1f774857fa449999e326f24656bd84','dc74b82e9ce848ae9354c2c7b8e64e06',NULL,'','','staging',0,'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473',NULL,NULL,NULL,'2027-01-05 09:47:53.798188');
INSERT INTO "blob" VALUES('images/01a2e019-2010-739f-b2cb-a45f074ff2b9/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e0192010739fb2cba45f074ff2b9',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-2608-71e7-b84a-149ee519991a/01a2e019-2608-71e7-b84a-149f5f8bea4d.png','01a2e019260871e7b84a149ee519991a',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-2608-71e7-b84a-149ee519991a/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2e019260871e7b84a149ee519991a',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e019-2608-71e7-b84a-149ee519991a/v1/hero-46bfa3190d1223bc.webp','01a2e019260871e7b84a149ee519991a',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e019-26e2-720a-a705-585c2523fc04/01a2e019-26e2-720a-a705-585d8270f977.png','01a2e01926e2720aa705585c2523fc04',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-04 10:02:54.466915');
CREATE TABLE blocked_bytes (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	PRIMARY KEY (digest, image_id)
);
INSERT INTO "blocked_bytes" VALUES('1a862b2268250c9451b8d9da0a2ac3bde089ebc7f5430b59a43e7c58c3f7fd89','01a2e0192343741192df66df4ebe82ea');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1799056074045353');
INSERT INTO "bookmark" VALUES('withdrawn','1799056074045353');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"bb8a7469ed56abac8f345be9c6565b53","claim":"e0e438cd391202dc84d7965f876052b5","renewals":1,"location":"local"},"whereabouts":{"identity":"10068922","server":"","address":""},"renewed_at":"2027-01-04T09:47:54.134284Z"}');
CREATE TABLE caption (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	grams INTEGER, 
	PRIMARY KEY (image_id), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "caption" VALUES('01a2e019188f745bbb59ef19ec5db289',1,'
processed',NULL);
INSERT INTO "caption" VALUES('01a2e0191b0a775fb81c697440818e2d',1,'
private',NULL);
INSERT INTO "caption" VALUES('01a2e0191bb473c18e97af374e5f8bae',1,'
draft',NULL);
INSERT INTO "caption" VALUES('01a2e0191c42720baef0466be5173553',1,'
failed',NULL);
INSERT INTO "caption" VALUES('01a2e0191d6372fa8a7477b764db030d',2,'
replaced',NULL);
INSERT INTO "caption" VALUES('01a2e0191eed73d79a6a348e400b42fc',2,'
replacement failed',NULL);
INSERT INTO "caption" VALUES('01a2e0192010739fb2cba45f074ff2b9',1,'
backfill due',NULL);
INSERT INTO "caption" VALUES('01a2e01920bd77478b6f1b126a44efef',2,'
replacement pending',NULL);
INSERT INTO "caption" VALUES('01a2e01921f77722b4a21488e9945ce3',1,'
pending',NULL);
INSERT INTO "caption" VALUES('01a2e019225a74ca853bdb81ad6843fd',1,'
held',NULL);
INSERT INTO "caption" VALUES('01a2e0192343741192df66df4ebe82ea',1,'
blocked',NULL);
INSERT INTO "caption" VALUES('01a2e019260871e7b84a149ee519991a',1,'
processing',NULL);
CREATE TABLE collection (
	name VARCHAR NOT NULL, 
	visibility VARCHAR NOT NULL, holds BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "collection" VALUES('default','public',0);
INSERT INTO "collection" VALUES('papers','private',0);
INSERT INTO "collection" VALUES('resized','public',0);
INSERT INTO "collection" VALUES('every','public',0);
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
	created_at DATETIME NOT NULL, traceparent VARCHAR, actor VARCHAR, 
	PRIMARY KEY (serial)
);
INSERT INTO "event" VALUES(1,1799056074045337,'01a2e0191add76eaa713480bb33a5615','image.processed','01a2e019188f745bbb59ef19ec5db289',1,'2027-01-04 09:47:51.389116',NULL,NULL);
INSERT INTO "event" VALUES(2,1799056074045338,'01a2e0191b87767dace656c99b06b41b','image.processed','01a2e0191b0a775fb81c697440818e2d',1,'2027-01-04 09:47:51.559636',NULL,NULL);
INSERT INTO "event" VALUES(3,1799056074045339,'01a2e0191c2b71afae1b0161755fef1e','image.processed','01a2e0191bb473c18e97af374e5f8bae',1,'2027-01-04 09:47:51.723908',NULL,NULL);
INSERT INTO "event" VALUES(4,1799056074045340,'01a2e0191c7c75c5bdda8f96006585af','image.failed','01a2e0191c42720baef0466be5173553',1,'2027-01-04 09:47:51.794770',NULL,NULL);
INSERT INTO "event" VALUES(5,1799056074045341,'01a2e0191ced748d8713169b221d5108','image.processed','01a2e0191c957710a6008894431543e7',1,'2027-01-04 09:47:51.917226',NULL,NULL);
INSERT INTO "event" VALUES(6,1799056074045342,'01a2e0191d057422bf8eb45f14063e18','image.deleted','01a2e0191c957710a6008894431543e7',1,'2027-01-04 09:47:51.935975',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(7,1799056074045343,'01a2e0191d4371f7b5e5cbfc51a85c68','image.deleted','01a2e0191d1b74e29d5a074e020f631b',1,'2027-01-04 09:47:51.996813',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(8,1799056074045344,'01a2e0191dc176be9ee129e7f5622257','image.processed','01a2e0191d6372fa8a7477b764db030d',1,'2027-01-04 09:47:52.129289',NULL,NULL);
INSERT INTO "event" VALUES(9,1799056074045345,'01a2e0191eca705daafee5127708eb5a','image.processed','01a2e0191d6372fa8a7477b764db030d',2,'2027-01-04 09:47:52.377603',NULL,NULL);
INSERT INTO "event" VALUES(10,1799056074045346,'01a2e0191f7175a097e892370aa6d584','image.processed','01a2e0191eed73d79a6a348e400b42fc',1,'2027-01-04 09:47:52.561052',NULL,NULL);
INSERT INTO "event" VALUES(11,1799056074045347,'01a2e0191ff877839b6cbd50f2111857','image.failed','01a2e0191eed73d79a6a348e400b42fc',2,'2027-01-04 09:47:52.690149',NULL,NULL);
INSERT INTO "event" VALUES(12,1799056074045348,'01a2e01920997702a197fbb779c2845d','image.processed','01a2e0192010739fb2cba45f074ff2b9',1,'2027-01-04 09:47:52.856991',NULL,NULL);
INSERT INTO "event" VALUES(13,1799056074045349,'01a2e0192164701f8adca65e3acc9122','image.processed','01a2e01920bd77478b6f1b126a44efef',1,'2027-01-04 09:47:53.060904',NULL,NULL);
INSERT INTO "event" VALUES(14,1799056074045350,'01a2e01923287387845f03482e82a5ae','image.held','01a2e019225a74ca853bdb81ad6843fd',1,'2027-01-04 09:47:53.512267',NULL,NULL);
INSERT INTO "event" VALUES(15,1799056074045351,'01a2e01923c57331b9f2a516adb2eeac','image.processed','01a2e0192343741192df66df4ebe82ea',1,'2027-01-04 09:47:53.669590',NULL,NULL);
INSERT INTO "event" VALUES(16,1799056074045352,'01a2e01923f57574a9d1a25a3b173b8f','image.blocked','01a2e0192343741192df66df4ebe82ea',1,'2027-01-04 09:47:53.709521',NULL,'reviewer');
INSERT INTO "event" VALUES(17,1799056074045353,'01a2e01923f57574a9d1a25bc1635337','image.withdrawn','01a2e0192343741192df66df4ebe82ea',1,'2027-01-04 09:47:53.709521',NULL,'reviewer');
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2e019188f745bbb59ef19ec5db289',1,1,NULL,'2027-01-05 09:47:50.843067');
INSERT INTO "idempotency_key" VALUES('75f265bb4bbee272a6d7631faf493e735828f468fab91f689a95461447fb1a68','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2e0191b0a775fb81c697440818e2d',1,1,NULL,'2027-01-05 09:47:51.480217');
INSERT INTO "idempotency_key" VALUES('b58d73a7948edaea8adb239612bba579e19ff2e7c97f6fc0d5bc39351316cc6f','e9051814b3ab9ee99428446811a195427dad55be79c511cad5e61379595c5c78','01a2e0191bb473c18e97af374e5f8bae',1,1,'xS9egiOVbYe8zD5DNtpBDA','2027-01-05 09:47:51.636353');
INSERT INTO "idempotency_key" VALUES('8631303ca792d2f7b4f79bc0ede646f9578af8aae7d3d7509b3abb3ac050cf9e','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2e0191c42720baef0466be5173553',1,1,NULL,'2027-01-05 09:47:51.766739');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2e0191c957710a6008894431543e7',1,1,NULL,'2027-01-05 09:47:51.850255');
INSERT INTO "idempotency_key" VALUES('40d1939ad28dc885c5d172e0ef8da3eee471e067ed7f0d357d609724997b0961','e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc','01a2e0191d1b74e29d5a074e020f631b',1,1,NULL,'2027-01-05 09:47:51.980547');
INSERT INTO "idempotency_key" VALUES('4f208eeff96249e24ee6eacb45c3383858d044cfab3687b620afed6761af184c','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2e0191d6372fa8a7477b764db030d',1,1,NULL,'2027-01-05 09:47:52.067221');
INSERT INTO "idempotency_key" VALUES('28097b789464dda1483787fd3de5b36a588cf4d0298725bbaf5aa03d95603750','438f49cd2fc37bebc83a91e22311367188658b6dedacfa95510f5a1f2d3d574d','01a2e0191d6372fa8a7477b764db030d',2,1,NULL,'2027-01-05 09:47:52.277678');
INSERT INTO "idempotency_key" VALUES('440f52dc6c5b3674a4daea7392219535d6fe6373ffca94b54a8427bb80fbefd3','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2e0191eed73d79a6a348e400b42fc',1,1,NULL,'2027-01-05 09:47:52.454089');
INSERT INTO "idempotency_key" VALUES('f17225414775054ce2d613c9a4f57008b3eb6f5193bc2bca1f72ba33b5db93d5','a20e48f6f596be9301159b8d2444623d6a654e59465bce88e8061bd32e1c2ec9','01a2e0191eed73d79a6a348e400b42fc',2,1,NULL,'2027-01-05 09:47:52.657666');
INSERT INTO "idempotency_key" VALUES('4daf2606e2893970a1896b1b9cb58db71971acee6e64bce191698eea7d722671','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2e0192010739fb2cba45f074ff2b9',1,1,NULL,'2027-01-05 09:47:52.767163');
INSERT INTO "idempotency_key" VALUES('f2648bc8340cb43c79bfed0d6dd7f68f4366c9f7d91a1b03ccdb99722c26d041','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2e01920bd77478b6f1b126a44efef',1,1,NULL,'2027-01-05 09:47:52.942244');
INSERT INTO "idempotency_key" VALUES('aa51ddb54db8545ca2928d1f83b9fd01d39c8df87e03168a025888dfd90625f4','fec8d274d5980dfcdee0162f2d5355c51193029187b1ce6fe02e7e77086c7bc3','01a2e01920bd77478b6f1b126a44efef',2,1,NULL,'2027-01-05 09:47:53.174930');
INSERT INTO "idempotency_key" VALUES('e45bcd0de3847a8e78d5fdf138ee0190b1bfdd93d9b53cc83475602bfbb88d15','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2e01921f77722b4a21488e9945ce3',1,1,NULL,'2027-01-05 09:47:53.258009');
INSERT INTO "idempotency_key" VALUES('e1dd65ebc5160f106dce053f6215c88f59c6b6c5463c0638c0a82e10e6a96366','205a6b59e749355e3a740c3717949d141375422d4d466135c2348f4507e589ec','01a2e019225a74ca853bdb81ad6843fd',1,1,NULL,'2027-01-05 09:47:53.336813');
INSERT INTO "idempotency_key" VALUES('7f1d021c47d516419ec1a06a40e0ace223d9f685528300a4171c16ca503691cb','2b34b05939b756b76e4294fd8fa66b324e9e32a4d33db6c21d5c4a3fb957de33','01a2e0192343741192df66df4ebe82ea',1,1,NULL,'2027-01-05 09:47:53.583817');
INSERT INTO "idempotency_key" VALUES('9682c362206a45a43e1870b837ed44d9ab52b53c7ac97bd4e5a344761139a0e0','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2e019260871e7b84a149ee519991a',1,1,NULL,'2027-01-05 09:47:54.351600');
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
	former_owner VARCHAR, private BOOLEAN DEFAULT 0 NOT NULL, captioned BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "image" VALUES('01a2e019188f745bbb59ef19ec5db289','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 09:47:50.825524',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0191b0a775fb81c697440818e2d',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 09:47:51.467352',NULL,NULL,NULL,1,1);
INSERT INTO "image" VALUES('01a2e0191bb473c18e97af374e5f8bae',NULL,'8i__Okta2nZ0oJfcQHPhsA','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 09:47:51.631753','2027-01-05 09:47:51.631764',NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0191c42720baef0466be5173553',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 09:47:51.763824',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0191c957710a6008894431543e7',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 09:47:51.844750',NULL,'2027-01-04 09:47:51.935975',NULL,0,1);
INSERT INTO "image" VALUES('01a2e0191d1b74e29d5a074e020f631b',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 09:47:51.975668',NULL,'2027-01-04 09:47:51.996813',NULL,0,1);
INSERT INTO "image" VALUES('01a2e0191d6372fa8a7477b764db030d',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 09:47:52.057848',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0191eed73d79a6a348e400b42fc',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 09:47:52.446806',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0192010739fb2cba45f074ff2b9',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 09:47:52.756292',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e01920bd77478b6f1b126a44efef',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 09:47:52.922423',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e01921f77722b4a21488e9945ce3',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 09:47:53.240039',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e019225a74ca853bdb81ad6843fd',NULL,NULL,'default',0,NULL,'held','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 09:47:53.329330',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0192343741192df66df4ebe82ea',NULL,NULL,'default',0,NULL,'blocked','{}',1,NULL,'8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d','2027-01-04 09:47:53.571601',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e019260871e7b84a149ee519991a',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 09:47:54.311963',NULL,NULL,NULL,0,1);
CREATE TABLE named_key (
	name VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	rights VARCHAR NOT NULL, 
	collections VARCHAR, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "named_key" VALUES('reviewer','c20898a91e42b068d5a3730f5f3eee796bb013a5f195028ec08de0bf472f6486','read,review','default','2027-01-04 09:47:53.282716');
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
INSERT INTO "resumable" VALUES('dc74b82e9ce848ae9354c2c7b8e64e06','b',NULL,'default','5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1','e09f7a75ba014203be802360904ccfcf95ed038bd19d32622889ece9c9d549fe',NULL,NULL,'owner Yg==,position Mw==,metadata eyLDqSI6IDF9',139,60,1,NULL,0,NULL,NULL,'2027-01-05 09:47:53.798188');
CREATE TABLE sketch (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	key_0 BIGINT NOT NULL, 
	key_1 BIGINT NOT NULL, 
	key_2 BIGINT NOT NULL, 
	key_3 BIGINT NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (image_id, version), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "sketch" VALUES('01a2e019188f745bbb59ef19ec5db289',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0191b0a775fb81c697440818e2d',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0191bb473c18e97af374e5f8bae',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0191d6372fa8a7477b764db030d',2,-3567908068632799729,4504692423113297532,-2169514494596989309,6201402244932559332,X'0101204E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4ED5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464');
INSERT INTO "sketch" VALUES('01a2e0191eed73d79a6a348e400b42fc',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0192010739fb2cba45f074ff2b9',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e01920bd77478b6f1b126a44efef',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e019225a74ca853bdb81ad6843fd',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0192343741192df66df4ebe82ea',1,-4877673760122854338,400509901438106703,-1899916240931060338,2611731881503155618,X'01012084848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636');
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
INSERT INTO "usage" VALUES(34,0,0,96);
INSERT INTO "usage" VALUES(35,0,0,44);
INSERT INTO "usage" VALUES(36,0,0,38);
INSERT INTO "usage" VALUES(37,1,141,0);
INSERT INTO "usage" VALUES(38,0,0,44);
INSERT INTO "usage" VALUES(39,0,0,38);
INSERT INTO "usage" VALUES(40,1,139,0);
INSERT INTO "usage" VALUES(41,0,0,44);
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
	superseded_at DATETIME, share VARCHAR DEFAULT '' NOT NULL, dear BOOLEAN DEFAULT 0 NOT NULL, token_retries INTEGER DEFAULT '0' NOT NULL, traceparent VARCHAR, sketched BOOLEAN DEFAULT 0 NOT NULL, review VARCHAR, reviewed_by VARCHAR, review_reason VARCHAR, reviewed_at DATETIME, 
	PRIMARY KEY (image_id, number), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "version" VALUES('01a2e019188f745bbb59ef19ec5db289',1,'processed','originals/01a2e019-188f-745b-bb59-ef19ec5db289/01a2e019-188f-745b-bb59-ef1a9e603e7c.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'c1eb88cdf2925a96',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:50.815285','2027-01-04 09:47:50.865701','2027-01-04 09:47:51.380147',NULL,NULL,'df14bf1df5b1b943',0,0,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0191b0a775fb81c697440818e2d',1,'processed','originals/01a2e019-1b0a-775f-b81c-697440818e2d/01a2e019-1b0b-76db-b499-7a8e2fe2e85f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'8a492696497a6a7e',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:51.459688','2027-01-04 09:47:51.498394','2027-01-04 09:47:51.557606',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0191bb473c18e97af374e5f8bae',1,'processed','originals/01a2e019-1bb4-73c1-8e97-af374e5f8bae/01a2e019-1bb4-73c1-8e97-af38b244e0ea.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'21cdb8f890c011f6',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:51.624579','2027-01-04 09:47:51.665787','2027-01-04 09:47:51.721647',NULL,NULL,'d8d3f9e946f4cc90',0,0,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0191c42720baef0466be5173553',1,'failed','originals/01a2e019-1c42-720b-aef0-466be5173553/01a2e019-1c42-720b-aef0-466c260aea89.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'2353c88661dc7bd1',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:51.763192','2027-01-04 09:47:51.777960',NULL,'2027-01-04 09:47:51.794770',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0191d6372fa8a7477b764db030d',1,'superseded','originals/01a2e019-1d63-72fa-8a74-77b764db030d/01a2e019-1d63-72fa-8a74-77b8cd68f320.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'492b73256810e1ef',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:52.055583','2027-01-04 09:47:52.080353','2027-01-04 09:47:52.126600',NULL,'2027-01-04 09:47:52.377603','',0,0,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0191d6372fa8a7477b764db030d',2,'processed','originals/01a2e019-1d63-72fa-8a74-77b764db030d/01a2e019-1dfb-702a-8f9f-9cef368c2842.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'91a13decb8e81760',2,'9de702c7eb51e4e8',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:52.221892','2027-01-04 09:47:52.293447','2027-01-04 09:47:52.370798',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0191eed73d79a6a348e400b42fc',1,'processed','originals/01a2e019-1eed-73d7-9a6a-348e400b42fc/01a2e019-1eee-70c1-b861-f81a9c56cfe7.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'47dcf9d8eae4c45f',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:52.445914','2027-01-04 09:47:52.473196','2027-01-04 09:47:52.554159',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0191eed73d79a6a348e400b42fc',2,'failed','originals/01a2e019-1eed-73d7-9a6a-348e400b42fc/01a2e019-1f9a-7498-a9cc-af2a3894639c.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'6b68d2566b3a9d0d',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:52.628943','2027-01-04 09:47:52.671780',NULL,'2027-01-04 09:47:52.690149',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0192010739fb2cba45f074ff2b9',1,'processed','originals/01a2e019-2010-739f-b2cb-a45f074ff2b9/01a2e019-2010-739f-b2cb-a460ee9546a3.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'ef142b17157c7296',2,'3aad990c6c49a3d4',1,'2027-01-04 09:47:54.021242',1,NULL,0,0,0,'2027-01-04 09:47:52.747066','2027-01-04 09:47:52.792138','2027-01-04 09:47:52.855911',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e01920bd77478b6f1b126a44efef',1,'processed','originals/01a2e019-20bd-7747-8b6f-1b126a44efef/01a2e019-20bd-7747-8b6f-1b13f20437ae.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'f0d9ba8fc76e2ee6',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:52.917725','2027-01-04 09:47:52.964394','2027-01-04 09:47:53.057040',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e01920bd77478b6f1b126a44efef',2,'pending','originals/01a2e019-20bd-7747-8b6f-1b126a44efef/01a2e019-2199-75d7-b5de-7ba5e271204b.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'e8ae3354fe25a1c7',0,'2027-01-04 09:47:53.141967',0,NULL,0,0,0,'2027-01-04 09:47:53.141967',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e01921f77722b4a21488e9945ce3',1,'pending','originals/01a2e019-21f7-7722-b4a2-1488e9945ce3/01a2e019-21f7-7722-b4a2-1489bb19780a.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'6152bd2088acf889',2,'03ac596a6567c6a4',0,'2027-01-04 09:47:53.233911',0,NULL,0,0,0,'2027-01-04 09:47:53.233911',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e019225a74ca853bdb81ad6843fd',1,'processed','originals/01a2e019-225a-74ca-853b-db81ad6843fd/01a2e019-225a-74ca-853b-db82e7e60a5a.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'c94f995d130b3dc7',0,NULL,1,NULL,0,0,0,'2027-01-04 09:47:53.329005','2027-01-04 09:47:53.353259','2027-01-04 09:47:53.506761',NULL,NULL,'',0,0,NULL,1,'held',NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2e0192343741192df66df4ebe82ea',1,'processed','originals/01a2e019-2343-7411-92df-66df4ebe82ea/01a2e019-2343-7411-92df-66e0a3f3399b.png','8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d',141,'image/png',NULL,64,48,NULL,NULL,'#1ec83c','data:image/webp;base64,UklGRjYAAABXRUJQVlA4ICoAAABQAQCdASoQAAwABMBMJaAABAAAAPuO//rV9bftGlX//zBP/rH/2865AAA=',NULL,NULL,'91a13decb8e81760',2,'adfd0a3d1ad4a423',0,'2000-01-01 00:00:00.000000',1,NULL,0,0,0,'2027-01-04 09:47:53.570935','2027-01-04 09:47:53.598218','2027-01-04 09:47:53.668580',NULL,NULL,'',0,0,NULL,1,'blocked','reviewer','é','2027-01-04 09:47:53.708431');
INSERT INTO "version" VALUES('01a2e019260871e7b84a149ee519991a',1,'processing','originals/01a2e019-2608-71e7-b84a-149ee519991a/01a2e019-2608-71e7-b84a-149f5f8bea4d.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'91560b0e840dc15d',0,'2027-01-04 09:48:14.433437',1,'2027-01-04 09:48:14.433437',0,0,0,'2027-01-04 09:47:54.294558','2027-01-04 09:47:54.397885',NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL);
CREATE INDEX ix_blob_due ON blob (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_blob_version ON blob (image_id, version);
CREATE INDEX ix_event_created_at ON event (created_at);
CREATE UNIQUE INDEX ix_event_position ON event (position);
CREATE INDEX ix_idempotency_key_expires_at ON idempotency_key (expires_at);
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
CREATE INDEX ix_image_created ON image (created_at, id) WHERE deleted_at IS NULL;
CREATE INDEX ix_image_sha256 ON image (sha256) WHERE sha256 IS NOT NULL;
CREATE INDEX ix_image_uncaptioned ON image (id) WHERE NOT captioned AND deleted_at IS NULL;
CREATE INDEX ix_version_unsketched ON version (image_id, number) WHERE NOT sketched AND status = 'processed';
CREATE INDEX ix_sketch_key_0 ON sketch (key_0, image_id);
CREATE INDEX ix_sketch_key_1 ON sketch (key_1, image_id);
CREATE INDEX ix_sketch_key_2 ON sketch (key_2, image_id);
CREATE INDEX ix_sketch_key_3 ON sketch (key_3, image_id);
CREATE INDEX ix_version_review ON version (review, image_id) WHERE review IS NOT NULL AND superseded_at IS NULL;
CREATE INDEX ix_version_queue ON version (created_at, image_id) WHERE review = 'held' AND superseded_at IS NULL;
CREATE INDEX ix_version_blocked ON version (image_id, number) WHERE review = 'blocked';
CREATE INDEX ix_idempotency_key_sender ON idempotency_key (token_id, image_id) WHERE token_id IS NOT NULL;
COMMIT;
