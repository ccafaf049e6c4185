import { expect } from 'vitest';
import { verify } from '@/lib/verifier';
import { bodyOf } from '@/lib/ledger/chain';
import { SYSTEMS } from '@/lib/systems';
import { chain } from './ledger';
import { toy } from './toy';

export const check = (file) => verify(file, [...SYSTEMS, toy]);

/** Edits the bodies of a ledger and hashes the whole chain again. */
export const forged = (file, edit) => ({ ...file, ledger: chain(edit(file.ledger.map(bodyOf))) });

export const edited = (file, seq, changes) =>
  forged(file, (bodies) => bodies.with(seq, { ...bodies[seq], ...changes }));

/** Keeps the entries before `seq`, and goes on with others. */
export const continued = (file, seq, ...bodies) => forged(file, (all) => [...all.slice(0, seq), ...bodies]);

export const failure = (seq, words) => ({ result: 'failed', seq, problem: expect.stringContaining(words) });
