import { describe, expect, it } from 'vitest'
import { isAllowed } from '@/core/action/plan'
import { fightSchema } from '@/core/fight/fight'
import { geometryOf, withoutGeometry } from '@/core/map/placement'
import { segmentsOf } from '@/core/map/plane'
import { decide } from '@/echo/rules/autoplay/decide'
import { winnersOf } from '@/echo/rules/autoplay/turns'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { handedOver } from '@/echo/rules/sides'
import { GAME_IDS, gameOf, randomFight, stepped } from '@tests/support/autoplay'
import { say } from '@tests/support/echo'

/** `FIGHTS=500` looks further. */
const SEEDS = Array.from({ length: Number(process.env.FIGHTS ?? 12) }, (_, at) => at + 1)
/** Some fights cannot be won: rifles against a tank, or two sides that no way joins. */
const MOST_ROUNDS = 50
/** A card, a group, a door, a move, two attacks with their blasts or counters, and a few chores, in each phase. */
const MOST_STEPS_EACH = 20

describe.each(GAME_IDS)('ECHO against ECHO in %s', async (id) => {
  const setup = await gameOf(id)
  const { game: rules, simulator, around } = setup

  function playOut(seed) {
    const prepared = randomFight(setup, seed)
    const game = simulator.autoplay(simulator.settingOf(prepared, around))
    const handed = prepared.sides.reduce(
      (so, it) => handedOver(so, it.id, true, HOUSE_DECKS[seed % 3]),
      prepared,
    )
    let fight = stepped(handed, game.start(handed))
    for (let steps = 0; !winnersOf(game, fight) && fight.round <= MOST_ROUNDS;) {
      const decision = decide(game, fight)
      const where = `seed ${seed}, step ${fight.steps}: ${decision?.figure?.name} ${say(decision?.choice.label ?? 'is stuck')}`
      const plan = decision?.choice.plan(fight)
      if (!plan || !isAllowed(plan)) expect.unreachable(where)
      const next = stepped({ ...fight, log: [] }, { ...plan, basis: { ...fight, log: [] } })
      const geometry = geometryOf(fight)
      const moved = next.fighters.filter(
        (it, at) => it.place && !it.seat && it.place !== fight.fighters[at].place,
      )
      // A bird is above the ground, and so above its walls; a swimmer is in its element.
      const isGrounded = ({ sheet }) =>
        !['bird', 'swarm'].includes(sheet.build?.profile?.entry.nature) &&
        !sheet.build?.profile?.entry.rules?.length
      for (const it of moved.filter(isGrounded))
        if (!geometry.canStand(it.place)) expect.unreachable(`${where} leaves ${it.name} in a wall`)
      const walk = decision.choice.marks.find(({ tone, kind }) => tone === 'shield' && kind === 'path')
      if (
        moved.some(isGrounded) &&
        segmentsOf(walk?.points ?? []).some(([a, b]) => geometry.wallBetween(a, b))
      )
        expect.unreachable(`${where} through a wall`)
      steps = next.round === fight.round ? steps + 1 : 0
      if (steps > MOST_STEPS_EACH * fight.fighters.length) expect.unreachable(`${where} in an endless turn`)
      fight = next
    }
    expect(
      fightSchema(rules.sheetSchema, rules.fights).safeParse(withoutGeometry(fight)).error,
    ).toBeUndefined()
    return winnersOf(game, fight) !== null
  }

  it('plays random fights to their end, by the rules, with nobody in a wall and no endless turn', () => {
    expect(SEEDS.filter(playOut).length).toBeGreaterThanOrEqual(0.8 * SEEDS.length)
  }, 600_000)
})
