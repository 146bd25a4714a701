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
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a337-74ab-9982-8719ca80263c/01a2dc0c-a337-74ab-9982-871af98ef402.png', '01a2dc0c-a337-74ab-9982-8719ca80263c', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a337-74ab-9982-8719ca80263c/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a337-74ab-9982-8719ca80263c', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a337-74ab-9982-8719ca80263c/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a337-74ab-9982-8719ca80263c', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07/01a2dc0c-a4ba-76f9-bf89-62db7c9da503.png', '01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('private/01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7/01a2dc0c-a50f-73dc-ab94-b681323e43c3.png', '01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a565-72f2-8815-bf330da284f2/01a2dc0c-a565-72f2-8815-bf340abaecd9.jpg', '01a2dc0c-a565-72f2-8815-bf330da284f2', 1, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a565-72f2-8815-bf330da284f2/v1/thumb-5bbb2c32d4782624.webp', '01a2dc0c-a565-72f2-8815-bf330da284f2', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a565-72f2-8815-bf330da284f2/v1/hero-be5c1968dae8bc4a.webp', '01a2dc0c-a565-72f2-8815-bf330da284f2', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a606-71e9-ad1f-3dda123f0620/01a2dc0c-a661-77d2-9a05-d60eaccf5f53.png', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5/01a2dc0c-a59f-76a0-bc88-d8e8ee682854.png', '01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a6be-73f1-85a1-bb6f145de7d1/01a2dc0c-a6be-73f1-85a1-bb70b2961584.png', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a606-71e9-ad1f-3dda123f0620/v2/hero-42d3c39f3a148f29.webp', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, 'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a606-71e9-ad1f-3dda123f0620/v2/thumb-a82164db0ed80baf.webp', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a606-71e9-ad1f-3dda123f0620/01a2dc0c-a606-71e9-ad1f-3ddb137359c1.png', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2027-01-10 14:55:46.349496+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a606-71e9-ad1f-3dda123f0620/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2027-01-10 14:55:46.349496+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a606-71e9-ad1f-3dda123f0620/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2027-01-10 14:55:46.349496+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a6be-73f1-85a1-bb6f145de7d1/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a6be-73f1-85a1-bb6f145de7d1/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a6be-73f1-85a1-bb6f145de7d1/01a2dc0c-a712-754c-8555-7b425cbdfa5d.jpg', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 2, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a6be-73f1-85a1-bb6f145de7d1/v2/thumb-5bbb2c32d4782624.webp', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a6be-73f1-85a1-bb6f145de7d1/v2/hero-be5c1968dae8bc4a.webp', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a74e-76b7-a638-4c6e3cc6f779/01a2dc0c-a74e-76b7-a638-4c6f52ab76f4.png', '01a2dc0c-a74e-76b7-a638-4c6e3cc6f779', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a8c3-7072-8252-972ea6a916f1/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a8c3-7072-8252-972ea6a916f1', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a793-739c-abc6-c197dfcb4e82/01a2dc0c-a793-739c-abc6-c1986204db3e.png', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a793-739c-abc6-c197dfcb4e82/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a793-739c-abc6-c197dfcb4e82/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a793-739c-abc6-c197dfcb4e82/01a2dc0c-a7ee-7120-a142-57eb1b2b9192.png', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a793-739c-abc6-c197dfcb4e82/v2/thumb-a82164db0ed80baf.webp', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a793-739c-abc6-c197dfcb4e82/v2/hero-42d3c39f3a148f29.webp', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a812-7232-b39e-ca5b57973485/01a2dc0c-a812-7232-b39e-ca5c2ead3d68.png', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a812-7232-b39e-ca5b57973485/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a812-7232-b39e-ca5b57973485/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a812-7232-b39e-ca5b57973485/v1/box-83fba9a931f1ef84.jpg', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'box', '{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a812-7232-b39e-ca5b57973485/v1/set.16.avif-85524bbf555ea340.avif', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'set.16.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":62,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a812-7232-b39e-ca5b57973485/v1/set.32.avif-2ccc68ef01c41226.avif', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'set.32.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":62,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a812-7232-b39e-ca5b57973485/v1/set.16.png-659d153ab9f7c469.png', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'set.16.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a812-7232-b39e-ca5b57973485/v1/set.32.png-112d39669a091205.png', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'set.32.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a812-7232-b39e-ca5b57973485/v1/exact-6ba53a7f75b8ac14.webp', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'exact', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a74e-76b7-a638-4c6e3cc6f779/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a74e-76b7-a638-4c6e3cc6f779', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a74e-76b7-a638-4c6e3cc6f779/v1/hero-46bfa3190d1223bc.webp', '01a2dc0c-a74e-76b7-a638-4c6e3cc6f779', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'outgoing', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a8c3-7072-8252-972ea6a916f1/01a2dc0c-a8c3-7072-8252-972ff781ce0e.png', '01a2dc0c-a8c3-7072-8252-972ea6a916f1', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc0c-a8c3-7072-8252-972ea6a916f1/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc0c-a8c3-7072-8252-972ea6a916f1', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc0c-a8fe-77b7-be64-27faa305f980/01a2dc0c-a8fe-77b7-be64-27fbf9f228c5.png', '01a2dc0c-a8fe-77b7-be64-27faa305f980', NULL, '', '', 'staging', false, NULL, NULL, NULL, NULL, '2027-01-03 15:10:46.942762+00');
INSERT INTO public.bookmark (name, value) VALUES ('events', '1798988146773470');
INSERT INTO public.bookmark (name, value) VALUES ('claim', '{"marker":{"store":"4990e385836588c160998d907cb917a5","claim":"d06f5ea7dde18c413f1ed07113d4d50e","renewals":1,"location":"s3://stillroom/389c15ebff29b8dd"},"whereabouts":{"identity":"16384/16440","server":"1798988142.541774","address":"7cc840d01dca7c7de4b4b42c19fdf8f8e06c476d48fe9295c15b673866770841"},"renewed_at":"2027-01-03T14:55:46.805500Z"}');
INSERT INTO public.collection (name, visibility) VALUES ('default', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('resized', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('every', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('papers', 'private');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (1, 1798988146773459, '01a2dc0c-a49a-75c4-93f6-d7a3007d2f43', 'image.processed', '01a2dc0c-a337-74ab-9982-8719ca80263c', 1, '2027-01-03 14:55:45.817982+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (2, 1798988146773460, '01a2dc0c-a4f5-71d0-849c-6c4357e02cb7', 'image.processed', '01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07', 1, '2027-01-03 14:55:45.909506+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (3, 1798988146773461, '01a2dc0c-a556-7001-a4b7-d749f371ce47', 'image.processed', '01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7', 1, '2027-01-03 14:55:46.006549+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (4, 1798988146773462, '01a2dc0c-a593-7039-84c2-9ee8ed122040', 'image.failed', '01a2dc0c-a565-72f2-8815-bf330da284f2', 1, '2027-01-03 14:55:46.059407+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (5, 1798988146773463, '01a2dc0c-a5e3-75c3-8332-7b97386b7347', 'image.processed', '01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5', 1, '2027-01-03 14:55:46.147399+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (6, 1798988146773464, '01a2dc0c-a5f3-7499-b888-1177f3265fb1', 'image.deleted', '01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5', 1, '2027-01-03 14:55:46.161882+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (7, 1798988146773465, '01a2dc0c-a64a-715d-ac3d-224bc1c2d54d', 'image.processed', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 1, '2027-01-03 14:55:46.250873+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (8, 1798988146773466, '01a2dc0c-a6ae-75dd-a833-28c4ed54acd3', 'image.processed', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 2, '2027-01-03 14:55:46.347349+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (9, 1798988146773467, '01a2dc0c-a703-7381-99f2-339de76315c0', 'image.processed', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 1, '2027-01-03 14:55:46.435223+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (10, 1798988146773468, '01a2dc0c-a741-71b8-b7a0-66f28c6d03eb', 'image.failed', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 2, '2027-01-03 14:55:46.494775+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (11, 1798988146773469, '01a2dc0c-a783-7418-9686-a4f3b080ed3a', 'image.processed', '01a2dc0c-a74e-76b7-a638-4c6e3cc6f779', 1, '2027-01-03 14:55:46.563165+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (12, 1798988146773470, '01a2dc0c-a7dd-7061-8a2c-4d7888544111', 'image.processed', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 1, '2027-01-03 14:55:46.653491+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862', '443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705', '01a2dc0c-a337-74ab-9982-8719ca80263c', 1, true, NULL, '2027-01-04 14:55:45.541297+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('78f3380ea036e4ae62a299cda6ce27041dec70237f75db85a9ead5805397a9ac', 'cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2', '01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07', 1, true, NULL, '2027-01-04 14:55:45.871118+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('a0671fb20d3f7e64efcda9c491a72b839f8b5cb531489db14b3dfc638ab1429f', 'aa6c346f326ae05378d0763615e74e741ec062419eaad0cd1ce0e5490f394221', '01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7', 1, true, 'VWtN1_TOzW1IeYuQB49QNg', '2027-01-04 14:55:45.95434+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('45693a855b5d032cd43bb07bff943f266f3931f93692d9fb81794d243c061b0b', '5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713', '01a2dc0c-a565-72f2-8815-bf330da284f2', 1, true, NULL, '2027-01-04 14:55:46.036042+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff', '7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4', '01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5', 1, true, NULL, '2027-01-04 14:55:46.093912+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('5d257958880b0ea5cdace256933cd0998f120ae138ef3a09ceb363f40392b7c8', '216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 1, true, NULL, '2027-01-04 14:55:46.194882+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('514c2a4c3de0d72607d5964ee3e1f62c4a9035d82424432995f9a2229d82abf7', '3c830cef2e810c27a97d6e308fc9a472a475cd7f6204b139f3f56a3bbf1aa9d2', '01a2dc0c-a606-71e9-ad1f-3dda123f0620', 2, true, NULL, '2027-01-04 14:55:46.301244+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('88ad4467d4c91a03360bd1092b0f68cb23838a27499916079485dd3db10d6625', 'a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 1, true, NULL, '2027-01-04 14:55:46.381902+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('7f385c9159d797bf2592ccdfb4e0af61104dc67c22bc07a4050999f862ef14f7', '8c994a227c96c3d903a156d64b4a1e41540a709ae6705b4eaf4390b9964c5dc9', '01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 2, true, NULL, '2027-01-04 14:55:46.473654+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('82d7c3653b4280c1b18a31c1b2878edc7172a0884d55fd0e4281e578064839fc', '3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311', '01a2dc0c-a74e-76b7-a638-4c6e3cc6f779', 1, true, NULL, '2027-01-04 14:55:46.527293+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('09b0109e39ad57e7b9b066b60b2242798f45ab2370c258882626ceb3e3b6ad81', '59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 1, true, NULL, '2027-01-04 14:55:46.59446+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('f3e0e4019806d7a0fe4f47bd9f45fc6d9851d4481e70b692c8a91f1018841cd6', 'eae4260bb19b8b6d01fc061977a7b46904702e4148aa25059ddccf84413a45fa', '01a2dc0c-a793-739c-abc6-c197dfcb4e82', 2, true, NULL, '2027-01-04 14:55:46.691236+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('258cb29e61d90d6285fa32b18f22e3990556ee0bd9de3219075d82fa6e5826c8', 'ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099', '01a2dc0c-a812-7232-b39e-ca5b57973485', 1, true, NULL, '2027-01-04 14:55:46.721102+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0fb6f6c9470a915a5966389e46dde446bd9320e2553813ca102c54374dc47c24', '12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d', '01a2dc0c-a8c3-7072-8252-972ea6a916f1', 1, true, NULL, '2027-01-04 14:55:46.902968+00');
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a337-74ab-9982-8719ca80263c', 'a', NULL, 'default', 0, 's', 'processed', '{"é":1}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 14:55:45.524054+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07', NULL, NULL, 'papers', 0, NULL, 'private', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 14:55:45.86747+00', NULL, NULL, NULL, true);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7', NULL, 'Selv-1iCJtja13epXAYp9Q', 'default', 0, NULL, 'draft', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 14:55:45.952034+00', '2027-01-04 14:55:45.95204+00', NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a565-72f2-8815-bf330da284f2', NULL, NULL, 'default', 0, NULL, 'failed', '{}', 1, NULL, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-03 14:55:46.034448+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a59f-76a0-bc88-d8e7cda97ce5', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-03 14:55:46.089026+00', NULL, '2027-01-03 14:55:46.161882+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a606-71e9-ad1f-3dda123f0620', NULL, NULL, 'default', 0, NULL, 'replaced', '{}', 2, 2, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-03 14:55:46.191622+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', NULL, NULL, 'default', 0, NULL, 'replacement failed', '{}', 2, 1, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-03 14:55:46.377813+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a74e-76b7-a638-4c6e3cc6f779', NULL, NULL, 'resized', 0, NULL, 'backfill due', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 14:55:46.525808+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a793-739c-abc6-c197dfcb4e82', NULL, NULL, 'default', 0, NULL, 'replacement pending', '{}', 2, 1, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-03 14:55:46.591276+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a812-7232-b39e-ca5b57973485', NULL, NULL, 'every', 0, NULL, 'pending', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 14:55:46.719141+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc0c-a8c3-7072-8252-972ea6a916f1', NULL, NULL, 'default', 0, NULL, 'processing', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 14:55:46.897189+00', NULL, NULL, NULL, false);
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
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a337-74ab-9982-8719ca80263c', 1, 'processed', 'originals/01a2dc0c-a337-74ab-9982-8719ca80263c/01a2dc0c-a337-74ab-9982-871af98ef402.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '4112fe0aba4adb7c', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:45.518522+00', '2027-01-03 14:55:45.564182+00', '2027-01-03 14:55:45.815652+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07', 1, 'processed', 'originals/01a2dc0c-a4ba-76f9-bf89-62da4b0dbe07/01a2dc0c-a4ba-76f9-bf89-62db7c9da503.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '54db759244263f6c', 2, '635c4a83c7c615c9', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:45.866534+00', '2027-01-03 14:55:45.879766+00', '2027-01-03 14:55:45.909055+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7', 1, 'processed', 'originals/01a2dc0c-a50f-73dc-ab94-b6803fb6c7c7/01a2dc0c-a50f-73dc-ab94-b681323e43c3.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'b89a8119c0e8055d', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:45.950824+00', '2027-01-03 14:55:45.963923+00', '2027-01-03 14:55:46.006038+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a565-72f2-8815-bf330da284f2', 1, 'failed', 'originals/01a2dc0c-a565-72f2-8815-bf330da284f2/01a2dc0c-a565-72f2-8815-bf340abaecd9.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, 'a92e637aea0bad12', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:46.03421+00', '2027-01-03 14:55:46.042475+00', NULL, '2027-01-03 14:55:46.059407+00', NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a606-71e9-ad1f-3dda123f0620', 2, 'processed', 'originals/01a2dc0c-a606-71e9-ad1f-3dda123f0620/01a2dc0c-a661-77d2-9a05-d60eaccf5f53.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, '#1e3cdc', 'data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABcBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==', NULL, NULL, '91a13decb8e81760', 2, '27c6740833180bb6', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:46.28649+00', '2027-01-03 14:55:46.310733+00', '2027-01-03 14:55:46.346864+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a606-71e9-ad1f-3dda123f0620', 1, 'superseded', 'originals/01a2dc0c-a606-71e9-ad1f-3dda123f0620/01a2dc0c-a606-71e9-ad1f-3ddb137359c1.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, NULL, 2, 'e662a852160a2ba4', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:46.191361+00', '2027-01-03 14:55:46.206145+00', '2027-01-03 14:55:46.250423+00', NULL, '2027-01-03 14:55:46.347349+00');
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 1, 'processed', 'originals/01a2dc0c-a6be-73f1-85a1-bb6f145de7d1/01a2dc0c-a6be-73f1-85a1-bb70b2961584.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'b7b289b8ac8da6a9', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:46.377506+00', '2027-01-03 14:55:46.391518+00', '2027-01-03 14:55:46.434891+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a6be-73f1-85a1-bb6f145de7d1', 2, 'failed', 'originals/01a2dc0c-a6be-73f1-85a1-bb6f145de7d1/01a2dc0c-a712-754c-8555-7b425cbdfa5d.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '53dc7d670e3c1d56', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:46.465572+00', '2027-01-03 14:55:46.4796+00', NULL, '2027-01-03 14:55:46.494775+00', NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a793-739c-abc6-c197dfcb4e82', 1, 'processed', 'originals/01a2dc0c-a793-739c-abc6-c197dfcb4e82/01a2dc0c-a793-739c-abc6-c1986204db3e.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'e50d9e89cf0e52e2', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 14:55:46.591033+00', '2027-01-03 14:55:46.603864+00', '2027-01-03 14:55:46.65093+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a793-739c-abc6-c197dfcb4e82', 2, 'pending', 'originals/01a2dc0c-a793-739c-abc6-c197dfcb4e82/01a2dc0c-a7ee-7120-a142-57eb1b2b9192.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, '1715ad910bc52bbc', false, '2027-01-03 14:55:46.682846+00', 0, NULL, 0, 0, 0, '2027-01-03 14:55:46.682846+00', NULL, NULL, NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a812-7232-b39e-ca5b57973485', 1, 'pending', 'originals/01a2dc0c-a812-7232-b39e-ca5b57973485/01a2dc0c-a812-7232-b39e-ca5c2ead3d68.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '2a34fc504a049d5a', 2, 'e061cc996dd7ce9e', false, '2027-01-03 14:55:46.718297+00', 0, NULL, 0, 0, 0, '2027-01-03 14:55:46.718297+00', NULL, NULL, NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a74e-76b7-a638-4c6e3cc6f779', 1, 'processed', 'originals/01a2dc0c-a74e-76b7-a638-4c6e3cc6f779/01a2dc0c-a74e-76b7-a638-4c6f52ab76f4.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABcBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'ef142b17157c7296', 2, '6088ac942e49e7f5', true, '2027-01-03 14:55:46.76768+00', 1, NULL, 0, 0, 0, '2027-01-03 14:55:46.522226+00', '2027-01-03 14:55:46.536171+00', '2027-01-03 14:55:46.562832+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc0c-a8c3-7072-8252-972ea6a916f1', 1, 'processing', 'originals/01a2dc0c-a8c3-7072-8252-972ea6a916f1/01a2dc0c-a8c3-7072-8252-972ff781ce0e.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, '0b1b2e829b74d5e7', false, '2027-01-03 14:56:06.930088+00', 1, '2027-01-03 14:56:06.930088+00', 0, 0, 0, '2027-01-03 14:55:46.896935+00', '2027-01-03 14:55:46.907681+00', NULL, NULL, NULL);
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
