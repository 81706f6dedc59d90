import { Copy, Download, Printer, RotateCcw, Trash2 } from '@lucide/vue'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Fight, Side } from '@/core/fight/fight'
import { addFighters, newFight, recruitFrom, replayOf, type Recruit } from '@/core/fight/setup'
import { msg, type Label, type MessageKey } from '@/core/i18n/message'
import { isInPlay, membersOf } from '@/core/campaign/organisation'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { fightsIn, loadFights } from '@/storage/fights'
import { useFiles } from '@/ui/features/export/files'
import type { Action } from '@/ui/kit/action'
import { inEachLanguage, language, nameOf, say, sortedBy, t } from '@/ui/kit/i18n'
import { newId, newShortSeed } from '@/ui/kit/ids'
import { usePrinting } from '@/ui/features/print/printing'
import { useImports } from '@/ui/features/import/imports'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useToasts } from '@/ui/features/workspace/toasts'

/** More players' characters than this are not one party. */
const LARGEST_PARTY = 12

export const fightName = ({ name }: Fight): string => nameOf({ name: say(name) })
export const phaseOf = ({ phase, round }: Fight): string => t(`fight.phase.${phase}`, { round })

export function newSide(key: MessageKey, friendly: boolean, number = 0): Side {
  return { id: newId(), name: inEachLanguage((words) => words.t(key, { number })), friendly }
}

/** The open campaign's fights, and what is done to one as a whole. */
export const useFights = defineStore('fights', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  const files = useFiles()
  const printing = usePrinting()
  const router = useRouter()

  /** Complete once `load` has been awaited. */
  const all = computed(() => sortedBy(fightsIn(workspace.data, campaign.id), ({ data }) => data.name))
  const load = (): Promise<unknown> => loadFights(workspace.data, campaign.id)

  async function recruitsFrom(ids: readonly string[]): Promise<Recruit[]> {
    await workspace.data.load(ids)
    return ids.flatMap((id) => {
      const character = workspace.data.get('character', id)
      if (!character) return []
      const squad = campaign.current.squads.find((it) => it.id === character.squadId)
      return {
        ...recruitFrom(id, character),
        ...(squad && campaign.game.style.placeInSquad(id, squad)),
      }
    })
  }

  /** The players' characters cast in the mission, or else all of them. */
  function partyFor(missionId: string | null): string[] {
    const players = membersOf({ kind: 'players' }, roster.byName).filter(isInPlay)
    const mission = campaign.current.missions.find(({ id }) => id === missionId)
    const cast = mission ? membersOf({ kind: 'cast', mission }, players) : []
    const party = cast.length > 0 ? cast : players
    return party.length > LARGEST_PARTY ? [] : party.map(({ id }) => id)
  }

  async function add(label: Label, data: Fight): Promise<void> {
    const id = newId()
    workspace.commit({ label, put: [{ id, type: 'fight', data }] })
    await router.push({ name: 'fight', params: { id } })
  }

  /** "Ambush 2" after "Ambush", and "Ambush 3" after that. */
  function freeName(stem: string, first: number): string {
    const taken = new Set(all.value.map(({ data }) => fightName(data)))
    const named = (number: number): string => `${stem.slice(0, MAX_NAME_LENGTH - 8)} ${number}`
    let number = first
    while (taken.has(named(number))) number++
    return named(number)
  }

  async function create(
    missionId = campaign.current.missionId,
    enemyIds: readonly string[] = [],
  ): Promise<void> {
    const { id: game, fights: rules, style } = campaign.game
    const [party, foes] = await Promise.all([
      recruitsFrom(style.fieldsParty ? partyFor(missionId) : []),
      recruitsFrom(enemyIds),
      load(),
    ])
    const players = newSide(style.sideNames[0], true, 1)
    const enemies = newSide(style.sideNames[1], false, 2)
    const sides = [players, enemies]
    const name = freeName(t('bin.type.fight'), 1)
    const empty = newFight(
      { game, campaignId: campaign.id, missionId, name, seed: newShortSeed(), sides },
      rules,
    )
    const manned = addFighters(empty, players.id, party, rules, newId)
    await add(msg('fight.new'), addFighters(manned, enemies.id, foes, rules, newId))
  }

  async function replay(fight: Fight): Promise<void> {
    await load()
    const name = freeName(fightName(fight).replace(/ \d+$/, ''), 2)
    await add(msg('history.added', { name }), {
      ...replayOf(fight, newShortSeed(), campaign.game.fights),
      name,
    })
  }

  /** It comes as a whole campaign, so that its characters stay out of the user's own. */
  async function sample(): Promise<AnyRecord[]> {
    const records = (await campaign.screens.sampleFight?.(language.value)) ?? []
    return records.map((it) => (it.type === 'campaign' ? { ...it, data: { ...it.data, whole: true } } : it))
  }

  async function openSample(records?: AnyRecord[]): Promise<void> {
    await useImports().importRecords(t('fight.sample'), records ?? (await sample()), { toFight: true })
  }

  /** The sample against ECHO, or the one that the user has left unfinished. */
  async function playAlone(): Promise<void> {
    const [records, { againstEcho }] = await Promise.all([sample(), import('@/echo/rules/solo-fight')])
    const id = ofType(records, 'fight')[0]?.id ?? ''
    await workspace.data.load([id])
    const { echo, phase } = workspace.data.get('fight', id) ?? {}
    if (echo && phase !== 'closed') return void (await router.push({ name: 'fight', params: { id } }))
    await openSample(records.map((it) => (it.type === 'fight' ? { ...it, data: againstEcho(it.data) } : it)))
    // The offer to undo the import would lie over the start button.
    const toasts = useToasts()
    for (const toast of toasts.shown) if (toast.tone === 'info') toasts.dismiss(toast.id)
  }

  function remove({ id, data }: RecordOf<'fight'>): void {
    workspace.commitWithUndoOffer({ label: msg('fight.deleted', { name: fightName(data) }), remove: [id] })
  }

  function menuFor(id: string, data: Fight): Action[] {
    const record: RecordOf<'fight'> = { id, type: 'fight', data }
    const again =
      data.phase === 'prepared'
        ? { label: t('roster.duplicate'), icon: Copy }
        : { label: t('fight.replay'), icon: RotateCcw }
    return [
      { ...again, run: () => replay(data) },
      { label: t('print.open'), icon: Printer, run: () => printing.openFight(id) },
      { label: t('command.export'), icon: Download, run: () => files.exportFight(record) },
      { label: t('common.delete'), icon: Trash2, run: () => remove(record) },
    ]
  }

  return {
    all,
    load,
    recruitsFrom,
    add,
    create,
    replay,
    openSample: () => openSample(),
    playAlone,
    menuFor,
  }
})
