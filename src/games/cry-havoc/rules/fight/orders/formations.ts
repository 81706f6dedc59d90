import { hashOf } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import { planned } from '@/core/action/plan'
import { concluded } from '@/games/cry-havoc/rules/fight/aftermath'
import { leaderAmong } from '@/games/cry-havoc/rules/fight/command'
import { dissolve, interruptLoading, leaveFormation, unitOf } from '@/games/cry-havoc/rules/fight/links'
import { facesAway, standsApart } from '@/games/cry-havoc/rules/fight/map/ranks'
import { moraleTestOf, testMorale } from '@/games/cry-havoc/rules/fight/morale'
import {
  absent,
  broken,
  cannot,
  inactive,
  lacking,
  listed,
  missing,
  unfilled,
  tickOf,
  type HavocPlan,
} from '@/games/cry-havoc/rules/fight/plan'
import { MoveBuilder } from '@/games/cry-havoc/rules/fight/move-builder'
import { idsOf, type HavocFighter, type StandingFormation } from '@/games/cry-havoc/rules/fight/state'
import { BOOK, reminder, words } from '@/games/cry-havoc/rules/fight/words'
import { hasReach } from '@/games/cry-havoc/rules/fight/engagement'
import { profileOf } from '@/games/cry-havoc/rules/figure'
import {
  formationPrerequisites,
  memberPrerequisites,
  type Formation,
} from '@/games/cry-havoc/rules/formations'
import { risingCost } from '@/games/cry-havoc/rules/scores'
import { allMet, type Prerequisite } from '@/games/cry-havoc/rules/tactics'
import { testsShown } from './nerve'
import { atOnce, type Given, type HavocAction } from './order'

/** Who stands in a formation, and what they lack. A leader unfit for its ranks, or apart from them, only leads it. */
function muster(
  given: Given,
  formation: Formation,
  figures: HavocFighter[],
): { members: HavocFighter[]; unmet: Label[] } {
  const { rules, actor, actors } = given
  const needsOf = ({ sheet }: HavocFighter): Prerequisite[] =>
    memberPrerequisites(formation, { sheet, rules })
  const leader = leaderAmong(figures)
  const isApart = (it: HavocFighter): boolean =>
    standsApart(given, it, actors) || (formation !== 'counterCharge' && facesAway(given, it, actors))
  const isInRanks = (it: HavocFighter): boolean =>
    allMet(needsOf(it)) && !(actors.includes(it) && isApart(it))
  const members = figures.filter((it) => it !== leader || figures.length === 1 || isInRanks(it))
  const needsPikes = formation === 'pikes' || formation === 'counterCharge'
  const hasLostPike = (it: HavocFighter): boolean =>
    it.status.pike !== 'held' && (formation === 'pikes' || !hasReach(it))
  const unmet = [
    ...unfilled(
      formationPrerequisites(
        formation,
        figures.map(({ sheet }) => sheet),
        rules,
      ),
    ),
    ...members.flatMap((it) =>
      allMet(needsOf(it)) ? [] : words('unmet.needs', { name: it.name, needs: missing(needsOf(it)) }),
    ),
    ...inactive(figures),
    ...broken('pikeLost', needsPikes ? members.filter(hasLostPike) : []),
    ...broken(
      'prone',
      members.filter(({ status }) => status.posture === 'prone'),
    ),
    ...broken(
      'enemy',
      figures.filter(({ sideId }) => sideId !== actor.sideId),
    ),
  ]
  return { members, unmet }
}

function planFormation(given: Given, formation: StandingFormation, second: HavocFighter[] = []): HavocPlan {
  const { fight, rules } = given
  const { members, unmet } = muster(given, formation, [...given.actors, ...second])
  if (formation === 'spearWall') {
    const front = members.filter((it) => !second.includes(it))
    const needed = rules.tables['headcount.shieldWall'].value
    unmet.push(...lacking(['targe'], front, rules), ...lacking(['polearmOrPike'], second, rules))
    if (front.length < needed) unmet.push(words('unmet.shortFront', { count: needed }))
  }
  return planned(given.fight, given.title, {
    unmet,
    reminders: [reminder(formation, BOOK[formation])],
    play: atOnce(given, (builder) => {
      const unit = hashOf([fight.steps, idsOf(members)])
      for (const figure of members) {
        builder.mark(figure, { formation, unit, secondRank: second.includes(figure) })
        builder.tell(figure, 'joined', BOOK[formation], {
          formation: msg(`cry-havoc.formation.${formation}`),
        })
      }
    }),
  })
}

const shieldWall: HavocAction = { ownTurn: true, plan: (given) => planFormation(given, 'shieldWall') }
const pikes: HavocAction = { ownTurn: true, plan: (given) => planFormation(given, 'pikes') }
const spearWall: HavocAction = {
  ownTurn: true,
  plan: (given) =>
    given.targets.length === 0
      ? cannot(given, 'chooseSecondRank')
      : (absent(given, given.targets) ?? planFormation(given, 'spearWall', given.targets)),
}

/** The leader; without one, the steadiest. */
const testerOf = ({ actors, actor }: Given): HavocFighter =>
  leaderAmong(actors) ??
  actors.reduce((best, it) => (profileOf(it.sheet).morale > profileOf(best.sheet).morale ? it : best), actor)

const counterCharge: HavocAction = {
  fields: ['extra'],
  plan(given) {
    const { members, unmet } = muster(given, 'counterCharge', given.actors)
    const test = moraleTestOf(given, testerOf(given), given.extra)
    return planned(given.fight, given.title, {
      unmet,
      reminders: [reminder('counterCharge', BOOK.counterCharge)],
      ...testsShown([test]),
      *play() {
        const builder = new MoveBuilder(given)
        const passed = (yield* testMorale(builder, test, given.title)) <= 0
        for (const figure of passed ? members : []) {
          builder.mark(figure, { braced: true })
          builder.tell(figure, 'braced', BOOK.counterCharge)
        }
        return concluded(builder)
      },
    })
  },
}

const retreat: HavocAction = {
  fields: ['extra'],
  ticks: [tickOf('outnumberedGroup', BOOK.retreat)],
  plan(given) {
    const { fight, rules, actors } = given
    const formed = actors.filter(({ status }) => status.formation)
    if (formed.length === 0) return cannot(given, 'noFormation')
    const test = moraleTestOf(given, testerOf(given), given.extra)
    const led = leaderAmong(actors) !== undefined
    return planned(given.fight, given.title, {
      unmet: [
        ...lacking([led ? 'regularOrElite' : 'elite'], formed, rules),
        ...inactive(actors),
        ...listed(!given.has('outnumberedGroup') && words('unmet.notOutnumbered')),
      ],
      reminders: [reminder('retreat', BOOK.retreat)],
      ...testsShown([test]),
      *play() {
        const builder = new MoveBuilder(given)
        builder.settle(
          'retreat',
          formed.flatMap((it) => unitOf(fight, it)),
        )
        if ((yield* testMorale(builder, test, given.title)) <= 0)
          builder.tell(null, 'formationHolds', BOOK.retreat)
        else for (const figure of formed) dissolve(builder, figure)
        return concluded(builder)
      },
    })
  },
}

const leave: HavocAction = {
  ticks: [tickOf('wallEnd', BOOK.shieldWall)],
  plan(given) {
    const formed = given.actors.filter(({ status }) => status.formation)
    if (formed.length === 0) return cannot(given, 'noFormation')
    return planned(given.fight, given.title, {
      reminders: [reminder('breaksWall', BOOK.shieldWall)],
      play: atOnce(given, (builder) => {
        for (const figure of formed) {
          if (given.has('wallEnd') || figure.status.formation === 'pikes' || figure.status.secondRank) {
            leaveFormation(builder, figure)
            builder.tell(figure, 'leftFormation', given.has('wallEnd') ? BOOK.shieldWall : 'house')
          } else dissolve(builder, figure)
        }
      }),
    })
  },
}

