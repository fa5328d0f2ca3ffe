FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/drift \
 && /opt/drift/bin/pip install --no-cache-dir --constraint pins.txt ".[notices,postgres]"

FROM python:3.13-slim
COPY --from=build /opt/drift /opt/drift
RUN useradd --create-home --uid 10001 drift && install --directory --owner drift /data
USER drift
ENV PATH=/opt/drift/bin:$PATH DRIFT_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8642
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8642/healthz')"]
ENTRYPOINT ["drift", "serve", "--no-browser", "--lan"]
