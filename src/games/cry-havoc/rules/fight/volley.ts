import { explain, type Explained, type Term } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { die, type Step } from '@/core/dice/step'
import type { Tick } from '@/core/explain/ticks'
import { planned } from '@/core/action/plan'
import type { Weapon } from '@/games/cry-havoc/rules/entries'
import { hasRule, weaponsOf } from '@/games/cry-havoc/rules/figure'
import { formationPrerequisites } from '@/games/cry-havoc/rules/formations'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { concluded } from './aftermath'
import { leaderAmong } from './command'
import { BLOWS, inflict } from './harm'
import { attackUnmet } from './melee-checks'
import {
  absent,
  d10,
  D10,
  FACES,
  figureTerm,
  cannot,
  lacking,
  listed,
  unfilled,
  numberOf,
  rolled,
  successCounts,
  tickOf,
  userTerm,
  valueOf,
  type HavocMove,
  type HavocPlan,
} from './plan'
import { cellAt } from './results'
import { MoveBuilder } from './move-builder'
import {
  armourTerm,
  coverTerms,
  loose,
  loosingUnmet,
  missileColumn,
  rangeTerm,
  shooterTerms,
  type Range,
  type Shot,
} from './shot'
import { figuresIn, type Arena, type HavocFighter } from './state'
import { BOOK, reminder, words } from './words'

export type VolleyTick = 'indirect' | 'leaderHolds' | 'flank'

export interface Volley {
  /** The shooters and their leader. */
  companyIds: readonly string[]
  targetIds: readonly string[]
  /** How many hexes the target formation fills; null for one for each target. */
  hexes: number | null
  range: Range
  ticks: readonly VolleyTick[]
  extra: number
  /** The hits counted on the user's own table, in place of the app's rolls. */
  hits: number | null
  covers?: Shot['covers']
}

const SIZES = [15, 12, 9, 6, 3] as const

/** @internal */
export function sizeTerm(hexes: number, rules: Rules): Term | undefined {
  const size = SIZES.find((it) => hexes >= it)
  return size && figureTerm(rules, `volley.from${size}`)
}

type VolleyEffect = 'twoWounds' | 'wound' | 'stun' | 'fallBack' | 'nothing'

/** @internal */
export function volleyEffect(modifier: number, rules: Rules): VolleyEffect {
  const effects = ['twoWounds', 'wound', 'stun', 'fallBack'] as const
  return effects.find((it) => modifier <= valueOf(rules, `volleyDamage.${it}`)) ?? 'nothing'
}

const EFFECT_RESULTS = {
  twoWounds: ['DB', 'DB'],
  wound: ['DB'],
  stun: ['DA'],
  fallBack: ['DR'],
  nothing: [],
} as const

export const bowOf = ({ sheet }: HavocFighter): Weapon | undefined =>
  weaponsOf(sheet, 'bow', 'crossbow', 'sling')[0]

export function volleyTicks({ rules }: Arena): Tick<VolleyTick>[] {
  const { value: amount, source } = rules.tables['shot.indirect']
  return [
    tickOf('indirect', source, { amount }),
    tickOf('leaderHolds', BOOK.volley),
    tickOf('flank', BOOK.shieldWall),
  ]
}

interface Company extends Arena {
  volley: Volley
  leader: HavocFighter | undefined
  shooters: HavocFighter[]
  targets: HavocFighter[]
}

function leaderTerm({ rules, leader, shooters }: Company): Term | undefined {
  return leader && figureTerm(rules, shooters.includes(leader) ? 'volley.leaderShoots' : 'volley.leader')
}

/** The targets' armour and movement do not count. */
function commonTerms(company: Company): Term[] {
  const { rules, volley, targets } = company
  return listed(
    sizeTerm(volley.hexes ?? targets.length, rules),
    leaderTerm(company),
    rangeTerm(volley.range, rules),
    volley.ticks.includes('indirect') && figureTerm(rules, 'shot.indirect'),
    userTerm(volley.extra),
  )
}

const hitDie = (company: Company, shooter: HavocFighter): Explained =>
  numberOf('die', 'volley', [...commonTerms(company), ...shooterTerms(shooter, company.rules)])

function damageOf(company: Company, shooter: HavocFighter, target: HavocFighter): Explained {
  const { rules, volley } = company
  const expert = hasRule(shooter.sheet, 'sharpshooter') || hasRule(shooter.sheet, 'masterArcher')
  return explain(
    { label: words('number.damage', { shooter: shooter.name, target: target.name }), topic: 'volley' },
    listed(
      ...coverTerms(target, rules, volley.ticks.includes('flank'), volley.covers?.[target.id]),
      armourTerm(target, rules),
      rangeTerm(volley.range, rules),
      bowOf(shooter)?.heavyDamage && figureTerm(rules, 'volley.heavyDamage'),
      leaderTerm(company),
      expert && figureTerm(rules, 'volley.expert'),
    ),
  )
}

