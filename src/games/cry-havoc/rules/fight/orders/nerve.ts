import { explain, type Explained } from '@/core/explain/explained'
import type { RuleEvent } from '@/core/dice/log'
import { planned, type Chance } from '@/core/action/plan'
import { concluded, winDuel } from '@/games/cry-havoc/rules/fight/aftermath'
import { staffOf } from '@/games/cry-havoc/rules/fight/command'
import {
  moraleTestOf,
  nerveAfter,
  nerveOdds,
  passChance,
  passOdds,
  testMorale,
  type MoraleTest,
} from '@/games/cry-havoc/rules/fight/morale'
import {
  absent,
  broken,
  d10,
  figureTerm,
  cannot,
  inactive,
  lacking,
  listed,
  numberOf,
  rolled,
  successCounts,
  tickOf,
  userTerm,
  type HavocPlan,
} from '@/games/cry-havoc/rules/fight/plan'
import { MoveBuilder } from '@/games/cry-havoc/rules/fight/move-builder'
import { opportunityAgainst } from '@/games/cry-havoc/rules/fight/opportunity'
import { hasZoneOfControl } from '@/games/cry-havoc/rules/fight/state'
import { BOOK, reminder, words, type Words } from '@/games/cry-havoc/rules/fight/words'
import { commandRadius } from '@/games/cry-havoc/rules/scores'
import { atOnce, type Given, type HavocAction } from './order'

function countOdds(chances: number[], what: Words<'odds.'>): Chance[] {
  return successCounts(chances)
    .map((chance, count): Chance => ({
      label: words(`odds.${what}`, { count }),
      chance,
      tone: count > 0 ? 'bad' : 'good',
    }))
    .filter(({ chance }) => chance > 0)
}

/** The numbers and odds of several figures' tests. */
export function testsShown(
  tests: MoraleTest[],
  single: (test: MoraleTest) => Chance[] = passOdds,
): Pick<HavocPlan, 'numbers' | 'odds'> {
  const [only, second] = tests
  if (only && !second) return { numbers: [only.morale, only.die], odds: single(only) }
  const needed = ({ figure, morale, die }: MoraleTest): Explained =>
    explain({ label: figure.name, topic: 'morale' }, [
      ...morale.terms,
      ...die.terms.map((it) => ({ ...it, amount: -it.amount })),
    ])
  return {
    numbers: tests.map(needed),
    odds: countOdds(
      tests.map((it) => 1 - passChance(it)),
      'failures',
    ),
  }
}

function planTests(given: Given, reminders: RuleEvent[], before?: (builder: MoveBuilder) => void): HavocPlan {
  const tests = given.actors.map((it) => moraleTestOf(given, it, given.extra, given.dice))
  return planned(given.fight, given.title, {
    ...testsShown(tests, (test) => nerveOdds(given, test)),
    reminders: [...reminders, reminder('panicInMelee', BOOK.panic)],
    *play() {
      const builder = new MoveBuilder(given)
      before?.(builder)
      for (const test of tests) {
        const nerve = nerveAfter(given, test.figure, yield* testMorale(builder, test, given.title))
        if (!nerve) continue
        builder.mark(test.figure, { nerve })
        builder.tell(test.figure, nerve, 'house')
      }
      return concluded(builder)
    },
  })
}

const morale: HavocAction = {
  fields: ['dice', 'extra'],
  plan: (given) => planTests(given, [reminder('charge', BOOK.fear)]),
}

const commanderLost: HavocAction = {
  fields: ['extra'],
  plan: (given) =>
    planTests(given, [reminder('commander', BOOK.commander)], (builder) =>
      builder.settle('commanderLost', given.actors),
    ),
}

const opportunity: HavocAction = {
  single: true,
  fields: ['extra'],
  plan(given) {
    const { rules, actor, targets, title } = given
    if (targets.length === 0) return cannot(given, 'chooseEnemies')
    const enemies = targets.filter(hasZoneOfControl)
    if (enemies.length === 0) return cannot(given, 'noZone')
    const attacks = opportunityAgainst(rules, actor, enemies, given.extra)
    return planned(given.fight, title, {
      unmet: broken(
        'ally',
        enemies.filter(({ sideId }) => sideId === actor.sideId),
      ),
      reminders: listed(
        enemies.length < targets.length && reminder('noZone', BOOK.zone),
        reminder('opportunity', BOOK.panic),
      ),
      numbers: [attacks.die],
      odds: countOdds(
        enemies.map(() => attacks.woundChance),
        'wounds',
      ),
      *play() {
        const builder = new MoveBuilder(given)
        yield* attacks.play(builder)
        return concluded(builder)
      },
    })
  },
}

