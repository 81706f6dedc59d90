import { msg } from '@/core/i18n/message'
import { cornersOfHex, type Hex } from '@/core/map/grid'
import { ahead } from '@/core/map/plane'
import { percentOf, type Mark, type Note, type Preview, type Tone } from '@/core/map/preview'
import type { MeleePlan } from '@/games/cry-havoc/rules/fight/melee'
import { listed, namesOf, valueOf } from '@/games/cry-havoc/rules/fight/plan'
import type { ShotPlan } from '@/games/cry-havoc/rules/fight/shot'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { isMounted } from '@/games/cry-havoc/rules/figure'
import type { Field, Placed } from './field'
import { beside, DIRECTIONS, hexesApart, SIDE } from './hexes'
import { marchOf, pointsLeft, runOf } from './march'
import { isAtWallEnd, radiusOf } from './ranks'
import { moveUnmet, waysFrom, type Route } from './route'

function spot(field: Field, hex: Hex, tone: Tone, size: number): Mark {
  return {
    kind: 'area',
    tone,
    points: cornersOfHex(field.pointOf(hex), size * field.geometry.map.grid.size),
  }
}

export const lineTo = (field: Field, figure: Placed, target: Placed, tone: Tone): Mark => ({
  ...{ kind: 'path', tone, dashed: true },
  points: [figure, target].map(({ at }) => field.pointOf(at)),
})

const warnings = ({ unmet, problem }: Route['plan']): Note[] =>
  listed(problem, ...unmet).map((text) => ({ text, tone: 'warn' }))

/** The hexes that formations hold, enlarged to show around their tokens. */
export function formationMarks(field: Field): Mark[] {
  const formed = field.figures.filter(({ status }) => status.formation !== null)
  return formed.map(({ at }) => spot(field, at, 'shield', 1.4))
}

/** Where a figure can go, which of that is in an enemy's zone, how far it commands, and what a rider sees. */
export function figurePreview(field: Field, figure: Placed): Preview {
  const { rules } = field.arena
  const { size } = field.geometry.map.grid
  const left = moveUnmet(field, figure).length > 0 ? 0 : pointsLeft(figure, rules)
  const enemies = field.enemiesOf(figure)
  const reached = [...waysFrom(field, figure).values()].filter(
    ({ hex, cost }) => cost <= left && field.on(hex).length === 0,
  )
  const [{ advance }, radius, engaging] = [marchOf(figure), radiusOf(field, figure), field.engaging(figure)]
  const at = field.pointOf(figure.at)
  const corners = DIRECTIONS.map((it) => ahead(at, it * SIDE, ((radius ?? 0) + 0.5) * size))
  return {
    notes: listed<Note>(
      { text: words('map.left', { name: figure.name, left }) },
      advance !== undefined && { text: words('event.mayAdvance', { name: figure.name }), tone: 'good' },
      engaging.length > 0 && { text: words('map.inZone', { names: namesOf(engaging) }), tone: 'warn' },
      radius !== undefined && { text: words('map.radius', { hexes: radius }) },
    ),
    marks: listed<Mark>(
      ...reached.map(({ hex }) =>
        enemies.some((it) => field.controls(it, hex))
          ? spot(field, hex, 'bad', 0.5)
          : spot(field, hex, 'shield', 0.2),
      ),
      advance !== undefined && spot(field, beside(figure.at, advance), 'good', 0.8),
      radius !== undefined && {
        kind: 'path',
        points: [...corners, ...corners.slice(0, 1)],
        tone: 'good',
        dashed: true,
      },
      isMounted(figure.sheet) && {
        ...{ kind: 'arc', at, radius: 1.5 * size, tone: 'muted', dashed: true },
        ...{ facing: figure.at.facing * SIDE, spread: valueOf(rules, 'map.view') },
      },
    ),
  }
}

export function routePreview(field: Field, figure: Placed, route: Route): Preview {
  const { hexes, cost, isAdvance, provoked, march, plan } = route
  const { rules } = field.arena
  const run = runOf({ ...figure, status: { ...figure.status, march } })
  const end = hexes.at(-1) ?? figure.at
  const holding = field.enemiesOf(figure).filter((it) => field.controls(it, end))
  const isLegal = plan.unmet.length === 0
  return {
    notes: listed<Note>(
      isAdvance
        ? { text: plan.title }
        : cost > 0 && { text: words('map.cost', { cost, left: pointsLeft(figure, rules) }) },
      ...(plan.numbers[0]?.terms ?? []).map(({ label, amount }): Note => ({
        text: msg('common.labelled', { label, value: amount }),
        tone: 'muted',
      })),
      ...warnings(plan),
      figure.status.formation === 'shieldWall' && {
        text: words(isAtWallEnd(field, figure) ? 'map.leavesWall' : 'map.breaksWall'),
        tone: 'warn',
      },
      provoked.length > 0 && { text: words('map.provokes', { names: namesOf(provoked) }), tone: 'bad' },
      holding.length > 0 && { text: words('map.inZone', { names: namesOf(holding) }) },
      isLegal &&
        run >= valueOf(rules, 'map.charge') && { text: words('map.canCharge', { hexes: run }), tone: 'good' },
    ),
    marks: [{ kind: 'path', points: hexes.map((it) => field.pointOf(it)), tone: isLegal ? 'good' : 'bad' }],
  }
}

export function attackPreview(
  field: Field,
  figure: Placed,
  target: Placed,
  plan: MeleePlan | ShotPlan,
): Preview {
  const chance = percentOf(plan.casualtyChance ?? 0)
  const refusals = warnings(plan)
  return {
    notes: listed<Note>(
      !plan.problem && { text: plan.title },
      { text: words('map.why.hexes', { hexes: hexesApart(figure.at, target.at) }) },
      !plan.problem && { text: words('map.casualty', { chance }) },
      ...refusals,
    ),
    marks: [lineTo(field, figure, target, refusals.length > 0 ? 'bad' : 'good')],
    badges: refusals.length > 0 ? {} : { [target.id]: { text: chance, tone: 'good' } },
  }
}
