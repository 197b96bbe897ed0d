# docs/install.md says how to use this.
services:
  glacis:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:4100:4100
    environment:
      GLACIS_DATABASE_URL: postgres://glacis:${POSTGRES_PASSWORD:?Put a password of letters and digits in .env}@database/glacis
      GLACIS_PUBLIC_URL: ${GLACIS_PUBLIC_URL:-http://127.0.0.1:4100}
    volumes:
      - data:/data
    # Chromium's sandbox makes namespaces, which Docker's default profile forbids.
    security_opt:
      - seccomp=unconfined
    stop_grace_period: 1m
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:4100/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))",
        ]
      start_period: 1m
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: glacis
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, glacis]
      interval: 5s

volumes:
  data:
  database:
