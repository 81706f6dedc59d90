import { msg, type Label } from '@/core/i18n/message'
import { costOf, fireModes, loaded, resistance, type Gauge } from './ammunition'
import { shotCheck, shotDamage } from './play/firing'
import type { Item, Subject } from './sheet'

/** Between the facts of one weapon. */
export const FACT_SEPARATOR = ' — '

const gauged = (what: 'rounds' | 'charge' | 'resistance', gauge: Gauge | null): Label[] =>
  gauge
    ? [msg('halo.block.pair', { name: msg(`halo.block.${what}`), value: `${gauge.left}/${gauge.full}` })]
    : []

const measured = (what: 'range' | 'blast', value: number): Label[] =>
  value > 0
    ? [msg('halo.block.pair', { name: msg(`halo.block.${what}`), value: msg('halo.metres', { value }) })]
    : []

/** What it takes to play a weapon from a text: its load, its reach, and each mode's figures. None for a plain blade. */
export function firingLine(subject: Subject, weapon: Item<'weapon'>): Label[] {
  const { sheet } = subject
  const { entry } = weapon
  const facts = [
    ...gauged(entry.feed === 'energy' ? 'charge' : 'rounds', loaded(sheet, weapon)),
    ...gauged('resistance', resistance(sheet, weapon)),
    ...measured('range', entry.range),
    ...measured('blast', entry.blastRadius),
    ...fireModes(entry).map((mode) =>
      msg('halo.block.mode', {
        mode: msg(`halo.fireMode.${mode}`),
        attack: shotCheck(subject, weapon, mode).value,
        damage: shotDamage(subject, weapon, mode).value,
        cost: costOf(entry, mode),
      }),
    ),
  ]
  return facts.length > 0
    ? [facts.reduce((before, fact) => msg('halo.block.facts', { before, fact }), entry.name)]
    : []
}
