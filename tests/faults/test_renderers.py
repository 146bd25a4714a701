import os

from pictures import COLOURS, RED, picture

# Python runs this at start-up. It gives the renderers, and no other process, two pictures that undo them.
SABOTAGE = """
import os, signal, sys

if "stillroom.backends.renderer.child" in sys.orig_argv:
    from stillroom.imaging import render as module

    def render(data, *args, real=module.render, **options):
        for mark, number in ((b"crash", signal.SIGSEGV), (b"hang", signal.SIGSTOP)):
            if data.endswith(mark):
                os.kill(os.getpid(), number)
        return real(data, *args, **options)

    module.render = render
"""


def test_a_picture_that_kills_or_hangs_its_renderer_fails_alone(embedded, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SABOTAGE)
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    api = embedded.client(embedded.serve(PYTHONPATH=path, STILLROOM_RENDER_SECONDS=1))

    crashing, hanging = api.upload(RED + b"crash"), api.upload(RED + b"hang")
    neighbours = {colour: api.upload(picture(colour)) for colour in COLOURS}

    assert api.settled(crashing)["error"]["code"] == "render_crashed"
    assert api.settled(hanging)["error"]["code"] == "render_timeout"
    for colour, image in [*neighbours.items(), ("red", api.upload(RED))]:
        assert api.colour_once_settled(image) == colour
