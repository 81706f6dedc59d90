import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { OpenedFile } from '@/host/host'
import { t } from '@/ui/kit/i18n'

export interface TableFile extends OpenedFile {
  delimiter?: string
  isPasted?: boolean
}

export function pasted(text: string): TableFile {
  // Spreadsheets copy with tabs; without any, this is a CSV file's text or a stat block.
  const delimiter = text.includes('\t') ? '\t' : undefined
  return { name: t('tables.pasted'), bytes: new TextEncoder().encode(text), delimiter, isPasted: true }
}

/** Tables and stat blocks on their way in, and rosters on their way out. */
export const useTables = defineStore('tables', () => {
  const router = useRouter()
  /** The file that the import screen is open on. */
  const file = shallowRef<TableFile | null>(null)
  /** The characters that the CSV dialog is open for. */
  const exporting = shallowRef<string[] | null>(null)

  async function importFile(opened: TableFile): Promise<void> {
    file.value = opened
    await router.push({ name: 'import' })
  }

  return { file, exporting, importFile }
})
