"""The interactive API reference."""

from playwright.async_api import expect

from browser.backend import API_KEY
from pictures import RED


async def test_an_upload_can_be_tried_from_the_docs(page, service, api, owner):
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    await page.goto(f"{service.url}/docs")
    await page.locator("button.authorize").click()
    dialog = page.locator(".modal-ux")
    await dialog.locator("input").fill(API_KEY)
    await dialog.locator("button.authorize").click()
    await dialog.locator("button.btn-done").click()

    operation = page.locator(".opblock-post", has=page.locator('[data-path="/v1/images"]'))
    await operation.locator(".opblock-summary-control").click()
    await operation.get_by_role("button", name="Try it out").click()
    await operation.get_by_placeholder("Idempotency-Key").fill(owner)
    await operation.get_by_placeholder("owner", exact=True).fill(owner)
    file = {"name": "red.jpg", "mimeType": "image/jpeg", "buffer": RED}
    await operation.locator("input[type=file]").set_input_files(file)
    await operation.get_by_role("button", name="Execute").click()

    await expect(operation.locator(".live-responses-table tbody .response-col_status")).to_have_text("202")
    assert [image["original"]["filename"] for image in await api.listed(owner)] == ["red.jpg"]
    assert [url for url in urls if not url.startswith((service.url, "data:"))] == []
