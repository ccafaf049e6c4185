import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { useRef } from 'react';
import { isUnanswered } from './api';

export const newOrder = (): string => bytesToHex(randomBytes(16));

/**
 * For a call that creates something. It passes the same idempotency key, `order`, until the server has answered, so
 * that pressing again after a lost reply creates no duplicate.
 */
export function useOrder(): <Result>(call: (order: string) => Promise<Result>) => Promise<Result> {
  const open = useRef<string>(undefined);
  return async (call) => {
    try {
      const result = await call((open.current ??= newOrder()));
      open.current = undefined;
      return result;
    } catch (error) {
      if (!isUnanswered(error)) open.current = undefined;
      throw error;
    }
  };
}
