import { padded, stack, type Block, type Optional } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { sectionTitle } from '@/print/layout/ornaments'
import { blankRows, lineOf, ruledRow, table } from '@/print/layout/table'
import { fitted, rich } from '@/print/layout/text'
import { RULE, STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import type { Explained } from '@/core/explain/explained'
import { abilitiesIn } from '@/games/halo/rules/abilities/held'
import { secondDieOf } from '@/games/halo/rules/abilities/terms'
import { isFirearm } from '@/games/halo/rules/ammunition'
import { attackCheck, unarmedName } from '@/games/halo/rules/attacks'
import type { Check } from '@/games/halo/rules/checks'
import type { EntryOf } from '@/games/halo/rules/entries'
import { attachmentsOf, inUse, stateOf } from '@/games/halo/rules/items'
import type { Item } from '@/games/halo/rules/sheet'
import type { DamageType } from '@/games/halo/rules/vocabulary'
import { weaponTraitsOf } from '@/games/halo/rules/weapon-traits'
import { ammunition } from './ammunition'
import type { Context } from './context'
import { abilityPhrases, dotted, unbroken } from './figures'
import { attackOf, damageOf, usesFor, type Use } from './uses'

const CENTRED = { align: 'center', leading: 1 } as const
const GAP = 4
const USES_WIDTH = 164
const SUPPLY_WIDTH = 196

/** The mode, its attack, its damage and what it spends. */
const useLine = lineOf([42, 30, 30, null], 3, 'middle')
const withUses = lineOf([null, USES_WIDTH], GAP)
const withSupply = lineOf([null, SUPPLY_WIDTH], GAP)

function useRow(context: Context, use: Use, weapon: Item<'weapon'> | null): Block {
  const { t } = context
  const { mode, cost, heat } = use
  const style = { ...STYLES.numeral, size: 11.5 }
  const supply = weapon?.entry.feed === 'energy' ? 'energy' : 'rounds'
  return useLine(
    mode && fitted([[t(`halo.fireMode.${mode}`), STYLES.smallStrong]], { leading: 1 }),
    fitted(attackOf(context, use, style), CENTRED, 0.4),
    fitted(damageOf(context, use, style), CENTRED, 0.4),
    cost > 0 && fitted([[t(`halo.print.spends.${supply}`, { cost, heat }), STYLES.note]], { leading: 1 }),
  )
}

function title({ t }: Context, name: string, types: readonly DamageType[], range: Optional<Span[]>): Block {
  const kinds = types.map((type) => t(`halo.damageType.${type}`)).join(', ')
  const facts = dotted([[[kinds, STYLES.small]], range])
  return fitted([[`${name}  `, { ...STYLES.figure, size: 9.6 }], ...facts], { leading: 1.15 }, 0.9)
}

/** What the totals leave out: modifiers that depend on the situation, and whatever forbids the attack. */
function caveats({ t, say, signed }: Context, attack: Check, damage: Explained): Span[][] {
  const situational = (total: Explained, key: 'halo.print.attackIf' | 'halo.print.damageIf'): Span[][] =>
    total.terms.flatMap(({ amount, ignored, source, situational: optional }) => {
      if (ignored === undefined || (optional && amount === 0)) return []
      if (!optional) return [[[say(ignored), STYLES.aside]]]
      return [marked(t(key, { amount: signed(amount), when: ignored }), STYLES.note, source)]
    })
  const second = secondDieOf(attack.terms)
  return [
    ...(second ? [marked(say(second.term.label), STYLES.small, second.term.source)] : []),
    ...attack.unmet.map((obstacle): Span[] => [[say(obstacle), STYLES.smallStrong]]),
    ...situational(attack, 'halo.print.attackIf'),
    ...situational(damage, 'halo.print.damageIf'),
  ]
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
    weapon.entry.fireFamily === 'repeating' &&
      isFirearm(weapon.entry) && [[t('halo.play.twoSingles'), STYLES.note]],
    ...weaponRules(context, weapon.entry, STYLES.note),
    ...attachmentsOf(sheet, weapon).map((gear): Span[] => [[say(gear.entry.name), STYLES.aside]]),
  ]
}

const NOTES = { leading: 1.1 }

function weaponLine(context: Context, weapon: Item<'weapon'>): Block {
  const { t, say } = context
  const { entry } = weapon
  const uses = usesFor(context, weapon)
  const metres = unbroken(t('halo.metres', { value: entry.range }))
  const range = entry.range > 0 && marked(metres, STYLES.smallStrong, sourceOf(entry, 'range'))
  const name = title(context, say(entry.name), entry.damageTypes, range)
  const phrases = dotted([
    [[t(`halo.weaponCategory.${entry.category}`), STYLES.note]],
    ...features(context, weapon),
    // Without a mode's own obstacles: the boxes say how many rounds are left, long after it is printed.
    ...caveats(context, attackCheck(context, weapon), uses[0].damage),
  ])
  const notes = rich(phrases, NOTES)
  const figures = stack(uses.map((use) => useRow(context, use, weapon)))
  const words =
    uses.length > 1 ? withUses(stack([name, notes]), figures) : stack([withUses(name, figures), notes])
  return withSupply(words, padded(ammunition(context, weapon), { top: 1.5 }))
}

function unarmedLine(context: Context, name: string): Block {
  const [use] = usesFor(context, null)
  const figures = withUses(title(context, name, ['blunt'], null), useRow(context, use, null))
  return withSupply(stack([figures, rich(dotted(caveats(context, use.attack, use.damage)), NOTES)]))
}

/** A row for each weapon at hand, then bare hands. */
export function weaponRows(context: Context): { name: string; block: Block }[] {
  const { say, sheet } = context
  const unarmed = say(unarmedName(sheet))
  const armed = inUse(sheet, 'weapon').map((weapon) => ({
    name: say(weapon.entry.name),
    block: weaponLine(context, weapon),
  }))
  return [...armed, { name: unarmed, block: unarmedLine(context, unarmed) }].map(({ name, block }) => ({
    name,
    block: ruledRow(block, 1.4, RULE),
  }))
}

/** These rows under their headings, then `spare` ones for what is picked up in play. */
export function weapons(context: Context, rows: readonly Block[], spare: number): Block {
  const { t, accent } = context
  const label = (words: string, align: 'left' | 'center' = 'left'): Block =>
    fitted([[words, STYLES.label]], { align, leading: 1 })
  const uses = useLine(
    label(t('halo.print.mode')),
    label(t('halo.effect.attack'), 'center'),
    label(t('halo.effect.damage'), 'center'),
    label(t('halo.print.spends')),
  )
  const name = [t('halo.kind.weapon'), t('halo.print.types'), t('halo.print.range')].join(' · ')
  const labels = withSupply(
    withUses(label(name), uses),
    padded(label(t('halo.print.ammunition')), { left: 60 }),
  )
  return table(stack([sectionTitle(t('halo.section.weapons'), accent), ruledRow(labels, 1, RULE)]), [
    ...rows,
    ...blankRows(spare, RULE),
  ])
}
