// @vitest-environment happy-dom
import { sum, sumBy } from 'es-toolkit/math'
import fc from 'fast-check'
import { IDBFactory } from 'fake-indexeddb'
import { expect, it, vi } from 'vitest'
import { defineComponent, h } from 'vue'
import { isAllowed } from '@/core/action/plan'
import { together } from '@/core/action/together'
import { seededDice } from '@/core/dice/step'
import { planAcceptance, resultsOf, withAllKept, withKept, withReview } from '@/core/fight/review'
import { balance } from '@/games/halo/rules/advancement/ledger'
import { offers } from '@/games/halo/rules/advancement/offers'
import { planAward, planPurchase } from '@/games/halo/rules/advancement/plans'
import { loaded } from '@/games/halo/rules/ammunition'
import { planAttack } from '@/games/halo/rules/fight/attack/plan'
import { offersInFight, planOfferInFight } from '@/games/halo/rules/fight/fate'
import { lootable, spoilsOf } from '@/games/halo/rules/fight/loot'
import { rewarded } from '@/games/halo/rules/fight/results'
import { planEnd, planLoot, planNextTurn } from '@/games/halo/rules/fight/round-plans'
import { halo } from '@/games/halo/rules/game'
import { itemsOfKind, stateOf, unitsLeft } from '@/games/halo/rules/items'
import { blowOf } from '@/games/halo/rules/play/blow'
import { offersTo } from '@/games/halo/rules/play/fate'
import * as plans from '@/games/halo/rules/play/plans'
import { fatePoints, hitPoints } from '@/games/halo/rules/pools'
import LogActions from '@/games/halo/ui/play/LogActions.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { openCharacter } from '@/ui/features/character/context'
import { provideFighter } from '@/ui/features/character/fighter'
import { usePartyAct } from '@/ui/features/character/party-act'
import { useDice } from '@/ui/features/dice/dice'
import { useLog } from '@/ui/features/dice/log'
import { openFight, provideFight } from '@/ui/features/fight/context'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { page, show } from '@tests/support/components'
import { catalogue, custom, item, sequentialIds, starter } from '@tests/support/halo'
import { fighter, stakes } from '@tests/support/play'
import { campaignRecord, characterRecord } from '@tests/support/records'
import { arena, rules, started } from '@tests/support/turns'
import { newWindow } from '@tests/support/window'

const HEROES = ['james', 'kate']
const DATE = '2552-08-30'
const rifle = starter('ma5b')
const magazine = custom('gear', {
  id: 'clip',
  use: 'magazine',
  calibre: rifle.calibre,
  capacity: rifle.capacity,
})
const soldier = (more) =>
  fighter({}, { hitPoints: 60, items: [rifle, item(magazine, { quantity: 2 })], ...more }).sheet

/** Starts a window as the app does, and opens every door. */
async function start(put = []) {
  newWindow()
  const workspace = useWorkspace()
  await workspace.data.repository.database.open()
  workspace.commit({ label: 'Setup', put, permanent: true })
  await workspace.data.flush()
  await useCampaign().start()
  await Promise.all([useLog().start(), workspace.data.load(['fight', ...HEROES])])
  await workspace.data.recallSteps('fight')

  const app = {
    workspace,
    open: openFight('fight'),
    party: usePartyAct('halo'),
    log: useLog(),
    figures: {},
    seed: 1,
  }
  const { play } = useDice()
  vi.spyOn(useDice(), 'play').mockImplementation((step) => play(step, seededDice(app.seed)))
  const Figure = defineComponent({
    props: { id: { type: String, required: true } },
    setup({ id }) {
      app.figures[id] = useSheet(
        provideFighter(() => app.open.fight.value.fighters.find((it) => it.id === id)),
      )
      return () => null
    },
  })
  await show(defineComponent(() => (provideFight(app.open), () => HEROES.map((id) => h(Figure, { id })))))
  return app
}

const sheetOf = ({ workspace }, id) => workspace.data.get('character', id).sheet
const snapshot = (app) =>
  JSON.parse(JSON.stringify([app.open.fight.value, HEROES.map((id) => sheetOf(app, id))]))

/** What only a stated cause may change. */
function totals(app) {
  const sheets = app.open.fight.value.fighters.map(({ id, sheet }) =>
    HEROES.includes(id) ? sheetOf(app, id) : sheet,
  )
  const over = (kind, count) =>
    sumBy(sheets, (sheet) => sumBy(itemsOfKind(sheet, kind), (it) => count(sheet, it)))
  return {
    experience: sumBy(sheets, balance),
    rifles: over('weapon', unitsLeft),
    rounds:
      over('weapon', (sheet, it) => (unitsLeft(sheet, it) > 0 ? loaded(sheet, it).left : 0)) +
      over('gear', (sheet, it) => unitsLeft(sheet, it) * rifle.capacity + sum(stateOf(sheet, it).opened)),
  }
}

