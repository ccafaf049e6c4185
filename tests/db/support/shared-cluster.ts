import { Cluster } from './cluster';

/** Vitest's global set-up for the project `postgresql`, whose tests get the address by `inject('cluster')`. */
export default async function setUp(project) {
  const cluster = await Cluster.create();
  project.provide('cluster', cluster.url);
  return () => cluster.dispose();
}
