import { test as base, expect } from '@playwright/test';
import { Server } from './server';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export const test = base.extend({
  server: [
    async ({}, provide) => {
      const server = await new Server().start();
      await provide(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 600_000 },
  ],

  /** Opens a browser of its own for one person. An uncaught error, or a breach of the content policy, in any of them fails the test. */
  device: async ({ browser, server }, provide) => {
    const contexts = [];
    const errors = [];
    await provide(async (options = DESKTOP) => {
      const context = await browser.newContext({
        baseURL: server.origin,
        reducedMotion: 'reduce',
        ...options,
      });
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on(
        'console',
        (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()),
      );
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
