// npm's `prepare`: leaves a fresh build, for packing or for installing from a git URL.
import { buildApp, prepare } from './steps.mjs';

await prepare();
await buildApp();
