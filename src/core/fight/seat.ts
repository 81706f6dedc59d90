import * as z from 'zod'
import { idSchema, storedObject } from '@/core/data/zod'

export const SEAT_ROLES = ['driver', 'gunner', 'passenger'] as const
export type SeatRole = (typeof SEAT_ROLES)[number]

export const seatSchema = storedObject({ vehicleId: idSchema, role: z.enum(SEAT_ROLES) })
export type Seat = z.infer<typeof seatSchema>
