import { editCopy } from '@/core/catalogue/entry'
import type { Explained } from '@/core/explain/explained'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { fold } from '@/core/i18n/text'
import { adjustmentTo, numbersIn, type PostedLines } from '@/formats/post/posted'
import type { PostReader, TableSetting } from '@/formats/table/game-table'
import { spelledOut } from '@/formats/table/spreadsheet/words'
import { quoted } from '@/formats/table/spreadsheet/lists'
import type { Cells } from '@/formats/table/table'
import { setLeft, setSpares, withWeaponState } from '@/games/skirmish/rules/ammunition'
import { editProfile } from '@/games/skirmish/rules/build'
import type { SkirmishEntry } from '@/games/skirmish/rules/entries'
import { bodyArmor, costOf, driveOf, facingsOf, plating, scoreOf } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import {
  CONDITIONS,
  FIRE_STATES,
  REPAIRS,
  TURRET_STATES,
  withState,
  type Carried,
  type Sheet,
  type State,
} from '@/games/skirmish/rules/sheet'
import {
  ARMOR_CLASSES,
  BURSTS,
  MAGAZINE_DICE,
  MOUNTS,
  RANKS,
  SCORES,
} from '@/games/skirmish/rules/vocabulary'
import { LISTS } from './columns'

const LEADS = {
  scores: msg('skirmish.sheet.scores'),
  rank: msg('skirmish.field.rank'),
  armor: msg('skirmish.sheet.armor'),
  plating: msg('skirmish.sheet.plating'),
  vehicle: msg('skirmish.kind.vehicle'),
  weapons: msg('skirmish.field.weapons'),
  state: msg('skirmish.sheet.state'),
  cost: msg('skirmish.sheet.cost'),
}
const PLATES = {
  front: 'front',
  flank: 'left',
  rear: 'rear',
  top: 'top',
  turretFront: 'turretFront',
  turretFlank: 'turretLeft',
  turretRear: 'turretRear',
} as const

const states = (): [Label, Partial<State>][] => [
  ...CONDITIONS.map((condition): [Label, Partial<State>] => [
    msg(`skirmish.condition.${condition}`),
    { condition },
  ]),
  ...FIRE_STATES.map((fire): [Label, Partial<State>] => [msg(`skirmish.fireState.${fire}`), { fire }]),
  ...REPAIRS.map((it): [Label, Partial<State>] => [
    labelled(msg('skirmish.sheet.propulsion'), msg(`skirmish.repair.${it}`)),
    { propulsion: it },
  ]),
  ...TURRET_STATES.map((turret): [Label, Partial<State>] => [
    labelled(msg('skirmish.field.turret'), msg(`skirmish.turretState.${turret}`)),
    { turret },
  ]),
  [msg('skirmish.sheet.slowed'), { halvings: 1 }],
  [msg('skirmish.sheet.destroyed'), { destroyed: true }],
]

/** The figure of the detail that reads as `said` would with that figure. */
function figureIn(details: readonly string[], said: (value: number) => Label): number | undefined {
  const isSaid = (detail: string, value: number): boolean =>
    spelledOut(said(value)).some((it) => fold(it) === fold(detail))
  return details.flatMap((detail) => numbersIn(detail).filter((value) => isSaid(detail, value)))[0]
}

function weaponsIn(lines: PostedLines): { name: string; details: string[]; says(label: Label): boolean }[] {
  return lines.parts(LEADS.weapons).map((part) => {
    const [, name = part, listed = ''] = /^(.+) \(((?:[^()]+, )?(?:damage|dégâts) \d.*)\)$/.exec(part) ?? []
    const details = listed.split(', ')
    return { name, details, says: (label) => spelledOut(label).some((it) => details.includes(it)) }
  })
}

function cellsOf(lines: PostedLines): Cells {
  const isVehicle = lines.parts(LEADS.vehicle).length > 0
  const [worn = ''] = lines.parts(LEADS.armor)
  const mountOf = ({ says }: { says(label: Label): boolean }): string =>
    MOUNTS.find((it) => says(msg(`skirmish.mount.${it}`))) ?? 'hand'
  const lists = Object.entries(LISTS).map(([mount, key]) => [
    key,
    weaponsIn(lines)
      .filter((it) => mountOf(it) === mount)
      .map(({ name }) => quoted(name, true))
      .join(', '),
  ])
  const plates = Object.entries(PLATES).map(([field, facing]) => [
    field,
    lines.figures(LEADS.plating, msg(`skirmish.facing.${facing}`))[0],
  ])
  const drive = (['speed', 'acceleration', 'crew'] as const).map((field) => [
    field,
    lines.figures(LEADS.vehicle, msg(`skirmish.field.${field}`)).map(Math.round)[0],
  ])
  return {
    ...Object.fromEntries([
      ...lists,
      ...plates,
      ...drive,
      ...SCORES.map((it) => [it, lines.figures(LEADS.scores, msg(`skirmish.score.${it}`))[0]]),
    ]),
    kind: isVehicle ? 'vehicle' : 'soldier',
    rank: RANKS.find((it) => lines.says(LEADS.rank, msg(`skirmish.rank.${it}`))),
    armorClass: ARMOR_CLASSES.find((it) =>
      spelledOut(msg(`skirmish.armorClass.${it}`)).includes(worn.replace(/ \(.*/, '')),
    ),
    tracked: lines.says(LEADS.vehicle, msg('skirmish.field.tracked')) ? 'x' : '',
    turret: plates.some(([field, value]) => field === 'turretFront' && value !== undefined) ? 'x' : '',
  }
}

function withWeapon(
  start: Sheet,
  index: number,
  { details, says }: ReturnType<typeof weaponsIn>[number],
): Sheet {
  const found = start.weapons[index]
  if (!found) return start
  const [left, capacity, spares] = numbersIn(details.find((it) => /^\d+\/\d/.test(it)) ?? '')
  const measures = (['damage', 'longRange', 'maxRange', 'blast'] as const).map(
    (field) => [field, figureIn(details, (value) => msg(`skirmish.sheet.${field}`, { value }))] as const,
  )
  const { blast, longRange, maxRange } = Object.fromEntries(measures)
  const thrown = blast ? (longRange || maxRange ? 'launcher' : 'grenade') : 'bow'
  const isFirearm = spares !== undefined
  const fields = {
    ...Object.fromEntries(measures),
    category: found.origin ? undefined : isFirearm ? 'firearm' : left === undefined ? 'melee' : thrown,
    magazines: isFirearm ? Math.max(found.entry.magazines, spares + 1) : capacity,
    ...(isFirearm && {
      capacity,
      burst: BURSTS.find((it) => says(msg(`skirmish.burst.${it}`))) ?? 'none',
      magazineDie: MAGAZINE_DICE.find((it) => says(msg(`skirmish.magazineDie.${it}`))),
      silenced: says(msg('skirmish.field.silenced')),
    }),
  }
  const weapon = Object.entries(fields).reduce<Carried>(
    (so, [field, value]) => (value === undefined ? so : editCopy(so, field, value)),
    {
      ...found,
      recovered: says(msg('skirmish.sheet.recovered')),
    },
  )
  const loaded = setSpares(
    setLeft({ ...start, weapons: start.weapons.with(index, weapon) }, weapon, left ?? 0),
    weapon,
    spares ?? 0,
  )
  return withWeaponState(loaded, weapon.uid, {
    repair: REPAIRS.find((it) => says(msg(`skirmish.repair.${it}`))) ?? 'working',
  })
}

function fitted(start: Sheet, lines: PostedLines, setting: TableSetting<Rules, SkirmishEntry>): Sheet {
  const { rules } = setting
  const count =
    figureIn(lines.parts(LEADS.state), (value) => msg('skirmish.sheet.woundCount', { count: value })) ?? 0
  // A post gives the number of wounds, and not their size.
  const wounded = withState(start, {
    wounds: Array.from({ length: count }, () => ({ damage: 1, location: null })),
  })
  let sheet = states().reduce(
    (so, [label, state]) => (lines.says(LEADS.state, label) ? withState(so, state) : so),
    wounded,
  )
  const unplaced = [...sheet.weapons.keys()]
  for (const stated of weaponsIn(lines)) {
    const at = unplaced.findIndex((index) =>
      spelledOut(sheet.weapons[index]?.entry.name ?? '').includes(stated.name),
    )
    if (at >= 0) sheet = withWeapon(sheet, unplaced.splice(at, 1)[0] ?? 0, stated)
  }
  const fit = (figure: Explained, stated: number | undefined): void =>
    void (sheet = { ...sheet, adjustments: [...sheet.adjustments, ...adjustmentTo(figure, stated, setting)] })

  for (const score of SCORES)
    fit(scoreOf(sheet, rules, score), lines.figures(LEADS.scores, msg(`skirmish.score.${score}`))[0])
  for (const facing of facingsOf(sheet))
    fit(plating(sheet, facing), lines.figures(LEADS.plating, msg(`skirmish.facing.${facing}`))[0])
  for (const field of ['speed', 'acceleration'] as const) {
    const [stated] = lines.figures(LEADS.vehicle, msg(`skirmish.field.${field}`))
    if (stated !== undefined && driveOf(sheet, field).value !== stated)
      sheet = editProfile(sheet, field, stated * 2 ** sheet.state.halvings)
  }
  fit(bodyArmor(sheet, rules), numbersIn(/\(−(.*)/.exec(lines.parts(LEADS.armor).join())?.[1] ?? '')[0])
  const [points = 0] = numbersIn(lines.parts(LEADS.cost).join())
  sheet = editProfile(sheet, 'cost', Math.max(0, points - costOf(sheet).value))
  fit(costOf(sheet), points)
  return sheet
}

export const posts: PostReader<Sheet, Rules, SkirmishEntry> = { leads: Object.values(LEADS), cellsOf, fitted }
