FROM node:24-bookworm-slim AS build
WORKDIR /build/source
COPY . .
RUN npm pack --silent --pack-destination /build
# The package holds only what runs, and the lockfile pins its dependencies.
WORKDIR /build/package
RUN tar -xzf /build/muster-rpg-*.tgz --strip-components 1 \
 && cp /build/source/package-lock.json . \
 && npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
COPY --from=build /build/package /opt/muster
RUN ln -s /opt/muster/server/setup/bin.mjs /usr/local/bin/muster \
 && install -d -o node -g node -m 700 /var/lib/muster/data /var/lib/muster/marks
ENV MUSTER_HOST=0.0.0.0 PORT=3000 MUSTER_DATA=/var/lib/muster/data MUSTER_MARKS=/var/lib/muster/marks
USER node
WORKDIR /var/lib/muster/data
# The marks tell when a copy of the data has been put back, so they must not be copied with it.
VOLUME ["/var/lib/muster/data", "/var/lib/muster/marks"]
EXPOSE 3000
HEALTHCHECK --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["muster", "start"]
