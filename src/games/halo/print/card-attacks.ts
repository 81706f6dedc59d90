import { padded, stack, together, type Block, type Optional } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { hairline, lineOf, table } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { RULE, STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import type { Explained } from '@/core/explain/explained'
import { fireModes, loaded } from '@/games/halo/rules/ammunition'
import {
  attackCheck,
  unarmedCheck,
  unarmedDamage,
  unarmedName,
  weaponDamage,
} from '@/games/halo/rules/attacks'
import type { Check } from '@/games/halo/rules/checks'
import { inUse, stateOf, unitsLeft } from '@/games/halo/rules/items'
import type { Item } from '@/games/halo/rules/sheet'
import { mainWeapon } from '@/games/halo/rules/stat-block'
import type { DamageType } from '@/games/halo/rules/vocabulary'
import type { Context } from './context'
import { dotted, sourceOfTotal, unbroken } from './figures'
import { weaponRules } from './weapons'

export const FINE = { ...STYLES.small, size: 6.8 }
export const FINE_STRONG = { ...STYLES.smallStrong, size: 6.8 }
export const FINE_NOTE = { ...STYLES.note, size: 6.6 }
export const TIGHT = { leading: 1.12 }

/** A name, and how many are left if that is not one. */
export function counted({ t, sheet }: Context, item: Item): string {
  const words = t('halo.block.counted', { name: item.entry.name, count: unitsLeft(sheet, item) })
  return words.replace(/ × \S+$/, unbroken)
}

export interface Strike {
  name: string
  attack: Check
  damage: Explained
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
      attack: attackCheck(context, weapon),
      damage: weaponDamage(sheet, weapon),
      types: weapon.entry.damageTypes,
      weapon,
    }))
  const bare = { attack: unarmedCheck(context), damage: unarmedDamage(sheet), weapon: null }
  return [...armed, { ...bare, name: say(unarmedName(sheet)), types: ['blunt'] }]
}

function weaponFacts(context: Context, weapon: Item<'weapon'>): Optional<Span[]>[] {
  const { t, sheet } = context
  const { entry } = weapon
  const load = loaded(sheet, weapon)
  const modes = entry.fireFamily === 'single' ? [] : fireModes(entry)
  const supply = entry.feed === 'energy' ? 'charge' : 'rounds'
  return [
    entry.range > 0 && marked(t('halo.metres', { value: entry.range }), FINE, sourceOf(entry, 'range')),
    [[modes.map((mode) => t(`halo.aid.mode.${mode}`)).join('/'), FINE_NOTE]],
    load && [[unbroken(t(`halo.aid.loaded.${supply}`, { count: load.left })), FINE_NOTE]],
    ...weaponRules(context, entry, FINE_NOTE),
    stateOf(sheet, weapon).lockedTurns > 0 && [[t('halo.print.overheated'), FINE_STRONG]],
  ]
}

/** The name, the attack, the damage and the rest. */
const line = lineOf([73, 16, 17, null], 2)

function attackLine(
  context: Context,
  { name, attack, damage, types, weapon }: Strike,
  terse: boolean,
): Block {
  const { t, say, signed, number } = context
  const figure = (words: string, total: Explained): Block =>
    fitted(
      marked(words, { ...STYLES.strong, size: 8.4 }, sourceOfTotal(total)),
      { align: 'center', leading: 0.95 },
      0.4,
    )
  const facts = dotted([
    [[types.map((type) => t(`halo.damageType.${type}${terse ? '.short' : ''}`)).join(', '), FINE]],
    ...(weapon ? weaponFacts(context, weapon) : []),
    ...attack.unmet.map((obstacle): Span[] => [[say(obstacle), FINE_STRONG]]),
  ])
  const cells = line(
    text(weapon ? counted(context, weapon) : name, { ...FINE_STRONG, size: 7.2 }, { leading: 1.08 }),
    figure(signed(attack.value), attack),
    figure(number(damage.value), damage),
    rich(facts, TIGHT),
  )
  return together(stack([padded(cells, { top: 0.9, bottom: 0.7 }), hairline(RULE, 0.3)]))
}

/** A `terse` table gives damage types by the book's letters. */
export function cardAttacks(context: Context, terse: boolean): Block {
  const { t, accent } = context
  const label = (words: string, align: 'left' | 'center' = 'center'): Block =>
    fitted([[words, { ...STYLES.label, size: 5.4, color: accent }]], { align })
  const labels = line(
    label(t('halo.aid.attacks'), 'left'),
    label(t('halo.aid.attack')),
    label(t('halo.aid.damage')),
    null,
  )
  const lines = strikesOf(context).map((strike) => attackLine(context, strike, terse))
  return table(stack([labels, hairline(accent)]), lines)
}
