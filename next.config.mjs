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
};

export default config;