const gunOf = (sheet) => itemsOfKind(sheet, 'weapon').find((it) => unitsLeft(sheet, it) > 0)
const pick = (list, n) => list[n % list.length]

/** Each gives a plan and what the rulebook says it spends or earns. A salvo is five rounds (I.5.3). */
const ON_A_SHEET = {
  fire: (it) => gunOf(it.sheet) && [plans.planFire(it, gunOf(it.sheet), 'salvo'), { rounds: -5 }],
  reload: (it) => gunOf(it.sheet) && [plans.planReload(it, gunOf(it.sheet))],
  hurt: (it, n, newId) => [plans.planDamage(it, blowOf(5 + (n % 30), ['piercing']), stakes({ newId }))],
  heal: (it, n) => [plans.planHealing(it, n % 20, 1)],
  rest: (it, n) => [plans.planHours(it, stakes(), { hours: 1, respite: 'rest', dressed: n % 2 === 0 })],
  award: ({ sheet }, n, newId) => [
    planAward(sheet, { date: DATE, title: 'Feat', amount: 1 + n }, newId),
    { experience: 1 + n },
  ],
  buy(it, n, newId) {
    const offer = pick(offers(it, catalogue, 'score'), n)
    return [planPurchase(it.sheet, offer, DATE, newId), { experience: -offer.cost.value }]
  },
}

const IN_THE_FIGHT = {
  next: (fight, _, where) => [planNextTurn(fight, where)],
  attack(fight, n, where) {
    const attacker = fight.fighters.find(({ id }) => id === fight.flow.current[0])
    const target = pick(
      fight.fighters.filter(({ sideId }) => sideId !== attacker?.sideId),
      n,
    )
    const gun = attacker && gunOf(attacker.sheet)
    const order = gun && { attackerId: attacker.id, targetId: target.id, weaponUid: gun.uid, mode: 'salvo' }
    return order && [planAttack(fight, order, where), { rounds: -5 }]
  },
  loot(fight, n, where) {
    const from = pick(lootable(fight, rules), n)
    return (
      from && [
        planLoot(
          fight,
          pick(HEROES, n),
          from.id,
          spoilsOf(from.sheet).map(({ uid }) => uid),
          where,
        ),
      ]
    )
  },
  offer(fight, _, where) {
    const entry = fight.log.find((it) => offersInFight(fight, it, rules).includes('cancel'))
    return entry && [planOfferInFight(fight, entry, 'cancel', where)]
  },
}

const DOORS = {
  sheet: (app, id, plan) => useSheet(openCharacter(id)).act(plan),
  party: (app, id, plan) => app.party(together('Party', [[id, plan]])),
  tracker: (app, id, plan) => app.figures[id].act(plan),
}

/** Carries a plan out, checks the totals, and checks that it cannot be done twice. */
async function checked(app, act, plan, changes = {}) {
  const [before, state] = [totals(app), snapshot(app)]
  expect(await act(plan)).toBe(true)
  const expected = Object.entries(before).map(([what, total]) => [what, total + (changes[what] ?? 0)])
  expect(totals(app)).toEqual(Object.fromEntries(expected))
  const done = snapshot(app)
  const isSheetSame = JSON.stringify(state[1]) === JSON.stringify(done[1])
  if (isSheetSame && !('phase' in plan.basis)) return
  expect([await act(plan), snapshot(app)]).toEqual([false, done])
}

const seen = new Set()

async function throughEveryDoor(app, kind, n, step) {
  const id = pick(HEROES, n)
  const planOf = () => ON_A_SHEET[kind]({ sheet: sheetOf(app, id), rules }, n, sequentialIds(`s${step}`))
  if (!planOf() || !isAllowed(planOf()[0])) return
  const before = sheetOf(app, id)
  const results = []
  // The door that counts comes last, and differs from one move to the next.
  for (const door of [0, 1, 2].map((turn) => pick(Object.values(DOORS), (n >> 1) + turn))) {
    if (results.length > 0 && sheetOf(app, id) !== before) app.workspace.undo()
    expect(sheetOf(app, id)).toEqual(before)
    await checked(app, (plan) => door(app, id, plan), ...planOf())
    results.push(sheetOf(app, id))
  }
  expect(results.slice(1)).toEqual([results[0], results[0]])
  seen.add(kind)
}

