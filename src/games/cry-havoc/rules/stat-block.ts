import type { Glance, StatBlock } from '@/core/game/game'
import { msg, type Label } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { animalSheet, bondWith, packRange, voiceRange } from './animals'
import { cost } from './cost'
import type { Mount, Weapon } from './entries'
import { isElite, isMounted, isPerson, profileOf, shooterCategory, statusCode, weaponsOf } from './figure'
import { commandRadius, faceName, faceOf, facesOf, risingCost, score, type Face } from './scores'
import type { Animal, Sheet, Subject } from './sheet'
import { specialTactics } from './tactics'
import { MISSILE_CATEGORIES, SCORES, type Health, type Score } from './vocabulary'

const HEALTH_LEFT: Record<Health, number> = { healthy: 1, wounded: 0.5, dead: 0 }

export const accentOf = (sheet: Sheet): string => (isPerson(sheet) ? 'rust' : 'teal')

export function glance(subject: Subject): Glance {
  const { sheet } = subject
  const profile = profileOf(sheet)
  return {
    traits: [profile.name],
    accent: accentOf(sheet),
    health: HEALTH_LEFT[sheet.state.health],
    figures: {
      ...recordOf(SCORES, (key) => score(subject, key).value),
      status: statusCode(profile),
      cost: cost(subject).value,
    },
  }
}

/** "6-3-15", as the text writes ATT, DEF and MVT. */
export function scoreLine(subject: Subject, face?: Face): string {
  return SCORES.map((key) => score(subject, key, face).value).join('-')
}

export const printedScores = (entry: Record<Score, number>): string =>
  SCORES.map((key) => entry[key]).join('-')

export function weaponLabels({ category, shortRange, mediumRange, longRange, heavyDamage }: Weapon): Label[] {
  const kind = msg(`cry-havoc.weaponCategory.${category}`)
  if (!MISSILE_CATEGORIES.some((it) => it === category)) return [kind]
  return [
    kind,
    msg('cry-havoc.term.ranges', { shortRange, mediumRange, longRange }),
    ...(heavyDamage ? [msg('cry-havoc.field.heavyDamage')] : []),
  ]
}

export const mountLabels = (mount: Mount): Label[] => [
  printedScores(mount),
  msg(`cry-havoc.armour.${mount.armour}`),
]

export function animalDetails({ sheet, rules }: Subject, animal: Animal): Label[] {
  const bond = bondWith(sheet, animal.entry)
  const points = cost({ sheet: animalSheet(animal), rules }).value
  return [
    printedScores(animal.entry),
    msg('cry-havoc.term.points', { points }),
    ...(bond ? [msg(`cry-havoc.specialRule.${bond}`)] : []),
  ]
}

/** Whatever is wrong with the figure now. */
export function ailmentsOf(sheet: Sheet): Label[] {
  const { health, stunned, tired, mountHealth } = sheet.state
  if (health === 'dead') return [msg('cry-havoc.face.dead')]
  const rides = sheet.build.mount !== null
  return [
    health === 'wounded' && msg('cry-havoc.face.wounded'),
    stunned > 0 && msg('cry-havoc.face.stunned'),
    tired && msg('cry-havoc.sheet.tired'),
    rides && mountHealth !== 'healthy' && msg(`cry-havoc.sheet.mount.${mountHealth}`),
    rides && mountHealth !== 'dead' && !isMounted(sheet) && msg('cry-havoc.sheet.dismounted'),
  ].filter((it) => it !== false)
}

const pair = (name: Label, value: Label | number): Label => msg('cry-havoc.term.pair', { name, value })

export function standingLabels(subject: Subject): Label[] {
  const profile = profileOf(subject.sheet)
  return [
    isPerson(subject.sheet)
      ? msg(`cry-havoc.status.${profile.status}`)
      : msg(`cry-havoc.nature.${profile.nature}`),
    ...(profile.grade === 'none' ? [] : [msg(`cry-havoc.grade.${profile.grade}`)]),
    ...(isElite(subject) ? [msg('cry-havoc.need.elite')] : []),
  ]
}

export function equipmentLabels(sheet: Sheet): Label[] {
  const { armour } = profileOf(sheet)
  const { mount, marksmanship } = sheet.build
  return [
    ...weaponsOf(sheet).map(({ name }) => name),
    ...(marksmanship !== 0 && shooterCategory(sheet)
      ? [msg('cry-havoc.term.marksmanship', { marksmanship })]
      : []),
    ...(armour === 'none' ? [] : [msg(`cry-havoc.armour.${armour}`)]),
    ...(mount ? [pair(mount.entry.name, printedScores(mount.entry))] : []),
  ]
}

export const ruleLabels = (sheet: Sheet): Label[] =>
  profileOf(sheet).specialRules.map((rule) => msg(`cry-havoc.specialRule.${rule}`))

export const animalLabels = ({ build }: Sheet): Label[] =>
  build.animals.map(({ entry, count }) => msg('cry-havoc.term.counted', { name: entry.name, count }))

export function rangeLabels(subject: Subject, withStaff = false): Label[] {
  return [commandRadius(subject, withStaff), voiceRange(subject), packRange(subject)].flatMap((range) =>
    range ? [pair(range.label, range.value)] : [],
  )
}

export function statBlock(subject: Subject): StatBlock {
  const { sheet } = subject
  const profile = profileOf(sheet)
  const points = cost(subject).value
  const faces = facesOf(sheet).filter(({ condition }) => condition !== 'dead')
  const lines = [
    { label: msg('cry-havoc.kind.profile'), parts: [profile.name, msg('cry-havoc.term.points', { points })] },
    {
      label: msg('cry-havoc.field.status'),
      parts: [statusCode(profile), ...standingLabels(subject), ...rangeLabels(subject)],
    },
    { label: 'ATT-DEF-MVT', parts: faces.map((face) => pair(faceName(face), scoreLine(subject, face))) },
    { label: msg('cry-havoc.sheet.equipment'), parts: equipmentLabels(sheet) },
    { label: msg('cry-havoc.field.specialRules'), parts: ruleLabels(sheet) },
    { label: msg('cry-havoc.sheet.animals'), parts: animalLabels(sheet) },
    {
      label: msg('cry-havoc.sheet.tactics'),
      parts: specialTactics(subject).map((it) => msg(`cry-havoc.tactic.${it}`)),
    },
    { label: msg('cry-havoc.sheet.state'), parts: ailmentsOf(sheet) },
  ]
  return {
    derived: {
      ...recordOf(SCORES, (key) => score(subject, key).value),
      ...faceOf(sheet),
      status: statusCode(profile),
      morale: profile.morale,
      elite: isElite(subject),
      cost: points,
      commandRadius: commandRadius(subject)?.value ?? null,
      risingCost: risingCost(subject).value,
    },
    lines: lines.filter(({ parts }) => parts.length > 0),
  }
}
