import fc from 'fast-check'
import { expect, it } from 'vitest'
import { diceFor, fightSchema, logged } from '@/core/fight/fight'
import { addFighters, removeFighter } from '@/core/fight/setup'
import { run } from '@/core/dice/step'
import { loaded, resistance, spares } from '@/games/halo/rules/ammunition'
import { drawWeapon, joinMelee, reloadWeapon, withdraw } from '@/games/halo/rules/fight/actions'
import { armsOf, attacksWith } from '@/games/halo/rules/fight/attack/attack'
import { attackAsGroup, attackInFight } from '@/games/halo/rules/fight/attack/in-fight'
import { offersInFight, planOfferInFight } from '@/games/halo/rules/fight/fate'
import { medicalItems, stabilize, treat } from '@/games/halo/rules/fight/first-aid'
import { loot, spoilsOf } from '@/games/halo/rules/fight/loot'
import { manoeuvre } from '@/games/halo/rules/fight/manoeuvres'
import { flee, move } from '@/games/halo/rules/fight/moves'
import { playOrder } from '@/games/halo/rules/fight/state'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { endFight, nextTurn, startFight } from '@/games/halo/rules/fight/turns'
import { itemsOfKind, stateOf } from '@/games/halo/rules/items'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { sheetSchema } from '@/games/halo/rules/sheet'
import { arenaOf, fightOf } from '@tests/support/fight'
import { ready, template } from '@tests/support/npcs'

const schema = fightSchema(sheetSchema, fightRules)
const pick = (list, index) => list[index % list.length]
const unlogged = (fight) => ({ fight, reports: [] })

function order(a, b, n) {
  const attack = pick(armsOf(a.sheet).flatMap(attacksWith), n)
  return { ...attack, attackerId: a.id, targetId: b.id }
}

/** Nothing here asks the rules' leave: a GM can overrule every one of them. Each gives a move, a step or nothing. */
const DEEDS = {
  attack: (fight, a, b, n, arena) => attackInFight(fight, order(a, b, n), arena),
  blast: (fight, a, b, n, arena) =>
    attackInFight(fight, { ...order(a, b, n), bystanderIds: fight.fighters.map(({ id }) => id) }, arena),
  volley: (fight, a, b, n, arena) => attackAsGroup(fight, order(a, b, n), arena),
  next: (fight, _a, _b, _n, arena) => nextTurn(fight, arena),
  reload: (fight, a, _b, n) =>
    pick(armsOf(a.sheet), n) && reloadWeapon(fight, a.id, pick(armsOf(a.sheet), n)),
  draw: (fight, a, _b, n) => pick(armsOf(a.sheet), n) && drawWeapon(fight, a.id, pick(armsOf(a.sheet), n)),
  treat: (fight, a, b, n, arena) => {
    const item = pick(medicalItems(a.sheet), n)
    return item ? treat(fight, a.id, b.id, item, arena.rules) : stabilize(fight, a.id, b.id, 10, arena)
  },
  engage: (fight, a, b) => joinMelee(fight, a.id, b.id),
  manoeuvre: (fight, a, b, n, arena) =>
    manoeuvre(fight, a.id, b.id, pick(['trip', 'grab', 'breakFree'], n), arena),
  fate: (fight, _a, _b, n, arena) => {
    const [entry] = fight.log
    const offer = entry && pick(offersInFight(fight, entry, arena.rules), n)
    return offer && planOfferInFight(fight, entry, offer, arena).play()
  },
  flee: (fight, a, _b, _n, { rules }) => flee(fight, a.id, rules),
  move: (fight, a, _b, _n, { rules }) => move(fight, a.id, 'fullMove', 'fast', rules),
  withdraw: (fight, a, _b, n) => withdraw(fight, [a.id], pick(['surrendered', 'fled', null], n)),
  loot: (fight, a, b, _n, { newId }) =>
    loot(
      fight,
      a.id,
      b.id,
      spoilsOf(b.sheet).map(({ uid }) => uid),
      newId,
    ),
  reinforce: (fight, a, _b, n, { newId }) =>
    unlogged(
      addFighters(
        fight,
        a.sideId,
        [{ name: 'Late', sheet: pick(ready.templates, n).sheet }],
        fightRules,
        newId,
      ),
    ),
  remove: (fight, a) => fight.fighters.length > 2 && unlogged(removeFighter(fight, a.id)),
}

