FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=docker
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/boardsight .
RUN mkdir /out/data

# This base has the certificates that Discord's TLS needs, and nothing to run.
FROM gcr.io/distroless/static-debian13:nonroot
COPY --from=build /out/boardsight /usr/local/bin/boardsight
COPY --from=build /src/NOTICE /NOTICE
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/boardsight"]
