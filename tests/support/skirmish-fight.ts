import { expect } from 'vitest'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { customCopy } from '@/core/catalogue/entry'
import { newFight } from '@/core/fight/setup'
import { replay } from '@/core/dice/step'
import { carryOut } from '@/core/action/plan'
import { addWeapon } from '@/games/skirmish/rules/build'
import { entrySchema } from '@/games/skirmish/rules/entries'
import { plainAttack } from '@/games/skirmish/rules/fight/attack'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import { fightRules } from '@/games/skirmish/rules/fight/fight-rules'
import { blankSheet, withState } from '@/games/skirmish/rules/sheet'
import { defaultRules } from '@/games/skirmish/rules/outline'

await loadGameMessages('skirmish')
export const { say } = translatorFor('en')
export const rules = defaultRules()

const WEAPONS = {
  rifle: { damage: 4, longRange: 60 },
  smg: { damage: 2, longRange: 25, maxRange: 70, capacity: 9, burst: 'automatic' },
  m2: { damage: 3, burst: 'semiAutomatic' },
  knife: { category: 'melee', damage: 2 },
  grenade: { category: 'grenade', damage: 6, blast: 5, magazines: 2 },
  sticky: { category: 'antiTankGrenade', damage: 10, blast: 2 },
  mortar: { category: 'mortar', damage: 7, blast: 6, magazines: 8 },
  gun: { category: 'cannon', damage: 10, magazines: 9 },
}
const copy = (fields) => customCopy(entrySchema.parse({ source: 'user', name: fields.id, ...fields }))

/** Every score is 10 unless given. An id that starts with "a" is on the first side. A weapon's uid is its name. */
export function soldier(id, { weapons = ['rifle'], status = {}, state = {}, ...profile } = {}) {
  let sheet = withState({ ...blankSheet(), profile: copy({ id, kind: 'soldier', ...profile }) }, state)
  for (const [name, mount] of weapons.map((it) => it.split('@')))
    sheet = addWeapon(sheet, copy({ id: name, kind: 'weapon', ...WEAPONS[name] }), name, mount)
  return {
    ...{ id, name: id, sideId: id.startsWith('a') ? 'a' : 'b', sheet },
    ...{ characterId: null, portraitId: null, hero: false, hidden: false, groupId: null },
    status: { ...fightRules.newStatus(), order: 'fire', ...status },
  }
}

export const tank = (id, fields = {}) =>
  soldier(id, {
    ...{ kind: 'vehicle', armored: true, tracked: true, turret: true, crew: 2, speed: 40, acceleration: 20 },
    ...{ front: 10, flank: 6, turretFront: 10, weapons: ['gun@turret', 'smg@hull', 'rifle@hull'] },
    ...fields,
  })

export function table(phase, ...fighters) {
  const sides = ['a', 'b'].map((id) => ({ id, name: id, friendly: id === 'a' }))
  const details = { game: 'skirmish', campaignId: 'c', missionId: null, name: 'Test', seed: 1, sides }
  const fight = newFight(details, fightRules)
  return { ...fight, phase: 'running', round: 1, fighters, opening: fighters, flow: { ...fight.flow, phase } }
}

/** Plays a step on exactly these faces. */
export function rolled(step, ...faces) {
  const left = [...faces]
  let next = step.next()
  while (!next.done && left.length > 0) next = step.next(left.shift())
  expect({ wanted: next.done ? null : say(next.value.purpose), left }).toEqual({ wanted: null, left: [] })
  return next.value
}

/** Carries out a plan on exactly these faces, overruling what it breaks. */
export const played = (plan, ...faces) => rolled(carryOut(plan, plan.basis, true), ...faces)

/** What a plan says as it is refused. */
export function refusalOf(plan, overruled = false) {
  try {
    replay(carryOut(plan, plan.basis, overruled), [])
  } catch (error) {
    return say(error.reason)
  }
  return null
}

export const who = ({ fighters }, id) => fighters.find((it) => it.id === id)

/** "a" attacks "b". */
export function attackIn(fight, weaponUid, changes = {}) {
  const { targetId = 'b' } = changes
  const ids = { attackerId: 'a', targetId, weaponUid }
  return { ...plainAttack(fight, ids, rules, changes.distance), ...changes }
}

export const attacked = (fight, weaponUid, changes, ...faces) =>
  played(planAttack(fight, attackIn(fight, weaponUid, changes), rules), ...faces).fight

export const wounds = (...damages) => ({ wounds: damages.map((damage) => ({ damage, location: 'body' })) })
