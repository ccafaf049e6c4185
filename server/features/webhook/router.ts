import { z } from 'zod';
import { removeWebhook, setWebhook, testWebhook, viewWebhook } from './settings';
import { gmProcedure, router } from '../../trpc/procedures';

const origin = z
  .string()
  .regex(/^https?:\/\/[\w.:[\]-]{1,255}$/, 'Links need an address such as https://muster.example.org.');

export const webhookRouter = router({
  get: gmProcedure.query(({ ctx }) => viewWebhook(ctx.runtime, ctx.seat.campaignId)),

  set: gmProcedure
    .input(z.object({ url: z.string().trim(), origin }))
    .mutation(({ ctx, input }) => setWebhook(ctx.runtime, input.campaignId, input.url, input.origin)),

  test: gmProcedure.mutation(({ ctx }) => testWebhook(ctx.runtime, ctx.seat.campaignId)),

  remove: gmProcedure.mutation(({ ctx }) => removeWebhook(ctx.runtime, ctx.seat.campaignId)),
});
