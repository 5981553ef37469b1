# The server, for a Postgres given in DATABASE_URL. docker-compose.yml supplies one.

FROM node:22-trixie-slim AS node

FROM rust:1-trixie AS build
# The server's build script builds the web client.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/root/.npm \
    cargo build --locked --release --package lozenge-server

FROM debian:trixie-slim
# The client programs serve `backup` and `restore`, and must be as new as the database.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin lozenge
COPY --from=build /src/target/release/lozenge-server /usr/local/bin/
USER 10001:10001
ENV LOZENGE_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s CMD ["lozenge-server", "health"]
ENTRYPOINT ["lozenge-server"]
