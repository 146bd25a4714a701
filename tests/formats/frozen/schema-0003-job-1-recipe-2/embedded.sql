BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "blob" VALUES('originals/01a2dc74-16cf-73cb-8858-09440ca03d23/01a2dc74-16cf-73cb-8858-09450a3d1188.png','01a2dc7416cf73cb885809440ca03d23',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-16cf-73cb-8858-09440ca03d23/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc7416cf73cb885809440ca03d23',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-16cf-73cb-8858-09440ca03d23/v1/hero-46bfa3190d1223bc.webp','01a2dc7416cf73cb885809440ca03d23',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-17ca-730c-8532-947bf5d3deb6/01a2dc74-17ca-730c-8532-947c0ebed0a4.png','01a2dc7417ca730c8532947bf5d3deb6',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('private/01a2dc74-17ca-730c-8532-947bf5d3deb6/v1/hero-46bfa3190d1223bc.webp','01a2dc7417ca730c8532947bf5d3deb6',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-17e8-715d-a1ad-40158a155dae/01a2dc74-17e8-715d-a1ad-40168713509f.png','01a2dc7417e8715da1ad40158a155dae',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-17e8-715d-a1ad-40158a155dae/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc7417e8715da1ad40158a155dae',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-17e8-715d-a1ad-40158a155dae/v1/hero-46bfa3190d1223bc.webp','01a2dc7417e8715da1ad40158a155dae',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-1802-705b-8775-6366cc46aa06/01a2dc74-1802-705b-8775-6367d7506aed.jpg','01a2dc741802705b87756366cc46aa06',1,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-1802-705b-8775-6366cc46aa06/v1/thumb-5bbb2c32d4782624.webp','01a2dc741802705b87756366cc46aa06',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-1802-705b-8775-6366cc46aa06/v1/hero-be5c1968dae8bc4a.webp','01a2dc741802705b87756366cc46aa06',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-1815-734e-9492-3ad4c225b913/01a2dc74-1815-734e-9492-3ad5c9b98250.png','01a2dc741815734e94923ad4c225b913',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2000-01-02 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dc74-1815-734e-9492-3ad4c225b913/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc741815734e94923ad4c225b913',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('images/01a2dc74-1815-734e-9492-3ad4c225b913/v1/hero-46bfa3190d1223bc.webp','01a2dc741815734e94923ad4c225b913',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2000-01-01 00:00:00.000000');
INSERT INTO "blob" VALUES('originals/01a2dc74-1833-721a-97ca-4672c0cdb9bf/01a2dc74-1833-721a-97ca-467353250fd9.png','01a2dc741833721a97ca4672c0cdb9bf',1,'','','retired',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,'2027-01-10 16:48:45.672335');
INSERT INTO "blob" VALUES('images/01a2dc74-1833-721a-97ca-4672c0cdb9bf/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc741833721a97ca4672c0cdb9bf',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','retired',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,'2027-01-10 16:48:45.672335');
INSERT INTO "blob" VALUES('images/01a2dc74-1833-721a-97ca-4672c0cdb9bf/v1/hero-46bfa3190d1223bc.webp','01a2dc741833721a97ca4672c0cdb9bf',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','retired',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,'2027-01-10 16:48:45.672335');
INSERT INTO "blob" VALUES('originals/01a2dc74-1833-721a-97ca-4672c0cdb9bf/01a2dc74-1851-727b-bd65-58112ff62e04.png','01a2dc741833721a97ca4672c0cdb9bf',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-1833-721a-97ca-4672c0cdb9bf/v2/thumb-a82164db0ed80baf.webp','01a2dc741833721a97ca4672c0cdb9bf',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-1833-721a-97ca-4672c0cdb9bf/v2/hero-42d3c39f3a148f29.webp','01a2dc741833721a97ca4672c0cdb9bf',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-186c-77ec-b77d-4068f4933e4e/01a2dc74-186c-77ec-b77d-4069af642eff.png','01a2dc74186c77ecb77d4068f4933e4e',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-186c-77ec-b77d-4068f4933e4e/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc74186c77ecb77d4068f4933e4e',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-186c-77ec-b77d-4068f4933e4e/v1/hero-46bfa3190d1223bc.webp','01a2dc74186c77ecb77d4068f4933e4e',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-186c-77ec-b77d-4068f4933e4e/01a2dc74-1884-77ed-b1e0-3a46d4b2255c.jpg','01a2dc74186c77ecb77d4068f4933e4e',2,'','','stored',0,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-186c-77ec-b77d-4068f4933e4e/v2/thumb-5bbb2c32d4782624.webp','01a2dc74186c77ecb77d4068f4933e4e',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-186c-77ec-b77d-4068f4933e4e/v2/hero-be5c1968dae8bc4a.webp','01a2dc74186c77ecb77d4068f4933e4e',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-1898-7657-b8d1-764e674aafa2/01a2dc74-1898-7657-b8d1-764f866a2a46.png','01a2dc7418987657b8d1764e674aafa2',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-1898-7657-b8d1-764e674aafa2/v1/hero-46bfa3190d1223bc.webp','01a2dc7418987657b8d1764e674aafa2',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','outgoing',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-18ad-7427-ab21-019c0268dc7b/01a2dc74-18ad-7427-ab21-019d490d4108.png','01a2dc7418ad7427ab21019c0268dc7b',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18ad-7427-ab21-019c0268dc7b/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc7418ad7427ab21019c0268dc7b',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','stored',0,'2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2',38,16,16,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18ad-7427-ab21-019c0268dc7b/v1/hero-46bfa3190d1223bc.webp','01a2dc7418ad7427ab21019c0268dc7b',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-18ad-7427-ab21-019c0268dc7b/01a2dc74-18c5-74a1-842f-d49d645a5752.png','01a2dc7418ad7427ab21019c0268dc7b',2,'','','stored',0,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18ad-7427-ab21-019c0268dc7b/v2/thumb-a82164db0ed80baf.webp','01a2dc7418ad7427ab21019c0268dc7b',2,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18ad-7427-ab21-019c0268dc7b/v2/hero-42d3c39f3a148f29.webp','01a2dc7418ad7427ab21019c0268dc7b',2,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-18d1-7317-929b-44bb2a87e361/01a2dc74-18d1-7317-929b-44bc66d612d4.png','01a2dc7418d17317929b44bb2a87e361',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18d1-7317-929b-44bb2a87e361/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc7418d17317929b44bb2a87e361',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18d1-7317-929b-44bb2a87e361/v1/hero-46bfa3190d1223bc.webp','01a2dc7418d17317929b44bb2a87e361',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18d1-7317-929b-44bb2a87e361/v1/box-83fba9a931f1ef84.jpg','01a2dc7418d17317929b44bb2a87e361',1,'box','{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18d1-7317-929b-44bb2a87e361/v1/set.16.avif-340c59db81e57b11.avif','01a2dc7418d17317929b44bb2a87e361',1,'set.16.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18d1-7317-929b-44bb2a87e361/v1/set.32.avif-23f4ef30c1f751ab.avif','01a2dc7418d17317929b44bb2a87e361',1,'set.32.avif','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18d1-7317-929b-44bb2a87e361/v1/set.16.png-659d153ab9f7c469.png','01a2dc7418d17317929b44bb2a87e361',1,'set.16.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18d1-7317-929b-44bb2a87e361/v1/set.32.png-112d39669a091205.png','01a2dc7418d17317929b44bb2a87e361',1,'set.32.png','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-18d1-7317-929b-44bb2a87e361/v1/exact-6ba53a7f75b8ac14.webp','01a2dc7418d17317929b44bb2a87e361',1,'exact','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-1898-7657-b8d1-764e674aafa2/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc7418987657b8d1764e674aafa2',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-1902-7440-b130-61265a68dc5f/01a2dc74-1902-7440-b130-61278f31124f.png','01a2dc7419027440b13061265a68dc5f',1,'','','stored',0,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-1902-7440-b130-61265a68dc5f/v1/thumb-a5bcbaa30b2cd1d4.webp','01a2dc7419027440b13061265a68dc5f',1,'thumb','{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}','wanted',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "blob" VALUES('images/01a2dc74-1902-7440-b130-61265a68dc5f/v1/hero-46bfa3190d1223bc.webp','01a2dc7419027440b13061265a68dc5f',1,'hero','{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}','stored',0,'8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84',44,48,36,NULL);
INSERT INTO "blob" VALUES('originals/01a2dc74-1912-72bd-9886-04385017cea0/01a2dc74-1912-72bd-9886-0439a6a46d62.png','01a2dc74191272bd988604385017cea0',NULL,'','','staging',0,NULL,NULL,NULL,NULL,'2027-01-03 17:03:45.842757');
CREATE TABLE bookmark (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "bookmark" VALUES('events','1798994925804461');
INSERT INTO "bookmark" VALUES('claim','{"marker":{"store":"f4f0c78fa0c296d524e39e201590d481","claim":"f942a6d7edb80340cfe6bfda14b3b39b","renewals":1,"location":"local"},"whereabouts":{"identity":"9929238","server":"","address":""},"renewed_at":"2027-01-03T16:48:45.815920Z"}');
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
INSERT INTO "event" VALUES(1,1798994925804450,'01a2dc7417be743a85d09ff04df8b025','image.processed','01a2dc7416cf73cb885809440ca03d23',1,'2027-01-03 16:48:45.502927',NULL);
INSERT INTO "event" VALUES(2,1798994925804451,'01a2dc7417dd7562a6843a8dd5498b94','image.processed','01a2dc7417ca730c8532947bf5d3deb6',1,'2027-01-03 16:48:45.533036',NULL);
INSERT INTO "event" VALUES(3,1798994925804452,'01a2dc7417fc70bf96eaebc61b76284a','image.processed','01a2dc7417e8715da1ad40158a155dae',1,'2027-01-03 16:48:45.564410',NULL);
INSERT INTO "event" VALUES(4,1798994925804453,'01a2dc74181074cfa35777b2d979ce63','image.failed','01a2dc741802705b87756366cc46aa06',1,'2027-01-03 16:48:45.581543',NULL);
INSERT INTO "event" VALUES(5,1798994925804454,'01a2dc7418277724aee317b5610e839d','image.processed','01a2dc741815734e94923ad4c225b913',1,'2027-01-03 16:48:45.607831',NULL);
INSERT INTO "event" VALUES(6,1798994925804455,'01a2dc74182f725f981a467c060650ad','image.deleted','01a2dc741815734e94923ad4c225b913',1,'2027-01-03 16:48:45.613628',NULL);
INSERT INTO "event" VALUES(7,1798994925804456,'01a2dc74184670aebc7b4686fb22eaab','image.processed','01a2dc741833721a97ca4672c0cdb9bf',1,'2027-01-03 16:48:45.638031',NULL);
INSERT INTO "event" VALUES(8,1798994925804457,'01a2dc74186872beb2903ee34e2fd2a8','image.processed','01a2dc741833721a97ca4672c0cdb9bf',2,'2027-01-03 16:48:45.671696',NULL);
INSERT INTO "event" VALUES(9,1798994925804458,'01a2dc74187e7027bdf24f5a1e7e0b5e','image.processed','01a2dc74186c77ecb77d4068f4933e4e',1,'2027-01-03 16:48:45.694843',NULL);
INSERT INTO "event" VALUES(10,1798994925804459,'01a2dc7418947083b5d6b8c8ca4e45a9','image.failed','01a2dc74186c77ecb77d4068f4933e4e',2,'2027-01-03 16:48:45.714530',NULL);
INSERT INTO "event" VALUES(11,1798994925804460,'01a2dc7418a87388944dfc6d63df9182','image.processed','01a2dc7418987657b8d1764e674aafa2',1,'2027-01-03 16:48:45.736080',NULL);
INSERT INTO "event" VALUES(12,1798994925804461,'01a2dc7418bf74fabd83645427e361a4','image.processed','01a2dc7418ad7427ab21019c0268dc7b',1,'2027-01-03 16:48:45.759601',NULL);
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
INSERT INTO "idempotency_key" VALUES('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862','443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705','01a2dc7416cf73cb885809440ca03d23',1,1,NULL,'2027-01-04 16:48:45.276926');
INSERT INTO "idempotency_key" VALUES('2633930af83a09a17d6db7ebfcc847d858dc0d30ac86aa76dfc8657dc2adddc2','cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2','01a2dc7417ca730c8532947bf5d3deb6',1,1,NULL,'2027-01-04 16:48:45.520770');
INSERT INTO "idempotency_key" VALUES('ad56b9c92ae6b6f023eac770ddf96498b311901031743f13fda7e25e0d8b91e4','710a5b45c67ebabfb9de80e4c2de6cb7222fbecc901da5ad5aef79c2971ef992','01a2dc7417e8715da1ad40158a155dae',1,1,'fxB0YeLxk8EsUI-Xz-Tjxw','2027-01-04 16:48:45.550095');
INSERT INTO "idempotency_key" VALUES('b2e8b85fe96b77ed5d2b7cb6474aea68e9537c39ee3b00c7bb23cb7e56c03ef0','5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713','01a2dc741802705b87756366cc46aa06',1,1,NULL,'2027-01-04 16:48:45.574767');
INSERT INTO "idempotency_key" VALUES('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff','7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4','01a2dc741815734e94923ad4c225b913',1,1,NULL,'2027-01-04 16:48:45.594333');
INSERT INTO "idempotency_key" VALUES('59790692babf6adeda5682e6197ba296d283bf56b3411807df3c8773689230d1','216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809','01a2dc741833721a97ca4672c0cdb9bf',1,1,NULL,'2027-01-04 16:48:45.624470');
INSERT INTO "idempotency_key" VALUES('d60a5543199eefc3112fc9865460a91d6c575ca41034b84b52f7b7a51566f685','07ecfde49d8fa9ed97fa91d11b0dc316003e910c2112cadf11b6ecc72c4e2cf1','01a2dc741833721a97ca4672c0cdb9bf',2,1,NULL,'2027-01-04 16:48:45.658668');
INSERT INTO "idempotency_key" VALUES('dc23b32024ba8b36b66ce2d63e60fe23f39a06fc929f9a814c110ffb0de96807','a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418','01a2dc74186c77ecb77d4068f4933e4e',1,1,NULL,'2027-01-04 16:48:45.681376');
INSERT INTO "idempotency_key" VALUES('3c481756b77e6a1e4eb66cb4a22b94555c9007d8bdfb890876dbadbae323b317','4ba667f59e8ea5da97fdf683ba466ee9b03d98898e141fc17ccda4ae70dd663f','01a2dc74186c77ecb77d4068f4933e4e',2,1,NULL,'2027-01-04 16:48:45.708694');
INSERT INTO "idempotency_key" VALUES('4683f47cd2534bdd8f02e5fd4b8caba799511522c31842194c377a167edef7df','3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311','01a2dc7418987657b8d1764e674aafa2',1,1,NULL,'2027-01-04 16:48:45.725036');
INSERT INTO "idempotency_key" VALUES('60ad8eb7b203b6f018b45fad3fccb8439f1f71e9157f88cc560095524f705754','59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800','01a2dc7418ad7427ab21019c0268dc7b',1,1,NULL,'2027-01-04 16:48:45.746051');
INSERT INTO "idempotency_key" VALUES('2267a38d28a0d0e9b10b188f6578a53cf0ec6ba2df572be027f3c655d9e9592f','f87e802d4c5b18f8dce60f023f3e4acf12b0a056b7a9d385c4d48178e5090d2f','01a2dc7418ad7427ab21019c0268dc7b',2,1,NULL,'2027-01-04 16:48:45.773425');
INSERT INTO "idempotency_key" VALUES('8f0f6d77daac98deefc7804dfa84aa951dd72e575f0a9086d853eeee982e900a','ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099','01a2dc7418d17317929b44bb2a87e361',1,1,NULL,'2027-01-04 16:48:45.783354');
INSERT INTO "idempotency_key" VALUES('cb48269ebefe029190d230d214e8d236ad7c3b83ca749d3af66ee9f4459f5abe','12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d','01a2dc7419027440b13061265a68dc5f',1,1,NULL,'2027-01-04 16:48:45.830976');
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
INSERT INTO "image" VALUES('01a2dc7416cf73cb885809440ca03d23','a',NULL,'default',0,'s','processed','{"é":1}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 16:48:45.271184',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc7417ca730c8532947bf5d3deb6',NULL,NULL,'papers',0,NULL,'private','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 16:48:45.517947',NULL,NULL,NULL,1);
INSERT INTO "image" VALUES('01a2dc7417e8715da1ad40158a155dae',NULL,'Gi4GUC8Fs8ZU8SEgtIcisw','default',0,NULL,'draft','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 16:48:45.548500','2027-01-04 16:48:45.548505',NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc741802705b87756366cc46aa06',NULL,NULL,'default',0,NULL,'failed','{}',1,NULL,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-03 16:48:45.573209',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc741815734e94923ad4c225b913',NULL,NULL,'default',0,NULL,NULL,'{}',1,NULL,NULL,'2027-01-03 16:48:45.592695',NULL,'2027-01-03 16:48:45.613628',NULL,0);
INSERT INTO "image" VALUES('01a2dc741833721a97ca4672c0cdb9bf',NULL,NULL,'default',0,NULL,'replaced','{}',2,2,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-03 16:48:45.622695',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc74186c77ecb77d4068f4933e4e',NULL,NULL,'default',0,NULL,'replacement failed','{}',2,1,'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d','2027-01-03 16:48:45.679771',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc7418987657b8d1764e674aafa2',NULL,NULL,'resized',0,NULL,'backfill due','{}',1,1,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 16:48:45.723572',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc7418ad7427ab21019c0268dc7b',NULL,NULL,'default',0,NULL,'replacement pending','{}',2,1,'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366','2027-01-03 16:48:45.744447',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc7418d17317929b44bb2a87e361',NULL,NULL,'every',0,NULL,'pending','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 16:48:45.781397',NULL,NULL,NULL,0);
INSERT INTO "image" VALUES('01a2dc7419027440b13061265a68dc5f',NULL,NULL,'default',0,NULL,'processing','{}',1,NULL,'249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4','2027-01-03 16:48:45.829324',NULL,NULL,NULL,0);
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
	superseded_at DATETIME, share VARCHAR DEFAULT '' NOT NULL, dear BOOLEAN DEFAULT 0 NOT NULL, token_retries INTEGER DEFAULT '0' NOT NULL, traceparent VARCHAR, 
	PRIMARY KEY (image_id, number), 
	FOREIGN KEY(image_id) REFERENCES image (id)
);
INSERT INTO "version" VALUES('01a2dc7416cf73cb885809440ca03d23',1,'processed','originals/01a2dc74-16cf-73cb-8858-09440ca03d23/01a2dc74-16cf-73cb-8858-09450a3d1188.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'eef676f25ee37696',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.268580','2027-01-03 16:48:45.284814','2027-01-03 16:48:45.501618',NULL,NULL,'df14bf1df5b1b943',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc7417ca730c8532947bf5d3deb6',1,'processed','originals/01a2dc74-17ca-730c-8532-947bf5d3deb6/01a2dc74-17ca-730c-8532-947c0ebed0a4.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'54db759244263f6c',2,'cf7f2913df468662',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.516952','2027-01-03 16:48:45.523980','2027-01-03 16:48:45.532660',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc7417e8715da1ad40158a155dae',1,'processed','originals/01a2dc74-17e8-715d-a1ad-40158a155dae/01a2dc74-17e8-715d-a1ad-40168713509f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'4974bd815a01cee5',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.547392','2027-01-03 16:48:45.553223','2027-01-03 16:48:45.564074',NULL,NULL,'39d1035340489ad9',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc741802705b87756366cc46aa06',1,'failed','originals/01a2dc74-1802-705b-8775-6366cc46aa06/01a2dc74-1802-705b-8775-6367d7506aed.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'4a1cfd01195f489e',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.572926','2027-01-03 16:48:45.577635',NULL,'2027-01-03 16:48:45.581543',NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc741833721a97ca4672c0cdb9bf',1,'superseded','originals/01a2dc74-1833-721a-97ca-4672c0cdb9bf/01a2dc74-1833-721a-97ca-467353250fd9.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,NULL,2,'fb9d61c3a0c6a8ce',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.622386','2027-01-03 16:48:45.627300','2027-01-03 16:48:45.637681',NULL,'2027-01-03 16:48:45.671696','',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc741833721a97ca4672c0cdb9bf',2,'processed','originals/01a2dc74-1833-721a-97ca-4672c0cdb9bf/01a2dc74-1851-727b-bd65-58112ff62e04.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,'#1e3cdc','data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==',NULL,NULL,'91a13decb8e81760',2,'0e2ee6d4e3e702f8',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.652174','2027-01-03 16:48:45.660890','2027-01-03 16:48:45.671349',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc74186c77ecb77d4068f4933e4e',1,'processed','originals/01a2dc74-186c-77ec-b77d-4068f4933e4e/01a2dc74-186c-77ec-b77d-4069af642eff.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'2ad488a6fe556dde',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.679454','2027-01-03 16:48:45.684244','2027-01-03 16:48:45.694490',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc74186c77ecb77d4068f4933e4e',2,'failed','originals/01a2dc74-186c-77ec-b77d-4068f4933e4e/01a2dc74-1884-77ed-b1e0-3a46d4b2255c.jpg','ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d',7244,'image/jpeg',NULL,800,600,NULL,NULL,NULL,NULL,'undecodable','The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.','91a13decb8e81760',2,'69fcf3f8f7d8aef2',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.704016','2027-01-03 16:48:45.710779',NULL,'2027-01-03 16:48:45.714530',NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc7418987657b8d1764e674aafa2',1,'processed','originals/01a2dc74-1898-7657-b8d1-764e674aafa2/01a2dc74-1898-7657-b8d1-764f866a2a46.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'ef142b17157c7296',2,'fadc0d34ce34e7d0',1,'2027-01-03 16:48:45.801282',1,NULL,0,0,0,'2027-01-03 16:48:45.722587','2027-01-03 16:48:45.727877','2027-01-03 16:48:45.735737',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc7418ad7427ab21019c0268dc7b',1,'processed','originals/01a2dc74-18ad-7427-ab21-019c0268dc7b/01a2dc74-18ad-7427-ab21-019d490d4108.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,'#dc1e1e','data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA',NULL,NULL,'91a13decb8e81760',2,'41edacadc7f68ef3',0,NULL,1,NULL,0,0,0,'2027-01-03 16:48:45.744139','2027-01-03 16:48:45.748866','2027-01-03 16:48:45.759240',NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc7418ad7427ab21019c0268dc7b',2,'pending','originals/01a2dc74-18ad-7427-ab21-019c0268dc7b/01a2dc74-18c5-74a1-842f-d49d645a5752.png','e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366',142,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'a5b192ffc23f4502',0,'2027-01-03 16:48:45.768729',0,NULL,0,0,0,'2027-01-03 16:48:45.768729',NULL,NULL,NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc7418d17317929b44bb2a87e361',1,'pending','originals/01a2dc74-18d1-7317-929b-44bb2a87e361/01a2dc74-18d1-7317-929b-44bc66d612d4.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'6152bd2088acf889',2,'532bff1cdf2683ba',0,'2027-01-03 16:48:45.780425',0,NULL,0,0,0,'2027-01-03 16:48:45.780425',NULL,NULL,NULL,NULL,'',0,0,NULL);
INSERT INTO "version" VALUES('01a2dc7419027440b13061265a68dc5f',1,'processing','originals/01a2dc74-1902-7440-b130-61265a68dc5f/01a2dc74-1902-7440-b130-61278f31124f.png','249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4',139,'image/png',NULL,64,48,NULL,NULL,NULL,NULL,NULL,NULL,'91a13decb8e81760',2,'bb01181f11958adf',0,'2027-01-03 16:49:05.838774',1,'2027-01-03 16:49:05.838774',0,0,0,'2027-01-03 16:48:45.829006','2027-01-03 16:48:45.833165',NULL,NULL,NULL,'',0,0,NULL);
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
COMMIT;
