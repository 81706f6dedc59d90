import { recordOf } from '@/core/data/objects'
import type { Step } from '@/core/dice/step'
import type { EntryOf } from '@/games/halo/rules/entries'
import { suits } from '@/games/halo/rules/suitability'
import { chooseKit, chooseOrigin } from './choices'
import {
  blankDraft,
  ORIGIN_KINDS,
  STAGES,
  type Draft,
  type OriginKind,
  type Setting,
  type Stage,
} from './draft'
import { draw, drawExtras, drawName, drawPoints, drawSkills, drawTalents } from './lottery'
import { allegianceFrom, entriesOfKind, originsOf, type Origins } from './origins'
import { planOf } from './plan'

/** The ids that a random character must have. */
export type Wishes = Partial<Record<OriginKind, string>>

const LEFT_HANDED_ONE_IN = 10

/** Fills one stage at random, within its budget. The name is not the draft's: see `drawName`. */
export function* randomStage(draft: Draft, stage: Stage, setting: Setting): Step<Draft> {
  const origins = originsOf(draft, setting.catalogue)
  switch (stage) {
    case 'faction':
    case 'species':
    case 'career': {
      const open = entriesOfKind(setting.catalogue, stage).filter((it) => suits(it, allegianceFrom(origins)))
      const entry = yield* draw(open)
      return entry ? chooseOrigin(draft, entry, setting) : draft
    }
    case 'scores':
      return { ...draft, method: 'points', points: yield* drawPoints(origins, setting) }
    case 'abilities': {
      const skilled = { ...draft, skills: yield* drawSkills(origins, setting), talents: [] }
      return { ...skilled, talents: yield* drawTalents(planOf(skilled, setting).sheet, setting) }
    }
    case 'kit': {
      const plan = planOf({ ...draft, kit: null }, setting)
      return chooseKit(plan, [...plan.kit, ...(yield* drawExtras(plan.sheet, setting))])
    }
    case 'identity': {
      const arm = yield* draw(['rightArm', 'leftArm'] as const, (it) =>
        it === 'leftArm' ? 1 : LEFT_HANDED_ONE_IN - 1,
      )
      return { ...draft, leadArm: arm ?? draft.leadArm }
    }
  }
}

/** Draws only among the origins that go with the wished ones, if any do. */
function* randomOrigins({ catalogue }: Setting, wishes: Wishes): Step<Draft> {
  const wished = <Kind extends OriginKind>(kind: Kind): EntryOf<Kind>[] =>
    entriesOfKind(catalogue, kind).filter(
      (entry: EntryOf<OriginKind>) => (wishes[kind] ?? entry.id) === entry.id,
    )
  const careersFor = (origins: Partial<Origins>): EntryOf<'career'>[] =>
    wished('career').filter((career) => suits(career, allegianceFrom(origins)))
  const speciesFor = (faction: Origins['faction']): EntryOf<'species'>[] =>
    wished('species').filter(
      (species) =>
        suits(species, allegianceFrom({ faction })) &&
        (careersFor({ faction, species }).length > 0 || entriesOfKind(catalogue, 'career').length === 0),
    )
  const faction = (yield* draw(wished('faction').filter((it) => speciesFor(it).length > 0))) ?? null
  const species = (yield* draw(speciesFor(faction))) ?? null
  const drawn = { faction, species, career: yield* draw(careersFor({ faction, species })) }
  const choices = recordOf(ORIGIN_KINDS, (kind) => {
    const id = wishes[kind] ?? drawn[kind]?.id
    return id ? { id, overruled: faction === null } : null
  })
  return { ...blankDraft(), ...choices }
}

/** A whole character within every budget, leaning towards its career. */
export function* randomDraft(setting: Setting, wishes: Wishes = {}): Step<{ name: string; draft: Draft }> {
  let draft = yield* randomOrigins(setting, wishes)
  for (const stage of STAGES.slice(ORIGIN_KINDS.length)) draft = yield* randomStage(draft, stage, setting)
  return { name: yield* drawName(originsOf(draft, setting.catalogue).species), draft }
}
