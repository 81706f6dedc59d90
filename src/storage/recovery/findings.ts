import type { Listed } from '@/formats/matricule/vault'
import { isMessageKey } from '@/locales/translator'
import { msg, type Label, type Message } from '@/core/i18n/message'
import { companionId } from '@/core/records/records'
import { textIn } from '@/core/i18n/text'
import { RESTORABLE } from '@/storage/set-aside'
import { gameOfLost } from './apply'
import type { Plan, Verdict } from './plan'
import type { Source } from './sources'
import type { Copy } from './survey'

const NAMES_SHOWN = 40
/** The user knows these by name; the others serve one of them. */
const NAMED_FIRST = ['campaign', 'character', 'fight', 'pack']

/** One sentence of what a recovery does. */
export interface Finding {
  message: Message
  /** `plain` is what the user expects of it; `grave` means that something is not as it was. */
  tone: 'plain' | 'notable' | 'grave'
}

export function labelOf({ type, name }: Pick<Listed, 'type' | 'name'>, owner: Label = ''): Label {
  if (type === 'character' && name) return name
  const key = `recovery.record.${type}`
  const kind = msg(isMessageKey(key) ? key : 'recovery.record.other')
  return name || owner ? msg('recovery.named', { name: name || owner, kind }) : kind
}

/** Names a record, and a portrait, a history or a log by its owner. */
function namer({ verdicts, lost }: Plan, others: readonly Listed[]): (records: Listed[]) => Label[] {
  const names = new Map<string, Listed['name']>()
  const owners = new Map<string, Listed['name']>()
  for (const { id, name } of [...others, ...lost, ...verdicts.map(({ winner }) => winner)]) {
    if (!name) continue
    names.set(id, name)
    for (const type of ['history', 'log'] as const) owners.set(companionId(type, id), name)
  }
  for (const { name, portraitId } of others) if (portraitId) owners.set(portraitId, name)
  for (const { winner } of verdicts) {
    for (const { id, type } of winner.needs)
      if (type === 'portrait' && winner.name) owners.set(id, winner.name)
  }
  const nameOf = ({ name }: Listed): string => textIn(name, 'en')
  const rank = ({ type }: Listed): number => [...NAMED_FIRST, type].indexOf(type)
  return (records) => {
    const shown = records
      .toSorted((a, b) => rank(a) - rank(b) || nameOf(a).localeCompare(nameOf(b)))
      .slice(0, NAMES_SHOWN)
    const labels = shown.map(({ id, type, name }) =>
      labelOf({ type, name: name || (names.get(id) ?? '') }, owners.get(id)),
    )
    const count = records.length - shown.length
    return count > 0 ? [...labels, msg('explain.more', { count })] : labels
  }
}

function placeOf({ kind, createdAt = '' }: Source): Message {
  if (kind === 'backup') return msg('recovery.source.backup', { at: Date.parse(createdAt) })
  return msg(kind === 'mirror' ? 'recovery.source.mirror' : 'recovery.source.database')
}

const isDamaged = ({ own }: Verdict): boolean => own !== undefined && own.soundness !== 'sound'
/** Another version is among those that the Vault offers. */
const isContested = ({ winner, losers }: Verdict): boolean =>
  RESTORABLE.includes(winner.type) &&
  losers.some(({ soundness, deleted }) => soundness === 'sound' && !deleted)
const lostLater = ({ winner, losers }: Verdict): boolean =>
  RESTORABLE.includes(winner.type) &&
  losers.some(({ soundness, clock }) => soundness === 'doubtful' && clock > winner.clock)

/** A list that has names needs none of their companions. */
function worthNaming(verdicts: Verdict[]): Verdict[] {
  const named = verdicts.filter(({ winner }) => !winner.deleted && NAMED_FIRST.includes(winner.type))
  return named.length > 0 ? named : verdicts
}

/**
 * What comes from where, and what could not be found. A plan for a few records is given the `others`, so that it can
 * name their owners, and then also tells of the mirror files that it mends.
 */
export function findingsOf(plan: Plan, others?: readonly Listed[]): Finding[] {
  const namesOf = namer(plan, others ?? [])
  const findings: Finding[] = []
  function tell(tone: Finding['tone'], key: Message['key'], records: Listed[], params = {}): void {
    if (records.length > 0) findings.push({ tone, message: msg(key, { ...params, names: namesOf(records) }) })
  }
  const winners = (verdicts: Verdict[]): Copy[] => verdicts.map(({ winner }) => winner)

  tell('grave', 'recovery.lost', plan.lost)
  if (!others) {
    const rebuilt = plan.lost.filter((it) => gameOfLost(plan, it))
    tell('grave', 'recovery.rebuilt', rebuilt)
    const count = plan.mirror?.mark?.waiting ?? 0
    const isOwnLost =
      plan.verdicts.every(({ own }) => !own) && !plan.sources.some(({ kind }) => kind === 'window')
    if (count > 0 && isOwnLost) findings.push({ tone: 'grave', message: msg('recovery.unsent', { count }) })
  }
  tell(
    'grave',
    'recovery.doubtful',
    winners(plan.verdicts.filter((it) => it.winner.soundness === 'doubtful')),
  )
  tell('grave', 'recovery.lostLater', winners(plan.verdicts.filter(lostLater)))

  for (const source of plan.sources.filter(({ kind }) => kind !== 'window')) {
    const won = plan.verdicts.filter(({ winner }) => winner.source === source)
    const params = { source: placeOf(source) }
    const contested = winners(won.filter(isContested))
    tell(
      'notable',
      'recovery.contested',
      contested.filter(({ deleted }) => !deleted),
      params,
    )
    tell(
      'notable',
      'recovery.binned',
      contested.filter(({ deleted }) => deleted),
      params,
    )
    const rest = won.filter((it) => !isContested(it))
    if (source.kind === 'database') {
      const rewritten = rest.filter((it) => it.isMirrorWrong && it.winner.soundness === 'sound')
      if (others) tell('notable', 'recovery.rewritten', winners(rewritten))
      continue
    }
    tell('notable', 'recovery.mended', winners(rest.filter(isDamaged)), params)
    const taken = rest.filter((it) => !it.own || (!isDamaged(it) && it.own.digest !== it.winner.digest))
    const isExpected = !others && (source.kind === 'mirror' || !plan.mirror)
    tell(
      isExpected ? 'plain' : 'notable',
      'recovery.taken',
      winners(isExpected ? worthNaming(taken) : taken),
      params,
    )
  }
  return findings
}
