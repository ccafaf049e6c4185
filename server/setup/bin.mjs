#!/usr/bin/env node
// The `muster` command once installed, where everything is already built.
import { exitIfLibraryMissing, requireNode } from './platform.mjs';

requireNode();

/** @type {typeof import('../cli/main')} */
const { main } = await import(new URL('../../.build/cli/main.js', import.meta.url).href);

process.exitCode = await main(process.argv.slice(2)).catch(exitIfLibraryMissing);
