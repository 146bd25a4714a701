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
INSERT INTO "alias" VALUES('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4','01a2e0dd35de75e0a9a6c2a1d6e4ae85',NULL);
CREATE TABLE auto_focal (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	edits VARCHAR NOT NULL, 
	x FLOAT NOT NULL, 
	y FLOAT NOT NULL, 
	PRIMARY KEY (image_id, version, edits), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "auto_focal" VALUES('01a2e0dd340e7031908865d97c2329cb',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd35787398af33270869fdb399',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd35ef70c6ad52a44dd1b26633',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd35ef70c6ad52a44dd1b26633',2,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd364376f1b90bdaf9c474f122',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd369872a18dec8e0808384fd1',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd36db73fb9281f6c577e913a9',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd36f97364bff37e1e540741d5',1,'',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd3767729ca42fc9abf22e53ad',1,'{"rotate":180}',0.5,0.5);
INSERT INTO "auto_focal" VALUES('01a2e0dd37bd70b497886c99d246f202',1,'',0.5,0.5);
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
INSERT INTO "blob" VALUES('originals/01a2e0dd-340e-7031-9088-65d97c2329cb/01a2e0dd-340e-7031-9088-65dad1098976.png','01a2e0dd340e7031908865d97c2329cb',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-340e-7031-9088-65d97c2329cb/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd340e7031908865d97c2329cb',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-340e-7031-9088-65d97c2329cb/v1/hero-46bfa3190d1223bc.webp','01a2e0dd340e7031908865d97c2329cb',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-3551-7608-9651-ee008f75e40e/01a2e0dd-3551-7608-9651-ee013be8d5e8.png','01a2e0dd355176089651ee008f75e40e',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0dd-3551-7608-9651-ee008f75e40e/v1/hero-46bfa3190d1223bc.webp','01a2e0dd355176089651ee008f75e40e',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-3578-7398-af33-270869fdb399/01a2e0dd-3578-7398-af33-27091d11f3b3.png','01a2e0dd35787398af33270869fdb399',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3578-7398-af33-270869fdb399/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd35787398af33270869fdb399',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3578-7398-af33-270869fdb399/v1/hero-46bfa3190d1223bc.webp','01a2e0dd35787398af33270869fdb399',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-359b-7365-9ada-f4393afe2955/01a2e0dd-359b-7365-9ada-f43ab0a66b8d.jpg','01a2e0dd359b73659adaf4393afe2955',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-359b-7365-9ada-f4393afe2955/v1/thumb-53d8de683e277bb0.webp','01a2e0dd359b73659adaf4393afe2955',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-359b-7365-9ada-f4393afe2955/v1/hero-be5c1968dae8bc4a.webp','01a2e0dd359b73659adaf4393afe2955',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-35b3-7509-bb52-4658da9dd648/01a2e0dd-35b3-7509-bb52-465930eb3117.png','01a2e0dd35b37509bb524658da9dd648',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0dd-35b3-7509-bb52-4658da9dd648/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd35b37509bb524658da9dd648',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0dd-35b3-7509-bb52-4658da9dd648/v1/hero-46bfa3190d1223bc.webp','01a2e0dd35b37509bb524658da9dd648',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2e0dd-35de-75e0-a9a6-c2a1d6e4ae85/01a2e0dd-35de-75e0-a9a6-c2a2be4776a8.png','01a2e0dd35de75e0a9a6c2a1d6e4ae85',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0dd-35de-75e0-a9a6-c2a1d6e4ae85/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd35de75e0a9a6c2a1d6e4ae85',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2e0dd-35de-75e0-a9a6-c2a1d6e4ae85/v1/hero-46bfa3190d1223bc.webp','01a2e0dd35de75e0a9a6c2a1d6e4ae85',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2e0dd-35ef-70c6-ad52-a44dd1b26633/01a2e0dd-35ef-70c6-ad52-a44e9fb6601b.png','01a2e0dd35ef70c6ad52a44dd1b26633',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-11 13:22:03.453651');
INSERT INTO "blob" VALUES('images/01a2e0dd-35ef-70c6-ad52-a44dd1b26633/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd35ef70c6ad52a44dd1b26633',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-11 13:22:03.453651');
INSERT INTO "blob" VALUES('images/01a2e0dd-35ef-70c6-ad52-a44dd1b26633/v1/hero-46bfa3190d1223bc.webp','01a2e0dd35ef70c6ad52a44dd1b26633',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-11 13:22:03.453651');
INSERT INTO "blob" VALUES('originals/01a2e0dd-35ef-70c6-ad52-a44dd1b26633/01a2e0dd-3616-7714-9c87-e1154960df92.png','01a2e0dd35ef70c6ad52a44dd1b26633',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-35ef-70c6-ad52-a44dd1b26633/v2/thumb-e810bd08e60b774a.webp','01a2e0dd35ef70c6ad52a44dd1b26633',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-35ef-70c6-ad52-a44dd1b26633/v2/hero-42d3c39f3a148f29.webp','01a2e0dd35ef70c6ad52a44dd1b26633',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-3643-76f1-b90b-daf9c474f122/01a2e0dd-3643-76f1-b90b-dafa2b7e05a8.png','01a2e0dd364376f1b90bdaf9c474f122',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3643-76f1-b90b-daf9c474f122/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd364376f1b90bdaf9c474f122',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3643-76f1-b90b-daf9c474f122/v1/hero-46bfa3190d1223bc.webp','01a2e0dd364376f1b90bdaf9c474f122',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-3643-76f1-b90b-daf9c474f122/01a2e0dd-3664-7125-a1ca-87d491a09f1a.jpg','01a2e0dd364376f1b90bdaf9c474f122',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3643-76f1-b90b-daf9c474f122/v2/thumb-53d8de683e277bb0.webp','01a2e0dd364376f1b90bdaf9c474f122',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3643-76f1-b90b-daf9c474f122/v2/hero-be5c1968dae8bc4a.webp','01a2e0dd364376f1b90bdaf9c474f122',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-367d-7032-a42f-64e54d9342fc/01a2e0dd-367d-7032-a42f-64e66e5ff9b8.png','01a2e0dd367d7032a42f64e54d9342fc',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-367d-7032-a42f-64e54d9342fc/v1/hero-46bfa3190d1223bc.webp','01a2e0dd367d7032a42f64e54d9342fc',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-3698-72a1-8dec-8e0808384fd1/01a2e0dd-3698-72a1-8dec-8e092495f6cf.png','01a2e0dd369872a18dec8e0808384fd1',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3698-72a1-8dec-8e0808384fd1/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd369872a18dec8e0808384fd1',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3698-72a1-8dec-8e0808384fd1/v1/hero-46bfa3190d1223bc.webp','01a2e0dd369872a18dec8e0808384fd1',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-3698-72a1-8dec-8e0808384fd1/01a2e0dd-36b9-76c9-9a41-4e1c88373361.png','01a2e0dd369872a18dec8e0808384fd1',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3698-72a1-8dec-8e0808384fd1/v2/thumb-e810bd08e60b774a.webp','01a2e0dd369872a18dec8e0808384fd1',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3698-72a1-8dec-8e0808384fd1/v2/hero-42d3c39f3a148f29.webp','01a2e0dd369872a18dec8e0808384fd1',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/01a2e0dd-36c9-7755-b907-0fb23d48cf6a.png','01a2e0dd36c97755b9070fb1ba72d6b7',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd36c97755b9070fb1ba72d6b7',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/v1/hero-46bfa3190d1223bc.webp','01a2e0dd36c97755b9070fb1ba72d6b7',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/v1/box-83fba9a931f1ef84.jpg','01a2e0dd36c97755b9070fb1ba72d6b7',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/v1/set.16.avif-340c59db81e57b11.avif','01a2e0dd36c97755b9070fb1ba72d6b7',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2e0dd36c97755b9070fb1ba72d6b7',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/v1/set.16.png-659d153ab9f7c469.png','01a2e0dd36c97755b9070fb1ba72d6b7',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/v1/set.32.png-112d39669a091205.png','01a2e0dd36c97755b9070fb1ba72d6b7',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/v1/exact-6ba53a7f75b8ac14.webp','01a2e0dd36c97755b9070fb1ba72d6b7',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-36db-73fb-9281-f6c577e913a9/01a2e0dd-36db-73fb-9281-f6c66358a722.png','01a2e0dd36db73fb9281f6c577e913a9',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0dd-36db-73fb-9281-f6c577e913a9/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd36db73fb9281f6c577e913a9',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('private/01a2e0dd-36db-73fb-9281-f6c577e913a9/v1/hero-46bfa3190d1223bc.webp','01a2e0dd36db73fb9281f6c577e913a9',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('private/01a2e0dd-36db-73fb-9281-f6c577e913a9/v1/whole.preview-f6dbd210b240b41d.webp','01a2e0dd36db73fb9281f6c577e913a9',1,'whole.preview','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":1280,"lossless":false,"quality":80,"recipe":2,"still":false,"width":1280}','stored',0,'8b10274c9c83a6680110d4cab9dbdfd95838068f5ff8925d2624849fca68f129',96,64,48,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-36f9-7364-bff3-7e1e540741d5/01a2e0dd-36f9-7364-bff3-7e1f42e131b1.png','01a2e0dd36f97364bff37e1e540741d5',1,'','','stored',0,'8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d',141,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36f9-7364-bff3-7e1e540741d5/v1/thumb-002bc6b355ff927d.webp','01a2e0dd36f97364bff37e1e540741d5',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'6381d26de06837f05ed3d80eba3bb1d733e8fff32e9ff21fd110ba5b803e0414',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-36f9-7364-bff3-7e1e540741d5/v1/hero-cf1e3f3df6fa8212.webp','01a2e0dd36f97364bff37e1e540741d5',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'0244c156ca36b6ad34d43d7ecb8485eb63c0608c7aa1822c1b8dc458b91ca641',44,48,36,NULL);
INSERT INTO "blob" VALUES('private/01a2e0dd-36f9-7364-bff3-7e1e540741d5/v1/hero-cf1e3f3df6fa8212.webp','01a2e0dd36f97364bff37e1e540741d5',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2e0dd-36f9-7364-bff3-7e1e540741d5/v1/thumb-002bc6b355ff927d.webp','01a2e0dd36f97364bff37e1e540741d5',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('uploads/d18ff070-e0ba-4e42-9385-ca1d3916e75c/0000000000000000-1d0b575fc14c42d99b9de75c26b6def0','d18ff070e0ba4e429385ca1d3916e75c',NULL,'','','staging',0,'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473',NULL,NULL,NULL,'2027-01-05 13:22:03.691941');
INSERT INTO "blob" VALUES('images/01a2e0dd-367d-7032-a42f-64e54d9342fc/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd367d7032a42f64e54d9342fc',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-3767-729c-a42f-c9abf22e53ad/01a2e0dd-3767-729c-a42f-c9ac53b413c7.png','01a2e0dd3767729ca42fc9abf22e53ad',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3767-729c-a42f-c9abf22e53ad/v1/thumb-7d0c90d1f80c1fad.webp','01a2e0dd3767729ca42fc9abf22e53ad',1,'thumb','{"background":"#ffffffff","edits":{"rotate":180},"effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','outgoing',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3767-729c-a42f-c9abf22e53ad/v1/hero-d6860ded9ec11994.webp','01a2e0dd3767729ca42fc9abf22e53ad',1,'hero','{"background":"#ffffffff","edits":{"rotate":180},"effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3767-729c-a42f-c9abf22e53ad/v1/hero-05139c2e574241a6.webp','01a2e0dd3767729ca42fc9abf22e53ad',1,'hero','{"background":"#ffffffff","edits":{"crop":[0.0,0.25,1.0,0.5],"rotate":90},"effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-3767-729c-a42f-c9abf22e53ad/v1/thumb-408a59dbc05a57fa.webp','01a2e0dd3767729ca42fc9abf22e53ad',1,'thumb','{"background":"#ffffffff","edits":{"crop":[0.0,0.25,1.0,0.5],"rotate":90},"effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-37ae-77ee-b9e8-1d608ebe7f17/01a2e0dd-37ae-77ee-b9e8-1d61c7d8ebc6.png','01a2e0dd37ae77eeb9e81d608ebe7f17',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-37ae-77ee-b9e8-1d608ebe7f17/v1/marked-e7d24b959e6d5176.webp','01a2e0dd37ae77eeb9e81d608ebe7f17',1,'marked','{"background":"#ffffffff","effort":null,"enlarge":true,"fit":"cover","focal":null,"format":"webp","height":64,"lossless":null,"quality":80,"recipe":2,"still":false,"watermark":{"corner":"centre","opacity":1.0,"sha256":"39c2c343c3c43068587234c8328eb4c2604e0108dd6b96683e159ac744263807","width":1.0},"width":64}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-37ae-77ee-b9e8-1d608ebe7f17/v1/top-15d0c00f23bfd279.webp','01a2e0dd37ae77eeb9e81d608ebe7f17',1,'top','{"background":"#ffffffff","effort":null,"fit":"cover","fixed_focal":true,"focal":[0.5,0.0],"format":"webp","height":8,"lossless":null,"quality":80,"recipe":2,"still":false,"width":8}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-37bd-70b4-9788-6c99d246f202/01a2e0dd-37bd-70b4-9788-6c9ab5c6e89b.png','01a2e0dd37bd70b497886c99d246f202',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-37bd-70b4-9788-6c99d246f202/v1/thumb-3ab9534ff5d7fb8e.webp','01a2e0dd37bd70b497886c99d246f202',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":null,"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2e0dd-37bd-70b4-9788-6c99d246f202/v1/hero-46bfa3190d1223bc.webp','01a2e0dd37bd70b497886c99d246f202',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2e0dd-37d3-74a9-91d5-a9e506ce010a/01a2e0dd-37d3-74a9-91d5-a9e63296de81.png','01a2e0dd37d374a991d5a9e506ce010a',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-04 13:37:03.859804');
CREATE TABLE blocked_bytes (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	PRIMARY KEY (digest, image_id)
);
INSERT INTO "blocked_bytes" VALUES('1a862b2268250c9451b8d9da0a2ac3bde089ebc7f5430b59a43e7c58c3f7fd89','01a2e0dd36f97364bff37e1e540741d5');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1799068923725518');
INSERT INTO "bookmark" VALUES('withdrawn','1799068923725518');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"3ee104353f95651db4f0e64b2817e5e1","claim":"c79c52d55d4bd162d7a0cd398313eca5","renewals":1,"location":"local"},"whereabouts":{"identity":"9946118","server":"","address":""},"renewed_at":"2027-01-04T13:22:03.739781Z"}');
CREATE TABLE caption (
	image_id CHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	grams INTEGER, 
	PRIMARY KEY (image_id), 
	FOREIGN KEY(image_id, version) REFERENCES version (image_id, number) ON DELETE CASCADE
);
INSERT INTO "caption" VALUES('01a2e0dd340e7031908865d97c2329cb',1,'
processed',NULL);
INSERT INTO "caption" VALUES('01a2e0dd355176089651ee008f75e40e',1,'
private',NULL);
INSERT INTO "caption" VALUES('01a2e0dd35787398af33270869fdb399',1,'
draft',NULL);
INSERT INTO "caption" VALUES('01a2e0dd359b73659adaf4393afe2955',1,'
failed',NULL);
INSERT INTO "caption" VALUES('01a2e0dd35ef70c6ad52a44dd1b26633',2,'
replaced',NULL);
INSERT INTO "caption" VALUES('01a2e0dd364376f1b90bdaf9c474f122',2,'
replacement failed',NULL);
INSERT INTO "caption" VALUES('01a2e0dd367d7032a42f64e54d9342fc',1,'
backfill due',NULL);
INSERT INTO "caption" VALUES('01a2e0dd369872a18dec8e0808384fd1',2,'
replacement pending',NULL);
INSERT INTO "caption" VALUES('01a2e0dd36c97755b9070fb1ba72d6b7',1,'
pending',NULL);
INSERT INTO "caption" VALUES('01a2e0dd36db73fb9281f6c577e913a9',1,'
held',NULL);
INSERT INTO "caption" VALUES('01a2e0dd36f97364bff37e1e540741d5',1,'
blocked',NULL);
INSERT INTO "caption" VALUES('01a2e0dd3767729ca42fc9abf22e53ad',1,'
edit due',NULL);
INSERT INTO "caption" VALUES('01a2e0dd37ae77eeb9e81d608ebe7f17',1,'
watermark pending',NULL);
INSERT INTO "caption" VALUES('01a2e0dd37bd70b497886c99d246f202',1,'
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
INSERT INTO "event" VALUES(1,1799068923725502,'01a2e0dd354272348fec6c9d7bf7ae7f','image.processed','01a2e0dd340e7031908865d97c2329cb',1,'2027-01-04 13:22:03.202285',NULL,NULL);
INSERT INTO "event" VALUES(2,1799068923725503,'01a2e0dd356872acbc914f764c12829c','image.processed','01a2e0dd355176089651ee008f75e40e',1,'2027-01-04 13:22:03.240261',NULL,NULL);
INSERT INTO "event" VALUES(3,1799068923725504,'01a2e0dd359472dea4275e5835a8ed40','image.processed','01a2e0dd35787398af33270869fdb399',1,'2027-01-04 13:22:03.284057',NULL,NULL);
INSERT INTO "event" VALUES(4,1799068923725505,'01a2e0dd35ac77c7b0d3e3bf3f69f59a','image.failed','01a2e0dd359b73659adaf4393afe2955',1,'2027-01-04 13:22:03.305110',NULL,NULL);
INSERT INTO "event" VALUES(5,1799068923725506,'01a2e0dd35cc709d91918fc4517a4404','image.processed','01a2e0dd35b37509bb524658da9dd648',1,'2027-01-04 13:22:03.340179',NULL,NULL);
INSERT INTO "event" VALUES(6,1799068923725507,'01a2e0dd35d571c9923b080ef1b058a5','image.deleted','01a2e0dd35b37509bb524658da9dd648',1,'2027-01-04 13:22:03.347505',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(7,1799068923725508,'01a2e0dd35e974709bba9c278149e440','image.deleted','01a2e0dd35de75e0a9a6c2a1d6e4ae85',1,'2027-01-04 13:22:03.368023',NULL,'STILLROOM_API_KEYS');
INSERT INTO "event" VALUES(8,1799068923725509,'01a2e0dd3608739c9b922fd6aae0c0f4','image.processed','01a2e0dd35ef70c6ad52a44dd1b26633',1,'2027-01-04 13:22:03.400091',NULL,NULL);
INSERT INTO "event" VALUES(9,1799068923725510,'01a2e0dd363e75998d7c7f41885ccb95','image.processed','01a2e0dd35ef70c6ad52a44dd1b26633',2,'2027-01-04 13:22:03.452053',NULL,NULL);
INSERT INTO "event" VALUES(10,1799068923725511,'01a2e0dd365c705f8e383874909bc434','image.processed','01a2e0dd364376f1b90bdaf9c474f122',1,'2027-01-04 13:22:03.484508',NULL,NULL);
INSERT INTO "event" VALUES(11,1799068923725512,'01a2e0dd3678747abeec05dd9bb1f825','image.failed','01a2e0dd364376f1b90bdaf9c474f122',2,'2027-01-04 13:22:03.511159',NULL,NULL);
INSERT INTO "event" VALUES(12,1799068923725513,'01a2e0dd3692775f82134b9f49ca487e','image.processed','01a2e0dd367d7032a42f64e54d9342fc',1,'2027-01-04 13:22:03.538184',NULL,NULL);
INSERT INTO "event" VALUES(13,1799068923725514,'01a2e0dd36b176419f7c20aedc657eb2','image.processed','01a2e0dd369872a18dec8e0808384fd1',1,'2027-01-04 13:22:03.569309',NULL,NULL);
INSERT INTO "event" VALUES(14,1799068923725515,'01a2e0dd36f57159bd40eddee0596b84','image.held','01a2e0dd36db73fb9281f6c577e913a9',1,'2027-01-04 13:22:03.637249',NULL,NULL);
INSERT INTO "event" VALUES(15,1799068923725516,'01a2e0dd371073a79b0eba0afce60524','image.processed','01a2e0dd36f97364bff37e1e540741d5',1,'2027-01-04 13:22:03.664916',NULL,NULL);
INSERT INTO "event" VALUES(16,1799068923725517,'01a2e0dd371b7634ab65a81cedde87e7','image.blocked','01a2e0dd36f97364bff37e1e540741d5',1,'2027-01-04 13:22:03.674824',NULL,'reviewer');
INSERT INTO "event" VALUES(17,1799068923725518,'01a2e0dd371c71d9b23992939118ec5f','image.withdrawn','01a2e0dd36f97364bff37e1e540741d5',1,'2027-01-04 13:22:03.674824',NULL,'reviewer');
INSERT INTO "event" VALUES(18,NULL,'01a2e0dd377f774ba1b0db838401a380','image.processed','01a2e0dd3767729ca42fc9abf22e53ad',1,'2027-01-04 13:22:03.775784',NULL,NULL);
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2e0dd340e7031908865d97c2329cb',1,1,NULL,'2027-01-05 13:22:02.913092');
INSERT INTO "idempotency_key" VALUES('89bffa6c2bd235953213a6064958e0ab743d2ce36dc67442f362faa0c7a97c0a','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2e0dd355176089651ee008f75e40e',1,1,NULL,'2027-01-05 13:22:03.225162');
INSERT INTO "idempotency_key" VALUES('6aaa32ef3db07f330ee7a01299d29dcc9a1c1d8e7807b0de7c792f4a4ace4e41','129194c6f4d51936ffc9291544fa0643da6fcbb2791c8fd5323c76d88da9959e','01a2e0dd35787398af33270869fdb399',1,1,'X-4wnpk3XTlFyWi4q_TS6w','2027-01-05 13:22:03.264182');
INSERT INTO "idempotency_key" VALUES('9fcc634fb20cebdff0832ab070828276d36cfd9a603928dc1e4549d4092342b1','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2e0dd359b73659adaf4393afe2955',1,1,NULL,'2027-01-05 13:22:03.296870');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2e0dd35b37509bb524658da9dd648',1,1,NULL,'2027-01-05 13:22:03.320927');
INSERT INTO "idempotency_key" VALUES('bb1220e8ad6c093d3d54b8c419c2eabee1b2495f7fe7f4a287823a13e0185032','e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc','01a2e0dd35de75e0a9a6c2a1d6e4ae85',1,1,NULL,'2027-01-05 13:22:03.364088');
INSERT INTO "idempotency_key" VALUES('a8450db17ba0e6c9ffc8e8f14f861a7c47490dd124c4b5e26c0f49012908eb1e','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2e0dd35ef70c6ad52a44dd1b26633',1,1,NULL,'2027-01-05 13:22:03.381442');
INSERT INTO "idempotency_key" VALUES('567b29dedc8a7cc74a0574e5822814c55e6b06ce7030a0a8074ee50144fa23fb','5158dbc22f0f5e181b56e22049de50da73713504f6a1d54154a1dd419d55f9f7','01a2e0dd35ef70c6ad52a44dd1b26633',2,1,NULL,'2027-01-05 13:22:03.430352');
INSERT INTO "idempotency_key" VALUES('8a64de03ade6c558b69eef1ed69580c5556290c0a93d360c5a5eb268f82e1128','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2e0dd364376f1b90bdaf9c474f122',1,1,NULL,'2027-01-05 13:22:03.465192');
INSERT INTO "idempotency_key" VALUES('628b3e77bda64f4abd889fc4c8fc793bfba190261651293ca57a94503a53f3ea','4178cfaa5482bd5d46e49c8d0f60218aef8eb217aa4f1263942cd328c7713e1e','01a2e0dd364376f1b90bdaf9c474f122',2,1,NULL,'2027-01-05 13:22:03.503143');
INSERT INTO "idempotency_key" VALUES('3025729e6f591c50d56b0ccab318a989c292b2dce8db09acf549f36b94ab14bd','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2e0dd367d7032a42f64e54d9342fc',1,1,NULL,'2027-01-05 13:22:03.524218');
INSERT INTO "idempotency_key" VALUES('d93b853302285c8236f26eea62d2e82c2f867c7508f75542c374f892fd82ab01','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2e0dd369872a18dec8e0808384fd1',1,1,NULL,'2027-01-05 13:22:03.550475');
INSERT INTO "idempotency_key" VALUES('e55423ad225d369a07630e4aff467e289c6e644ea3137f09442a7677291f326a','160011ce36cfc66c31bfd92cd3ecd3f344591da6499ccf7aa2ba78b14f8605b7','01a2e0dd369872a18dec8e0808384fd1',2,1,NULL,'2027-01-05 13:22:03.588076');
INSERT INTO "idempotency_key" VALUES('e7113d9e28b1ea71088f352cfa3dd656c1e5b4834d1b250b1e45e1f0e7e06aff','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2e0dd36c97755b9070fb1ba72d6b7',1,1,NULL,'2027-01-05 13:22:03.602297');
INSERT INTO "idempotency_key" VALUES('c8de789c4ecccf97add95f0b8ed927752b61f87d15dcdf2927a346071a94e6ad','205a6b59e749355e3a740c3717949d141375422d4d466135c2348f4507e589ec','01a2e0dd36db73fb9281f6c577e913a9',1,1,NULL,'2027-01-05 13:22:03.616503');
INSERT INTO "idempotency_key" VALUES('866b82bc5a86ebea5465ad6f725fe5c00d5d7eccc54e68dd64d87b59613922cf','2b34b05939b756b76e4294fd8fa66b324e9e32a4d33db6c21d5c4a3fb957de33','01a2e0dd36f97364bff37e1e540741d5',1,1,NULL,'2027-01-05 13:22:03.647145');
INSERT INTO "idempotency_key" VALUES('fb52a22d30c0b5db2bb9dc971c0b72cfd73e0d029b8c4f7ca4e564f0f718b93b','b8219a07e732f5943faa882b0154a026096cf1cd5eb342be29d8006addd67dd9','01a2e0dd3767729ca42fc9abf22e53ad',1,1,NULL,'2027-01-05 13:22:03.757370');
INSERT INTO "idempotency_key" VALUES('3ba5db13f04993882ab09de443cc747704e49850f1856129428ef1ac5c1af755','8b11a2044253ad7e088793463041da4d2140e204400ce8c00f5e14e5dfee8128','01a2e0dd37ae77eeb9e81d608ebe7f17',1,1,NULL,'2027-01-05 13:22:03.830818');
INSERT INTO "idempotency_key" VALUES('c27ac133efefefdb4827c86b2e5434652d74e739cb1c7c56199fb50283c2d412','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2e0dd37bd70b497886c99d246f202',1,1,NULL,'2027-01-05 13:22:03.843185');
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
INSERT INTO "image" VALUES('01a2e0dd340e7031908865d97c2329cb','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:02.904909',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd355176089651ee008f75e40e',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:03.221802',NULL,NULL,NULL,1,1);
INSERT INTO "image" VALUES('01a2e0dd35787398af33270869fdb399',NULL,'JYyhoNdZsgdqz1da8BC2NA','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:03.262063','2027-01-05 13:22:03.262072',NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd359b73659adaf4393afe2955',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 13:22:03.294881',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd35b37509bb524658da9dd648',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 13:22:03.318914',NULL,'2027-01-04 13:22:03.347505',NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd35de75e0a9a6c2a1d6e4ae85',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-04 13:22:03.362037',NULL,'2027-01-04 13:22:03.368023',NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd35ef70c6ad52a44dd1b26633',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 13:22:03.379418',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd364376f1b90bdaf9c474f122',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-04 13:22:03.463133',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd367d7032a42f64e54d9342fc',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:03.522275',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd369872a18dec8e0808384fd1',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-04 13:22:03.548451',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd36c97755b9070fb1ba72d6b7',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:03.599893',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd36db73fb9281f6c577e913a9',NULL,NULL,'default',0,NULL,'held','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:03.614525',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd36f97364bff37e1e540741d5',NULL,NULL,'default',0,NULL,'blocked','{}',1,NULL,'8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d','2027-01-04 13:22:03.645170',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd3767729ca42fc9abf22e53ad',NULL,NULL,'default',0,NULL,'edit due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:03.755349',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd37ae77eeb9e81d608ebe7f17',NULL,NULL,'default',0,NULL,'watermark pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:03.826775',NULL,NULL,NULL,0,1);
INSERT INTO "image" VALUES('01a2e0dd37bd70b497886c99d246f202',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-04 13:22:03.840610',NULL,NULL,NULL,0,1);
CREATE TABLE named_key (
	name VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	rights VARCHAR NOT NULL, 
	collections VARCHAR, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "named_key" VALUES('reviewer','c20898a91e42b068d5a3730f5f3eee796bb013a5f195028ec08de0bf472f6486','read,review','default','2027-01-04 13:22:03.606883');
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
INSERT INTO "resumable" VALUES('d18ff070e0ba4e429385ca1d3916e75c','b',NULL,'default','5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1','e09f7a75ba014203be802360904ccfcf95ed038bd19d32622889ece9c9d549fe',NULL,NULL,'owner Yg==,position Mw==,metadata eyLDqSI6IDF9',139,60,1,NULL,0,NULL,NULL,'2027-01-05 13:22:03.691941');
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
INSERT INTO "sketch" VALUES('01a2e0dd340e7031908865d97c2329cb',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0dd355176089651ee008f75e40e',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0dd35787398af33270869fdb399',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0dd35ef70c6ad52a44dd1b26633',2,-3567908068632799729,4504692423113297532,-2169514494596989309,6201402244932559332,X'0101204E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4E4ED5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464');
INSERT INTO "sketch" VALUES('01a2e0dd364376f1b90bdaf9c474f122',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0dd367d7032a42f64e54d9342fc',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0dd369872a18dec8e0808384fd1',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0dd36db73fb9281f6c577e913a9',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
INSERT INTO "sketch" VALUES('01a2e0dd36f97364bff37e1e540741d5',1,-4877673760122854338,400509901438106703,-1899916240931060338,2611731881503155618,X'01012084848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484848484565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656565656363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636363636');
INSERT INTO "sketch" VALUES('01a2e0dd3767729ca42fc9abf22e53ad',1,8913745154209214451,-288899979002283085,-6989604267624236035,-1156444666347020545,X'0101205D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5D5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5F5FDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDFDF');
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
	superseded_at DATETIME, share VARCHAR DEFAULT '' NOT NULL, dear BOOLEAN DEFAULT 0 NOT NULL, token_retries INTEGER DEFAULT '0' NOT NULL, traceparent VARCHAR, sketched BOOLEAN DEFAULT 0 NOT NULL, review VARCHAR, reviewed_by VARCHAR, review_reason VARCHAR, reviewed_at DATETIME, edits VARCHAR DEFAULT '' NOT NULL, placeholder_edits VARCHAR DEFAULT '' NOT NULL, frames INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (image_id, number), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "version" VALUES('01a2e0dd340e7031908865d97c2329cb',1,'processed','originals/01a2e0dd-340e-7031-9088-65d97c2329cb/01a2e0dd-340e-7031-9088-65dad1098976.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'e80baa8b4d591bc9',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:02.900944','2027-01-04 13:22:02.924662','2027-01-04 13:22:03.196515',NULL,NULL,'df14bf1df5b1b943',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd355176089651ee008f75e40e',1,'processed','originals/01a2e0dd-3551-7608-9651-ee008f75e40e/01a2e0dd-3551-7608-9651-ee013be8d5e8.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'9a40abbcbe8b6bb6',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.220327','2027-01-04 13:22:03.229099','2027-01-04 13:22:03.239265',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd35787398af33270869fdb399',1,'processed','originals/01a2e0dd-3578-7398-af33-270869fdb399/01a2e0dd-3578-7398-af33-27091d11f3b3.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'ef99e4a509af7b66',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.260225','2027-01-04 13:22:03.267963','2027-01-04 13:22:03.283131',NULL,NULL,'0597ac38f951b70d',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd359b73659adaf4393afe2955',1,'failed','originals/01a2e0dd-359b-7365-9ada-f4393afe2955/01a2e0dd-359b-7365-9ada-f43ab0a66b8d.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','7fa60105a6d522d7',2,'02773e9669e4a9a8',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.294213','2027-01-04 13:22:03.300274',NULL,'2027-01-04 13:22:03.305110',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd35ef70c6ad52a44dd1b26633',1,'superseded','originals/01a2e0dd-35ef-70c6-ad52-a44dd1b26633/01a2e0dd-35ef-70c6-ad52-a44e9fb6601b.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'bfe08846ecd89910',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.378735','2027-01-04 13:22:03.384795','2027-01-04 13:22:03.399179',NULL,'2027-01-04 13:22:03.452053','',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd35ef70c6ad52a44dd1b26633',2,'processed','originals/01a2e0dd-35ef-70c6-ad52-a44dd1b26633/01a2e0dd-3616-7714-9c87-e1154960df92.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'7fa60105a6d522d7',2,'f2a43b0954b96717',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.418353','2027-01-04 13:22:03.433134','2027-01-04 13:22:03.451149',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd364376f1b90bdaf9c474f122',1,'processed','originals/01a2e0dd-3643-76f1-b90b-daf9c474f122/01a2e0dd-3643-76f1-b90b-dafa2b7e05a8.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'17ae97d4613674bb',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.462481','2027-01-04 13:22:03.468583','2027-01-04 13:22:03.483553',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd364376f1b90bdaf9c474f122',2,'failed','originals/01a2e0dd-3643-76f1-b90b-daf9c474f122/01a2e0dd-3664-7125-a1ca-87d491a09f1a.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','7fa60105a6d522d7',2,'de9fca47fed8a28c',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.496172','2027-01-04 13:22:03.505761',NULL,'2027-01-04 13:22:03.511159',NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd367d7032a42f64e54d9342fc',1,'processed','originals/01a2e0dd-367d-7032-a42f-64e54d9342fc/01a2e0dd-367d-7032-a42f-64e66e5ff9b8.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'674a17b636e68964',2,'04be5f94cd5eadf0',1,'2027-01-04 13:22:03.722117',1,NULL,0,0,0,'2027-01-04 13:22:03.520783','2027-01-04 13:22:03.527733','2027-01-04 13:22:03.537233',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd369872a18dec8e0808384fd1',1,'processed','originals/01a2e0dd-3698-72a1-8dec-8e0808384fd1/01a2e0dd-3698-72a1-8dec-8e092495f6cf.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'58a664e02922780c',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.547767','2027-01-04 13:22:03.553901','2027-01-04 13:22:03.568386',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd369872a18dec8e0808384fd1',2,'pending','originals/01a2e0dd-3698-72a1-8dec-8e0808384fd1/01a2e0dd-36b9-76c9-9a41-4e1c88373361.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'7fa60105a6d522d7',2,'a5e107fcca37bfb7',0,'2027-01-04 13:22:03.581280',0,NULL,0,0,0,'2027-01-04 13:22:03.581280',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd36c97755b9070fb1ba72d6b7',1,'pending','originals/01a2e0dd-36c9-7755-b907-0fb1ba72d6b7/01a2e0dd-36c9-7755-b907-0fb23d48cf6a.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'bdb400cfb634d4ea',2,'826ce2081f927894',0,'2027-01-04 13:22:03.597752',0,NULL,0,0,0,'2027-01-04 13:22:03.597752',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd36db73fb9281f6c577e913a9',1,'processed','originals/01a2e0dd-36db-73fb-9281-f6c577e913a9/01a2e0dd-36db-73fb-9281-f6c66358a722.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'a4f27adafbf51b76',0,NULL,1,NULL,0,0,0,'2027-01-04 13:22:03.614195','2027-01-04 13:22:03.618985','2027-01-04 13:22:03.636318',NULL,NULL,'',0,0,NULL,1,'held',NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd36f97364bff37e1e540741d5',1,'processed','originals/01a2e0dd-36f9-7364-bff3-7e1e540741d5/01a2e0dd-36f9-7364-bff3-7e1f42e131b1.png','8a80b74858ab8eea5d2345c62ac9fd23567db473b821e9fc120a086fb1dfbf4d',141,'image/png',NULL,64,48,NULL,NULL,'#1ec83c','data:image/webp;base64,UklGRjYAAABXRUJQVlA4ICoAAABQAQCdASoQAAwABMBMJaAABAAAAPuO//rV9bftGlX//zBP/rH/2865AAA=',NULL,NULL,'7fa60105a6d522d7',2,'b64c4debbc37561d',0,'2000-01-01 00:00:00.000000',1,NULL,0,0,0,'2027-01-04 13:22:03.644521','2027-01-04 13:22:03.649631','2027-01-04 13:22:03.664020',NULL,NULL,'',0,0,NULL,1,'blocked','reviewer','é','2027-01-04 13:22:03.674824','','',1);
INSERT INTO "version" VALUES('01a2e0dd3767729ca42fc9abf22e53ad',1,'processed','originals/01a2e0dd-3767-729c-a42f-c9abf22e53ad/01a2e0dd-3767-729c-a42f-c9ac53b413c7.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'7fa60105a6d522d7',2,'2b359f9e464d714f',0,'2027-01-04 13:22:03.784212',1,NULL,0,0,0,'2027-01-04 13:22:03.754682','2027-01-04 13:22:03.759867','2027-01-04 13:22:03.774835',NULL,NULL,'',0,0,NULL,1,NULL,NULL,NULL,NULL,'{"crop":[0.0,0.25,1.0,0.5],"rotate":90}','{"rotate":180}',1);
INSERT INTO "version" VALUES('01a2e0dd37ae77eeb9e81d608ebe7f17',1,'pending','originals/01a2e0dd-37ae-77ee-b9e8-1d608ebe7f17/01a2e0dd-37ae-77ee-b9e8-1d61c7d8ebc6.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'f42ac1c2675760f4',2,'f1c0c2e8be5a80d7',0,'2027-01-04 13:22:03.826081',0,NULL,0,0,0,'2027-01-04 13:22:03.826081',NULL,NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
INSERT INTO "version" VALUES('01a2e0dd37bd70b497886c99d246f202',1,'processing','originals/01a2e0dd-37bd-70b4-9788-6c99d246f202/01a2e0dd-37bd-70b4-9788-6c9ab5c6e89b.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'7fa60105a6d522d7',2,'34101b19e00de30a',0,'2027-01-04 13:22:23.855533',1,'2027-01-04 13:22:23.855533',0,0,0,'2027-01-04 13:22:03.839937','2027-01-04 13:22:03.845696',NULL,NULL,NULL,'',0,0,NULL,0,NULL,NULL,NULL,NULL,'','',1);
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
