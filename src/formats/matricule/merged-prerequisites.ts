import { childOf, isFields, type Fields } from '@/core/data/objects'

/** What a Halo talent had in format 1, where it now has `prerequisites`. */
const OLD_FIELDS = ['requiredScores', 'requiredSkills', 'requiredTalents']
/** The order in which they were shown, and in which the starter pack lists them. */
const SCORES = 'agility charisma dexterity endurance strength intelligence perception willpower'.split(' ')

export function mergePrerequisites(talent: Fields): void {
  const { requiredScores: scores = {}, requiredSkills: skills = [], requiredTalents: talents = [] } = talent
  // What is malformed stays, for validation to name it.
  if (!isFields(scores) || !Array.isArray(skills) || !Array.isArray(talents)) return
  const lists = [
    Object.entries(scores)
      .filter(([, min]) => min !== 0)
      .sort(([a], [b]) => SCORES.indexOf(a) - SCORES.indexOf(b))
      .map(([id, min]) => ({ kind: 'score', id, min })),
    skills.map((id: unknown) => ({ kind: 'skill', id, min: 1 })),
    talents.map((id: unknown) => ({ kind: 'talent', id })),
  ]
  talent.prerequisites ??= lists.flat()

  const sources = isFields(talent.sources) ? talent.sources : {}
  const stated = OLD_FIELDS.map((field) => sources[field])
  // The user's hand on any part makes the whole theirs. It is the book's only if each part was.
  const [only, ...others] = new Set(stated.filter((_, index) => lists[index]?.length))
  const source = stated.includes('user') ? 'user' : others.length === 0 && only
  if (source) sources.prerequisites = source
  for (const field of OLD_FIELDS)
    for (const holder of [talent, sources]) Reflect.deleteProperty(holder, field)
}

/** A prerequisite edited on the sheet must still resist the library's updates. */
export function mergeEditedPrerequisites(sheet: Fields): void {
  const talents = childOf(sheet.build, 'talents')
  for (const copy of Array.isArray(talents) ? talents : []) {
    if (!isFields(copy) || !Array.isArray(copy.edited)) continue
    copy.edited = [...new Set(copy.edited.map((it) => (OLD_FIELDS.includes(it) ? 'prerequisites' : it)))]
  }
}
