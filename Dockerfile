FROM debian:bookworm-slim AS python
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3 ca-certificates \
    && rm -rf /var/lib/apt/lists/*

FROM python AS installed
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN python3 -m venv /opt/rummy500 && /opt/rummy500/bin/pip install --no-cache-dir "/source[postgres]"

FROM python
COPY --from=installed /opt/rummy500 /opt/rummy500
RUN useradd --uid 10500 --home-dir /data --create-home rummy500
USER 10500
ENV PATH=/opt/rummy500/bin:$PATH RUMMY500_DATABASE=sqlite:////data/rummy500.db PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8500
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8500, timeout=8); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["rummy500", "--no-browser", "--host", "0.0.0.0", "--port", "8500"]
