import { produce } from 'immer'
import { copyOf, type Copy } from '@/core/catalogue/entry'
import type { Adjustment } from '@/core/explain/explained'
import { sameData } from '@/core/data/hash'
import { findListed } from '@/core/catalogue/pack'
import type { NewId } from '@/core/data/zod'
import type { CopyKey } from './copies'
import {
  ITEM_KINDS,
  QUANTITY_RANGE,
  type EntryOf,
  type HaloCatalogue,
  type HaloEntry,
  type ItemKind,
  type Kit,
} from './entries'
import { followShield } from './energy-shields'
import { findItem, inUse, isWearable } from './items'
import type { Recipe } from './recipe'
import {
  blankSheet,
  IDENTITY_KINDS,
  type Build,
  type IdentityKind,
  type Item,
  type Place,
  type Sheet,
} from './sheet'
import { ownedSkill } from './skills'
import type { Characteristic, SkillLevel } from './vocabulary'

/** An import adds items by the thousand, where a draft would cost more than the rule. */
const withBuild = (sheet: Sheet, changes: Partial<Build>): Sheet => ({
  ...sheet,
  build: { ...sheet.build, ...changes },
})

export function setScore(sheet: Sheet, key: Characteristic, value: number): Sheet {
  return produce(sheet, ({ build }) => {
    build.scores[key] = value
  })
}

export function setLeadArm(sheet: Sheet, leadArm: Sheet['build']['leadArm']): Sheet {
  return withBuild(sheet, { leadArm })
}

export function setIdentity(
  sheet: Sheet,
  kind: IdentityKind,
  copy: Copy<EntryOf<IdentityKind>> | null,
): Sheet {
  return withBuild(sheet, { [kind]: copy })
}

/** A catalogue skill that goes back to level 0 is let go of; a custom or edited one stays. */
export function setSkillLevel(
  sheet: Sheet,
  skill: Copy<EntryOf<'skill'>>,
  level: SkillLevel,
  newId: NewId,
): Sheet {
  return produce(sheet, (draft) => {
    const { entry, origin, edited } = skill
    const owned = ownedSkill(draft, entry.id)
    if (owned) owned.level = level
    else draft.build.skills.push({ uid: newId(), entry, origin, edited, level })
    draft.build.skills = draft.build.skills.filter((it) => it.level > 0 || !it.origin || it.edited.length > 0)
  })
}

export function hasTalent(sheet: Sheet, id: string): boolean {
  return sheet.build.talents.some(({ entry }) => entry.id === id)
}

export function addTalent(sheet: Sheet, talent: Copy<EntryOf<'talent'>>, uid: string): Sheet {
  if (hasTalent(sheet, talent.entry.id)) return sheet
  return withBuild(sheet, { talents: [...sheet.build.talents, { ...talent, uid }] })
}

/** Protection is put on unless its like is already worn; the first weapon goes in hand. */
function naturalPlace(sheet: Sheet, item: Item): Place {
  const { entry } = item
  if (entry.kind === 'gear' || (entry.kind === 'weapon' && entry.category === 'thrown')) return 'carried'
  const taken = inUse(sheet, entry.kind).some(
    (other) =>
      other.place === 'equipped' &&
      (entry.kind !== 'armor' || other.entry.kind !== 'armor' || other.entry.underlayer === entry.underlayer),
  )
  return taken ? 'carried' : 'equipped'
}

function stacks(item: Item): boolean {
  const { entry } = item
  if (isWearable(item)) return false
  return entry.kind === 'gear'
    ? entry.use !== 'attachment'
    : entry.kind === 'weapon' && entry.category === 'thrown'
}

/** Adds an item. Grenades, magazines and tools join a stack of their like. */
export function addItem(
  sheet: Sheet,
  copy: Copy<EntryOf<ItemKind>>,
  uid: string,
  details: Partial<Pick<Item, 'quantity' | 'mountedOn' | 'borrowed'>> = {},
): Sheet {
  const { entry, origin, edited } = copy
  const item: Item = {
    uid,
    entry,
    origin,
    edited,
    quantity: 1,
    place: 'carried',
    mountedOn: null,
    borrowed: false,
    ...details,
  }
  const { items } = sheet.build
  const stack =
    stacks(item) &&
    items.find(
      (other) => other.place !== 'stowed' && other.borrowed === item.borrowed && sameData(other.entry, entry),
    )
  if (stack)
    return changeItem(sheet, stack.uid, {
      quantity: Math.min(QUANTITY_RANGE.max, stack.quantity + item.quantity),
    })
  item.place = naturalPlace(sheet, item)
  return followShield(sheet, withBuild(sheet, { items: [...items, item] }))
}

