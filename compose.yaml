# Two servers that share every room: http://localhost:8081 and http://localhost:8082.
x-server: &server
  build: .
  restart: unless-stopped
  environment:
    REDIS_URL: redis://redis:6379
    PETRI_ADMIN_TOKEN: ${PETRI_ADMIN_TOKEN:-}
  depends_on:
    redis:
      condition: service_healthy

services:
  one:
    <<: *server
    ports: ['8081:8080']
  two:
    <<: *server
    ports: ['8082:8080']
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # With any less, a crash can lose writes that were acknowledged.
    command: --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ['rooms:/data']
    healthcheck:
      test: ['CMD-SHELL', 'redis-cli ping | grep -q PONG']
      interval: 2s
      retries: 15

volumes:
  rooms:
