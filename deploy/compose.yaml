# From the checkout's root, with the token in .env:
#   docker compose -f deploy/compose.yaml up -d --build
#   docker compose -f deploy/compose.yaml logs          # has the invite links
#   docker compose -f deploy/compose.yaml cp bot:/data/backups .
name: cribbage

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      # Overrides .env, whose path would be outside the volume.
      CRIBBAGE_DATABASE: /data/cribbage.db
    volumes:
      - data:/data
    # Docker backs off to a minute, and cannot tell a bad token from an outage: read the log.
    restart: unless-stopped
    stop_grace_period: 15s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
