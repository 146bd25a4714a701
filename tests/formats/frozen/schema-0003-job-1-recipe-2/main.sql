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
INSERT INTO public.alembic_version (version_num) VALUES ('0003');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-22df-754d-8b60-0560d90ed2d6/01a2dc74-22df-754d-8b60-05612acbe572.png', '01a2dc74-22df-754d-8b60-0560d90ed2d6', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-22df-754d-8b60-0560d90ed2d6/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-22df-754d-8b60-0560d90ed2d6', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-22df-754d-8b60-0560d90ed2d6/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-22df-754d-8b60-0560d90ed2d6', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-2440-76f6-aee9-032bd35f3e17/01a2dc74-2440-76f6-aee9-032c0edc20ee.png', '01a2dc74-2440-76f6-aee9-032bd35f3e17', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('private/01a2dc74-2440-76f6-aee9-032bd35f3e17/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-2440-76f6-aee9-032bd35f3e17', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-2466-742a-9ed2-422bffb71d0e/01a2dc74-2466-742a-9ed2-422cd10cae5b.png', '01a2dc74-2466-742a-9ed2-422bffb71d0e', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2466-742a-9ed2-422bffb71d0e/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-2466-742a-9ed2-422bffb71d0e', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2466-742a-9ed2-422bffb71d0e/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-2466-742a-9ed2-422bffb71d0e', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f/01a2dc74-248a-76e3-b9ba-2acbc88cdf1f.jpg', '01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f', 1, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f/v1/thumb-5bbb2c32d4782624.webp', '01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f/v1/hero-be5c1968dae8bc4a.webp', '01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-24ca-718e-91c1-9353a5ade2df/01a2dc74-24ef-7233-a0af-926467a1104f.png', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-24a2-7509-9512-a1f9c21037c6/01a2dc74-24a2-7509-9512-a1fa41d98c9d.png', '01a2dc74-24a2-7509-9512-a1f9c21037c6', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-24a2-7509-9512-a1f9c21037c6/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-24a2-7509-9512-a1f9c21037c6', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-24a2-7509-9512-a1f9c21037c6/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-24a2-7509-9512-a1f9c21037c6', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-2514-718c-8775-f83985f6bdc8/01a2dc74-2514-718c-8775-f83a12ffbdf0.png', '01a2dc74-2514-718c-8775-f83985f6bdc8', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-24ca-718e-91c1-9353a5ade2df/v2/hero-42d3c39f3a148f29.webp', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, 'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-24ca-718e-91c1-9353a5ade2df/v2/thumb-a82164db0ed80baf.webp', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-24ca-718e-91c1-9353a5ade2df/01a2dc74-24ca-718e-91c1-935446ddb222.png', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2027-01-10 16:48:48.912018+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-24ca-718e-91c1-9353a5ade2df/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2027-01-10 16:48:48.912018+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-24ca-718e-91c1-9353a5ade2df/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2027-01-10 16:48:48.912018+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2514-718c-8775-f83985f6bdc8/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-2514-718c-8775-f83985f6bdc8', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2514-718c-8775-f83985f6bdc8/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-2514-718c-8775-f83985f6bdc8', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-2514-718c-8775-f83985f6bdc8/01a2dc74-2534-7643-a677-5f5963c1ee54.jpg', '01a2dc74-2514-718c-8775-f83985f6bdc8', 2, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2514-718c-8775-f83985f6bdc8/v2/thumb-5bbb2c32d4782624.webp', '01a2dc74-2514-718c-8775-f83985f6bdc8', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2514-718c-8775-f83985f6bdc8/v2/hero-be5c1968dae8bc4a.webp', '01a2dc74-2514-718c-8775-f83985f6bdc8', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-254c-7778-8a11-af9d36a627ee/01a2dc74-254c-7778-8a11-af9e1e542556.png', '01a2dc74-254c-7778-8a11-af9d36a627ee', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-25ec-732f-82cd-b03e4f129f73/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-25ec-732f-82cd-b03e4f129f73', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-2567-7793-9819-91632b04a46f/01a2dc74-2567-7793-9819-9164d2550afb.png', '01a2dc74-2567-7793-9819-91632b04a46f', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2567-7793-9819-91632b04a46f/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-2567-7793-9819-91632b04a46f', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2567-7793-9819-91632b04a46f/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-2567-7793-9819-91632b04a46f', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-2567-7793-9819-91632b04a46f/01a2dc74-2585-7053-b401-edf112684e7a.png', '01a2dc74-2567-7793-9819-91632b04a46f', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2567-7793-9819-91632b04a46f/v2/thumb-a82164db0ed80baf.webp', '01a2dc74-2567-7793-9819-91632b04a46f', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2567-7793-9819-91632b04a46f/v2/hero-42d3c39f3a148f29.webp', '01a2dc74-2567-7793-9819-91632b04a46f', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-2593-7501-9b1d-6ed30344d10c/01a2dc74-2593-7501-9b1d-6ed4db9b3daf.png', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2593-7501-9b1d-6ed30344d10c/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2593-7501-9b1d-6ed30344d10c/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2593-7501-9b1d-6ed30344d10c/v1/box-83fba9a931f1ef84.jpg', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'box', '{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2593-7501-9b1d-6ed30344d10c/v1/set.16.avif-340c59db81e57b11.avif', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'set.16.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2593-7501-9b1d-6ed30344d10c/v1/set.32.avif-23f4ef30c1f751ab.avif', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'set.32.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2593-7501-9b1d-6ed30344d10c/v1/set.16.png-659d153ab9f7c469.png', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'set.16.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2593-7501-9b1d-6ed30344d10c/v1/set.32.png-112d39669a091205.png', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'set.32.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-2593-7501-9b1d-6ed30344d10c/v1/exact-6ba53a7f75b8ac14.webp', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'exact', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-254c-7778-8a11-af9d36a627ee/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-254c-7778-8a11-af9d36a627ee', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-254c-7778-8a11-af9d36a627ee/v1/hero-46bfa3190d1223bc.webp', '01a2dc74-254c-7778-8a11-af9d36a627ee', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'outgoing', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-25ec-732f-82cd-b03e4f129f73/01a2dc74-25ec-732f-82cd-b03f4575d454.png', '01a2dc74-25ec-732f-82cd-b03e4f129f73', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc74-25ec-732f-82cd-b03e4f129f73/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc74-25ec-732f-82cd-b03e4f129f73', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc74-2602-74dc-bf81-ef4c251cc210/01a2dc74-2602-74dc-bf81-ef4d145ca165.png', '01a2dc74-2602-74dc-bf81-ef4c251cc210', NULL, '', '', 'staging', false, NULL, NULL, NULL, NULL, '2027-01-03 17:03:49.154846+00');
INSERT INTO public.bookmark (name, value) VALUES ('events', '1798994929074412');
INSERT INTO public.bookmark (name, value) VALUES ('claim', '{"marker":{"store":"8f9afe5a7a858c7d4df41f9cdacecf22","claim":"b38310081f8dd92fcf86b9a5f2c7bfde","renewals":1,"location":"s3://stillroom/4b3000b82f88ad3e"},"whereabouts":{"identity":"16384/16440","server":"1798994926.300694","address":"9a33ced2cfa937089bd94881a632263af91ce7226930ad27d703be2923758c30"},"renewed_at":"2027-01-03T16:48:49.091757Z"}');
INSERT INTO public.collection (name, visibility) VALUES ('default', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('resized', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('every', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('papers', 'private');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (1, 1798994929074401, '01a2dc74-2429-73f8-9426-161db1da6f49', 'image.processed', '01a2dc74-22df-754d-8b60-0560d90ed2d6', 1, '2027-01-03 16:48:48.681338+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (2, 1798994929074402, '01a2dc74-245b-7134-a826-88e2cb2334c2', 'image.processed', '01a2dc74-2440-76f6-aee9-032bd35f3e17', 1, '2027-01-03 16:48:48.731795+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (3, 1798994929074403, '01a2dc74-2484-74f5-9a56-cd92152f161d', 'image.processed', '01a2dc74-2466-742a-9ed2-422bffb71d0e', 1, '2027-01-03 16:48:48.772041+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (4, 1798994929074404, '01a2dc74-249c-7587-9917-f6e9b3e4bd5d', 'image.failed', '01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f', 1, '2027-01-03 16:48:48.794152+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (5, 1798994929074405, '01a2dc74-24bd-71e7-b200-0db0dd59c6a8', 'image.processed', '01a2dc74-24a2-7509-9512-a1f9c21037c6', 1, '2027-01-03 16:48:48.829917+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (6, 1798994929074406, '01a2dc74-24c5-753c-ad42-28e613a1e4b0', 'image.deleted', '01a2dc74-24a2-7509-9512-a1f9c21037c6', 1, '2027-01-03 16:48:48.835852+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (7, 1798994929074407, '01a2dc74-24e5-75bd-b584-7df4dcaabd1b', 'image.processed', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 1, '2027-01-03 16:48:48.869802+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (8, 1798994929074408, '01a2dc74-2510-773b-ad69-abbdd56512ab', 'image.processed', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 2, '2027-01-03 16:48:48.911265+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (9, 1798994929074409, '01a2dc74-252e-722d-82f3-d255e3480f9a', 'image.processed', '01a2dc74-2514-718c-8775-f83985f6bdc8', 1, '2027-01-03 16:48:48.942631+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (10, 1798994929074410, '01a2dc74-2547-76a7-81b0-eeb91e36a103', 'image.failed', '01a2dc74-2514-718c-8775-f83985f6bdc8', 2, '2027-01-03 16:48:48.966488+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (11, 1798994929074411, '01a2dc74-2562-7546-8380-76ca4b1676f4', 'image.processed', '01a2dc74-254c-7778-8a11-af9d36a627ee', 1, '2027-01-03 16:48:48.994219+00', NULL);
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at, traceparent) VALUES (12, 1798994929074412, '01a2dc74-257f-75f9-aa99-1e5db986dfb2', 'image.processed', '01a2dc74-2567-7793-9819-91632b04a46f', 1, '2027-01-03 16:48:49.023426+00', NULL);
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862', '443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705', '01a2dc74-22df-754d-8b60-0560d90ed2d6', 1, true, NULL, '2027-01-04 16:48:48.398098+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('293170e9b06bde05ee93f0ea8a34be9d6aa7df6f451a9a40d2986bd44274159d', 'cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2', '01a2dc74-2440-76f6-aee9-032bd35f3e17', 1, true, NULL, '2027-01-04 16:48:48.71413+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('e08ecce10c0c10e8b882614dbfb77018c8f2e85ed69e53536230ba3ea03b0ab0', 'e68448888cb10a5304fbe8ab21063c280928ee77bedc451728e6a9e2f4a220c6', '01a2dc74-2466-742a-9ed2-422bffb71d0e', 1, true, '59rzIJ5XlOjTbNH7T2eSPQ', '2027-01-04 16:48:48.751921+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('e7576d3fe20080cf851a400a4833b08340888e67e72c21466333a59d04882de2', '5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713', '01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f', 1, true, NULL, '2027-01-04 16:48:48.785024+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff', '7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4', '01a2dc74-24a2-7509-9512-a1f9c21037c6', 1, true, NULL, '2027-01-04 16:48:48.809911+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('7edc64f22a4aea764caca538b0b0665884043aa7638df6ebb721bb6ee42b9fee', '216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 1, true, NULL, '2027-01-04 16:48:48.849481+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('cc04ded8aed11baba6a3be85b812a680d45ad809e14bae584a5460c3bd77df86', '3795bb6e08f4b00579b2d36478532cf16e5004582491d8f164785f663ba0d289', '01a2dc74-24ca-718e-91c1-9353a5ade2df', 2, true, NULL, '2027-01-04 16:48:48.8922+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('fb0e82c883efaf19a264a5982068e384ce4b29d21655c598db0f9d77c4ff5d49', 'a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418', '01a2dc74-2514-718c-8775-f83985f6bdc8', 1, true, NULL, '2027-01-04 16:48:48.924412+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('c154d7e26529b6ed2e74841b0d758a4e60568de1c3629f79b2ebfcd7b8fb24c4', 'b5880f21f79c038e4f24474e2e625b3168187e76e877531bb554810d2208046d', '01a2dc74-2514-718c-8775-f83985f6bdc8', 2, true, NULL, '2027-01-04 16:48:48.958409+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('6656de12fe93b9c74d452a543b2a323ab1583de7f9af2afcb6cb0823995b3765', '3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311', '01a2dc74-254c-7778-8a11-af9d36a627ee', 1, true, NULL, '2027-01-04 16:48:48.979779+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('2950332e79e14cdb97c1e79f1817ab477586da018209448ffb5f5878323fdfec', '59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800', '01a2dc74-2567-7793-9819-91632b04a46f', 1, true, NULL, '2027-01-04 16:48:49.005912+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('e0521feccd789318f70196c787d938cdc0b1662fdee53794f12b14d0b6faf144', '31eed1e50231a5600a18d156778b09e304b9600b4f93768931cf1de059ae4dde', '01a2dc74-2567-7793-9819-91632b04a46f', 2, true, NULL, '2027-01-04 16:48:49.038536+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('aa7494fc7e552792fcff292931fe4eadf248d142e055425086440632a4a521c7', 'ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099', '01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, true, NULL, '2027-01-04 16:48:49.050977+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('f043b15d2e0120c00eb36dbeb754f02048ef3f4fb69cef3eaf5071ac9a2f22be', '12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d', '01a2dc74-25ec-732f-82cd-b03e4f129f73', 1, true, NULL, '2027-01-04 16:48:49.138895+00');
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-22df-754d-8b60-0560d90ed2d6', 'a', NULL, 'default', 0, 's', 'processed', '{"é":1}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 16:48:48.389651+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-2440-76f6-aee9-032bd35f3e17', NULL, NULL, 'papers', 0, NULL, 'private', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 16:48:48.710946+00', NULL, NULL, NULL, true);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-2466-742a-9ed2-422bffb71d0e', NULL, '_PPxf9vweExWfTWvUMKZwQ', 'default', 0, NULL, 'draft', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 16:48:48.750181+00', '2027-01-04 16:48:48.750186+00', NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f', NULL, NULL, 'default', 0, NULL, 'failed', '{}', 1, NULL, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-03 16:48:48.78364+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-24a2-7509-9512-a1f9c21037c6', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-03 16:48:48.808396+00', NULL, '2027-01-03 16:48:48.835852+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-24ca-718e-91c1-9353a5ade2df', NULL, NULL, 'default', 0, NULL, 'replaced', '{}', 2, 2, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-03 16:48:48.847986+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-2514-718c-8775-f83985f6bdc8', NULL, NULL, 'default', 0, NULL, 'replacement failed', '{}', 2, 1, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-03 16:48:48.923011+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-254c-7778-8a11-af9d36a627ee', NULL, NULL, 'resized', 0, NULL, 'backfill due', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 16:48:48.978506+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-2567-7793-9819-91632b04a46f', NULL, NULL, 'default', 0, NULL, 'replacement pending', '{}', 2, 1, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-03 16:48:49.00457+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-2593-7501-9b1d-6ed30344d10c', NULL, NULL, 'every', 0, NULL, 'pending', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 16:48:49.049196+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc74-25ec-732f-82cd-b03e4f129f73', NULL, NULL, 'default', 0, NULL, 'processing', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 16:48:49.137462+00', NULL, NULL, NULL, false);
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
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (15, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (16, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (17, 0, 142, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (18, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (19, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (20, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (21, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (22, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (23, 0, 7244, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (24, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (25, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (26, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (27, 0, 0, 44);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (28, 0, 0, 38);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (29, 0, 142, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (30, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (31, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (32, 0, 0, 44);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-22df-754d-8b60-0560d90ed2d6', 1, 'processed', 'originals/01a2dc74-22df-754d-8b60-0560d90ed2d6/01a2dc74-22df-754d-8b60-05612acbe572.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '1d5bdaef9ac7ee6d', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.38666+00', '2027-01-03 16:48:48.408946+00', '2027-01-03 16:48:48.678224+00', NULL, NULL, 'df14bf1df5b1b943', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-2440-76f6-aee9-032bd35f3e17', 1, 'processed', 'originals/01a2dc74-2440-76f6-aee9-032bd35f3e17/01a2dc74-2440-76f6-aee9-032c0edc20ee.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '54db759244263f6c', 2, 'db773e6e99e5ba58', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.710045+00', '2027-01-03 16:48:48.717874+00', '2027-01-03 16:48:48.731323+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-2466-742a-9ed2-422bffb71d0e', 1, 'processed', 'originals/01a2dc74-2466-742a-9ed2-422bffb71d0e/01a2dc74-2466-742a-9ed2-422cd10cae5b.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'f54a0eaee6058698', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.749127+00', '2027-01-03 16:48:48.755529+00', '2027-01-03 16:48:48.771618+00', NULL, NULL, '0f7b4afb5b48f382', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f', 1, 'failed', 'originals/01a2dc74-248a-76e3-b9ba-2aca0e2b9e7f/01a2dc74-248a-76e3-b9ba-2acbc88cdf1f.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '3dc28e149d32d00b', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.783446+00', '2027-01-03 16:48:48.788201+00', NULL, '2027-01-03 16:48:48.794152+00', NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-24ca-718e-91c1-9353a5ade2df', 2, 'processed', 'originals/01a2dc74-24ca-718e-91c1-9353a5ade2df/01a2dc74-24ef-7233-a0af-926467a1104f.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, '#1e3cdc', 'data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==', NULL, NULL, '91a13decb8e81760', 2, 'cf9e540249437439', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.885215+00', '2027-01-03 16:48:48.894497+00', '2027-01-03 16:48:48.910783+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-24ca-718e-91c1-9353a5ade2df', 1, 'superseded', 'originals/01a2dc74-24ca-718e-91c1-9353a5ade2df/01a2dc74-24ca-718e-91c1-935446ddb222.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, NULL, 2, '39482ec0a021845a', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.847788+00', '2027-01-03 16:48:48.852558+00', '2027-01-03 16:48:48.869348+00', NULL, '2027-01-03 16:48:48.911265+00', '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-2514-718c-8775-f83985f6bdc8', 1, 'processed', 'originals/01a2dc74-2514-718c-8775-f83985f6bdc8/01a2dc74-2514-718c-8775-f83a12ffbdf0.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '273ff40e8fa2c3ec', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.921423+00', '2027-01-03 16:48:48.927269+00', '2027-01-03 16:48:48.942319+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-2514-718c-8775-f83985f6bdc8', 2, 'failed', 'originals/01a2dc74-2514-718c-8775-f83985f6bdc8/01a2dc74-2534-7643-a677-5f5963c1ee54.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '3bfbe806b5de5744', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.954543+00', '2027-01-03 16:48:48.960361+00', NULL, '2027-01-03 16:48:48.966488+00', NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-2567-7793-9819-91632b04a46f', 1, 'processed', 'originals/01a2dc74-2567-7793-9819-91632b04a46f/01a2dc74-2567-7793-9819-9164d2550afb.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '0540ca6ef7902684', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 16:48:49.004353+00', '2027-01-03 16:48:49.008588+00', '2027-01-03 16:48:49.023143+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-2567-7793-9819-91632b04a46f', 2, 'pending', 'originals/01a2dc74-2567-7793-9819-91632b04a46f/01a2dc74-2585-7053-b401-edf112684e7a.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, 'ce977de9d2d4f0e7', false, '2027-01-03 16:48:49.034322+00', 0, NULL, 0, 0, 0, '2027-01-03 16:48:49.034322+00', NULL, NULL, NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-2593-7501-9b1d-6ed30344d10c', 1, 'pending', 'originals/01a2dc74-2593-7501-9b1d-6ed30344d10c/01a2dc74-2593-7501-9b1d-6ed4db9b3daf.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '6152bd2088acf889', 2, '7b662cea0637e4a4', false, '2027-01-03 16:48:49.048421+00', 0, NULL, 0, 0, 0, '2027-01-03 16:48:49.048421+00', NULL, NULL, NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-254c-7778-8a11-af9d36a627ee', 1, 'processed', 'originals/01a2dc74-254c-7778-8a11-af9d36a627ee/01a2dc74-254c-7778-8a11-af9e1e542556.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'ef142b17157c7296', 2, '6e6f094f7e10b3ae', true, '2027-01-03 16:48:49.070908+00', 1, NULL, 0, 0, 0, '2027-01-03 16:48:48.977728+00', '2027-01-03 16:48:48.982591+00', '2027-01-03 16:48:48.993943+00', NULL, NULL, '', false, 0, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at, share, dear, token_retries, traceparent) VALUES ('01a2dc74-25ec-732f-82cd-b03e4f129f73', 1, 'processing', 'originals/01a2dc74-25ec-732f-82cd-b03e4f129f73/01a2dc74-25ec-732f-82cd-b03f4575d454.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, 'ccc72fb98ff5c050', false, '2027-01-03 16:49:09.150625+00', 1, '2027-01-03 16:49:09.150625+00', 0, 0, 0, '2027-01-03 16:48:49.137237+00', '2027-01-03 16:48:49.141327+00', NULL, NULL, NULL, '', false, 0, NULL);
SELECT pg_catalog.setval('public.event_serial_seq', 12, true);
SELECT pg_catalog.setval('public.usage_serial_seq', 32, true);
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
