import { range } from 'es-toolkit/math'
import { withField, withStated } from '@/core/catalogue/entry'
import type { Explained } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { adjustmentTo, numbersIn, type PostedLines } from '@/formats/post/posted'
import type { PostReader, TableSetting } from '@/formats/table/game-table'
import type { Names } from '@/formats/table/names'
import { spelledOut } from '@/formats/table/spreadsheet/words'
import { quoted, withQuantity } from '@/formats/table/spreadsheet/lists'
import type { Cells } from '@/formats/table/table'
import { actionsOf, setUsesLeft } from '@/games/halo/rules/abilities/uses'
import { armorClass, soak } from '@/games/halo/rules/armor'
import { attackCheck, weaponDamage } from '@/games/halo/rules/attacks'
import { addAdjustment, addCopy, changeItem } from '@/games/halo/rules/build'
import { score } from '@/games/halo/rules/characteristics'
import { initiativeCheck, skillCheck } from '@/games/halo/rules/checks'
import type { HaloEntry } from '@/games/halo/rules/entries'
import { fatigueLimit, FATIGUE_STAGES, setFatigue } from '@/games/halo/rules/fatigue'
import { nameHandicap } from '@/games/halo/rules/handicaps'
import { addHandicap, nameVitalState, setBleeds, setDead } from '@/games/halo/rules/health'
import { inUse, isAttachment, itemsOfKind } from '@/games/halo/rules/items'
import { distance } from '@/games/halo/rules/movement'
import { seats } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import { MAX_BLEEDS, withState, type Sheet } from '@/games/halo/rules/sheet'
import { ailments } from '@/games/halo/rules/stat-block'
import {
  ARMOR_CATEGORIES,
  ARMOR_CLASSES,
  BODY_PARTS,
  CHARACTERISTIC_RANGE,
  CHARACTERISTICS,
  type Characteristic,
  DAMAGE_TYPES,
  SKILL_LEVELS,
  SPEEDS,
} from '@/games/halo/rules/vocabulary'
import { POOLS } from './columns'
import { withFiring } from './posted-firing'

type Setting = TableSetting<Rules, HaloEntry>

const SECTIONS = [
  'identity',
  'characteristics',
  'defence',
  'movement',
  'state',
  'skills',
  'talents',
  'weapons',
  'protection',
  'gear',
] as const
const lead = (section: (typeof SECTIONS)[number]): Label => msg(`halo.section.${section}`)
const [FATIGUE, VEHICLE] = [msg('halo.fatigue'), msg('halo.machine.vehicle')]
const STOCK_CREW = msg('halo.vehicle.stockCrew')
const [FIRING, ABILITIES] = [msg('halo.block.firing'), msg('halo.field.abilities')]
/** In the order of a post. */
const IDENTITY = ['rank', 'species', 'career', 'faction'] as const

function stackOf(part: string): { name: string; text: string } {
  const [, name = part, count = '1'] = /^(.+) × ([\d\s,]+)$/.exec(part) ?? []
  return { name, text: withQuantity(name, numbersIn(count)[0] ?? 1) }
}

function weaponOf(part: string): { text: string; attack: number; damage: number; types: string[] } {
  const [, name = part, figures = '', types = ''] = /^(.+) ([+−-]\d+ \(\d+) ?(.*)\)$/.exec(part) ?? []
  const [attack = 0, damage = 0] = numbersIn(figures)
  return { text: stackOf(name).text, attack, damage, types: types.split(', ') }
}

/** A name that the catalogue lacks takes the next kind that is free, unless that would leave no species. */
function identityOf(parts: string[], names: Names<HaloEntry>): Cells {
  const cells: Cells = {}
  let next = 0
  parts.forEach((part, index) => {
    const open = IDENTITY.slice(next, IDENTITY.length - (parts.length - index - 1))
    const isOwn = (kind: string, name = part): boolean => names.ownIdsOf(kind, name).length > 0
    // A name may be both a rank and a species.
    const mayBeRank = parts.slice(index + 1).some((it) => isOwn('species', it))
    const likeliest = open.toSorted(
      (a, b) => Number(a === 'rank' && !mayBeRank) - Number(b === 'rank' && !mayBeRank),
    )
    const kind = likeliest.find((it) => isOwn(it)) ?? likeliest[0]
    if (kind) [cells[kind], next] = [part, IDENTITY.indexOf(kind) + 1]
  })
  return cells
}

function statedScore(lines: PostedLines, key: Characteristic): number | undefined {
  const name = msg(`halo.characteristic.${key}.short`)
  return [lead('characteristics'), STOCK_CREW].flatMap((line) => lines.figures(line, name))[0]
}

