SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.alias (
    digest character varying NOT NULL,
    image_id uuid NOT NULL
);
CREATE TABLE public.blob (
    key character varying NOT NULL COLLATE pg_catalog."C",
    image_id uuid NOT NULL,
    version integer,
    name character varying NOT NULL,
    recipe character varying NOT NULL,
    state character varying NOT NULL,
    damaged boolean NOT NULL,
    sha256 character varying,
    size bigint,
    width integer,
    height integer,
    due_at timestamp with time zone
);
CREATE TABLE public.bookmark (
    name character varying NOT NULL,
    value character varying NOT NULL
);
CREATE TABLE public.collection (
    name character varying NOT NULL,
    visibility character varying NOT NULL
);
CREATE TABLE public.delivery (
    "position" bigint NOT NULL,
    endpoint character varying NOT NULL,
    attempts integer NOT NULL,
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.erasure (
    owner_digest character varying NOT NULL,
    erased_at timestamp with time zone NOT NULL
);
CREATE TABLE public.event (
    serial bigint NOT NULL,
    "position" bigint,
    id uuid NOT NULL,
    type character varying NOT NULL,
    image_id uuid NOT NULL,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    traceparent character varying
);
CREATE SEQUENCE public.event_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.event_serial_seq OWNED BY public.event.serial;
CREATE TABLE public.heartbeat (
    worker character varying NOT NULL,
    release character varying NOT NULL,
    job_format integer NOT NULL,
    recipe_format integer NOT NULL,
    concurrency integer NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
CREATE TABLE public.idempotency_key (
    digest character varying NOT NULL,
    fingerprint character varying NOT NULL,
    image_id uuid NOT NULL,
    version integer NOT NULL,
    created boolean NOT NULL,
    token_id character varying,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.image (
    id uuid NOT NULL,
    owner character varying,
    draft_scope character varying,
    collection character varying NOT NULL,
    "position" bigint NOT NULL,
    source_id character varying,
    alt character varying,
    metadata_json character varying NOT NULL,
    head integer NOT NULL,
    live integer,
    sha256 character varying,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    deleted_at timestamp with time zone,
    former_owner character varying,
    private boolean DEFAULT false NOT NULL
);
CREATE TABLE public.resumable (
    id uuid NOT NULL,
    owner character varying,
    draft_scope character varying,
    collection character varying NOT NULL,
    key_digest character varying,
    token_id character varying,
    upload_metadata character varying NOT NULL,
    length bigint NOT NULL,
    received bigint NOT NULL,
    pieces integer NOT NULL,
    writer uuid,
    pulse integer NOT NULL,
    image_id uuid,
    version integer,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.usage (
    serial bigint NOT NULL,
    images bigint NOT NULL,
    original_bytes bigint NOT NULL,
    variant_bytes bigint NOT NULL
);
CREATE SEQUENCE public.usage_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.usage_serial_seq OWNED BY public.usage.serial;
CREATE TABLE public.version (
    image_id uuid NOT NULL,
    number integer NOT NULL,
    status character varying NOT NULL,
    original_key character varying NOT NULL,
    sha256 character varying NOT NULL,
    size bigint NOT NULL,
    mime_type character varying NOT NULL,
    filename character varying,
    width integer NOT NULL,
    height integer NOT NULL,
    focal_x double precision,
    focal_y double precision,
    placeholder_color character varying,
    placeholder_url character varying,
    error_code character varying,
    error_detail character varying,
    presets_digest character varying,
    recipe_format integer NOT NULL,
    request_id character varying,
    bulk boolean NOT NULL,
    due_at timestamp with time zone,
    lease integer NOT NULL,
    leased_until timestamp with time zone,
    lost_leases integer NOT NULL,
    attempts integer NOT NULL,
    setbacks integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    processing_started_at timestamp with time zone,
    processed_at timestamp with time zone,
    failed_at timestamp with time zone,
    superseded_at timestamp with time zone,
    share character varying DEFAULT ''::character varying NOT NULL COLLATE pg_catalog."C",
    dear boolean DEFAULT false NOT NULL,
    token_retries integer DEFAULT 0 NOT NULL,
    traceparent character varying
);
ALTER TABLE ONLY public.event ALTER COLUMN serial SET DEFAULT nextval('public.event_serial_seq'::regclass);
ALTER TABLE ONLY public.usage ALTER COLUMN serial SET DEFAULT nextval('public.usage_serial_seq'::regclass);
INSERT INTO public.alembic_version (version_num) VALUES ('0004');
INSERT INTO public.alias (digest, image_id) VALUES ('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4', '01a2ded1-b7ca-7065-9962-4fd18daae65d');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b467-71e0-a8cf-cf7d95f7c167/01a2ded1-b467-71e0-a8cf-cf7e3b901a7b.png', '01a2ded1-b467-71e0-a8cf-cf7d95f7c167', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b467-71e0-a8cf-cf7d95f7c167/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b467-71e0-a8cf-cf7d95f7c167', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b467-71e0-a8cf-cf7d95f7c167/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-b467-71e0-a8cf-cf7d95f7c167', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b6a8-7505-9e78-3251fde817d2/01a2ded1-b6a8-7505-9e78-3252acb63ae2.png', '01a2ded1-b6a8-7505-9e78-3251fde817d2', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('private/01a2ded1-b6a8-7505-9e78-3251fde817d2/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b6a8-7505-9e78-3251fde817d2', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b6f7-7572-807a-21016e9f5b05/01a2ded1-b6f7-7572-807a-2102575f6975.png', '01a2ded1-b6f7-7572-807a-21016e9f5b05', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b6f7-7572-807a-21016e9f5b05/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b6f7-7572-807a-21016e9f5b05', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b6f7-7572-807a-21016e9f5b05/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-b6f7-7572-807a-21016e9f5b05', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b744-74d4-aefc-c627c1796719/01a2ded1-b744-74d4-aefc-c62824d5e1aa.jpg', '01a2ded1-b744-74d4-aefc-c627c1796719', 1, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b744-74d4-aefc-c627c1796719/v1/thumb-5bbb2c32d4782624.webp', '01a2ded1-b744-74d4-aefc-c627c1796719', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b744-74d4-aefc-c627c1796719/v1/hero-be5c1968dae8bc4a.webp', '01a2ded1-b744-74d4-aefc-c627c1796719', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b771-7362-ad97-41f3188a5897/01a2ded1-b771-7362-ad97-41f4ea3b6521.png', '01a2ded1-b771-7362-ad97-41f3188a5897', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b771-7362-ad97-41f3188a5897/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-b771-7362-ad97-41f3188a5897', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b771-7362-ad97-41f3188a5897/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b771-7362-ad97-41f3188a5897', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b7ca-7065-9962-4fd18daae65d/01a2ded1-b7ca-7065-9962-4fd24c277670.png', '01a2ded1-b7ca-7065-9962-4fd18daae65d', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b7ca-7065-9962-4fd18daae65d/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-b7ca-7065-9962-4fd18daae65d', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, NULL, NULL, NULL, NULL, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b7ca-7065-9962-4fd18daae65d/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b7ca-7065-9962-4fd18daae65d', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, NULL, NULL, NULL, NULL, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b7fb-77c2-804f-01ab40fc0b1b/01a2ded1-b876-7055-a827-c354156a97a9.png', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b7fb-77c2-804f-01ab40fc0b1b/v2/hero-42d3c39f3a148f29.webp', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, 'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b7fb-77c2-804f-01ab40fc0b1b/v2/thumb-a82164db0ed80baf.webp', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b7fb-77c2-804f-01ab40fc0b1b/01a2ded1-b7fb-77c2-804f-01acad2e50bf.png', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2027-01-11 03:50:16.000693+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b7fb-77c2-804f-01ab40fc0b1b/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2027-01-11 03:50:16.000693+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b7fb-77c2-804f-01ab40fc0b1b/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2027-01-11 03:50:16.000693+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b8ca-7414-905a-cc63a1d24af5/01a2ded1-b8ca-7414-905a-cc64b13ee860.png', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b8ca-7414-905a-cc63a1d24af5/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b8ca-7414-905a-cc63a1d24af5/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b8ca-7414-905a-cc63a1d24af5/01a2ded1-b92b-746c-8762-fc1fd62df929.jpg', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 2, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b8ca-7414-905a-cc63a1d24af5/v2/thumb-5bbb2c32d4782624.webp', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b8ca-7414-905a-cc63a1d24af5/v2/hero-be5c1968dae8bc4a.webp', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b980-7224-9964-3ea601027372/01a2ded1-b980-7224-9964-3ea7e887b07a.png', '01a2ded1-b980-7224-9964-3ea601027372', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b9e0-765d-807a-b2e7185d1031/01a2ded1-b9e0-765d-807a-b2e8e228b684.png', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b9e0-765d-807a-b2e7185d1031/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b9e0-765d-807a-b2e7185d1031/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-b9e0-765d-807a-b2e7185d1031/01a2ded1-ba47-7506-b5bb-bae128c85cfe.png', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b9e0-765d-807a-b2e7185d1031/v2/thumb-a82164db0ed80baf.webp', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b9e0-765d-807a-b2e7185d1031/v2/hero-42d3c39f3a148f29.webp', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-ba7a-77d2-9367-43d177ac4c19/01a2ded1-ba7a-77d2-9367-43d21f1fb379.png', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-ba7a-77d2-9367-43d177ac4c19/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-ba7a-77d2-9367-43d177ac4c19/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-ba7a-77d2-9367-43d177ac4c19/v1/box-83fba9a931f1ef84.jpg', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'box', '{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-ba7a-77d2-9367-43d177ac4c19/v1/set.16.avif-340c59db81e57b11.avif', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'set.16.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-ba7a-77d2-9367-43d177ac4c19/v1/set.32.avif-23f4ef30c1f751ab.avif', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'set.32.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-ba7a-77d2-9367-43d177ac4c19/v1/set.16.png-659d153ab9f7c469.png', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'set.16.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-ba7a-77d2-9367-43d177ac4c19/v1/set.32.png-112d39669a091205.png', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'set.32.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-ba7a-77d2-9367-43d177ac4c19/v1/exact-6ba53a7f75b8ac14.webp', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'exact', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('uploads/3880270d-9352-4f08-bcdd-a5325ce56935/0000000000000000-a1c96246dbfe447094fb35e9251f17c2', '3880270d-9352-4f08-bcdd-a5325ce56935', NULL, '', '', 'staging', false, 'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473', NULL, NULL, NULL, '2027-01-05 03:50:16.494481+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b980-7224-9964-3ea601027372/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-b980-7224-9964-3ea601027372', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-b980-7224-9964-3ea601027372/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-b980-7224-9964-3ea601027372', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'outgoing', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-bb9e-7190-aeb0-326b751c4d6a/01a2ded1-bb9e-7190-aeb0-326c2d463c30.png', '01a2ded1-bb9e-7190-aeb0-326b751c4d6a', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-bb9e-7190-aeb0-326b751c4d6a/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2ded1-bb9e-7190-aeb0-326b751c4d6a', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2ded1-bb9e-7190-aeb0-326b751c4d6a/v1/hero-46bfa3190d1223bc.webp', '01a2ded1-bb9e-7190-aeb0-326b751c4d6a', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2ded1-bbd1-765b-9ed9-34c6eabce5cb/01a2ded1-bbd1-765b-9ed9-34c721820443.png', '01a2ded1-bbd1-765b-9ed9-34c6eabce5cb', NULL, '', '', 'staging', false, NULL, NULL, NULL, NULL, '2027-01-04 04:05:16.785129+00');
INSERT INTO public.bookmark (name, value) VALUES ('events', '1799034616589060');
INSERT INTO public.bookmark (name, value) VALUES ('claim', '{"marker":{"store":"213c6576931aba67819bf5164ff8b32b","claim":"6d5c07f8f860e7bb1de30c89b773c459","renewals":1,"location":"s3://stillroom/4adb43fa02cd1157"},"whereabouts":{"identity":"16384/16440","server":"1799034612.202293","address":"3b7da9ab090ad225c869414572e8125f800109aec0b356bc33c4572f3cf2872d"},"renewed_at":"2027-01-04T03:50:16.641073Z"}');
INSERT INTO public.collection (name, visibility) VALUES ('default', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('resized', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('every', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('papers', 'private');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (1, 1799034616589048, '01a2ded1-b682-713c-94b9-fdc6d2bf4a6f', 'image.processed', '01a2ded1-b467-71e0-a8cf-cf7d95f7c167', 1, '2027-01-04 03:50:15.426494+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (2, 1799034616589049, '01a2ded1-b6dc-7037-9c00-277cfe92934f', 'image.processed', '01a2ded1-b6a8-7505-9e78-3251fde817d2', 1, '2027-01-04 03:50:15.516805+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (3, 1799034616589050, '01a2ded1-b737-7459-9a1c-019cd51fbec8', 'image.processed', '01a2ded1-b6f7-7572-807a-21016e9f5b05', 1, '2027-01-04 03:50:15.607411+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (4, 1799034616589051, '01a2ded1-b765-71df-aac4-2f06a7383ac4', 'image.failed', '01a2ded1-b744-74d4-aefc-c627c1796719', 1, '2027-01-04 03:50:15.647806+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (5, 1799034616589052, '01a2ded1-b7a9-75ba-8a72-ef18c91618d9', 'image.processed', '01a2ded1-b771-7362-ad97-41f3188a5897', 1, '2027-01-04 03:50:15.721983+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (6, 1799034616589053, '01a2ded1-b7b9-71fb-9791-c3f4b6021deb', 'image.deleted', '01a2ded1-b771-7362-ad97-41f3188a5897', 1, '2027-01-04 03:50:15.732215+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (7, 1799034616589054, '01a2ded1-b7ed-70ae-a86f-6390a55543cc', 'image.deleted', '01a2ded1-b7ca-7065-9962-4fd18daae65d', 1, '2027-01-04 03:50:15.785568+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (8, 1799034616589055, '01a2ded1-b858-7413-9523-a68d2e7fb0f5', 'image.processed', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 1, '2027-01-04 03:50:15.895984+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (9, 1799034616589056, '01a2ded1-b8c2-716b-8da0-4eda02b5fcca', 'image.processed', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 2, '2027-01-04 03:50:15.999776+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (10, 1799034616589057, '01a2ded1-b918-7582-8549-932bb7f269c0', 'image.processed', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 1, '2027-01-04 03:50:16.088379+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (11, 1799034616589058, '01a2ded1-b972-71e6-a30e-4ee124dc3d83', 'image.failed', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 2, '2027-01-04 03:50:16.176243+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (12, 1799034616589059, '01a2ded1-b9cd-725e-9bd5-3e2d9fc6c73c', 'image.processed', '01a2ded1-b980-7224-9964-3ea601027372', 1, '2027-01-04 03:50:16.269592+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (13, 1799034616589060, '01a2ded1-ba31-7796-8f01-a28bbc6c5299', 'image.processed', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 1, '2027-01-04 03:50:16.3696+00', NULL);
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862', '443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705', '01a2ded1-b467-71e0-a8cf-cf7d95f7c167', 1, true, NULL, '2027-01-05 03:50:14.968645+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('37b0fd249f4915362cb90fab9ba796a478f108724a2dfb985e45e5b7c199e49e', 'cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2', '01a2ded1-b6a8-7505-9e78-3251fde817d2', 1, true, NULL, '2027-01-05 03:50:15.485215+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('45a911a0d5a1faa1b61aced97295f0c67d2ee04b4bc3945c854f8a1a70c81f8a', '4dbc78f71851838bc05ec0a70c084cf2bdea4d8b8025da9e2fdf50bed105608c', '01a2ded1-b6f7-7572-807a-21016e9f5b05', 1, true, 'e8oTXdPHW0dQF7GgWwEGRA', '2027-01-05 03:50:15.566738+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0470f97e671fa91581d604bc7f8ddc5773b31a129c886c896206c643de7ce360', '5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713', '01a2ded1-b744-74d4-aefc-c627c1796719', 1, true, NULL, '2027-01-05 03:50:15.633564+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff', '7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4', '01a2ded1-b771-7362-ad97-41f3188a5897', 1, true, NULL, '2027-01-05 03:50:15.678938+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('09da113429c8107163c3c5ea1785c48d0af60dc85869f5a9f7a6afdfa0dfda9f', 'e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc', '01a2ded1-b7ca-7065-9962-4fd18daae65d', 1, true, NULL, '2027-01-05 03:50:15.772252+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('c6403c5c0b985875f513a41b0a8a1c42cf6e55feb890008800356b3ebeec63a5', '216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 1, true, NULL, '2027-01-05 03:50:15.820906+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('07892f3321403f13da876848d6275d5c211014f57810f897c4d38220b9f0bacd', 'c457e2ac1c64e75d0494bd2306b7dfaf04e0d02d42275893359cacbd48ee2cbd', '01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 2, true, NULL, '2027-01-05 03:50:15.953971+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('c37251532bbadf171e568ed4384e261f8b444f76c6f6d283a54969f4389270ae', 'a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 1, true, NULL, '2027-01-05 03:50:16.024245+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('873cefcc619aca5813f773517af558d8e3537891a013cd4223b6add113bb7ef9', 'a508ae6925e6c3bb923ee402bb0ede6c1d8c099ee0373a14c1de5776179f6907', '01a2ded1-b8ca-7414-905a-cc63a1d24af5', 2, true, NULL, '2027-01-05 03:50:16.143587+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('dabce3715a6831024c0891def503e3c7126e57c730f909922f6500be5aa0c829', '3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311', '01a2ded1-b980-7224-9964-3ea601027372', 1, true, NULL, '2027-01-05 03:50:16.222234+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('dd7184c08cc1bd1cc520a59f7a2df2d5df217165d8b764d0232b0e271b21899e', '59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 1, true, NULL, '2027-01-05 03:50:16.309966+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('cb143a3e6b1b7746a50f17c1e89dfc81a4e90a2245e86e7336de6e9f9f5b50cd', 'f99f557c801402af1b73dddd1aca4aa8704424e4683e3e5340cda8f8c6251bc5', '01a2ded1-b9e0-765d-807a-b2e7185d1031', 2, true, NULL, '2027-01-05 03:50:16.422059+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('4e7fa8048a8173d5a44854151d268da0086ad3829947acbb0db7d994cb94809e', 'ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099', '01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, true, NULL, '2027-01-05 03:50:16.46199+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('75ba4f067f63775781e94a2bb84e89de3d444f0b482284add0eb961e48a6996d', '12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d', '01a2ded1-bb9e-7190-aeb0-326b751c4d6a', 1, true, NULL, '2027-01-05 03:50:16.75402+00');
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b467-71e0-a8cf-cf7d95f7c167', 'a', NULL, 'default', 0, 's', 'processed', '{"é":1}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 03:50:14.954354+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b6a8-7505-9e78-3251fde817d2', NULL, NULL, 'papers', 0, NULL, 'private', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 03:50:15.477404+00', NULL, NULL, NULL, true);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b6f7-7572-807a-21016e9f5b05', NULL, 'di62MIg8j64Wk1DYJb6l6A', 'default', 0, NULL, 'draft', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 03:50:15.561631+00', '2027-01-05 03:50:15.561639+00', NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b744-74d4-aefc-c627c1796719', NULL, NULL, 'default', 0, NULL, 'failed', '{}', 1, NULL, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-04 03:50:15.631725+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b771-7362-ad97-41f3188a5897', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-04 03:50:15.676231+00', NULL, '2027-01-04 03:50:15.732215+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b7ca-7065-9962-4fd18daae65d', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-04 03:50:15.770372+00', NULL, '2027-01-04 03:50:15.785568+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', NULL, NULL, 'default', 0, NULL, 'replaced', '{}', 2, 2, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-04 03:50:15.816124+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b8ca-7414-905a-cc63a1d24af5', NULL, NULL, 'default', 0, NULL, 'replacement failed', '{}', 2, 1, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-04 03:50:16.022496+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b980-7224-9964-3ea601027372', NULL, NULL, 'resized', 0, NULL, 'backfill due', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 03:50:16.214155+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-b9e0-765d-807a-b2e7185d1031', NULL, NULL, 'default', 0, NULL, 'replacement pending', '{}', 2, 1, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-04 03:50:16.305964+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-ba7a-77d2-9367-43d177ac4c19', NULL, NULL, 'every', 0, NULL, 'pending', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 03:50:16.456483+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2ded1-bb9e-7190-aeb0-326b751c4d6a', NULL, NULL, 'default', 0, NULL, 'processing', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 03:50:16.752145+00', NULL, NULL, NULL, false);
INSERT INTO public.resumable (id, owner, draft_scope, collection, key_digest, token_id, upload_metadata, length, received, pieces, writer, pulse, image_id, version, expires_at) VALUES ('3880270d-9352-4f08-bcdd-a5325ce56935', 'b', NULL, 'default', '5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1', NULL, 'owner Yg==,position Mw==,metadata eyLDqSI6IDF9', 139, 60, 1, NULL, 0, NULL, NULL, '2027-01-05 03:50:16.494481+00');
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (1, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (2, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (3, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (4, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (5, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (6, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (7, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (8, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (9, 1, 7244, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (10, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (11, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (12, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (13, -1, 0, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (14, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (15, -1, 0, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (16, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (17, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (18, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (19, 0, 142, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (20, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (21, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (22, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (23, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (24, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (25, 0, 7244, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (26, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (27, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (28, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (29, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (30, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (31, 0, 142, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (32, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (33, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (34, 0, 0, 44);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b467-71e0-a8cf-cf7d95f7c167', 1, 'processed', 'originals/01a2ded1-b467-71e0-a8cf-cf7d95f7c167/01a2ded1-b467-71e0-a8cf-cf7e3b901a7b.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'fc9ad16c382ee7ed', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:14.950779+00', '2027-01-04 03:50:14.997839+00', '2027-01-04 03:50:15.422039+00', NULL, NULL, 'df14bf1df5b1b943', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b6a8-7505-9e78-3251fde817d2', 1, 'processed', 'originals/01a2ded1-b6a8-7505-9e78-3251fde817d2/01a2ded1-b6a8-7505-9e78-3252acb63ae2.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '54db759244263f6c', 2, 'f2515b2603374df7', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:15.476302+00', '2027-01-04 03:50:15.494403+00', '2027-01-04 03:50:15.516261+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b6f7-7572-807a-21016e9f5b05', 1, 'processed', 'originals/01a2ded1-b6f7-7572-807a-21016e9f5b05/01a2ded1-b6f7-7572-807a-2102575f6975.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'b4033481ec9edad1', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:15.558579+00', '2027-01-04 03:50:15.576517+00', '2027-01-04 03:50:15.606895+00', NULL, NULL, 'fa5829858bd91ac8', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b744-74d4-aefc-c627c1796719', 1, 'failed', 'originals/01a2ded1-b744-74d4-aefc-c627c1796719/01a2ded1-b744-74d4-aefc-c62824d5e1aa.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, 'fcb3e510acf22507', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:15.631427+00', '2027-01-04 03:50:15.638224+00', NULL, '2027-01-04 03:50:15.647806+00', NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 2, 'processed', 'originals/01a2ded1-b7fb-77c2-804f-01ab40fc0b1b/01a2ded1-b876-7055-a827-c354156a97a9.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, '#1e3cdc', 'data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==', NULL, NULL, '91a13decb8e81760', 2, '18fb0904d07406ba', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:15.936802+00', '2027-01-04 03:50:15.958772+00', '2027-01-04 03:50:15.999235+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b7fb-77c2-804f-01ab40fc0b1b', 1, 'superseded', 'originals/01a2ded1-b7fb-77c2-804f-01ab40fc0b1b/01a2ded1-b7fb-77c2-804f-01acad2e50bf.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, NULL, 2, '7d693c10a75c579c', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:15.814424+00', '2027-01-04 03:50:15.838978+00', '2027-01-04 03:50:15.895473+00', NULL, '2027-01-04 03:50:15.999776+00', '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b8ca-7414-905a-cc63a1d24af5', 1, 'processed', 'originals/01a2ded1-b8ca-7414-905a-cc63a1d24af5/01a2ded1-b8ca-7414-905a-cc64b13ee860.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '4ed0c74c2f066be9', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:16.022237+00', '2027-01-04 03:50:16.030773+00', '2027-01-04 03:50:16.088012+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b8ca-7414-905a-cc63a1d24af5', 2, 'failed', 'originals/01a2ded1-b8ca-7414-905a-cc63a1d24af5/01a2ded1-b92b-746c-8762-fc1fd62df929.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, 'b472a2c93ec0e33f', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:16.127729+00', '2027-01-04 03:50:16.156348+00', NULL, '2027-01-04 03:50:16.176243+00', NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b9e0-765d-807a-b2e7185d1031', 1, 'processed', 'originals/01a2ded1-b9e0-765d-807a-b2e7185d1031/01a2ded1-b9e0-765d-807a-b2e8e228b684.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '2f1c97a5eabffd31', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 03:50:16.305563+00', '2027-01-04 03:50:16.318618+00', '2027-01-04 03:50:16.369132+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b9e0-765d-807a-b2e7185d1031', 2, 'pending', 'originals/01a2ded1-b9e0-765d-807a-b2e7185d1031/01a2ded1-ba47-7506-b5bb-bae128c85cfe.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, '601e9a8ae34f75ff', false, '2027-01-04 03:50:16.407584+00', 0, NULL, 0, 0, 0, '2027-01-04 03:50:16.407584+00', NULL, NULL, NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-ba7a-77d2-9367-43d177ac4c19', 1, 'pending', 'originals/01a2ded1-ba7a-77d2-9367-43d177ac4c19/01a2ded1-ba7a-77d2-9367-43d21f1fb379.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '6152bd2088acf889', 2, '7f29dd19f3e465a1', false, '2027-01-04 03:50:16.453435+00', 0, NULL, 0, 0, 0, '2027-01-04 03:50:16.453435+00', NULL, NULL, NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-b980-7224-9964-3ea601027372', 1, 'processed', 'originals/01a2ded1-b980-7224-9964-3ea601027372/01a2ded1-b980-7224-9964-3ea7e887b07a.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'ef142b17157c7296', 2, '9695fcb30daf83f5', true, '2027-01-04 03:50:16.581941+00', 1, NULL, 0, 0, 0, '2027-01-04 03:50:16.210841+00', '2027-01-04 03:50:16.234463+00', '2027-01-04 03:50:16.26623+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2ded1-bb9e-7190-aeb0-326b751c4d6a', 1, 'processing', 'originals/01a2ded1-bb9e-7190-aeb0-326b751c4d6a/01a2ded1-bb9e-7190-aeb0-326c2d463c30.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, 'f075137d5d776024', false, '2027-01-04 03:50:36.775045+00', 1, '2027-01-04 03:50:36.775045+00', 0, 0, 0, '2027-01-04 03:50:16.751613+00', '2027-01-04 03:50:16.756872+00', NULL, NULL, NULL, '', false, 0, NULL);
SELECT pg_catalog.setval('public.event_serial_seq', 13, true);
SELECT pg_catalog.setval('public.usage_serial_seq', 34, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.alias
    ADD CONSTRAINT alias_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.blob
    ADD CONSTRAINT blob_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.bookmark
    ADD CONSTRAINT bookmark_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.collection
    ADD CONSTRAINT collection_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.delivery
    ADD CONSTRAINT delivery_pkey PRIMARY KEY ("position", endpoint);
ALTER TABLE ONLY public.erasure
    ADD CONSTRAINT erasure_pkey PRIMARY KEY (owner_digest);
ALTER TABLE ONLY public.event
    ADD CONSTRAINT event_pkey PRIMARY KEY (serial);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (worker);
ALTER TABLE ONLY public.idempotency_key
    ADD CONSTRAINT idempotency_key_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.image
    ADD CONSTRAINT image_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.resumable
    ADD CONSTRAINT resumable_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (serial);
ALTER TABLE ONLY public.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (image_id, number);
CREATE INDEX ix_blob_due ON public.blob USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_blob_version ON public.blob USING btree (image_id, version);
CREATE INDEX ix_delivery_due ON public.delivery USING btree (endpoint, due_at);
CREATE INDEX ix_erasure_erased_at ON public.erasure USING btree (erased_at);
CREATE INDEX ix_event_created_at ON public.event USING btree (created_at);
CREATE UNIQUE INDEX ix_event_position ON public.event USING btree ("position");
CREATE INDEX ix_event_unplaced ON public.event USING btree (serial) WHERE ("position" IS NULL);
CREATE INDEX ix_event_withdrawn ON public.event USING btree ("position") WHERE ((type)::text = 'image.withdrawn'::text);
CREATE INDEX ix_idempotency_key_expires_at ON public.idempotency_key USING btree (expires_at);
CREATE INDEX ix_idempotency_key_token ON public.idempotency_key USING btree (token_id) WHERE (token_id IS NOT NULL);
CREATE INDEX ix_image_checksum ON public.image USING btree (owner, collection, sha256) WHERE (owner IS NOT NULL);
CREATE INDEX ix_image_collection ON public.image USING btree (collection, id) WHERE (deleted_at IS NULL);
CREATE INDEX ix_image_draft ON public.image USING btree (draft_scope) WHERE (draft_scope IS NOT NULL);
CREATE INDEX ix_image_expiry ON public.image USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX ix_image_former_owner ON public.image USING btree (former_owner, id) WHERE (former_owner IS NOT NULL);
CREATE INDEX ix_image_owner ON public.image USING btree (owner, collection, "position") WHERE (owner IS NOT NULL);
CREATE INDEX ix_image_present ON public.image USING btree (id) WHERE (deleted_at IS NULL);
CREATE INDEX ix_image_privacy ON public.image USING btree (collection, private, id) WHERE (deleted_at IS NULL);
CREATE INDEX ix_image_source ON public.image USING btree (source_id, owner) WHERE (source_id IS NOT NULL);
CREATE INDEX ix_resumable_expires_at ON public.resumable USING btree (expires_at);
CREATE INDEX ix_resumable_image ON public.resumable USING btree (image_id) WHERE (image_id IS NOT NULL);
CREATE INDEX ix_resumable_key ON public.resumable USING btree (key_digest) WHERE (key_digest IS NOT NULL);
CREATE INDEX ix_resumable_owner ON public.resumable USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX ix_resumable_token ON public.resumable USING btree (token_id) WHERE (token_id IS NOT NULL);
CREATE INDEX ix_version_due ON public.version USING btree (bulk, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_version_lacking ON public.version USING btree (image_id, number) WHERE (((status)::text = 'processed'::text) AND (error_code IS NOT NULL));
CREATE INDEX ix_version_line ON public.version USING btree (dear, share, due_at) WHERE ((due_at IS NOT NULL) AND (NOT bulk));
CREATE INDEX ix_version_presets ON public.version USING btree (presets_digest, image_id, number) WHERE (presets_digest IS NOT NULL);
CREATE INDEX ix_version_status ON public.version USING btree (status, image_id);
ALTER TABLE ONLY public.alias
    ADD CONSTRAINT alias_image_id_fkey FOREIGN KEY (image_id) REFERENCES public.image(id);
ALTER TABLE ONLY public.delivery
    ADD CONSTRAINT delivery_position_fkey FOREIGN KEY ("position") REFERENCES public.event("position") ON DELETE CASCADE;
ALTER TABLE ONLY public.version
    ADD CONSTRAINT version_image_id_fkey FOREIGN KEY (image_id) REFERENCES public.image(id);
