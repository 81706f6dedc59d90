import { produce } from 'immer'
import { msg, type Label, type MessageKey } from '@/core/i18n/message'
import type { Filling, PaperField, PaperRules } from '@/core/character/paper'
import { balance, recordAward } from './advancement/ledger'
import { AWARD_RANGE } from './advancement/lines'
import { loaded, resistance, type Gauge } from './ammunition'
import { wearOf } from './armor'
import { QUANTITY_RANGE } from './entries'
import { setFatigue } from './fatigue'
import { setBleeds, setFatePoints, setHitPoints, setShieldPoints } from './health'
import { itemsOfKind, setUnitsLeft, stateOf, unitsLeft, withItemState } from './items'
import { fatePoints, hitPoints, shieldPoints, type Pool } from './pools'
import type { Rules } from './ruleset'
import { MAX_BLEEDS, TALLY_RANGE, type Item, type Sheet, type Subject } from './sheet'

type Field = PaperField<Sheet>
export type ItemFigure = 'loaded' | 'resistance' | 'units' | 'wear'

export function itemFieldName(figure: ItemFigure, { uid }: Item): string {
  return `${figure}-${uid}`
}

function upTo(max: number, name: string, label: Label, value: number, set: Field['set']): Field {
  return { name, label, value, range: { min: 0, max }, set }
}

/** The difference is one line of the ledger, which a second reading of the same sheet replaces. */
function setExperience(sheet: Sheet, value: number, { printed, stamp, date }: Filling): Sheet {
  const uid = `paper-${stamp}`
  const amount = value - printed
  if (!sheet.build.ledger.some((line) => line.uid === uid))
    return recordAward(sheet, { date, title: '', amount }, uid)
  // It keeps its place, ahead of whatever it has paid for since.
  return produce(sheet, ({ build }) => {
    for (const line of build.ledger) if (line.uid === uid) line.amount = amount
  })
}

/** An opened magazine counts as one. As in reloading, the fullest go first. */
function setUnits(sheet: Sheet, item: Item, units: number): Sheet {
  const { opened } = stateOf(sheet, item)
  const kept = units < opened.length ? opened.toSorted((a, b) => a - b).slice(0, units) : opened
  const whole = units - kept.length
  const drawn = withItemState(sheet, item, { opened: kept, used: Math.max(0, item.quantity - whole) })
  return whole > item.quantity ? setUnitsLeft(drawn, item, whole) : drawn
}

function vitalFields(subject: Subject): Field[] {
  const { sheet, rules } = subject
  const pool = (
    name: 'hitPoints' | 'shieldPoints' | 'fatePoints',
    { current, max }: Pool,
    set: (subject: Subject, value: number) => Sheet,
  ): Field =>
    upTo(max.value, name, msg(`halo.${name}`), current, (it, value) => set({ sheet: it, rules }, value))
  return [
    pool('hitPoints', hitPoints(subject), setHitPoints),
    pool('shieldPoints', shieldPoints(subject), setShieldPoints),
    pool('fatePoints', fatePoints(subject), setFatePoints),
    upTo(TALLY_RANGE.max, 'fatigue', msg('halo.fatigue'), sheet.state.fatigue, setFatigue),
    upTo(MAX_BLEEDS, 'bleeds', msg('halo.bleeds'), sheet.state.bleeds, setBleeds),
    {
      name: 'experience',
      label: msg('halo.xp.balance'),
      value: balance(sheet),
      range: AWARD_RANGE,
      set: setExperience,
    },
  ]
}

function itemFields(sheet: Sheet): Field[] {
  const field = (figure: ItemFigure, item: Item, key: MessageKey, gauge: Gauge, set: Field['set']): Field => {
    const label = msg('change.within', { outer: item.entry.name, inner: msg(key) })
    return upTo(gauge.full, itemFieldName(figure, item), label, gauge.left, set)
  }
  const spending = (
    figure: ItemFigure,
    item: Item,
    key: MessageKey,
    gauge: Gauge | null,
    gone: 'spent' | 'heat',
  ): Field[] =>
    gauge
      ? [
          field(figure, item, key, gauge, (it, left) =>
            withItemState(it, item, { [gone]: gauge.full - left }),
          ),
        ]
      : []
  return [
    ...itemsOfKind(sheet, 'weapon').flatMap((item) => {
      const load = item.entry.feed === 'energy' ? 'halo.print.charge' : 'halo.print.capacity'
      return [
        ...spending('loaded', item, load, loaded(sheet, item), 'spent'),
        ...spending('resistance', item, 'halo.print.resistance', resistance(sheet, item), 'heat'),
      ]
    }),
    ...itemsOfKind(sheet, 'weapon', 'gear').map((item) => {
      const gauge = {
        left: unitsLeft(sheet, item) + stateOf(sheet, item).opened.length,
        full: QUANTITY_RANGE.max,
      }
      return field('units', item, 'halo.print.units', gauge, (it, units) => setUnits(it, item, units))
    }),
    ...itemsOfKind(sheet, 'armor').map((item) => {
      const gauge = { left: wearOf(sheet, item), full: item.entry.bonus }
      return field('wear', item, 'halo.print.wear', gauge, (it, wear) => withItemState(it, item, { wear }))
    }),
  ]
}

export const paperRules: PaperRules<Sheet, Rules> = {
  listedKinds: ['skill'],
  fields: (sheet, rules) => [...vitalFields({ sheet, rules }), ...itemFields(sheet)],
}