function cellsOf(lines: PostedLines, names: Names<HaloEntry>): Cells {
  const cells = identityOf(lines.parts(lead('identity')), names)
  // A vehicle's post leaves out the scores that it has no use for.
  const unstated = lines.parts(VEHICLE).length > 0 ? 0 : undefined
  for (const key of CHARACTERISTICS) {
    const stated = statedScore(lines, key)
    cells[key] = stated === undefined ? unstated : Math.min(stated, CHARACTERISTIC_RANGE.max)
  }
  for (const { key } of POOLS) cells[key] = lines.figures(lead('defence'), msg(`halo.${key}.short`)).join('/')

  const spare: string[] = []
  for (const { name, text } of lines.parts(lead('protection')).map(stackOf)) {
    const kind = (['handShield', 'energyShield', 'armor'] as const).find((it) => names.has([it], name))
    const slots = kind
      ? [`${kind}1`, ...(kind === 'armor' ? ['armor2'] : [])]
      : ['armor1', 'armor2', 'handShield1']
    const isShield = !kind && cells.shieldPoints && !cells.energyShield1 && /shield|bouclier/i.test(name)
    const slot = isShield ? 'energyShield1' : slots.find((it) => !cells[it])
    if (slot) cells[slot] = text
    else spare.push(text)
  }
  return {
    ...cells,
    weapon1: lines
      .parts(lead('weapons'))
      .map((it) => weaponOf(it).text)
      .join('\n'),
    skills: lines
      .parts(lead('skills'))
      .map((it) => quoted(it.replace(/ [+−-]\d+$/, ''), true))
      .join(', '),
    talents: lines
      .parts(lead('talents'))
      .map((it) => quoted(it))
      .join(', '),
    gear: [...spare, ...lines.parts(lead('gear')).map((it) => stackOf(it).text)].join(', '),
  }
}

function withAilments(start: Sheet, lines: PostedLines, { rules, names, newId }: Setting): Sheet {
  const isSaid = (label: Label, part: string): boolean => spelledOut(label).includes(part)
  const handicaps = BODY_PARTS.flatMap((part) =>
    (['light', 'heavy'] as const).map((severity) => ({ part, severity })),
  )
  const [fatigue = 0] = numbersIn(lines.parts(FATIGUE)[0] ?? '')
  const tired = withState(setFatigue(start, fatigue), { unplacedHandicaps: [] })
  const dead = setDead(tired, true)
  return lines.parts(lead('state')).reduce((sheet, part) => {
    const handicap = handicaps.find((it) => isSaid(nameHandicap(it), part))
    const bleeds = range(1, MAX_BLEEDS + 1).find((count) => isSaid(msg('halo.bleedCount', { count }), part))
    if (handicap) return addHandicap(sheet, { ...handicap, uid: newId(), threshold: null })
    if (bleeds) return setBleeds(sheet, bleeds)
    if (isSaid(nameVitalState({ sheet: dead, rules }), part)) return setDead(sheet, true)
    const follows = [
      ...ailments({ sheet, rules }),
      msg('halo.overloaded'),
      ...FATIGUE_STAGES.map((it) => msg(`halo.fatigueStage.${it}`)),
    ]
    if (follows.some((it) => isSaid(it, part))) return sheet
    return addCopy(sheet, names.find(['condition'], part) ?? names.custom('condition', part), newId)
  }, tired)
}

/** An action's part ends with its counter. They come in the sheet's own order. */
function withUses(start: Sheet, lines: PostedLines): Sheet {
  const counted = lines.parts(ABILITIES).filter((part) => /— \d+\/\d+$/.test(part))
  return actionsOf(start).reduce((sheet, action) => {
    const at = counted.findIndex((part) =>
      spelledOut(action.name).some((name) => part.startsWith(`${name} — `)),
    )
    const left = at < 0 ? undefined : numbersIn(counted.splice(at, 1)[0] ?? '').at(-2)
    return left === undefined ? sheet : setUsesLeft(sheet, action, left)
  }, start)
}

/** A post does not say what an attachment is on, but a weapon's attack may give it away. */
function withAttachments(start: Sheet, lines: PostedLines, rules: Rules): Sheet {
  return lines.parts(lead('weapons')).reduce((sheet, part, index) => {
    const weapon = inUse(sheet, 'weapon')[index]
    if (!weapon) return sheet
    const loose = itemsOfKind(sheet, 'gear').filter((it) => isAttachment(it) && it.mountedOn === null)
    const trials = [sheet, ...loose.map(({ uid }) => changeItem(sheet, uid, { mountedOn: weapon.uid }))]
    return (
      trials.find((it) => attackCheck({ sheet: it, rules }, weapon).value === weaponOf(part).attack) ?? sheet
    )
  }, start)
}

function fitted(start: Sheet, lines: PostedLines, setting: Setting): Sheet {
  const { rules } = setting
  let sheet = withUses(withFiring(withAilments(start, lines, setting), lines.parts(FIRING)), lines)
  const rebuild = (changes: Partial<Sheet['build']>): void =>
    void (sheet = { ...sheet, build: { ...sheet.build, ...changes } })
  const fit = (figure: Explained, stated: number | undefined): void =>
    void (sheet = adjustmentTo(figure, stated, setting).reduce(addAdjustment, sheet))

  function fitArmor(): void {
    const [unaware, touch] = (['unaware', 'touch'] as const).map(
      (kind) => lines.figures(lead('defence'), msg(`halo.armorClass.${kind}.short`))[0],
    )
    const own = inUse(sheet, 'armor').find(({ origin }) => !origin)
    if (!own || unaware === undefined) return
    const worn = withField(own.entry, 'bonus', Math.max(0, unaware - armorClass(sheet, 'unaware').value))
    const trials = ARMOR_CATEGORIES.map((category) =>
      sheet.build.items.map((it) =>
        it.uid === own.uid ? { ...it, entry: withField(worn, 'armorCategory', category) } : it,
      ),
    )
    const items = trials.find(
      (it) => armorClass({ ...sheet, build: { ...sheet.build, items: it } }, 'touch').value === touch,
    )
    if (items) rebuild({ items })
  }

  // A posted score counts its effects already.
  for (const key of CHARACTERISTICS) {
    const stated = statedScore(lines, key)
    const base = sheet.build.scores[key] + (stated ?? NaN) - score(sheet, key).value
    if (base >= CHARACTERISTIC_RANGE.min && base <= CHARACTERISTIC_RANGE.max)
      rebuild({ scores: { ...sheet.build.scores, [key]: base } })
    fit(score(sheet, key), stated)
  }
  // The armour classes give away a custom armour's bonus and category.
  fitArmor()
  lines.parts(lead('skills')).forEach((part, index) => {
    const [skill, stated] = [sheet.build.skills[index], numbersIn(part).at(-1) ?? 0]
    if (!skill) return
    const level =
      SKILL_LEVELS.findLast(
        (it) => it > 0 && skillCheck({ sheet, rules }, { ...skill, level: it }).value <= stated,
      ) ?? 1
    rebuild({ skills: sheet.build.skills.with(index, { ...skill, level }) })
  })
  sheet = withAttachments(sheet, lines, rules)
  lines
    .parts(lead('weapons'))
    .map(weaponOf)
    .forEach(({ attack, damage, types }, index) => {
      const weapon = inUse(sheet, 'weapon')[index]
      if (!weapon) return
      const damageTypes = types.flatMap(
        (it) =>
          DAMAGE_TYPES.find((type) => spelledOut(msg(`halo.damageType.${type}.short`)).includes(it)) ?? [],
      )
      const typed = damageTypes.length > 0 ? withStated(weapon, 'damageTypes', damageTypes) : weapon
      const own = weapon.entry.damage + damage - weaponDamage(sheet, weapon).value
      const armed = weapon.entry.category !== 'melee' && own >= 0 ? withStated(typed, 'damage', own) : typed
      rebuild({ items: sheet.build.items.map((it) => (it.uid === weapon.uid ? armed : it)) })
      fit(weaponDamage(sheet, armed), damage)
      fit(attackCheck({ sheet, rules }, armed), attack)
    })
  lines.parts(lead('skills')).forEach((part, index) => {
    const skill = sheet.build.skills[index]
    if (skill) fit(skillCheck({ sheet, rules }, skill), numbersIn(part).at(-1))
  })
  for (const kind of ARMOR_CLASSES)
    fit(armorClass(sheet, kind), lines.figures(lead('defence'), msg(`halo.armorClass.${kind}.short`))[0])
  for (const limit of FATIGUE_STAGES)
    fit(fatigueLimit({ sheet, rules }, limit), lines.figures(FATIGUE, msg(`halo.fatigueLimit.${limit}`))[0])
  for (const speed of SPEEDS)
    fit(distance({ sheet, rules }, speed), lines.figures(lead('movement'), msg(`halo.speed.${speed}`))[0])
  fit(soak(sheet), lines.figures(lead('defence'), msg('halo.soak'))[0])
  fit(initiativeCheck({ sheet, rules }), lines.figures(lead('movement'), msg('halo.initiative'))[0])
  fit(seats(sheet), lines.figures(VEHICLE, msg('halo.field.seats'))[0])
  return sheet
}

export const posts: PostReader<Sheet, Rules, HaloEntry> = {
  leads: [...SECTIONS.map(lead), FATIGUE, VEHICLE, STOCK_CREW, FIRING, ABILITIES, msg('halo.machine')],
  cellsOf,
  fitted,
}
