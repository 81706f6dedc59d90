import type { StoredRecord } from '@/formats/matricule/stored-record'
import { lineageSchema, type Listed, type Vault } from '@/formats/matricule/vault'
import { translatorFor } from '@/locales/translator'
import { newCampaign } from '@/core/records/records'
import { isGame, loadedOutline, loadOutline } from '@/core/game/registry'
import { asideRow, nextRow, type Journal } from '@/storage/journal'
import { Pages } from '@/storage/pages'
import { allIds, isStandIn } from '@/storage/rows'
import { isInStep, type Plan } from './plan'
import type { Copy } from './survey'

/** Reads the sources again for the rows that the plan wants. It can be cut short anywhere, and planned again. */
async function takeCopies(journal: Journal, plan: Plan, winners: Copy[], onRow?: () => void): Promise<void> {
  const isMirrored = new Set(plan.verdicts.flatMap((it) => (it.isMirrored ? it.winner.id : [])))
  const losers = plan.verdicts.flatMap((it) => it.losers)
  const pages = new Pages((rows) =>
    journal.adopt(
      rows,
      rows.flatMap(({ id }) => (isMirrored.has(id) ? [] : id)),
    ),
  )
  // The database is the first source, so what it loses is safe before anything takes its place.
  for (const source of plan.sources) {
    const idsOf = (copies: Copy[]): Set<string> =>
      new Set(copies.flatMap((it) => (it.source === source ? it.id : [])))
    const [taken, setAside] = [idsOf(winners), idsOf(losers)]
    if (taken.size + setAside.size === 0) continue
    await source.scan(
      async (row) => {
        onRow?.()
        if (taken.has(row.id)) await pages.add(row)
        else if (setAside.has(row.id) && !(isStandIn(row) && row.data === null))
          await pages.add(asideRow(row))
      },
      [...taken, ...setAside],
    )
    await pages.flush()
  }
  await journal.adopt(
    [],
    plan.verdicts.flatMap((it) => (it.isMirrored ? [] : it.winner.id)),
  )
}

/** The game of a lost campaign, if any of its records is left to need it. */
export function gameOfLost({ verdicts }: Plan, { id, type }: Listed): string | undefined {
  if (type !== 'campaign') return undefined
  const members = verdicts.filter(({ winner }) => !winner.deleted && winner.needs.some((it) => it.id === id))
  return members.map(({ winner }) => winner.game).find(isGame)
}

/** Without its campaign, a character would be out of reach. */
async function rebuiltCampaigns(journal: Journal, plan: Plan): Promise<StoredRecord[]> {
  const present = new Set(await allIds(journal.database))
  const fallback = {
    fr: translatorFor('fr').t('safety.rebuiltCampaign'),
    en: translatorFor('en').t('safety.rebuiltCampaign'),
  }
  const rows: StoredRecord[] = []
  for (const lost of plan.lost) {
    const game = present.has(lost.id) ? undefined : gameOfLost(plan, lost)
    if (!game) continue
    await loadOutline(game)
    rows.push(nextRow({ ...lost, data: newCampaign(loadedOutline(game), lost.name || fallback) }, undefined))
  }
  return rows
}

/** Carries out the plan of a whole recovery, after which the database follows the mirror again. */
export async function recover(journal: Journal, vault: Vault, plan: Plan, onRow?: () => void): Promise<void> {
  const winners = plan.verdicts
    .filter(({ own, winner }) => !isInStep(own, winner))
    .map(({ winner }) => winner)
  if (winners.some(({ source }) => source.kind !== 'database')) {
    await journal.note({ unfinished: 'recovery' })
    await journal.database.summaries.clear()
  }
  await takeCopies(journal, plan, winners, onRow)
  const rebuilt = await rebuiltCampaigns(journal, plan)
  await journal.adopt(
    rebuilt,
    rebuilt.map(({ id }) => id),
  )

  if (!plan.mirror) await vault.setMirrorAside()
  else if (plan.lost.length > 0) await vault.giveUp(plan.lost.map(({ id }) => id))
  const mark = plan.mirror?.mark
  const databaseId = mark?.databaseId ?? plan.databaseId ?? (await journal.identity()).databaseId
  const identity = await journal.become(databaseId, mark?.sequence ?? 0)
  // If the mirror cannot be written, the sync says so and the next start compares the copies again.
  await vault.attachMirror({ lineage: lineageSchema.parse(identity), merged: true }).catch(() => undefined)
}

/** Carries out the plan for a few records, while the app runs. What is sound in the database is left alone. */
export async function mend(journal: Journal, vault: Vault, plan: Plan): Promise<void> {
  const winners = plan.verdicts.filter(({ own, winner }) => own !== winner || own.soundness !== 'sound')
  await takeCopies(
    journal,
    plan,
    winners.map(({ winner }) => winner),
  )
  if (plan.mirror && plan.lost.length > 0) await vault.giveUp(plan.lost.map(({ id }) => id))
}

/** Leaves the copies as they are, the mirror set aside. Under a new id, its backups are not taken for this database's. */
export async function goOnWithout(journal: Journal, vault: Vault): Promise<void> {
  await vault.setMirrorAside()
  const identity = await journal.become(crypto.randomUUID(), 0)
  await vault.attachMirror({ lineage: lineageSchema.parse(identity), merged: true }).catch(() => undefined)
}
