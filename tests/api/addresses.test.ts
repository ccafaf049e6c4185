import { describe, expect, it } from 'vitest';
import { reachableOrigins } from '@/app/_features/campaign/invite-origins';
import { clientAddress, localOrigin, networkOrigins } from '@/server/addresses';

describe('a client’s address', () => {
  const request = (forwarded) => ({
    headers: { 'x-forwarded-for': forwarded },
    socket: { remoteAddress: '192.0.2.1' },
  });

  it('is the socket’s, whatever the client claims', () => {
    expect(clientAddress(request('198.51.100.7'), false)).toBe('192.0.2.1');
  });

  it('is the last that was forwarded, behind a declared proxy', () => {
    expect(clientAddress(request('198.51.100.7, 203.0.113.9'), true)).toBe('203.0.113.9');
    expect(clientAddress(request(undefined), true)).toBe('192.0.2.1');
  });
});

describe('the server’s addresses', () => {
  const v4 = (address, internal = false) => ({ family: 'IPv4', address, internal });
  const interfaces = {
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('172.17.0.1')],
    unplugged: [v4('169.254.3.4')],
    wlan0: [{ family: 'IPv6', address: 'fe80::1', internal: false }, v4('192.168.1.20')],
  };
  const HOME_FIRST = ['http://192.168.1.20:3000', 'http://172.17.0.1:3000'];

  it.each([
    ['127.0.0.1', 'http://127.0.0.1:3000', []],
    ['::1', 'http://[::1]:3000', []],
    ['0.0.0.0', 'http://127.0.0.1:3000', HOME_FIRST],
    ['::', 'http://127.0.0.1:3000', HOME_FIRST],
    ['192.0.2.5', 'http://192.0.2.5:3000', ['http://192.0.2.5:3000']],
    ['2001:db8::5', 'http://[2001:db8::5]:3000', ['http://[2001:db8::5]:3000']],
  ])('when it is bound to %s', (address, local, network) => {
    expect(localOrigin({ address, port: 3000 })).toBe(local);
    expect(networkOrigins({ address, port: 3000 }, interfaces)).toEqual(network);
  });

  it('are none before it listens', () => expect(networkOrigins(undefined, interfaces)).toEqual([]));
});

describe('an invite link', () => {
  const invite = { networkOrigins: ['http://192.168.1.20:3000'] };

  it.each(['localhost', 'muster.localhost', '127.0.0.1', '127.8.9.10', '[::1]', '[::]', '0.0.0.0'])(
    'never points at %s, which only the GM’s computer can reach',
    (host) => {
      expect(reachableOrigins(invite, `http://${host}:3000`)).toEqual(invite.networkOrigins);
      expect(reachableOrigins({ networkOrigins: [] }, `http://${host}:3000`)).toEqual([]);
    },
  );

  it.each(['https://tunnel.test', 'http://localhost.test', 'http://127.0.0.1.test'])(
    'uses %s, which the GM’s browser came by',
    (origin) => expect(reachableOrigins(invite, origin)).toEqual([origin]),
  );

  it('uses the address that the host declared, above any other', () => {
    const declared = { ...invite, publicOrigin: 'https://muster.test' };
    for (const own of ['http://localhost:3000', 'https://tunnel.test']) {
      expect(reachableOrigins(declared, own)).toEqual(['https://muster.test']);
    }
  });
});
