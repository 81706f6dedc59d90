import type { Block } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import type { Span } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import { MODE_COSTS } from '@/games/halo/rules/ammunition'
import type { EntryOf } from '@/games/halo/rules/entries'
import { describeHandicap } from '@/games/halo/rules/handicaps'
import { LOCATION_FACES, THRESHOLDS } from '@/games/halo/rules/health'
import { COVERS } from '@/games/halo/rules/play/blow'
import { COOLING_PER_TURN, OVERHEATED_ROUNDS } from '@/games/halo/rules/play/firing'
import { DIFFICULTIES } from '@/games/halo/rules/rolls'
import { RULE_OPTIONS, type RuleOption } from '@/games/halo/rules/ruleset'
import {
  BODY_PARTS,
  CHARACTERISTICS,
  DAMAGE_TYPES,
  FIRE_MODES,
  WEAPON_CATEGORIES,
} from '@/games/halo/rules/vocabulary'
import { line, definition, headings } from '@/print/layout/chart'
import { FINE_NOTE } from './card-attacks'
import { dotted, effectPhrases, unbroken } from './figures'
import { weaponRules } from './weapons'
import { box, figure, figuresOf, fixed, linesOf, quoted, topicBox, type Screen } from './gm-screen-tables'
import type { ScreenPanel } from './screen-panel'
import { entriesOf } from './context'

const switched = ({ rules }: Screen, option: RuleOption): { on: string } => ({
  on: String(rules.options[option]),
})

function attacks(screen: Screen): Block {
  const { t } = screen
  return topicBox(screen, 'attacks', [
    definition(screen, t('halo.aid.shot'), t('halo.aid.shot.rule')),
    definition(screen, t('halo.aid.throw'), t('halo.aid.throw.rule', switched(screen, 'throwWithDexterity'))),
    definition(screen, t('halo.aid.blow'), t('halo.aid.blow.rule', switched(screen, 'meleeHitsOnTie'))),
    definition(screen, t('halo.aid.flight'), t('halo.aid.flight.rule')),
    definition(screen, t('halo.field.sticky'), t('halo.aid.sticky.rule')),
  ])
}

function fireModes(screen: Screen): Block {
  const { t, number } = screen
  const widths = [2, 2, 2.7, 2.8, 2.7]
  const costs = ['rounds', 'charge', 'resistance'] as const
  const lines = FIRE_MODES.map((mode) => {
    const shifts =
      mode === 'single'
        ? ['—', '—']
        : [figure(screen, `fire.${mode}Attack`), figure(screen, `fire.${mode}Damage`)]
    return line(
      screen,
      t(`halo.fireMode.${mode}`),
      [...shifts, ...costs.map((it) => fixed(screen, number(MODE_COSTS[mode][it]), 'ammunition'))],
      widths,
    )
  })
  const names = [t('halo.aid.attack'), t('halo.aid.damage'), ...costs.map((it) => t(`halo.print.cost.${it}`))]
  const overheating = t('halo.print.aid.overheat', { rounds: OVERHEATED_ROUNDS, cooling: COOLING_PER_TURN })
  return box(
    screen,
    t('halo.table.fire'),
    'ammunition',
    [...lines, definition(screen, '', overheating)],
    headings(screen, names, widths),
  )
}

