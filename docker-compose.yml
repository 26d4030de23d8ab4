# docker compose up --build, then open http://127.0.0.1:8080
# To choose the database's password, set POSTGRES_PASSWORD before the first start.
services:
  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: dicecup
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-dicecup}
    volumes:
      - postgres:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the server that runs during the first set-up answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dicecup]
      interval: 2s
      timeout: 5s
      retries: 30
    restart: unless-stopped

  dicecup:
    build: .
    environment:
      DATABASE_URL: postgres://dicecup@postgres:5432/dicecup?sslmode=disable
      # Outside the URL, where it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-dicecup}
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    stop_grace_period: 30s
    restart: unless-stopped

volumes:
  postgres:
