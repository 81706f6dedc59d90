import { partition } from 'es-toolkit/array'
import { columnText, type Glance, type StatBlock } from '@/core/game/game'
import { msg, type Label } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import type { Text } from '@/core/i18n/text'
import { describeAbility } from './abilities/ability'
import { everyAbility, type Held } from './abilities/held'
import { usesLeft } from './abilities/uses'
import { balance } from './advancement/ledger'
import { armorClass, soak } from './armor'
import { attackCheck, weaponDamage } from './attacks'
import { bonus, score } from './characteristics'
import { initiativeCheck, skillCheck } from './checks'
import { fatigueLimit, fatigueStage } from './fatigue'
import { firingLine } from './firing-line'
import { nameHandicap } from './handicaps'
import { nameVitalState, thresholds, vitalState } from './health'
import { inUse, itemsOfKind, unitsLeft } from './items'
import { carriedWeight, isOverloaded, loadLimit } from './load'
import { characteristicsOf, isCrewScore, isMachine, isVehicle } from './machines'
import { traitsOf } from './modifiers'
import { distance } from './movement'
import { COLUMNS } from './outline'
import { fatePoints, hitPoints, seats, shieldPoints, type Pool } from './pools'
import type { Item, Sheet, Subject } from './sheet'
import { ownedSkill } from './skills'
import { starterPack } from './starter'
import { ARMOR_CLASSES, CHARACTERISTICS, SPEEDS } from './vocabulary'

export function identityOf({ build }: Sheet): Text[] {
  return [build.rank, build.species, build.career, build.faction].flatMap((copy) => copy?.entry.name ?? [])
}

export function accentOf(sheet: Sheet): string {
  return sheet.build.faction?.entry.accent ?? 'slate'
}

const outOf = ({ current, max }: Pool): string => `${current}/${max.value}`

/** The weapon in hand, or else the first one carried. */
export function mainWeapon(sheet: Sheet): Item<'weapon'> | undefined {
  const weapons = inUse(sheet, 'weapon')
  return weapons.find(({ place }) => place === 'equipped') ?? weapons[0]
}

export function glance(subject: Subject): Glance {
  const { sheet } = subject
  const health = hitPoints(subject)
  const shield = shieldPoints(subject)
  return {
    traits: identityOf(sheet),
    accent: accentOf(sheet),
    health: health.current / health.max.value,
    figures: {
      hitPoints: [health.current, health.max.value],
      shieldPoints: shield.max.value > 0 ? [shield.current, shield.max.value] : undefined,
      ...recordOf(ARMOR_CLASSES, (kind) => armorClass(sheet, kind).value),
      weapon: mainWeapon(sheet)?.entry.name,
    },
  }
}

/** Whatever is wrong with the character now, in a few words each. */
export function ailments(subject: Subject): Label[] {
  const { state } = subject.sheet
  const vital = vitalState(subject)
  const stage = fatigueStage(subject)
  return [
    ...(vital === 'standing' ? [] : [nameVitalState(subject)]),
    ...(stage === 'fresh' ? [] : [msg(`halo.fatigueStage.${stage}`)]),
    ...(isOverloaded(subject) ? [msg('halo.overloaded')] : []),
    ...(state.bleeds > 0 ? [msg('halo.bleedCount', { count: state.bleeds })] : []),
    ...state.handicaps.map(nameHandicap),
    ...state.conditions.map(({ entry }) => entry.name),
  ]
}

function derivedFigures(subject: Subject): StatBlock['derived'] {
  const { sheet } = subject
  return {
    armorClass: armorClass(sheet).value,
    touchArmorClass: armorClass(sheet, 'touch').value,
    unawareArmorClass: armorClass(sheet, 'unaware').value,
    weakenedAt: fatigueLimit(subject, 'weakened').value,
    exhaustedAt: fatigueLimit(subject, 'exhausted').value,
    hitPoints: hitPoints(subject).current,
    maxHitPoints: hitPoints(subject).max.value,
    shieldPoints: shieldPoints(subject).current,
    maxShieldPoints: shieldPoints(subject).max.value,
    fatePoints: fatePoints(subject).current,
    thresholds: thresholds(subject).map(({ at }) => at.value),
    initiative: initiativeCheck(subject).value,
    soak: soak(sheet).value,
    characteristics: recordOf(CHARACTERISTICS, (key) => score(sheet, key).value),
    movement: recordOf(SPEEDS, (speed) => distance(subject, speed).value),
    carriedWeight: carriedWeight(sheet).value,
    carryLimit: loadLimit(subject, 'carry').value,
    experience: balance(sheet),
    ...(isVehicle(sheet) && { seats: seats(sheet).value }),
  }
}

const pair = (name: Label, value: Label | number): Label => msg('halo.block.pair', { name, value })

type Line = StatBlock['lines'][number]

