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
INSERT INTO public.alias (digest, image_id) VALUES ('53a10883e82f5f5d813485730652bcdbfd7c072f978cf25922d807ec5ec3c9c4', '01a2dedc-8edc-723c-9307-e0b70d8948e2');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8c93-751d-8358-cefd710d814e/01a2dedc-8c93-751d-8358-cefe500e6833.png', '01a2dedc-8c93-751d-8358-cefd710d814e', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8c93-751d-8358-cefd710d814e/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8c93-751d-8358-cefd710d814e', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8c93-751d-8358-cefd710d814e/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-8c93-751d-8358-cefd710d814e', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8e27-7298-86f7-43000ce6adf8/01a2dedc-8e27-7298-86f7-43014756b6d0.png', '01a2dedc-8e27-7298-86f7-43000ce6adf8', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('private/01a2dedc-8e27-7298-86f7-43000ce6adf8/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8e27-7298-86f7-43000ce6adf8', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8e5a-71ec-a39a-6223a7d82267/01a2dedc-8e5a-71ec-a39a-6224d8e31e4c.png', '01a2dedc-8e5a-71ec-a39a-6223a7d82267', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8e5a-71ec-a39a-6223a7d82267/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8e5a-71ec-a39a-6223a7d82267', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8e5a-71ec-a39a-6223a7d82267/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-8e5a-71ec-a39a-6223a7d82267', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8e88-7192-902b-8508f73f8d2b/01a2dedc-8e88-7192-902b-850942924f92.jpg', '01a2dedc-8e88-7192-902b-8508f73f8d2b', 1, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8e88-7192-902b-8508f73f8d2b/v1/thumb-5bbb2c32d4782624.webp', '01a2dedc-8e88-7192-902b-8508f73f8d2b', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8e88-7192-902b-8508f73f8d2b/v1/hero-be5c1968dae8bc4a.webp', '01a2dedc-8e88-7192-902b-8508f73f8d2b', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8ea6-72a9-81cf-3352caf341de/01a2dedc-8ea6-72a9-81cf-3353edf2f723.png', '01a2dedc-8ea6-72a9-81cf-3352caf341de', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8ea6-72a9-81cf-3352caf341de/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-8ea6-72a9-81cf-3352caf341de', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8ea6-72a9-81cf-3352caf341de/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8ea6-72a9-81cf-3352caf341de', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8edc-723c-9307-e0b70d8948e2/01a2dedc-8edc-723c-9307-e0b8c822a7e3.png', '01a2dedc-8edc-723c-9307-e0b70d8948e2', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8edc-723c-9307-e0b70d8948e2/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-8edc-723c-9307-e0b70d8948e2', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, NULL, NULL, NULL, NULL, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8edc-723c-9307-e0b70d8948e2/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8edc-723c-9307-e0b70d8948e2', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, NULL, NULL, NULL, NULL, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8ef2-7357-967a-c42a6f7ddbee/01a2dedc-8f1e-7516-96d9-dacedca5bf36.png', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8ef2-7357-967a-c42a6f7ddbee/v2/hero-42d3c39f3a148f29.webp', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, 'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8ef2-7357-967a-c42a6f7ddbee/v2/thumb-a82164db0ed80baf.webp', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8ef2-7357-967a-c42a6f7ddbee/01a2dedc-8ef2-7357-967a-c42b7bc4b063.png', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2027-01-11 04:02:06.292969+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8ef2-7357-967a-c42a6f7ddbee/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2027-01-11 04:02:06.292969+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8ef2-7357-967a-c42a6f7ddbee/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2027-01-11 04:02:06.292969+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8f5d-753c-b4d5-3d63cb565e57/01a2dedc-8f5d-753c-b4d5-3d641f0198b1.png', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8f5d-753c-b4d5-3d63cb565e57/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8f5d-753c-b4d5-3d63cb565e57/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8f5d-753c-b4d5-3d63cb565e57/01a2dedc-8f93-7575-94ae-ea8ea502f727.jpg', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 2, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8f5d-753c-b4d5-3d63cb565e57/v2/thumb-5bbb2c32d4782624.webp', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8f5d-753c-b4d5-3d63cb565e57/v2/hero-be5c1968dae8bc4a.webp', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8fb1-7342-8fd6-47955c328a30/01a2dedc-8fb1-7342-8fd6-47969073e2be.png', '01a2dedc-8fb1-7342-8fd6-47955c328a30', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8fd4-7022-8671-7d2dc620b7f0/01a2dedc-8fd4-7022-8671-7d2e9c60dbd7.png', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8fd4-7022-8671-7d2dc620b7f0/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8fd4-7022-8671-7d2dc620b7f0/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-8fd4-7022-8671-7d2dc620b7f0/01a2dedc-8ffd-77b5-8a02-5179a750516c.png', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8fd4-7022-8671-7d2dc620b7f0/v2/thumb-a82164db0ed80baf.webp', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8fd4-7022-8671-7d2dc620b7f0/v2/hero-42d3c39f3a148f29.webp', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-9011-728b-902d-c933c0b6d1bd/01a2dedc-9011-728b-902d-c9344e39c46b.png', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-9011-728b-902d-c933c0b6d1bd/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-9011-728b-902d-c933c0b6d1bd/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-9011-728b-902d-c933c0b6d1bd/v1/box-83fba9a931f1ef84.jpg', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'box', '{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-9011-728b-902d-c933c0b6d1bd/v1/set.16.avif-340c59db81e57b11.avif', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'set.16.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-9011-728b-902d-c933c0b6d1bd/v1/set.32.avif-23f4ef30c1f751ab.avif', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'set.32.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-9011-728b-902d-c933c0b6d1bd/v1/set.16.png-659d153ab9f7c469.png', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'set.16.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-9011-728b-902d-c933c0b6d1bd/v1/set.32.png-112d39669a091205.png', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'set.32.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-9011-728b-902d-c933c0b6d1bd/v1/exact-6ba53a7f75b8ac14.webp', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'exact', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('uploads/a2bc814e-16c6-440d-9236-541d8a52eb96/0000000000000000-1a45258b441c48b48d4cdf93be238bf2', 'a2bc814e-16c6-440d-9236-541d8a52eb96', NULL, '', '', 'staging', false, 'ff37d001f37870044d37fe591959ff205d44697235d248f131eb65e33ac77473', NULL, NULL, NULL, '2027-01-05 04:02:06.498338+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8fb1-7342-8fd6-47955c328a30/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-8fb1-7342-8fd6-47955c328a30', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-8fb1-7342-8fd6-47955c328a30/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-8fb1-7342-8fd6-47955c328a30', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'outgoing', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-909d-72fb-b23b-196d4b8a283b/01a2dedc-909d-72fb-b23b-196e32e0e28c.png', '01a2dedc-909d-72fb-b23b-196d4b8a283b', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-909d-72fb-b23b-196d4b8a283b/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dedc-909d-72fb-b23b-196d4b8a283b', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dedc-909d-72fb-b23b-196d4b8a283b/v1/hero-46bfa3190d1223bc.webp', '01a2dedc-909d-72fb-b23b-196d4b8a283b', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dedc-90c8-73b5-8cab-92c8046c1c6d/01a2dedc-90c8-73b5-8cab-92c98a934d9a.png', '01a2dedc-90c8-73b5-8cab-92c8046c1c6d', NULL, '', '', 'staging', false, NULL, NULL, NULL, NULL, '2027-01-04 04:17:06.664162+00');
INSERT INTO public.bookmark (name, value) VALUES ('events', '1799035326536827');
INSERT INTO public.bookmark (name, value) VALUES ('claim', '{"marker":{"store":"f81ff945e873d8b5d5ed5c04b55f6c27","claim":"d6dd8d2196dcce83401bbd17d3723b4e","renewals":1,"location":"s3://stillroom/1bb0ddbfbcafb325"},"whereabouts":{"identity":"16384/16440","server":"1799035323.424845","address":"e3f51d9e1524b93316fc60bf12b37ba5c82b168c0e004ea179d6209c0177b61b"},"renewed_at":"2027-01-04T04:02:06.555492Z"}');
INSERT INTO public.collection (name, visibility) VALUES ('default', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('resized', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('every', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('papers', 'private');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (1, 1799035326536815, '01a2dedc-8e10-730c-94e1-5ff07e08424c', 'image.processed', '01a2dedc-8c93-751d-8358-cefd710d814e', 1, '2027-01-04 04:02:05.968744+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (2, 1799035326536816, '01a2dedc-8e4b-7770-8180-841ea636e51d', 'image.processed', '01a2dedc-8e27-7298-86f7-43000ce6adf8', 1, '2027-01-04 04:02:06.027017+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (3, 1799035326536817, '01a2dedc-8e80-72e6-9457-fdcdca409ecb', 'image.processed', '01a2dedc-8e5a-71ec-a39a-6223a7d82267', 1, '2027-01-04 04:02:06.080664+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (4, 1799035326536818, '01a2dedc-8e9f-778e-a8d7-c51e473c4711', 'image.failed', '01a2dedc-8e88-7192-902b-8508f73f8d2b', 1, '2027-01-04 04:02:06.108031+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (5, 1799035326536819, '01a2dedc-8ec9-7590-b655-28b1029b56ae', 'image.processed', '01a2dedc-8ea6-72a9-81cf-3352caf341de', 1, '2027-01-04 04:02:06.153592+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (6, 1799035326536820, '01a2dedc-8ed3-7717-8b9c-796d845afcde', 'image.deleted', '01a2dedc-8ea6-72a9-81cf-3352caf341de', 1, '2027-01-04 04:02:06.160776+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (7, 1799035326536821, '01a2dedc-8eec-7643-b930-38d35eb4b447', 'image.deleted', '01a2dedc-8edc-723c-9307-e0b70d8948e2', 1, '2027-01-04 04:02:06.1855+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (8, 1799035326536822, '01a2dedc-8f12-76e1-b330-d7a8184187df', 'image.processed', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 1, '2027-01-04 04:02:06.226516+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (9, 1799035326536823, '01a2dedc-8f55-7671-bcad-84dec8ea46a3', 'image.processed', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 2, '2027-01-04 04:02:06.292086+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (10, 1799035326536824, '01a2dedc-8f89-7256-9ece-f0558112f9cb', 'image.processed', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 1, '2027-01-04 04:02:06.345745+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (11, 1799035326536825, '01a2dedc-8fac-73f3-9f0d-ee80c94aa841', 'image.failed', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 2, '2027-01-04 04:02:06.378573+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (12, 1799035326536826, '01a2dedc-8fcd-75e2-8331-548126b855c1', 'image.processed', '01a2dedc-8fb1-7342-8fd6-47955c328a30', 1, '2027-01-04 04:02:06.413052+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (13, 1799035326536827, '01a2dedc-8ff5-712c-9e43-fcb5a875af8e', 'image.processed', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 1, '2027-01-04 04:02:06.453844+00', NULL);
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862', '443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705', '01a2dedc-8c93-751d-8358-cefd710d814e', 1, true, NULL, '2027-01-05 04:02:05.644144+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('60c5e339e4dbbb0f5402382c1dcf309eb4b58b44c37ebfd5497508a6269a4a9a', 'cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2', '01a2dedc-8e27-7298-86f7-43000ce6adf8', 1, true, NULL, '2027-01-05 04:02:06.005214+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('a702f2ba1b34ed72a47e99804e27e31c974c8144ea6a99299ee0e87711ffc7c5', 'e2181ad0c5703c7efb4ea0f85e7247e0b80b2b614cbc6bbc628d1ea65c0d6185', '01a2dedc-8e5a-71ec-a39a-6223a7d82267', 1, true, 'R2pJx6cuMWDEM85vvvr10Q', '2027-01-05 04:02:06.054151+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('edaa6761fbec493a61a6e757a11e9491c8a4cc403f20698523d5832620d88c1b', '5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713', '01a2dedc-8e88-7192-902b-8508f73f8d2b', 1, true, NULL, '2027-01-05 04:02:06.096907+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff', '7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4', '01a2dedc-8ea6-72a9-81cf-3352caf341de', 1, true, NULL, '2027-01-05 04:02:06.127006+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('1b8533aa8514d3463d909f8ff5f4d03c7b36151ea4c3c94280d76df806e42f0e', 'e43f08dea16216f5967c7ae9acd9bf79d6339db0a76af23aedc203d5ff72acbc', '01a2dedc-8edc-723c-9307-e0b70d8948e2', 1, true, NULL, '2027-01-05 04:02:06.181058+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('d4906edfcdf1210ca181edf39ea6993a7c190572190384f793a2965480ec4f78', '216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 1, true, NULL, '2027-01-05 04:02:06.202357+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('1e96344a9910234fe500c45d8ad7a19f9c62ea079c4c47a2cbe96ef1f67f977f', '4fa646166d4d09042ac2d55a076907ec8bfb3ceb767fd8cf079d00ad08fe7e87', '01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 2, true, NULL, '2027-01-05 04:02:06.255248+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('9a247209273d3e099091d3e34143cfd0d441bdb801e1853aeb95b487ce938457', 'a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 1, true, NULL, '2027-01-05 04:02:06.313909+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('271680e788943816729d11b981c2220d7de1a464293637cfaf9b9be8d4ce827a', '7fc1cc5b86df1bb0c5fd33bca25da8100ea7a840d1834ef1968637bd52442076', '01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 2, true, NULL, '2027-01-05 04:02:06.367886+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('336da989a9e3e2ca3d524e69b8d5ef5e43cd546a27bcb553853129671d80e22e', '3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311', '01a2dedc-8fb1-7342-8fd6-47955c328a30', 1, true, NULL, '2027-01-05 04:02:06.394049+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('288331036b7a4b9c9bd7483ad96b6f314dc7be3fb25a4887f4e8393078105216', '59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 1, true, NULL, '2027-01-05 04:02:06.429629+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('7ed590137254478fc1c68c2772e221f7561c523b9045a4d8e11772174b416b21', 'b0c5b7ac2a12ec5bf21bec7fc906d7d37afd399427e57d92ed81839c92122e4c', '01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 2, true, NULL, '2027-01-05 04:02:06.473266+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('693ba4d0fe82a480040f1091dbc31ecf066b315f5b8751184fd18d68db855437', 'ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099', '01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, true, NULL, '2027-01-05 04:02:06.489765+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('93be536e901ef0ea44567186edc38ee565875d96aa4e67a2dbeec1730f1aca0c', '12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d', '01a2dedc-909d-72fb-b23b-196d4b8a283b', 1, true, NULL, '2027-01-05 04:02:06.634499+00');
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8c93-751d-8358-cefd710d814e', 'a', NULL, 'default', 0, 's', 'processed', '{"é":1}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:02:05.634115+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8e27-7298-86f7-43000ce6adf8', NULL, NULL, 'papers', 0, NULL, 'private', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:02:06.000966+00', NULL, NULL, NULL, true);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8e5a-71ec-a39a-6223a7d82267', NULL, 'cDHTmCaA08D7akvymSvE-w', 'default', 0, NULL, 'draft', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:02:06.052173+00', '2027-01-05 04:02:06.052181+00', NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8e88-7192-902b-8508f73f8d2b', NULL, NULL, 'default', 0, NULL, 'failed', '{}', 1, NULL, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-04 04:02:06.09524+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8ea6-72a9-81cf-3352caf341de', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-04 04:02:06.125284+00', NULL, '2027-01-04 04:02:06.160776+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8edc-723c-9307-e0b70d8948e2', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-04 04:02:06.179324+00', NULL, '2027-01-04 04:02:06.1855+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8ef2-7357-967a-c42a6f7ddbee', NULL, NULL, 'default', 0, NULL, 'replaced', '{}', 2, 2, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-04 04:02:06.200818+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8f5d-753c-b4d5-3d63cb565e57', NULL, NULL, 'default', 0, NULL, 'replacement failed', '{}', 2, 1, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-04 04:02:06.312+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8fb1-7342-8fd6-47955c328a30', NULL, NULL, 'resized', 0, NULL, 'backfill due', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:02:06.392616+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-8fd4-7022-8671-7d2dc620b7f0', NULL, NULL, 'default', 0, NULL, 'replacement pending', '{}', 2, 1, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-04 04:02:06.427769+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-9011-728b-902d-c933c0b6d1bd', NULL, NULL, 'every', 0, NULL, 'pending', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:02:06.48768+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dedc-909d-72fb-b23b-196d4b8a283b', NULL, NULL, 'default', 0, NULL, 'processing', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-04 04:02:06.629822+00', NULL, NULL, NULL, false);
INSERT INTO public.resumable (id, owner, draft_scope, collection, key_digest, fingerprint, known_erasure, token_id, upload_metadata, length, received, pieces, writer, pulse, image_id, version, expires_at) VALUES ('a2bc814e-16c6-440d-9236-541d8a52eb96', 'b', NULL, 'default', '5248f01fc079fe380ad4fa3d66ba75b95d49b92ef168bea52ce6b05c9ced55e1', 'e09f7a75ba014203be802360904ccfcf95ed038bd19d32622889ece9c9d549fe', NULL, NULL, 'owner Yg==,position Mw==,metadata eyLDqSI6IDF9', 139, 60, 1, NULL, 0, NULL, NULL, '2027-01-05 04:02:06.498338+00');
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
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8c93-751d-8358-cefd710d814e', 1, 'processed', 'originals/01a2dedc-8c93-751d-8358-cefd710d814e/01a2dedc-8c93-751d-8358-cefe500e6833.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '30888b54b00a4064', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:05.630242+00', '2027-01-04 04:02:05.658493+00', '2027-01-04 04:02:05.966251+00', NULL, NULL, 'df14bf1df5b1b943', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8e27-7298-86f7-43000ce6adf8', 1, 'processed', 'originals/01a2dedc-8e27-7298-86f7-43000ce6adf8/01a2dedc-8e27-7298-86f7-43014756b6d0.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '54db759244263f6c', 2, 'a2ed392adfeb79ed', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:05.999802+00', '2027-01-04 04:02:06.010416+00', '2027-01-04 04:02:06.026579+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8e5a-71ec-a39a-6223a7d82267', 1, 'processed', 'originals/01a2dedc-8e5a-71ec-a39a-6223a7d82267/01a2dedc-8e5a-71ec-a39a-6224d8e31e4c.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '904978a7b27d776e', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:06.050913+00', '2027-01-04 04:02:06.058722+00', '2027-01-04 04:02:06.080221+00', NULL, NULL, 'df06275bff59267f', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8e88-7192-902b-8508f73f8d2b', 1, 'failed', 'originals/01a2dedc-8e88-7192-902b-8508f73f8d2b/01a2dedc-8e88-7192-902b-850942924f92.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '9ab71d5e85f4527b', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:06.095002+00', '2027-01-04 04:02:06.100752+00', NULL, '2027-01-04 04:02:06.108031+00', NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 2, 'processed', 'originals/01a2dedc-8ef2-7357-967a-c42a6f7ddbee/01a2dedc-8f1e-7516-96d9-dacedca5bf36.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, '#1e3cdc', 'data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==', NULL, NULL, '91a13decb8e81760', 2, '09208e726b1deb85', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:06.246213+00', '2027-01-04 04:02:06.258083+00', '2027-01-04 04:02:06.291529+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8ef2-7357-967a-c42a6f7ddbee', 1, 'superseded', 'originals/01a2dedc-8ef2-7357-967a-c42a6f7ddbee/01a2dedc-8ef2-7357-967a-c42b7bc4b063.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, NULL, 2, 'd01837eb3610a268', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:06.200588+00', '2027-01-04 04:02:06.205894+00', '2027-01-04 04:02:06.226096+00', NULL, '2027-01-04 04:02:06.292086+00', '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 1, 'processed', 'originals/01a2dedc-8f5d-753c-b4d5-3d63cb565e57/01a2dedc-8f5d-753c-b4d5-3d641f0198b1.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '1480889837509482', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:06.311712+00', '2027-01-04 04:02:06.318619+00', '2027-01-04 04:02:06.345267+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8f5d-753c-b4d5-3d63cb565e57', 2, 'failed', 'originals/01a2dedc-8f5d-753c-b4d5-3d63cb565e57/01a2dedc-8f93-7575-94ae-ea8ea502f727.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '89a1289d5711a7c6', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:06.363245+00', '2027-01-04 04:02:06.370898+00', NULL, '2027-01-04 04:02:06.378573+00', NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 1, 'processed', 'originals/01a2dedc-8fd4-7022-8671-7d2dc620b7f0/01a2dedc-8fd4-7022-8671-7d2e9c60dbd7.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '18b5b90b18e351f9', false, NULL, 1, NULL, 0, 0, 0, '2027-01-04 04:02:06.427462+00', '2027-01-04 04:02:06.433505+00', '2027-01-04 04:02:06.453526+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8fd4-7022-8671-7d2dc620b7f0', 2, 'pending', 'originals/01a2dedc-8fd4-7022-8671-7d2dc620b7f0/01a2dedc-8ffd-77b5-8a02-5179a750516c.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, '09feeeb81fb06e65', false, '2027-01-04 04:02:06.468582+00', 0, NULL, 0, 0, 0, '2027-01-04 04:02:06.468582+00', NULL, NULL, NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-9011-728b-902d-c933c0b6d1bd', 1, 'pending', 'originals/01a2dedc-9011-728b-902d-c933c0b6d1bd/01a2dedc-9011-728b-902d-c9344e39c46b.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '6152bd2088acf889', 2, 'e1aa1efc9d0f88bd', false, '2027-01-04 04:02:06.486856+00', 0, NULL, 0, 0, 0, '2027-01-04 04:02:06.486856+00', NULL, NULL, NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-8fb1-7342-8fd6-47955c328a30', 1, 'processed', 'originals/01a2dedc-8fb1-7342-8fd6-47955c328a30/01a2dedc-8fb1-7342-8fd6-47969073e2be.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'ef142b17157c7296', 2, '2c16937cdebbdb67', true, '2027-01-04 04:02:06.532987+00', 1, NULL, 0, 0, 0, '2027-01-04 04:02:06.391742+00', '2027-01-04 04:02:06.398354+00', '2027-01-04 04:02:06.41276+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dedc-909d-72fb-b23b-196d4b8a283b', 1, 'processing', 'originals/01a2dedc-909d-72fb-b23b-196d4b8a283b/01a2dedc-909d-72fb-b23b-196e32e0e28c.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, '61e44ac493d83eab', false, '2027-01-04 04:02:26.656827+00', 1, '2027-01-04 04:02:26.656827+00', 0, 0, 0, '2027-01-04 04:02:06.629534+00', '2027-01-04 04:02:06.640358+00', NULL, NULL, NULL, '', false, 0, NULL);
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
