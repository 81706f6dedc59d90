import { sumBy } from 'es-toolkit/math'
import type { Label } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import { planned } from '@/core/action/plan'
import { concluded } from '@/games/cry-havoc/rules/fight/aftermath'
import { engage, meleeOf } from '@/games/cry-havoc/rules/fight/engagement'
import { attackOf, defenceOf } from '@/games/cry-havoc/rules/fight/melee-odds'
import {
  absent,
  broken,
  d10,
  figureTerm,
  cannot,
  inactive,
  listed,
  numberOf,
  overFaces,
  rolled,
  tickOf,
  valueOf,
} from '@/games/cry-havoc/rules/fight/plan'
import { MoveBuilder } from '@/games/cry-havoc/rules/fight/move-builder'
import { figuresIn, idsOf, isStunned, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { strength } from '@/games/cry-havoc/rules/fight/strength'
import { BOOK, reminder, words } from '@/games/cry-havoc/rules/fight/words'
import { isElite, isPerson, profileOf } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { withState } from '@/games/cry-havoc/rules/sheet'
import { atOnce, type Given, type HavocAction } from './order'

function surrenderRow(
  { sheet }: HavocFighter,
  rules: Rules,
): 'captain' | 'elite' | 'regular' | 'irregular' | 'other' {
  const { grade, status } = profileOf(sheet)
  if (grade === 'captain' || grade === 'general') return 'captain'
  if (grade === 'leader' || isElite({ sheet, rules })) return 'elite'
  return status === 'regular' || status === 'irregular' ? status : 'other'
}

function take(builder: MoveBuilder, prisoner: HavocFighter, guards: HavocFighter[], source: Source): void {
  builder.mark(prisoner, { captivity: 'held', guardIds: idsOf(guards), untiedIn: [], nerve: 'steady' })
  builder.tell(prisoner, 'captured', source)
  for (const guard of guards) builder.tell(guard, 'guards', BOOK.prisoner, { prisoner: prisoner.name })
  if (guards.length === 0) builder.tell(prisoner, 'needsGuard', BOOK.surrender)
}

/** The one who acts gives up; its targets are the enemies who press it. */
const surrender: HavocAction = {
  rolls: true,
  single: true,
  ticks: [tickOf('allyAdjacent', BOOK.surrender), tickOf('canFallBack', BOOK.surrender)],
  plan(given) {
    const { rules, actor, targets, title } = given
    const pressed = engage(given, meleeOf(idsOf(targets), [actor.id]))
    if (!pressed) return cannot(given, 'chooseEnemies')
    if (actor.status.captivity === 'held') return cannot(given, 'alreadyHeld', { name: actor.name })
    const row = surrenderRow(actor, rules)
    const [attack, defence] = [attackOf(pressed), defenceOf(pressed)]
    const [ratio, needed] = [Math.floor(attack.value / defence.value), valueOf(rules, `surrenderOdds.${row}`)]
    const upTo = numberOf('surrender', 'prisoners', [figureTerm(rules, `surrenderRoll.${row}`)])
    return (
      absent(given, targets) ??
      planned(given.fight, title, {
        unmet: [
          ...listed(
            ratio < needed &&
              words('unmet.surrenderOdds', { needed, attack: attack.value, defence: defence.value }),
            given.has('allyAdjacent') && words('unmet.allyAdjacent'),
            given.has('canFallBack') && words('unmet.canFallBack'),
          ),
          ...broken(
            'ally',
            targets.filter(({ sideId }) => sideId === actor.sideId),
          ),
        ],
        reminders: [reminder('surrender', BOOK.surrender)],
        numbers: [attack, defence, upTo],
        odds: overFaces((face) =>
          face <= upTo.value
            ? { label: words('odds.surrenders'), tone: 'warn' }
            : { label: words('odds.fightsOn'), tone: 'muted' },
        ),
        *play() {
          const builder = new MoveBuilder(given)
          const face = yield* d10(title)
          builder.report(title, [actor], rolled(face, { terms: [], value: 0 }))
          if (face <= upTo.value) take(builder, actor, [], BOOK.surrender)
          else builder.tell(actor, 'fightsOn', BOOK.surrender)
          return concluded(builder)
        },
      })
    )
  },
}

function guardUnmet({ fight, actors, targets, has }: Given): Label[] {
  // An irregular is half a guard.
  const strengthOfWatch = sumBy(actors, ({ sheet }) => (profileOf(sheet).status === 'irregular' ? 0.5 : 1))
  const alreadyWatched = fight.fighters.filter(
    (it) => !targets.includes(it) && actors.some(({ id }) => it.status.guardIds.includes(id)),
  )
  const needed = has('train') ? 1 : targets.length + alreadyWatched.length
  return [
    ...inactive(actors),
    ...broken(
      'notPerson',
      actors.filter(({ sheet }) => !isPerson(sheet)),
    ),
    ...listed(strengthOfWatch < needed && words('unmet.guards', { count: needed })),
  ]
}

/** Takes stunned figures prisoner, or gives prisoners other guards. */
const capture: HavocAction = {
  ticks: [tickOf('allyNear', BOOK.prisoner), tickOf('train', BOOK.prisoner)],
  plan(given) {
    const { actor, actors, targets, rules } = given
    if (targets.length === 0) return cannot(given, 'choosePrisoners')
    const loose = targets.filter(({ status }) => status.captivity !== 'held')
    const reach = (figure: HavocFighter): number =>
      strength({ ...figure, sheet: withState(figure.sheet, { stunned: 0 }) }, 'movement', rules).value
    return (
      absent(given, targets) ??
      planned(given.fight, given.title, {
        unmet: [
          ...broken(
            'ally',
            targets.filter(({ sideId }) => sideId === actor.sideId),
          ),
          ...broken(
            'notStunned',
            loose.filter((it) => !isStunned(it)),
          ),
          ...listed(loose.length > 0 && given.has('allyNear') && words('unmet.allyNear')),
          ...guardUnmet(given),
        ],
        reminders: [
          ...loose.map((it) => reminder('capture', BOOK.prisoner, { name: it.name, hexes: reach(it) })),
          reminder('guard', BOOK.prisoner),
        ],
        play: atOnce(given, (builder) => targets.forEach((it) => take(builder, it, actors, BOOK.prisoner))),
      })
    )
  },
}

const escape: HavocAction = {
  single: true,
  ticks: [tickOf('guardAway', BOOK.escape), tickOf('guardEngaged', BOOK.escape)],
  plan(given) {
    const { fight, rules, actor } = given
    if (actor.status.captivity !== 'held') return cannot(given, 'notHeld', { name: actor.name })
    const attackOfOne = (figure: HavocFighter): number => strength(figure, 'attack', rules).value
    const tooWeak = (guard: HavocFighter): boolean =>
      guard.sheet.state.health === 'wounded' && attackOfOne(guard) < attackOfOne(actor)
    const chance =
      given.has('guardAway') ||
      given.has('guardEngaged') ||
      figuresIn(fight, actor.status.guardIds).every(tooWeak)
    return planned(given.fight, given.title, {
      unmet: [
        ...listed(!chance && words('unmet.watched')),
        ...broken('inactive', isStunned(actor) ? [actor] : []),
      ],
      reminders: [reminder('escape', BOOK.escape)],
      play: atOnce(given, (builder) => {
        builder.mark(actor, { captivity: 'escaped', guardIds: [] })
        builder.tell(actor, 'escaped', BOOK.escape)
      }),
    })
  },
}

const untie: HavocAction = {
  ownTurn: true,
  single: true,
  plan(given) {
    const { fight, rules, actor, targets } = given
    const [bound] = targets
    if (!bound || targets.length > 1) return cannot(given, 'oneTarget')
    if (bound.status.captivity === 'free') return cannot(given, 'notHeld', { name: bound.name })
    const untiedIn = [...bound.status.untiedIn, fight.round]
    const left = valueOf(rules, 'prisoner.untieTurns') - untiedIn.length
    return (
      absent(given, [bound]) ??
      planned(given.fight, given.title, {
        unmet: [
          ...inactive([actor]),
          ...broken('bound', actor.status.captivity === 'free' ? [] : [actor]),
          ...broken('enemy', bound.sideId === actor.sideId ? [] : [bound]),
          ...broken('notEscaped', bound.status.captivity === 'held' ? [bound] : []),
          ...listed(bound.status.untiedIn.includes(fight.round) && words('unmet.sameTurn')),
        ],
        reminders: [reminder('untie', BOOK.escape)],
        play: atOnce(given, (builder) => {
          builder.mark(bound, left > 0 ? { untiedIn } : { untiedIn: [], captivity: 'free', guardIds: [] })
          builder.tell(bound, 'untied', BOOK.escape, { left: Math.max(0, left) })
        }),
      })
    )
  },
}

const breakFree: HavocAction = {
  ownTurn: true,
  ticks: [tickOf('attacked', BOOK.immobilised)],
  plan(given) {
    const caught = given.actors.filter(({ status }) => status.immobilised)
    if (caught.length === 0) return cannot(given, 'notImmobilised')
    return planned(given.fight, given.title, {
      unmet: [...inactive(caught), ...listed(given.has('attacked') && words('unmet.attacked'))],
      reminders: [reminder('net', BOOK.immobilised)],
      play: atOnce(given, (builder) => {
        for (const figure of caught) {
          builder.mark(figure, { immobilised: false })
          builder.tell(figure, 'brokeFree', BOOK.immobilised)
        }
      }),
    })
  },
}

export const PRISONER_ORDERS = { surrender, capture, escape, untie, breakFree }
