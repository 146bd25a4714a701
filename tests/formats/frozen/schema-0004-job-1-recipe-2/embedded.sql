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
INSERT INTO "alias" VALUES('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4','01a2dedc806b75c7b71186ff6aaec28f');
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
INSERT INTO "blob" VALUES('originals/01a2dedc-7da0-7765-8ecd-3105b3c3c4d6/01a2dedc-7da0-7765-8ecd-3106d623af27.png','01a2dedc7da077658ecd3105b3c3c4d6',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-7da0-7765-8ecd-3105b3c3c4d6/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc7da077658ecd3105b3c3c4d6',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-7da0-7765-8ecd-3105b3c3c4d6/v1/hero-46bfa3190d1223bc.webp','01a2dedc7da077658ecd3105b3c3c4d6',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-7f4a-72f4-8882-2a16e0accbbe/01a2dedc-7f4a-72f4-8882-2a17f8b230e4.png','01a2dedc7f4a72f488822a16e0accbbe',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2dedc-7f4a-72f4-8882-2a16e0accbbe/v1/hero-46bfa3190d1223bc.webp','01a2dedc7f4a72f488822a16e0accbbe',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-7fab-735b-a3db-1d81ea93c1fb/01a2dedc-7fab-735b-a3db-1d82c0a6b9d9.png','01a2dedc7fab735ba3db1d81ea93c1fb',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-7fab-735b-a3db-1d81ea93c1fb/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc7fab735ba3db1d81ea93c1fb',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-7fab-735b-a3db-1d81ea93c1fb/v1/hero-46bfa3190d1223bc.webp','01a2dedc7fab735ba3db1d81ea93c1fb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-7ffa-70b3-97a6-0a3ae5d0d50d/01a2dedc-7ffa-70b3-97a6-0a3bff57edcf.jpg','01a2dedc7ffa70b397a60a3ae5d0d50d',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-7ffa-70b3-97a6-0a3ae5d0d50d/v1/thumb-5bbb2c32d4782624.webp','01a2dedc7ffa70b397a60a3ae5d0d50d',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-7ffa-70b3-97a6-0a3ae5d0d50d/v1/hero-be5c1968dae8bc4a.webp','01a2dedc7ffa70b397a60a3ae5d0d50d',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-803e-7131-a3db-0f4034271ac2/01a2dedc-803e-7131-a3db-0f4124b98d3e.png','01a2dedc803e7131a3db0f4034271ac2',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dedc-803e-7131-a3db-0f4034271ac2/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc803e7131a3db0f4034271ac2',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dedc-803e-7131-a3db-0f4034271ac2/v1/hero-46bfa3190d1223bc.webp','01a2dedc803e7131a3db0f4034271ac2',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2dedc-806b-75c7-b711-86ff6aaec28f/01a2dedc-806b-75c7-b711-87004b6a57ba.png','01a2dedc806b75c7b71186ff6aaec28f',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dedc-806b-75c7-b711-86ff6aaec28f/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc806b75c7b71186ff6aaec28f',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dedc-806b-75c7-b711-86ff6aaec28f/v1/hero-46bfa3190d1223bc.webp','01a2dedc806b75c7b71186ff6aaec28f',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2dedc-807d-7665-bf6d-4761f6f33fd7/01a2dedc-807d-7665-bf6d-4762601e8201.png','01a2dedc807d7665bf6d4761f6f33fd7',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-11 04:02:02.568194');
INSERT INTO "blob" VALUES('images/01a2dedc-807d-7665-bf6d-4761f6f33fd7/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc807d7665bf6d4761f6f33fd7',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-11 04:02:02.568194');
INSERT INTO "blob" VALUES('images/01a2dedc-807d-7665-bf6d-4761f6f33fd7/v1/hero-46bfa3190d1223bc.webp','01a2dedc807d7665bf6d4761f6f33fd7',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-11 04:02:02.568194');
INSERT INTO "blob" VALUES('originals/01a2dedc-807d-7665-bf6d-4761f6f33fd7/01a2dedc-80a5-77f5-aa99-cfbcdbe479a5.png','01a2dedc807d7665bf6d4761f6f33fd7',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-807d-7665-bf6d-4761f6f33fd7/v2/thumb-a82164db0ed80baf.webp','01a2dedc807d7665bf6d4761f6f33fd7',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-807d-7665-bf6d-4761f6f33fd7/v2/hero-42d3c39f3a148f29.webp','01a2dedc807d7665bf6d4761f6f33fd7',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-80cd-7153-b45d-c11f4499471c/01a2dedc-80cd-7153-b45d-c1203e2c0d02.png','01a2dedc80cd7153b45dc11f4499471c',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-80cd-7153-b45d-c11f4499471c/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc80cd7153b45dc11f4499471c',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-80cd-7153-b45d-c11f4499471c/v1/hero-46bfa3190d1223bc.webp','01a2dedc80cd7153b45dc11f4499471c',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-80cd-7153-b45d-c11f4499471c/01a2dedc-80fc-77ac-853e-1f429ea31560.jpg','01a2dedc80cd7153b45dc11f4499471c',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-80cd-7153-b45d-c11f4499471c/v2/thumb-5bbb2c32d4782624.webp','01a2dedc80cd7153b45dc11f4499471c',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-80cd-7153-b45d-c11f4499471c/v2/hero-be5c1968dae8bc4a.webp','01a2dedc80cd7153b45dc11f4499471c',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-8120-73fc-9aa7-101a3efb126b/01a2dedc-8120-73fc-9aa7-101bc2d41e55.png','01a2dedc812073fc9aa7101a3efb126b',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8120-73fc-9aa7-101a3efb126b/v1/hero-46bfa3190d1223bc.webp','01a2dedc812073fc9aa7101a3efb126b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-814a-7640-aa96-f5c3289d4386/01a2dedc-814a-7640-aa96-f5c4d4f11d86.png','01a2dedc814a7640aa96f5c3289d4386',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-814a-7640-aa96-f5c3289d4386/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc814a7640aa96f5c3289d4386',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-814a-7640-aa96-f5c3289d4386/v1/hero-46bfa3190d1223bc.webp','01a2dedc814a7640aa96f5c3289d4386',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-814a-7640-aa96-f5c3289d4386/01a2dedc-8175-701b-9519-4d82e155f100.png','01a2dedc814a7640aa96f5c3289d4386',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-814a-7640-aa96-f5c3289d4386/v2/thumb-a82164db0ed80baf.webp','01a2dedc814a7640aa96f5c3289d4386',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-814a-7640-aa96-f5c3289d4386/v2/hero-42d3c39f3a148f29.webp','01a2dedc814a7640aa96f5c3289d4386',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-8189-73c4-a8e1-e903901543ad/01a2dedc-8189-73c4-a8e1-e9046846d279.png','01a2dedc818973c4a8e1e903901543ad',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8189-73c4-a8e1-e903901543ad/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc818973c4a8e1e903901543ad',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8189-73c4-a8e1-e903901543ad/v1/hero-46bfa3190d1223bc.webp','01a2dedc818973c4a8e1e903901543ad',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8189-73c4-a8e1-e903901543ad/v1/box-83fba9a931f1ef84.jpg','01a2dedc818973c4a8e1e903901543ad',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8189-73c4-a8e1-e903901543ad/v1/set.16.avif-340c59db81e57b11.avif','01a2dedc818973c4a8e1e903901543ad',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8189-73c4-a8e1-e903901543ad/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2dedc818973c4a8e1e903901543ad',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8189-73c4-a8e1-e903901543ad/v1/set.16.png-659d153ab9f7c469.png','01a2dedc818973c4a8e1e903901543ad',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8189-73c4-a8e1-e903901543ad/v1/set.32.png-112d39669a091205.png','01a2dedc818973c4a8e1e903901543ad',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-8189-73c4-a8e1-e903901543ad/v1/exact-6ba53a7f75b8ac14.webp','01a2dedc818973c4a8e1e903901543ad',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('uploads/657cc72a-1058-4798-90bf-ef15bc844c83/0000000000000000-5c71894d86e344b79ac7eea78afbb8b9','657cc72a1058479890bfef15bc844c83',NULL,'','','staging',0,'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473',NULL,NULL,NULL,'2027-01-05 04:02:02.782944');
INSERT INTO "blob" VALUES('images/01a2dedc-8120-73fc-9aa7-101a3efb126b/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc812073fc9aa7101a3efb126b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-81f5-77dc-80ab-49471432911a/01a2dedc-81f5-77dc-80ab-49487bf27d3a.png','01a2dedc81f577dc80ab49471432911a',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-81f5-77dc-80ab-49471432911a/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dedc81f577dc80ab49471432911a',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dedc-81f5-77dc-80ab-49471432911a/v1/hero-46bfa3190d1223bc.webp','01a2dedc81f577dc80ab49471432911a',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dedc-8217-7247-b301-afe3a072b994/01a2dedc-8217-7247-b301-afe4ded4f2b6.png','01a2dedc82177247b301afe3a072b994',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-04 04:17:02.903368');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1799035322832424');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"9b5e69735d9fcf9b922f7e9883b66e84","claim":"aa2c939ace0eb45c1503e6c456ad23a3","renewals":1,"location":"local"},"whereabouts":{"identity":"9970270","server":"","address":""},"renewed_at":"2027-01-04T04:02:02.849089Z"}');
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
INSERT INTO "event" VALUES(1,1799035322832412,'01a2dedc7f26712b903ba5ef352edf57','image.processed','01a2dedc7da077658ecd3105b3c3c4d6',1,'2027-01-04 04:02:02.150883',NULL);
INSERT INTO "event" VALUES(2,1799035322832413,'01a2dedc7f88727ba62211c0d73fd652','image.processed','01a2dedc7f4a72f488822a16e0accbbe',1,'2027-01-04 04:02:02.248049',NULL);
INSERT INTO "event" VALUES(3,1799035322832414,'01a2dedc7fea7394bef7cf156d01afc6','image.processed','01a2dedc7fab735ba3db1d81ea93c1fb',1,'2027-01-04 04:02:02.346505',NULL);
INSERT INTO "event" VALUES(4,1799035322832415,'01a2dedc802b74c8aadeeb1c5fdb0cd0','image.failed','01a2dedc7ffa70b397a60a3ae5d0d50d',1,'2027-01-04 04:02:02.405457',NULL);
INSERT INTO "event" VALUES(5,1799035322832416,'01a2dedc8059753182043c7f03e43143','image.processed','01a2dedc803e7131a3db0f4034271ac2',1,'2027-01-04 04:02:02.457431',NULL);
INSERT INTO "event" VALUES(6,1799035322832417,'01a2dedc806377b8a55d604159d743be','image.deleted','01a2dedc803e7131a3db0f4034271ac2',1,'2027-01-04 04:02:02.464736',NULL);
INSERT INTO "event" VALUES(7,1799035322832418,'01a2dedc80777267acee89731e0df4cd','image.deleted','01a2dedc806b75c7b71186ff6aaec28f',1,'2027-01-04 04:02:02.485402',NULL);
INSERT INTO "event" VALUES(8,1799035322832419,'01a2dedc8095736c9a7d974305f65d29','image.processed','01a2dedc807d7665bf6d4761f6f33fd7',1,'2027-01-04 04:02:02.517300',NULL);
INSERT INTO "event" VALUES(9,1799035322832420,'01a2dedc80c8734da2b81fa09c4e68ad','image.processed','01a2dedc807d7665bf6d4761f6f33fd7',2,'2027-01-04 04:02:02.567408',NULL);
INSERT INTO "event" VALUES(10,1799035322832421,'01a2dedc80eb76dcbf4f52902b621bba','image.processed','01a2dedc80cd7153b45dc11f4499471c',1,'2027-01-04 04:02:02.603153',NULL);
INSERT INTO "event" VALUES(11,1799035322832422,'01a2dedc811b758ab046e1c207ec48c6','image.failed','01a2dedc80cd7153b45dc11f4499471c',2,'2027-01-04 04:02:02.646468',NULL);
INSERT INTO "event" VALUES(12,1799035322832423,'01a2dedc813f7184a8bfd7086b8c5e86','image.processed','01a2dedc812073fc9aa7101a3efb126b',1,'2027-01-04 04:02:02.686988',NULL);
INSERT INTO "event" VALUES(13,1799035322832424,'01a2dedc816b77e28e8f36eb2759c87f','image.processed','01a2dedc814a7640aa96f5c3289d4386',1,'2027-01-04 04:02:02.731662',NULL);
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2dedc7da077658ecd3105b3c3c4d6',1,1,NULL,'2027-01-05 04:02:01.779453');
INSERT INTO "idempotency_key" VALUES('7ca8924be5fdaabe6ce82a15302e64d0973990c55175ab2d20b22e4fe703a21b','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2dedc7f4a72f488822a16e0accbbe',1,1,NULL,'2027-01-05 04:02:02.210327');
INSERT INTO "idempotency_key" VALUES('abe59747bdfb30b4915c76fb3f9caa68ac4961cc8a3e55bd02e768d586bafbce','6a4807304b562adc5249d7ffcc8f775f4bf1b3d2f9cfe1bbfb32141e215b181d','01a2dedc7fab735ba3db1d81ea93c1fb',1,1,'Z-VwfI_aSoIWIIdthfZi_g','2027-01-05 04:02:02.313664');
INSERT INTO "idempotency_key" VALUES('6513a4dda38a99dec22b0a9563829a7f644bd65655e8fecda29bc98a03a31be6','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2dedc7ffa70b397a60a3ae5d0d50d',1,1,NULL,'2027-01-05 04:02:02.385041');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2dedc803e7131a3db0f4034271ac2',1,1,NULL,'2027-01-05 04:02:02.439437');
INSERT INTO "idempotency_key" VALUES('e1509ca8d7c8c5dfb2acfb64e852c945828a82446c8f67f3c46f1bc474d74b11','e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc','01a2dedc806b75c7b71186ff6aaec28f',1,1,NULL,'2027-01-05 04:02:02.481261');
INSERT INTO "idempotency_key" VALUES('a61af71ef6763d91f3a400ea51ce5e8fd22cb3fd3842ba52f1a0766fbc7b2a44','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2dedc807d7665bf6d4761f6f33fd7',1,1,NULL,'2027-01-05 04:02:02.498894');
INSERT INTO "idempotency_key" VALUES('00b2dbcba1b808675fa7cb7168f73f3cfd9b787ba57da3122a4f5791eabe7473','188ee53d6092c9788766818a3f3808a471e9aa79613c664b250aafa0c9b8f841','01a2dedc807d7665bf6d4761f6f33fd7',2,1,NULL,'2027-01-05 04:02:02.551334');
INSERT INTO "idempotency_key" VALUES('ff2d9d88540b82bae327594e84b1cd7514a03ce3eef0bb1cb72764f07ba4dbf3','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2dedc80cd7153b45dc11f4499471c',1,1,NULL,'2027-01-05 04:02:02.584584');
INSERT INTO "idempotency_key" VALUES('4c39cd6dfd3b08e50bee90ba6da36d10478ff87b1c0a73c639ce6a9cfaf8404c','b8070b255f991233b05e25b354e4779c89fc2695919db6500d01f95d856f07ee','01a2dedc80cd7153b45dc11f4499471c',2,1,NULL,'2027-01-05 04:02:02.636445');
INSERT INTO "idempotency_key" VALUES('ad5b4e93a5c9966cd79aa153587e267df8a01cd02e659dfe10f407f8aeedc4b5','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2dedc812073fc9aa7101a3efb126b',1,1,NULL,'2027-01-05 04:02:02.663252');
INSERT INTO "idempotency_key" VALUES('5df2ba11116ae6e6708524b9333de068f23fb3308f4da96355195c94394ee4e6','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2dedc814a7640aa96f5c3289d4386',1,1,NULL,'2027-01-05 04:02:02.708290');
INSERT INTO "idempotency_key" VALUES('fa431a735a34887213f4cb721a363f45bd1f7e283b2f533f3cb4d8f50e50641e','813b2f88fd00e9842688c1ce6954bfee8b9feefbcd6c61469ff343c923daa2b1','01a2dedc814a7640aa96f5c3289d4386',2,1,NULL,'2027-01-05 04:02:02.753733');
INSERT INTO "idempotency_key" VALUES('a81fb0dbdd9542a73568972950456d1a5b927ffaa20a3d68dc46c6cda39cce04','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2dedc818973c4a8e1e903901543ad',1,1,NULL,'2027-01-05 04:02:02.768012');
INSERT INTO "idempotency_key" VALUES('06eab222220b856b92eb0fc6d0a2fda6621b35b9b649be9c18d604230fc549d8','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2dedc81f577dc80ab49471432911a',1,1,NULL,'2027-01-05 04:02:02.874501');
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
INSERT INTO "image" VALUES('01a2dedc7da077658ecd3105b3c3c4d6','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:02:01.772847',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dedc7f4a72f488822a16e0accbbe',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:02:02.202171',NULL,NULL,NULL,1);
INSERT INTO "image" VALUES('01a2dedc7fab735ba3db1d81ea93c1fb',NULL,'jks_DWIy0ZrvOYVaftdZBA','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:02:02.309924','2027-01-05 04:02:02.309933',NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dedc7ffa70b397a60a3ae5d0d50d',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 04:02:02.383296',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dedc803e7131a3db0f4034271ac2',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 04:02:02.437509',NULL,'2027-01-04 04:02:02.464736',NULL,0);
INSERT INTO "image" VALUES('01a2dedc806b75c7b71186ff6aaec28f',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 04:02:02.479469',NULL,'2027-01-04 04:02:02.485402',NULL,0);
INSERT INTO "image" VALUES('01a2dedc807d7665bf6d4761f6f33fd7',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 04:02:02.496745',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dedc80cd7153b45dc11f4499471c',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 04:02:02.582656',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dedc812073fc9aa7101a3efb126b',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:02:02.661654',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dedc814a7640aa96f5c3289d4386',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 04:02:02.706577',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dedc818973c4a8e1e903901543ad',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:02:02.765523',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dedc81f577dc80ab49471432911a',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 04:02:02.872740',NULL,NULL,NULL,0);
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
INSERT INTO "resumable" VALUES('657cc72a1058479890bfef15bc844c83','b',NULL,'default','5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1','e09f7a75ba014203be802360904ccfcf95ed038bd19d32622889ece9c9d549fe',NULL,NULL,'owner Yg==,position Mw==,metadata eyLDqSI6IDF9',139,60,1,NULL,0,NULL,NULL,'2027-01-05 04:02:02.782944');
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
INSERT INTO "version" VALUES('01a2dedc7da077658ecd3105b3c3c4d6',1,'processed','originals/01a2dedc-7da0-7765-8ecd-3105b3c3c4d6/01a2dedc-7da0-7765-8ecd-3106d623af27.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'2c2edfecb7814b30',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:01.769817','2027-01-04 04:02:01.789149','2027-01-04 04:02:02.148120',NULL,NULL,'df14bf1df5b1b943',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc7f4a72f488822a16e0accbbe',1,'processed','originals/01a2dedc-7f4a-72f4-8882-2a16e0accbbe/01a2dedc-7f4a-72f4-8882-2a17f8b230e4.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'c1e899fcb7f7c22b',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:02.199259','2027-01-04 04:02:02.217028','2027-01-04 04:02:02.247691',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc7fab735ba3db1d81ea93c1fb',1,'processed','originals/01a2dedc-7fab-735b-a3db-1d81ea93c1fb/01a2dedc-7fab-735b-a3db-1d82c0a6b9d9.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'eed58a30a937c447',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:02.308165','2027-01-04 04:02:02.323651','2027-01-04 04:02:02.346167',NULL,NULL,'b1bb2fc534078919',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc7ffa70b397a60a3ae5d0d50d',1,'failed','originals/01a2dedc-7ffa-70b3-97a6-0a3ae5d0d50d/01a2dedc-7ffa-70b3-97a6-0a3bff57edcf.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'5b8d6f713eb30ebe',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:02.382980','2027-01-04 04:02:02.394476',NULL,'2027-01-04 04:02:02.405457',NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc807d7665bf6d4761f6f33fd7',1,'superseded','originals/01a2dedc-807d-7665-bf6d-4761f6f33fd7/01a2dedc-807d-7665-bf6d-4762601e8201.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'f89f0a58fd82788a',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:02.496400','2027-01-04 04:02:02.503312','2027-01-04 04:02:02.516963',NULL,'2027-01-04 04:02:02.567408','',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc807d7665bf6d4761f6f33fd7',2,'processed','originals/01a2dedc-807d-7665-bf6d-4761f6f33fd7/01a2dedc-80a5-77f5-aa99-cfbcdbe479a5.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'91a13decb8e81760',2,'0e2cbe98e11a103c',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:02.539073','2027-01-04 04:02:02.554467','2027-01-04 04:02:02.567066',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc80cd7153b45dc11f4499471c',1,'processed','originals/01a2dedc-80cd-7153-b45d-c11f4499471c/01a2dedc-80cd-7153-b45d-c1203e2c0d02.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'d418f6adf52a4396',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:02.582337','2027-01-04 04:02:02.588326','2027-01-04 04:02:02.602800',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc80cd7153b45dc11f4499471c',2,'failed','originals/01a2dedc-80cd-7153-b45d-c11f4499471c/01a2dedc-80fc-77ac-853e-1f429ea31560.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'24d4c459420c6b3e',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:02.628760','2027-01-04 04:02:02.639676',NULL,'2027-01-04 04:02:02.646468',NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc812073fc9aa7101a3efb126b',1,'processed','originals/01a2dedc-8120-73fc-9aa7-101a3efb126b/01a2dedc-8120-73fc-9aa7-101bc2d41e55.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'ef142b17157c7296',2,'d7ed89a9913bcfb2',1,'2027-01-04 04:02:02.826442',1,NULL,0,0,0,'2027-01-04 04:02:02.660542','2027-01-04 04:02:02.669123','2027-01-04 04:02:02.686613',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc814a7640aa96f5c3289d4386',1,'processed','originals/01a2dedc-814a-7640-aa96-f5c3289d4386/01a2dedc-814a-7640-aa96-f5c4d4f11d86.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'c3f887f6ff526902',0,NULL,1,NULL,0,0,0,'2027-01-04 04:02:02.706203','2027-01-04 04:02:02.715560','2027-01-04 04:02:02.731301',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc814a7640aa96f5c3289d4386',2,'pending','originals/01a2dedc-814a-7640-aa96-f5c3289d4386/01a2dedc-8175-701b-9519-4d82e155f100.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'bab55118715c5339',0,'2027-01-04 04:02:02.748795',0,NULL,0,0,0,'2027-01-04 04:02:02.748795',NULL,NULL,NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc818973c4a8e1e903901543ad',1,'pending','originals/01a2dedc-8189-73c4-a8e1-e903901543ad/01a2dedc-8189-73c4-a8e1-e9046846d279.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'6152bd2088acf889',2,'5a640e78375bee57',0,'2027-01-04 04:02:02.764456',0,NULL,0,0,0,'2027-01-04 04:02:02.764456',NULL,NULL,NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dedc81f577dc80ab49471432911a',1,'processing','originals/01a2dedc-81f5-77dc-80ab-49471432911a/01a2dedc-81f5-77dc-80ab-49487bf27d3a.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'290ff2c2d9927feb',0,'2027-01-04 04:02:22.891735',1,'2027-01-04 04:02:22.891735',0,0,0,'2027-01-04 04:02:02.872406','2027-01-04 04:02:02.877443',NULL,NULL,NULL,'',0,0,NULL);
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
