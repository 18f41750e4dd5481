# The site behind Caddy, which gets its certificate. Settings go in .env: see docs/hosting.md.
name: dailydeal

services:
  site:
    build: .
    init: true # or a stop during the first start would go unheard
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      SITE_URL: https://${DOMAIN:?Put DOMAIN=your.own.name in .env}
      # Only Caddy can reach the site, from whichever private network Docker gives them.
      TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      DATABASE_URL: ${DATABASE_URL:-${POSTGRES_PASSWORD:+postgres://dailydeal@postgres/dailydeal}}
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - data:/data
    logging: &bounded
      driver: local # keeps 100 MB. Docker's usual one would keep every line for ever.
    stop_grace_period: 15s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    logging: *bounded
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dailydeal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    logging: *bounded
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dailydeal]
      interval: 5s

volumes:
  data:
  certificates:
  postgres:
