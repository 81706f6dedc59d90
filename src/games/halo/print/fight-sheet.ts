import type { FightRequest, Pages } from '@/print/games'
import { accentRule, banner } from '@/print/layout/banner'
import {
  boxed,
  centredIn,
  padded,
  row,
  space,
  stack,
  together,
  type Block,
  type Optional,
} from '@/print/layout/block'
import { firstToFit, roomOn } from '@/print/layout/columns'
import { markdown } from '@/print/layout/markdown'
import { panel } from '@/print/layout/ornaments'
import { addChapter } from '@/print/layout/pages'
import { lineOf, ruledRow, table } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { INK, MUTED, RULE, SECTION_GAP, STYLES, tint } from '@/print/layout/theme'
import { track } from '@/print/layout/track'
import type { Span } from '@/print/layout/wrap'
import { fightersOf } from '@/core/fight/fighters'
import { ARMOR_CLASSES } from '@/games/halo/rules/vocabulary'
import { armorClass, soak } from '@/games/halo/rules/armor'
import { awaitingInitiative, initiativeOf } from '@/games/halo/rules/fight/initiative'
import { playOrder, type HaloFight, type HaloFighter } from '@/games/halo/rules/fight/state'
import { isMachine } from '@/games/halo/rules/machines'
import { hitPoints, shieldPoints, type Pool } from '@/games/halo/rules/pools'
import { MAX_BLEEDS } from '@/games/halo/rules/sheet'
import { ailments } from '@/games/halo/rules/stat-block'
import { asFight } from '@/core/game/narrow'
import { FINE, FINE_NOTE, FINE_STRONG, modePhrases, strikesOf, TIGHT } from './card-attacks'
import { notesIn, section, type Context } from './context'
import { dotted } from './figures'
import { contextFor, healthMeter, legendOf, shieldMeter, type Meter, type TrackShape } from './play-aid-parts'
import { attackOf, damageOf, hasSameFigures, modePhrase } from './uses'

/** How much room each figure gets. */
interface Density extends TrackShape {
  attacks: number
  /** Lists every fire mode, and not only those with figures of their own. */
  allModes: boolean
  padding: number
}

/** Roomiest first. */
const DENSITIES: Density[] = [
  { abreast: 1, rows: 1, outcomes: true, attacks: 4, allModes: true, padding: 3 },
  { abreast: 1, rows: 1, outcomes: true, attacks: 4, allModes: false, padding: 3 },
  { abreast: 2, rows: 1, outcomes: false, attacks: 2, allModes: false, padding: 2.5 },
  { abreast: 4, rows: 2, outcomes: false, attacks: 1, allModes: false, padding: 1 },
]
const ROUNDS_SHOWN = 15
const DEFENCE_WIDTH = 17
const POOL_WIDTH = 37
const CENTRED = { align: 'center', leading: 1.05 } as const

interface Field {
  fight: HaloFight
  /** In the order of play, then those who have no place in it yet, side by side. */
  fighters: HaloFighter[]
}

function fieldOf({ fight: given }: FightRequest): Field {
  const fight = asFight('halo', given)
  const waiting = awaitingInitiative(fight)
  const fighters = [
    ...fightersOf(fight, playOrder(fight)),
    ...fight.sides.flatMap(({ id }) => waiting.filter(({ sideId }) => sideId === id)),
  ]
  return { fight, fighters }
}

/** Initiative, the name, four defences, attacks, health and bleeds. */
const line = lineOf([24, null, 4 * DEFENCE_WIDTH, null, 214, 19], 3, 'middle')

/** The score, or a box for it with the modifier to roll. The figure whose turn it is has a heavy frame. */
function initiative(context: Context, { fight }: Field, fighter: HaloFighter, { abreast }: Density): Block {
  const { number, signed, rules, accent } = context
  const score = fighter.status.initiative
  const words =
    score === null
      ? fitted([[signed(initiativeOf(fighter, rules).value), { ...FINE_NOTE, size: 5.6 }]], {
          align: 'right',
        })
      : fitted([[number(score), STYLES.figure]], CENTRED, 0.4)
  const playing = fight.phase === 'running' && fight.flow.current.includes(fighter.id)
  const paint = playing ? { stroke: INK, weight: 1.4, fill: tint(accent, 0.12) } : { stroke: RULE }
  return panel(centredIn(abreast === 4 ? 10.5 : 15, words), { left: 2, right: 2 }, paint, 3)
}

function identity(
  context: Context,
  { fight, fighters }: Field,
  fighter: HaloFighter,
  { abreast }: Density,
): Block {
  const { t, say, name, accent } = context
  const { status, sideId, id } = fighter
  const side = fight.sides.find((it) => it.id === sideId)
  const melees = fight.flow.melees.filter(
    (melee) => fighters.filter((it) => melee.includes(it.id)).length > 1,
  )
  const melee = melees.findIndex((it) => it.includes(id))
  const flags = [
    fighter.hidden && t('fight.hidden'),
    status.withdrawn !== null && t(`halo.tracker.${status.withdrawn}`),
    status.surprised && t('halo.tracker.surprised'),
    !status.aware && t('halo.aid.unaware'),
    status.cover > 0 &&
      !(fight.map && (fighter.place ?? fighter.seat)) &&
      t('halo.aid.cover', { bonus: status.cover }),
    melee >= 0 && t('halo.aid.melee', { number: melee + 1 }),
    ...ailments(context).map(say),
  ]
  const title: Span[] = [
    [side?.friendly ? '○ ' : '● ', { ...FINE, color: accent }],
    [name, { ...STYLES.strong, size: abreast === 4 ? 7.4 : 8.6 }],
  ]
  const facts = dotted([
    abreast < 4 && [[say(side?.name ?? ''), FINE_NOTE]],
    ...flags.map((flag): Optional<Span[]> => flag !== false && [[flag, FINE_STRONG]]),
  ])
  return stack([fitted(title, { leading: 1.08 }, 0.8), rich(facts, TIGHT)])
}

function attacks(context: Context, { attacks: count, allModes }: Density): Block {
  const { t } = context
  const lines = strikesOf(context)
    .slice(0, count)
    .flatMap(({ name, uses, types }) => {
      const [first] = uses
      const figures: Span[] = [
        [`${name} `, FINE],
        ...attackOf(context, first, FINE_STRONG),
        ['\u00a0·\u00a0', FINE_NOTE],
        ...damageOf(context, first, FINE_STRONG),
        [`\u00a0${types.map((type) => t(`halo.damageType.${type}.short`)).join('/')}`, FINE_NOTE],
      ]
      const modes = allModes
        ? modePhrases(context, uses, FINE_NOTE)
        : uses
            .filter((use) => !hasSameFigures(use, first))
            .map((use) => modePhrase(context, use, first, FINE_NOTE))
      return [fitted(figures, TIGHT, 0.8), padded(fitted(dotted(modes), TIGHT, 0.9), { left: 4 })]
    })
  return stack(lines)
}

function tracks(context: Context, density: Density): Block {
  const { t, number } = context
  function pool(label: string, { current, max }: Pool, { boxes, unit }: Meter): Block {
    const figure = current === max.value ? number(current) : `${number(current)}/${number(max.value)}`
    const words: Optional<Span>[] = [
      [`${label} `, { ...STYLES.label, size: 5.2 }],
      [figure, STYLES.smallStrong],
      unit > 1 && [` ×${number(unit)}`, { ...STYLES.aside, size: 6.4 }],
    ]
    return row([{ width: POOL_WIDTH, block: fitted(words, { leading: 0.9 }, 0.4) }, boxes], 2)
  }
  return (width, fonts) => {
    const room = width - POOL_WIDTH - 2
    const shield = shieldMeter(context, room, density.abreast === 1 ? 2 : 1)
    const health = pool(t('halo.hitPoints.short'), hitPoints(context), healthMeter(context, room, density))
    return stack([shield && pool(t('halo.shieldPoints.short'), shieldPoints(context), shield), health], 1.6)(
      width,
      fonts,
    )
  }
}

function fighterLine(context: Context, field: Field, fighter: HaloFighter, density: Density): Block {
  const { number, sheet } = context
  const values = [...ARMOR_CLASSES.map((kind) => armorClass(sheet, kind)), soak(sheet)]
  const defences = values.map(({ value }, index) =>
    centredIn(10, fitted([[number(value), index === 0 ? STYLES.figure : STYLES.body]], CENTRED, 0.4)),
  )
  const cells = line(
    initiative(context, field, fighter, density),
    identity(context, field, fighter, density),
    row(defences, 1),
    attacks(context, density),
    tracks(context, density),
    !isMachine(sheet) && track(MAX_BLEEDS, sheet.state.bleeds, { size: 5.4, color: MUTED }),
  )
  return ruledRow(cells, density.padding, RULE)
}

