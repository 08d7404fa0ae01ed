# The game behind Caddy, which gets and renews its certificate. docs/hosting/server.md has the steps.
name: rummy500

services:
  game:
    build: .
    # Only Caddy can reach the game, from one of Docker's private networks.
    command:
      - --public-url=https://${DOMAIN:?Write DOMAIN=your.domain into the file .env}
      - --trusted-proxy=10.0.0.0/8
      - --trusted-proxy=172.16.0.0/12
      - --trusted-proxy=192.168.0.0/16
    volumes:
      - games:/data
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  games:
  certificates:
