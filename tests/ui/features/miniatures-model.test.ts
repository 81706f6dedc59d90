// @vitest-environment happy-dom
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { h } from 'vue'
import { isAllowed } from '@/core/action/plan'
import { characterIdsOf } from '@/core/fight/characters'
import { addFighters, newFight, recruitFrom } from '@/core/fight/setup'
import { newCampaign, newCharacter } from '@/core/records/records'
import { inStepWith, stageOf, underWay } from '@/echo/rules/activation'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { planCommand, planInFight, tableOf } from '@/echo/rules/in-fight'
import { waiting } from '@/echo/rules/queue'
import { handedOver } from '@/echo/rules/sides'
import { planAnswer, planDraw, planFinish } from '@/echo/rules/steps'
import { prepareGame } from '@/formats/matricule/record-check'
import { havocEcho } from '@/games/cry-havoc/rules/fight/echo'
import { planEndTurn } from '@/games/cry-havoc/rules/fight/end-turn'
import { meleeOf } from '@/games/cry-havoc/rules/fight/engagement'
import { planMelee } from '@/games/cry-havoc/rules/fight/melee'
import { planOrder as planHavocOrder } from '@/games/cry-havoc/rules/fight/orders'
import { planShot, shotOf } from '@/games/cry-havoc/rules/fight/shot'
import * as havoc from '@/games/cry-havoc/rules/fight/turns'
import { useFigure } from '@/games/cry-havoc/ui/sheet/use-figure'
import { ammunitionOf, spend } from '@/games/skirmish/rules/ammunition'
import { plainAttack } from '@/games/skirmish/rules/fight/attack'
import { planBlast } from '@/games/skirmish/rules/fight/blast'
import { ORDERS } from '@/games/skirmish/rules/fight/charts'
import { skirmishEcho } from '@/games/skirmish/rules/fight/echo'
import { plainCheck, planMorale } from '@/games/skirmish/rules/fight/morale'
import { plainMarch, planMarch } from '@/games/skirmish/rules/fight/movement'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import * as skirmish from '@/games/skirmish/rules/fight/turn'
import WeaponLine from '@/games/skirmish/ui/sheet/WeaponLine.vue'
import { openCharacter, provideCharacter } from '@/ui/features/character/context'
import { openFight } from '@/ui/features/fight/context'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { page, show } from '@tests/support/components'
import { figure } from '@tests/support/cry-havoc-figures'
import { situation } from '@tests/support/echo'
import { soldier } from '@tests/support/skirmish-fight'
import { newWindow } from '@tests/support/window'

const rifleman = soldier('it', { weapons: ['rifle', 'grenade', 'knife'] }).sheet

/** For each game: four figures, and the plans that one of them can make against another. */
const GAMES = {
  'cry-havoc': {
    sheets: ['banneret', 'crossbowman', 'sergeant', 'archer'].map((id) => figure(id)),
    start: (fight, rules) => havoc.planStart({ fight, rules }, 'en'),
    echo: (fight, rules) => havocEcho({ fight, rules }),
    plans: [
      (fight, rules, a, b) => planMelee({ fight, rules }, meleeOf([a.id], [b.id])),
      (fight, rules, a, b) => planShot({ fight, rules }, shotOf(a.id, b.id)),
      (fight, rules, a) => planHavocOrder({ fight, rules }, 'morale', { actorIds: [a.id] }),
      (fight, rules, a) => planHavocOrder({ fight, rules }, 'kneel', { actorIds: [a.id] }),
      (fight, rules, a) => havoc.planByHand({ fight, rules }, [a.id], 'Healed', {}, { health: 'healthy' }),
      (fight, rules) => planEndTurn({ fight, rules }),
    ],
  },
  skirmish: {
    sheets: Array(4).fill(spend(rifleman, rifleman.weapons[0], 2)),
    start: skirmish.planStart,
    echo: skirmishEcho,
    plans: [
      ...['rifle', 'grenade', 'knife'].map(
        (weaponUid) => (fight, rules, a, b) =>
          planAttack(
            fight,
            plainAttack(fight, { attackerId: a.id, targetId: b.id, weaponUid }, rules),
            rules,
          ),
      ),
      (fight, rules, a) => planBlast(fight, [{ id: a.id, distance: 3, facing: 'front' }], rules),
      (fight, rules, a, b) => planMarch(fight, { ...plainMarch(a), distance: 12, contactId: b.id }, rules),
      (fight, rules, a) => planMorale(fight, plainCheck(fight, a.id), rules),
      (fight, rules, a) => skirmish.planOrder(fight, [a], ORDERS[fight.steps % ORDERS.length]),
      (fight, rules) => skirmish.planNextPhase(fight, rules),
    ],
  },
}

