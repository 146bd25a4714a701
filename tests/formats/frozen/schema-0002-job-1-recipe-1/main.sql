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
    created_at timestamp with time zone NOT NULL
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
    superseded_at timestamp with time zone
);
ALTER TABLE ONLY public.event ALTER COLUMN serial SET DEFAULT nextval('public.event_serial_seq'::regclass);
ALTER TABLE ONLY public.usage ALTER COLUMN serial SET DEFAULT nextval('public.usage_serial_seq'::regclass);
INSERT INTO public.alembic_version (version_num) VALUES ('0002');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-05fd-7769-93b8-2521d4d6fb94/01a2d98e-05fd-7769-93b8-2522fb3e592f.png', '01a2d98e-05fd-7769-93b8-2521d4d6fb94', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-05fd-7769-93b8-2521d4d6fb94/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-05fd-7769-93b8-2521d4d6fb94', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'stored', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-05fd-7769-93b8-2521d4d6fb94/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-05fd-7769-93b8-2521d4d6fb94', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'stored', false, '6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850', 68, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-07a4-700c-9297-a83e9b02427f/01a2d98e-07a4-700c-9297-a83f46611368.png', '01a2d98e-07a4-700c-9297-a83e9b02427f', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('private/01a2d98e-07a4-700c-9297-a83e9b02427f/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-07a4-700c-9297-a83e9b02427f', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'stored', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-07f3-7275-82cc-10573d214894/01a2d98e-07f3-7275-82cc-1058cded6e54.png', '01a2d98e-07f3-7275-82cc-10573d214894', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-07f3-7275-82cc-10573d214894/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-07f3-7275-82cc-10573d214894', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'stored', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-07f3-7275-82cc-10573d214894/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-07f3-7275-82cc-10573d214894', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'stored', false, '6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850', 68, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-0843-711d-9409-8a3bdff259ff/01a2d98e-0843-711d-9409-8a3cc75838c1.jpg', '01a2d98e-0843-711d-9409-8a3bdff259ff', 1, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0843-711d-9409-8a3bdff259ff/v1/thumb-427b71b1bb8bb3a2.webp', '01a2d98e-0843-711d-9409-8a3bdff259ff', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0843-711d-9409-8a3bdff259ff/v1/hero-541386db97a1a04b.webp', '01a2d98e-0843-711d-9409-8a3bdff259ff', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-08a5-779f-937a-38a3d5e6737a/01a2d98e-08db-7570-9ab5-1ea00f5e9385.png', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-086a-75d5-947c-bd3c445eee2a/01a2d98e-086a-75d5-947c-bd3de3448621.png', '01a2d98e-086a-75d5-947c-bd3c445eee2a', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-086a-75d5-947c-bd3c445eee2a/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-086a-75d5-947c-bd3c445eee2a', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'retired', false, '6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850', 68, 16, 16, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-086a-75d5-947c-bd3c445eee2a/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-086a-75d5-947c-bd3c445eee2a', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'retired', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-090f-77bb-9340-ed91b7d517e0/01a2d98e-090f-77bb-9340-ed92ac825be3.png', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-08a5-779f-937a-38a3d5e6737a/v2/hero-3cb3b25113cf814f.webp', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 2, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'stored', false, '530ff4686663e83f51251a88526efbbaf1a6e1325d6df41b859af8575a11bb06', 86, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-08a5-779f-937a-38a3d5e6737a/v2/thumb-42343df0fe9fcb45.webp', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 2, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'stored', false, '5aaf5d84567cd3b3ce113b3d2ac2e4872fdcca372e58778c97f3f47ada74d2e9', 66, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-08a5-779f-937a-38a3d5e6737a/01a2d98e-08a5-779f-937a-38a4c253cd36.png', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2027-01-10 03:18:14.025401+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-08a5-779f-937a-38a3d5e6737a/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'retired', false, '6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850', 68, 16, 16, '2027-01-10 03:18:14.025401+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-08a5-779f-937a-38a3d5e6737a/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'retired', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, '2027-01-10 03:18:14.025401+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-090f-77bb-9340-ed91b7d517e0/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'stored', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-090f-77bb-9340-ed91b7d517e0/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'stored', false, '6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850', 68, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-090f-77bb-9340-ed91b7d517e0/01a2d98e-093b-74b5-b2b5-7d8ad43fd9c7.jpg', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 2, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-090f-77bb-9340-ed91b7d517e0/v2/thumb-427b71b1bb8bb3a2.webp', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 2, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-090f-77bb-9340-ed91b7d517e0/v2/hero-541386db97a1a04b.webp', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 2, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-0959-7708-b6c5-af4d2758d2e4/01a2d98e-0959-7708-b6c5-af4e72a4c179.png', '01a2d98e-0959-7708-b6c5-af4d2758d2e4', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0a29-7713-8182-219bd89ad79d/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-0a29-7713-8182-219bd89ad79d', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'stored', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-0980-7079-973d-c94e684402ae/01a2d98e-0980-7079-973d-c94f358835a3.png', '01a2d98e-0980-7079-973d-c94e684402ae', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0980-7079-973d-c94e684402ae/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-0980-7079-973d-c94e684402ae', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'stored', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0980-7079-973d-c94e684402ae/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-0980-7079-973d-c94e684402ae', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'stored', false, '6501105abefe3a99f0dcbec06cbe0a3d7d1150abd72f4799257bec255308f850', 68, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-0980-7079-973d-c94e684402ae/01a2d98e-09aa-72d0-a174-2b28877693c8.png', '01a2d98e-0980-7079-973d-c94e684402ae', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0980-7079-973d-c94e684402ae/v2/thumb-42343df0fe9fcb45.webp', '01a2d98e-0980-7079-973d-c94e684402ae', 2, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0980-7079-973d-c94e684402ae/v2/hero-3cb3b25113cf814f.webp', '01a2d98e-0980-7079-973d-c94e684402ae', 2, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-09bd-740e-b7e6-d6876c9286d7/01a2d98e-09bd-740e-b7e6-d688a4f0de42.png', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-09bd-740e-b7e6-d6876c9286d7/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-09bd-740e-b7e6-d6876c9286d7/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-09bd-740e-b7e6-d6876c9286d7/v1/box-0a74c7ae2ff51472.jpg', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'box', '{"background":"#102030ff","effort":0,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":1,"still":true,"width":40}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-09bd-740e-b7e6-d6876c9286d7/v1/set.16.avif-55c6c1f0befd4ad6.avif', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'set.16.avif', '{"background":"#ffffffff","effort":4,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":50,"recipe":1,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-09bd-740e-b7e6-d6876c9286d7/v1/set.32.avif-16af6979909f5da9.avif', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'set.32.avif', '{"background":"#ffffffff","effort":4,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":50,"recipe":1,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-09bd-740e-b7e6-d6876c9286d7/v1/set.16.png-2fbb49a91cbb0b76.png', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'set.16.png', '{"background":"#ffffffff","effort":6,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":1,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-09bd-740e-b7e6-d6876c9286d7/v1/set.32.png-501a3bb2ed4bde6b.png', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'set.32.png', '{"background":"#ffffffff","effort":6,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":1,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-09bd-740e-b7e6-d6876c9286d7/v1/exact-e9cd11ef714e17f7.webp', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'exact', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":1,"still":true,"width":null}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0959-7708-b6c5-af4d2758d2e4/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-0959-7708-b6c5-af4d2758d2e4', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0959-7708-b6c5-af4d2758d2e4/v1/hero-e27f8b0f72e49e4c.webp', '01a2d98e-0959-7708-b6c5-af4d2758d2e4', 1, 'hero', '{"background":"#ffffffff","effort":2,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":false,"quality":80,"recipe":1,"still":false,"width":48}', 'outgoing', false, 'e3317389d14a4293db5d5a7a7ff28b5e003f6d1dc915a56e830af8e0ebe297a8', 88, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-0a29-7713-8182-219bd89ad79d/01a2d98e-0a29-7713-8182-219c756d081f.png', '01a2d98e-0a29-7713-8182-219bd89ad79d', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2d98e-0a29-7713-8182-219bd89ad79d/v1/thumb-aaf00aea79d85079.webp', '01a2d98e-0a29-7713-8182-219bd89ad79d', 1, 'thumb', '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":false,"quality":80,"recipe":1,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2d98e-0a47-721a-8741-e433385cdb6e/01a2d98e-0a47-721a-8741-e4340f32834c.png', '01a2d98e-0a47-721a-8741-e433385cdb6e', NULL, '', '', 'staging', false, NULL, NULL, NULL, NULL, '2027-01-03 03:33:14.343652+00');
INSERT INTO public.bookmark (name, value) VALUES ('events', '1798946294242095');
INSERT INTO public.bookmark (name, value) VALUES ('claim', '{"marker":{"store":"05308441438a7ec26d6fe7e461057dea","claim":"0f9e49c726be0a697ba357b3960b0cd0","renewals":1,"location":"s3://stillroom/3fe0e63940206bc7"},"whereabouts":{"identity":"16384/16440","server":"1798946290.425057","address":"2d9eda252d5d1cb37d8dd0c6a4fc82b52897e52e51c533ba276f1c3f225af80f"},"renewed_at":"2027-01-03T03:18:14.263547Z"}');
INSERT INTO public.collection (name, visibility) VALUES ('default', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('resized', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('every', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('papers', 'private');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (1, 1798946294242084, '01a2d98e-0771-7375-97a9-a14cc8951600', 'image.processed', '01a2d98e-05fd-7769-93b8-2521d4d6fb94', 1, '2027-01-03 03:18:13.617975+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (2, 1798946294242085, '01a2d98e-07df-747e-8b04-01eafbb4a48e', 'image.processed', '01a2d98e-07a4-700c-9297-a83e9b02427f', 1, '2027-01-03 03:18:13.727563+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (3, 1798946294242086, '01a2d98e-0839-773b-88ff-69f8771f27ee', 'image.processed', '01a2d98e-07f3-7275-82cc-10573d214894', 1, '2027-01-03 03:18:13.817402+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (4, 1798946294242087, '01a2d98e-085f-7051-a575-2795e1182aac', 'image.failed', '01a2d98e-0843-711d-9409-8a3bdff259ff', 1, '2027-01-03 03:18:13.850321+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (5, 1798946294242088, '01a2d98e-0891-73e9-bfa8-31a46a730cb3', 'image.processed', '01a2d98e-086a-75d5-947c-bd3c445eee2a', 1, '2027-01-03 03:18:13.905975+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (6, 1798946294242089, '01a2d98e-089c-7230-a804-0cbd9ba3ec90', 'image.deleted', '01a2d98e-086a-75d5-947c-bd3c445eee2a', 1, '2027-01-03 03:18:13.914247+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (7, 1798946294242090, '01a2d98e-08cd-762d-a60a-a81bb3620522', 'image.processed', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 1, '2027-01-03 03:18:13.965859+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (8, 1798946294242091, '01a2d98e-090a-71bf-8b44-c880166f262f', 'image.processed', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 2, '2027-01-03 03:18:14.024278+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (9, 1798946294242092, '01a2d98e-0933-74a2-839b-4623b58d471b', 'image.processed', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 1, '2027-01-03 03:18:14.067141+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (10, 1798946294242093, '01a2d98e-0955-73dd-a43d-0eb47722af2e', 'image.failed', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 2, '2027-01-03 03:18:14.099095+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (11, 1798946294242094, '01a2d98e-0976-76de-8a28-6afb745ebe2d', 'image.processed', '01a2d98e-0959-7708-b6c5-af4d2758d2e4', 1, '2027-01-03 03:18:14.134709+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (12, 1798946294242095, '01a2d98e-09a2-7184-af42-d72fc4f22f62', 'image.processed', '01a2d98e-0980-7079-973d-c94e684402ae', 1, '2027-01-03 03:18:14.178598+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862', '443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705', '01a2d98e-05fd-7769-93b8-2521d4d6fb94', 1, true, NULL, '2027-01-04 03:18:13.325893+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('cce53d8758faee9ec333efc0e9d95476913242bf7d9daa5f1462f9736305c8ee', 'cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2', '01a2d98e-07a4-700c-9297-a83e9b02427f', 1, true, NULL, '2027-01-04 03:18:13.688373+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('34d892ff6ed4594d29eb11297210e6f2eb035a3a2d57561371d2b77a1f46999e', '2fca54f07a7cd756c89bd4449fda060ede42e3ad29a70d061bd2c0b845198c65', '01a2d98e-07f3-7275-82cc-10573d214894', 1, true, 'dzyJrKl7E-3m_bwwo4yY7A', '2027-01-04 03:18:13.771845+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('017682bd02caacecf8f5861dee5e0958e562c7e571da00032e84713f0eae1510', '5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713', '01a2d98e-0843-711d-9409-8a3bdff259ff', 1, true, NULL, '2027-01-04 03:18:13.836416+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff', '7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4', '01a2d98e-086a-75d5-947c-bd3c445eee2a', 1, true, NULL, '2027-01-04 03:18:13.876911+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('3cdb8c45fc9fc7d12bd10c073a77380e03ad32f0eed1345304ecc053941eeb60', '216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 1, true, NULL, '2027-01-04 03:18:13.935483+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('962d8ffa36e1fa358052b048c5996ce2068fea332e7aeba569c46f84040fe4a0', '3078a6bfb010419fe3f97ec60601ecc27a46be9aef3f35aa0df2b9e28f65a88c', '01a2d98e-08a5-779f-937a-38a3d5e6737a', 2, true, NULL, '2027-01-04 03:18:13.994923+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('d8372b896f464f7e6960f41a23ae27e5bd1e2eeebf5957d803da88e0ec4ef485', 'a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 1, true, NULL, '2027-01-04 03:18:14.041198+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('6aef9f1c9ff5d6a3608e856867effe426a6d79ad19818c4f4f0f5aade06847b7', 'c6e2273a3277ef906bcbafad338099cc3b1a8fa96fd97528caf3e4743c418cae', '01a2d98e-090f-77bb-9340-ed91b7d517e0', 2, true, NULL, '2027-01-04 03:18:14.088641+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('63e1d86c790eeb2537d4dc9b4d800ec4c8c12d05b16ce83e28340da609f25815', '3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311', '01a2d98e-0959-7708-b6c5-af4d2758d2e4', 1, true, NULL, '2027-01-04 03:18:14.115316+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('92446787dabdc2282f947d9dc3b14b8061a0f7b8bccf95bb82b8dfb24242db41', '59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800', '01a2d98e-0980-7079-973d-c94e684402ae', 1, true, NULL, '2027-01-04 03:18:14.153189+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('2aa6267243bd0954c51b7591a0d7495375eb26aac93b4bedee8d41a4a649841c', '107060ffd72751b85ec7cd2ac63ca42009ff60c4ca64eadc3acb2fb5022f9d92', '01a2d98e-0980-7079-973d-c94e684402ae', 2, true, NULL, '2027-01-04 03:18:14.198886+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('30a3232f3c1cdc651c13a6454520616cffa4328ca65619f6db9a34ae777d23c2', 'ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099', '01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, true, NULL, '2027-01-04 03:18:14.214637+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('d89658d7f11bd4a73efcec7aa91227ac8f3706fc66eb9b694e1e6174778361d9', '12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d', '01a2d98e-0a29-7713-8182-219bd89ad79d', 1, true, NULL, '2027-01-04 03:18:14.322843+00');
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-05fd-7769-93b8-2521d4d6fb94', 'a', NULL, 'default', 0, 's', 'processed', '{"é":1}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 03:18:13.306277+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-07a4-700c-9297-a83e9b02427f', NULL, NULL, 'papers', 0, NULL, 'private', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 03:18:13.681471+00', NULL, NULL, NULL, true);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-07f3-7275-82cc-10573d214894', NULL, 'H02fvsobxwjQOq0kK1wK-Q', 'default', 0, NULL, 'draft', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 03:18:13.767161+00', '2027-01-04 03:18:13.767176+00', NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-0843-711d-9409-8a3bdff259ff', NULL, NULL, 'default', 0, NULL, 'failed', '{}', 1, NULL, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-03 03:18:13.834707+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-086a-75d5-947c-bd3c445eee2a', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-03 03:18:13.874384+00', NULL, '2027-01-03 03:18:13.914247+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-08a5-779f-937a-38a3d5e6737a', NULL, NULL, 'default', 0, NULL, 'replaced', '{}', 2, 2, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-03 03:18:13.933696+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-090f-77bb-9340-ed91b7d517e0', NULL, NULL, 'default', 0, NULL, 'replacement failed', '{}', 2, 1, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-03 03:18:14.039468+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-0959-7708-b6c5-af4d2758d2e4', NULL, NULL, 'resized', 0, NULL, 'backfill due', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 03:18:14.113798+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-0980-7079-973d-c94e684402ae', NULL, NULL, 'default', 0, NULL, 'replacement pending', '{}', 2, 1, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-03 03:18:14.151613+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-09bd-740e-b7e6-d6876c9286d7', NULL, NULL, 'every', 0, NULL, 'pending', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 03:18:14.212609+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2d98e-0a29-7713-8182-219bd89ad79d', NULL, NULL, 'default', 0, NULL, 'processing', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 03:18:14.32111+00', NULL, NULL, NULL, false);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (1, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (2, 0, 0, 88);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (3, 0, 0, 68);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (4, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (5, 0, 0, 88);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (6, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (7, 0, 0, 88);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (8, 0, 0, 68);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (9, 1, 7244, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (10, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (11, 0, 0, 88);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (12, 0, 0, 68);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (13, -1, 0, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (14, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (15, 0, 0, 88);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (16, 0, 0, 68);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (17, 0, 142, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (18, 0, 0, 86);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (19, 0, 0, 66);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (20, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (21, 0, 0, 88);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (22, 0, 0, 68);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (23, 0, 7244, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (24, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (25, 0, 0, 88);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (26, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (27, 0, 0, 88);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (28, 0, 0, 68);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (29, 0, 142, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (30, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (31, 1, 139, 0);
INSERT INTO public.usage (serial, images, original_bytes, variant_bytes) VALUES (32, 0, 0, 88);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-05fd-7769-93b8-2521d4d6fb94', 1, 'processed', 'originals/01a2d98e-05fd-7769-93b8-2521d4d6fb94/01a2d98e-05fd-7769-93b8-2522fb3e592f.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'd390c2115d7dcd3f', 1, '065807c42769a845', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:13.299987+00', '2027-01-03 03:18:13.345999+00', '2027-01-03 03:18:13.613137+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-07a4-700c-9297-a83e9b02427f', 1, 'processed', 'originals/01a2d98e-07a4-700c-9297-a83e9b02427f/01a2d98e-07a4-700c-9297-a83f46611368.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'c9c6cbc89f86c9ea', 1, '0dc876253c7185e1', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:13.679278+00', '2027-01-03 03:18:13.696044+00', '2027-01-03 03:18:13.726628+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-07f3-7275-82cc-10573d214894', 1, 'processed', 'originals/01a2d98e-07f3-7275-82cc-10573d214894/01a2d98e-07f3-7275-82cc-1058cded6e54.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'd390c2115d7dcd3f', 1, '057eb03dbf9c749d', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:13.760803+00', '2027-01-03 03:18:13.780129+00', '2027-01-03 03:18:13.816552+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-0843-711d-9409-8a3bdff259ff', 1, 'failed', 'originals/01a2d98e-0843-711d-9409-8a3bdff259ff/01a2d98e-0843-711d-9409-8a3cc75838c1.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', 'd390c2115d7dcd3f', 1, 'cc8428ea02a40cca', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:13.83447+00', '2027-01-03 03:18:13.841906+00', NULL, '2027-01-03 03:18:13.850321+00', NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-08a5-779f-937a-38a3d5e6737a', 2, 'processed', 'originals/01a2d98e-08a5-779f-937a-38a3d5e6737a/01a2d98e-08db-7570-9ab5-1ea00f5e9385.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, '#1e3cdc', 'data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwAAsBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==', NULL, NULL, 'd390c2115d7dcd3f', 1, '5085807029fc885c', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:13.987615+00', '2027-01-03 03:18:13.998561+00', '2027-01-03 03:18:14.023762+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-08a5-779f-937a-38a3d5e6737a', 1, 'superseded', 'originals/01a2d98e-08a5-779f-937a-38a3d5e6737a/01a2d98e-08a5-779f-937a-38a4c253cd36.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, NULL, 1, '1d50083bbf85d365', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:13.933457+00', '2027-01-03 03:18:13.941441+00', '2027-01-03 03:18:13.965471+00', NULL, '2027-01-03 03:18:14.024278+00');
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-090f-77bb-9340-ed91b7d517e0', 1, 'processed', 'originals/01a2d98e-090f-77bb-9340-ed91b7d517e0/01a2d98e-090f-77bb-9340-ed92ac825be3.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'd390c2115d7dcd3f', 1, '3fe1b7a2b739c595', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:14.039216+00', '2027-01-03 03:18:14.045058+00', '2027-01-03 03:18:14.066811+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-090f-77bb-9340-ed91b7d517e0', 2, 'failed', 'originals/01a2d98e-090f-77bb-9340-ed91b7d517e0/01a2d98e-093b-74b5-b2b5-7d8ad43fd9c7.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', 'd390c2115d7dcd3f', 1, 'dd498c68f12a45c5', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:14.084347+00', '2027-01-03 03:18:14.091514+00', NULL, '2027-01-03 03:18:14.099095+00', NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-0980-7079-973d-c94e684402ae', 1, 'processed', 'originals/01a2d98e-0980-7079-973d-c94e684402ae/01a2d98e-0980-7079-973d-c94f358835a3.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'd390c2115d7dcd3f', 1, '993b78f64bfb8658', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 03:18:14.151368+00', '2027-01-03 03:18:14.156682+00', '2027-01-03 03:18:14.178274+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-0980-7079-973d-c94e684402ae', 2, 'pending', 'originals/01a2d98e-0980-7079-973d-c94e684402ae/01a2d98e-09aa-72d0-a174-2b28877693c8.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, 'd390c2115d7dcd3f', 1, '201555aeb6f3a8f5', false, '2027-01-03 03:18:14.193827+00', 0, NULL, 0, 0, 0, '2027-01-03 03:18:14.193827+00', NULL, NULL, NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-09bd-740e-b7e6-d6876c9286d7', 1, 'pending', 'originals/01a2d98e-09bd-740e-b7e6-d6876c9286d7/01a2d98e-09bd-740e-b7e6-d688a4f0de42.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, 'f9a5626f9147ad02', 1, 'b6fbdb4facc41c8b', false, '2027-01-03 03:18:14.211709+00', 0, NULL, 0, 0, 0, '2027-01-03 03:18:14.211709+00', NULL, NULL, NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-0959-7708-b6c5-af4d2758d2e4', 1, 'processed', 'originals/01a2d98e-0959-7708-b6c5-af4d2758d2e4/01a2d98e-0959-7708-b6c5-af4e72a4c179.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwAAsBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'f3b8c32408180c85', 1, 'b28b0475d8b6589e', true, '2027-01-03 03:18:14.237869+00', 1, NULL, 0, 0, 0, '2027-01-03 03:18:14.112838+00', '2027-01-03 03:18:14.11933+00', '2027-01-03 03:18:14.134333+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2d98e-0a29-7713-8182-219bd89ad79d', 1, 'processing', 'originals/01a2d98e-0a29-7713-8182-219bd89ad79d/01a2d98e-0a29-7713-8182-219c756d081f.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, 'd390c2115d7dcd3f', 1, '52dbcbf2d1adc576', false, '2027-01-03 03:18:34.337563+00', 1, '2027-01-03 03:18:34.337563+00', 0, 0, 0, '2027-01-03 03:18:14.320874+00', '2027-01-03 03:18:14.325866+00', NULL, NULL, NULL);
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
CREATE INDEX ix_version_presets ON public.version USING btree (presets_digest, image_id, number) WHERE (presets_digest IS NOT NULL);
CREATE INDEX ix_version_status ON public.version USING btree (status, image_id);
ALTER TABLE ONLY public.alias
    ADD CONSTRAINT alias_image_id_fkey FOREIGN KEY (image_id) REFERENCES public.image(id);
ALTER TABLE ONLY public.delivery
    ADD CONSTRAINT delivery_position_fkey FOREIGN KEY ("position") REFERENCES public.event("position") ON DELETE CASCADE;
ALTER TABLE ONLY public.version
    ADD CONSTRAINT version_image_id_fkey FOREIGN KEY (image_id) REFERENCES public.image(id);
