# Two images, neither of which runs as root. compose.yaml builds both, and a plain
# `docker build .` gives the last one, which is Fruitbowl.

FROM caddy:2 AS proxy
COPY Caddyfile /etc/caddy/Caddyfile
RUN chown -R 10002:10002 /data /config
USER 10002:10002

FROM python:3.13-slim AS fruitbowl
COPY LICENSE README.md constraints.txt pyproject.toml /source/
COPY src /source/src
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && useradd --uid 10001 --home-dir /data --no-create-home fruitbowl \
    && install -d -m 700 -o fruitbowl /data
USER 10001
WORKDIR /data
# The compiled games are kept beside the database, so that a new container starts quickly.
ENV FRUITBOWL_DB=/data/tables.db XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 8050
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8050/readyz')"]
ENTRYPOINT ["fruitbowl", "serve", "--no-browser", "--host", "0.0.0.0", "--port", "8050"]
