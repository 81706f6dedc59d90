import { personaOf } from '@/core/character/persona'
import type { BatchRequest, Pages } from '@/print/games'
import { accentRule, banner } from '@/print/layout/banner'
import { centredIn, present, row, stack, together, type Block, type Optional } from '@/print/layout/block'
import { addCards, MM, type Card, type CardSize } from '@/print/layout/cards'
import { firstToFit } from '@/print/layout/columns'
import { markdownSpans } from '@/print/layout/markdown'
import { panel, writingLines } from '@/print/layout/ornaments'
import { fitted, rich, text } from '@/print/layout/text'
import { MUTED, RULE, STYLES, tint } from '@/print/layout/theme'
import { track } from '@/print/layout/track'
import type { Span } from '@/print/layout/wrap'
import { armorClass, soak } from '@/games/halo/rules/armor'
import { score } from '@/games/halo/rules/characteristics'
import { characteristicCheck, commandCheck, initiativeCheck, skillCheck } from '@/games/halo/rules/checks'
import { inUse, itemsOfKind } from '@/games/halo/rules/items'
import { characteristicsOf, isCrewScore, isMachine, isVehicle } from '@/games/halo/rules/machines'
import { hasTrait } from '@/games/halo/rules/modifiers'
import { doesAnything, type Bearer } from '@/games/halo/rules/bearers'
import { distance } from '@/games/halo/rules/movement'
import { fatePoints, hitPoints, seats, shieldPoints, type Pool } from '@/games/halo/rules/pools'
import { MAX_BLEEDS } from '@/games/halo/rules/sheet'
import { ailments, identityOf } from '@/games/halo/rules/stat-block'
import { ARMOR_CLASSES, type Characteristic, SPEEDS } from '@/games/halo/rules/vocabulary'
import { likenessCell } from '@/print/likeness'
import { cardAttacks, counted, FINE, FINE_NOTE, FINE_STRONG, inSmallestType, TIGHT } from './card-attacks'
import { contextOf, type Context } from './context'
import { dotted, effectPhrases } from './figures'
import { healthMeter, legendOf, shieldMeter, type Meter } from './play-aid-parts'

/** Six to a page, on A4 as on Letter. */
const SIZE: CardSize = { width: 93 * MM, height: 84 * MM, padding: 8 }
const PORTRAIT = 24
const POOL_WIDTH = 36
const TALLIES_WIDTH = 42
const GAP = 3
const LABEL = { ...STYLES.label, size: 5.2 }
const CENTRED = { align: 'center', leading: 1.05 } as const

function heading(context: Context): Block {
  const { say, name, sheet, accent } = context
  const title = fitted([[name, { ...STYLES.numeral, size: 12.5, capitals: true }]], { leading: 1.12 }, 0.55)
  const who = [...new Set([personaOf(context.dossier.character).occupation, ...identityOf(sheet).map(say)])]
  const identity = text(who.filter(Boolean).join(' · '), { ...FINE_NOTE, color: accent }, TIGHT)
  const cells = [stack([title, identity]), likenessCell(context, PORTRAIT)]
  return stack([row(cells, 4), accentRule(context.accent)], 1.5)
}

function defences(context: Context): Block {
  const { t, number, signed, sheet, accent } = context
  function tile(label: string, value: string, leading = false): Block {
    const level = (height: number, span: Span): Block => centredIn(height, fitted([span], CENTRED, 0.3))
    const content = stack([level(12, [value, { ...STYLES.numeral, size: 11.5 }]), level(6, [label, LABEL])])
    const paint = leading ? { stroke: accent, weight: 1, fill: tint(accent, 0.08) } : { stroke: RULE }
    return panel(content, { top: 1, bottom: 1.5, left: 2, right: 2 }, paint, 3)
  }
  const speeds = SPEEDS.map((speed) => distance(context, speed).value).map((it) =>
    it > 0 ? number(it) : '—',
  )
  const tiles = [
    ...ARMOR_CLASSES.map((kind) =>
      tile(t(`halo.armorClass.${kind}.short`), number(armorClass(sheet, kind).value), kind === 'normal'),
    ),
    {
      share: 1.55,
      block: tile(t('halo.aid.soaks'), `${number(soak(sheet).value)} / ${number(soak(sheet, true).value)}`),
    },
    { share: 0.85, block: tile(t('halo.aid.initiative'), signed(initiativeCheck(context).value)) },
    { share: 1.75, block: tile(t('halo.aid.speeds'), speeds.join(' / ')) },
  ]
  return together(row(tiles, 2))
}

