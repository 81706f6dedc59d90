import { copyOf, sourceOf, type Listed } from '@/core/catalogue/entry'
import { explain, term, type Explained, type Term } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { listedOfKind } from '@/core/catalogue/pack'
import { tableTerm } from '@/core/explain/ruleset'
import type { NewId } from '@/core/data/zod'
import { addTalent, hasTalent, setIdentity, setScore, setSkillLevel } from '@/games/halo/rules/build'
import type { EntryOf, HaloCatalogue, HaloEntry } from '@/games/halo/rules/entries'
import { requirementOf, type Goal } from '@/games/halo/rules/roadmap/goal'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { skillRows } from '@/games/halo/rules/skills'
import { allegianceOf, suits } from '@/games/halo/rules/suitability'
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, SKILL_LEVELS } from '@/games/halo/rules/vocabulary'
import { addLine, balance } from './ledger'
import type { Gain } from './lines'
import { meets, stillRequired, verdictsOn, type Verdict } from './eligibility'

/** Something that XP can buy now. */
export interface Offer {
  gain: Gain
  label: Label
  /** Null for a characteristic. */
  entry: HaloEntry | null
  cost: Explained
  prerequisites: Verdict[]
  grant(sheet: Sheet, newId: NewId): Sheet
}

export const OFFER_KINDS = ['score', 'skill', 'talent', 'rank'] as const
export type OfferKind = (typeof OFFER_KINDS)[number]

const costOf = (...terms: Term[]): Explained =>
  explain({ label: msg('halo.offer.cost'), topic: 'advancement' }, terms)
const listedCost = (entry: EntryOf<'talent' | 'rank'>): Explained =>
  costOf(term(entry.name, entry.cost, sourceOf(entry, 'cost')))

function scoreOffers({ sheet, rules }: Subject): Offer[] {
  return CHARACTERISTICS.flatMap((id): Offer[] => {
    const from = sheet.build.scores[id]
    const to = Math.min(CHARACTERISTIC_RANGE.max, from + rules.tables['cost.scoreStep'].value)
    if (to === from) return []
    const tens = Math.max(1, Math.floor(to / 10))
    const formula = msg('halo.offer.perTen', { each: rules.tables['cost.score'].value, tens })
    return [
      {
        gain: { kind: 'score', id, points: to - from },
        label: msg('halo.offer.raise', { name: msg(`halo.characteristic.${id}`), from, to }),
        entry: null,
        cost: costOf(tableTerm(rules, 'cost.score', formula, tens)),
        prerequisites: [],
        grant: (buyer) => setScore(buyer, id, to),
      },
    ]
  })
}

function skillOffers({ sheet, rules }: Subject, catalogue: HaloCatalogue, only?: string): Offer[] {
  return skillRows(sheet, catalogue).flatMap((row): Offer[] => {
    const { entry, level: from } = row
    const to = SKILL_LEVELS[from + 1]
    if (to === undefined || (only && entry.id !== only)) return []
    const formula = msg('halo.offer.perLevel', { each: rules.tables['cost.skill'].value, level: to })
    const extra = entry.advanced ? [tableTerm(rules, 'cost.advancedSkill', msg('halo.field.advanced'))] : []
    return [
      {
        gain: { kind: 'skill', id: entry.id },
        label: msg('halo.offer.raise', { name: entry.name, from, to }),
        entry,
        cost: costOf(tableTerm(rules, 'cost.skill', formula, to), ...extra),
        prerequisites: [],
        grant: (buyer, newId) => setSkillLevel(buyer, row, to, newId),
      },
    ]
  })
}

function talentOffers({ sheet }: Subject, catalogue: HaloCatalogue, only?: string): Offer[] {
  return listedOfKind(catalogue, 'talent')
    .filter(({ entry }) => (!only || entry.id === only) && !hasTalent(sheet, entry.id))
    .map((listed) => ({
      gain: { kind: 'talent', id: listed.entry.id },
      label: listed.entry.name,
      entry: listed.entry,
      cost: listedCost(listed.entry),
      prerequisites: verdictsOn(sheet, listed.entry, catalogue),
      grant: (buyer, newId) => addTalent(buyer, copyOf(listed), newId()),
    }))
}

/** The ranks above the character's own. Each asks for the one below it. */
function rankOffers({ sheet }: Subject, catalogue: HaloCatalogue): Offer[] {
  const previous = sheet.build.rank
  const allegiance = allegianceOf(sheet)
  allegiance.faction ??= previous?.entry.faction ?? null
  const above = listedOfKind(catalogue, 'rank')
    .filter(({ entry }) => suits(entry, allegiance) && entry.grade > (previous?.entry.grade ?? 0))
    .sort((a, b) => a.entry.grade - b.entry.grade)
  const skipped = ({ entry: rank }: Listed<EntryOf<'rank'>>): Verdict[] => {
    const below = above.findLast(({ entry }) => entry.faction === rank.faction && entry.grade < rank.grade)
    return below ? [{ label: below.entry.name, met: false }] : []
  }
  return above.map((listed) => ({
    gain: { kind: 'rank', id: listed.entry.id, previous },
    label: listed.entry.name,
    entry: listed.entry,
    cost: listedCost(listed.entry),
    prerequisites: skipped(listed),
    grant: (buyer) => setIdentity(buyer, 'rank', copyOf(listed)),
  }))
}

const OFFERS = { score: scoreOffers, skill: skillOffers, talent: talentOffers, rank: rankOffers }

export function offers(subject: Subject, catalogue: HaloCatalogue, kind: OfferKind): Offer[] {
  return OFFERS[kind](subject, catalogue)
}

/** One offer, without pricing every other skill or talent. */
export function offerOf(
  subject: Subject,
  catalogue: HaloCatalogue,
  { kind, id }: { kind: OfferKind; id: string },
): Offer | undefined {
  return OFFERS[kind](subject, catalogue, id).find(({ gain }) => gain.id === id)
}

/** What the rules have against a purchase. The table may overrule them. */
export function offerUnmet(sheet: Sheet, offer: Offer): Label[] {
  const short = offer.cost.value - balance(sheet)
  return [
    ...stillRequired(offer.label, offer.prerequisites),
    ...(short > 0 && offer.cost.value > 0 ? [msg('halo.offer.short', { short })] : []),
  ]
}

/** A purchase leaves the plan for good, so that a refund does not put it back. */
function withoutReached(sheet: Sheet, { kind, id }: Gain): Sheet {
  // No library is needed to know the very rank that is held.
  const isReached = (goal: Goal): boolean =>
    goal.kind === kind && goal.id === id && meets(sheet, requirementOf(goal), new Map())
  return { ...sheet, build: { ...sheet.build, goals: sheet.build.goals.filter((goal) => !isReached(goal)) } }
}

export function buy(sheet: Sheet, { gain, label, cost, grant }: Offer, date: string, newId: NewId): Sheet {
  const richer = withoutReached(grant(sheet, newId), gain)
  // Subtracting from zero keeps a free purchase from being -0.
  return addLine(richer, {
    kind: 'purchase',
    uid: newId(),
    date,
    amount: 0 - cost.value,
    label,
    gain,
  })
}
