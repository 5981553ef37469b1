# docker compose up                      the server and Postgres
# docker compose --profile cluster up    three nodes, NATS and a proxy in the server's place
#
# Either answers at http://127.0.0.1:8080. See docs/deployment.md.
name: lozenge

x-database: &database
  DATABASE_URL: postgres://lozenge@postgres/lozenge
  # Apart from the URL, where it would need escaping.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:-lozenge}

x-ports: &ports ["${LOZENGE_PUBLISH:-127.0.0.1:8080}:8080"]

x-server: &server
  build: .
  restart: unless-stopped
  # The server drains within 10 s.
  stop_grace_period: 15s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: &ulimits
    nofile: 65536

x-node: &node
  <<: *server
  profiles: [cluster]
  environment:
    <<: *database
    NATS_URL: nats://nats:4222
    LOZENGE_TRUSTED_PROXIES: 172.29.80.10/32
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_healthy }

services:
  server:
    <<: *server
    # The empty name is the profile in force when none is asked for.
    profiles: [""]
    environment:
      <<: *database
      # Unset unless you set it.
      LOZENGE_TRUSTED_PROXIES:
    ports: *ports
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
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

  # nginx looks a name up once, so a node keeps its address when it is replaced.
  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.29.80.11 } }
  node2:
    <<: *node
    networks: { default: { ipv4_address: 172.29.80.12 } }
  node3:
    <<: *node
    networks: { default: { ipv4_address: 172.29.80.13 } }

  nats:
    image: nats:2-alpine
    profiles: [cluster]
    restart: unless-stopped
    command: [--http_port, "8222"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 2s

  proxy:
    image: nginx:stable-alpine
    profiles: [cluster]
    restart: unless-stopped
    ports: *ports
    ulimits: *ulimits
    networks: { default: { ipv4_address: 172.29.80.10 } }
    volumes:
      - ./deploy/nginx/cluster.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx/lozenge-proxy.conf:/etc/nginx/lozenge-proxy.conf:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]
      interval: 5s
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }
      node3: { condition: service_healthy }

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25, gateway: 172.29.80.1 }

volumes:
  postgres:
