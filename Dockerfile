FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# Every native dependency ships its binaries, so no install script is needed.
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/package.json /app/deploy/entrypoint.sh /app/
COPY --from=build /app/src/stories /app/src/stories
COPY --from=build /app/src/locales /app/src/locales
COPY --from=build /app/dist /app/dist
RUN chmod +x /app/dist/src/cli/main.js \
  && ln -s /app/dist/src/cli/main.js /usr/local/bin/parlor \
  && install -d -o node -g node -m 700 /parlor/data

ENV NODE_ENV=production HEALTH_PORT=8080
WORKDIR /parlor
# The image's `node` user.
USER 1000:1000
VOLUME /parlor/data
HEALTHCHECK --interval=30s --timeout=5s --start-period=3m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["sh", "/app/entrypoint.sh", "parlor"]
CMD ["start"]