const hits = ({ rules }: Company, shooter: HavocFighter, roll: number): boolean =>
  cellAt(rules, 'missile', missileColumn(bowOf(shooter)), roll).result !== '-'

function* shoot(company: Company, title: Label): Step<HavocMove> {
  const { rules, volley, leader, shooters, targets } = company
  const builder = new MoveBuilder(company)
  builder.report(title, [...new Set(listed(leader, ...shooters))])
  for (const shooter of shooters) loose(builder, shooter, bowOf(shooter), false)
  for (const [index, shooter] of shooters.entries()) {
    const shotTitle = words('title.volleyShot', { name: shooter.name })
    if (volley.hits === null) {
      const modifier = hitDie(company, shooter)
      const face = yield* d10(shotTitle)
      const success = hits(company, shooter, face + modifier.value)
      builder.report(shotTitle, [shooter], rolled(face, modifier, { success }))
      if (!success) {
        builder.tell(null, 'volleyMiss', 'house')
        continue
      }
    } else if (index < volley.hits) builder.report(shotTitle, [shooter])
    else break
    const drawn =
      targets.length > 1 ? yield* die(targets.length, words('die.scatter', { name: shooter.name })) : 1
    const target = targets[drawn - 1]
    if (!target) continue
    // The arrows land together, so each meets the cover that its target had before any did.
    const modifier = damageOf(company, shooter, target).value
    const effect = volleyEffect(modifier, rules)
    builder.tell(target, 'volleyHit', BOOK.volley, { modifier, effect: words(`volley.${effect}`) })
    for (const result of EFFECT_RESULTS[effect])
      yield* inflict(builder, target, BLOWS[result], BOOK.volley, shooter)
  }
  return concluded(builder)
}

export interface VolleyPlan extends HavocPlan {
  /** What a hit does to each target, once for each different way that the shooters can hurt it. */
  damage?: { target: HavocFighter; hits: { modifier: Explained; effect: VolleyEffect }[] }[]
}

export function planVolley(arena: Arena, volley: Volley): VolleyPlan {
  const { fight, rules } = arena
  const [members, targets] = [figuresIn(fight, volley.companyIds), figuresIn(fight, volley.targetIds)]
  if (members.length === 0 || targets.length === 0) return cannot(arena, 'chooseVolley')
  const gone = absent(arena, [...members, ...targets])
  if (gone) return gone
  const leader = leaderAmong(members)
  const idle = (it: HavocFighter): boolean =>
    it === leader && (volley.ticks.includes('leaderHolds') || !bowOf(it))
  const shooters = members.filter((it) => !idle(it))
  const unarmed = shooters.length === 0 ? leader : shooters.find((it) => !bowOf(it))
  if (unarmed) return cannot(arena, 'noBow', { name: unarmed.name })
  if ((volley.hits ?? 0) > shooters.length) return cannot(arena, 'tooManyHits', { count: shooters.length })

  const company: Company = { fight, rules, volley, leader, shooters, targets }
  const title = msg('cry-havoc.formation.volley')
  const chances = shooters.map((it) => {
    const modifier = hitDie(company, it).value
    return FACES.filter((face) => hits(company, it, face + modifier)).length / D10
  })
  const counts = successCounts(chances).map((chance, count) => ({ chance, count }))
  const damage = targets.map((target) => {
    const modifiers = new Map(shooters.map((it) => damageOf(company, it, target)).map((it) => [it.value, it]))
    return {
      target,
      hits: [...modifiers.values()].map((modifier) => ({
        modifier,
        effect: volleyEffect(modifier.value, rules),
      })),
    }
  })
  return {
    ...planned(arena.fight, title, {
      unmet: [
        ...unfilled(
          formationPrerequisites(
            'volley',
            members.map(({ sheet }) => sheet),
            rules,
          ),
        ),
        ...lacking(
          ['regular'],
          shooters.filter((it) => it !== leader),
          rules,
        ),
        ...attackUnmet(arena, members, targets, false),
        ...shooters.flatMap((it) => loosingUnmet(arena, it, bowOf(it))),
        ...listed(
          !sizeTerm(volley.hexes ?? targets.length, rules) && words('unmet.smallTarget'),
          volley.ticks.includes('indirect') && volley.range === 'short' && words('unmet.indirectShort'),
        ),
      ],
      reminders: [reminder('volley', BOOK.volley), reminder('defensiveVolley', BOOK.volley)],
      numbers: [numberOf('die', 'volley', commonTerms(company))],
      odds: (volley.hits === null ? counts.toReversed() : [])
        .filter(({ chance }) => chance > 0)
        .map(({ chance, count }) => ({
          label: words('odds.hits', { count }),
          chance,
          tone: count > 0 ? 'good' : 'muted',
        })),
      play: () => shoot(company, title),
    }),
    damage,
  }
}
