# drift at a lasting HTTPS address. See "With Docker" in docs/hosting.md.
services:
  drift:
    build: .
    command:
      - --public-url=https://${DRIFT_DOMAIN:?set it to the name that points at this machine}
      - --proxy=172.30.86.0/24
    volumes:
      - tables:/data
    init: true
    restart: unless-stopped

  caddy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DRIFT_DOMAIN} --to drift:8642
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    depends_on:
      - drift
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        # Fixed, so that drift can be told whose forwarded addresses to believe.
        - subnet: 172.30.86.0/24

volumes:
  tables:
  certificates:
