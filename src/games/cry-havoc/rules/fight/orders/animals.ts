import { concluded } from '@/games/cry-havoc/rules/fight/aftermath'
import { isBird, isSwarm } from '@/games/cry-havoc/rules/fight/engagement'
import { bondOf } from '@/games/cry-havoc/rules/fight/links'
import { leashOf } from '@/games/cry-havoc/rules/fight/melee-checks'
import { moraleTestOf, testMorale } from '@/games/cry-havoc/rules/fight/morale'
import {
  absent,
  broken,
  d10,
  cannot,
  inactive,
  listed,
  overFaces,
  rolled,
  valueOf,
} from '@/games/cry-havoc/rules/fight/plan'
import { MoveBuilder } from '@/games/cry-havoc/rules/fight/move-builder'
import { isOnTable, type Conduct, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { BOOK, reminder, words } from '@/games/cry-havoc/rules/fight/words'
import { isMounted, isPerson } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { planned, type Chance } from '@/core/action/plan'
import { testsShown } from './nerve'
import { atOnce, type Given, type HavocAction } from './order'

function reactionTo(face: number, rules: Rules): Conduct {
  return (
    (['nearest', 'flees', 'enemies'] as const).find((it) => face <= valueOf(rules, `reaction.${it}`)) ??
    'avenges'
  )
}

const peopleAmong = ({ actors }: Given): HavocFighter[] => actors.filter(({ sheet }) => isPerson(sheet))

const climb: HavocAction = {
  ownTurn: true,
  plan(given) {
    const { fight, actor, actors, targets } = given
    const [prey] = targets
    if (!prey || targets.length > 1) return cannot(given, 'oneTarget')
    return (
      absent(given, [prey]) ??
      planned(given.fight, given.title, {
        unmet: [
          ...broken(
            'notBird',
            actors.filter((it) => !isBird(it)),
          ),
          ...broken(
            'away',
            actors.filter(({ status }) => status.away),
          ),
          ...inactive(actors),
        ],
        reminders: listed(reminder('dive', BOOK.falconry), leashOf(given, actor)),
        play: atOnce(given, (builder) => {
          for (const bird of actors) {
            builder.mark(bird, { dive: { targetId: prey.id, round: fight.round }, clingsTo: null })
            builder.tell(prey, 'climbs', BOOK.falconry, { bird: bird.name })
          }
        }),
      })
    )
  },
}

const recall: HavocAction = {
  plan: (given) =>
    planned(given.fight, given.title, {
      unmet: broken('notAnimal', peopleAmong(given)),
      reminders: listed(leashOf(given, given.actor)),
      play: atOnce(given, (builder) => {
        for (const animal of given.actors) {
          builder.mark(animal, { away: false, dive: null, clingsTo: null, conduct: 'obeys' })
          builder.tell(animal, 'recalled', isBird(animal) ? BOOK.falconry : 'house')
        }
      }),
    }),
}

const TONES: Partial<Record<Conduct, Chance['tone']>> = { nearest: 'warn', flees: 'bad', enemies: 'shield' }

const reaction: HavocAction = {
  rolls: true,
  plan(given) {
    const { fight, rules, actors, title } = given
    return planned(given.fight, title, {
      unmet: broken('notAnimal', peopleAmong(given)),
      odds: overFaces((face) => {
        const conduct = reactionTo(face, rules)
        return { label: words(`conduct.${conduct}`), tone: TONES[conduct] ?? 'good' }
      }),
      *play() {
        const builder = new MoveBuilder(given)
        builder.settle('reaction', actors)
        for (const animal of actors) {
          const face = yield* d10(words('title.reaction', { name: animal.name }))
          const conduct = reactionTo(face, rules)
          builder.report(title, [animal], rolled(face, { terms: [], value: 0 }))
          builder.mark(animal, { conduct })
          const source = bondOf(fight, animal) === 'huntMaster' ? BOOK.huntMaster : BOOK.companion
          builder.tell(animal, 'reacts', source, { conduct: words(`conduct.${conduct}`) })
        }
        return concluded(builder)
      },
    })
  },
}

const scatter: HavocAction = {
  fields: ['extra'],
  plan(given) {
    const tests = given.actors.map((it) => moraleTestOf(given, it, given.extra))
    return planned(given.fight, given.title, {
      unmet: broken('notAnimal', peopleAmong(given)),
      ...testsShown(tests),
      *play() {
        const builder = new MoveBuilder(given)
        builder.settle('scatter', given.actors)
        for (const test of tests) {
          if ((yield* testMorale(builder, test, given.title)) <= 0) continue
          builder.mark(test.figure, { conduct: 'dispersed' })
          builder.tell(test.figure, 'dispersed', BOOK.huntMaster)
        }
        return concluded(builder)
      },
    })
  },
}

/** Those who act are the masters, or the riders, of the animals that a swarm frightens. */
const swarmFear: HavocAction = {
  fields: ['extra'],
  plan(given) {
    const { fight, actors } = given
    const animalsUnder = (master: HavocFighter): HavocFighter[] =>
      fight.fighters.filter((it) => it.status.masterId === master.id && isOnTable(it) && !isSwarm(it))
    const rides = ({ sheet }: HavocFighter): boolean => isMounted(sheet)
    const idle = actors.find((it) => animalsUnder(it).length === 0 && !rides(it))
    if (idle) return cannot(given, 'noAnimal', { name: idle.name })
    const tests = actors.map((it) => moraleTestOf(given, it, given.extra))
    return planned(given.fight, given.title, {
      reminders: [reminder('swarm', BOOK.swarm)],
      ...testsShown(tests),
      *play() {
        const builder = new MoveBuilder(given)
        for (const test of tests) {
          if ((yield* testMorale(builder, test, given.title)) <= 0) continue
          for (const bolting of listed(rides(test.figure) && test.figure, ...animalsUnder(test.figure))) {
            builder.mark(bolting, { nerve: bolting.status.nerve === 'routed' ? 'routed' : 'panicked' })
            if (bolting === test.figure) builder.tell(bolting, 'mountBolts', 'house')
            else builder.tell(bolting, 'bolts', BOOK.swarm)
          }
        }
        return concluded(builder)
      },
    })
  },
}

export const ANIMAL_ORDERS = { climb, recall, reaction, scatter, swarmFear }
