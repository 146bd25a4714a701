// An application's use of the module, for `tsc --strict`. Each expected error shows that a type is not `any`.

import { newKey, picture, preview, request, sameShape, StillroomError, upload } from "stillroom";
import type { Image, ImagePage, Token } from "stillroom";

let current = "";
const token: Token = async ({ refresh }) => (refresh ? (current = await (await fetch("/token")).text()) : current);

export async function add(file: File, bar: HTMLProgressElement): Promise<Image | null> {
  try {
    const image = await upload(file, {
      token,
      baseUrl: new URL("https://images.example"),
      key: newKey(),
      signal: AbortSignal.timeout(60_000),
      cancel: new AbortController().signal,
      onArrival: ({ image, duplicate }) => (bar.title = duplicate ? `Already there as ${image.id}` : ""),
      focal: { x: 0.5, y: 0.2 },
      rotate: 90,
      crop: { x: 0.25, y: 0, width: 0.5, height: 1 },
      metadata: { credit: "Zoë" },
      position: 0,
      onProgress: ({ phase, fraction, error }) => {
        bar.value = fraction;
        bar.title = phase === "retrying" ? (error?.detail ?? "") : "";
      },
    });
    const element =
      image.review === "held" ? preview(image, { preset: "card" }) : picture(image, { preset: "card", loading: "eager" });
    if (element && sameShape(image.original, { width: 1, height: 1 })) document.body.append(element);
    return await upload(file, { token: "a token", replace: image, ifVersion: image.version, wait: false });
  } catch (error) {
    if (error instanceof StillroomError && error.code !== "too_large") return error.image;
    throw error;
  }
}

export async function originals(): Promise<Blob[]> {
  const query = { owner: ["a", "b"], limit: 10, cursor: null };
  const { items } = await request<ImagePage>("GET", "/v1/images", { token, query });
  return Promise.all(items.map(({ id }) => request("GET", `/v1/images/${id}/original`, { token, responseType: "blob" })));
}

export async function mistakes(file: File, image: Image) {
  // @ts-expect-error A token is required.
  await upload(file, {});
  // @ts-expect-error A path is no file.
  await upload("photo.jpg", { token });
  // @ts-expect-error The option is sourceId.
  await upload(file, { token, source_id: "a" });
  // @ts-expect-error Only quarter turns exist.
  await upload(file, { token, rotate: 45 });
  // @ts-expect-error There may be no live version.
  document.body.append(picture(image));
  // @ts-expect-error No option makes `picture` show what is under review.
  picture(image, { previews: true });
  // @ts-expect-error There may be no URL.
  (await upload(file, { token })).url.length;
}
