web: node dist/node/petri.js serve --trust-proxy uniquelocal --redis-unverified
