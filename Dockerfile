FROM node:22-bookworm-slim AS build
WORKDIR /glacis
COPY package.json package-lock.json .npmrc ./
COPY scripts/ensure-built.js scripts/
RUN npm ci
COPY . .
RUN npm run build && npm prune --omit=dev

FROM node:22-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium chromium-sandbox tini \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data
COPY --from=build /glacis/package.json /glacis/LICENSE /glacis/
COPY --from=build /glacis/node_modules /glacis/node_modules
COPY --from=build /glacis/dist /glacis/dist
RUN chmod +x /glacis/dist/glacis.js && ln -s /glacis/dist/glacis.js /usr/local/bin/glacis
USER node
WORKDIR /data
VOLUME /data
ENV GLACIS_DATA=/data GLACIS_HOST=0.0.0.0
EXPOSE 4100
# Chromium leaves child processes behind, which an init must collect.
ENTRYPOINT ["tini", "--", "glacis"]
CMD ["serve"]
