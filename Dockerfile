FROM rust:1-slim-bookworm AS build
WORKDIR /tenpin
COPY Cargo.toml Cargo.lock ./
COPY src src
RUN cargo install --locked --path . --root /tenpin/installed

FROM debian:bookworm-slim
COPY --from=build /tenpin/installed/bin/tenpin /usr/local/bin/tenpin
USER 65534:65534
ENTRYPOINT ["tenpin"]
