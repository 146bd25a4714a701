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
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7e20-70fb-b8e6-d30bff2b639d/01a2dc12-7e20-70fb-b8e6-d30c66f4e163.png', '01a2dc12-7e20-70fb-b8e6-d30bff2b639d', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7e20-70fb-b8e6-d30bff2b639d/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-7e20-70fb-b8e6-d30bff2b639d', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7e20-70fb-b8e6-d30bff2b639d/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-7e20-70fb-b8e6-d30bff2b639d', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7f09-719d-bc8f-70324d271e4b/01a2dc12-7f09-719d-bc8f-703343fa62fd.png', '01a2dc12-7f09-719d-bc8f-70324d271e4b', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('private/01a2dc12-7f09-719d-bc8f-70324d271e4b/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-7f09-719d-bc8f-70324d271e4b', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7f31-743a-9d63-b5c2e39e1c4b/01a2dc12-7f31-743a-9d63-b5c34695fecc.png', '01a2dc12-7f31-743a-9d63-b5c2e39e1c4b', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f31-743a-9d63-b5c2e39e1c4b/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-7f31-743a-9d63-b5c2e39e1c4b', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f31-743a-9d63-b5c2e39e1c4b/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-7f31-743a-9d63-b5c2e39e1c4b', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7f56-7737-87c2-ef7bb0706ce4/01a2dc12-7f56-7737-87c2-ef7c2b8d0880.jpg', '01a2dc12-7f56-7737-87c2-ef7bb0706ce4', 1, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f56-7737-87c2-ef7bb0706ce4/v1/thumb-5bbb2c32d4782624.webp', '01a2dc12-7f56-7737-87c2-ef7bb0706ce4', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f56-7737-87c2-ef7bb0706ce4/v1/hero-be5c1968dae8bc4a.webp', '01a2dc12-7f56-7737-87c2-ef7bb0706ce4', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7f97-76ab-a22a-4469493ba184/01a2dc12-7fbb-73ea-915b-8bbcbafd5b05.png', '01a2dc12-7f97-76ab-a22a-4469493ba184', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7f6f-7244-8cc4-71650d480a06/01a2dc12-7f6f-7244-8cc4-716617f72751.png', '01a2dc12-7f6f-7244-8cc4-71650d480a06', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2000-01-02 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f6f-7244-8cc4-71650d480a06/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-7f6f-7244-8cc4-71650d480a06', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f6f-7244-8cc4-71650d480a06/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-7f6f-7244-8cc4-71650d480a06', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2000-01-01 00:00:00+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7fde-771c-a93a-af43f071cc35/01a2dc12-7fde-771c-a93a-af442b10dd8f.png', '01a2dc12-7fde-771c-a93a-af43f071cc35', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f97-76ab-a22a-4469493ba184/v2/hero-42d3c39f3a148f29.webp', '01a2dc12-7f97-76ab-a22a-4469493ba184', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, 'e1ffd3e35bca6e2d91fa480da6081a2c1fdfec534259b86ae16f581b99818f90', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f97-76ab-a22a-4469493ba184/v2/thumb-a82164db0ed80baf.webp', '01a2dc12-7f97-76ab-a22a-4469493ba184', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '22a39683959a7aaef566bc5d2f759d30cb60f18cfcc6abb5322b77c065fc19f1', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7f97-76ab-a22a-4469493ba184/01a2dc12-7f97-76ab-a22a-446a59896b72.png', '01a2dc12-7f97-76ab-a22a-4469493ba184', 1, '', '', 'retired', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, '2027-01-10 15:02:09.626321+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f97-76ab-a22a-4469493ba184/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-7f97-76ab-a22a-4469493ba184', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'retired', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, '2027-01-10 15:02:09.626321+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7f97-76ab-a22a-4469493ba184/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-7f97-76ab-a22a-4469493ba184', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'retired', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, '2027-01-10 15:02:09.626321+00');
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7fde-771c-a93a-af43f071cc35/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-7fde-771c-a93a-af43f071cc35', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7fde-771c-a93a-af43f071cc35/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-7fde-771c-a93a-af43f071cc35', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-7fde-771c-a93a-af43f071cc35/01a2dc12-7ffe-7307-ae1e-2079f48a7b65.jpg', '01a2dc12-7fde-771c-a93a-af43f071cc35', 2, '', '', 'stored', false, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7fde-771c-a93a-af43f071cc35/v2/thumb-5bbb2c32d4782624.webp', '01a2dc12-7fde-771c-a93a-af43f071cc35', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-7fde-771c-a93a-af43f071cc35/v2/hero-be5c1968dae8bc4a.webp', '01a2dc12-7fde-771c-a93a-af43f071cc35', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-8016-74b5-97e2-8192190b349d/01a2dc12-8016-74b5-97e2-819302f665b0.png', '01a2dc12-8016-74b5-97e2-8192190b349d', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-80b0-72c4-a0a5-db615bb8395f/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-80b0-72c4-a0a5-db615bb8395f', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-8032-7531-8b01-cd19ea2ffae3/01a2dc12-8032-7531-8b01-cd1ac284d1f2.png', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-8032-7531-8b01-cd19ea2ffae3/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'stored', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-8032-7531-8b01-cd19ea2ffae3/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'stored', false, '2b3a5314d9fa8e2939f4ded6be2795b932203504227f0caa1f34c1b1573fbcf2', 38, 16, 16, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-8032-7531-8b01-cd19ea2ffae3/01a2dc12-8050-7113-bb0a-302428fee1b9.png', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 2, '', '', 'stored', false, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-8032-7531-8b01-cd19ea2ffae3/v2/thumb-a82164db0ed80baf.webp', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 2, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-8032-7531-8b01-cd19ea2ffae3/v2/hero-42d3c39f3a148f29.webp', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 2, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-805e-7541-a232-e23963ee3558/01a2dc12-805e-7541-a232-e23a86d1e0a6.png', '01a2dc12-805e-7541-a232-e23963ee3558', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-805e-7541-a232-e23963ee3558/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-805e-7541-a232-e23963ee3558', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-805e-7541-a232-e23963ee3558/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-805e-7541-a232-e23963ee3558', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-805e-7541-a232-e23963ee3558/v1/box-83fba9a931f1ef84.jpg', '01a2dc12-805e-7541-a232-e23963ee3558', 1, 'box', '{"background":"#102030ff","effort":null,"fit":"pad","focal":[0.5,0.5],"format":"jpeg","height":40,"lossless":false,"quality":80,"recipe":2,"still":true,"width":40}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-805e-7541-a232-e23963ee3558/v1/set.16.avif-340c59db81e57b11.avif', '01a2dc12-805e-7541-a232-e23963ee3558', 1, 'set.16.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-805e-7541-a232-e23963ee3558/v1/set.32.avif-23f4ef30c1f751ab.avif', '01a2dc12-805e-7541-a232-e23963ee3558', 1, 'set.32.avif', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"avif","height":null,"lossless":false,"quality":60,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-805e-7541-a232-e23963ee3558/v1/set.16.png-659d153ab9f7c469.png', '01a2dc12-805e-7541-a232-e23963ee3558', 1, 'set.16.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-805e-7541-a232-e23963ee3558/v1/set.32.png-112d39669a091205.png', '01a2dc12-805e-7541-a232-e23963ee3558', 1, 'set.32.png', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"png","height":null,"lossless":true,"quality":100,"recipe":2,"still":false,"width":32}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-805e-7541-a232-e23963ee3558/v1/exact-6ba53a7f75b8ac14.webp', '01a2dc12-805e-7541-a232-e23963ee3558', 1, 'exact', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":20,"lossless":true,"quality":100,"recipe":2,"still":true,"width":null}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-8016-74b5-97e2-8192190b349d/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-8016-74b5-97e2-8192190b349d', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-8016-74b5-97e2-8192190b349d/v1/hero-46bfa3190d1223bc.webp', '01a2dc12-8016-74b5-97e2-8192190b349d', 1, 'hero', '{"background":"#ffffffff","effort":null,"fit":"inside","focal":[0.5,0.5],"format":"webp","height":null,"lossless":null,"quality":80,"recipe":2,"still":false,"width":48}', 'outgoing', false, '8003e6f88b8d325aff32ec9835513f6979f41a604046963725b768acbc096b84', 44, 48, 36, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-80b0-72c4-a0a5-db615bb8395f/01a2dc12-80b0-72c4-a0a5-db62bf2359cc.png', '01a2dc12-80b0-72c4-a0a5-db615bb8395f', 1, '', '', 'stored', false, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('images/01a2dc12-80b0-72c4-a0a5-db615bb8395f/v1/thumb-a5bcbaa30b2cd1d4.webp', '01a2dc12-80b0-72c4-a0a5-db615bb8395f', 1, 'thumb', '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":16,"lossless":null,"quality":80,"recipe":2,"still":false,"width":16}', 'wanted', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blob (key, image_id, version, name, recipe, state, damaged, sha256, size, width, height, due_at) VALUES ('originals/01a2dc12-80c5-75df-946c-f89a223e2b79/01a2dc12-80c5-75df-946c-f89b7047beda.png', '01a2dc12-80c5-75df-946c-f89a223e2b79', NULL, '', '', 'staging', false, NULL, NULL, NULL, NULL, '2027-01-03 15:17:09.861621+00');
INSERT INTO public.bookmark (name, value) VALUES ('events', '1798988529786619');
INSERT INTO public.bookmark (name, value) VALUES ('claim', '{"marker":{"store":"e59c89c1116060f08dd68fee6560aabd","claim":"042f00981328db367b378a6ef5dcad16","renewals":1,"location":"s3://stillroom/d68ae58441edb4a7"},"whereabouts":{"identity":"16384/16440","server":"1798988527.080206","address":"ed2e66077e99c7f832084f82b63f07c33e75815643eb98e9e548014deaa5c4ba"},"renewed_at":"2027-01-03T15:02:09.802588Z"}');
INSERT INTO public.collection (name, visibility) VALUES ('default', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('resized', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('every', 'public');
INSERT INTO public.collection (name, visibility) VALUES ('papers', 'private');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (1, 1798988529786608, '01a2dc12-7ef7-73f8-a8f9-a3360b89c1b9', 'image.processed', '01a2dc12-7e20-70fb-b8e6-d30bff2b639d', 1, '2027-01-03 15:02:09.399764+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (2, 1798988529786609, '01a2dc12-7f26-7631-9cbc-7f3185051f0d', 'image.processed', '01a2dc12-7f09-719d-bc8f-70324d271e4b', 1, '2027-01-03 15:02:09.446588+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (3, 1798988529786610, '01a2dc12-7f50-7437-ba14-d638a03bc463', 'image.processed', '01a2dc12-7f31-743a-9d63-b5c2e39e1c4b', 1, '2027-01-03 15:02:09.488966+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (4, 1798988529786611, '01a2dc12-7f69-718d-a0f8-5472fb5f3e57', 'image.failed', '01a2dc12-7f56-7737-87c2-ef7bb0706ce4', 1, '2027-01-03 15:02:09.510959+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (5, 1798988529786612, '01a2dc12-7f8a-72bc-81ed-48871e68f06a', 'image.processed', '01a2dc12-7f6f-7244-8cc4-71650d480a06', 1, '2027-01-03 15:02:09.546176+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (6, 1798988529786613, '01a2dc12-7f92-7331-83ba-e17f643cb2be', 'image.deleted', '01a2dc12-7f6f-7244-8cc4-71650d480a06', 1, '2027-01-03 15:02:09.552145+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (7, 1798988529786614, '01a2dc12-7fb0-730e-8740-be79b89956a7', 'image.processed', '01a2dc12-7f97-76ab-a22a-4469493ba184', 1, '2027-01-03 15:02:09.584549+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (8, 1798988529786615, '01a2dc12-7fda-74f2-b16d-9c2ee9f7f36b', 'image.processed', '01a2dc12-7f97-76ab-a22a-4469493ba184', 2, '2027-01-03 15:02:09.625562+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (9, 1798988529786616, '01a2dc12-7ff8-7582-acc2-dd9e95066b78', 'image.processed', '01a2dc12-7fde-771c-a93a-af43f071cc35', 1, '2027-01-03 15:02:09.656449+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (10, 1798988529786617, '01a2dc12-8012-7449-917c-9f9ac77bfa72', 'image.failed', '01a2dc12-7fde-771c-a93a-af43f071cc35', 2, '2027-01-03 15:02:09.680544+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (11, 1798988529786618, '01a2dc12-802c-7451-9660-0542605b2ca0', 'image.processed', '01a2dc12-8016-74b5-97e2-8192190b349d', 1, '2027-01-03 15:02:09.708872+00');
INSERT INTO public.event (serial, "position", id, type, image_id, version, created_at) VALUES (12, 1798988529786619, '01a2dc12-804a-7119-ae26-b1f2946a4be2', 'image.processed', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 1, '2027-01-03 15:02:09.738511+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('0520ec93bc1d11fbe660179eb38ce0d3fc91d519d1f1ca08c495e59cec1c0862', '443157aeb52d15a418bf76528442597af919941fb17d5070841497101a294705', '01a2dc12-7e20-70fb-b8e6-d30bff2b639d', 1, true, NULL, '2027-01-04 15:02:09.230909+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('c28a151188aeae82b13e17895d4771af2a1e4f093a14500023b1d5004f861f33', 'cb1577880e069a7966409ccc5e535cb72243e2252cba3d11ad4ca92d6010e6d2', '01a2dc12-7f09-719d-bc8f-70324d271e4b', 1, true, NULL, '2027-01-04 15:02:09.429303+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('311ec39d05a24d2e024c45447adfa7a4c307ff63ea80b349618ae0a495d8943c', '3ce958d335a32b3f43feaa1bd9de026543e27d8b596df08ba7586e62e6fe2f6e', '01a2dc12-7f31-743a-9d63-b5c2e39e1c4b', 1, true, 'ihnta-s9K-nmPBtW89-rTA', '2027-01-04 15:02:09.465999+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('f628ba55920c34f06c561521bea252f2b4e16900adf790cd2c88feca61873a4c', '5e8412f8bd8abd108c0ceaf3f242e63912145bc23f90e896ade1cc739744b713', '01a2dc12-7f56-7737-87c2-ef7bb0706ce4', 1, true, NULL, '2027-01-04 15:02:09.501871+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('ce42e65ec3a8109ff3a0736614e09681c633ce4e7907cea8a51cab50b1cc33ff', '7f705196484e5982968c242fa6ffd2a8a145fec7a1ca73181ed4a4093a95a8d4', '01a2dc12-7f6f-7244-8cc4-71650d480a06', 1, true, NULL, '2027-01-04 15:02:09.526624+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('8a1ae4de047859b722a84c0afc0ccf1f036e007b5921fc666710d6c7c8163204', '216720160ebd415acb0fc52189adc16b64885a5ced5cd3b1182c47997f451809', '01a2dc12-7f97-76ab-a22a-4469493ba184', 1, true, NULL, '2027-01-04 15:02:09.5659+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('35ad7897a797223319755bcec7b1994f5a898cc57b2a7bb69401c0de18e70f90', '93919c75ea093f3ee488bb344798cf8c273f3f0787627f6852f9180dcfbe9f97', '01a2dc12-7f97-76ab-a22a-4469493ba184', 2, true, NULL, '2027-01-04 15:02:09.606556+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('555c565b0f19390c0b7ca759f12a01f2ce1130b241b50ac741cf34ae24aaf715', 'a9b0e0f0cbf0a8be48f47deded766bcc64075c772713ae7aa20cc177b7e69418', '01a2dc12-7fde-771c-a93a-af43f071cc35', 1, true, NULL, '2027-01-04 15:02:09.637604+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('29c549496d2ee5f0e002f0892457e30150ad2cb016bef23b63aede88bf390738', 'dc24288549bdaf5ce7f94a6efd280e409d33fec2d455ba14d05f5e74bfa8e6db', '01a2dc12-7fde-771c-a93a-af43f071cc35', 2, true, NULL, '2027-01-04 15:02:09.672258+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('fce73320767b9af8546688842b9e9629fe65267d9463ba0747f3b8378ca5add5', '3d047fdb65bc1fb7b023382deb19217227d5dfe333da0b13cd2e29a816368311', '01a2dc12-8016-74b5-97e2-8192190b349d', 1, true, NULL, '2027-01-04 15:02:09.694004+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('79564cc7534b85cae4e4e28f570382b80ed2d14587e4dd1719321521bd6a0ad9', '59a4947591548a3692670b944665bbec88ed0d7bd407ebf722e20335e9920800', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 1, true, NULL, '2027-01-04 15:02:09.720761+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('1845a5dd88887b83005d0b4da2015f0fa93132e6aad76f74a6b7075b43374f7c', 'bcf8eecb9df9bb49dc23bce57a73cea9b942755ee132be858af21c1ad560ad47', '01a2dc12-8032-7531-8b01-cd19ea2ffae3', 2, true, NULL, '2027-01-04 15:02:09.753542+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('d4b4a630ba4d10194c13fe97e62708f2e23d1043999f9c802580736ccdc02008', 'ad5389b3deb1fadb7213ac4790b8022a629ff19cabeb8eda6e964ccc2a36b099', '01a2dc12-805e-7541-a232-e23963ee3558', 1, true, NULL, '2027-01-04 15:02:09.766038+00');
INSERT INTO public.idempotency_key (digest, fingerprint, image_id, version, created, token_id, expires_at) VALUES ('d5d5c9d7fa2e8d3d2ffe657c3a382b6a4fe5cb7955783e724c2eff90dd96f581', '12d2337f455d24dace3d089ebedefe37176c47d564fb556cc07acec463a2a53d', '01a2dc12-80b0-72c4-a0a5-db615bb8395f', 1, true, NULL, '2027-01-04 15:02:09.846424+00');
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-7e20-70fb-b8e6-d30bff2b639d', 'a', NULL, 'default', 0, 's', 'processed', '{"é":1}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 15:02:09.223861+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-7f09-719d-bc8f-70324d271e4b', NULL, NULL, 'papers', 0, NULL, 'private', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 15:02:09.425011+00', NULL, NULL, NULL, true);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-7f31-743a-9d63-b5c2e39e1c4b', NULL, 'WMeMSEeibHD80ZDnRXdNlg', 'default', 0, NULL, 'draft', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 15:02:09.464111+00', '2027-01-04 15:02:09.464116+00', NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-7f56-7737-87c2-ef7bb0706ce4', NULL, NULL, 'default', 0, NULL, 'failed', '{}', 1, NULL, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-03 15:02:09.500448+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-7f6f-7244-8cc4-71650d480a06', NULL, NULL, 'default', 0, NULL, NULL, '{}', 1, NULL, NULL, '2027-01-03 15:02:09.525231+00', NULL, '2027-01-03 15:02:09.552145+00', NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-7f97-76ab-a22a-4469493ba184', NULL, NULL, 'default', 0, NULL, 'replaced', '{}', 2, 2, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-03 15:02:09.564473+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-7fde-771c-a93a-af43f071cc35', NULL, NULL, 'default', 0, NULL, 'replacement failed', '{}', 2, 1, 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', '2027-01-03 15:02:09.636304+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-8016-74b5-97e2-8192190b349d', NULL, NULL, 'resized', 0, NULL, 'backfill due', '{}', 1, 1, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 15:02:09.692756+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-8032-7531-8b01-cd19ea2ffae3', NULL, NULL, 'default', 0, NULL, 'replacement pending', '{}', 2, 1, 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', '2027-01-03 15:02:09.719439+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-805e-7541-a232-e23963ee3558', NULL, NULL, 'every', 0, NULL, 'pending', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 15:02:09.764263+00', NULL, NULL, NULL, false);
INSERT INTO public.image (id, owner, draft_scope, collection, "position", source_id, alt, metadata_json, head, live, sha256, created_at, expires_at, deleted_at, former_owner, private) VALUES ('01a2dc12-80b0-72c4-a0a5-db615bb8395f', NULL, NULL, 'default', 0, NULL, 'processing', '{}', 1, NULL, '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', '2027-01-03 15:02:09.845038+00', NULL, NULL, NULL, false);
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
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-7e20-70fb-b8e6-d30bff2b639d', 1, 'processed', 'originals/01a2dc12-7e20-70fb-b8e6-d30bff2b639d/01a2dc12-7e20-70fb-b8e6-d30c66f4e163.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'ede5ecabd1c78a9a', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.221162+00', '2027-01-03 15:02:09.240462+00', '2027-01-03 15:02:09.397798+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-7f09-719d-bc8f-70324d271e4b', 1, 'processed', 'originals/01a2dc12-7f09-719d-bc8f-70324d271e4b/01a2dc12-7f09-719d-bc8f-703343fa62fd.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '54db759244263f6c', 2, '519baa9c93477a04', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.424027+00', '2027-01-03 15:02:09.433344+00', '2027-01-03 15:02:09.446061+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-7f31-743a-9d63-b5c2e39e1c4b', 1, 'processed', 'originals/01a2dc12-7f31-743a-9d63-b5c2e39e1c4b/01a2dc12-7f31-743a-9d63-b5c34695fecc.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, 'f446718b1a7acdb7', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.463149+00', '2027-01-03 15:02:09.469227+00', '2027-01-03 15:02:09.488577+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-7f56-7737-87c2-ef7bb0706ce4', 1, 'failed', 'originals/01a2dc12-7f56-7737-87c2-ef7bb0706ce4/01a2dc12-7f56-7737-87c2-ef7c2b8d0880.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '037b2ad4d43c767c', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.500262+00', '2027-01-03 15:02:09.505177+00', NULL, '2027-01-03 15:02:09.510959+00', NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-7f97-76ab-a22a-4469493ba184', 2, 'processed', 'originals/01a2dc12-7f97-76ab-a22a-4469493ba184/01a2dc12-7fbb-73ea-915b-8bbcbafd5b05.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, '#1e3cdc', 'data:image/webp;base64,UklGRjgAAABXRUJQVlA4ICwAAABQAQCdASoQAAwABMBMJaAABDOAAP7vKUf//PTP/uX/629jP/xF094BggAAAA==', NULL, NULL, '91a13decb8e81760', 2, 'e80a30ec01942b39', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.600754+00', '2027-01-03 15:02:09.608732+00', '2027-01-03 15:02:09.625149+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-7f97-76ab-a22a-4469493ba184', 1, 'superseded', 'originals/01a2dc12-7f97-76ab-a22a-4469493ba184/01a2dc12-7f97-76ab-a22a-446a59896b72.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, NULL, 2, 'a8a66b28dfdf4848', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.564274+00', '2027-01-03 15:02:09.568906+00', '2027-01-03 15:02:09.584226+00', NULL, '2027-01-03 15:02:09.625562+00');
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-7fde-771c-a93a-af43f071cc35', 1, 'processed', 'originals/01a2dc12-7fde-771c-a93a-af43f071cc35/01a2dc12-7fde-771c-a93a-af442b10dd8f.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '766e7cb69c59792d', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.636115+00', '2027-01-03 15:02:09.640452+00', '2027-01-03 15:02:09.656187+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-7fde-771c-a93a-af43f071cc35', 2, 'failed', 'originals/01a2dc12-7fde-771c-a93a-af43f071cc35/01a2dc12-7ffe-7307-ae1e-2079f48a7b65.jpg', 'ec1c9ac018adde2adfa23766f0fe69103d8b98b1d96c8f559d6bab38af1aeb2d', 7244, 'image/jpeg', NULL, 800, 600, NULL, NULL, NULL, NULL, 'undecodable', 'The JPEG file is damaged, cut off, or of a rare form that cannot be read. Save it again, then upload it.', '91a13decb8e81760', 2, '4bb439588d35b8e1', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.668682+00', '2027-01-03 15:02:09.674367+00', NULL, '2027-01-03 15:02:09.680544+00', NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-8032-7531-8b01-cd19ea2ffae3', 1, 'processed', 'originals/01a2dc12-8032-7531-8b01-cd19ea2ffae3/01a2dc12-8032-7531-8b01-cd1ac284d1f2.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, '91a13decb8e81760', 2, '09e643f302364df9', false, NULL, 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.719233+00', '2027-01-03 15:02:09.723507+00', '2027-01-03 15:02:09.738263+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-8032-7531-8b01-cd19ea2ffae3', 2, 'pending', 'originals/01a2dc12-8032-7531-8b01-cd19ea2ffae3/01a2dc12-8050-7113-bb0a-302428fee1b9.png', 'e575728880b305e73566030a853896cb17426a734be4b9c94a530cc190d9e366', 142, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, 'f3439bf9a2964764', false, '2027-01-03 15:02:09.74974+00', 0, NULL, 0, 0, 0, '2027-01-03 15:02:09.74974+00', NULL, NULL, NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-805e-7541-a232-e23963ee3558', 1, 'pending', 'originals/01a2dc12-805e-7541-a232-e23963ee3558/01a2dc12-805e-7541-a232-e23a86d1e0a6.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '6152bd2088acf889', 2, 'e5a2195c4d192640', false, '2027-01-03 15:02:09.76353+00', 0, NULL, 0, 0, 0, '2027-01-03 15:02:09.76353+00', NULL, NULL, NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-8016-74b5-97e2-8192190b349d', 1, 'processed', 'originals/01a2dc12-8016-74b5-97e2-8192190b349d/01a2dc12-8016-74b5-97e2-819302f665b0.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, '#dc1e1e', 'data:image/webp;base64,UklGRjoAAABXRUJQVlA4IC4AAABQAQCdASoQAAwABMBMJaAABDOAAP7sJl/+6Hvq8qew//+k2f/0mz/+k2fHMAAA', NULL, NULL, 'ef142b17157c7296', 2, 'b3799f7d2ae48181', true, '2027-01-03 15:02:09.783501+00', 1, NULL, 0, 0, 0, '2027-01-03 15:02:09.691968+00', '2027-01-03 15:02:09.69719+00', '2027-01-03 15:02:09.708595+00', NULL, NULL);
INSERT INTO public.version (image_id, number, status, original_key, sha256, size, mime_type, filename, width, height, focal_x, focal_y, placeholder_color, placeholder_url, error_code, error_detail, presets_digest, recipe_format, request_id, bulk, due_at, lease, leased_until, lost_leases, attempts, setbacks, created_at, processing_started_at, processed_at, failed_at, superseded_at) VALUES ('01a2dc12-80b0-72c4-a0a5-db615bb8395f', 1, 'processing', 'originals/01a2dc12-80b0-72c4-a0a5-db615bb8395f/01a2dc12-80b0-72c4-a0a5-db62bf2359cc.png', '249ee50609bca1f90f829e019f37954e66d3dc3cdfed35bc9c4f88b7f5116fe4', 139, 'image/png', NULL, 64, 48, NULL, NULL, NULL, NULL, NULL, NULL, '91a13decb8e81760', 2, 'ea022d7f5677f4bf', false, '2027-01-03 15:02:29.857405+00', 1, '2027-01-03 15:02:29.857405+00', 0, 0, 0, '2027-01-03 15:02:09.844841+00', '2027-01-03 15:02:09.848632+00', NULL, NULL, NULL);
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