function fatigueLine(subject: Subject): Line {
  return {
    label: msg('halo.fatigue'),
    parts: [
      String(subject.sheet.state.fatigue),
      pair(msg('halo.fatigueLimit.weakened'), fatigueLimit(subject, 'weakened').value),
      pair(msg('halo.fatigueLimit.exhausted'), fatigueLimit(subject, 'exhausted').value),
    ],
  }
}

function machineLine(sheet: Sheet): Line {
  const traits = traitsOf(sheet).map((trait) => msg(`halo.trait.${trait}`))
  return isVehicle(sheet)
    ? {
        label: msg('halo.machine.vehicle'),
        parts: [pair(msg('halo.field.seats'), seats(sheet).value), ...traits],
      }
    : { label: msg('halo.machine'), parts: traits }
}

/** A sheet does not hold the conditions that it can give, so only the starter pack's can be named. */
function abilityLine(sheet: Sheet, { key, name, ability }: Held): Label {
  const known = (id: string): Label =>
    (ownedSkill(sheet, id)?.entry ?? starterPack().entries.find((entry) => entry.id === id))?.name ?? id
  const line = msg('halo.block.facts', { before: name, fact: describeAbility(ability, known) })
  if (ability.kind !== 'action') return line
  const fact = `${usesLeft(sheet, { key, ability })}/${ability.uses}`
  return msg('halo.block.facts', { before: line, fact })
}

export function statBlock(subject: Subject): StatBlock {
  const { sheet } = subject
  const { figures } = glance(subject)
  const signed = (name: Label, value: number): Label => msg('halo.block.signed', { name, value })
  const counted = (item: Item): Label =>
    msg('halo.block.counted', { name: item.entry.name, count: unitsLeft(sheet, item) })
  const scoreLine = (key: (typeof CHARACTERISTICS)[number]): Label =>
    msg('halo.block.score', {
      name: msg(`halo.characteristic.${key}.short`),
      score: score(sheet, key).value,
      bonus: bonus(sheet, key),
    })
  const weaponLine = (weapon: Item<'weapon'>): Label =>
    msg('halo.block.weapon', {
      name: counted(weapon),
      attack: attackCheck(subject, weapon).value,
      damage: weaponDamage(sheet, weapon).value,
      types: weapon.entry.damageTypes.map((type) => msg(`halo.damageType.${type}.short`)),
    })
  const [crewScores, ownScores] = partition(characteristicsOf(sheet), (key) => isCrewScore(sheet, key))
  const lines: StatBlock['lines'] = [
    { label: msg('halo.section.identity'), parts: identityOf(sheet) },
    { label: msg('halo.section.characteristics'), parts: ownScores.map(scoreLine) },
    { label: msg('halo.vehicle.stockCrew'), parts: crewScores.map(scoreLine) },
    {
      label: msg('halo.section.defence'),
      parts: [
        ...COLUMNS.flatMap(({ key, kind, short }) =>
          kind === 'text' || figures[key] === undefined ? [] : pair(short, columnText(figures[key])),
        ),
        pair(msg('halo.soak'), soak(sheet).value),
        ...(isMachine(sheet)
          ? []
          : [
              pair(msg('halo.fatePoints.short'), outOf(fatePoints(subject))),
              pair(
                msg('halo.block.thresholds'),
                thresholds(subject)
                  .map(({ at }) => at.value)
                  .join('/'),
              ),
            ]),
      ],
    },
    isMachine(sheet) ? machineLine(sheet) : fatigueLine(subject),
    {
      label: msg('halo.section.movement'),
      parts: [
        signed(msg('halo.initiative'), initiativeCheck(subject).value),
        ...SPEEDS.map((speed) =>
          pair(msg(`halo.speed.${speed}`), msg('halo.metres', { value: distance(subject, speed).value })),
        ),
      ],
    },
    { label: msg('halo.section.state'), parts: ailments(subject) },
    {
      label: msg('halo.section.skills'),
      parts: sheet.build.skills
        .filter(({ level }) => level > 0)
        .map((skill) => signed(skill.entry.name, skillCheck(subject, skill).value)),
    },
    { label: msg('halo.section.talents'), parts: sheet.build.talents.map(({ entry }) => entry.name) },
    { label: msg('halo.field.abilities'), parts: everyAbility(sheet).map((it) => abilityLine(sheet, it)) },
    { label: msg('halo.section.weapons'), parts: inUse(sheet, 'weapon').map(weaponLine) },
    {
      label: msg('halo.block.firing'),
      parts: inUse(sheet, 'weapon').flatMap((it) => firingLine(subject, it)),
    },
    {
      label: msg('halo.section.protection'),
      parts: inUse(sheet, 'armor', 'handShield', 'energyShield').map(counted),
    },
    { label: msg('halo.section.gear'), parts: itemsOfKind(sheet, 'gear').map(counted) },
  ]
  return { derived: derivedFigures(subject), lines: lines.filter(({ parts }) => parts.length > 0) }
}
