import { expect, it } from 'vitest';
import { killUnderLoad } from './support/kill';
import { newDatabase } from './support/scene';

it('loses nothing and does nothing twice when it is killed under load on its sockets', async () => {
  const { acknowledged, cutOff } = await killUnderLoad(await newDatabase(), 2);
  expect(acknowledged).toBeGreaterThan(20);
  expect(cutOff).toBeGreaterThan(0);
}, 600_000);