/** An offer of the dice log gives back exactly what its blow took, for one fate point. */
async function cancelFromLog(app) {
  const subjectOf = ({ characterId }) => ({ sheet: sheetOf(app, characterId), rules })
  const entry = app.log.entries.find((it) => offersTo(subjectOf(it), it).includes('cancel'))
  if (!entry || fatePoints(subjectOf(entry)).current === 0) return
  const pools = () => [hitPoints(subjectOf(entry)).current, fatePoints(subjectOf(entry)).current]
  const [life, fate] = pools()
  await show(() => h(LogActions, { entry }))
  const button = page.findAll('.offers .fate').at(-1)
  await Promise.all([button.trigger('click'), button.trigger('click')])
  await expect.poll(pools).toEqual([life + entry.followUp.harm.hitPoints, fate - 1])
  seen.add('cancel')
}

/** Whatever is unticked, the heroes keep every rifle that they brought, and earn what the review shows. */
async function review(app, n) {
  const { fight, act, edit } = app.open
  await checked(app, act, planEnd(fight.value, arena))
  const results = () => resultsOf(halo, fight.value)
  const isBlank = n % 3 === 0
  edit('Award', withReview(fight.value, { award: 7 }))
  const list = results()
  const some = list.flatMap(({ changes }) => changes).filter((_, index) => (n >> index) % 2)
  edit('Ticks', isBlank ? withAllKept(fight.value, list, false) : withKept(fight.value, list, some, false))
  await app.workspace.data.flush()

  const again = await start()
  const now = again.open.fight.value
  const before = totals(again)
  const reward = (it) => rewarded(now, it, 'Fight', DATE, arena)
  const plan = planAcceptance(now, resultsOf(halo, now), reward)
  expect([await again.open.act(plan), await again.open.act(plan)]).toEqual([true, false])
  const sheets = HEROES.map((id) => sheetOf(again, id))
  const awards = sheets.map(({ build }) =>
    build.ledger.filter(({ title }) => title === 'Fight').map(({ amount }) => amount),
  )
  expect(awards).toEqual(sheets.map(({ state }) => (isBlank || state.dead ? [] : [7])))
  expect(totals(again).rifles).toBeLessThanOrEqual(before.rifles)
  expect(
    sumBy(sheets, (sheet) => sumBy(itemsOfKind(sheet, 'weapon'), (it) => unitsLeft(sheet, it))),
  ).toBeGreaterThanOrEqual(2)
}

const KINDS = [...Object.keys(ON_A_SHEET), ...Object.keys(IN_THE_FIGHT), 'cancel', 'undo', 'restart']
const anyMove = fc.record({ kind: fc.constantFrom(...KINDS, 'hurt', 'next', 'attack'), n: fc.nat(199) })

it('gives one result at every door, refuses a repeat, and conserves XP, items and ammunition', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.noBias(anyMove), { minLength: 30, maxLength: 30 }),
      fc.nat(199),
      async (moves, last) => {
        vi.stubGlobal('indexedDB', new IDBFactory())
        const own = Object.fromEntries(HEROES.map((id) => [id, { sheet: soldier(), characterId: id }]))
        const enemies = { yap: soldier(), zap: soldier({ state: { hitPointsLost: 60, dead: true } }) }
        let app = await start([
          campaignRecord(),
          ...HEROES.map((id) => characterRecord(id, { name: id, role: 'player', sheet: soldier() })),
          { id: 'fight', type: 'fight', data: started({ own, enemies }) },
        ])
        /** The state before the latest move, if that was one step of the fight. */
        let earlier = null
        for (const [step, { kind, n }] of moves.entries()) {
          app.seed = n + 1
          const before = snapshot(app)
          if (kind === 'restart' || (kind === 'undo' && n % 2 === 0)) {
            await app.workspace.data.flush()
            app = await start()
            expect(snapshot(app)).toEqual(before)
            seen.add('restart')
          }
          if (kind === 'undo' && earlier) {
            app.workspace.undo()
            expect(snapshot(app)).toEqual(earlier)
            seen.add('undo')
          }
          if (kind !== 'restart') earlier = null
          if (kind in ON_A_SHEET) await throughEveryDoor(app, kind, n, step)
          if (kind === 'cancel') await cancelFromLog(app)
          const made = IN_THE_FIGHT[kind]?.(app.open.fight.value, n, {
            ...arena,
            newId: sequentialIds(`f${step}`),
          })
          if (!made || !isAllowed(made[0])) continue
          await checked(app, app.open.act, ...made)
          earlier = before
          seen.add(kind)
        }
        await review(app, last)
      },
    ),
    { seed: 16, numRuns: 12, endOnFailure: true },
  )
  expect([...seen].sort()).toEqual(KINDS.toSorted())
}, 120_000)