/** Each score with what its test adds to the die, which wounds and fatigue lower. */
function characteristics(context: Context): Block {
  const { t, number, signed, sheet, accent } = context
  const cell = (key: Characteristic): Block =>
    fitted(
      [
        [isCrewScore(sheet, key) ? `${t('halo.vehicle.crew')} ` : '', FINE_NOTE],
        [`${t(`halo.characteristic.${key}.short`)} `, { ...FINE_STRONG, color: accent }],
        [`${number(score(sheet, key).value)} `, FINE_NOTE],
        [signed(characteristicCheck(context, key).value), STYLES.smallStrong],
      ],
      CENTRED,
    )
  return together(row(characteristicsOf(sheet).map(cell), 2))
}

function pool({ t, number }: Context, label: string, { current, max }: Pool, { boxes, unit }: Meter): Block {
  const figure = current === max.value ? number(current) : `${number(current)}/${number(max.value)}`
  const words = stack([
    fitted(
      [
        [`${label} `, LABEL],
        [figure, STYLES.figure],
      ],
      { leading: 0.9 },
      0.4,
    ),
    unit > 1 && fitted([[t('halo.print.boxWorth', { unit }), { ...STYLES.aside, size: 6 }]]),
  ])
  return row([{ width: POOL_WIDTH, block: words }, boxes], GAP)
}

/** Bleeding, and the fate points that only a character of note has. */
function tallies(context: Context): Block {
  const { t, sheet, accent } = context
  const { max, current } = fatePoints(context)
  const diamonds = { size: 6, color: accent, diamonds: true }
  return stack(
    [
      fitted([[t('halo.bleeds'), LABEL]]),
      track(MAX_BLEEDS, sheet.state.bleeds, { size: 6.6, color: MUTED }),
      max.value > 0 && fitted([[t('halo.fatePoints.short'), LABEL]]),
      max.value <= 20
        ? track(max.value, max.value - current, diamonds)
        : text(`${current}/${max.value}`, FINE_STRONG),
    ],
    1,
  )
}

function tracks(context: Context): Block {
  const { t, sheet } = context
  return (width, fonts) => {
    const living = !isMachine(sheet)
    const room = width - POOL_WIDTH - GAP
    const shield = shieldMeter(context, room, 2)
    const health = healthMeter(context, living ? room - TALLIES_WIDTH - GAP : room, {
      abreast: 1,
      rows: 1,
      outcomes: true,
    })
    const body = [
      pool(context, t('halo.hitPoints.short'), hitPoints(context), health),
      living && { width: TALLIES_WIDTH, block: tallies(context) },
    ]
    const screen = shield && pool(context, t('halo.shieldPoints.short'), shieldPoints(context), shield)
    return together(stack([screen, row(body, GAP)], 2))(width, fonts)
  }
}

function paragraph({ accent }: Context, label: string, phrases: readonly Optional<Span[]>[]): Span[] | null {
  const spans = dotted(phrases)
  return spans.length > 0 ? [[`${label}  `, { ...LABEL, color: accent }], ...spans] : null
}

/** A name, then its effects; or its description, when that is all that it has. */
function ability(context: Context, entry: Bearer, described: boolean): Span[] {
  const effects = effectPhrases(context, entry, FINE)
  const detail: Span[] =
    effects.length > 0
      ? effects.flatMap((phrase, index): Span[] => [[index > 0 ? ', ' : '', FINE], ...phrase])
      : [[described ? context.say(entry.description) : '', FINE]]
  const joint = detail.some(([words]) => words !== '') ? ' ' : ''
  return [[context.say(entry.name) + joint, FINE_STRONG], ...detail]
}

