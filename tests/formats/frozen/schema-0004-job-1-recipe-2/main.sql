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
    image_id uuid NOT NULL,
    source_digest character varying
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
    fingerprint character varying NOT NULL,
    known_erasure timestamp with time zone,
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
INSERT INTO public.alias (digest, image_id, source_digest) VALUES ('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4', '01a2def4-99f8-75d5-9f9f-589a26a6d85d', NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-97df-747e-aec3-25f8f8351ee2/01a2def4-97e0-71e6-a8a2-51fbf1b1a181.png', '01a2def4-97df-747e-aec3-25f8f8351ee2', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-97df-747e-aec3-25f8f8351ee2/v1/hero-46bfa3190d1223bc.webp', '01a2def4-97df-747e-aec3-25f8f8351ee2', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-97df-747e-aec3-25f8f8351ee2/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-97df-747e-aec3-25f8f8351ee2', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9952-7553-b960-3509ea5b3c0b/01a2def4-9952-7553-b960-350a73654d49.png', '01a2def4-9952-7553-b960-3509ea5b3c0b', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('private/01a2def4-9952-7553-b960-3509ea5b3c0b/v1/hero-46bfa3190d1223bc.webp', '01a2def4-9952-7553-b960-3509ea5b3c0b', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9980-718b-a7ed-a585524f4370/01a2def4-9980-718b-a7ed-a586bd71f295.png', '01a2def4-9980-718b-a7ed-a585524f4370', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9980-718b-a7ed-a585524f4370/v1/hero-46bfa3190d1223bc.webp', '01a2def4-9980-718b-a7ed-a585524f4370', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9980-718b-a7ed-a585524f4370/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-9980-718b-a7ed-a585524f4370', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-99aa-71fa-bc71-4f342c9b01eb/01a2def4-99aa-71fa-bc71-4f35d81cdd99.jpg', '01a2def4-99aa-71fa-bc71-4f342c9b01eb', 1, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-99aa-71fa-bc71-4f342c9b01eb/v1/thumb-5bbb2c32d4782624.webp', '01a2def4-99aa-71fa-bc71-4f342c9b01eb', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-99aa-71fa-bc71-4f342c9b01eb/v1/hero-be5c1968dae8bc4a.webp', '01a2def4-99aa-71fa-bc71-4f342c9b01eb', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-99c7-72d7-9217-1a5ef9f3bb60/01a2def4-99c7-72d7-9217-1a5f14b35ec5.png', '01a2def4-99c7-72d7-9217-1a5ef9f3bb60', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-99c7-72d7-9217-1a5ef9f3bb60/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-99c7-72d7-9217-1a5ef9f3bb60', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-99c7-72d7-9217-1a5ef9f3bb60/v1/hero-46bfa3190d1223bc.webp', '01a2def4-99c7-72d7-9217-1a5ef9f3bb60', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-99f8-75d5-9f9f-589a26a6d85d/01a2def4-99f8-75d5-9f9f-589bed46aacd.png', '01a2def4-99f8-75d5-9f9f-589a26a6d85d', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-99f8-75d5-9f9f-589a26a6d85d/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-99f8-75d5-9f9f-589a26a6d85d', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, NULL, NULL, NULL, NULL, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-99f8-75d5-9f9f-589a26a6d85d/v1/hero-46bfa3190d1223bc.webp', '01a2def4-99f8-75d5-9f9f-589a26a6d85d', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, NULL, NULL, NULL, NULL, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9a0d-7046-ab13-793ae98768d3/01a2def4-9a35-7650-8794-ce1d83a8213d.png', '01a2def4-9a0d-7046-ab13-793ae98768d3', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9a0d-7046-ab13-793ae98768d3/v2/hero-42d3c39f3a148f29.webp', '01a2def4-9a0d-7046-ab13-793ae98768d3', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, 'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9a0d-7046-ab13-793ae98768d3/v2/thumb-a82164db0ed80baf.webp', '01a2def4-9a0d-7046-ab13-793ae98768d3', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9a0d-7046-ab13-793ae98768d3/01a2def4-9a0d-7046-ab13-793b2f131cd5.png', '01a2def4-9a0d-7046-ab13-793ae98768d3', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2027-01-11 04:28:21.980854+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9a0d-7046-ab13-793ae98768d3/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-9a0d-7046-ab13-793ae98768d3', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2027-01-11 04:28:21.980854+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9a0d-7046-ab13-793ae98768d3/v1/hero-46bfa3190d1223bc.webp', '01a2def4-9a0d-7046-ab13-793ae98768d3', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2027-01-11 04:28:21.980854+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9a62-779b-bbff-aec6f175094f/01a2def4-9a62-779b-bbff-aec789608106.png', '01a2def4-9a62-779b-bbff-aec6f175094f', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9a62-779b-bbff-aec6f175094f/v1/hero-46bfa3190d1223bc.webp', '01a2def4-9a62-779b-bbff-aec6f175094f', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9a62-779b-bbff-aec6f175094f/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-9a62-779b-bbff-aec6f175094f', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9a62-779b-bbff-aec6f175094f/01a2def4-9a8a-7628-90b1-f39c40de3f94.jpg', '01a2def4-9a62-779b-bbff-aec6f175094f', 2, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9a62-779b-bbff-aec6f175094f/v2/thumb-5bbb2c32d4782624.webp', '01a2def4-9a62-779b-bbff-aec6f175094f', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9a62-779b-bbff-aec6f175094f/v2/hero-be5c1968dae8bc4a.webp', '01a2def4-9a62-779b-bbff-aec6f175094f', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9aa7-725f-b040-55a82e8d2f04/01a2def4-9aa7-725f-b040-55a927ba110c.png', '01a2def4-9aa7-725f-b040-55a82e8d2f04', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9ac7-7064-9eaf-35802d5aaea9/01a2def4-9ac7-7064-9eaf-358189c16338.png', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9ac7-7064-9eaf-35802d5aaea9/v1/hero-46bfa3190d1223bc.webp', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9ac7-7064-9eaf-35802d5aaea9/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9ac7-7064-9eaf-35802d5aaea9/01a2def4-9aed-714f-9b08-ee19eac54f15.png', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9ac7-7064-9eaf-35802d5aaea9/v2/thumb-a82164db0ed80baf.webp', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9ac7-7064-9eaf-35802d5aaea9/v2/hero-42d3c39f3a148f29.webp', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9afe-7338-8ade-89273d13850c/01a2def4-9afe-7338-8ade-8928873c8132.png', '01a2def4-9afe-7338-8ade-89273d13850c', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9afe-7338-8ade-89273d13850c/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-9afe-7338-8ade-89273d13850c', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9afe-7338-8ade-89273d13850c/v1/hero-46bfa3190d1223bc.webp', '01a2def4-9afe-7338-8ade-89273d13850c', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9afe-7338-8ade-89273d13850c/v1/box-83fba9a931f1ef84.jpg', '01a2def4-9afe-7338-8ade-89273d13850c', 1, 'box', '{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9afe-7338-8ade-89273d13850c/v1/set.16.avif-340c59db81e57b11.avif', '01a2def4-9afe-7338-8ade-89273d13850c', 1, 'set.16.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9afe-7338-8ade-89273d13850c/v1/set.32.avif-23f4ef30c1f751ab.avif', '01a2def4-9afe-7338-8ade-89273d13850c', 1, 'set.32.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9afe-7338-8ade-89273d13850c/v1/set.16.png-659d153ab9f7c469.png', '01a2def4-9afe-7338-8ade-89273d13850c', 1, 'set.16.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9afe-7338-8ade-89273d13850c/v1/set.32.png-112d39669a091205.png', '01a2def4-9afe-7338-8ade-89273d13850c', 1, 'set.32.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9afe-7338-8ade-89273d13850c/v1/exact-6ba53a7f75b8ac14.webp', '01a2def4-9afe-7338-8ade-89273d13850c', 1, 'exact', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('uploads/26c0ec1d-9cc8-4f56-8ca5-d7ef53273eca/0000000000000000-bd13874234134de5a4b44f1b50384cf3', '26c0ec1d-9cc8-4f56-8ca5-d7ef53273eca', NULL, '', '', 'staging', false, 'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473', NULL, NULL, NULL, '2027-01-05 04:28:22.1598+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9aa7-725f-b040-55a82e8d2f04/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-9aa7-725f-b040-55a82e8d2f04', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9aa7-725f-b040-55a82e8d2f04/v1/hero-46bfa3190d1223bc.webp', '01a2def4-9aa7-725f-b040-55a82e8d2f04', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'outgoing', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9b74-731f-a582-374538ea6b4a/01a2def4-9b74-731f-a582-3746ca827c8f.png', '01a2def4-9b74-731f-a582-374538ea6b4a', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9b74-731f-a582-374538ea6b4a/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2def4-9b74-731f-a582-374538ea6b4a', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2def4-9b74-731f-a582-374538ea6b4a/v1/hero-46bfa3190d1223bc.webp', '01a2def4-9b74-731f-a582-374538ea6b4a', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2def4-9b8e-76d9-920c-2568d2b20ac1/01a2def4-9b8e-76d9-920c-25691ed79c2b.png', '01a2def4-9b8e-76d9-920c-2568d2b20ac1', NULL, '', '', 'staging', false, NULL, NULL, NULL, NULL, '2027-01-04 04:43:22.286746+00');
INSERT INTO public.bookmark (name, value) VALUES ('events', '1799036902197052');
INSERT INTO public.bookmark (name, value) VALUES ('claim', '{"marker":{"store":"48d123c78c4fc35430cb227cd8c23284","claim":"4f12670fc8733683990ae85ab92f7f1c","renewals":1,"location":"s3://stillroom/8a187046b202682e"},"whereabouts":{"identity":"16384/16440","server":"1799036899.248324","address":"8abcef86c9bd5d72c4ccbd78cdf24c786099d05daa9cf4abce003e2ce63f1751"},"renewed_at":"2027-01-04T04:28:22.215368Z"}');
INSERT INTO public.collection (name, visibility) VALUES ('default', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('resized', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('every', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('papers', 'private');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (1, 1799036902197040, '01a2def4-993c-752d-aa6b-c87d6d87e27d', 'image.processed', '01a2def4-97df-747e-aec3-25f8f8351ee2', 1, '2027-01-04 04:28:21.692296+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (2, 1799036902197041, '01a2def4-9972-7072-aab1-a29ad92dcc19', 'image.processed', '01a2def4-9952-7553-b960-3509ea5b3c0b', 1, '2027-01-04 04:28:21.746001+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (3, 1799036902197042, '01a2def4-99a3-73cc-8bab-7034e3ac54e7', 'image.processed', '01a2def4-9980-718b-a7ed-a585524f4370', 1, '2027-01-04 04:28:21.795478+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (4, 1799036902197043, '01a2def4-99c0-7116-acfc-e1ca1eb78c07', 'image.failed', '01a2def4-99aa-71fa-bc71-4f342c9b01eb', 1, '2027-01-04 04:28:21.820831+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (5, 1799036902197044, '01a2def4-99e6-76e8-9b17-44bd35fb607c', 'image.processed', '01a2def4-99c7-72d7-9217-1a5ef9f3bb60', 1, '2027-01-04 04:28:21.862755+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (6, 1799036902197045, '01a2def4-99f0-7305-af59-7d9b189d28a8', 'image.deleted', '01a2def4-99c7-72d7-9217-1a5ef9f3bb60', 1, '2027-01-04 04:28:21.869552+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (7, 1799036902197046, '01a2def4-9a07-75af-b715-e9af2fc60af0', 'image.deleted', '01a2def4-99f8-75d5-9f9f-589a26a6d85d', 1, '2027-01-04 04:28:21.892712+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (8, 1799036902197047, '01a2def4-9a2a-77f3-b105-0b7294e96af2', 'image.processed', '01a2def4-9a0d-7046-ab13-793ae98768d3', 1, '2027-01-04 04:28:21.93024+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (9, 1799036902197048, '01a2def4-9a5d-756d-8eb8-c0ca33b7e5fd', 'image.processed', '01a2def4-9a0d-7046-ab13-793ae98768d3', 2, '2027-01-04 04:28:21.980065+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (10, 1799036902197049, '01a2def4-9a83-77f6-ad6b-b035c5b38eb7', 'image.processed', '01a2def4-9a62-779b-bbff-aec6f175094f', 1, '2027-01-04 04:28:22.01934+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (11, 1799036902197050, '01a2def4-9aa1-7162-be28-29ed720164b2', 'image.failed', '01a2def4-9a62-779b-bbff-aec6f175094f', 2, '2027-01-04 04:28:22.048012+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (12, 1799036902197051, '01a2def4-9ac1-7066-82f9-57206c3840d9', 'image.processed', '01a2def4-9aa7-725f-b040-55a82e8d2f04', 1, '2027-01-04 04:28:22.081009+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (13, 1799036902197052, '01a2def4-9ae5-74ed-a44a-fb97ff509e79', 'image.processed', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 1, '2027-01-04 04:28:22.1177+00', NULL);
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862', '443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705', '01a2def4-97df-747e-aec3-25f8f8351ee2', 1, true, NULL, '2027-01-05 04:28:21.391876+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('8d5dbaa5038130401a35ec1cd2686e1ab977073cf42fd9eb978660967a4d5895', 'cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2', '01a2def4-9952-7553-b960-3509ea5b3c0b', 1, true, NULL, '2027-01-05 04:28:21.725933+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('1ef38fe144d90801427bcd26472a3998a09283d2ba13b17d1aeecb76b0b604e5', '835cf1d2465d5d10456ea8e30362287d4d458870a28e30f0cce26a4218d7dac3', '01a2def4-9980-718b-a7ed-a585524f4370', 1, true, 'D8V8j-02TUg_wWa2gxFSGA', '2027-01-05 04:28:21.771318+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('d7451a36e509298c218ce7e4a998932ae5ed95977d8466683950be1f96e1b361', '5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713', '01a2def4-99aa-71fa-bc71-4f342c9b01eb', 1, true, NULL, '2027-01-05 04:28:21.810225+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff', '7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4', '01a2def4-99c7-72d7-9217-1a5ef9f3bb60', 1, true, NULL, '2027-01-05 04:28:21.839408+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('a123d27f86c1736bb3f711b2965c227a612e9f16cd27472b5b2a1f9e0932c79f', 'e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc', '01a2def4-99f8-75d5-9f9f-589a26a6d85d', 1, true, NULL, '2027-01-05 04:28:21.888657+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0adcc3eb24cc54360dd0975794baf5780368eecef3c66d1e6c9344e1b624918f', '216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809', '01a2def4-9a0d-7046-ab13-793ae98768d3', 1, true, NULL, '2027-01-05 04:28:21.908264+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('9a18e6eb16a47db5597297b021111755f945f3de95c2e4ffe4b895af790a6fbf', 'f685f7e72ed89b21b0093e2e7180aa8a21facff7a18a6e5506650daf87fc4be1', '01a2def4-9a0d-7046-ab13-793ae98768d3', 2, true, NULL, '2027-01-05 04:28:21.957482+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('10d4bebef306d2a76000919ebff404b4a586de6da3abc6439f129038d4a808ef', 'a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418', '01a2def4-9a62-779b-bbff-aec6f175094f', 1, true, NULL, '2027-01-05 04:28:21.994094+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('205089770bfb9b139c7ef62fed14014fdd762907f1f27616f4214b73a44008c1', 'bfa2d8507463a2920630f2c00db662569c00991c222a352f444e8c2639a56a8d', '01a2def4-9a62-779b-bbff-aec6f175094f', 2, true, NULL, '2027-01-05 04:28:22.03823+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('492227d9225d421b1a1536e20bbc8417373b9f21b3b5fa7ee7fdcbdee3762b8a', '3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311', '01a2def4-9aa7-725f-b040-55a82e8d2f04', 1, true, NULL, '2027-01-05 04:28:22.063372+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('31bdff6936c35a605c206a31bf1ce5dfdc5afe7a3b5f9c97e556c65266fe54ef', '59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 1, true, NULL, '2027-01-05 04:28:22.095127+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('5f291c120cd1f501142f177ddb36b5fda19dca6d3f9dfdb8f034ef50b425d846', 'f73ef98d996f10d33f8e2e7aa1f07ffbd1a9c3ff254b10e9f835b1d3c1e8555e', '01a2def4-9ac7-7064-9eaf-35802d5aaea9', 2, true, NULL, '2027-01-05 04:28:22.136753+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('6d9307663bf85f424b0961e849ba5065dfe83ccfdc56c3f9b118d03895f554ed', 'ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099', '01a2def4-9afe-7338-8ade-89273d13850c', 1, true, NULL, '2027-01-05 04:28:22.151457+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('d67ec63417f9821466900c379a0deeb5bd8bc1c59b78c66711e9ea6205d2826c', '12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d', '01a2def4-9b74-731f-a582-374538ea6b4a', 1, true, NULL, '2027-01-05 04:28:22.267882+00');
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-97df-747e-aec3-25f8f8351ee2', 'a', NULL, 'default', 0, 's', 'processed', '{"é":1}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:28:21.383975+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-9952-7553-b960-3509ea5b3c0b', NULL, NULL, 'papers', 0, NULL, 'private', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:28:21.722153+00', NULL, NULL, NULL, true);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-9980-718b-a7ed-a585524f4370', NULL, 'M2Uz8h_jjSVplYmZBvCtcQ', 'default', 0, NULL, 'draft', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:28:21.769445+00', '2027-01-05 04:28:21.769452+00', NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-99aa-71fa-bc71-4f342c9b01eb', NULL, NULL, 'default', 0, NULL, 'failed', '{}', 1, NULL, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-04 04:28:21.808644+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-99c7-72d7-9217-1a5ef9f3bb60', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-04 04:28:21.837823+00', NULL, '2027-01-04 04:28:21.869552+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-99f8-75d5-9f9f-589a26a6d85d', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-04 04:28:21.887041+00', NULL, '2027-01-04 04:28:21.892712+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-9a0d-7046-ab13-793ae98768d3', NULL, NULL, 'default', 0, NULL, 'replaced', '{}', 2, 2, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-04 04:28:21.90671+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-9a62-779b-bbff-aec6f175094f', NULL, NULL, 'default', 0, NULL, 'replacement failed', '{}', 2, 1, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-04 04:28:21.992496+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-9aa7-725f-b040-55a82e8d2f04', NULL, NULL, 'resized', 0, NULL, 'backfill due', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:28:22.062036+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-9ac7-7064-9eaf-35802d5aaea9', NULL, NULL, 'default', 0, NULL, 'replacement pending', '{}', 2, 1, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-04 04:28:22.093575+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-9afe-7338-8ade-89273d13850c', NULL, NULL, 'every', 0, NULL, 'pending', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:28:22.149413+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2def4-9b74-731f-a582-374538ea6b4a', NULL, NULL, 'default', 0, NULL, 'processing', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:28:22.266348+00', NULL, NULL, NULL, false);
INSERT INTO public.resumable (id, owner, draft_scope, collection, key_digest, fingerprint, known_erasure, token_id, upload_metadata, length, received, pieces, writer, pulse, image_id, version, expires_at) VALUES ('26c0ec1d-9cc8-4f56-8ca5-d7ef53273eca', 'b', NULL, 'default', '5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1', 'e09f7a75ba014203be802360904ccfcf95ed038bd19d32622889ece9c9d549fe', NULL, NULL, 'owner Yg==,position Mw==,metadata eyLDqSI6IDF9', 139, 60, 1, NULL, 0, NULL, NULL, '2027-01-05 04:28:22.1598+00');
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
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-97df-747e-aec3-25f8f8351ee2', 1, 'processed', 'originals/01a2def4-97df-747e-aec3-25f8f8351ee2/01a2def4-97e0-71e6-a8a2-51fbf1b1a181.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '3449e91dc7a74d2d', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:21.381065+00', '2027-01-04 04:28:21.404157+00', '2027-01-04 04:28:21.690046+00', NULL, NULL, 'df14bf1df5b1b943', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9952-7553-b960-3509ea5b3c0b', 1, 'processed', 'originals/01a2def4-9952-7553-b960-3509ea5b3c0b/01a2def4-9952-7553-b960-350a73654d49.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '54db759244263f6c', 2, '3f96574462ab778e', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:21.721025+00', '2027-01-04 04:28:21.730401+00', '2027-01-04 04:28:21.745522+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9980-718b-a7ed-a585524f4370', 1, 'processed', 'originals/01a2def4-9980-718b-a7ed-a585524f4370/01a2def4-9980-718b-a7ed-a586bd71f295.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '2f4ef5a7b281e9f5', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:21.76825+00', '2027-01-04 04:28:21.77517+00', '2027-01-04 04:28:21.795045+00', NULL, NULL, 'f76261fc011c33f8', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-99aa-71fa-bc71-4f342c9b01eb', 1, 'failed', 'originals/01a2def4-99aa-71fa-bc71-4f342c9b01eb/01a2def4-99aa-71fa-bc71-4f35d81cdd99.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '321469ead9188aa8', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:21.80842+00', '2027-01-04 04:28:21.813915+00', NULL, '2027-01-04 04:28:21.820831+00', NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9a0d-7046-ab13-793ae98768d3', 2, 'processed', 'originals/01a2def4-9a0d-7046-ab13-793ae98768d3/01a2def4-9a35-7650-8794-ce1d83a8213d.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, '#1e3cdc', 'data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==', NULL, NULL, '91a13decb8e81760', 2, 'e16a144316d773a1', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:21.948759+00', '2027-01-04 04:28:21.960309+00', '2027-01-04 04:28:21.979622+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9a0d-7046-ab13-793ae98768d3', 1, 'superseded', 'originals/01a2def4-9a0d-7046-ab13-793ae98768d3/01a2def4-9a0d-7046-ab13-793b2f131cd5.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, NULL, 2, 'ab7dff3f3dc7304a', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:21.906468+00', '2027-01-04 04:28:21.911603+00', '2027-01-04 04:28:21.929842+00', NULL, '2027-01-04 04:28:21.980065+00', '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9a62-779b-bbff-aec6f175094f', 1, 'processed', 'originals/01a2def4-9a62-779b-bbff-aec6f175094f/01a2def4-9a62-779b-bbff-aec789608106.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '529ba72892075c1e', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:21.992259+00', '2027-01-04 04:28:21.997369+00', '2027-01-04 04:28:22.019022+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9a62-779b-bbff-aec6f175094f', 2, 'failed', 'originals/01a2def4-9a62-779b-bbff-aec6f175094f/01a2def4-9a8a-7628-90b1-f39c40de3f94.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '017e3f170938d517', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:22.033893+00', '2027-01-04 04:28:22.040737+00', NULL, '2027-01-04 04:28:22.048012+00', NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9ac7-7064-9eaf-35802d5aaea9', 1, 'processed', 'originals/01a2def4-9ac7-7064-9eaf-35802d5aaea9/01a2def4-9ac7-7064-9eaf-358189c16338.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'd891501c8e1db63b', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:28:22.093272+00', '2027-01-04 04:28:22.098405+00', '2027-01-04 04:28:22.117377+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9ac7-7064-9eaf-35802d5aaea9', 2, 'pending', 'originals/01a2def4-9ac7-7064-9eaf-35802d5aaea9/01a2def4-9aed-714f-9b08-ee19eac54f15.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, 'c314f98a8af07f94', false, '2027-01-04 04:28:22.132083+00', 0, NULL, 0, 0, 0, '2027-01-04 04:28:22.132083+00', NULL, NULL, NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9afe-7338-8ade-89273d13850c', 1, 'pending', 'originals/01a2def4-9afe-7338-8ade-89273d13850c/01a2def4-9afe-7338-8ade-8928873c8132.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '6152bd2088acf889', 2, '0b9dd30f960a79fc', false, '2027-01-04 04:28:22.148531+00', 0, NULL, 0, 0, 0, '2027-01-04 04:28:22.148531+00', NULL, NULL, NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9aa7-725f-b040-55a82e8d2f04', 1, 'processed', 'originals/01a2def4-9aa7-725f-b040-55a82e8d2f04/01a2def4-9aa7-725f-b040-55a927ba110c.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'ef142b17157c7296', 2, 'bde1d10d63254c1b', true, '2027-01-04 04:28:22.193145+00', 1, NULL, 0, 0, 0, '2027-01-04 04:28:22.061121+00', '2027-01-04 04:28:22.066598+00', '2027-01-04 04:28:22.080703+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2def4-9b74-731f-a582-374538ea6b4a', 1, 'processing', 'originals/01a2def4-9b74-731f-a582-374538ea6b4a/01a2def4-9b74-731f-a582-3746ca827c8f.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, 'db45fdf7935fae21', false, '2027-01-04 04:28:42.281397+00', 1, '2027-01-04 04:28:42.281397+00', 0, 0, 0, '2027-01-04 04:28:22.266115+00', '2027-01-04 04:28:22.270489+00', NULL, NULL, NULL, '', false, 0, NULL);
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
CREATE INDEX ix_alias_source ON public.alias USING btree (source_digest) WHERE (source_digest IS NOT NULL);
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
