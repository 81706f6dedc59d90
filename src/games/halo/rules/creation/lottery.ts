import { msg } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { die, run, type Step } from '@/core/dice/step'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { talentUnmet } from '@/games/halo/rules/advancement/eligibility'
import { hasTalent } from '@/games/halo/rules/build'
import type { Effect } from '@/games/halo/rules/effect'
import type { EntryOf, Kit } from '@/games/halo/rules/entries'
import { itemsOfKind } from '@/games/halo/rules/items'
import { carriedWeight, loadLimit } from '@/games/halo/rules/load'
import type { Sheet } from '@/games/halo/rules/sheet'
import { ownedSkill } from '@/games/halo/rules/skills'
import { allegianceOf, suits } from '@/games/halo/rules/suitability'
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'
import type { Scores, Setting } from './draft'
import { baseScores, entriesOfKind, grantedSkills, type Origins } from './origins'

const POINTS_PER_DRAW = 5
/** How much likelier a draw is to go to what the career relies on. */
const LEANING = 4

/** One candidate, by weight. Face 1 gives the first of the heaviest. */
export function* draw<Candidate>(
  candidates: readonly Candidate[],
  weightOf: (candidate: Candidate) => number = () => 1,
): Step<Candidate | undefined> {
  if (candidates.length === 0) return undefined
  const tickets = candidates
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .flatMap((candidate) => Array<Candidate>(weightOf(candidate)).fill(candidate))
  return tickets[(yield* die(tickets.length, msg('halo.creation.surprise'))) - 1]
}

/** The likeliest outcome of each draw: what creation suggests until the player chooses. */
export function suggested<Result>(step: Step<Result>): Result {
  return run(step, () => 1)
}

export function* drawPoints(origins: Origins, { rules }: Setting): Step<Scores> {
  const base = baseScores(origins)
  const points = recordOf(CHARACTERISTICS, () => 0)
  const room = (key: keyof Scores): number =>
    Math.min(rules.tables['creation.pointsOnOne'].value, CHARACTERISTIC_RANGE.max - base[key]) - points[key]
  let left = rules.tables['creation.points'].value
  while (left > 0) {
    const open = CHARACTERISTICS.filter((key) => room(key) > 0).sort((a, b) => points[a] - points[b])
    const key = yield* draw(open, (it) => (origins.career?.keyCharacteristics.includes(it) ? LEANING : 1))
    if (!key) break
    const spent = Math.min(POINTS_PER_DRAW, left, room(key))
    points[key] += spent
    left -= spent
  }
  return points
}

/** Training in enemy weapons is of no use to a recruit who has none, so it is never drawn. */
export function* drawSkills(origins: Origins, { catalogue, rules }: Setting): Step<Record<string, number>> {
  const granted = grantedSkills(origins)
  const trainings: readonly string[] = ['enemyWeapons', ...WEAPON_CATEGORIES]
  const skills = entriesOfKind(catalogue, 'skill')
    .filter(({ role }) => !trainings.includes(role))
    .sort((a, b) => granted.indexOf(a.id) - granted.indexOf(b.id))
  const weightOf = ({ id, characteristic }: EntryOf<'skill'>): number =>
    granted.includes(id)
      ? LEANING ** 2
      : origins.career?.keyCharacteristics.includes(characteristic)
        ? LEANING
        : 1
  const bought: Record<string, number> = {}
  const levelOf = (id: string): number => (bought[id] ?? 0) + Number(granted.includes(id))
  for (let left = rules.tables['creation.skillLevels'].value; left > 0; left--) {
    const open = skills.filter(({ id }) => levelOf(id) < rules.tables['creation.highestSkill'].value)
    const skill = yield* draw(open, weightOf)
    if (skill) bought[skill.id] = (bought[skill.id] ?? 0) + 1
  }
  return bought
}

function isOfUse(sheet: Sheet, { target, of }: Effect): boolean {
  if (of === undefined) return true
  if (target === 'skill') return ownedSkill(sheet, of) !== undefined
  if (target !== 'attack' && target !== 'damage') return true
  return itemsOfKind(sheet, 'weapon').some(({ entry }) => entry.category === of)
}

/** Talents that the character qualifies for and has a use for. */
export function* drawTalents(sheet: Sheet, { catalogue, rules }: Setting): Step<string[]> {
  const open = entriesOfKind(catalogue, 'talent').filter(
    (talent) =>
      !hasTalent(sheet, talent.id) &&
      talentUnmet(sheet, talent, catalogue).length === 0 &&
      (talent.effects.length === 0 || talent.effects.some((effect) => isOfUse(sheet, effect))),
  )
  const drawn: string[] = []
  for (let left = rules.tables['creation.talents'].value; left > 0; left--) {
    const talent = yield* draw(open.filter(({ id }) => !drawn.includes(id)))
    if (talent) drawn.push(talent.id)
  }
  return drawn
}

/** A few tools and supplies that the character lacks and can still carry. */
export function* drawExtras(sheet: Sheet, { catalogue, rules }: Setting): Step<Kit> {
  const owned = new Set(sheet.build.items.map(({ entry }) => entry.id))
  const gear = entriesOfKind(catalogue, 'gear').filter(
    (entry) => entry.use !== 'magazine' && entry.use !== 'attachment' && suits(entry, allegianceOf(sheet)),
  )
  let spare = loadLimit({ sheet, rules }, 'carry').value - carriedWeight(sheet).value
  const extras: Kit = []
  for (let left = rules.tables['creation.items'].value; left > 0; left--) {
    const item = yield* draw(gear.filter(({ id, weight }) => !owned.has(id) && weight < spare))
    if (!item) break
    owned.add(item.id)
    spare -= item.weight
    extras.push({ id: item.id, quantity: 1 })
  }
  return extras
}

export function* drawName(species: EntryOf<'species'> | null): Step<string> {
  const given = yield* draw(species?.givenNames ?? [])
  const family = yield* draw(species?.familyNames ?? [])
  return [given, family].filter(Boolean).join(' ').slice(0, MAX_NAME_LENGTH)
}