/** What ECHO's main button would do. */
function echoPlan(fight, game) {
  const table = tableOf(fight, game)
  const echo = inStepWith(fight.echo, table)
  const [open, [next]] = [underWay(echo), waiting(echo, table)]
  const step = (plan) => planInFight(fight, game, echo, plan)
  if (!open) return next && step(planDraw(echo, table, next))
  if (stageOf(open) === 'command')
    return planCommand(
      fight,
      game,
      echo,
      fight.fighters.find(({ id }) => id === open.figureId),
    )
  return step(open.row ? planFinish(echo, table) : planAnswer(echo, table, situation('H')))
}

/** Starts a window as the app does, and opens the fight as its screen does. */
async function start(put = []) {
  newWindow()
  const workspace = useWorkspace()
  await workspace.data.repository.database.open()
  workspace.commit({ label: 'Setup', put, permanent: true })
  await workspace.data.flush()
  await useCampaign().start()
  await workspace.data.load(['fight'])
  await workspace.data.load(characterIdsOf(workspace.data.get('fight', 'fight')))
  await workspace.data.recallSteps('fight')
  return { workspace, toasts: useToasts(), open: openFight('fight'), rules: useCampaign().current.ruleset }
}

/** Two characters against two, whom ECHO plays. */
async function started(id, seed = 1) {
  const game = await prepareGame(id)
  const characters = GAMES[id].sheets.map((sheet, index) => ({
    id: `c${index}`,
    type: 'character',
    data: { ...newCharacter(id, 'campaign', sheet), name: `C${index}` },
  }))
  const sides = ['a', 'b'].map((side) => ({ id: side, name: side, friendly: side === 'a' }))
  const manned = characters.reduce(
    (fight, it, index) =>
      addFighters(fight, sides[index >> 1].id, [recruitFrom(it.id, it.data)], game.fights, () => `f${index}`),
    newFight({ game: id, campaignId: 'campaign', missionId: null, name: 'Ford', seed, sides }, game.fights),
  )
  const app = await start([
    { id: 'campaign', type: 'campaign', data: newCampaign(game, 'Field') },
    ...characters,
    { id: 'fight', type: 'fight', data: handedOver(manned, 'b', true, HOUSE_DECKS[0]) },
  ])
  expect(await app.open.act(GAMES[id].start(app.open.fight.value, app.rules))).toBe(true)
  return app
}

const stateOf = ({ workspace, open }) =>
  structuredClone({
    fight: open.fight.value,
    characters: ['c0', 'c1', 'c2', 'c3'].map((id) => workspace.data.get('character', id)),
  })

const anyMove = fc.record({
  kind: fc.constantFrom('act', 'act', 'act', 'act', 'act', 'echo', 'echo', 'undo', 'undo', 'redo', 'restart'),
  choice: fc.nat(23),
  actor: fc.nat(3),
  target: fc.nat(3),
  overrules: fc.constantFrom(true, true, false),
})
const sequences = fc.sample(fc.array(anyMove, { minLength: 60, maxLength: 60 }), { seed: 16, numRuns: 3 })

