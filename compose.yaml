# Fruitbowl behind Caddy. Write FRUITBOWL_DOMAIN=games.example.org in a file named .env,
# then run `docker compose up -d --build`. docs/hosting.md has the rest.
name: fruitbowl

services:
  fruitbowl:
    build: { context: ., target: fruitbowl }
    # Its port is not published, so only Caddy can reach it and name a visitor's address.
    command: ["--public-url", "https://${FRUITBOWL_DOMAIN:?write your domain in .env}", "--proxies", "*"]
    volumes: ["data:/data"]
    init: true
    restart: unless-stopped

  caddy:
    build: { context: ., target: proxy }
    environment:
      FRUITBOWL_DOMAIN: ${FRUITBOWL_DOMAIN}
      FRUITBOWL_UPSTREAM: fruitbowl:8050
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["certificates:/data"]
    depends_on:
      fruitbowl: { condition: service_healthy }
    restart: unless-stopped

volumes:
  data:
  certificates:
