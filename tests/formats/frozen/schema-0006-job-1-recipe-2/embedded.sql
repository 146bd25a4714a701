BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE alias (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, source_digest VARCHAR, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "alias" VALUES('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4','01a2e0a9187375ac93dac793df2dd9eb',NULL);
CREATE TABLE auto_focal (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	edits VARCHAR NOT NULL, 
	x FLOAT NOT NULL, 
	y FLOAT NOT NULL, 
	PRIMARY KEY (image_id, version, edits), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "auto_focal" VALUES('01a2e0a9106b72738721a0c6441a2349',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a915dc75fda40e956ddec9034f',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a918a27708b92cc87d69dba434',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a918a27708b92cc87d69dba434',2,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a919ce7097886173dcfccd28f1',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a91bad758e969a7d1ea9b5e4cb',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a91c7d7209b062dd0626508c8a',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a91f5e70689959d5d41e0f66ac',1,'{"rotate":180}',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0a9206e728eb96b3f4a22e2f6aa',1,'',0.5,0.5);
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
INSERT INTO "blob" VALUES('originals/01a2e0a9-106b-7273-8721-a0c6441a2349/01a2e0a9-106b-7273-8721-a0c764965376.png','01a2e0a9106b72738721a0c6441a2349',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-106b-7273-8721-a0c6441a2349/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a9106b72738721a0c6441a2349',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-106b-7273-8721-a0c6441a2349/v1/hero-46bfa3190d1223bc.webp','01a2e0a9106b72738721a0c6441a2349',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-14f0-744f-ba3d-514a11ab1de2/01a2e0a9-14f0-744f-ba3d-514bfd94a46f.png','01a2e0a914f0744fba3d514a11ab1de2',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0a9-14f0-744f-ba3d-514a11ab1de2/v1/hero-46bfa3190d1223bc.webp','01a2e0a914f0744fba3d514a11ab1de2',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-15dc-75fd-a40e-956ddec9034f/01a2e0a9-15dc-75fd-a40e-956e9aac5b35.png','01a2e0a915dc75fda40e956ddec9034f',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-15dc-75fd-a40e-956ddec9034f/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a915dc75fda40e956ddec9034f',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-15dc-75fd-a40e-956ddec9034f/v1/hero-46bfa3190d1223bc.webp','01a2e0a915dc75fda40e956ddec9034f',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-16ed-705c-8fea-ed020d8f9596/01a2e0a9-16ed-705c-8fea-ed0303a143f7.jpg','01a2e0a916ed705c8feaed020d8f9596',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-16ed-705c-8fea-ed020d8f9596/v1/thumb-53d8de683e277bb0.webp','01a2e0a916ed705c8feaed020d8f9596',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-16ed-705c-8fea-ed020d8f9596/v1/hero-be5c1968dae8bc4a.webp','01a2e0a916ed705c8feaed020d8f9596',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-1774-748a-8807-63ee239e69f0/01a2e0a9-1774-748a-8807-63ef128fc0be.png','01a2e0a91774748a880763ee239e69f0',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0a9-1774-748a-8807-63ee239e69f0/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a91774748a880763ee239e69f0',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0a9-1774-748a-8807-63ee239e69f0/v1/hero-46bfa3190d1223bc.webp','01a2e0a91774748a880763ee239e69f0',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2e0a9-1873-75ac-93da-c793df2dd9eb/01a2e0a9-1873-75ac-93da-c79475064320.png','01a2e0a9187375ac93dac793df2dd9eb',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0a9-1873-75ac-93da-c793df2dd9eb/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a9187375ac93dac793df2dd9eb',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0a9-1873-75ac-93da-c793df2dd9eb/v1/hero-46bfa3190d1223bc.webp','01a2e0a9187375ac93dac793df2dd9eb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2e0a9-18a2-7708-b92c-c87d69dba434/01a2e0a9-18a2-7708-b92c-c87ee2a04202.png','01a2e0a918a27708b92cc87d69dba434',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-11 12:25:08.276895');
INSERT INTO "blob" VALUES('images/01a2e0a9-18a2-7708-b92c-c87d69dba434/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a918a27708b92cc87d69dba434',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-11 12:25:08.276895');
INSERT INTO "blob" VALUES('images/01a2e0a9-18a2-7708-b92c-c87d69dba434/v1/hero-46bfa3190d1223bc.webp','01a2e0a918a27708b92cc87d69dba434',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-11 12:25:08.276895');
INSERT INTO "blob" VALUES('originals/01a2e0a9-18a2-7708-b92c-c87d69dba434/01a2e0a9-1911-740c-b94f-07a480d9e5e9.png','01a2e0a918a27708b92cc87d69dba434',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-18a2-7708-b92c-c87d69dba434/v2/thumb-e810bd08e60b774a.webp','01a2e0a918a27708b92cc87d69dba434',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-18a2-7708-b92c-c87d69dba434/v2/hero-42d3c39f3a148f29.webp','01a2e0a918a27708b92cc87d69dba434',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-19ce-7097-8861-73dcfccd28f1/01a2e0a9-19ce-7097-8861-73ddbdfdfd23.png','01a2e0a919ce7097886173dcfccd28f1',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-19ce-7097-8861-73dcfccd28f1/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a919ce7097886173dcfccd28f1',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-19ce-7097-8861-73dcfccd28f1/v1/hero-46bfa3190d1223bc.webp','01a2e0a919ce7097886173dcfccd28f1',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-19ce-7097-8861-73dcfccd28f1/01a2e0a9-1aad-76de-a673-be51447fb1af.jpg','01a2e0a919ce7097886173dcfccd28f1',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-19ce-7097-8861-73dcfccd28f1/v2/thumb-53d8de683e277bb0.webp','01a2e0a919ce7097886173dcfccd28f1',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-19ce-7097-8861-73dcfccd28f1/v2/hero-be5c1968dae8bc4a.webp','01a2e0a919ce7097886173dcfccd28f1',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-1b43-761d-b946-6514d3e8156d/01a2e0a9-1b43-761d-b946-651513fe8e8f.png','01a2e0a91b43761db9466514d3e8156d',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1b43-761d-b946-6514d3e8156d/v1/hero-46bfa3190d1223bc.webp','01a2e0a91b43761db9466514d3e8156d',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-1bad-758e-969a-7d1ea9b5e4cb/01a2e0a9-1bad-758e-969a-7d1f74348d2d.png','01a2e0a91bad758e969a7d1ea9b5e4cb',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1bad-758e-969a-7d1ea9b5e4cb/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a91bad758e969a7d1ea9b5e4cb',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1bad-758e-969a-7d1ea9b5e4cb/v1/hero-46bfa3190d1223bc.webp','01a2e0a91bad758e969a7d1ea9b5e4cb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-1bad-758e-969a-7d1ea9b5e4cb/01a2e0a9-1c19-73a0-9985-4585b82fbe9b.png','01a2e0a91bad758e969a7d1ea9b5e4cb',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1bad-758e-969a-7d1ea9b5e4cb/v2/thumb-e810bd08e60b774a.webp','01a2e0a91bad758e969a7d1ea9b5e4cb',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1bad-758e-969a-7d1ea9b5e4cb/v2/hero-42d3c39f3a148f29.webp','01a2e0a91bad758e969a7d1ea9b5e4cb',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/01a2e0a9-1c3a-74ea-b767-2beb9866b92e.png','01a2e0a91c3a74eab7672bea99f3a103',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a91c3a74eab7672bea99f3a103',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/v1/hero-46bfa3190d1223bc.webp','01a2e0a91c3a74eab7672bea99f3a103',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/v1/box-83fba9a931f1ef84.jpg','01a2e0a91c3a74eab7672bea99f3a103',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/v1/set.16.avif-340c59db81e57b11.avif','01a2e0a91c3a74eab7672bea99f3a103',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2e0a91c3a74eab7672bea99f3a103',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/v1/set.16.png-659d153ab9f7c469.png','01a2e0a91c3a74eab7672bea99f3a103',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/v1/set.32.png-112d39669a091205.png','01a2e0a91c3a74eab7672bea99f3a103',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/v1/exact-6ba53a7f75b8ac14.webp','01a2e0a91c3a74eab7672bea99f3a103',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-1c7d-7209-b062-dd0626508c8a/01a2e0a9-1c7d-7209-b062-dd070dab7bbc.png','01a2e0a91c7d7209b062dd0626508c8a',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0a9-1c7d-7209-b062-dd0626508c8a/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a91c7d7209b062dd0626508c8a',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('private/01a2e0a9-1c7d-7209-b062-dd0626508c8a/v1/hero-46bfa3190d1223bc.webp','01a2e0a91c7d7209b062dd0626508c8a',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('private/01a2e0a9-1c7d-7209-b062-dd0626508c8a/v1/whole.preview-f6dbd210b240b41d.webp','01a2e0a91c7d7209b062dd0626508c8a',1,'whole.preview','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":1280,"lossless":false,"quality":80,"recipe":2,"still":false,"width":1280}','stored',0,'8b10274c9c83a6680110d4cab9dbdfd95838068f5ff8925d2624849fca68f129',96,64,48,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-1d2f-70ae-8b9f-42cd31e12b9b/01a2e0a9-1d2f-70ae-8b9f-42cebdca60d1.png','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'','','stored',0,'8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d',141,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1d2f-70ae-8b9f-42cd31e12b9b/v1/thumb-002bc6b355ff927d.webp','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'6381d26de06837f05ed3d80eba3bb1d733e8fff32e9ff21fd110ba5b803e0414',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1d2f-70ae-8b9f-42cd31e12b9b/v1/hero-cf1e3f3df6fa8212.webp','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'0244c156ca36b6ad34d43d7ecb8485eb63c0608c7aa1822c1b8dc458b91ca641',44,48,36,NULL);
INSERT INTO "blob" VALUES('private/01a2e0a9-1d2f-70ae-8b9f-42cd31e12b9b/v1/hero-cf1e3f3df6fa8212.webp','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0a9-1d2f-70ae-8b9f-42cd31e12b9b/v1/thumb-002bc6b355ff927d.webp','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('uploads/9e42e344-9731-4256-b5bd-fe63f50a0c2c/0000000000000000-779393b71e9a4689b937ad302490878a','9e42e34497314256b5bdfe63f50a0c2c',NULL,'','','staging',0,'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473',NULL,NULL,NULL,'2027-01-05 12:25:09.410207');
INSERT INTO "blob" VALUES('images/01a2e0a9-1b43-761d-b946-6514d3e8156d/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a91b43761db9466514d3e8156d',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-1f5e-7068-9959-d5d41e0f66ac/01a2e0a9-1f5e-7068-9959-d5d5bf6d5a81.png','01a2e0a91f5e70689959d5d41e0f66ac',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1f5e-7068-9959-d5d41e0f66ac/v1/thumb-7d0c90d1f80c1fad.webp','01a2e0a91f5e70689959d5d41e0f66ac',1,'thumb','{"background":"#ffffffff","edits":{"rotate":180},"effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1f5e-7068-9959-d5d41e0f66ac/v1/hero-d6860ded9ec11994.webp','01a2e0a91f5e70689959d5d41e0f66ac',1,'hero','{"background":"#ffffffff","edits":{"rotate":180},"effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1f5e-7068-9959-d5d41e0f66ac/v1/hero-05139c2e574241a6.webp','01a2e0a91f5e70689959d5d41e0f66ac',1,'hero','{"background":"#ffffffff","edits":{"crop":[0.0,0.25,1.0,0.5],"rotate":90},"effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-1f5e-7068-9959-d5d41e0f66ac/v1/thumb-408a59dbc05a57fa.webp','01a2e0a91f5e70689959d5d41e0f66ac',1,'thumb','{"background":"#ffffffff","edits":{"crop":[0.0,0.25,1.0,0.5],"rotate":90},"effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-2047-718c-b540-f30cbe62e3b2/01a2e0a9-2047-718c-b540-f30ddcc8f87a.png','01a2e0a92047718cb540f30cbe62e3b2',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-2047-718c-b540-f30cbe62e3b2/v1/marked-e7d24b959e6d5176.webp','01a2e0a92047718cb540f30cbe62e3b2',1,'marked','{"background":"#ffffffff","effort":null,"enlarge":true,"fit":"cover","focal":null,"format":"webp","height":64,"lossless":null,"quality":80,"recipe":2,"still":false,"watermark":{"corner":"centre","opacity":1.0,"sha256":"39c2c343c3c43068587234c8328eb4c2604e0108dd6b96683e159ac744263807","width":1.0},"width":64}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-2047-718c-b540-f30cbe62e3b2/v1/top-15d0c00f23bfd279.webp','01a2e0a92047718cb540f30cbe62e3b2',1,'top','{"background":"#ffffffff","effort":null,"fit":"cover","fixed_focal":true,"focal":[0.5,0.0],"format":"webp","height":8,"lossless":null,"quality":80,"recipe":2,"still":false,"width":8}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-206e-728e-b96b-3f4a22e2f6aa/01a2e0a9-206e-728e-b96b-3f4b16ba0ac4.png','01a2e0a9206e728eb96b3f4a22e2f6aa',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-206e-728e-b96b-3f4a22e2f6aa/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0a9206e728eb96b3f4a22e2f6aa',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0a9-206e-728e-b96b-3f4a22e2f6aa/v1/hero-46bfa3190d1223bc.webp','01a2e0a9206e728eb96b3f4a22e2f6aa',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0a9-20ab-7084-a444-82a1277005bf/01a2e0a9-20ab-7084-a444-82a2018133ec.png','01a2e0a920ab7084a44482a1277005bf',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-04 12:40:10.059716');
CREATE TABLE blocked_bytes (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	PRIMARY KEY (digest, image_id)
);
INSERT INTO "blocked_bytes" VALUES('1a862b2268250c9451b8d9da0a2ac3bde089ebc7f5430b59a43e7c58c3f7fd89','01a2e0a91d2f70ae8b9f42cd31e12b9b');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1799065509559288');
INSERT INTO "bookmark" VALUES('withdrawn','1799065509559288');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"a59bcd75e677aeca4fb2a2c7f3dbc9b9","claim":"1adafe1efd454033309532a83398a2cb","renewals":1,"location":"local"},"whereabouts":{"identity":"9930936","server":"","address":""},"renewed_at":"2027-01-04T12:25:09.639420Z"}');
CREATE TABLE caption (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	grams INTEGER, 
	PRIMARY KEY (image_id), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "caption" VALUES('01a2e0a9106b72738721a0c6441a2349',1,'
processed',NULL);
INSERT INTO "caption" VALUES('01a2e0a914f0744fba3d514a11ab1de2',1,'
private',NULL);
INSERT INTO "caption" VALUES('01a2e0a915dc75fda40e956ddec9034f',1,'
draft',NULL);
INSERT INTO "caption" VALUES('01a2e0a916ed705c8feaed020d8f9596',1,'
failed',NULL);
INSERT INTO "caption" VALUES('01a2e0a918a27708b92cc87d69dba434',2,'
replaced',NULL);
INSERT INTO "caption" VALUES('01a2e0a919ce7097886173dcfccd28f1',2,'
replacement failed',NULL);
INSERT INTO "caption" VALUES('01a2e0a91b43761db9466514d3e8156d',1,'
backfill due',NULL);
INSERT INTO "caption" VALUES('01a2e0a91bad758e969a7d1ea9b5e4cb',2,'
replacement pending',NULL);
INSERT INTO "caption" VALUES('01a2e0a91c3a74eab7672bea99f3a103',1,'
pending',NULL);
INSERT INTO "caption" VALUES('01a2e0a91c7d7209b062dd0626508c8a',1,'
held',NULL);
INSERT INTO "caption" VALUES('01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'
blocked',NULL);
INSERT INTO "caption" VALUES('01a2e0a91f5e70689959d5d41e0f66ac',1,'
edit due',NULL);
INSERT INTO "caption" VALUES('01a2e0a92047718cb540f30cbe62e3b2',1,'
watermark pending',NULL);
INSERT INTO "caption" VALUES('01a2e0a9206e728eb96b3f4a22e2f6aa',1,'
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
INSERT INTO "event" VALUES(1,1799065509559272,'01a2e0a914a17344b42a50d9d496f699','image.processed','01a2e0a9106b72738721a0c6441a2349',1,'2027-01-04 12:25:06.977831',NULL,NULL);
INSERT INTO "event" VALUES(2,1799065509559273,'01a2e0a9158473ba83a470ca10602441','image.processed','01a2e0a914f0744fba3d514a11ab1de2',1,'2027-01-04 12:25:07.204904',NULL,NULL);
INSERT INTO "event" VALUES(3,1799065509559274,'01a2e0a916b872558070a3e3059f0039','image.processed','01a2e0a915dc75fda40e956ddec9034f',1,'2027-01-04 12:25:07.512177',NULL,NULL);
INSERT INTO "event" VALUES(4,1799065509559275,'01a2e0a91752744e80a66abdfc014d63','image.failed','01a2e0a916ed705c8feaed020d8f9596',1,'2027-01-04 12:25:07.648857',NULL,NULL);
INSERT INTO "event" VALUES(5,1799065509559276,'01a2e0a9182a74e290f28f1584c89fcd','image.processed','01a2e0a91774748a880763ee239e69f0',1,'2027-01-04 12:25:07.882296',NULL,NULL);
INSERT INTO "event" VALUES(6,1799065509559277,'01a2e0a9185575049fc73c5bdde814e0','image.deleted','01a2e0a91774748a880763ee239e69f0',1,'2027-01-04 12:25:07.921095',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(7,1799065509559278,'01a2e0a9188e702da845d67e0fee2ddf','image.deleted','01a2e0a9187375ac93dac793df2dd9eb',1,'2027-01-04 12:25:07.977732',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(8,1799065509559279,'01a2e0a918ef73f3840212cf5fea1c4e','image.processed','01a2e0a918a27708b92cc87d69dba434',1,'2027-01-04 12:25:08.079079',NULL,NULL);
INSERT INTO "event" VALUES(9,1799065509559280,'01a2e0a919b97136b8f705a72829ec55','image.processed','01a2e0a918a27708b92cc87d69dba434',2,'2027-01-04 12:25:08.272842',NULL,NULL);
INSERT INTO "event" VALUES(10,1799065509559281,'01a2e0a91a7e74538f3c8b6ac2d9b15f','image.processed','01a2e0a919ce7097886173dcfccd28f1',1,'2027-01-04 12:25:08.478965',NULL,NULL);
INSERT INTO "event" VALUES(11,1799065509559282,'01a2e0a91b25739d90c7685fa4902e03','image.failed','01a2e0a919ce7097886173dcfccd28f1',2,'2027-01-04 12:25:08.618434',NULL,NULL);
INSERT INTO "event" VALUES(12,1799065509559283,'01a2e0a91b89710da54d9f20c9f0d54b','image.processed','01a2e0a91b43761db9466514d3e8156d',1,'2027-01-04 12:25:08.745683',NULL,NULL);
INSERT INTO "event" VALUES(13,1799065509559284,'01a2e0a91c0572d7901c626006113ac0','image.processed','01a2e0a91bad758e969a7d1ea9b5e4cb',1,'2027-01-04 12:25:08.869382',NULL,NULL);
INSERT INTO "event" VALUES(14,1799065509559285,'01a2e0a91d1872b7981f1f7c1ea0ff5e','image.held','01a2e0a91c7d7209b062dd0626508c8a',1,'2027-01-04 12:25:09.144884',NULL,NULL);
INSERT INTO "event" VALUES(15,1799065509559286,'01a2e0a91dcc71e081d3b7184365c982','image.processed','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'2027-01-04 12:25:09.324028',NULL,NULL);
INSERT INTO "event" VALUES(16,1799065509559287,'01a2e0a91de6717ea4e6db7dbc1aba47','image.blocked','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'2027-01-04 12:25:09.349220',NULL,'reviewer');
INSERT INTO "event" VALUES(17,1799065509559288,'01a2e0a91dea71cdabee8993b8ff5d5b','image.withdrawn','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'2027-01-04 12:25:09.349220',NULL,'reviewer');
INSERT INTO "event" VALUES(18,NULL,'01a2e0a91fe177e4bbf9c195f97d7c43','image.processed','01a2e0a91f5e70689959d5d41e0f66ac',1,'2027-01-04 12:25:09.857626',NULL,NULL);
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2e0a9106b72738721a0c6441a2349',1,1,NULL,'2027-01-05 12:25:05.961105');
INSERT INTO "idempotency_key" VALUES('7ff1b6ece44ff22d5ea1cc0c6e78b23b3d1717d7815e13ab8f8ea653ce3e4cf2','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2e0a914f0744fba3d514a11ab1de2',1,1,NULL,'2027-01-05 12:25:07.109632');
INSERT INTO "idempotency_key" VALUES('6894ae66966efa66543ce97a1e86d74c9a3ec9fca99ef4ebe4f32d9d6ac70a24','be52d092af20d2f7c39dcc7dee41dfef1b3ab7b08113518ffea2d963c031d399','01a2e0a915dc75fda40e956ddec9034f',1,1,'bYw1uW5aJFrCPeRbt1qOtw','2027-01-05 12:25:07.346917');
INSERT INTO "idempotency_key" VALUES('40b37975dea89eee430b113f85386c4e7cf0143a433846e5e76de75bca7c94c3','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2e0a916ed705c8feaed020d8f9596',1,1,NULL,'2027-01-05 12:25:07.595122');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2e0a91774748a880763ee239e69f0',1,1,NULL,'2027-01-05 12:25:07.728957');
INSERT INTO "idempotency_key" VALUES('cf16d55bd9c96e077a8f85e24587f5e250498a48668582dc7a3c53beb8c594b7','e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc','01a2e0a9187375ac93dac793df2dd9eb',1,1,NULL,'2027-01-05 12:25:07.970788');
INSERT INTO "idempotency_key" VALUES('f105f0ca0833ce900ae4e652230811d97ac7d9bb581e153cd3ca529bfc592230','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2e0a918a27708b92cc87d69dba434',1,1,NULL,'2027-01-05 12:25:08.019451');
INSERT INTO "idempotency_key" VALUES('67f8e7b5569b04951a19ae2e01ab6ed2dedd18a18c906d0d0881568fd8deb5d0','bd86e46200409a9edad40e836e6e8282432ef83cfbd42435f12dc5f59184dbf4','01a2e0a918a27708b92cc87d69dba434',2,1,NULL,'2027-01-05 12:25:08.139864');
INSERT INTO "idempotency_key" VALUES('b113d02faf12ca8762b904e419a246f3156131909c51ea2c066bcc006de3ca73','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2e0a919ce7097886173dcfccd28f1',1,1,NULL,'2027-01-05 12:25:08.328884');
INSERT INTO "idempotency_key" VALUES('ee3f5f2bf057cec5aac51ea7ee2211719d4d029113376ceefa2a2dd6d7d7aaf3','2b3ac1a86ae45801fa632e646b7a452ee94ef4136be48f3a97ada9684666991a','01a2e0a919ce7097886173dcfccd28f1',2,1,NULL,'2027-01-05 12:25:08.580927');
INSERT INTO "idempotency_key" VALUES('f2c9f2f7759f627ea03ae32ed2d57487edfc4d661e178ba3f1bc94cc6eff01c8','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2e0a91b43761db9466514d3e8156d',1,1,NULL,'2027-01-05 12:25:08.698709');
INSERT INTO "idempotency_key" VALUES('4faf176ca3bd54f44534ea5c04b1074365b1292a0db1391dba6fb0d56d4d21e4','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2e0a91bad758e969a7d1ea9b5e4cb',1,1,NULL,'2027-01-05 12:25:08.807294');
INSERT INTO "idempotency_key" VALUES('7bf8f44b0e40122b3564daeafaddb348a39296a1d96a2e2424f1a8c5f8891c52','ee0b565867c8b99af0c8ba23c48e56de6c25dd612ae3b20c9611dddfa6957b65','01a2e0a91bad758e969a7d1ea9b5e4cb',2,1,NULL,'2027-01-05 12:25:08.914935');
INSERT INTO "idempotency_key" VALUES('524f5944addc23e3680e09bf13ca942e8a52e0e7ee1b3b3044fe71f992b17d14','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2e0a91c3a74eab7672bea99f3a103',1,1,NULL,'2027-01-05 12:25:08.956135');
INSERT INTO "idempotency_key" VALUES('2f43abd256b7f28deaefb1d61f4db03289cacdf836b3f3622da776b3a5febd47','205a6b59e749355e3a740c3717949d141375422d4d466135c2348f4507e589ec','01a2e0a91c7d7209b062dd0626508c8a',1,1,NULL,'2027-01-05 12:25:09.016064');
INSERT INTO "idempotency_key" VALUES('b5ea0914b8893bb849800d714020a7d17597a25a4d017de609c410e39a5f51ed','2b34b05939b756b76e4294fd8fa66b324e9e32a4d33db6c21d5c4a3fb957de33','01a2e0a91d2f70ae8b9f42cd31e12b9b',1,1,NULL,'2027-01-05 12:25:09.212670');
INSERT INTO "idempotency_key" VALUES('d6822332406eafec46e38aa5a13408adde2df0d6cb40fd421f5fb61780494520','b8219a07e732f5943faa882b0154a026096cf1cd5eb342be29d8006addd67dd9','01a2e0a91f5e70689959d5d41e0f66ac',1,1,NULL,'2027-01-05 12:25:09.811147');
INSERT INTO "idempotency_key" VALUES('bf22f26a948f5ab1a7d7c515f04d3ca8a53ed970b1ddda16732acf92b5e73664','8b11a2044253ad7e088793463041da4d2140e204400ce8c00f5e14e5dfee8128','01a2e0a92047718cb540f30cbe62e3b2',1,1,NULL,'2027-01-05 12:25:09.985169');
INSERT INTO "idempotency_key" VALUES('d10afd492f7af68388a2794c98442a26dca899ff1e9db700544097fff1923b59','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2e0a9206e728eb96b3f4a22e2f6aa',1,1,NULL,'2027-01-05 12:25:10.007842');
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
INSERT INTO "image" VALUES('01a2e0a9106b72738721a0c6441a2349','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:05.933766',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a914f0744fba3d514a11ab1de2',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:07.089816',NULL,NULL,NULL,1,1);
INSERT INTO "image" VALUES('01a2e0a915dc75fda40e956ddec9034f',NULL,'YroF82SX82QEGGKLrTVuXQ','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:07.330002','2027-01-05 12:25:07.330013',NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a916ed705c8feaed020d8f9596',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 12:25:07.584496',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a91774748a880763ee239e69f0',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 12:25:07.721686',NULL,'2027-01-04 12:25:07.921095',NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a9187375ac93dac793df2dd9eb',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 12:25:07.966337',NULL,'2027-01-04 12:25:07.977732',NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a918a27708b92cc87d69dba434',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 12:25:08.015809',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a919ce7097886173dcfccd28f1',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 12:25:08.320551',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a91b43761db9466514d3e8156d',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:08.695702',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a91bad758e969a7d1ea9b5e4cb',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 12:25:08.802754',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a91c3a74eab7672bea99f3a103',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:08.946735',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a91c7d7209b062dd0626508c8a',NULL,NULL,'default',0,NULL,'held','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:09.006062',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a91d2f70ae8b9f42cd31e12b9b',NULL,NULL,'default',0,NULL,'blocked','{}',1,NULL,'8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d','2027-01-04 12:25:09.197997',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a91f5e70689959d5d41e0f66ac',NULL,NULL,'default',0,NULL,'edit due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:09.790456',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a92047718cb540f30cbe62e3b2',NULL,NULL,'default',0,NULL,'watermark pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:09.979995',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0a9206e728eb96b3f4a22e2f6aa',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 12:25:10.005361',NULL,NULL,NULL,0,1);
CREATE TABLE named_key (
	name VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	rights VARCHAR NOT NULL, 
	collections VARCHAR, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "named_key" VALUES('reviewer','c20898a91e42b068d5a3730f5f3eee796bb013a5f195028ec08de0bf472f6486','read,review','default','2027-01-04 12:25:08.970882');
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
INSERT INTO "resumable" VALUES('9e42e34497314256b5bdfe63f50a0c2c','b',NULL,'default','5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1','e09f7a75ba014203be802360904ccfcf95ed038bd19d32622889ece9c9d549fe',NULL,NULL,'owner Yg==,position Mw==,metadata eyLDqSI6IDF9',139,60,1,NULL,0,NULL,NULL,'2027-01-05 12:25:09.410207');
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
INSERT INTO "sketch" VALUES('01a2e0a9106b72738721a0c6441a2349',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0a914f0744fba3d514a11ab1de2',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0a915dc75fda40e956ddec9034f',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0a918a27708b92cc87d69dba434',2,-3567908068632799729,4504692423113297532,-2169514494596989309,6201402244932559332,X'0101204E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4ED5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464');
INSERT INTO "sketch" VALUES('01a2e0a919ce7097886173dcfccd28f1',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0a91b43761db9466514d3e8156d',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0a91bad758e969a7d1ea9b5e4cb',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0a91c7d7209b062dd0626508c8a',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0a91d2f70ae8b9f42cd31e12b9b',1,-4877673760122854338,400509901438106703,-1899916240931060338,2611731881503155618,X'01012084848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636');
INSERT INTO "sketch" VALUES('01a2e0a91f5e70689959d5d41e0f66ac',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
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
INSERT INTO "usage" VALUES(42,0,0,38);
INSERT INTO "usage" VALUES(43,1,139,0);
INSERT INTO "usage" VALUES(44,1,139,0);
INSERT INTO "usage" VALUES(45,0,0,44);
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
	superseded_at DATETIME, share VARCHAR DEFAULT '' NOT NULL, dear BOOLEAN DEFAULT 0 NOT NULL, token_retries INTEGER DEFAULT '0' NOT NULL, traceparent VARCHAR, sketched BOOLEAN DEFAULT 0 NOT NULL, review VARCHAR, reviewed_by VARCHAR, review_reason VARCHAR, reviewed_at DATETIME, edits VARCHAR DEFAULT '' NOT NULL, placeholder_edits VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (image_id, number), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "version" VALUES('01a2e0a9106b72738721a0c6441a2349',1,'processed','originals/01a2e0a9-106b-7273-8721-a0c6441a2349/01a2e0a9-106b-7273-8721-a0c764965376.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'44e9c1ef773efde3',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:05.926130','2027-01-04 12:25:06.008251','2027-01-04 12:25:06.938055',NULL,NULL,'df14bf1df5b1b943',0,0,NULL,1,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a914f0744fba3d514a11ab1de2',1,'processed','originals/01a2e0a9-14f0-744f-ba3d-514a11ab1de2/01a2e0a9-14f0-744f-ba3d-514bfd94a46f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'d8fc9591201c368d',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:07.084149','2027-01-04 12:25:07.136868','2027-01-04 12:25:07.198421',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a915dc75fda40e956ddec9034f',1,'processed','originals/01a2e0a9-15dc-75fd-a40e-956ddec9034f/01a2e0a9-15dc-75fd-a40e-956e9aac5b35.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'4aa8512d62a866b7',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:07.320197','2027-01-04 12:25:07.370486','2027-01-04 12:25:07.504357',NULL,NULL,'64e8934d1e6ade72',0,0,NULL,1,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a916ed705c8feaed020d8f9596',1,'failed','originals/01a2e0a9-16ed-705c-8fea-ed020d8f9596/01a2e0a9-16ed-705c-8fea-ed0303a143f7.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','7fa60105a6d522d7',2,'d719739188a998e3',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:07.581436','2027-01-04 12:25:07.617101',NULL,'2027-01-04 12:25:07.648857',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a918a27708b92cc87d69dba434',1,'superseded','originals/01a2e0a9-18a2-7708-b92c-c87d69dba434/01a2e0a9-18a2-7708-b92c-c87ee2a04202.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'96800d14e50966c3',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:08.014354','2027-01-04 12:25:08.027331','2027-01-04 12:25:08.076822',NULL,'2027-01-04 12:25:08.272842','',0,0,NULL,1,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a918a27708b92cc87d69dba434',2,'processed','originals/01a2e0a9-18a2-7708-b92c-c87d69dba434/01a2e0a9-1911-740c-b94f-07a480d9e5e9.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'7fa60105a6d522d7',2,'01df0bea6d122727',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:08.122359','2027-01-04 12:25:08.146236','2027-01-04 12:25:08.269426',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a919ce7097886173dcfccd28f1',1,'processed','originals/01a2e0a9-19ce-7097-8861-73dcfccd28f1/01a2e0a9-19ce-7097-8861-73ddbdfdfd23.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'1d43d688376e0485',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:08.317381','2027-01-04 12:25:08.344771','2027-01-04 12:25:08.469904',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a919ce7097886173dcfccd28f1',2,'failed','originals/01a2e0a9-19ce-7097-8861-73dcfccd28f1/01a2e0a9-1aad-76de-a673-be51447fb1af.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','7fa60105a6d522d7',2,'461ad988d10ae4aa',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:08.549748','2027-01-04 12:25:08.598553',NULL,'2027-01-04 12:25:08.618434',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a91b43761db9466514d3e8156d',1,'processed','originals/01a2e0a9-1b43-761d-b946-6514d3e8156d/01a2e0a9-1b43-761d-b946-651513fe8e8f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'674a17b636e68964',2,'c7b125db8f0c55a8',1,'2027-01-04 12:25:09.540156',1,NULL,0,0,0,'2027-01-04 12:25:08.693893','2027-01-04 12:25:08.708796','2027-01-04 12:25:08.740572',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a91bad758e969a7d1ea9b5e4cb',1,'processed','originals/01a2e0a9-1bad-758e-969a-7d1ea9b5e4cb/01a2e0a9-1bad-758e-969a-7d1f74348d2d.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'22f447db498c83e3',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:08.801564','2027-01-04 12:25:08.824575','2027-01-04 12:25:08.866612',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a91bad758e969a7d1ea9b5e4cb',2,'pending','originals/01a2e0a9-1bad-758e-969a-7d1ea9b5e4cb/01a2e0a9-1c19-73a0-9985-4585b82fbe9b.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'7fa60105a6d522d7',2,'abba798c3e00684a',0,'2027-01-04 12:25:08.903864',0,NULL,0,0,0,'2027-01-04 12:25:08.903864',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a91c3a74eab7672bea99f3a103',1,'pending','originals/01a2e0a9-1c3a-74ea-b767-2bea99f3a103/01a2e0a9-1c3a-74ea-b767-2beb9866b92e.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'bdb400cfb634d4ea',2,'61bff6729a111762',0,'2027-01-04 12:25:08.941187',0,NULL,0,0,0,'2027-01-04 12:25:08.941187',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a91c7d7209b062dd0626508c8a',1,'processed','originals/01a2e0a9-1c7d-7209-b062-dd0626508c8a/01a2e0a9-1c7d-7209-b062-dd070dab7bbc.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'bcdc71a5d91471e5',0,NULL,1,NULL,0,0,0,'2027-01-04 12:25:09.005046','2027-01-04 12:25:09.030352','2027-01-04 12:25:09.138490',NULL,NULL,'',0,0,NULL,1,'held',NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a91d2f70ae8b9f42cd31e12b9b',1,'processed','originals/01a2e0a9-1d2f-70ae-8b9f-42cd31e12b9b/01a2e0a9-1d2f-70ae-8b9f-42cebdca60d1.png','8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d',141,'image/png',NULL,64,48,NULL,NULL,'#1ec83c','data:image/webp;base64,UklGRjYAAABXRUJQVlA4ICoAAABQAQCdASoQAAwABMBMJaAABAAAAPuO//rV9bftGlX//zBP/rH/2865AAA=',NULL,NULL,'7fa60105a6d522d7',2,'c464ab851abe0ac3',0,'2000-01-01 00:00:00.000000',1,NULL,0,0,0,'2027-01-04 12:25:09.192908','2027-01-04 12:25:09.233057','2027-01-04 12:25:09.323169',NULL,NULL,'',0,0,NULL,1,'blocked','reviewer','é','2027-01-04 12:25:09.349220','','');
INSERT INTO "version" VALUES('01a2e0a91f5e70689959d5d41e0f66ac',1,'processed','originals/01a2e0a9-1f5e-7068-9959-d5d41e0f66ac/01a2e0a9-1f5e-7068-9959-d5d5bf6d5a81.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'8264cc845b443f8e',0,'2027-01-04 12:25:09.903143',1,NULL,0,0,0,'2027-01-04 12:25:09.779649','2027-01-04 12:25:09.822466','2027-01-04 12:25:09.856553',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'{"crop":[0.0,0.25,1.0,0.5],"rotate":90}','{"rotate":180}');
INSERT INTO "version" VALUES('01a2e0a92047718cb540f30cbe62e3b2',1,'pending','originals/01a2e0a9-2047-718c-b540-f30cbe62e3b2/01a2e0a9-2047-718c-b540-f30ddcc8f87a.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'f42ac1c2675760f4',2,'dc922287ba167baa',0,'2027-01-04 12:25:09.979172',0,NULL,0,0,0,'2027-01-04 12:25:09.979172',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','');
INSERT INTO "version" VALUES('01a2e0a9206e728eb96b3f4a22e2f6aa',1,'processing','originals/01a2e0a9-206e-728e-b96b-3f4a22e2f6aa/01a2e0a9-206e-728e-b96b-3f4b16ba0ac4.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'7fa60105a6d522d7',2,'7ed4706eb925dcea',0,'2027-01-04 12:25:30.045131',1,'2027-01-04 12:25:30.045131',0,0,0,'2027-01-04 12:25:10.004756','2027-01-04 12:25:10.018001',NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','');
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
COMMIT;