describe.each(Object.keys(GAMES))('in %s', (id) => {
  it.each(sequences.map((moves, seed) => [seed, moves]))(
    'game %i acts once, undoes exactly, and survives a restart',
    async (seed, moves) => {
      const { plans, echo } = GAMES[id]
      let app = await started(id, seed)
      // The model: the states that undo and redo must give back. A restart forgets only what could be redone.
      let [past, future] = [[], []]
      const seen = new Set()

      async function act(plan, overrules) {
        const before = stateOf(app)
        const isDue = plan.problem === null && (overrules || isAllowed(plan))
        expect(await app.open.act(plan, overrules)).toBe(isDue)
        seen.add(!isDue ? 'refused' : isAllowed(plan) ? 'allowed' : 'overruled')
        const after = stateOf(app)
        if (!isDue) return expect(after).toEqual(before)
        ;[past, future] = [[...past, before], []]
        const events = after.fight.log
          .filter(({ step }) => step === before.fight.steps)
          .flatMap((it) => it.events)
        expect(events.filter(({ message }) => message.key === 'action.overruled')).toHaveLength(
          plan.unmet.length,
        )
        expect(after.fight.steps).toBe(before.fight.steps + 1)
        expect(after.characters.map(({ sheet }) => sheet)).toEqual(
          after.fight.fighters.map(({ sheet }) => sheet),
        )
        expect(await app.open.act(plan, true)).toBe(false)
        expect([stateOf(app), app.toasts.shown.at(-1).message.key]).toEqual([after, 'action.stale'])
      }

      for (const { kind, choice, actor, target, overrules } of moves) {
        const [now, fight] = [stateOf(app), app.open.fight.value]
        if (kind === 'restart') {
          expect(await app.workspace.data.flush()).toBe(true)
          app = await start()
          future = []
          expect(stateOf(app)).toEqual(now)
        } else if (kind === 'undo' || kind === 'redo') {
          const [from, to] = kind === 'undo' ? [past, future] : [future, past]
          if (from.length === 0) continue
          app.workspace[kind]()
          to.push(now)
          expect(stateOf(app)).toEqual(from.pop())
        } else {
          const [a, b] = [fight.fighters[actor], fight.fighters[target]]
          const plan =
            kind === 'echo'
              ? echoPlan(fight, echo(fight, app.rules))
              : plans[choice % plans.length](fight, app.rules, a, b)
          if (plan) await act(plan, overrules)
        }
      }
      expect([...seen].sort()).toEqual(['allowed', 'overruled', 'refused'])

      // Whatever the sequence, the whole game is taken back from a new window.
      expect(await app.workspace.data.flush()).toBe(true)
      app = await start()
      expect(past.length).toBeGreaterThan(5)
      for (const earlier of past.toReversed()) {
        app.workspace.undo()
        expect(stateOf(app)).toEqual(earlier)
      }
      await app.workspace.data.flush()
    },
  )
})

describe('from a figure’s sheet and from its fight', () => {
  const onSheet = (setup) =>
    show({ setup: () => (provideCharacter(openCharacter('c0')), () => h({ setup })) })
  const eventually = (read) => expect.poll(read, { interval: 5, timeout: 20_000 })

  it('a Cry Havoc commander’s death calls for the same test', async () => {
    const app = await started('cry-havoc')
    const arena = { fight: app.open.fight.value, rules: app.rules }
    await app.open.act(
      havoc.planByHand(arena, ['f0'], { key: 'cry-havoc.sheet.health' }, {}, { health: 'dead' }),
    )
    const inFight = stateOf(app)
    app.workspace.undo()
    let sheet
    await onSheet(() => ((sheet = useFigure()), () => null))
    sheet.setState('cry-havoc.sheet.health', { health: 'dead' })
    await eventually(() => stateOf(app)).toEqual(inFight)
    expect(inFight.fight.flow.owed).toMatchObject([{ kind: 'commanderLost', ids: ['f1'] }])
  })

  it('a soldier’s reload takes his manoeuvre', async () => {
    const app = await started('skirmish')
    const now = () => app.open.fight.value
    await app.open.act(skirmish.planOrder(now(), now().fighters, 'move'))
    await app.open.act(skirmish.planPhase(now(), 'movement'))
    const march = { ...plainMarch(now().fighters[0]), manoeuvre: 'reload', weaponUid: 'rifle' }
    await app.open.act(planMarch(now(), march, app.rules))
    const inFight = stateOf(app)
    app.workspace.undo()
    const [weapon] = rifleman.weapons
    await onSheet(() => () => h(WeaponLine, { weapon }))
    await page.get('button[aria-label$=Reload]').trigger('click')
    await eventually(() => stateOf(app)).toEqual(inFight)
    const [{ sheet, status }] = inFight.fight.fighters
    expect([ammunitionOf(sheet, weapon).left, status.acted]).toEqual([weapon.entry.capacity, ['movement']])
  })
})
