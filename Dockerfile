FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/scorpion \
    && /opt/scorpion/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/scorpion /opt/scorpion
ENV PATH=/opt/scorpion/bin:$PATH
USER nobody
EXPOSE 8052
HEALTHCHECK \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8052/healthz')"]
ENTRYPOINT ["scorpion", "serve", "--host", "0.0.0.0", "--port", "8052", "--no-browser"]
