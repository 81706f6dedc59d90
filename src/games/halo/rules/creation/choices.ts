import { msg } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { die, type Step } from '@/core/dice/step'
import type { EntryOf, Kit } from '@/games/halo/rules/entries'
import type { Rules } from '@/games/halo/rules/ruleset'
import { suits } from '@/games/halo/rules/suitability'
import { CHARACTERISTICS, type Characteristic } from '@/games/halo/rules/vocabulary'
import { ORIGIN_KINDS, type Draft, type OriginKind, type Scores, type Setting } from './draft'
import { allegianceFrom, baseScores, grantedSkills, originsOf } from './origins'
import type { Plan } from './plan'

const SCORE_DIE = 10

function withoutZeros(levels: [string, number][]): Record<string, number> {
  return Object.fromEntries(levels.filter(([, level]) => level > 0))
}

/** A bought level that the new origins would push over the limit goes back to the budget. */
export function chooseOrigin(draft: Draft, entry: EntryOf<OriginKind>, { catalogue, rules }: Setting): Draft {
  const before = originsOf(draft, catalogue)
  const next = { ...draft, [entry.kind]: { id: entry.id, overruled: !suits(entry, allegianceFrom(before)) } }
  if (!draft.skills) return next
  const gifts = grantedSkills(originsOf(next, catalogue)).filter((id) => !grantedSkills(before).includes(id))
  const highest = rules.tables['creation.highestSkill'].value
  const levels = Object.entries(draft.skills).map(([id, bought]): [string, number] => [
    id,
    gifts.includes(id) && bought >= highest ? bought - 1 : bought,
  ])
  return { ...next, skills: withoutZeros(levels) }
}

/** The earlier choices that are set aside for now, because they do not suit. */
export function displacedChoices({ draft, origins }: Plan): { kind: OriginKind; id: string }[] {
  return ORIGIN_KINDS.flatMap((kind) => {
    const id = draft[kind]?.id
    return id && id !== origins[kind]?.id ? { kind, id } : []
  })
}

export function chooseScore(
  { draft, origins, points, sheet }: Plan,
  key: Characteristic,
  value: number,
): Draft {
  if (draft.method === 'typed') return { ...draft, typed: { ...sheet.build.scores, [key]: value } }
  return { ...draft, method: 'points', points: { ...points, [key]: value - baseScores(origins)[key] } }
}

/** A level that species or career gives cannot be sold back. */
export function chooseSkillLevel({ draft, origins, skills }: Plan, id: string, level: number): Draft {
  const bought = level - Number(grantedSkills(origins).includes(id))
  return { ...draft, skills: withoutZeros(Object.entries({ ...skills, [id]: bought })) }
}

/** The first talent picked takes the place of the suggested one. */
export function toggleTalent({ draft, talents }: Plan, id: string): Draft {
  if (talents.includes(id)) return { ...draft, talents: talents.filter((other) => other !== id) }
  return { ...draft, talents: [...(draft.talents ? talents : []), id] }
}

export function chooseKit({ draft, origins }: Plan, lines: Kit): Draft {
  return { ...draft, kit: { career: origins.career?.id ?? null, lines } }
}

/** What the dice add to each of the species' scores (H71). */
export function* rollScores(rules: Rules): Step<Scores> {
  const rolled = recordOf(CHARACTERISTICS, () => rules.tables['creation.diceBonus'].value)
  const count = rules.tables['creation.dice'].value
  for (const key of CHARACTERISTICS) {
    for (let number = 1; number <= count; number++) {
      const purpose = msg('halo.creation.die', { name: msg(`halo.characteristic.${key}`), number, count })
      rolled[key] += yield* die(SCORE_DIE, purpose)
    }
  }
  return rolled
}
