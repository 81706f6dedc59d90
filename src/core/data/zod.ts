import * as z from 'zod'

// Zod would otherwise probe `new Function`, which the content security policy reports.
z.config({ jitless: true })

/** An object that keeps keys it does not know when stored data is read, typed as if it had none. */
export const storedObject = z.looseObject as unknown as typeof z.object

/** Safe as an object key and as a file name on every system. */
export const idSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,79}$/, 'problem.id')
  .refine((id) => !(id in Object.prototype), 'problem.id')

/** Hands out ids that are unique among the caller's data. */
export type NewId = () => string