function specialRules(context: Context): Optional<Span[]>[] {
  const { t, sheet } = context
  const { species, career, talents } = sheet.build
  const acts = ({ entry }: { entry: Bearer }): boolean => doesAnything(entry)
  return [
    ...talents.map(({ entry }) => ability(context, entry, true)),
    ...present([species, career])
      .filter(acts)
      .map(({ entry }) => ability(context, entry, false)),
    isVehicle(sheet) && [[t('halo.machine.seats', { count: seats(sheet).value }), FINE_STRONG]],
    hasTrait(sheet, 'armored') && [[t('halo.machine.armored'), FINE]],
    isMachine(sheet) && [[t('halo.machine.rules'), FINE]],
  ]
}

function details(context: Context): Span[][] {
  const { t, say, signed, sheet, shows, dossier } = context
  const plain = (words: string): Span[] => [[words, FINE]]
  const command = commandCheck(context)
  const skills = [
    ...sheet.build.skills.filter(({ level }) => level > 0).map((skill) => skillCheck(context, skill)),
    ...(command.value === characteristicCheck(context, 'charisma').value ? [] : [command]),
  ].map(({ label, value }) => plain(`${say(label)}\u00a0${signed(value)}`))
  const worn = inUse(sheet, 'armor', 'handShield', 'energyShield').map(({ entry }) =>
    plain(
      entry.kind === 'armor'
        ? `${say(entry.name)} (${t(`halo.armorCategory.${entry.armorCategory}`).toLowerCase()})`
        : say(entry.name),
    ),
  )
  const gear = itemsOfKind(sheet, 'gear').map((item) => plain(counted(context, item)))
  const { notes, gmNotes } = dossier.character
  return present([
    paragraph(
      context,
      t('halo.section.state'),
      ailments(context).map((it) => [[say(it), FINE_STRONG]]),
    ),
    paragraph(context, t('halo.aid.special'), specialRules(context)),
    shows('skills') && paragraph(context, t('halo.section.skills'), skills),
    paragraph(context, t('halo.section.gear'), shows('inventory') ? [...worn, ...gear] : worn),
    shows('notes') && paragraph(context, t('character.notes'), [markdownSpans(notes, FINE)]),
    paragraph(context, t('sharing.gmNotes'), [markdownSpans(gmNotes, FINE)]),
  ])
}

function runTogether(paragraphs: Span[][]): Block {
  return inSmallestType(paragraphs.flatMap((it, index): Span[] => (index > 0 ? [['   ', FINE], ...it] : it)))
}

function face(context: Context): Block {
  const blocks = [heading, defences, characteristics, tracks].map((part) => part(context))
  const paragraphs = details(context)
  const apart = stack(
    paragraphs.map((it) => rich(it, TIGHT)),
    1.2,
  )
  const roomy = stack([...blocks, cardAttacks(context, 'roomy'), apart], 3)
  const tight = stack([...blocks, cardAttacks(context, 'terse'), apart], 1.8)
  const packed = stack([...blocks, cardAttacks(context, 'packed'), runTogether(paragraphs)], 1.2)
  // What needs a second card anyway has no use for the smallest type.
  return firstToFit([roomy, tight, packed, tight], SIZE.height - 2 * SIZE.padding)
}

function card(context: Context): Card {
  return {
    characterId: context.dossier.id,
    // Worked out when its turn comes, so that the deck's progress counts it.
    body: (width, fonts) => face(context)(width, fonts),
    sequel: (part, parts) =>
      banner(context.accent, context.name, context.t('halo.aid.sequel', { part, parts }), 9),
    filler: writingLines,
  }
}

export function cards({ characters, translator }: BatchRequest): Pages {
  const deck = { size: SIZE, cards: characters.map(contextOf).map(card), legend: legendOf(translator) }
  return (press) => addCards(press, deck)
}
