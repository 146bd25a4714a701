BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE alias (
	digest VARCHAR NOT NULL, 
	image_id CHAR(32) NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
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
INSERT INTO "blob" VALUES('originals/01a2dc0c-8f97-7726-a06a-ba6ba16d7646/01a2dc0c-8f97-7726-a06a-ba6c6c806914.png','01a2dc0c8f977726a06aba6ba16d7646',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-8f97-7726-a06a-ba6ba16d7646/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c8f977726a06aba6ba16d7646',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-8f97-7726-a06a-ba6ba16d7646/v1/hero-46bfa3190d1223bc.webp','01a2dc0c8f977726a06aba6ba16d7646',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-9129-7637-bf34-22bf9bda75b8/01a2dc0c-9129-7637-bf34-22c0ca5f456c.png','01a2dc0c91297637bf3422bf9bda75b8',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2dc0c-9129-7637-bf34-22bf9bda75b8/v1/hero-46bfa3190d1223bc.webp','01a2dc0c91297637bf3422bf9bda75b8',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-916c-757f-a765-5b43a910ca24/01a2dc0c-916c-757f-a765-5b449cdfa8ee.png','01a2dc0c916c757fa7655b43a910ca24',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-916c-757f-a765-5b43a910ca24/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c916c757fa7655b43a910ca24',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-916c-757f-a765-5b43a910ca24/v1/hero-46bfa3190d1223bc.webp','01a2dc0c916c757fa7655b43a910ca24',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-91b2-74f7-b35b-ba84fd4bcacf/01a2dc0c-91b2-74f7-b35b-ba85ce8ed711.jpg','01a2dc0c91b274f7b35bba84fd4bcacf',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-91b2-74f7-b35b-ba84fd4bcacf/v1/thumb-5bbb2c32d4782624.webp','01a2dc0c91b274f7b35bba84fd4bcacf',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-91b2-74f7-b35b-ba84fd4bcacf/v1/hero-be5c1968dae8bc4a.webp','01a2dc0c91b274f7b35bba84fd4bcacf',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-91e9-7455-afdf-0e6821d04a94/01a2dc0c-91e9-7455-afdf-0e69afe1ee92.png','01a2dc0c91e97455afdf0e6821d04a94',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dc0c-91e9-7455-afdf-0e6821d04a94/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c91e97455afdf0e6821d04a94',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dc0c-91e9-7455-afdf-0e6821d04a94/v1/hero-46bfa3190d1223bc.webp','01a2dc0c91e97455afdf0e6821d04a94',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2dc0c-9231-7389-b354-81fa9ae0e769/01a2dc0c-9231-7389-b354-81fb3b45ab7f.png','01a2dc0c92317389b35481fa9ae0e769',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-10 14:55:41.231654');
INSERT INTO "blob" VALUES('images/01a2dc0c-9231-7389-b354-81fa9ae0e769/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c92317389b35481fa9ae0e769',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-10 14:55:41.231654');
INSERT INTO "blob" VALUES('images/01a2dc0c-9231-7389-b354-81fa9ae0e769/v1/hero-46bfa3190d1223bc.webp','01a2dc0c92317389b35481fa9ae0e769',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-10 14:55:41.231654');
INSERT INTO "blob" VALUES('originals/01a2dc0c-9231-7389-b354-81fa9ae0e769/01a2dc0c-9276-72ac-a550-3ffa2d981ce9.png','01a2dc0c92317389b35481fa9ae0e769',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-9231-7389-b354-81fa9ae0e769/v2/thumb-a82164db0ed80baf.webp','01a2dc0c92317389b35481fa9ae0e769',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-9231-7389-b354-81fa9ae0e769/v2/hero-42d3c39f3a148f29.webp','01a2dc0c92317389b35481fa9ae0e769',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-92be-70d3-b0ef-c395beb7f1db/01a2dc0c-92be-70d3-b0ef-c39642a0a122.png','01a2dc0c92be70d3b0efc395beb7f1db',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-92be-70d3-b0ef-c395beb7f1db/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c92be70d3b0efc395beb7f1db',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-92be-70d3-b0ef-c395beb7f1db/v1/hero-46bfa3190d1223bc.webp','01a2dc0c92be70d3b0efc395beb7f1db',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-92be-70d3-b0ef-c395beb7f1db/01a2dc0c-92f9-7087-b5a3-54e2010219e2.jpg','01a2dc0c92be70d3b0efc395beb7f1db',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-92be-70d3-b0ef-c395beb7f1db/v2/thumb-5bbb2c32d4782624.webp','01a2dc0c92be70d3b0efc395beb7f1db',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-92be-70d3-b0ef-c395beb7f1db/v2/hero-be5c1968dae8bc4a.webp','01a2dc0c92be70d3b0efc395beb7f1db',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-932a-72c9-8133-6fc3b5d97316/01a2dc0c-932a-72c9-8133-6fc45afde185.png','01a2dc0c932a72c981336fc3b5d97316',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-932a-72c9-8133-6fc3b5d97316/v1/hero-46bfa3190d1223bc.webp','01a2dc0c932a72c981336fc3b5d97316',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-935c-75b4-9ea7-3b4e2a777de2/01a2dc0c-935c-75b4-9ea7-3b4f10dfd743.png','01a2dc0c935c75b49ea73b4e2a777de2',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-935c-75b4-9ea7-3b4e2a777de2/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c935c75b49ea73b4e2a777de2',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-935c-75b4-9ea7-3b4e2a777de2/v1/hero-46bfa3190d1223bc.webp','01a2dc0c935c75b49ea73b4e2a777de2',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-935c-75b4-9ea7-3b4e2a777de2/01a2dc0c-939a-7781-af29-ff4f871d6c93.png','01a2dc0c935c75b49ea73b4e2a777de2',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-935c-75b4-9ea7-3b4e2a777de2/v2/thumb-a82164db0ed80baf.webp','01a2dc0c935c75b49ea73b4e2a777de2',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-935c-75b4-9ea7-3b4e2a777de2/v2/hero-42d3c39f3a148f29.webp','01a2dc0c935c75b49ea73b4e2a777de2',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-93b7-765e-848d-2a445f833a60/01a2dc0c-93b7-765e-848d-2a4534b122a9.png','01a2dc0c93b7765e848d2a445f833a60',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-93b7-765e-848d-2a445f833a60/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c93b7765e848d2a445f833a60',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-93b7-765e-848d-2a445f833a60/v1/hero-46bfa3190d1223bc.webp','01a2dc0c93b7765e848d2a445f833a60',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-93b7-765e-848d-2a445f833a60/v1/box-83fba9a931f1ef84.jpg','01a2dc0c93b7765e848d2a445f833a60',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-93b7-765e-848d-2a445f833a60/v1/set.16.avif-85524bbf555ea340.avif','01a2dc0c93b7765e848d2a445f833a60',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":62,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-93b7-765e-848d-2a445f833a60/v1/set.32.avif-2ccc68ef01c41226.avif','01a2dc0c93b7765e848d2a445f833a60',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":62,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-93b7-765e-848d-2a445f833a60/v1/set.16.png-659d153ab9f7c469.png','01a2dc0c93b7765e848d2a445f833a60',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-93b7-765e-848d-2a445f833a60/v1/set.32.png-112d39669a091205.png','01a2dc0c93b7765e848d2a445f833a60',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-93b7-765e-848d-2a445f833a60/v1/exact-6ba53a7f75b8ac14.webp','01a2dc0c93b7765e848d2a445f833a60',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-932a-72c9-8133-6fc3b5d97316/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c932a72c981336fc3b5d97316',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-942a-720a-bb3c-783de50c963d/01a2dc0c-942a-720a-bb3c-783e2c56788e.png','01a2dc0c942a720abb3c783de50c963d',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-942a-720a-bb3c-783de50c963d/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc0c942a720abb3c783de50c963d',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc0c-942a-720a-bb3c-783de50c963d/v1/hero-46bfa3190d1223bc.webp','01a2dc0c942a720abb3c783de50c963d',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc0c-944f-74c5-8818-99e504d6427a/01a2dc0c-944f-74c5-8818-99e615970ae2.png','01a2dc0c944f74c5881899e504d6427a',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-03 15:10:41.647772');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1798988141564140');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"7aebbd68ea709033143009a21cbb181d","claim":"a02ad7e3bba8cb2cd27a236a10d48e16","renewals":1,"location":"local"},"whereabouts":{"identity":"9994338","server":"","address":""},"renewed_at":"2027-01-03T14:55:41.586558Z"}');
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
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "event" VALUES(1,1798988141564129,'01a2dc0c910f7074adb684b3a7cf163d','image.processed','01a2dc0c8f977726a06aba6ba16d7646',1,'2027-01-03 14:55:40.815218');
INSERT INTO "event" VALUES(2,1798988141564130,'01a2dc0c91527786b139072078170659','image.processed','01a2dc0c91297637bf3422bf9bda75b8',1,'2027-01-03 14:55:40.882124');
INSERT INTO "event" VALUES(3,1798988141564131,'01a2dc0c91a477889e41adf1b7441ae3','image.processed','01a2dc0c916c757fa7655b43a910ca24',1,'2027-01-03 14:55:40.964037');
INSERT INTO "event" VALUES(4,1798988141564132,'01a2dc0c91de731ea2660f263983ec3d','image.failed','01a2dc0c91b274f7b35bba84fd4bcacf',1,'2027-01-03 14:55:41.010056');
INSERT INTO "event" VALUES(5,1798988141564133,'01a2dc0c92137400bd6165cc2a9a0886','image.processed','01a2dc0c91e97455afdf0e6821d04a94',1,'2027-01-03 14:55:41.075379');
INSERT INTO "event" VALUES(6,1798988141564134,'01a2dc0c9223756ead6c94b9dc0f2a88','image.deleted','01a2dc0c91e97455afdf0e6821d04a94',1,'2027-01-03 14:55:41.090208');
INSERT INTO "event" VALUES(7,1798988141564135,'01a2dc0c925e71d9982e86d9d8370f75','image.processed','01a2dc0c92317389b35481fa9ae0e769',1,'2027-01-03 14:55:41.150797');
INSERT INTO "event" VALUES(8,1798988141564136,'01a2dc0c92b1753c91a09d126612b4fb','image.processed','01a2dc0c92317389b35481fa9ae0e769',2,'2027-01-03 14:55:41.230635');
INSERT INTO "event" VALUES(9,1798988141564137,'01a2dc0c92e67692812f551ae2ee6cc8','image.processed','01a2dc0c92be70d3b0efc395beb7f1db',1,'2027-01-03 14:55:41.286481');
INSERT INTO "event" VALUES(10,1798988141564138,'01a2dc0c931e774590f22a589409485e','image.failed','01a2dc0c92be70d3b0efc395beb7f1db',2,'2027-01-03 14:55:41.335256');
INSERT INTO "event" VALUES(11,1798988141564139,'01a2dc0c934f75949885d351200d30f5','image.processed','01a2dc0c932a72c981336fc3b5d97316',1,'2027-01-03 14:55:41.391860');
INSERT INTO "event" VALUES(12,1798988141564140,'01a2dc0c938d721caddd7fecbd03ab5a','image.processed','01a2dc0c935c75b49ea73b4e2a777de2',1,'2027-01-03 14:55:41.453812');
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2dc0c8f977726a06aba6ba16d7646',1,1,NULL,'2027-01-04 14:55:40.470545');
INSERT INTO "idempotency_key" VALUES('558d59212cb308b4ec6c360f6c327eb5c3b70e3453d22bf600861d16d5256b08','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2dc0c91297637bf3422bf9bda75b8',1,1,NULL,'2027-01-04 14:55:40.853978');
INSERT INTO "idempotency_key" VALUES('13a93284509f6e0a049d6fd2db09bec11d6b9d4dd1ef45e981c04664148f0f1f','9f6077765e881a6f8ad974b7bd3ef5e375042969190aeb1bb4a350ab86361195','01a2dc0c916c757fa7655b43a910ca24',1,1,'RYURK3ZOOjgjKX5MDy7XFw','2027-01-04 14:55:40.926098');
INSERT INTO "idempotency_key" VALUES('3e5230e4230d6299a6cc6615e046926666902558f7d1d0075a7fbdfc7dee5dbc','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2dc0c91b274f7b35bba84fd4bcacf',1,1,NULL,'2027-01-04 14:55:40.990181');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2dc0c91e97455afdf0e6821d04a94',1,1,NULL,'2027-01-04 14:55:41.045981');
INSERT INTO "idempotency_key" VALUES('873c104d66846d650005b7b09b660ea29aba9eb6465c6ca93b70457dfd6f0a6a','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2dc0c92317389b35481fa9ae0e769',1,1,NULL,'2027-01-04 14:55:41.121496');
INSERT INTO "idempotency_key" VALUES('ca48f68efdcdd493fc8105632c9ef41d85be0f1cf4bd95ac14930eb2435d7cec','654c33725fa9ad9142e7b577ec8c4c346a0956bebf51edd31913e0b3002ced2f','01a2dc0c92317389b35481fa9ae0e769',2,1,NULL,'2027-01-04 14:55:41.198618');
INSERT INTO "idempotency_key" VALUES('0881f21f1a252e14cf84ea35b552542ce9019e06530b3fd448fb1c50da9af284','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2dc0c92be70d3b0efc395beb7f1db',1,1,NULL,'2027-01-04 14:55:41.255583');
INSERT INTO "idempotency_key" VALUES('fbf7d95c31d10192d03fbb8993bdf5b3c24dbecc2e0ef171fb452308b2f370dd','e3886283f68a9815cde45f6066f32246b1fbc889cc5d02f09fce57a1f64e3cf6','01a2dc0c92be70d3b0efc395beb7f1db',2,1,NULL,'2027-01-04 14:55:41.323404');
INSERT INTO "idempotency_key" VALUES('b91525e2ca67f7442c2118a8e6ca21d7618f35a5821a1d9b054b071db26c3bbc','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2dc0c932a72c981336fc3b5d97316',1,1,NULL,'2027-01-04 14:55:41.363959');
INSERT INTO "idempotency_key" VALUES('40fc84e8e3dbbfa48046b1ec6bb38f6095eba5883c2f4f12dd88fb76bd789d87','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2dc0c935c75b49ea73b4e2a777de2',1,1,NULL,'2027-01-04 14:55:41.419430');
INSERT INTO "idempotency_key" VALUES('304cce94915e820095480e68f86ad783df809564bb85991e36105ae574d7d825','bdbd86e573503ed465ad3e14c08e287154b59c2b06d425dc30061f57c865f35a','01a2dc0c935c75b49ea73b4e2a777de2',2,1,NULL,'2027-01-04 14:55:41.486081');
INSERT INTO "idempotency_key" VALUES('d10a6a780defa39356532b0dbcb1980aa99f7ebfc59d90fcc3bed372e2cd91d4','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2dc0c93b7765e848d2a445f833a60',1,1,NULL,'2027-01-04 14:55:41.515593');
INSERT INTO "idempotency_key" VALUES('c080781e809fdc0678617fe3666e964ceada4601eeffc0d2f444ff1bcfb1f70e','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2dc0c942a720abb3c783de50c963d',1,1,NULL,'2027-01-04 14:55:41.623447');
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
INSERT INTO "image" VALUES('01a2dc0c8f977726a06aba6ba16d7646','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 14:55:40.457866',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc0c91297637bf3422bf9bda75b8',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 14:55:40.847169',NULL,NULL,NULL,1);
INSERT INTO "image" VALUES('01a2dc0c916c757fa7655b43a910ca24',NULL,'auG4oHk3JUxDe9qO0D0DWA','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 14:55:40.921772','2027-01-04 14:55:40.921781',NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc0c91b274f7b35bba84fd4bcacf',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-03 14:55:40.988445',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc0c91e97455afdf0e6821d04a94',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-03 14:55:41.040089',NULL,'2027-01-03 14:55:41.090208',NULL,0);
INSERT INTO "image" VALUES('01a2dc0c92317389b35481fa9ae0e769',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-03 14:55:41.114941',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc0c92be70d3b0efc395beb7f1db',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-03 14:55:41.253643',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc0c932a72c981336fc3b5d97316',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 14:55:41.362070',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc0c935c75b49ea73b4e2a777de2',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-03 14:55:41.417575',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc0c93b7765e848d2a445f833a60',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 14:55:41.511172',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc0c942a720abb3c783de50c963d',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 14:55:41.618085',NULL,NULL,NULL,0);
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
INSERT INTO "usage" VALUES(15,0,0,44);
INSERT INTO "usage" VALUES(16,0,0,38);
INSERT INTO "usage" VALUES(17,0,142,0);
INSERT INTO "usage" VALUES(18,0,0,44);
INSERT INTO "usage" VALUES(19,0,0,38);
INSERT INTO "usage" VALUES(20,1,139,0);
INSERT INTO "usage" VALUES(21,0,0,44);
INSERT INTO "usage" VALUES(22,0,0,38);
INSERT INTO "usage" VALUES(23,0,7244,0);
INSERT INTO "usage" VALUES(24,1,139,0);
INSERT INTO "usage" VALUES(25,0,0,44);
INSERT INTO "usage" VALUES(26,1,139,0);
INSERT INTO "usage" VALUES(27,0,0,44);
INSERT INTO "usage" VALUES(28,0,0,38);
INSERT INTO "usage" VALUES(29,0,142,0);
INSERT INTO "usage" VALUES(30,1,139,0);
INSERT INTO "usage" VALUES(31,1,139,0);
INSERT INTO "usage" VALUES(32,0,0,44);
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
	superseded_at DATETIME, 
	PRIMARY KEY (image_id, number), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "version" VALUES('01a2dc0c8f977726a06aba6ba16d7646',1,'processed','originals/01a2dc0c-8f97-7726-a06a-ba6ba16d7646/01a2dc0c-8f97-7726-a06a-ba6c6c806914.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'baed5fa0c6c15ceb',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:40.451832','2027-01-03 14:55:40.490808','2027-01-03 14:55:40.813779',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c91297637bf3422bf9bda75b8',1,'processed','originals/01a2dc0c-9129-7637-bf34-22bf9bda75b8/01a2dc0c-9129-7637-bf34-22c0ca5f456c.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'e96f95d5a569f55f',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:40.846137','2027-01-03 14:55:40.861501','2027-01-03 14:55:40.881687',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c916c757fa7655b43a910ca24',1,'processed','originals/01a2dc0c-916c-757f-a765-5b43a910ca24/01a2dc0c-916c-757f-a765-5b449cdfa8ee.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'c9fab9db51be0c71',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:40.914480','2027-01-03 14:55:40.939525','2027-01-03 14:55:40.963703',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c91b274f7b35bba84fd4bcacf',1,'failed','originals/01a2dc0c-91b2-74f7-b35b-ba84fd4bcacf/01a2dc0c-91b2-74f7-b35b-ba85ce8ed711.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'4e2624215fa1add8',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:40.987877','2027-01-03 14:55:40.998377',NULL,'2027-01-03 14:55:41.010056',NULL);
INSERT INTO "version" VALUES('01a2dc0c92317389b35481fa9ae0e769',1,'superseded','originals/01a2dc0c-9231-7389-b354-81fa9ae0e769/01a2dc0c-9231-7389-b354-81fb3b45ab7f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'051f3acc5c69ba1e',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:41.114555','2027-01-03 14:55:41.124928','2027-01-03 14:55:41.150379',NULL,'2027-01-03 14:55:41.230635');
INSERT INTO "version" VALUES('01a2dc0c92317389b35481fa9ae0e769',2,'processed','originals/01a2dc0c-9231-7389-b354-81fa9ae0e769/01a2dc0c-9276-72ac-a550-3ffa2d981ce9.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABcBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'91a13decb8e81760',2,'5183dbd0a8465a63',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:41.186914','2027-01-03 14:55:41.207487','2027-01-03 14:55:41.230206',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c92be70d3b0efc395beb7f1db',1,'processed','originals/01a2dc0c-92be-70d3-b0ef-c395beb7f1db/01a2dc0c-92be-70d3-b0ef-c39642a0a122.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'0896e22020cbc836',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:41.249614','2027-01-03 14:55:41.262238','2027-01-03 14:55:41.286018',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c92be70d3b0efc395beb7f1db',2,'failed','originals/01a2dc0c-92be-70d3-b0ef-c395beb7f1db/01a2dc0c-92f9-7087-b5a3-54e2010219e2.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'e4b402ec438e8726',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:41.309831','2027-01-03 14:55:41.327318',NULL,'2027-01-03 14:55:41.335256',NULL);
INSERT INTO "version" VALUES('01a2dc0c932a72c981336fc3b5d97316',1,'processed','originals/01a2dc0c-932a-72c9-8133-6fc3b5d97316/01a2dc0c-932a-72c9-8133-6fc45afde185.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'ef142b17157c7296',2,'20cfdd6a6dfbb5f5',1,'2027-01-03 14:55:41.552742',1,NULL,0,0,0,'2027-01-03 14:55:41.357322','2027-01-03 14:55:41.370996','2027-01-03 14:55:41.391435',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c935c75b49ea73b4e2a777de2',1,'processed','originals/01a2dc0c-935c-75b4-9ea7-3b4e2a777de2/01a2dc0c-935c-75b4-9ea7-3b4f10dfd743.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'59563bc70f8945ef',0,NULL,1,NULL,0,0,0,'2027-01-03 14:55:41.413901','2027-01-03 14:55:41.427413','2027-01-03 14:55:41.448783',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c935c75b49ea73b4e2a777de2',2,'pending','originals/01a2dc0c-935c-75b4-9ea7-3b4e2a777de2/01a2dc0c-939a-7781-af29-ff4f871d6c93.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'605b672060ed95cf',0,'2027-01-03 14:55:41.472943',0,NULL,0,0,0,'2027-01-03 14:55:41.472943',NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c93b7765e848d2a445f833a60',1,'pending','originals/01a2dc0c-93b7-765e-848d-2a445f833a60/01a2dc0c-93b7-765e-848d-2a4534b122a9.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'2a34fc504a049d5a',2,'59dcbb05213d1f01',0,'2027-01-03 14:55:41.509964',0,NULL,0,0,0,'2027-01-03 14:55:41.509964',NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2dc0c942a720abb3c783de50c963d',1,'processing','originals/01a2dc0c-942a-720a-bb3c-783de50c963d/01a2dc0c-942a-720a-bb3c-783e2c56788e.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'a80ec6e0913962ce',0,'2027-01-03 14:56:01.638203',1,'2027-01-03 14:56:01.638203',0,0,0,'2027-01-03 14:55:41.617656','2027-01-03 14:55:41.626158',NULL,NULL,NULL);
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
COMMIT;
