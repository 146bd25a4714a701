// The types of stillroom.js. Tests compare them with its exports, its options and the OpenAPI file.

/// <reference lib="dom" />

export type Status = "pending" | "processing" | "processed" | "failed" | "superseded";

export type Review = "held" | "approved" | "blocked";

export interface Size {
  width: number;
  height: number;
}

export interface Variant extends Size {
  url: string;
  bytes: number;
  format: "avif" | "jpeg" | "png" | "webp";
}

/** In fractions of the picture as it is served: turned and cropped. */
export interface FocalPoint {
  x: number;
  y: number;
}

/** Degrees clockwise. */
export type Rotation = 90 | 180 | 270;

/** In fractions of the turned picture. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `version`, `status`, `progress`, `error` and `original` describe the head. `variants` are the live version's. */
export interface Image {
  id: string;
  owner: string | null;
  collection: string;
  position: number | null;
  source_id: string | null;
  /** Whether a token chose `source_id`. */
  named_by_token: boolean;
  private: boolean;
  alt: string | null;
  metadata: Record<string, unknown>;
  focal: FocalPoint | null;
  /** The point that the service found, which counts while `focal` is null. Null until a `cover` variant needs it. */
  auto_focal: FocalPoint | null;
  rotate: Rotation | null;
  crop: Crop | null;
  version: number;
  status: Status;
  progress: { done: number; total: number };
  error: { code: string; detail: string } | null;
  original: Size & { sha256: string; bytes: number; mime_type: string; filename: string | null };
  /** The head's. A held or blocked head is not live, even when it is `processed`. */
  review: Review | null;
  /** The last decision. Only the right `review` sees it. */
  reviewed: { by: string; at: string; reason: string | null } | null;
  /** Whether the head is held, and a reviewer has blocked the same bytes in this image or another. */
  file_was_blocked: boolean;
  live_version: number | null;
  /** The largest ordinary variant, or null until a version is live. */
  url: string | null;
  variants: Record<string, Variant>;
  /** The signed files of a head that is under review, for reviewers and, unless blocked, its uploader. Never publish them. */
  previews: Record<string, Variant>;
  /** By preset and then by type, smallest type first. */
  srcset: Record<string, Record<string, string>>;
  /** The presets in `srcset` that are made on demand, each with its largest size. */
  lazy: Record<string, Size>;
  placeholder: { color: string; data_url: string } | null;
  created_at: string;
  processing_started_at: string | null;
  processed_at: string | null;
  failed_at: string | null;
  /** When a draft is deleted, unless it is attached first. */
  expires_at: string | null;
}

export interface ImagePage {
  items: Image[];
  next_cursor: string | null;
}

/** An upload token, or a function that returns one. `refresh` is true after the service has refused the last. */
export type Token = string | ((context: { refresh: boolean }) => string | PromiseLike<string>);

export interface Progress {
  phase: "uploading" | "retrying" | "processing";
  loaded: number;
  total: number;
  /** From 0 to 1. */
  fraction: number;
  /** Its latest state, once the service has the file. */
  image: Image | null;
  /** Why the last attempt failed. */
  error?: StillroomError;
}

export interface CallOptions {
  token: Token;
  /** The service, with any path prefix. Only a module that is imported from the service can do without it. */
  baseUrl?: string | URL;
  signal?: AbortSignal;
  /** How many failures in a row to try again after. */
  retries?: number;
  /** The Idempotency-Key. */
  key?: string;
}

export interface UploadOptions extends CallOptions {
  onProgress?: (progress: Progress) => void;
  /** Called when the service has the file. `duplicate` says that it had these bytes already. */
  onArrival?: (arrival: { image: Image; duplicate: boolean }) => void;
  /** Stops the upload unless it is too late. Unlike with `signal`, the outcome says which it was. */
  cancel?: AbortSignal;
  /** With false, resolve as soon as the service has the file. */
  wait?: boolean;
  /** An image or its id. The file becomes its next version. */
  replace?: string | { id: string } | null;
  ifVersion?: number;
  /** Once the file is live, end the earlier versions' URLs, which then lead to it. */
  withdrawEarlier?: boolean;
  owner?: string;
  collection?: string;
  alt?: string;
  filename?: string;
  metadata?: object;
  focal?: FocalPoint;
  rotate?: Rotation | 0 | null;
  crop?: Crop | null;
  priority?: "normal" | "bulk";
  /** Where the image sorts among its owner's. It needs the right `edit`. */
  position?: number;
  sourceId?: string;
  onMatch?: "replace" | "keep";
}

type QueryValue = string | number | boolean | null | undefined;

export interface RequestOptions extends CallOptions {
  query?: Record<string, QueryValue | readonly QueryValue[]>;
  json?: object;
  responseType?: "json" | "blob";
}

export interface PictureOptions {
  preset?: string;
  sizes?: string;
  alt?: string;
  /** A private image always loads at once. */
  loading?: "lazy" | "eager";
  placeholder?: boolean;
}

/** A refusal, a failed image or a service out of reach. Branch on `code`, and show `detail`. */
export class StillroomError extends Error {
  constructor(
    facts: Pick<StillroomError, "code" | "detail"> &
      Partial<Pick<StillroomError, "hint" | "status" | "limit" | "image" | "requestId">>,
  );
  name: "StillroomError";
  code: string;
  /** The cause, in words for whoever picked the photo. */
  detail: string;
  /** More about the cause, for a developer. */
  hint: string | null;
  status: number | null;
  limit: number | string[] | null;
  /** The image, if the service had taken the file. */
  image: Image | null;
  requestId: string | null;
}

/** Upload a File or Blob, and resolve with the image once it is processed. */
export function upload(file: Blob, options: UploadOptions): Promise<Image>;

/** Make any other call, with the same credentials, retries and errors. Resolves with the JSON answer. */
export function request(
  method: string,
  path: string,
  options: RequestOptions & { responseType: "blob" },
): Promise<Blob>;
export function request<Answer = unknown>(method: string, path: string, options: RequestOptions): Promise<Answer>;

/** Return a `<picture>` of an image's live version, or null while it has none. */
export function picture(image: Image, options?: PictureOptions): HTMLPictureElement | null;

/** Return a `<picture>` of a version that is under review, or null. It is for its uploader and reviewers only. */
export function preview(
  image: Image,
  options?: Omit<PictureOptions, "loading" | "placeholder">,
): HTMLPictureElement | null;

/** The live version's `variants`, or the lazy ones in their form if `preset` is lazy or there are no others. */
export function variantsOf(image: Image, preset?: string): Record<string, Omit<Variant, "bytes">>;

/** Whether two sizes have one aspect ratio, but for rounding to whole pixels. */
export function sameShape(a: Size, b: Size): boolean;

/** Return a new Idempotency-Key. */
export function newKey(): string;

export {};
