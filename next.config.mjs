/**
 * For webpack, which builds the package: what the layout needs goes in one script that every page shares.
 * @typedef {{ name?: string }} Chunk
 * @typedef {{ type: string, nameForCondition(): string | null }} Module
 */
const shell = {
  name: 'shell',
  enforce: true,
  priority: 10,
  /** @type {(chunk: Chunk) => boolean} */
  chunks: ({ name }) => !!name?.startsWith('app/'),
  /** @type {(module: Module, build: { chunkGraph: { getModuleChunks(module: Module): Chunk[] } }) => boolean} */
  test(module, { chunkGraph }) {
    const file = module.nameForCondition();
    const isScript = module.type.startsWith('javascript') && !!file && !file.endsWith('.css');
    return isScript && chunkGraph.getModuleChunks(module).some(({ name }) => name === 'app/layout');
  },
};

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  outputFileTracingRoot: import.meta.dirname,
  // `npm test` checks the types. Checking them again here would only delay a first start.
  typescript: { ignoreBuildErrors: true },
  // The optimiser would write its cache into the installed package.
  images: { unoptimized: true },
  // A page's scripts compress better as a few large files than as many small ones.
  experimental: { turbopackChunking: { minChunkSize: 120_000, maxMergeChunkSize: 200_000 } },
  webpack(settings, { isServer }) {
    if (isServer) return settings;
    const { splitChunks } = settings.optimization;
    splitChunks.minSize = 200_000;
    splitChunks.cacheGroups.shell = shell;
    return settings;
  },
};

export default config;
