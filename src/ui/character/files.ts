import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { backupIn, openBackup } from '@/formats/backup'
import { readEnvelope } from '@/formats/envelope'
import { matriculeIn, writeMatricule } from '@/formats/matricule-file'
import { namingFile } from '@/formats/problems'
import { host } from '@/host'
import type { OpenedFile, SavedFile } from '@/host/host'
import type { PrintOptions } from '@/print/options'
import { msg, Refusal } from '@/rules/core/message'
import { ofType } from '@/rules/core/records'
import { gatherCharacters, planImport } from '@/storage/transfer'
import { nameOf, say } from '@/ui/i18n'
import { newId } from '@/ui/ids'
import { useCampaign } from '@/ui/stores/campaign'
import { useSafety } from '@/ui/stores/safety'
import { useToasts } from '@/ui/stores/toasts'
import { useWorkspace } from '@/ui/stores/workspace'

/** Characters on their way in from files, and out to files and paper. */
export const useFiles = defineStore('files', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const toasts = useToasts()
  const router = useRouter()
  /** The characters that the print dialog is open for. */
  const printing = shallowRef<string[] | null>(null)

  async function pack(ids: string[], withPacks: boolean): Promise<{ title: string; bytes: Uint8Array }> {
    const records = await gatherCharacters(workspace.data, ids, withPacks)
    const [first, second] = ofType(records, 'character')
    const title = first && !second ? nameOf(first.data) : say(campaign.current.name)
    return { title, bytes: writeMatricule({ content: 'characters', records }) }
  }

  function announce(saved: SavedFile | null): void {
    if (!saved) return
    toasts.show(msg('files.saved', { name: saved.name }))
    for (const warning of saved.warnings) toasts.show(warning, { tone: 'warning' })
  }

  function hasAny(ids: string[]): boolean {
    if (ids.length === 0) toasts.show(msg('files.nothing'))
    return ids.length > 0
  }

  async function exportCharacters(ids: string[]): Promise<void> {
    if (hasAny(ids)) announce(await host.saveFile({ kind: 'matricule', ...(await pack(ids, false)) }))
  }

  function print(ids: string[]): void {
    if (hasAny(ids)) printing.value = ids
  }

  async function savePdf(ids: string[], options: PrintOptions): Promise<boolean> {
    const saved = await host.savePdf({ ...(await pack(ids, true)), options })
    announce(saved)
    return saved !== null
  }

  async function importFile({ name, bytes }: OpenedFile): Promise<void> {
    const envelope = await namingFile(name, () => readEnvelope(bytes))
    if (envelope.content === 'backup') {
      useSafety().restoring = await namingFile(name, () => openBackup(backupIn(envelope)))
      return
    }
    const { content, records } = await namingFile(name, () => matriculeIn(envelope))
    if (content === 'pack') {
      const { usePacks } = await import('@/ui/library/packs')
      await namingFile(name, () => usePacks().adopt(ofType(records, 'pack')))
      return void (await router.push({ name: 'library', params: { section: 'packs' } }))
    }
    const plan = await namingFile(name, async () => {
      if (ofType(records, 'character').length === 0) throw new Refusal(msg('problem.noCharacter'))
      return planImport(workspace.data, records, campaign.id, newId)
    })
    const { characters, unchanged, copies } = plan
    const label = msg('files.imported', { count: characters.length - unchanged, name })
    if (unchanged < characters.length) workspace.commitWithUndoOffer({ label, put: plan.put })
    if (copies > 0) toasts.show(msg('files.copies', { count: copies }), { tone: 'warning' })
    if (unchanged > 0) toasts.show(msg('files.unchanged', { count: unchanged }))
    if (ofType(plan.put, 'campaign').length > 0) toasts.show(msg('files.ownCampaign'), { tone: 'warning' })

    const [first, second] = characters
    if (!first) return
    await campaign.open(first.data.campaignId)
    await router.push(second ? { name: 'roster' } : { name: 'character', params: { id: first.id } })
  }

  async function chooseAndImport(): Promise<void> {
    const file = await host.openFile('matricule')
    if (file) await importFile(file)
  }

  return { printing, announce, exportCharacters, print, savePdf, importFile, chooseAndImport }
})
