FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=docker
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/boardsight .
RUN mkdir /out/data

# This must be the same Debian release as the base below, whose libraries Stockfish uses.
FROM debian:13-slim AS engine
# The slim image would leave out most of the package's documents.
RUN rm -f /etc/dpkg/dpkg.cfg.d/docker && apt-get update && apt-get install -y --no-install-recommends stockfish
RUN dpkg-query -W -f '${source:Package} ${source:Version}\n' stockfish >/usr/share/doc/stockfish/debian-source

# This base has the certificates that Discord's TLS needs, the C++ libraries that Stockfish needs, and no shell.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=engine /usr/games/stockfish /usr/games/stockfish
COPY --from=engine /usr/share/doc/stockfish /usr/share/doc/stockfish
COPY --from=engine /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/GPL-3
COPY --from=build /out/boardsight /usr/local/bin/boardsight
COPY --from=build /src/NOTICE /NOTICE
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# The address is inside the container. METRICS_ADDR, if it is set, takes its place for both.
HEALTHCHECK --interval=1m --timeout=10s --start-period=2m CMD ["/usr/local/bin/boardsight", "--metrics", "127.0.0.1:19190", "health"]
ENTRYPOINT ["/usr/local/bin/boardsight", "--metrics", "127.0.0.1:19190"]
