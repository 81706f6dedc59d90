import { padded, stack, together, type Block, type Optional } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { hairline, lineOf, table } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { RULE, STYLES } from '@/print/layout/theme'
import type { Span, TextStyle } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import { loaded, resistance } from '@/games/halo/rules/ammunition'
import { attackCheck, unarmedName } from '@/games/halo/rules/attacks'
import { inUse, stateOf, unitsLeft } from '@/games/halo/rules/items'
import type { Item } from '@/games/halo/rules/sheet'
import { mainWeapon } from '@/games/halo/rules/stat-block'
import type { DamageType } from '@/games/halo/rules/vocabulary'
import type { Context } from './context'
import { dotted, unbroken } from './figures'
import { attackOf, damageOf, modePhrase, usesFor, type Use } from './uses'
import { weaponRules } from './weapons'

export const FINE = { ...STYLES.small, size: 6.8 }
export const FINE_STRONG = { ...STYLES.smallStrong, size: 6.8 }
export const FINE_NOTE = { ...STYLES.note, size: 6.6 }
const SMALLEST_TYPE = 6
export const TIGHT = { leading: 1.12 }

/** A name, and how many are left if that is not one. */
export function counted({ t, sheet }: Context, item: Item): string {
  const words = t('halo.block.counted', { name: item.entry.name, count: unitsLeft(sheet, item) })
  return words.replace(/ × \S+$/, unbroken)
}

export interface Strike {
  name: string
  uses: [Use, ...Use[]]
  types: readonly DamageType[]
  weapon: Item<'weapon'> | null
}

/** The main weapon first, and bare hands last. */
export function strikesOf(context: Context): Strike[] {
  const { say, sheet } = context
  const main = mainWeapon(sheet)
  const armed = inUse(sheet, 'weapon')
    .toSorted((a, b) => Number(b === main) - Number(a === main))
    .map((weapon) => ({
      name: say(weapon.entry.name),
      uses: usesFor(context, weapon),
      types: weapon.entry.damageTypes,
      weapon,
    }))
  const bare = { uses: usesFor(context, null), weapon: null }
  return [...armed, { ...bare, name: say(unarmedName(sheet)), types: ['blunt'] }]
}

/** Each fire mode of a weapon that has anything but single shots. */
export function modePhrases(context: Context, uses: Strike['uses'], style: TextStyle): Span[][] {
  const [first] = uses
  if (uses.length === 1 && first.mode === 'single') return []
  return uses.map((use) => modePhrase(context, use, first, style))
}

function weaponFacts(context: Context, weapon: Item<'weapon'>, uses: Strike['uses']): Optional<Span[]>[] {
  const { t, sheet } = context
  const { entry } = weapon
  const load = loaded(sheet, weapon)
  const cooling = resistance(sheet, weapon)
  const supply = entry.feed === 'energy' ? 'charge' : 'rounds'
  return [
    entry.range > 0 && marked(t('halo.metres', { value: entry.range }), FINE, sourceOf(entry, 'range')),
    ...modePhrases(context, uses, FINE),
    load && [[unbroken(t(`halo.aid.loaded.${supply}`, { count: load.left })), FINE_NOTE]],
    cooling && [[unbroken(t('halo.print.resistanceLeft', { ...cooling })), FINE_NOTE]],
    ...weaponRules(context, entry, FINE_NOTE),
    stateOf(sheet, weapon).lockedTurns > 0 && [[t('halo.print.overheated'), FINE_STRONG]],
  ]
}

/** The name, the attack, the damage and the rest. */
const line = lineOf([73, 16, 17, null], 2)

/** The smallest type spares a second card for a line or two. */
export function inSmallestType(spans: readonly Span[]): Block {
  return rich(
    spans.map(([words, style]): Span => [words, { ...style, size: Math.min(style.size, SMALLEST_TYPE) }]),
    { leading: 1.08 },
  )
}

/** All but `roomy` give damage types by the book's letters. */
type Setting = 'roomy' | 'terse' | 'packed'

function attackLine(context: Context, { name, uses, types, weapon }: Strike, setting: Setting): Block {
  const { t, say } = context
  const [first] = uses
  const style = { ...STYLES.strong, size: 8.4 }
  const figure = (spans: Span[]): Block => fitted(spans, { align: 'center', leading: 0.95 }, 0.4)
  const { unmet } = weapon ? attackCheck(context, weapon) : first.attack
  const facts = dotted([
    [
      [
        types.map((type) => t(`halo.damageType.${type}${setting === 'roomy' ? '' : '.short'}`)).join(', '),
        FINE,
      ],
    ],
    ...(weapon ? weaponFacts(context, weapon, uses) : []),
    ...unmet.map((obstacle): Span[] => [[say(obstacle), FINE_STRONG]]),
  ])
  const cells = line(
    text(weapon ? counted(context, weapon) : name, { ...FINE_STRONG, size: 7.2 }, { leading: 1.08 }),
    figure(attackOf(context, first, style)),
    figure(damageOf(context, first, style)),
    setting === 'packed' ? inSmallestType(facts) : rich(facts, TIGHT),
  )
  return together(stack([padded(cells, { top: 0.9, bottom: 0.7 }), hairline(RULE, 0.3)]))
}

export function cardAttacks(context: Context, setting: Setting): Block {
  const { t, accent } = context
  const label = (words: string, align: 'left' | 'center' = 'center'): Block =>
    fitted([[words, { ...STYLES.label, size: 5.4, color: accent }]], { align })
  const labels = line(
    label(t('halo.aid.attacks'), 'left'),
    label(t('halo.aid.attack')),
    label(t('halo.aid.damage')),
    fitted([[t('halo.print.modeKey'), { ...FINE_NOTE, size: 5.4 }]]),
  )
  const lines = strikesOf(context).map((strike) => attackLine(context, strike, setting))
  return table(stack([labels, hairline(accent)]), lines)
}