function labels({ t }: Context): Block {
  const label = (words: string, align: 'left' | 'center' = 'left'): Block =>
    fitted([[words, { ...STYLES.label, size: 5.2, tracking: 0.02 }]], { align })
  const defences = [
    t('halo.armorClass.normal.short'),
    t('halo.aid.touch'),
    t('halo.aid.unawareClass'),
    t('halo.aid.soak'),
  ].map((it) => label(it, 'center'))
  const cells = line(
    label(t('halo.aid.initiative'), 'center'),
    label(t('halo.aid.fighter')),
    row(defences, 1),
    label(t('halo.aid.attackAndDamage')),
    label(t('halo.aid.tracks')),
    label(t('halo.aid.bleeds'), 'center'),
  )
  return ruledRow(cells, 1.5, MUTED)
}

/** The rounds to come, starting with the one under way. */
function rounds({ t, number, accent }: Context, { fight }: Field): Block {
  const first = Math.max(1, fight.round)
  const boxes = Array.from({ length: ROUNDS_SHOWN }, (_, index) => {
    const now = index === 0 && fight.phase === 'running'
    const figure = fitted([[number(first + index), now ? STYLES.smallStrong : STYLES.note]], CENTRED, 0.3)
    const paint = now ? { stroke: INK, weight: 1.2 } : { stroke: RULE }
    return { width: 15, block: boxed(centredIn(13, figure), (canvas, area) => canvas.rect(area, paint)) }
  })
  const label = text(t('halo.aid.round'), { ...STYLES.label, color: accent }, { align: 'right' })
  return together(row([padded(label, { right: 2 }), ...boxes], 2, 'middle'))
}

function heading(context: Context, field: Field, gmNotes: boolean): Block {
  const { t, say, name, accent } = context
  const sides = field.fight.sides.flatMap(({ id, name: side, friendly }): Span[][] => {
    const count = field.fighters.filter(({ sideId }) => sideId === id).length
    const words = `${friendly ? '○' : '●'} ${t('fight.strength', { name: say(side), count })}`
    return count > 0 ? [[[words, STYLES.small]]] : []
  })
  const eyebrow = `${t('halo.aid.fight')}  //  ${t(gmNotes ? 'halo.aid.gmCopy' : 'halo.aid.openCopy')}`
  return stack([
    text(eyebrow, { ...STYLES.label, size: 7, color: accent }),
    fitted([[name, { ...STYLES.display, capitals: true, tracking: 0.02 }]], {}, 0.5),
    accentRule(context.accent),
    space(4),
    row([rich(dotted(sides)), { width: 290, block: rounds(context, field) }], 4, 'middle'),
  ])
}

/** On one page while the figures can be read; beyond that, on as many as it takes. */
export function fightSheet(request: FightRequest): Pages {
  const { t, say } = request.translator
  const field = fieldOf(request)
  const page = contextFor(request, undefined, say(field.fight.name).trim() || t('halo.aid.fight'))
  const figures = field.fighters.map((fighter) => ({
    fighter,
    context: contextFor(request, fighter.sheet, fighter.name.trim() || t('character.unnamed')),
  }))
  const variants = DENSITIES.map((density): Block => (width, fonts) => {
    const lines = figures.map(({ context, fighter }) => fighterLine(context, field, fighter, density))
    const key = lines.length > 0 && text(`${t('halo.aid.fight.key')} · ${t('halo.print.modeKey')}`, FINE_NOTE)
    return stack([heading(page, field, request.gmNotes), table(labels(page), lines), key], 5)(width, fonts)
  })
  const notes = markdown(field.fight.notes ?? '', STYLES.body, {
    accent: page.accent,
    pictures: request.pictures,
  })
  return (press) =>
    addChapter(press, {
      name: page.name,
      legend: legendOf(page),
      accent: page.accent,
      body: stack(
        [firstToFit(variants, roomOn(press).height), section(page, t('sharing.gmNotes'), notes)],
        SECTION_GAP,
      ),
      runningHeader: banner(page.accent, page.name, t('halo.aid.fight')),
      filler: (height) => notesIn(height, t('halo.aid.fight.notes'), page),
    })
}
