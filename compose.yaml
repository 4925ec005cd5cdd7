services:
  parlor:
    build: .
    # The image's entry point spaces out the restarts.
    restart: unless-stopped
    init: true
    stop_grace_period: 15s
    env_file: .env
    environment:
      # These win over .env, where an empty HEALTH_PORT would fail the health check.
      HEALTH_PORT: '8080'
      HEALTH_HOST: 0.0.0.0
    # To reach /healthz and /metrics from the host:
    # ports: ['127.0.0.1:8080:8080']
    volumes:
      - data:/parlor/data
      # For your own stories, with STORIES_DIR=stories in .env:
      # - ./stories:/parlor/stories:ro
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    logging:
      driver: local

volumes:
  data:
