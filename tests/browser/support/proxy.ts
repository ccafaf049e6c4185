import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/**
 * A proxy on loopback that sends no reply on until it has all of it. It passes sockets while `passesSockets` is set,
 * and puts each page's text through `changePage`, if given.
 */
export async function bufferingProxy(server, { passesSockets, changePage = undefined }) {
  const proxy = { passesSockets, paths: [] };
  const sockets = new Set();

  const http = createServer((from, to) => {
    proxy.paths.push(from.url.split('?')[0]);
    const change = from.headers.accept?.includes('text/html') && changePage;
    const headers = { ...from.headers, ...(change && { 'accept-encoding': 'identity' }) };
    const onward = request(server.loopback + from.url, { method: from.method, headers });
    onward.on('response', (answer) =>
      buffer(answer).then(
        (body) => to.writeHead(answer.statusCode, answer.headers).end(change ? change(String(body)) : body),
        () => to.destroy(),
      ),
    );
    from.pipe(onward.on('error', () => to.destroy()));
  });

  http.on('upgrade', ({ url, headers }, browser) => {
    // Like nginx by default, it otherwise sends the request on as an ordinary one.
    const sent = proxy.passesSockets ? headers : { ...headers, upgrade: undefined, connection: 'close' };
    const lines = Object.entries(sent).flatMap(([name, value]) => (value ? `${name}: ${value}\r\n` : []));
    const onward = connect(server.port, '127.0.0.1');
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    sockets.add(browser);
    pipeline(browser, onward, browser, () => undefined);
  });

  await once(http.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, {
    origin: `http://lan.test:${http.address().port}`,
    close() {
      http.close().closeAllConnections();
      for (const socket of sockets) socket.destroy();
    },
  });
}
