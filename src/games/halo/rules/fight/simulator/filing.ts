// Only a head wound, a lost arm behind a hand shield, or a hurt torso under a load changes how a blow is taken. All
// other handicaps are filed as one, so that a figure has few states.
import { LIMBS } from '@/games/halo/rules/handicaps'
import { addHandicap } from '@/games/halo/rules/health'
import { inUse } from '@/games/halo/rules/items'
import { isOverloaded } from '@/games/halo/rules/load'
import { inflict } from '@/games/halo/rules/play/conditions'
import type { Handicap, Sheet, State } from '@/games/halo/rules/sheet'
import type { Memory } from './memory'

export type Filing = (state: State) => Handicap[]

const HURT_TORSO: Handicap = { uid: 'torso', part: 'torso', severity: 'light', threshold: null }

/** Whether a hurt torso could weigh on its tests to resist, with or without a condition that it may be given. */
function mindsTorso(sheet: Sheet, { arena: { rules, newId }, inflicted, callsForTests }: Memory): boolean {
  const hurt = addHandicap(sheet, HURT_TORSO)
  const worst = inflicted.reduce((so, condition) => inflict(so, condition, newId), hurt)
  return callsForTests && [hurt, worst].some((it) => isOverloaded({ sheet: it, rules }))
}

export function filingFor(sheet: Sheet, memory: Memory): Filing {
  const holdsShield = inUse(sheet, 'handShield').length > 0
  const torso = mindsTorso(sheet, memory)
  const matters = ({ part, severity }: Handicap): boolean =>
    part === 'head' ||
    (severity === 'light' ? torso && part === 'torso' : holdsShield && LIMBS[part] === 'arm')
  return ({ handicaps, dead }) =>
    handicaps.map((it) => (!dead && matters(it) ? it : { ...it, part: 'leftLeg' }))
}
