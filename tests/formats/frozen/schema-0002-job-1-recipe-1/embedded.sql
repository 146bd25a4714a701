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
INSERT INTO "blob" VALUES('originals/01a2d98d-f4fc-7757-a59c-bcb9e17d6931/01a2d98d-f4fc-7757-a59c-bcbab5c8f360.png','01a2d98df4fc7757a59cbcb9e17d6931',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f4fc-7757-a59c-bcb9e17d6931/v1/thumb-aaf00aea79d85079.webp','01a2d98df4fc7757a59cbcb9e17d6931',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','stored',0,'6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850',68,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f4fc-7757-a59c-bcb9e17d6931/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df4fc7757a59cbcb9e17d6931',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','stored',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f5ef-7794-84eb-cc3d5bbc54b1/01a2d98d-f5ef-7794-84eb-cc3e8abffd18.png','01a2d98df5ef779484ebcc3d5bbc54b1',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2d98d-f5ef-7794-84eb-cc3d5bbc54b1/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df5ef779484ebcc3d5bbc54b1',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','stored',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f621-779e-bba2-3428214b047a/01a2d98d-f621-779e-bba2-3429c04cb756.png','01a2d98df621779ebba23428214b047a',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f621-779e-bba2-3428214b047a/v1/thumb-aaf00aea79d85079.webp','01a2d98df621779ebba23428214b047a',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','stored',0,'6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850',68,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f621-779e-bba2-3428214b047a/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df621779ebba23428214b047a',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','stored',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f652-711c-a31f-d85a614750ea/01a2d98d-f652-711c-a31f-d85b7cb5219a.jpg','01a2d98df652711ca31fd85a614750ea',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f652-711c-a31f-d85a614750ea/v1/thumb-427b71b1bb8bb3a2.webp','01a2d98df652711ca31fd85a614750ea',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f652-711c-a31f-d85a614750ea/v1/hero-541386db97a1a04b.webp','01a2d98df652711ca31fd85a614750ea',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f676-736f-b06d-57102949bf51/01a2d98d-f676-736f-b06d-57119e9de069.png','01a2d98df676736fb06d57102949bf51',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2d98d-f676-736f-b06d-57102949bf51/v1/thumb-aaf00aea79d85079.webp','01a2d98df676736fb06d57102949bf51',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','retired',0,'6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850',68,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2d98d-f676-736f-b06d-57102949bf51/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df676736fb06d57102949bf51',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','retired',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2d98d-f6b6-7171-b9e5-ff56a32bc7c3/01a2d98d-f6b7-77a5-a7fa-50dd2bdc3083.png','01a2d98df6b67171b9e5ff56a32bc7c3',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-10 03:18:09.431641');
INSERT INTO "blob" VALUES('images/01a2d98d-f6b6-7171-b9e5-ff56a32bc7c3/v1/thumb-aaf00aea79d85079.webp','01a2d98df6b67171b9e5ff56a32bc7c3',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','retired',0,'6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850',68,16,16,'2027-01-10 03:18:09.431641');
INSERT INTO "blob" VALUES('images/01a2d98d-f6b6-7171-b9e5-ff56a32bc7c3/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df6b67171b9e5ff56a32bc7c3',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','retired',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,'2027-01-10 03:18:09.431641');
INSERT INTO "blob" VALUES('originals/01a2d98d-f6b6-7171-b9e5-ff56a32bc7c3/01a2d98d-f6ec-75cb-9caa-7c3cfdd556a7.png','01a2d98df6b67171b9e5ff56a32bc7c3',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f6b6-7171-b9e5-ff56a32bc7c3/v2/thumb-42343df0fe9fcb45.webp','01a2d98df6b67171b9e5ff56a32bc7c3',2,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','stored',0,'5aaf5d84567cd3b3ce113b3d2ac2e4872fdcca372e58778c97f3f47ada74d2e9',66,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f6b6-7171-b9e5-ff56a32bc7c3/v2/hero-3cb3b25113cf814f.webp','01a2d98df6b67171b9e5ff56a32bc7c3',2,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','stored',0,'530ff4686663e83f51251a88526efbbaf1a6e1325d6df41b859af8575a11bb06',86,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f71f-75ae-ac64-85c612edc0e3/01a2d98d-f71f-75ae-ac64-85c7806cf8aa.png','01a2d98df71f75aeac6485c612edc0e3',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f71f-75ae-ac64-85c612edc0e3/v1/thumb-aaf00aea79d85079.webp','01a2d98df71f75aeac6485c612edc0e3',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','stored',0,'6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850',68,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f71f-75ae-ac64-85c612edc0e3/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df71f75aeac6485c612edc0e3',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','stored',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f71f-75ae-ac64-85c612edc0e3/01a2d98d-f74e-70b7-89e1-db96b24a93c8.jpg','01a2d98df71f75aeac6485c612edc0e3',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f71f-75ae-ac64-85c612edc0e3/v2/thumb-427b71b1bb8bb3a2.webp','01a2d98df71f75aeac6485c612edc0e3',2,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f71f-75ae-ac64-85c612edc0e3/v2/hero-541386db97a1a04b.webp','01a2d98df71f75aeac6485c612edc0e3',2,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f770-74c7-a34e-ee884eab32a4/01a2d98d-f770-74c7-a34e-ee89d4b8662e.png','01a2d98df77074c7a34eee884eab32a4',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f770-74c7-a34e-ee884eab32a4/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df77074c7a34eee884eab32a4',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','outgoing',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f79a-7617-a3d2-98d5fb0ba3f1/01a2d98d-f79a-7617-a3d2-98d62aadd6cb.png','01a2d98df79a7617a3d298d5fb0ba3f1',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f79a-7617-a3d2-98d5fb0ba3f1/v1/thumb-aaf00aea79d85079.webp','01a2d98df79a7617a3d298d5fb0ba3f1',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','stored',0,'6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850',68,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f79a-7617-a3d2-98d5fb0ba3f1/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df79a7617a3d298d5fb0ba3f1',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','stored',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f79a-7617-a3d2-98d5fb0ba3f1/01a2d98d-f7ca-7212-b7c6-49b21ddab44a.png','01a2d98df79a7617a3d298d5fb0ba3f1',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f79a-7617-a3d2-98d5fb0ba3f1/v2/thumb-42343df0fe9fcb45.webp','01a2d98df79a7617a3d298d5fb0ba3f1',2,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f79a-7617-a3d2-98d5fb0ba3f1/v2/hero-3cb3b25113cf814f.webp','01a2d98df79a7617a3d298d5fb0ba3f1',2,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/01a2d98d-f7e1-769d-b72e-9e83b30cd23b.png','01a2d98df7e1769db72e9e82c197ebb0',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/v1/thumb-aaf00aea79d85079.webp','01a2d98df7e1769db72e9e82c197ebb0',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df7e1769db72e9e82c197ebb0',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/v1/box-0a74c7ae2ff51472.jpg','01a2d98df7e1769db72e9e82c197ebb0',1,'box','{"background":"#102030ff","effort":0,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":1,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/v1/set.16.avif-55c6c1f0befd4ad6.avif','01a2d98df7e1769db72e9e82c197ebb0',1,'set.16.avif','{"background":"#ffffffff","effort":4,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":50,"recipe":1,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/v1/set.32.avif-16af6979909f5da9.avif','01a2d98df7e1769db72e9e82c197ebb0',1,'set.32.avif','{"background":"#ffffffff","effort":4,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":50,"recipe":1,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/v1/set.16.png-2fbb49a91cbb0b76.png','01a2d98df7e1769db72e9e82c197ebb0',1,'set.16.png','{"background":"#ffffffff","effort":6,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":1,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/v1/set.32.png-501a3bb2ed4bde6b.png','01a2d98df7e1769db72e9e82c197ebb0',1,'set.32.png','{"background":"#ffffffff","effort":6,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":1,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/v1/exact-e9cd11ef714e17f7.webp','01a2d98df7e1769db72e9e82c197ebb0',1,'exact','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":1,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f770-74c7-a34e-ee884eab32a4/v1/thumb-aaf00aea79d85079.webp','01a2d98df77074c7a34eee884eab32a4',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f83f-77f0-8c30-4e352045f7c9/01a2d98d-f83f-77f0-8c30-4e365a65a1e1.png','01a2d98df83f77f08c304e352045f7c9',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f83f-77f0-8c30-4e352045f7c9/v1/thumb-aaf00aea79d85079.webp','01a2d98df83f77f08c304e352045f7c9',1,'thumb','{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2d98d-f83f-77f0-8c30-4e352045f7c9/v1/hero-e27f8b0f72e49e4c.webp','01a2d98df83f77f08c304e352045f7c9',1,'hero','{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}','stored',0,'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8',88,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2d98d-f85f-758e-828f-9104705509b6/01a2d98d-f85f-758e-828f-910565d23cc1.png','01a2d98df85f758e828f9104705509b6',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-03 03:33:09.759858');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1798946289685959');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"3cd0a27870bc4876543e441f2ef47651","claim":"652478231c2724e2dcb6288dad60dd08","renewals":1,"location":"local"},"whereabouts":{"identity":"9928742","server":"","address":""},"renewed_at":"2027-01-03T03:18:09.705453Z"}');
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
INSERT INTO "event" VALUES(1,1798946289685948,'01a2d98df5df729a9284974d99c94531','image.processed','01a2d98df4fc7757a59cbcb9e17d6931',1,'2027-01-03 03:18:09.119391');
INSERT INTO "event" VALUES(2,1798946289685949,'01a2d98df60f7791b47e912dc6c0d355','image.processed','01a2d98df5ef779484ebcc3d5bbc54b1',1,'2027-01-03 03:18:09.167375');
INSERT INTO "event" VALUES(3,1798946289685950,'01a2d98df6487372831902d8f539bb39','image.processed','01a2d98df621779ebba23428214b047a',1,'2027-01-03 03:18:09.224525');
INSERT INTO "event" VALUES(4,1798946289685951,'01a2d98df66a70d08b014d04b2ab4ebd','image.failed','01a2d98df652711ca31fd85a614750ea',1,'2027-01-03 03:18:09.253970');
INSERT INTO "event" VALUES(5,1798946289685952,'01a2d98df69c74c4b4a7396ddd8b79b0','image.processed','01a2d98df676736fb06d57102949bf51',1,'2027-01-03 03:18:09.308046');
INSERT INTO "event" VALUES(6,1798946289685953,'01a2d98df6af76868b8353803bfc1b7a','image.deleted','01a2d98df676736fb06d57102949bf51',1,'2027-01-03 03:18:09.318721');
INSERT INTO "event" VALUES(7,1798946289685954,'01a2d98df6db71a79a4647abe39f3b6c','image.processed','01a2d98df6b67171b9e5ff56a32bc7c3',1,'2027-01-03 03:18:09.371226');
INSERT INTO "event" VALUES(8,1798946289685955,'01a2d98df718740a88cf8ea81aa3f0fd','image.processed','01a2d98df6b67171b9e5ff56a32bc7c3',2,'2027-01-03 03:18:09.430685');
INSERT INTO "event" VALUES(9,1798946289685956,'01a2d98df7437725b3ecccf9ff9a3266','image.processed','01a2d98df71f75aeac6485c612edc0e3',1,'2027-01-03 03:18:09.475116');
INSERT INTO "event" VALUES(10,1798946289685957,'01a2d98df76873adac47bf6688f22455','image.failed','01a2d98df71f75aeac6485c612edc0e3',2,'2027-01-03 03:18:09.509949');
INSERT INTO "event" VALUES(11,1798946289685958,'01a2d98df79073b98ebeb8a89b06f0d0','image.processed','01a2d98df77074c7a34eee884eab32a4',1,'2027-01-03 03:18:09.552080');
INSERT INTO "event" VALUES(12,1798946289685959,'01a2d98df7be7759813dae5783d6117c','image.processed','01a2d98df79a7617a3d298d5fb0ba3f1',1,'2027-01-03 03:18:09.598010');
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2d98df4fc7757a59cbcb9e17d6931',1,1,NULL,'2027-01-04 03:18:08.917413');
INSERT INTO "idempotency_key" VALUES('5839e4c70b2c138c49d1a4fa93383e70b2e60f11c65ba38d594a9bd616dbf2c1','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2d98df5ef779484ebcc3d5bbc54b1',1,1,NULL,'2027-01-04 03:18:09.145809');
INSERT INTO "idempotency_key" VALUES('704bef97d4e5557ba6c18220d87cf83a5a91a3c413b239d4f1d43e630f63adc5','bed1b4e335562f3409f16b818dba7283351c334766bba489f4e7b5015e0636e5','01a2d98df621779ebba23428214b047a',1,1,'buOt_93Aq5b_ufuwdNDUzA','2027-01-04 03:18:09.197345');
INSERT INTO "idempotency_key" VALUES('d64ff13b29165edb01357c0c667e8db95e7f3761f5b56c6747b8ac6299c79d93','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2d98df652711ca31fd85a614750ea',1,1,NULL,'2027-01-04 03:18:09.242713');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2d98df676736fb06d57102949bf51',1,1,NULL,'2027-01-04 03:18:09.280465');
INSERT INTO "idempotency_key" VALUES('a5b365206c4c2a00d5266e65da59e1587f7c324bf3e42016612c8cd49319f74e','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2d98df6b67171b9e5ff56a32bc7c3',1,1,NULL,'2027-01-04 03:18:09.343487');
INSERT INTO "idempotency_key" VALUES('213f6ba1053ed001108e7aa385e093ea7a2b5a21283a0bfd15a961f7f94aa15f','e79970798cc070e9879e98081394d83fd398cffe56066dc64ee1797d920dc569','01a2d98df6b67171b9e5ff56a32bc7c3',2,1,NULL,'2027-01-04 03:18:09.404142');
INSERT INTO "idempotency_key" VALUES('2e93981b8c2e6b81477f32e4cd31ae5da7fd7d0a511211c814d7c40e364d437e','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2d98df71f75aeac6485c612edc0e3',1,1,NULL,'2027-01-04 03:18:09.447969');
INSERT INTO "idempotency_key" VALUES('88594b2345b92a4c3ec85d3659d770630ff179da211b3c255a3a7eede5a7bdc2','d11c3b712376d67d86ecf54723d82e2ea5a87b6bc92260f3969cc8a370725b96','01a2d98df71f75aeac6485c612edc0e3',2,1,NULL,'2027-01-04 03:18:09.500162');
INSERT INTO "idempotency_key" VALUES('9638478eab9ad5455b1562be690c782d05e76312555e4d5a5a37fe991a38abd1','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2d98df77074c7a34eee884eab32a4',1,1,NULL,'2027-01-04 03:18:09.529952');
INSERT INTO "idempotency_key" VALUES('a055d4875328b9bde8df111a3560ae4ba1d1af1622abbba7eb3a5a2875d29af1','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2d98df79a7617a3d298d5fb0ba3f1',1,1,NULL,'2027-01-04 03:18:09.570436');
INSERT INTO "idempotency_key" VALUES('35cda2b996c10e26e7700aa109e20cc2ab7c27156f540b8f706f5f304e090200','1694cb3b01fd7c604050b2bac66d420d7ce73d13d4a3efab01e38fcb3f1cb41c','01a2d98df79a7617a3d298d5fb0ba3f1',2,1,NULL,'2027-01-04 03:18:09.624985');
INSERT INTO "idempotency_key" VALUES('e08d505185422f729d7d3cb0b565216b94f0e1a66102c157b467972037f5019f','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2d98df7e1769db72e9e82c197ebb0',1,1,NULL,'2027-01-04 03:18:09.644186');
INSERT INTO "idempotency_key" VALUES('8a8437cfdd65edee6fb8e3e156b5442038b3caa9f55080c5954870906f6b83ee','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2d98df83f77f08c304e352045f7c9',1,1,NULL,'2027-01-04 03:18:09.737728');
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
INSERT INTO "image" VALUES('01a2d98df4fc7757a59cbcb9e17d6931','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 03:18:08.909917',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2d98df5ef779484ebcc3d5bbc54b1',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 03:18:09.142034',NULL,NULL,NULL,1);
INSERT INTO "image" VALUES('01a2d98df621779ebba23428214b047a',NULL,'U-cgVP6QQ9KDIraKFXrYyA','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 03:18:09.194173','2027-01-04 03:18:09.194181',NULL,NULL,0);
INSERT INTO "image" VALUES('01a2d98df652711ca31fd85a614750ea',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-03 03:18:09.240143',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2d98df676736fb06d57102949bf51',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-03 03:18:09.277326',NULL,'2027-01-03 03:18:09.318721',NULL,0);
INSERT INTO "image" VALUES('01a2d98df6b67171b9e5ff56a32bc7c3',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-03 03:18:09.340509',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2d98df71f75aeac6485c612edc0e3',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-03 03:18:09.445243',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2d98df77074c7a34eee884eab32a4',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 03:18:09.527508',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2d98df79a7617a3d298d5fb0ba3f1',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-03 03:18:09.567877',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2d98df7e1769db72e9e82c197ebb0',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 03:18:09.640829',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2d98df83f77f08c304e352045f7c9',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 03:18:09.734412',NULL,NULL,NULL,0);
CREATE TABLE usage (
	serial INTEGER NOT NULL, 
	images BIGINT NOT NULL, 
	original_bytes BIGINT NOT NULL, 
	variant_bytes BIGINT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "usage" VALUES(1,1,139,0);
INSERT INTO "usage" VALUES(2,0,0,88);
INSERT INTO "usage" VALUES(3,0,0,68);
INSERT INTO "usage" VALUES(4,1,139,0);
INSERT INTO "usage" VALUES(5,0,0,88);
INSERT INTO "usage" VALUES(6,1,139,0);
INSERT INTO "usage" VALUES(7,0,0,88);
INSERT INTO "usage" VALUES(8,0,0,68);
INSERT INTO "usage" VALUES(9,1,7244,0);
INSERT INTO "usage" VALUES(10,1,139,0);
INSERT INTO "usage" VALUES(11,0,0,88);
INSERT INTO "usage" VALUES(12,0,0,68);
INSERT INTO "usage" VALUES(13,-1,0,0);
INSERT INTO "usage" VALUES(14,1,139,0);
INSERT INTO "usage" VALUES(15,0,0,88);
INSERT INTO "usage" VALUES(16,0,0,68);
INSERT INTO "usage" VALUES(17,0,142,0);
INSERT INTO "usage" VALUES(18,0,0,86);
INSERT INTO "usage" VALUES(19,0,0,66);
INSERT INTO "usage" VALUES(20,1,139,0);
INSERT INTO "usage" VALUES(21,0,0,88);
INSERT INTO "usage" VALUES(22,0,0,68);
INSERT INTO "usage" VALUES(23,0,7244,0);
INSERT INTO "usage" VALUES(24,1,139,0);
INSERT INTO "usage" VALUES(25,0,0,88);
INSERT INTO "usage" VALUES(26,1,139,0);
INSERT INTO "usage" VALUES(27,0,0,88);
INSERT INTO "usage" VALUES(28,0,0,68);
INSERT INTO "usage" VALUES(29,0,142,0);
INSERT INTO "usage" VALUES(30,1,139,0);
INSERT INTO "usage" VALUES(31,1,139,0);
INSERT INTO "usage" VALUES(32,0,0,88);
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
INSERT INTO "version" VALUES('01a2d98df4fc7757a59cbcb9e17d6931',1,'processed','originals/01a2d98d-f4fc-7757-a59c-bcb9e17d6931/01a2d98d-f4fc-7757-a59c-bcbab5c8f360.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'d390c2115d7dcd3f',1,'b5667cd264741526',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:08.905934','2027-01-03 03:18:08.932087','2027-01-03 03:18:09.117817',NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df5ef779484ebcc3d5bbc54b1',1,'processed','originals/01a2d98d-f5ef-7794-84eb-cc3d5bbc54b1/01a2d98d-f5ef-7794-84eb-cc3e8abffd18.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'c9c6cbc89f86c9ea',1,'27573be6f0d1bfb6',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:09.140011','2027-01-03 03:18:09.152057','2027-01-03 03:18:09.166697',NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df621779ebba23428214b047a',1,'processed','originals/01a2d98d-f621-779e-bba2-3428214b047a/01a2d98d-f621-779e-bba2-3429c04cb756.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'d390c2115d7dcd3f',1,'a122c353bafe4131',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:09.192043','2027-01-03 03:18:09.203393','2027-01-03 03:18:09.223925',NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df652711ca31fd85a614750ea',1,'failed','originals/01a2d98d-f652-711c-a31f-d85a614750ea/01a2d98d-f652-711c-a31f-d85b7cb5219a.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','d390c2115d7dcd3f',1,'f240c97587baae7c',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:09.239647','2027-01-03 03:18:09.248106',NULL,'2027-01-03 03:18:09.253970',NULL);
INSERT INTO "version" VALUES('01a2d98df6b67171b9e5ff56a32bc7c3',1,'superseded','originals/01a2d98d-f6b6-7171-b9e5-ff56a32bc7c3/01a2d98d-f6b7-77a5-a7fa-50dd2bdc3083.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,1,'fdd43922a3728087',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:09.339978','2027-01-03 03:18:09.349185','2027-01-03 03:18:09.370566',NULL,'2027-01-03 03:18:09.430685');
INSERT INTO "version" VALUES('01a2d98df6b67171b9e5ff56a32bc7c3',2,'processed','originals/01a2d98d-f6b6-7171-b9e5-ff56a32bc7c3/01a2d98d-f6ec-75cb-9caa-7c3cfdd556a7.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwAAsBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'d390c2115d7dcd3f',1,'0e28a1cd694960e2',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:09.394889','2027-01-03 03:18:09.408309','2027-01-03 03:18:09.430305',NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df71f75aeac6485c612edc0e3',1,'processed','originals/01a2d98d-f71f-75ae-ac64-85c612edc0e3/01a2d98d-f71f-75ae-ac64-85c7806cf8aa.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'d390c2115d7dcd3f',1,'b294b251b5134308',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:09.444735','2027-01-03 03:18:09.453355','2027-01-03 03:18:09.474368',NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df71f75aeac6485c612edc0e3',2,'failed','originals/01a2d98d-f71f-75ae-ac64-85c612edc0e3/01a2d98d-f74e-70b7-89e1-db96b24a93c8.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','d390c2115d7dcd3f',1,'d7d5f1b4e92f44b7',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:09.492712','2027-01-03 03:18:09.504027',NULL,'2027-01-03 03:18:09.509949',NULL);
INSERT INTO "version" VALUES('01a2d98df77074c7a34eee884eab32a4',1,'processed','originals/01a2d98d-f770-74c7-a34e-ee884eab32a4/01a2d98d-f770-74c7-a34e-ee89d4b8662e.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'f3b8c32408180c85',1,'6f6dfdfa0fa888a7',1,'2027-01-03 03:18:09.679702',1,NULL,0,0,0,'2027-01-03 03:18:09.525852','2027-01-03 03:18:09.536151','2027-01-03 03:18:09.551475',NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df79a7617a3d298d5fb0ba3f1',1,'processed','originals/01a2d98d-f79a-7617-a3d2-98d5fb0ba3f1/01a2d98d-f79a-7617-a3d2-98d62aadd6cb.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'d390c2115d7dcd3f',1,'c982228ef46af11b',0,NULL,1,NULL,0,0,0,'2027-01-03 03:18:09.567361','2027-01-03 03:18:09.576140','2027-01-03 03:18:09.597306',NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df79a7617a3d298d5fb0ba3f1',2,'pending','originals/01a2d98d-f79a-7617-a3d2-98d5fb0ba3f1/01a2d98d-f7ca-7212-b7c6-49b21ddab44a.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'d390c2115d7dcd3f',1,'ba18f95fcd06c473',0,'2027-01-03 03:18:09.617351',0,NULL,0,0,0,'2027-01-03 03:18:09.617351',NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df7e1769db72e9e82c197ebb0',1,'pending','originals/01a2d98d-f7e1-769d-b72e-9e82c197ebb0/01a2d98d-f7e1-769d-b72e-9e83b30cd23b.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'f9a5626f9147ad02',1,'9a3cc06051a417c4',0,'2027-01-03 03:18:09.638846',0,NULL,0,0,0,'2027-01-03 03:18:09.638846',NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2d98df83f77f08c304e352045f7c9',1,'processing','originals/01a2d98d-f83f-77f0-8c30-4e352045f7c9/01a2d98d-f83f-77f0-8c30-4e365a65a1e1.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'d390c2115d7dcd3f',1,'3f6c3c7f6aa304fd',0,'2027-01-03 03:18:29.751760',1,'2027-01-03 03:18:29.751760',0,0,0,'2027-01-03 03:18:09.733744','2027-01-03 03:18:09.742236',NULL,NULL,NULL);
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
