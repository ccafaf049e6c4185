#!/usr/bin/env node
// Stands in for cloudflared and Cloudflare's edge, on loopback. It takes the real flags and writes the real log lines.
// In the folder STAND_IN it reads `mode` and `edge.pem`, if they are there, and writes `tunnel.json`.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const { values } = parseArgs({
  allowPositionals: true,
  options: {
    url: text,
    config: text,
    protocol: text,
    'grace-period': text,
    'no-autoupdate': flag,
    version: flag,
  },
});
if (values.version) process.exit();

const file = (name) => join(process.env.STAND_IN, name);
const read = (name) => (existsSync(file(name)) ? readFileSync(file(name), 'utf8') : undefined);
const log = (line) => console.error(`${new Date().toISOString().replace(/\.\d+/, '')} ${line}`);
const [mode, pem] = [read('mode'), read('edge.pem')];

log('INF Requesting new quick Tunnel on trycloudflare.com...');
if (mode === 'offline') {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');
  process.exit(1);
}

const host = `stand-in-${randomUUID().slice(0, 8)}.trycloudflare.com`;

/** A test says who it is with `stand-in-visitor`. The edge adds to X-Forwarded-For, and passes other headers on. */
function forwarded({ headers }) {
  const { 'stand-in-visitor': visitor = '192.0.2.1', 'stand-in-scheme': scheme = 'https' } = headers;
  const chain = [headers['x-forwarded-for'], visitor].filter(Boolean).join(',');
  return {
    ...headers,
    host,
    'cf-connecting-ip': visitor,
    'x-forwarded-for': chain,
    'x-forwarded-proto': scheme,
  };
}

const edge = pem ? https.createServer({ key: pem, cert: pem }) : http.createServer();
edge.on('request', (from, to) => {
  const options = { method: from.method, headers: forwarded(from) };
  // A quick tunnel holds a reply back until it has ended.
  const onward = http.request(values.url + from.url, options, (reply) =>
    buffer(reply).then(
      (body) => to.writeHead(reply.statusCode, reply.headers).end(body),
      () => to.destroy(),
    ),
  );
  from.pipe(onward.on('error', () => to.destroy()));
});
edge.on('upgrade', (from, socket) => {
  const onward = connect(Number(new URL(values.url).port), '127.0.0.1');
  const lines = Object.entries(forwarded(from)).map(([name, value]) => `${name}: ${value}\r\n`);
  onward.write(`GET ${from.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  socket
    .on('error', () => onward.destroy())
    .pipe(onward.on('error', () => socket.destroy()))
    .pipe(socket);
});
await once(edge.listen(Number(process.env.STAND_IN_PORT ?? 0), '127.0.0.1'), 'listening');

if (mode === 'stuck') process.on('SIGTERM', () => undefined);
process.on('SIGUSR2', () =>
  log('ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'),
);
const token = process.env.TUNNEL_TOKEN;
writeFileSync(
  file('tunnel.json'),
  JSON.stringify({ pid: process.pid, port: edge.address().port, host, values, token }),
);

log('INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |');
log(`INF |  ${`https://${host}`.padEnd(88)}  |`);
if (mode === 'stuck') log('ERR Failed to dial a quic connection error="timeout: no recent network activity"');
else log('INF Registered tunnel connection connIndex=0 event=0 location=lhr01 protocol=quic');
