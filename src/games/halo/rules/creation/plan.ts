import { clamp } from 'es-toolkit/math'
import { recordOf } from '@/core/data/objects'
import { findListed } from '@/core/catalogue/pack'
import type { NewId } from '@/core/data/zod'
import { setLeadArm, sheetFromRecipe } from '@/games/halo/rules/build'
import { ITEM_KINDS, type HaloCatalogue, type Kit } from '@/games/halo/rules/entries'
import type { Recipe } from '@/games/halo/rules/recipe'
import type { Sheet } from '@/games/halo/rules/sheet'
import { suits } from '@/games/halo/rules/suitability'
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, SKILL_LEVELS } from '@/games/halo/rules/vocabulary'
import type { Draft, Scores, Setting } from './draft'
import { drawPoints, drawSkills, drawTalents, suggested } from './lottery'
import { allegianceFrom, baseScores, grantedSkills, originsOf, startingRank, type Origins } from './origins'

/** A draft with every blank filled in, and the character that it makes. */
export interface Plan {
  draft: Draft
  origins: Origins
  /** What the player adds to the species' and the career's gifts. */
  points: Scores
  skills: Record<string, number>
  talents: string[]
  kit: Kit
  sheet: Sheet
}

function scoresOf(draft: Draft, origins: Origins, setting: Setting): Scores {
  if (draft.method === 'typed' && draft.typed) return draft.typed
  const base = baseScores(origins)
  const added =
    (draft.method === 'rolled' ? draft.rolled : null) ??
    draft.points ??
    suggested(drawPoints(origins, setting))
  const { min, max } = CHARACTERISTIC_RANGE
  return recordOf(CHARACTERISTICS, (key) => clamp(base[key] + added[key], min, max))
}

/** After a change of career: the new kit, and whatever the player had added that still suits. */
function kitOf({ kit }: Draft, origins: Origins, catalogue: HaloCatalogue): Kit {
  const issued = origins.career?.kit ?? []
  if (!kit) return issued
  if (kit.career === (origins.career?.id ?? null)) return kit.lines
  const formerlyIssued = findListed(catalogue, kit.career, 'career')?.entry.kit ?? []
  const extras = kit.lines.filter(({ id }) => {
    const item = findListed(catalogue, id, ...ITEM_KINDS)?.entry
    return (
      item &&
      suits(item, allegianceFrom(origins)) &&
      ![...formerlyIssued, ...issued].some((line) => line.id === id)
    )
  })
  return [...issued, ...extras]
}

function passingIds(): NewId {
  let count = 0
  return () => `draft-${++count}`
}

/** Choices whose entry has left the catalogue are passed over. Give `newId` for a sheet that will be kept. */
export function planOf(draft: Draft, setting: Setting, newId: NewId = passingIds()): Plan {
  const { catalogue } = setting
  const origins = originsOf(draft, catalogue)
  const granted = grantedSkills(origins)
  const innate = origins.career?.talents ?? []
  const scores = scoresOf(draft, origins, setting)
  const kit = kitOf(draft, origins, catalogue)
  const skills = Object.fromEntries(
    Object.entries(draft.skills ?? suggested(drawSkills(origins, setting))).filter(([id]) =>
      findListed(catalogue, id, 'skill'),
    ),
  )
  const recipe: Recipe = {
    name: '',
    story: '',
    faction: origins.faction?.id ?? null,
    species: origins.species?.id ?? null,
    career: origins.career?.id ?? null,
    rank: startingRank(origins, catalogue)?.id ?? null,
    scores,
    skills: recordOf(
      [...granted, ...Object.keys(skills)],
      (id) => SKILL_LEVELS[(skills[id] ?? 0) + Number(granted.includes(id))] ?? 4,
    ),
    talents: innate,
    kit,
  }
  const wanted =
    draft.talents ?? suggested(drawTalents(sheetFromRecipe(recipe, catalogue, passingIds()), setting))
  const talents = wanted.filter((id) => !innate.includes(id) && findListed(catalogue, id, 'talent'))
  const sheet = sheetFromRecipe({ ...recipe, talents: [...innate, ...talents] }, catalogue, newId)
  const points = recordOf(CHARACTERISTICS, (key) => scores[key] - baseScores(origins)[key])
  return { draft, origins, points, skills, talents, kit, sheet: setLeadArm(sheet, draft.leadArm) }
}
