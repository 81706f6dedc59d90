import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { OpenedFile } from '@/host/host'

/** Rosters on their way in from spreadsheets, and out to them. */
export const useTables = defineStore('tables', () => {
  const router = useRouter()
  /** The file that the import screen is open on. */
  const file = shallowRef<OpenedFile | null>(null)
  /** The characters that the CSV dialog is open for. */
  const exporting = shallowRef<string[] | null>(null)

  async function importFile(opened: OpenedFile): Promise<void> {
    file.value = opened
    await router.push({ name: 'import' })
  }

  return { file, exporting, importFile }
})
