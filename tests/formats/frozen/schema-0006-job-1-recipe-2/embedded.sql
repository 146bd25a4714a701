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
INSERT INTO "alias" VALUES('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4','01a2e0c7da047722ba53a57651ca5170',NULL);
CREATE TABLE auto_focal (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	edits VARCHAR NOT NULL, 
	x FLOAT NOT NULL, 
	y FLOAT NOT NULL, 
	PRIMARY KEY (image_id, version, edits), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "auto_focal" VALUES('01a2e0c7d80f71b7928169d23ea0831d',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7d99e733693372e02b8b337bb',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7da16744e9f3f407c9e9b1cd9',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7da16744e9f3f407c9e9b1cd9',2,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7da6876dca8687832f1c38c52',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7dabd7123a6259c8250ff8dbb',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7dafd71e691b4201b1e82a342',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7db1b76369c17561d179c2cd2',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7db897080b4c6fba051de953c',1,'{"rotate":180}',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0c7dbdc739f9cfaf2b19ded321f',1,'',0.5,0.5);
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
INSERT INTO "blob" VALUES('originals/01a2e0c7-d80f-71b7-9281-69d23ea0831d/01a2e0c7-d810-75c9-8338-0277be64347f.png','01a2e0c7d80f71b7928169d23ea0831d',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-d80f-71b7-9281-69d23ea0831d/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7d80f71b7928169d23ea0831d',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-d80f-71b7-9281-69d23ea0831d/v1/hero-1ff8b85622e452ed.webp','01a2e0c7d80f71b7928169d23ea0831d',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-d978-7505-9b95-5e29e7092799/01a2e0c7-d978-7505-9b95-5e2ae330d187.png','01a2e0c7d97875059b955e29e7092799',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0c7-d978-7505-9b95-5e29e7092799/v1/hero-1ff8b85622e452ed.webp','01a2e0c7d97875059b955e29e7092799',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-d99e-7336-9337-2e02b8b337bb/01a2e0c7-d99e-7336-9337-2e036b742a4d.png','01a2e0c7d99e733693372e02b8b337bb',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-d99e-7336-9337-2e02b8b337bb/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7d99e733693372e02b8b337bb',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-d99e-7336-9337-2e02b8b337bb/v1/hero-1ff8b85622e452ed.webp','01a2e0c7d99e733693372e02b8b337bb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-d9c2-7314-aac6-5ab82993195c/01a2e0c7-d9c2-7314-aac6-5ab9ec24a3e2.jpg','01a2e0c7d9c27314aac65ab82993195c',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-d9c2-7314-aac6-5ab82993195c/v1/thumb-53d8de683e277bb0.webp','01a2e0c7d9c27314aac65ab82993195c',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-d9c2-7314-aac6-5ab82993195c/v1/hero-be5c1968dae8bc4a.webp','01a2e0c7d9c27314aac65ab82993195c',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-d9da-7156-9295-d8087661866b/01a2e0c7-d9da-7156-9295-d809d0907118.png','01a2e0c7d9da71569295d8087661866b',1,'','','retired',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0c7-d9da-7156-9295-d8087661866b/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7d9da71569295d8087661866b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0c7-d9da-7156-9295-d8087661866b/v1/hero-1ff8b85622e452ed.webp','01a2e0c7d9da71569295d8087661866b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2e0c7-da04-7722-ba53-a57651ca5170/01a2e0c7-da04-7722-ba53-a577434b575a.png','01a2e0c7da047722ba53a57651ca5170',1,'','','retired',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0c7-da04-7722-ba53-a57651ca5170/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7da047722ba53a57651ca5170',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0c7-da04-7722-ba53-a57651ca5170/v1/hero-1ff8b85622e452ed.webp','01a2e0c7da047722ba53a57651ca5170',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2e0c7-da16-744e-9f3f-407c9e9b1cd9/01a2e0c7-da16-744e-9f3f-407dd7d69229.png','01a2e0c7da16744e9f3f407c9e9b1cd9',1,'','','retired',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,'2027-01-11 12:58:43.682416');
INSERT INTO "blob" VALUES('images/01a2e0c7-da16-744e-9f3f-407c9e9b1cd9/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7da16744e9f3f407c9e9b1cd9',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-11 12:58:43.682416');
INSERT INTO "blob" VALUES('images/01a2e0c7-da16-744e-9f3f-407c9e9b1cd9/v1/hero-1ff8b85622e452ed.webp','01a2e0c7da16744e9f3f407c9e9b1cd9',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-11 12:58:43.682416');
INSERT INTO "blob" VALUES('originals/01a2e0c7-da16-744e-9f3f-407c9e9b1cd9/01a2e0c7-da3d-7503-ad24-012a6c43be7c.png','01a2e0c7da16744e9f3f407c9e9b1cd9',2,'','','stored',0,'521742f08bd6bcd194193c6552ae8cbf76ab89549c146d17b9bec047de1c8692',162,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-da16-744e-9f3f-407c9e9b1cd9/v2/thumb-de1178499c0a722c.webp','01a2e0c7da16744e9f3f407c9e9b1cd9',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-da16-744e-9f3f-407c9e9b1cd9/v2/hero-4b0c7e4ce6d42ebd.webp','01a2e0c7da16744e9f3f407c9e9b1cd9',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-da68-76dc-a868-7832f1c38c52/01a2e0c7-da68-76dc-a868-7833d3c14c51.png','01a2e0c7da6876dca8687832f1c38c52',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-da68-76dc-a868-7832f1c38c52/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7da6876dca8687832f1c38c52',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-da68-76dc-a868-7832f1c38c52/v1/hero-1ff8b85622e452ed.webp','01a2e0c7da6876dca8687832f1c38c52',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-da68-76dc-a868-7832f1c38c52/01a2e0c7-da88-7586-87c9-b608ac910abc.jpg','01a2e0c7da6876dca8687832f1c38c52',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-da68-76dc-a868-7832f1c38c52/v2/thumb-53d8de683e277bb0.webp','01a2e0c7da6876dca8687832f1c38c52',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-da68-76dc-a868-7832f1c38c52/v2/hero-be5c1968dae8bc4a.webp','01a2e0c7da6876dca8687832f1c38c52',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-daa2-73f3-92b3-aa816af803b1/01a2e0c7-daa2-73f3-92b3-aa82d0177f2f.png','01a2e0c7daa273f392b3aa816af803b1',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daa2-73f3-92b3-aa816af803b1/v1/hero-1ff8b85622e452ed.webp','01a2e0c7daa273f392b3aa816af803b1',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-dabd-7123-a625-9c8250ff8dbb/01a2e0c7-dabd-7123-a625-9c8322932067.png','01a2e0c7dabd7123a6259c8250ff8dbb',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-dabd-7123-a625-9c8250ff8dbb/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7dabd7123a6259c8250ff8dbb',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-dabd-7123-a625-9c8250ff8dbb/v1/hero-1ff8b85622e452ed.webp','01a2e0c7dabd7123a6259c8250ff8dbb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-dabd-7123-a625-9c8250ff8dbb/01a2e0c7-dadd-7481-b1ca-340da0d38c3f.png','01a2e0c7dabd7123a6259c8250ff8dbb',2,'','','stored',0,'521742f08bd6bcd194193c6552ae8cbf76ab89549c146d17b9bec047de1c8692',162,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-dabd-7123-a625-9c8250ff8dbb/v2/thumb-de1178499c0a722c.webp','01a2e0c7dabd7123a6259c8250ff8dbb',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-dabd-7123-a625-9c8250ff8dbb/v2/hero-4b0c7e4ce6d42ebd.webp','01a2e0c7dabd7123a6259c8250ff8dbb',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/01a2e0c7-daee-76f3-a9f8-8dd7020ea904.png','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/v1/hero-1ff8b85622e452ed.webp','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/v1/box-bab8f892a245da93.jpg','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/v1/set.16.avif-cad7b4a28f6530d1.avif','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/v1/set.32.avif-25b8f4672e34111b.avif','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/v1/set.16.png-df6d866f5df422c2.png','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/v1/set.32.png-debde34e0dfc81a0.png','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/v1/exact-f2e8244e8fe0c8bd.webp','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-dafd-71e6-91b4-201b1e82a342/01a2e0c7-dafd-71e6-91b4-201c66bd5898.png','01a2e0c7dafd71e691b4201b1e82a342',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0c7-dafd-71e6-91b4-201b1e82a342/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7dafd71e691b4201b1e82a342',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('private/01a2e0c7-dafd-71e6-91b4-201b1e82a342/v1/hero-1ff8b85622e452ed.webp','01a2e0c7dafd71e691b4201b1e82a342',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('private/01a2e0c7-dafd-71e6-91b4-201b1e82a342/v1/whole.preview-5da20c993640b8d4.webp','01a2e0c7dafd71e691b4201b1e82a342',1,'whole.preview','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":1280,"lossless":false,"quality":80,"recipe":2,"still":false,"width":1280}','stored',0,'8b10274c9c83a6680110d4cab9dbdfd95838068f5ff8925d2624849fca68f129',96,64,48,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-db1b-7636-9c17-561d179c2cd2/01a2e0c7-db1b-7636-9c17-561eb7ad1d8f.png','01a2e0c7db1b76369c17561d179c2cd2',1,'','','stored',0,'659ff4f40f0bfee0832c593d872d332e6c30862ca2ce874d0b055acc54e7a8b6',161,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-db1b-7636-9c17-561d179c2cd2/v1/thumb-97c49daba2be6c39.webp','01a2e0c7db1b76369c17561d179c2cd2',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'6381d26de06837f05ed3d80eba3bb1d733e8fff32e9ff21fd110ba5b803e0414',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-db1b-7636-9c17-561d179c2cd2/v1/hero-17d220e6e726a89e.webp','01a2e0c7db1b76369c17561d179c2cd2',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'0244c156ca36b6ad34d43d7ecb8485eb63c0608c7aa1822c1b8dc458b91ca641',44,48,36,NULL);
INSERT INTO "blob" VALUES('private/01a2e0c7-db1b-7636-9c17-561d179c2cd2/v1/hero-17d220e6e726a89e.webp','01a2e0c7db1b76369c17561d179c2cd2',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0c7-db1b-7636-9c17-561d179c2cd2/v1/thumb-97c49daba2be6c39.webp','01a2e0c7db1b76369c17561d179c2cd2',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('uploads/1ebecf89-2db1-4a60-8109-1c102c225616/0000000000000000-c5a809c9bb614a85bd6739e1ef800ef1','1ebecf892db14a6081091c102c225616',NULL,'','','staging',0,'b8a8f42d201896d67aed0d79ec2f074a15ff255e5fd699dbf4d31884bcf5e73b',NULL,NULL,NULL,'2027-01-05 12:58:43.917585');
INSERT INTO "blob" VALUES('images/01a2e0c7-daa2-73f3-92b3-aa816af803b1/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7daa273f392b3aa816af803b1',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-db89-7080-b4c6-fba051de953c/01a2e0c7-db89-7080-b4c6-fba1afc9bc83.png','01a2e0c7db897080b4c6fba051de953c',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-db89-7080-b4c6-fba051de953c/v1/thumb-7717e786c2f83788.webp','01a2e0c7db897080b4c6fba051de953c',1,'thumb','{"background":"#ffffffff","edits":{"rotate":180},"effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-db89-7080-b4c6-fba051de953c/v1/hero-6bd970bab7f19bef.webp','01a2e0c7db897080b4c6fba051de953c',1,'hero','{"background":"#ffffffff","edits":{"rotate":180},"effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-db89-7080-b4c6-fba051de953c/v1/hero-29d01ff01136b8d6.webp','01a2e0c7db897080b4c6fba051de953c',1,'hero','{"background":"#ffffffff","edits":{"crop":[0.0,0.25,1.0,0.5],"rotate":90},"effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-db89-7080-b4c6-fba051de953c/v1/thumb-f00fcb7ec4a7cb41.webp','01a2e0c7db897080b4c6fba051de953c',1,'thumb','{"background":"#ffffffff","edits":{"crop":[0.0,0.25,1.0,0.5],"rotate":90},"effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-dbce-7529-8a52-5c94da9f44e9/01a2e0c7-dbce-7529-8a52-5c95e64700ee.png','01a2e0c7dbce75298a525c94da9f44e9',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-dbce-7529-8a52-5c94da9f44e9/v1/marked-7b83fb007cf59529.webp','01a2e0c7dbce75298a525c94da9f44e9',1,'marked','{"background":"#ffffffff","effort":null,"enlarge":true,"fit":"cover","focal":null,"format":"webp","height":64,"lossless":null,"quality":80,"recipe":2,"still":false,"watermark":{"corner":"centre","opacity":1.0,"sha256":"39c2c343c3c43068587234c8328eb4c2604e0108dd6b96683e159ac744263807","width":1.0},"width":64}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-dbce-7529-8a52-5c94da9f44e9/v1/top-5264cce9b083d238.webp','01a2e0c7dbce75298a525c94da9f44e9',1,'top','{"background":"#ffffffff","effort":null,"fit":"cover","fixed_focal":true,"focal":[0.5,0.0],"format":"webp","height":8,"lossless":null,"quality":80,"recipe":2,"still":false,"width":8}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-dbdc-739f-9cfa-f2b19ded321f/01a2e0c7-dbdc-739f-9cfa-f2b23b58c51e.png','01a2e0c7dbdc739f9cfaf2b19ded321f',1,'','','stored',0,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-dbdc-739f-9cfa-f2b19ded321f/v1/thumb-6b3b866a6d371a1a.webp','01a2e0c7dbdc739f9cfaf2b19ded321f',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0c7-dbdc-739f-9cfa-f2b19ded321f/v1/hero-1ff8b85622e452ed.webp','01a2e0c7dbdc739f9cfaf2b19ded321f',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0c7-dbf3-7266-9f8d-5188d55a9143/01a2e0c7-dbf3-7266-9f8d-51895f40c6d7.png','01a2e0c7dbf372669f8d5188d55a9143',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-04 13:13:44.083748');
CREATE TABLE blocked_bytes (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	PRIMARY KEY (digest, image_id)
);
INSERT INTO "blocked_bytes" VALUES('946253f636d0d1d08526c0fe7623bbbf3ddb7883bb100c46dd4225fdc500add9','01a2e0c7db1b76369c17561d179c2cd2');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1799067523950968');
INSERT INTO "bookmark" VALUES('withdrawn','1799067523950968');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"e00e133b30d411f49bf7236a47ac56d4","claim":"9c392e21a1e057a710f2b76ca127c213","renewals":1,"location":"local"},"whereabouts":{"identity":"9946119","server":"","address":""},"renewed_at":"2027-01-04T12:58:43.965701Z"}');
CREATE TABLE caption (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	grams INTEGER, 
	PRIMARY KEY (image_id), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "caption" VALUES('01a2e0c7d80f71b7928169d23ea0831d',1,'
processed',NULL);
INSERT INTO "caption" VALUES('01a2e0c7d97875059b955e29e7092799',1,'
private',NULL);
INSERT INTO "caption" VALUES('01a2e0c7d99e733693372e02b8b337bb',1,'
draft',NULL);
INSERT INTO "caption" VALUES('01a2e0c7d9c27314aac65ab82993195c',1,'
failed',NULL);
INSERT INTO "caption" VALUES('01a2e0c7da16744e9f3f407c9e9b1cd9',2,'
replaced',NULL);
INSERT INTO "caption" VALUES('01a2e0c7da6876dca8687832f1c38c52',2,'
replacement failed',NULL);
INSERT INTO "caption" VALUES('01a2e0c7daa273f392b3aa816af803b1',1,'
backfill due',NULL);
INSERT INTO "caption" VALUES('01a2e0c7dabd7123a6259c8250ff8dbb',2,'
replacement pending',NULL);
INSERT INTO "caption" VALUES('01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'
pending',NULL);
INSERT INTO "caption" VALUES('01a2e0c7dafd71e691b4201b1e82a342',1,'
held',NULL);
INSERT INTO "caption" VALUES('01a2e0c7db1b76369c17561d179c2cd2',1,'
blocked',NULL);
INSERT INTO "caption" VALUES('01a2e0c7db897080b4c6fba051de953c',1,'
edit due',NULL);
INSERT INTO "caption" VALUES('01a2e0c7dbce75298a525c94da9f44e9',1,'
watermark pending',NULL);
INSERT INTO "caption" VALUES('01a2e0c7dbdc739f9cfaf2b19ded321f',1,'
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
INSERT INTO "event" VALUES(1,1799067523950952,'01a2e0c7d96a7227a5daa4164468c854','image.processed','01a2e0c7d80f71b7928169d23ea0831d',1,'2027-01-04 12:58:43.434119',NULL,NULL);
INSERT INTO "event" VALUES(2,1799067523950953,'01a2e0c7d98f76db85b877daf2a2ebf7','image.processed','01a2e0c7d97875059b955e29e7092799',1,'2027-01-04 12:58:43.471016',NULL,NULL);
INSERT INTO "event" VALUES(3,1799067523950954,'01a2e0c7d9bb711a90e34220c8375c4d','image.processed','01a2e0c7d99e733693372e02b8b337bb',1,'2027-01-04 12:58:43.515354',NULL,NULL);
INSERT INTO "event" VALUES(4,1799067523950955,'01a2e0c7d9d3779bb5fa968bebeef8af','image.failed','01a2e0c7d9c27314aac65ab82993195c',1,'2027-01-04 12:58:43.536346',NULL,NULL);
INSERT INTO "event" VALUES(5,1799067523950956,'01a2e0c7d9f377d0bb6c7924dbedbe9b','image.processed','01a2e0c7d9da71569295d8087661866b',1,'2027-01-04 12:58:43.571082',NULL,NULL);
INSERT INTO "event" VALUES(6,1799067523950957,'01a2e0c7d9fc7418b4c501ba912a83bf','image.deleted','01a2e0c7d9da71569295d8087661866b',1,'2027-01-04 12:58:43.578177',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(7,1799067523950958,'01a2e0c7da1074a89e2e6e7b90df0705','image.deleted','01a2e0c7da047722ba53a57651ca5170',1,'2027-01-04 12:58:43.598313',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(8,1799067523950959,'01a2e0c7da2f7127b3b7d421e2383d7e','image.processed','01a2e0c7da16744e9f3f407c9e9b1cd9',1,'2027-01-04 12:58:43.631050',NULL,NULL);
INSERT INTO "event" VALUES(9,1799067523950960,'01a2e0c7da6374048160df689a71ff26','image.processed','01a2e0c7da16744e9f3f407c9e9b1cd9',2,'2027-01-04 12:58:43.680829',NULL,NULL);
INSERT INTO "event" VALUES(10,1799067523950961,'01a2e0c7da807128b6ee1a9761949320','image.processed','01a2e0c7da6876dca8687832f1c38c52',1,'2027-01-04 12:58:43.712961',NULL,NULL);
INSERT INTO "event" VALUES(11,1799067523950962,'01a2e0c7da9d75d9b9dbc5bd41b8fc2d','image.failed','01a2e0c7da6876dca8687832f1c38c52',2,'2027-01-04 12:58:43.739400',NULL,NULL);
INSERT INTO "event" VALUES(12,1799067523950963,'01a2e0c7dab675db955eb3c3f669cf91','image.processed','01a2e0c7daa273f392b3aa816af803b1',1,'2027-01-04 12:58:43.766395',NULL,NULL);
INSERT INTO "event" VALUES(13,1799067523950964,'01a2e0c7dad6769096a2c5d1579c423d','image.processed','01a2e0c7dabd7123a6259c8250ff8dbb',1,'2027-01-04 12:58:43.798104',NULL,NULL);
INSERT INTO "event" VALUES(14,1799067523950965,'01a2e0c7db1775b19900ec2bf2945ddb','image.held','01a2e0c7dafd71e691b4201b1e82a342',1,'2027-01-04 12:58:43.863370',NULL,NULL);
INSERT INTO "event" VALUES(15,1799067523950966,'01a2e0c7db33712ebd213469eecc402d','image.processed','01a2e0c7db1b76369c17561d179c2cd2',1,'2027-01-04 12:58:43.891250',NULL,NULL);
INSERT INTO "event" VALUES(16,1799067523950967,'01a2e0c7db3d72aaa353b5682e6269c1','image.blocked','01a2e0c7db1b76369c17561d179c2cd2',1,'2027-01-04 12:58:43.901021',NULL,'reviewer');
INSERT INTO "event" VALUES(17,1799067523950968,'01a2e0c7db3f74c8835975e66b043e80','image.withdrawn','01a2e0c7db1b76369c17561d179c2cd2',1,'2027-01-04 12:58:43.901021',NULL,'reviewer');
INSERT INTO "event" VALUES(18,NULL,'01a2e0c7dba1756ca89749a05d6d4fcf','image.processed','01a2e0c7db897080b4c6fba051de953c',1,'2027-01-04 12:58:44.001606',NULL,NULL);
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','cfc3e04ab3c5ef0caedf6cb37cdc96b07276ba59dc5c44674c98db4d4da8aaa2','01a2e0c7d80f71b7928169d23ea0831d',1,1,NULL,'2027-01-05 12:58:43.104990');
INSERT INTO "idempotency_key" VALUES('ce1ef7d5753715d336216679fbd08237ebd43dcc9ed9e1374847d94848a07ba3','92f7f727cc132e01d60116247ac3b84619b81c9e727214c4ef685147c1b2ca42','01a2e0c7d97875059b955e29e7092799',1,1,NULL,'2027-01-05 12:58:43.455933');
INSERT INTO "idempotency_key" VALUES('ffda0e52f0a275776cc705183836fd815366b43cfd9a1f36a7a2381bc187c017','a423ec68d29770e504613283b9ecac94db4af01e54116f012c0a2067cc841312','01a2e0c7d99e733693372e02b8b337bb',1,1,'A8Tchiw2o73tL_qIT7M5gw','2027-01-05 12:58:43.494801');
INSERT INTO "idempotency_key" VALUES('86db72b2972d46c0f412caf4356a0a6844edde4631dd52264555ccc119cdc738','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2e0c7d9c27314aac65ab82993195c',1,1,NULL,'2027-01-05 12:58:43.528244');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','ce2460687948a43a897b92c3caa61d5592f47c43fef2df0df56f94eb9da2c578','01a2e0c7d9da71569295d8087661866b',1,1,NULL,'2027-01-05 12:58:43.551959');
INSERT INTO "idempotency_key" VALUES('9148c38852e81174d0f2719fad09e3bf836c94bb49777f67671295f2c8bd272d','b2b10fcad5eb746f6fee55d020ad5263ee3d0e48cced90ece9388a24bbc1ef3e','01a2e0c7da047722ba53a57651ca5170',1,1,NULL,'2027-01-05 12:58:43.594494');
INSERT INTO "idempotency_key" VALUES('808caae1b4397460200a4ea86d39f3e6079ca797926ee71a49473abfce8e9ca9','4d7885047ab0b1ce1620bf5a2dcb07937241c5b609dcaabde434e420e355f5a7','01a2e0c7da16744e9f3f407c9e9b1cd9',1,1,NULL,'2027-01-05 12:58:43.611686');
INSERT INTO "idempotency_key" VALUES('9cbea92a5116fe8e9c5d58bb81a467cb719bcc254eaec3164a231af9d3a8d84b','06f39d955078020cb20673289537876cc81e3b61f1f2d9ab68a038a31544c0c8','01a2e0c7da16744e9f3f407c9e9b1cd9',2,1,NULL,'2027-01-05 12:58:43.661043');
INSERT INTO "idempotency_key" VALUES('7fab7d33ab6bbb7f3eadcbd33885389796650b61e82780422870e86907e6ce17','90ed5bd6f018f2bd128594219b07f37c0fb1d1ee4130237d6ff68acfbb7e1945','01a2e0c7da6876dca8687832f1c38c52',1,1,NULL,'2027-01-05 12:58:43.693759');
INSERT INTO "idempotency_key" VALUES('d7aee1378059227081cab9efb568fcff6dc3a0ccf8e01b95bc791ae748770af7','1c27995c7423b4186b82ba558410509ab6728b90c298249ba4c6a621d6861291','01a2e0c7da6876dca8687832f1c38c52',2,1,NULL,'2027-01-05 12:58:43.731393');
INSERT INTO "idempotency_key" VALUES('4310f2ffa608b1c85b80e8b8dd142af03e52edf93e4e847603050ab7e96078f2','c5236ab81bd736739e45913d613cb146b2793e1559466a6be11f2be94066177a','01a2e0c7daa273f392b3aa816af803b1',1,1,NULL,'2027-01-05 12:58:43.752285');
INSERT INTO "idempotency_key" VALUES('64862f4a1ef0120571f0a29fcfa5175472c8fb37fb351057fa33bef697797e73','f17817633033051072e200cff9b25f0f5dd1b9d1d7a9956ff21097cce8d08833','01a2e0c7dabd7123a6259c8250ff8dbb',1,1,NULL,'2027-01-05 12:58:43.778727');
INSERT INTO "idempotency_key" VALUES('268d7c818c5b902a493426dd07af4e5f840ddaa42ba361bedfc65deb0732d6f1','f6e252e76403d6a4b7ca7a96f4b6e605cf7c8e09958cc610c58ed068365fe666','01a2e0c7dabd7123a6259c8250ff8dbb',2,1,NULL,'2027-01-05 12:58:43.816682');
INSERT INTO "idempotency_key" VALUES('df4b04ce0325630d27ec83632813a137cce3ddab3a23facb76ee6cab7b03541c','c519e884d1a5ab0ed87851b0a1d71a982ef412394e906eeb14899b154270e4dd','01a2e0c7daee76f3a9f88dd6a97ae4c9',1,1,NULL,'2027-01-05 12:58:43.828766');
INSERT INTO "idempotency_key" VALUES('d7cdb8f5212bffcb40643a8b2a35dba093136997ab0941345659d70d44d1fb60','094cc8ca011565622e778d3a89d36701c062afb7eaf4041d4b0cf3e667c1bd76','01a2e0c7dafd71e691b4201b1e82a342',1,1,NULL,'2027-01-05 12:58:43.842466');
INSERT INTO "idempotency_key" VALUES('6ddf9a84e485480c3388b33b45af14dc0b72572229de6b73478e4130eb3a74c6','9c06454025f1108a36e9fb125710d9f8fa25722d1cd60c73037f7cb671c9e05f','01a2e0c7db1b76369c17561d179c2cd2',1,1,NULL,'2027-01-05 12:58:43.873357');
INSERT INTO "idempotency_key" VALUES('7fa6837adc54331d0201487a14ffcbe205220e165d7b728aa26d616982ed982e','2974ab862e97edb88ed43f8a94ac932ea7f2adf4a1a4fd36ba3bb533cdae5821','01a2e0c7db897080b4c6fba051de953c',1,1,NULL,'2027-01-05 12:58:43.983459');
INSERT INTO "idempotency_key" VALUES('be214ad20c96950ce1b510237d34c6ae18afb9dfe666e37c638cc9917d599ffe','aded155025d23307d1836473b3677961a05af7ae3d9b9d43f9ba8e1c2232cdd7','01a2e0c7dbce75298a525c94da9f44e9',1,1,NULL,'2027-01-05 12:58:44.054585');
INSERT INTO "idempotency_key" VALUES('7dc6d2aae60483979e4c46a8a4c1d1057ee9401acbeec80ee88e5d28a927db47','64310e31d26f9b21119c8cb98176fdc2dabae718571ad73182ea3864b7633fad','01a2e0c7dbdc739f9cfaf2b19ded321f',1,1,NULL,'2027-01-05 12:58:44.066701');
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
INSERT INTO "image" VALUES('01a2e0c7d80f71b7928169d23ea0831d','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:43.097589',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7d97875059b955e29e7092799',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:43.452657',NULL,NULL,NULL,1,1);
INSERT INTO "image" VALUES('01a2e0c7d99e733693372e02b8b337bb',NULL,'4ycM3SubzUJPPGr8dPC91Q','default',0,NULL,'draft','{}',1,1,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:43.492684','2027-01-05 12:58:43.492692',NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7d9c27314aac65ab82993195c',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 12:58:43.526262',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7d9da71569295d8087661866b',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 12:58:43.549969',NULL,'2027-01-04 12:58:43.578177',NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7da047722ba53a57651ca5170',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 12:58:43.592423',NULL,'2027-01-04 12:58:43.598313',NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7da16744e9f3f407c9e9b1cd9',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'521742f08bd6bcd194193c6552ae8cbf76ab89549c146d17b9bec047de1c8692','2027-01-04 12:58:43.609678',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7da6876dca8687832f1c38c52',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 12:58:43.691747',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7daa273f392b3aa816af803b1',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:43.750320',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7dabd7123a6259c8250ff8dbb',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'521742f08bd6bcd194193c6552ae8cbf76ab89549c146d17b9bec047de1c8692','2027-01-04 12:58:43.776665',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7daee76f3a9f88dd6a97ae4c9',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:43.826418',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7dafd71e691b4201b1e82a342',NULL,NULL,'default',0,NULL,'held','{}',1,NULL,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:43.840373',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7db1b76369c17561d179c2cd2',NULL,NULL,'default',0,NULL,'blocked','{}',1,NULL,'659ff4f40f0bfee0832c593d872d332e6c30862ca2ce874d0b055acc54e7a8b6','2027-01-04 12:58:43.871385',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7db897080b4c6fba051de953c',NULL,NULL,'default',0,NULL,'edit due','{}',1,1,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:43.981379',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7dbce75298a525c94da9f44e9',NULL,NULL,'default',0,NULL,'watermark pending','{}',1,NULL,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:44.050505',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0c7dbdc739f9cfaf2b19ded321f',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6','2027-01-04 12:58:44.064094',NULL,NULL,NULL,0,1);
CREATE TABLE named_key (
	name VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	rights VARCHAR NOT NULL, 
	collections VARCHAR, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "named_key" VALUES('reviewer','c20898a91e42b068d5a3730f5f3eee796bb013a5f195028ec08de0bf472f6486','read,review','default','2027-01-04 12:58:43.832945');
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
INSERT INTO "resumable" VALUES('1ebecf892db14a6081091c102c225616','b',NULL,'default','5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1','8a1e26ccff273fabfdd612430aff1f5b037157da12cffafe4afd9a6028c1fa1d',NULL,NULL,'owner Yg==,position Mw==,metadata eyLDqSI6IDF9',160,60,1,NULL,0,NULL,NULL,'2027-01-05 12:58:43.917585');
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
INSERT INTO "sketch" VALUES('01a2e0c7d80f71b7928169d23ea0831d',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0c7d97875059b955e29e7092799',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0c7d99e733693372e02b8b337bb',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0c7da16744e9f3f407c9e9b1cd9',2,-3567908068632799729,4504692423113297532,-2169514494596989309,6201402244932559332,X'0101204E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4ED5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464');
INSERT INTO "sketch" VALUES('01a2e0c7da6876dca8687832f1c38c52',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0c7daa273f392b3aa816af803b1',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0c7dabd7123a6259c8250ff8dbb',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0c7dafd71e691b4201b1e82a342',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0c7db1b76369c17561d179c2cd2',1,-4877673760122854338,400509901438106703,-1899916240931060338,2611731881503155618,X'01012084848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636');
INSERT INTO "sketch" VALUES('01a2e0c7db897080b4c6fba051de953c',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
CREATE TABLE usage (
	serial INTEGER NOT NULL, 
	images BIGINT NOT NULL, 
	original_bytes BIGINT NOT NULL, 
	variant_bytes BIGINT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "usage" VALUES(1,1,160,0);
INSERT INTO "usage" VALUES(2,0,0,44);
INSERT INTO "usage" VALUES(3,0,0,38);
INSERT INTO "usage" VALUES(4,1,160,0);
INSERT INTO "usage" VALUES(5,0,0,44);
INSERT INTO "usage" VALUES(6,1,160,0);
INSERT INTO "usage" VALUES(7,0,0,44);
INSERT INTO "usage" VALUES(8,0,0,38);
INSERT INTO "usage" VALUES(9,1,7244,0);
INSERT INTO "usage" VALUES(10,1,160,0);
INSERT INTO "usage" VALUES(11,0,0,44);
INSERT INTO "usage" VALUES(12,0,0,38);
INSERT INTO "usage" VALUES(13,-1,0,0);
INSERT INTO "usage" VALUES(14,1,160,0);
INSERT INTO "usage" VALUES(15,-1,0,0);
INSERT INTO "usage" VALUES(16,1,160,0);
INSERT INTO "usage" VALUES(17,0,0,44);
INSERT INTO "usage" VALUES(18,0,0,38);
INSERT INTO "usage" VALUES(19,0,162,0);
INSERT INTO "usage" VALUES(20,0,0,44);
INSERT INTO "usage" VALUES(21,0,0,38);
INSERT INTO "usage" VALUES(22,1,160,0);
INSERT INTO "usage" VALUES(23,0,0,44);
INSERT INTO "usage" VALUES(24,0,0,38);
INSERT INTO "usage" VALUES(25,0,7244,0);
INSERT INTO "usage" VALUES(26,1,160,0);
INSERT INTO "usage" VALUES(27,0,0,44);
INSERT INTO "usage" VALUES(28,1,160,0);
INSERT INTO "usage" VALUES(29,0,0,44);
INSERT INTO "usage" VALUES(30,0,0,38);
INSERT INTO "usage" VALUES(31,0,162,0);
INSERT INTO "usage" VALUES(32,1,160,0);
INSERT INTO "usage" VALUES(33,1,160,0);
INSERT INTO "usage" VALUES(34,0,0,96);
INSERT INTO "usage" VALUES(35,0,0,44);
INSERT INTO "usage" VALUES(36,0,0,38);
INSERT INTO "usage" VALUES(37,1,161,0);
INSERT INTO "usage" VALUES(38,0,0,44);
INSERT INTO "usage" VALUES(39,0,0,38);
INSERT INTO "usage" VALUES(40,1,160,0);
INSERT INTO "usage" VALUES(41,0,0,44);
INSERT INTO "usage" VALUES(42,0,0,38);
INSERT INTO "usage" VALUES(43,1,160,0);
INSERT INTO "usage" VALUES(44,1,160,0);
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
	superseded_at DATETIME, share VARCHAR DEFAULT '' NOT NULL, dear BOOLEAN DEFAULT 0 NOT NULL, token_retries INTEGER DEFAULT '0' NOT NULL, traceparent VARCHAR, sketched BOOLEAN DEFAULT 0 NOT NULL, review VARCHAR, reviewed_by VARCHAR, review_reason VARCHAR, reviewed_at DATETIME, edits VARCHAR DEFAULT '' NOT NULL, placeholder_edits VARCHAR DEFAULT '' NOT NULL, frames INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (image_id, number), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "version" VALUES('01a2e0c7d80f71b7928169d23ea0831d',1,'processed','originals/01a2e0c7-d80f-71b7-9281-69d23ea0831d/01a2e0c7-d810-75c9-8338-0277be64347f.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'0e69796a48b60b65',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.093863','2027-01-04 12:58:43.115396','2027-01-04 12:58:43.428425',NULL,NULL,'df14bf1df5b1b943',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7d97875059b955e29e7092799',1,'processed','originals/01a2e0c7-d978-7505-9b95-5e29e7092799/01a2e0c7-d978-7505-9b95-5e2ae330d187.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'d6975e27e26d7970',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.451292','2027-01-04 12:58:43.459710','2027-01-04 12:58:43.470054',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7d99e733693372e02b8b337bb',1,'processed','originals/01a2e0c7-d99e-7336-9337-2e02b8b337bb/01a2e0c7-d99e-7336-9337-2e036b742a4d.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'b9745e8818eace15',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.490978','2027-01-04 12:58:43.498401','2027-01-04 12:58:43.514405',NULL,NULL,'1e3bdb6a7b7ca395',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7d9c27314aac65ab82993195c',1,'failed','originals/01a2e0c7-d9c2-7314-aac6-5ab82993195c/01a2e0c7-d9c2-7314-aac6-5ab9ec24a3e2.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','7fa60105a6d522d7',2,'749e768a46b2b4ce',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.525578','2027-01-04 12:58:43.531551',NULL,'2027-01-04 12:58:43.536346',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7da16744e9f3f407c9e9b1cd9',1,'superseded','originals/01a2e0c7-da16-744e-9f3f-407c9e9b1cd9/01a2e0c7-da16-744e-9f3f-407dd7d69229.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'6978bb0f63d3cb74',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.608978','2027-01-04 12:58:43.614989','2027-01-04 12:58:43.630095',NULL,'2027-01-04 12:58:43.680829','',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7da16744e9f3f407c9e9b1cd9',2,'processed','originals/01a2e0c7-da16-744e-9f3f-407c9e9b1cd9/01a2e0c7-da3d-7503-ad24-012a6c43be7c.png','521742f08bd6bcd194193c6552ae8cbf76ab89549c146d17b9bec047de1c8692',162,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'7fa60105a6d522d7',2,'098dc2854753c9af',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.649241','2027-01-04 12:58:43.663782','2027-01-04 12:58:43.679914',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7da6876dca8687832f1c38c52',1,'processed','originals/01a2e0c7-da68-76dc-a868-7832f1c38c52/01a2e0c7-da68-76dc-a868-7833d3c14c51.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'1fb427e97b7d60e1',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.691090','2027-01-04 12:58:43.697058','2027-01-04 12:58:43.712050',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7da6876dca8687832f1c38c52',2,'failed','originals/01a2e0c7-da68-76dc-a868-7832f1c38c52/01a2e0c7-da88-7586-87c9-b608ac910abc.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','7fa60105a6d522d7',2,'1217bdeda5410ecf',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.724451','2027-01-04 12:58:43.733954',NULL,'2027-01-04 12:58:43.739400',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7daa273f392b3aa816af803b1',1,'processed','originals/01a2e0c7-daa2-73f3-92b3-aa816af803b1/01a2e0c7-daa2-73f3-92b3-aa82d0177f2f.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'674a17b636e68964',2,'182987f495862d0a',1,'2027-01-04 12:58:43.947540',1,NULL,0,0,0,'2027-01-04 12:58:43.748864','2027-01-04 12:58:43.755759','2027-01-04 12:58:43.765421',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7dabd7123a6259c8250ff8dbb',1,'processed','originals/01a2e0c7-dabd-7123-a625-9c8250ff8dbb/01a2e0c7-dabd-7123-a625-9c8322932067.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'934977f7a7cdbda9',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.775969','2027-01-04 12:58:43.782078','2027-01-04 12:58:43.797189',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7dabd7123a6259c8250ff8dbb',2,'pending','originals/01a2e0c7-dabd-7123-a625-9c8250ff8dbb/01a2e0c7-dadd-7481-b1ca-340da0d38c3f.png','521742f08bd6bcd194193c6552ae8cbf76ab89549c146d17b9bec047de1c8692',162,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'7fa60105a6d522d7',2,'7396bc83aee12d0f',0,'2027-01-04 12:58:43.809957',0,NULL,0,0,0,'2027-01-04 12:58:43.809957',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7daee76f3a9f88dd6a97ae4c9',1,'pending','originals/01a2e0c7-daee-76f3-a9f8-8dd6a97ae4c9/01a2e0c7-daee-76f3-a9f8-8dd7020ea904.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'bdb400cfb634d4ea',2,'868dd3a28a418b79',0,'2027-01-04 12:58:43.824949',0,NULL,0,0,0,'2027-01-04 12:58:43.824949',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7dafd71e691b4201b1e82a342',1,'processed','originals/01a2e0c7-dafd-71e6-91b4-201b1e82a342/01a2e0c7-dafd-71e6-91b4-201c66bd5898.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'99689b3c63b82695',0,NULL,1,NULL,0,0,0,'2027-01-04 12:58:43.840008','2027-01-04 12:58:43.844930','2027-01-04 12:58:43.862446',NULL,NULL,'',0,0,NULL,1,'held',NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7db1b76369c17561d179c2cd2',1,'processed','originals/01a2e0c7-db1b-7636-9c17-561d179c2cd2/01a2e0c7-db1b-7636-9c17-561eb7ad1d8f.png','659ff4f40f0bfee0832c593d872d332e6c30862ca2ce874d0b055acc54e7a8b6',161,'image/png',NULL,64,48,NULL,NULL,'#1ec83c','data:image/webp;base64,UklGRjYAAABXRUJQVlA4ICoAAABQAQCdASoQAAwABMBMJaAABAAAAPuO//rV9bftGlX//zBP/rH/2865AAA=',NULL,NULL,'7fa60105a6d522d7',2,'f7c304164566d71b',0,'2000-01-01 00:00:00.000000',1,NULL,0,0,0,'2027-01-04 12:58:43.870686','2027-01-04 12:58:43.875793','2027-01-04 12:58:43.890334',NULL,NULL,'',0,0,NULL,1,'blocked','reviewer','é','2027-01-04 12:58:43.901021','','',1);
INSERT INTO "version" VALUES('01a2e0c7db897080b4c6fba051de953c',1,'processed','originals/01a2e0c7-db89-7080-b4c6-fba051de953c/01a2e0c7-db89-7080-b4c6-fba1afc9bc83.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'406358705af8ec6c',0,'2027-01-04 12:58:44.010076',1,NULL,0,0,0,'2027-01-04 12:58:43.980701','2027-01-04 12:58:43.985930','2027-01-04 12:58:44.000667',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'{"crop":[0.0,0.25,1.0,0.5],"rotate":90}','{"rotate":180}',1);
INSERT INTO "version" VALUES('01a2e0c7dbce75298a525c94da9f44e9',1,'pending','originals/01a2e0c7-dbce-7529-8a52-5c94da9f44e9/01a2e0c7-dbce-7529-8a52-5c95e64700ee.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'f42ac1c2675760f4',2,'f05a12e9ec440d5b',0,'2027-01-04 12:58:44.049812',0,NULL,0,0,0,'2027-01-04 12:58:44.049812',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0c7dbdc739f9cfaf2b19ded321f',1,'processing','originals/01a2e0c7-dbdc-739f-9cfa-f2b19ded321f/01a2e0c7-dbdc-739f-9cfa-f2b23b58c51e.png','9f6a007b38af418f017c7c93c88e201a876071cc241648e540ac1d75627aefb6',160,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'7fa60105a6d522d7',2,'d48db16c525a859b',0,'2027-01-04 12:59:04.079206',1,'2027-01-04 12:59:04.079206',0,0,0,'2027-01-04 12:58:44.063410','2027-01-04 12:58:44.069245',NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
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