/** What is wrong with a fight. It reads the stored counts, since the gauges would hide an overrun. */
function faultsOf(fight, rules) {
  const within = (what, value, max) => (value >= 0 && value <= max ? [] : [`${what}: ${value} of ${max}`])
  const ofSheets = fight.fighters.flatMap(({ sheet }) => [
    ...within('PV lost', sheet.state.hitPointsLost, hitPoints({ sheet, rules }).max.value),
    ...within('PB', shieldPoints({ sheet, rules }).current, shieldPoints({ sheet, rules }).max.value),
    ...within(
      'PB lost',
      sheet.state.shieldPointsLost,
      Math.max(0, ...fight.opening.map((it) => shieldPoints({ sheet: it.sheet, rules }).max.value)),
    ),
    ...within('bleeds', sheet.state.bleeds, 3),
    ...sheet.build.items.flatMap((item) => within('units used', stateOf(sheet, item).used, item.quantity)),
    ...itemsOfKind(sheet, 'weapon').flatMap((weapon) => [
      ...within('ammunition spent', stateOf(sheet, weapon).spent, loaded(sheet, weapon)?.full ?? 0),
      ...within('heat', stateOf(sheet, weapon).heat, resistance(sheet, weapon)?.full ?? 0),
      ...within('spare rounds', spares(sheet, weapon).rounds, Infinity),
    ]),
  ])
  const lists = [playOrder(fight), fight.flow.played, fight.flow.melees.flat()]
  return [
    ...ofSheets,
    ...lists.filter((ids) => new Set(ids).size < ids.length).map((ids) => `twice in ${ids}`),
  ]
}

const anyTemplate = fc.constantFrom(...ready.templates.map(({ id }) => id))
const anyDeed = fc.tuple(
  fc.constantFrom(...Object.keys(DEEDS), 'attack', 'attack', 'attack', 'attack', 'next', 'next', 'next'),
  fc.nat(20),
  fc.nat(20),
  fc.nat(50),
)

it('keeps ammunition, PB, PV and bleeds within bounds, whatever is done', () => {
  const worst = { bleeds: 0, emptied: false, shieldBroken: false }
  const property = fc.property(
    fc.tuple(anyTemplate, anyTemplate),
    fc.nat(),
    fc.array(anyDeed, { minLength: 40, maxLength: 80 }),
    ([ally, foe], seed, deeds) => {
      const arena = arenaOf()
      const minion = { sheet: template(foe).sheet, templateId: foe }
      const unsc = { a: template('corpsman').sheet, b: template(ally).sheet }
      let fight = fightOf({ unsc, foe: { c: template('sangheili').sheet, d: minion, e: minion } }, { seed })
      const play = (made) => logged('fight' in made ? made : run(made, diceFor(fight)))
      fight = play(startFight(fight, arena))
      for (const [deed, a, b, n] of deeds) {
        const made = DEEDS[deed](fight, pick(fight.fighters, a), pick(fight.fighters, b), n, arena)
        if (made) fight = play(made)
        expect(faultsOf(fight, arena.rules)).toEqual([])
        for (const { sheet } of fight.fighters) {
          worst.bleeds = Math.max(worst.bleeds, sheet.state.bleeds)
          worst.emptied ||= itemsOfKind(sheet, 'weapon').some((it) => loaded(sheet, it)?.left === 0)
          worst.shieldBroken ||=
            sheet.state.shieldPointsLost > 0 && shieldPoints({ ...arena, sheet }).current === 0
        }
      }
      fight = play(endFight(fight, arena.rules))
      expect(schema.safeParse(fight).error?.issues).toBeUndefined()
    },
  )
  fc.assert(property, { numRuns: 40 })
  // The runs did reach the bounds.
  expect(worst).toEqual({ bleeds: 3, emptied: true, shieldBroken: true })
})
