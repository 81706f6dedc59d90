import { padded, present, row, stack, type Block, type Optional } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { sectionTitle } from '@/print/layout/ornaments'
import { lineOf, ruledRow, table } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { RULE, STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import type { Explained } from '@/core/explain/explained'
import { abilitiesIn } from '@/games/halo/rules/abilities/held'
import { costOf, fireModes, MODE_COSTS } from '@/games/halo/rules/ammunition'
import {
  attackCheck,
  unarmedCheck,
  unarmedDamage,
  unarmedName,
  weaponDamage,
} from '@/games/halo/rules/attacks'
import type { Check } from '@/games/halo/rules/checks'
import type { EntryOf } from '@/games/halo/rules/entries'
import { attachmentsOf, inUse, stateOf } from '@/games/halo/rules/items'
import type { Item } from '@/games/halo/rules/sheet'
import type { DamageType } from '@/games/halo/rules/vocabulary'
import { weaponTraitsOf } from '@/games/halo/rules/weapon-traits'
import { ammunition } from './ammunition'
import type { Context } from './context'
import { abilityPhrases, dotted, sourceOfTotal, unbroken } from './figures'

const CENTRED = { align: 'center', leading: 1.1 } as const
const GAP = 4

type Cells = Partial<
  Record<'name' | 'attack' | 'damage' | 'types' | 'range' | 'notes' | 'supply', Optional<Block>>
>

function line({ name, attack, damage, types, range, notes, supply }: Cells): Block {
  const figures = lineOf([null, 36, 34, 68, 38], GAP, 'middle')(name, attack, damage, types, range)
  return row(
    [stack([figures, notes ?? null]), { width: 196, block: supply ? padded(supply, { top: 3 }) : null }],
    GAP,
  )
}

function strike(context: Context, attack: Check, damage: Explained, types: DamageType[]): Cells {
  const { t, signed, number } = context
  const style = { ...STYLES.numeral, size: 14 }
  return {
    attack: fitted(marked(signed(attack.value), style, sourceOfTotal(attack)), CENTRED, 0.4),
    damage: fitted(marked(number(damage.value), style, sourceOfTotal(damage)), CENTRED, 0.4),
    types: text(types.map((type) => t(`halo.damageType.${type}`)).join(', '), STYLES.small, {
      leading: 1.05,
    }),
  }
}

/** What the totals leave out: modifiers that depend on the situation, and whatever forbids the attack. */
function caveats({ t, say, signed }: Context, attack: Check, damage: Explained): Span[][] {
  const situational = (total: Explained, key: 'halo.print.attackIf' | 'halo.print.damageIf'): Span[][] =>
    total.terms.flatMap(({ amount, ignored, source, situational: optional }) => {
      if (ignored === undefined || (optional && amount === 0)) return []
      if (!optional) return [[[say(ignored), STYLES.aside]]]
      return [marked(t(key, { amount: signed(amount), when: ignored }), STYLES.note, source)]
    })
  return [
    ...attack.unmet.map((obstacle): Span[] => [[say(obstacle), STYLES.smallStrong]]),
    ...situational(attack, 'halo.print.attackIf'),
    ...situational(damage, 'halo.print.damageIf'),
  ]
}

function modePhrases({ t, number }: Context, entry: EntryOf<'weapon'>): Span[][] {
  const heats = entry.feed === 'energy' && entry.resistance > 0
  const phrases = fireModes(entry).map((mode) => {
    const cost = costOf(entry, mode)
    const price = heats ? `${number(cost)}/${number(MODE_COSTS[mode].resistance)}` : number(cost)
    return present<Span>([
      [t(`halo.fireMode.${mode}`), STYLES.small],
      cost > 0 && [`\u00a0${price}`, STYLES.smallStrong],
    ])
  })
  if (heats) phrases.at(-1)?.push([` ${t('halo.print.energyCost')}`, STYLES.note])
  return phrases
}

/** What a weapon does besides its damage. */
export function weaponRules(context: Context, entry: EntryOf<'weapon'>, style: Span[1]): Optional<Span[]>[] {
  const { t, say } = context
  const { armorReduction: points, armorReductionChance: chance, blastRadius: metres } = entry
  const note = (words: string, field: keyof typeof entry): Span[] =>
    marked(words, style, sourceOf(entry, field))
  return [
    metres > 0 && note(t('halo.print.blast', { metres }), 'blastRadius'),
    points > 0 && [
      ...note(t('halo.print.armorReduction', { points }), 'armorReduction'),
      ...note(` ${unbroken(t('halo.print.reductionChance', { chance }))}`, 'armorReductionChance'),
    ],
    ...weaponTraitsOf(entry).map(({ trait, label }) => note(say(label), trait)),
    ...abilityPhrases(context, abilitiesIn(entry), style),
  ]
}

function features(context: Context, weapon: Item<'weapon'>): Optional<Span[]>[] {
  const { t, say, sheet } = context
  return [
    stateOf(sheet, weapon).lockedTurns > 0 && [[t('halo.print.overheated'), STYLES.smallStrong]],
    ...weaponRules(context, weapon.entry, STYLES.note),
    ...attachmentsOf(sheet, weapon).map((gear): Span[] => [[say(gear.entry.name), STYLES.aside]]),
  ]
}

function weaponLine(context: Context, weapon: Item<'weapon'>): Block {
  const { t, say, sheet } = context
  const { entry } = weapon
  const attack = attackCheck(context, weapon)
  const damage = weaponDamage(sheet, weapon)
  const range = marked(t('halo.metres', { value: entry.range }), STYLES.strong, sourceOf(entry, 'range'))
  const category = t(`halo.weaponCategory.${entry.category}`)
  return line({
    name: text(say(entry.name), STYLES.figure, { leading: 1.1 }),
    ...strike(context, attack, damage, entry.damageTypes),
    range: entry.range > 0 && fitted(range, CENTRED),
    notes: rich(
      dotted([
        [[category, STYLES.note]],
        ...modePhrases(context, entry),
        ...features(context, weapon),
        ...caveats(context, attack, damage),
      ]),
    ),
    supply: ammunition(context, weapon),
  })
}

function unarmedLine(context: Context): Block {
  const attack = unarmedCheck(context)
  const damage = unarmedDamage(context.sheet)
  return line({
    name: text(context.say(unarmedName(context.sheet)), STYLES.figure),
    ...strike(context, attack, damage, ['blunt']),
    notes: rich(dotted(caveats(context, attack, damage))),
  })
}

export function weapons(context: Context): Block {
  const { t, sheet, accent } = context
  const labels = line({
    name: text(t('halo.print.weaponAndModes'), STYLES.label),
    attack: fitted([[t('halo.effect.attack'), STYLES.label]], CENTRED),
    damage: fitted([[t('halo.effect.damage'), STYLES.label]], CENTRED),
    types: text(t('halo.print.types'), STYLES.label),
    range: text(t('halo.print.range'), STYLES.label, CENTRED),
    supply: padded(text(t('halo.print.ammunition'), STYLES.label), { left: 60, top: -3 }),
  })
  const lines = [...inUse(sheet, 'weapon').map((weapon) => weaponLine(context, weapon)), unarmedLine(context)]
  return table(
    stack([sectionTitle(t('halo.section.weapons'), accent), ruledRow(labels, 1, RULE)]),
    lines.map((block) => ruledRow(block, 2.2, RULE)),
  )
}
