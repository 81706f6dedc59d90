import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fightPost } from '@/formats/post/log'
import { prepareGame } from '@/formats/matricule/record-check'
import { translatorFor } from '@/locales/translator'
import { logged } from '@/core/fight/fight'
import { publicFight } from '@/core/secrets/fight-projection'
import { newFight } from '@/core/fight/setup'
import { fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { sameData } from '@/core/data/hash'
import { msg } from '@/core/i18n/message'
import { fightFor } from '@/core/secrets/players-view'
import { newCampaign } from '@/core/records/records'
import { run } from '@/core/dice/step'
import { carryOut } from '@/core/action/plan'
import * as havoc from '@/games/cry-havoc/rules/fight/turns'
import { withState as withCounter } from '@/games/cry-havoc/rules/sheet'
import { planEndTurn } from '@/games/cry-havoc/rules/fight/end-turn'
import * as halo from '@/games/halo/rules/fight/turns'
import { waiting } from '@/games/skirmish/rules/fight/sequence'
import * as skirmish from '@/games/skirmish/rules/fight/turn'
import { figure as counter } from '@tests/support/cry-havoc-figures'
import { arenaOf, fightOf } from '@tests/support/fight'
import { sheetOf } from '@tests/support/halo'
import { campaignRecord } from '@tests/support/records'
import { soldier } from '@tests/support/skirmish-fight'

const ROUNDS = 3
const dice = () => 1
const roll = { sides: 20, face: 12, terms: [], total: 12, target: null, success: true, typed: false }

/** For each game: a figure in some `state`, how a fight starts, who acts now, and how play goes on. */
const PLAY = {
  halo: {
    figure: ({ state, rank }) => ({
      sheet: sheetOf({}, { state: { down: { dead: true }, ailing: { bleeds: 1 } }[state] ?? {} }),
      status: { initiative: rank, surprised: state === 'late' },
    }),
    start: (fight) => run(halo.startFight(fight, arenaOf()), dice),
    acting: (fight, current) => current,
    next: (fight) => run(halo.nextTurn(fight, arenaOf()), dice),
  },
  'cry-havoc': {
    figure: ({ state }) => ({
      sheet: withCounter(
        counter('archer'),
        { down: { health: 'dead' }, ailing: { stunned: 2 } }[state] ?? {},
      ),
    }),
    start: (fight, rules) => havoc.planStart({ fight, rules }, 'en').play(),
    acting: (fight, current) => current,
    next: (fight, rules) => planEndTurn({ fight, rules }).play(),
  },
  skirmish: {
    figure: ({ state, rank }) => ({
      sheet: soldier('it', { initiative: 1 + rank, state: state === 'down' ? { condition: 'dead' } : {} })
        .sheet,
      status: { order: state === 'late' ? 'move' : 'fire', shock: state === 'ailing' ? 1 : 0 },
    }),
    start: (fight) => skirmish.planStart(fight).play(),
    acting: (fight, current) => current.slice(0, 1),
    next(fight, rules) {
      const [actor] = waiting(fight)
      if (!actor) return run(carryOut(skirmish.planNextPhase(fight, rules), fight, true), dice)
      const acted = [...actor.status.acted, fight.flow.phase]
      return { fight: withStatus(fight, actor.id, { acted }), reports: [] }
    },
  },
}

const anyFigures = fc
  .uniqueArray(
    fc.record({
      rank: fc.integer({ min: 1, max: 15 }),
      sideId: fc.constantFrom('a', 'b', 'c'),
      state: fc.constantFrom('fit', 'fit', 'down', 'late', 'ailing'),
      hidden: fc.boolean(),
    }),
    { minLength: 2, maxLength: 6, selector: ({ rank }) => rank },
  )
  .filter((all) => all.some(({ hidden }) => hidden) && all.some((it) => !it.hidden && it.state === 'fit'))

describe.each(await Promise.all(Object.keys(PLAY).map(prepareGame)))('in $id', (game) => {
  const play = PLAY[game.id]
  const campaign = newCampaign(game, 'Field')
  const { ruleset } = campaign

  /** Each state of a fight for a few rounds. Whoever plays makes a roll that names it. */
  function* played(figures) {
    const sides = ['a', 'b', 'c'].map((id) => ({ id, name: id, friendly: id === 'a' }))
    const details = { game: game.id, campaignId: 'c', missionId: null, name: 'f', seed: 1, sides }
    const fighters = figures.map((it, index) => {
      const { sheet, status } = play.figure(it)
      return {
        ...{ id: `f${it.rank}`, name: `Grunt ${index + 1}`, sideId: it.sideId, hidden: it.hidden, sheet },
        ...{ characterId: `c${it.rank}`, portraitId: null, hero: it.sideId === 'a', groupId: null },
        status: { ...game.fights.newStatus(), ...status },
      }
    })
    let fight = logged(play.start({ ...newFight(details, game.fights), fighters }, ruleset))
    while (fight.round <= ROUNDS) {
      yield fight
      for (const id of play.acting(fight, game.fights.turnOrder(fight).current)) {
        const actor = fighterOf(fight, id)
        const title = msg('history.added', { name: actor.name })
        yield (fight = logged({ fight, reports: [fightReport([actor], title, [], roll)] }))
      }
      fight = logged(play.next(fight, ruleset))
    }
  }

  const forPlayers = (fight) => fightFor(false, fight, campaign)
  const screensOf = (figures) =>
    [...played(figures)]
      .map((fight) => publicFight(game, forPlayers(fight), ruleset))
      .filter((screen, index, all) => screen.round <= ROUNDS && !sameData(screen, all[index - 1]))
  function postsOf(figures) {
    const fight = forPlayers([...played(figures)].at(-1))
    return [1, 2].map((round) => fightPost(fight, { round, numbers: true }, translatorFor('en')))
  }
  const inSight = (figures) => figures.filter(({ hidden }) => !hidden)

  it('the players’ screen goes through the same pictures as if no hidden figure existed', () => {
    fc.assert(
      fc.property(
        anyFigures,
        (figures) => void expect(screensOf(figures)).toEqual(screensOf(inSight(figures))),
      ),
      { seed: 14, numRuns: 60 },
    )
  })

  it('and the forum text is the same', () => {
    const property = fc.property(anyFigures, (figures) => {
      expect(postsOf(figures)).toEqual(postsOf(inSight(figures)))
    })
    fc.assert(property, { seed: 14, numRuns: 60 })
  })

  it('the players’ copy of any moment can be played on, and has nothing more to lose', () => {
    fc.assert(
      fc.property(anyFigures, (figures) => {
        for (const copy of [...played(figures)].map(forPlayers)) {
          expect(forPlayers(copy)).toEqual(copy)
          const next = logged(play.next(copy, ruleset))
          expect([next.round, next.flow, next.fighters]).not.toEqual([copy.round, copy.flow, copy.fighters])
        }
      }),
      { seed: 14, numRuns: 10 },
    )
  })
})

it('a surprised group is told to the players without its hidden minion', () => {
  const minion = (hidden) => ({ sheet: sheetOf(), hidden, templateId: 'grunt', status: { surprised: true } })
  const postWith = (covenant) => {
    const fight = logged(PLAY.halo.start(fightOf({ covenant, marines: { james: sheetOf() } })))
    const next = logged(PLAY.halo.next(fight))
    return fightPost(
      fightFor(false, next, campaignRecord().data),
      { round: 1, numbers: true },
      translatorFor('en'),
    )
  }
  expect(postWith({ seen: minion(false), lurker: minion(true) })).toEqual(postWith({ seen: minion(false) }))
})