const rally: HavocAction = {
  ownTurn: true,
  single: true,
  fields: ['extra'],
  plan(given) {
    const { fight, rules, actor, targets, title } = given
    const shaken = targets.filter(({ status }) => status.nerve !== 'steady')
    if (shaken.length === 0) return cannot(given, 'chooseShaken')
    const test = moraleTestOf(given, actor, given.extra)
    const radius = commandRadius({ sheet: actor.sheet, rules }, staffOf(fight, actor.sideId)[0] === actor)
    return (
      absent(given, shaken) ??
      planned(given.fight, title, {
        unmet: [
          ...lacking('rally', [actor], rules),
          ...inactive([actor]),
          ...broken(
            'enemy',
            shaken.filter(({ sideId }) => sideId !== actor.sideId),
          ),
          ...broken('rallied', actor.status.rallying ? [actor] : []),
        ],
        reminders: [reminder('rally', BOOK.rally, { hexes: radius?.value ?? 0 })],
        numbers: listed(test.morale, test.die, radius),
        odds: passOdds(test),
        *play() {
          const builder = new MoveBuilder(given)
          const passed = (yield* testMorale(builder, test, title)) <= 0
          builder.mark(actor, { rallying: true })
          for (const figure of passed ? shaken : []) {
            builder.mark(figure, { nerve: 'steady' })
            builder.tell(figure, 'rallied', BOOK.rally)
          }
          return concluded(builder)
        },
      })
    )
  },
}

const initiative: HavocAction = {
  fields: ['extra'],
  ticks: [tickOf('staffBusy', BOOK.staff)],
  plan(given) {
    const { fight, rules, actor, title } = given
    const staffed = staffOf(fight, actor.sideId).length > 0 && !given.has('staffBusy')
    const die = numberOf(
      'die',
      'command',
      listed(staffed && figureTerm(rules, 'morale.staff'), userTerm(given.extra)),
    )
    return planned(given.fight, title, {
      reminders: [reminder('staff', BOOK.staff)],
      numbers: [die],
      *play() {
        const builder = new MoveBuilder(given)
        builder.report(title, [actor], rolled(yield* d10(title), die))
        return concluded(builder)
      },
    })
  },
}

const challenge: HavocAction = {
  ownTurn: true,
  single: true,
  ticks: [tickOf('refused', BOOK.duel)],
  plan(given) {
    const { fight, rules, actor, targets } = given
    const [rival] = targets
    if (fight.flow.duel) return cannot(given, 'duelUnderWay')
    if (!rival || targets.length > 1) return cannot(given, 'oneTarget')
    return (
      absent(given, [rival]) ??
      planned(given.fight, given.title, {
        unmet: [
          ...lacking('duel', [actor], rules),
          ...inactive([actor, rival]),
          ...broken('ally', rival.sideId === actor.sideId ? [rival] : []),
        ],
        reminders: [reminder('duel', BOOK.duel)],
        play: atOnce(given, (builder) => {
          const refused = given.has('refused')
          builder.setFlow(
            refused
              ? { duelRefusers: [...new Set([...fight.flow.duelRefusers, rival.sideId])] }
              : { duel: [actor.id, rival.id] },
          )
          builder.tell(rival, refused ? 'duelRefused' : 'duelAccepted', BOOK.duel)
        }),
      })
    )
  },
}

const duelWon: HavocAction = {
  single: true,
  ticks: [tickOf('draw', 'house')],
  plan(given) {
    if (!given.fight.flow.duel?.includes(given.actor.id))
      return cannot(given, 'notDuelling', { name: given.actor.name })
    return planned(given.fight, given.title, {
      play: atOnce(given, (builder) =>
        given.has('draw') ? builder.setFlow({ duel: null }) : winDuel(builder, given.actor),
      ),
    })
  },
}

export const NERVE_ORDERS = { morale, commanderLost, opportunity, rally, initiative, challenge, duelWon }
