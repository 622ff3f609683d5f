# From the repository's folder: docker compose -f docs/compose.yaml up -d --build
name: boardsight
services:
  bot:
    build: ..
    env_file: ../.env
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    volumes:
      - data:/data
    logging:
      options:
        max-size: 10m
volumes:
  data:
