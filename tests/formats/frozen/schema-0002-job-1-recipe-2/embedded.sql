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
INSERT INTO "blob" VALUES('originals/01a2dc12-7248-7259-97c0-aa66a87e6c3d/01a2dc12-7248-7259-97c0-aa6748c904cf.png','01a2dc127248725997c0aa66a87e6c3d',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-7248-7259-97c0-aa66a87e6c3d/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc127248725997c0aa66a87e6c3d',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-7248-7259-97c0-aa66a87e6c3d/v1/hero-46bfa3190d1223bc.webp','01a2dc127248725997c0aa66a87e6c3d',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-7301-7186-b5eb-bfea0bf82bde/01a2dc12-7301-7186-b5eb-bfebd45ee3c8.png','01a2dc1273017186b5ebbfea0bf82bde',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2dc12-7301-7186-b5eb-bfea0bf82bde/v1/hero-46bfa3190d1223bc.webp','01a2dc1273017186b5ebbfea0bf82bde',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-731e-72c6-8f8b-122110343f0b/01a2dc12-731e-72c6-8f8b-1222e3db7d02.png','01a2dc12731e72c68f8b122110343f0b',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-731e-72c6-8f8b-122110343f0b/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc12731e72c68f8b122110343f0b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-731e-72c6-8f8b-122110343f0b/v1/hero-46bfa3190d1223bc.webp','01a2dc12731e72c68f8b122110343f0b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-733a-77ea-9dc2-c52bd4cac828/01a2dc12-733a-77ea-9dc2-c52c047c497a.jpg','01a2dc12733a77ea9dc2c52bd4cac828',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-733a-77ea-9dc2-c52bd4cac828/v1/thumb-5bbb2c32d4782624.webp','01a2dc12733a77ea9dc2c52bd4cac828',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-733a-77ea-9dc2-c52bd4cac828/v1/hero-be5c1968dae8bc4a.webp','01a2dc12733a77ea9dc2c52bd4cac828',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-7350-77da-b69f-b85a030fff78/01a2dc12-7350-77da-b69f-b85bad7f2355.png','01a2dc12735077dab69fb85a030fff78',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dc12-7350-77da-b69f-b85a030fff78/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc12735077dab69fb85a030fff78',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dc12-7350-77da-b69f-b85a030fff78/v1/hero-46bfa3190d1223bc.webp','01a2dc12735077dab69fb85a030fff78',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2dc12-736e-7773-b60c-c4cacfe46d2d/01a2dc12-736e-7773-b60c-c4cb406cb721.png','01a2dc12736e7773b60cc4cacfe46d2d',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-10 15:02:06.499516');
INSERT INTO "blob" VALUES('images/01a2dc12-736e-7773-b60c-c4cacfe46d2d/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc12736e7773b60cc4cacfe46d2d',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-10 15:02:06.499516');
INSERT INTO "blob" VALUES('images/01a2dc12-736e-7773-b60c-c4cacfe46d2d/v1/hero-46bfa3190d1223bc.webp','01a2dc12736e7773b60cc4cacfe46d2d',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-10 15:02:06.499516');
INSERT INTO "blob" VALUES('originals/01a2dc12-736e-7773-b60c-c4cacfe46d2d/01a2dc12-738c-773a-8d47-7d523b9f68f6.png','01a2dc12736e7773b60cc4cacfe46d2d',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-736e-7773-b60c-c4cacfe46d2d/v2/thumb-a82164db0ed80baf.webp','01a2dc12736e7773b60cc4cacfe46d2d',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-736e-7773-b60c-c4cacfe46d2d/v2/hero-42d3c39f3a148f29.webp','01a2dc12736e7773b60cc4cacfe46d2d',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-73a8-729b-bc4c-81833c6b1ee4/01a2dc12-73a8-729b-bc4c-8184619ace4f.png','01a2dc1273a8729bbc4c81833c6b1ee4',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73a8-729b-bc4c-81833c6b1ee4/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc1273a8729bbc4c81833c6b1ee4',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73a8-729b-bc4c-81833c6b1ee4/v1/hero-46bfa3190d1223bc.webp','01a2dc1273a8729bbc4c81833c6b1ee4',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-73a8-729b-bc4c-81833c6b1ee4/01a2dc12-73c0-74a1-b0c2-bbb698ebb31f.jpg','01a2dc1273a8729bbc4c81833c6b1ee4',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73a8-729b-bc4c-81833c6b1ee4/v2/thumb-5bbb2c32d4782624.webp','01a2dc1273a8729bbc4c81833c6b1ee4',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73a8-729b-bc4c-81833c6b1ee4/v2/hero-be5c1968dae8bc4a.webp','01a2dc1273a8729bbc4c81833c6b1ee4',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-73d3-722c-b4a9-12df10e9976c/01a2dc12-73d3-722c-b4a9-12e0cd4bbfb5.png','01a2dc1273d3722cb4a912df10e9976c',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73d3-722c-b4a9-12df10e9976c/v1/hero-46bfa3190d1223bc.webp','01a2dc1273d3722cb4a912df10e9976c',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-73e8-7798-9378-954a2823bd85/01a2dc12-73e8-7798-9378-954bed4fcc86.png','01a2dc1273e877989378954a2823bd85',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73e8-7798-9378-954a2823bd85/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc1273e877989378954a2823bd85',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73e8-7798-9378-954a2823bd85/v1/hero-46bfa3190d1223bc.webp','01a2dc1273e877989378954a2823bd85',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-73e8-7798-9378-954a2823bd85/01a2dc12-7400-768e-a12e-28f1cff1cf9e.png','01a2dc1273e877989378954a2823bd85',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73e8-7798-9378-954a2823bd85/v2/thumb-a82164db0ed80baf.webp','01a2dc1273e877989378954a2823bd85',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73e8-7798-9378-954a2823bd85/v2/hero-42d3c39f3a148f29.webp','01a2dc1273e877989378954a2823bd85',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-740c-75de-b436-19b7fdaf3eba/01a2dc12-740c-75de-b436-19b8c0964958.png','01a2dc12740c75deb43619b7fdaf3eba',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-740c-75de-b436-19b7fdaf3eba/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc12740c75deb43619b7fdaf3eba',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-740c-75de-b436-19b7fdaf3eba/v1/hero-46bfa3190d1223bc.webp','01a2dc12740c75deb43619b7fdaf3eba',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-740c-75de-b436-19b7fdaf3eba/v1/box-83fba9a931f1ef84.jpg','01a2dc12740c75deb43619b7fdaf3eba',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-740c-75de-b436-19b7fdaf3eba/v1/set.16.avif-340c59db81e57b11.avif','01a2dc12740c75deb43619b7fdaf3eba',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-740c-75de-b436-19b7fdaf3eba/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2dc12740c75deb43619b7fdaf3eba',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-740c-75de-b436-19b7fdaf3eba/v1/set.16.png-659d153ab9f7c469.png','01a2dc12740c75deb43619b7fdaf3eba',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-740c-75de-b436-19b7fdaf3eba/v1/set.32.png-112d39669a091205.png','01a2dc12740c75deb43619b7fdaf3eba',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-740c-75de-b436-19b7fdaf3eba/v1/exact-6ba53a7f75b8ac14.webp','01a2dc12740c75deb43619b7fdaf3eba',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-73d3-722c-b4a9-12df10e9976c/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc1273d3722cb4a912df10e9976c',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-743b-77df-85da-21f33cb4aba1/01a2dc12-743b-77df-85da-21f4f2cec657.png','01a2dc12743b77df85da21f33cb4aba1',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-743b-77df-85da-21f33cb4aba1/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc12743b77df85da21f33cb4aba1',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc12-743b-77df-85da-21f33cb4aba1/v1/hero-46bfa3190d1223bc.webp','01a2dc12743b77df85da21f33cb4aba1',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc12-744b-7110-b51d-885aab4e2582/01a2dc12-744b-7110-b51d-885bf6b8f80c.png','01a2dc12744b7110b51d885aab4e2582',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-03 15:17:06.667935');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1798988526630933');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"31ec087a8cb844d3ab0b00e67f51e0ae","claim":"5f63157365d6750bcf7263a019856007","renewals":1,"location":"local"},"whereabouts":{"identity":"9994294","server":"","address":""},"renewed_at":"2027-01-03T15:02:06.641076Z"}');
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
INSERT INTO "event" VALUES(1,1798988526630922,'01a2dc1272f57067885e2202b2a3ec89','image.processed','01a2dc127248725997c0aa66a87e6c3d',1,'2027-01-03 15:02:06.325211');
INSERT INTO "event" VALUES(2,1798988526630923,'01a2dc12731370f9ab15886280f3410f','image.processed','01a2dc1273017186b5ebbfea0bf82bde',1,'2027-01-03 15:02:06.355449');
INSERT INTO "event" VALUES(3,1798988526630924,'01a2dc12733376d7b3851e8e1d6f4b4f','image.processed','01a2dc12731e72c68f8b122110343f0b',1,'2027-01-03 15:02:06.387931');
INSERT INTO "event" VALUES(4,1798988526630925,'01a2dc12734a7015bd26e5a967ede4f1','image.failed','01a2dc12733a77ea9dc2c52bd4cac828',1,'2027-01-03 15:02:06.406296');
INSERT INTO "event" VALUES(5,1798988526630926,'01a2dc1273617754b7509beff62472f0','image.processed','01a2dc12735077dab69fb85a030fff78',1,'2027-01-03 15:02:06.433783');
INSERT INTO "event" VALUES(6,1798988526630927,'01a2dc1273697219a874727d7ee5ff8e','image.deleted','01a2dc12735077dab69fb85a030fff78',1,'2027-01-03 15:02:06.439924');
INSERT INTO "event" VALUES(7,1798988526630928,'01a2dc127380744ba18ebbb8f10a4604','image.processed','01a2dc12736e7773b60cc4cacfe46d2d',1,'2027-01-03 15:02:06.464866');
INSERT INTO "event" VALUES(8,1798988526630929,'01a2dc1273a4728c96ca1998e8700c27','image.processed','01a2dc12736e7773b60cc4cacfe46d2d',2,'2027-01-03 15:02:06.498574');
INSERT INTO "event" VALUES(9,1798988526630930,'01a2dc1273ba74e38c3e93aaa47ecba2','image.processed','01a2dc1273a8729bbc4c81833c6b1ee4',1,'2027-01-03 15:02:06.521999');
INSERT INTO "event" VALUES(10,1798988526630931,'01a2dc1273ce771083dcd86946ad2d12','image.failed','01a2dc1273a8729bbc4c81833c6b1ee4',2,'2027-01-03 15:02:06.541457');
INSERT INTO "event" VALUES(11,1798988526630932,'01a2dc1273e2709e8ad8da35b933c6a7','image.processed','01a2dc1273d3722cb4a912df10e9976c',1,'2027-01-03 15:02:06.562963');
INSERT INTO "event" VALUES(12,1798988526630933,'01a2dc1273f9739db1dbe1c3dbce84ca','image.processed','01a2dc1273e877989378954a2823bd85',1,'2027-01-03 15:02:06.585961');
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2dc127248725997c0aa66a87e6c3d',1,1,NULL,'2027-01-04 15:02:06.166119');
INSERT INTO "idempotency_key" VALUES('74b72437075f3e8c8dc1d2c8424f0aedbcaf9a90447e192548cc9f130b653475','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2dc1273017186b5ebbfea0bf82bde',1,1,NULL,'2027-01-04 15:02:06.343704');
INSERT INTO "idempotency_key" VALUES('00ce6b2bc653ee8a4cbdb11078ee1ae06805ea32d2362f051c33d041aca46ffc','ba48784b50f6ed413368a55cd05ea8c54fcc5888eed4f25e613b3c7521bf6b3a','01a2dc12731e72c68f8b122110343f0b',1,1,'AnkTrATwa-sY-qtFMk722g','2027-01-04 15:02:06.372704');
INSERT INTO "idempotency_key" VALUES('f956aea66ddcae4c907d32bc9a56e84797f9128bc13bb18c77dd43c3fdd3f300','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2dc12733a77ea9dc2c52bd4cac828',1,1,NULL,'2027-01-04 15:02:06.399414');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2dc12735077dab69fb85a030fff78',1,1,NULL,'2027-01-04 15:02:06.420452');
INSERT INTO "idempotency_key" VALUES('be1b395b60fa5b2e5be2c6288d8cbdce7e6a64a4e6e2c21a465858c28fac2e55','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2dc12736e7773b60cc4cacfe46d2d',1,1,NULL,'2027-01-04 15:02:06.451373');
INSERT INTO "idempotency_key" VALUES('b79ffcde8c45d35c6fa475e1cf89d60f53ba841cfd7a6633128fb1d6a0484328','9bd645b20b8e4037821a20e38a128eb7203153ad01d45ef1b328e64f598d4bf5','01a2dc12736e7773b60cc4cacfe46d2d',2,1,NULL,'2027-01-04 15:02:06.485594');
INSERT INTO "idempotency_key" VALUES('2f4a029a232731bb2cda5ee17c1c384ad1dff9073f897c3f46aeb6c1e77f908a','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2dc1273a8729bbc4c81833c6b1ee4',1,1,NULL,'2027-01-04 15:02:06.508636');
INSERT INTO "idempotency_key" VALUES('c759448e21be9b7f424f36b91f406ec8ec1bf4e5ed3ad9115176ac649fc76ab1','cf7b1ef544b8f17b128a1afcc26cc1fad2a4fb8b3f2b3559ffd992af582b3db3','01a2dc1273a8729bbc4c81833c6b1ee4',2,1,NULL,'2027-01-04 15:02:06.535666');
INSERT INTO "idempotency_key" VALUES('4e2d3d66b646b1926f0710dc16fc8735bfb4381d21be6ce1bc30b5f818f75bfd','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2dc1273d3722cb4a912df10e9976c',1,1,NULL,'2027-01-04 15:02:06.552041');
INSERT INTO "idempotency_key" VALUES('1de794be1f9966c6a63d84ea7f905dc1ea6c9bb7f29b9ee10a26f2b0827a4b34','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2dc1273e877989378954a2823bd85',1,1,NULL,'2027-01-04 15:02:06.572883');
INSERT INTO "idempotency_key" VALUES('b23b816e75ae19d3bfcb1f661a6958e8f865e3266191bcf782de6c54e379b7bc','60d249f1727831f1fcf78f22ea3ee7a5603ef604817577a16364bc7e8b8dc38a','01a2dc1273e877989378954a2823bd85',2,1,NULL,'2027-01-04 15:02:06.599879');
INSERT INTO "idempotency_key" VALUES('259735917c6434e8049d69fb8d11fc6e9f4d24dba0f3e6512afa40a07b032a0f','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2dc12740c75deb43619b7fdaf3eba',1,1,NULL,'2027-01-04 15:02:06.609712');
INSERT INTO "idempotency_key" VALUES('a0c819c0078c13f881a819ad3115e427e6ce802cba82768fa71c6ddc987fa722','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2dc12743b77df85da21f33cb4aba1',1,1,NULL,'2027-01-04 15:02:06.656324');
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
INSERT INTO "image" VALUES('01a2dc127248725997c0aa66a87e6c3d','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 15:02:06.160198',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc1273017186b5ebbfea0bf82bde',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 15:02:06.340913',NULL,NULL,NULL,1);
INSERT INTO "image" VALUES('01a2dc12731e72c68f8b122110343f0b',NULL,'9BwKOTAe_RNBkZPqamhgIg','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 15:02:06.371090','2027-01-04 15:02:06.371095',NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc12733a77ea9dc2c52bd4cac828',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-03 15:02:06.397851',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc12735077dab69fb85a030fff78',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-03 15:02:06.418880',NULL,'2027-01-03 15:02:06.439924',NULL,0);
INSERT INTO "image" VALUES('01a2dc12736e7773b60cc4cacfe46d2d',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-03 15:02:06.449449',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc1273a8729bbc4c81833c6b1ee4',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-03 15:02:06.507015',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc1273d3722cb4a912df10e9976c',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 15:02:06.550530',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc1273e877989378954a2823bd85',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-03 15:02:06.571291',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc12740c75deb43619b7fdaf3eba',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 15:02:06.607647',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc12743b77df85da21f33cb4aba1',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 15:02:06.654640',NULL,NULL,NULL,0);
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
INSERT INTO "version" VALUES('01a2dc127248725997c0aa66a87e6c3d',1,'processed','originals/01a2dc12-7248-7259-97c0-aa66a87e6c3d/01a2dc12-7248-7259-97c0-aa6748c904cf.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'c1c5a3e03cebf562',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.157619','2027-01-03 15:02:06.174206','2027-01-03 15:02:06.323886',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc1273017186b5ebbfea0bf82bde',1,'processed','originals/01a2dc12-7301-7186-b5eb-bfea0bf82bde/01a2dc12-7301-7186-b5eb-bfebd45ee3c8.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'7a8b929ba3e1fd7d',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.339977','2027-01-03 15:02:06.347052','2027-01-03 15:02:06.355133',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc12731e72c68f8b122110343f0b',1,'processed','originals/01a2dc12-731e-72c6-8f8b-122110343f0b/01a2dc12-731e-72c6-8f8b-1222e3db7d02.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'ed73cee3e3a4056c',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.369897','2027-01-03 15:02:06.375893','2027-01-03 15:02:06.387584',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc12733a77ea9dc2c52bd4cac828',1,'failed','originals/01a2dc12-733a-77ea-9dc2-c52bd4cac828/01a2dc12-733a-77ea-9dc2-c52c047c497a.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'af75029d2f987822',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.397553','2027-01-03 15:02:06.402510',NULL,'2027-01-03 15:02:06.406296',NULL);
INSERT INTO "version" VALUES('01a2dc12736e7773b60cc4cacfe46d2d',1,'superseded','originals/01a2dc12-736e-7773-b60c-c4cacfe46d2d/01a2dc12-736e-7773-b60c-c4cb406cb721.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'b0d62509e033ba99',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.449104','2027-01-03 15:02:06.454322','2027-01-03 15:02:06.464498',NULL,'2027-01-03 15:02:06.498574');
INSERT INTO "version" VALUES('01a2dc12736e7773b60cc4cacfe46d2d',2,'processed','originals/01a2dc12-736e-7773-b60c-c4cacfe46d2d/01a2dc12-738c-773a-8d47-7d523b9f68f6.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'91a13decb8e81760',2,'39f6fe48b1c4cb0f',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.479645','2027-01-03 15:02:06.487914','2027-01-03 15:02:06.498209',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc1273a8729bbc4c81833c6b1ee4',1,'processed','originals/01a2dc12-73a8-729b-bc4c-81833c6b1ee4/01a2dc12-73a8-729b-bc4c-8184619ace4f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'3aceb51532fedab0',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.506689','2027-01-03 15:02:06.511574','2027-01-03 15:02:06.521626',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc1273a8729bbc4c81833c6b1ee4',2,'failed','originals/01a2dc12-73a8-729b-bc4c-81833c6b1ee4/01a2dc12-73c0-74a1-b0c2-bbb698ebb31f.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'6a651fae74b5ddf6',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.531294','2027-01-03 15:02:06.537789',NULL,'2027-01-03 15:02:06.541457',NULL);
INSERT INTO "version" VALUES('01a2dc1273d3722cb4a912df10e9976c',1,'processed','originals/01a2dc12-73d3-722c-b4a9-12df10e9976c/01a2dc12-73d3-722c-b4a9-12e0cd4bbfb5.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'ef142b17157c7296',2,'46595da9a2508c0e',1,'2027-01-03 15:02:06.627753',1,NULL,0,0,0,'2027-01-03 15:02:06.549500','2027-01-03 15:02:06.554929','2027-01-03 15:02:06.562588',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc1273e877989378954a2823bd85',1,'processed','originals/01a2dc12-73e8-7798-9378-954a2823bd85/01a2dc12-73e8-7798-9378-954bed4fcc86.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'a7af461915833f83',0,NULL,1,NULL,0,0,0,'2027-01-03 15:02:06.570989','2027-01-03 15:02:06.575689','2027-01-03 15:02:06.585585',NULL,NULL);
INSERT INTO "version" VALUES('01a2dc1273e877989378954a2823bd85',2,'pending','originals/01a2dc12-73e8-7798-9378-954a2823bd85/01a2dc12-7400-768e-a12e-28f1cff1cf9e.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'aaefeb326512a164',0,'2027-01-03 15:02:06.595243',0,NULL,0,0,0,'2027-01-03 15:02:06.595243',NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2dc12740c75deb43619b7fdaf3eba',1,'pending','originals/01a2dc12-740c-75de-b436-19b7fdaf3eba/01a2dc12-740c-75de-b436-19b8c0964958.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'6152bd2088acf889',2,'d7ff1efb4cf29927',0,'2027-01-03 15:02:06.606656',0,NULL,0,0,0,'2027-01-03 15:02:06.606656',NULL,NULL,NULL,NULL);
INSERT INTO "version" VALUES('01a2dc12743b77df85da21f33cb4aba1',1,'processing','originals/01a2dc12-743b-77df-85da-21f33cb4aba1/01a2dc12-743b-77df-85da-21f4f2cec657.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'61ec18a741c1bc0d',0,'2027-01-03 15:02:26.663946',1,'2027-01-03 15:02:26.663946',0,0,0,'2027-01-03 15:02:06.654320','2027-01-03 15:02:06.658661',NULL,NULL,NULL);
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
