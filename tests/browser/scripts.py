"""Running scripts that use the browser module on a page."""

import asyncio
import base64

PRELUDE = """async url => {
    Object.assign(window, await import(url));
    window.tokenFor = scope => () => fetch(`/upload-token?${new URLSearchParams(scope)}`).then(answer => answer.text());
    window.token = tokenFor({});
    window.file = (base64, name = "photo.jpg") => new File([Uint8Array.from(atob(base64), c => c.charCodeAt())], name);
    // A decoder stops at the end of a JPEG, so what follows makes the file large and no slower to render.
    window.padded = (base64, size) => {
        const photo = file(base64);
        const padding = new Uint8Array(size - photo.size).map((_, index) => index % 251);
        return new File([photo, padding], "large.jpg", {type: "image/jpeg"});
    };
    window.refusal = promise => promise.then(() => null, error => ({name: error.name, ...error}));
    // The watchdog's minute is left alone.
    window.skipPauses = () => {
        const real = setTimeout;
        window.setTimeout = (work, ms) => real(work, ms < 60_000 ? ms / 100 : ms);
    };
}"""


async def runner(page, shop, service):
    """Return a function that runs the body of an async function there. Bytes arrive as base64, for `file()`."""

    async def run(script, **values):
        values = {
            name: base64.b64encode(v).decode() if isinstance(v, bytes) else v for name, v in values.items()
        }
        call = page.evaluate(f"async ({{{', '.join(values)}}}) => {{ {script} }}", values)
        return await asyncio.wait_for(call, 90)

    await page.goto(shop)
    await page.evaluate(PRELUDE, f"{service}/stillroom.js")
    return run


def padded(photo, size):
    """The same bytes as the page's `padded` makes."""
    return photo + (bytes(range(251)) * (size // 251))[: size - len(photo)]
