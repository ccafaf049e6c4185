import { expect } from '@playwright/test';

/** What an interception returns to drop the connection there and then. */
export const CUT = Symbol('cut');

const isBatch = (url) => url.pathname.startsWith('/api/trpc/') && url.searchParams.has('batch');

/** Stands between a page and the server: on its socket, and on the requests that it makes while it has none. */
class Wire {
  /** The page's calls, as `{ path, input, answered }`. */
  calls = [];
  /** The same, for the page's newest socket alone. */
  #onSocket = [];
  #rules = new Map();
  #down = false;
  #cut = () => undefined;

  constructor(page) {
    this.page = page;
  }

  inputsOf = (path) => this.calls.filter((call) => call.path === path).map(({ input }) => input);

  /** `call` may give another input, and `reply` other text, or none. Either may `CUT`. The result ends it. */
  intercept(path, { call, reply }) {
    this.#rules.set(path, { call, reply });
    return () => this.#rules.delete(path);
  }

  /** Lets calls to a procedure reach the server, and drops the connection in place of each reply. */
  loseReplies = (path) => this.intercept(path, { reply: () => CUT });

  /** The page catches up when its socket opens, and hears no news after that. */
  deafen() {
    let heard = 0;
    this.intercept('live.changes', {
      call: () => void (heard = 0),
      reply: (text) => (text.includes('"scope"') && heard++ > 0 ? undefined : text),
    });
    return this;
  }

  /** Nothing gets through until the result is called. */
  disconnect() {
    this.#down = true;
    this.#cut();
    return () => (this.#down = false);
  }

  /** Loads a page, and waits until it has caught up over its socket. */
  async goto(url) {
    await this.page.goto(url);
    await this.caughtUp();
  }

  async caughtUp() {
    const done = () => this.#onSocket.length > 1 && this.#onSocket.every(({ answered }) => answered);
    await expect.poll(done).toBe(true);
  }

  async #sent(call) {
    this.calls.push(call);
    return (await this.#rules.get(call.path)?.call?.(call.input)) ?? call.input;
  }

  #received(call, text) {
    call.answered = true;
    const { reply = (same) => same } = this.#rules.get(call.path) ?? {};
    return reply(text);
  }

  #passSocket(page) {
    if (this.#down) return page.close();
    const server = page.connectToServer();
    const cut = (this.#cut = () => Promise.all([page.close(), server.close()]));
    const calls = (this.#onSocket = []);
    page.onMessage(async (text) => {
      const message = text.startsWith('{') && JSON.parse(text);
      if (!message.params) return server.send(text);
      calls.push({ id: message.id, ...message.params });
      const input = await this.#sent(calls.at(-1));
      if (input === CUT) return cut();
      server.send(JSON.stringify({ ...message, params: { ...message.params, input } }));
    });
    server.onMessage((text) => {
      const { id } = text.startsWith('{') && JSON.parse(text);
      const call = calls.find((each) => each.id === id);
      const passed = call ? this.#received(call, text) : text;
      if (passed === CUT) return cut();
      if (passed) page.send(passed);
    });
  }

  async #passRequest(route) {
    if (this.#down) return route.abort();
    const request = route.request();
    const url = new URL(request.url());
    const given = JSON.parse(request.postData() ?? url.searchParams.get('input'));
    const paths = url.pathname.split('/').at(-1).split(',');
    const calls = paths.map((path, place) => ({ path, input: given[place] }));
    const inputs = await Promise.all(calls.map((call) => this.#sent(call)));
    if (inputs.includes(CUT)) return route.abort();
    const postData = request.postData() ? JSON.stringify({ ...inputs }) : undefined;
    if (!paths.some((path) => this.#rules.get(path)?.reply)) return route.continue({ postData });

    const response = await fetchFor(route, { postData });
    const replies = (await response.json()).map((reply, place) =>
      this.#received(calls[place], JSON.stringify(reply)),
    );
    return replies.includes(CUT) ? route.abort() : route.fulfill({ response, body: `[${replies}]` });
  }

  static async on(page) {
    const wire = new Wire(page);
    page.on('request', (request) => request.isNavigationRequest() && (wire.#onSocket = []));
    await page.routeWebSocket('**/api/trpc', (socket) => wire.#passSocket(socket));
    // A request may still be under way when its page goes.
    await page.route(isBatch, (route) => wire.#passRequest(route).catch(() => undefined));
    return wire;
  }
}

/** The server's own reply to a routed request. It always goes to loopback, since only the browser knows the tests' host names. */
async function fetchFor(route, options) {
  const request = route.request();
  const url = new URL(request.url());
  const headers = { ...(await request.allHeaders()), host: url.host };
  url.hostname = '127.0.0.1';
  return route.fetch({ url: url.href, headers, ...options });
}

/** It takes the socket from the page's next load on. */
export const wireOf = (page) => Wire.on(page);