export function changeItem(
  sheet: Sheet,
  uid: string,
  changes: Partial<Pick<Item, 'quantity' | 'place' | 'mountedOn' | 'borrowed'>>,
): Sheet {
  const item = findItem(sheet, uid)
  const changed = item && { ...item, ...changes }
  if (!changed || sameData(changed, item)) return sheet
  return followShield(
    sheet,
    withBuild(sheet, { items: sheet.build.items.map((it) => (it === item ? changed : it)) }),
  )
}

/** Puts any entry where it belongs on the sheet. A skill starts at level 1. */
export function addCopy(sheet: Sheet, copy: Copy<HaloEntry>, newId: NewId): Sheet {
  const { entry } = copy
  switch (entry.kind) {
    case 'faction':
    case 'species':
    case 'career':
    case 'rank':
      return setIdentity(sheet, entry.kind, { ...copy, entry })
    case 'skill':
      return setSkillLevel(sheet, { ...copy, entry }, ownedSkill(sheet, entry.id)?.level || 1, newId)
    case 'talent':
      return addTalent(sheet, { ...copy, entry }, newId())
    case 'condition':
      return produce(sheet, ({ state }) => {
        state.conditions = state.conditions.filter((other) => other.entry.id !== entry.id)
        state.conditions.push({ ...copy, entry, uid: newId(), roundsLeft: entry.rounds || null })
      })
    case 'personaTable':
      // It is drawn from, never owned.
      return sheet
    default:
      return addItem(sheet, { ...copy, entry }, newId())
  }
}

/** Removes any copy, with its state and whatever pointed at it. */
export function removeCopy(sheet: Sheet, uid: CopyKey): Sheet {
  const slot = IDENTITY_KINDS.find((kind) => kind === uid)
  if (slot) return setIdentity(sheet, slot, null)
  const others = <Owned extends { uid: string }>(list: Owned[]): Owned[] =>
    list.filter((it) => it.uid !== uid)
  // A catalogue skill can still be rolled untrained, so it keeps its adjustments; a custom one is gone.
  const customSkill = sheet.build.skills.find((skill) => skill.uid === uid && !skill.origin)
  const figures = [
    `attack:${uid}`,
    `damage:${uid}`,
    ...(customSkill ? [`skill:${customSkill.entry.id}`] : []),
  ]
  const lighter = produce(sheet, ({ build, state }) => {
    build.skills = others(build.skills)
    build.talents = others(build.talents)
    build.items = others(build.items)
    build.adjustments = build.adjustments.filter(({ figure }) => !figures.includes(figure))
    state.conditions = others(state.conditions)
    Reflect.deleteProperty(state.items, uid)
    for (const { places } of build.loadouts) Reflect.deleteProperty(places, uid)
    const placed = [...build.items, ...build.loadouts.flatMap(({ places }) => Object.values(places))]
    for (const item of placed) if (item.mountedOn === uid) item.mountedOn = null
  })
  return followShield(sheet, lighter)
}

export function setAdjustments(sheet: Sheet, adjustments: Adjustment[]): Sheet {
  return withBuild(sheet, { adjustments })
}

export function addAdjustment(sheet: Sheet, adjustment: Adjustment): Sheet {
  return setAdjustments(sheet, [...sheet.build.adjustments, adjustment])
}

/** An id that no active pack has is passed over. @internal */
export function addKit(start: Sheet, kit: Kit, catalogue: HaloCatalogue, newId: NewId): Sheet {
  const attachmentsLast = kit.toSorted((a, b) => Number(a.on !== undefined) - Number(b.on !== undefined))
  return attachmentsLast.reduce((sheet, { id, quantity, on }) => {
    const listed = findListed(catalogue, id, ...ITEM_KINDS)
    const mountedOn = sheet.build.items.findLast(({ entry }) => entry.id === on)?.uid ?? null
    return listed ? addItem(sheet, copyOf(listed), newId(), { quantity, mountedOn }) : sheet
  }, start)
}

export function sheetFromRecipe(recipe: Recipe, catalogue: HaloCatalogue, newId: NewId): Sheet {
  let sheet = produce(blankSheet(), ({ build }) => {
    build.scores = recipe.scores
  })
  for (const kind of IDENTITY_KINDS) {
    const listed = findListed(catalogue, recipe[kind], kind)
    if (listed) sheet = setIdentity(sheet, kind, copyOf(listed))
  }
  for (const [id, level] of Object.entries(recipe.skills)) {
    const listed = findListed(catalogue, id, 'skill')
    if (listed) sheet = setSkillLevel(sheet, copyOf(listed), level, newId)
  }
  for (const id of recipe.talents) {
    const listed = findListed(catalogue, id, 'talent')
    if (listed) sheet = addTalent(sheet, copyOf(listed), newId())
  }
  return addKit(sheet, recipe.kit, catalogue, newId)
}
