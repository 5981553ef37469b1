# Three nodes, NATS and a proxy in the place of docker-compose.yml's server, with the same address
# and the same data. See docs/deployment.md.
name: lozenge

x-node: &node
  extends: { file: docker-compose.yml, service: server }
  ports: !reset []
  environment:
    NATS_URL: nats://nats:4222
    LOZENGE_TRUSTED_PROXIES: 172.29.80.10/32
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_healthy }

services:
  postgres:
    extends: { file: docker-compose.yml, service: postgres }

  # nginx looks a name up once, so a node keeps its address when it is replaced.
  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.29.80.11 } }
  node2:
    <<: *node
    # The first node's build serves all three.
    build: !reset null
    networks: { default: { ipv4_address: 172.29.80.12 } }
  node3:
    <<: *node
    build: !reset null
    networks: { default: { ipv4_address: 172.29.80.13 } }

  # For `docker compose run`, which cannot use a node: the running one has its address.
  operator:
    <<: *node
    build: !reset null
    profiles: [operator]

  nats:
    image: nats:2-alpine
    restart: unless-stopped
    command: [--http_port, "8222"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 2s

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["${LOZENGE_PUBLISH:-127.0.0.1:8080}:8080"]
    ulimits: { nofile: 65536 }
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