const kneel: HavocAction = {
  plan: (given) =>
    planned(given.fight, given.title, {
      unmet: [
        ...lacking('kneel', given.actors, given.rules),
        ...inactive(given.actors),
        ...broken(
          'prone',
          given.actors.filter(({ status }) => status.posture === 'prone'),
        ),
      ],
      reminders: [reminder('kneel', BOOK.kneel)],
      play: atOnce(given, (builder) => {
        for (const figure of given.actors) {
          builder.mark(figure, { posture: 'kneeling' })
          builder.tell(figure, 'kneels', BOOK.kneel)
        }
      }),
    }),
}

const rise: HavocAction = {
  ownTurn: true,
  plan(given) {
    const { rules } = given
    const down = given.actors.filter(({ status }) => status.posture !== 'standing')
    if (down.length === 0) return cannot(given, 'standing')
    const prone = down.filter(({ status }) => status.posture === 'prone')
    return planned(given.fight, given.title, {
      unmet: broken(
        'cannotRise',
        down.filter(({ sheet, status }) => sheet.state.stunned > 0 || status.immobilised),
      ),
      reminders: listed(prone.length > 0 && reminder('prone', BOOK.prone)),
      numbers: prone.map(({ sheet }) => risingCost({ sheet, rules })),
      play: atOnce(given, (builder) => {
        for (const figure of down) {
          const cost = prone.includes(figure) ? risingCost({ sheet: figure.sheet, rules }).value : 0
          builder.mark(figure, { posture: 'standing' })
          builder.tell(figure, 'rises', cost > 0 ? BOOK.prone : 'house', { cost })
        }
      }),
    })
  },
}

const pickUpPike: HavocAction = {
  ownTurn: true,
  plan(given) {
    const unarmed = given.actors.filter(({ status }) => status.pike === 'dropped')
    if (unarmed.length === 0) return cannot(given, 'noDroppedPike')
    return planned(given.fight, given.title, {
      unmet: inactive(unarmed),
      play: atOnce(given, (builder) => {
        for (const figure of unarmed) {
          builder.mark(figure, { pike: 'held' })
          builder.tell(figure, 'pikeTaken', BOOK.pikes)
        }
      }),
    })
  },
}

const loader: HavocAction = {
  ownTurn: true,
  single: true,
  plan(given) {
    const { fight, actor, targets, rules } = given
    const [servant] = targets
    if (!servant || targets.length > 1) return cannot(given, 'oneTarget')
    const busy = fight.fighters.some((it) => it !== actor && it.status.loaderId === servant.id)
    return (
      absent(given, [servant]) ??
      planned(given.fight, given.title, {
        unmet: [
          ...lacking('crossbowLoader', [actor], rules),
          ...lacking(['onFoot'], [servant], rules),
          ...inactive([actor, servant]),
          ...broken('enemy', servant.sideId === actor.sideId ? [] : [servant]),
          ...broken('loading', busy ? [servant] : []),
        ],
        reminders: [reminder('loader', BOOK.loader)],
        play: atOnce(given, (builder) => {
          builder.mark(actor, { loaderId: servant.id })
          builder.tell(servant, 'loads', BOOK.loader, { shooter: actor.name })
        }),
      })
    )
  },
}

const partLoader: HavocAction = {
  plan(given) {
    const ids = idsOf(given.actors)
    const paired = given.fight.fighters.some(
      ({ id, status }) => status.loaderId && (ids.includes(id) || ids.includes(status.loaderId)),
    )
    if (!paired) return cannot(given, 'noLoader')
    return planned(given.fight, given.title, {
      play: atOnce(given, (builder) => given.actors.forEach((it) => interruptLoading(builder, it))),
    })
  },
}

export const FORMATION_ORDERS = {
  kneel,
  rise,
  shieldWall,
  spearWall,
  pikes,
  counterCharge,
  retreat,
  leave,
  pickUpPike,
  loader,
  partLoader,
}
