# The site, with all that it stores in the volume at /data. compose.yaml puts Caddy in front of it.
ARG BASE=debian:bookworm-slim
FROM $BASE

RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3-venv \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv /opt/dailydeal \
    && useradd --system --uid 808 dailydeal \
    && install -d -o dailydeal -m 700 /data
ENV PATH=/opt/dailydeal/bin:$PATH DATA_DIR=/data HOST=0.0.0.0 PORT=8000

COPY requirements.txt /source/
RUN pip install --no-cache-dir --requirement /source/requirements.txt
COPY . /source/
# Numba knows compiled code by its sources' times, of which an image keeps only whole seconds.
RUN pip install --no-cache-dir --no-deps /source \
    && find /opt/dailydeal -path '*/dailydeal/*/kernel/*.py' -exec touch --date=@0 {} +

USER 808
# The keys are given so that none is made and left in the image. On another kind of processor,
# Numba passes this code over and compiles again.
RUN SECRET_KEY=unused DEAL_KEY=unused dailydeal compile

VOLUME /data
EXPOSE 8000
# Docker may give every container an http_proxy, which must not be asked.
HEALTHCHECK --start-period=2m --timeout=10s CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz')"]
ENTRYPOINT ["dailydeal"]
CMD ["serve"]
