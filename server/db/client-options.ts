export const CLIENT_OPTIONS = {
  // The fuller formats quote a query's arguments, which may hold a key or a password hash.
  errorFormat: 'minimal',
  // Transactions take turns at a connection, so a burst of commands waits longer than Prisma's default allows.
  transactionOptions: { maxWait: 30_000, timeout: 30_000, isolationLevel: 'Serializable' },
} as const;
