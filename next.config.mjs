/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  // `npm run dev` would otherwise write an AGENTS.md into the checkout.
  agentRules: false,
  allowedDevOrigins: ['127.0.0.1'],
  outputFileTracingRoot: import.meta.dirname,
  // `npm test` checks the types. Checking them again here would only delay a first start.
  typescript: { ignoreBuildErrors: true },
  // The optimiser would write its cache into the installed package.
  images: { unoptimized: true },
  experimental: {
    // Nothing reads a build's source maps, and they would be most of the package.
    turbopackSourceMaps: process.env.NODE_ENV === 'development',
  },
};

export default config;
