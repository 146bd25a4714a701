# Any Linux image with Python 3.11 to 3.14 and its venv module will do.
ARG BASE=docker.io/library/python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /src
# The pins come first, so that a change to the code reuses their layer.
# With `--build-arg PINS=otel` the image can send traces, with `faces` it can find faces, and "otel faces" gives both.
ARG PINS=runtime
COPY requirements requirements
RUN python3 -m venv /opt/stillroom \
    && /opt/stillroom/bin/pip install --no-cache-dir $(printf -- '--requirement requirements/%s.txt ' ${PINS})
COPY . ./
RUN /opt/stillroom/bin/pip install --no-cache-dir --no-deps . \
    && /opt/stillroom/bin/pip check

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data stillroom \
    && install --directory --owner stillroom --group stillroom /data
COPY --from=build /opt/stillroom /opt/stillroom
# A worker answers on the API's port, so one health check serves both kinds of container. It is the fallback,
# because a Kubernetes Service named stillroom-worker overwrites STILLROOM_WORKER_PORT.
ENV PATH=/opt/stillroom/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    STILLROOM_DATA_DIR=/data \
    STILLROOM_WORKER_HOST=0.0.0.0 \
    STILLROOM_WORKER_FALLBACK_PORT=8000
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
# The empty ProxyHandler keeps an HTTP_PROXY variable out of the check.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python3", "-ISc", "from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8000/healthz', timeout=4)"]
ENTRYPOINT ["stillroom"]
CMD ["serve", "--host", "0.0.0.0"]