function combat(screen: Screen): Block[] {
  const { t, signed, rules } = screen
  const covers = COVERS.filter((cover) => cover > 0).map((cover) =>
    line(screen, t(`halo.cover.${cover}`).replace(/\s*\(.*/, ''), [
      fixed(screen, signed(cover), 'armorClass'),
    ]),
  )
  // The attacks' table says what a throw uses, which is an option.
  const categories = linesOf(screen, 'weapons')
    .filter(([term]) => term !== t('halo.weaponCategory.thrown'))
    .map(([term, words]) => definition(screen, term, words))
  const options = RULE_OPTIONS.filter((option) => rules.options[option])
  return [
    quoted(screen, 'initiative'),
    quoted(screen, 'actions'),
    attacks(screen),
    box(screen, t('halo.table.attack'), null, figuresOf(screen, 'attack')),
    box(screen, t('halo.cover'), 'armorClass', covers),
    fireModes(screen),
    topicBox(screen, 'weapons', categories),
    quoted(screen, 'enemyWeapons'),
    box(
      screen,
      t('reference.options'),
      null,
      options.map((option) => definition(screen, '', t(`halo.option.${option}`))),
    ),
  ]
}

function damage(screen: Screen): Block {
  const { t } = screen
  return topicBox(screen, 'damage', [
    definition(screen, t('halo.aid.shield'), t('halo.aid.shield.rule')),
    definition(
      screen,
      t('halo.aid.broken'),
      t('halo.aid.broken.rule', switched(screen, 'secondTestStaysTouch')),
    ),
    definition(screen, t('halo.soak'), t('halo.aid.soak.rule', switched(screen, 'soakMelee'))),
    ...figuresOf(screen, 'damage'),
  ])
}

function damageTypes(screen: Screen): Block {
  const { t, rules } = screen
  const reworded = rules.options.armorWearsOnWoundOnly ? t('halo.damageType.explosive') : null
  const lines = linesOf(screen, 'damageTypes').map(([term, words]) =>
    definition(screen, term, term === reworded ? t('halo.aid.wearOnWound') : words),
  )
  return topicBox(screen, 'damageTypes', lines)
}

function conditions(screen: Screen): Block {
  const { t, say, plain } = screen
  const lines = entriesOf(screen, 'condition').map((entry) => {
    const { hitPointsPerRound: points, rounds } = entry
    const effects = dotted([
      ...effectPhrases(screen, entry, plain),
      points > 0 && marked(t('halo.print.perRound', { points }), plain, sourceOf(entry, 'hitPointsPerRound')),
      rounds > 0 && marked(unbroken(t('halo.aid.rounds', { rounds })), plain, sourceOf(entry, 'rounds')),
    ])
    return definition(screen, say(entry.name), effects.length > 0 ? effects : say(entry.description))
  })
  return topicBox(screen, 'conditions', lines)
}

function wounds(screen: Screen): Block[] {
  const { t, say } = screen
  const limits = THRESHOLDS.map(({ percent, effect }) =>
    definition(screen, t('halo.aid.under', { percent }), t(`halo.thresholdEffect.${effect}`)),
  )
  const parts = BODY_PARTS.map((part) =>
    definition(
      screen,
      `${LOCATION_FACES[part].join('–')} ${t(`halo.bodyPart.${part}`)}`,
      t('halo.aid.handicaps', {
        light: say(describeHandicap({ part, severity: 'light' })),
        heavy: say(describeHandicap({ part, severity: 'heavy' })),
      }),
    ),
  )
  return [
    damage(screen),
    damageTypes(screen),
    topicBox(screen, 'hitPoints', limits),
    box(screen, t('halo.aid.location'), 'handicaps', parts),
    quoted(screen, 'bleeding'),
    quoted(screen, 'death'),
    quoted(screen, 'fate', true),
    conditions(screen),
  ]
}

function field(screen: Screen): Block[] {
  const { t, say, number } = screen
  const difficulties = DIFFICULTIES.map((value) =>
    line(screen, t(`halo.difficulty.${value}`), [fixed(screen, number(value), 'tests')]),
  )
  const skills = CHARACTERISTICS.flatMap((key) => {
    const names = entriesOf(screen, 'skill')
      .filter(({ characteristic }) => characteristic === key)
      .map(({ name, advanced }) => say(name) + (advanced ? '\u00a0†' : ''))
    return names.length > 0 ? [definition(screen, t(`halo.characteristic.${key}`), names.join(', '))] : []
  })
  const tables = ['fatigue', 'movement', 'load', 'support', 'dropPod', 'award'] as const
  return [
    box(screen, t('halo.difficulty'), 'tests', difficulties),
    quoted(screen, 'opposed'),
    topicBox(screen, 'skills', [...skills, definition(screen, '', t('halo.aid.untrained'))]),
    ...tables.map((table) => box(screen, t(`halo.table.${table}`), null, figuresOf(screen, table))),
  ]
}

const WEAPON_WIDTHS = [1.8, 3.9, 3, 2.6]

function weaponLine(screen: Screen, entry: EntryOf<'weapon'>): Block {
  const { t, say, signed, number, plain, bold } = screen
  const own = (key: 'range' | 'capacity' | 'charge'): Span[] =>
    entry[key] > 0 ? marked(number(entry[key]), plain, sourceOf(entry, key)) : [['—', plain]]
  const types = DAMAGE_TYPES.filter((type) => entry.damageTypes.includes(type)).map((type) =>
    t(`halo.damageType.${type}.short`),
  )
  const harm =
    entry.category === 'melee'
      ? marked(`×${number(entry.multiplier)}`, bold, sourceOf(entry, 'multiplier'))
      : marked(number(entry.damage), bold, sourceOf(entry, 'damage'))
  const figures: Span[][] = [
    marked(signed(entry.bonus), bold, sourceOf(entry, 'bonus')),
    [...harm, [` ${types.join('/')}`, plain]],
    own('range'),
    own(entry.feed === 'energy' ? 'charge' : 'capacity'),
  ]
  return line(
    screen,
    [[`${say(entry.name)}  `, plain], ...dotted(weaponRules(screen, entry, FINE_NOTE))],
    figures,
    WEAPON_WIDTHS,
  )
}

function protectionLine(screen: Screen, entry: EntryOf<'armor' | 'handShield' | 'energyShield'>): Block {
  const { t, say, signed, number, plain, bold } = screen
  const worth =
    entry.kind === 'energyShield'
      ? marked(
          `${number(entry.shieldPoints)} ${t('halo.shieldPoints.short')}`,
          bold,
          sourceOf(entry, 'shieldPoints'),
        )
      : marked(signed(entry.bonus), bold, sourceOf(entry, 'bonus'))
  const category = entry.kind === 'armor' ? t(`halo.armorCategory.${entry.armorCategory}`) : ''
  return line(screen, say(entry.name), [[[category, plain]], worth], [4.4, 3.4])
}

function armory(screen: Screen): Block[] {
  const { t } = screen
  const names = [t('halo.aid.attack'), t('halo.aid.damage'), t('halo.aid.range'), t('halo.aid.ammunition')]
  const weapons = entriesOf(screen, 'weapon')
  const protection = (['armor', 'handShield', 'energyShield'] as const).flatMap((kind) =>
    entriesOf(screen, kind),
  )
  const key = DAMAGE_TYPES.map(
    (type) => `${t(`halo.damageType.${type}.short`)}\u00a0${t(`halo.damageType.${type}`)}`,
  )
  return [
    ...WEAPON_CATEGORIES.map((category) => {
      const lines = weapons.filter((it) => it.category === category).map((it) => weaponLine(screen, it))
      return box(
        screen,
        t(`halo.weaponCategory.${category}`),
        null,
        lines,
        headings(screen, names, WEAPON_WIDTHS),
      )
    }),
    definition(screen, '', `${key.join(' · ')} · ${t('halo.aid.multiplier')}`),
    box(
      screen,
      t('halo.section.protection'),
      null,
      protection.map((it) => protectionLine(screen, it)),
    ),
  ]
}

export const PANELS: Record<ScreenPanel, (screen: Screen) => Block[]> = { combat, wounds, field, armory }
