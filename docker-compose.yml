# The server and Postgres, at http://127.0.0.1:8080. See docs/deployment.md.
name: lozenge

services:
  server:
    image: lozenge-server
    build: .
    pull_policy: never
    restart: unless-stopped
    # The server drains within 10 s.
    stop_grace_period: 15s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits: { nofile: 65536 }
    # The server's other settings. Those under `environment` outrank it.
    env_file: [{ path: .env, required: false }]
    environment:
      DATABASE_URL: postgres://lozenge@postgres/lozenge
      # Apart from the URL, where it would need escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-lozenge}
      LOZENGE_TRUSTED_PROXIES: ${LOZENGE_TRUSTED_PROXIES:-}
    ports: ["${LOZENGE_PUBLISH:-127.0.0.1:8080}:8080"]
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Time for its last checkpoint.
    stop_grace_period: 60s
    environment:
      POSTGRES_USER: lozenge
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    healthcheck:
      # Over TCP, which is closed while the image prepares a new volume.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lozenge]
      interval: 2s
      start_period: 60s

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25, gateway: 172.29.80.1 }

volumes:
  postgres:
