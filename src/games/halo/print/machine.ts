import { chunk } from 'es-toolkit/array'
import { range } from 'es-toolkit/math'
import { padded, stack, type Block } from '@/print/layout/block'
import { hairline, lineOf } from '@/print/layout/table'
import { text } from '@/print/layout/text'
import { RULE, STYLES } from '@/print/layout/theme'
import { isVehicle } from '@/games/halo/rules/machines'
import { hasTrait } from '@/games/halo/rules/modifiers'
import { seats } from '@/games/halo/rules/pools'
import { section, type Context } from './context'
import { SEAT_ROLES, type SeatRole } from '@/core/fight/seat'
import { seatsOf } from '@/games/halo/rules/fight/vehicles/crew'
import { seatCover } from '@/games/halo/rules/fight/vehicles/shelter'

const SEATS_IN_A_ROW = 3
/** More lines than this would push the weapons off the first page. */
const MOST_SEAT_LINES = 15

/** A line for each occupant's name. */
function seatLines({ t, sheet }: Context): Block[] {
  const line = (role: SeatRole): Block =>
    stack([padded(text(t(`fight.seat.${role}`), STYLES.label), { top: 6 }), hairline(RULE)])
  const counts = seatsOf(sheet)
  const roles = SEAT_ROLES.flatMap((role) => range(Math.min(counts[role], MOST_SEAT_LINES)).map(() => role))
  return chunk(roles.slice(0, MOST_SEAT_LINES).map(line), SEATS_IN_A_ROW).map((rank) =>
    lineOf(Array(SEATS_IN_A_ROW).fill(null), 8)(...rank),
  )
}

/** Stands where a living character has its body diagram. */
export function machine(context: Context): Block {
  const { t, sheet } = context
  const rules = [
    hasTrait(sheet, 'armored') && text(t('halo.machine.armored'), STYLES.small),
    text(t('halo.machine.rules'), STYLES.small),
  ]
  if (!isVehicle(sheet)) return section(context, t('halo.machine'), stack(rules, 2))
  const count = seats(sheet).value
  const { cover } = seatCover(sheet, context.rules)
  const total = text(
    `${t('halo.machine.seats', { count })} · ${t('halo.vehicle.seatCover')} ${context.signed(cover)}`,
    STYLES.strong,
  )
  const body = stack([...rules, total, ...seatLines(context)], 2)
  return section(context, t('halo.machine.vehicle'), body)
}
