# From the repository's folder: docker compose -f docs/compose.yaml up -d --build
name: boardsight
services:
  bot:
    build: ..
    env_file:
      # raw keeps a $ in a password as it is. It needs Compose 2.30 or later.
      - path: ../.env
        format: raw
    # Only this policy and "always" survive a reboot, and neither can spare exit status 2.
    # So after a wrong setting, --linger makes the bot wait instead of exit.
    restart: unless-stopped
    command: ["--linger"]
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
