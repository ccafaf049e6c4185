# Muster behind Caddy, which gets and renews its HTTPS certificate. docs/hosting.md has the steps.
name: muster

services:
  muster:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    env_file: .env
    environment:
      MUSTER_PUBLIC_URL: https://${MUSTER_DOMAIN:?Put MUSTER_DOMAIN=your.domain in deploy/.env}
      # Safe because no port of Muster's is published: only Caddy reaches it.
      MUSTER_TRUST_PROXY: 'true'
      MUSTER_SIGN_UP: ${MUSTER_SIGN_UP:-invited}
    tmpfs: [/tmp]
    volumes:
      - data:/var/lib/muster/data
      - marks:/var/lib/muster/marks

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      muster:
        condition: service_healthy
    environment:
      MUSTER_DOMAIN: ${MUSTER_DOMAIN}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  marks:
  certificates:
