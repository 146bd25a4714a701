BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE alias (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, source_digest VARCHAR, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "alias" VALUES('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4','01a2e40e277672d0a07a775b38e387ae',NULL);
CREATE TABLE auto_focal (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	edits VARCHAR NOT NULL, 
	x FLOAT NOT NULL, 
	y FLOAT NOT NULL, 
	PRIMARY KEY (image_id, version, edits), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "auto_focal" VALUES('01a2e40e25b774899dd99c65d362448a',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e27187298b6b6a8f0032cae25',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e278a77109f747019b4e1e873',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e278a77109f747019b4e1e873',2,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e27d674a18e9573fa68a292f0',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e28247526b3e0f1a00692ced1',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e285f76b0bf9f3facb1ad922b',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e2879750dab4feb2d90e08e33',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e28e674b881fbd8cb1782bb1f',1,'{"rotate":180}',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e40e295e77719b81d7f36930d164',1,'',0.5,0.5);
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
	due_at DATETIME, lazy BOOLEAN DEFAULT 0 NOT NULL, withdrawn BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "blob" VALUES('originals/01a2e40e-25b7-7489-9dd9-9c65d362448a/01a2e40e-25b7-7489-9dd9-9c665f271da7.png','01a2e40e25b774899dd99c65d362448a',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-25b7-7489-9dd9-9c65d362448a/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e25b774899dd99c65d362448a',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-25b7-7489-9dd9-9c65d362448a/v1/hero-46bfa3190d1223bc.webp','01a2e40e25b774899dd99c65d362448a',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-26f3-75b4-8873-ec3a4578f894/01a2e40e-26f3-75b4-8873-ec3b5a3faf03.png','01a2e40e26f375b48873ec3a4578f894',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('private/01a2e40e-26f3-75b4-8873-ec3a4578f894/v1/hero-46bfa3190d1223bc.webp','01a2e40e26f375b48873ec3a4578f894',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-2718-7298-b6b6-a8f0032cae25/01a2e40e-2718-7298-b6b6-a8f156513a62.png','01a2e40e27187298b6b6a8f0032cae25',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2718-7298-b6b6-a8f0032cae25/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e27187298b6b6a8f0032cae25',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2718-7298-b6b6-a8f0032cae25/v1/hero-46bfa3190d1223bc.webp','01a2e40e27187298b6b6a8f0032cae25',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-2738-7123-bb24-44867ac2b74a/01a2e40e-2738-7123-bb24-4487675a3e2e.jpg','01a2e40e27387123bb2444867ac2b74a',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2738-7123-bb24-44867ac2b74a/v1/thumb-53d8de683e277bb0.webp','01a2e40e27387123bb2444867ac2b74a',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2738-7123-bb24-44867ac2b74a/v1/hero-be5c1968dae8bc4a.webp','01a2e40e27387123bb2444867ac2b74a',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-274f-72ef-a88c-628c02f137fa/01a2e40e-274f-72ef-a88c-628d387da4e9.png','01a2e40e274f72efa88c628c02f137fa',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000',0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-274f-72ef-a88c-628c02f137fa/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e274f72efa88c628c02f137fa',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000',0,1);
INSERT INTO "blob" VALUES('images/01a2e40e-274f-72ef-a88c-628c02f137fa/v1/hero-46bfa3190d1223bc.webp','01a2e40e274f72efa88c628c02f137fa',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000',0,1);
INSERT INTO "blob" VALUES('originals/01a2e40e-2776-72d0-a07a-775b38e387ae/01a2e40e-2776-72d0-a07a-775c5f6f41a2.png','01a2e40e277672d0a07a775b38e387ae',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000',0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2776-72d0-a07a-775b38e387ae/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e277672d0a07a775b38e387ae',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000',0,1);
INSERT INTO "blob" VALUES('images/01a2e40e-2776-72d0-a07a-775b38e387ae/v1/hero-46bfa3190d1223bc.webp','01a2e40e277672d0a07a775b38e387ae',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000',0,1);
INSERT INTO "blob" VALUES('originals/01a2e40e-278a-7710-9f74-7019b4e1e873/01a2e40e-278a-7710-9f74-701ad72a1146.png','01a2e40e278a77109f747019b4e1e873',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-12 04:14:22.671115',0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-278a-7710-9f74-7019b4e1e873/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e278a77109f747019b4e1e873',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-12 04:14:22.671115',0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-278a-7710-9f74-7019b4e1e873/v1/hero-46bfa3190d1223bc.webp','01a2e40e278a77109f747019b4e1e873',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-12 04:14:22.671115',0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-278a-7710-9f74-7019b4e1e873/01a2e40e-27ae-71ec-832f-06febb987907.png','01a2e40e278a77109f747019b4e1e873',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-278a-7710-9f74-7019b4e1e873/v2/thumb-e810bd08e60b774a.webp','01a2e40e278a77109f747019b4e1e873',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-278a-7710-9f74-7019b4e1e873/v2/hero-42d3c39f3a148f29.webp','01a2e40e278a77109f747019b4e1e873',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-27d6-74a1-8e95-73fa68a292f0/01a2e40e-27d6-74a1-8e95-73fbd297da4c.png','01a2e40e27d674a18e9573fa68a292f0',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-27d6-74a1-8e95-73fa68a292f0/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e27d674a18e9573fa68a292f0',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-27d6-74a1-8e95-73fa68a292f0/v1/hero-46bfa3190d1223bc.webp','01a2e40e27d674a18e9573fa68a292f0',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-27d6-74a1-8e95-73fa68a292f0/01a2e40e-27f2-762e-80c2-1eace56a8aab.jpg','01a2e40e27d674a18e9573fa68a292f0',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-27d6-74a1-8e95-73fa68a292f0/v2/thumb-53d8de683e277bb0.webp','01a2e40e27d674a18e9573fa68a292f0',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-27d6-74a1-8e95-73fa68a292f0/v2/hero-be5c1968dae8bc4a.webp','01a2e40e27d674a18e9573fa68a292f0',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-280b-77e9-a570-1d33773d3adb/01a2e40e-280b-77e9-a570-1d3456710d27.png','01a2e40e280b77e9a5701d33773d3adb',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-280b-77e9-a570-1d33773d3adb/v1/hero-46bfa3190d1223bc.webp','01a2e40e280b77e9a5701d33773d3adb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-2824-7526-b3e0-f1a00692ced1/01a2e40e-2824-7526-b3e0-f1a1c5b77e29.png','01a2e40e28247526b3e0f1a00692ced1',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2824-7526-b3e0-f1a00692ced1/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e28247526b3e0f1a00692ced1',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2824-7526-b3e0-f1a00692ced1/v1/hero-46bfa3190d1223bc.webp','01a2e40e28247526b3e0f1a00692ced1',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-2824-7526-b3e0-f1a00692ced1/01a2e40e-2841-719b-aa81-16654b5c75e2.png','01a2e40e28247526b3e0f1a00692ced1',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2824-7526-b3e0-f1a00692ced1/v2/thumb-e810bd08e60b774a.webp','01a2e40e28247526b3e0f1a00692ced1',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2824-7526-b3e0-f1a00692ced1/v2/hero-42d3c39f3a148f29.webp','01a2e40e28247526b3e0f1a00692ced1',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-2850-75d5-9a74-abd39c38f7da/01a2e40e-2850-75d5-9a74-abd43e14d292.png','01a2e40e285075d59a74abd39c38f7da',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2850-75d5-9a74-abd39c38f7da/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e285075d59a74abd39c38f7da',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2850-75d5-9a74-abd39c38f7da/v1/hero-46bfa3190d1223bc.webp','01a2e40e285075d59a74abd39c38f7da',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2850-75d5-9a74-abd39c38f7da/v1/box-83fba9a931f1ef84.jpg','01a2e40e285075d59a74abd39c38f7da',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2850-75d5-9a74-abd39c38f7da/v1/set.16.avif-340c59db81e57b11.avif','01a2e40e285075d59a74abd39c38f7da',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2850-75d5-9a74-abd39c38f7da/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2e40e285075d59a74abd39c38f7da',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2850-75d5-9a74-abd39c38f7da/v1/set.16.png-659d153ab9f7c469.png','01a2e40e285075d59a74abd39c38f7da',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2850-75d5-9a74-abd39c38f7da/v1/set.32.png-112d39669a091205.png','01a2e40e285075d59a74abd39c38f7da',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2850-75d5-9a74-abd39c38f7da/v1/exact-6ba53a7f75b8ac14.webp','01a2e40e285075d59a74abd39c38f7da',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-285f-76b0-bf9f-3facb1ad922b/01a2e40e-285f-76b0-bf9f-3fad2dbb463c.png','01a2e40e285f76b0bf9f3facb1ad922b',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('private/01a2e40e-285f-76b0-bf9f-3facb1ad922b/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e285f76b0bf9f3facb1ad922b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL,0,0);
INSERT INTO "blob" VALUES('private/01a2e40e-285f-76b0-bf9f-3facb1ad922b/v1/hero-46bfa3190d1223bc.webp','01a2e40e285f76b0bf9f3facb1ad922b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('private/01a2e40e-285f-76b0-bf9f-3facb1ad922b/v1/whole.preview-f6dbd210b240b41d.webp','01a2e40e285f76b0bf9f3facb1ad922b',1,'whole.preview','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":1280,"lossless":false,"quality":80,"recipe":2,"still":false,"width":1280}','stored',0,'8b10274c9c83a6680110d4cab9dbdfd95838068f5ff8925d2624849fca68f129',96,64,48,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-2879-750d-ab4f-eb2d90e08e33/01a2e40e-2879-750d-ab4f-eb2e80ec704d.png','01a2e40e2879750dab4feb2d90e08e33',1,'','','stored',0,'8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d',141,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2879-750d-ab4f-eb2d90e08e33/v1/thumb-002bc6b355ff927d.webp','01a2e40e2879750dab4feb2d90e08e33',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'6381d26de06837f05ed3d80eba3bb1d733e8fff32e9ff21fd110ba5b803e0414',38,16,16,NULL,0,1);
INSERT INTO "blob" VALUES('images/01a2e40e-2879-750d-ab4f-eb2d90e08e33/v1/hero-cf1e3f3df6fa8212.webp','01a2e40e2879750dab4feb2d90e08e33',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'0244c156ca36b6ad34d43d7ecb8485eb63c0608c7aa1822c1b8dc458b91ca641',44,48,36,NULL,0,1);
INSERT INTO "blob" VALUES('private/01a2e40e-2879-750d-ab4f-eb2d90e08e33/v1/hero-cf1e3f3df6fa8212.webp','01a2e40e2879750dab4feb2d90e08e33',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('private/01a2e40e-2879-750d-ab4f-eb2d90e08e33/v1/thumb-002bc6b355ff927d.webp','01a2e40e2879750dab4feb2d90e08e33',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('uploads/818ff24a-b205-41a6-9195-c274a1e1e050/0000000000000000-203b48ac0f37474084a5f2b1d070949c','818ff24ab20541a69195c274a1e1e050',NULL,'','','staging',0,'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473',NULL,NULL,NULL,'2027-01-06 04:14:22.887330',0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-280b-77e9-a570-1d33773d3adb/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e280b77e9a5701d33773d3adb',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-28e6-74b8-81fb-d8cb1782bb1f/01a2e40e-28e6-74b8-81fb-d8cc04ac60e7.png','01a2e40e28e674b881fbd8cb1782bb1f',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-28e6-74b8-81fb-d8cb1782bb1f/v1/thumb-7d0c90d1f80c1fad.webp','01a2e40e28e674b881fbd8cb1782bb1f',1,'thumb','{"background":"#ffffffff","edits":{"rotate":180},"effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-28e6-74b8-81fb-d8cb1782bb1f/v1/hero-d6860ded9ec11994.webp','01a2e40e28e674b881fbd8cb1782bb1f',1,'hero','{"background":"#ffffffff","edits":{"rotate":180},"effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-28e6-74b8-81fb-d8cb1782bb1f/v1/hero-05139c2e574241a6.webp','01a2e40e28e674b881fbd8cb1782bb1f',1,'hero','{"background":"#ffffffff","edits":{"crop":[0.0,0.25,1.0,0.5],"rotate":90},"effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-28e6-74b8-81fb-d8cb1782bb1f/v1/thumb-408a59dbc05a57fa.webp','01a2e40e28e674b881fbd8cb1782bb1f',1,'thumb','{"background":"#ffffffff","edits":{"crop":[0.0,0.25,1.0,0.5],"rotate":90},"effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-292b-7160-a80e-40206dbaeb08/01a2e40e-292b-7160-a80e-4021a4de5a21.png','01a2e40e292b7160a80e40206dbaeb08',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-292b-7160-a80e-40206dbaeb08/v1/marked-e7d24b959e6d5176.webp','01a2e40e292b7160a80e40206dbaeb08',1,'marked','{"background":"#ffffffff","effort":null,"enlarge":true,"fit":"cover","focal":null,"format":"webp","height":64,"lossless":null,"quality":80,"recipe":2,"still":false,"watermark":{"corner":"centre","opacity":1.0,"sha256":"39c2c343c3c43068587234c8328eb4c2604e0108dd6b96683e159ac744263807","width":1.0},"width":64}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-292b-7160-a80e-40206dbaeb08/v1/top-15d0c00f23bfd279.webp','01a2e40e292b7160a80e40206dbaeb08',1,'top','{"background":"#ffffffff","effort":null,"fit":"cover","fixed_focal":true,"focal":[0.5,0.0],"format":"webp","height":8,"lossless":null,"quality":80,"recipe":2,"still":false,"width":8}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-2938-7519-ad66-50d1e287d1bb/01a2e40e-2938-7519-ad66-50d21d77049f.png','01a2e40e29387519ad6650d1e287d1bb',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2938-7519-ad66-50d1e287d1bb/v1/hero-46bfa3190d1223bc.webp','01a2e40e29387519ad6650d1e287d1bb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2938-7519-ad66-50d1e287d1bb/v1/web.16.webp-5cd264deeb6db114.webp','01a2e40e29387519ad6650d1e287d1bb',1,'web.16.webp','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'f663e62017ea24607d102103c03a7c6fef6b34d57c3ec886fa2ab1cff188c430',38,16,12,NULL,1,0);
INSERT INTO "blob" VALUES('images/01a2e40e-2938-7519-ad66-50d1e287d1bb/v1/web.32.webp-a9cee0be33ffa623.webp','01a2e40e29387519ad6650d1e287d1bb',1,'web.32.webp','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL,1,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-295e-7771-9b81-d7f36930d164/01a2e40e-295e-7771-9b81-d7f46cb67479.png','01a2e40e295e77719b81d7f36930d164',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-295e-7771-9b81-d7f36930d164/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e40e295e77719b81d7f36930d164',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "blob" VALUES('images/01a2e40e-295e-7771-9b81-d7f36930d164/v1/hero-46bfa3190d1223bc.webp','01a2e40e295e77719b81d7f36930d164',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL,0,0);
INSERT INTO "blob" VALUES('originals/01a2e40e-2972-7409-a054-a7962f5fa83d/01a2e40e-2972-7409-a054-a797ca5cbe23.png','01a2e40e29727409a054a7962f5fa83d',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-05 04:29:23.090616',0,0);
CREATE TABLE blocked_bytes (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	PRIMARY KEY (digest, image_id)
);
INSERT INTO "blocked_bytes" VALUES('1a862b2268250c9451b8d9da0a2ac3bde089ebc7f5430b59a43e7c58c3f7fd89','01a2e40e2879750dab4feb2d90e08e33');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1799122462922468');
INSERT INTO "bookmark" VALUES('withdrawn','1799122462922468');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"001c1d5f056b7f30caa0bdbfb08792d3","claim":"def1ee92134750fd876670517f9e3b0d","renewals":1,"location":"local","renewed_at":null},"whereabouts":{"identity":"9929954","server":"","address":""},"renewed_at":"2027-01-05T04:14:22.938627Z"}');
CREATE TABLE caption (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	grams INTEGER, 
	PRIMARY KEY (image_id), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "caption" VALUES('01a2e40e25b774899dd99c65d362448a',1,'
processed',NULL);
INSERT INTO "caption" VALUES('01a2e40e26f375b48873ec3a4578f894',1,'
private',NULL);
INSERT INTO "caption" VALUES('01a2e40e27187298b6b6a8f0032cae25',1,'
draft',NULL);
INSERT INTO "caption" VALUES('01a2e40e27387123bb2444867ac2b74a',1,'
failed',NULL);
INSERT INTO "caption" VALUES('01a2e40e278a77109f747019b4e1e873',2,'
replaced',NULL);
INSERT INTO "caption" VALUES('01a2e40e27d674a18e9573fa68a292f0',2,'
replacement failed',NULL);
INSERT INTO "caption" VALUES('01a2e40e280b77e9a5701d33773d3adb',1,'
backfill due',NULL);
INSERT INTO "caption" VALUES('01a2e40e28247526b3e0f1a00692ced1',2,'
replacement pending',NULL);
INSERT INTO "caption" VALUES('01a2e40e285075d59a74abd39c38f7da',1,'
pending',NULL);
INSERT INTO "caption" VALUES('01a2e40e285f76b0bf9f3facb1ad922b',1,'
held',NULL);
INSERT INTO "caption" VALUES('01a2e40e2879750dab4feb2d90e08e33',1,'
blocked',NULL);
INSERT INTO "caption" VALUES('01a2e40e28e674b881fbd8cb1782bb1f',1,'
edit due',NULL);
INSERT INTO "caption" VALUES('01a2e40e292b7160a80e40206dbaeb08',1,'
watermark pending',NULL);
INSERT INTO "caption" VALUES('01a2e40e29387519ad6650d1e287d1bb',1,'
lazy due',NULL);
INSERT INTO "caption" VALUES('01a2e40e295e77719b81d7f36930d164',1,'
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
INSERT INTO "event" VALUES(1,1799122462922452,'01a2e40e26e47467911adc634d9a6bc4','image.processed','01a2e40e25b774899dd99c65d362448a',1,'2027-01-05 04:14:22.436730',NULL,NULL);
INSERT INTO "event" VALUES(2,1799122462922453,'01a2e40e270975ffbb0007afc815e2e4','image.processed','01a2e40e26f375b48873ec3a4578f894',1,'2027-01-05 04:14:22.473047',NULL,NULL);
INSERT INTO "event" VALUES(3,1799122462922454,'01a2e40e273074c5acba96204b55bf5d','image.processed','01a2e40e27187298b6b6a8f0032cae25',1,'2027-01-05 04:14:22.512808',NULL,NULL);
INSERT INTO "event" VALUES(4,1799122462922455,'01a2e40e27487213894914edc37715dd','image.failed','01a2e40e27387123bb2444867ac2b74a',1,'2027-01-05 04:14:22.533300',NULL,NULL);
INSERT INTO "event" VALUES(5,1799122462922456,'01a2e40e2764765c824766bd50799765','image.processed','01a2e40e274f72efa88c628c02f137fa',1,'2027-01-05 04:14:22.564752',NULL,NULL);
INSERT INTO "event" VALUES(6,1799122462922457,'01a2e40e276e70d59c9b2b8aee77384a','image.deleted','01a2e40e274f72efa88c628c02f137fa',1,'2027-01-05 04:14:22.572043',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(7,1799122462922458,'01a2e40e27827277a3128eca15875b48','image.deleted','01a2e40e277672d0a07a775b38e387ae',1,'2027-01-05 04:14:22.592205',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(8,1799122462922459,'01a2e40e279f733887baa9b3d55f7622','image.processed','01a2e40e278a77109f747019b4e1e873',1,'2027-01-05 04:14:22.623644',NULL,NULL);
INSERT INTO "event" VALUES(9,1799122462922460,'01a2e40e27d0731a9ec4e637f666f949','image.processed','01a2e40e278a77109f747019b4e1e873',2,'2027-01-05 04:14:22.669618',NULL,NULL);
INSERT INTO "event" VALUES(10,1799122462922461,'01a2e40e27eb7526bcf9f25ba89d3024','image.processed','01a2e40e27d674a18e9573fa68a292f0',1,'2027-01-05 04:14:22.699083',NULL,NULL);
INSERT INTO "event" VALUES(11,1799122462922462,'01a2e40e28067294a8a07b9948b6bf8a','image.failed','01a2e40e27d674a18e9573fa68a292f0',2,'2027-01-05 04:14:22.724968',NULL,NULL);
INSERT INTO "event" VALUES(12,1799122462922463,'01a2e40e281d755ca639e8ed9218a27c','image.processed','01a2e40e280b77e9a5701d33773d3adb',1,'2027-01-05 04:14:22.749567',NULL,NULL);
INSERT INTO "event" VALUES(13,1799122462922464,'01a2e40e283973e29930ea380ff4bb25','image.processed','01a2e40e28247526b3e0f1a00692ced1',1,'2027-01-05 04:14:22.777075',NULL,NULL);
INSERT INTO "event" VALUES(14,1799122462922465,'01a2e40e287477fdb7ef369905d9a242','image.held','01a2e40e285f76b0bf9f3facb1ad922b',1,'2027-01-05 04:14:22.836864',NULL,NULL);
INSERT INTO "event" VALUES(15,1799122462922466,'01a2e40e288d706da332ced4b472158d','image.processed','01a2e40e2879750dab4feb2d90e08e33',1,'2027-01-05 04:14:22.861214',NULL,NULL);
INSERT INTO "event" VALUES(16,1799122462922467,'01a2e40e28977262887840c630811229','image.blocked','01a2e40e2879750dab4feb2d90e08e33',1,'2027-01-05 04:14:22.870601',NULL,'reviewer');
INSERT INTO "event" VALUES(17,1799122462922468,'01a2e40e289876a099384a81528f3fce','image.withdrawn','01a2e40e2879750dab4feb2d90e08e33',1,'2027-01-05 04:14:22.870601',NULL,'reviewer');
INSERT INTO "event" VALUES(18,NULL,'01a2e40e28fc731bb4e2d7204d98b6d1','image.processed','01a2e40e28e674b881fbd8cb1782bb1f',1,'2027-01-05 04:14:22.972180',NULL,NULL);
INSERT INTO "event" VALUES(19,NULL,'01a2e40e2948764f80191c554a9049ae','image.processed','01a2e40e29387519ad6650d1e287d1bb',1,'2027-01-05 04:14:23.048421',NULL,NULL);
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2e40e25b774899dd99c65d362448a',1,1,NULL,'2027-01-06 04:14:22.153741');
INSERT INTO "idempotency_key" VALUES('e5ccdac493ab186604dc7d02f3b4d4b278af6067efe59629fb2977abdd6732e0','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2e40e26f375b48873ec3a4578f894',1,1,NULL,'2027-01-06 04:14:22.460013');
INSERT INTO "idempotency_key" VALUES('7a97732655762299674572fc671774a562a6792fd3688332183f86299b273737','6edb24ae8b3763f6a1ba33a9f88b8c8a853524ed0ea996d2e49ad927e1b1ac18','01a2e40e27187298b6b6a8f0032cae25',1,1,'FMzuQzA_syj4i4uDQowhxA','2027-01-06 04:14:22.496282');
INSERT INTO "idempotency_key" VALUES('51fe7e234e41a8baab431b9f433945efb2a75061b02723239f87fed4ef0ab49e','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2e40e27387123bb2444867ac2b74a',1,1,NULL,'2027-01-06 04:14:22.525420');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2e40e274f72efa88c628c02f137fa',1,1,NULL,'2027-01-06 04:14:22.548797');
INSERT INTO "idempotency_key" VALUES('334900710ffeddf958d39bd7401927df621bd55b53d34496c5faf6cbfe7f605a','e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc','01a2e40e277672d0a07a775b38e387ae',1,1,NULL,'2027-01-06 04:14:22.588433');
INSERT INTO "idempotency_key" VALUES('9612caf0ed427652d024e3edaafc38a891af5360a266118c4c60940d0bc798fa','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2e40e278a77109f747019b4e1e873',1,1,NULL,'2027-01-06 04:14:22.607656');
INSERT INTO "idempotency_key" VALUES('c1f407a7ed55c1a8f11ea2ab3f76ddfcdd6a941539bdb09d9051dea94809a636','11894860a69cbeced4a0fabfd7e5a293ff82f8e0ccd9b0ee36a312abb27e43c3','01a2e40e278a77109f747019b4e1e873',2,1,NULL,'2027-01-06 04:14:22.652934');
INSERT INTO "idempotency_key" VALUES('73d5dcd88eb1099e9635059c1bf663a1e55a82af521e526ed874d40f347a8ef1','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2e40e27d674a18e9573fa68a292f0',1,1,NULL,'2027-01-06 04:14:22.683530');
INSERT INTO "idempotency_key" VALUES('7f6153096f418ae414e646ad11a7b07d57bae6f0c6810ee20e304f91213b71f1','30af017c2791fba3e62e25fd044777fafde6fa51dee8ebb994fedcbeaf8565bb','01a2e40e27d674a18e9573fa68a292f0',2,1,NULL,'2027-01-06 04:14:22.717423');
INSERT INTO "idempotency_key" VALUES('324895dd5d3830fffa0aa0c7364ebc9ac9601d36294a7b2c8bcf14176ff8d1df','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2e40e280b77e9a5701d33773d3adb',1,1,NULL,'2027-01-06 04:14:22.737592');
INSERT INTO "idempotency_key" VALUES('a25b7207fe1f196ff4c02e7f6be9c683f5be1bb64450e6d4e0e79b556a60d3a1','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2e40e28247526b3e0f1a00692ced1',1,1,NULL,'2027-01-06 04:14:22.761703');
INSERT INTO "idempotency_key" VALUES('4396831d2784bab917d11325502bb1c076cac6a4feb8a6b1ed581afcf76be27d','b2966a6948ec895e778151f22ca6d4db606ce7f2e6f970b654c9652de2f264e5','01a2e40e28247526b3e0f1a00692ced1',2,1,NULL,'2027-01-06 04:14:22.795169');
INSERT INTO "idempotency_key" VALUES('8d0eab9cf28c89fcb676df28aba100f2df4a5b5e34b7d3a9c329ba98e999daf5','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2e40e285075d59a74abd39c38f7da',1,1,NULL,'2027-01-06 04:14:22.806851');
INSERT INTO "idempotency_key" VALUES('fcc405a98d34dc0d20906f7c90c53ebf232e6a6e590043be73fbf3b158d4b25b','205a6b59e749355e3a740c3717949d141375422d4d466135c2348f4507e589ec','01a2e40e285f76b0bf9f3facb1ad922b',1,1,NULL,'2027-01-06 04:14:22.820548');
INSERT INTO "idempotency_key" VALUES('0d02fa4ba9442557c41aaf2ddba5d21579fb124e5280994c36e4341021c98413','2b34b05939b756b76e4294fd8fa66b324e9e32a4d33db6c21d5c4a3fb957de33','01a2e40e2879750dab4feb2d90e08e33',1,1,NULL,'2027-01-06 04:14:22.846706');
INSERT INTO "idempotency_key" VALUES('2be4c882c2f94c7a1b40c8c8799f8818ec85b39adea271d01afda266053bebd3','b8219a07e732f5943faa882b0154a026096cf1cd5eb342be29d8006addd67dd9','01a2e40e28e674b881fbd8cb1782bb1f',1,1,NULL,'2027-01-06 04:14:22.956256');
INSERT INTO "idempotency_key" VALUES('91e52662c933c0dd09cf5892b8c6745eb332e100efc4394e402cf6845831a4c4','8b11a2044253ad7e088793463041da4d2140e204400ce8c00f5e14e5dfee8128','01a2e40e292b7160a80e40206dbaeb08',1,1,NULL,'2027-01-06 04:14:23.026599');
INSERT INTO "idempotency_key" VALUES('2914599ba8a6e2bbc37df0d75eb1cf3ceb1b9215f9f15c5b8bf520dcb8d385b4','21f7ab6be32335e09e9c7dc6e26aec9da5c61762c6217d3cdc1b7f5019b9ac2a','01a2e40e29387519ad6650d1e287d1bb',1,1,NULL,'2027-01-06 04:14:23.037653');
INSERT INTO "idempotency_key" VALUES('4c26e161ba8386ede63147a6ccc5d7e39667334a960f25b52eccc7c27f252b6b','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2e40e295e77719b81d7f36930d164',1,1,NULL,'2027-01-06 04:14:23.076398');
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
	former_owner VARCHAR, private BOOLEAN DEFAULT 0 NOT NULL, captioned BOOLEAN DEFAULT 0 NOT NULL, named_by_token BOOLEAN DEFAULT 0 NOT NULL, withdrawn_through INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "image" VALUES('01a2e40e25b774899dd99c65d362448a','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:22.145009',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e26f375b48873ec3a4578f894',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:22.455809',NULL,NULL,NULL,1,1,0,0);
INSERT INTO "image" VALUES('01a2e40e27187298b6b6a8f0032cae25',NULL,'a57Q3HwqzUZH6XuJSS-C_A','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:22.494261','2027-01-06 04:14:22.494266',NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e27387123bb2444867ac2b74a',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-05 04:14:22.523460',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e274f72efa88c628c02f137fa',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-05 04:14:22.546858',NULL,'2027-01-05 04:14:22.572043',NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e277672d0a07a775b38e387ae',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-05 04:14:22.586513',NULL,'2027-01-05 04:14:22.592205',NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e278a77109f747019b4e1e873',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-05 04:14:22.605780',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e27d674a18e9573fa68a292f0',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-05 04:14:22.681642',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e280b77e9a5701d33773d3adb',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:22.735715',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e28247526b3e0f1a00692ced1',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-05 04:14:22.759815',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e285075d59a74abd39c38f7da',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:22.804764',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e285f76b0bf9f3facb1ad922b',NULL,NULL,'default',0,NULL,'held','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:22.818435',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e2879750dab4feb2d90e08e33',NULL,NULL,'default',0,NULL,'blocked','{}',1,NULL,'8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d','2027-01-05 04:14:22.844836',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e28e674b881fbd8cb1782bb1f',NULL,NULL,'default',0,NULL,'edit due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:22.954130',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e292b7160a80e40206dbaeb08',NULL,NULL,'default',0,NULL,'watermark pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:23.022760',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e29387519ad6650d1e287d1bb',NULL,NULL,'default',0,NULL,'lazy due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:23.035666',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "image" VALUES('01a2e40e295e77719b81d7f36930d164',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-05 04:14:23.074080',NULL,NULL,NULL,0,1,0,0);
CREATE TABLE named_key (
	name VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	rights VARCHAR NOT NULL, 
	collections VARCHAR, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "named_key" VALUES('reviewer','c20898a91e42b068d5a3730f5f3eee796bb013a5f195028ec08de0bf472f6486','read,review','default','2027-01-05 04:14:22.810989');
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
INSERT INTO "resumable" VALUES('818ff24ab20541a69195c274a1e1e050','b',NULL,'default','5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1','e09f7a75ba014203be802360904ccfcf95ed038bd19d32622889ece9c9d549fe',NULL,NULL,'owner Yg==,position Mw==,metadata eyLDqSI6IDF9',139,60,1,NULL,0,NULL,NULL,'2027-01-06 04:14:22.887330');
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
INSERT INTO "sketch" VALUES('01a2e40e25b774899dd99c65d362448a',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e40e26f375b48873ec3a4578f894',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e40e27187298b6b6a8f0032cae25',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e40e278a77109f747019b4e1e873',2,-3567908068632799729,4504692423113297532,-2169514494596989309,6201402244932559332,X'0101204E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4ED5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464');
INSERT INTO "sketch" VALUES('01a2e40e27d674a18e9573fa68a292f0',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e40e280b77e9a5701d33773d3adb',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e40e28247526b3e0f1a00692ced1',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e40e285f76b0bf9f3facb1ad922b',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e40e2879750dab4feb2d90e08e33',1,-4877673760122854338,400509901438106703,-1899916240931060338,2611731881503155618,X'01012084848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636');
INSERT INTO "sketch" VALUES('01a2e40e28e674b881fbd8cb1782bb1f',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e40e29387519ad6650d1e287d1bb',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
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
INSERT INTO "usage" VALUES(34,0,0,140);
INSERT INTO "usage" VALUES(35,0,0,38);
INSERT INTO "usage" VALUES(36,1,141,0);
INSERT INTO "usage" VALUES(37,0,0,44);
INSERT INTO "usage" VALUES(38,0,0,38);
INSERT INTO "usage" VALUES(39,1,139,0);
INSERT INTO "usage" VALUES(40,0,0,44);
INSERT INTO "usage" VALUES(41,0,0,38);
INSERT INTO "usage" VALUES(42,1,139,0);
INSERT INTO "usage" VALUES(43,1,139,0);
INSERT INTO "usage" VALUES(44,0,0,44);
INSERT INTO "usage" VALUES(45,0,0,38);
INSERT INTO "usage" VALUES(46,1,139,0);
INSERT INTO "usage" VALUES(47,0,0,44);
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
	superseded_at DATETIME, share VARCHAR DEFAULT '' NOT NULL, dear BOOLEAN DEFAULT 0 NOT NULL, token_retries INTEGER DEFAULT '0' NOT NULL, traceparent VARCHAR, sketched BOOLEAN DEFAULT 0 NOT NULL, review VARCHAR, reviewed_by VARCHAR, review_reason VARCHAR, reviewed_at DATETIME, edits VARCHAR DEFAULT '' NOT NULL, placeholder_edits VARCHAR DEFAULT '' NOT NULL, frames INTEGER DEFAULT '1' NOT NULL, withdraws_earlier BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (image_id, number), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "version" VALUES('01a2e40e25b774899dd99c65d362448a',1,'processed','originals/01a2e40e-25b7-7489-9dd9-9c65d362448a/01a2e40e-25b7-7489-9dd9-9c665f271da7.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'f655f4c27f51fade',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.141192','2027-01-05 04:14:22.164311','2027-01-05 04:14:22.430982',NULL,NULL,'df14bf1df5b1b943',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e26f375b48873ec3a4578f894',1,'processed','originals/01a2e40e-26f3-75b4-8873-ec3a4578f894/01a2e40e-26f3-75b4-8873-ec3b5a3faf03.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'61c2df39b3048eec',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.454420','2027-01-05 04:14:22.464188','2027-01-05 04:14:22.472124',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e27187298b6b6a8f0032cae25',1,'processed','originals/01a2e40e-2718-7298-b6b6-a8f0032cae25/01a2e40e-2718-7298-b6b6-a8f156513a62.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'4485ad65ce268ad4',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.492567','2027-01-05 04:14:22.500256','2027-01-05 04:14:22.511891',NULL,NULL,'13793a5a2d15a991',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e27387123bb2444867ac2b74a',1,'failed','originals/01a2e40e-2738-7123-bb24-44867ac2b74a/01a2e40e-2738-7123-bb24-4487675a3e2e.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','7fa60105a6d522d7',2,'ec97f172cdb9b0c6',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.522808','2027-01-05 04:14:22.529134',NULL,'2027-01-05 04:14:22.533300',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e278a77109f747019b4e1e873',1,'superseded','originals/01a2e40e-278a-7710-9f74-7019b4e1e873/01a2e40e-278a-7710-9f74-701ad72a1146.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'4998177af29611c6',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.605095','2027-01-05 04:14:22.611439','2027-01-05 04:14:22.622752',NULL,'2027-01-05 04:14:22.669618','',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e278a77109f747019b4e1e873',2,'processed','originals/01a2e40e-278a-7710-9f74-7019b4e1e873/01a2e40e-27ae-71ec-832f-06febb987907.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'7fa60105a6d522d7',2,'ec07b2a20c984e9e',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.642820','2027-01-05 04:14:22.656204','2027-01-05 04:14:22.668732',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e27d674a18e9573fa68a292f0',1,'processed','originals/01a2e40e-27d6-74a1-8e95-73fa68a292f0/01a2e40e-27d6-74a1-8e95-73fbd297da4c.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'0525a86b8ac24e5c',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.681002','2027-01-05 04:14:22.687274','2027-01-05 04:14:22.698191',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e27d674a18e9573fa68a292f0',2,'failed','originals/01a2e40e-27d6-74a1-8e95-73fa68a292f0/01a2e40e-27f2-762e-80c2-1eace56a8aab.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','7fa60105a6d522d7',2,'30b1163101a371ce',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.710736','2027-01-05 04:14:22.720405',NULL,'2027-01-05 04:14:22.724968',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e280b77e9a5701d33773d3adb',1,'processed','originals/01a2e40e-280b-77e9-a570-1d33773d3adb/01a2e40e-280b-77e9-a570-1d3456710d27.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'674a17b636e68964',2,'d473eb6ed4ecf11e',1,'2027-01-05 04:14:22.919135',1,NULL,0,0,0,'2027-01-05 04:14:22.734254','2027-01-05 04:14:22.741431','2027-01-05 04:14:22.748676',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e28247526b3e0f1a00692ced1',1,'processed','originals/01a2e40e-2824-7526-b3e0-f1a00692ced1/01a2e40e-2824-7526-b3e0-f1a1c5b77e29.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'a105f05af9035c7c',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.759157','2027-01-05 04:14:22.765312','2027-01-05 04:14:22.776205',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e28247526b3e0f1a00692ced1',2,'pending','originals/01a2e40e-2824-7526-b3e0-f1a00692ced1/01a2e40e-2841-719b-aa81-16654b5c75e2.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'7fa60105a6d522d7',2,'ac60de95c3bf02b1',0,'2027-01-05 04:14:22.788893',0,NULL,0,0,0,'2027-01-05 04:14:22.788893',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e285075d59a74abd39c38f7da',1,'pending','originals/01a2e40e-2850-75d5-9a74-abd39c38f7da/01a2e40e-2850-75d5-9a74-abd43e14d292.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'bdb400cfb634d4ea',2,'eb6e23515ecc0f54',0,'2027-01-05 04:14:22.803336',0,NULL,0,0,0,'2027-01-05 04:14:22.803336',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e285f76b0bf9f3facb1ad922b',1,'processed','originals/01a2e40e-285f-76b0-bf9f-3facb1ad922b/01a2e40e-285f-76b0-bf9f-3fad2dbb463c.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'32e9dc7cf2c2eec5',0,NULL,1,NULL,0,0,0,'2027-01-05 04:14:22.818085','2027-01-05 04:14:22.823409','2027-01-05 04:14:22.835957',NULL,NULL,'',0,0,NULL,1,'held',NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e2879750dab4feb2d90e08e33',1,'processed','originals/01a2e40e-2879-750d-ab4f-eb2d90e08e33/01a2e40e-2879-750d-ab4f-eb2e80ec704d.png','8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d',141,'image/png',NULL,64,48,NULL,NULL,'#1ec83c','data:image/webp;base64,UklGRjYAAABXRUJQVlA4ICoAAABQAQCdASoQAAwABMBMJaAABAAAAPuO//rV9bftGlX//zBP/rH/2865AAA=',NULL,NULL,'7fa60105a6d522d7',2,'1f4cac22acd2ec89',0,'2000-01-01 00:00:00.000000',1,NULL,0,0,0,'2027-01-05 04:14:22.844162','2027-01-05 04:14:22.849566','2027-01-05 04:14:22.860357',NULL,NULL,'',0,0,NULL,1,'blocked','reviewer','é','2027-01-05 04:14:22.870601','','',1,0);
INSERT INTO "version" VALUES('01a2e40e28e674b881fbd8cb1782bb1f',1,'processed','originals/01a2e40e-28e6-74b8-81fb-d8cb1782bb1f/01a2e40e-28e6-74b8-81fb-d8cc04ac60e7.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'f7329d81728fdafb',0,'2027-01-05 04:14:22.981112',1,NULL,0,0,0,'2027-01-05 04:14:22.953455','2027-01-05 04:14:22.959916','2027-01-05 04:14:22.971262',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'{"crop":[0.0,0.25,1.0,0.5],"rotate":90}','{"rotate":180}',1,0);
INSERT INTO "version" VALUES('01a2e40e292b7160a80e40206dbaeb08',1,'pending','originals/01a2e40e-292b-7160-a80e-40206dbaeb08/01a2e40e-292b-7160-a80e-4021a4de5a21.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'f42ac1c2675760f4',2,'15a39ad5cfc22e85',0,'2027-01-05 04:14:23.022120',0,NULL,0,0,0,'2027-01-05 04:14:23.022120',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e29387519ad6650d1e287d1bb',1,'processed','originals/01a2e40e-2938-7519-ad66-50d1e287d1bb/01a2e40e-2938-7519-ad66-50d21d77049f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'78b18a0e6d0830b6',2,'5094132c7caf4937',0,'2027-01-05 04:14:23.066270',2,NULL,0,0,0,'2027-01-05 04:14:23.035045','2027-01-05 04:14:23.040352','2027-01-05 04:14:23.047463',NULL,NULL,'lazy ',1,0,NULL,1,NULL,NULL,NULL,NULL,'','',1,0);
INSERT INTO "version" VALUES('01a2e40e295e77719b81d7f36930d164',1,'processing','originals/01a2e40e-295e-7771-9b81-d7f36930d164/01a2e40e-295e-7771-9b81-d7f46cb67479.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'7fa60105a6d522d7',2,'aa9dcfdfbcd417cc',0,'2027-01-05 04:14:43.085573',1,'2027-01-05 04:14:43.085573',0,0,0,'2027-01-05 04:14:23.073417','2027-01-05 04:14:23.079271',NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1,0);
CREATE TABLE watermark (
	sha256 VARCHAR NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "watermark" VALUES('39c2c343c3c43068587234c8328eb4c2604e0108dd6b96683e159ac744263807',X'89504E470D0A1A0A0000000D49484452000000090000000908020000006FF391470000001449444154789C6394B3B9C3800330E1921826720037E50148A03BA4B70000000049454E44AE426082');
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
CREATE INDEX ix_version_queue ON version (created_at, image_id) WHERE review = 'held' AND superseded_at IS NULL AND status <> 'failed';
CREATE INDEX ix_version_blocked ON version (image_id, number) WHERE review = 'blocked';
CREATE INDEX ix_idempotency_key_sender ON idempotency_key (token_id, image_id) WHERE token_id IS NOT NULL;
CREATE INDEX ix_blob_exposed ON blob ("key") WHERE withdrawn AND state IN ('outgoing', 'retired', 'purging');
COMMIT;
