# From the checkout's root:
#   docker build -f deploy/Dockerfile -t cribbage .
#   docker run -d --init --env-file .env -v cribbage:/data cribbage

# Any Debian image with Python 3.11 or later and pip will do.
ARG BASE=python:3.11-slim

FROM $BASE AS build
RUN pip install --no-cache-dir "uv>=0.8,<1"
ENV UV_PROJECT_ENVIRONMENT=/opt/cribbage UV_PYTHON_DOWNLOADS=never UV_COMPILE_BYTECODE=1
WORKDIR /src
# Dependencies first, so that a change to the code does not download them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-install-project --no-cache
COPY . .
RUN uv sync --frozen --no-editable --no-cache

FROM $BASE
RUN useradd --uid 10001 --home-dir /data --no-create-home cribbage \
    && install -d -o cribbage -g cribbage -m 700 /data
COPY --from=build /opt/cribbage /opt/cribbage
ENV PATH=/opt/cribbage/bin:$PATH CRIBBAGE_DATABASE=/data/cribbage.db PYTHONUNBUFFERED=1
USER cribbage
WORKDIR /data
VOLUME /data
ENTRYPOINT ["cribbage"]
CMD ["run"]
